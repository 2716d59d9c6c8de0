//! Conversations with the real binary, through a stand-in Discord and on a real SQLite file. The
//! transcripts are in `snapshots/`.

#[path = "../discord/mod.rs"]
mod discord;

mod addons;
mod calm;
mod dice;
mod feerique;
mod formats;
mod hosting;
mod manual;
mod odds;
mod rpg;
mod secrecy;
mod secrets_and_time;
mod story;
mod table;
mod touch;
mod yaht6;
