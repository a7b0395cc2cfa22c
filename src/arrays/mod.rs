//! Many positions at once, as plain numbers: exact values, played games, and the grade of a policy.
//!
//! A position is an [`ArrayRow`], and its moves are numbered *columns*. Column `m` holds the dice whose bits are set in
//! `m`, and column `2.pow(dice) + b` writes box `b`. Holding all the dice is no move.
//!
//! ```
//! use yatzy_advisor::arrays::{self, ArrayRow};
//! use yatzy_advisor::{Advisor, Config, Mode, Rules};
//!
//! let rules = Rules::default().with_mode(Mode::Forced);
//! let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
//! let mut row = ArrayRow::default();
//! (row.dice, row.rolls_left) = ([1, 4, 1, 5, 6, 0], 2);
//!
//! let mut values = vec![0.0; arrays::columns(&rules)];
//! advisor.option_values(&|_| row, &mut values)?;
//! assert_eq!(arrays::best_column(&values), Some(0b00101));
//! # Ok::<(), arrays::ArrayError>(())
//! ```

mod error;
mod row;
mod sample;
mod solitaire;
mod trial;
mod values;

pub use error::{ArrayError, RowFault};
pub use row::{ArrayRow, needs_yatzy_held};
pub use solitaire::{Solitaires, StepResult};
pub use trial::{Evaluation, Trial};
pub use values::{Rows, best_column, columns, legal_moves};
