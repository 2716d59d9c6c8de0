//! The ways into play, which every game has. `bot::pages` says where each leads.

use serde::{Deserialize, Serialize};

use super::{Button, ButtonStyle, PushButton, plain};
use crate::{table::UserId, text::Language};

/// Boards stay up for good, so these keep their names.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Door {
    /// Wherever the presser is most likely going, above the next four.
    Menu,
    Roll,
    Sheet,
    Gm,
    More,
    Undo,
    /// The choice of the table's game.
    Game,
    /// A GM's request for a test, in the games that share that page.
    Check,
    /// The actor's characters, to switch between.
    Characters,
    /// The GM's pages, where they left off.
    Story,
    /// A GM's page of effects.
    Effects,
}

impl Door {
    /// Those that the board and Menu have.
    pub const MAIN: [Self; 4] = [Self::Roll, Self::Sheet, Self::Gm, Self::More];

    pub fn labelled(self, language: Language) -> PushButton {
        match self {
            Self::Menu => self.button(plain!(language, "door.menu")),
            Self::Roll => self.button(plain!(language, "door.roll")).icon("🎲").style(ButtonStyle::Primary),
            Self::Sheet => self.button(plain!(language, "door.sheet")),
            Self::Gm => self.button(plain!(language, "door.gm")),
            Self::More => self.button(plain!(language, "door.more")),
            Self::Undo => self.button(plain!(language, "door.undo")).icon("↩️"),
            Self::Game => self.button(plain!(language, "door.game")),
            Self::Check => self.button(plain!(language, "gm-panel.check")).style(ButtonStyle::Primary),
            Self::Story => self.button(plain!(language, "story.open")),
            Self::Characters => self.button(plain!(language, "door.characters")),
            Self::Effects => self.button(plain!(language, "effects.open")).icon("✨"),
        }
    }
}

/// The way to a whisper: whom a GM likely means, and the action that it may tell them of, or 0. `campaign` has its page.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Whispering(pub Option<UserId>, pub i64);
