//! Reading and writing what people type and save. Whether it is legal is for `rules` and `sheet` to say.

pub(crate) mod command;
mod dice;
mod entry;
mod filled;
pub(crate) mod names;
pub(crate) mod question;
pub(crate) mod record;
pub(crate) mod settings;
pub(crate) mod spreadsheet;
pub(crate) mod stream;
pub(crate) mod text;

pub use command::Command;
pub use entry::BoxEntry;
pub use names::SumRow;
pub use record::Record;
pub use spreadsheet::Row;
