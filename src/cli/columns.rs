//! Text in aligned columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Lines of cells. Each letter of `align` makes a column flush `l`eft or `r`ight, and the last letter goes for all
/// further columns. A row with no cells is a rule across the table.
pub fn table(align: &str, rows: &[Vec<String>]) -> String {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..count).map(widest).collect();
    let line = |row: &Vec<String>| {
        if row.is_empty() {
            return "-".repeat(widths.iter().sum::<usize>() + 2 * count.saturating_sub(1)) + "\n";
        }
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            match align.as_bytes().get(column).or(align.as_bytes().last()) {
                Some(b'r') => padding + cell,
                _ => format!("{cell}{padding}"),
            }
        });
        format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// A label followed by cells.
pub fn row<T: ToString>(label: impl ToString, cells: impl IntoIterator<Item = T>) -> Vec<String> {
    [label.to_string()].into_iter().chain(cells.into_iter().map(|cell| cell.to_string())).collect()
}

/// Text cut to at most `width` columns.
pub fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut used = 1;
    let start = text.chars().take_while(|letter| {
        used += letter.width().unwrap_or(0);
        used <= width
    });
    start.chain(['…']).collect()
}

/// Breaks a sentence between words to fit 80 columns.
pub fn wrap(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < 80 => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}
