//! `/play`: the table's board.

mod board;
mod redraw;

pub use board::{BoardButton, play};
pub use redraw::Redraws;
