//! Start-up, routing, and the commands that span systems.

mod application;
mod backups;
mod commands;
mod diagnosis;
mod dotenv;
mod gateway;
mod logins;
mod logs;
mod pages;
mod presence;
mod registered;
mod registry;
mod router;
mod settings;
mod slash;
mod socket;
mod start;
mod status;
mod throttle;
mod upkeep;

pub use application::{Application, discord_fault, invite_link};
pub use diagnosis::diagnose;
pub use settings::{Settings, parse_token};
pub use start::{database_fault, run, run_until};
