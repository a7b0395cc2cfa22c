//! Everyone's chance of winning through a game.

use super::Review;
use crate::advice::{Advisor, Chances};
use crate::error::Result;
use crate::game::{Match, Phase};

/// The chances of winning between two turns, as the sheet showed them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// How many turns had been played, by all the players together.
    pub turns: usize,
    /// By seat; `None` for a player who was not in the game then.
    pub chances: Vec<Option<f64>>,
}

impl Review {
    /// The chances before each turn, and after the last. There are none for a lone player, nor while it is
    /// [too early](crate::error::TooEarly) for them. The first call may build a table.
    ///
    /// # Errors
    /// If the advisor is for other rules, or memory is short.
    pub fn odds(&self, advisor: &mut Advisor) -> Result<Vec<Odds>> {
        let (mut odds, seats) = (Vec::new(), self.game.players().len());
        let mut replay = self.game.replay();
        while let Some((table, next)) = replay.advance() {
            if table.is_in_turn() || table.seats().count() == 1 || next.is_some_and(|entry| !entry.is_play()) {
                continue;
            }
            let Some(known) = chances(advisor, table)? else { continue };
            let mut chances = vec![None; seats];
            for (seat, chance) in table.seats().zip(known) {
                chances[seat] = Some(chance);
            }
            // A turn that is cleared takes its chances with it.
            odds.retain(|earlier: &Odds| earlier.turns < table.turns().len());
            odds.push(Odds { turns: table.turns().len(), chances });
        }
        Ok(odds)
    }
}

/// One for each of the players who are in the game.
fn chances(advisor: &mut Advisor, table: &Match) -> Result<Option<Vec<f64>>> {
    if table.phase() == Phase::Over {
        let winners = table.leaders();
        let share = |seat| if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
        return Ok(Some(table.seats().map(share).collect()));
    }
    Ok(match advisor.match_chances(table)? {
        Chances::Known(known) => Some(known.chances),
        Chances::TooEarly(_) => None,
    })
}
