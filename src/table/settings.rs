//! What a GM chooses for the table, whatever its game.

use serde::{Deserialize, Serialize};

use super::{Kind, Phrase, Record, Result, Slot, Tx, Undo, View, phrase};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TableSettings {
    /// A player then reads no sheet but their own.
    pub closed_sheets: bool,
    /// The id of the game that the board leads to. None for the host's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

impl Record for TableSettings {
    const KIND: Kind = Kind { game: "table", name: "settings" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl View {
    pub(super) async fn settings(&self) -> Result<TableSettings> {
        Ok(self.single(None).await?.unwrap_or_default())
    }
}

impl Tx {
    pub async fn choose_game(&self, id: &str, title: Phrase) -> Result<Phrase> {
        self.require_gm()?;
        self.put(None, TableSettings { game: Some(id.to_owned()), ..self.settings().await? }).await?;
        Ok(self.announce(None, Undo::Gm, phrase!("game-chosen", game = title)))
    }

    /// There is no news if they already were.
    pub async fn close_sheets(&self, closed: bool) -> Result<Option<Phrase>> {
        self.require_gm()?;
        let mut settings = self.settings().await?;
        if std::mem::replace(&mut settings.closed_sheets, closed) == closed {
            return Ok(None);
        }
        self.put(None, settings).await?;
        Ok(Some(self.announce(None, Undo::Gm, phrase!("sheets-set", closed = closed))))
    }
}
