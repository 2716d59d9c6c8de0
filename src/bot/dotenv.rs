//! The `.env` file. dotenvy reads it; this keeps each entry's line, to say where a fault is.

use std::{
    fs,
    io::{self, Write},
    path::Path,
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
    /// The lines that cannot be read, each with the variable that it lacks, if that is why.
    unread: Vec<(usize, Option<String>)>,
}

pub struct Entry {
    pub name: String,
    pub value: String,
    pub line: usize,
}

impl Dotenv {
    /// The one in the working folder, if there is one.
    pub fn load() -> Result<Self> {
        let file = FILES.into_iter().find(|file| Path::new(file).exists()).unwrap_or(FILES[0]);
        let text = contents(file).map_err(|error| refusal!("setting-dotenv-unreadable", cause = error.to_string()))?;
        Ok(Self::read(file, &text))
    }

    fn read(file: &'static str, text: &str) -> Self {
        let (mut dotenv, mut earlier) = (Self { file, ..Self::default() }, String::new());
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'));
        for (line, written) in lines {
            // A line at a time, after those that it may use: dotenvy gives no line number, and would let a stray
            // apostrophe swallow the next lines.
            let so_far = format!("{earlier}\n{written}");
            match (dotenvy::from_read_iter(so_far.as_bytes()).last(), dotenv.unset_variable(written)) {
                // No setting has a line break: that one comes from a path such as `C:\new`.
                (Some(Ok((name, value))), None) if !value.contains('\n') => {
                    dotenv.entries.push(Entry { name, value, line });
                    earlier = so_far;
                }
                // What follows a `${` that is not closed may be secret.
                (entry, unset) => dotenv.unread.push((line, unset.filter(|_| matches!(entry, Some(Ok(_)))))),
            }
        }
        dotenv
    }

    /// dotenvy takes one as empty, so `${BASE}/y.db` would open a new database at `/y.db`.
    fn unset_variable(&self, line: &str) -> Option<String> {
        let mut used = line.split(['\'', '#']).next()?.split("${").skip(1).filter_map(|rest| rest.split('}').next());
        let is_set = |name: &str| match std::env::var_os(name) {
            Some(value) => !value.is_empty(),
            None => self.get(name).is_some_and(|entry| entry.name == name),
        };
        used.find(|name| !is_set(name)).map(str::to_owned)
    }

    /// The last line that gives this name a value.
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.name.eq_ignore_ascii_case(name) && !entry.value.trim().is_empty())
    }

    /// Fills in the name's line, or adds one, and keeps the others. The file is replaced whole or not at all,
    /// by one that only its owner can read.
    pub fn save(&self, name: &str, value: &str) -> io::Result<()> {
        // A link stays a link.
        let path = fs::canonicalize(self.file).unwrap_or_else(|_| self.file.into());
        let text = contents(self.file)?;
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
        self.unread.iter().map(|(line, unset)| match unset {
            Some(name) => self.at(*line, refusal!("setting-dotenv-unset", name = name)),
            None => self.at(*line, refusal!("setting-dotenv-line")),
        })
    }

    /// Says where in the file a fault is.
    pub fn at(&self, line: usize, fault: Error) -> Error {
        match fault {
            Error::Refused(cause) => refusal!("setting-fault", place = format!("{}:{line}", self.file), cause = cause),
            other => other,
        }
    }
}

/// A file that is not there is empty.
fn contents(file: &str) -> io::Result<String> {
    Ok(if fs::exists(file)? { decode(&fs::read(file)?).text } else { String::new() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_may_be_quoted_and_may_use_an_earlier_one() {
        for (text, value) in [
            ("A=x ", "x"),
            ("  a = \"l'île d'or\" # why", "l'île d'or"),
            ("export A='${x}'", "${x}"),
            (r"A='C:\new\Mes jeux'", r"C:\new\Mes jeux"),
            ("BASE=/data\n\nA=sqlite://${BASE}/y.db", "sqlite:///data/y.db"),
        ] {
            assert_eq!(Dotenv::read(".env", text).get("A").expect(text).value, value);
        }
    }

    #[test]
    fn what_cannot_be_read_is_named_by_its_line() {
        for bad in ["A x", "A: x=y", "A=mes jeux", r"A=C:\jeux", r"A=C:\new", "A=l'île", "A=l'île\nC=x # d'or"] {
            let dotenv = Dotenv::read(".env", &format!("# A\n \n\t\nB=1 \n  # l'île\nB=2 # l'île\n{bad}\n"));
            assert_eq!(dotenv.unread, [(7, None)], "{bad}");
        }
        let dotenv = Dotenv::read(".env", "EMPTY=\nA=${NOWHERE_SET}/y.db\nB=${EMPTY}/y.db");
        assert_eq!(dotenv.unread, [(2, Some("NOWHERE_SET".into())), (3, Some("EMPTY".into()))]);
    }
}
