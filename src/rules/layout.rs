//! The boxes of a sheet: which they are, what they are called and how they score, each checked.

use super::builder::StatedBox;
use super::definition::{MAX_POINTS, within};
use super::label::{MAX_NAME, Words, check_not_reserved, check_own_id, checked_text};
use super::{BoxLabel, BoxRule, Category, Game, Needs, Pays, RulesBuilder, RulesError, key};
use crate::error::{Error, Result};
use crate::typed::nearest;

pub(super) struct StatedBoxes<'a> {
    pub stated: &'a RulesBuilder,
    pub game: Game,
    pub title: &'a str,
    pub dice: usize,
}

impl StatedBoxes<'_> {
    /// Every box's label and rule, in sheet order.
    pub fn boxes(&self) -> Result<(Vec<BoxLabel>, Vec<BoxRule>)> {
        let (mut labels, mut rules) = (Vec::new(), Vec::new());
        for (&category, pips) in Category::ALL.iter().zip(1..=6) {
            labels.push(self.label(category, category.id())?);
            rules.push(self.upper_rule(category, pips)?);
        }
        let mut unused = Category::OWN.into_iter();
        for (index, id) in self.lower()?.iter().enumerate() {
            let fail = |fault| self.stated.lower_error(index, fault);
            let category = match Category::with_id(id) {
                Some(category) if category.is_upper() => return Err(fail(RulesError::UpperBox { category })),
                Some(category) => category,
                None if self.stated.boxes.contains_key(id) => {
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
            labels.push(self.label(category, id)?);
            rules.push(self.lower_rule(category, id, index)?);
        }
        self.check_all_used(&labels)?;
        self.check_names(&labels)?;
        self.apply_house_rules(&labels, &mut rules)?;
        Ok((labels, rules))
    }

    fn lower(&self) -> Result<&[String]> {
        let ids = self.stated.lower.as_deref().or(self.game.stated().lower.as_deref()).unwrap_or_default();
        let (count, most) = (ids.len(), Category::OWN.len());
        if (1..=most).contains(&count) {
            Ok(ids)
        } else {
            Err(self.stated.error(key::LOWER, RulesError::BoxCount { count, most }))
        }
    }

    fn own(&self, id: &str) -> StatedBox {
        self.stated.boxes.get(id).cloned().unwrap_or_default()
    }

    fn error(&self, id: &str, field: &str, fault: impl Into<Error>) -> Error {
        self.stated.error(&key::of_box(id, field), fault)
    }

    /// The id of the box that the preset calls `typed`, or else the nearest of `ids`.
    fn suggestion<'a>(&self, typed: &str, ids: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let is_called = |stated: &StatedBox| stated.name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(typed));
        let called = self.game.stated().boxes.iter().find(|(_, stated)| is_called(stated));
        called.map(|(id, _)| id.clone()).or_else(|| nearest(typed, ids).map(String::from))
    }

    fn label(&self, category: Category, id: &str) -> Result<BoxLabel> {
        let preset_name = self.game.stated().boxes.get(id).and_then(|stated| stated.name.clone());
        let checked =
            |name: String| checked_text(&name, MAX_NAME).and_then(|name| check_not_reserved(&name).map(|()| name));
        let own_name = self.own(id).name.map(checked).transpose().map_err(|fault| self.error(id, key::NAME, fault))?;
        let own_name = own_name.filter(|name| Some(name) != preset_name.as_ref());
        Ok(BoxLabel::new(category, Words { own_id: category.is_own().then(|| id.into()), own_name, preset_name }))
    }

    fn upper_rule(&self, category: Category, pips: u8) -> Result<BoxRule> {
        let own = self.own(category.id());
        let changes = [
            (key::NEEDS, own.needs.is_some()),
            (key::ONE_FACE, own.one_face.is_some()),
            (key::POINTS, own.points.is_some()),
        ];
        match changes.into_iter().find(|&(_, changed)| changed) {
            Some((field, _)) => Err(self.error(category.id(), field, RulesError::UpperBox { category })),
            None => Ok(BoxRule { needs: Needs::Face(pips), one_face: false, pays: Pays::Matched }),
        }
    }

    /// `index` is the box's place in `lower`.
    fn lower_rule(&self, category: Category, id: &str, index: usize) -> Result<BoxRule> {
        let own = self.own(id);
        let mut inherited = if category.is_own() { None } else { self.game.scoring_of(id) }.unwrap_or_default();
        if category == Category::Yatzy {
            inherited.needs = Some(Needs::Groups(vec![self.dice as u8]));
        }
        let both = own.or(&inherited);
        let missing = |missing| self.stated.error(&format!("{}.{id}", key::BOX), RulesError::Incomplete { missing });

        let needs = both.needs.ok_or_else(|| missing(key::NEEDS))?;
        let senseless = || self.error(id, key::NEEDS, RulesError::NotANeed { typed: needs.to_string() });
        let needs = needs.canonical().ok_or_else(senseless)?;
        if needs.dice() > self.dice {
            let fault = RulesError::TooFewDice { id: id.into(), takes: needs.dice(), needs, dice: self.dice };
            return Err(match (own.needs, &self.stated.lower) {
                (Some(_), _) => self.error(id, key::NEEDS, fault),
                (None, Some(_)) => self.stated.lower_error(index, fault),
                (None, None) => self.stated.error(key::DICE, fault),
            });
        }
        if own.one_face == Some(true) && !matches!(needs, Needs::Groups(_)) {
            return Err(self.error(id, key::ONE_FACE, RulesError::NoGroups { needs }));
        }

        let pays = match both.points.ok_or_else(|| missing(key::POINTS))? {
            Pays::AllPlus(0) => Pays::All,
            Pays::Matched if needs == Needs::Any => Pays::All,
            pays => pays,
        };
        if let Some(prize) = pays.prize() {
            within(&key::of_box(id, key::POINTS), prize, 1..=MAX_POINTS, None)
                .map_err(|fault| self.error(id, key::POINTS, fault))?;
        }
        Ok(BoxRule { one_face: both.one_face == Some(true) && needs.has_several_groups(), needs, pays })
    }

    fn check_all_used(&self, labels: &[BoxLabel]) -> Result<()> {
        let Some(id) = self.stated.boxes.keys().find(|&id| labels.iter().all(|label| label.id() != id)) else {
            return Ok(());
        };
        let suggestion =
            self.suggestion(id, labels.iter().map(BoxLabel::id)).filter(|_| Category::with_id(id).is_none());
        Err(self.stated.error(&format!("{}.{id}", key::BOX), RulesError::NotOnSheet { id: id.clone(), suggestion }))
    }

    /// No word of the user's may stand for two boxes.
    fn check_names(&self, labels: &[BoxLabel]) -> Result<()> {
        for label in labels {
            let own_id = label.category().is_own().then(|| (label.id(), format!("{}.{label}", key::BOX)));
            let own_name = label.own_name().map(|name| (name, key::of_box(label.id(), key::NAME)));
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
    fn apply_house_rules(&self, labels: &[BoxLabel], rules: &mut [BoxRule]) -> Result<()> {
        let stated = self.stated;
        let place = |category| labels.iter().position(|label| label.category() == category);
        let absent =
            |key, category| stated.error(key, RulesError::NeedsBox { key, sheet: self.title.into(), category });

        if let Some(points) = stated.yatzy_points {
            within(key::YATZY_POINTS, points, 1..=MAX_POINTS, None)
                .map_err(|fault| stated.error(key::YATZY_POINTS, fault))?;
            let rule = &mut rules[place(Category::Yatzy).ok_or_else(|| absent(key::YATZY_POINTS, Category::Yatzy))?];
            rule.pays = if matches!(rule.pays, Pays::AllPlus(_)) { Pays::AllPlus(points) } else { Pays::Fixed(points) };
        }
        match (stated.yatzy_adds_pips, place(Category::Yatzy)) {
            (Some(true), None) => return Err(absent(key::YATZY_ADDS_PIPS, Category::Yatzy)),
            (Some(adds), Some(place)) => {
                let pays = &mut rules[place].pays;
                *pays = pays.prize().map_or(*pays, if adds { Pays::AllPlus } else { Pays::Fixed });
            }
            _ => {}
        }
        for (key, category, on) in [
            (key::FOUR_AS_TWO_PAIRS, Category::TwoPairs, stated.four_as_two_pairs),
            (key::FIVE_AS_FULL_HOUSE, Category::FullHouse, stated.five_as_full_house),
        ] {
            match (on, place(category).map(|place| &mut rules[place])) {
                (Some(true), None) => return Err(absent(key, category)),
                (Some(true), Some(rule)) if !rule.needs.has_several_groups() => {
                    return Err(stated.error(key, RulesError::NoGroups { needs: rule.needs.clone() }));
                }
                (Some(on), Some(rule)) => rule.one_face = on,
                _ => {}
            }
        }
        Ok(())
    }
}
