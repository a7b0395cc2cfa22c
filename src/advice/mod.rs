//! Ranked options for one position, from tables that are opened or built as they are needed.

mod ahead;
pub(crate) mod answer;
mod bell;
mod chase;
pub(crate) mod config;
mod duel;
mod estimate;
mod explain;
mod field;
mod loss;
mod merit;
mod method;
mod picks;
mod plan;
mod planner;
pub(crate) mod question;
mod reason;
mod sketch;
mod why;

use std::fmt;

pub(crate) use crate::rules::Action;
pub use crate::tables::route::Chances;
pub(crate) use ahead::Want;
pub(crate) use answer::{Advice, Choice, Goal, Opponent};
pub(crate) use config::Config;
pub use explain::{BoxChance, Explanation};
pub(crate) use field::Standing;
pub use loss::Loss;
pub use merit::{Aim, Merit};
pub use method::WinningChances;
pub(crate) use plan::{Ending, POINTS_TIE, Plan, PlanAction, TieKey};
pub(crate) use planner::Situation;
pub(crate) use question::QuestionError;
pub use reason::{Case, Contrast, Needed, Parts, Prospect, Reason, Shortfall, Sides};

use crate::engine::Pairing;
use crate::error::Result;
use crate::game::{Match, Phase, PlayError, Position, Sheet, Strategy};
use crate::rules::lattice::Node;
use crate::rules::{Dice, Rules};
use crate::runtime::CancelToken;
use crate::tables::{Supply, TableKind, transfer};
use method::Workings;
use plan::Rated;

/// Answers questions under one set of rules.
///
/// It maps each table when first needed. One that is missing, damaged or for other rules is solved anew and saved;
/// if it cannot be saved, it is used from memory.
///
/// Cloning is cheap, and clones share their whole tables, also those that one of them builds later. So give each
/// thread a clone.
pub struct Advisor {
    rules: Rules,
    tables: Supply,
    workings: Workings,
}

/// Advice, with the working that [`Advisor::explain`] goes on from.
pub struct Consultation {
    position: Position,
    goal: Strategy,
    rivals: Vec<Standing>,
    plan: Plan,
    ranked: Vec<Rated>,
    advice: Advice,
}

impl Consultation {
    /// The advice.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The advice, without the working.
    pub fn into_advice(self) -> Advice {
        self.advice
    }

    /// The moves that can end the turn when the advice is followed, with their chances.
    pub(crate) fn endings(&self) -> Vec<Ending> {
        self.plan.endings(self.ranked[0].action, self.advice.rolls_in_hand())
    }
}

impl Advisor {
    /// An advisor for these rules. It does no work until it is asked something.
    pub fn new(rules: &Rules, config: &Config) -> Self {
        Self::with_tables(config.supply(rules))
    }

    fn with_tables(tables: Supply) -> Self {
        Self { rules: tables.rules.clone(), workings: Workings::new(&tables.rules), tables }
    }

    /// From now on, `token` stops this advisor's jobs, and those of the clones that are made of it later.
    pub fn cancel_on(&mut self, token: &CancelToken) {
        self.tables.runtime.cancel_on(token);
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Solves the expected-score table anew, rewrites its file, and returns the expected score of an empty sheet.
    ///
    /// # Errors
    /// If memory is short, or the file cannot be written; an old file then stays as it was.
    pub fn solve(&mut self) -> Result<f64> {
        self.tables.rewrite(TableKind::Expected)?;
        self.tables.expected(self.rules.start(), 0)
    }

    /// Solves the whole target table anew and rewrites its file.
    ///
    /// # Errors
    /// As for [`Self::solve`], and if the table would be over 2 GB.
    pub fn solve_targets(&mut self) -> Result<()> {
        self.tables.rewrite(TableKind::Targets)
    }

    /// A whole table as the bytes of its file, for a caller that keeps tables somewhere of its own. `None` unless
    /// the table is in memory or soundly stored: this solves nothing.
    ///
    /// # Errors
    /// If there is no memory for the copy.
    pub fn export_table(&mut self, kind: TableKind) -> Result<Option<Vec<u8>>> {
        transfer::export(&mut self.tables, kind)
    }

    /// Takes back what [`Self::export_table`] gave, or the contents of a table's file, and uses it from memory.
    ///
    /// # Errors
    /// If the bytes are damaged or for other rules, or there is no memory for the copy. Nothing then changes.
    pub fn import_table(&mut self, bytes: &[u8]) -> Result<TableKind> {
        transfer::import(&mut self.tables, bytes)
    }

    /// The expected points still to come, before the first roll of the sheet's next turn.
    ///
    /// # Errors
    /// If no game can have led to the sheet, or memory is short.
    pub fn expected_remaining(&mut self, sheet: &Sheet) -> Result<f64> {
        self.check_rules(sheet.rules())?;
        let position = sheet.position()?;
        self.tables.expected(position.state, position.saved)
    }

    /// Ranks the options with `dice` showing and some of the turn's own rolls left. Saved rolls are the sheet's to tell.
    ///
    /// ```
    /// use yatzy_advisor::{Advisor, Config, Goal, Rules, Sheet};
    ///
    /// let rules = Rules::default();
    /// let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
    /// let mut sheet = Sheet::parse(&rules, "1s,2s,3s,4s,5s,6s,1 par,2 par,3 like,4 like,hus,small straight,yatzy")?;
    /// sheet.set_total(220);
    /// let advice = advisor.advise(&sheet, "66666".parse()?, 0, &Goal::Target(250))?;
    /// assert_eq!(advice.best().probability, Some(1.0));
    /// # Ok::<(), yatzy_advisor::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the position is impossible, the goal needs a total that the sheet does not tell, or memory is short.
    pub fn advise(&mut self, sheet: &Sheet, dice: Dice, rolls_left: u8, goal: &Goal) -> Result<Advice> {
        Ok(self.consult(sheet, dice, rolls_left, goal)?.advice)
    }

    /// As [`Self::advise`], for advice that is to be explained.
    ///
    /// # Errors
    /// As for [`Self::advise`].
    pub fn consult(&mut self, sheet: &Sheet, dice: Dice, rolls_left: u8, goal: &Goal) -> Result<Consultation> {
        let (position, roll) = self.checked(sheet, dice, rolls_left)?;
        let (player, rivals) = question::players(sheet, &position, goal)?;
        let situation = Situation { player, strategy: goal.strategy(), rivals: &rivals };
        self.weigh(position, situation, roll, rolls_left + position.saved)
    }

    /// The best choice for points, without the cost of ranking the others.
    pub(crate) fn advise_best(&mut self, sheet: &Sheet, dice: Dice, rolls_left: u8) -> Result<Advice> {
        let (position, roll) = self.checked(sheet, dice, rolls_left)?;
        let plan = self.plan(Situation::for_points(Standing::new(position.state, 0, position.saved)))?;
        let in_hand = rolls_left + position.saved;
        Ok(Advice::new(&plan, &[plan.leader(roll, in_hand)], in_hand, position.total))
    }

    fn checked(&self, sheet: &Sheet, dice: Dice, rolls_left: u8) -> Result<(Position, Node)> {
        self.check_rules(sheet.rules())?;
        let roll = self.rules.roll(dice)?;
        if rolls_left >= self.rules.rolls() {
            return Err(QuestionError::RollsLeft { given: rolls_left, rolls: self.rules.rolls() }.into());
        }
        Ok((question::position_for(sheet, roll, rolls_left)?, roll))
    }

    fn weigh(&mut self, position: Position, situation: Situation<'_>, roll: Node, in_hand: u8) -> Result<Consultation> {
        let plan = self.plan(situation)?;
        let ranked = plan.ranked(roll, in_hand);
        let advice = Advice::new(&plan, &ranked, in_hand, position.total);
        Ok(Consultation { position, goal: situation.strategy, rivals: situation.rivals.into(), plan, ranked, advice })
    }

    /// Where one of the choices leads. The first call may build the table of bonus chances.
    ///
    /// # Errors
    /// If the action is not among the choices, the advice is for other rules, or memory is short.
    pub fn explain(&mut self, consultation: &Consultation, action: Action) -> Result<Explanation> {
        let option = consultation.ranked[self.rank_of(consultation, action)?];
        explain::explain(&mut self.tables, consultation, &option)
    }

    fn rank_of(&self, consultation: &Consultation, action: Action) -> Result<usize> {
        if consultation.plan.rules != self.rules {
            let (advice, advisor) = (consultation.plan.rules.clone(), self.rules.clone());
            return Err(QuestionError::OtherAdvice { advice, advisor }.into());
        }
        let rank = consultation.advice.choices().iter().position(|choice| choice.action == action);
        Ok(rank.ok_or(QuestionError::NoSuchChoice { action })?)
    }

    /// The chances of two to eight players between turns. The one in seat `to_move`, from 0, is next.
    ///
    /// # Errors
    /// If a sheet is impossible or does not tell its total, there is no such seat, or memory is short.
    pub fn winning_chances(&mut self, sheets: &[Sheet], to_move: usize) -> Result<Chances<WinningChances>> {
        let standings = question::standings(&self.rules, sheets, to_move)?;
        self.workings.winning_chances(&mut self.tables, &standings, to_move)
    }

    /// Ranks the options of the player who is to decide in a match, against the others still in it.
    ///
    /// # Errors
    /// If no dice are waiting for a decision, the match has other rules, or memory is short.
    pub fn advise_match(&mut self, game: &Match, strategy: Strategy) -> Result<Advice> {
        Ok(self.consult_match(game, strategy)?.advice)
    }

    /// As [`Self::advise_match`], for advice that is to be explained.
    ///
    /// # Errors
    /// As for that.
    pub fn consult_match(&mut self, game: &Match, strategy: Strategy) -> Result<Consultation> {
        self.check_rules(game.rules())?;
        let Phase::Decide { dice, rolls_left } = game.phase() else { return Err(PlayError::NothingToHold.into()) };
        let standing = |seat: usize| Standing::of(&game.cards()[seat]).in_seat(seat);
        let rivals: Vec<Standing> = game.seats().filter(|&seat| seat != game.seat()).map(standing).collect();
        let position = game.cards()[game.seat()].position()?;
        let situation = Situation { player: standing(game.seat()), strategy, rivals: &rivals };
        self.weigh(position, situation, self.rules.roll(dice)?, rolls_left)
    }

    /// The chances of the players in [`Match::seats`], as they stood before the turn that is due.
    ///
    /// # Errors
    /// As for [`Self::winning_chances`].
    pub fn match_chances(&mut self, game: &Match) -> Result<Chances<WinningChances>> {
        let sheets: Vec<Sheet> = game.seats().map(|seat| game.cards()[seat].clone().into()).collect();
        let to_move = game.seats().position(|seat| seat == game.seat()).unwrap_or(0);
        let standings = question::standings(&self.rules, &sheets, to_move)?;
        let seated: Vec<Standing> = standings.into_iter().zip(0..).map(|(each, seat)| each.in_seat(seat)).collect();
        self.workings.winning_chances(&mut self.tables, &seated, to_move)
    }

    pub(crate) fn check_rules(&self, rules: &Rules) -> Result<()> {
        question::check_rules(&self.rules, rules)
    }

    /// The first of two players' share of the wins when both play to win, if that can be solved.
    pub(crate) fn first_seat(&mut self) -> Result<Option<f64>> {
        let (duellist, start) = (&mut self.workings.duellist, Pairing::start(&self.rules));
        self.tables.mending(|tables| {
            let Some(route) = duellist.route(tables, start) else { return Ok(None) };
            Ok(Some(duellist.solve(tables, route, start)?.chance(start, None)?))
        })
    }

    pub(crate) fn expected_final(&mut self, standing: Standing) -> Result<f64> {
        Ok(f64::from(standing.total) + self.tables.expected(standing.state, standing.saved)?)
    }

    pub(crate) fn tables(&mut self) -> &mut Supply {
        &mut self.tables
    }

    /// A clone for one thread of a parallel job; see [`Supply::worker`].
    pub(crate) fn worker(&self, late_boxes: usize) -> Self {
        let mut worker = Self::with_tables(self.tables.worker(late_boxes));
        worker.workings.duellist.solves_on_the_spot = false;
        worker
    }
}

impl Clone for Advisor {
    fn clone(&self) -> Self {
        Self::with_tables(self.tables.clone())
    }
}

impl fmt::Debug for Consultation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Consultation").field("advice", &self.advice).finish_non_exhaustive()
    }
}

impl fmt::Debug for Advisor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Advisor").field("rules", &self.rules).finish_non_exhaustive()
    }
}
