//! Memory limits, disk space and programs that race for a table.

use std::fs::File;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn vectors_that_cannot_be_used_get_one_note() {
    let sandbox = Sandbox::new();
    for wanted in ["avx9000", if cfg!(target_arch = "aarch64") { "sse2" } else { "neon" }] {
        let run = sandbox.command("yatzy solve").env("YATZY_SIMD", wanted).output().unwrap();
        let notes = String::from_utf8(run.stderr).unwrap();
        assert_has(&notes, &format!("YATZY_SIMD={wanted} is ignored"));
        assert_eq!((run.status.code(), notes.lines().count()), (Some(0), 1));
    }
}

#[test]
fn a_folder_past_2_gb_is_mentioned_when_a_table_is_added() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("yatzy solve --mode forced").err, "");
    File::create(sandbox.path("tables/yatzy-free.targets.yzt")).unwrap().set_len(2_100_000_000).unwrap();
    assert_has(&sandbox.run("yatzy solve --mode forced").err, "now take 2.1 GB");
}

#[test]
fn of_racing_runs_one_builds_a_large_table_and_the_others_wait() {
    let sandbox = Sandbox::new();
    let ask = "yatzy-advise --game maxi --mode upper-first --dice 664511 --target 280 --json --threads 1";
    let racers: Vec<_> = (0..4).map(|_| sandbox.spawn(ask)).collect();
    let runs: Vec<_> = racers.into_iter().map(|racer| racer.wait_with_output().unwrap()).collect();
    let notes: String = runs.iter().map(|run| String::from_utf8_lossy(&run.stderr)).collect();
    assert_eq!(notes.matches("note: building the list of target chances").count(), 1, "{notes}");
    assert_has(&notes, "waiting for another run");
    assert!(runs.iter().all(|run| run.status.success() && run.stdout == runs[0].stdout));
    assert_eq!(sandbox.files("tables"), ["maxi-upper-first.expected.yzt", "maxi-upper-first.targets.yzt"]);
}

#[cfg(target_os = "linux")]
mod capped {
    use super::*;
    use crate::sandbox::{Run, filled_but};

    fn run(sandbox: &Sandbox, kilobytes: u32, job: &str) -> Run {
        sandbox.run(&format!("sh -c 'ulimit -c 0; ulimit -v {kilobytes}; exec yatzy {job}'"))
    }

    #[test]
    fn a_job_too_large_is_refused_before_it_starts() {
        let sandbox = Sandbox::new();
        for job in ["solve --mode free --targets", "stats --game maxi"] {
            let run = run(&sandbox, 400_000, job);
            assert_eq!(run.status, Some(1), "{}", run.err);
            assert_has(&run.err, "of memory");
        }
        sandbox.assert_refused("yatzy solve --game maxi --targets", "too large");
    }

    #[test]
    fn a_late_question_is_answered_when_the_stored_table_is_too_large_to_map() {
        let sandbox = Sandbox::new();
        let ask = format!("advise --filled {} --dice 11556 --target 60", filled_but(&["chance", "yatzy"], ""));
        let answer = run(&sandbox, 100_000, &ask).ok();
        File::create(sandbox.path("tables/yatzy-free.targets.yzt")).unwrap().set_len(700_000_000).unwrap();
        assert_eq!(run(&sandbox, 100_000, &ask).ok(), answer);
        let early = run(&sandbox, 100_000, "advise --dice 11556 --target 300");
        assert_eq!(early.status, Some(1));
        assert_has(&early.err, "more than this process may use");
    }

    #[test]
    fn under_any_cap_a_job_is_done_or_refused() {
        let sandbox = Sandbox::new();
        let starts = |&cap: &u32| run(&sandbox, cap, "tables").status == Some(0);
        let least = (8_000..100_000).step_by(1000).find(starts).unwrap();
        for job in ["solve --mode free", "simulate --mode forced --games 400000"] {
            let mut statuses = Vec::new();
            for more in [1000, 2000, 3000, 4000, 6000, 9000, 14_000, 140_000, 600_000] {
                let run = run(&sandbox, least + more, &format!("{job} --threads 8"));
                assert!(run.status == Some(0) || run.status == Some(1) && run.err.contains("of memory"), "{}", run.err);
                statuses.extend(run.status);
            }
            assert_eq!((statuses.first(), statuses.last()), (Some(&1), Some(&0)));
        }
    }
}
