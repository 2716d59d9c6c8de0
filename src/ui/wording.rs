//! Phrases into sentences, from the Fluent catalogues in `config/locales`.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{escape, unmark};
use crate::{
    store::config::EMBEDDED,
    table::{Arg, Phrase},
    text::{Language, Word},
};

type Catalogue = FluentBundle<FluentResource>;

/// `say!(language, "key", name = value)`: markdown, in which every value stays text.
macro_rules! say {
    ($language:expr, $($phrase:tt)+) => {
        $language.say($crate::table::phrase!($($phrase)+))
    };
}
pub(crate) use say;

/// Like [`say!`], for where there is no markdown: labels, menus, footers, files, the terminal.
macro_rules! plain {
    ($language:expr, $($phrase:tt)+) => {
        $language.plain($crate::table::phrase!($($phrase)+))
    };
}
pub(crate) use plain;

impl Language {
    /// A phrase, a word, a list or a user's text, as markdown.
    pub fn say(self, what: impl Into<Arg>) -> String {
        self.render(&what.into())
    }

    /// One a line, as markdown.
    pub fn lines(self, lines: impl IntoIterator<Item = Phrase>) -> String {
        lines.into_iter().map(|line| self.say(line)).collect::<Vec<_>>().join("\n")
    }

    pub fn plain(self, what: impl Into<Arg>) -> String {
        unmark(&self.say(what))
    }

    /// None if the catalogue lacks the key, or the phrase one of its values.
    pub fn try_say(self, phrase: &Phrase) -> Option<String> {
        let catalogue = self.catalogue();
        let pattern = match phrase.key.split_once('.') {
            Some((message, attribute)) => catalogue.get_message(message)?.get_attribute(attribute)?.value(),
            None => catalogue.get_message(&phrase.key)?.value()?,
        };
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(number),
            other => FluentValue::from(self.render(other)),
        };
        let args: FluentArgs<'_> = phrase.args.iter().map(|(name, arg)| (name.as_ref(), value(arg))).collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        errors.is_empty().then_some(text)
    }

    /// The names of a message's attributes, in the catalogue's order.
    pub fn attributes(self, message: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.catalogue().get_message(message).into_iter().flat_map(|it| it.attributes()).map(|it| it.id())
    }

    /// A number with that many decimals, and the language's decimal mark.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', &plain!(self, "decimal-mark"))
    }

    /// A chance from 0 to 1. Rounding never makes it look impossible or certain.
    pub fn percent(self, chance: f64) -> String {
        const NOISE: f64 = 1e-12;
        let figure = match chance * 100.0 {
            percent if percent < NOISE => "0".to_owned(),
            percent if percent < 0.05 => format!("< {}", self.decimal(0.1, 1)),
            percent if percent < 99.95 => self.decimal(percent, 1),
            _ if chance < 1.0 - NOISE => format!("> {}", self.decimal(99.9, 1)),
            _ => "100".to_owned(),
        };
        plain!(self, "percent", figure = figure)
    }

    fn render(self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Text(text) => escape(text),
            Arg::Localized(text) => escape(text.get(self)),
            Arg::List(list) => list.iter().map(|each| self.render(each)).collect::<Vec<String>>().join(", "),
            Arg::Phrase(phrase) => self.try_say(phrase).unwrap_or_else(|| {
                debug_assert!(false, "cannot say {phrase:?} in {self:?}");
                tracing::error!(key = %phrase.key, "missing wording");
                escape(&phrase.key)
            }),
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; 2] = [const { OnceLock::new() }; 2];
        CATALOGUES[self as usize].get_or_init(|| {
            let mut catalogue = Catalogue::new_concurrent(vec![self.word().parse().expect("a language tag")]);
            // Otherwise invisible marks surround each value.
            catalogue.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(self.typeset(source))
                    .unwrap_or_else(|(_, errors)| panic!("a catalogue does not parse: {errors:?}"));
                catalogue.add_resource(resource).expect("no key is defined twice");
            }
            catalogue
        })
    }

    /// French spaces its tall punctuation, and a narrow screen must not break the line there.
    fn typeset(self, source: &str) -> String {
        let marks: &[&str] = if self == Self::French { &[" :", " ;", " !", " ?", " %", " »", "« "] } else { &[] };
        marks.iter().fold(source.to_owned(), |text, mark| text.replace(mark, &mark.replace(' ', "\u{a0}")))
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let folder = EMBEDDED.get_dir(format!("locales/{}", self.word())).expect("each language has a folder");
        folder.files().filter_map(|file| file.contents_utf8())
    }
}

#[cfg(test)]
mod tests {
    use std::{
        collections::{BTreeMap, BTreeSet},
        path::Path,
    };

    use super::*;

    fn leading_name(text: &str) -> &str {
        text.split(|c: char| !(c.is_ascii_alphanumeric() || "-_.".contains(c))).next().unwrap()
    }

    /// Each key, with the values that it uses.
    fn keys(language: Language) -> BTreeMap<String, BTreeSet<&'static str>> {
        let (mut keys, mut message, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "", String::new());
        for line in language.sources().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                message = leading_name(line);
                key = message.to_owned();
            } else if line.trim_start().starts_with('.') {
                key = format!("{message}{}", leading_name(line.trim_start()));
            }
            keys.entry(key.clone()).or_default().extend(line.split('$').skip(1).map(leading_name));
        }
        keys.remove("");
        keys
    }

    fn source(folder: &Path) -> String {
        let read =
            |path: &Path| if path.is_dir() { source(path) } else { std::fs::read_to_string(path).unwrap_or_default() };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn both_catalogues_have_the_same_keys_and_values() {
        let (english, french) = (keys(Language::English), keys(Language::French));
        for key in english.keys().chain(french.keys()) {
            assert_eq!(english.get(key), french.get(key), "{key}");
        }
    }

    #[test]
    fn every_key_in_the_source_is_in_the_catalogues() {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let known = keys(Language::English);
        for name in ["phrase", "refusal", "say", "plain"] {
            for call in code.split(&format!("{name}!(")).skip(1).filter(|call| !call.starts_with('$')) {
                let key = call.split('"').nth(1).unwrap();
                assert!(known.contains_key(key), "{key} is in no catalogue");
            }
        }
    }

    #[test]
    fn every_word_has_its_name_and_whatever_else_is_said_of_it() {
        let (source, known) = (source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), keys(Language::English));
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let attributes = |message: &str| -> BTreeSet<&str> {
            known.keys().filter_map(|key| key.strip_prefix(message)?.strip_prefix('.')).collect()
        };
        let mut lists = Vec::new();
        for declaration in code.split(&["words", "! {"].concat()).skip(1).filter(|rest| rest.starts_with(' ')) {
            let mut quoted = declaration.split_once('}').unwrap().0.split('"').skip(1).step_by(2);
            let (family, words) = (quoted.next().unwrap(), quoted.collect::<BTreeSet<_>>());
            // A list that is only stored has no wording.
            assert!(attributes(family).is_empty() || attributes(family).is_superset(&words), "{family}");
            lists.push(words);
        }
        for call in code.split(&["phrase_for", "!(\""].concat()).skip(1) {
            let message = leading_name(call);
            assert!(lists.contains(&attributes(message)), "{message} has not one attribute for each word");
        }
    }

    #[test]
    fn a_percentage_never_rounds_to_never_or_always() {
        let said = [0.0, 0.0001, 0.261095, 0.9999, 1.0].map(|chance| Language::English.percent(chance));
        assert_eq!(said, ["0%", "< 0.1%", "26.1%", "> 99.9%", "100%"]);
        assert_eq!(Language::French.percent(0.5), "50,0\u{a0}%");
    }
}
