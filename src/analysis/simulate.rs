//! Seeded games, played through the rules and the advice. Each game has its own dice and the sums are whole
//! numbers, so a seed gives the same result on any number of threads.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Simulation;
use super::outfit::Outfit;
use super::throw::{Picker, play_turn};
use crate::advice::{Advisor, PlanAction, Situation, Standing};
use crate::error::Result;
use crate::game::{Cup, MAX_PLAYERS, PlayerError, Strategy};
use crate::rules::lattice::Node;
use crate::rules::{Rules, State};
use crate::runtime::{Activity, Meter};
use crate::tables::TableKind;

/// The most players, over all games and threads, that are held in memory.
const SEATS_AT_ONCE: u64 = 1_000_000;
const MOST_GAMES: u64 = 1_000_000_000;

/// Why games cannot be simulated.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum SimulationError {
    /// A lone player plays to win.
    NobodyToBeat,
    /// There are no games, or too many.
    Games { games: u64, most: u64 },
}

pub(super) fn check(strategies: &[Strategy], games: u64) -> Result<()> {
    match strategies {
        [Strategy::Win] => Err(SimulationError::NobodyToBeat.into()),
        _ if !(1..=MAX_PLAYERS).contains(&strategies.len()) => Err(PlayerError::count(strategies.len()).into()),
        _ if !(1..=MOST_GAMES).contains(&games) => Err(SimulationError::Games { games, most: MOST_GAMES }.into()),
        _ => Ok(()),
    }
}

/// Checks the job and gets its tables.
pub(super) fn prepare(advisor: &mut Advisor, strategies: &[Strategy], games: u64) -> Result<Outfit> {
    check(strategies, games)?;
    let (rules, tables) = (advisor.rules().clone(), advisor.tables());
    tables.checked(TableKind::Expected, rules.start())?;
    let outfit = Outfit::new(&rules, tables, strategies, games);
    for &kind in &outfit.tables {
        tables.checked(kind, rules.start())?;
    }
    Ok(outfit)
}

/// The seats move on by one each game.
pub(super) fn seat_to_move(game: u64, turn: usize, players: usize) -> usize {
    (turn + (game % players as u64) as usize) % players
}

impl Simulation {
    /// Where there is no whole target table, each game solves its own ending from this many open boxes. Until then,
    /// those who play for a target play for points, and those who play to win go by the early rounds' estimate.
    pub const LATE_BOXES: usize = crate::limits::SIMULATED_BOXES;

    /// Plays `games` games with one player for each strategy, moving the seats on by one each game. A seed gives
    /// the same results on any number of threads.
    ///
    /// # Errors
    /// Unless there are one to eight players and one to a billion games; if a lone player plays to win; or if
    /// memory is short.
    pub fn run(advisor: &mut Advisor, strategies: &[Strategy], games: u64, seed: u64) -> Result<Self> {
        let outfit = prepare(advisor, strategies, games)?;
        let (rules, runtime) = (advisor.rules().clone(), advisor.tables().runtime.clone());
        let rounds = rules.slots().len();
        let batching = Batching::new(&rules, strategies, games, &outfit, runtime.threads());
        runtime.require_memory(Activity::Simulation, batching.memory)?;

        let (results, next) = (Mutex::new(Self::empty(strategies.len(), rounds)), AtomicU64::new(0));
        let play = |progress: &Meter<'_>| -> Result<()> {
            let mut worker = advisor.worker(outfit.late_boxes);
            let firsts = std::iter::repeat_with(|| next.fetch_add(batching.games, Ordering::Relaxed));
            for first in firsts.take_while(|&first| first < games) {
                let mut batch = Batch::new(&rules, strategies, first..games.min(first + batching.games), seed);
                if batching.in_step {
                    batch.play_in_step(&mut worker, progress)?;
                } else {
                    batch.play_one_by_one(&mut worker, progress)?;
                }
                batch.count(&mut results.lock().expect("counting does not panic"));
            }
            Ok(())
        };
        let workers = runtime.run(|| {
            let progress = runtime.progress(Activity::Simulation, games * rounds as u64);
            runtime.map(0..runtime.threads(), |_| play(&progress))
        })?;
        workers.into_iter().collect::<Result<()>>()?;
        Ok(results.into_inner().expect("counting does not panic"))
    }
}

/// How the games are dealt out to the threads.
pub(super) struct Batching {
    /// Whether games in the same state can share a plan. Large batches are then quicker.
    pub in_step: bool,
    /// In each batch.
    games: u64,
    /// Over all threads.
    pub memory: u64,
}

impl Batching {
    pub fn new(rules: &Rules, strategies: &[Strategy], games: u64, outfit: &Outfit, threads: usize) -> Self {
        /// About the most that one thread holds of the exact endings between two players. Only free mode has many.
        const DUEL_BYTES: u64 = 100_000_000;
        let (players, threads, to_win) = (strategies.len() as u64, threads as u64, strategies.contains(&Strategy::Win));
        let in_step = outfit.too_early.is_none() && !to_win;
        let batch = if in_step { games.min(SEATS_AT_ONCE / players).div_ceil(threads) } else { 16 };
        let duels = if to_win && players == 2 && !rules.saves_rolls() && !rules.has_stages() { DUEL_BYTES } else { 0 };
        let per_thread = batch * players * size_of::<Contestant>() as u64 + duels;
        Self { in_step, games: batch, memory: games.div_ceil(batch).min(threads) * per_thread }
    }
}

/// One player in one game. Sorting these takes much of the time, so a [`Standing`] is packed among the fields.
struct Contestant {
    state: State,
    total: u16,
    saved: u8,
    cup: Cup,
    /// Its place in the batch: game by game, and by strategy within a game.
    place: u32,
}

impl Contestant {
    fn standing(&self) -> Standing {
        Standing::new(self.state, self.total.into(), self.saved)
    }

    #[inline]
    fn play(&mut self, rules: &Rules, decide: impl FnMut(Node, u8) -> PlanAction) {
        let player = self.standing();
        let after = play_turn(&mut self.cup, rules, player, decide);
        (self.state, self.total, self.saved) = (after.state, after.total as u16, after.saved);
    }
}

/// A chance that a `win` player was given after a turn's first roll.
struct GivenChance {
    place: usize,
    round: usize,
    chance: f64,
}

/// Games that one thread plays together.
struct Batch<'a> {
    strategies: &'a [Strategy],
    games: Range<u64>,
    seats: Vec<Contestant>,
    estimates: Vec<GivenChance>,
}

impl<'a> Batch<'a> {
    fn new(rules: &Rules, strategies: &'a [Strategy], games: Range<u64>, seed: u64) -> Self {
        let (state, players) = (rules.start(), strategies.len() as u64);
        let streams = games.start * players..games.end * players;
        let seats = streams
            .zip(0..)
            .map(|(stream, place)| Contestant { state, total: 0, saved: 0, cup: Cup::new(seed, stream), place })
            .collect();
        Self { strategies, games, seats, estimates: Vec::new() }
    }

    /// Plays a round of all the games at a time, with one plan for all the seats in the same position. That suits
    /// strategies that do not look at the other sheets.
    fn play_in_step(&mut self, advisor: &mut Advisor, progress: &Meter<'_>) -> Result<()> {
        let (strategies, rules) = (self.strategies, advisor.rules().clone());
        let player = |seat: &Contestant| if strategies.len() == 1 { 0 } else { seat.place as usize % strategies.len() };
        let key = |seat: &Contestant| {
            let total = if matches!(strategies[player(seat)], Strategy::Target(_)) { seat.total } else { 0 };
            u64::from(seat.state.key()) << 32 | u64::from(total) << 8 | player(seat) as u64
        };
        for _ in 0..rules.slots().len() {
            advisor.tables().runtime.check_cancelled()?;
            self.seats.sort_unstable_by_key(key);
            for alike in self.seats.chunk_by_mut(|a, b| key(a) == key(b)) {
                let strategy = strategies[player(&alike[0])];
                // The plan for the most saved rolls serves for fewer too.
                let saved = alike.iter().map(|seat| seat.saved).max().unwrap_or(0);
                let plan = advisor.plan(Situation {
                    player: Standing { saved, ..alike[0].standing() },
                    strategy,
                    rivals: &[],
                })?;
                let mut picker = Picker::for_turns(&plan, alike.len(), saved + rules.rolls() - 1);
                for seat in alike {
                    seat.play(&rules, |roll, in_hand| picker.best(roll, in_hand));
                }
            }
            progress.advance(self.games.end - self.games.start);
        }
        self.seats.sort_unstable_by_key(|seat| seat.place);
        Ok(())
    }

    fn play_one_by_one(&mut self, advisor: &mut Advisor, progress: &Meter<'_>) -> Result<()> {
        let rules = advisor.rules().clone();
        let (players, rounds) = (self.strategies.len(), rules.slots().len());
        for (game, seats) in self.games.clone().zip(self.seats.chunks_mut(players)) {
            advisor.tables().runtime.check_cancelled()?;
            for turn in 0..rounds * players {
                let mover = seat_to_move(game, turn, players);
                let rivals: Vec<Standing> =
                    (1..players).map(|ahead| seats[(mover + ahead) % players].standing()).collect();
                let seat = &mut seats[mover];
                let strategy = self.strategies[mover];
                let plan = advisor.plan(Situation { player: seat.standing(), strategy, rivals: &rivals })?;
                let mut first_chance = None;
                seat.play(&rules, |roll, in_hand| {
                    let best = plan.best(roll, in_hand);
                    first_chance.get_or_insert(best.chance);
                    best.action
                });
                if let Some(chance) = first_chance.filter(|_| !plan.is_exact()) {
                    self.estimates.push(GivenChance { place: seat.place as usize, round: turn / players, chance });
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
            let (own, game) = (self.seats[place].total, &self.seats[place - place % players..][..players]);
            let totals = || game.iter().map(|seat| seat.total);
            totals().all(|total| total <= own).then(|| totals().filter(|&total| total == own).count())
        };
        for (place, seat) in self.seats.iter().enumerate() {
            let results = &mut simulation.players[place % players];
            results.totals.count(seat.total.into(), self.strategies[place % players]);
            *match firsts(place) {
                Some(1) => &mut results.wins,
                Some(_) => &mut results.draws,
                None => &mut results.losses,
            } += 1;
        }
        for given in &self.estimates {
            simulation.count_estimate(given.round, given.chance, firsts(given.place));
        }
    }
}
