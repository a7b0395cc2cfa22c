//! One turn's decisions: ranking the options of a roll, picking the best, and following the picks to the turn's end.

use crate::engine::Turn;
use crate::engine::turn::{self, Choose};
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, State};
use crate::tables::TooEarly;

/// Points closer than this are a tie. It is below the rounding of a table value.
pub(crate) const POINTS_TIE: f64 = 1e-6;
/// Chances closer than this, relative to the larger, are a tie: a few roundings of a table value.
const CHANCE_TIE: f64 = 5e-7;

/// An [`Action`](super::Action) in the terms that a plan looks it up by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlanAction {
    Keep(Node),
    Score(Move),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rated {
    pub action: PlanAction,
    /// The expected points still to come.
    pub remaining: f64,
    /// The chance of the goal; 0 for every option when the goal is points.
    pub chance: f64,
}

impl Rated {
    /// A better chance wins; at an equal chance, more points do.
    #[inline]
    fn beats(&self, other: &Self) -> bool {
        if (self.chance - other.chance).abs() > CHANCE_TIE * self.chance.max(other.chance) {
            self.chance > other.chance
        } else {
            self.remaining > other.remaining + POINTS_TIE
        }
    }
}

/// One way that a turn can end.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub written: Move,
    /// The rolls saved afterwards.
    pub kept: u8,
    pub chance: f64,
}

/// The worth of every hold and box in one state's turn. The rolls `in_hand` are those left, with any saved ones.
pub(crate) struct Plan {
    pub(super) rules: Rules,
    pub(super) state: State,
    pub(super) points: Turn,
    pub(super) chance: Option<ChanceTurn>,
    /// Why there is no `chance`, although the turn is played for one.
    pub(super) too_early: Option<TooEarly>,
}

/// A turn by the chance of a target or of winning.
pub(super) struct ChanceTurn {
    pub turn: Turn,
    /// False for an estimate.
    pub exact: bool,
}

impl Plan {
    pub fn has_chances(&self) -> bool {
        self.chance.is_some()
    }

    pub fn is_exact(&self) -> bool {
        self.chance.as_ref().is_none_or(|chance| chance.exact)
    }

    #[inline(always)]
    fn writes(&self, roll: Node, in_hand: u8) -> impl Iterator<Item = Rated> {
        self.rules.moves(self.state, roll).map(move |written| Rated {
            action: PlanAction::Score(written),
            remaining: self.points.write(roll, &written, in_hand),
            chance: self.chance.as_ref().map_or(0.0, |chance| chance.turn.write(roll, &written, in_hand)),
        })
    }

    #[inline(always)]
    fn keeps(&self, roll: Node, in_hand: u8) -> impl Iterator<Item = Rated> {
        let (points, chances) =
            (self.points.holds(in_hand), self.chance.as_ref().map(|chance| chance.turn.holds(in_hand)));
        let holds = if in_hand > 0 { roll.holds() } else { &[] };
        holds.iter().map(move |&hold| Rated {
            action: PlanAction::Keep(hold),
            remaining: points[hold.index()],
            chance: chances.map_or(0.0, |chances| chances[hold.index()].min(1.0)),
        })
    }

    /// Every option, best first. Tied options get equal numbers and keep a fixed order: boxes in sheet order, then
    /// holds as [`Node::holds`] lists them.
    pub fn ranked(&self, roll: Node, in_hand: u8) -> Vec<Rated> {
        let options = self.writes(roll, in_hand).chain(self.keeps(roll, in_hand));
        let mut listed: Vec<Listed> = options.enumerate().map(|(place, option)| Listed { place, option }).collect();
        if self.has_chances() {
            level_chances(&mut listed);
        }
        for same_chance in listed.chunk_by_mut(|a, b| a.option.chance == b.option.chance) {
            level_points(same_chance);
            for tied in same_chance.chunk_by_mut(|a, b| a.option.remaining == b.option.remaining) {
                tied.sort_unstable_by_key(|each| each.place);
            }
        }
        listed.into_iter().map(|each| each.option).collect()
    }

    /// The first of [`Self::ranked`] with just its numbers, in a plan without chances.
    pub fn leader(&self, roll: Node, in_hand: u8) -> Rated {
        let options: Vec<Rated> = self.writes(roll, in_hand).chain(self.keeps(roll, in_hand)).collect();
        let most = options.iter().fold(f64::MIN, |most, option| most.max(option.remaining));
        let first = options.into_iter().find(|option| most - option.remaining <= POINTS_TIE);
        Rated { remaining: most, ..first.expect("a plan's state has an open box") }
    }

    /// The first of [`Self::ranked`], found without sorting.
    #[inline]
    pub fn best(&self, roll: Node, in_hand: u8) -> Rated {
        let first_best = |best: Rated, other: Rated| if other.beats(&best) { other } else { best };
        let best = if self.has_chances() {
            self.writes(roll, in_hand).chain(self.keeps(roll, in_hand)).reduce(first_best)
        } else {
            // Simulations spend their time here. A plain maximum has no branches to mispredict.
            let most = self.keeps(roll, in_hand).fold(0.0, |most: f64, keep| most.better(keep.remaining));
            let most = most.max(self.points.best_box(roll, in_hand));
            let ties = |option: &Rated| option.remaining >= most - POINTS_TIE;
            let stop = (self.points.best_box(roll, in_hand) >= most - POINTS_TIE)
                .then(|| self.writes(roll, in_hand).find(ties));
            // The best box can be a rounding above every legal move, and then nothing ties with it.
            stop.flatten()
                .or_else(|| self.keeps(roll, in_hand).find(ties))
                .or_else(|| self.writes(roll, in_hand).reduce(first_best))
        };
        best.expect("a plan's state has an open box")
    }

    /// The moves that can end the turn after `action`, with their chances. A move may be listed more than once.
    pub fn endings(&self, action: PlanAction, in_hand: u8) -> Vec<Ending> {
        let mut endings = Vec::new();
        let mut actions = vec![(action, 1.0)];
        for in_hand in (0..=in_hand).rev() {
            let mut mass = [0.0; CAPACITY];
            for (action, chance) in actions.drain(..) {
                match action {
                    PlanAction::Keep(hold) => mass[hold.index()] += chance,
                    PlanAction::Score(written) => {
                        endings.push(Ending { written, kept: self.rules.kept(in_hand), chance })
                    }
                }
            }
            turn::spread(&mut mass, self.rules.dice());
            let rolls = lattice::rolls(self.rules.dice()).filter(|roll| mass[roll.index()] > 0.0);
            actions.extend(rolls.map(|roll| (self.best(roll, in_hand - 1).action, mass[roll.index()])));
        }
        endings
    }
}

/// An option with its place in the order that breaks ties.
struct Listed {
    place: usize,
    option: Rated,
}

/// Sorts by chance, highest first, and raises each near-tie to its leader's chance.
fn level_chances(listed: &mut [Listed]) {
    listed.sort_unstable_by(|a, b| b.option.chance.total_cmp(&a.option.chance));
    for at in 1..listed.len() {
        let leader = listed[at - 1].option.chance;
        if leader - listed[at].option.chance <= leader * CHANCE_TIE {
            listed[at].option.chance = leader;
        }
    }
}

/// Sorts by points, highest first, and raises each near-tie to its leader's points.
fn level_points(listed: &mut [Listed]) {
    listed.sort_unstable_by(|a, b| b.option.remaining.total_cmp(&a.option.remaining));
    for at in 1..listed.len() {
        let leader = listed[at - 1].option.remaining;
        if leader - listed[at].option.remaining <= POINTS_TIE {
            listed[at].option.remaining = leader;
        }
    }
}
