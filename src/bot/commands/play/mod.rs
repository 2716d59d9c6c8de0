//! `/play`: the table's board.

mod board;
mod redraw;

pub use board::{BoardButton, play, post_board, retire_board};
pub use redraw::Redraws;
