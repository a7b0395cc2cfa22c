//! The scoresheet, with what can be told of how it will end.

use super::Companion;
use crate::advice::{Chances, WinningChances};
use crate::error::Result;
use crate::game::{Guidance, Name, Phase, Scorecard, Sheet};

/// Everyone's column.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Board {
    /// By seat.
    pub columns: Vec<Column>,
    /// Where they are wanted, while the game goes on: one for each player who has not left.
    pub chances: Option<Chances<WinningChances>>,
    /// Why it is shown.
    pub occasion: Occasion,
}

/// One player on a [`Board`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Column {
    /// Who it is.
    pub name: Name,
    /// The points.
    pub card: Scorecard,
    /// Whether the player has left the game.
    pub has_left: bool,
    /// The expected final score, while the player plays on with advice.
    pub expected: Option<f64>,
}

/// Why a [`Board`] is shown, which tells how much of it is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    /// The sheet was asked for, or the game has just been opened or ended: all of it.
    Asked,
    /// A round has ended: as much as there is room for.
    Round,
    /// The winning chances were asked for: the sums will do.
    Chances,
}

impl Companion {
    /// The scoresheet as it stands.
    ///
    /// # Errors
    /// If a table cannot be had.
    pub fn board(&mut self, occasion: Occasion) -> Result<Board> {
        let (game, preferences) = (self.record.game(), self.preferences());
        let looks_ahead = game.phase() != Phase::Over && preferences.guidance != Guidance::Off;
        let mut columns = Vec::new();
        for (seat, (player, card)) in game.players().iter().zip(game.cards()).enumerate() {
            let has_left = game.has_left(seat);
            let remaining =
                (looks_ahead && !has_left).then(|| self.advisor.expected_remaining(&Sheet::from(card.clone())));
            let expected = remaining.transpose()?.map(|remaining| f64::from(card.total()) + remaining);
            columns.push(Column { name: player.name().clone(), card: card.clone(), has_left, expected });
        }
        let wanted = occasion == Occasion::Chances || preferences.shows_chances();
        let has_chances = looks_ahead && wanted && game.seats().count() > 1;
        let chances = has_chances.then(|| self.advisor.match_chances(game)).transpose()?;
        Ok(Board { columns, chances, occasion })
    }
}
