//! One turn's decisions: ranking the options of a roll, picking the best, and following the picks to the turn's end.

use crate::dice::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, State};
use crate::solve::Turn;
use crate::turn::{self, Choose};

/// Points closer than this are a tie. It is below the rounding of a table value.
pub(crate) const POINTS_TIE: f64 = 1e-6;
/// Chances closer than this, relative to the larger, are a tie: a few roundings of a table value.
const CHANCE_TIE: f64 = 5e-7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Play {
    Keep(Node),
    Write(Move),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rated {
    pub play: Play,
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

/// The worth of every hold and box in one state's turn.
pub(crate) struct Plan {
    pub(super) rules: Rules,
    pub(super) state: State,
    pub(super) points: Turn,
    pub(super) chance: Option<Turn>,
    /// Whether `chance` is exact and not an estimate.
    pub(super) exact: bool,
}

impl Plan {
    pub fn has_chances(&self) -> bool {
        self.chance.is_some()
    }

    pub fn is_exact(&self) -> bool {
        self.exact
    }

    fn writes(&self, roll: Node) -> impl Iterator<Item = Rated> {
        self.rules.moves(self.state, roll).map(move |step| Rated {
            play: Play::Write(step),
            remaining: self.points.write(roll, &step),
            chance: self.chance.as_ref().map_or(0.0, |turn| turn.write(roll, &step)),
        })
    }

    fn keeps(&self, roll: Node, rolls_left: u8) -> impl Iterator<Item = Rated> {
        let (points, chances) =
            (self.points.holds(rolls_left), self.chance.as_ref().map(|turn| turn.holds(rolls_left)));
        let holds = if rolls_left > 0 { roll.holds() } else { &[] };
        holds.iter().map(move |&hold| Rated {
            play: Play::Keep(hold),
            remaining: points[hold.index()],
            chance: chances.map_or(0.0, |chances| chances[hold.index()].min(1.0)),
        })
    }

    /// Every option, best first. Tied options get equal numbers and keep a fixed order: boxes in sheet order, then
    /// holds as [`Node::holds`] lists them.
    pub fn ranked(&self, roll: Node, rolls_left: u8) -> Vec<Rated> {
        let mut options: Vec<(usize, Rated)> =
            self.writes(roll).chain(self.keeps(roll, rolls_left)).enumerate().collect();
        if self.has_chances() {
            level_ties(&mut options, |option| &mut option.chance, |leader| leader * CHANCE_TIE);
        }
        for same_chance in options.chunk_by_mut(|a, b| a.1.chance == b.1.chance) {
            level_ties(same_chance, |option| &mut option.remaining, |_| POINTS_TIE);
        }
        options.into_iter().map(|(_, option)| option).collect()
    }

    /// The first of [`Self::ranked`], found without sorting.
    #[inline]
    pub fn best(&self, roll: Node, rolls_left: u8) -> Rated {
        let first_best = |best: Rated, other: Rated| if other.beats(&best) { other } else { best };
        let best = if self.has_chances() {
            self.writes(roll).chain(self.keeps(roll, rolls_left)).reduce(first_best)
        } else {
            // Simulations spend their time here. A plain maximum has no branches to mispredict.
            let most = self.keeps(roll, rolls_left).fold(0.0, |most: f64, keep| most.better(keep.remaining));
            let most = most.max(self.points.best_box(roll));
            let ties = |option: &Rated| option.remaining >= most - POINTS_TIE;
            let stop = (self.points.best_box(roll) >= most - POINTS_TIE).then(|| self.writes(roll).find(ties));
            // The best box can be a rounding above every legal move, and then nothing ties with it.
            stop.flatten()
                .or_else(|| self.keeps(roll, rolls_left).find(ties))
                .or_else(|| self.writes(roll).reduce(first_best))
        };
        best.expect("a plan's state has an open box")
    }

    /// The moves that can end the turn after `play`, with their chances. A move may be listed more than once.
    pub fn endings(&self, play: Play, rolls_left: u8) -> Vec<(Move, f64)> {
        let mut endings = Vec::new();
        let mut plays = vec![(play, 1.0)];
        for rolls_left in (0..=rolls_left).rev() {
            let mut mass = [0.0; CAPACITY];
            for (play, chance) in plays.drain(..) {
                match play {
                    Play::Keep(hold) => mass[hold.index()] += chance,
                    Play::Write(step) => endings.push((step, chance)),
                }
            }
            turn::spread(&mut mass, self.rules.dice());
            let rolls = lattice::rolls(self.rules.dice()).filter(|roll| mass[roll.index()] > 0.0);
            plays.extend(rolls.map(|roll| (self.best(roll, rolls_left - 1).play, mass[roll.index()])));
        }
        endings
    }
}

/// Sorts numbered options by a field, highest first, after raising each near-tie to its leader's value.
fn level_ties(options: &mut [(usize, Rated)], field: impl Fn(&mut Rated) -> &mut f64, margin: impl Fn(f64) -> f64) {
    let value = |mut option: Rated| *field(&mut option);
    options.sort_unstable_by(|a, b| value(b.1).total_cmp(&value(a.1)));
    let mut leader = None;
    for (_, option) in options.iter_mut() {
        let own = field(option);
        *own = leader.filter(|&leader| leader - *own <= margin(leader)).unwrap_or(*own);
        leader = Some(*own);
    }
    options
        .chunk_by_mut(|a, b| value(a.1) == value(b.1))
        .for_each(|tied| tied.sort_unstable_by_key(|&(order, _)| order));
}
