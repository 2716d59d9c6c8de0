//! `yaht6 demo`: a table in the browser, with no token.

use super::process::print;
use crate::{demo, table::Result, text::Language, ui::plain};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, language: Language) -> Result {
    demo::serve(args.port, |address| {
        print(&format!("{address}\n{}", plain!(language, "demo-serving")));
        if !args.no_open && open::that_detached(address).is_err() {
            print(&plain!(language, "demo-no-browser"));
        }
    })
}
