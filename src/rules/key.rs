//! The name of each setting, shared by flags, rules files and records.

pub const TITLE: &str = "title";
pub const GAME: &str = "game";
pub const MODE: &str = "mode";
pub const DICE: &str = "dice";
pub const ROLLS: &str = "rolls";
pub const SAVE_ROLLS: &str = "save-rolls";
pub const BONUS_THRESHOLD: &str = "bonus-threshold";
pub const BONUS_POINTS: &str = "bonus-points";
pub const YATZY_POINTS: &str = "yatzy-points";
pub const YATZY_ADDS_PIPS: &str = "yatzy-adds-pips";
pub const FOUR_AS_TWO_PAIRS: &str = "four-as-two-pairs";
pub const FIVE_AS_FULL_HOUSE: &str = "five-as-full-house";
pub const JOKER: &str = "joker";
pub const EXTRA_BONUS: &str = "extra-bonus";
pub const LOWER: &str = "lower";
pub const BOX: &str = "box";

pub const NAME: &str = "name";
pub const NEEDS: &str = "needs";
pub const ONE_FACE: &str = "one-face";
pub const POINTS: &str = "points";

#[rustfmt::skip]
pub const ALL: [&str; 16] = [
    GAME, MODE, BONUS_THRESHOLD, BONUS_POINTS, YATZY_POINTS, YATZY_ADDS_PIPS, FOUR_AS_TWO_PAIRS, FIVE_AS_FULL_HOUSE,
    JOKER, EXTRA_BONUS, ROLLS, SAVE_ROLLS, TITLE, DICE, LOWER, BOX,
];

/// The keys of a record in format 1, where any other word may be a player's name.
#[rustfmt::skip]
pub const FORMAT_1: [&str; 9] = [
    GAME, MODE, BONUS_THRESHOLD, BONUS_POINTS, YATZY_POINTS, YATZY_ADDS_PIPS, FOUR_AS_TWO_PAIRS, FIVE_AS_FULL_HOUSE,
    JOKER,
];

/// What may follow `box.ID.`.
pub const OF_A_BOX: [&str; 4] = [NAME, NEEDS, ONE_FACE, POINTS];

/// Each house rule that is short for a key of one box, and that key.
pub const SHORTHANDS: [(&str, &str); 4] = [
    (YATZY_POINTS, "box.yatzy.points"),
    (YATZY_ADDS_PIPS, "box.yatzy.points"),
    (FOUR_AS_TWO_PAIRS, "box.two-pairs.one-face"),
    (FIVE_AS_FULL_HOUSE, "box.full-house.one-face"),
];

pub fn of_box(id: &str, field: &str) -> String {
    format!("{BOX}.{id}.{field}")
}

/// The one of `keys` that was typed, in any case and with any separators.
pub fn find(typed: &str, keys: &[&'static str]) -> Option<&'static str> {
    keys.iter().copied().find(|&key| key == typed).or_else(|| {
        let typed = crate::typed::fold(typed);
        keys.iter().copied().find(|key| key.chars().filter(|&letter| letter != '-').eq(typed.chars()))
    })
}
