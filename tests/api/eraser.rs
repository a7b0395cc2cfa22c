//! Eraser.
