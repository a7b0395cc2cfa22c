//! Values for rows, worked out in chunks that the threads share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{ArrayError, ArrayRow, RowFault};
use crate::advice::Advisor;
use crate::engine::arrays::{self as kernel, Showing, StoredPoints, hold_columns};
use crate::error::Result;
use crate::rules::Rules;
use crate::runtime::Runtime;
use crate::tables::{Solved, TableKind};

/// Enough rows to fill the kernel's lanes, and few enough for their values to stay in a core's cache.
const CHUNK: usize = 1024;

/// Gives the row with a number, from 0. So a caller's arrays are read where they lie, whatever their types.
pub type Rows<'a> = dyn Fn(usize) -> ArrayRow + Sync + 'a;

/// How many columns a position's moves take.
pub fn columns(rules: &Rules) -> usize {
    kernel::row_len(rules)
}

/// The column with the highest value in a row of [`Advisor::option_values`]; the first of equals.
pub fn best_column(values: &[f32]) -> Option<usize> {
    let best = values.iter().copied().fold(f32::NAN, f32::max);
    values.iter().position(|&value| value == best)
}

/// Marks which [`columns`] are legal moves, for as many rows as `out` has room for. It needs no table.
///
/// # Errors
/// If a row is impossible or has no open box, or `out` ends within a row.
pub fn legal_moves(rules: &Rules, rows: &Rows<'_>, out: &mut [bool]) -> Result<(), ArrayError> {
    check_whole_rows(out.len(), columns(rules))?;
    for (row, legal) in out.chunks_mut(columns(rules)).enumerate() {
        mark_legal(rules, &rows(row).to_move(rules).map_err(at(row))?, legal);
    }
    Ok(())
}

pub(super) fn mark_legal(rules: &Rules, position: &Showing, legal: &mut [bool]) {
    legal.fill(false);
    legal[..hold_columns(rules) - 1].fill(position.in_hand > 0);
    position.moves(rules).for_each(|written| legal[hold_columns(rules) + written.slot.index()] = true);
}

pub(super) fn at(row: usize) -> impl Fn(RowFault) -> ArrayError {
    move |fault| ArrayError::Row { row, fault }
}

fn check_whole_rows(len: usize, width: usize) -> Result<(), ArrayError> {
    if len.is_multiple_of(width) {
        Ok(())
    } else {
        Err(ArrayError::Length { got: len, wanted: len.next_multiple_of(width) })
    }
}

impl Advisor {
    /// The expected points still to come before a turn, for as many rows as `out` has room for. Dice are not read.
    ///
    /// # Errors
    /// If a row is impossible, or the whole table cannot be had.
    pub fn values(&mut self, rows: &Rows<'_>, out: &mut [f32]) -> Result<(), ArrayError> {
        let teacher = Teacher::of(self)?;
        teacher.in_chunks(out, 1, &|first, out| {
            for (row, value) in (first..).zip(out) {
                let (state, saved) = rows(row).sheet(teacher.rules()).map_err(at(row))?;
                *value = teacher.expected.rung(state, saved).expect("the table was checked whole") as f32;
            }
            Ok(())
        })
    }

    /// Each move's [`remaining`](crate::Choice::remaining), in [`columns`] for as many rows as `out` has room for.
    /// What is no legal move is NaN.
    ///
    /// # Errors
    /// If a row is impossible or has no open box, `out` ends within a row, or the whole table cannot be had.
    pub fn option_values(&mut self, rows: &Rows<'_>, out: &mut [f32]) -> Result<(), ArrayError> {
        let teacher = Teacher::of(self)?;
        let (rules, width) = (teacher.rules(), columns(teacher.rules()));
        check_whole_rows(out.len(), width)?;
        teacher.in_chunks(out, width, &|first, out| {
            let mut positions = Vec::with_capacity(CHUNK);
            for row in first..first + out.len() / width {
                positions.push(rows(row).to_move(rules).map_err(at(row))?);
            }
            teacher.option_values(&positions, out);
            Ok(())
        })
    }
}

/// Fills in a chunk of the output, given the number of its first row.
type ChunkWork<'a> = dyn Fn(usize, &mut [f32]) -> Result<(), ArrayError> + Sync + 'a;

/// The whole table of expected points, checked, and the threads that read it.
pub(super) struct Teacher {
    expected: Arc<Solved>,
    pub runtime: Runtime,
}

impl Teacher {
    pub fn of(advisor: &mut Advisor) -> Result<Self> {
        let start = advisor.rules().start();
        let tables = advisor.tables();
        Ok(Self { expected: tables.checked(TableKind::Expected, start)?, runtime: tables.runtime.clone() })
    }

    pub fn rules(&self) -> &Rules {
        self.expected.layout.space.rules()
    }

    /// On the calling thread.
    pub fn option_values(&self, positions: &[Showing], out: &mut [f32]) {
        let (layout, table) = (&self.expected.layout, self.expected.table.all().expect("the table was checked whole"));
        let stored = match self.rules().saves_rolls() {
            true => StoredPoints::Ladders(&|state| &table[layout.range(state)]),
            false => StoredPoints::Single(self.expected.policy()),
        };
        kernel::option_values(self.rules(), stored, positions, out);
    }

    /// Chunks are taken up in order, and no more after a failure, so the error is that of the first bad row.
    fn in_chunks(&self, out: &mut [f32], width: usize, work: &ChunkWork<'_>) -> Result<(), ArrayError> {
        if out.len() <= CHUNK * width {
            return work(0, out);
        }
        let has_failed = AtomicBool::new(false);
        let chunks = out.chunks_mut(CHUNK * width).enumerate().take_while(|_| !has_failed.load(Ordering::Relaxed));
        let results = self.runtime.run(|| {
            self.runtime.map(chunks, |(number, out)| {
                work(number * CHUNK, out).inspect_err(|_| has_failed.store(true, Ordering::Relaxed))
            })
        })?;
        results.into_iter().collect()
    }
}
