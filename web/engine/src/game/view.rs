//! A game as the page draws it.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;
use yatzy_advisor::advice::Chances;
use yatzy_advisor::companion::Board;
use yatzy_advisor::formats::Row;
use yatzy_advisor::game::{BonusRace, MAX_PLAYERS, Match, Phase, Preferences, Scorecard};
use yatzy_advisor::messages::{Text, Voice};
use yatzy_advisor::{Action, Category};

use super::latest::{self, ComputerMove, Written};
use super::setup::AdviceChoice;
use crate::sheet::SheetView;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    sheet: SheetView,
    players: Vec<PlayerView>,
    /// `None` once the game is over.
    turn: Option<TurnView>,
    /// Who won, in a sentence.
    result: Option<String>,
    advice: AdviceChoice,
    thrown: bool,
    can_undo: bool,
    can_redo: bool,
    has_room: bool,
    /// What a further Yahtzee earns.
    extra_bonus: u32,
    /// The length of the history.
    entries: usize,
    written: Option<Written>,
    computer_moves: Vec<ComputerMove>,
}

#[derive(Serialize, Tsify)]
struct PlayerView {
    name: String,
    computer: bool,
    left: bool,
    leads: bool,
    column: ColumnView,
    /// The boxes whose turns earned the extra bonus.
    extras: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ColumnView {
    /// One for each row of the sheet.
    cells: Vec<Option<u32>>,
    /// The points short of the bonus, while it is open.
    to_bonus: Option<u32>,
    bonus_lost: bool,
    saved: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TurnView {
    seat: usize,
    round: usize,
    rounds: usize,
    /// All the dice if they wait for a move, and else those held.
    dice: Vec<u8>,
    /// `None` while dice are to be thrown.
    rolls_left: Option<u8>,
    /// The dice that were held for the roll that is showing, while nothing has been entered since.
    held_before: Option<Vec<u8>>,
    /// The boxes that may be written, each with what the dice showing earn there.
    boxes: BTreeMap<String, Option<u32>>,
    /// The next player round the table, if the one who is due has turns to catch up.
    pass_to: Option<usize>,
}

/// How the game may end, by seat.
#[derive(Serialize, Tsify)]
pub struct Forecast {
    expected: Vec<String>,
    chances: Option<Vec<String>>,
    /// Why there are no chances yet.
    note: Option<String>,
}

impl GameView {
    pub fn new(game: &Match, preferences: Preferences, result: Option<String>, voice: Voice) -> Self {
        let (mut players, leaders) = (Vec::new(), game.leaders());
        for (seat, (player, card)) in game.players().iter().zip(game.cards()).enumerate() {
            let has_extra = |&&category: &&Category| game.written(seat, category).is_some_and(|it| it.extra > 0);
            let extras = game.rules().categories().iter().filter(has_extra);
            players.push(PlayerView {
                name: player.name().to_string(),
                computer: player.computer().is_some(),
                left: game.has_left(seat),
                leads: leaders.contains(&seat),
                column: ColumnView::new(card),
                extras: extras.map(|&category| game.rules().box_id(category).into()).collect(),
            });
        }
        Self {
            sheet: SheetView::new(game.rules(), voice),
            has_room: players.len() < MAX_PLAYERS,
            players,
            turn: TurnView::new(game),
            result,
            advice: AdviceChoice::of(preferences),
            thrown: game.dealing().for_all,
            can_undo: game.can_undo(),
            can_redo: !game.undone().is_empty(),
            extra_bonus: game.rules().extra_bonus(),
            entries: game.history().len(),
            written: latest::written(game),
            computer_moves: latest::computer_moves(game, voice),
        }
    }
}

impl ColumnView {
    pub fn new(card: &Scorecard) -> Self {
        let race = (card.rules().bonus_points() > 0).then(|| card.bonus_race());
        Self {
            cells: Row::all(card.rules()).into_iter().map(|row| row.value(card)).collect(),
            to_bonus: if let Some(BonusRace::Short(points)) = race { Some(points) } else { None },
            bonus_lost: race == Some(BonusRace::Lost),
            saved: card.saved_rolls(),
        }
    }

    pub fn without_sums(cells: impl Iterator<Item = Option<u32>>) -> Self {
        Self { cells: cells.collect(), to_bonus: None, bonus_lost: false, saved: 0 }
    }
}

impl TurnView {
    fn new(game: &Match) -> Option<Self> {
        let (dice, rolls_left) = match game.phase() {
            Phase::Throw { held, .. } => (held, None),
            Phase::Decide { dice, rolls_left, .. } => (dice, Some(rolls_left)),
            _ => return None,
        };
        let card = &game.cards()[game.seat()];
        let is_ahead =
            |seat: usize| game.cards()[seat].rounds_played() > card.rounds_played() + usize::from(seat < game.seat());
        let is_behind = game.seats().any(is_ahead);
        Some(Self {
            seat: game.seat(),
            round: card.rounds_played() + 1,
            rounds: game.rules().categories().len(),
            dice: dice.faces().collect(),
            rolls_left,
            held_before: latest::held_before(game).map(|held| held.faces().collect()),
            boxes: open_boxes(game, rolls_left.is_some()),
            pass_to: Some(game.next_round_the_table()).filter(|&next| is_behind && next != game.seat()),
        })
    }
}

/// Each is written in a copy of the game, since what it earns may depend on the roll and on the other boxes.
fn open_boxes(game: &Match, has_dice: bool) -> BTreeMap<String, Option<u32>> {
    let card = &game.cards()[game.seat()];
    let mut boxes = BTreeMap::new();
    for category in card.allowed() {
        let points = match has_dice.then(|| game.clone().write(category, None)) {
            None => None,
            Some(Ok(Action::Score { points, .. })) => Some(points),
            Some(_) => continue,
        };
        boxes.insert(card.rules().box_id(category).into(), points);
    }
    boxes
}

impl Forecast {
    pub fn new(board: &Board, game: &Match, voice: Voice) -> Self {
        let said = |text: Option<Text>| voice.say(text.unwrap_or_default());
        let expected = board.columns.iter().map(|column| said(column.expected.map(|points| Text::decimal(points, 0))));
        let mut forecast = Self { expected: expected.collect(), chances: None, note: None };
        match &board.chances {
            Some(Chances::Known(known)) => {
                let mut chances = vec![String::new(); game.players().len()];
                for (seat, &chance) in game.seats().zip(&known.chances) {
                    chances[seat] = voice.say(Text::percent(chance));
                }
                forecast.chances = Some(chances);
            }
            Some(Chances::TooEarly(early)) => {
                forecast.note = Some(voice.say(yatzy_advisor::text!("advice-too-early", round = early.from_round)));
            }
            None => {}
        }
        forecast
    }
}
