//! The `.env` file, as people write it and as their editors save it.

use std::io;

use crate::{
    table::{Error, Result, refusal},
    text::decode,
};

/// Notepad adds the extension unasked.
const FILES: [&str; 2] = [".env", ".env.txt"];

#[derive(Default)]
pub struct Dotenv {
    file: &'static str,
    pub entries: Vec<Entry>,
    /// The lines that are not `NAME=value`.
    malformed: Vec<usize>,
}

pub struct Entry {
    pub name: String,
    pub value: String,
    pub line: usize,
}

impl Dotenv {
    /// The one in the working folder, if there is one.
    pub fn load() -> Result<Self> {
        for file in FILES {
            match std::fs::read(file) {
                Ok(bytes) => return Ok(Self::parse(file, &decode(&bytes).text)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(refusal!("setting-dotenv-unreadable", cause = error.to_string())),
            }
        }
        Ok(Self::default())
    }

    fn parse(file: &'static str, text: &str) -> Self {
        let mut dotenv: Self = Self { file, ..Self::default() };
        for (line, text) in (1..).zip(text.lines().map(str::trim)) {
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            // dotenvy reads a line as a shell would, which a Windows path does not survive.
            let as_shell = dotenvy::from_read_iter(text.as_bytes()).flatten().next().filter(|_| !text.contains('\\'));
            match as_shell.or_else(|| as_typed(text)) {
                Some((name, value)) => dotenv.entries.push(Entry { name: name.to_uppercase(), value, line }),
                None => dotenv.malformed.push(line),
            }
        }
        dotenv
    }

    /// The last line that gives this name a value.
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.name == name && !entry.value.trim().is_empty())
    }

    /// They never quote their line, which may be the token's.
    pub fn faults(&self) -> impl Iterator<Item = Error> {
        self.malformed.iter().map(|line| self.at(*line, refusal!("setting-dotenv-line")))
    }

    /// Says where in the file a fault is.
    pub fn at(&self, line: usize, fault: Error) -> Error {
        match fault {
            Error::Refused(cause) => refusal!("setting-fault", place = format!("{}:{line}", self.file), cause = cause),
            other => other,
        }
    }
}

fn as_typed(line: &str) -> Option<(String, String)> {
    let (name, value) = line.trim_start_matches("export ").split_once('=')?;
    let (name, value) = (name.trim(), value.split(" #").next()?.trim().trim_matches(['"', '\'']));
    let is_name: bool = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then(|| (name.to_owned(), value.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_read_however_it_is_quoted_and_a_windows_path_stays_whole() {
        for (line, value) in [
            ("A=x", "x"),
            ("  a = \"x y\" # why", "x y"),
            ("export A='x'", "x"),
            ("A=mes jeux/règles", "mes jeux/règles"),
            (r"A=C:\new\Mes jeux # why", r"C:\new\Mes jeux"),
            (r#"A="C:\new""#, r"C:\new"),
            (r"A=C:\new", r"C:\new"),
        ] {
            assert_eq!(Dotenv::parse(".env", line).get("A").unwrap().value, value);
        }
        assert_eq!(Dotenv::parse(".env", "# A\n\nA x\nA=x\nA: x=y").malformed, [3, 5]);
    }
}
