//! The `.env` file. dotenvy reads it; this keeps each entry's line, to say where a fault is.

use std::{
    fs,
    io::{self, Write},
};

use crate::{
    store::private,
    table::{Error, Result, refusal},
    text::decode,
};

/// Notepad adds the extension unasked.
const FILES: [&str; 2] = [".env", ".env.txt"];

#[derive(Default)]
pub struct Dotenv {
    /// The one that was read, or else the one to create.
    pub file: &'static str,
    pub entries: Vec<Entry>,
    /// The lines that are not `NAME=value`.
    malformed: Vec<usize>,
}

pub struct Entry {
    pub name: String,
    pub line: usize,
    value: String,
    /// A variable that it uses, and that has no value.
    unset: Option<String>,
}

impl Entry {
    pub fn value(&self) -> Result<&str> {
        self.unset.as_ref().map_or(Ok(&self.value), |name| Err(refusal!("setting-dotenv-unset", name = name)))
    }
}

impl Dotenv {
    /// The one in the working folder, if there is one.
    pub fn load() -> Result<Self> {
        for file in FILES {
            match fs::read(file) {
                Ok(bytes) => return Ok(Self::read(file, &decode(&bytes).text)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(refusal!("setting-dotenv-unreadable", cause = error.to_string())),
            }
        }
        Ok(Self::read(FILES[0], ""))
    }

    fn read(file: &'static str, text: &str) -> Self {
        let numbered = (1..).zip(text.lines().map(str::trim));
        let lines = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let (numbers, lines): (Vec<_>, Vec<_>) = lines.map(|(number, line)| (number, quote(line))).unzip();
        let (mut dotenv, whole) = (Self { file, ..Self::default() }, lines.join("\n"));
        for ((line, text), entry) in numbers.into_iter().zip(&lines).zip(dotenvy::from_read_iter(whole.as_bytes())) {
            let unset = dotenv.unset_variable(&text.replace(r"\\", "/").replace(r"\$", "/")).map(str::to_owned);
            match entry {
                Ok((name, value)) => dotenv.entries.push(Entry { name, value, line, unset }),
                Err(_) => dotenv.malformed.push(line),
            }
        }
        dotenv
    }

    /// dotenvy takes one as empty, which would turn `${BASE}/y.db` into `/y.db` with no word.
    fn unset_variable<'a>(&self, line: &'a str) -> Option<&'a str> {
        let used = line.split(['\'', '#']).next()?.split('$').skip(1).filter_map(|rest| match rest.strip_prefix('{') {
            Some(braced) => braced.split('}').next(),
            None => rest.split(|letter: char| !letter.is_alphanumeric()).next(),
        });
        let is_set = |name: &str| match std::env::var_os(name) {
            Some(value) => !value.is_empty(),
            None => self.entries.iter().any(|it| it.name == name && !it.value.is_empty() && it.unset.is_none()),
        };
        used.filter(|name| !name.is_empty()).find(|name| !is_set(name))
    }

    /// The last line that gives this name a value.
    pub fn get(&self, name: &str) -> Option<&Entry> {
        let has_value = |entry: &Entry| !entry.value.trim().is_empty() || entry.unset.is_some();
        self.entries.iter().rfind(|entry| entry.name.eq_ignore_ascii_case(name) && has_value(entry))
    }

    /// Fills in the name's line, or adds one, and keeps the others. The file is replaced whole or not at all,
    /// by one that only its owner can read.
    pub fn save(&self, name: &str, value: &str) -> io::Result<()> {
        // A link stays a link.
        let path = fs::canonicalize(self.file).unwrap_or_else(|_| self.file.into());
        let text = if path.exists() { decode(&fs::read(&path)?).text } else { String::new() };
        let (mut lines, setting): (Vec<&str>, _) = (text.lines().collect(), format!("{name}={value}"));
        // It is read again, since the host may have edited it in the meantime.
        match Self::read(self.file, &text).entries.iter().rfind(|entry| entry.name.eq_ignore_ascii_case(name)) {
            Some(entry) => lines[entry.line - 1] = &setting,
            None => lines.push(&setting),
        }
        let draft = path.with_added_extension("partial");
        let written = private::create(&draft).and_then(|mut file| {
            writeln!(file, "{}", lines.join("\n"))?;
            file.sync_all()
        });
        written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft)))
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

/// dotenvy reads a value as a shell would, and hosts' files hold bare paths with spaces or backslashes.
/// In those, only `${NAME}` is special.
fn quote(line: &str) -> String {
    let (name, value) = line.split_once('=').unwrap_or_default();
    let value = value.split(" #").next().unwrap_or_default().trim();
    let is_bare_path = value.contains('\\') || (!value.starts_with('"') && value.contains([' ', '\'']));
    if value.starts_with('\'') || !is_bare_path {
        return line.to_owned();
    }
    format!("{name}=\"{}\"", value.trim_matches('"').replace('\\', r"\\").replace('$', r"\$").replace(r"\${", "${"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_read_however_it_is_quoted_and_may_use_an_earlier_one() {
        for (text, value) in [
            ("A=x", "x"),
            ("  a = \"x y\" # why", "x y"),
            ("export A='$x'", "$x"),
            ("A=mes jeux/règles", "mes jeux/règles"),
            ("A=l'ocarina", "l'ocarina"),
            (r"A=C:\new\Mes jeux # why", r"C:\new\Mes jeux"),
            (r#"A="C:\new""#, r"C:\new"),
            (r"A='C:\new'", r"C:\new"),
            ("BASE=/data\n\nA=sqlite://${BASE}/y.db", "sqlite:///data/y.db"),
            ("BASE=C:\\Mes jeux\nA=${BASE}\\y.db", r"C:\Mes jeux\y.db"),
            (r"A=\\nas\c$\$jeux", r"\\nas\c$\$jeux"),
        ] {
            assert_eq!(Dotenv::read(".env", text).get("A").expect(text).value().unwrap(), value);
        }
    }

    #[test]
    fn a_bad_line_and_an_unset_variable_are_named_by_their_line() {
        let dotenv = Dotenv::read(".env", "# A\n\nA x\nA=\nA: x=y\nB=${NOWHERE_SET}/y.db\nC=${A}/y.db\nD=$B");
        assert_eq!(dotenv.malformed, [3, 5]);
        assert_eq!(
            ["B", "C", "D"].map(|name| dotenv.get(name).unwrap().unset.as_deref().unwrap()),
            ["NOWHERE_SET", "A", "B"]
        );
    }
}
