//! The one public error type. Each module has its own error enum and converts it to this one.

use std::error::Error as StdError;
use std::fmt;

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
    /// The caller stopped the job with a [`CancelToken`](crate::CancelToken).
    Cancelled,
}

/// Why a call failed. Its message names the cause and is fit to show to a player.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    cause: Box<dyn StdError + Send + Sync>,
}

impl Error {
    /// The broad class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl Into<Box<dyn StdError + Send + Sync>>) -> Self {
        Self { kind, cause: cause.into() }
    }

    pub(crate) fn input(cause: impl Into<Box<dyn StdError + Send + Sync>>) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    /// Says where the error arose: a file, a line or a flag.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self::new(self.kind, format!("{place}: {self}"))
    }

    pub(crate) fn cause<T: StdError + 'static>(&self) -> Option<&T> {
        self.cause.downcast_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl StdError for Error {}

/// Lets `?` turn a module's own error into an [`Error`] of the given kind.
macro_rules! error_kind {
    ($own:ty => $kind:ident) => {
        impl From<$own> for $crate::error::Error {
            fn from(cause: $own) -> Self {
                Self::new($crate::error::ErrorKind::$kind, cause)
            }
        }
    };
}
pub(crate) use error_kind;
