//! A sheet's rules.

use std::path::PathBuf;

use numpy::PyReadwriteArray2;
use pyo3::prelude::*;
use yatzy_advisor::error::Place;
use yatzy_advisor::{RulesBuilder, arrays, formats};

use crate::columns::Positions;
use crate::failure::Result;

#[pyclass(frozen, module = "yatzy_advisor._native")]
pub struct Rules(pub yatzy_advisor::Rules);

/// A rules file's name and contents.
type RulesFile = (PathBuf, Vec<u8>);

#[pymethods]
impl Rules {
    /// The keys override the file, as flags do.
    #[new]
    fn new(keys: Vec<(String, String)>, file: Option<RulesFile>) -> Result<Self> {
        let mut stated = RulesBuilder::default();
        for (key, value) in &keys {
            stated.set(key, value, None)?;
        }
        if let Some((path, bytes)) = file {
            let read = formats::decode(&bytes).and_then(|text| RulesBuilder::from_toml(&text));
            stated = stated.or(&read.map_err(|error| error.at(Place::File(path.clone())))?.in_file(path));
        }
        Ok(Self(stated.build()?))
    }

    fn __getnewargs__(&self) -> (Vec<(String, String)>, Option<RulesFile>) {
        (self.0.to_builder().key_values(), None)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    #[getter]
    fn boxes(&self) -> Vec<&str> {
        self.0.labels().iter().map(|label| label.id()).collect()
    }

    #[getter]
    fn dice(&self) -> usize {
        self.0.dice()
    }

    #[getter]
    fn rolls(&self) -> u8 {
        self.0.rolls()
    }

    #[getter]
    fn columns(&self) -> usize {
        arrays::columns(&self.0)
    }

    #[getter]
    fn saves_rolls(&self) -> bool {
        self.0.saves_rolls()
    }

    #[getter]
    fn needs_yatzy_held(&self) -> bool {
        arrays::needs_yatzy_held(&self.0)
    }

    fn legal_moves(
        &self,
        py: Python<'_>,
        positions: Positions<'_>,
        mut out: PyReadwriteArray2<'_, bool>,
    ) -> Result<()> {
        let (rows, out) = (positions.rows(), out.as_slice_mut().map_err(PyErr::from)?);
        Ok(py.detach(|| arrays::legal_moves(&self.0, &rows, out))?)
    }
}
