//! The exact chance of winning, where few enough turns are left to solve the contest itself.
//!
//! A vector's lanes are eight values of the player's lead. Only the leads that play can reach are solved, on demand.

use std::convert::Infallible;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use rustc_hash::FxHashMap;

use super::endings::Endings;
use crate::dice::lattice::CAPACITY;
use crate::rules::{Rules, State};
use crate::turn::{self, Unit, Values, WIDTH, with_simd};

/// The player against one rival who plays to win, or against a finished field. They take turns while both have boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Contest {
    pub player: State,
    pub rival: State,
    pub rival_moves: bool,
    /// How many would share first place with the player on an equal total.
    pub ties_with: u8,
}

type Lanes = [f32; WIDTH];

pub(crate) struct Endgames {
    rules: Rules,
    /// By contest and the first lane's lead, a multiple of the width.
    solved: FxHashMap<(Contest, i32), Lanes>,
}

impl Endgames {
    /// About 100 MB. Forgetting costs time only.
    const MOST_KEPT: usize = 900_000;

    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), solved: FxHashMap::default() }
    }

    /// The player's expected share of first place, between turns, when `lead` points ahead.
    pub fn chance(&mut self, contest: Contest, lead: i32) -> f32 {
        if self.solved.len() > Self::MOST_KEPT {
            self.solved.clear();
        }
        let lane = lead.rem_euclid(WIDTH as i32);
        let known = self.solved.get(&(contest, lead - lane)).copied();
        let lanes = known.unwrap_or_else(
            || with_simd!(simd => self.aligned(&mut [f32x8::splat(simd, 0.0); CAPACITY], contest, lead - lane)),
        );
        lanes[lane as usize]
    }

    fn shifted<S: Unit>(&mut self, values: &mut Values<f32x8<S>>, contest: Contest, lead: i32) -> Lanes {
        let lane = lead.rem_euclid(WIDTH as i32);
        let low = self.aligned(values, contest, lead - lane);
        if lane == 0 {
            return low;
        }
        let both = [low, self.aligned(values, contest, lead - lane + WIDTH as i32)];
        std::array::from_fn(|at| both.as_flattened()[lane as usize + at])
    }

    fn aligned<S: Unit>(&mut self, values: &mut Values<f32x8<S>>, contest: Contest, lead: i32) -> Lanes {
        if let Some(&known) = self.solved.get(&(contest, lead)) {
            return known;
        }
        let lanes = self.settled(contest, lead).unwrap_or_else(|| self.play(values, contest, lead));
        self.solved.insert((contest, lead), lanes);
        lanes
    }

    /// The result, where no dice can change it.
    fn settled(&self, contest: Contest, lead: i32) -> Option<Lanes> {
        let [own, rival] = [contest.player, contest.rival].map(|state| self.rules.most_remaining(state) as i32);
        let shared = 1.0 / f32::from(contest.ties_with + 1);
        let share = |lead: i32| [0.0, shared, 1.0][(lead.signum() + 1) as usize];
        (own + rival == 0 || lead > rival || lead + WIDTH as i32 + own <= 0)
            .then(|| std::array::from_fn(|lane| share(lead + lane as i32)))
    }

    fn play<S: Unit>(&mut self, values: &mut Values<f32x8<S>>, contest: Contest, lead: i32) -> Lanes {
        let rules = self.rules.clone();
        let done = |state| rules.open(state).is_empty();
        let rival_moves = done(contest.player) || (contest.rival_moves && !done(contest.rival));
        // The rival minimises the player's chance. Negating is exact, where `1 - x` would lose the long shots.
        let (mover, sign) = if rival_moves { (contest.rival, -1) } else { (contest.player, 1) };
        let Ok(endings) = Endings::new(&rules, mover, |step| {
            let next = if rival_moves {
                Contest { rival: step.next, rival_moves: false, ..contest }
            } else {
                Contest { player: step.next, rival_moves: true, ..contest }
            };
            Ok::<_, Infallible>(self.shifted(values, next, lead + sign * i32::from(step.gain)))
        });
        let (simd, sign) = (values[0].simd, sign as f32);
        simd.vectorize(
            #[inline(always)]
            || {
                endings.score(
                    &rules,
                    values,
                    #[inline(always)]
                    |lanes| f32x8::load_array(simd, lanes) * sign,
                );
                turn::play(values, rules.dice()).abs().to_array()
            },
        )
    }
}
