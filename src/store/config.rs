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
    Spanned, Table, Value,
    de::{DeTable, DeValue},
};

use crate::text::decode;

pub static EMBEDDED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/config");

const MAX_FILE_BYTES: u64 = 1 << 20;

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

pub trait DataFile: Sync {
    fn name(&self) -> &'static str;

    /// Lays the file of the same name in `folder`, if there is one, over the defaults.
    fn load(&self, folder: &Path) -> Result<(), DataFault>;
}

impl<T: DeserializeOwned> GameData<T> {
    pub const fn new(file: &'static str) -> Self {
        Self { file, value: OnceLock::new() }
    }

    /// The defaults under `overrides`; or the line at fault in `overrides`, and why.
    fn parse(&self, overrides: &str) -> Result<T, (Option<usize>, String)> {
        let defaults: Option<&str> = EMBEDDED.get_file(self.file).and_then(|file| file.contents_utf8());
        let mut table: Table = defaults.expect("data files are embedded").parse().expect("the defaults are TOML");
        let line_at = |offset: usize| overrides[..offset].matches('\n').count() + 1;
        let given: Table = overrides.parse().map_err(|error: toml::de::Error| {
            (error.span().map(|span| line_at(span.start)), error.message().to_owned())
        })?;
        merge(&mut table, given);
        serde_path_to_error::deserialize(table).map_err(|error| {
            let line: Option<usize> = locate(overrides, error.path()).map(line_at);
            (line, format!("{}: {}", error.path(), error.inner().message()))
        })
    }
}

impl<T: DeserializeOwned + Send + Sync> DataFile for GameData<T> {
    fn name(&self) -> &'static str {
        self.file
    }

    fn load(&self, folder: &Path) -> Result<(), DataFault> {
        let file: PathBuf = folder.join(self.file);
        let fault = |(line, cause): (Option<usize>, String)| DataFault { file: file.clone(), line, cause };
        let text: String = match read(&file) {
            Ok(text) => text,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(fault((None, error.to_string()))),
        };
        let value: T = self.parse(&text).map_err(fault)?;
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
    Ok(decode(&std::fs::read(file)?))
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

/// The offset of the deepest part of `path` that the host's file spells out.
fn locate(text: &str, path: &serde_path_to_error::Path) -> Option<usize> {
    let root: DeValue<'_> = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    let (mut value, mut offset): (&DeValue<'_>, Option<usize>) = (&root, None);
    for segment in path {
        let next: Option<&Spanned<DeValue<'_>>> = match segment {
            Segment::Seq { index } => value.get(*index),
            Segment::Map { key } | Segment::Enum { variant: key } => value.get(key.as_str()),
            Segment::Unknown => None,
        };
        let Some(next) = next else { break };
        (value, offset) = (next.get_ref(), Some(next.span().start));
    }
    offset
}
