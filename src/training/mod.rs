//! Drills: a player's own mistakes, asked again until they are learnt, and then new positions.
//!
//! As with a [`Companion`](crate::companion::Companion), there is no terminal, file or clock. A front end calls
//! [`Trainer::ask`], and then [`Trainer::obey`] with each command until one is an answer. It notes that answer's
//! [`Attempt`] in its [`Deck`], and saves the deck's text.
//!
//! ```
//! use yatzy_advisor::analysis::Review;
//! use yatzy_advisor::formats::{Command, Record};
//! use yatzy_advisor::training::{Deck, Lesson, Trainer, TrainingEvent};
//! use yatzy_advisor::{Advisor, Config, Rules};
//!
//! let mut advisor = Advisor::new(&Rules::default(), &Config::default().in_memory());
//! let review = Review::of_record(&mut advisor, &Record::parse("Ann: 66451 keep 456", &Rules::builder())?)?;
//! let mut deck = Deck::default();
//! let mut trainer = Trainer::new(advisor, &deck, Lesson::new(10, 1).with_mistakes(&review));
//! trainer.ask()?;
//!
//! let answer = Command::parse(trainer.game(), "keep 66")?;
//! let TrainingEvent::Answered(marked) = trainer.obey(answer)? else { unreachable!() };
//! assert!(marked.attempt.is_right);
//! deck.note(&marked.attempt);
//! assert_eq!(Deck::parse(&deck.text())?, deck);
//! # Ok::<(), yatzy_advisor::Error>(())
//! ```

mod deck;
mod drill;
mod event;
mod fresh;
mod lesson;
mod trainer;

pub use deck::{Attempt, Deck, Due, Learning};
pub use drill::Drill;
pub use event::{Asked, Marked, Origin, Tally, TrainingError, TrainingEvent};
pub use lesson::Lesson;
pub use trainer::Trainer;
