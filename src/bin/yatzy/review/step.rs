//! Going through a game a decision at a time: by keys in a terminal, and all at once elsewhere.

use std::io::{IsTerminal, stdin, stdout};

use yatzy_advisor::analysis::{Moment, Review};
use yatzy_advisor::messages::{Listed, Paragraph};
use yatzy_advisor::{Advisor, text};

use crate::shared::failure::Result;
use crate::shared::io;

const MAX_LINE_BYTES: usize = 100;

pub fn run(review: &Review, advisor: &mut Advisor) -> Result<()> {
    let (moments, waits) = (review.moments(), stdin().is_terminal() && stdout().is_terminal());
    let (mut at, mut shown) = (0, None);
    while let Some(moment @ Moment { seat, decision, columns, .. }) = moments.get(at) {
        if shown.replace(columns) != Some(columns) || waits {
            io::show(&[Paragraph::Gap, Paragraph::Listing(review.sheet_at(moment))])?;
        }
        io::show(&review.retell(*seat, decision, review.reason(advisor, *seat, decision)?.as_ref()))?;
        at = if waits { await_key(&moments, at)? } else { at + 1 };
    }
    io::show(&[[Paragraph::Gap].into(), review.paragraphs(Listed::Mistakes(0))].concat())
}

/// The place to go to from `at`. One past the last ends the walk.
fn await_key(moments: &[Moment], at: usize) -> Result<usize> {
    let mut line = Vec::new();
    loop {
        io::show(&[Paragraph::Sentence(text!("review-step-keys", number = at + 1, count = moments.len()))])?;
        let has_ended = io::read_line(&mut stdin().lock(), &mut line, MAX_LINE_BYTES)?.is_none();
        let is_mistake = |&later: &usize| moments[later].decision.mistake.is_some();
        return Ok(match line.to_ascii_lowercase().trim_ascii() {
            _ if has_ended => moments.len(),
            b"" => at + 1,
            b"b" => at.saturating_sub(1),
            b"m" => (at + 1..moments.len()).find(is_mistake).unwrap_or(moments.len()),
            b"q" => moments.len(),
            _ => continue,
        });
    }
}
