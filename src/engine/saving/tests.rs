use std::sync::Arc;

use super::ladders::Rounds;
use super::*;
use crate::engine::{Space, TableLayout, TableShape};
use crate::rules::{Game, Rules, RulesBuilder};
use crate::runtime::{Meter, Runtime};
use crate::tables::{Solved, Table, TableKind, format, memory_to_solve};

fn spaced(space: &Arc<Space>, spacing: usize, threads: usize) -> Solved {
    let shape = TableShape::Ladders(Ladders::new(space, Rounds::Every(spacing)));
    let layout = TableLayout { kind: TableKind::Expected, space: space.clone(), shape };
    let values = layout.solve(None, &|_| None, &Runtime::default().with_threads(threads), &Meter::silent());
    Solved { layout, table: Table::Owned(values) }
}

#[test]
fn rounds_that_a_table_leaves_out_come_back_with_the_same_bits() {
    for text in ["game = 'yahtzee'\nmode = 'free'", "game = 'maxi'\nmode = 'upper-first'\nrolls = 2"] {
        let text = format!("{text}\nsave-rolls = true\nbonus-threshold = 9\nlower = ['chance', 'yatzy']");
        let rules = RulesBuilder::from_toml(&text).unwrap().build().unwrap();
        let space = Arc::new(Space::new(&rules, rules.start()));
        let whole = spaced(&space, 1, 1);
        for sparse in [spaced(&space, 2, 2), spaced(&space, 3, 1)] {
            assert!(sparse.layout.len() < whole.layout.len() * 2 / 3);
            for state in space.states() {
                let ladder = whole.values(state).unwrap();
                for saved in [ladder.len() / 2, ladder.len() - 1] {
                    assert_eq!(sparse.rung(state, saved as u8).unwrap(), f64::from(ladder[saved]));
                }
            }
        }
    }
}

#[test]
fn maxi_takes_at_most_1_3_gb_of_disk_and_2_gb_of_memory() {
    let rules = Rules::builder().game(Game::Maxi).save_rolls(true).build().unwrap();
    let layout = TableLayout::new(TableKind::Expected, Arc::new(Space::new(&rules, rules.start())));
    assert!((1_100_000_000..1_300_000_000).contains(&format::file_size(layout.bytes())), "{}", layout.bytes());
    assert!(memory_to_solve(&layout) < 2_000_000_000);
}
