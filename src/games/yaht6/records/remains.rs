//! A foe whom an effect felled. No blow's card offers its loot, so it waits to be searched.

use serde::{Deserialize, Serialize};

use super::data::kind;
use crate::{
    rules::yaht6::npc::Npc,
    table::{Id, Kind, Reader, Record, Result, Shown, Slot, Stored, View},
    text::Name,
};

#[derive(Serialize, Deserialize)]
pub struct Remains {
    pub foe: Id<Npc>,
    pub name: Name,
    /// A `Spot::group`.
    pub place: String,
}

impl Record for Remains {
    const KIND: Kind = kind("remains");

    fn slot(&self) -> Slot<'_> {
        Slot::Grouped(&self.place, &self.name)
    }
}

/// Its name, for as long as it lies there.
impl Shown for Remains {
    type Seen = Name;

    async fn seen_by(remains: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Name>> {
        let foe = view.try_get(remains.foe).await?.filter(|_| remains.place == reader.spot().group());
        Ok(foe.filter(|foe| foe.hearts.is_empty()).map(|foe| foe.into_value().name))
    }
}
