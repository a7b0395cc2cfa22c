//! Tables in format 2. Every later release must open those in `tests/data/format-2`, which are never regenerated.

use std::fs;

use yatzy_advisor::analysis::Cost;
use yatzy_advisor::tables::{FileStatus, TableFilter, TableKind};
use yatzy_advisor::{Advisor, Config, Event, Goal, Rules, RulesBuilder, Sheet};

use crate::{data, in_memory, read};

/// A figure from each kind of table.
fn figures(advisor: &mut Advisor) -> [f64; 4] {
    let sheet = Sheet::new(advisor.rules());
    let asked = advisor.consult(&sheet, "11245".parse().unwrap(), 1, &Goal::Target(70)).unwrap();
    let best = *asked.advice().best();
    let bonus = advisor.explain(&asked, best.action).unwrap().bonus_chance.unwrap();
    [best.remaining, best.probability.unwrap(), bonus, advisor.stats(&sheet).unwrap().at_least(70)]
}

#[test]
fn stored_tables_open_without_a_rebuild_and_answer_as_new_ones_do() {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(data("format-2")).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    let config = Config::default().tables(folder.path()).on_event(|event| assert!(!matches!(event, Event::Notice(_))));
    let files = config.folder().unwrap().verify().unwrap();
    assert_eq!(files.iter().filter(|file| matches!(file.status, FileStatus::Sound(_))).count(), 4);
    let rules = read(&fs::read_to_string(data("format-2/own-boxes.toml")).unwrap());
    let (stored, fresh) = (figures(&mut Advisor::new(&rules, &config)), figures(&mut in_memory(&rules)));
    assert!(stored.iter().zip(fresh).all(|(stored, fresh)| (stored - fresh).abs() < 1e-4), "{stored:?} {fresh:?}");
}

#[test]
fn a_table_is_known_by_content_and_not_by_wording() {
    let folder = tempfile::tempdir().unwrap();
    let config = Config::default().tables(folder.path());
    let danish = read("game = 'danish'\nmode = 'forced'");
    let own = read(&format!("mode = 'forced'\n{}", fs::read_to_string(data("own-sheet.toml")).unwrap()));
    Advisor::new(&own, &config).solve().unwrap();
    let builds = |rules: &Rules| {
        Cost::of_advice(&mut Advisor::new(rules, &config), &Sheet::new(rules), &Goal::Expected).unwrap().builds.len()
    };
    assert_eq!((builds(&danish), builds(&read("game = 'danish'\nmode = 'forced'\nrolls = 2"))), (0, 1));

    let mut fresh = in_memory(&danish);
    fresh.expected_remaining(&Sheet::new(&danish)).unwrap();
    let bytes = fresh.export_table(TableKind::Expected).unwrap().unwrap();
    assert!(bytes == fs::read(folder.path().join("danish-forced.expected.yzt")).unwrap());
    assert!(in_memory(&own).import_table(&bytes).is_ok());
    assert!(in_memory(&read("game = 'danish'\nmode = 'forced'\nrolls = 2")).import_table(&bytes).is_err());
}

#[test]
fn filters_choose_tables_of_either_format() {
    let folder = tempfile::tempdir().unwrap();
    let config = Config::default().tables(folder.path());
    for text in ["", "rolls = 2", "game = 'yacht'", "game = 'yacht-dice'\nrolls = 2", "game = 'danish'"] {
        Advisor::new(&read(&format!("mode = 'forced'\n{text}")), &config).solve().unwrap();
    }
    let own_sheet = fs::read_to_string(data("own-sheet.toml")).unwrap();
    let filter = |text: &str| TableFilter::new(&RulesBuilder::from_toml(text).unwrap()).unwrap();
    let files = config.folder().unwrap().list().unwrap();
    for (text, count) in
        [("", 5), ("rolls = 2", 2), ("game = 'yatzy'", 2), ("game = 'yacht'", 1), ("game = 'maxi'", 0), (&own_sheet, 1)]
    {
        assert_eq!(files.iter().filter(|file| filter(text).accepts(file)).count(), count, "{text}");
    }
    assert_eq!(config.folder().unwrap().clean(&filter("rolls = 2")).unwrap().len(), 2);
    assert_eq!(config.folder().unwrap().list().unwrap().len(), 3);
}
