//! Habits in a player's words.

use super::Text;
use super::train::open_boxes;
use crate::analysis::{Career, MistakeKind, Shape, Slip, Swap, Tendency};
use crate::text;

/// How many habits are named to a player.
const NAMED: usize = 3;

impl Career {
    /// The few tendencies that are worth naming: the costliest of those that have shown more than once.
    pub fn named_tendencies(&self) -> Vec<Tendency<'_>> {
        self.tendencies().into_iter().filter(|tendency| tendency.count > 1).take(NAMED).collect()
    }
}

/// What a player would call the habit. Several swaps can go by one name.
impl From<Swap> for Text {
    fn from(Swap { played, best }: Swap) -> Self {
        use Shape::*;
        match (played, best) {
            (Chance, _) => MistakeKind::EarlyChance.into(),
            (StraightDraw, _) if best != StraightDraw && !best.is_box() => text!("habit-chasing-straights"),
            _ if played.is_box() && !best.is_box() => MistakeKind::StoppedEarly.into(),
            _ if !played.is_box() && best.is_box() => MistakeKind::RolledOn.into(),
            (_, Chance) => text!("habit-hoarding-chance"),
            (Zero, Zero) => MistakeKind::WrongZero.into(),
            (Zero, _) => text!("habit-early-zero"),
            (UpperShort, LowerBox | Zero | Upper) => text!("habit-upper-short"),
            (LowerBox, Upper) => MistakeKind::NeglectedBonus.into(),
            (Upper, LowerBox) => text!("habit-upper-first"),
            (LowerBox, Zero | UpperShort) => text!("habit-wasted-box"),
            _ if played.is_box() => MistakeKind::WrongBox.into(),
            (Pair, Pair) => text!("habit-wrong-pair"),
            _ if played == best => MistakeKind::WrongHold.into(),
            (_, StraightDraw) => MistakeKind::MissedStraight.into(),
            (ExtraDie, _) | (Loose, Single | Nothing) => MistakeKind::HeldTooMany.into(),
            (TwoPairs, Pair | ManyAlike | Single) => text!("habit-both-pairs"),
            (Pair | ManyAlike, Nothing | Single | Loose) => text!("habit-weak-pair"),
            (Nothing | Single | Loose, Pair | ManyAlike | TwoPairs) | (Pair, TwoPairs) => {
                MistakeKind::BrokenPair.into()
            }
            _ => MistakeKind::WrongHold.into(),
        }
    }
}

impl Swap {
    /// What to do instead, in a sentence.
    pub fn remedy(self) -> Text {
        match self.best {
            best if best == self.played && best.is_box() => text!("habit-instead-other-box"),
            best if best == self.played => text!("habit-instead-other-dice"),
            Shape::Nothing => text!("habit-instead-nothing"),
            Shape::Single => text!("habit-instead-single"),
            Shape::Loose => text!("habit-instead-loose"),
            Shape::StraightDraw => text!("habit-instead-straight"),
            Shape::Pair => text!("habit-instead-pair"),
            Shape::TwoPairs => text!("habit-instead-two-pairs"),
            Shape::ManyAlike => text!("habit-instead-alike"),
            Shape::ExtraDie => text!("habit-instead-extra-die"),
            Shape::Upper => text!("habit-instead-upper"),
            Shape::UpperShort => text!("habit-instead-upper-short"),
            Shape::Chance => text!("habit-instead-chance"),
            Shape::LowerBox => text!("habit-instead-lower"),
            Shape::Zero => text!("habit-instead-zero"),
        }
    }
}

impl Tendency<'_> {
    /// Its name, with what it costs.
    pub fn title(&self) -> Text {
        text!("habit-title", habit = self.swap, loss = Text::decimal(self.loss_per_game, 1), count = self.count)
    }
}

impl Slip {
    /// Whose it was, and in which game.
    pub fn when(&self) -> Text {
        text!("habit-when", name = &self.name, game = self.game, round = self.decision.round)
    }

    /// It as an example: the dice, both moves and the open boxes.
    pub fn as_example(&self) -> Text {
        let (game, round, dice) = (self.game, self.decision.round, self.decision.dice);
        let example = [text!("habit-example", game, round, dice), open_boxes(&self.card)];
        Text::joined(example.into_iter().chain(self.decision.verdict(self.card.rules(), None)), " ")
    }
}
