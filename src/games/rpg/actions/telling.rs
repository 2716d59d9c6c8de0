//! What an action hands to the screens, once it is saved and journalled.

use crate::{
    games::rpg::records::{Fight, Retry},
    table::{Id, Phrase, RecordId, Result, Seen, Story, Told, Tx, Undo, UserId},
    text::Name,
};

pub struct Telling {
    pub account: Account,
    /// All that the actor may read, if that is more than the table is told.
    pub aside: Vec<Phrase>,
    pub prompts: Vec<Prompt>,
}

pub enum Account {
    /// For the actor alone.
    Private(Vec<Phrase>),
    Open(Told),
    /// A change that was written on a player's sheet.
    News(Phrase),
    /// The fight's card tells it. It notifies those users.
    Fight(Box<Seen<Fight>>, Vec<UserId>),
}

/// What is left for someone to do about a sheet.
pub enum Prompt {
    /// With the sheet's revision.
    NextRound(RecordId, u32),
    Rescue(RecordId),
    NamePhobia(RecordId, Name),
    /// One of several victims is in danger.
    Follow(RecordId, Name),
    Again(Id<Retry>),
}

impl From<Account> for Telling {
    fn from(account: Account) -> Self {
        Self { account, aside: Vec::new(), prompts: Vec::new() }
    }
}

impl Telling {
    pub fn prompting(self, prompts: Vec<Prompt>) -> Self {
        Self { prompts, ..self }
    }
}

pub async fn tell(tx: &Tx, story: Story, undo: Undo) -> Result<Telling> {
    let told = tx.tell(story, undo).await?;
    if told.open.is_empty() {
        return Ok(Account::Private(told.own).into());
    }
    let aside = if told.own == told.open { Vec::new() } else { told.own.clone() };
    Ok(Telling { aside, ..Account::Open(told).into() })
}
