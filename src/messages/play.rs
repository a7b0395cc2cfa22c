//! A companion's events, prompts and refusals in words.

use super::advice::Ranking;
use super::board::board;
use super::moves::{judged, rolled, with_bonuses};
use super::{Listing, Paragraph, Room, Side, Text};
use crate::advice::Loss;
use crate::companion::{CommandRefusal, Counsel, Detail, GameEvent, Named, Prompt, Verdict};
use crate::game::{Entry, MAX_PLAYERS, Name};
use crate::rules::{Action, Rules};
use crate::text;

/// How many options `hint` lists, the best included.
const FEW_OPTIONS: usize = 4;

/// A name as the dialogue has it, which leaves a prompt room for typing.
fn short(name: &Name) -> Text {
    Text::shortened(name.as_str(), 14)
}

impl GameEvent {
    /// The event in words. Those that are for the front end to act on, such as [`Self::Quit`], have none.
    pub fn paragraphs(&self, rules: &Rules, room: Room) -> Vec<Paragraph> {
        let sentence = match self {
            Self::Turn { name, round, total, saved, due } => {
                let turn = text!("play-turn", round, rounds = rules.categories().len(), name = short(name), total);
                let saved = saved.filter(|&rolls| rolls > 0).map(|rolls| text!("play-turn-saved", rolls));
                let due = due.map(|due| text!("play-turn-box", box = Text::box_name(rules, due)));
                let sentences = [Text::list([turn].into_iter().chain(saved))].into_iter().chain(due);
                return [Paragraph::Gap].into_iter().chain(sentences.map(Paragraph::Sentence)).collect();
            }
            Self::Rolled { dice, rolls_left, saved } => rolled(*dice, *rolls_left, *saved),
            Self::Advised(counsel) => return advised(rules, counsel, room),
            Self::ComputerHeld { dice, held } => {
                Text::joined([dice.into(), Text::brief(rules, Action::Keep(*held))], ": ")
            }
            Self::Wrote { name, thrown, action, total, saved } => {
                let entry = with_bonuses(rules, Text::brief(rules, *action), *action);
                let wrote = text!("play-wrote", name, entry, total);
                let wrote =
                    Text::joined([wrote].into_iter().chain(saved.map(|rolls| text!("play-wrote-saved", rolls))), " ");
                Text::joined(thrown.map(Text::from).into_iter().chain([wrote]), ": ")
            }
            Self::Judged(verdict) => verdict.sentence(rules),
            Self::Why { reason, earlier } => {
                let sentences = Text::joined(reason.sentences(), " ");
                Text::joined(earlier.map(Text::from).into_iter().chain([sentences]), ": ")
            }
            Self::Undone(Named { name, entry }) => {
                text!("play-undone", name, entry = entered(rules, entry))
            }
            Self::Redone(Named { name, entry }) => {
                text!("play-redone", name, entry = entered(rules, entry))
            }
            Self::Repaired { repair: Named { name, entry }, total } => match entry {
                Entry::Joined { .. } => text!("play-joined", name),
                Entry::Left { .. } => text!("play-left", name),
                Entry::GivenTurn { .. } => text!("play-given-turn", name),
                _ => text!("play-fixed", name, entry = entered(rules, entry), total),
            },
            Self::History(entries) if entries.is_empty() => text!("play-history-empty"),
            Self::History(entries) => return vec![Paragraph::Listing(history(rules, entries))],
            Self::OneLineTip { dice, category } => {
                text!("play-one-line-tip", dice = dice.digits(), box = Text::typed(&rules.label(*category)))
            }
            Self::Board(shown) => return board(rules, shown, room),
            Self::Finished { winners, total, alone } => {
                let names = Text::all_of(winners);
                return vec![Paragraph::Headline(match winners.len() {
                    _ if *alone => text!("play-finished", name = names, total),
                    1 => text!("play-won", name = names, total),
                    _ => text!("play-tied", names, total),
                })];
            }
            Self::Help => return vec![Paragraph::Listing(help(rules))],
            Self::Export(_) | Self::Quit => return Vec::new(),
        };
        vec![Paragraph::Sentence(sentence)]
    }
}

impl Verdict {
    /// What the move cost, and what was best.
    pub fn sentence(&self, rules: &Rules) -> Text {
        judged(self.loss, &Text::brief(rules, self.best)).unwrap_or_else(|| text!("play-judged-tie"))
    }
}

fn advised(rules: &Rules, counsel: &Counsel, room: Room) -> Vec<Paragraph> {
    /// The lines of advice and prompt that stand beside a list of options.
    const OTHER_LINES: usize = 8;
    let Counsel { advice, dice, rolls_left, goal, total, detail } = counsel;
    // On a narrow screen an option's words may need a second line.
    let lines_each = if room.columns < 60 { 2 } else { 1 };
    let ranking = Ranking { rules, advice, dice: *dice, rolls_left: *rolls_left, goal: *goal, total: Some(*total) };
    let summary = [vec![ranking.headline()], ranking.worth()].concat();
    match detail {
        Detail::Best => {
            let tie = advice.choices().get(1).filter(|second| advice.loss(second) == Loss::Tie);
            let as_good = tie.map(|second| text!("play-just-as-good", option = Text::brief(rules, second.action)));
            summary.into_iter().chain(as_good.map(Paragraph::Sentence)).collect()
        }
        Detail::Few => [summary, ranking.options(FEW_OPTIONS)].concat(),
        Detail::All if advice.choices().len() * lines_each + OTHER_LINES > room.lines => {
            [vec![ranking.options_upwards(), Paragraph::Gap], summary].concat()
        }
        Detail::All => [summary, ranking.options(usize::MAX)].concat(),
    }
}

/// An entry in few words.
fn entered(rules: &Rules, entry: &Entry) -> Text {
    match *entry {
        Entry::Rolled { dice, .. } => text!("play-entry-dice", dice),
        Entry::Skipped { .. } => text!("play-entry-unnoted"),
        Entry::Saved { rolls, .. } => text!("play-entry-saved", rolls),
        Entry::Fixed(fix) => {
            let name = |category| Text::box_name(rules, category);
            let right = match fix.points {
                Some(points) => text!("advice-brief-write", points = points.to_string(), box = name(fix.right)),
                None => name(fix.right),
            };
            if fix.wrong == fix.right {
                text!("play-entry-fixed", right)
            } else {
                text!("play-entry-moved", wrong = name(fix.wrong), right)
            }
        }
        Entry::Joined { .. } => text!("play-entry-joined"),
        Entry::Left { .. } => text!("play-entry-left"),
        Entry::GivenTurn { .. } => text!("play-entry-given-turn"),
        Entry::Cleared { category, .. } => text!("play-entry-cleared", box = Text::box_name(rules, category)),
        Entry::Moved { category, ref name, .. } => {
            text!("play-entry-other-column", box = Text::box_name(rules, category), name)
        }
        Entry::Played { action, .. } => Text::brief(rules, action),
    }
}

/// A row for each turn and each repair, with the turn's number among its player's.
fn history(rules: &Rules, entries: &[Named]) -> Listing {
    let same_turn =
        |last: &Named, next: &Named| last.entry.is_play() && !last.entry.ends_turn() && next.entry.is_play();
    let (mut listing, mut turns) = (Listing::new(&[Side::Left]), [0_usize; MAX_PLAYERS]);
    for line in entries.chunk_by(same_turn) {
        let Named { name, entry: first } = &line[0];
        let number = if first.is_play() { Text::from(turns[first.seat()] + 1) } else { Text::default() };
        turns[first.seat()] += usize::from(line.iter().any(|each| each.entry.ends_turn()));
        if let Entry::Cleared { seat, .. } | Entry::Moved { seat, .. } = *first {
            turns[seat] = turns[seat].saturating_sub(1);
        }
        if let Entry::Moved { to, .. } = *first {
            turns[to] += 1;
        }
        let step = |each: &Named| match each.entry {
            Entry::Rolled { dice, .. } => dice.digits().into(),
            Entry::Skipped { .. } => "...".into(),
            _ => entered(rules, &each.entry),
        };
        listing.row(number, [short(name), Text::list(line.iter().map(step))]);
    }
    listing
}

fn help(rules: &Rules) -> Listing {
    let mut listing = Listing::new(&[Side::Left]);
    for (typed, meaning) in [
        ("66451".into(), text!("play-help-dice")),
        ("Enter".into(), text!("play-help-enter")),
        (text!("play-type-keep"), text!("play-help-keep")),
        (text!("play-type-roll"), text!("play-help-roll")),
        (text!("play-type-box"), text!("play-help-box")),
        (text!("play-type-turn"), text!("play-help-turn")),
        (text!("play-type-points"), text!("play-help-points")),
        (text!("play-type-undo"), text!("play-help-undo")),
        (text!("play-type-redo"), text!("play-help-redo")),
        (text!("play-type-history"), text!("play-help-history")),
        (text!("play-type-fix"), text!("play-help-fix")),
        (text!("play-type-move"), text!("play-help-move")),
        (text!("play-type-column"), text!("play-help-column")),
        (text!("play-type-clear"), text!("play-help-clear")),
        (text!("play-type-give-turn"), text!("play-help-give-turn")),
        (text!("play-type-join"), text!("play-help-join")),
        (text!("play-type-leave"), text!("play-help-leave")),
        (text!("play-type-sheet"), text!("play-help-sheet")),
        (text!("play-type-hint"), text!("play-help-hint")),
        (text!("play-type-why"), text!("play-help-why")),
        (text!("play-type-options"), text!("play-help-options")),
        (text!("play-type-chances"), text!("play-help-chances")),
        (text!("play-type-export"), text!("play-help-export")),
        (text!("play-type-quit"), text!("play-help-quit")),
    ] {
        listing.row::<Text>(typed, [meaning]);
    }
    if rules.saves_rolls() {
        listing.row(text!("play-type-saved"), [text!("play-help-saved")]);
    }
    listing
}

/// The words before the `>` of a prompt.
impl From<&Prompt> for Text {
    fn from(prompt: &Prompt) -> Self {
        match prompt {
            Prompt::Dice { name, held, .. } if held.is_empty() => text!("play-prompt-dice", name = short(name)),
            Prompt::Dice { name, held, new } => text!("play-prompt-new-dice", name = short(name), held, new),
            Prompt::Move { name, advised: true } => text!("play-prompt-advised", name = short(name)),
            Prompt::Move { name, advised: false } => text!("play-prompt-move", name = short(name)),
            Prompt::Turn { name } => text!("play-prompt-turn", name = short(name)),
            Prompt::Over => text!("play-prompt-over"),
        }
    }
}

impl From<&CommandRefusal> for Text {
    fn from(refusal: &CommandRefusal) -> Self {
        match refusal {
            CommandRefusal::NoDice => text!("play-refused-no-dice"),
            CommandRefusal::AdviceHidden => text!("play-refused-advice-hidden"),
            CommandRefusal::DiceCount { new, all } => text!("play-refused-dice-count", new, all),
            CommandRefusal::NotAHold { dice } => text!("play-refused-not-a-hold", dice),
            CommandRefusal::NotShowing { dice } => text!("play-refused-not-showing", dice),
            CommandRefusal::NoRolls => text!("play-refused-no-rolls"),
            CommandRefusal::Undo { possible } => text!("play-refused-undo", possible),
            CommandRefusal::Redo { possible } => text!("play-refused-redo", possible),
            CommandRefusal::ExtraIsCertain { points } => text!("play-refused-extra-is-certain", points),
            CommandRefusal::OutOfTurn { due, named } => text!("play-refused-out-of-turn", due, named),
            CommandRefusal::DiceAreThrown => text!("play-refused-dice-are-thrown"),
            CommandRefusal::AdviceOff => text!("play-refused-advice-off"),
            CommandRefusal::Alone => text!("play-refused-alone"),
        }
    }
}
