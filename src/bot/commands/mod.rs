//! The commands that span systems.

mod help;
mod sheet;
mod table;

use crate::ui::{Command, Route};

pub fn commands() -> Vec<Command> {
    vec![sheet::sheet(), table::group(), help::help()]
}

pub fn routes() -> Vec<Route> {
    Vec::new()
}
