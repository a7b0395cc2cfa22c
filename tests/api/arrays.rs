//! Many positions at once. The Python package's tests cover more sheets, and every refusal.

use yatzy_advisor::arrays::{self, ArrayError, ArrayRow, RowFault, Solitaires, Trial};
use yatzy_advisor::{Action, Advisor, Config, Dice, Goal, Rules, RulesBuilder, Sheet};

const SHEETS: [&str; 4] = [
    "mode = 'upper-first'",
    "game = 'generala'\nextra-bonus = 30",
    "game = 'yahtzee'\nlower = ['full-house', 'yatzy']",
    "game = 'maxi'\nmode = 'forced'\nsave-rolls = true",
];

fn advisor(toml: &str) -> (Rules, Advisor) {
    let rules = RulesBuilder::from_toml(toml).unwrap().build().unwrap();
    (rules.clone(), Advisor::new(&rules, &Config::default().in_memory()))
}

fn sample(advisor: &mut Advisor, count: usize) -> Vec<ArrayRow> {
    let mut rows = Vec::new();
    advisor.sample(count, 1, 0.2, &mut |row| rows.push(row)).unwrap();
    rows
}

fn option_values(advisor: &mut Advisor, rows: &[ArrayRow]) -> Result<Vec<f32>, ArrayError> {
    let mut values = vec![0.0; rows.len() * arrays::columns(advisor.rules())];
    advisor.option_values(&|row| rows[row], &mut values).map(|()| values)
}

fn sheet(rules: &Rules, row: &ArrayRow) -> Sheet {
    let mut sheet = Sheet::new(rules);
    for (_, &category) in rules.categories().iter().enumerate().filter(|(bit, _)| row.filled >> bit & 1 == 1) {
        match (category.id(), row.yatzy_held) {
            ("yatzy", Some(held)) => sheet.write(category, rules.possible_points(category).unwrap()[held as usize]),
            _ => sheet.mark_filled(category),
        }
        .unwrap();
    }
    sheet.set_upper_sum(row.upper as u32);
    if rules.saves_rolls() {
        sheet.set_saved_rolls(row.saved as u32).unwrap();
    }
    sheet
}

fn held(rules: &Rules, row: &ArrayRow, bits: usize) -> Dice {
    let faces: Vec<u8> = (0..rules.dice()).filter(|die| bits >> die & 1 == 1).map(|die| row.dice[die] as u8).collect();
    Dice::new(&faces).unwrap()
}

#[test]
fn every_column_is_worth_what_the_advice_says() {
    for toml in SHEETS {
        let (rules, mut advisor) = advisor(toml);
        let (mut rows, holds) = (sample(&mut advisor, 1100), 1 << rules.dice());
        rows.iter_mut().step_by(7).for_each(|row| row.dice = [row.dice[2]; 6]);
        let values = option_values(&mut advisor, &rows).unwrap();
        for (row, values) in rows.iter().zip(values.chunks(arrays::columns(&rules))) {
            let dice = held(&rules, row, holds - 1);
            let advice = advisor.advise(&sheet(&rules, row), dice, row.rolls_left as u8, &Goal::Expected).unwrap();
            for (column, &value) in values.iter().enumerate() {
                let choice = advice.choices().iter().find(|choice| match choice.action {
                    Action::Keep(kept) => column < holds && kept == held(&rules, row, column),
                    Action::Score { category, .. } => column >= holds && category == rules.categories()[column - holds],
                    _ => false,
                });
                let agrees = choice.map_or(value.is_nan(), |choice| (choice.remaining - f64::from(value)).abs() < 2e-4);
                assert!(agrees, "{toml}: column {column} of {row:?} is {value}, not {choice:?}");
            }
        }
    }
}

#[test]
fn the_first_bad_row_is_named() {
    let (_, mut advisor) = advisor(SHEETS[0]);
    let mut rows = sample(&mut advisor, 4000);
    (rows[2047].dice[4], rows[2048].upper) = (7, -1);
    let error = option_values(&mut advisor, &rows).unwrap_err();
    assert!(matches!(error, ArrayError::Row { row: 2047, fault: RowFault::Face { value: 7 } }), "{error}");
}

#[test]
fn a_trial_and_solitaires_of_one_seed_are_the_same_games() {
    for toml in SHEETS {
        let (rules, mut advisor) = advisor(toml);
        let (mut trial, mut games) = (Trial::new(&mut advisor, 1, 5).unwrap(), Solitaires::new(&rules, 1, 5));
        let mut total = 0;
        while trial.evaluation().is_none() {
            let rows: Vec<ArrayRow> = trial.rows().collect();
            assert!(games.rows().eq(rows.iter().copied()));
            let best = arrays::best_column(&option_values(&mut advisor, &rows).unwrap()).unwrap() as i64;
            trial.play(&mut advisor, &[best]).unwrap();
            total += games.step(&[best]).unwrap()[0].gain;
        }
        let (result, par) = (trial.evaluation().unwrap(), advisor.expected_remaining(&Sheet::new(&rules)).unwrap());
        assert_eq!((result.mean, result.adjusted), (f64::from(total), par));
    }
}
