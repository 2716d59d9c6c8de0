//! `yaht6 check`: every fault at once, with no change to anything. Only `--online` contacts Discord.

use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

use super::process::{block_on, print};
use crate::{
    bot::{Settings, database_fault, diagnose},
    games,
    store::{
        Copies, OpenError,
        records::RecordRow,
        upkeep::audit::{self, Audit},
    },
    table::{Arg, Census, Error, FieldError, Phrase, Portable, phrase, refusal},
    text::Language,
};

/// Past this many, faulty records are only counted.
const LISTED_RECORDS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    online: bool,
}

pub fn run(args: Args, settings: &Settings, data_faults: Vec<Error>, language: Language) -> Result<(), Vec<Error>> {
    let mut faults = Vec::new();
    let mut report = |found: Vec<Error>, if_none: Phrase| {
        if found.is_empty() {
            print(&language.plain(if_none));
        }
        faults.extend(found);
    };
    report(settings.faults(), phrase!("check-settings"));
    // Records are read against the game data, so faults there would show up again in them.
    let is_data_sound = data_faults.is_empty();
    report(data_faults, phrase!("check-data"));
    if let Ok(path) = settings.database() {
        let (found, if_none) = database(&path, is_data_sound);
        report(found, if_none);
    }
    // A fault in any of these settings is already listed.
    if let (true, Ok(token), Ok(api), Ok(hosted)) = (args.online, settings.token(), settings.api(), settings.games()) {
        games::host_only(hosted);
        let findings = block_on(async { Ok(diagnose(&token, api.as_deref()).await) });
        for finding in findings.unwrap_or_else(|fault| vec![Err(fault)]) {
            match finding {
                Ok(news) => print(&language.plain(news)),
                Err(fault) => faults.push(fault),
            }
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// The faults, and what to say if there are none.
fn database(file: &Path, is_data_sound: bool) -> (Vec<Error>, Phrase) {
    let path = &file.display().to_string();
    let read_only = |part: PathBuf| refusal!("check-read-only", path = part.display().to_string());
    let mut faults: Vec<Error> = audit::read_only_parts(file).into_iter().map(read_only).collect();
    if !file.exists() {
        faults.extend(Copies::require_none(file).err().map(|error| database_fault(file, error)));
        return (faults, phrase!("check-database-absent", path = path));
    }
    let kinds: Vec<Portable> = games::portable().into_iter().filter(|_| is_data_sound).collect();
    let (mut found, mut faulty_records) = (Audit::default(), 0);
    let (mut last_table, mut census) = (None, Census::default());
    let inspect = |table, record: &RecordRow| {
        if last_table.replace(table) != Some(table) {
            census = Census::default();
        }
        let Some(cause) = fault(record, &kinds, &mut census) else { return };
        faulty_records += 1;
        if faulty_records <= LISTED_RECORDS {
            let kind = format!("{} {} {}", record.game, record.kind, record.slot.as_deref().unwrap_or("-"));
            faults.push(refusal!("check-record", path = path, id = record.id.0, kind = kind, cause = cause));
        }
    };
    let opened = block_on(async {
        found = audit::audit(file, inspect).await.map_err(|error| database_fault(file, error))?;
        Ok(())
    });
    faults.extend(opened.err());
    faults.extend(found.damage.into_iter().map(|finding| database_fault(file, OpenError::Damaged(finding))));
    if faulty_records > LISTED_RECORDS {
        faults.push(refusal!("check-more", path = path, n = faulty_records - LISTED_RECORDS));
    }
    (faults, phrase!("check-database", path = path, tables = found.tables, entries = found.journal_entries))
}

/// A lasting record is checked as its import would be; any other only has to be JSON.
fn fault(record: &RecordRow, kinds: &[Portable], census: &mut Census) -> Option<Arg> {
    if let Err(error) = serde_json::from_str::<IgnoredAny>(&record.state) {
        return Some(error.to_string().into());
    }
    let kind = Portable::find(kinds, record)?;
    if !kind.knows(record.version) {
        return Some(phrase!("check-record-version", version = record.version).into());
    }
    let imported = (kind.import)(record.owner(), record.version, &record.state);
    let FieldError { field, why } = imported.and_then(|imported| census.add(kind, record.owner(), &imported)).err()?;
    Some(if field.is_empty() { why } else { phrase!("setting-fault", place = field, cause = why) }.into())
}
