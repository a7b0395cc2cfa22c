use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::error::Result;
use crate::game::{Dealing, Fix, Name, Phase, Player, Points, Strategy};
use crate::rules::lattice::Node;
use crate::rules::{ById, Face, Game, Mode, Rules};

const TYPED: &str = "# Friday
mode: free
players: A, B

A: 66451 keep 66 66631 keep 666 66622 full-house  # at last
B: 23456 large-straight
A: ... 44413 fours
B: chance=22
";

fn parse(text: &str) -> Result<Record> {
    Record::parse(text, &Rules::builder())
}

fn totals(text: &str) -> Vec<u32> {
    parse(text).unwrap().game.cards().iter().map(|sheet| sheet.total()).collect()
}

#[test]
fn a_typed_record_is_read_however_it_is_spelt() {
    assert_eq!(totals(TYPED), [34, 42]);
    let loose = "a: 6 6 4 5 1 Hold 6 6 6 6 6 3 1 KEEP 6-6-6 66622 Fullt hus\nJo: 23456 keep 23456 stor stege\nA: … 44413 4s\njo:\tChance = 22";
    assert_eq!(totals(loose), [34, 42]);
    assert_eq!(totals("players: Joker\nJoker: 33312 3 like\nJoker: 1 1 2 2 3 keep - 5 5 1 2 3 1 par"), [19]);
}

#[test]
fn saving_keeps_comments_and_spelling() {
    let mut record = parse(TYPED).unwrap();
    assert_eq!(record.text(), TYPED);
    record.game.roll("12345".parse().unwrap()).unwrap();
    assert_eq!(record.text(), format!("{TYPED}A: 12345\n"));
    (0..4).for_each(|_| assert!(record.game.undo().is_some()));
    let redo = "redo: B: 23456 large-straight\nredo: A: ... 13444 fours\nredo: B: chance=22\nredo: A: 12345\n";
    record.game.undo();
    assert_eq!(record.text(), TYPED[..TYPED.find("B: 2").unwrap()].replace("players", &format!("{redo}players")));
    record.game.undo();
    assert!(record.text().ends_with("\nA: 14566 keep 66 13666 keep 666 22666  # at last\n"));
}

#[test]
fn a_typed_record_reads_back_after_any_undo_or_move() {
    for typed in ["1 A: chance=9\n1 B: ones=1  # ouch\nRound 2 A: twos=2\n", "A: chance=9\nB:\n"] {
        for undone in 0..4 {
            let mut record = parse(typed).unwrap();
            (0..undone).for_each(|_| _ = record.game.undo());
            assert_eq!(parse(&record.text()).unwrap().game, record.game);
            record.game.roll("12345".parse().unwrap()).unwrap();
            assert_eq!(parse(&record.text()).unwrap().game, record.game);
            assert_eq!(record.game.players().len(), 2);
        }
    }
}

#[test]
fn options_add_to_a_typed_record_and_never_contradict_one() {
    let flags = Rules::builder().mode(Mode::Forced).bonus_threshold(42);
    let text = Record::parse("A: ones=3\n", &flags).unwrap().text();
    assert_eq!(text, "mode: forced\nbonus-threshold: 42\nA: ones=3\n");
    for text in ["mode: free\nA: ones=3", "format: 1\nA: ones=3"] {
        assert!(Record::parse(text, &flags).err().unwrap().to_string().contains("the options ask for"));
    }
}

#[test]
fn an_illegal_record_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        ("A: 66451 keep 33 33123 threes", "line 1: cannot hold 3 3 out of 1 4 5 6 6"),
        ("A: 66451 keep 66 61234 sixes", "line 1: 1 2 3 4 6 does not include the held 6 6"),
        ("A: 66451 66631 sixes", "line 1: say which dice were held"),
        ("A: 11111 keep 1 11112 keep 1 11113 keep 1 11114 ones", "line 1: this turn has at most 3 rolls"),
        ("A: 66451 keep 66 631 sixes", "line 1: a record lists all the dice"),
        ("place: 2026-01-01", "line 1: 'place' is neither a setting"),
        ("date: 2026-02-30\nA: ones=1", "line 1: date: '2026-02-30' is not a date"),
        ("A: 66451* sixes", "line 1: only a hold or a box"),
        ("Box,Ann\nOnes,3", "line 1: this looks like a CSV scoresheet"),
        ("A: 6645 sixes", "line 1: Yatzy is played with 5 dice, not 4"),
        ("A: 66451 sixes=18", "line 1: 1 4 5 6 6 is worth 12 in sixes, not 18"),
        ("A: ... sixes", "line 1: the final dice are not known"),
        ("A: 66451 keep 66 66631 keep 666 ... ones=5", "line 1: no roll now earns 5 in ones"),
        ("A: sixes=13", "line 1: sixes cannot hold 13"),
        ("A: sixes=12\n\nA: sixes=18", "line 3: sixes is already filled"),
        ("A: 66451\nB: chance=9", "line 1: the turn has no box"),
        ("players: A, B\nB: chance=9", "line 2: it is A's turn, not B's"),
        ("players: A, B\nC: chance=9", "line 2: 'C' is neither a setting nor one of the players"),
        ("players: 1,2,3,4,5,6,7,8,9\n?", "line 1: players: a game has 1 to 8 players, not 9"),
        ("players: A, a", "line 1: two players are called a"),
        ("mode: forced\nA: twos=4", "line 2: forced mode fills ones next, not twos"),
        ("mdoe: forced", "line 1: 'mdoe' is neither a setting nor one of the players; did you mean 'mode'?"),
        ("A: ones=1\nmode: forced", "line 2: mode: settings must come before"),
        ("format: 4", "line 1: format: the record is in format 4"),
        ("bonus-threshold: 200\nA: ones=1", "line 1: bonus-threshold must be from 1 to 105"),
        ("game: yahtzee\nA: yahtzee=50\nA: 44444 chance", "line 3: by the joker rule, five alike must go in fours"),
        ("game: yahtzee\nA: yahtzee=0\nA: fours=20+100", "line 3: no roll now earns 20+100"),
        ("dear diary", "line 1: expected 'setting: value'"),
        ("# nothing", "the record has no players"),
    ] {
        let error = parse(text).err().unwrap_or_else(|| panic!("{text} was read")).to_string();
        assert!(error.starts_with(cause), "{text}: {error}");
    }
}

#[test]
fn a_player_of_format_1_may_have_the_name_of_a_newer_key() {
    assert_eq!(totals("Dice: chance=22\nfix Bo: chance=20\nLang: ones=1"), [22, 20, 1]);
}

#[test]
fn the_format_goes_up_only_with_what_needs_it() {
    let mut record = parse("format: 1\nseed: 7  # lucky\nplayers: A\n").unwrap();
    record.game.set_dealing(Dealing::new(false, Some(8)));
    assert_eq!(record.text(), "format: 1\nseed: 8  # lucky\nplayers: A\n");
    record.set_lang(Lang::Is);
    assert_eq!(record.text(), "format: 2\nseed: 8  # lucky\nlang: is\nplayers: A\n");
}

/// Makes whichever legal step `pick` selects.
fn step(game: &mut Match, pick: usize) {
    let (rules, state) = (game.rules().clone(), game.cards()[game.seat()].state());
    let throw = |held: crate::Dice| {
        // Favouring one face brings up five alike, and so the joker rules.
        let face = |die: usize| Face::ALL[if pick.is_multiple_of(3) { pick % 5 } else { (pick >> (3 * die)) % 6 }];
        (held.len()..rules.dice()).fold(Node::of(held), |roll, die| roll.with(face(die)))
    };
    let any_move = |roll| {
        let moves: Vec<_> = rules.moves_on(state, roll, rules.rolls() == 1).collect();
        moves[pick / 7 % moves.len()]
    };
    let (seat, boxes) = (pick / 64 % game.players().len(), rules.categories());
    let any_box = |shift: usize| boxes[(pick >> shift) % boxes.len()];
    // Many of the repairs are refused, and must then change nothing.
    match pick % 41 {
        0 => return drop(game.undo()),
        1 => return drop(game.redo()),
        2 => return drop(game.join(["fix Bo", "Bo", "lang"][pick / 41 % 3].parse().unwrap())),
        3 => return drop(game.leave(seat)),
        4 => return drop(game.state_saved(seat, pick as u32 / 41 % 4)),
        5..9 => return drop(game.fix(Fix::new(seat, any_box(9), any_box(9), Some(Points::default())))),
        9..13 => return drop(game.fix(Fix::new(seat, any_box(9), any_box(15), None))),
        14 => return drop(game.give_turn(seat)),
        15 => return drop(game.clear(seat, any_box(9))),
        16..19 => return drop(game.move_turn(seat, any_box(9), (pick >> 20) % game.players().len())),
        13 if game.phase() != Phase::Over => {
            return drop(game.finish(throw(crate::Dice::default()).dice(), any_box(9), None));
        }
        _ => {}
    }
    match game.phase() {
        Phase::Over => {}
        Phase::Throw { held, .. } if pick.is_multiple_of(7) || game.clone().throw().is_err() => {
            let step = any_move(throw(held));
            game.write(rules.category(step.slot), Some(Points::of(&step))).unwrap();
        }
        Phase::Throw { rolled: 0, .. } if pick.is_multiple_of(11) => game.skip().unwrap(),
        Phase::Throw { held, .. } => game.roll(throw(held).dice()).unwrap(),
        Phase::Decide { dice, rolls_left: 1.. } if !pick.is_multiple_of(4) => {
            let holds = Node::of(dice).holds();
            game.keep(holds[pick % holds.len()].dice()).unwrap();
        }
        Phase::Decide { dice, .. } => drop(game.write(rules.category(any_move(Node::of(dice)).slot), None).unwrap()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_comes_back_from_its_record(
        game in prop::sample::select(Game::ALL),
        mode in prop::sample::select(Mode::ALL),
        threshold in 1..100u32,
        rolls in 1..5u32,
        saves in any::<bool>(),
        names in prop::collection::btree_set("mode|players|joker|dice|date|ones|join Bo|turn Bo|[a-zþö\"#:,=.<&' 0-9]{0,6}[a-z\"]", 1..4),
        seed in any::<Option<u64>>(),
        picks in prop::collection::vec(0..1usize << 30, 0..200),
    ) {
        // Saved rolls do not go with first-roll points.
        let saves = saves && game != Game::Generala;
        let rules = Rules::builder().game(game).mode(mode).bonus_threshold(threshold).rolls(rolls).save_rolls(saves).build().unwrap();
        let mut players: Vec<Player> = names.iter().map(|name| Player::new(Name::new(name).unwrap(), &rules)).collect();
        players[0].computer = seed.map(|seed| Strategy::Target(seed as u32));
        let first = players[0].start.allowed().next().unwrap();
        players[0].start.write(first, 0).unwrap();
        let Ok(mut played) = Match::new(&rules, players) else { return Ok(()) };
        played.set_dealing(Dealing { for_all: seed.is_some(), seed });
        let (first, rest) = picks.split_at(picks.len() / 2);
        first.iter().for_each(|&pick| step(&mut played, pick));
        let mut resumed = parse(&Record::new(played.clone()).text()).unwrap();
        rest.iter().for_each(|&pick| [&mut played, &mut resumed.game].into_iter().for_each(|game| step(game, pick)));
        prop_assert_eq!(&parse(&resumed.text()).unwrap().game, &played);
        let text = Record::new(played.clone()).text();
        let read = parse(&text).unwrap();
        prop_assert_eq!(&read.game, &played);
        prop_assert_eq!(read.text(), text);
        prop_assert!(played.cards().iter().all(|card| crate::Sheet::from(card.clone()).position().is_ok()));
    }
}
