use std::fs;

use yatzy_advisor::analysis::{Cost, Simulation};
use yatzy_advisor::game::Strategy;
use yatzy_advisor::tables::{Activity, CancelToken, Notice, TableKind};
use yatzy_advisor::{Advisor, Config, Error, ErrorKind, Event, Goal, Opponent, Rules, Sheet};

use super::{in_memory, logged, sheet_with_open, upper_first};

fn tables_of(cost: Result<Cost, Error>) -> Vec<(TableKind, bool)> {
    cost.unwrap().builds.iter().map(|build| (build.table, build.whole)).collect()
}

#[test]
fn the_cost_is_what_is_then_built_and_written() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), upper_first());
    let (config, log) = logged(Config::default().tables(folder.path()));
    let (mut advisor, sheet, goal) = (Advisor::new(&rules, &config), Sheet::new(&rules), Goal::Target(200));
    let on_disk = || config.folder().unwrap().list().unwrap().iter().map(|file| file.bytes).sum::<u64>();

    let advice = Cost::of_advice(&mut advisor, &sheet, &goal).unwrap();
    assert_eq!(tables_of(Ok(advice.clone())), [(TableKind::Targets, true), (TableKind::Expected, true)]);
    assert!(log.lock().unwrap().started.is_empty() && advice.memory > advice.disk && advice.work > 0);
    advisor.advise(&sheet, "66451".parse().unwrap(), 2, &goal).unwrap();
    assert_eq!(on_disk(), advice.disk);
    assert_eq!(Cost::of_advice(&mut Advisor::new(&rules, &config), &sheet, &goal).unwrap(), Cost::default());
    assert_eq!(Cost::of_solve(&mut advisor).disk + Cost::of_solve_targets(&mut advisor).disk, advice.disk);

    let stats = Cost::of_stats(&mut advisor, &sheet).unwrap();
    advisor.stats(&sheet).unwrap();
    assert_eq!(on_disk(), advice.disk + stats.disk);
    assert_eq!(Cost::of_stats(&mut advisor, &sheet).unwrap(), Cost::default());
    assert_eq!(tables_of(Cost::of_explanation(&mut advisor, &sheet)), [(TableKind::Bonus, true)]);
}

#[test]
fn a_late_question_costs_only_the_states_ahead_and_an_exact_one_no_curves() {
    let rules = Rules::default();
    let (mut advisor, sheet) = (in_memory(&rules), sheet_with_open(&rules, &["ones", "sixes", "yatzy"], 20));
    let mut against = |opponent| tables_of(Cost::of_advice(&mut advisor, &sheet, &Goal::Win(vec![opponent])));
    assert_eq!(against(Opponent::Sheet(sheet.clone())), [(TableKind::Duel, false), (TableKind::Expected, true)]);
    let fuller = sheet_with_open(&rules, &["ones", "twos", "threes", "sixes", "yatzy"], 20);
    assert_eq!(against(Opponent::Sheet(fuller))[1..], [(TableKind::Targets, false), (TableKind::Expected, true)]);
    assert_eq!(against(Opponent::Finished(60)), [(TableKind::Expected, true)]);
}

#[test]
fn under_a_limit_chances_wait_for_the_late_rounds_and_other_jobs_are_refused() {
    let (rules, dice) = (Rules::default(), "66451".parse().unwrap());
    let (empty, late) = (Sheet::new(&rules), sheet_with_open(&rules, &["sixes", "yatzy"], 20));
    let config = Config::default().in_memory();
    for config in [config.clone().max_table_bytes(10_000_000), config.max_memory(10_000_000)] {
        let mut advisor = Advisor::new(&rules, &config);
        let early = advisor.advise(&empty, dice, 2, &Goal::Target(300)).unwrap();
        assert_eq!((early.best().probability, early.chances_from_round()), (None, Some(6)));
        assert_eq!(Cost::of_advice(&mut advisor, &empty, &Goal::Target(300)).unwrap().too_early, early.too_early());
        assert!(advisor.advise(&late, dice, 2, &Goal::Target(40)).unwrap().best().probability.is_some());
        assert_eq!(advisor.solve_targets().unwrap_err().kind(), ErrorKind::Resources);
    }
    let mut advisor = Advisor::new(&rules, &Config::default().in_memory().max_memory(1_000_000));
    assert_eq!(advisor.expected_remaining(&empty).unwrap_err().kind(), ErrorKind::Resources);
    assert!(advisor.expected_remaining(&late).is_ok());
    assert!(advisor.stats(&empty).unwrap_err().to_string().ends_with("and the limit is 1.0 MB"));
}

#[test]
fn a_stored_table_is_used_whatever_the_limit() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), upper_first());
    let config = Config::default().tables(folder.path());
    let expected = Advisor::new(&rules, &config).solve().unwrap();
    let mut limited = Advisor::new(&rules, &config.max_table_bytes(0));
    assert_eq!(limited.expected_remaining(&Sheet::new(&rules)).unwrap(), expected);
}

/// An advisor whose observer cancels it at the first step of `doomed`.
fn cancelled_in(doomed: Activity, rules: &Rules, config: Config) -> Advisor {
    let token = CancelToken::new();
    let own = token.clone();
    let observer = move |event: Event<'_>| match event {
        Event::Progress { activity, done: 1.., .. } if activity == doomed => own.cancel(),
        _ => {}
    };
    let mut advisor = Advisor::new(rules, &config.on_event(observer));
    advisor.cancel_on(&token);
    advisor
}

#[test]
fn a_job_cancelled_by_the_observer_leaves_no_file_and_can_be_done_again() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), upper_first());
    let (config, sheet) = (Config::default().tables(folder.path()), Sheet::new(&rules));
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let mut advisor = cancelled_in(Activity::Solving(TableKind::Targets), &rules, config.clone());
    assert_eq!((advisor.solve_targets().unwrap_err().kind(), files()), (ErrorKind::Cancelled, 0));

    let mut advisor = cancelled_in(Activity::Distribution, &rules, config.clone());
    assert_eq!((advisor.stats(&sheet).unwrap_err().kind(), files()), (ErrorKind::Cancelled, 1));
    advisor.cancel_on(&CancelToken::new());
    assert_eq!(advisor.stats(&sheet).unwrap(), in_memory(&rules).stats(&sheet).unwrap());

    for strategies in [&[Strategy::Expected][..], &[Strategy::Win, Strategy::Greedy, Strategy::Greedy]] {
        let mut advisor = cancelled_in(Activity::Simulation, &rules, config.clone());
        let endless = Simulation::run(&mut advisor, strategies, 1_000_000_000, 0);
        assert_eq!(endless.unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

#[test]
fn another_thread_can_cancel_a_wait_for_another_run() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::default());
    let other_run = fs::File::create(folder.path().join(".yatzy-free.targets.yzt.lock")).unwrap();
    other_run.lock().unwrap();
    let (sender, waiting) = std::sync::mpsc::channel();
    let observer = move |event: Event<'_>| {
        if let Event::Notice(notice) = event {
            sender.send(notice.clone()).unwrap();
        }
    };
    let (mut advisor, token) =
        (Advisor::new(&rules, &Config::default().tables(folder.path()).on_event(observer)), CancelToken::new());
    advisor.cancel_on(&token);
    let job = std::thread::spawn(move || advisor.solve_targets());
    let notice = waiting.recv().unwrap();
    token.cancel();
    assert!(matches!(notice, Notice::Waiting { table: TableKind::Targets, .. }));
    assert_eq!(job.join().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
}
