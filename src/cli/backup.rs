use crate::{table::Result, text::Language};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &crate::bot::Settings, _: Language) -> Result {
    Ok(())
}
