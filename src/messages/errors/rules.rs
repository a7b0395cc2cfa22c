//! Rules, and the mistakes in them, in words.

use crate::messages::Text;
use crate::rules::{OWN_BOXES, Rules};
use crate::text;

impl From<&Rules> for Text {
    fn from(rules: &Rules) -> Self {
        let mut parts = vec![text!("rules-title-and-mode", title = rules.title(), mode = rules.mode())];
        for phrase in rules.house_phrases() {
            parts.push(if phrase == OWN_BOXES { text!("rules-own-boxes") } else { phrase.into() });
        }
        Self::list(parts)
    }
}
