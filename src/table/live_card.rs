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
        let live = self.view.find::<LiveCard>(role.owner, &role.name).await?;
        Ok(live.filter(|live| live.role.record == role.record).map(|live| live.card))
    }
}

impl Tx {
    pub async fn keep_live(&self, role: CardRole, card: Posted) -> Result {
        self.put(role.owner, LiveCard { role, card }).await.map(drop)
    }
}

impl Tables {
    /// The same for a new card, whose place is known only once its action has committed.
    pub async fn keep_live(&self, actor: &Actor, interaction: i64, role: CardRole, card: Posted) -> Result {
        // The action has used up the interaction's own id, and no other is negative.
        let tx = self.begin(actor, -interaction, Secrecy::Usual).await?;
        tx.keep_live(role, card).await?;
        tx.commit().await.map(drop)
    }
}
