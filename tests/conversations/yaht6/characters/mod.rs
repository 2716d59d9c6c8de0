//! Characters.

mod inventory;
