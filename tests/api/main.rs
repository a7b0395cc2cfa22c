//! What a caller can do through the public API.

mod companion;
mod sheets;
mod table;
