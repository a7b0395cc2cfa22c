//! A sheet and its scoring, written from the manual and sharing nothing with the library.

use rand::{Rng, RngExt};

pub const UPPER: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

#[derive(Clone, Debug)]
pub struct LowerBox {
    pub id: String,
    /// Any one will do.
    pub needs: Vec<&'static str>,
    pub one_face: bool,
    pub points: String,
    pub first_roll: u32,
    pub after_yatzy: bool,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub dice: usize,
    pub rolls: usize,
    pub saves: bool,
    pub mode: &'static str,
    pub threshold: u32,
    pub bonus: u32,
    /// If there is a Yatzy box, it is the last.
    pub has_yatzy: bool,
    pub joker: Option<&'static str>,
    pub extra: u32,
    pub lower: Vec<LowerBox>,
}

/// One player's boxes, in sheet order.
pub type Column = Vec<Option<u32>>;

/// Writing in a box. `gain` includes the bonuses.
pub struct Entry {
    pub place: usize,
    pub points: u32,
    pub gain: u32,
}

fn pick<T: Copy>(rng: &mut impl Rng, among: &[T]) -> T {
    among[rng.random_range(0..among.len())]
}

impl LowerBox {
    fn random(rng: &mut impl Rng, id: String, saves: bool, has_yatzy: bool) -> Self {
        #[rustfmt::skip]
        const NEEDS: [&str; 14] = [
            "any", "1", "2", "3", "4", "5", "2+2", "3+2", "2+1+1", "run 3", "run 4", "run 2-5", "faces 135", "faces 2266",
        ];
        let needs: Vec<_> = (0..pick(rng, &[1, 1, 2, 3])).map(|_| pick(rng, &NEEDS)).collect();
        let prize = pick(rng, &[1, 7, 25, 40, 300]);
        let points = match rng.random_range(0..5) {
            0 => prize.to_string(),
            1 => format!("all+{prize}"),
            2 => format!("matched+{prize}"),
            3 => "all".into(),
            _ => "matched".into(),
        };
        let one_face = needs.iter().any(|needs| needs.contains('+')) && rng.random();
        let first_roll = if saves { 0 } else { pick(rng, &[0, 5, 40]) };
        Self { id, needs, one_face, points, first_roll, after_yatzy: has_yatzy && rng.random_bool(0.4) }
    }

    /// Whether exactly these sorted dice are what one of the box's needs asks for.
    fn is_met_by(&self, needs: &str, dice: &[u32]) -> bool {
        let in_a_row = dice.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        match needs {
            "faces 135" => dice == [1, 3, 5],
            "faces 2266" => dice == [2, 2, 6, 6],
            "any" => true,
            "run 2-5" => dice == [2, 3, 4, 5],
            "run 3" => in_a_row && dice.len() == 3,
            "run 4" => in_a_row && dice.len() == 4,
            groups => {
                let wanted: Vec<usize> = groups.split('+').map(|size| size.parse().unwrap()).collect();
                let mut found: Vec<usize> = dice.chunk_by(|a, b| a == b).map(<[u32]>::len).collect();
                found.sort_by(|a, b| b.cmp(a));
                found == wanted || (self.one_face && found == [wanted.iter().sum::<usize>()])
            }
        }
    }

    fn score(&self, dice: &[u32], joker: bool) -> u32 {
        let is_met = |part: &&Vec<u32>| self.needs.iter().any(|needs| self.is_met_by(needs, part));
        let matched = parts(dice).iter().filter(is_met).map(|part| part.iter().sum::<u32>()).max();
        let (pays, prize) = self.points.split_once('+').unwrap_or((&self.points, "0"));
        match (self.points.parse(), matched) {
            (Ok(prize), _) if joker || matched.is_some() => prize,
            (_, None) => 0,
            (_, Some(matched)) => {
                prize.parse::<u32>().unwrap() + if pays == "all" { dice.iter().sum::<u32>() } else { matched }
            }
        }
    }
}

/// Every distinct selection of these sorted dice, from none to all.
pub fn parts(dice: &[u32]) -> Vec<Vec<u32>> {
    let part = |mask: u32| (0..dice.len()).filter(|at| mask >> at & 1 == 1).map(|at| dice[at]).collect();
    let mut parts: Vec<Vec<u32>> = (0..1 << dice.len()).map(part).collect();
    parts.sort();
    parts.dedup();
    parts
}

impl Block {
    pub fn random(rng: &mut impl Rng) -> Self {
        let (dice, joker) =
            (pick(rng, &[5, 5, 6]), pick(rng, &[None, None, None, Some("forced"), Some("free"), Some("none")]));
        let (saves, has_yatzy) = (rng.random_bool(0.4), joker.is_some() || rng.random_bool(0.6));
        let own_box = |rng: &mut _, number| LowerBox::random(rng, format!("own-{number}"), saves, has_yatzy);
        let mut lower: Vec<LowerBox> = (0..rng.random_range(1..4)).map(|number| own_box(rng, number)).collect();
        if has_yatzy {
            let (id, needs, points) = ("yatzy".into(), vec![if dice == 5 { "5" } else { "6" }], "50".into());
            lower.push(LowerBox { id, needs, points, one_face: false, after_yatzy: false, ..own_box(rng, 0) });
        }
        Self {
            dice,
            rolls: rng.random_range(1..=5),
            saves,
            has_yatzy,
            mode: pick(rng, &["free", "free", "upper-first", "forced", "halves", "upward"]),
            threshold: rng.random_range(20..70),
            bonus: pick(rng, &[0, 35, 50, 1000]),
            joker,
            extra: if has_yatzy { pick(rng, &[0, 100]) } else { 0 },
            lower,
        }
    }

    pub fn to_toml(&self) -> String {
        let Self { dice, rolls, saves, mode, threshold, bonus, extra, .. } = self;
        let mut text = format!("dice = {dice}\nrolls = {rolls}\nsave-rolls = {saves}\nmode = '{mode}'\n");
        text += &format!("bonus-threshold = {threshold}\nbonus-points = {bonus}\nlower = {:?}\n", &self.ids()[6..]);
        if let Some(joker) = self.joker {
            text += &format!("game = 'kniffel'\njoker = '{joker}'\n");
        }
        text += &format!("extra-bonus = {extra}\n");
        for LowerBox { id, needs, one_face, points, first_roll, after_yatzy } in &self.lower {
            text += &format!("[box.{id}]\nneeds = {needs:?}\none-face = {one_face}\npoints = '{points}'\n");
            text += &format!("first-roll = {first_roll}\nafter-yatzy = {after_yatzy}\n");
        }
        text
    }

    pub fn ids(&self) -> Vec<&str> {
        UPPER.into_iter().chain(self.lower.iter().map(|own| own.id.as_str())).collect()
    }

    /// What sorted dice earn in each box, with no joker.
    pub fn scores(&self, dice: &[u32]) -> Vec<u32> {
        let upper = (1..=6).map(|face| dice.iter().filter(|&&die| die == face).sum());
        upper.chain(self.lower.iter().map(|own| own.score(dice, false))).collect()
    }

    /// The boxes that the mode lets a player write next.
    pub fn due(&self, column: &Column) -> Vec<usize> {
        let open: Vec<usize> = (0..column.len()).filter(|&place| column[place].is_none()).collect();
        match self.mode {
            "forced" => vec![open[0]],
            "upper-first" if open[0] < 6 => vec![open[0]],
            "halves" if open[0] < 6 => open.into_iter().filter(|&place| place < 6).collect(),
            "upward" => vec![open[open.len() - 1]],
            _ => open,
        }
    }

    pub fn upper_sum(column: &Column) -> u32 {
        column[..6].iter().flatten().sum()
    }

    /// Every legal way to write `dice`, whose [`Self::scores`] are given.
    pub fn entries(&self, column: &Column, dice: &[u32], scores: &[u32], is_first: bool) -> Vec<Entry> {
        let (mut places, own) = (self.due(column), dice[0] as usize - 1);
        let in_yatzy = column[column.len() - 1].filter(|_| self.has_yatzy && dice[0] == dice[dice.len() - 1]);
        if in_yatzy.is_some() && self.joker == Some("forced") {
            if places.contains(&own) {
                places = vec![own];
            } else if places.iter().any(|&place| place >= 6) {
                places.retain(|&place| place >= 6);
            }
        }
        let is_joker = in_yatzy.is_some() && matches!(self.joker, Some("forced" | "free")) && column[own].is_some();
        let (extra, upper) = (if in_yatzy > Some(0) { self.extra } else { 0 }, Self::upper_sum(column));
        let entry = |place: usize| {
            let points = match place.checked_sub(6).map(|lower| &self.lower[lower]) {
                Some(own) if own.after_yatzy && column[column.len() - 1] <= Some(0) => 0,
                Some(own) => {
                    let served = if is_first && scores[place] > 0 { own.first_roll } else { 0 };
                    served + if is_joker { own.score(dice, true) } else { scores[place] }
                }
                None => scores[place],
            };
            let wins_bonus = place < 6 && upper < self.threshold && upper + points >= self.threshold;
            Entry { place, points, gain: points + extra + if wins_bonus { self.bonus } else { 0 } }
        };
        places.into_iter().map(entry).collect()
    }
}
