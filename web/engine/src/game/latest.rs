//! What the end of a game's history tells: the roll that is showing, the latest box, and the computer's latest moves.

use serde::Serialize;
use tsify::Tsify;
use yatzy_advisor::game::{Entry, Match};
use yatzy_advisor::messages::{Text, Voice};
use yatzy_advisor::{Action, Dice};

#[derive(Serialize, Tsify)]
pub struct Written {
    seat: usize,
    /// The box.
    id: String,
}

/// One move of a computer, to be watched.
#[derive(Serialize, Tsify)]
pub struct ComputerMove {
    /// Its place in the history.
    entry: usize,
    seat: usize,
    dice: Vec<u8>,
    held: Vec<u8>,
    /// The box, if it writes one.
    id: Option<String>,
    words: String,
}

/// The dice that were held for the roll that is showing. `None` if that roll is not the last entry, or not one by itself.
pub fn held_before(game: &Match) -> Option<Dice> {
    let [before @ .., Entry::Rolled { .. }] = game.history() else { return None };
    match before.iter().rfind(|entry| entry.is_play()) {
        Some(Entry::Skipped { .. }) => None,
        Some(&Entry::Played { action: Action::Keep(held), seat, .. }) if seat == game.seat() => Some(held),
        _ => Some(Dice::default()),
    }
}

pub fn written(game: &Match) -> Option<Written> {
    game.history().iter().rev().find_map(|entry| match *entry {
        Entry::Played { seat, action: Action::Score { category, .. }, .. } => {
            Some(Written { seat, id: game.rules().box_id(category).into() })
        }
        _ => None,
    })
}

/// Those since a person last moved or mended anything.
pub fn computer_moves(game: &Match, voice: Voice) -> Vec<ComputerMove> {
    let is_persons = |entry: &Entry| match *entry {
        Entry::Played { seat, .. } => game.players()[seat].computer().is_none(),
        _ => !entry.is_play(),
    };
    let first = game.history().iter().rposition(is_persons).map_or(0, |at| at + 1);
    let (mut moves, mut showing) = (Vec::new(), Dice::default());
    for (entry, made) in game.history().iter().enumerate() {
        match *made {
            Entry::Rolled { dice, .. } => showing = dice,
            Entry::Played { seat, action, .. } if entry >= first => {
                let (held, id) = match action {
                    Action::Keep(held) => (held, None),
                    Action::Score { category, .. } => (Dice::default(), Some(game.rules().box_id(category).into())),
                    _ => continue,
                };
                let words = voice.say(Text::option(game.rules(), action, showing));
                let [dice, held] = [showing, held].map(|dice| dice.faces().collect());
                moves.push(ComputerMove { entry, seat, dice, held, id, words });
            }
            _ => {}
        }
    }
    moves
}
