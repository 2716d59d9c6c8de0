//! Conversations with the real binary, through a stand-in Discord and on a real SQLite file. The
//! transcripts are in `snapshots/`.

#[path = "../discord/mod.rs"]
mod discord;

#[cfg(feature = "addons")]
mod addons;
#[cfg(feature = "shared")]
mod dice;
#[cfg(feature = "feerique")]
mod feerique;
#[cfg(feature = "shared")]
mod formats;
#[cfg(feature = "shared")]
mod hosting;
#[cfg(feature = "shared")]
mod manual;
#[cfg(feature = "yaht6")]
mod odds;
#[cfg(feature = "rpg")]
mod rpg;
#[cfg(feature = "shared")]
mod table;
mod story;
mod touch;
#[cfg(feature = "yaht6")]
mod yaht6;
