//! The league.
