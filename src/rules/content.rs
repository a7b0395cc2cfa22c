//! What a table depends on: the rules without their wording.

use super::definition::Definition;
use super::{BoxRule, Category, Format1Rules, Game, Joker, Needs, Pays};

/// How a sheet plays, whatever its title, names and ids, and whichever preset it started from. Rules with equal
/// content have the same tables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Content {
    text: String,
    format_1: Option<Format1Rules>,
}

impl Content {
    pub(super) fn new(sheet: &Definition) -> Self {
        let text = text(sheet);
        let plays_the_same = |settings: &Format1Rules| {
            Definition::new(&settings.to_builder()).is_ok_and(|plain| self::text(&plain) == text)
        };
        Self { format_1: nearest_in_format_1(sheet).filter(plays_the_same), text }
    }

    /// One line of ASCII that says it all. It is stored in tables, and so never changes.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The game and house rules by which table format 1 knows this content, if it can.
    pub(crate) fn format_1(&self) -> Option<Format1Rules> {
        self.format_1
    }
}

fn text(sheet: &Definition) -> String {
    let Definition { mode, dice, rolls, save_rolls, bonus_threshold, bonus_points, extra_bonus, .. } = sheet;
    let mut text =
        format!("mode={mode};dice={dice};rolls={rolls};save={save_rolls};bonus={bonus_points}@{bonus_threshold}");
    if let Some(place) = sheet.position(Category::Yatzy).filter(|_| sheet.singles_out_yatzy()) {
        let joker = sheet.joker.unwrap_or(Joker::None);
        text += &format!(";joker={joker};extra={extra_bonus};yatzy={place}");
    }
    for (_, rule) in sheet.categories.iter().zip(&sheet.boxes).filter(|(category, _)| !category.is_upper()) {
        text += &format!(";{}{}:{}", rule.needs, if rule.one_face { " one-face" } else { "" }, plain_pay(rule, sheet));
        if rule.first_roll > 0 {
            text += &format!(" first-roll {}", rule.first_roll);
        }
        text += if rule.after_yatzy { " after-yatzy" } else { "" };
    }
    text
}

/// What a box pays, in one spelling where two give the same points. The dice of `run 1-5` always sum to 15, so
/// `matched` is 15 there, except on a sheet with jokers, which earn only fixed points.
pub(super) fn plain_pay(rule: &BoxRule, sheet: &Definition) -> Pays {
    match (&rule.needs, rule.pays) {
        (&Needs::Straight { from, to }, Pays::Matched) if !sheet.has_jokers() => {
            Pays::Fixed((from..=to).map(u32::from).sum())
        }
        (needs @ Needs::Groups(_), Pays::Matched) if needs.has_several_groups() && needs.dice() == sheet.dice => {
            Pays::All
        }
        _ => rule.pays,
    }
}

/// Format 1 has three games, which their numbers of boxes and extra bonuses tell apart.
fn nearest_in_format_1(sheet: &Definition) -> Option<Format1Rules> {
    let game = match (sheet.boxes.len(), sheet.extra_bonus) {
        (15, 0) => Game::Yatzy,
        (20, 0) => Game::Maxi,
        (13, 100) => Game::Yahtzee,
        _ => return None,
    };
    let joker = sheet.joker.filter(|&joker| joker != Joker::None || sheet.extra_bonus > 0);
    Some(Format1Rules { joker, ..sheet.in_format_1(game) })
}
