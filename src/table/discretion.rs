//! Actions that the table does not hear of.
//!
//! A *secret* action leaves what the table knows of a sheet as it was. A *hushed* one is told only to its actor, the
//! player that it is about and the GMs: its public entries become private, and so do its messages. What is done in a
//! private thread is secret, yet told in that thread. A change to a closed sheet is hushed, yet no secret once it opens.

use super::{Phrase, Record, Result, Stored, Tx, UserId, View, phrase, refusal};

impl View {
    pub async fn has_closed_sheets(&self) -> Result<bool> {
        Ok(self.settings().await?.closed_sheets)
    }

    /// Refuses if sheets are closed, and this one is not the actor's to read.
    pub async fn require_open_sheet(&self, owner: Option<UserId>) -> Result {
        if self.may_act_for(owner) || !self.has_closed_sheets().await? {
            Ok(())
        } else {
            Err(refusal!("sheets-closed"))
        }
    }
}

impl Tx {
    /// What the actor asked for, if anything. Say it before anything is saved.
    pub fn set_secret(&self, is_secret: Option<bool>) {
        self.draft().discretion.is_secret = is_secret;
    }

    /// For an action on something secret: it is one too, unless the actor said otherwise or chose their company.
    pub fn keep_secret(&self) {
        if self.actor().private_thread.is_none() {
            self.draft().discretion.is_secret.get_or_insert(true);
        }
    }

    pub fn is_secret(&self) -> bool {
        self.draft().discretion.is_secret.unwrap_or(self.actor().private_thread.is_some())
    }

    /// For news of what cannot be kept from the table, which someone in a private thread would not expect.
    pub fn openly(&self, news: Phrase) -> Phrase {
        if self.actor().private_thread.is_some() { phrase!("known-to-all", news = news) } else { news }
    }

    pub fn is_hushed(&self) -> bool {
        self.draft().discretion.is_hushed()
    }

    /// Saves a player's change to their own things, and hushes the action if its news would tell too much.
    pub async fn save_discreetly<T: Record>(&self, record: &mut Stored<T>) -> Result {
        if T::HAS_SECRETS && record.touches_a_secret(&Stored::<T>::read(record.row.clone())?.value) {
            self.keep_secret();
        }
        self.hush_if_closed(record.owner()).await?;
        self.save(record).await
    }

    /// For a change to that player's sheet.
    pub async fn hush_if_closed(&self, owner: Option<UserId>) -> Result {
        let is_closed = owner.is_some() && self.has_closed_sheets().await?;
        self.draft().discretion.is_on_closed_sheet |= is_closed;
        Ok(())
    }
}
