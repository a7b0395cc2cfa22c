//! A few rolls that show how a box scores.

use serde::Serialize;
use tsify::Tsify;
use yatzy_advisor::{Category, Dice, Rules};

#[derive(Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Example {
    dice: Vec<u8>,
    points: u32,
    /// The points on a turn's first roll, where they differ.
    first_roll: Option<u32>,
}

impl Example {
    fn new(rules: &Rules, category: Category, faces: Vec<u8>) -> Option<Self> {
        let dice = Dice::new(&faces).ok()?;
        let points = rules.score(dice, category).ok()?;
        let first_roll = rules.score_first_roll(dice, category).ok().filter(|&first| first != points);
        Some(Self { dice: faces, points, first_roll })
    }

    /// How many dice the two have in common.
    fn shared(&self, other: &Self) -> usize {
        let count = |dice: &[u8], face| dice.iter().filter(|&&each| each == face).count();
        (1..=6).map(|face| count(&self.dice, face).min(count(&other.dice, face))).sum()
    }
}

/// Every roll of so many dice, each in rising order.
fn rolls(dice: usize) -> Vec<Vec<u8>> {
    let longer = |roll: Vec<u8>| (roll.last().copied().unwrap_or(1)..=6).map(move |face| [&roll[..], &[face]].concat());
    (0..dice).fold(vec![Vec::new()], |rolls, _| rolls.into_iter().flat_map(longer).collect())
}

/// A middling roll that scores, the best, the poorest, and the nearest that does not score.
pub fn examples(rules: &Rules, category: Category) -> Vec<Example> {
    let all = rolls(rules.dice()).into_iter().filter_map(|faces| Example::new(rules, category, faces));
    let (mut hits, misses): (Vec<_>, Vec<_>) = all.partition(|example| example.points > 0);
    hits.sort_by_key(|example| example.points);
    let levels: Vec<&[Example]> = hits.chunk_by(|one, next| one.points == next.points).collect();
    // The more faces a roll has, the plainer it is which of them count.
    let faces = |example: &&Example| example.dice.chunk_by(u8::eq).count();
    let middling = levels.get(levels.len() / 2).and_then(|level| level.iter().max_by_key(faces));
    let miss = misses.iter().max_by_key(|miss| middling.map(|hit| hit.shared(miss)));
    let mut chosen = Vec::new();
    for example in [middling, hits.last(), hits.first(), miss].into_iter().flatten() {
        if !chosen.contains(example) {
            chosen.push(example.clone());
        }
    }
    chosen
}
