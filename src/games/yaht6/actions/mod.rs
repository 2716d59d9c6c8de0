//! Each change as a function: it checks rights, goes through the rules, saves, and writes the journal.

pub mod bag;
pub mod blow;
pub mod character;
pub mod check;
pub mod composer;
pub mod damage;
pub mod gear;
pub mod gm_choices;
pub mod health;
pub mod inventory;
pub mod items;
pub mod loot;
pub mod npc;
pub mod odds;
pub mod ranks;
pub mod results;
pub mod roll;
pub mod session;
pub mod traits;
pub mod typed;
pub mod wording;
