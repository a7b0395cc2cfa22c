use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use serde_json::{Value, json};

use crate::review::assert_adds_up;
use crate::sandbox::{Sandbox, assert_has, filled_but, number};

pub const DATA_FOLDER: &str =
    if cfg!(target_os = "macos") { "Library/Application Support/yatzy-advisor" } else { ".local/share/yatzy-advisor" };

fn turns(record: &str) -> Vec<&str> {
    record.lines().skip_while(|line| !line.is_empty()).skip(1).collect()
}

/// Replays a record, and checks that each person's move is the one that `yatzy-advise` gives for the game's goal.
/// Returns how many of them are not the best for points.
fn count_moves_for_the_goal(sandbox: &Sandbox, review: &Value, flags: &str) -> usize {
    let players = review["players"].as_array().unwrap();
    let target = flags.split_once("--target ").map(|(_, rest)| rest.split(' ').next().unwrap().parse::<u32>().unwrap());
    let mut sheets = vec![Vec::<String>::new(); players.len()];
    let (mut questions, mut made) = (String::new(), Vec::new());
    for turn in 0..turns(&sandbox.read("game.txt")).len() {
        let (round, seat) = (turn / players.len() + 1, turn % players.len());
        for decision in players[seat]["decisions"].as_array().unwrap().iter().filter(|each| each["round"] == round) {
            let mut others: Vec<String> = sheets.iter().map(|sheet| sheet.join(",")).collect();
            let mut question =
                json!({"dice": decision["dice"], "rolls_left": decision["rolls_left"], "filled": others.remove(seat)});
            if players[seat]["name"] != "Computer" {
                if let Some(target) = target {
                    question["target"] = target.into();
                } else if flags.contains("--win") {
                    question["opponents"] = others.into();
                }
            }
            questions += &format!("{question}\n");
            made.push(decision);
            let played = &decision["played"];
            if let Some(id) = played["box"].as_str() {
                let extra = played["extra_bonus"].as_u64().map_or_else(String::new, |extra| format!("+{extra}"));
                sheets[seat].push(format!("{id}={}{extra}", played["points"]));
            }
        }
    }
    let [game, mode] = ["game", "mode"].map(|key| review[key].as_str().unwrap());
    let answers = sandbox.feed(&format!("yatzy-advise --batch --game {game} --mode {mode}"), questions).lines();
    assert_eq!(answers.len(), made.len());
    for (answer, decision) in answers.iter().zip(&made) {
        for key in ["action", "keep", "box"] {
            assert_eq!(answer["options"][0][key], decision["played"][key], "{flags}: {decision} {answer}");
        }
    }
    made.iter().filter(|decision| number(&decision["loss"]) > 0.0).count()
}

#[test]
fn whole_games_of_every_kind_are_played_saved_and_graded() {
    for (rules, boxes) in [
        ("", 15),
        ("--game yahtzee", 13),
        ("--game maxi --mode forced --win", 20),
        ("--mode upper-first --target 200 --chances", 15),
    ] {
        let sandbox = Sandbox::new();
        let line = format!(
            "yatzy play game.txt --roll --seed 5 --players 'Åsa,A very long name indeed,Cy' --computer {rules}"
        );
        let text = sandbox.feed(&line, "\n".repeat(200)).ok();
        assert!(text.lines().all(|line| line.chars().count() <= 80 && !line.starts_with('!')), "{text}");
        assert_eq!(turns(&sandbox.read("game.txt")).len(), 4 * boxes);
        let review = sandbox.json("yatzy review game.txt");
        let players = review["players"].as_array().unwrap();
        let winner = players.iter().max_by_key(|player| player["total"].as_u64()).unwrap();
        assert_has(&text, &format!("{} wins with {} points.", winner["name"].as_str().unwrap(), winner["total"]));
        for player in players {
            assert_adds_up(player);
            assert_eq!(number(&player["expected"]), number(&player["total"]));
            let is_sound = |each: &Value| each["mistake"].is_null() && each["best"] == each["played"];
            assert!(player["decisions"].as_array().unwrap().iter().all(is_sound), "{rules}: {player}");
            assert_eq!((number(&player["chance_lost"]), &player["for_goal"]), (0.0, &player["mistakes"]));
        }
        assert_has(&sandbox.text("yatzy review game.txt"), "\n0 mistakes in ");
        let has_goal = rules.contains("--win") || rules.contains("--target");
        assert_eq!(count_moves_for_the_goal(&sandbox, &review, rules) > 0, has_goal, "{rules}");
    }
}

#[test]
fn dice_holds_boxes_and_undo_reach_the_record() {
    let sandbox = Sandbox::new();
    let text = sandbox
        .feed(
            "yatzy play game.txt --players A,B",
            "66451\nk566\nundo\n\n631\n666\n66622\nsexur\nu\n\nchance 22\n12345\n-\n",
        )
        .ok();
    assert_eq!(
        turns(&sandbox.read("game.txt")),
        ["A: 14566 keep 66* 13666 keep 666* 22666 full-house*", "B: chance=22", "A: 12345 keep -*"]
    );
    assert_has(&text, "That costs 0.71 points; the best was hold 6 6.");
    assert_has(&text, "Undone for A: 18 in Sixes.");
    assert!(text.lines().any(|line| line.split_whitespace().eq(["To", "the", "bonus", "63", "63"])));
}

#[test]
fn a_typing_mistake_gets_one_line_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let long = "6".repeat(5000);
    for (moves, mistakes) in [
        (
            "",
            &[
                "", "6645", "66457", "keep 6", "chance", "chance=4", "chanse", "undo", "hint", "tower=8", "export /",
                &long,
            ][..],
        ),
        ("chance=22\n66451\n", &["33", "keep 66451", "chance", "sixes=18", "keep"]),
        ("\n", &["66", "12345", "k6", "sixes"]),
        ("631\n\n22\n", &["66", "keep 6"]),
    ] {
        sandbox.feed("yatzy play game.txt", moves).ok();
        let before = sandbox.read("game.txt");
        let text = sandbox.feed("yatzy play game.txt", mistakes.join("\n")).ok();
        let dialogue: Vec<_> = text.lines().skip_while(|line| !line.contains("> ")).collect();
        assert!(
            (0..mistakes.len()).all(|at| dialogue[2 * at + 1].starts_with("! ") && dialogue[2 * at + 2].contains("> ")),
            "{text}"
        );
        assert_eq!(sandbox.read("game.txt"), before);
    }
}

/// Starts a game, types some lines, and waits until it has said `awaited`.
fn begin(sandbox: &Sandbox, line: &str, typed: &str, awaited: &str) -> Child {
    let mut child = sandbox.spawn(line);
    child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
    assert!(BufReader::new(child.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap().contains(awaited)));
    child
}

#[test]
fn a_killed_game_resumes_in_mid_turn_and_is_locked_until_then() {
    for line in ["yatzy play game.txt", "yatzy play"] {
        let sandbox = Sandbox::new();
        let mut child = begin(&sandbox, &format!("{line} --players A,B"), "chance=22\n66451\n\n631\n", "Hold 6 6 6");
        let second = sandbox.feed(line, "\n");
        assert_eq!(second.status, Some(1));
        assert_has(&second.err, "another program is playing this game");
        child.kill().unwrap();
        child.wait().unwrap();
        let folder = if line.ends_with(".txt") { "." } else { DATA_FOLDER };
        let game = sandbox.files(folder).into_iter().find(|name| name.ends_with(".txt")).unwrap();
        sandbox.write(&format!("{folder}/.{game}.aB3dE9.tmp"), "half a ga");
        sandbox.write(&format!("{folder}/.{game}.000000.tmp"), "");
        let text = sandbox.feed(line, "\n22\n\n").ok();
        assert_eq!(sandbox.files(folder).into_iter().find(|name| name.starts_with('.')), None);
        assert_has(&text, "Resuming");
        assert_has(&text, "B writes 22 in Full house");
    }
}

#[test]
fn an_unnamed_game_says_where_it_is_and_other_options_start_another() {
    let sandbox = Sandbox::new();
    let place = |line: &str| sandbox.feed(line, "ones=3\n").ok().lines().nth(1).unwrap().to_string();
    let first = place("yatzy play --players A");
    assert_has(&std::fs::read_to_string(first.strip_prefix("Saving every move in ").unwrap()).unwrap(), "A: ones=3");
    assert!(place("yatzy play --players A").starts_with("Resuming"));
    for (line, file) in [
        ("--players B", "game-2.txt"),
        ("--mode forced", "game-3.txt"),
        ("--new", "game-4.txt"),
        ("--roll", "game-5.txt"),
    ] {
        assert!(place(&format!("yatzy play {line}")).ends_with(file));
    }
}

#[test]
fn a_file_that_is_not_this_game_is_never_overwritten() {
    let sandbox = Sandbox::new();
    for (contents, args, cause) in [
        ("dear diary", "", "line 1"),
        ("format: 4\nplayers: A", "", "format 4"),
        ("A: total=231", "", "only the totals"),
        ("A: ones=3", "--new", "already holds a game"),
        ("A: ones=3", "--players B", "other players"),
        ("mode: free\nA: ones=3", "--mode forced", "the options ask for"),
    ] {
        sandbox.write("game.txt", contents);
        sandbox.assert_refused(&format!("yatzy play game.txt {args}"), cause);
        assert_eq!(sandbox.read("game.txt"), contents);
    }
    sandbox.write("notes.txt", "dear diary");
    assert_has(&sandbox.feed("yatzy play game.txt", "export notes.txt\n").ok(), "! notes.txt exists");
    let mut child = begin(&sandbox, "yatzy play game.txt", "", "Round 2");
    sandbox.write("game.txt", "A: ones=4");
    child.stdin.take().unwrap().write_all(b"twos=4\n").unwrap();
    assert_eq!(
        (child.wait().unwrap().code(), sandbox.read("game.txt"), sandbox.read("notes.txt")),
        (Some(1), "A: ones=4".into(), "dear diary".into())
    );
}

#[test]
fn names_are_told_from_the_file() {
    let sandbox = Sandbox::new();
    sandbox.assert_refused("yatzy play --players Ann Bo", "Put commas between the names");
    for (names, file, line) in [("Ann, Bo", "a.txt", "players: Ann, Bo"), ("2", "b.txt", "players: Player 1, Player 2")]
    {
        sandbox.text(&format!("yatzy play --players {names} {file} --export {file}.csv"));
        assert_has(&sandbox.read(file), line);
    }
    assert_has(
        &sandbox.feed("yatzy play a.txt", "66451\nroll 145\nexport b.txt.csv\n").ok(),
        "is no sheet of these players",
    );
    assert_has(&sandbox.read("a.txt"), "Ann: 14566 keep 66");
    sandbox.assert_refused("yatzy compare --csv a.txt", "is a game record");
}

#[test]
fn thrown_dice_depend_on_the_seed_and_not_on_breaks_or_undo() {
    let sandbox = Sandbox::new();
    let play = |file: &str, seed: u8, typed: &str| {
        sandbox.feed(&format!("yatzy play {file} --roll --seed {seed} --computer greedy"), typed).ok();
        turns(&sandbox.read(file)).join("\n")
    };
    play("broken.txt", 1, "\n\n\n\nundo\nundo\n");
    assert_eq!(play("broken.txt", 1, &"\n".repeat(50)), play("whole.txt", 1, &"\n".repeat(50)));
    assert_ne!(play("other.txt", 2, &"\n".repeat(50)), play("whole.txt", 1, ""));
}

#[test]
fn the_coach_speaks_only_after_a_real_mistake() {
    let sandbox = Sandbox::new();
    let good = sandbox.feed("yatzy play a.txt --coach", "66451\n66\n").ok();
    assert!(!good.contains("Hold") && !good.contains("costs"), "{good}");
    assert_has(
        &sandbox.feed("yatzy play b.txt --coach", "66451\none pair\n").ok(),
        "That costs 8.83 points; the best was hold 6 6.",
    );
    assert_has(&sandbox.feed("yatzy play c.txt --coach", "66451\nhint\n\n").ok(), "holding 6 6");
}

#[test]
fn the_welcome_describes_the_way_of_playing_and_what_it_says_to_type_is_taken() {
    let [thrown, enter, own_move, coach, whole_turn] = [
        "The program throws the dice.",
        "Press Enter to follow the advice.",
        "After each roll, type the dice to hold, such as 'keep 66', or a box.",
        "You are told only of real mistakes; 'hint' shows the advice.",
        "Type each turn as its last dice and its box, such as '44413 chance'.",
    ];
    for (flags, sentences, typed) in [
        ("", vec![enter], "66666\n\n"),
        ("--coach", vec![own_move, coach], "66451\nhint\nkeep 66\n123\nchance\n"),
        ("--no-advice", vec![whole_turn], "44413 chance\n"),
        ("--roll", vec![thrown, enter], "\n\n\n"),
        ("--roll --coach", vec![thrown, own_move, coach], "hint\nkeep -\nchance\n"),
        ("--roll --no-advice", vec![thrown, own_move], "keep -\nchance\n"),
    ] {
        let sandbox = Sandbox::new();
        let welcome = format!("game.txt {} Type 'sheet' for the scoresheet", sentences.join(" "));
        let unwrapped = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = unwrapped(sandbox.feed(&format!("yatzy play game.txt {flags}"), typed).ok());
        assert_has(&text, &welcome);
        assert_has(&text, "Round 2");
        assert_has(&unwrapped(sandbox.text("yatzy play game.txt")), &welcome);
    }
}

#[test]
fn a_game_goes_on_from_a_sheet_exports_one_and_names_a_tie() {
    let sandbox = Sandbox::new();
    let rows = filled_but(&["chance"], "ones=0").replace(',', "\n").replace("=0", ";x;0");
    sandbox.write("in.csv", format!("Box;=cmd|calc;Jo, Jr\n{rows}\nChance;;20\n"));
    let text = sandbox.feed("yatzy play game.txt --sheet in.csv --export out.csv", "chance=20\n").ok();
    assert_has(&text, "=cmd|calc and Jo, Jr tie with 20 points.");
    assert!(sandbox.read("out.csv").starts_with("\u{feff}Box,'=cmd|calc,\"Jo, Jr\"\nOnes,0,0\n"));
    assert_has(&sandbox.text("yatzy play again.txt --sheet out.csv"), "=cmd|calc and Jo, Jr tie with 20 points.");
    assert_has(&sandbox.feed("yatzy play game.txt", "undo\nchance=21\n").ok(), "=cmd|calc wins with 21 points.");
}

#[test]
fn the_hint_resumes_the_game_in_a_shell() {
    let sandbox = Sandbox::new();
    for name in ["Ann's game.txt", "$HOME `id` \"a\" *;!.txt", "-x.txt", "a\tb'\u{1b}.txt", "~", "Åsa\\.txt"] {
        let text = sandbox.feed(&format!("yatzy play -- {}", shlex::try_quote(name).unwrap()), "chance=22\n").ok();
        let hint = text.lines().last().unwrap();
        assert!(!hint.contains(char::is_control), "{hint}");
        assert_has(&sandbox.text(&format!("bash -c {}", shlex::try_quote(hint).unwrap())), "Round 2");
    }
}
