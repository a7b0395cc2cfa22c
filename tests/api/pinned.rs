//! The bytes of every kind of table, which are the same on every machine. A stored table stays in use for good, so
//! a hash may change only if the values keep their meaning and their places. `tests/programs/tables.rs` pins more.

use yatzy_advisor::tables::TableKind::{self, Bonus, Duel, EarlyTargets, Expected, Stats, Targets};
use yatzy_advisor::{Advisor, Config, Goal, Opponent, RulesBuilder, Sheet};

/// Rules, and the FNV-1a hashes of their tables' files.
const PINNED: [(&str, &[(TableKind, u64)]); 8] = [
    ("game = 'yahtzee'", &[(Expected, 0x9ee448ab4e0b6fee), (Stats, 0x8b7372b99892fdff)]),
    (
        "game = 'yahtzee'\njoker = 'free'\nbonus-threshold = 12\nrolls = 4\nlower = ['full-house', 'yatzy']",
        &[
            (Expected, 0xd2570b2cb89bac1f),
            (Targets, 0x3b0249fc37b180aa),
            (Bonus, 0xc8cef245f25b9f35),
            (Stats, 0xe8e042db75c26892),
        ],
    ),
    (
        "game = 'yahtzee'\nmode = 'forced'\nbonus-threshold = 3\nrolls = 2\nlower = ['yatzy', 'small-straight']",
        &[(Duel, 0xab1180598fd8768a)],
    ),
    ("mode = 'upper-first'\nbonus-threshold = 5\nlower = ['one-pair', 'full-house']", &[(Duel, 0xf9c794ce2edb710b)]),
    (
        "game = 'yahtzee'\nsave-rolls = true\nbonus-threshold = 4\nlower = ['large-straight', 'yatzy']",
        &[(Expected, 0x8248be72aa8668b2), (Bonus, 0x26c5fa81f947489a)],
    ),
    (
        "game = 'yahtzee'\nsave-rolls = true\nmode = 'upper-first'\nbonus-threshold = 9\nlower = ['chance', 'yatzy']",
        &[(Targets, 0x90034ecf4654ef9b), (Stats, 0x5ab78e2685904263)],
    ),
    (
        "game = 'generala'\nmode = 'halves'",
        &[(Expected, 0x82656fc2ca0c0d2b), (Targets, 0x072b0deb1480bfef), (Stats, 0xcf5b06421bd7a90f)],
    ),
    (
        "mode = 'upward'\nextra-bonus = 5\nbonus-threshold = 4\nlower = ['chance', 'yatzy']",
        &[(Expected, 0x530cebf43a55ade5), (Targets, 0x03223d668f36db2f), (Duel, 0x3df6834e6495ce83)],
    ),
];

fn built(rules: &str, kind: TableKind, config: Config) -> Vec<u8> {
    let rules = RulesBuilder::from_toml(rules).unwrap().build().unwrap();
    let (mut advisor, empty) = (Advisor::new(&rules, &config.in_memory()), Sheet::new(&rules));
    let goal = match kind {
        Targets | EarlyTargets => Goal::Target(60),
        Duel => Goal::Win(vec![Opponent::Sheet(empty.clone())]),
        _ => Goal::Expected,
    };
    let asked = advisor.consult(&empty, "664512"[..rules.dice()].parse().unwrap(), 1, &goal).unwrap();
    match kind {
        Bonus => drop(advisor.explain(&asked, asked.advice().best().action).unwrap()),
        Stats => drop(advisor.stats(&empty).unwrap()),
        _ => {}
    }
    advisor.export_table(kind).unwrap().unwrap()
}

fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf29ce484222325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3))
}

#[test]
fn tables_keep_their_bytes() {
    let mut changed = Vec::new();
    for (rules, tables) in PINNED {
        for &(kind, pinned) in tables {
            let found = hash(&built(rules, kind, Config::default()));
            changed.extend((found != pinned).then(|| format!("{kind} of {rules:?} is {found:#018x}")));
        }
    }
    assert!(changed.is_empty(), "{changed:#?}");
}

#[test]
fn the_early_rounds_table_keeps_its_bytes() {
    let stored = include_bytes!("../data/chances/yatzy-upper-first-7da3a747.early-targets.yzt");
    let too_small_for_the_whole = Config::default().max_table_bytes(stored.len() as u64);
    assert!(built(include_str!("../data/chances/rules.toml"), EarlyTargets, too_small_for_the_whole) == stored);
}
