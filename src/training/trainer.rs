//! One session's dialogue.

use std::collections::VecDeque;

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::deck::Course;
use super::lesson::PastMistake;
use super::{Asked, Attempt, Deck, Drill, Lesson, Marked, Origin, Tally, TrainingError, TrainingEvent};
use crate::advice::{Advisor, Loss};
use crate::analysis::{Review, Swap};
use crate::companion::{CommandRefusal, action_of};
use crate::error::Result;
use crate::formats::Command;
use crate::game::{Match, Name, Scorecard};
use crate::rules::Action;

/// Some rules leave nothing to decide, and some habits seldom tempt. After this many games without a new position, a session ends early.
const BARREN_GAMES: usize = 100;

/// Asks the positions that are due again, then past mistakes with the costliest first, and then new positions.
#[derive(Debug)]
pub struct Trainer {
    advisor: Advisor,
    player: Option<Name>,
    habit: Option<Swap>,
    count: usize,
    random: SplitMix64,
    /// As the deck had it, with this session's answers.
    course: Course,
    session: u32,
    /// The positions that are due again, the longest due first.
    repeats: VecDeque<Drill>,
    /// The costliest first, and no more than a session asks.
    mistakes: VecDeque<PastMistake>,
    asked: Option<Asked>,
    /// The position that was answered last, with the move that was given.
    answered: Option<(Drill, Option<Action>)>,
    game: Match,
    tally: Tally,
}

impl Trainer {
    /// Begins a session under the advisor's rules. [`Self::ask`] then gives its first position.
    pub fn new(advisor: Advisor, deck: &Deck, lesson: Lesson) -> Self {
        let Lesson { count, seed, player, habit, mistakes } = lesson;
        let course = deck.course(player.as_ref(), advisor.rules());
        let session = course.sessions.saturating_add(1);
        let mut due: Vec<_> = course.due().collect();
        due.sort_by_key(|card| card.due());
        let mut trainer = Self {
            repeats: due.into_iter().map(|card| card.drill.clone()).collect(),
            mistakes: VecDeque::new(),
            game: Match::solitaire(Scorecard::new(advisor.rules())).expect("an empty column can start a game"),
            random: SplitMix64::seed_from_u64(seed),
            asked: None,
            answered: None,
            tally: Tally::default(),
            advisor,
            player,
            habit,
            count,
            course,
            session,
        };
        mistakes.into_iter().for_each(|mistake| trainer.consider(mistake));
        trainer
    }

    /// Adds a game's mistakes, as [`Lesson::with_mistakes`] does. Only those that the session will ask are kept, so
    /// memory does not grow with the games.
    pub fn add_mistakes(&mut self, review: &Review) {
        PastMistake::all_in(review).into_iter().for_each(|mistake| self.consider(mistake));
    }

    /// Keeps a mistake if it is among the costliest that are new to the deck. A position is kept once, at its worst.
    fn consider(&mut self, mistake: PastMistake) {
        let PastMistake { player, drill, swap, loss } = &mistake;
        let place = self.mistakes.partition_point(|kept| kept.loss >= *loss);
        let is_wanted =
            self.player.as_ref().is_none_or(|own| own.matches(player)) && self.habit.is_none_or(|habit| habit == *swap);
        if place >= self.count || !is_wanted || drill.card.rules() != self.advisor.rules() || self.has_met(drill) {
            return;
        }
        match self.mistakes.iter().position(|kept| kept.drill == *drill) {
            Some(costlier) if costlier < place => return,
            Some(cheaper) => drop(self.mistakes.remove(cheaper)),
            None => {}
        }
        self.mistakes.insert(place, mistake);
        self.mistakes.truncate(self.count);
    }

    /// Whether the position is in the deck, or is being asked.
    fn has_met(&self, drill: &Drill) -> bool {
        let asked = self.asked.iter().map(|asked| &asked.drill);
        self.course.cards.iter().map(|card| &card.drill).chain(asked).any(|met| met == drill)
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

    /// Marks a move, or carries out another command. Asking for the advice gives the position up. Asking why is
    /// always about the position that was answered last.
    ///
    /// # Errors
    /// If the command is no legal answer, with [`ErrorKind::Input`](crate::ErrorKind::Input); or if a table cannot be
    /// had. The position is then still waiting.
    pub fn obey(&mut self, command: Command) -> Result<TrainingEvent> {
        let asked = match (&command, &self.asked) {
            (Command::Quit, _) => return Ok(self.finished()),
            (Command::Help, _) => return Ok(TrainingEvent::Help),
            (Command::Why(other), _) => return self.why(other.as_deref()),
            (_, None) => return Err(TrainingError::NothingAsked.into()),
            (_, Some(asked)) => asked.clone(),
        };
        match command {
            Command::Sheet => Ok(TrainingEvent::Sheet(asked.drill.card)),
            Command::Hint | Command::Options => self.mark(asked, None),
            command => self.mark(asked.clone(), Some(self.action(&asked.drill, command)?)),
        }
    }

    fn finished(&self) -> TrainingEvent {
        TrainingEvent::Finished(Tally { due: self.course.due().count(), ..self.tally })
    }

    fn why(&mut self, other: Option<&Command>) -> Result<TrainingEvent> {
        let (drill, made) = self.answered.clone().ok_or(TrainingError::NothingAnswered)?;
        let other = other.map(|command| action_of(&drill.game()?, command)).transpose()?.or(made);
        let consultation = drill.consult(&mut self.advisor)?;
        Ok(TrainingEvent::Explained(drill, Box::new(self.advisor.why(&consultation, other)?)))
    }

    fn next_drill(&mut self) -> Result<Option<(Origin, Drill)>> {
        while let Some(drill) = self.repeats.pop_front() {
            let advice = drill.consult(&mut self.advisor)?.into_advice();
            if self.habit.is_none_or(|habit| drill.cost_of(habit, &advice).is_some()) {
                return Ok(Some((Origin::Repeat, drill)));
            }
        }
        if let Some(mistake) = self.mistakes.pop_front() {
            return Ok(Some((Origin::Mistake, mistake.drill)));
        }
        // The clearest choices come after a turn's last roll, but two in three of a game's come before it.
        let wants_hold = self.random.random_ratio(2, 3);
        for _ in 0..BARREN_GAMES {
            let mut drills = Drill::from_play(&mut self.advisor, self.random.next_u64(), self.habit)?;
            drills.retain(|drill| !self.has_met(drill));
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
        self.answered = Some((drill.clone(), made));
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
