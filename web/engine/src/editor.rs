//! The editor of own sheets. Its draft is the keys of a rules file, each with its value as typed.

mod examples;
pub mod form;
mod phrases;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::error::{Cause, RulesError};
use yatzy_advisor::game::Needs;
use yatzy_advisor::messages::Text;
use yatzy_advisor::{Advisor, Category, Game, Rules, Setting, SettingKind, Sheet, text};

use crate::reply::{Refusal, Reply, reply, voice};
use crate::sheet::{self, RulesChoice, SheetView};
use crate::{Engine, Result};
use examples::{Example, examples};
use form::{Field, Form};

/// A phone does this much work in a few seconds. A larger sheet is solved only when the user asks.
const UNASKED_WORK: u64 = 12_000_000;

/// Keys of a rules file with their values.
#[derive(Serialize, Tsify)]
pub struct Entries(Vec<(String, String)>);

#[derive(Deserialize, Tsify)]
pub struct Editing {
    rules: RulesChoice,
    /// The id of the box whose fields are wanted.
    #[tsify(optional)]
    open: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// Without whatever is at fault.
    sheet: SheetView,
    is_sound: bool,
    fields: Vec<Field>,
    /// The fill mode in a sentence.
    order: String,
    boxes: Vec<BoxView>,
    can_add: bool,
    can_remove: bool,
    /// Whether what the sheet is worth takes long to work out.
    is_slow: bool,
    /// Why it cannot be worked out at all.
    too_large: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct BoxView {
    id: String,
    name: String,
    is_upper: bool,
    /// What it needs and pays.
    rule: String,
    /// The most typical comes first.
    examples: Vec<Example>,
    /// Only of the open box, and of those with a fault.
    fields: Vec<Field>,
}

/// A box of some game that the sheet could have too.
#[derive(Serialize, Tsify)]
struct Offer {
    id: String,
    name: String,
    rule: String,
    entries: Entries,
}

#[derive(Serialize, Tsify)]
pub struct Offers(Vec<Offer>);

#[derive(Deserialize, Tsify)]
pub struct Worth {
    points: f64,
    #[tsify(optional)]
    before: Option<f64>,
}

/// The whole sheet. A Yatzy of all the dice is left unstated, so that it follows their number.
fn entries(rules: &Rules) -> Vec<(String, String)> {
    let all_alike = ("box.yatzy.needs".to_string(), Needs::Groups(vec![rules.dice() as u8]).to_string());
    rules.to_builder().key_values().into_iter().filter(|entry| *entry != all_alike).collect()
}

fn is_in_box(key: &str, id: &str) -> bool {
    Setting::of_a_box().iter().any(|setting| setting.key_in_box(id) == key)
}

fn rule_in_words(rules: &Rules, category: Category) -> String {
    let Some(rule) = rules.box_rule(category) else { return String::new() };
    let mut parts = vec![Text::joined([rule.needs_text(), rule.pays_text()], " → ")];
    parts.extend(
        (rule.first_roll() > 0).then(|| text!("editor-first-roll", points = format!("+{}", rule.first_roll()))),
    );
    parts.extend(Setting::of_key("box.any.after-yatzy").filter(|_| rule.after_yatzy()).map(Setting::label));
    voice().say(Text::joined(parts, " · "))
}

/// A setting that has nothing left to apply to, such as the joker once the Yatzy box is gone, lapses with no fault.
fn editor_form(choice: RulesChoice) -> Result<Form> {
    let mut form = Form::new(choice)?;
    form.faults.retain(|key, error| match error.cause() {
        Cause::Rules(RulesError::NoGroups { .. }) => false,
        Cause::Rules(RulesError::NeedsBox { .. }) => Setting::of_the_sheet().iter().all(|each| each.key() != key),
        _ => true,
    });
    Ok(form)
}

impl BoxView {
    fn new(form: &Form, category: Category, typed: &BTreeMap<String, String>, open: Option<&str>) -> Self {
        let (rules, id) = (&form.rules, form.rules.box_id(category));
        let name = voice().say(Text::box_name(rules, category));
        let field = |setting: &&Setting| {
            let mut field = form.field(setting, Some(category))?;
            match setting.kind() {
                SettingKind::Need => field.choices = phrases::needs(rules.dice(), typed.get(&field.key)),
                SettingKind::Pay => field.choices = phrases::pays(),
                _ => {}
            }
            Some(field)
        };
        let has_fault = form.faults.keys().any(|key| is_in_box(key, id));
        let settings = if has_fault || open == Some(id) { Setting::of_a_box() } else { &[] };
        let fields = settings.iter().filter_map(field).collect();
        // What stands in for a faulty rule is not the user's, and is not shown.
        let (rule, examples) =
            if has_fault { Default::default() } else { (rule_in_words(rules, category), examples(rules, category)) };
        Self { id: id.into(), name, is_upper: category.is_upper(), rule, examples, fields }
    }
}

#[wasm_bindgen]
impl Engine {
    /// Where editing these rules starts.
    pub fn draft(&self, choice: Ts<RulesChoice>) -> Reply<Entries> {
        reply(Entries(entries(&choice.to_rust()?.build()?)))
    }

    pub fn editor(&self, editing: Ts<Editing>) -> Reply<EditorView> {
        let Editing { rules: choice, open } = editing.to_rust()?;
        let typed = choice.keys.clone();
        let form = editor_form(choice)?;
        let rules = &form.rules;
        let own = Setting::of_the_sheet().iter().filter(|each| each.short_for().is_none() && each.key() != "game");
        let boxes = rules.categories().iter().map(|&category| BoxView::new(&form, category, &typed, open.as_deref()));
        let lower = rules.categories().iter().filter(|category| !category.is_upper()).count() as u32;
        let limits = Setting::of_key("lower").and_then(|setting| setting.limits(rules.dice()));
        let may_have = |count: u32| limits.as_ref().is_some_and(|limits| limits.contains(&count));
        let cost = sheet::cost(rules, self.tables.config())?;
        reply(EditorView {
            sheet: SheetView::new(rules, voice()),
            is_sound: form.faults.is_empty(),
            fields: own.filter_map(|setting| form.field(setting, None)).collect(),
            order: sheet::order_in_words(rules),
            boxes: boxes.collect(),
            can_add: may_have(lower + 1),
            can_remove: may_have(lower - 1),
            is_slow: cost.work > UNASKED_WORK,
            too_large: cost.too_early.map(|early| voice().say(text!("editor-too-large", round = early.from_round))),
        })
    }

    /// The games' boxes that the sheet lacks, each as its own game has it, or else the first that has it.
    pub fn offers(&self, choice: Ts<RulesChoice>) -> Reply<Offers> {
        let rules = editor_form(choice.to_rust()?)?.rules;
        let presets = [rules.game()].into_iter().chain(Game::all().iter().copied()).map(Rules::preset);
        let mut offers: Vec<Offer> = Vec::new();
        for preset in presets.filter(|preset| preset.dice() <= rules.dice()) {
            for label in preset.labels() {
                let (id, category) = (label.id(), label.category());
                if rules.find_box(id).is_none() && offers.iter().all(|offer| offer.id != id) {
                    offers.push(Offer {
                        id: id.into(),
                        name: voice().say(Text::box_name(&preset, category)),
                        rule: rule_in_words(&preset, category),
                        entries: Entries(entries(&preset).into_iter().filter(|(key, _)| is_in_box(key, id)).collect()),
                    });
                }
            }
        }
        reply(Offers(offers))
    }

    /// The mean score under best play. The table is a trial, so it goes with its advisor and is never stored.
    pub fn worth(&self, choice: Ts<RulesChoice>) -> Result<f64, Refusal> {
        let rules = choice.to_rust()?.build()?;
        Ok(Advisor::new(&rules, self.tables.config()).expected_remaining(&Sheet::new(&rules))?)
    }

    /// What a sheet is worth, and then how far that has moved.
    pub fn worth_in_words(&self, worth: Ts<Worth>) -> Result<Vec<String>, Refusal> {
        let Worth { points, before } = worth.to_rust()?;
        // Rounded first, so that the three figures add up as they are shown.
        let shown = |points: f64| (100.0 * points).round() / 100.0;
        let (points, before) = (shown(points), before.map(shown));
        let moved = before.map(|before| {
            text!("editor-worth-moved", change = Text::signed(points - before, 2), before = Text::decimal(before, 2))
        });
        let sentences = [text!("editor-worth", points = Text::decimal(points, 2))].into_iter().chain(moved);
        Ok(sentences.map(|sentence| voice().say(sentence)).collect())
    }
}
