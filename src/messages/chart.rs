//! What a chart shows and says. Drawing it is for the front end.

use super::Text;

/// A line chart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// What it shows.
    pub title: Text,
    /// What runs across.
    pub x_label: Text,
    /// What runs up.
    pub y_label: Text,
    /// Whether the heights are chances, to be drawn from 0 and without dots.
    pub from_zero: bool,
    /// The lines.
    pub series: Vec<Series>,
}

/// One line of a [`Chart`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Series {
    /// Its entry in the legend.
    pub label: Text,
    /// Across and up, from left to right.
    pub points: Vec<(f64, f64)>,
    /// Lines with the same number have the same colour.
    pub colour: usize,
    /// Whether it is dashed.
    pub dashed: bool,
    /// Whether the area below it is shaded.
    pub filled: bool,
    /// The points of it that stand out.
    pub marks: Vec<Mark>,
}

/// A point of a [`Series`] at which a mistake was made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Across and up.
    pub point: (f64, f64),
    /// What it cost, if it is among the chart's worst.
    pub label: Option<Text>,
}

impl Series {
    pub(super) fn new(label: Text, points: Vec<(f64, f64)>, colour: usize) -> Self {
        Self { label, points, colour, dashed: false, filled: false, marks: Vec::new() }
    }
}
