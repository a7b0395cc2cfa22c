//! One turn of a record: `66451 keep 66 66631 keep 666 66622 full-house`.

use crate::error::{Result, error_kind};
use crate::formats::command::is_keep;
use crate::formats::dice::looks_like_dice;
use crate::formats::entry::{parse_entry, parse_hold};
use crate::formats::filled::split_entry;
use crate::formats::names::lookup;
use crate::game::{Match, Name, Phase, PlayError, Points, Step, TurnLog};
use crate::rules::Dice;

/// More than a turn can have, even with a space between every two dice.
const MAX_WORDS: usize = 50;

#[derive(Debug, thiserror::Error)]
enum TurnError {
    #[error("it is {due}'s turn, not {found}'s")]
    OutOfTurn { due: Name, found: Name },
    #[error("the turn has no box; only the last turn may be unfinished")]
    Unfinished,
    #[error("a record lists all the dice showing after a roll, the held ones too, and not just {0}")]
    OnlyNewDice(Dice),
    #[error("the line is too long to be one turn")]
    TooLong,
}
error_kind!(TurnError => Input);

fn is_gap(word: &str) -> bool {
    word == "…" || (word.len() >= 2 && word.bytes().all(|byte| byte == b'.'))
}

/// Whether the line of an unknown name is a turn, and not a misspelt setting.
pub fn may_be_turn(body: &str) -> bool {
    body.is_empty()
        || body.contains(['=', '.', '…', ' '])
        || lookup(body).is_some()
        || (looks_like_dice(body) && body.len() >= 5 && body.parse::<Dice>().is_ok())
}

/// Plays a turn's line.
pub fn play(game: &mut Match, name: &Name, body: &str, is_last: bool) -> Result<()> {
    let due = &game.players()[game.seat()].name;
    if game.phase() == Phase::Over {
        return Err(PlayError::Over.into());
    } else if !due.matches(name) {
        return Err(TurnError::OutOfTurn { due: due.clone(), found: name.clone() }.into());
    }
    let words: Vec<&str> = body.split_whitespace().take(MAX_WORDS + 1).collect();
    if words.len() > MAX_WORDS {
        return Err(TurnError::TooLong.into());
    }
    // A box's name may begin with a number, as "3 like" does.
    let is_move = |at: usize| {
        is_gap(words[at]) || is_keep(words[at]) || looks_like_dice(words[at]) || (at > 0 && is_keep(words[at - 1]))
    };
    let names_box = |at: usize| {
        !is_gap(words[at])
            && words[at].starts_with(char::is_alphanumeric)
            && lookup(split_entry(&words[at..].join(" ")).0).is_some()
    };
    let (mut rest, entry) =
        words.split_at((0..words.len()).find(|&at| !is_move(at) || names_box(at)).unwrap_or(words.len()));
    while let Some((&word, after)) = rest.split_first() {
        rest = if is_gap(word) {
            game.skip().map(|()| after)?
        } else if is_keep(word) {
            let (held, after) = after.split_at(hold_words(after, game.rules().dice()));
            let held = parse_hold(&held.join(" "))?;
            let stops = after.is_empty()
                && !entry.is_empty()
                && matches!(game.phase(), Phase::Decide { dice, .. } if dice == held);
            if stops { after } else { game.keep(held).map(|()| after)? }
        } else {
            let (dice, after) = rest.split_at(single_dice(rest).clamp(1, game.rules().dice()));
            let dice: Dice = dice.join(" ").parse()?;
            if matches!(game.phase(), Phase::Throw { held, .. } if !held.is_empty() && held.len() + dice.len() == game.rules().dice())
            {
                return Err(TurnError::OnlyNewDice(dice).into());
            }
            game.roll(dice).map(|()| after)?
        };
    }
    match entry {
        [] if is_last => Ok(()),
        [] => Err(TurnError::Unfinished.into()),
        _ => {
            let entry = parse_entry(game.rules(), &entry.join(" "))?;
            game.write(entry.category, entry.stated).map(drop)
        }
    }
}

/// How many words at the start are one die each.
fn single_dice(words: &[&str]) -> usize {
    words.iter().take_while(|word| looks_like_dice(word) && word.trim_end_matches(',').chars().count() == 1).count()
}

/// How many words make up a hold. Where dice are written apart, those of the next roll follow without a break.
fn hold_words(words: &[&str], dice: usize) -> usize {
    match single_dice(words) {
        run if run > dice => run - dice,
        run => run.max(1).min(words.len()),
    }
}

pub fn text(game: &Match, turn: &TurnLog) -> String {
    let word = |(at, step): (usize, &Step)| match *step {
        Step::Roll(dice) => dice.digits(),
        Step::Keep(held) if held.is_empty() => "keep -".into(),
        Step::Keep(held) => format!("keep {}", held.digits()),
        Step::Gap => "...".into(),
        Step::Write(step) if matches!(turn.steps[..at].last(), Some(Step::Roll(_))) => {
            game.rules().category(step.slot).to_string()
        }
        Step::Write(step) => format!("{}={}", game.rules().category(step.slot), Points::of(&step)),
    };
    turn.steps.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}
