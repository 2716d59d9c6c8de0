//! Characters.

mod creation;
mod inventory;
mod sheets;
mod traits;
