use super::*;
use crate::rules::lattice;
use crate::rules::{Category, Game, Rules, RulesBuilder, Slot, Slots};
use crate::tables::{Solved, Table};

fn solved(rules: &Rules, kind: TableKind, root: State, others: &[Arc<Solved>]) -> Solved {
    let (layout, runtime) = (TableLayout::new(kind, Arc::new(Space::new(rules, root))), Runtime::serial());
    let known = |state| others.iter().find(|other| other.has(kind, state))?.values(state).ok();
    Solved { table: Table::Owned(layout.solve(None, &known, &runtime, &Meter::silent())), layout }
}

fn targets(rules: &Rules, open: [Slot; 3], others: &[Arc<Solved>]) -> Solved {
    let filled = rules.slots() - open.into_iter().fold(Slots::NONE, Slots::with);
    let root = State { filled, need: rules.need(filled, 20), extras: false };
    solved(rules, TableKind::Targets, root, others)
}

#[test]
fn curves_are_taken_from_another_sheets_table_and_come_out_the_same() {
    for game in [Game::Yatzy, Game::Yahtzee, Game::Maxi] {
        let rules = Rules::builder().game(game).build().unwrap();
        let [own, rival] = [3, 4].map(|face| [Slot::new(face), Slot::new(5), rules.yatzy_slot().unwrap()]);
        let values =
            |other: Option<Solved>| targets(&rules, own, other.map(Arc::new).as_slice()).table.all().unwrap().to_vec();
        assert_eq!(values(Some(targets(&rules, rival, &[]))), values(None));

        let Solved { layout, .. } = targets(&rules, rival, &[]);
        let marked = Solved { table: Table::Owned(vec![0.123; layout.len()]), layout };
        assert!(values(Some(marked)).contains(&0.123));
    }
}

fn read(text: &str) -> Rules {
    RulesBuilder::from_toml(text).unwrap().build().unwrap()
}

/// The figures are an independent solver's.
#[test]
fn other_sheets_and_numbers_of_rolls_have_their_known_values() {
    for (text, known) in [
        ("game = 'kniffel'", 245.8707745),
        ("game = 'yahtzee'\njoker = 'free'\nextra-bonus = 0", 246.0873),
        ("game = 'yacht'", 166.9550677),
        ("game = 'yacht-dice'", 191.7743692),
        ("rolls = 1", 115.1769818),
        ("rolls = 2", 180.2614666),
        ("rolls = 4", 292.5412199),
    ] {
        let rules = read(text);
        let value = solved(&rules, TableKind::Expected, rules.start(), &[]).value(rules.start()).unwrap();
        assert!((value - known).abs() < 2e-4, "{text}: {value}");
    }
}

/// With only Sixes open, each die is simply rolled until it shows a six.
#[test]
fn every_solver_rolls_as_often_as_the_sheet_says() {
    for (dice, rolls) in [(5, 1), (5, 2), (5, 3), (5, 4), (5, 5), (6, 2), (6, 5)] {
        let rules = Rules::builder().dice(dice).rolls(rolls).build().unwrap();
        let sixes = Slots::NONE.with(rules.slot(Category::Sixes).unwrap());
        let (root, full) = (rules.state(rules.slots() - sixes, 0, false), rules.state(rules.slots(), 0, false));
        let one = |rolls: u32| 1.0 - (5f64 / 6.0).powi(rolls as i32);
        let (most, all) = (6 * dice, one(rolls).powi(dice as i32));
        let check = |solver: &str, value: f64, known: f64| {
            assert!((value / known - 1.0).abs() < 1e-5, "{solver}, {dice} dice, {rolls} rolls: {value}, not {known}");
        };

        let expected = solved(&rules, TableKind::Expected, root, &[]);
        check("expected", expected.value(root).unwrap(), f64::from(most) * one(rolls));
        let curves = solved(&rules, TableKind::Targets, root, &[]);
        check("targets", chance_of(curves.values(root).unwrap(), most.into()).into(), all);
        let duel = Duel { player: root, rival: full, rival_moves: false, rival_opens: false };
        check("duel", Duels::new(&rules).chance(duel, 1 - most as i32).into(), all);
        let share = against_finished(&rules, (root, most.into()), 1, &Runtime::serial(), |of| of(root, 0, most.into()));
        check("finish", share.into(), all / 2.0);

        let mut followed = 0.0;
        expected.policy().endings(&[root], &mut |_, endings| {
            followed = endings.iter().filter(|ending| u32::from(ending.0.points) == most).map(|ending| ending.1).sum();
        });
        check("policy", followed, all);

        let turn = Turn::new(&rules, root, 0, |written, _| Ok::<_, crate::Error>(written.points.into())).unwrap();
        for rolls_left in 1..rolls {
            check("turn", turn.holds(rolls_left as u8)[0], f64::from(most) * one(rolls_left));
        }
        let first_roll = lattice::rolls(rules.dice()).map(|roll| roll.chance() * turn.best_box(roll, 0));
        check("boxes", first_roll.sum(), f64::from(dice));
    }
}
