//! The companion of the game on the screen. It is kept between requests, until one brings a different record.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::companion::{Companion, Counsel, GameEvent, Occasion};
use yatzy_advisor::error::Cause;
use yatzy_advisor::formats::{Command, Record};
use yatzy_advisor::game::{Entry, Guidance, Phase};
use yatzy_advisor::messages::{Room, Voice};
use yatzy_advisor::text;

use super::order::Order;
use super::view::{Forecast, GameView};
use crate::counsel::CounselView;
use crate::files::parse_record;
use crate::reply::{Reply, reply, voice};
use crate::tables::Tables;
use crate::words::{self, Block};
use crate::{Engine, Result};

#[derive(Deserialize, Tsify)]
pub struct Play {
    record: String,
    #[tsify(optional)]
    order: Option<Order>,
    /// The keeper's record after the order. The adviser starts from it, unless it has a move to judge or can obey the
    /// order in the session that it already has.
    #[tsify(optional)]
    outcome: Option<String>,
    /// Whether the page has shown a hint or a reason for the decision that is due.
    #[tsify(optional)]
    hinted: Option<bool>,
}

#[derive(Default, Serialize, Tsify)]
pub struct Told {
    /// What has happened, oldest first.
    news: Vec<String>,
    /// What the player's move cost.
    verdict: Option<String>,
    /// The reply to an order that asks something.
    reply: Vec<Block>,
}

#[derive(Serialize, Tsify)]
pub struct Played {
    record: String,
    game: GameView,
    told: Told,
    counsel: Option<CounselView>,
    forecast: Option<Forecast>,
    /// Why there is no advice yet.
    wait: Option<String>,
}

pub struct Session {
    companion: Companion,
    record: String,
    shown: Option<Counsel>,
    result: Option<GameEvent>,
    /// The round from which the game can be solved, until that is reached.
    solvable_from: Option<usize>,
}

impl Play {
    fn answer(self, kept: &mut Option<Session>, tables: &mut Tables, voice: Voice) -> Result<Played> {
        let Self { mut record, mut order, outcome, hinted } = self;
        let follows = kept.as_ref().is_some_and(|session| session.record == record);
        let obeys = order.as_ref().is_some_and(|order| order.is_move() || (follows && !matches!(order, Order::Redo)));
        if let Some(outcome) = outcome.filter(|_| !obeys) {
            (record, order) = (outcome, None);
        }
        kept.take_if(|session| session.record != record);
        let session = match kept {
            Some(session) => session,
            None => kept.insert(Session::open(parse_record(&record)?, tables)?),
        };
        let mut events = session.play_on()?;
        if let Some(order) = &order {
            events = match hinted {
                Some(true) if order.is_move() => session.obey_hinted(order, tables)?,
                _ => session.obey(order, tables)?,
            };
            events.extend(session.play_on()?);
        }
        if tables.solves() && session.solvable_from.is_none() {
            session.prepare()?;
        }
        session.report(&events, tables.solves(), voice)
    }
}

impl Session {
    fn open(record: Record, tables: &mut Tables) -> Result<Self> {
        let advisor = tables.advisor(record.game().rules()).clone();
        let mut companion = Companion::new(record, advisor)?;
        companion.note_lone_rolls_as_last();
        if !tables.solves() {
            companion.withhold_advice();
        }
        Ok(Self { companion, record: String::new(), shown: None, result: None, solvable_from: None })
    }

    fn obey(&mut self, order: &Order, tables: &mut Tables) -> Result<Vec<GameEvent>> {
        if let Order::Prefer { advice } = order {
            let mut record = self.companion.record().clone();
            record.set_preferences(advice.applied_to(record.preferences())?);
            *self = Self::open(record, tables)?;
        }
        let Some(command) = order.command(self.companion.game().rules())? else { return Ok(Vec::new()) };
        let events = self.companion.obey(command)?;
        if matches!(order, Order::Undo) {
            self.restore_lone_roll()?;
        }
        if order.changes_game() {
            (self.shown, self.result, self.record) = (None, None, String::new());
        }
        self.note(&events);
        Ok(events)
    }

    /// Makes a move whose advice was shown by another session than this, so that the record marks it as advised.
    fn obey_hinted(&mut self, order: &Order, tables: &mut Tables) -> Result<Vec<GameEvent>> {
        let usual = self.companion.record().preferences();
        if usual.guidance != Guidance::Coach {
            return self.obey(order, tables);
        } else if tables.solves() {
            self.companion.obey(Command::Hint)?;
            return self.obey(order, tables);
        }
        // A companion that withholds the advice takes it as shown for as long as the guidance is to advise.
        let mut advising = usual;
        advising.guidance = Guidance::Advise;
        self.companion.set_preferences(advising);
        let events = self.obey(order, tables);
        self.companion.set_preferences(usual);
        events
    }

    /// A turn's only roll is noted together with its box, but was tapped before it, and so outlasts the box's undoing.
    fn restore_lone_roll(&mut self) -> Result<()> {
        let game = self.companion.game();
        if let [Entry::Skipped { .. }, Entry::Rolled { dice, .. }, last, ..] = game.undone()
            && last.ends_turn()
            && !game.is_in_turn()
            && self.companion.record().preferences().guidance == Guidance::Off
        {
            self.companion.obey(Command::Dice(*dice))?;
        }
        Ok(())
    }

    /// Goes as far as the tables allow.
    fn play_on(&mut self) -> Result<Vec<GameEvent>> {
        let outcome = self.companion.play_on();
        (self.record, self.solvable_from) = (self.companion.record().text(), None);
        let events = self.unless_too_early(outcome)?;
        self.note(&events);
        Ok(events)
    }

    /// Solves while the dice are still being thrown.
    fn prepare(&mut self) -> Result<()> {
        let is_throwing = matches!(self.companion.game().phase(), Phase::Throw { .. });
        let outcome = if is_throwing { self.companion.prepare() } else { Ok(()) };
        self.unless_too_early(outcome)
    }

    fn unless_too_early<T: Default>(&mut self, outcome: Result<T>) -> Result<T> {
        outcome.or_else(|error| {
            let Cause::TooEarly(early) = error.cause() else { return Err(error) };
            self.solvable_from = Some(early.from_round);
            Ok(T::default())
        })
    }

    fn note(&mut self, events: &[GameEvent]) {
        for event in events {
            match event {
                GameEvent::Advised(counsel) => self.shown = Some(counsel.clone()),
                GameEvent::Finished { .. } => self.result = Some(event.clone()),
                _ => {}
            }
        }
    }

    fn report(&mut self, events: &[GameEvent], solves: bool, voice: Voice) -> Result<Played> {
        let rules = self.companion.game().rules().clone();
        let paragraphs = |event: &GameEvent| event.paragraphs(&rules, Room::default());
        let mut told = Told::default();
        for event in events {
            match event {
                GameEvent::Judged(verdict) => told.verdict = Some(voice.say(verdict.sentence(&rules))),
                GameEvent::Wrote { .. }
                | GameEvent::Undone { .. }
                | GameEvent::Redone { .. }
                | GameEvent::Repaired { .. } => {
                    told.news.extend(words::sentences(paragraphs(event), voice));
                }
                GameEvent::History(_) | GameEvent::Why { .. } => told.reply = words::blocks(paragraphs(event), voice),
                _ => {}
            }
        }
        let counsel = self.shown.as_ref().map(|counsel| {
            let summary = paragraphs(&GameEvent::Advised(counsel.clone()));
            CounselView::new(&rules, &counsel.advice, counsel.dice, summary, voice)
        });
        let preferences = self.companion.record().preferences();
        let is_on = preferences.guidance != Guidance::Off && self.companion.game().phase() != Phase::Over;
        let board = (solves && is_on).then(|| self.companion.board(Occasion::Round).ok()).flatten();
        let result = self.result.as_ref().map(|event| words::sentences(paragraphs(event), voice).concat());
        let wait = self.solvable_from.filter(|_| solves).map(|round| text!("page-advice-from-round", round));
        Ok(Played {
            record: self.record.clone(),
            game: GameView::new(self.companion.game(), preferences, result, voice),
            told,
            counsel,
            forecast: board.map(|board| Forecast::new(&board, self.companion.game(), voice)),
            wait: wait.map(|wait| voice.say(wait)),
        })
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn play(&mut self, play: Ts<Play>) -> Reply<Played> {
        reply(play.to_rust()?.answer(&mut self.session, &mut self.tables, voice())?)
    }
}
