//! What a caller can do through the public API.

mod companion;
mod control;
mod scoresheets;
mod sheets;
mod table;
