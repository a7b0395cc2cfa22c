//! The names of the tables' files. Released files must be found again, so nothing here may follow the wording that
//! users are shown.

use super::{TableId, TableKind};
use crate::rules::{ById, Format1Rules, Game, Mode};

const EXTENSION: &str = ".yzt";

pub(super) fn file_name(id: &TableId) -> String {
    let (content, mode) = (id.rules.content(), id.rules.mode());
    let (game, changes) = match content.format_1() {
        Some(settings) => (settings.game, house_rules(&settings)),
        None => {
            let game = id.rules.namesake();
            (game, if *content == game.content(mode) { String::new() } else { content.as_str().into() })
        }
    };
    let mark = if changes.is_empty() { changes } else { format!("-{:08x}", crc32fast::hash(changes.as_bytes())) };
    format!("{}-{}{mark}.{}{EXTENSION}", game.id(), mode.id(), id.kind.id())
}

/// What format 1 hashes: each setting that differs from the game's own, in a fixed order and spelling.
fn house_rules(settings: &Format1Rules) -> String {
    let standard = settings.game.standard();
    let mut parts = Vec::new();
    for (tag, own, usual) in [
        ("bonus-threshold", settings.bonus_threshold.into(), standard.bonus_threshold.into()),
        ("bonus-points", settings.bonus_points, standard.bonus_points),
        ("yatzy-points", settings.yatzy_points, standard.yatzy_points),
    ] {
        parts.extend((own != usual).then(|| format!("{tag} {own}")));
    }
    for (tag, on) in [
        ("yatzy-adds-pips", settings.yatzy_adds_pips),
        ("four-as-two-pairs", settings.four_as_two_pairs),
        ("five-as-full-house", settings.five_as_full_house),
    ] {
        parts.extend(on.then(|| tag.to_string()));
    }
    if let Some(joker) = settings.joker.filter(|_| settings.joker != standard.joker) {
        parts.push(format!("joker {}", joker.id()));
    }
    parts.join(",")
}

/// The game, mode and kind of a name that [`file_name`] can give.
pub(super) fn parse(name: &str) -> Option<(Game, Mode, TableKind)> {
    let (rules, kind) = name.strip_suffix(EXTENSION)?.split_once('.')?;
    let kind = *TableKind::ALL.iter().find(|each| each.id() == kind)?;
    let is_mark = |mark: &str| mark.len() == 8 && mark.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    let plain = rules.rsplit_once('-').filter(|(_, mark)| is_mark(mark)).map_or(rules, |(plain, _)| plain);
    let mode = *Mode::ALL.iter().find(|mode| plain.ends_with(mode.id()))?;
    let game = plain.strip_suffix(mode.id())?.strip_suffix('-')?;
    let game = *Game::ALL.iter().find(|each| each.id() == game)?;
    Some((game, mode, kind))
}

pub(super) fn is_table_name(name: &str) -> bool {
    parse(name).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Joker, Rules};

    #[test]
    fn released_names_stay_the_same() {
        let numbers = Rules::builder().bonus_threshold(42).bonus_points(0).yatzy_points(100);
        let switches = numbers.yatzy_adds_pips(true).four_as_two_pairs(true).five_as_full_house(true);
        for (rules, name) in [
            (Rules::builder().game(Game::Maxi).mode(Mode::UpperFirst), "maxi-upper-first.expected.yzt"),
            (Rules::builder().game(Game::YachtDice).title("Ours"), "yacht-dice-free.expected.yzt"),
            (Rules::builder().game(Game::Kniffel).joker(Joker::Forced).extra_bonus(100), "yahtzee-free.expected.yzt"),
            (switches.mode(Mode::Forced), "yatzy-forced-86e9b0ce.expected.yzt"),
            (
                Rules::builder().game(Game::Yahtzee).mode(Mode::Forced).bonus_points(1).joker(Joker::None),
                "yahtzee-forced-fc674d50.expected.yzt",
            ),
        ] {
            assert_eq!(file_name(&TableId::new(&rules.build().unwrap(), TableKind::Expected)), name);
            assert!(is_table_name(name));
        }
    }

    #[test]
    fn other_names_are_not_a_tables() {
        for name in ["notes.yzt", "yatzy-free.yzt", "yatzy-free-backup.expected.yzt", "yatzy-free.expected.yzt.bak"] {
            assert!(!is_table_name(name), "{name}");
        }
    }
}
