//! Following one player's expected final score through a game.
//!
//! It starts at par and ends as the total. Each roll moves it by luck, each decision by its loss, and each stretch
//! that was not noted by an unknown mix of both, so the parts add up exactly.

use super::{Decision, Grade, MistakeKind};
use crate::advice::{Advice, Advisor, Choice, Loss, POINTS_TIE, Plan, Situation, Standing};
use crate::error::Result;
use crate::game::{Scorecard, Step, Strategy, TurnLog, View};
use crate::rules::lattice::Node;
use crate::rules::{Action, Dice};

pub(super) struct Grader<'a> {
    advisor: &'a mut Advisor,
    /// The column as corrected, before the turn that is being graded.
    card: Scorecard,
    grade: Grade,
    /// The turns whose decisions were noted, with parts of turns.
    turns_noted: f64,
    /// The latest plan for the goal, with the player and the rivals that it is for.
    for_goal: Option<(Vec<Standing>, Plan)>,
}

/// A move, with the dice that it was made with.
#[derive(Clone, Copy)]
struct Made {
    dice: Dice,
    roll: u8,
    rolls_left: u8,
    action: Action,
}

/// The choice that holds the same dice or writes the same box. On a corrected column a box may win another bonus.
pub(super) fn find(advice: &Advice, made: Action) -> Option<&Choice> {
    advice.choices().iter().find(|choice| match (choice.action, made) {
        (Action::Score { category, .. }, Action::Score { category: written, .. }) => category == written,
        (action, _) => action == made,
    })
}

fn advice(plan: &Plan, dice: Dice, rolls_left: u8) -> Advice {
    Advice::new(plan, &plan.ranked(Node::of(dice), rolls_left), rolls_left, None)
}

impl<'a> Grader<'a> {
    pub fn new(advisor: &'a mut Advisor, start: &Scorecard, goal: Strategy) -> Result<Self> {
        let par = advisor.expected_final(Standing::start(advisor.rules()))?;
        let expected = advisor.expected_final(Standing::of(start))?;
        let grade = Grade {
            goal,
            par,
            luck: 0.0,
            mistakes: 0.0,
            unrecorded: expected - par,
            expected,
            recorded: 0.0,
            decisions: Vec::new(),
            cards: Vec::new(),
            history: vec![(start.rounds_played(), expected)],
        };
        Ok(Self { advisor, card: start.clone(), grade, turns_noted: 0.0, for_goal: None })
    }

    pub fn finish(self) -> Grade {
        Grade { recorded: self.turns_noted / self.card.rules().slots().len() as f64, ..self.grade }
    }

    /// Moves the expected final score, by luck if what led there was noted.
    fn move_to(&mut self, expected: f64, is_noted: bool) {
        let change = expected - std::mem::replace(&mut self.grade.expected, expected);
        *(if is_noted { &mut self.grade.luck } else { &mut self.grade.unrecorded }) += change;
    }

    /// `views` are the table at each decision that was entered. A repair can only have struck the earliest of those.
    pub fn grade_turn(&mut self, turn: &TurnLog, views: &[View]) -> Result<()> {
        let (standing, rules) = (Standing::of(&self.card), self.card.rules().clone());
        let points = self.advisor.plan(Situation::for_points(standing))?;
        let decisions = turn.decisions();
        let mut views = views[views.len() - decisions..].iter();
        for (at, &step) in turn.steps.iter().enumerate() {
            let Step::Roll(dice) = step else { continue };
            let rolls_left = turn.rolls_left(at);
            let for_points = advice(&points, dice, rolls_left);
            let follows_gap = turn.steps[..at].last() == Some(&Step::Gap);
            self.move_to(f64::from(standing.total) + for_points.best().remaining, !follows_gap);
            let action = match turn.steps.get(at + 1) {
                Some(&Step::Keep(held)) => Action::Keep(held),
                Some(Step::Write(written)) => Action::written(&rules, written),
                _ => continue,
            };
            let made = Made { dice, roll: turn.allowance - rolls_left, rolls_left, action };
            self.decide(for_points, views.next().expect("every decision has its view"), made)?;
        }
        let is_whole = turn.is_counted() && turn.ending().is_some();
        self.turns_noted += if is_whole { 1.0 } else { (decisions as f64 / f64::from(rules.rolls())).min(1.0) };
        if let Some(written) = turn.ending() {
            self.card.end_turn(written, turn.kept());
            let expected = self.advisor.expected_final(Standing::of(&self.card))?;
            // After a graded move, this is only the rounding of a tie.
            self.move_to(expected, turn.final_dice().is_some());
            self.grade.history.push((self.card.rounds_played(), expected));
        }
        Ok(())
    }

    /// `corrected` is the advice for points on the corrected column, which the expected final score follows.
    fn decide(&mut self, corrected: Advice, view: &View, made: Made) -> Result<()> {
        let loss_as_corrected = find(&corrected, made.action).expect("a match holds only legal steps").loss;
        let (mut card, mut seen) = (view.card.clone(), corrected);
        if self.grade.goal.needs_chances() || card != self.card {
            seen = self.advise(&card, view, made)?;
        }
        if find(&seen, made.action).is_none() {
            // One correction has moved the turn to a box that another had first opened.
            card = self.card.clone();
            seen = self.advise(&card, view, made)?;
        }
        let decision = judge(&card, &seen, made, view.advised);
        self.grade.mistakes += decision.loss;
        self.grade.expected -= loss_as_corrected;
        self.grade.unrecorded += decision.loss - loss_as_corrected;
        self.grade.decisions.push(decision);
        self.grade.cards.push(card);
        Ok(())
    }

    /// The advice for the goal.
    fn advise(&mut self, card: &Scorecard, view: &View, made: Made) -> Result<Advice> {
        let rivals = view.rivals.iter().map(|(seat, card)| Standing::of(card).in_seat(*seat));
        let table: Vec<Standing> = [Standing::of(card).in_seat(view.seat)].into_iter().chain(rivals).collect();
        let plan = match self.for_goal.take() {
            Some((planned_for, plan)) if planned_for == table => plan,
            _ => self.advisor.plan(Situation { player: table[0], strategy: self.grade.goal, rivals: &table[1..] })?,
        };
        Ok(advice(&self.for_goal.insert((table, plan)).1, made.dice, made.rolls_left))
    }
}

fn judge(card: &Scorecard, advice: &Advice, made: Made, is_advised: bool) -> Decision {
    let chosen = find(advice, made.action).expect("the move is legal on this column");
    let richest = advice.choices().iter().map(|choice| choice.remaining).fold(0.0, f64::max);
    let behind = |choice: &Choice| Some(richest - choice.remaining).filter(|&gap| gap > POINTS_TIE).unwrap_or(0.0);
    let cost = advice.loss(chosen);
    let best = if cost == Loss::Tie { chosen } else { advice.best() };
    Decision {
        round: card.rounds_played() + 1,
        roll: made.roll,
        dice: made.dice,
        rolls_left: made.rolls_left,
        played: made.action,
        best: if cost == Loss::Tie { made.action } else { best.action },
        loss: behind(chosen),
        for_goal: behind(best).min(behind(chosen)),
        cost,
        mistake: (cost != Loss::Tie).then(|| MistakeKind::of(card, made.dice, chosen.action, best.action)),
        is_forced: advice.choices().iter().all(|choice| advice.loss(choice) == Loss::Tie),
        is_advised,
    }
}
