//! Addons' public cards, and the pieces of text that its pages share.

pub mod gauge;
pub mod party;
pub mod posting;
pub mod reference;
pub mod request;
pub mod roll;
pub mod sheet;

pub const COLOUR: u32 = 0x1a_bc_9c;
