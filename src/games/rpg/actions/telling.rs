//! What an action hands to the screens, once it is saved and journalled.

use crate::{
    games::rpg::records::{Fight, Ordeal, Retry},
    table::{Id, Phrase, Posted, RecordId, Result, Seen, Story, Told, Tx, Undo, UserId, View},
};

pub struct Telling {
    pub account: Account,
    /// All that the actor may read, if that is more than the table is told.
    pub aside: Vec<Phrase>,
    pub prompt: Option<Prompt>,
    /// Those who have something to do about it.
    pub notified: Vec<UserId>,
    /// What becomes of the fight's card, when it does not tell the action itself.
    pub sequel: Option<FightNews>,
    pub earlier: Vec<Earlier>,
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
    /// It leaves someone in danger, whom its card follows.
    Ordeal(Box<Seen<Ordeal>>),
}

/// What a card offers next.
pub enum Prompt {
    /// A GM rules on surgery: by whom, and on whom.
    Operate(RecordId, RecordId),
    Again(Id<Retry>),
}

/// An ordeal's card that is to be redrawn where it stands.
pub struct Earlier {
    pub id: Id<Ordeal>,
    pub card: Posted,
    /// False once another has taken over from it.
    pub is_live: bool,
}

impl From<Account> for Telling {
    fn from(account: Account) -> Self {
        Self { account, aside: Vec::new(), prompt: None, notified: Vec::new(), sequel: None, earlier: Vec::new() }
    }
}

impl Telling {
    pub fn prompting(self, prompt: Prompt) -> Self {
        Self { prompt: Some(prompt), ..self }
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
