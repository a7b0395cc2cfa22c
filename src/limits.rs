//! When a table is built, when only the states ahead are solved, and when a job is refused. Sizes are in bytes.
//!
//! The numbers that fix the bytes of a stored table are not here, but beside the orders that they belong to.

// These decide only how long an answer takes.

/// A whole table up to this size is built as soon as any of it is needed.
pub const SMALL_TABLE: u64 = 32_000_000;
/// With this many boxes open, solving the states ahead is too quick to count towards building the whole table.
pub const CHEAP_BOXES: usize = 6;
/// A solve of more [work](crate::engine::TableLayout::work) than this is announced. It takes one core a second.
pub const LONG_SOLVE: u64 = 4_000_000;
/// Up to this many simulated sheets, solving each one's last rounds is quicker than building the whole target table.
pub const FEW_SHEETS: u64 = 500;
/// With this many boxes open on each sheet, games of two share their positions so often that a memo is quickest.
pub const DUEL_MEMO_BOXES: usize = 2;

// These decide whether there is an answer, or from which round.

/// A table over this size is never solved.
pub const LARGEST_TABLE: u64 = 2_000_000_000;
/// The same for the chances with saved rolls, which take ten to forty times the work.
pub const LARGEST_SAVING_TABLE: u64 = 300_000_000;
/// Without the whole table, the states ahead are solved from this many open boxes. That takes a second or two at most.
pub const SOLVE_AHEAD_BOXES: usize = 10;
/// The same for the chances with saved rolls.
pub const SAVING_SOLVE_AHEAD_BOXES: usize = 7;
/// A distribution with saved rolls takes a millisecond a state. It is worked out for this many states, which cover
/// the ordered modes of every sheet...
pub const SAVING_STATS_STATES: usize = 30_000;
/// ...and for any position with this many boxes open.
pub const SAVING_STATS_BOXES: usize = 8;

// These decide how a chance of winning is found, and so change answers.

/// It is exact against finished opponents with this many boxes open.
pub const EXACT_ALONE_BOXES: usize = 6;
/// It is exact against one opponent with this many boxes open on each sheet.
pub const EXACT_DUEL_BOXES: usize = 4;
/// In a mode with stages it is exact sooner: if the whole game of two takes at most this much...
pub const LARGEST_DUEL: u64 = 150_000_000;
/// ...or the rest of it this much.
pub const LARGEST_LATE_DUEL: u64 = 6_000_000;
/// An estimate uses target curves from the first round, if their whole table takes at most this much.
pub const SMALL_TARGETS: u64 = 8_000_000;
/// Else they take over from the sketch in this many equal steps, a round each...
pub const HAND_OVER_STEPS: usize = 3;
/// ...and have done so with this many boxes open.
pub const CURVE_BOXES: usize = 5;
/// The same with saved rolls.
pub const SAVING_CURVE_BOXES: usize = 3;
/// A simulated game that has no whole target table solves its own ending from this many open boxes.
pub const SIMULATED_BOXES: usize = 5;
