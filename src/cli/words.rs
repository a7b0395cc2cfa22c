//! Moves and numbers in words.

use crate::advice::{Action, Choice};
use crate::formats::names::{Lang, box_name};
use crate::rules::{Category, Dice, Rules};

/// How boxes are named.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub rules: &'a Rules,
    pub lang: Lang,
}

impl<'a> Wording<'a> {
    pub fn name(self, category: Category) -> &'a str {
        box_name(self.rules, category, self.lang)
    }

    /// `hold 6 6` or `22 in Full house`.
    pub fn brief(self, action: Action) -> String {
        match action {
            Action::Keep(held) if held.is_empty() => "hold nothing".into(),
            Action::Keep(held) => format!("hold {held}"),
            Action::Score { category, points, .. } => format!("{points} in {}", self.name(category)),
        }
    }

    /// `hold 6 6` or `write 22 in Full house`.
    pub fn verb(self, action: Action) -> String {
        format!("{}{}", if matches!(action, Action::Keep(_)) { "" } else { "write " }, self.brief(action))
    }

    /// `Hold 6 6, roll 1 4 5` or `Write 22 in Full house`.
    pub fn option(self, action: Action, dice: Dice) -> String {
        match action {
            Action::Keep(held) if held.is_empty() => format!("Hold nothing, roll {dice}"),
            Action::Keep(held) => format!("Hold {held}, roll {}", dice.without(held).unwrap_or_default()),
            Action::Score { .. } => format!("Write {}", self.brief(action)),
        }
    }

    /// An option as an instruction, with any bonus that it brings.
    pub fn instruction(self, action: Action, dice: Dice, rolls_left: u8) -> String {
        let stop = if rolls_left > 0 && matches!(action, Action::Score { .. }) { " and stop rolling" } else { "" };
        format!("{}{stop}{}", self.option(action, dice), bonuses(action))
    }
}

/// ` (+50 bonus)`, or nothing.
pub fn bonuses(action: Action) -> String {
    match action {
        Action::Keep(_) | Action::Score { bonus: 0, extra_bonus: 0, .. } => String::new(),
        Action::Score { bonus, extra_bonus: 0, .. } => format!(" (+{bonus} bonus)"),
        Action::Score { bonus: 0, extra_bonus, .. } => format!(" (+{extra_bonus} Yahtzee bonus)"),
        Action::Score { bonus, extra_bonus, .. } => format!(" (+{bonus} and +{extra_bonus} bonuses)"),
    }
}

/// `1,250,000`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 game` or `2 games`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A probability as `56.03%`, or as `1 in 11,000` for a long shot. Only 0 and 1 are shown as 0% and 100%.
pub fn chance(probability: f64) -> String {
    match probability {
        ..=0.0 => "0%".into(),
        ..1e-12 => format!("1 in {:.1e}", 1.0 / probability),
        ..0.001 => {
            let unit = 10f64.powi((1.0 / probability).log10() as i32 - 1);
            format!("1 in {}", grouped(((1.0 / probability / unit).round() * unit) as u64))
        }
        ..0.9999 => format!("{:.2}%", 100.0 * probability),
        ..1.0 => ">99.99%".into(),
        _ => "100%".into(),
    }
}

/// A probability in a column of percentages.
pub fn percent(probability: f64) -> String {
    match 100.0 * probability {
        ..=0.0 => "0%".into(),
        ..0.05 => "<0.1%".into(),
        share @ ..99.95 => format!("{share:.1}%"),
        ..99.999_999_9 => ">99.9%".into(),
        _ => "100%".into(),
    }
}

/// Points lost; a loss too small to show is still told from a tie.
pub fn points_lost(loss: f64) -> String {
    if loss > 0.0 && loss < 0.005 { "<0.01".into() } else { format!("{loss:.2}") }
}

/// The chance that a choice gives up, in the style of the chance itself.
pub fn chance_lost(choice: &Choice) -> String {
    match choice.loss {
        loss if choice.probability.is_some_and(|left| left + loss < 0.001) => chance(loss),
        ..0.00005 => "<0.01%".into(),
        loss => format!("{:.2}%", 100.0 * loss),
    }
}

/// What a choice gives up against the best: chance if it has less, else points, else `tie`.
pub fn cost(choice: &Choice, best: &Choice) -> String {
    match (choice.probability, best.remaining - choice.remaining) {
        (Some(_), _) if choice.loss > 0.0 => chance_lost(choice),
        (_, 0.0) => "tie".into(),
        (Some(_), points) => format!("{} points", points_lost(points)),
        (None, points) => points_lost(points),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_shot_is_never_zero_and_a_near_thing_never_certain() {
        let shown = [0.0, 5.6819e-20, 1.3147e-12, 9.3084e-5, 0.002642, 0.56029, 0.99999, 1.0].map(chance);
        assert_eq!(
            shown,
            ["0%", "1 in 1.8e19", "1 in 760,000,000,000", "1 in 11,000", "0.26%", "56.03%", ">99.99%", "100%"]
        );
    }
}
