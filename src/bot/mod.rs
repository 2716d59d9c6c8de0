//! Start-up, routing, and the commands that span systems.

mod commands;
mod dotenv;
mod gateway;
mod logins;
mod logs;
mod presence;
mod registry;
mod router;
mod settings;
mod slash;
mod start;
mod status;
mod throttle;
mod upkeep;

pub use settings::Settings;
pub use start::{database_fault, run};
