use serde::{Deserialize, Deserializer, de::Error};

use super::fold;

/// A closed list of the game's words, declared with [`words!`]. Each has one spelling in files,
/// and its wording at `FAMILY.word` in the catalogues.
pub trait Word: Copy + PartialEq + Send + Sync + 'static {
    const FAMILY: &'static str;
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn from_word(typed: &str) -> Option<Self> {
        let find = |typed: &str| Self::ALL.iter().copied().find(|each| each.word() == typed);
        find(typed).or_else(|| find(&fold(typed)))
    }
}

pub fn deserialize_word<'de, W: Word, D: Deserializer<'de>>(from: D) -> Result<W, D::Error> {
    let typed = String::deserialize(from)?;
    W::from_word(&typed).ok_or_else(|| {
        let known: Vec<String> = W::ALL.iter().map(|each| format!("`{}`", each.word())).collect();
        D::Error::custom(format!("unknown variant `{typed}`, expected one of {}", known.join(", ")))
    })
}

/// Declares an enum as a [`Word`]: `words! { pub enum Coin as "coin" { Heads = "heads", … } }`.
macro_rules! words {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident as $family:literal {
            $($(#[$case_meta:meta])* $case:ident = $word:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name {
            $($(#[$case_meta])* $case,)+
        }

        impl $crate::text::Word for $name {
            const FAMILY: &'static str = $family;
            const ALL: &'static [Self] = &[$(Self::$case),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$case => $word,)+
                }
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                to.serialize_str($crate::text::Word::word(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                $crate::text::deserialize_word(from)
            }
        }
    };
}
pub(crate) use words;
