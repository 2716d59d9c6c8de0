//! Start-up, routing, and the commands that span systems.

mod commands;
mod registry;
mod router;
mod settings;
mod start;

pub use settings::Settings;
pub use start::run;
