//! The journal as its readers see it: the log and the statistics.

use std::collections::BTreeMap;

use futures::{StreamExt, TryStreamExt};
use serde::{Deserialize, Serialize};

use super::{Audience, Error, Lens, Phrase, Result, Tally, UserId, off_thread};
use crate::{
    dice::Thrown,
    store::{
        ChannelId,
        history::{self, PastRow, Reader},
        undo,
    },
    text::Word,
};

/// How many sizes of die the statistics hold.
const DIE_SIZES: usize = 30;
/// How many entries are in memory while a long history is read.
const ENTRIES_AT_ONCE: usize = 200;

/// An entry that was written. It has no undo data, so a file of these cannot forge any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Past {
    /// Seconds since 1970.
    #[serde(with = "moment")]
    pub at: i64,
    pub actor: UserId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<UserId>,
    pub audience: Audience,
    /// The channel or private thread where it was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
    pub phrase: Phrase,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Thrown>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub counts: BTreeMap<String, i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
}

impl Past {
    pub(super) fn read(row: PastRow) -> Result<Self> {
        Ok(Self {
            at: row.at,
            actor: row.actor,
            subject: row.subject,
            audience: Audience::from_word(&row.audience).ok_or(Error::Fault(row.audience))?,
            phrase: serde_json::from_str(&row.phrase)?,
            dice: row.dice.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default(),
            counts: row.counts.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default(),
            undone: row.undone,
            channel: row.channel,
        })
    }

    /// When it happened, as `2026-03-14T20:05:00Z`.
    pub fn moment(&self) -> String {
        moment::write(self.at)
    }
}

mod moment {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use time::{OffsetDateTime, format_description::well_known::Rfc3339};

    /// From 1970 to the end of 9999.
    const SECONDS: std::ops::Range<i64> = 0..253_402_300_800;

    pub fn write(at: i64) -> String {
        let moment = OffsetDateTime::from_unix_timestamp(at).ok();
        moment.and_then(|moment| moment.format(&Rfc3339).ok()).unwrap_or_default()
    }

    pub fn serialize<S: Serializer>(at: &i64, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&write(*at))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<i64, D::Error> {
        let moment = OffsetDateTime::parse(String::deserialize(from)?.trim(), &Rfc3339).ok();
        let at = moment.map(OffsetDateTime::unix_timestamp).filter(|at| SECONDS.contains(at));
        at.ok_or_else(|| D::Error::custom("expected a date such as 2026-03-14T20:05:00Z"))
    }
}

#[derive(Debug)]
pub struct Statistics {
    /// Each total's wording.
    pub totals: Vec<Phrase>,
    /// One for each size of die, the most thrown first.
    pub dice: Vec<Tally>,
}

impl Lens {
    pub(super) fn in_journal(&self) -> Reader {
        Reader { table: self.table(), user: self.reader().user(), is_gm: self.is_gm(), places: self.reader().spot().0 }
    }

    /// How many entries the reader may read, by or about one player or in all.
    pub async fn history_length(&self, player: Option<UserId>) -> Result<u32> {
        Ok(history::length(&mut *self.db().await, self.in_journal(), player).await?)
    }

    /// Those entries, newest first.
    pub async fn history(&self, player: Option<UserId>, skip: u32, take: u32) -> Result<Vec<Past>> {
        let keep = |entries: &mut Vec<Past>, entry| {
            entries.push(entry);
            Ok(true)
        };
        self.pour_history(player, (skip, take), Vec::new(), keep).await
    }

    /// Those of [that action](super::Tx::id)'s entries that the reader may read, oldest first.
    pub async fn entries_of(&self, action: i64) -> Result<Vec<Past>> {
        undo::sequel(&mut *self.db().await, self.in_journal(), action, 0).await?.into_iter().map(Past::read).collect()
    }

    /// Whether the journal still knows that action, whoever may read of it.
    pub async fn remembers(&self, action: i64) -> Result<bool> {
        let anyone = Reader { is_gm: true, ..self.in_journal() };
        Ok(!undo::sequel(&mut *self.db().await, anyone, action, 0).await?.is_empty())
    }

    /// Hands them to `add`, off the async thread and a few at a time, until it says that `into` is full.
    pub async fn pour_history<T: Send + 'static>(
        &self,
        player: Option<UserId>,
        (skip, take): (u32, u32),
        mut into: T,
        add: fn(&mut T, Past) -> Result<bool>,
    ) -> Result<T> {
        let mut db = self.db().await;
        let mut rows = history::latest(&mut db, self.in_journal(), player, skip, take);
        let mut has_room = true;
        while has_room {
            let batch: Vec<PastRow> = rows.by_ref().take(ENTRIES_AT_ONCE).try_collect().await?;
            (into, has_room) = off_thread(move || {
                let is_whole = batch.len() == ENTRIES_AT_ONCE;
                for row in batch {
                    if !add(&mut into, Past::read(row)?)? {
                        return Ok((into, false));
                    }
                }
                Ok((into, is_whole))
            })
            .await?;
        }
        Ok(into)
    }

    /// The totals that everyone here saw since that [position](super::Visit::journal_position): for whom, and
    /// each one's wording.
    pub async fn counted_since(&self, position: i64) -> Result<Vec<(Option<UserId>, Phrase)>> {
        let counts = history::totals_by_player(&mut *self.db().await, self.for_table().in_journal(), position).await?;
        Ok(counts.into_iter().map(|(subject, key, sum)| (subject, Phrase::new(key).with("n", sum))).collect())
    }

    /// One player's, or the whole table's.
    pub async fn statistics(&self, player: Option<UserId>) -> Result<Statistics> {
        let totals = history::totals(&mut *self.db().await, self.in_journal(), player).await?;
        let faces = history::faces(&mut *self.db().await, self.in_journal(), player).await?;
        Ok(Statistics {
            totals: totals.into_iter().map(|(key, sum)| Phrase::new(key).with("n", sum)).collect(),
            dice: tallies(faces),
        })
    }
}

/// From each size, face and count.
fn tallies(mut faces: Vec<(u32, u32, u64)>) -> Vec<Tally> {
    faces.sort_unstable();
    let mut sizes: Vec<&[(u32, u32, u64)]> = faces.chunk_by(|left, right| left.0 == right.0).collect();
    sizes.sort_by_cached_key(|faces| std::cmp::Reverse(faces.iter().map(|(_, _, times)| times).sum::<u64>()));
    let tally = |faces: &[(u32, u32, u64)]| {
        let mut tally = Tally::new(faces[0].0);
        faces.iter().for_each(|(_, face, times)| tally.add(*face, *times));
        tally
    };
    sizes.into_iter().take(DIE_SIZES).map(tally).collect()
}
