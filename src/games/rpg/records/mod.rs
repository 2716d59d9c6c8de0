//! What RPG keeps at a table.

mod cast;
mod choices;

pub use cast::*;
pub use choices::{Draft, Retry, Secrecy, TypedTest};
