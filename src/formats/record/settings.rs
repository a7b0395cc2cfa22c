//! Writing the settings at the top of a record.

use super::body::Repair;
use super::key::{FORMAT, Key};
use super::line::{quoted, quoted_value};
use super::{Record, write};
use crate::game::{Entry, Guidance, Player, Strategy};
use crate::rules::{BoxRule, Game, Mode, Needs, Pays, Rules, RulesBuilder, setting};

pub const GUIDANCES: [(&str, Guidance); 3] =
    [("on", Guidance::Advise), ("coach", Guidance::Coach), ("off", Guidance::Off)];

/// One line of a header.
#[derive(Clone, Debug, PartialEq)]
pub struct HeaderLine {
    pub key: Key,
    pub line: String,
}

impl HeaderLine {
    fn new(key: Key, value: impl std::fmt::Display) -> Self {
        Self { key, line: format!("{}: {value}", key.word()) }
    }
}

/// A preset with house rules is named by those, and any other sheet is written out whole.
fn rule_values(rules: &Rules) -> Vec<(String, String)> {
    let mut short = vec![(setting::GAME.key, rules.game().to_string()), (setting::MODE.key, rules.mode().to_string())];
    let flags = rules.house_rules().into_iter().filter(|(rule, _)| rule.flag().is_some());
    short.extend(flags.map(|(rule, value)| (rule.key, value.to_string())));
    let mut builder = RulesBuilder::default();
    let is_set = short.iter().all(|(key, value)| builder.set(key, value, None).is_ok());
    if is_set && builder.build().is_ok_and(|built| built == *rules) {
        short.into_iter().map(|(key, value)| (key.into(), value)).collect()
    } else {
        rules.to_builder().key_values()
    }
}

impl Record {
    /// The header as the game now stands, but for its rules, which never change.
    pub(super) fn changing_settings(&self) -> Vec<HeaderLine> {
        let (game, preferences) = (&self.game, self.preferences);
        let guidance = GUIDANCES.iter().find(|&&(_, each)| each == preferences.guidance && each != Guidance::default());
        let stated = [
            self.date.map(|date| HeaderLine::new(Key::Date, date)),
            game.dealing().for_all.then(|| HeaderLine::new(Key::Roll, true)),
            game.dealing().seed.map(|seed| HeaderLine::new(Key::Seed, seed)),
            self.lang.map(|lang| HeaderLine::new(Key::Lang, lang)),
            (preferences.goal != Strategy::default()).then(|| HeaderLine::new(Key::Goal, preferences.goal)),
            guidance.map(|(word, _)| HeaderLine::new(Key::Advice, word)),
            preferences.chances.then(|| HeaderLine::new(Key::Chances, true)),
        ];
        let mut settings: Vec<HeaderLine> = stated.into_iter().flatten().collect();
        settings.extend(write::undone_lines(game).into_iter().map(|line| HeaderLine::new(Key::Redo, line)));
        if self.source.lists_players || !self.turns_name_the_players() {
            let names: Vec<String> = game.founders().iter().map(|player| quoted(player.name())).collect();
            settings.push(HeaderLine::new(Key::Players, names.join(", ")));
        }
        if let Some(format) = self.source.format {
            let has_new_key = settings.iter().any(|setting| Key::named(setting.key.word(), 1).is_none());
            let has_level = game
                .founders()
                .iter()
                .any(|player| matches!(player.computer(), Some(Strategy::Easy | Strategy::Medium | Strategy::Hard)));
            let is_newer = has_new_key || has_level || game.history().iter().any(|entry| !entry.is_play());
            let needed = if self.needs_format_3() { 3 } else { 1 + u32::from(is_newer) };
            settings.insert(0, HeaderLine::new(Key::Format, format.max(needed)));
        }
        settings
    }

    /// Whether it has a date, totals, an advised move or a repair that format 2 lacks.
    fn needs_format_3(&self) -> bool {
        let is_new = |entry: &Entry| {
            matches!(
                entry,
                Entry::Played { advised: true, .. }
                    | Entry::GivenTurn { .. }
                    | Entry::Cleared { .. }
                    | Entry::Moved { .. }
            )
        };
        self.date.is_some() || self.is_totals_only() || self.game.history().iter().chain(self.game.undone()).any(is_new)
    }

    /// The lines that state the rules. A typed record leaves out what goes without saying.
    pub(super) fn rule_settings(&self) -> Vec<HeaderLine> {
        let usual =
            [(setting::GAME.key, Game::default().to_string()), (setting::MODE.key, Mode::default().to_string())];
        let mut values = rule_values(self.game.rules());
        values.retain(|(key, value)| self.source.format.is_some() || !usual.contains(&(key, value.clone())));
        let line = |(key, value): (String, String)| format!("{key}: {}", quoted_value(&value));
        values.into_iter().map(|rule| HeaderLine { key: Key::Rule, line: line(rule) }).collect()
    }

    /// The lines that tell how the players sat down.
    pub(super) fn seat_settings(&self) -> Vec<HeaderLine> {
        let mut settings = Vec::new();
        for player in self.game.founders() {
            let (name, start) = (quoted(player.name()), player.start());
            settings.extend(
                player.computer().map(|strategy| HeaderLine::new(Key::Computer, format!("{name} = {strategy}"))),
            );
            settings
                .extend((start.rounds_played() > 0).then(|| HeaderLine::new(Key::Start, format!("{name} = {start}"))));
        }
        settings
    }

    /// Whether the first round is whole and in order, so that it can stand in for a `players` line.
    fn turns_name_the_players(&self) -> bool {
        let (history, players) = (self.game.history(), self.game.founders());
        // Such a name was a player's in an older format, and needs the list to stay one.
        let is_a_word = |player: &Player| {
            let name = player.name().as_str();
            Key::named(name, FORMAT).is_some() || Repair::of(name, "", FORMAT).is_some()
        };
        let is_whole =
            history.iter().all(Entry::is_play) && history.iter().any(|entry| entry.seat() + 1 == players.len());
        self.is_totals_only() || (is_whole && !(self.needs_format_3() && players.iter().any(is_a_word)))
    }
}

/// The oldest format that can state these rules.
pub fn format_for(rules: &Rules) -> u32 {
    let of_game = match rules.game() {
        Game::Yatzy | Game::Maxi | Game::Yahtzee => 1,
        Game::Generala => 3,
        _ => 2,
    };
    let is_new_box = |rule: &BoxRule| {
        matches!(rule.needs(), Needs::Faces(_) | Needs::AnyOf(_)) || matches!(rule.pays(), Pays::MatchedPlus(_))
    };
    if matches!(rules.mode(), Mode::Halves | Mode::Upward)
        || (rules.extra_bonus() > 0 && rules.joker().is_none())
        || rules.categories().iter().filter_map(|&category| rules.box_rule(category)).any(is_new_box)
    {
        return 3;
    }
    let stated = rule_values(rules).into_iter().filter_map(|(key, _)| setting::Setting::of_key(&key));
    stated.map(|rule| rule.record_format).fold(of_game, u32::max)
}
