//! The boxes of a sheet: which they are, what they are called and how they score, each checked.

use super::label::{Words, check_not_reserved, check_own_id};
use super::setting::{self, AFTER_YATZY, BOX, FIRST_ROLL, LOWER, NAME, NEEDS, ONE_FACE, POINTS, Scope, Stated};
use super::{BoxLabel, BoxRule, Category, Game, Needs, Pays, RulesBuilder, RulesError, Setting, SettingValue};
use crate::error::{Error, Result};
use crate::typed::nearest;

pub(super) struct StatedBoxes<'a> {
    pub stated: &'a RulesBuilder,
    /// The sheet's own settings over its game's, checked.
    pub values: &'a Stated,
    pub game: Game,
    pub title: &'a str,
    pub dice: usize,
}

impl StatedBoxes<'_> {
    /// Every box's label and rule, in sheet order.
    pub fn boxes(&self) -> Result<(Vec<BoxLabel>, Vec<BoxRule>)> {
        let (mut labels, mut rules) = (Vec::new(), Vec::new());
        for (&category, pips) in Category::ALL.iter().zip(1..=6) {
            labels.push(self.label(category, category.id(), &self.checked_keys(category, category.id())?)?);
            rules.push(BoxRule {
                needs: Needs::Face(pips),
                one_face: false,
                pays: Pays::Matched,
                first_roll: 0,
                after_yatzy: false,
            });
        }
        let mut unused = Category::OWN.into_iter();
        for (index, id) in self.values.list(LOWER).iter().enumerate() {
            let fail = |fault| self.stated.lower_error(index, fault);
            let category = match Category::with_id(id) {
                Some(category) if category.is_upper() => return Err(fail(RulesError::UpperBox { category })),
                Some(category) => category,
                None if self.stated.boxes.contains_key(id) || self.game.scoring_of(id).is_some() => {
                    check_own_id(id).map_err(fail)?;
                    unused.next().expect("there is one for every lower box")
                }
                None => {
                    let suggestion = self.suggestion(id, Category::ALL.map(Category::id));
                    return Err(fail(RulesError::UnknownBox { id: id.clone(), suggestion }));
                }
            };
            let repeats = |label: &BoxLabel| {
                label.id() == id || (category.is_own() && label.id().replace('-', "") == id.replace('-', ""))
            };
            if labels.iter().any(repeats) {
                return Err(fail(RulesError::RepeatedBox { id: id.clone() }));
            }
            let own = self.checked_keys(category, id)?;
            labels.push(self.label(category, id, &own)?);
            rules.push(self.lower_rule(category, id, index, &own)?);
        }
        self.check_all_used(&labels)?;
        self.check_names(&labels)?;
        self.apply_shorthands(&labels, &mut rules)?;
        Ok((labels, rules))
    }

    /// What the user says of one box, each value within its limits.
    fn checked_keys(&self, category: Category, id: &str) -> Result<Stated> {
        let Some(mut own) = self.stated.boxes.get(id).cloned() else { return Ok(Stated::default()) };
        for setting in setting::OF_A_BOX {
            if category.is_upper() && matches!(setting.scope, Scope::LowerBox(_)) && own.get(setting).is_some() {
                return Err(self.error(id, setting, RulesError::UpperBox { category }));
            }
            own.check(setting, &setting.key_in_box(id)).map_err(|fault| self.error(id, setting, fault))?;
        }
        Ok(own)
    }

    fn error(&self, id: &str, setting: &Setting, fault: impl Into<Error>) -> Error {
        self.stated.error(&setting.key_in_box(id), fault)
    }

    /// The id of the box that the preset calls `typed`, or else the nearest of `ids`.
    fn suggestion<'a>(&self, typed: &str, ids: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let is_called = |stated: &Stated| stated.text(NAME).is_some_and(|name| name.eq_ignore_ascii_case(typed));
        let called = self.game.stated().boxes.iter().find(|(_, stated)| is_called(stated));
        called.map(|(id, _)| id.clone()).or_else(|| nearest(typed, ids).map(String::from))
    }

    fn label(&self, category: Category, id: &str, own: &Stated) -> Result<BoxLabel> {
        let preset_name = self.game.stated().boxes.get(id).and_then(|stated| stated.text(NAME));
        let own_name = own.text(NAME).filter(|name| Some(name) != preset_name.as_ref());
        own_name.as_deref().map_or(Ok(()), check_not_reserved).map_err(|fault| self.error(id, NAME, fault))?;
        Ok(BoxLabel::new(category, Words { own_id: category.is_own().then(|| id.into()), own_name, preset_name }))
    }

    /// `index` is the box's place in `lower`.
    fn lower_rule(&self, category: Category, id: &str, index: usize, own: &Stated) -> Result<BoxRule> {
        // A box that the user describes is new, even if another game has one with that id.
        let is_new = category.is_own() && own.get(NEEDS).is_some() && !self.game.stated().boxes.contains_key(id);
        let mut inherited = if is_new { None } else { self.game.scoring_of(id) }.unwrap_or_default();
        if category == Category::Yatzy {
            inherited.put(NEEDS, Some(SettingValue::Need(Needs::Groups(vec![self.dice as u8]))));
        }
        let both = own.or(&inherited);
        let missing = |missing| self.stated.error(&format!("{BOX}.{id}"), RulesError::Incomplete { missing });

        let Some(SettingValue::Need(needs)) = both.get(NEEDS).cloned() else { return Err(missing(NEEDS.key)) };
        if needs.dice() > self.dice {
            let fault = RulesError::TooFewDice { id: id.into(), takes: needs.dice(), needs, dice: self.dice };
            return Err(match (own.get(NEEDS), self.stated.sheet.get(LOWER)) {
                (Some(_), _) => self.error(id, NEEDS, fault),
                (None, Some(_)) => self.stated.lower_error(index, fault),
                (None, None) => self.stated.error(setting::DICE.key, fault),
            });
        }
        if own.is_on(ONE_FACE) && !needs.alternatives().iter().any(|needs| matches!(needs, Needs::Groups(_))) {
            return Err(self.error(id, ONE_FACE, RulesError::NoGroups { needs }));
        }
        let Some(&SettingValue::Pay(pays)) = both.get(POINTS) else { return Err(missing(POINTS.key)) };
        let pays = if pays == Pays::Matched && needs == Needs::Any { Pays::All } else { pays };
        let (first_roll, after_yatzy) = (both.number(FIRST_ROLL) as u16, both.is_on(AFTER_YATZY));
        if first_roll > 0 && self.values.is_on(setting::SAVE_ROLLS) {
            let key =
                if own.get(FIRST_ROLL).is_some() { FIRST_ROLL.key_in_box(id) } else { setting::SAVE_ROLLS.key.into() };
            return Err(self.stated.error(&key, RulesError::FirstRollSaved { id: id.into() }));
        }
        let has_other_yatzy =
            category != Category::Yatzy && self.values.list(LOWER).iter().any(|id| id == Category::Yatzy.id());
        if after_yatzy && !has_other_yatzy {
            return Err(self.error(id, AFTER_YATZY, RulesError::NoYatzyBefore));
        }
        Ok(BoxRule {
            one_face: both.is_on(ONE_FACE) && needs.has_several_groups(),
            needs,
            pays,
            first_roll,
            after_yatzy,
        })
    }

    fn check_all_used(&self, labels: &[BoxLabel]) -> Result<()> {
        let Some(id) = self.stated.boxes.keys().find(|&id| labels.iter().all(|label| label.id() != id)) else {
            return Ok(());
        };
        let suggestion =
            self.suggestion(id, labels.iter().map(BoxLabel::id)).filter(|_| Category::with_id(id).is_none());
        Err(self.stated.error(&format!("{BOX}.{id}"), RulesError::NotOnSheet { id: id.clone(), suggestion }))
    }

    /// No word of the user's may stand for two boxes.
    fn check_names(&self, labels: &[BoxLabel]) -> Result<()> {
        for label in labels {
            let own_id = label.category().is_own().then(|| (label.id(), format!("{BOX}.{label}")));
            let own_name = label.own_name().map(|name| (name, NAME.key_in_box(label.id())));
            for (name, key) in own_name.into_iter().chain(own_id) {
                if let Some(other) = labels.iter().find(|&other| other != label && other.answers_to(name)) {
                    let fault = RulesError::NameTaken { name: name.into(), other: other.id().into() };
                    return Err(self.stated.error(&key, fault));
                }
            }
        }
        Ok(())
    }

    /// The house rules that are short for a change to one box.
    fn apply_shorthands(&self, labels: &[BoxLabel], rules: &mut [BoxRule]) -> Result<()> {
        for &short in setting::OF_THE_SHEET {
            let (&Scope::ShortFor(category, long, _), Some(value)) = (&short.scope, self.values.get(short)) else {
                continue;
            };
            let applied = match labels.iter().position(|label| label.category() == category) {
                Some(place) => change(&mut rules[place], long, value),
                None if *value == SettingValue::Switch(false) => Ok(()),
                None => Err(RulesError::NeedsBox { key: short.key, sheet: self.title.into(), category }),
            };
            applied.map_err(|fault| self.stated.error(short.key, fault))?;
        }
        Ok(())
    }
}

/// Changes one key of a box by a shorthand. For `points`, a number is the fixed part, and a switch adds the dice.
fn change(rule: &mut BoxRule, key: &Setting, value: &SettingValue) -> Result<(), RulesError> {
    match *value {
        SettingValue::Number(points) if key == POINTS => {
            rule.pays = match rule.pays {
                Pays::AllPlus(_) => Pays::AllPlus(points),
                Pays::MatchedPlus(_) => Pays::MatchedPlus(points),
                _ => Pays::Fixed(points),
            };
        }
        SettingValue::Switch(adds) if key == POINTS => {
            rule.pays = rule.pays.prize().map_or(rule.pays, if adds { Pays::AllPlus } else { Pays::Fixed });
        }
        SettingValue::Switch(true) if key == ONE_FACE && !rule.needs.has_several_groups() => {
            return Err(RulesError::NoGroups { needs: rule.needs.clone() });
        }
        SettingValue::Switch(on) if key == ONE_FACE => rule.one_face = on,
        _ => unreachable!("each shorthand in the table has its case"),
    }
    Ok(())
}
