//! A stand-in Discord: the gateway and the REST routes that the bot uses, and what Discord's client does with what a
//! user types. It refuses what Discord would. The demo and the tests both play against it.

pub mod faults;
pub mod forms;
pub mod gateway;
pub mod json;
pub mod limits;
pub mod options;
pub mod payloads;
pub mod registration;
pub mod rest;
pub mod server;
pub mod sessions;
pub mod webhooks;
pub mod world;
