//! The library's speed, without process start-up or files. `scripts/benchmark.py` times whole processes.
#![allow(missing_docs, reason = "criterion's macros define an undocumented function")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use yatzy_advisor::{Advisor, Config, Error, Game, Goal, Mode, Opponent, Rules, Sheet};

fn advisor(rules: &Rules, threads: usize) -> Advisor {
    Advisor::new(rules, &Config::default().in_memory().threads(threads))
}

fn solving(criterion: &mut Criterion) -> Result<(), Error> {
    let mut group = criterion.benchmark_group("solve");
    group.sample_size(10);
    let yahtzee = Rules::builder().game(Game::Yahtzee).build()?;
    let maxi = Rules::builder().game(Game::Maxi).mode(Mode::UpperFirst).build()?;
    let cases = [
        ("free, one thread", Rules::default(), 1),
        ("free", Rules::default(), 0),
        ("yahtzee", yahtzee, 0),
        ("maxi upper-first", maxi, 0),
    ];
    for (name, rules, threads) in cases {
        let mut advisor = advisor(&rules, threads);
        group.bench_function(name, |bencher| bencher.iter(|| advisor.solve().expect("the game solves")));
    }
    let mut targets = advisor(&Rules::builder().mode(Mode::UpperFirst).build()?, 0);
    group.bench_function("targets upper-first", |bencher| {
        bencher.iter(|| targets.solve_targets().expect("the game solves"))
    });
    let (mut free, empty) = (advisor(&Rules::default(), 0), Sheet::new(&Rules::default()));
    group.bench_function("distribution", |bencher| bencher.iter(|| free.stats(&empty).expect("the game solves")));
    group.finish();
    Ok(())
}

fn advising(criterion: &mut Criterion) -> Result<(), Error> {
    let (rules, dice) = (Rules::default(), "66451".parse()?);
    let mut advisor = advisor(&rules, 0);
    let late = Sheet::parse(
        &rules,
        "ones=3, twos=6, threes=9, 1 par=12, 2 par=0, 3 like=0, 4 like=0, small-straight=0, yatzy=0",
    )?;
    for (name, sheet, goal) in [
        ("advise/expected", &Sheet::new(&rules), Goal::Expected),
        ("advise/target", &late, Goal::Target(180)),
        ("advise/win, estimated", &late, Goal::Win(vec![Opponent::Sheet(late.clone()); 3])),
        ("advise/win, exact", &late, Goal::Win(vec![Opponent::Finished(180)])),
    ] {
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| advisor.advise(sheet, black_box(dice), 2, &goal).expect("a legal position"))
        });
    }
    Ok(())
}

fn all(criterion: &mut Criterion) {
    solving(criterion).and_then(|()| advising(criterion)).expect("the benchmarks' inputs are valid");
}

criterion_group!(benches, all);
criterion_main!(benches);
