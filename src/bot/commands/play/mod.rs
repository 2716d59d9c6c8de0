//! `/play`: the table's board, and the doors that lead from it to every panel.

mod board;
mod doors;
mod redraw;
mod request;

pub use board::{BoardButton, play};
pub use doors::{AppointButton, GameButton};
pub use redraw::Redraws;
pub use request::Asking;
