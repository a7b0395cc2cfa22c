//! What simulated games came to. The sums are whole numbers, so their order does not matter.

use crate::game::Strategy;

/// The bands of estimated chance that [`Calibration`] compares with results.
const BANDS: usize = 10;

/// Final totals, summed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Totals {
    /// How many there are.
    pub games: u64,
    sum: u128,
    squares: u128,
    /// The games that reached the strategy's target.
    pub reached: u64,
}

impl Totals {
    pub(super) fn count(&mut self, total: u32, strategy: Strategy) {
        let reached = matches!(strategy, Strategy::Target(target) if total >= target).into();
        self.add(&Self { games: 1, sum: total.into(), squares: u128::from(total).pow(2), reached });
    }

    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.sum += other.sum;
        self.squares += other.squares;
        self.reached += other.reached;
    }

    /// The mean total.
    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.games as f64
    }

    /// The sample standard deviation; 0 for one game.
    pub fn std_dev(&self) -> f64 {
        let games = u128::from(self.games);
        ((games * self.squares - self.sum * self.sum) as f64 / (games * (games - 1)).max(1) as f64).sqrt()
    }

    /// The standard error of the mean.
    pub fn std_error(&self) -> f64 {
        self.std_dev() / (self.games as f64).sqrt()
    }
}

/// One strategy's results in a match. A draw is a shared first place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// Its final totals.
    pub totals: Totals,
    /// The games that it won alone.
    pub wins: u64,
    /// Those in which it shared first place.
    pub draws: u64,
    /// The rest.
    pub losses: u64,
}

/// Estimated chances of `win` players after a turn's first roll, beside the share of first place that followed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Calibration {
    /// How many estimates fell in this band.
    pub positions: u64,
    /// Both in millionths.
    estimated: u128,
    won: u128,
}

impl Calibration {
    /// Their mean.
    pub fn estimated(&self) -> f64 {
        self.estimated as f64 / 1e6 / self.positions as f64
    }

    /// The mean share of first place.
    pub fn won(&self) -> f64 {
        self.won as f64 / 1e6 / self.positions as f64
    }
}

/// The results of seeded games.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Simulation {
    /// One for each strategy, in their order.
    pub players: Vec<Results>,
    /// For each round, by band of estimated chance.
    pub calibration: Vec<Vec<Calibration>>,
}

impl Simulation {
    pub(super) fn empty(players: usize, rounds: usize) -> Self {
        Self {
            players: vec![Results::default(); players],
            calibration: vec![vec![Calibration::default(); BANDS]; rounds],
        }
    }

    /// Counts an estimate. `sharing` is how many came first, if this player did.
    pub(super) fn count_estimate(&mut self, round: usize, chance: f64, sharing: Option<usize>) {
        let band = &mut self.calibration[round][((chance * BANDS as f64) as usize).min(BANDS - 1)];
        band.positions += 1;
        band.estimated += (chance * 1e6).round() as u128;
        band.won += sharing.map_or(0, |sharing| 1_000_000 / sharing as u128);
    }

    /// The totals of all the players together.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        self.players.iter().for_each(|results| totals.add(&results.totals));
        totals
    }

    /// Each band that has positions, over all rounds.
    pub fn bands(&self) -> Vec<Calibration> {
        let sum = |band: usize| {
            self.calibration.iter().map(|round| round[band]).fold(Calibration::default(), |sum, each| Calibration {
                positions: sum.positions + each.positions,
                estimated: sum.estimated + each.estimated,
                won: sum.won + each.won,
            })
        };
        (0..BANDS).map(sum).filter(|band| band.positions > 0).collect()
    }
}
