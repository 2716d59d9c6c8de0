//! Play by touch, from the board.

mod composer;
mod creation;
mod gm;
mod scene;
mod sheet;
