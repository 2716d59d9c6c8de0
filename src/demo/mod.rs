//! The bot with no Discord.

pub mod discord;
