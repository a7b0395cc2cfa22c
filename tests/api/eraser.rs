//! Playing out of order, clearing a box, and moving a turn to another column.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yatzy_advisor::advice::Chances;
use yatzy_advisor::analysis::Review;
use yatzy_advisor::error::{Cause, PlayError};
use yatzy_advisor::formats::Command;
use yatzy_advisor::game::Phase;

use crate::table::{Table, record};

fn keeping_score(settings: &str) -> Table {
    Table::new(&format!("advice: off\n{settings}"))
}

fn refusal(table: &mut Table, line: &str) -> PlayError {
    let error = table.refuses(line);
    let Cause::Play(cause) = error.cause() else { panic!("{line}: {error}") };
    cause.clone()
}

fn review(table: &mut Table) -> Review {
    let game = table.companion.game().clone();
    Review::new(table.companion.advisor(), &game).unwrap()
}

#[test]
fn a_player_goes_out_of_order_and_the_usual_order_goes_on() {
    let mut table = keeping_score("players: Ann, Bo, Cy");
    table.type_in("turn Cy; Cy: ones=3; Ann: ones=1; Bo: ones=2; turn Bo; undo; Ann: 12345");
    assert!(matches!(refusal(&mut table, "turn Bo"), PlayError::InTurn { .. }));
    table.type_in("chance; leave Bo");
    assert!(matches!(refusal(&mut table, "turn Bo"), PlayError::HasLeft { .. }));
}

#[test]
fn on_a_sheet_with_a_tower_its_icelandic_name_stays_the_box() {
    let mut table = keeping_score("game: maxi\nplayers: Ann, Bo, Cy");
    table.type_in("turn Cy; turn=20; 222266; turn; next; Cy: ones=1");
    assert_eq!(table.totals(), [20, 0, 21]);
}

#[test]
fn a_late_guest_catches_up_a_turn_at_a_time() {
    let mut table = keeping_score("players: Ann, Bo");
    table.type_in("ones=1; ones=1; twos=2; twos=2; threes=3; threes=3; join Cy; Cy: ones=1; Cy: twos=2");
    table.type_in("turn; Ann: fours=4; turn; Bo: fours=4; Cy: threes=3; Cy: fours=4; Ann: fives=5; turn; Cy: fives=5");
}

#[test]
fn thrown_dice_wait_for_a_player_who_is_passed_over() {
    let mut table = keeping_score("roll: true\nseed: 4\nplayers: Ann, Bo");
    let first = table.companion.game().phase();
    table.type_in("turn Bo; Bo: chance");
    assert_eq!((table.companion.game().seat(), table.companion.game().phase()), (0, first));
    table.type_in("keep -");
    assert!(matches!(refusal(&mut table, "turn Bo"), PlayError::InTurn { .. }));
}

#[test]
fn an_impossible_repair_is_refused_with_its_reason() {
    let mut table = keeping_score("mode: forced\nplayers: Ann, Bo");
    table.type_in("ones=1; ones=2; twos=2");
    assert!(matches!(refusal(&mut table, "clear Ann ones"), PlayError::LaterFilled { .. }));
    assert!(matches!(refusal(&mut table, "clear Bo twos"), PlayError::NotFilled { .. }));
    assert_eq!(table.refuses("fix Bo ones to Ann").to_string(), "Ann: ones is already filled");
    assert!(table.refuses("clear Ann").to_string().contains("say whose box"));
    assert!(table.refuses("clear Afi ones").to_string().contains("no player is called Afi"));
}

#[test]
fn a_box_that_a_player_sat_down_with_is_cleared_or_moved() {
    let mut table = keeping_score("start: Ann = ones=3, chance=20\nplayers: Ann, Bo");
    table.type_in("fix Ann chance to Bo; clear Ann ones");
    assert_eq!(table.totals(), [0, 20]);
    table.type_in("undo 2");
    assert_eq!(table.totals(), [23, 0]);
}

#[test]
fn saved_rolls_go_with_their_turn_unless_they_are_spent() {
    let mut table = keeping_score("save-rolls: true\nlower: chance\nplayers: Ann, Bo");
    let saved =
        |table: &Table| table.companion.game().cards().iter().map(|card| card.saved_rolls()).collect::<Vec<_>>();
    table.type_in("23456; chance; 11234; 11; 234; ones; 22345; twos; fix Ann chance to Bo");
    assert_eq!(saved(&table), [2, 3]);
    table.type_in("33456; 33; 456; 33; 456; 33; 456; threes");
    assert_eq!(refusal(&mut table, "clear Ann twos"), PlayError::RollsSpent);
    assert_eq!(review(&mut table).grades().iter().map(|grade| grade.decisions.len()).collect::<Vec<_>>(), [5, 3]);
}

#[test]
fn the_review_and_the_chances_are_those_of_the_game_that_was_meant() {
    let settings = "lower: chance\nmode: forced\nplayers: Ann, Bo";
    let (mut meant, mut mended) = (keeping_score(settings), keeping_score(settings));
    meant.type_in("11234; 1; 1123; ones; 12345; ones; turn Bo; 22345; 2; 2666; twos");
    mended.type_in("66666; ones; clear Ann ones; 11234; 1; 1123; ones; 12345; ones; 22345; 2; 2666; twos");
    mended.type_in("fix Ann twos to Bo");
    assert_eq!(review(&mut mended).grades(), review(&mut meant).grades());
    let chances = |table: &mut Table| {
        let game = table.companion.game().clone();
        let Chances::Known(known) = table.companion.advisor().match_chances(&game).unwrap() else { panic!() };
        known.chances
    };
    assert_eq!(chances(&mut mended), chances(&mut meant));
}

#[test]
fn a_correction_keeps_an_extra_bonus_that_the_new_points_allow() {
    for (line, total) in [
        ("fix A chance=25", 175),
        ("fix A chance to three of a kind=20", 170),
        ("fix A chance=22", 72),
        ("fix A chance=20", 70),
    ] {
        let mut table = keeping_score("game: yahtzee\njoker: free\nplayers: A");
        table.type_in("yahtzee=50; chance=20+100");
        table.type_in(line);
        assert_eq!(table.totals(), [total], "{line}");
    }
}

#[test]
fn an_extra_bonus_that_the_points_prove_cannot_be_taken_away() {
    let mut table = keeping_score("game: yahtzee\nplayers: A");
    table.type_in("yahtzee=50; fives=25");
    assert!(table.refuses("fix A fives=25").to_string().contains("the extra bonus stays"));
    assert_eq!(table.totals(), [175]);
}

const BOXES: [&str; 8] = ["ones", "twos", "threes", "fours", "fives", "sixes", "yatzy", "chance"];
const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];
const YATZY: usize = 6;

#[derive(Clone, Copy, Debug)]
struct Written {
    seat: usize,
    row: usize,
    dice: [u32; 5],
}

impl Written {
    fn is_yatzy(&self) -> bool {
        self.dice == [self.dice[0]; 5]
    }

    fn points(&self) -> u32 {
        match self.row {
            ..YATZY => self.dice.iter().filter(|&&face| face as usize == self.row + 1).sum(),
            YATZY => 50 * u32::from(self.is_yatzy()),
            _ => self.dice.iter().sum(),
        }
    }
}

/// A sheet of paper: what is written, oldest first, and who has been told to go next.
#[derive(Clone, Debug, Default)]
struct Paper {
    written: Vec<Written>,
    next: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Play { row: usize, dice: [u32; 5] },
    Turn { seat: usize },
    Clear { seat: usize, row: usize },
    Move { seat: usize, row: usize, to: usize },
    Undo,
}

impl Paper {
    fn column(&self, seat: usize) -> impl Iterator<Item = &Written> {
        self.written.iter().filter(move |each| each.seat == seat)
    }

    fn find(&self, seat: usize, row: usize) -> Option<usize> {
        self.written.iter().position(|each| (each.seat, each.row) == (seat, row))
    }

    fn has_room(&self, seat: usize) -> bool {
        self.column(seat).count() < BOXES.len()
    }

    fn due(&self) -> usize {
        let fewest = (0..NAMES.len()).min_by_key(|&seat| self.column(seat).count());
        self.next.filter(|&seat| self.has_room(seat)).or(fewest).unwrap()
    }

    fn total(&self, seat: usize) -> u32 {
        let upper: u32 = self.column(seat).filter(|each| each.row < YATZY).map(Written::points).sum();
        let after_yatzy = self.column(seat).skip_while(|each| each.row != YATZY || !each.is_yatzy()).skip(1);
        let extras = after_yatzy.filter(|each| each.is_yatzy()).count() as u32;
        self.column(seat).map(Written::points).sum::<u32>() + 35 * u32::from(upper >= 30) + 100 * extras
    }

    /// `None` where paper would not allow it.
    fn after(&self, act: Act) -> Option<Self> {
        let mut paper = self.clone();
        match act {
            Act::Play { row, dice } if self.find(self.due(), row).is_none() => {
                paper.written.push(Written { seat: self.due(), row, dice });
                paper.next = None;
            }
            Act::Turn { seat } if self.has_room(seat) => paper.next = Some(seat),
            Act::Clear { seat, row } => _ = paper.written.remove(self.find(seat, row)?),
            Act::Move { seat, row, to } if self.find(to, row).is_none() => {
                paper.written[self.find(seat, row)?].seat = to
            }
            _ => return None,
        }
        Some(paper)
    }
}

impl Act {
    fn line(self) -> String {
        match self {
            Self::Play { row, dice } => format!("{} {}", dice.map(|face| face.to_string()).concat(), BOXES[row]),
            Self::Turn { seat } => format!("turn {}", NAMES[seat]),
            Self::Clear { seat, row } => format!("clear {} {}", NAMES[seat], BOXES[row]),
            Self::Move { seat, row, to } => format!("fix {} {} to {}", NAMES[seat], BOXES[row], NAMES[to]),
            Self::Undo => "undo".into(),
        }
    }
}

fn act() -> impl Strategy<Value = Act> {
    let (seat, row) = (|| 0..NAMES.len(), || 0..BOXES.len());
    let dice = prop_oneof![prop::array::uniform5(1..=6u32), (1..=6u32).prop_map(|face| [face; 5])];
    prop_oneof![
        8 => (row(), dice).prop_map(|(row, dice)| Act::Play { row, dice }),
        1 => seat().prop_map(|seat| Act::Turn { seat }),
        1 => (seat(), row()).prop_map(|(seat, row)| Act::Clear { seat, row }),
        3 => (seat(), row(), seat()).prop_map(|(seat, row, to)| Act::Move { seat, row, to }),
        1 => Just(Act::Undo),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn repairs_and_undos_agree_with_a_sheet_of_paper(acts in prop::collection::vec(act(), 0..200)) {
        let mut table = keeping_score("game: yahtzee\njoker: none\nbonus-threshold: 30\nlower: yatzy, chance\nplayers: Ann, Bo, Cy");
        let mut papers = vec![Paper::default()];
        for act in acts {
            let is_allowed = match act {
                Act::Undo => papers.len() > 1 && papers.pop().is_some(),
                _ => papers[papers.len() - 1].after(act).map(|paper| papers.push(paper)).is_some(),
            };
            let before = table.companion.game().clone();
            let outcome = table.companion.obey(Command::parse(&before, &act.line()).unwrap());
            let (paper, game) = (&papers[papers.len() - 1], table.companion.game());
            prop_assert_eq!(outcome.is_ok(), is_allowed, "{}", act.line());
            prop_assert!(is_allowed || *game == before);
            prop_assert_eq!(table.totals(), [0, 1, 2].map(|seat| paper.total(seat)));
            prop_assert_eq!(game.phase() == Phase::Over, !paper.has_room(paper.due()));
            prop_assert_eq!(game.seat(), paper.due());
        }
        let saved = record(&table.text());
        prop_assert_eq!(saved.game(), table.companion.game());
        for (seat, grade) in review(&mut table).grades().iter().enumerate() {
            prop_assert_eq!(grade.decisions.len(), papers[papers.len() - 1].column(seat).count());
            prop_assert!((grade.par + grade.luck - grade.mistakes + grade.unrecorded - grade.expected).abs() < 1e-3);
        }
    }
}
