//! The library's errors as Python's exceptions.

use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyValueError};
use yatzy_advisor::arrays::ArrayError;
use yatzy_advisor::{Error, ErrorKind};

pub type Result<T> = std::result::Result<T, Failure>;

/// An exception that `?` can make of any error here.
pub struct Failure(PyErr);

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(match error.kind() {
            ErrorKind::Storage => PyOSError::new_err(error.to_string()),
            ErrorKind::Resources => PyMemoryError::new_err(error.to_string()),
            _ => PyValueError::new_err(error.to_string()),
        })
    }
}

impl From<ArrayError> for Failure {
    fn from(error: ArrayError) -> Self {
        match error {
            ArrayError::Advisor(error) => error.into(),
            refusal => Self(PyValueError::new_err(refusal.to_string())),
        }
    }
}
