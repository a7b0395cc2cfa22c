//! The game of two, solved for every [pair of states](Pairs). A vector's lanes are eight leads.
//!
//! A value is the first player's chance, or minus the second's, and its sign bit tells which. It is that of whoever
//! is likely to be behind, since `1 - x` would lose the long shots.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::exits::Exits;
use super::layer::solve_layer;
use super::pairs::{DuelSeat, Pairs, Stage, Window};
use crate::engine::turn::{Unit, WIDTH, with_simd};
use crate::rules::lattice::CAPACITY;
use crate::rules::{Move, Rules, State};
use crate::runtime::{Meter, Runtime};
use crate::stored::Damage;

/// The first player has lost, or won.
const LOST: f32 = 0.0;
const WON: f32 = -0.0;
/// Pairs to a task.
const BATCH: usize = 32;

/// The chance of the player in `seat`, who has the first of `states` and is `lead` points ahead.
#[inline]
pub(super) fn chance(
    pairs: &Pairs,
    seat: DuelSeat,
    states: [State; 2],
    lead: i32,
    value_at: impl FnOnce(usize) -> Result<f32, Damage>,
) -> Result<f64, Damage> {
    let (window, lead) = match seat {
        DuelSeat::First => (pairs.window(states), lead),
        DuelSeat::Second => (pairs.window([states[1], states[0]]), -lead),
    };
    let value = match usize::try_from(lead - window.lowest) {
        Err(_) => LOST,
        Ok(place) if place >= window.len as usize => WON,
        Ok(place) => value_at(window.start + place)?,
    };
    let is_own = value.is_sign_positive() == (seat == DuelSeat::First);
    Ok(if is_own { value.abs().into() } else { 1.0 - f64::from(value.abs()) })
}

pub(super) fn solve(pairs: &Pairs, runtime: &Runtime, progress: &Meter<'_>) -> Vec<f32> {
    let mut values = vec![0.0; pairs.len()];
    for (turn, stage) in pairs.stages.iter().enumerate().rev() {
        let (later, rest) = values.split_at_mut(stage.values.start);
        let rest = &mut rest[..stage.values.len()];
        let Some(mover) = stage.mover else {
            // Only a draw is left in doubt.
            rest.fill(0.5);
            continue;
        };
        let solver = StageSolver::new(pairs, [stage, &pairs.stages[turn + 1]], mover, later);
        let batches = stage.windows.chunks(BATCH).zip((0..).step_by(BATCH)).map(|(windows, first)| {
            let len: usize = windows.iter().map(|window| window.len as usize).sum();
            (first..first + windows.len(), len)
        });
        solve_layer(
            runtime,
            progress,
            rest,
            batches,
            |numbers, own| with_simd!(simd => solver.solve(simd, numbers, own)),
        );
    }
    values
}

/// Where an exit takes the mover.
struct Landing {
    exit: usize,
    /// The next state's place in its round.
    place: usize,
    gain: i32,
}

/// One player's state, as a stage needs it.
struct Contender<'a> {
    /// Half of what the open boxes can hold.
    hope: i32,
    exits: Exits<'a>,
    /// Only the mover has any.
    landings: Vec<Landing>,
}

struct StageSolver<'a> {
    rules: &'a Rules,
    mover: DuelSeat,
    players: [Vec<Contender<'a>>; 2],
    windows: &'a [Window],
    next_windows: &'a [Window],
    /// How many states the second player has in the next stage.
    next_across: usize,
    /// The values of all later stages.
    later: &'a [f32],
}

impl<'a> StageSolver<'a> {
    fn new(pairs: &'a Pairs, [stage, next]: [&'a Stage; 2], mover: DuelSeat, later: &'a [f32]) -> Self {
        let (rules, mut players) = (pairs.rules(), [Vec::new(), Vec::new()]);
        for (seat, side) in pairs.sides.iter().enumerate() {
            for entry in &side.rounds[stage.rounds[seat]] {
                let most: i32 = rules.open(entry.state).iter().map(|slot| i32::from(rules.most_in(slot))).sum();
                let exits = Exits::of(rules, &[entry.state]);
                let moves = if seat == mover as usize { exits.moves(entry.state) } else { Vec::new() };
                let landing = |(exit, written): (usize, Move)| Landing {
                    exit,
                    place: side.place(written.next),
                    gain: written.gain.into(),
                };
                players[seat].push(Contender {
                    hope: most / 2,
                    exits,
                    landings: moves.into_iter().map(landing).collect(),
                });
            }
        }
        let next_across = pairs.sides[1].rounds[next.rounds[1]].len();
        Self { rules, mover, players, windows: &stage.windows, next_windows: &next.windows, next_across, later }
    }

    /// Fills `own` with the values of the pairs with these numbers.
    #[inline(always)]
    fn solve<S: Unit>(&self, simd: S, numbers: std::ops::Range<usize>, mut own: &mut [f32]) {
        let mut values = [f32x8::splat(simd, 0.0); CAPACITY];
        let mut worths = vec![values[0]; Exits::count(self.rules)];
        let lanes = f32x8::load_array(simd, std::array::from_fn(|lane| lane as f32));
        for number in numbers {
            let (window, across) = (self.windows[number], self.players[1].len());
            let (first, second) = (number / across, number % across);
            let (one, other) = (&self.players[0][first], &self.players[1][second]);
            // The second player minimises what the first maximises.
            let (mover, sign, base, stride) = match self.mover {
                DuelSeat::First => (one, 1, second, self.next_across),
                DuelSeat::Second => (other, -1, first * self.next_across, 1),
            };
            let chances = own.split_off_mut(..window.len as usize).unwrap_or_default();
            for (chunk, lead) in chances.chunks_mut(WIDTH).zip((window.lowest..).step_by(WIDTH)) {
                // Plus a half in the lanes that hold the first player's chance, and minus a half in the others.
                let whose =
                    f32x8::splat(simd, 0.5).copysign(f32x8::splat(simd, (other.hope - one.hope - lead) as f32) - lanes);
                for landing in &mover.landings {
                    let next = self.next_windows[base + landing.place * stride];
                    let value = self.read(lanes, next, lead + sign * landing.gain);
                    worths[landing.exit] = (value + (whose - whose.copysign(value))) * sign as f32;
                }
                let best = mover.exits.play(&worths, &mut values).copysign(whose);
                chunk.copy_from_slice(&best.as_slice()[..chunk.len()]);
            }
        }
    }

    /// The values of `lead` and the seven leads after it. `lanes` counts from 0.
    #[inline(always)]
    fn read<S: Unit>(&self, lanes: f32x8<S>, window: Window, lead: i32) -> f32x8<S> {
        let (simd, place) = (lanes.simd, lead - window.lowest);
        let from = window.start.wrapping_add_signed(place as isize);
        let stored = self.later.get(from..).and_then(<[f32]>::first_chunk).copied();
        let stored = f32x8::load_array(simd, stored.unwrap_or_else(|| at_an_end(self.later, from)));
        let places = lanes + place as f32;
        let stored = places.simd_lt(0.0).select(f32x8::splat(simd, LOST), stored);
        places.simd_lt(window.len as f32).select(stored, f32x8::splat(simd, WON))
    }
}

#[cold]
fn at_an_end(values: &[f32], from: usize) -> [f32; WIDTH] {
    std::array::from_fn(|lane| values.get(from.wrapping_add(lane)).copied().unwrap_or(LOST))
}
