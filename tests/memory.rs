//! What `Cost` says that a job will take, against the heap that it then takes. The count is the whole process's, so
//! this is the only test of its program.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use yatzy_advisor::analysis::Cost;
use yatzy_advisor::{Advisor, Config, Event, RulesBuilder, Sheet};

struct Counting;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: both calls go to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(block, layout) }
    }
}

/// The most that was held while a job reported progress. Before that, it asks for memory just to see if it can be had.
static WHILE_WORKING: AtomicUsize = AtomicUsize::new(0);

fn watch(event: Event<'_>) {
    match event {
        Event::Progress { done: 0, .. } => PEAK.store(HELD.load(Relaxed), Relaxed),
        Event::Progress { .. } => drop(WHILE_WORKING.fetch_max(PEAK.load(Relaxed), Relaxed)),
        _ => {}
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_job_takes_about_the_memory_that_its_cost_says() {
    type Job = (&'static str, fn(&mut Advisor, &Sheet) -> Cost, fn(&mut Advisor, &Sheet));
    let solve = |rules| -> Job { (rules, |advisor, _| Cost::of_solve(advisor), |advisor, _| drop(advisor.solve())) };
    let jobs: [Job; 4] = [
        solve("rolls = 1"),
        solve("save-rolls = true\nlower = ['one-pair', 'two-pairs', 'full-house', 'chance', 'yatzy']"),
        (
            "rolls = 1\nlower = ['full-house', 'chance', 'yatzy']",
            |advisor, _| Cost::of_solve_targets(advisor),
            |advisor, _| advisor.solve_targets().unwrap(),
        ),
        (
            "game = 'kniffel'",
            |advisor, sheet| Cost::of_stats(advisor, sheet).unwrap(),
            |advisor, sheet| drop(advisor.stats(sheet).unwrap()),
        ),
    ];
    for (text, cost, run) in jobs {
        let rules = RulesBuilder::from_toml(text).unwrap().build().unwrap();
        let (mut advisor, sheet) =
            (Advisor::new(&rules, &Config::default().in_memory().threads(2).on_event(watch)), Sheet::new(&rules));
        let (promised, before) = (cost(&mut advisor, &sheet).memory as usize, HELD.load(Relaxed));
        WHILE_WORKING.store(0, Relaxed);
        run(&mut advisor, &sheet);
        // A job is admitted with 2 MB to spare, for what no estimate counts.
        let peak = WHILE_WORKING.load(Relaxed) - before;
        assert!((promised / 2..promised + 2_000_000).contains(&peak), "{text}: {peak}, not {promised}");
    }
}
