//! League.
