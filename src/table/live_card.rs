//! Where the public card of a record stands, so that an action made elsewhere can redraw it.

use serde::{Deserialize, Serialize};

use super::{Actor, Id, Kind, Lens, Posted, Record, RecordId, Result, Secrecy, Slot, Tables, Tx, UserId};

/// A card of which an owner has one at a time, such as their last roll's.
#[derive(Clone, Serialize, Deserialize)]
pub struct CardRole {
    owner: Option<UserId>,
    name: String,
    record: RecordId,
}

impl CardRole {
    pub fn new<T>(owner: Option<UserId>, name: String, record: Id<T>) -> Self {
        Self { owner, name, record: record.raw() }
    }
}

#[derive(Serialize, Deserialize)]
struct LiveCard {
    role: CardRole,
    card: Posted,
}

impl Record for LiveCard {
    const KIND: Kind = Kind { game: "table", name: "live-card" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.role.name)
    }
}

impl Lens {
    /// None if the last card in that role shows another record.
    pub async fn live_card(&self, role: &CardRole) -> Result<Option<Posted>> {
        let last = self.last_card::<()>(role.owner, &role.name).await?;
        Ok(last.filter(|(record, _)| record.raw() == role.record).map(|(_, card)| card))
    }

    /// The last card in the role of that name, and the record that it shows.
    pub async fn last_card<T>(&self, owner: Option<UserId>, name: &str) -> Result<Option<(Id<T>, Posted)>> {
        Ok(self.view.find::<LiveCard>(owner, name).await?.map(|live| (live.role.record.into(), live.card)))
    }
}

impl Tx {
    pub async fn keep_live(&self, role: CardRole, card: Posted) -> Result {
        self.put(role.owner, LiveCard { role, card }).await.map(drop)
    }

    pub async fn forget_card(&self, owner: Option<UserId>, name: &str) -> Result {
        let Some(live) = self.find::<LiveCard>(owner, name).await? else { return Ok(()) };
        self.delete(live).await
    }
}

impl Tables {
    /// The same for new cards, whose places are known only once their action has committed.
    pub async fn keep_live(&self, actor: &Actor, interaction: i64, cards: Vec<(CardRole, Posted)>) -> Result {
        // The action has used up the interaction's own id, and no other is negative.
        let tx = self.begin(actor, -interaction, Secrecy::Usual).await?;
        for (role, card) in cards {
            tx.keep_live(role, card).await?;
        }
        tx.commit().await.map(drop)
    }
}
