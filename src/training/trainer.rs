//! One session's dialogue.

use std::collections::VecDeque;

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::deck::Course;
use super::drill::solitaire;
use super::{Asked, Attempt, Deck, Drill, Lesson, Marked, Origin, Tally, TrainingError, TrainingEvent};
use crate::advice::{Advisor, Loss};
use crate::companion::{CommandRefusal, action_of};
use crate::error::Result;
use crate::formats::Command;
use crate::game::{Match, Name, Scorecard};
use crate::rules::Action;
use crate::sorting::SharedSort;

/// Some rules leave nothing to decide. After this many games without a new position, a session ends early.
const BARREN_GAMES: usize = 20;

/// Asks the positions that are due again, then past mistakes with the costliest first, and then new positions.
#[derive(Debug)]
pub struct Trainer {
    advisor: Advisor,
    player: Option<Name>,
    count: usize,
    random: SplitMix64,
    /// As the deck had it, with this session's answers.
    course: Course,
    session: u32,
    waiting: VecDeque<(Origin, Drill)>,
    asked: Option<Asked>,
    game: Match,
    tally: Tally,
}

impl Trainer {
    /// Begins a session under the advisor's rules. [`Self::ask`] then gives its first position.
    pub fn new(advisor: Advisor, deck: &Deck, lesson: Lesson) -> Self {
        let Lesson { count, seed, player, mut mistakes } = lesson;
        let course = deck.course(player.as_ref(), advisor.rules());
        let session = course.sessions.saturating_add(1);
        let mut due: Vec<_> = course.cards.iter().filter(|card| card.due().is_some_and(|due| due <= session)).collect();
        due.order_by_key(|card| card.due());
        let mut waiting: VecDeque<_> = due.into_iter().map(|card| (Origin::Repeat, card.drill.clone())).collect();

        mistakes.order_by(|a, b| b.loss.total_cmp(&a.loss));
        for mistake in mistakes {
            let is_own = player.as_ref().is_none_or(|player| player.matches(&mistake.player));
            let mut known = course.cards.iter().map(|card| &card.drill).chain(waiting.iter().map(|(_, drill)| drill));
            if is_own && mistake.drill.card.rules() == advisor.rules() && !known.any(|drill| *drill == mistake.drill) {
                waiting.push_back((Origin::Mistake, mistake.drill));
            }
            if waiting.len() >= count {
                break;
            }
        }
        let game = solitaire(&Scorecard::new(advisor.rules())).expect("an empty column can start a game");
        let random = SplitMix64::seed_from_u64(seed);
        Self { advisor, player, count, random, course, session, waiting, asked: None, game, tally: Tally::default() }
    }

    /// The position as a game for one, for [`Command::parse`] and for showing it.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The advisor, to give it a table or ask what one would cost.
    pub fn advisor(&mut self) -> &mut Advisor {
        &mut self.advisor
    }

    /// The position that is waiting for an answer, or else the next one, or the session's end.
    ///
    /// # Errors
    /// If a table cannot be had.
    pub fn ask(&mut self) -> Result<TrainingEvent> {
        if self.asked.is_none()
            && self.tally.answered < self.count
            && let Some((origin, drill)) = self.next_drill()?
        {
            self.game = drill.game()?;
            self.asked = Some(Asked { number: self.tally.answered + 1, count: self.count, origin, drill });
        }
        Ok(self.asked.clone().map_or_else(|| self.finished(), TrainingEvent::Asked))
    }

    /// Marks a move, or carries out another command. Asking for the advice gives the position up.
    ///
    /// # Errors
    /// If the command is no legal answer, with [`ErrorKind::Input`](crate::ErrorKind::Input); or if a table cannot be
    /// had. The position is then still waiting.
    pub fn obey(&mut self, command: Command) -> Result<TrainingEvent> {
        let asked = match (&command, &self.asked) {
            (Command::Quit, _) => return Ok(self.finished()),
            (Command::Help, _) => return Ok(TrainingEvent::Help),
            (_, None) => return Err(TrainingError::NothingAsked.into()),
            (_, Some(asked)) => asked.clone(),
        };
        match command {
            Command::Sheet => Ok(TrainingEvent::Sheet(asked.drill.card)),
            Command::Hint | Command::Options | Command::Why(None) => self.mark(asked, None),
            command => self.mark(asked.clone(), Some(self.action(&asked.drill, command)?)),
        }
    }

    fn finished(&self) -> TrainingEvent {
        let next = self.course.sessions.saturating_add(1);
        let due = self.course.cards.iter().filter(|card| card.due().is_some_and(|due| due <= next)).count();
        TrainingEvent::Finished(Tally { due, ..self.tally })
    }

    fn next_drill(&mut self) -> Result<Option<(Origin, Drill)>> {
        if let Some(waiting) = self.waiting.pop_front() {
            return Ok(Some(waiting));
        }
        // The clearest choices come after a turn's last roll, but two in three of a game's come before it.
        let wants_hold = self.random.random_ratio(2, 3);
        for _ in 0..BARREN_GAMES {
            let mut drills = Drill::from_play(&mut self.advisor, self.random.next_u64())?;
            drills.retain(|drill| self.course.cards.iter().all(|card| card.drill != *drill));
            if drills.iter().any(|drill| (drill.rolls_left > 0) == wants_hold) {
                drills.retain(|drill| (drill.rolls_left > 0) == wants_hold);
            }
            if !drills.is_empty() {
                let pick = self.random.random_range(0..drills.len() as u32);
                return Ok(Some((Origin::New, drills.swap_remove(pick as usize))));
            }
        }
        Ok(None)
    }

    /// The legal move that a command stands for.
    fn action(&self, drill: &Drill, command: Command) -> Result<Action> {
        match command {
            Command::Accept => Err(CommandRefusal::AdviceHidden.into()),
            Command::Turn(dice, entry) if dice == drill.dice => action_of(&self.game, &Command::Write(entry)),
            Command::Dice(_) | Command::Keep(_) | Command::Reroll(_) if drill.rolls_left == 0 => {
                Err(TrainingError::NoRolls.into())
            }
            Command::Dice(_) | Command::Keep(_) | Command::Reroll(_) | Command::Write(_) => {
                action_of(&self.game, &command)
            }
            _ => Err(TrainingError::NotAMove.into()),
        }
    }

    fn mark(&mut self, asked: Asked, made: Option<Action>) -> Result<TrainingEvent> {
        let Asked { drill, origin, .. } = asked;
        let consultation = drill.consult(&mut self.advisor)?;
        let best = consultation.advice().best().action;
        let answer = made.and_then(|made| Some((made, consultation.advice().loss_of(made)?)));
        let reason = self.advisor.why(&consultation, made.filter(|&made| made != best))?;
        let is_right = answer.is_some_and(|(_, loss)| !loss.is_real_mistake());
        let attempt = Attempt { drill, origin, is_right, player: self.player.clone(), session: self.session };
        let learning = self.course.note(&attempt);
        self.asked = None;
        self.tally.answered += 1;
        self.tally.right += usize::from(is_right);
        if let Some((_, Loss::Points(points))) = answer {
            self.tally.loss += points;
        }
        Ok(TrainingEvent::Answered(Box::new(Marked { attempt, answer, best, reason, learning })))
    }
}
