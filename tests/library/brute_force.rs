//! A second solver that shares nothing with the real one: its own scoring, a list of every way that rerolled dice can
//! fall, true upper sums, and plain recursion in `f64`. It is quick enough for a few open boxes.

use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    Yatzy,
    Maxi,
    Yahtzee(&'static str),
}

pub const UPPER: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    /// In sheet order.
    pub open: Vec<&'static str>,
    pub upper: u32,
    pub has_yahtzee: bool,
}

/// The player's card, the rival's if there is one, and the player's lead.
type Key = (Card, Option<Card>, bool, i32);

pub struct Brute {
    variant: Variant,
    /// Whether the fill mode takes this box in sheet order.
    in_order: fn(&str) -> bool,
    rolls: Vec<Vec<u8>>,
    /// For each hold, the rolls that it leads to and their chances.
    holds: BTreeMap<Vec<u8>, Vec<(usize, f64)>>,
    /// For each roll, the holds that it allows, by their place in `holds`.
    allowed: Vec<Vec<usize>>,
    /// What a final lead is worth; `None` for the lead itself.
    pub payoff: Option<Box<dyn Fn(i32) -> f64>>,
    memo: HashMap<Key, f64>,
}

fn throws(dice: usize) -> Vec<Vec<u8>> {
    (0..6usize.pow(dice as u32))
        .map(|code| (0..dice).map(|die| (code / 6usize.pow(die as u32) % 6) as u8 + 1).collect())
        .collect()
}

fn sorted(mut dice: Vec<u8>) -> Vec<u8> {
    dice.sort_unstable();
    dice
}

fn subsets(roll: &[u8]) -> Vec<Vec<u8>> {
    let pick =
        |mask: usize| roll.iter().enumerate().filter(|(die, _)| mask >> die & 1 == 1).map(|(_, &face)| face).collect();
    (0..1 << roll.len()).map(pick).collect()
}

/// The most pips in groups of these sizes, each of its own face, by trying every assignment.
fn groups(roll: &[u8], sizes: &[usize]) -> Option<u32> {
    let Some((&size, rest)) = sizes.split_first() else { return Some(0) };
    let with = |face: u8| {
        let others: Vec<u8> = roll.iter().copied().filter(|&die| die != face).collect();
        (roll.len() - others.len() >= size).then(|| Some(groups(&others, rest)? + u32::from(face) * size as u32))?
    };
    (1..=6).filter_map(with).max()
}

impl Brute {
    pub fn new(variant: Variant, in_order: fn(&str) -> bool) -> Self {
        let dice = if variant == Variant::Maxi { 6 } else { 5 };
        let mut rolls: Vec<Vec<u8>> = throws(dice).into_iter().map(sorted).collect();
        rolls.sort();
        rolls.dedup();
        let mut holds = BTreeMap::new();
        for hold in rolls.iter().flat_map(|roll| subsets(roll)) {
            holds.entry(hold.clone()).or_insert_with(|| {
                let (all, mut chances) = (throws(dice - hold.len()), BTreeMap::new());
                for throw in &all {
                    let roll = rolls.binary_search(&sorted([&hold[..], throw].concat())).unwrap();
                    *chances.entry(roll).or_insert(0.0) += 1.0 / all.len() as f64;
                }
                chances.into_iter().collect()
            });
        }
        let keys: Vec<&Vec<u8>> = holds.keys().collect();
        let allowed = rolls
            .iter()
            .map(|roll| subsets(roll).iter().map(|hold| keys.binary_search(&hold).unwrap()).collect())
            .collect();
        Self { variant, in_order, rolls, holds, allowed, payoff: None, memo: HashMap::new() }
    }

    fn points(&self, name: &str, roll: &[u8], joker: bool) -> u32 {
        let sum: u32 = roll.iter().map(|&die| u32::from(die)).sum();
        let run = |from: u8, to: u8| (from..=to).all(|face| roll.contains(&face));
        let has = |sizes: &[usize]| groups(roll, sizes).is_some();
        let best = |sizes: &[usize]| groups(roll, sizes).unwrap_or(0);
        let when = |condition: bool, points: u32| if condition { points } else { 0 };
        if let Some(face) = UPPER.iter().position(|&upper| upper == name) {
            return roll.iter().filter(|&&die| usize::from(die) == face + 1).map(|&die| u32::from(die)).sum();
        }
        match (name, self.variant) {
            ("chance", _) => sum,
            ("yatzy", variant) => when(has(&[roll.len()]), if variant == Variant::Maxi { 100 } else { 50 }),
            ("three-of-a-kind", Variant::Yahtzee(_)) => when(has(&[3]), sum),
            ("four-of-a-kind", Variant::Yahtzee(_)) => when(has(&[4]), sum),
            ("full-house", Variant::Yahtzee(_)) => when(joker || has(&[3, 2]), 25),
            ("small-straight", Variant::Yahtzee(_)) => when(joker || run(1, 4) || run(2, 5) || run(3, 6), 30),
            ("large-straight", Variant::Yahtzee(_)) => when(joker || run(1, 5) || run(2, 6), 40),
            ("small-straight", _) => when(run(1, 5), 15),
            ("large-straight", _) => when(run(2, 6), 20),
            ("full-straight", _) => when(run(1, 6), 21),
            ("one-pair", _) => best(&[2]),
            ("two-pairs", _) => best(&[2, 2]),
            ("three-pairs", _) => best(&[2, 2, 2]),
            ("three-of-a-kind", _) => best(&[3]),
            ("four-of-a-kind", _) => best(&[4]),
            ("five-of-a-kind", _) => best(&[5]),
            ("full-house", _) => best(&[3, 2]),
            ("villa", _) => best(&[3, 3]),
            ("tower", _) => best(&[4, 2]),
            _ => panic!("no box called {name}"),
        }
    }

    /// Each box that may be written, with the gain and the next card.
    fn moves(&self, card: &Card, roll: &[u8]) -> Vec<(&'static str, u32, Card)> {
        let mut names = card.open.clone();
        if (self.in_order)(names[0]) {
            names.truncate(1);
        }
        let (mut joker, mut extra) = (false, 0);
        if let Variant::Yahtzee(rule) = self.variant
            && roll[0] == roll[4]
            && !card.open.contains(&"yatzy")
        {
            let own = UPPER[usize::from(roll[0]) - 1];
            (joker, extra) = (rule != "none" && !card.open.contains(&own), if card.has_yahtzee { 100 } else { 0 });
            if rule == "forced" && names.contains(&own) {
                names = vec![own];
            } else if rule == "forced" && names.iter().any(|name| !UPPER.contains(name)) {
                names.retain(|name| !UPPER.contains(name));
            }
        }
        let (threshold, bonus) = match self.variant {
            Variant::Yatzy => (63, 50),
            Variant::Maxi => (84, 100),
            Variant::Yahtzee(_) => (63, 35),
        };
        let write = |name: &'static str| {
            let points = self.points(name, roll, joker);
            let next = Card {
                open: card.open.iter().copied().filter(|&other| other != name).collect(),
                upper: card.upper + if UPPER.contains(&name) { points } else { 0 },
                has_yahtzee: card.has_yahtzee || (name == "yatzy" && points > 0),
            };
            (name, points + extra + if card.upper < threshold && next.upper >= threshold { bonus } else { 0 }, next)
        };
        names.into_iter().map(write).collect()
    }

    /// The player's worth after each move that the mover has with this roll.
    fn endings(&mut self, (own, rival, rival_moves, lead): &Key, roll: &[u8]) -> Vec<(&'static str, f64)> {
        let mover = if *rival_moves { rival.as_ref().unwrap() } else { own };
        let moves = self.moves(mover, roll);
        let after = |(name, gain, next): (&'static str, u32, Card)| match (*rival_moves, self.payoff.is_some()) {
            (true, _) => (name, self.value((own.clone(), Some(next), false, lead - gain as i32))),
            (false, true) => (name, self.value((next, rival.clone(), true, lead + gain as i32))),
            (false, false) => (name, f64::from(gain) + self.value((next, None, false, 0))),
        };
        moves.into_iter().map(after).collect()
    }

    /// The worth of each hold, with `rolls_left` to come.
    fn hold_values(&mut self, key: &Key, rolls_left: u8) -> Vec<f64> {
        let pick = if key.2 { f64::min } else { f64::max };
        let all = self.rolls.clone();
        let best_box =
            |roll: &Vec<u8>| self.endings(key, roll).into_iter().map(|(_, worth)| worth).reduce(pick).unwrap();
        let mut rolls: Vec<f64> = all.iter().map(best_box).collect();
        let mut holds = Vec::new();
        for _ in 0..rolls_left {
            holds = self.holds.values().map(|to| to.iter().map(|&(roll, chance)| chance * rolls[roll]).sum()).collect();
            rolls = self
                .allowed
                .iter()
                .map(|allowed| allowed.iter().map(|&hold| holds[hold]).reduce(pick).unwrap())
                .collect();
        }
        holds
    }

    fn value(&mut self, (own, rival, rival_moves, lead): Key) -> f64 {
        let rival_plays = rival.as_ref().is_some_and(|rival| !rival.open.is_empty());
        if own.open.is_empty() && !rival_plays {
            return self.payoff.as_ref().map_or(0.0, |payoff| payoff(lead));
        }
        let rival_moves = rival_plays && (rival_moves || own.open.is_empty());
        let key = (own, rival, rival_moves, lead);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        // The first hold is the empty one, and throwing everything with three rolls left is a whole turn.
        let value = self.hold_values(&key, 3)[0];
        self.memo.insert(key, value);
        value
    }

    /// Every option of a roll, labelled `score box` or `keep dice`.
    pub fn options(
        &mut self,
        own: &Card,
        rival: Option<Card>,
        lead: i32,
        roll: &str,
        rolls_left: u8,
    ) -> BTreeMap<String, f64> {
        let (key, roll) = ((own.clone(), rival, false, lead), sorted(roll.bytes().map(|digit| digit - b'0').collect()));
        let mut options: BTreeMap<_, _> =
            self.endings(&key, &roll).into_iter().map(|(name, worth)| (format!("score {name}"), worth)).collect();
        let (worths, possible) = (self.hold_values(&key, rolls_left), subsets(&roll));
        for (hold, worth) in
            self.holds.keys().zip(worths).filter(|(hold, _)| hold.len() < roll.len() && possible.contains(hold))
        {
            options.insert(format!("keep {}", hold.iter().map(u8::to_string).collect::<String>()), worth);
        }
        options
    }
}
