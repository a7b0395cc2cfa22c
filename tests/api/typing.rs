//! What players type: the advice's own words, the usual ways to say a move, and slips.

use yatzy_advisor::formats::{Command, Lang};
use yatzy_advisor::game::{Match, Phase};
use yatzy_advisor::messages::{Text, Voice};
use yatzy_advisor::{Action, Dice, Game, Mode, Rules, RulesBuilder, Sheet};

use crate::table::{Table, record};

/// Names that look like dice, commands or parts of a sentence.
const ODD_NAMES: &str = "lower: a, b, c, d, e, f, g, chance
box.a.name: 66\nbox.b.name: ?\nbox.c.name: -\nbox.d.name: 3 in a row
box.e.name: Stop and go, twice\nbox.f.name: Write\nbox.g.name: roll a=b (2+2)\n";

fn odd_sheet() -> String {
    let rule = |id| format!("box.{id}.needs: 2\nbox.{id}.points: 10\n");
    ODD_NAMES.to_string() + &["a", "b", "c", "d", "e", "f", "g"].map(rule).concat()
}

fn in_every_language<T>(items: &[T]) -> impl Iterator<Item = (&T, Lang)> {
    items.iter().flat_map(|item| Lang::all().iter().map(move |&lang| (item, lang)))
}

fn parse(game: &Match, line: &str) -> Result<Command, String> {
    Command::parse(game, line).map_err(|error| error.to_string())
}

/// The move that a line makes with the dice that are showing.
fn made(game: &Match, line: &str) -> Action {
    let Phase::Decide { dice, .. } = game.phase() else { panic!("no dice") };
    match parse(game, line) {
        Ok(Command::Keep(held)) => Action::Keep(held),
        Ok(Command::Reroll(rolled)) => {
            let mut held: Vec<u8> = dice.faces().collect();
            for face in rolled.faces() {
                held.remove(held.iter().position(|&each| each == face).unwrap());
            }
            Action::Keep(Dice::new(&held).unwrap())
        }
        Ok(Command::Write(entry)) if entry.saved.is_none() => game.clone().write(entry.category, entry.stated).unwrap(),
        other => panic!("{line}: {other:?}"),
    }
}

/// Every box that the dice may go in, and holds of none, one and two of them.
fn moves(game: &Match) -> Vec<Action> {
    let Phase::Decide { dice, .. } = game.phase() else { panic!("no dice") };
    let faces: Vec<u8> = dice.faces().collect();
    let holds = (0..3).map(|count| Action::Keep(Dice::new(&faces[..count]).unwrap()));
    game.rules()
        .categories()
        .iter()
        .filter_map(|&category| game.clone().write(category, None).ok())
        .chain(holds)
        .collect()
}

#[test]
fn whatever_the_advice_says_can_be_typed_back() {
    let records = [
        "start: A = fours=16, fives=25\nA: 66622".into(),
        "game: maxi\nsave-rolls: true\nA: 666222".into(),
        "game: danish\nsave-rolls: true\nrolls: 2\nA: 112233".into(),
        "game: yahtzee\njoker: free\nstart: A = fours=16, fives=20, yahtzee=50\nA: 66666".into(),
        odd_sheet() + "A: 66451",
    ];
    for (record, lang) in in_every_language(&records.map(|text: String| record(&text))) {
        let (game, rules, voice) = (record.game(), record.game().rules(), Voice::new(lang));
        let Phase::Decide { dice, rolls_left, .. } = game.phase() else { panic!("no dice") };
        for action in moves(game) {
            let option = voice.say(Text::option(rules, action, dice));
            let mut lines = vec![voice.say(Text::brief(rules, action)), option.clone()];
            lines.push(voice.say(Text::instruction(rules, action, dice, rolls_left)));
            if matches!(action, Action::Keep(_)) {
                lines.extend(option.split(", ").map(String::from));
            }
            lines.iter().for_each(|line| assert_eq!(made(game, line), action, "{line}"));
        }
    }
}

#[test]
fn a_move_may_be_said_in_the_usual_ways() {
    let record = record("players: A");
    for (meant, lines) in [
        ("ones", "ása"),
        ("twos", "tvista"),
        ("threes", "þrista"),
        ("fours", "fjarka"),
        ("fives", "fimmu"),
        ("sixes", "sexu|sexorna"),
        ("three-of-a-kind", "þrjá eins|þrennu|trips|write 3 of a kind"),
        ("four-of-a-kind", "fjóra eins|fernu"),
        ("small-straight", "litlu röð|litlu röðina|litla röðin|lilla stegen|lav"),
        ("large-straight", "stóru röð|stóru röðina|stóra röðin|stora stegen|høj"),
        ("full-house", "húsið|skrá hús|write full house|score full house|skriv kåk|skriv hus|skráðu í hús"),
        ("full-house", "merkitse täyskäsi|schreib full house|Full House eintragen"),
        (
            "full-house=22",
            "skráðu 22 í reitinn hús|22 in full house|write full house 22|put 22 points in the full house",
        ),
        ("chance", "áhættuna|chansen|sjansen"),
        ("chance=22", "chancen=22|write 22 chance"),
        ("chance=22 saved=3", "write 22 in chance and keep 3 rolls for later"),
        ("44413 chance", "write 44413 in chance|44413 í áhættu"),
        ("yatzy", "jatsý|yatsí"),
        ("yatzy=0", "scratch yatzy|stryk yatzy|streg yatzy|streiche kniffel|Kniffel streichen|strika yfir yatzy"),
        ("keep 66", "halda í 66|halda eftir 66|behalte 66|66 halten|hold 66 and roll 145."),
        ("keep -", "halda engum|heitä kaikki|roll all"),
        ("roll 145", "slå om 145|kast om 145|slå 145 om|wirf 145|roll 145 again"),
        ("undo", "til baka"),
        ("sheet", "scores|score|pisteet"),
        ("why chance", "why not write chance?"),
    ] {
        let meant = parse(record.game(), meant).unwrap();
        lines.split('|').for_each(|line| assert_eq!(parse(record.game(), line), Ok(meant.clone()), "{line}"));
    }
}

#[test]
fn a_sentence_that_contradicts_itself_or_the_dice_is_refused() {
    let mut table = Table::new("advice: off\nA: 66451");
    for (line, cause) in [
        ("hold 66, roll 123", "not all showing"),
        ("hold 66, roll 14", "5 dice, not 4"),
        ("hold 66, hold 5", "cannot read"),
        ("halda í 67", "not 7"),
        ("älä pidä 66", "is not"),
        ("3k", "is not"),
        ("keep 2 rolls for later", "cannot read"),
        ("write 22 in chance and roll 145", "is not"),
        ("write 20 in chance=22", "is not"),
        ("write 21 in chance", "22"),
        ("scratch chance", "22"),
        ("write 22 in chanse", "did you mean 'chance'"),
    ] {
        let error = table.refuses(line).to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_box_with_an_odd_name_can_be_written_and_is_never_in_the_way() {
    let mut table = Table::new(&format!("advice: off\n{}players: A", odd_sheet()));
    let game = table.companion.game();
    assert_eq!(
        ["?", "66"].map(|line| parse(game, line)),
        [Ok(Command::Help), Ok(Command::Dice("66".parse().unwrap()))]
    );
    table.type_in("66451; -; 66451; 66; 451");
    assert_eq!(table.totals(), [0]);
    table.type_in("66; 66451; skriv ?; 66451 -; A: write=10; roll a=b (2+2)=10; fix A 66=0; undo 7; 66; 66451 ?");
    assert_eq!(table.totals(), [20]);
    assert_eq!(Voice::new(Lang::Is).say(Text::typed(&table.companion.game().rules().labels()[6])), "a");
}

#[test]
fn a_player_may_be_called_what_a_box_is() {
    let mut table = Table::new("advice: off\nplayers: Ása");
    table.type_in("Ása: 66451; Ása: 66; Ása: chance=22");
    assert_eq!(table.totals(), [22]);
}

#[test]
fn a_slip_gets_a_suggestion_in_the_players_language() {
    let (record, maxi) = (record("game: kniffel\nplayers: A"), Rules::preset(Game::Maxi));
    for (lang, typed, meant) in [
        (Lang::En, "sjanze", "'chance'"),
        (Lang::En, "angr", "'undo'"),
        (Lang::Is, "chanse", "'áhætta'"),
        (Lang::Is, "udno", "'afturkalla'"),
        (Lang::De, "liten steeg", "'kleine straße'"),
        (Lang::De, "yatzzy", "'kniffel'"),
    ] {
        let said = Voice::new(lang).say(&Command::parse(record.game(), typed).unwrap_err());
        assert!(said.contains(meant), "{said}");
    }
    assert!(Voice::new(Lang::Is).say(&Sheet::parse(&maxi, "ful huose=0").unwrap_err()).contains("'fullt hús'"));
}

#[test]
fn a_mode_is_taken_by_the_word_that_is_shown() {
    for (&mode, lang) in in_every_language(Mode::all()) {
        assert_eq!(Voice::new(lang).say(mode).parse().ok(), Some(mode));
    }
    assert_eq!(["föst röð", "þvingað"].map(|word| word.parse().ok()), [Some(Mode::Forced); 2]);
}

#[test]
fn rules_are_described_in_the_players_language() {
    let said = |settings: &str| Voice::new(Lang::Sv).say(record(&format!("{settings}\nplayers: A")).game().rules());
    assert_eq!(said("game: danish\nbonus-threshold: 42"), "Danskt Yatzy, fri, summa som ger bonus: 42");
    assert_eq!(said("game: yahtzee\njoker: none\nsave-rolls: true"), "Yahtzee, fri, ingen joker, oanvända kast sparas");
}

#[test]
fn a_rule_that_cannot_be_stated_points_to_the_limits() {
    let points_there = |file| RulesBuilder::from_toml(file).unwrap_err().to_string().contains("docs/rules.md");
    let beyond = ["columns = 3", "bonus-steps = [63, 70]", "bonus-points = [35, 50]", "[[bonus]]\nat = 63"];
    assert_eq!(beyond.map(points_there), [true; 4]);
    assert!(!points_there("bonus-treshold = 42"));
}
