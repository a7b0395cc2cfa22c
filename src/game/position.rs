//! From what is known of a sheet to the state that the solver needs, or to why no game can have led there.

use super::{Sheet, number_list};
use crate::error::error_kind;
use crate::rules::{Category, Mode, Slot, Slots, State, bits};

/// A sheet that a game can have produced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub state: State,
    pub total: Option<u32>,
    pub bonus_won: Option<bool>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PositionError {
    #[error("{filled} is filled out of order: {mode} mode fills {skipped} before it")]
    Order { mode: Mode, filled: Category, skipped: Category },
    #[error("the filled upper boxes cannot make an upper sum of {stated}; they can make {possible}")]
    Upper { stated: u32, possible: String },
    #[error("a total of {stated} disagrees with the sheet, which adds up to {actual}")]
    TotalDisagrees { stated: u32, actual: u32 },
    #[error("the filled boxes cannot make a total of {0}")]
    TotalImpossible(u32),
    #[error(
        "this sheet cannot have {0} in extra bonuses: each is 100, for five alike while the yahtzee box holds points"
    )]
    Extra(u32),
    #[error("the upper sum is needed: give --upper N, or the points of each upper box, as in {0}=N")]
    UpperUnknown(Category),
    #[error("the advice depends on what the yahtzee box holds: give yahtzee={0} or yahtzee=0")]
    YatzyUnknown(u16),
    #[error("the score so far is needed: give --total N, or the points of every filled box, as in {0}=N")]
    TotalUnknown(Category),
    #[error("the sheet is full, so the game is over")]
    Full,
}
error_kind!(PositionError => Input);

/// A bit for each sum that some boxes can make.
struct Sums(Vec<u64>);

impl Sums {
    fn zero() -> Self {
        Self(vec![1])
    }

    /// The sums with one more box, which holds one of `points`.
    fn with(self, points: impl Iterator<Item = u16>) -> Self {
        let mut sums = Vec::new();
        for points in points {
            let (words, shift) = (usize::from(points / 64), points % 64);
            sums.resize(sums.len().max(self.0.len() + words + 1), 0);
            for (place, &word) in (words..).zip(&self.0) {
                let shifted = u128::from(word) << shift;
                sums[place] |= shifted as u64;
                sums[place + 1] |= (shifted >> 64) as u64;
            }
        }
        Self(sums)
    }

    fn has(&self, sum: u32) -> bool {
        self.0.get(sum as usize / 64).is_some_and(|word| word >> (sum % 64) & 1 == 1)
    }
}

impl Sheet {
    pub(crate) fn position(&self) -> Result<Position, PositionError> {
        match self.position_but_for_extras()? {
            (_, true) if !self.is_full() => {
                Err(PositionError::YatzyUnknown(self.rules.yatzy_slot().map_or(0, |slot| self.rules.most_in(slot))))
            }
            (position, _) => Ok(position),
        }
    }

    /// Tries every upper sum, Yatzy score and number of extra bonuses that the sheet leaves open, and keeps what
    /// all those that fit agree on. The flag says that they disagree on [`State::extras`].
    pub(crate) fn position_but_for_extras(&self) -> Result<(Position, bool), PositionError> {
        self.check_order()?;
        let (rules, yatzy) = (&self.rules, self.rules.yatzy_slot());
        let unknown = self.unknown();
        let others = self.filled - Slots::UPPER - yatzy.into_iter().fold(Slots::NONE, Slots::with);
        let yatzy_points: Vec<u16> = yatzy.map_or(vec![0], |slot| self.possible(slot).collect());
        let hidden = (others & unknown).iter().fold(Sums::zero(), |sums, slot| sums.with(self.possible(slot)));
        let mut fits: Vec<Position> = Vec::new();
        let mut extras_fit = false;
        for upper in self.upper_sums()? {
            for &in_yatzy in &yatzy_points {
                for extra in self.extras(in_yatzy) {
                    extras_fit = true;
                    let known = upper + self.bonus_for(upper) + self.sum(others) + u32::from(in_yatzy) + extra;
                    let total = match self.stated_total {
                        Some(total) if total.checked_sub(known).is_some_and(|rest| hidden.has(rest)) => Some(total),
                        Some(_) => continue,
                        None => (others & unknown).is_empty().then_some(known),
                    };
                    let state = rules.state(self.filled, upper as u16, in_yatzy > 0);
                    fits.push(Position { state, total, bonus_won: Some(self.reaches_bonus(upper)) });
                }
            }
        }
        let Some(&first) = fits.first() else {
            return Err(match self.stated_total.filter(|_| extras_fit) {
                None => PositionError::Extra(self.extra()),
                Some(stated) if unknown.is_empty() => PositionError::TotalDisagrees { stated, actual: self.total() },
                Some(stated) => PositionError::TotalImpossible(stated),
            });
        };
        if fits.iter().any(|fit| fit.state.need != first.state.need) {
            return Err(PositionError::UpperUnknown(self.first_unknown()));
        }
        let position = Position {
            state: first.state,
            total: first.total.filter(|_| fits.iter().all(|fit| fit.total == first.total)),
            bonus_won: first.bonus_won.filter(|_| fits.iter().all(|fit| fit.bonus_won == first.bonus_won)),
        };
        Ok((position, fits.iter().any(|fit| fit.state.extras != first.state.extras)))
    }

    /// The position of a sheet that still has a turn to play.
    pub(crate) fn open_position(&self) -> Result<Position, PositionError> {
        let position = self.position()?;
        if self.is_full() { Err(PositionError::Full) } else { Ok(position) }
    }

    /// The total of this sheet's position, for a question that cannot do without it.
    pub(crate) fn known_total(&self, position: &Position) -> Result<u32, PositionError> {
        position.total.ok_or_else(|| PositionError::TotalUnknown(self.first_unknown()))
    }

    /// The filled boxes that have no points.
    pub(crate) fn unknown(&self) -> Slots {
        self.filled.iter().filter(|&slot| self.points(slot).is_none()).fold(Slots::NONE, Slots::with)
    }

    pub(crate) fn first_unknown(&self) -> Category {
        self.unknown().iter().next().map_or(Category::Chance, |slot| self.rules.category(slot))
    }

    fn check_order(&self) -> Result<(), PositionError> {
        let rules = &self.rules;
        let skipped = (rules.ordered() - self.filled).iter().next();
        match skipped.and_then(|skipped| Some((skipped, self.filled.iter().find(|&filled| filled > skipped)?))) {
            Some((skipped, filled)) => Err(PositionError::Order {
                mode: rules.mode(),
                filled: rules.category(filled),
                skipped: rules.category(skipped),
            }),
            None => Ok(()),
        }
    }

    /// What a box may hold; 0 for an open one.
    fn possible(&self, slot: Slot) -> impl Iterator<Item = u16> {
        let known = if self.filled.has(slot) { self.points(slot) } else { Some(0) };
        let all = self.rules.outcomes(slot).iter().map(|outcome| outcome.points);
        all.filter(move |&points| known.is_none_or(|known| known == points))
    }

    fn upper_sums(&self) -> Result<impl Iterator<Item = u32>, PositionError> {
        let mut sums = self.rules.upper_sums(self.unknown()) << self.sum(Slots::UPPER);
        if let Some(stated) = self.stated_upper {
            let possible = || number_list(&bits(sums).map(u16::from).collect::<Vec<_>>());
            let only = 1u128.checked_shl(stated).filter(|only| sums & only != 0);
            sums = only.ok_or_else(|| PositionError::Upper { stated, possible: possible() })?;
        }
        Ok(bits(sums).map(u32::from))
    }

    /// The extra-bonus points that the sheet may have. Unless stated, they are taken as none, or as whatever a
    /// stated total calls for.
    fn extras(&self, in_yatzy: u16) -> impl Iterator<Item = u32> {
        let each = self.rules.extra_bonus();
        let turns = self.filled.iter().filter(|&slot| self.rules.fits_extra(slot, self.points(slot)));
        let most = if each > 0 && in_yatzy > 0 { turns.count() as u32 } else { 0 };
        let wanted = self.stated_extra.or(self.stated_total.is_none().then_some(0));
        (0..=most).map(move |count| count * each).filter(move |&extra| wanted.is_none_or(|wanted| wanted == extra))
    }
}
