//! The native part of the Python package. It converts arrays and errors, and leaves all the work to the library.

mod columns;
mod engine;
mod failure;
mod games;
mod jobs;
mod rules;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::engine::{Engine, Trial};
    #[pymodule_export]
    use crate::games::Games;
    #[pymodule_export]
    use crate::rules::Rules;
}
