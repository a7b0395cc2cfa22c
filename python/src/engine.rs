//! The calls that need tables.

use std::path::PathBuf;

use numpy::{PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use yatzy_advisor::formats::{BatchLine, Request};
use yatzy_advisor::reports::{AdviceReport, LineReport, WorthReport};
use yatzy_advisor::tables::Notice;
use yatzy_advisor::{Config, Event, Sheet, arrays};

use crate::columns::{Blanks, Positions};
use crate::failure::Result;
use crate::jobs::Advisors;
use crate::rules::Rules;

#[pyclass(frozen, module = "yatzy_advisor._native")]
pub struct Engine(Advisors);

#[pymethods]
impl Engine {
    #[new]
    fn new(rules: &Rules, tables: Option<PathBuf>, threads: usize) -> Self {
        Self(Advisors::new(&rules.0, tables.into_iter().fold(Config::default(), Config::tables).on_event(log), threads))
    }

    fn par(&self, py: Python<'_>) -> Result<f64> {
        self.0.run(py, |advisor| Ok(advisor.expected_remaining(&Sheet::new(advisor.rules()))?))
    }

    /// Answers a line of a batch.
    fn answer(&self, py: Python<'_>, line: &str) -> Result<String> {
        self.0.run(py, |advisor| {
            let BatchLine { request, id, top, .. } = BatchLine::parse(advisor.rules(), line.as_bytes())?;
            let json = match request {
                Request::Advice(question) => {
                    let answer = question.ask(advisor)?;
                    let report = AdviceReport::top(&answer, top.unwrap_or(usize::MAX));
                    serde_json::to_string(&LineReport::new(id.as_ref(), report))
                }
                Request::Worth(sheet) => {
                    let report = WorthReport::new(&sheet, advisor.expected_remaining(&sheet)?);
                    serde_json::to_string(&LineReport::new(id.as_ref(), report))
                }
            };
            Ok(json.expect("a report is JSON"))
        })
    }

    fn values(&self, py: Python<'_>, positions: Positions<'_>, mut out: PyReadwriteArray1<'_, f32>) -> Result<()> {
        let (rows, out) = (positions.rows(), out.as_slice_mut().map_err(PyErr::from)?);
        self.0.run_on_rows(py, out.len(), |advisor| Ok(advisor.values(&rows, out)?))
    }

    fn option_values(
        &self,
        py: Python<'_>,
        positions: Positions<'_>,
        mut out: PyReadwriteArray2<'_, f32>,
    ) -> Result<()> {
        let count = out.shape()[0];
        let (rows, out) = (positions.rows(), out.as_slice_mut().map_err(PyErr::from)?);
        self.0.run_on_rows(py, count, |advisor| Ok(advisor.option_values(&rows, out)?))
    }

    fn sample(&self, py: Python<'_>, seed: u64, explore: f64, mut blanks: Blanks<'_>) -> Result<()> {
        let count = blanks.len();
        let mut write = blanks.writer();
        self.0.run(py, |advisor| Ok(advisor.sample(count, seed, explore, &mut write)?))
    }
}

/// Tells Python's `logging` what the programs would print.
fn log(event: Event<'_>) {
    let Event::Notice(notice) = event else { return };
    let is_routine = matches!(notice, Notice::Building { .. } | Notice::Waiting { .. } | Notice::SolvingAhead { .. });
    Python::attach(|py| {
        let logger = py.import("logging").and_then(|logging| logging.call_method1("getLogger", ("yatzy_advisor",)));
        let level = if is_routine { "info" } else { "warning" };
        if let Err(error) = logger.and_then(|logger| logger.call_method1(level, (notice.to_string(),))) {
            error.write_unraisable(py, None);
        }
    });
}

/// The games by which a policy is judged. Python calls the policy, on the caller's own thread.
#[pyclass(module = "yatzy_advisor._native")]
pub struct Trial(arrays::Trial);

#[pymethods]
impl Trial {
    #[new]
    fn new(py: Python<'_>, engine: &Engine, games: u64, seed: u64) -> Result<Self> {
        engine.0.run(py, |advisor| Ok(Self(arrays::Trial::new(advisor, games, seed)?)))
    }

    fn __len__(&self) -> usize {
        self.0.rows().len()
    }

    fn write_positions(&self, mut blanks: Blanks<'_>) {
        self.0.rows().for_each(blanks.writer());
    }

    fn play(&mut self, py: Python<'_>, engine: &Engine, moves: PyReadonlyArray1<'_, i64>) -> Result<()> {
        let moves = moves.as_slice().map_err(PyErr::from)?;
        engine.0.run_on_rows(py, moves.len(), |advisor| Ok(self.0.play(advisor, moves)?))
    }

    fn evaluation(&self) -> Option<(u64, f64, f64, f64, f64)> {
        let result = self.0.evaluation()?;
        Some((result.games, result.mean, result.std_error, result.adjusted, result.adjusted_error))
    }
}
