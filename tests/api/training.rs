//! Drills, and what a deck remembers of them.

use yatzy_advisor::error::{Cause, TrainingError};
use yatzy_advisor::formats::Command;
use yatzy_advisor::training::{Asked, Deck, Drill, Learning, Lesson, Marked, Origin, Trainer, TrainingEvent};
use yatzy_advisor::{Action, Error, Rules};

use crate::review::{advisor, review};

fn ask(trainer: &mut Trainer) -> Asked {
    match trainer.ask().unwrap() {
        TrainingEvent::Asked(asked) => asked,
        other => panic!("{other:?}"),
    }
}

fn answer(trainer: &mut Trainer, line: &str) -> Result<Marked, Error> {
    match trainer.obey(Command::parse(trainer.game(), line)?)? {
        TrainingEvent::Answered(marked) => Ok(*marked),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let (advisor, game, mut deck) = (advisor(&Rules::default()), review("A: 66451 keep 456"), Deck::default());
    let mut asked_in = Vec::new();
    for session in 1..=16 {
        let mut trainer = Trainer::new(advisor.clone(), &deck, Lesson::new(20, session).with_mistakes(&game));
        let asked = loop {
            let asked = ask(&mut trainer);
            if asked.origin == Origin::New || asked.drill.dice == "66451".parse().unwrap() {
                break asked;
            }
            answer(&mut trainer, "hint").unwrap();
        };
        let line = if asked.origin == Origin::New {
            "hint"
        } else if session == 1 {
            "456"
        } else {
            "keep 66"
        };
        let marked = answer(&mut trainer, line).unwrap();
        if asked.origin != Origin::New {
            asked_in.push((session, marked.learning.unwrap()));
        }
        deck.note(&marked.attempt);
        deck = Deck::parse(&deck.text()).unwrap();
    }
    assert_eq!(
        asked_in,
        [(1, Learning::Again(1)), (2, Learning::Again(2)), (4, Learning::Again(4)), (8, Learning::Learnt)]
    );
}

#[test]
fn own_mistakes_come_first_and_the_costliest_of_them() {
    let advisor = advisor(&Rules::default());
    let games = [
        review("A: 66451 keep 566 66655 full-house\nB: 23456 keep 2"),
        review("A: ... 44413 chance"),
        review("A: ... 44413 chance"),
        review("mode: forced\nA: 11166 keep 66"),
    ];
    let first_three = |lesson: Lesson| {
        let mut trainer =
            Trainer::new(advisor.clone(), &Deck::default(), games.iter().fold(lesson, Lesson::with_mistakes));
        [(); 3].map(|()| (ask(&mut trainer), answer(&mut trainer, "hint").unwrap()).0)
    };
    let own = first_three(Lesson::new(3, 0).for_player("a".parse().unwrap()));
    assert_eq!(own.each_ref().map(|asked| asked.origin), [Origin::Mistake, Origin::Mistake, Origin::New]);
    assert_eq!(own[0].drill.dice, "44413".parse().unwrap());
    assert!(own.iter().all(|asked| asked.drill.dice != "23456".parse().unwrap()));
    assert!(first_three(Lesson::new(3, 0)).iter().any(|asked| asked.drill.dice == "23456".parse().unwrap()));
}

#[test]
fn new_positions_follow_the_seed_and_have_one_clear_answer_under_any_rules() {
    let saving = Rules::builder().lower(["full-house", "chance"]).save_rolls(true).build().unwrap();
    for rules in [Rules::default(), saving] {
        let advisor = advisor(&rules);
        let session = |seed| {
            let (mut trainer, mut deck) =
                (Trainer::new(advisor.clone(), &Deck::default(), Lesson::new(8, seed)), Deck::default());
            for _ in 0..8 {
                assert_eq!(ask(&mut trainer).origin, Origin::New);
                let marked = answer(&mut trainer, "hint").unwrap();
                assert!(marked.reason.rival.unwrap().loss.is_real_mistake());
                deck.note(&marked.attempt);
            }
            assert!(matches!(trainer.ask().unwrap(), TrainingEvent::Finished(tally) if tally.due == 8));
            assert_eq!(Deck::parse(&deck.text()).unwrap(), deck);
            deck
        };
        assert!(session(1) == session(1) && session(1) != session(2));
    }
}

#[test]
fn rules_with_nothing_to_decide_end_the_session() {
    let rules = Rules::builder().mode(yatzy_advisor::Mode::Forced).rolls(1).build().unwrap();
    let mut trainer = Trainer::new(advisor(&rules), &Deck::default(), Lesson::new(1, 0));
    assert!(matches!(trainer.ask().unwrap(), TrainingEvent::Finished(tally) if tally.answered == 0));
}

#[test]
fn a_line_that_is_no_answer_leaves_the_position_waiting() {
    let lesson = Lesson::new(1, 0).with_mistakes(&review("A: sixes=18\nA: ... 44413 chance"));
    let mut trainer = Trainer::new(advisor(&Rules::default()), &Deck::default(), lesson);
    let asked = ask(&mut trainer);
    for line in ["", "keep 44", "sixes", "fours=16", "undo", "join B", "12345 chance", "nonsense"] {
        assert!(answer(&mut trainer, line).is_err(), "{line}");
    }
    assert_eq!(ask(&mut trainer), asked);
    assert!(answer(&mut trainer, "fjarkar").unwrap().attempt.is_right);
}

#[test]
fn the_first_format_still_opens_whole() {
    let text = include_str!("../data/format-2/training.json");
    let deck = Deck::parse(text).unwrap();
    let lesson = Lesson::new(1, 0).for_player("Åsa".parse().unwrap());
    let asked = ask(&mut Trainer::new(advisor(&Rules::default()), &deck, lesson));
    assert_eq!((asked.origin, asked.drill.dice), (Origin::Repeat, "44413".parse().unwrap()));
    assert_eq!(deck.text().matches("\"dice\"").count(), text.matches("\"dice\"").count());

    let newer = Deck::parse(&text.replace("\"format\": 1", "\"format\": 2")).unwrap_err();
    assert!(matches!(newer.cause(), Cause::Training(TrainingError::Newer { format: 2 })));
    for damaged in [
        &text[..text.len() / 2],
        "",
        &text.replace("13444", "1344"),
        &text.replace("\"rolls_left\": 0", "\"rolls_left\": 9"),
    ] {
        assert!(Deck::parse(damaged).is_err());
    }
}

#[test]
fn of_many_games_the_costliest_positions_that_are_new_to_the_deck_are_asked_once_each() {
    let advisor = advisor(&Rules::default());
    let turns = ["66451 keep 566", "66661 keep 1", "55523 keep 23", "66451 keep 1", "66661 keep 6", "22456 keep 2"];
    let games = turns.map(|turn| review(&format!("A: {turn}")));
    let loss = |game: usize| games[game].grades()[0].decisions[0].loss;
    assert!(loss(1) > loss(4) && loss(4) > loss(2) && loss(2) > loss(3) && loss(3) > loss(5) && loss(5) > loss(0));
    let session = |deck: &mut Deck, count: usize| {
        let mut trainer = Trainer::new(advisor.clone(), deck, Lesson::new(count, 1));
        games.iter().for_each(|game| trainer.add_mistakes(game));
        let asked = (0..count).map(|_| {
            let asked = ask(&mut trainer);
            deck.note(&answer(&mut trainer, "hint").unwrap().attempt);
            format!("{:?} {}", asked.origin, asked.drill.dice.to_string().replace(' ', ""))
        });
        asked.collect::<Vec<_>>()
    };
    let mut deck = Deck::default();
    assert_eq!(session(&mut deck, 2), ["Mistake 16666", "Mistake 23555"]);
    assert_eq!(session(&mut deck, 4), ["Repeat 16666", "Repeat 23555", "Mistake 14566", "Mistake 22456"]);
}

#[test]
fn merged_decks_have_each_position_once_as_it_was_last_asked() {
    let text = include_str!("../data/format-2/training.json");
    let merged = |texts: [&str; 2]| {
        let mut deck = Deck::parse(texts[0]).unwrap();
        deck.merge(Deck::parse(texts[1]).unwrap());
        deck
    };
    assert_eq!(merged([text, text]), Deck::parse(text).unwrap());
    let later = &text.replace("\"asked\": 1", "\"asked\": 2").replace("\"sessions\": 1", "\"sessions\": 2");
    assert!([[text, later], [later, text]].iter().all(|&texts| merged(texts) == Deck::parse(later).unwrap()));
    let other = text.replace("13444", "23444").replace("null", "\"Bo\"");
    assert_eq!(merged([text, &other]).text().matches("\"dice\"").count(), 4);
}

#[test]
fn why_is_about_the_last_answer_and_leaves_the_next_position_waiting() {
    let lesson = Lesson::new(2, 0).with_mistakes(&review("A: 66451 keep 456"));
    let mut trainer = Trainer::new(advisor(&Rules::default()), &Deck::default(), lesson);
    let first = ask(&mut trainer);
    assert!(answer(&mut trainer, "why").is_err());
    assert_eq!(ask(&mut trainer), first);
    answer(&mut trainer, "keep 566").unwrap();
    let second = ask(&mut trainer);
    for (line, held) in [("why", "566"), ("why keep 14", "14")] {
        let event = trainer.obey(Command::parse(trainer.game(), line).unwrap()).unwrap();
        let TrainingEvent::Explained(drill, reason) = event else { panic!("{event:?}") };
        assert_eq!(
            (&drill, reason.rival.unwrap().prospect.action),
            (&first.drill, Action::Keep(held.parse().unwrap()))
        );
        assert_eq!(ask(&mut trainer), second);
    }
}

#[test]
fn a_new_position_is_never_just_the_commonest_face_or_the_most_points() {
    let rules = Rules::default();
    let mut trainer = Trainer::new(advisor(&rules), &Deck::default(), Lesson::new(40, 1));
    for _ in 0..40 {
        let Drill { card, dice, .. } = ask(&mut trainer).drill;
        let count = |face| dice.faces().filter(|&each| each == face).count();
        match answer(&mut trainer, "hint").unwrap().best {
            Action::Score { category, points, .. } => {
                assert!(card.allowed().any(|other| other != category && rules.score(dice, other).unwrap() >= points));
            }
            Action::Keep(held) => {
                let is_commonest = |face| (1..=6).all(|other| other == face || count(other) < count(face));
                assert!(!(1..=6).any(|face| is_commonest(face) && held.faces().eq(vec![face; count(face)])), "{dice}");
            }
            other => panic!("{other:?}"),
        }
    }
}
