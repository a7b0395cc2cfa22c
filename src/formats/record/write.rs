//! A record's text: the lines that it was read from, with what has changed since written anew.

use std::ops::Range;

use super::key::Key;
use super::line::comment;
use super::settings::HeaderLine;
use super::{Record, Role, SourceLine, body};
use crate::game::{Entry, Match, Name};

/// The entries of each line: one repair, or as much of a turn as was entered without one.
fn line_ranges(entries: &[Entry]) -> Vec<Range<usize>> {
    let same_line = |last: &Entry, next: &Entry| match next {
        Entry::Saved { seat, .. } => last.ends_turn() && last.seat() == *seat,
        _ => last.is_play() && !last.ends_turn() && next.is_play(),
    };
    let mut start = 0;
    let mut range_of = |line: &[Entry]| {
        start += line.len();
        start - line.len()..start
    };
    entries.chunk_by(same_line).map(&mut range_of).collect()
}

/// Everyone who has a seat, or would have one again if all that is undone were redone.
fn names(game: &Match) -> Vec<Name> {
    let mut names: Vec<Name> = game.players().iter().map(|player| player.name().clone()).collect();
    for entry in game.undone() {
        if let Entry::Joined { seat, name } = entry
            && *seat == names.len()
        {
            names.push(name.clone());
        }
    }
    names
}

pub fn undone_lines(game: &Match) -> Vec<String> {
    let (undone, names) = (game.undone(), names(game));
    line_ranges(undone).into_iter().map(|range| body::text(game.rules(), &names, &undone[range])).collect()
}

/// A line's comment outlives it, beside the last of the lines that take its place.
fn replace(old: &SourceLine, new: impl IntoIterator<Item = String>, lines: &mut Vec<String>) {
    let before = lines.len();
    lines.extend(new);
    match (comment(&old.text), lines[before..].last_mut()) {
        (Some(comment), Some(last)) => last.extend(["  ", comment]),
        (Some(comment), None) => lines.push(comment.into()),
        (None, _) => {}
    }
}

fn of_key(settings: &[HeaderLine], key: Key) -> impl Iterator<Item = &HeaderLine> {
    settings.iter().filter(move |setting| setting.key == key)
}

impl Record {
    /// The text as the game now stands.
    pub fn text(&self) -> String {
        let starts_body = |line: &SourceLine| matches!(line.role, Role::Entries(_) | Role::Total);
        let (header, body) = self
            .source
            .lines
            .split_at(self.source.lines.iter().position(starts_body).unwrap_or(self.source.lines.len()));
        self.header_lines(header).into_iter().chain(self.body_lines(body)).map(|line| line + "\n").collect()
    }

    fn header_lines(&self, source: &[SourceLine]) -> Vec<String> {
        let (read, mut now) = (&self.source.settings, self.changing_settings());
        now.extend(self.source.added_rules.iter().cloned());
        now.sort_by_key(|setting| setting.key);
        let has_changed = |key: Key| !of_key(read, key).eq(of_key(&now, key));
        let mut due = now.iter().filter(|setting| has_changed(setting.key)).peekable();
        let mut lines = Vec::new();
        for line in source {
            let Role::Setting(key) = line.role else {
                lines.push(line.text.clone());
                continue;
            };
            let new =
                std::iter::from_fn(|| due.next_if(|setting| setting.key <= key)).map(|setting| setting.line.clone());
            if has_changed(key) {
                replace(line, new, &mut lines);
            } else {
                lines.extend(new.chain([line.text.clone()]));
            }
        }
        lines.extend(due.map(|setting| setting.line.clone()));
        lines
    }

    fn body_lines(&self, source: &[SourceLine]) -> Vec<String> {
        let (history, names) = (self.game.history(), names(&self.game));
        let unchanged = history.iter().zip(&self.source.history).take_while(|(now, read)| now == read).count();
        let written = |range: Range<usize>| body::text(self.game.rules(), &names, &history[range]);
        let (mut due, mut lines) = (line_ranges(history).into_iter().peekable(), Vec::new());
        for line in source {
            match &line.role {
                Role::Entries(read) if read.end <= unchanged && due.next_if_eq(read).is_some() => {
                    lines.push(line.text.clone())
                }
                Role::Entries(read) => {
                    let new = std::iter::from_fn(|| due.next_if(|range| range.start < read.end));
                    replace(line, new.map(written), &mut lines);
                }
                _ => lines.push(line.text.clone()),
            }
        }
        lines.extend(due.map(written));
        lines
    }
}
