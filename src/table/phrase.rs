//! Something to say, before a language is chosen.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::text::{Line, Localized, Word};

/// A catalogue key and its values. The journal stores these, so a key that it has used must stay
/// in the catalogues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    /// `message` or `message.attribute`.
    pub key: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<Cow<'static, str>, Arg>,
}

/// A value in a phrase. There is no case for markup, so users' text can never become any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(String),
    /// Joined with commas.
    List(Vec<Arg>),
    Phrase(Phrase),
    Localized(Localized),
}

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: BTreeMap::new() }
    }

    /// The attribute of `message` that is named after this word. See [`phrase_for!`].
    pub fn for_word(message: &'static str, word: impl Word) -> Self {
        Self::new([message, word.word()].join("."))
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    /// Says `other` wherever it said what has the key of `one`, at any depth. The values stay.
    pub fn reword(&mut self, one: &Self, other: &Self) {
        fn within(arg: &mut Arg, one: &Phrase, other: &Phrase) {
            match arg {
                Arg::Phrase(phrase) => phrase.reword(one, other),
                Arg::List(list) => list.iter_mut().for_each(|arg| within(arg, one, other)),
                _ => {}
            }
        }
        if self.key == one.key {
            self.key.clone_from(&other.key);
        }
        self.args.values_mut().for_each(|arg| within(arg, one, other));
    }
}

impl<W: Word> From<W> for Phrase {
    fn from(word: W) -> Self {
        Self::for_word(W::FAMILY, word)
    }
}

impl<W: Word> From<W> for Arg {
    fn from(word: W) -> Self {
        Self::Phrase(word.into())
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(list: Vec<T>) -> Self {
        Self::List(list.into_iter().map(Into::into).collect())
    }
}

impl<const MAX: usize> From<&Line<MAX>> for Arg {
    fn from(line: &Line<MAX>) -> Self {
        Self::Text(line.to_string())
    }
}

macro_rules! args {
    ($($($from:ty),+ => |$value:ident| $arg:expr;)+) => {$($(
        impl From<$from> for Arg {
            fn from($value: $from) -> Self {
                $arg
            }
        }
    )+)+};
}
args! {
    i64 => |number| Self::Number(number);
    u8, u16, u32, i8, i16, i32 => |number| Self::Number(number.into());
    u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX));
    String => |text| Self::Text(text);
    &str, &String => |text| Self::Text(text.to_owned());
    // For the catalogue to choose between `[yes]` and `*[no]`.
    bool => |flag| Self::Text(if flag { "yes" } else { "no" }.into());
    Phrase => |phrase| Self::Phrase(phrase);
    &Localized => |text| Self::Localized(text.clone());
}

/// `phrase!("loot-found", who = &name, rupees = 7)`.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::table::Phrase::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use phrase;

/// `phrase_for!("aid-effect", aid)`: something more to say of a [`Word`] than its name. The message has one
/// attribute for each word, which a test checks.
macro_rules! phrase_for {
    ($message:literal, $word:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::table::Phrase::for_word($message, $word)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use phrase_for;

/// A [`phrase!`] as an [`Error::Refused`](super::Error::Refused).
macro_rules! refusal {
    ($($phrase:tt)+) => {
        $crate::table::Error::Refused($crate::table::phrase!($($phrase)+))
    };
}
pub(crate) use refusal;
