//! Where a game stands, for one reader. The board, the GM's panel and the recap are drawn from it.

use std::collections::BTreeMap;

use super::namesakes::{Named, Namesakes};
use crate::{
    rules::yaht6::health::Bar,
    table::{Phrase, Player, RecordId, Result, Seen, SeenSheet, Shown, UserId, Visit},
};

#[derive(Default)]
pub struct Situation {
    pub party: Vec<Member>,
    /// Those who owe a roll, besides the answers to a `Request`.
    pub awaited: Vec<String>,
    /// The bare names of the foes that still stand.
    pub foes: Vec<String>,
    /// Whatever else the board should say.
    pub lines: Vec<Phrase>,
}

/// A player's active character.
pub struct Member {
    /// Under the character's name.
    pub player: Player,
    pub sheet: RecordId,
    pub is_alive: bool,
    /// What matters at a glance. Nothing, if the reader may not read the sheet.
    pub state: Vec<Phrase>,
    /// Further lines, which a recap leaves out.
    pub details: Vec<Phrase>,
    /// For the `figures` of an exported evening.
    pub hearts_and_rupees: Option<(Bar, u32)>,
    /// None in a game that counts none, or on a sheet that the reader may not read.
    pub belongings: Option<Belongings>,
}

/// How many a character has of each thing, by its name. A recap tells how they changed.
pub type Belongings = BTreeMap<String, u32>;

impl Member {
    /// `state` words its figures, if the reader has them.
    pub fn of<T, S>(sheet: &Seen<T>, state: impl FnOnce(&S) -> Vec<Phrase>) -> Option<Self>
    where
        T: Shown<Seen = SeenSheet<S>>,
    {
        let state = sheet.figures.as_ref().map(state).unwrap_or_default();
        Some(Self::new(Player { id: sheet.owner()?, name: sheet.name.to_string() }, sheet.id().raw(), state))
    }

    pub fn new(player: Player, sheet: RecordId, state: Vec<Phrase>) -> Self {
        Self { player, sheet, is_alive: true, state, details: Vec::new(), hearts_and_rupees: None, belongings: None }
    }
}

impl Named for Member {
    fn identity(&self) -> (&str, Option<UserId>) {
        self.player.identity()
    }
}

impl Situation {
    /// Gives each of the party a name that no other has.
    pub async fn of(visit: &Visit, mut party: Vec<Member>) -> Result<Self> {
        let namesakes = Namesakes::among(visit, &party).await?;
        party.iter_mut().for_each(|member| member.player.name = namesakes.label(member));
        Ok(Self { party, ..Self::default() })
    }
}
