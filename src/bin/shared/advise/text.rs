//! Advice for someone at a table.

use super::answer::Answer;
use crate::advice::{Action, Advice, Choice, Explanation, Goal, POINTS_TIE};
use crate::cli::columns::{row, table, wrap};
use crate::cli::io::bold;
use crate::cli::words::{Wording, chance, chance_lost, cost, percent, points_lost};
use crate::rules::Dice;

/// How many of an option's endings `--explain` lists.
const ENDINGS: usize = 6;

pub fn too_early(round: usize) -> String {
    format!("Chances can be worked out from round {round} of this game; until then the advice is by expected score.")
}

/// A solved chance of 1 may be a rounded one, so it is not called certain.
fn solved_chance(probability: f64) -> String {
    chance(probability.min(1f64.next_down()))
}

/// Says so if no move can change whether the goal is met.
pub(super) fn verdict(advice: &Advice, goal: &Goal, total: Option<u32>) -> Option<String> {
    let all = |probability| advice.choices().iter().all(|choice| choice.probability == Some(probability));
    let verdict = match *goal {
        Goal::Target(target) if total >= Some(target) => format!("The target of {target} is already reached"),
        Goal::Target(target) if all(0.0) => format!("The target of {target} is out of reach"),
        Goal::Target(target) if all(1.0) => format!("The target of {target} is as good as reached"),
        Goal::Win(_) if all(0.0) => "Winning is out of reach".into(),
        Goal::Win(_) if all(1.0) => "The game is as good as won".into(),
        _ => return None,
    };
    Some(format!("{verdict}, so the advice is by expected score."))
}

/// What the best move is worth, and what playing for points would do instead.
pub fn goal_lines(advice: &Advice, goal: &Goal, total: Option<u32>, wording: Wording) -> Vec<String> {
    let best = advice.best();
    let mut lines: Vec<String> = advice.chances_from_round().map(too_early).into_iter().collect();
    let secured = match (goal, best.action, total) {
        (&Goal::Target(target), Action::Score { points, bonus, extra_bonus, .. }, Some(total)) => {
            (total < target && total + points + bonus + extra_bonus >= target).then_some(target)
        }
        _ => None,
    };
    if let Some(target) = secured {
        lines.push(format!("With that, the target of {target} is reached."));
    } else if let Some(verdict) = verdict(advice, goal, total) {
        lines.push(verdict);
    } else if let Some(probability) = best.probability {
        lines.push(match goal {
            Goal::Target(target) => format!("Chance of {target} or more: {}", solved_chance(probability)),
            _ => format!(
                "Chance of winning: {} ({})",
                solved_chance(probability),
                if advice.is_exact() { "exact" } else { "an estimate" }
            ),
        });
    }
    lines.push(match best.expected {
        Some(expected) => format!("Expected final score: {expected:.2}"),
        None => format!("Expected points still to come: {:.2} (add --total for the final score)", best.remaining),
    });
    let richest = advice
        .choices()
        .iter()
        .fold(best, |most, each| if each.remaining > most.remaining + POINTS_TIE { each } else { most });
    if richest.loss > 0.0 {
        lines.push(format!(
            "For the best expected score you would {}: that gains {} points, but costs {} in chance.",
            wording.verb(richest.action),
            points_lost(richest.remaining - best.remaining),
            chance_lost(richest),
        ));
    }
    lines.iter().map(|line| wrap(line)).collect()
}

/// The options after the best, up to `top` in all.
pub fn options_table(advice: &Advice, dice: Dice, wording: Wording, top: usize) -> String {
    let (best, others) = (advice.best(), &advice.choices()[1..]);
    let (listed, unlisted) = others.split_at(others.len().min(top - 1));
    let chances = advice.choices().iter().any(|choice| choice.probability.is_some() && choice.loss > 0.0);
    let line = |choice: &Choice| {
        let figures = [format!("{:.2}", choice.expected.unwrap_or(choice.remaining)), cost(choice, best)];
        row(
            wording.option(choice.action, dice),
            choice.probability.filter(|_| chances).map(solved_chance).into_iter().chain(figures),
        )
    };
    let heads = chances
        .then_some("Chance")
        .into_iter()
        .chain([if best.expected.is_some() { "Expected" } else { "To come" }, "Costs"]);
    let rows: Vec<_> = [row("Next best", heads)].into_iter().chain(listed.iter().map(line)).collect();
    let mut text = if listed.is_empty() { String::new() } else { table("lr", &rows) };
    match unlisted.iter().filter(|choice| choice.loss == 0.0 && choice.remaining == best.remaining).count() {
        0 => {}
        1 => text += "1 more option ties with the best.\n",
        ties => text += &format!("{ties} more options tie with the best.\n"),
    }
    text
}

/// The options side by side, a row for each box that any of them is likely to end in.
fn explanations(answer: &Answer, wording: Wording) -> String {
    let all: Vec<&Explanation> = answer.explanations.iter().map(|(_, explanation)| explanation).collect();
    let choices = || answer.explanations.iter().map(|&(rank, _)| &answer.advice.choices()[rank]);
    let mut boxes = Vec::new();
    for ending in all.iter().flat_map(|each| each.endings.iter().take(ENDINGS)) {
        if !boxes.contains(&ending.category) {
            boxes.push(ending.category);
        }
    }
    let mut rows = vec![row("Turn ends in", choices().map(|choice| wording.brief(choice.action))), Vec::new()];
    for &category in &boxes {
        let endings = all.iter().map(|each| each.endings.iter().find(|ending| ending.category == category));
        let cells = endings
            .map(|ending| ending.map_or("-".into(), |it| format!("{} for {:4.1}", percent(it.chance), it.points)));
        rows.push(row(wording.name(category), cells));
    }
    let others = |each: &&Explanation| {
        each.endings.iter().filter(|it| !boxes.contains(&it.category)).map(|it| it.chance).sum::<f64>()
    };
    if all.iter().any(|each| others(each) > 0.0) {
        rows.push(row("Another box", all.iter().map(|each| format!("{}{:9}", percent(others(each)), ""))));
    }
    let mean_points =
        |each: &&Explanation| format!("{:.1}", each.endings.iter().map(|it| it.chance * it.points).sum::<f64>());
    rows.extend([
        Vec::new(),
        row("Points this turn", all.iter().map(mean_points)),
        row("Chance of the bonus", all.iter().map(|each| each.bonus_chance.map_or("settled".into(), percent))),
        row("Points to come", choices().map(|choice| format!("{:.2}", choice.remaining))),
    ]);
    table("lr", &rows) + "Each box shows its chance, and its mean points when the turn ends there.\n"
}

pub fn render(answer: &Answer, wording: Wording, top: usize) -> String {
    let (question, advice) = (&answer.question, &answer.advice);
    let mut lines = vec![bold(wording.instruction(advice.best().action, question.dice, question.rolls_left))];
    let opponents: Vec<String> = answer.opponents.iter().map(ToString::to_string).collect();
    if !opponents.is_empty() {
        lines.push(wrap(&format!("Playing against: {}", opponents.join(", "))));
    }
    lines.extend(goal_lines(advice, &question.goal, answer.total, wording));
    let explained = if answer.explanations.is_empty() { String::new() } else { explanations(answer, wording) };
    let parts = [lines.join("\n") + "\n", options_table(advice, question.dice, wording, top), explained];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
