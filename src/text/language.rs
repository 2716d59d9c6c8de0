use serde::{Deserialize, Serialize};

use super::{fold, words};

words! {
    pub enum Language as "language" {
        English = "en",
        French = "fr",
    }
}

impl Language {
    /// From a Discord or POSIX locale, such as `fr` or `fr_CA.UTF-8`. Anything else is English.
    pub fn of_locale(locale: &str) -> Self {
        if fold(locale).starts_with("fr") { Self::French } else { Self::English }
    }
}

/// A text of the game data, which hosts extend without touching the catalogues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Localized {
    pub en: String,
    pub fr: String,
}

impl Localized {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::French => &self.fr,
        }
    }

    /// Whether `typed` is this text, in either language.
    pub fn is(&self, typed: &str) -> bool {
        [fold(&self.en), fold(&self.fr)].contains(&fold(typed))
    }
}
