//! A reason in plain sentences.

use super::Text;
use super::moves::with_bonuses;
use crate::advice::{Aim, Case, Loss, Merit, Needed, Parts, Prospect, Reason, Sides};
use crate::rules::Action;
use crate::text;

/// Fewer points than this would show as 0.0.
const VISIBLE_POINTS: f64 = 0.05;
/// A move that is ahead by less in every part has next to no gain.
const SMALL_GAIN: f64 = 0.25;
/// The chances of the bonus are told if they differ by this much,
const TELLING_BONUS: f64 = 0.03;
/// and the saved rolls if they differ by this many.
const TELLING_ROLLS: f64 = 0.25;

/// A chance in whole per cent, unless it is near 0 or 100.
fn roughly(chance: f64) -> Text {
    match chance {
        ..0.005 => Text::chance(chance),
        0.095..0.985 => Text::share(chance, 0),
        _ => Text::percent(chance),
    }
}

/// A whole number as it is, and a mean with one decimal.
fn amount(number: f64) -> Text {
    if (number - number.round()).abs() < 1e-6 { (number.round() as i64).into() } else { Text::decimal(number, 1) }
}

fn holds(prospect: &Prospect) -> bool {
    matches!(prospect.action, Action::Keep(_))
}

impl Sides {
    /// Whether both moves are holds whose merits tell the story. Otherwise each is given with its points and price.
    fn go_by_merits(&self) -> bool {
        let Parts { now, bonus, later, .. } = self.parts;
        let other_is_told = match self.other.merit {
            Some(Merit::KeepsMore { .. } | Merit::KeepsFewer { .. }) => now.min(bonus).min(later) > -SMALL_GAIN,
            merit => merit.is_some(),
        };
        other_is_told && self.best.merit.is_some()
    }
}

impl Reason {
    /// What the other move gains, what the best one does, and the balance: a sentence each.
    pub fn sentences(&self) -> Vec<Text> {
        let name = |of: &Prospect| with_bonuses(&self.rules, Text::brief(&self.rules, of.action), of.action);
        let (Some(rival), Some(sides)) = (&self.rival, &self.sides) else {
            return vec![text!("explain-why-only-move", option = name(&self.best))];
        };
        vec![
            text!("explain-why-other", option = name(&rival.prospect), case = self.case(&sides.other, sides)),
            text!("explain-why-best", option = name(&self.best), case = self.case(&sides.best, sides)),
            self.balance(rival.loss, sides),
        ]
    }

    /// What is said of either move.
    fn case(&self, own: &Case, sides: &Sides) -> Text {
        let is_idle = matches!(own.merit, Some(Merit::KeepsMore { .. } | Merit::KeepsFewer { .. }));
        let case = match own.merit.map(|merit| self.merit(merit)) {
            Some(merit) if sides.go_by_merits() => merit,
            Some(merit) if !is_idle => text!("explain-why-and", first = merit, second = self.price(own, sides)),
            _ => self.price(own, sides),
        };
        let Some(aside) = self.aside(own, sides) else { return case };
        text!("explain-why-with", case, aside)
    }

    fn merit(&self, merit: Merit) -> Text {
        match merit {
            Merit::Aims { first, second } => {
                let aim = |aim: Aim| self.aim(aim, text!("explain-why-of-the-time", chance = roughly(aim.chance)));
                text!("explain-why-ends-well", aims = Text::one_of([first].into_iter().chain(second).map(aim)))
            }
            Merit::FewerZeros { chance, other } => {
                text!("explain-why-fewer-zeros", chance = roughly(chance), other = roughly(other))
            }
            Merit::Spares { category, at_most, chance, other } => {
                let (name, chance, other) = (Text::box_name(&self.rules, category), roughly(chance), roughly(other));
                match at_most {
                    Some(points) => text!("explain-why-settles", box = name, points, chance, other),
                    None => text!("explain-why-spares", box = name, chance, other),
                }
            }
            Merit::Chases { aim, .. } if aim.chance > 1.0 - 1e-9 => {
                text!("explain-why-secures", what = self.score(aim))
            }
            Merit::Chases { aim, rolls } => {
                let chance = roughly(aim.chance);
                let chance = match rolls {
                    1 => text!("explain-why-chance", chance),
                    _ => text!("explain-why-chance-chased", chance, rolls),
                };
                text!("explain-why-chases", aim = self.aim(aim, chance))
            }
            Merit::KeepsMore { dice } => text!("explain-why-keeps-more", dice),
            Merit::KeepsFewer { dice } => text!("explain-why-keeps-fewer", dice),
        }
    }

    fn score(&self, aim: Aim) -> Text {
        let name = Text::box_name(&self.rules, aim.category);
        match aim.at_least {
            Some(points)
                if self.rules.slot(aim.category).is_some_and(|slot| points == u32::from(self.rules.most_in(slot))) =>
            {
                text!("explain-why-exactly", points, box = name)
            }
            Some(points) => text!("explain-why-at-least", points, box = name),
            None => text!("explain-why-box", box = name),
        }
    }

    fn aim(&self, aim: Aim, chance: Text) -> Text {
        match aim.other {
            Some(other) => text!("explain-why-aim-against", what = self.score(aim), chance, other = roughly(other)),
            None => text!("explain-why-aim", what = self.score(aim), chance),
        }
    }

    /// A move's points now, and its price later unless the game ends with this turn or two holds have one price.
    fn price(&self, own: &Case, sides: &Sides) -> Text {
        let (points, price) = (amount(own.prospect.now), Text::decimal(own.later_cost.abs(), 1));
        let (best, other) = (&sides.best.prospect, &sides.other.prospect);
        let is_alike = holds(best) && holds(other) && (best.later - other.later).abs() < VISIBLE_POINTS;
        let gives = if is_alike || best.later.max(other.later) < 1e-6 {
            text!("explain-why-gives", points)
        } else if own.later_cost <= -VISIBLE_POINTS {
            text!("explain-why-gives-and-adds", points, price)
        } else {
            text!("explain-why-gives-and-costs", points, price)
        };
        if holds(&own.prospect) { text!("explain-why-on-average", gives) } else { gives }
    }

    /// The saved rolls or the bonus, where they set the two moves apart.
    fn aside(&self, own: &Case, sides: &Sides) -> Option<Text> {
        let (best, other) = (&sides.best, &sides.other);
        let apart = best.bonus_chance.zip(other.bonus_chance).map(|(best, other)| (best - other).abs());
        match own.bonus_chance {
            Some(chance) => {
                let matters = apart? >= TELLING_BONUS && sides.parts.bonus.abs() >= sides.parts.total().abs() / 4.0;
                matters.then(|| text!("explain-why-bonus", chance = roughly(chance)))
            }
            None if (best.prospect.saved - other.prospect.saved).abs() >= TELLING_ROLLS => {
                Some(text!("explain-why-rolls", rolls = amount(own.prospect.saved)))
            }
            None => (own.below_pace > 0).then(|| text!("explain-why-below-pace", points = own.below_pace)),
        }
    }

    fn balance(&self, loss: Loss, sides: &Sides) -> Text {
        match loss {
            Loss::Tie => text!("explain-why-tie"),
            Loss::Points(lost) => {
                let points = Text::points_lost(lost);
                match in_words(sides.parts).filter(|_| sides.go_by_merits()) {
                    Some(parts) => text!("explain-why-ahead-by-parts", points, parts),
                    None => text!("explain-why-ahead", points),
                }
            }
            Loss::Chance { lost, best } => self.balance_of_chances(sides, Text::chance_lost(lost, best)),
        }
    }

    fn balance_of_chances(&self, sides: &Sides, chance: Text) -> Text {
        let (points, mean) =
            (Text::points_lost(-sides.parts.total()), sides.other.prospect.now + sides.other.prospect.later);
        let gain = match self.needed {
            _ if sides.parts.total() > -VISIBLE_POINTS => text!("explain-why-likelier", chance),
            Some(needed) if f64::from(needed.more) > mean => text!("explain-why-bolder", chance, points),
            _ => text!("explain-why-safer", chance, points),
        };
        match self.needed {
            Some(needed) => text!("explain-why-for-goal", needed = needed.clause(), gain),
            None => text!("explain-why-for-lead", gain),
        }
    }
}

/// The gains, largest first, and then the losses. They are in tenths of a point, and the largest takes up the rounding
/// so that they add up. `None` if they are too small to show.
fn in_words(parts: Parts) -> Option<Text> {
    let tenths = |points: f64| (10.0 * points).round() as i64;
    let mut all = [
        (tenths(parts.now), text!("explain-why-part-now")),
        (tenths(parts.bonus), text!("explain-why-part-bonus")),
        (tenths(parts.later), text!("explain-why-part-later")),
    ];
    all.sort_by_key(|(tenths, _)| -tenths);
    all[0].0 = tenths(parts.total()) - all[1].0 - all[2].0;
    if tenths(parts.goal) != 0 || tenths(parts.total()) == 0 {
        return None;
    } else if all[1].0 == 0 && all[2].0 == 0 {
        return Some(text!("explain-why-part-all", place = &all[0].1));
    }
    let listed =
        |sign: i64| {
            let signed = all.iter().filter(|(tenths, _)| tenths.signum() == sign);
            Text::all_of(signed.map(|(tenths, place)| {
                Text::joined([Text::decimal(tenths.abs() as f64 / 10.0, 1), place.clone()], " ")
            }))
        };
    Some(if all[2].0 < 0 { text!("explain-why-part-less", gains = listed(1), losses = listed(-1)) } else { listed(1) })
}

impl Needed {
    fn clause(self) -> Text {
        let Self { total, more, to_win, exact } = self;
        match (to_win, exact) {
            (false, _) => text!("explain-why-needed-target", total, more),
            (true, true) => text!("explain-why-needed-win", total, more),
            (true, false) => text!("explain-why-needed-win-about", total, more),
        }
    }
}

/// A sentence of its own.
impl From<Needed> for Text {
    fn from(needed: Needed) -> Self {
        Self::joined([needed.clause(), ".".into()], "")
    }
}
