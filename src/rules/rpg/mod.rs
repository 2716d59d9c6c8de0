//! The rules of Rpg.
