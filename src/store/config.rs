//! Game data: the TOML files embedded from `config/`, and a host's overrides of them.

use std::{
    io,
    ops::Deref,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::{
    Table, Value,
    de::{DeTable, DeValue},
};

use crate::text::{Language, Word, decode};

pub static EMBEDDED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/config");

/// The sample campaign's files, by name. `folder` is `characters`, one for each player, `pictures`, or `prep`, for
/// `/prep import`.
pub fn sample_files(language: Language, folder: &str) -> Vec<&'static include_dir::File<'static>> {
    let folder = EMBEDDED.get_dir(format!("sample/{}/{folder}", language.word()));
    let mut files = Vec::from_iter(folder.into_iter().flat_map(Dir::files));
    files.sort_by_key(|file| file.path());
    files
}

/// The sample campaign's `csv` or `md`, which is also the template that GMs get.
pub fn template(language: Language, extension: &str) -> &'static [u8] {
    let has_it = |file: &&include_dir::File<'_>| file.path().extension().is_some_and(|it| it == extension);
    sample_files(language, "prep").into_iter().find(has_it).map_or(&[], |file| file.contents())
}

const MAX_FILE_BYTES: u64 = 1 << 20;
/// For one file.
const MAX_FAULTS: usize = 50;

/// One data file, read once. Until [`DataFile::load`] runs, it holds the embedded defaults.
pub struct GameData<T> {
    file: &'static str,
    value: OnceLock<T>,
}

/// What is wrong with a host's file, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct DataFault {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

/// The line at fault, and why.
type Finding = (Option<usize>, String);

pub trait DataFile: Sync {
    fn name(&self) -> &'static str;

    /// Lays the file of the same name in `folder`, if there is one, over the defaults.
    fn load(&self, folder: &Path) -> Result<(), Vec<DataFault>>;
}

impl<T: DeserializeOwned> GameData<T> {
    pub const fn new(file: &'static str) -> Self {
        Self { file, value: OnceLock::new() }
    }

    /// The defaults under `overrides`; or all that is wrong in `overrides`.
    fn parse(&self, overrides: &str) -> Result<T, Vec<Finding>> {
        let defaults = EMBEDDED.get_file(self.file).and_then(|file| file.contents_utf8());
        let defaults: Table = defaults.expect("data files are embedded").parse().expect("the defaults are TOML");
        let line_at = |offset: usize| overrides[..offset].matches('\n').count() + 1;
        let mut given: Table = overrides.parse().map_err(|first: toml::de::Error| {
            let errors = DeTable::parse_recoverable(overrides).1.into_iter().chain([first]);
            tidy(errors.map(|error| (error.span().map(|span| line_at(span.start)), error.message().to_owned())))
        })?;
        // serde stops at its first error, so each faulty key is taken out in turn to find the next.
        let (mut findings, mut removed): (Vec<Finding>, Vec<Vec<String>>) = (Vec::new(), Vec::new());
        while findings.len() < MAX_FAULTS {
            let mut table: Table = defaults.clone();
            merge(&mut table, given.clone());
            let error = match serde_path_to_error::deserialize(table) {
                Ok(value) if findings.is_empty() => return Ok(value),
                Ok(_) => break,
                Err(error) => error,
            };
            let keys: Vec<String> = remove(&mut given, error.path());
            // Otherwise it is only the gap that an earlier removal left.
            if !removed.iter().any(|earlier| earlier.starts_with(&keys)) {
                let line = locate(overrides, error.path()).map(line_at);
                findings.push((line, format!("{}: {}", error.path(), error.inner().message())));
            }
            if keys.is_empty() {
                break;
            }
            removed.push(keys);
        }
        Err(tidy(findings.into_iter()))
    }
}

impl<T: DeserializeOwned + Send + Sync> DataFile for GameData<T> {
    fn name(&self) -> &'static str {
        self.file
    }

    fn load(&self, folder: &Path) -> Result<(), Vec<DataFault>> {
        let file = folder.join(self.file);
        let fault = |(line, cause): Finding| DataFault { file: file.clone(), line, cause };
        let text = match read(&file) {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(vec![fault((None, error.to_string()))]),
        };
        let value: T = self.parse(&text).map_err(|findings| findings.into_iter().map(fault).collect::<Vec<_>>())?;
        assert!(self.value.set(value).is_ok(), "{} was used before it was loaded", self.file);
        Ok(())
    }
}

impl<T: DeserializeOwned> Deref for GameData<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| self.parse("").expect("the defaults are valid"))
    }
}

fn read(file: &Path) -> io::Result<String> {
    if std::fs::metadata(file)?.len() > MAX_FILE_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "larger than 1 MiB"));
    }
    Ok(decode(&std::fs::read(file)?).text)
}

/// Tables merge key by key, so a host writes only the figures that differ. Lists are replaced.
fn merge(defaults: &mut Table, overrides: Table) {
    for (key, value) in overrides {
        match (defaults.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(given)) => merge(inner, given),
            (_, value) => drop(defaults.insert(key, value)),
        }
    }
}

/// Takes out the deepest key of `path` that the host wrote, and returns the keys that led to it. A
/// list goes whole.
fn remove(given: &mut Table, path: &serde_path_to_error::Path) -> Vec<String> {
    let mut keys = Vec::new();
    let mut inner: Option<&Table> = Some(given);
    for segment in path {
        let (Segment::Map { key } | Segment::Enum { variant: key }) = segment else { break };
        let Some(value) = inner.and_then(|table| table.get(key)) else { break };
        keys.push(key.clone());
        inner = value.as_table();
    }
    if let Some((last, parents)) = keys.split_last()
        && let Some(parent) = parents.iter().try_fold(given, |table, key| table.get_mut(key)?.as_table_mut())
    {
        parent.remove(last);
    }
    keys
}

/// In the file's order, and one for each line.
fn tidy(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let mut findings: Vec<Finding> = findings.take(MAX_FAULTS).collect();
    findings.sort_by_key(|(line, _)| *line);
    findings.dedup_by_key(|(line, _)| *line);
    findings
}

/// The offset of the deepest part of `path` that the host's file spells out.
fn locate(text: &str, path: &serde_path_to_error::Path) -> Option<usize> {
    let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    let (mut value, mut offset) = (&root, None);
    for segment in path {
        let next = match segment {
            Segment::Seq { index } => value.get(*index),
            Segment::Map { key } | Segment::Enum { variant: key } => value.get(key.as_str()),
            Segment::Unknown => None,
        };
        let Some(next) = next else { break };
        (value, offset) = (next.get_ref(), Some(next.span().start));
    }
    offset
}
