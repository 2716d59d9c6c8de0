//! `yaht6 backup`: the database to one file, or back from it.

use std::path::{Path, PathBuf};

use super::process::{block_on, print};
use crate::{
    bot::{Settings, database_fault},
    store::{OpenError, upkeep::backup},
    table::{Error, Result, Tables, refusal},
    text::Language,
    ui::plain,
};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    restore: bool,
}

pub fn run(args: Args, settings: &Settings, language: Language) -> Result {
    let (file, database) = (&args.file, &settings.database()?);
    let (from, to) = if args.restore { (file, database) } else { (database, file) };
    if !from.is_file() {
        return Err(refusal!("backup-missing", path = shown(from)));
    }
    let fault = |error: OpenError| -> Error {
        match error {
            OpenError::InUse => refusal!("restore-in-use", path = shown(database)),
            OpenError::Newer | OpenError::Foreign | OpenError::Damaged(_) => database_fault(from, error),
            other => refusal!("backup-failed", from = shown(from), to = shown(to), cause = other.to_string()),
        }
    };
    if args.restore {
        let mut names = (Tables::now()..).map(|stamp| database.with_added_extension(format!("replaced-{stamp}")));
        let aside = names.find(|name| !name.exists()).expect("some name is free");
        block_on(async { backup::restore(file, database, &aside).await.map_err(fault) })?;
        print(&plain!(language, "restore-done", file = shown(file), database = shown(database)));
        if aside.exists() {
            print(&plain!(language, "restore-aside", aside = shown(&aside)));
        }
    } else if file.exists() {
        return Err(refusal!("backup-exists", file = shown(file)));
    } else {
        block_on(async { backup::save(database, file).await.map_err(fault) })?;
        print(&plain!(language, "backup-done", database = shown(database), file = shown(file)));
    }
    Ok(())
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
