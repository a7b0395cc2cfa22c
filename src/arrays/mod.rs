//! Many positions at once, as arrays.
