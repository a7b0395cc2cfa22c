//! Habits in words.
