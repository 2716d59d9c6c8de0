use crate::{table::Result, text::Language};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: Language) -> Result {
    Ok(())
}
