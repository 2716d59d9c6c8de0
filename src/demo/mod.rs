//! `yaht6 demo`: the real bot and a stand-in Discord in one process, and a web page that plays the part of Discord's
//! client. The page knows no game: it draws messages, and sends back what is done to them.

mod deeds;
pub mod discord;
mod feed;
mod guard;
mod live;
mod markdown;
mod memory;
mod sample;
mod seats;
mod serve;
mod texts;
mod venue;
mod web;

pub use serve::serve;
