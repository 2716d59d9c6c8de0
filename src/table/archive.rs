//! A table's contents as a whole: taken out, put back or erased.

use super::{CHARACTER, Entry, Past, Phrase, Player, Portable, RecordId, Result, Tables, Tx, UserId, View};
use crate::{
    store::{
        TableId, erasure,
        offstage::{self, Contents, Draft},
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

/// All that moves with a table, besides its journal. Who is a GM does not.
#[derive(Debug, PartialEq)]
pub struct Archive {
    pub language: Language,
    /// Each with whether they were unseated.
    pub players: Vec<(Player, bool)>,
    pub documents: Vec<Document>,
}

/// An archive and its journal as the store takes them, which is far smaller than the entries once read.
pub struct Packed {
    pub language: Language,
    contents: Contents,
}

impl Archive {
    /// `journal` is oldest first.
    pub fn pack(self, journal: impl Iterator<Item = Result<Past>>) -> Result<Packed> {
        let mut contents = Contents::default();
        for (Player { id, name }, is_away) in self.players {
            contents.seats.push((id.0, name, is_away))?;
        }
        for Document { game, kind, owner, slot, chosen, version, state } in self.documents {
            contents.records.push((game, kind, owner.map_or(0, |user| user.0), slot, chosen, version, state))?;
        }
        for entry in journal {
            let Past { at, actor, subject, audience, channel, phrase, dice, counts, undone } = entry?;
            let (dice, counts) = ((!dice.is_empty()).then_some(dice), (!counts.is_empty()).then_some(counts));
            let (subject, channel) = (subject.map(|user| user.0), channel.map(|channel| channel.0));
            contents.journal.push((at, actor.0, subject, audience.word(), phrase, dice, counts, undone, channel))?;
        }
        Ok(Packed { language: self.language, contents })
    }
}

impl Tables {
    /// Writes it as a table that nobody reaches, until [`Tx::replace_with`].
    pub async fn draft(&self, packed: Packed) -> Result<Draft<'_>> {
        Ok(offstage::draft(&self.database, packed.language.word(), packed.contents).await?)
    }

    /// Deletes what was replaced, erased or never confirmed. Upkeep does whatever this could not.
    pub async fn sweep(&self) {
        if let Err(error) = offstage::sweep(&self.database).await {
            tracing::warn!(%error, "an erased table is still in the database, until the next upkeep");
        }
    }
}

impl View {
    /// With the records of these kinds. Secrets are among them.
    pub async fn archive(&self, kinds: &[Portable]) -> Result<Archive> {
        self.require_gm()?;
        let mut documents = Vec::new();
        for portable in kinds {
            let rows = records::every(&mut *self.db().await, self.table(), portable.kind).await?;
            documents.extend(rows.into_iter().map(Document::from));
        }
        let seats = seats::all(&mut *self.db().await, self.table()).await?;
        let players = seats.into_iter().map(|seat| (Player { id: seat.user_id, name: seat.name }, seat.is_away));
        Ok(Archive { language: self.language(), players: players.collect(), documents })
    }
}

/// Each of these takes the action's table away, so it comes last, and [`Tables::sweep`] follows the commit.
impl Tx {
    /// Puts the draft in place of all that the table holds, and ends its journal with the news.
    pub async fn replace_with(&self, draft: TableId, news: Phrase) -> Result {
        self.require_gm()?;
        offstage::swap(&mut *self.db().await, self.table(), draft).await?;
        self.write_entry(draft, self.id(), Entry::public(news).about(None), &[]).await.map(drop)
    }

    /// Keeps the GMs, the channels and the language.
    pub async fn erase_contents(&self, news: Phrase) -> Result {
        let blank = offstage::open(&mut *self.db().await, self.language().word()).await?;
        self.replace_with(blank, news).await
    }

    pub async fn erase_table(&self) -> Result {
        self.require_gm()?;
        Ok(offstage::retire(&mut *self.db().await, self.table()).await?)
    }
}

impl Tx {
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
