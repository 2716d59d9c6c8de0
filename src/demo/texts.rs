//! The page's own words, from the catalogues.

use serde_json::{Map, Value, json};

use super::{markdown, sample};
use crate::{
    store::config::sample_files,
    table::Phrase,
    text::{Language, Word},
};

/// The page fills these in itself, where it finds `{name}`.
const BLANKS: [&str; 3] = ["name", "least", "most"];

pub fn texts(language: Language) -> Value {
    let word = |name: &str| {
        let phrase = Phrase::new(format!("demo-page.{name}"));
        let phrase = BLANKS.into_iter().fold(phrase, |phrase, blank| phrase.with(blank, format!("{{{blank}}}")));
        (name.to_owned(), json!(language.plain(phrase)))
    };
    let step = |name: &str| markdown::parse(&language.say(Phrase::new(format!("demo-try.{name}"))));
    let link = |folder: &'static str| {
        sample_files(language, folder)
            .into_iter()
            .map(sample::name_of)
            .map(move |name| json!({"name": name, "address": format!("/sample/{}/{folder}/{name}", language.word())}))
    };
    json!({
        "words": language.attributes("demo-page").map(word).collect::<Map<String, Value>>(),
        "steps": language.attributes("demo-try").map(step).collect::<Vec<_>>(),
        "sample": link("prep").chain(link("characters")).collect::<Value>(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::demo::web::PAGE;

    #[test]
    fn the_page_uses_each_of_its_words_and_no_other() {
        let source: String = PAGE.files().filter_map(|file| file.contents_utf8()).collect();
        let after = |opening: &'static str| source.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
        let used: BTreeSet<&str> = ["say(\"", "data-text=\"", "data-label=\""].into_iter().flat_map(after).collect();
        assert_eq!(used, Language::English.attributes("demo-page").collect());
    }
}
