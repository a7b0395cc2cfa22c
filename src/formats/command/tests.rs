use super::*;
use crate::Category::*;
use crate::formats::Record;
use crate::game::Points;

fn parse(line: &str) -> Result<Command> {
    Command::parse(Record::parse("players: Ann, Ann Marie, Amma, Chance", &Rules::builder())?.game(), line)
}

fn dice(digits: &str) -> Dice {
    digits.parse().unwrap()
}

fn entry(category: crate::Category, points: Option<u32>) -> BoxEntry {
    BoxEntry::new(category, points.map(|points| Points::new(points, 0)))
}

#[test]
fn each_line_is_read_as_it_is_meant() {
    let fix = |seat, wrong, right, points: Option<u32>| {
        Command::Fix(Fix::new(seat, wrong, right, entry(right, points).stated))
    };
    let why = |other| Command::Why(Some(Box::new(other)));
    for (lines, meant) in [
        ("6 3 1", Command::Dice(dice("136"))),
        ("k66|Hold 6-6|halda 66|geyma 6 6|behåll 66|PIDÄ 66|halten 66", Command::Keep(dice("66"))),
        ("keep -|-|halda engu", Command::Keep(Dice::default())),
        ("roll 145|kasta 145|slå 145|würfeln 145", Command::Reroll(dice("145"))),
        ("3 like", Command::Write(entry(ThreeOfAKind, None))),
        ("áhætta|ahaetta", Command::Write(entry(Chance, None))),
        ("hætta|haetta|q|lopeta", Command::Quit),
        ("hjálp|hjalp|h|?|Hilfe", Command::Help),
        ("full house 22|hús: 22", Command::Write(entry(FullHouse, Some(22)))),
        ("Chance: 22", Command::Write(entry(Chance, Some(22)))),
        ("fours=20+100", Command::Write(BoxEntry::new(Fours, Some(Points::new(20, 100))))),
        ("44413 chance|4 4 4 1 3 chance|... 4-4-4-1-3 Áhætta", Command::Turn(dice("44413"), entry(Chance, None))),
        ("44413 3 like|4 4 4 1 3 3 eins", Command::Turn(dice("44413"), entry(ThreeOfAKind, None))),
        ("amma: chance=25", Command::For(2, Box::new(Command::Write(entry(Chance, Some(25)))))),
        ("undo|u|afturkalla|undo 1", Command::Undo(1)),
        ("redo 3|gör om 3", Command::Redo(3)),
        ("fix Ann chance=25|laga ann: áhætta 25", fix(0, Chance, Chance, Some(25))),
        ("fix Ann Marie chance to fours=12", fix(1, Chance, Fours, Some(12))),
        ("ret Ann chance til to par|fix Ann chance to to par", fix(0, Chance, TwoPairs, None)),
        ("fix Ann to par=12", fix(0, TwoPairs, TwoPairs, Some(12))),
        ("fix Chance saved=3", Command::Saved(3, 3)),
        ("join Cy Young", Command::Join("Cy Young".parse().unwrap())),
        ("leave ann marie", Command::Leave(1)),
        ("why|af hverju|warum?", Command::Why(None)),
        ("why keep 566|why not k566?", why(Command::Keep(dice("566")))),
    ] {
        lines
            .split('|')
            .for_each(|line| assert_eq!(parse(line).map_err(|error| error.to_string()), Ok(meant.clone()), "{line}"));
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    for (line, cause) in [
        ("udno", "did you mean 'undo'"),
        ("chanse", "is not a box; did you mean"),
        ("qqq", "is not dice, a box or a command"),
        ("Amma chance=25", "is not"),
        ("Afi: chance=25", "no player is called Afi"),
        ("fix Afi chance=25", "no player is called Afi"),
        ("fix chance=25", "say whose box"),
        ("fix Ann chance", "say whose box"),
        ("leave", "say who"),
        ("undo many", "not a whole number"),
        ("44413 chanse", "did you mean"),
        ("44417 chance", "not 7"),
    ] {
        let error = parse(line).unwrap_err().to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}
