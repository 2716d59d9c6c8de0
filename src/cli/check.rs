use crate::{bot::Settings, table::Error, text::Language};

pub fn run(_: &Settings, data_faults: Vec<Error>, _: Language) -> Result<(), Vec<Error>> {
    Err(data_faults)
}
