//! What a caller can do through the public API.

mod companion;
mod control;
mod guide;
mod layers;
mod parsers;
mod pinned;
mod records;
mod repairs;
mod review;
mod scoresheets;
mod sheets;
mod table;
mod training;
mod turn_order;
mod typing;
mod why;
mod winning;
