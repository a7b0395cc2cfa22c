//! The table of settings, as a form uses it.

use super::*;
use crate::messages::{Lang, Text, Voice};

fn every_setting() -> impl Iterator<Item = &'static Setting> {
    [Setting::of_the_sheet(), Setting::of_a_box()].concat().into_iter()
}

fn with(rules: &Rules, key: &str, value: &str) -> crate::error::Result<Rules> {
    let mut change = Rules::builder();
    change.set(key, value, None)?;
    change.or(&rules.to_builder()).build()
}

#[test]
fn every_setting_and_choice_has_a_label() {
    let voice = Voice::new(Lang::En);
    for setting in every_setting() {
        assert_ne!(voice.say(setting.label()), setting.key());
        assert_eq!(setting.choices().is_empty(), setting.kind() != SettingKind::Choice, "{}", setting.key());
        for id in setting.choices() {
            assert_ne!(voice.say(setting.choice_label(id)), voice.say(setting.label()), "{id}");
        }
    }
    for setting in setting::house_rules() {
        let phrase = format!("{} {}", setting.key(), setting.choices().first().unwrap_or(&"1"));
        assert_ne!(Voice::new(Lang::Fi).say(Text::house_rule(&phrase)), phrase);
    }
    assert_eq!(Voice::new(Lang::De).say(setting::DICE.label()), "Anzahl der Würfel");
}

#[test]
fn giving_a_setting_the_value_in_force_changes_nothing() {
    for rules in Game::all().iter().map(|&each| game(each)) {
        let mut values: Vec<_> =
            Setting::of_the_sheet().iter().map(|setting| (setting.key().into(), setting.value(&rules))).collect();
        for label in rules.labels() {
            for setting in Setting::of_a_box() {
                values.push((setting.key_in_box(label.id()), setting.value_in_box(&rules, label.category())));
            }
        }
        values.retain(|(_, value)| value.is_some());
        assert!(values.len() > 20);
        for (key, value) in values {
            assert_eq!(with(&rules, &key, &value.unwrap().to_string()).unwrap(), rules, "{key}");
        }
    }
}

#[test]
fn a_setting_that_does_not_apply_has_no_value() {
    let (yatzy, yahtzee) = (game(Game::Yatzy), game(Game::Yahtzee));
    assert_eq!([setting::JOKER.value(&yatzy), setting::FOUR_AS_TWO_PAIRS.value(&yahtzee)], [None, None]);
    assert_eq!(setting::POINTS.value_in_box(&yatzy, Ones), None);
    assert_eq!(setting::ONE_FACE.value_in_box(&yatzy, Chance), None);
    assert_eq!(setting::POINTS.value_in_box(&yahtzee, FullHouse), Some(SettingValue::Pay(Pays::Fixed(25))));
}

#[test]
fn every_number_is_taken_up_to_its_limits_and_refused_beyond_them() {
    let rules = game(Game::Yahtzee);
    for setting in Setting::of_the_sheet().iter().filter(|setting| setting.kind() == SettingKind::Number) {
        let (least, most) = setting.limits(rules.dice()).unwrap().into_inner();
        let set = |number: u32| with(&rules, setting.key(), &number.to_string());
        for number in [least, most] {
            assert_eq!(setting.value(&set(number).unwrap()), Some(SettingValue::Number(number)));
        }
        for number in least.checked_sub(1).into_iter().chain([most + 1]) {
            assert_eq!(set(number).unwrap_err().key(), Some(setting.key()));
        }
    }
}

#[test]
fn an_error_names_its_key() {
    for (key, value) in [
        ("title", ""),
        ("mode", "strict"),
        ("joker", "free"),
        ("lower", "chance, chance"),
        ("box.ones.points", "5"),
        ("box.chance.name", "undo"),
        ("box.chance.needs", "3+3"),
        ("box.chance.points", "all+1001"),
    ] {
        assert_eq!(with(&Rules::default(), key, value).unwrap_err().key(), Some(key));
    }
}

#[test]
fn house_rules_are_told_in_a_fixed_order() {
    let rules = Rules::builder().game(Game::Yahtzee).save_rolls(true).rolls(2).dice(6).extra_bonus(7).yatzy_points(9);
    assert_eq!(
        rules.bonus_points(1).build().unwrap().house_phrases(),
        ["bonus-points 1", "yatzy-points 9", "extra-bonus 7", "dice 6", "rolls 2", "save-rolls"]
    );
}
