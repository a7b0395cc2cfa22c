//! Why the best move beats another, worked out from where each leads.

use super::chase::{Chase, pace};
use super::explain::{self, BoxChance};
use super::merit::{End, Merit, Pair, VISIBLE_CHANCE};
use super::plan::{Ending, PlanAction, Rated};
use super::{Advisor, Case, Consultation, Contrast, Loss, Needed, Parts, Prospect, Reason, Shortfall, Sides};
use crate::error::Result;
use crate::game::Strategy;
use crate::rules::lattice::{self, Node};
use crate::rules::{Action, MAX_BOXES, Move, Rules};

/// An option, followed to the turn's end.
struct Followed {
    case: Case,
    /// Its worth in the unit of the loss: chance or points.
    worth: f64,
    /// Each ending, with its worth in that unit.
    endings: Vec<(Ending, f64)>,
    boxes: Vec<BoxChance>,
    /// The part of this turn's points that is the upper bonus.
    bonus_now: f64,
}

impl Followed {
    fn ends(&self, rules: &Rules, yardstick: f64) -> Vec<End> {
        let end = |&(Ending { written, chance, .. }, worth): &(Ending, f64)| End {
            category: rules.category(written.slot),
            points: written.points.into(),
            chance,
            surplus: worth - yardstick,
        };
        self.endings.iter().map(end).collect()
    }

    fn aims(&self, merit: Option<Merit>) -> Vec<BoxChance> {
        let Some(Merit::Aims { first, second }) = merit else { return Vec::new() };
        let aims = [first].into_iter().chain(second);
        aims.filter_map(|aim| self.boxes.iter().copied().find(|each| each.category == aim.category)).collect()
    }
}

/// What both options are measured with.
struct Scales<'a> {
    asked: &'a Consultation,
    /// The sheet's expected points before the turn.
    par: f64,
    /// Whether the options differ in the chance of a goal.
    by_chance: bool,
    /// For each box, every move there with a roll that allows it, since a plan looks a move up by its roll.
    rolls: [Vec<(Move, Node)>; MAX_BOXES],
}

impl<'a> Scales<'a> {
    fn new(asked: &'a Consultation, par: f64, by_chance: bool) -> Self {
        let (rules, mut rolls) = (&asked.plan.rules, [const { Vec::new() }; MAX_BOXES]);
        for roll in lattice::rolls(rules.dice()) {
            for written in rules.moves(asked.position.state, roll) {
                let known: &mut Vec<(Move, Node)> = &mut rolls[written.slot.index()];
                if !known.iter().any(|(each, _)| *each == written) {
                    known.push((written, roll));
                }
            }
        }
        Self { asked, par, by_chance, rolls }
    }

    /// An ending of `option`, as an option of its own.
    fn rate(&self, option: &Rated, &Ending { written, kept, .. }: &Ending) -> Rated {
        let PlanAction::Keep(_) = option.action else { return *option };
        let known = self.rolls[written.slot.index()].iter().find(|(each, _)| *each == written);
        self.asked.plan.write(known.expect("a turn ends with a roll").1, written, kept)
    }

    fn worth(&self, option: &Rated) -> f64 {
        if self.by_chance { option.chance } else { option.remaining }
    }
}

fn held_by(option: &Rated) -> Option<Node> {
    if let PlanAction::Keep(held) = option.action { Some(held) } else { None }
}

fn parts(rules: &Rules, best: &Followed, other: &Followed) -> Parts {
    let (own, others) = (best.case, other.case);
    let (mut now, mut later, mut bonus) =
        (own.prospect.now - others.prospect.now, own.prospect.later - others.prospect.later, 0.0);
    if let (Some(own), Some(others)) = (own.bonus_chance, others.bonus_chance) {
        let won_now = best.bonus_now - other.bonus_now;
        bonus = (own - others) * f64::from(rules.bonus_points());
        now -= won_now;
        later -= bonus - won_now;
    }
    Parts { now, bonus, later, goal: own.given_up - others.given_up }
}

fn shortfall(Sides { best, other, parts }: &Sides) -> Shortfall {
    let by_box = match best.merit {
        Some(Merit::Aims { first, .. })
            if matches!(other.prospect.action, Action::Keep(_)) && first.at_least.is_none() =>
        {
            Some(Shortfall::Box { category: first.category, chance: first.other.unwrap_or(0.0), best: first.chance })
        }
        _ => None,
    };
    match (best.bonus_chance, other.bonus_chance) {
        _ if parts.total() <= 0.0 => by_box.unwrap_or(Shortfall::Spread),
        _ if parts.now >= parts.bonus + parts.later && parts.now >= parts.bonus => by_box.unwrap_or(Shortfall::Now),
        _ if best.prospect.saved - other.prospect.saved >= 0.5 => Shortfall::Rolls,
        (Some(best), Some(chance)) if best - chance >= VISIBLE_CHANCE && parts.bonus >= parts.later => {
            Shortfall::Bonus { chance, best }
        }
        _ => by_box.unwrap_or(Shortfall::Later),
    }
}

impl Advisor {
    /// Why the best choice beats `other`, or the next best if that is `None` or is the best itself.
    ///
    /// # Errors
    /// As for [`Self::explain`].
    pub fn why(&mut self, consultation: &Consultation, other: Option<Action>) -> Result<Reason> {
        let Consultation { advice, ranked, position, .. } = consultation;
        let rank = self.rank_of(consultation, other.unwrap_or(advice.best().action))?.max(1);
        let loss = advice.choices().get(rank).map(|choice| advice.loss(choice));
        let par = self.tables.expected(position.state, position.saved)?;
        let scales = Scales::new(consultation, par, matches!(loss, Some(Loss::Chance { .. })));
        let (rules, needed, best) = (self.rules.clone(), self.needed(consultation)?, self.follow(&scales, &ranked[0]));
        let Some(loss) = loss else {
            return Ok(Reason { rules, best: best.case.prospect, aims: Vec::new(), rival: None, needed, sides: None });
        };

        let other = self.follow(&scales, &ranked[rank]);
        let (ends, other_ends) = (best.ends(&rules, other.worth), other.ends(&rules, other.worth));
        let pair = Pair { own: &ends, other: &other_ends };
        let (best_held, other_held) = (held_by(&ranked[0]), held_by(&ranked[rank]));
        let aims = best_held.and_then(|_| pair.aims());
        let parts = parts(&rules, &best, &other);
        let is_thrifty = !scales.by_chance && parts.now < 0.0;
        let merit = if best_held.is_some() && other_held.is_some() { pair.edge(is_thrifty) } else { aims };
        let (state, in_hand) = (position.state, advice.rolls_in_hand());
        let other_merit =
            other_held.and_then(|held| Chase { rules: &rules, state, held, other: best_held, in_hand }.merit());
        let sides =
            Sides { best: Case { merit, ..best.case }, other: Case { merit: other_merit, ..other.case }, parts };
        let rival = Some(Contrast { prospect: other.case.prospect, loss, shortfall: shortfall(&sides) });
        Ok(Reason { rules, best: best.case.prospect, aims: best.aims(aims), rival, needed, sides: Some(sides.into()) })
    }

    fn follow(&mut self, scales: &Scales<'_>, option: &Rated) -> Followed {
        let Consultation { plan, advice, position, .. } = scales.asked;
        let (rules, endings) = (&plan.rules, plan.endings(option.action, advice.rolls_in_hand()));
        let mean = |of: &dyn Fn(&Ending) -> f64| endings.iter().map(|ending| ending.chance * of(ending)).sum::<f64>();
        let now = mean(&|ending| ending.written.gain.into());
        let in_all =
            if plan.has_chances() { mean(&|ending| scales.rate(option, ending).remaining) } else { option.remaining };
        let prospect = Prospect {
            action: Action::of(rules, option.action),
            now,
            later: in_all - now,
            saved: mean(&|ending| ending.kept.into()),
        };
        let case = Case {
            prospect,
            later_cost: scales.par - (in_all - now),
            given_up: option.remaining - in_all,
            bonus_chance: self.quick_bonus_chance(scales.asked, &endings),
            below_pace: match option.action {
                PlanAction::Score(written)
                    if position.state.need > 0 && written.slot.is_upper() && !written.wins_bonus =>
                {
                    pace(rules, written.slot).saturating_sub(written.points.into())
                }
                _ => 0,
            },
            merit: None,
        };
        Followed {
            case,
            worth: scales.worth(option),
            bonus_now: mean(&|ending| f64::from(ending.written.wins_bonus)) * f64::from(rules.bonus_points()),
            boxes: explain::by_box(rules, &endings),
            endings: endings.iter().map(|ending| (*ending, scales.worth(&scales.rate(option, ending)))).collect(),
        }
    }

    /// The chance takes a table of its own. With saved rolls, or six dice in free order, that is too slow to solve for
    /// the sake of a sentence.
    fn quick_bonus_chance(&mut self, asked: &Consultation, endings: &[Ending]) -> Option<f64> {
        let (rules, state) = (&self.rules, asked.position.state);
        if state.need == 0 || rules.saves_rolls() || (rules.dice() > 5 && !rules.has_stages()) {
            return None;
        }
        explain::bonus_chance(&mut self.tables, rules, state, endings).ok().flatten()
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
