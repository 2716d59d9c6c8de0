//! What an action hands to the screens, once it is saved and journalled.

use crate::{
    games::rpg::records::{Fight, Retry},
    rules::rpg::condition::State,
    table::{Id, Phrase, Posted, RecordId, Result, Seen, Story, Told, Tx, Undo, UserId, View},
    text::Name,
};

pub struct Telling {
    pub account: Account,
    /// All that the actor may read, if that is more than the table is told.
    pub aside: Vec<Phrase>,
    pub prompts: Vec<Prompt>,
    /// Those who have something to do about it.
    pub notified: Vec<UserId>,
    /// What becomes of the fight's card, when it does not tell the action itself.
    pub sequel: Option<FightNews>,
}

pub struct FightNews {
    pub fight: Box<Seen<Fight>>,
    /// Where its live card has stood so far.
    pub card: Option<Posted>,
    pub placing: Placing,
}

pub enum Placing {
    /// The live card is redrawn where it is.
    Stays,
    /// It folds to what it told, and a new one notifies those users.
    Turns(Vec<UserId>),
    /// The same card is posted again, lower down.
    Sinks,
    /// It folds, and none follows.
    Ends,
}

pub enum Account {
    /// For the actor alone.
    Private(Vec<Phrase>),
    Open(Told),
    /// A change that was written on a player's sheet.
    News(Phrase),
    /// The fight's card tells it.
    Fight(FightNews),
}

/// What is left for someone to do about a sheet.
pub enum Prompt {
    /// With the sheet's revision.
    NextRound(RecordId, u32),
    Rescue(RecordId),
    NamePhobia(RecordId, Name),
    /// One of several victims is in danger.
    Follow(RecordId, Name),
    /// A GM ends that condition.
    Lift(RecordId, State),
    /// A GM rules on surgery: by whom, and on whom.
    Operate(RecordId, RecordId),
    Again(Id<Retry>),
}

impl From<Account> for Telling {
    fn from(account: Account) -> Self {
        Self { account, aside: Vec::new(), prompts: Vec::new(), notified: Vec::new(), sequel: None }
    }
}

impl Telling {
    pub fn prompting(self, prompts: Vec<Prompt>) -> Self {
        Self { prompts, ..self }
    }

    /// Notifies the GMs, unless one of them is the actor.
    pub async fn calling_the_gms(self, view: &View) -> Result<Self> {
        Ok(Self { notified: if view.is_gm() { Vec::new() } else { view.present(view.gms().await?) }, ..self })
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
