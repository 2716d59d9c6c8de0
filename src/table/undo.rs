//! Taking an action back, while everything that it touched is as it left it.

use super::{
    Audience, CHARACTER, Claim, Entry, Lens, Past, Phrase, Portable, Posted, Result, Tx, Undo, entry::Change, phrase,
    refusal,
};
use crate::{
    store::{
        RecordId,
        records::{self, RecordRow},
        undo::{self, UndoRow},
    },
    text::Word,
};

/// How far back a list of actions looks.
const DEPTH: u32 = 25;
/// An older action is no longer what someone means by "undo that".
const FRESH_SECONDS: i64 = 3600;

/// An action that has not been undone.
#[derive(Debug)]
pub struct Undoable {
    /// Its interaction. Unlike an entry's number, this says nothing of the secrets in between.
    pub action: i64,
    pub entry: Past,
    by: Undo,
    position: i64,
    changes: Vec<Change>,
    card: Option<Posted>,
}

pub struct Undone {
    pub news: Phrase,
    /// Whether everyone here saw the action, and so may hear of it again.
    pub is_public: bool,
    /// The card that the action posted, and what it should now say.
    pub card: Option<(Posted, Phrase)>,
    /// The card that it was pressed on, and the record that it shows.
    pub pressed: Option<(Posted, RecordId)>,
    /// The other records that are back as they were.
    pub restored: Vec<RecordId>,
}

impl Undoable {
    fn read(row: UndoRow) -> Result<Self> {
        Ok(Self {
            action: row.action,
            entry: Past::read(row.entry)?,
            by: Undo::from_word(&row.undo).unwrap_or(Undo::Gm),
            position: row.id,
            changes: serde_json::from_str(&row.changes)?,
            card: row.card.as_deref().map(serde_json::from_str).transpose()?,
        })
    }
}

impl Lens {
    /// The latest actions, newest first: a player's own, or anyone's for a GM.
    pub async fn undoables(&self) -> Result<Vec<Undoable>> {
        let rows = undo::latest(&mut *self.db().await, self.in_journal(), DEPTH).await?;
        rows.into_iter().map(Undoable::read).collect()
    }

    /// None once it is undone.
    pub async fn undoable(&self, action: i64) -> Result<Option<Undoable>> {
        let row = undo::of_action(&mut *self.db().await, self.in_journal(), action).await?;
        row.map(Undoable::read).transpose()
    }

    /// Why the actor cannot undo this now, if they cannot.
    pub async fn obstacle_to(&self, action: &Undoable, kinds: &[Portable]) -> Result<Option<Phrase>> {
        if !self.may_undo(action) {
            return Ok(Some(phrase!("undo-gm-only")));
        }
        // Revisions are left out: undoing a later action raises them, and must clear the way.
        let content = |row: RecordRow| upgraded(row, kinds).map(|row| (row.version, row.state));
        for change in action.changes.iter().filter(|change| change.before.is_some() || change.after.is_some()) {
            let now = records::by_id(&mut *self.db().await, self.table(), change.id).await?;
            if now.map(content).transpose()? != change.after.clone().map(content).transpose()? {
                return self.blame(action, change).await.map(Some);
            }
        }
        let made: Vec<_> =
            action.changes.iter().filter(|change| change.before.is_none()).map(|change| change.id).collect();
        let made = serde_json::to_string(&made)?;
        let later = undo::consequence(&mut *self.db().await, self.in_journal(), action.position, &made).await?;
        let later = later.map(Undoable::read).transpose()?;
        Ok(later.map(|later| phrase!("undo-consequence", later = later.entry.phrase)))
    }

    /// All that the action said and the actor may read. Its outcome is often past its first entry.
    pub async fn account_of(&self, action: &Undoable) -> Result<Vec<Phrase>> {
        let rows = undo::sequel(&mut *self.db().await, self.in_journal(), action.action, action.position).await?;
        let sequel = rows.into_iter().map(|row| Ok(Past::read(row)?.phrase));
        [Ok(action.entry.phrase.clone())].into_iter().chain(sequel).collect()
    }

    /// Names the later change that stands in the way, if it can be undone and the actor may read it.
    async fn blame(&self, action: &Undoable, change: &Change) -> Result<Phrase> {
        let later = undo::later_change(&mut *self.db().await, self.in_journal(), action.position, change.id).await?;
        Ok(match later.map(Undoable::read).transpose()? {
            Some(later) => phrase!("undo-blocked", mine = self.may_undo(&later), later = later.entry.phrase),
            None => phrase!("undo-changed-since", gm = self.is_gm()),
        })
    }

    fn may_undo(&self, action: &Undoable) -> bool {
        self.is_gm() || (action.by == Undo::Actor && action.entry.actor == self.me().id)
    }

    /// Why the actor may have something else in mind than this, their latest action.
    pub async fn doubt_about(&self, action: &Undoable) -> Result<Option<Phrase>> {
        // First, so that only an hour of the journal is ever searched for a roll.
        if self.now() - action.entry.at > FRESH_SECONDS {
            return Ok(Some(phrase!("undo-old")));
        }
        let (table, me) = (self.table(), self.me().id);
        let has_rolled =
            undo::has_rolled_since(&mut *self.db().await, table, me, action.position, action.action).await?;
        Ok(if has_rolled {
            Some(phrase!("undo-dice-stand"))
        } else {
            (action.by == Undo::Actor && action.entry.actor != me).then(|| phrase!("undo-not-yours"))
        })
    }
}

impl Tx {
    /// `kinds` give the limits that a record must respect when it comes back.
    pub async fn undo(&self, action: Undoable, kinds: &[Portable]) -> Result<Undone> {
        if let Some(why) = self.own_lens().obstacle_to(&action, kinds).await? {
            return Err(refusal!("undo-refused", what = action.entry.phrase, why = why));
        }
        let Undoable { action, entry, mut changes, card, .. } = action;
        // What goes frees its slot before anything comes back to it.
        changes.reverse();
        changes.sort_by_key(|change| (change.before.is_some(), change.after.is_none()));
        let back = || changes.iter().filter(|change| change.before.is_some());
        let pressed = back().find_map(|change| Some((change.card?, change.id)));
        let restored = back().filter(|change| change.card.is_none()).map(|change| change.id).collect();
        for change in changes {
            match change.before {
                Some(before) => self.restore(before, kinds).await?,
                None => records::delete(&mut *self.db().await, self.table(), change.id).await?,
            }
        }
        undo::mark(&mut *self.db().await, self.table(), action).await?;
        let news = phrase!("undo-done", by = self.me(), what = entry.phrase);
        self.note(Entry::new(entry.audience, news.clone()).about(entry.subject).made_in(entry.channel));
        let was_public = entry.audience == Audience::Table;
        let was_here = self.actor().spot().sees(entry.channel);
        // The news says what it was.
        let epitaph = phrase!("undo-card", by = self.me());
        Ok(Undone {
            news,
            is_public: was_public && was_here,
            card: card.map(|card| (card, epitaph)),
            pressed,
            restored,
        })
    }

    /// The revision rises, so that no button drawn for the old state comes back to life.
    async fn restore(&self, before: RecordRow, kinds: &[Portable]) -> Result {
        let now = records::by_id(&mut *self.db().await, self.table(), before.id).await?;
        let revision = now.as_ref().unwrap_or(&before).revision + 1;
        let row = RecordRow { revision, touched_at: self.now(), ..upgraded(before, kinds)? };
        let portable = Portable::find(kinds, &row);
        if let Some(portable) = portable {
            self.require_free_claims(portable, &row).await?;
        }
        let written = if now.is_some() {
            records::update(&mut *self.db().await, self.table(), &row).await
        } else {
            if let Some(portable) = portable {
                self.require_room(portable.kind, row.owner(), portable.limit, 1).await?;
            }
            records::insert(&mut *self.db().await, self.table(), &row).await.map(drop)
        };
        written.map_err(|error| match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() => refusal!("undo-name-taken"),
            _ => error.into(),
        })?;
        if let (None, CHARACTER, Some(owner)) = (now, row.kind.as_str(), row.owner()) {
            // It may tie with one chosen while it was gone.
            let active = records::active_character(&mut *self.db().await, self.table(), owner, None).await?;
            if active.is_some_and(|active| active.chosen == row.chosen) {
                self.activate(row.id).await?;
            }
        }
        Ok(())
    }

    /// Another record may have claimed the same thing while this one was gone.
    async fn require_free_claims(&self, portable: &Portable, row: &RecordRow) -> Result {
        let claims = (portable.claims)(row.clone())?;
        if claims.is_empty() {
            return Ok(());
        }
        let all = records::every(&mut *self.db().await, self.table(), portable.kind).await?;
        for other in all.into_iter().filter(|other| other.id != row.id) {
            match (portable.claims)(other)?.into_iter().find(|claim| claims.contains(claim)) {
                Some(Claim::Player(user)) => {
                    return Err(refusal!("undo-sharer-taken", player = self.name_of(user).await?));
                }
                Some(Claim::Name(_)) => return Err(refusal!("undo-name-taken")),
                None => {}
            }
        }
        Ok(())
    }
}

/// A kind that does not last is left as it was stored, and upgraded when it is next read.
fn upgraded(row: RecordRow, kinds: &[Portable]) -> Result<RecordRow> {
    match Portable::find(kinds, &row) {
        Some(portable) => (portable.upgrade)(row),
        None => Ok(row),
    }
}
