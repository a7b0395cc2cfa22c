//! The needs and pays that the editor offers, in words.

use yatzy_advisor::game::{Needs, Pays};
use yatzy_advisor::{Category, Rules, text};

use super::form::Phrase;

/// Those that real sheets have. A rules file can state others.
const USUAL_NEEDS: [&str; 20] = [
    "any", "2", "3", "4", "5", "6", "2+2", "3+2", "2+2+2", "3+3", "4+2", "run 3", "run 4", "run 5", "run 1-4",
    "run 2-5", "run 3-6", "run 1-5", "run 2-6", "run 1-6",
];
const MOST_DICE: usize = 6;

/// `None` if so many dice cannot meet it.
fn need(needs: Needs, dice: usize) -> Option<Phrase> {
    let (value, id) = (needs.to_string(), Category::Chance.id());
    let trial = Rules::builder().dice(dice as u32).lower([id]).box_needs(id, needs).build().ok()?;
    Some(Phrase::new(value, trial.box_rule(Category::Chance)?.needs_text()))
}

/// The usual needs that so many dice can meet, any others that the box has, and a choice of faces.
pub fn needs(dice: usize, typed: Option<&String>) -> Vec<Phrase> {
    let own: Vec<&str> = typed.iter().flat_map(|typed| typed.split(" or ")).map(str::trim).collect();
    let unusual = own.iter().filter(|each| !USUAL_NEEDS.contains(each));
    let worded = USUAL_NEEDS.iter().chain(unusual).filter_map(|each| match each.parse().ok()? {
        Needs::Faces(_) => None,
        needs => need(needs, if own.contains(each) { MOST_DICE } else { dice }),
    });
    worded.chain([Phrase::open("faces ", text!("editor-needs-faces"))]).collect()
}

pub fn pays() -> Vec<Phrase> {
    vec![
        Phrase::open("", text!("editor-pays-fixed")),
        Phrase::new(Pays::Matched, text!("editor-pays-matched")),
        Phrase::new(Pays::All, text!("editor-pays-all")),
        Phrase::open("matched+", text!("editor-pays-matched-plus")),
        Phrase::open("all+", text!("editor-pays-all-plus")),
    ]
}
