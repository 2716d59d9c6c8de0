//! The `.env` file. dotenvy reads it; this keeps each entry's line, to say where a fault is.

use std::io;

use crate::{
    table::{Error, Phrase, Result, phrase, refusal},
    text::decode,
};

/// Notepad adds the extension unasked.
const FILES: [&str; 2] = [".env", ".env.txt"];

#[derive(Default)]
pub struct Dotenv {
    file: &'static str,
    pub entries: Vec<Entry>,
    /// They never quote their line, which may be the token's.
    faults: Vec<(usize, Phrase)>,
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
                Ok(bytes) => return Ok(Self::read(file, &decode(&bytes).text)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(refusal!("setting-dotenv-unreadable", cause = error.to_string())),
            }
        }
        Ok(Self::default())
    }

    fn read(file: &'static str, text: &str) -> Self {
        let numbered = (1..).zip(text.lines().map(str::trim));
        let lines = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let (numbers, lines): (Vec<_>, Vec<_>) = lines.map(|(number, line)| (number, quote(line))).unzip();
        let (mut dotenv, whole) = (Self { file, ..Self::default() }, lines.join("\n"));
        for ((line, text), entry) in numbers.into_iter().zip(&lines).zip(dotenvy::from_read_iter(whole.as_bytes())) {
            match (entry, dotenv.unset_variable(&text.replace(r"\\", "/").replace(r"\$", "/"))) {
                (Err(_), _) => dotenv.faults.push((line, phrase!("setting-dotenv-line"))),
                (_, Some(name)) => dotenv.faults.push((line, phrase!("setting-dotenv-unset", name = name))),
                (Ok((name, value)), None) => dotenv.entries.push(Entry { name, value, line }),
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
        let is_set = |name: &str| std::env::var_os(name).is_some() || self.entries.iter().any(|it| it.name == name);
        used.filter(|name| !name.is_empty()).find(|name| !is_set(name))
    }

    /// The last line that gives this name a value.
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.name.eq_ignore_ascii_case(name) && !entry.value.trim().is_empty())
    }

    pub fn faults(&self) -> impl Iterator<Item = Error> {
        self.faults.iter().map(|(line, why)| self.at(*line, Error::Refused(why.clone())))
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
            assert_eq!(Dotenv::read(".env", text).get("A").expect(text).value, value);
        }
    }

    #[test]
    fn a_bad_line_and_an_unset_variable_are_named_by_their_line() {
        let dotenv = Dotenv::read(".env", "# A\n\nA x\nA=x\nA: x=y\nB=${NOWHERE_SET}/y.db");
        let faults: Vec<_> = dotenv.faults.iter().map(|(line, why)| (*line, &*why.key)).collect();
        assert_eq!(faults, [(3, "setting-dotenv-line"), (5, "setting-dotenv-line"), (6, "setting-dotenv-unset")]);
        assert!(dotenv.get("B").is_none());
    }
}
