//! Seeded games, played through the rules and the advice. Each game has its own dice and the sums are whole
//! numbers, so a seed gives the same result on any number of threads.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Cup;
use crate::advice::{Advisor, Aim, Standing, deferred};
use crate::error::Result;
use crate::rules::{Mode, Rules};
use crate::runtime::Progress;
use crate::sheet::Strategy;
use crate::table::Kind;

/// Where there is no whole target table, each game solves its own ending from this many open boxes.
pub(crate) const SIMULATED_LATE_BOXES: usize = 5;
/// The most players, over all games and threads, that are held in memory.
const SEATS_AT_ONCE: u64 = 1_000_000;
/// The bands of estimated chance that [`Calibration`] compares with results.
const BANDS: usize = 10;

/// Final totals, summed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Totals {
    pub games: u64,
    sum: u128,
    squares: u128,
    /// The games that reached the strategy's target.
    pub reached: u64,
}

impl Totals {
    fn count(&mut self, total: u32, strategy: Strategy) {
        let reached = matches!(strategy, Strategy::Target(target) if total >= target).into();
        self.add(&Self { games: 1, sum: total.into(), squares: u128::from(total).pow(2), reached });
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.sum += other.sum;
        self.squares += other.squares;
        self.reached += other.reached;
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.games as f64
    }

    /// The sample standard deviation; 0 for one game.
    pub fn std_dev(&self) -> f64 {
        let games = u128::from(self.games);
        ((games * self.squares - self.sum * self.sum) as f64 / (games * (games - 1)).max(1) as f64).sqrt()
    }

    pub fn std_error(&self) -> f64 {
        self.std_dev() / (self.games as f64).sqrt()
    }
}

/// One strategy's results in a match. A draw is a shared first place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Results {
    pub totals: Totals,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// Estimated chances of `win` players after a turn's first roll, beside the share of first place that followed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Calibration {
    pub positions: u64,
    /// Both in millionths.
    estimated: u128,
    won: u128,
}

impl Calibration {
    pub fn estimated(&self) -> f64 {
        self.estimated as f64 / 1e6 / self.positions as f64
    }

    pub fn won(&self) -> f64 {
        self.won as f64 / 1e6 / self.positions as f64
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Simulation {
    pub players: Vec<Results>,
    /// For each round, by band of estimated chance.
    pub calibration: Vec<[Calibration; BANDS]>,
}

impl Advisor {
    /// Plays `games` games with one player for each strategy, moving the seats on by one each game.
    pub(crate) fn simulate(&mut self, strategies: &[Strategy], games: u64, seed: u64) -> Result<Simulation> {
        let (start, rounds) = (self.rules().start(), self.rules().slots().len());
        self.sound_table(Kind::Expected, start)?;

        let shared = !strategies.iter().any(|strategy| strategy.needs_chances())
            || deferred(self.sound_table(Kind::Targets, start))?.0.is_some();
        let runtime = self.config().runtime();
        // Games in the same state share a plan, so large batches are quicker; their size bounds the memory.
        let in_step = shared && !strategies.contains(&Strategy::Win);
        let at_once = games.min(SEATS_AT_ONCE / strategies.len() as u64);
        let batch = if in_step { at_once.div_ceil(runtime.threads() as u64) } else { 16 };
        let per_thread =
            batch * strategies.len() as u64 * size_of::<Seat>() as u64 + duel_bytes(self.rules(), strategies);
        runtime.require_memory("the simulation", games.div_ceil(batch).min(runtime.threads() as u64) * per_thread)?;
        let progress = runtime.progress("Playing", games * rounds as u64);
        let outcome = Mutex::new(Simulation {
            players: vec![Results::default(); strategies.len()],
            calibration: vec![Default::default(); rounds],
        });
        let next = AtomicU64::new(0);
        let workers = runtime.map(0..runtime.threads(), |_| -> Result<()> {
            let mut advisor = self.fork(SIMULATED_LATE_BOXES);
            let batches = std::iter::repeat_with(|| next.fetch_add(batch, Ordering::Relaxed));
            for first in batches.take_while(|&first| first < games) {
                let mut table = Table::new(&advisor, strategies, first..games.min(first + batch), seed);
                if in_step {
                    table.play_in_step(&mut advisor, &progress)?;
                } else {
                    table.play_one_by_one(&mut advisor, &progress)?;
                }
                table.count(&mut outcome.lock().expect("counting does not panic"));
            }
            Ok(())
        });
        workers.into_iter().collect::<Result<()>>()?;
        Ok(outcome.into_inner().expect("counting does not panic"))
    }
}

/// About the most that one thread holds of the exact endings between two players. Only free mode has many.
fn duel_bytes(rules: &Rules, strategies: &[Strategy]) -> u64 {
    let many = rules.mode() == Mode::Free && strategies.len() == 2 && strategies.contains(&Strategy::Win);
    if many { 100_000_000 } else { 0 }
}

/// One player in one game.
struct Seat {
    standing: Standing,
    cup: Cup,
    /// Its place in the batch: game by game, and by strategy within a game.
    place: u32,
}

/// A batch of games.
struct Table<'a> {
    strategies: &'a [Strategy],
    games: Range<u64>,
    seats: Vec<Seat>,
    /// Each estimate that a `win` player was given: its place, the round and the chance.
    estimates: Vec<(usize, usize, f64)>,
}

impl<'a> Table<'a> {
    fn new(advisor: &Advisor, strategies: &'a [Strategy], games: Range<u64>, seed: u64) -> Self {
        let (standing, players) = (Standing { state: advisor.rules().start(), total: 0 }, strategies.len() as u64);
        let streams = games.start * players..games.end * players;
        let seats =
            streams.zip(0..).map(|(stream, place)| Seat { standing, cup: Cup::new(seed, stream), place }).collect();
        Self { strategies, games, seats, estimates: Vec::new() }
    }

    /// Plays a round of all the games at a time, with one plan for all the seats in the same position. That suits
    /// strategies that do not look at the other sheets.
    fn play_in_step(&mut self, advisor: &mut Advisor, progress: &Progress<'_>) -> Result<()> {
        let (strategies, dice) = (self.strategies, advisor.rules().dice());
        let player = |seat: &Seat| if strategies.len() == 1 { 0 } else { seat.place as usize % strategies.len() };
        let key = |seat: &Seat| {
            let total = if matches!(strategies[player(seat)], Strategy::Target(_)) { seat.standing.total } else { 0 };
            u64::from(seat.standing.state.key()) << 32 | u64::from(total) << 8 | player(seat) as u64
        };
        for _ in advisor.rules().slots().iter() {
            self.seats.sort_unstable_by_key(key);
            for alike in self.seats.chunk_by_mut(|a, b| key(a) == key(b)) {
                let Standing { state, total } = alike[0].standing;
                let (plan, _) = advisor.plan(state, Aim::of(strategies[player(&alike[0])], total, &[]))?;
                for seat in alike {
                    seat.standing = seat.standing.after(&seat.cup.play_turn(&plan, dice).0);
                }
            }
            progress.advance(self.games.end - self.games.start);
        }
        self.seats.sort_unstable_by_key(|seat| seat.place);
        Ok(())
    }

    fn play_one_by_one(&mut self, advisor: &mut Advisor, progress: &Progress<'_>) -> Result<()> {
        let (players, dice, rounds) = (self.strategies.len(), advisor.rules().dice(), advisor.rules().slots().len());
        for (game, seats) in self.games.clone().zip(self.seats.chunks_mut(players)) {
            for turn in 0..rounds * players {
                let mover = (turn + (game % players as u64) as usize) % players;
                let rivals: Vec<Standing> =
                    (1..players).map(|ahead| seats[(mover + ahead) % players].standing).collect();
                let seat = &mut seats[mover];
                let aim = Aim::of(self.strategies[mover], seat.standing.total, &rivals);
                let (plan, _) = advisor.plan(seat.standing.state, aim)?;
                let (step, first) = seat.cup.play_turn(&plan, dice);
                seat.standing = seat.standing.after(&step);
                if !plan.is_exact() {
                    self.estimates.push((seat.place as usize, turn / players, first.chance));
                }
            }
            progress.advance(rounds as u64);
        }
        Ok(())
    }

    fn count(&self, simulation: &mut Simulation) {
        let players = self.strategies.len();
        // How many share first place with this seat, itself included, if it came first.
        let firsts = |place: usize| {
            let (own, game) = (self.seats[place].standing.total, &self.seats[place - place % players..][..players]);
            let totals = || game.iter().map(|seat| seat.standing.total);
            totals().all(|total| total <= own).then(|| totals().filter(|&total| total == own).count())
        };
        for (place, seat) in self.seats.iter().enumerate() {
            let results = &mut simulation.players[place % players];
            results.totals.count(seat.standing.total, self.strategies[place % players]);
            *match firsts(place) {
                Some(1) => &mut results.wins,
                Some(_) => &mut results.draws,
                None => &mut results.losses,
            } += 1;
        }
        for &(place, round, chance) in &self.estimates {
            let band = &mut simulation.calibration[round][((chance * BANDS as f64) as usize).min(BANDS - 1)];
            band.positions += 1;
            band.estimated += (chance * 1e6).round() as u128;
            band.won += firsts(place).map_or(0, |sharing| 1_000_000 / sharing as u128);
        }
    }
}

impl Simulation {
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
