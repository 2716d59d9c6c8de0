//! Play by touch, from the board.

mod composer;
mod creation;
mod evening;
mod gm;
mod scene;
mod sheet;
