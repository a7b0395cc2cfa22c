//! `yatzy league`.
