//! A table's contents as a whole: taken out, put back or erased.

use serde_json::{Value, json};

use super::{CHARACTER, Past, Phrase, Player, Portable, RecordId, Result, Tx, UserId, View};
use crate::{
    store::{
        erasure, history,
        records::{self, RecordRow},
        seats,
    },
    text::{Language, Word},
};

/// A record outside any table: it has no id.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub game: String,
    pub kind: String,
    pub owner: Option<UserId>,
    pub slot: Option<String>,
    /// Of a player's characters, the highest is the active one.
    pub chosen: i64,
    pub version: u32,
    pub state: String,
}

impl From<RecordRow> for Document {
    fn from(row: RecordRow) -> Self {
        let owner = row.owner();
        let RecordRow { game, kind, slot, chosen, version, state, .. } = row;
        Self { game, kind, owner, slot, chosen, version, state }
    }
}

impl Document {
    pub fn is_character(&self) -> bool {
        self.kind == CHARACTER
    }

    pub(super) fn into_row(self, now: i64) -> RecordRow {
        let Self { game, kind, owner, slot, chosen, version, state } = self;
        let (id, owner) = (RecordId(0), owner.map_or(0, |user| user.0));
        RecordRow { id, game, kind, owner, slot, chosen, revision: 0, version, state, touched_at: now }
    }
}

/// All that moves with a table. Who is a GM does not.
#[derive(Debug, PartialEq)]
pub struct Archive {
    pub language: Language,
    pub players: Vec<Player>,
    pub documents: Vec<Document>,
    /// Oldest first.
    pub journal: Vec<Past>,
}

/// An archive as the store takes it, made beforehand since every table waits while one is written.
pub struct Packed {
    pub language: Language,
    players: String,
    documents: Vec<Document>,
    journal: String,
}

impl Archive {
    pub fn pack(self) -> Result<Packed> {
        let players: Value = self.players.into_iter().map(|player| json!([player.id.0, player.name])).collect();
        let journal = rows(&self.journal)?;
        Ok(Packed { language: self.language, players: players.to_string(), documents: self.documents, journal })
    }
}

impl View {
    /// The records of these kinds, and the latest `entries` of the journal. Secrets are among them.
    pub async fn archive(&self, kinds: &[Portable], entries: u32) -> Result<Archive> {
        self.require_gm()?;
        let mut documents = Vec::new();
        for portable in kinds {
            let rows = records::every(&mut *self.db().await, self.table(), portable.kind).await?;
            documents.extend(rows.into_iter().map(Document::from));
        }
        let mut journal = self.history(None, 0, entries).await?;
        journal.reverse();
        let players: Vec<Player> = self.seats().await?.into_iter().map(|seat| seat.player).collect();
        Ok(Archive { language: self.language(), players, documents, journal })
    }
}

impl Tx {
    /// Puts the archive in place of all that the table holds.
    pub async fn replace_with(&self, archive: Packed) -> Result {
        self.erase_contents().await?;
        self.set_language(archive.language).await?;
        seats::sit_all(&mut *self.db().await, self.table(), &archive.players).await?;
        for document in archive.documents {
            records::insert(&mut *self.db().await, self.table(), &document.into_row(self.now())).await?;
        }
        Ok(history::append_all(&mut *self.db().await, self.table(), &archive.journal).await?)
    }

    /// Keeps the GMs, the channels and the language.
    pub async fn erase_contents(&self) -> Result {
        self.require_gm()?;
        Ok(erasure::contents(&mut *self.db().await, self.table()).await?)
    }

    /// Removes the table itself, so nothing may be noted in this action.
    pub async fn erase_table(&self) -> Result {
        self.require_gm()?;
        Ok(erasure::table(&mut *self.db().await, self.table()).await?)
    }

    /// All that is [imposed](super::Record::imposed) on the actor. Their characters come last, since a
    /// long list is cut short. A record that cannot be read must not stand in the way of its erasure.
    pub async fn imposed_on_actor(&self, kinds: &[Portable]) -> Result<Vec<Phrase>> {
        let mut kinds = kinds.to_vec();
        kinds.sort_by_key(|portable| portable.kind.name == CHARACTER);
        let mut imposed = Vec::new();
        for portable in kinds {
            let rows =
                records::of_owner(&mut *self.db().await, self.table(), portable.kind, Some(self.me().id)).await?;
            imposed.extend(rows.into_iter().filter_map(portable.imposed));
        }
        Ok(imposed)
    }

    /// Removes the actor's seat, records and entries, and says whether they had more than a seat.
    pub async fn erase_actor(&self) -> Result<bool> {
        Ok(erasure::user(&mut *self.db().await, self.table(), self.me().id).await?)
    }
}

/// The entries as [`history::append_all`] takes them.
fn rows(journal: &[Past]) -> Result<String> {
    let row = |entry: &Past| {
        let Past { at, actor, subject, audience, channel, phrase, dice, counts, undone } = entry;
        let (dice, counts) = ((!dice.is_empty()).then_some(dice), (!counts.is_empty()).then_some(counts));
        let (subject, channel) = (subject.map(|user| user.0), channel.map(|channel| channel.0));
        serde_json::to_string(&(at, actor.0, subject, audience.word(), phrase, dice, counts, undone, channel))
    };
    Ok(format!("[{}]", journal.iter().map(row).collect::<serde_json::Result<Vec<String>>>()?.join(",")))
}
