//! The league of the stored games, and the records that old lists and noted totals become.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::analysis::{Cost, Review};
use yatzy_advisor::error::{Cause, NumberError, ScoresheetError};
use yatzy_advisor::formats::{Date, Record};
use yatzy_advisor::league::{DateOrder, League, Leagues, Merge, Played, Reading, Selection};
use yatzy_advisor::messages::{Paragraph, Text};
use yatzy_advisor::{Error, Game, Rules, RulesBuilder, Sheet};

use crate::files::{Upload, parse_record};
use crate::reply::{Refusal, Reply, reply, voice};
use crate::words::{self, Block, ChartView};
use crate::{Engine, Result};

/// A distribution of more [`Cost::work`] would keep a phone busy for minutes.
const MOST_WORK: u64 = 30_000_000;

thread_local! {
    /// What each record of the last request came to, so that another period or language need not read them again.
    static KNOWN: RefCell<HashMap<String, Option<Played>>> = RefCell::default();
}

#[derive(Deserialize, Tsify)]
pub struct LeagueQuery {
    /// Oldest first.
    records: Vec<String>,
    /// Days as `2026-12-24`, or empty.
    since: String,
    until: String,
    /// Each spelling, and the one that it counts as.
    merges: Vec<(String, String)>,
    /// The rules file whose league is wanted. Failing that, it is the one with the most games.
    sheet: String,
}

fn day(text: &str) -> Result<Option<Date>> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

impl LeagueQuery {
    fn leagues(&self) -> Result<Leagues> {
        let (mut earlier, mut known, mut games) = (KNOWN.take(), HashMap::new(), Vec::new());
        for text in &self.records {
            // The list of games says why a record cannot be read.
            let game = earlier.remove(text).unwrap_or_else(|| Played::of_record(&parse_record(text).ok()?));
            games.extend(game.clone());
            known.insert(text.clone(), game);
        }
        KNOWN.set(known);
        let mut selection = Selection::default();
        (selection.since, selection.until) = (day(&self.since)?, day(&self.until)?);
        for (from, to) in &self.merges {
            selection.merges.push(Merge::new(from.parse()?, to.parse()?));
        }
        Leagues::new(games, &selection)
    }

    fn chosen<'a>(&self, leagues: &'a Leagues) -> Option<&'a League> {
        let wanted =
            RulesBuilder::from_toml(&self.sheet).and_then(|it| it.build()).ok().filter(|_| !self.sheet.is_empty());
        let is_wanted = |league: &&League| wanted.as_ref().is_some_and(|it| it.content() == league.rules().content());
        leagues.all.iter().find(is_wanted).or(leagues.all.first())
    }
}

#[derive(Serialize, Tsify)]
pub struct LeagueSheet {
    name: String,
    key: String,
    file: String,
}

impl LeagueSheet {
    fn new(rules: &Rules) -> Self {
        Self { name: voice().say(rules), key: rules.content().as_str().into(), file: rules.to_toml() }
    }
}

#[derive(Serialize, Tsify)]
pub struct LeaguesView {
    /// Those that have a league.
    sheets: Vec<LeagueSheet>,
    presets: Vec<LeagueSheet>,
    /// `None` if no game counts.
    league: Option<LeagueView>,
    undated: usize,
    merged: Vec<MergeView>,
    offers: Vec<MergeView>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LeagueView {
    sheet: LeagueSheet,
    extent: String,
    /// The heads, and then a row for each player.
    table: Vec<Vec<String>>,
    verdicts: Vec<String>,
    chart: ChartView,
    details: Vec<Block>,
    last_players: Vec<String>,
    has_dice: bool,
}

#[derive(Serialize, Tsify)]
pub struct MergeView {
    from: String,
    to: String,
    text: String,
}

fn merges(merges: &[Merge], words: fn(&Merge) -> Text) -> Vec<MergeView> {
    let view =
        |it: &Merge| MergeView { from: it.from.to_string(), to: it.to.to_string(), text: voice().say(words(it)) };
    merges.iter().map(view).collect()
}

fn said(texts: &[Text]) -> Vec<String> {
    texts.iter().map(|text| voice().say(text)).collect()
}

impl LeagueView {
    fn new(league: &League) -> Self {
        let last = league.games().last().map_or(&[][..], Played::totals);
        Self {
            sheet: LeagueSheet::new(league.rules()),
            extent: voice().say(league.extent()),
            table: league.table().rows().iter().filter(|row| !row.is_empty()).map(|row| said(row)).collect(),
            verdicts: said(&league.verdicts()),
            chart: ChartView::new(league.chart(), voice()),
            details: words::blocks(league.details(), voice()),
            last_players: last.iter().map(|(name, _)| name.to_string()).collect(),
            has_dice: league.games().iter().any(Played::has_dice),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct LeagueSection {
    text: Vec<Block>,
}

fn section(paragraphs: Option<Vec<Paragraph>>) -> Reply<LeagueSection> {
    reply(LeagueSection { text: words::blocks(paragraphs.unwrap_or_default(), voice()) })
}

#[derive(Deserialize, Tsify)]
pub struct NotedGame {
    /// A rules file.
    rules: String,
    date: String,
    /// Each name and its total, as typed.
    totals: Vec<(String, String)>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OldList {
    upload: Upload,
    /// A rules file, for the games that state none.
    rules: String,
    #[tsify(optional)]
    day_first: Option<bool>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ListView {
    /// `text` is the league of the list alone, by which the user can tell that it was read rightly.
    Games { records: Vec<String>, text: Vec<Block>, notes: Vec<String> },
    /// The user must say whether the day comes first.
    Order { question: String },
}

impl ListView {
    fn new(text: &str, rules: &RulesBuilder, order: Option<DateOrder>) -> Result<Self> {
        let reading = match Reading::new(text, rules, order) {
            Err(error) if matches!(error.cause(), Cause::Scoresheet(ScoresheetError::DateOrder { .. })) => {
                return Ok(Self::Order { question: voice().say(&error) });
            }
            reading => reading?,
        };
        // A game's own record keeps its turns.
        let whole = Record::parse(text, rules).or_else(|_| parse_record(text)).ok();
        let record = |game: &Played| Ok(whole.clone().map_or_else(|| game.to_record(), Ok)?.text());
        let records = reading.games.iter().map(record).collect::<Result<_>>()?;
        let leagues = Leagues::new(reading.games, &Selection::default())?;
        let extent = |league: &League| {
            let names = league.standings().iter().map(|standing| &standing.name);
            [Paragraph::Headline(league.extent()), Paragraph::Sentence(Text::all_of(names))]
        };
        let text = words::blocks(leagues.all.iter().flat_map(extent).collect(), voice());
        Ok(Self::Games { records, text, notes: reading.notes.iter().map(|note| voice().say(note)).collect() })
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn league(&self, query: Ts<LeagueQuery>) -> Reply<LeaguesView> {
        let query = query.to_rust()?;
        let leagues = query.leagues()?;
        reply(LeaguesView {
            sheets: leagues.all.iter().map(|league| LeagueSheet::new(league.rules())).collect(),
            presets: Game::all().iter().map(|&game| LeagueSheet::new(&Rules::preset(game))).collect(),
            league: query.chosen(&leagues).map(LeagueView::new),
            undated: leagues.undated,
            merged: merges(&leagues.merged, |merge| merge.into()),
            offers: merges(&leagues.offers, Merge::offer),
        })
    }

    pub fn league_luck(&mut self, query: Ts<LeagueQuery>) -> Reply<LeagueSection> {
        let query = query.to_rust()?;
        let luck = |league: &League| -> Result<_> {
            Ok(league.luck(&league.fortunes(|game| Review::new(self.tables.advisor(game.rules()), game))?))
        };
        section(query.chosen(&query.leagues()?).map(luck).transpose()?)
    }

    /// Empty where the distribution is beyond a phone.
    pub fn league_rarity(&mut self, query: Ts<LeagueQuery>) -> Reply<LeagueSection> {
        let query = query.to_rust()?;
        let rarity = |league: &League| {
            let (advisor, sheet) = (self.tables.advisor(league.rules()), Sheet::new(league.rules()));
            Cost::of_stats(advisor, &sheet).ok().filter(|cost| cost.too_early.is_none() && cost.work <= MOST_WORK)?;
            Some(league.rarity(&advisor.stats(&sheet).ok()?))
        };
        section(query.chosen(&query.leagues()?).and_then(rarity))
    }

    pub fn league_csv(&self, query: Ts<LeagueQuery>) -> Result<String, Refusal> {
        Ok(query.to_rust()?.leagues()?.csv(voice().lang()))
    }

    /// The record of a game that is known by its totals.
    pub fn note_totals(&self, game: Ts<NotedGame>) -> Result<String, Refusal> {
        let (game, mut totals) = (game.to_rust()?, Vec::new());
        for (name, typed) in &game.totals {
            let number = typed.trim().parse().map_err(|_| NumberError::NotWhole { typed: typed.clone() });
            totals.push((name.parse()?, number.map_err(Error::from)?));
        }
        let mut record = Record::of_totals(&RulesBuilder::from_toml(&game.rules)?.build()?, &totals)?;
        day(&game.date)?.into_iter().for_each(|date| record.set_date(date));
        Ok(record.text())
    }

    pub fn read_list(&self, list: Ts<OldList>) -> Reply<ListView> {
        let list = list.to_rust()?;
        let order = list.day_first.map(|it| if it { DateOrder::DayFirst } else { DateOrder::MonthFirst });
        let rules = RulesBuilder::from_toml(&list.rules)?;
        reply(list.upload.read(|text| ListView::new(text, &rules, order))?)
    }
}
