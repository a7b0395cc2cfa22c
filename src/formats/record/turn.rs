//! One turn of a record: `66451 keep 66* 66631 keep 666 66622 full-house`, where the star marks an advised move.

use super::RecordError;
use crate::error::Result;
use crate::formats::command::is_keep;
use crate::formats::dice::looks_like_dice;
use crate::formats::entry::{SAVED, parse_entry, parse_hold};
use crate::formats::names::lookup;
use crate::game::{Entry, Match, Phase, Points};
use crate::rules::{Action, Dice, Rules};

/// More than a turn can have, even with a hundred saved rolls and a space between every two dice.
const MAX_WORDS: usize = 1500;
/// More than a box's name and points have.
const MAX_BOX_WORDS: usize = 20;

/// What ends the words of an advised move.
const ADVISED: char = '*';

/// What comes before a turn's box.
enum NotedMove {
    Gap,
    Roll(Dice),
    Keep(Dice),
}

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

/// Plays a turn's line, and returns whether it has a box.
pub fn play(game: &mut Match, body: &str, format: u32) -> Result<bool> {
    let (words, marks): (Vec<&str>, Vec<bool>) =
        body.split_whitespace().take(MAX_WORDS + 1).map(|word| unmarked(word, format)).unzip();
    if words.len() > MAX_WORDS {
        return Err(RecordError::TooLong.into());
    }
    let (mut moves, entry) = words.split_at(start_of_box(game.rules(), &words));
    while !moves.is_empty() {
        let next = take_move(&mut moves, game.rules().dice())?;
        let box_is_next = moves.is_empty() && !entry.is_empty();
        match (next, game.phase()) {
            (NotedMove::Gap, _) if states_first_roll(game, moves, entry) => {}
            (NotedMove::Gap, _) => game.skip()?,
            // To keep all the dice is to stop.
            (NotedMove::Keep(held), Phase::Decide { dice, .. }) if held == dice && box_is_next => {}
            (NotedMove::Keep(held), _) => game.keep(held)?,
            (NotedMove::Roll(dice), Phase::Throw { held, .. })
                if !held.is_empty() && held.len() + dice.len() == game.rules().dice() =>
            {
                return Err(RecordError::OnlyNewDice { dice }.into());
            }
            (NotedMove::Roll(dice), _) => game.roll(dice)?,
        }
        if marks[words.len() - entry.len() - moves.len() - 1] && !game.mark_advised() {
            return Err(RecordError::Mark.into());
        }
    }
    if entry.is_empty() {
        return Ok(false);
    }
    let is_advised = marks[words.len() - entry.len()..].contains(&true);
    let (seat, entry) = (game.seat(), parse_entry(game.rules(), &entry.join(" "))?);
    game.write(entry.category, entry.stated)?;
    if is_advised {
        game.mark_advised();
    }
    entry.saved.map(|rolls| game.state_saved(seat, rolls)).transpose()?;
    Ok(true)
}

/// Whether a turn's last dice and its box state first-roll points, so that no roll can have gone before them.
fn states_first_roll(game: &Match, mut moves: &[&str], entry: &[&str]) -> bool {
    let rules = game.rules();
    if !rules.has_first_roll_points() || moves.is_empty() {
        return false;
    }
    match (take_move(&mut moves, rules.dice()), parse_entry(rules, &entry.join(" "))) {
        (Ok(NotedMove::Roll(dice)), Ok(entry)) => {
            moves.is_empty() && game.states_first_roll(dice, entry.category, entry.stated)
        }
        _ => false,
    }
}

/// A word without the mark of an advised move, and whether it had one.
fn unmarked(word: &str, format: u32) -> (&str, bool) {
    word.strip_suffix(ADVISED).filter(|rest| format >= 3 && !rest.is_empty()).map_or((word, false), |rest| (rest, true))
}

/// Where the words of the box begin: at the first that is no move, or earlier if the box's name begins with what
/// looks like one, as "3 like" does.
fn start_of_box(rules: &Rules, words: &[&str]) -> usize {
    let is_move = |at: usize| {
        is_gap(words[at]) || is_keep(words[at]) || looks_like_dice(words[at]) || (at > 0 && is_keep(words[at - 1]))
    };
    let moves = (0..words.len()).take_while(|&at| is_move(at)).count();
    let may_begin_name = |at: &usize| is_keep(words[*at]) || (words[*at].len() < 3 && !is_gap(words[*at]));
    // Most turns end in a hold and a roll, and finding that those name no box would take most of the reading.
    let is_hold = |at: usize| at > 0 && is_keep(words[at - 1]) && at + 1 < moves;
    let names_box = |at: &usize| {
        words[*at..].iter().any(|word| word.contains(char::is_alphabetic))
            && parse_entry(rules, &words[*at..].join(" ")).is_ok()
    };
    let near_the_end = words.len().saturating_sub(MAX_BOX_WORDS).max(moves.saturating_sub(2))..moves;
    near_the_end
        .filter(|&at| words[at].starts_with(char::is_alphanumeric) && !is_hold(at))
        .filter(may_begin_name)
        .find(names_box)
        .unwrap_or(moves)
}

/// Takes the words of one move off the front.
fn take_move(words: &mut &[&str], dice: usize) -> Result<NotedMove> {
    let first = words[0];
    if is_gap(first) {
        *words = &words[1..];
        return Ok(NotedMove::Gap);
    }
    if is_keep(first) {
        *words = &words[1..];
        // Where dice are written apart, those of the next roll follow the hold without a break.
        let apart = single_dice(words);
        return parse_hold(&take(words, if apart > dice { apart - dice } else { apart.max(1) })).map(NotedMove::Keep);
    }
    take(words, single_dice(words).clamp(1, dice)).parse().map(NotedMove::Roll)
}

fn take(words: &mut &[&str], count: usize) -> String {
    words.split_off(..count.min(words.len())).unwrap_or_default().join(" ")
}

/// How many words at the start are one die each.
fn single_dice(words: &[&str]) -> usize {
    words.iter().take_while(|word| looks_like_dice(word) && word.trim_end_matches(',').chars().count() == 1).count()
}

pub fn text(rules: &Rules, entries: &[Entry]) -> String {
    let mut words = Vec::new();
    for (at, entry) in entries.iter().enumerate() {
        let follows_roll = matches!(entries[..at].last(), Some(Entry::Rolled { .. }));
        let mut word = match *entry {
            Entry::Rolled { dice, .. } => dice.digits(),
            Entry::Played { action: Action::Keep(held), .. } if held.is_empty() => "keep -".into(),
            Entry::Played { action: Action::Keep(held), .. } => format!("keep {}", held.digits()),
            Entry::Played { action: Action::Score { category, .. }, .. } if follows_roll => {
                rules.box_id(category).into()
            }
            Entry::Played { action: Action::Score { category, points, extra_bonus, .. }, .. } => {
                format!("{}={}", rules.box_id(category), Points::new(points, extra_bonus))
            }
            Entry::Saved { rolls, .. } => format!("{SAVED}={rolls}"),
            _ => "...".into(),
        };
        word.extend(matches!(entry, Entry::Played { advised: true, .. }).then_some(ADVISED));
        words.push(word);
    }
    words.join(" ")
}
