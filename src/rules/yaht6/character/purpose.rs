//! What an item or a song does, and the songs themselves.

use serde::{Deserialize, Serialize};

use crate::text::{Line, Name};

pub type EffectText = Line<300>;
/// A length or a tick, as its author typed it.
pub type Timing = Line<40>;

/// Its holder reads it. With a length or a tick, using it starts a timed effect.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Purpose {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<EffectText>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lasts: Option<Timing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tick: Option<Timing>,
}

impl Purpose {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// This, and `other` where this says nothing.
    pub fn or(self, other: Self) -> Self {
        Self { text: self.text.or(other.text), lasts: self.lasts.or(other.lasts), tick: self.tick.or(other.tick) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenSong", into = "WrittenSong")]
pub struct Song {
    pub name: Name,
    pub effect: Purpose,
}

/// In a file, a song with no effect is only its title.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a title, or a `name` with its `effect`")]
enum WrittenSong {
    Title(String),
    Whole {
        name: Name,
        #[serde(default)]
        effect: Purpose,
    },
}

impl TryFrom<WrittenSong> for Song {
    type Error = <Name as TryFrom<String>>::Error;

    fn try_from(song: WrittenSong) -> Result<Self, Self::Error> {
        Ok(match song {
            WrittenSong::Title(title) => Self { name: title.try_into()?, effect: Purpose::default() },
            WrittenSong::Whole { name, effect } => Self { name, effect },
        })
    }
}

impl From<Song> for WrittenSong {
    fn from(Song { name, effect }: Song) -> Self {
        if effect.is_empty() { Self::Title(name.to_string()) } else { Self::Whole { name, effect } }
    }
}
