//! The shape of a longer answer. How wide its lines are is for the front end to say.

use super::Text;

/// One part of what is shown to a player.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Paragraph {
    /// What matters most, such as the move to make.
    Headline(Text),
    /// A sentence or two.
    Sentence(Text),
    /// Rows and columns.
    Listing(Listing),
    /// An empty line.
    Gap,
}

/// The size of the screen, in letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// Its width.
    pub columns: usize,
    /// Its height.
    pub lines: usize,
}

impl Room {
    /// A screen of this size.
    pub fn new(columns: usize, lines: usize) -> Self {
        Self { columns, lines }
    }
}

/// Eighty columns, and no end of lines.
impl Default for Room {
    fn default() -> Self {
        Self::new(80, usize::MAX)
    }
}

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// Cells in rows and columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    sides: Vec<Side>,
    rows: Vec<Vec<Text>>,
}

impl Listing {
    /// A listing whose columns keep to these sides. The last goes for all further columns.
    pub fn new(sides: &[Side]) -> Self {
        Self { sides: sides.into(), rows: Vec::new() }
    }

    /// A column of labels, and then columns of numbers.
    pub fn of_figures() -> Self {
        Self::new(&[Side::Left, Side::Right])
    }

    /// As [`Self::of_figures`], begun with a row of heads and a line below it.
    pub(super) fn headed<T: Into<Text>>(corner: impl Into<Text>, heads: impl IntoIterator<Item = T>) -> Self {
        let mut listing = Self::of_figures();
        listing.row(corner, heads);
        listing.rule();
        listing
    }

    /// Adds a row.
    pub fn row<T: Into<Text>>(&mut self, label: impl Into<Text>, cells: impl IntoIterator<Item = T>) {
        self.add_row(label.into(), &mut cells.into_iter().map(Into::into));
    }

    /// Not generic, since [`Self::row`] is compiled anew for nearly each of its many callers.
    fn add_row(&mut self, label: Text, cells: &mut dyn Iterator<Item = Text>) {
        self.rows.push([label].into_iter().chain(cells).collect());
    }

    /// Adds a line across all the columns.
    pub fn rule(&mut self) {
        self.rows.push(Vec::new());
    }

    /// The rows from the top. One with no cells is a line across.
    pub fn rows(&self) -> &[Vec<Text>] {
        &self.rows
    }

    /// The side that a column keeps to.
    pub fn side(&self, column: usize) -> Side {
        *self.sides.get(column).or(self.sides.last()).unwrap_or(&Side::Left)
    }
}
