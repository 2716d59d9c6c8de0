//! `/play`: the table's board, and the doors that lead from it to every panel.

mod board;
mod doors;
mod redraw;

pub use board::{BoardButton, play};
pub use doors::AppointButton;
pub use redraw::Redraws;
