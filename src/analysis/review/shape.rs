//! What a move looks like to a player, on any sheet.

use strum::VariantArray;

use crate::game::Scorecard;
use crate::rules::{Action, Category, Dice, Face, Needs};

/// The sort of move that a hold or a box is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
#[non_exhaustive]
pub enum Shape {
    /// No die is held.
    Nothing,
    /// One die is held.
    Single,
    /// Dice of different faces are held, and start no open straight.
    Loose,
    /// Dice of different faces are held towards an open straight.
    StraightDraw,
    /// Two alike are held.
    Pair,
    /// Two or more alike are held of each of several faces.
    TwoPairs,
    /// Three or more alike are held.
    ManyAlike,
    /// Dice alike are held, and an odd one with them.
    ExtraDie,
    /// An upper box is written with enough dice to keep up with the bonus.
    Upper,
    /// An upper box is written with fewer.
    UpperShort,
    /// Chance is written while another box is open to choose.
    Chance,
    /// Another lower box is written with points.
    LowerBox,
    /// A box is struck with 0.
    Zero,
}

/// One shape of move in place of another. It parses from `straight-draw:pair`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Swap {
    /// The move that was made.
    pub played: Shape,
    /// The best move.
    pub best: Shape,
}

impl Swap {
    pub(crate) fn of(card: &Scorecard, dice: Dice, played: Action, best: Action) -> Self {
        Self { played: Shape::of(card, dice, played), best: Shape::of(card, dice, best) }
    }

    /// The text that it parses from.
    pub fn id(self) -> String {
        format!("{}:{}", self.played.id(), self.best.id())
    }
}

impl Shape {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Single => "single",
            Self::Loose => "loose",
            Self::StraightDraw => "straight-draw",
            Self::Pair => "pair",
            Self::TwoPairs => "two-pairs",
            Self::ManyAlike => "many-alike",
            Self::ExtraDie => "extra-die",
            Self::Upper => "upper",
            Self::UpperShort => "upper-short",
            Self::Chance => "chance",
            Self::LowerBox => "lower-box",
            Self::Zero => "zero",
        }
    }

    /// The shape of a move that is made with these dice on this column.
    pub fn of(card: &Scorecard, dice: Dice, action: Action) -> Self {
        match action {
            Action::Keep(held) => Self::of_hold(card, held),
            Action::Score { points: 0, .. } => Self::Zero,
            Action::Score { category, .. } => match keeps_up(card, dice, category) {
                Some(true) => Self::Upper,
                Some(false) => Self::UpperShort,
                None if is_early_chance(card, category) => Self::Chance,
                None => Self::LowerBox,
            },
        }
    }

    fn of_hold(card: &Scorecard, held: Dice) -> Self {
        let has_odd_die = Face::ALL.into_iter().any(|face| held.count(face) == 1);
        match (groups(held).count(), held.len()) {
            (0, 0) => Self::Nothing,
            (0, 1) => Self::Single,
            (0, _) if open_straights(card).any(|straight| draws_to(held, straight)) => Self::StraightDraw,
            (0, _) => Self::Loose,
            _ if has_odd_die => Self::ExtraDie,
            (1, 2) => Self::Pair,
            (1, _) => Self::ManyAlike,
            _ => Self::TwoPairs,
        }
    }

    pub(crate) fn is_box(self) -> bool {
        matches!(self, Self::Upper | Self::UpperShort | Self::Chance | Self::LowerBox | Self::Zero)
    }
}

fn needs(card: &Scorecard, category: Category) -> Option<&Needs> {
    card.rules().box_rule(category).map(|rule| rule.needs())
}

/// Where no other box may be written, it is not the box that was wrong.
pub(super) fn is_early_chance(card: &Scorecard, category: Category) -> bool {
    needs(card, category) == Some(&Needs::Any) && card.allowed().count() > 1
}

/// For an upper box, whether the dice have as many of its face as make the bonus if every such box gets them.
pub(super) fn keeps_up(card: &Scorecard, dice: Dice, category: Category) -> Option<bool> {
    const ONE_OF_EACH: u32 = 21;
    let &Needs::Face(pips) = needs(card, category)? else { return None };
    Some(u32::from(dice.count(Face::new(pips)?)) >= card.rules().bonus_threshold().div_ceil(ONE_OF_EACH))
}

/// The faces that come twice or more.
pub(super) fn groups(dice: Dice) -> impl Iterator<Item = Face> {
    Face::ALL.into_iter().filter(move |&face| dice.count(face) >= 2)
}

/// Each set of different faces that would fill a box that may be written.
pub(super) fn open_straights(card: &Scorecard) -> impl Iterator<Item = Dice> {
    card.allowed().filter_map(|category| needs(card, category)).flat_map(straights)
}

fn straights(needs: &Needs) -> Vec<Dice> {
    const FACES: [u8; 6] = [1, 2, 3, 4, 5, 6];
    match *needs {
        Needs::Run(length) => FACES.windows(length.into()).flat_map(Dice::new).collect(),
        Needs::Straight { from, to } => Dice::new(&FACES[usize::from(from) - 1..to.into()]).into_iter().collect(),
        Needs::Faces(faces) if faces.len() > 1 && groups(faces).next().is_none() => vec![faces],
        Needs::AnyOf(ref needs) => needs.iter().flat_map(straights).collect(),
        _ => Vec::new(),
    }
}

/// Fewer than three dice are a draw only if they lack just one.
fn draws_to(held: Dice, straight: Dice) -> bool {
    straight.without(held).is_some_and(|lacking| held.len() >= 3 || lacking.len() <= 1)
}
