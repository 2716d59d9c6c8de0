//! Who hears of an action. It is worked out here and nowhere else, from what its actor chose, where it happens, and
//! what it touches.
//!
//! A *secret* action leaves what the table knows of a sheet as it was. A *hushed* one is told only to its actor, the
//! player that it is about and the GMs: its public entries become private, and so do its messages.
//!
//! | the action | secret | hushed |
//! |---|---|---|
//! | is asked for in secret, or touches a secret thing | yes | yes |
//! | happens in a private thread | yes | no: the thread hears it |
//! | changes a closed sheet | no | yes, unless all that it tells the table is a [`Story`](super::Story) |

use std::mem::replace;

use super::{
    Audience, ChannelId, Lens, Phrase, Place, Reader, Record, Stored, Tx, UserId,
    entry::{Draft, Secrecy},
    phrase,
};

impl Draft {
    fn is_kept_secret(&self, is_in_private_thread: bool) -> bool {
        match self.secrecy {
            Secrecy::Usual => self.touches_a_secret && !is_in_private_thread,
            chosen => chosen == Secrecy::Secret,
        }
    }

    fn would_open_a_sheet(&self) -> bool {
        let is_all_story = self.entries.iter().any(|entry| entry.is_of_story)
            && self.entries.iter().all(|entry| entry.is_of_story || entry.audience != Audience::Table);
        self.changes_a_closed_sheet && (self.is_worded_for_its_actor || !is_all_story)
    }
}

impl Tx {
    pub fn is_secret(&self) -> bool {
        let draft = self.draft();
        match draft.secrecy {
            Secrecy::Usual => draft.touches_a_secret || self.actor().private_thread.is_some(),
            chosen => chosen == Secrecy::Secret,
        }
    }

    /// Whether the action is kept from those around its actor, closed sheets aside.
    pub fn is_unheard(&self) -> bool {
        self.draft().is_kept_secret(self.actor().private_thread.is_some())
    }

    pub fn is_hushed(&self) -> bool {
        self.is_unheard() || self.draft().would_open_a_sheet()
    }

    /// What the action's news may say, given what it has saved so far. Once this is the actor's own, the news stays theirs.
    pub fn hearers(&self) -> Lens {
        if !self.is_secret() && !self.is_hushed() {
            return self.table_lens();
        }
        self.draft().is_worded_for_its_actor = true;
        self.own_lens()
    }

    /// Does a part of the action with a secrecy of its own, which does not bear on who hears the rest. That part's news
    /// must then go in a [`Story`](super::Story).
    pub async fn apart<T>(&self, secrecy: Secrecy, work: impl Future<Output = T>) -> T {
        let swap = |(secrecy, touches, changes, is_worded)| {
            let mut draft = self.draft();
            (
                replace(&mut draft.secrecy, secrecy),
                replace(&mut draft.touches_a_secret, touches),
                replace(&mut draft.changes_a_closed_sheet, changes),
                replace(&mut draft.is_worded_for_its_actor, is_worded),
            )
        };
        let rest = swap((secrecy, false, false, false));
        let outcome = work.await;
        swap(rest);
        outcome
    }

    /// For news of what cannot be kept from the table, which someone in a private thread would not expect.
    pub fn openly(&self, news: Phrase) -> Phrase {
        if self.actor().private_thread.is_some() { phrase!("known-to-all", news = news) } else { news }
    }

    /// Every write comes through here. `before` is the record as it was, if it keeps secrets.
    pub(super) fn note_change<T: Record>(&self, owner: Option<UserId>, record: &T, before: Option<&T>) {
        let is_closed = owner.is_some() && record.is_on_a_sheet() && !self.table_reader().may_read_sheet(owner);
        let mut draft = self.draft();
        draft.touches_a_secret |= record.is_secret() || before.is_some_and(|before| record.touches_a_secret(before));
        draft.changes_a_closed_sheet |= is_closed;
    }

    /// For news that repeats a part of a record without changing that part: an item that is used and kept, a figure
    /// as it was. It is heard as a change to it would be. `is_secret` if the table does not know that part.
    pub fn quote<T: Record>(&self, record: &Stored<T>, is_secret: bool) {
        self.note_change(record.owner(), &**record, None);
        self.draft().touches_a_secret |= is_secret;
    }

    /// What the table hears in place of a player's change to a closed sheet, so that the GM knows to look.
    pub(super) fn sign_of_closed_change(&self) -> Option<Phrase> {
        let has_entries = !self.draft().entries.is_empty();
        let is_told = has_entries && self.draft().would_open_a_sheet();
        let is_in_company = self.actor().place != Place::Direct && !self.is_gm() && !self.is_unheard();
        (is_told && is_in_company).then(|| phrase!("closed-sheet-changed", player = self.me()))
    }

    pub(super) fn kept_from(&self) -> Option<UserId> {
        let is_a_gms_secret = self.is_gm() && self.is_unheard();
        let other = self.draft().entries.iter().filter_map(|entry| entry.subject?).find(|it| *it != self.me().id);
        other.filter(|player| is_a_gms_secret && self.is_here(*player))
    }

    /// The action is journalled as if it happened there.
    pub fn speak_in(&self, channel: ChannelId) {
        self.draft().channel = Some(channel);
    }

    fn table_reader(&self) -> Reader {
        self.table_lens().reader()
    }
}
