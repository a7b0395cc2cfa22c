//! `yatzy review`: grade a recorded game.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::advise::ActionJson;
use super::args::Shared;
use super::chart::{Chart, Series};
use super::columns::{row, shorten, table, wrap};
use super::io;
use super::words::{Wording, counted, points_lost};
use crate::advice::Advisor;
use crate::analysis::{Decision, Grade, review};
use crate::error::Result;
use crate::formats::record::Record;
use crate::formats::text::parse_file;
use crate::game::{Match, Phase};
use crate::rules::Named;

pub const EXAMPLES: &str = "\
Examples:
  yatzy review friday.txt
  yatzy review friday.txt --all --svg friday.svg";

#[derive(clap::Args)]
pub struct Args {
    /// The game record (at most 1 MB), finished or not
    file: PathBuf,
    /// List only the N worst mistakes
    #[arg(long, value_name = "N", conflicts_with = "all")]
    top: Option<usize>,
    /// List the correct decisions too
    #[arg(long)]
    all: bool,
    /// Draw each player's expected final score through the game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn json(game: &Match, grades: &[Grade]) -> Value {
    let decision = |decision: &Decision| {
        json!({
            "round": decision.round,
            "dice": decision.dice.faces().collect::<Vec<_>>(),
            "rolls_left": decision.rolls_left,
            "played": ActionJson::from(decision.played),
            "best": ActionJson::from(decision.best),
            "loss": decision.loss,
        })
    };
    let players = game.players().iter().zip(game.cards()).zip(grades).map(|((player, sheet), grade)| {
        json!({
            "name": player.name.as_str(),
            "total": sheet.total(),
            "expected": grade.expected,
            "par": grade.par,
            "luck": grade.luck,
            "mistakes": grade.mistakes,
            "unrecorded": grade.unrecorded,
            "decisions": grade.decisions.iter().map(decision).collect::<Vec<_>>(),
        })
    });
    json!({
        "game": game.rules().game().id(),
        "mode": game.rules().mode().id(),
        "finished": game.phase() == Phase::Over,
        "players": players.collect::<Vec<_>>(),
    })
}

/// Par, luck, mistakes, unrecorded and their sum, in hundredths. Luck takes up the rounding, so the line adds up.
fn parts(grade: &Grade) -> [String; 5] {
    let [par, mistakes, unrecorded, sum] =
        [grade.par, -grade.mistakes, grade.unrecorded, grade.expected].map(|part| (100.0 * part).round() as i64);
    let rest = sum - par - mistakes;
    let (luck, unrecorded) = if grade.luck == 0.0 { (0, rest) } else { (rest - unrecorded, unrecorded) };
    let (plain, signed) =
        (|part: i64| format!("{:.2}", part as f64 / 100.0), |part: i64| format!("{:+.2}", part as f64 / 100.0));
    let change = |part| if part == 0 { plain(part) } else { signed(part) };
    [plain(par), change(luck), change(mistakes), change(unrecorded), plain(sum)]
}

fn text(game: &Match, grades: &[Grade], args: &Args, wording: Wording) -> String {
    let name = |seat: usize, width| shorten(game.players()[seat].name.as_str(), width);
    let finished = game.phase() == Phase::Over;
    let heads = ["Par", "Luck", "Mistakes", "Unrecorded"].into_iter().chain(if finished {
        vec!["Total"]
    } else {
        vec!["Expected", "So far"]
    });
    let mut summary = vec![row("Player", heads)];
    for (seat, grade) in grades.iter().enumerate() {
        summary.push(row(
            name(seat, 20),
            parts(grade).into_iter().chain((!finished).then(|| game.cards()[seat].total().to_string())),
        ));
    }
    let mut decisions: Vec<(usize, &Decision)> =
        (0..).zip(grades).flat_map(|(seat, grade)| grade.decisions.iter().map(move |each| (seat, each))).collect();
    decisions.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
    let mistakes = decisions.iter().filter(|(_, decision)| decision.loss > 0.0).count();
    let count =
        format!("{} in {}", counted(mistakes as u64, "mistake"), counted(decisions.len() as u64, "recorded decision"));
    decisions.truncate(if args.all { usize::MAX } else { mistakes.min(args.top.unwrap_or(usize::MAX)) });
    let line = |&(seat, decision): &(usize, &Decision)| {
        let better = if decision.loss > 0.0 { wording.brief(decision.best) } else { String::new() };
        let when = format!("{}.{}", decision.round, 3 - decision.rolls_left);
        row(
            points_lost(decision.loss),
            [name(seat, 8), when, decision.dice.digits(), wording.brief(decision.played), better],
        )
    };
    let rows: Vec<_> = [row("Loss", ["Player", "Roll", "Dice", "Played", "Better"])]
        .into_iter()
        .chain(decisions.iter().map(line))
        .collect();
    let listing = if decisions.is_empty() {
        ".".into()
    } else {
        format!(", worst first.\nRoll 4.2 is the second roll of round 4.\n\n{}", table("rlrl", &rows))
    };
    let title = format!("{}: {} game", game.rules(), if finished { "a finished" } else { "an unfinished" });
    format!("{}\n\n{}\n{count}{listing}", io::bold(wrap(&title)), table("lr", &summary))
}

fn chart(game: &Match, grades: &[Grade]) -> Chart {
    let series = game.players().iter().zip(grades).enumerate().map(|(colour, (player, grade))| Series {
        label: format!("{}: {:.0}", shorten(player.name.as_str(), 20), grade.history.last().map_or(0.0, |last| last.1)),
        points: grade.history.iter().map(|&(boxes, expected)| (boxes as f64, expected)).collect(),
        colour,
        dashed: false,
        filled: false,
    });
    Chart {
        title: format!("Expected final score through the game: {}", game.rules()),
        x_label: "Rounds played",
        y_label: "Expected final score",
        from_zero: false,
        series: series.collect(),
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let flags = shared.rules()?;
    shared.files().reading("the game", Some(&args.file)).writing("--svg", args.svg.as_deref())?;
    let record = parse_file(&args.file, |text| Record::parse(text, &flags))?;
    let (game, doubt) = (record.game().clone(), &record.doubt);
    doubt.iter().for_each(io::note);
    let grades = review(&mut Advisor::new(game.rules(), &shared.config()), &game)?;
    if let Some(path) = &args.svg {
        io::write_report(path, &chart(&game, &grades).svg()?, &flags)?;
    }
    if shared.json {
        return io::print_json(&json(&game, &grades));
    }
    io::say(text(&game, &grades, args, Wording { rules: game.rules(), lang: shared.lang }))
}
