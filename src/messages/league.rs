//! The league in words.
