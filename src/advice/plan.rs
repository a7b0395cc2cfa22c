//! One turn's decisions: ranking the options of a roll, picking the best, and following the picks to the turn's end.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::picks::Picks;
use crate::engine::Turn;
use crate::engine::turn::Choose;
use crate::rules::lattice::Node;
use crate::rules::{Action, Move, Rules, Slot, State};
use crate::tables::TooEarly;

/// Points closer than this are a tie. It is below the rounding of a table value.
pub(crate) const POINTS_TIE: f64 = 1e-6;
/// Chances closer than this, relative to the larger, are a tie: a few roundings of a table value.
const CHANCE_TIE: f64 = 5e-7;

/// An [`Action`] in the terms that a plan looks it up by.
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

/// The order of moves of equal worth: boxes in sheet order, and then holds as [`Node::holds`] lists them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TieKey {
    Box(Option<Slot>),
    Hold(Reverse<Node>),
}

impl TieKey {
    pub fn of(rules: &Rules, action: Action) -> Self {
        match action {
            Action::Score { category, .. } => Self::Box(rules.slot(category)),
            Action::Keep(held) => Self::Hold(Reverse(Node::of(held))),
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
    /// Worked out when the turn is first followed.
    pub(super) picks: OnceLock<Picks>,
}

/// A turn by the chance of a target or of winning.
pub(super) struct ChanceTurn {
    pub turn: Turn,
    /// False for an estimate.
    pub exact: bool,
}

impl Plan {
    pub(super) fn by_points(rules: &Rules, state: State, points: Turn) -> Self {
        Self { rules: rules.clone(), state, points, chance: None, too_early: None, picks: OnceLock::new() }
    }

    pub fn has_chances(&self) -> bool {
        self.chance.is_some()
    }

    pub fn is_exact(&self) -> bool {
        self.chance.as_ref().is_none_or(|chance| chance.exact)
    }

    /// A box as an option of a roll that allows it.
    #[inline(always)]
    pub(super) fn write(&self, roll: Node, written: Move, in_hand: u8) -> Rated {
        Rated {
            action: PlanAction::Score(written),
            remaining: self.points.write(roll, &written, in_hand),
            chance: self.chance.as_ref().map_or(0.0, |chance| chance.turn.write(roll, &written, in_hand)),
        }
    }

    #[inline(always)]
    fn writes(&self, roll: Node, in_hand: u8) -> impl Iterator<Item = Rated> {
        let moves = self.rules.moves_on(self.state, roll, self.rules.is_first_roll(in_hand));
        moves.map(move |written| self.write(roll, written, in_hand))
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

    /// Every option, in the order of their [`TieKey`]s.
    #[inline(always)]
    fn options(&self, roll: Node, in_hand: u8) -> impl Iterator<Item = Rated> {
        self.writes(roll, in_hand).chain(self.keeps(roll, in_hand))
    }

    /// Every option, best first. Tied options get equal numbers.
    pub fn ranked(&self, roll: Node, in_hand: u8) -> Vec<Rated> {
        let mut options: Vec<Rated> = self.options(roll, in_hand).collect();
        if self.has_chances() {
            level(&mut options, |option| &mut option.chance, |leader| leader * CHANCE_TIE);
        }
        for same_chance in options.chunk_by_mut(|a, b| a.chance == b.chance) {
            level(same_chance, |option| &mut option.remaining, |_| POINTS_TIE);
            for tied in same_chance.chunk_by_mut(|a, b| a.remaining == b.remaining) {
                tied.sort_unstable_by_key(|option| TieKey::of(&self.rules, Action::of(&self.rules, option.action)));
            }
        }
        options
    }

    /// The first of [`Self::ranked`] with just its numbers, in a plan without chances.
    pub fn leader(&self, roll: Node, in_hand: u8) -> Rated {
        let options: Vec<Rated> = self.options(roll, in_hand).collect();
        let most = options.iter().fold(f64::MIN, |most, option| most.max(option.remaining));
        let first = options.into_iter().find(|option| most - option.remaining <= POINTS_TIE);
        Rated { remaining: most, ..first.expect("a plan's state has an open box") }
    }

    /// The first of [`Self::ranked`], found without sorting.
    #[inline]
    pub fn best(&self, roll: Node, in_hand: u8) -> Rated {
        let first_best = |best: Rated, other: Rated| if other.beats(&best) { other } else { best };
        let best = if self.has_chances() {
            self.options(roll, in_hand).reduce(first_best)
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
        match action {
            PlanAction::Score(written) => vec![Ending { written, kept: self.rules.kept(in_hand), chance: 1.0 }],
            PlanAction::Keep(hold) => self.picks.get_or_init(|| Picks::new(self)).follow(&self.rules, hold, in_hand),
        }
    }
}

/// Sorts by one of their numbers, highest first, and raises each near-tie to its leader's number.
fn level(options: &mut [Rated], number: impl Fn(&mut Rated) -> &mut f64, tie: impl Fn(f64) -> f64) {
    let of = |mut option: Rated| *number(&mut option);
    options.sort_unstable_by(|&a, &b| of(b).total_cmp(&of(a)));
    for at in 1..options.len() {
        let leader = of(options[at - 1]);
        if leader - of(options[at]) <= tie(leader) {
            *number(&mut options[at]) = leader;
        }
    }
}
