//! Keeping users' text from being run as a formula.

/// A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', '"', ' ']).starts_with(FORMULA_STARTS)
}

/// The parts of a text that may each become a cell. A spreadsheet splits at its own country's separator, whatever
/// the file's is and whatever the quotes round it.
fn parts(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    text.split_inclusive(move |letter| letter == ';' || (letter == ',' && separator == b';'))
}

/// A user's text as a cell that stays text. Where the decimal mark is a comma, spreadsheets start a new cell at each
/// semicolon, whatever the quotes round it.
pub fn guard_cell(text: &str) -> String {
    guarded(text, b',')
}

/// As [`guard_cell`], in a file with this separator.
pub fn guarded(text: &str, separator: u8) -> String {
    parts(text, separator).flat_map(|part| [if needs_guard(part) { "'" } else { "" }, part]).collect()
}

pub fn unguarded(cell: &str, separator: u8) -> String {
    parts(cell, separator).map(|part| part.strip_prefix('\'').filter(|it| needs_guard(it)).unwrap_or(part)).collect()
}
