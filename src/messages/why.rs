//! A reason in plain sentences.

use super::Text;
use crate::advice::{Contrast, Loss, Needed, Reason, Shortfall};
use crate::rules::Action;
use crate::text;

/// A chance in whole per cent, unless that would show it as 0 or 100.
fn roughly(chance: f64) -> Text {
    if (0.095..0.985).contains(&chance) { Text::share(chance, 0) } else { Text::percent(chance) }
}

impl Reason {
    /// What the goal takes, what the best move is after, and what the other gives up: a sentence each.
    pub fn sentences(&self) -> Vec<Text> {
        let contrast = self.rival.as_ref().map(|rival| self.contrast(rival));
        [self.needed.map(Text::from), Some(self.purpose()), contrast].into_iter().flatten().collect()
    }

    fn purpose(&self) -> Text {
        let option = Text::brief(&self.rules, self.best.action);
        let aims = self.aims.iter().map(|aim| {
            text!("explain-why-aim", box = Text::box_name(&self.rules, aim.category), chance = roughly(aim.made_chance()))
        });
        match self.best.action {
            Action::Keep(_) if self.aims.is_empty() => text!("explain-why-hold-for-nothing", option),
            Action::Keep(_) => text!("explain-why-hold", option, aims = Text::one_of(aims)),
            Action::Score { .. } if self.rival.is_none() => text!("explain-why-only-move", option),
            Action::Score { .. } if self.best.later < 0.05 => text!("explain-why-write-last", option),
            Action::Score { .. } => text!("explain-why-write", option, later = Text::decimal(self.best.later, 1)),
        }
    }

    fn contrast(&self, rival: &Contrast) -> Text {
        let option = Text::brief(&self.rules, rival.prospect.action);
        let cause = self.shortfall(rival);
        match rival.loss {
            Loss::Tie => text!("explain-why-tie", option),
            Loss::Points(points) => {
                text!("explain-why-costs-points", option, points = Text::points_lost(points), cause)
            }
            Loss::Chance { lost, best } => {
                text!("explain-why-costs-chance", option, chance = Text::chance_lost(lost, best), cause)
            }
        }
    }

    fn shortfall(&self, rival: &Contrast) -> Text {
        let (own, best) = (rival.prospect, self.best);
        let points = |points: f64| Text::decimal(points, usize::from((points - points.round()).abs() > 1e-9));
        match rival.shortfall {
            Shortfall::Box { category, chance, best } => {
                text!("explain-why-box", box = Text::box_name(&self.rules, category), chance = roughly(chance), best = roughly(best))
            }
            Shortfall::Bonus { chance, best } => {
                text!("explain-why-bonus", chance = roughly(chance), best = roughly(best))
            }
            Shortfall::Now => text!("explain-why-now", points = points(own.now), best = points(best.now)),
            Shortfall::Rolls => text!("explain-why-rolls", rolls = points(own.saved), best = points(best.saved)),
            Shortfall::Later if own.now > best.now + 0.05 => {
                text!(
                    "explain-why-later-despite-now",
                    more = points(own.now - best.now),
                    fewer = Text::decimal(best.later - own.later, 1)
                )
            }
            Shortfall::Later => text!("explain-why-later", fewer = Text::points_lost(best.later - own.later)),
            Shortfall::Spread => text!("explain-why-spread"),
        }
    }
}

impl From<Needed> for Text {
    fn from(Needed { total, more, to_win, exact }: Needed) -> Self {
        match (to_win, exact) {
            (false, _) => text!("explain-why-needed-target", total, more),
            (true, true) => text!("explain-why-needed-win", total, more),
            (true, false) => text!("explain-why-needed-win-about", total, more),
        }
    }
}
