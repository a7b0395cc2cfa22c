//! Why a command failed.

use std::io;

use yatzy_advisor::messages::Text;
use yatzy_advisor::{Error, ErrorKind, text};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Failure {
    /// The library refused.
    Library(Error),
    /// The program did. The kind gives the exit status.
    Own(ErrorKind, Text),
    /// Nobody reads the output any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn input(text: Text) -> Self {
        Self::Own(ErrorKind::Input, text)
    }

    pub fn storage(text: Text) -> Self {
        Self::Own(ErrorKind::Storage, text)
    }

    pub fn of_stdin(cause: io::Error) -> Self {
        Self::storage(text!("program-cannot-read", cause = cause.to_string()))
    }

    pub fn of_stdout(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::storage(text!("program-cannot-print", cause = cause.to_string())),
        }
    }

    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Library(error) => error.kind(),
            Self::Own(kind, _) => *kind,
            Self::ClosedPipe => ErrorKind::Storage,
        }
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Library(error.into())
    }
}

impl From<&Failure> for Text {
    fn from(failure: &Failure) -> Self {
        match failure {
            Failure::Library(error) => error.into(),
            Failure::Own(_, text) => text.clone(),
            Failure::ClosedPipe => Self::default(),
        }
    }
}
