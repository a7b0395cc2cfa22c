//! NumPy's arrays as the library's rows, and back. The Python side has checked their shapes.

use numpy::ndarray::{ArrayView2, ArrayViewMut2};
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use yatzy_advisor::arrays::ArrayRow;

macro_rules! integers {
    ($($variant:ident($type:ty)),*) => {
        /// An array of any integer type and any strides, with a row for each position.
        #[derive(FromPyObject)]
        pub enum Integers<'py> { $($variant(PyReadonlyArray2<'py, $type>),)* }

        /// The same, for reading without the GIL.
        enum IntegerView<'a> { $($variant(ArrayView2<'a, $type>),)* }

        impl Integers<'_> {
            fn view(&self) -> IntegerView<'_> {
                match self { $(Self::$variant(array) => IntegerView::$variant(array.as_array()),)* }
            }
        }

        impl IntegerView<'_> {
            /// Fills `cells` from the start of a row, as far as both go.
            #[inline]
            fn read(&self, row: usize, cells: &mut [i64]) {
                match self {
                    $(Self::$variant(view) => for (column, cell) in (0..view.ncols()).zip(cells) {
                        *cell = i128::from(view[[row, column]]).try_into().unwrap_or(i64::MAX);
                    })*
                }
            }
        }
    };
}
integers!(I32(i32), I64(i64), U8(u8), I8(i8), U32(u32), U16(u16), I16(i16), U64(u64));

impl Integers<'_> {
    fn reader(array: Option<&Self>) -> impl Fn(usize) -> Option<i64> + Sync {
        let view = array.map(Self::view);
        move |row| {
            let mut cell = [0];
            view.as_ref()?.read(row, &mut cell);
            Some(cell[0])
        }
    }
}

/// A dict of a caller's arrays.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Positions<'py> {
    filled: Option<Integers<'py>>,
    upper: Option<Integers<'py>>,
    dice: Option<Integers<'py>>,
    rolls_left: Option<Integers<'py>>,
    yatzy_held: Option<Integers<'py>>,
    saved: Option<Integers<'py>>,
}

impl Positions<'_> {
    pub fn rows(&self) -> impl Fn(usize) -> ArrayRow + Sync {
        let numbers = [&self.filled, &self.upper, &self.rolls_left, &self.yatzy_held, &self.saved];
        let [filled, upper, rolls_left, yatzy_held, saved] = numbers.map(|array| Integers::reader(array.as_ref()));
        let dice = self.dice.as_ref().map(Integers::view);
        move |number| {
            let mut row = ArrayRow::default();
            row.filled = filled(number).unwrap_or(0);
            row.upper = upper(number).unwrap_or(0);
            row.rolls_left = rolls_left(number).unwrap_or(0);
            row.yatzy_held = yatzy_held(number);
            row.saved = saved(number).unwrap_or(0);
            dice.iter().for_each(|dice| dice.read(number, &mut row.dice));
            row
        }
    }
}

/// A dict of arrays to fill in. Those that the sheet does not need have no columns.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Blanks<'py> {
    filled: PyReadwriteArray2<'py, i32>,
    upper: PyReadwriteArray2<'py, i32>,
    dice: PyReadwriteArray2<'py, i32>,
    rolls_left: PyReadwriteArray2<'py, i32>,
    yatzy_held: PyReadwriteArray2<'py, i32>,
    saved: PyReadwriteArray2<'py, i32>,
}

impl Blanks<'_> {
    pub fn len(&self) -> usize {
        self.filled.as_array().nrows()
    }

    /// Writes each row that it is given after the last.
    pub fn writer(&mut self) -> impl FnMut(ArrayRow) + Send {
        let Self { filled, upper, dice, rolls_left, yatzy_held, saved } = self;
        let [mut filled, mut upper, mut dice, mut rolls_left, mut yatzy_held, mut saved] =
            [filled, upper, dice, rolls_left, yatzy_held, saved].map(|array| array.as_array_mut());
        let mut number = 0;
        move |row| {
            write(&mut filled, number, &[row.filled]);
            write(&mut upper, number, &[row.upper]);
            write(&mut dice, number, &row.dice);
            write(&mut rolls_left, number, &[row.rolls_left]);
            write(&mut yatzy_held, number, row.yatzy_held.as_slice());
            write(&mut saved, number, &[row.saved]);
            number += 1;
        }
    }
}

#[inline]
fn write(array: &mut ArrayViewMut2<'_, i32>, row: usize, cells: &[i64]) {
    for (column, &cell) in (0..array.ncols()).zip(cells) {
        array[[row, column]] = cell as i32;
    }
}
