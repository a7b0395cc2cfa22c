use std::fs;

use yatzy_advisor::tables::{Activity, Fault, FileStatus, Notice, TableFilter, TableKind};
use yatzy_advisor::{Advisor, Config, Mode, Rules, Sheet};

use super::{in_memory, logged, upper_first};

#[test]
fn a_notice_comes_as_data_and_as_its_note() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), upper_first());
    let (config, log) = logged(Config::default().tables(folder.path()));
    let file = config.folder().unwrap().table_path(&rules, TableKind::Expected);
    for _ in 0..2 {
        Advisor::new(&rules, &config).expected_remaining(&Sheet::new(&rules)).unwrap();
        fs::write(&file, "").unwrap();
    }
    let log = log.lock().unwrap();
    let [Notice::Building { table: TableKind::Expected, .. }, Notice::Rebuilding { faulty, .. }] = &log.notices[..]
    else {
        panic!("{:?}", log.notices)
    };
    assert!(faulty.path == file && matches!(faulty.fault, Fault::Empty));
    assert!(log.notes[0].starts_with("building the list of best moves for Yatzy, upper-first mode ("));
    assert_eq!(log.notes[1], log.notices[1].to_string());
    assert_eq!(log.started[0], (Activity::Solving(TableKind::Expected), "Working out the list of best moves".into()));
}

#[test]
fn clones_made_beforehand_share_one_build() {
    let (rules, (config, log)) = (Rules::default(), logged(Config::default().in_memory()));
    let advisor = Advisor::new(&rules, &config);
    std::thread::scope(|scope| {
        for mut clone in vec![advisor; 4] {
            let sheet = Sheet::new(&rules);
            scope.spawn(move || assert_eq!(format!("{:.2}", clone.expected_remaining(&sheet).unwrap()), "248.44"));
        }
    });
    assert_eq!(log.lock().unwrap().started.len(), 1);
}

#[test]
fn exported_bytes_are_the_file_and_spare_another_advisor_the_solve() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), upper_first());
    let (config, sheet) = (Config::default().tables(folder.path()), Sheet::new(&rules));
    let mut first = Advisor::new(&rules, &config);
    assert_eq!(first.export_table(TableKind::Expected).unwrap(), None);
    let stats = first.stats(&sheet).unwrap();
    let mut second = Advisor::new(&rules, &Config::default().in_memory().max_memory(0));
    for kind in [TableKind::Expected, TableKind::Stats] {
        let bytes = first.export_table(kind).unwrap().unwrap();
        assert!(bytes == fs::read(config.folder().unwrap().table_path(&rules, kind)).unwrap());
        let unaligned = [&[0], &bytes[..]].concat();
        assert_eq!(second.import_table(&unaligned[1..]).unwrap(), kind);
    }
    assert_eq!(second.stats(&sheet).unwrap(), stats);
    assert_eq!(second.expected_remaining(&sheet).unwrap(), first.expected_remaining(&sheet).unwrap());
}

#[test]
fn faulty_bytes_are_refused_with_their_fault() {
    let rules = upper_first();
    let mut advisor = in_memory(&rules);
    advisor.solve().unwrap();
    let mut bytes = advisor.export_table(TableKind::Expected).unwrap().unwrap();
    let refusal = |rules: &Rules, bytes: &[u8]| in_memory(rules).import_table(bytes).unwrap_err().to_string();
    assert_eq!(refusal(&Rules::default(), &bytes), "the table is for other rules");
    assert_eq!(refusal(&rules, &bytes[..5000]), "the table is truncated");
    bytes[5000] ^= 1;
    assert_eq!(refusal(&rules, &bytes), "the table is damaged");
}

#[test]
fn the_folder_is_listed_verified_and_cleaned() {
    let temporary = tempfile::tempdir().unwrap();
    let config = Config::default().tables(temporary.path());
    for mode in [Mode::Forced, Mode::UpperFirst] {
        Advisor::new(&Rules::builder().mode(mode).build().unwrap(), &config).solve().unwrap();
    }
    let folder = config.folder().unwrap();
    let file = folder.table_path(&upper_first(), TableKind::Expected);
    let mut bytes = fs::read(&file).unwrap();
    bytes[5000] ^= 1;
    fs::write(&file, bytes).unwrap();
    assert!(matches!(&folder.list().unwrap()[1].status, FileStatus::Sound(rules) if *rules == upper_first()));
    assert!(matches!(folder.verify().unwrap()[1].status, FileStatus::Faulty(Fault::Damaged)));
    let removed = folder.clean(&TableFilter::new(&Rules::builder().mode(Mode::Forced)).unwrap()).unwrap();
    let left: Vec<_> = folder.list().unwrap().into_iter().map(|file| file.path).collect();
    assert_eq!((removed.len(), left), (1, vec![file]));
    assert!(config.in_memory().folder().is_err());
}
