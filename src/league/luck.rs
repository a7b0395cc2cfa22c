//! Luck and skill apart, where the dice were noted.

use std::collections::HashMap;

use super::League;
use crate::analysis::{Grade, Review};
use crate::error::Result;
use crate::game::{Match, Name};

/// What the dice and the decisions did to one player's scores, in expected points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fortune {
    /// Who.
    pub name: Name,
    /// The games in which the player's dice were noted.
    pub games: usize,
    luck: f64,
    loss: f64,
    /// How many whole games' worth of the player's own decisions `loss` is of.
    recorded: f64,
}

impl Fortune {
    fn add(&mut self, grade: &Grade) {
        let real = || grade.decisions.iter().filter(|decision| !decision.is_forced);
        let own = || real().filter(|decision| !decision.is_advised);
        self.games += 1;
        self.luck += grade.luck;
        self.loss += own().fold(0.0, |sum, decision| sum + decision.loss);
        self.recorded += grade.recorded * own().count() as f64 / real().count().max(1) as f64;
    }

    /// What the noted rolls gave or took, in a mean game.
    pub fn luck(&self) -> f64 {
        self.luck / self.games as f64
    }

    /// What mistakes cost in a whole game, at the rate of the moves made without advice; `None` if there are none.
    pub fn loss(&self) -> Option<f64> {
        (self.recorded > 0.0).then(|| self.loss / self.recorded)
    }
}

impl League {
    /// Those who have noted dice, in the order of the standings. `review` grades each game that has any,
    /// as [`Review::new`] does with an advisor for that game's rules.
    ///
    /// # Errors
    /// If `review` fails.
    pub fn fortunes(&self, mut review: impl FnMut(&Match) -> Result<Review>) -> Result<Vec<Fortune>> {
        let mut fortunes = HashMap::new();
        for (game, turns) in self.games().iter().filter_map(|game| Some((game, game.turns.as_ref()?))) {
            let review = review(turns)?;
            for ((name, _), seat) in game.totals().iter().zip(turns.seats()) {
                let grade = &review.grades()[seat];
                if !grade.decisions.is_empty() {
                    let none = || Fortune { name: name.clone(), games: 0, luck: 0.0, loss: 0.0, recorded: 0.0 };
                    fortunes.entry(name.as_str()).or_insert_with(none).add(grade);
                }
            }
        }
        Ok(self.standings().iter().filter_map(|standing| fortunes.remove(standing.name.as_str())).collect())
    }
}
