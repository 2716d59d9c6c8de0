//! The games' rules, pure: values and dice in, values out. No system knows another.

pub mod addons;
pub mod feerique;
pub mod rpg;
pub mod secrets;
pub mod yaht6;
