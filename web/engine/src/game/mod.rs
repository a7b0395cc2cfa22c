//! A game: setting it up, playing it through the companion, and showing it.

mod order;
mod session;
mod setup;
mod summary;
mod view;

pub use order::Order;
pub use session::{Play, Session};
pub use setup::{Setup, Started};
pub use summary::summaries;
pub use view::{ColumnView, GameView};
