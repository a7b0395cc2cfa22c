//! Grading a game: what each decision cost, and how much of each score was luck.
//!
//! A player's expected final score starts at par and ends as the total. Each roll moves it by luck, each decision
//! by its loss, and each stretch that was not noted by an unknown mix of both, so the parts add up exactly.

use crate::advice::{Action, Advisor, PlanAction, Situation, Standing, check_rules};
use crate::error::Result;
use crate::game::{Match, Sheet, Step, TurnLog};
use crate::rules::Dice;
use crate::rules::lattice::Node;

/// A game, finished or not, with each player's grade by expected score.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Match,
    grades: Vec<Grade>,
}

/// A move that was made with known dice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The player's round, from 1.
    pub round: usize,
    /// Which roll of the turn it followed, from 1.
    pub roll: u8,
    /// The dice showing.
    pub dice: Dice,
    /// The rolls still in hand, with any saved ones.
    pub rolls_left: u8,
    /// The move.
    pub played: Action,
    /// The same as `played` when that is among the best.
    pub best: Action,
    /// The expected points that it gave up.
    pub loss: f64,
}

/// One player's game. `par + luck - mistakes + unrecorded` is `expected`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The expected score of an empty sheet.
    pub par: f64,
    /// What the noted rolls gave or took.
    pub luck: f64,
    /// The losses of the decisions, summed.
    pub mistakes: f64,
    /// What the stretches that were not noted gave or took.
    pub unrecorded: f64,
    /// The expected final score now: the total, once the sheet is full.
    pub expected: f64,
    /// In the order that they were made.
    pub decisions: Vec<Decision>,
    /// The expected final score by the number of boxes filled.
    pub(crate) history: Vec<(usize, f64)>,
}

impl Review {
    /// Grades every noted move.
    ///
    /// # Errors
    /// If the advisor is for other rules, or memory is short.
    pub fn new(advisor: &mut Advisor, game: &Match) -> Result<Self> {
        check_rules(advisor.rules(), &Sheet::new(game.rules()))?;
        Ok(Self { grades: review(advisor, game)?, game: game.clone() })
    }

    /// The game.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// One for each player, by seat.
    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }
}

impl Grade {
    /// Moves the expected final score, and returns by how much.
    fn move_to(&mut self, expected: f64) -> f64 {
        expected - std::mem::replace(&mut self.expected, expected)
    }
}

/// Each player's grade, by expected score.
fn review(advisor: &mut Advisor, game: &Match) -> Result<Vec<Grade>> {
    let par = advisor.expected_final(Standing::start(advisor.rules()))?;
    let mut grades = Vec::new();
    for (seat, player) in game.players().iter().enumerate() {
        let mut standing = Standing::of(&player.start);
        let expected = advisor.expected_final(standing)?;
        let history = vec![(standing.state.filled.len(), expected)];
        let mut grade = Grade {
            par,
            luck: 0.0,
            mistakes: 0.0,
            unrecorded: expected - par,
            expected,
            decisions: Vec::new(),
            history,
        };
        for turn in game.turns().iter().filter(|turn| turn.seat == seat) {
            grade_turn(advisor, &mut grade, standing, turn)?;
            if let Some(written) = turn.ending() {
                standing = standing.after(written, turn.kept());
                grade.history.push((standing.state.filled.len(), grade.expected));
            }
        }
        grades.push(grade);
    }
    Ok(grades)
}

fn grade_turn(advisor: &mut Advisor, grade: &mut Grade, standing: Standing, turn: &TurnLog) -> Result<()> {
    let plan = advisor.plan(Situation::for_points(standing))?;
    let total = f64::from(standing.total);
    for (at, step) in turn.steps.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| turn.steps[before]);
        let action = match *step {
            Step::Gap => continue,
            Step::Roll(dice) => {
                let change = grade.move_to(total + plan.ranked(Node::of(dice), turn.rolls_left(at))[0].remaining);
                *(if before == Some(Step::Gap) { &mut grade.unrecorded } else { &mut grade.luck }) += change;
                continue;
            }
            Step::Keep(held) => PlanAction::Keep(Node::of(held)),
            Step::Write(written) => PlanAction::Score(written),
        };
        if let Some(Step::Roll(dice)) = before {
            let rolls_left = turn.rolls_left(at - 1);
            let ranked = plan.ranked(Node::of(dice), rolls_left);
            let chosen = ranked.iter().find(|option| option.action == action).expect("a match holds only legal steps");
            let loss = ranked[0].remaining - chosen.remaining;
            let [played, best] = [action, if loss > 0.0 { ranked[0].action } else { action }]
                .map(|action| Action::of(advisor.rules(), action));
            let round = standing.state.filled.len() + 1;
            grade.decisions.push(Decision {
                round,
                roll: turn.allowance - rolls_left,
                dice,
                rolls_left,
                played,
                best,
                loss,
            });
            grade.mistakes += loss;
            grade.expected -= loss;
        }
        if let PlanAction::Score(written) = action {
            // After a graded move, this is only the rounding of a tie.
            let change = grade.move_to(advisor.expected_final(standing.after(&written, turn.kept()))?);
            *(if matches!(before, Some(Step::Roll(_))) { &mut grade.luck } else { &mut grade.unrecorded }) += change;
        }
    }
    Ok(())
}
