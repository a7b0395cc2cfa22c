//! From what is known of a sheet to the state that the solver needs, or to why no game can have led there.

use super::sheet::StatedSum;
use super::{PositionError, Sheet};
use crate::rules::{BoxLabel, Rules, Slot, Slots, State, bits};

/// A sheet that a game can have produced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub state: State,
    pub total: Option<u32>,
    pub bonus_won: Option<bool>,
    /// The rolls kept from earlier turns.
    pub saved: u8,
}

/// What all the ways of reading a sheet agree on.
pub(crate) struct SheetReading {
    pub position: Position,
    /// Whether they disagree on [`State::extras`].
    pub extras_unknown: bool,
}

/// A bit for each sum that some boxes can make.
#[derive(Clone)]
struct SumSet(Vec<u64>);

impl SumSet {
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
    /// Checks that the boxes and bonuses of a full sheet can add up to a total.
    pub(crate) fn check_final_total(rules: &Rules, stated: u32) -> Result<(), PositionError> {
        let full = Self { unknown: rules.slots(), total: Some(StatedSum::given(stated)), ..Self::new(rules) };
        full.reading().map(drop).map_err(|_| PositionError::FinalTotal { stated })
    }

    pub(crate) fn position(&self) -> Result<Position, PositionError> {
        let SheetReading { position, extras_unknown } = self.reading()?;
        match self.rules().yatzy_slot().filter(|_| extras_unknown && !self.is_full()) {
            Some(slot) => Err(PositionError::YatzyUnknown {
                label: self.known.label(slot),
                points: self.rules().most_in(slot).into(),
            }),
            None => Ok(position),
        }
    }

    /// Tries every upper sum, Yatzy score and number of extra bonuses that the sheet leaves open, and keeps what
    /// all those that fit agree on.
    pub(crate) fn reading(&self) -> Result<SheetReading, PositionError> {
        self.check_order()?;
        let saved = self.checked_saved()?;
        let (rules, yatzy) = (self.rules(), self.rules().yatzy_slot());
        let (unknown, stated_total) = (self.unknown, self.total.map(|stated| stated.sum));
        let others = self.filled() - Slots::UPPER - yatzy.into_iter().fold(Slots::NONE, Slots::with);
        let yatzy_points = self.yatzy_points()?;
        let sums_of =
            |slots: Slots, start| slots.iter().fold(start, |sums: SumSet, slot| sums.with(self.possible(slot)));
        let hidden_alone = sums_of((others & unknown) - rules.locked(rules.start()), SumSet::zero());
        let hidden_after_yatzy = sums_of(unknown & self.opened_by_yatzy(), hidden_alone.clone());
        let mut fits: Vec<Position> = Vec::new();
        let mut extras_fit = false;
        for upper in self.upper_sums()? {
            for &in_yatzy in &yatzy_points {
                let hidden = if in_yatzy > 0 { &hidden_after_yatzy } else { &hidden_alone };
                for extra in self.extras(in_yatzy) {
                    extras_fit = true;
                    let known =
                        upper + self.known.bonus_for(upper) + self.known.sum(others) + u32::from(in_yatzy) + extra;
                    let total = match stated_total {
                        Some(total) if total.checked_sub(known).is_some_and(|rest| hidden.has(rest)) => Some(total),
                        Some(_) => continue,
                        None => (others & unknown).is_empty().then_some(known),
                    };
                    let state = rules.state(self.filled(), upper as u16, in_yatzy > 0);
                    fits.push(Position { state, total, bonus_won: Some(upper >= rules.bonus_threshold()), saved });
                }
            }
        }
        let Some(&first) = fits.first() else {
            return Err(match stated_total.filter(|_| extras_fit) {
                None => PositionError::Extra { stated: self.known.extra_bonus(), each: rules.extra_bonus() },
                Some(stated) if unknown.is_empty() => {
                    PositionError::TotalDisagrees { stated, actual: self.known.total() }
                }
                Some(stated) => PositionError::TotalImpossible { stated },
            });
        };
        if fits.iter().any(|fit| fit.state.need != first.state.need) {
            return Err(PositionError::UpperUnknown { label: self.first_unknown() });
        }
        let position = Position {
            total: first.total.filter(|_| fits.iter().all(|fit| fit.total == first.total)),
            bonus_won: first.bonus_won.filter(|_| fits.iter().all(|fit| fit.bonus_won == first.bonus_won)),
            ..first
        };
        Ok(SheetReading { position, extras_unknown: fits.iter().any(|fit| fit.state.extras != first.state.extras) })
    }

    /// The position of a sheet that still has a turn to play.
    pub(crate) fn open_position(&self) -> Result<Position, PositionError> {
        let position = self.position()?;
        if self.is_full() { Err(PositionError::Full) } else { Ok(position) }
    }

    /// The score so far, for a caller that cannot do without it.
    ///
    /// # Errors
    /// If the sheet is impossible, or does not tell it.
    pub fn required_total(&self) -> crate::error::Result<u32> {
        Ok(self.known_total(&self.position()?)?)
    }

    /// The total of this sheet's position, for a question that cannot do without it.
    pub(crate) fn known_total(&self, position: &Position) -> Result<u32, PositionError> {
        position.total.ok_or_else(|| PositionError::TotalUnknown { label: self.first_unknown() })
    }

    /// The first filled box without its points, for an example of what to give.
    pub(crate) fn first_unknown(&self) -> BoxLabel {
        self.known.label(self.unknown.iter().next().unwrap_or(Slot::new(0)))
    }

    /// Every turn takes at least one roll.
    fn checked_saved(&self) -> Result<u8, PositionError> {
        let (stated, most) = (self.saved_rolls(), self.filled().len() as u32 * u32::from(self.rules().rolls() - 1));
        if stated <= most { Ok(stated as u8) } else { Err(PositionError::Saved { stated, most }) }
    }

    fn check_order(&self) -> Result<(), PositionError> {
        let rules = self.rules();
        match rules.allowed(self.filled()).iter().next().zip(rules.filled_too_soon(self.filled()).iter().next()) {
            Some((skipped, filled)) => Err(PositionError::Order {
                mode: rules.mode(),
                filled: self.known.label(filled),
                skipped: self.known.label(skipped),
            }),
            None => Ok(()),
        }
    }

    /// The boxes that score only after a Yatzy, and that the fill mode lets come after one.
    fn opened_by_yatzy(&self) -> Slots {
        let rules = self.rules();
        let may_follow = |&slot: &Slot| {
            rules
                .yatzy_slot()
                .is_some_and(|yatzy| rules.allowed(rules.slots() - Slots::NONE.with(slot).with(yatzy)).has(yatzy))
        };
        rules.locked(rules.start()).iter().filter(may_follow).fold(Slots::NONE, Slots::with)
    }

    /// What the Yatzy box may hold, given the boxes that score only after it.
    fn yatzy_points(&self) -> Result<Vec<u16>, PositionError> {
        let rules = self.rules();
        let mut points: Vec<u16> = rules.yatzy_slot().map_or(vec![0], |slot| self.possible(slot).collect());
        for slot in rules.locked(rules.start()).iter().filter(|&slot| self.known.held_in(slot) > Some(0)) {
            points.retain(|&points| points > 0);
            if points.is_empty() || !self.opened_by_yatzy().has(slot) {
                return Err(PositionError::after_yatzy(rules, slot));
            }
        }
        Ok(points)
    }

    /// What a box may hold; 0 for an open one.
    fn possible(&self, slot: Slot) -> impl Iterator<Item = u16> {
        let known = if self.filled().has(slot) { self.known.held_in(slot) } else { Some(0) };
        let all = self.rules().outcomes(slot).iter().map(|outcome| outcome.points);
        all.filter(move |&points| known.is_none_or(|known| known == points))
    }

    /// A bit for each upper sum that the boxes can make.
    fn makeable_uppers(&self) -> u128 {
        self.rules().upper_sums(self.unknown) << self.known.upper_sum()
    }

    pub(super) fn can_make_upper(&self, sum: u32) -> bool {
        self.makeable_uppers().checked_shr(sum).is_some_and(|from_sum| from_sum & 1 == 1)
    }

    fn upper_sums(&self) -> Result<impl Iterator<Item = u32>, PositionError> {
        let numbers = |sums| bits(sums).map(u32::from);
        match self.upper.map(|stated| stated.sum) {
            None => Ok(numbers(self.makeable_uppers())),
            Some(stated) if self.can_make_upper(stated) => Ok(numbers(1 << stated)),
            Some(stated) => Err(PositionError::Upper { stated, possible: numbers(self.makeable_uppers()).collect() }),
        }
    }

    /// The extra-bonus points that the sheet may have. Unless stated, they are taken as none, or as whatever a
    /// stated total calls for.
    fn extras(&self, in_yatzy: u16) -> impl Iterator<Item = u32> {
        let each = self.rules().extra_bonus();
        let turns = self.filled().iter().filter(|&slot| self.rules().fits_extra(slot, self.known.held_in(slot)));
        let most = if each > 0 && in_yatzy > 0 { turns.count() as u32 } else { 0 };
        let wanted = self.extra_is_stated.then(|| self.known.extra_bonus()).or(self.total.is_none().then_some(0));
        (0..=most).map(move |count| count * each).filter(move |&extra| wanted.is_none_or(|wanted| wanted == extra))
    }
}
