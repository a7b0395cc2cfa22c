//! A game: setting it up, playing it through the companion, and showing it.

mod again;
mod latest;
mod order;
mod session;
mod setup;
mod summary;
mod view;

pub use order::Order;
pub use session::Session;
pub use setup::Started;
pub use view::{ColumnView, GameView};
