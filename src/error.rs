//! Errors as data: what went wrong, and where. [`messages`](crate::messages) puts them into words.
//!
//! ```
//! use yatzy_advisor::Rules;
//! use yatzy_advisor::error::{Cause, Place, PlayError};
//! use yatzy_advisor::formats::Record;
//!
//! let error = Record::parse("Ann: sixes=12\nAnn: sixes=18", &Rules::builder()).unwrap_err();
//! assert!(matches!(error.cause(), Cause::Play(PlayError::Filled { .. })));
//! assert_eq!(error.places(), [Place::Line(2)]);
//! assert_eq!(error.to_string(), "line 2: sixes is already filled");
//! ```

use std::error::Error as StdError;
use std::fmt;
use std::path::PathBuf;

pub use crate::advice::question::QuestionError;
pub use crate::analysis::simulate::SimulationError;
pub use crate::companion::CommandRefusal;
pub use crate::formats::batch::BatchError;
pub use crate::formats::command::CommandError;
pub use crate::formats::names::NameError;
pub use crate::formats::record::RecordError;
pub use crate::formats::spreadsheet::ScoresheetError;
pub use crate::formats::text::TextError;
use crate::game::Name;
pub use crate::game::errors::{PlayError, PlayerError, PositionError, SheetError};
pub use crate::league::merge::MergeError;
pub use crate::rules::{DiceError, RulesError, ScoreError, UnknownChoice};
pub use crate::runtime::Cancelled;
pub use crate::runtime::memory::MemoryError;
pub use crate::tables::StorageError;
pub use crate::tables::route::TooEarly;
pub use crate::tables::transfer::ImportError;
pub use crate::training::TrainingError;
pub use crate::typed::NumberError;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The question was malformed or impossible.
    Input,
    /// A file could not be read or written.
    Storage,
    /// The job needs more memory or disk than the machine has.
    Resources,
    /// The caller stopped the job with a [`CancelToken`](crate::tables::CancelToken).
    Cancelled,
}

/// Why a call failed. It displays as an English sentence that names the cause and is fit to show to a player; a
/// [`Voice`](crate::messages::Voice) says it in other languages.
pub struct Error(Box<Details>);

struct Details {
    cause: Cause,
    places: Vec<Place>,
}

/// Where in its input an [`Error`] arose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A file.
    File(PathBuf),
    /// A line, from 1.
    Line(usize),
    /// A setting, a JSON key or a box, as it is written.
    Key(String),
    /// A player's column.
    Player(Name),
    /// One of a question's opponents, from 1.
    Opponent(usize),
}

impl Error {
    /// The broad class of the failure.
    pub fn kind(&self) -> ErrorKind {
        match self.cause() {
            Cause::TooEarly(early) if early.by_limit => ErrorKind::Resources,
            cause => cause.kind(),
        }
    }

    /// What went wrong.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// Where, from the widest place to the narrowest.
    pub fn places(&self) -> &[Place] {
        &self.0.places
    }

    /// Adds a place round those that it has, such as the file that a text came from.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.0.places.insert(0, place);
        self
    }
}

/// The sentence again, since this is what `unwrap` and a failing `main` print. [`Error::cause`] has the parts.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Error").field(&self.to_string()).finish()
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self(Box::new(Details { cause, places: Vec::new() }))
    }
}

impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}

impl StdError for Error {
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        self.cause().source()
    }
}

/// Declares [`Cause`], and lets `?` turn each module's own error into an [`Error`].
macro_rules! causes {
    ($($(#[$doc:meta])* $variant:ident($own:ty) => $kind:ident,)*) => {
        /// What went wrong, by the part of the library that found it.
        #[derive(Debug)]
        #[non_exhaustive]
        pub enum Cause { $($(#[$doc])* $variant($own),)* }

        impl Cause {
            fn kind(&self) -> ErrorKind {
                match self { $(Self::$variant(_) => ErrorKind::$kind,)* }
            }

            /// Every cause has its words in the messages layer.
            pub(crate) fn told<T>(&self) -> T where $(T: for<'a> From<&'a $own>,)* {
                match self { $(Self::$variant(cause) => cause.into(),)* }
            }
        }

        $(impl From<$own> for Error {
            fn from(cause: $own) -> Self {
                Cause::$variant(cause).into()
            }
        })*
    };
}

causes! {
    /// A text that is no game record.
    Record(RecordError) => Input,
    /// A line that is no command.
    Command(CommandError) => Input,
    /// A command that makes no sense just now.
    Refusal(CommandRefusal) => Input,
    /// Something that cannot be entered on a sheet.
    Sheet(SheetError) => Input,
    /// A sheet that is impossible, or tells too little.
    Position(PositionError) => Input,
    /// An illegal move.
    Play(PlayError) => Input,
    /// Players who cannot sit down together.
    Player(PlayerError) => Input,
    /// A question that the advisor cannot answer.
    Question(QuestionError) => Input,
    /// A line of JSON that is no question.
    Batch(BatchError) => Input,
    /// A question that has an answer only later in the game.
    TooEarly(TooEarly) => Input,
    /// Games that cannot be simulated.
    Simulation(SimulationError) => Input,
    /// Bytes that are not the table that is wanted.
    Import(ImportError) => Input,
    /// A folder of tables that cannot be used.
    Storage(StorageError) => Storage,
    /// A job that there is no memory for.
    Memory(MemoryError) => Resources,
    /// A job that the caller stopped.
    Cancelled(Cancelled) => Cancelled,
    /// A mistake in the rules.
    Rules(RulesError) => Input,
    /// Dice that cannot be scored on a sheet.
    Score(ScoreError) => Input,
    /// Dice that there cannot be.
    Dice(DiceError) => Input,
    /// A word that names no game, mode or other choice.
    Choice(UnknownChoice) => Input,
    /// Text that is no whole number.
    Number(NumberError) => Input,
    /// Text that names no box.
    BoxName(NameError) => Input,
    /// A file that gives no text.
    Text(TextError) => Input,
    /// A CSV file that is no scoresheet.
    Scoresheet(ScoresheetError) => Input,
    /// A text that is no saved training, or a command that answers no drill.
    Training(TrainingError) => Input,
    /// Two names that cannot be one player's.
    Merge(MergeError) => Input,
}

impl Cause {
    fn source(&self) -> Option<&(dyn StdError + 'static)> {
        match self {
            Self::Rules(RulesError::Toml { source, .. }) => Some(source.as_ref()),
            Self::Text(TextError::Unreadable { source }) => Some(source),
            Self::Batch(BatchError::Json { source }) => Some(source.as_ref()),
            Self::Storage(error) => Some(error.source()?),
            _ => None,
        }
    }
}
