use super::*;
use crate::error::Error;
use crate::rules::{ById, Game};

fn rules(game: Game) -> Rules {
    Rules::preset(game)
}

#[test]
fn every_name_means_its_own_box_and_every_shown_name_can_be_typed() {
    for category in Category::ALL {
        assert!(all_names(category).all(|name| lookup(&name.to_uppercase()) == Some(category)), "{category}");
    }
    for (&game, &lang) in Game::ALL.iter().flat_map(|game| Lang::ALL.iter().map(move |lang| (game, lang))) {
        for &category in game.categories() {
            assert_eq!(parse_box(&rules(game), box_name(&rules(game), category, lang)).unwrap(), category);
        }
        for row in [SumRow::Upper, SumRow::Bonus, SumRow::Extra, SumRow::Total] {
            assert_eq!(
                SumRow::parse(&row.name(&rules(game), lang)),
                Some(if row == SumRow::Upper { SumRow::Total } else { row })
            );
        }
    }
}

#[test]
fn accents_and_punctuation_do_not_matter() {
    use Category::*;
    #[rustfmt::skip]
    let cases = [
        ("thristar", Threes), ("LITLA_ROD", SmallStraight), ("ahaetta", Chance), ("tva-par", TwoPairs),
        ("6’ere", Sixes), ("tayskasi", FullHouse), ("Ka\u{30a}k", FullHouse), ("FullHouse", FullHouse),
    ];
    for (typed, category) in cases {
        assert_eq!(parse_box(&rules(Game::Yatzy), typed).unwrap(), category, "{typed}");
    }
}

#[test]
fn a_wrong_name_gets_help() {
    let message = |game, typed| Error::from(parse_box(&rules(game), typed).unwrap_err()).to_string();
    assert_eq!(message(Game::Yatzy, "ful-huose"), "'ful-huose' is not a box; did you mean 'full-house'?");
    assert!(message(Game::Yatzy, "large").contains("'large-straight'"));
    assert!(message(Game::Yatzy, "bonus").contains("worked out from the boxes"));
    assert!(message(Game::Yatzy, "qqq").contains("the boxes are ones, twos"));
    assert!(message(Game::Maxi, "Hus").contains("ambiguous in Maxi Yatzy"));
}

#[test]
fn the_labels_of_public_scorecards_are_taken_in_lists_and_in_sheets() {
    let labels = include_str!("../../../tests/data/inputs/labels.tsv");
    for line in labels.lines().skip(1) {
        let [_, game, label, id] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let rules = rules(game.parse().unwrap());
        let listed = crate::Sheet::parse(&rules, &format!("{label}=0")).unwrap();
        assert_eq!(listed.to_string(), format!("{id}=0"), "{line}");
        let sheet = crate::formats::read_scoresheet(&rules, &format!("Box,Kim\n{label},0")).unwrap();
        assert_eq!(crate::Sheet::from(sheet.players[0].start.clone()), listed, "{line}");
    }
}

#[test]
fn names_are_put_together_from_numbers_sizes_and_notes() {
    use Category::*;
    #[rustfmt::skip]
    let cases = [
        ("þrír eins", ThreeOfAKind), ("áhættu", Chance), ("fyra lika", FourOfAKind), ("4er-Pasch", FourOfAKind),
        ("Fuenfer", Fives), ("GROSSE STRASSE", LargeStraight), ("Straight (small)", SmallStraight), ("6 ens", Yatzy),
        ("2 × 3 like", Villa), ("Hus (3+3)", Villa), ("Chance {any dice}", Chance), ("three", Threes),
    ];
    for (typed, category) in cases {
        assert_eq!(parse_box(&rules(Game::Maxi), typed).unwrap(), category, "{typed}");
    }
}

#[test]
fn a_name_may_be_inflected_or_spoken() {
    use Category::*;
    for (category, forms) in Category::ALL.into_iter().zip(words::INFLECTED) {
        assert!(forms.iter().all(|form| lookup(form) == Some(category)), "{category}");
    }
    for (names, category) in [
        ("þrjá eins|Three times|3 of the same", ThreeOfAKind),
        ("fjóra eins|Four times", FourOfAKind),
        ("litlu röð|litlu röðina|litla röðin|lilla stegen|Small street|pieneen suoraan|kleinen Straße", SmallStraight),
        ("stóru röð|stóru röðina|stóra röðin|stora stegen|Large street|store straighten", LargeStraight),
        ("sekserne|sexorna", Sixes),
    ] {
        names.split('|').for_each(|name| assert_eq!(parse_box(&rules(Game::Yatzy), name), Ok(category), "{name}"));
    }
    assert!(matches!(parse_box(&rules(Game::Maxi), "húsið"), Err(NameError::Ambiguous { .. })));
}

#[test]
fn no_box_with_other_numbers_is_suggested() {
    for typed in ["2x4 ens", "7 ens", "6 ens", "four pairs", "six of a kind", "seven of a kind", "7s", "2x3 enz"] {
        let error = parse_box(&rules(Game::Yatzy), typed).unwrap_err();
        assert!(matches!(error, NameError::Unknown { .. }), "{typed}: {error:?}");
    }
    assert_eq!(nearest_name(&rules(Game::Maxi), "2x3 enz").unwrap().1, "2x3 ens");
    assert_eq!(nearest_name(&rules(Game::Yatzy), "4 of a knid").unwrap().1, "4 of a kind");
}
