//! The stored record of format 2. Every later release must open it as it is, so it is never regenerated.

use yatzy_advisor::formats::{Lang, Record};
use yatzy_advisor::game::{Guidance, Strategy};

use crate::table::record;

const STORED: &str = include_str!("../data/format-2/record.txt");

#[test]
fn a_stored_record_of_format_2_opens_whole() {
    let mut read = record(STORED);
    let (game, preferences) = (read.game(), read.preferences());
    assert_eq!((game.rules().title(), game.rules().rolls()), ("Amma's #1 block", 2));
    assert_eq!(
        (read.lang(), preferences.goal, preferences.guidance),
        (Some(Lang::Is), Strategy::Target(150), Guidance::Coach)
    );
    let columns: Vec<_> = game.cards().iter().map(|card| (card.total(), card.saved_rolls())).collect();
    assert_eq!(columns, [(24, 0), (25, 1), (12, 0), (9, 1)]);
    assert_eq!(game.seats().collect::<Vec<_>>(), [0, 1, 3]);
    assert_eq!(read.text(), STORED);
    assert_eq!(record(&Record::new(game.clone()).text()).game(), game);
    while read.game_mut().redo().is_some() {}
    assert_eq!((read.game().cards()[3].total(), read.game().players().len()), (13, 5));
}
