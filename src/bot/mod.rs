//! Start-up, routing, and the commands that span systems.

mod commands;
mod dotenv;
mod logins;
mod logs;
mod registry;
mod router;
mod settings;
mod start;
mod status;
mod throttle;
mod upkeep;

pub use settings::Settings;
pub use start::{database_fault, run};
