//! A memo of the last turns between two players. Many games end in the same few positions, so bulk work finds most
//! of them here, where a table for each game would solve them again.
//!
//! A vector's lanes are eight values of the player's lead. Only the leads that play can reach are solved, on demand.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use rustc_hash::FxHashMap;

use super::exits::Exits;
use super::pairs::moves_next;
use crate::engine::turn::{Unit, Values, WIDTH, with_simd};
use crate::rules::lattice::CAPACITY;
use crate::rules::{Move, Rules, State};

/// The player against one rival who also plays to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Duel {
    pub player: State,
    pub rival: State,
    pub rival_moves: bool,
    /// Whether the rival goes first whenever the sheets are level.
    pub rival_opens: bool,
}

impl Duel {
    /// With the turn passed to whoever is due.
    pub fn after_a_turn(self, rules: &Rules) -> Self {
        let [player, rival] = [self.player, self.rival].map(|state| rules.open(state).len());
        Self { rival_moves: moves_next(rival, player, self.rival_opens), ..self }
    }
}

/// The player's chance at eight leads in a row.
type LeadChances = [f32; WIDTH];

pub(crate) struct Duels {
    rules: Rules,
    /// By duel and the first lane's lead, a multiple of the width.
    solved: FxHashMap<(Duel, i32), LeadChances>,
}

impl Duels {
    /// About 100 MB. Forgetting costs time only.
    const MOST_KEPT: usize = 900_000;

    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), solved: FxHashMap::default() }
    }

    /// The player's expected share of first place, between turns, when `lead` points ahead.
    pub fn chance(&mut self, duel: Duel, lead: i32) -> f32 {
        if self.solved.len() > Self::MOST_KEPT {
            self.solved.clear();
        }
        let lane = lead.rem_euclid(WIDTH as i32);
        let known = self.solved.get(&(duel, lead - lane)).copied();
        let lanes = known.unwrap_or_else(
            || with_simd!(simd => self.aligned(&mut [f32x8::splat(simd, 0.0); CAPACITY], duel, lead - lane)),
        );
        lanes[lane as usize]
    }

    fn shifted<S: Unit>(&mut self, values: &mut Values<f32x8<S>>, duel: Duel, lead: i32) -> LeadChances {
        let lane = lead.rem_euclid(WIDTH as i32);
        let low = self.aligned(values, duel, lead - lane);
        if lane == 0 {
            return low;
        }
        let both = [low, self.aligned(values, duel, lead - lane + WIDTH as i32)];
        std::array::from_fn(|at| both.as_flattened()[lane as usize + at])
    }

    fn aligned<S: Unit>(&mut self, values: &mut Values<f32x8<S>>, duel: Duel, lead: i32) -> LeadChances {
        if let Some(&known) = self.solved.get(&(duel, lead)) {
            return known;
        }
        let lanes = self.settled(duel, lead).unwrap_or_else(|| self.play(values, duel, lead));
        self.solved.insert((duel, lead), lanes);
        lanes
    }

    /// The result, where no dice can change it.
    fn settled(&self, duel: Duel, lead: i32) -> Option<LeadChances> {
        let [own, rival] = [duel.player, duel.rival].map(|state| self.rules.most_remaining(state) as i32);
        let share = |lead: i32| [0.0, 0.5, 1.0][(lead.signum() + 1) as usize];
        (own + rival == 0 || lead > rival || lead + WIDTH as i32 + own <= 0)
            .then(|| std::array::from_fn(|lane| share(lead + lane as i32)))
    }

    fn play<S: Unit>(&mut self, values: &mut Values<f32x8<S>>, duel: Duel, lead: i32) -> LeadChances {
        let rules = self.rules.clone();
        let rival_moves = duel.rival_moves || rules.open(duel.player).is_empty();
        // The rival minimises the player's chance. Negating is exact, where `1 - x` would lose the long shots.
        let (mover, sign) = if rival_moves { (duel.rival, -1) } else { (duel.player, 1) };
        let (exits, simd) = (Exits::of(&rules, &[mover]), values[0].simd);
        let mut worths = vec![values[0]; Exits::count(&rules)];
        for (exit, Move { next, gain, .. }) in exits.moves(mover) {
            let next = if rival_moves { Duel { rival: next, ..duel } } else { Duel { player: next, ..duel } };
            let chances = self.shifted(values, next.after_a_turn(&rules), lead + sign * i32::from(gain));
            worths[exit] = f32x8::load_array(simd, chances.map(|chance| chance * sign as f32));
        }
        exits.play(&worths, values).to_array().map(f32::abs)
    }
}
