//! The games behind the Gymnasium environments.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use yatzy_advisor::arrays::Solitaires;

use crate::columns::{Blanks, Positions};
use crate::failure::Result;
use crate::rules::Rules;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// Each game's gain, whether it ended, and whether its move was illegal.
type Step<'py> = (Array<'py, f64>, Array<'py, bool>, Array<'py, bool>);

#[pyclass(module = "yatzy_advisor._native")]
pub struct Games(Solitaires);

#[pymethods]
impl Games {
    #[new]
    fn new(rules: &Rules, count: usize, seed: u64) -> Self {
        Self(Solitaires::new(&rules.0, count, seed))
    }

    #[staticmethod]
    fn resume(rules: &Rules, seed: u64, numbers: Vec<u64>, positions: Positions<'_>) -> Result<Self> {
        let games: Vec<_> = numbers.into_iter().zip((0..).map(positions.rows())).collect();
        Ok(Self(Solitaires::resume(&rules.0, seed, &games)?))
    }

    fn numbers(&self) -> Vec<u64> {
        self.0.numbers()
    }

    fn write_positions(&self, mut blanks: Blanks<'_>) {
        self.0.rows().for_each(blanks.writer());
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        PyArray1::from_vec(py, self.0.legal_moves())
    }

    fn step<'py>(&mut self, py: Python<'py>, moves: PyReadonlyArray1<'py, i64>) -> Result<Step<'py>> {
        let moves = moves.as_slice().map_err(PyErr::from)?;
        let steps = py.detach(|| self.0.step(moves))?;
        Ok((
            PyArray1::from_iter(py, steps.iter().map(|step| step.gain.into())),
            PyArray1::from_iter(py, steps.iter().map(|step| step.is_over)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.is_illegal)),
        ))
    }
}
