//! Where an option leads: the boxes that the turn may end in, and the chance of the bonus afterwards.

use super::Advisor;
use super::plan::{Plan, Play};
use crate::error::Result;
use crate::rules::{Category, MAX_BOXES};
use crate::sheet::Position;
use crate::table::Kind;

pub(crate) struct Explanation {
    /// Likeliest first.
    pub endings: Vec<Ending>,
    /// Under best-expected-score play in later turns; `None` if the sheet does not tell whether it was won.
    pub bonus_chance: Option<f64>,
}

pub(crate) struct Ending {
    pub category: Category,
    pub chance: f64,
    /// The mean points, given that the turn ends here.
    pub points: f64,
}

impl Advisor {
    pub(crate) fn explain(
        &mut self,
        position: &Position,
        plan: &Plan,
        play: Play,
        rolls_left: u8,
    ) -> Result<Explanation> {
        let moves = plan.endings(play, rolls_left);
        let mut sums = [(0.0, 0.0); MAX_BOXES];
        for (step, chance) in &moves {
            sums[step.slot.index()].0 += chance;
            sums[step.slot.index()].1 += chance * f64::from(step.points);
        }
        let reached = self.rules.categories().iter().zip(sums).filter(|&(_, (chance, _))| chance > 0.0);
        let mut endings: Vec<Ending> =
            reached.map(|(&category, (chance, points))| Ending { category, chance, points: points / chance }).collect();
        endings.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        if position.state.need == 0 {
            return Ok(Explanation { endings, bonus_chance: position.bonus_won.map(f64::from) });
        }
        let bonus_chance: f64 = self.mending(|advisor| {
            let later = advisor.shelf.get(Kind::Bonus, position.state)?;
            moves
                .iter()
                .map(|(step, chance)| Ok(chance * if step.wins_bonus { 1.0 } else { later.value(step.next)? }))
                .sum()
        })?;
        Ok(Explanation { endings, bonus_chance: Some(bonus_chance.min(1.0)) })
    }
}
