//! Why the best move beats another, worked out from where each leads.

use super::explain::{self, BoxChance};
use super::plan::{Ending, Rated};
use super::{Advisor, Consultation, Loss};
use crate::error::Result;
use crate::game::Strategy;
use crate::rules::{Action, Category, Rules};

/// The most boxes that a hold is said to be after.
const AIMS: usize = 2;
/// A box is worth a mention if it brings this share of what the foremost one does.
const WORTH_A_MENTION: f64 = 0.3;
/// Chances closer than this look the same in whole per cent.
const VISIBLE_CHANCE: f64 = 0.015;

/// What the best move is after, and what another gives up. [`Reason::sentences`] says it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reason {
    /// The rules of the position.
    pub rules: Rules,
    /// The best move.
    pub best: Prospect,
    /// The boxes that it stands to gain most from; none for a move that ends the turn.
    pub aims: Vec<BoxChance>,
    /// The other move; `None` if there is no other.
    pub rival: Option<Contrast>,
    /// What the goal takes, while it is undecided.
    pub needed: Option<Needed>,
}

/// What a move brings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// The move.
    pub action: Action,
    /// The mean points of this turn, with any bonus that it wins.
    pub now: f64,
    /// The expected points of the later turns.
    pub later: f64,
    /// The mean number of rolls saved for those.
    pub saved: f64,
}

/// A move beside the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contrast {
    /// The move.
    pub prospect: Prospect,
    /// How much it gives up.
    pub loss: Loss,
    /// Where most of that goes.
    pub shortfall: Shortfall,
}

/// The main way in which a move falls short of the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Shortfall {
    /// It makes this box less often.
    #[non_exhaustive]
    Box { category: Category, chance: f64, best: f64 },
    /// It makes the upper bonus less likely.
    #[non_exhaustive]
    Bonus { chance: f64, best: f64 },
    /// It scores less this turn.
    Now,
    /// It saves fewer rolls.
    Rolls,
    /// It leaves less for the later turns.
    Later,
    /// It is worth no fewer points, but they are less often enough for the goal.
    Spread,
}

/// The score that a goal takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needed {
    /// The final total: a target, or one more than the best opponent is expected to end with.
    pub total: u32,
    /// How many more points that is.
    pub more: u32,
    /// Whether it is for winning, and so stands for an opponent's score.
    pub to_win: bool,
    /// False while an opponent's score is only expected.
    pub exact: bool,
}

/// An option, followed to the turn's end.
struct Followed {
    prospect: Prospect,
    endings: Vec<Ending>,
    boxes: Vec<BoxChance>,
}

impl Followed {
    fn new(asked: &Consultation, option: &Rated) -> Self {
        let (rules, endings) = (&asked.plan.rules, asked.plan.endings(option.action, asked.advice.rolls_in_hand()));
        let mean = |of: fn(&Ending) -> f64| endings.iter().map(|ending| ending.chance * of(ending)).sum::<f64>();
        let (now, saved) = (mean(|ending| ending.written.gain.into()), mean(|ending| ending.kept.into()));
        let prospect = Prospect { action: Action::of(rules, option.action), now, later: option.remaining - now, saved };
        Self { prospect, boxes: explain::by_box(rules, &endings), endings }
    }

    fn holds(&self) -> bool {
        matches!(self.prospect.action, Action::Keep(_))
    }

    fn in_box(&self, category: Category) -> Option<&BoxChance> {
        self.boxes.iter().find(|each| each.category == category)
    }

    fn aims(&self) -> Vec<BoxChance> {
        let mut aims: Vec<BoxChance> =
            self.boxes.iter().copied().filter(|each| self.holds() && yield_of(each) > 0.0).collect();
        aims.sort_by(|a, b| yield_of(b).total_cmp(&yield_of(a)));
        let least = aims.first().map_or(0.0, |foremost| WORTH_A_MENTION * yield_of(foremost));
        aims.into_iter().take(AIMS).filter(|aim| yield_of(aim) >= least).collect()
    }

    /// The box that brings most here beyond what it brings in `other`, if that is for being made more often.
    fn edge_over(&self, other: &Self) -> Option<Shortfall> {
        let edge = |own: &BoxChance| yield_of(own) - other.in_box(own.category).map_or(0.0, yield_of);
        let own = self.boxes.iter().max_by(|a, b| edge(a).total_cmp(&edge(b)))?;
        let (best, chance) = (own.made_chance(), other.in_box(own.category).map_or(0.0, BoxChance::made_chance));
        (best - chance >= VISIBLE_CHANCE.min(best / 4.0) && best > 0.0).then_some(Shortfall::Box {
            category: own.category,
            chance,
            best,
        })
    }
}

/// The points that a box adds to the turn's mean.
fn yield_of(ending: &BoxChance) -> f64 {
    ending.chance * ending.points
}

impl Advisor {
    /// Why the best choice beats `other`, or the next best if that is `None` or is the best itself.
    ///
    /// # Errors
    /// As for [`Self::explain`].
    pub fn why(&mut self, consultation: &Consultation, other: Option<Action>) -> Result<Reason> {
        let rank = self.rank_of(consultation, other.unwrap_or(consultation.advice.best().action))?.max(1);
        let best = Followed::new(consultation, &consultation.ranked[0]);
        let mut rival = None;
        if let Some(option) = consultation.ranked.get(rank) {
            let (other, loss) =
                (Followed::new(consultation, option), consultation.advice.loss(&consultation.advice.choices()[rank]));
            rival = Some(Contrast {
                prospect: other.prospect,
                loss,
                shortfall: self.shortfall(consultation, &best, &other),
            });
        }
        let needed = self.needed(consultation)?;
        Ok(Reason { rules: self.rules.clone(), best: best.prospect, aims: best.aims(), rival, needed })
    }

    fn shortfall(&mut self, asked: &Consultation, best: &Followed, other: &Followed) -> Shortfall {
        let (now, later) = (best.prospect.now - other.prospect.now, best.prospect.later - other.prospect.later);
        let by_box = if best.holds() && other.holds() { best.edge_over(other) } else { None };
        if now + later <= 0.0 {
            return by_box.unwrap_or(Shortfall::Spread);
        } else if now >= later {
            return by_box.unwrap_or(Shortfall::Now);
        }
        let by_rolls = (best.prospect.saved - other.prospect.saved >= 0.5).then_some(Shortfall::Rolls);
        by_rolls.or_else(|| self.bonus_shortfall(asked, [best, other], later)).or(by_box).unwrap_or(Shortfall::Later)
    }

    /// The chances of the bonus, if they make up half of what is lost `later`. They take a table of their own, which
    /// is quick enough to solve for a sentence only with five dice and no saved rolls; without it, the sentence
    /// speaks of points alone.
    fn bonus_shortfall(&mut self, asked: &Consultation, outlooks: [&Followed; 2], later: f64) -> Option<Shortfall> {
        let (rules, state) = (&self.rules, asked.position.state);
        if state.need == 0 || rules.dice() > 5 || rules.saves_rolls() {
            return None;
        }
        let chances = outlooks.map(|outlook| explain::bonus_chance(&mut self.tables, rules, state, &outlook.endings));
        let [Ok(Some(best)), Ok(Some(chance))] = chances else { return None };
        let lost = best - chance;
        (lost >= VISIBLE_CHANCE && lost * f64::from(rules.bonus_points()) >= later / 2.0)
            .then_some(Shortfall::Bonus { chance, best })
    }

    fn needed(&mut self, asked: &Consultation) -> Result<Option<Needed>> {
        let (Some(so_far), Some(_)) = (asked.advice.total(), asked.advice.best().probability) else { return Ok(None) };
        let mut to_beat: f64 = 0.0;
        for &rival in &asked.rivals {
            to_beat = to_beat.max(self.expected_final(rival)?);
        }
        let exact = asked.rivals.iter().all(|rival| self.rules.open(rival.state).is_empty());
        let (total, to_win) = match asked.goal {
            Strategy::Target(target) => (target, false),
            _ => (to_beat.round() as u32 + 1, true),
        };
        Ok((total > so_far).then(|| Needed { total, more: total - so_far, to_win, exact }))
    }
}
