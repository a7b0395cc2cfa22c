//! What a caller can do through the public API.

mod arrays;
mod companion;
mod control;
mod eraser;
mod generala;
mod guide;
mod habits;
mod layers;
mod league;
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
