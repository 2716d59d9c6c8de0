//! What the game had imposed on a character, and an imported file is free of. The GM is told.

use serde::{Deserialize, Serialize};

use super::{
    Audience, CHARACTER, Character, Entry, Id, Kind, Phrase, Portable, Record, RecordId, Result, Slot, Tx, UserId,
    View, phrase, refusal, shown_whole,
};
use crate::{store::records, text::Name};

/// What a character bore. That of a deleted one is kept until its player's next import in that game.
#[derive(Serialize, Deserialize)]
struct Burdens {
    game: String,
    character: RecordId,
    name: Name,
    open: Option<Phrase>,
    secret: Option<Phrase>,
    /// Secrets that are kept under its name, and so go on with a namesake.
    apart: Vec<Phrase>,
    key: String,
}

impl Record for Burdens {
    const KIND: Kind = Kind { game: "table", name: "burdens" };
    /// What an undo finds in its way could tell a player that there is a secret.
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.key)
    }
}

/// All that an import left behind, secrets included. It may be nothing.
#[derive(Serialize, Deserialize)]
pub struct LeftBehind(pub Vec<Phrase>);

impl Record for LeftBehind {
    const KIND: Kind = Kind { game: "table", name: "left-behind" };
    const UNDOABLE: bool = false;
}

shown_whole!(to_gms: LeftBehind);

impl View {
    async fn burdens(&self, character: &Character, kinds: &[Portable]) -> Result<Burdens> {
        let Character { name, row } = character;
        let (mut secret, mut apart) = (None, Vec::new());
        for portable in kinds.iter().filter(|portable| portable.kind.game == row.game) {
            if portable.kind.name == CHARACTER {
                secret = (portable.imposed_in_secret)(row.clone());
            } else if let Some(slot) = &row.slot {
                let kept =
                    records::by_slot(&mut *self.db().await, self.table(), portable.kind, row.owner(), slot).await?;
                apart.extend(kept.and_then(portable.imposed_in_secret));
            }
        }
        let (game, open, key) = (row.game.clone(), character.imposed(kinds), row.id.0.to_string());
        Ok(Burdens { game, character: row.id, name: name.clone(), open, secret, apart, key })
    }
}

impl Tx {
    pub(super) async fn remember_burdens(&self, character: &Character, kinds: &[Portable]) -> Result {
        self.put(character.owner(), self.burdens(character, kinds).await?).await.map(drop)
    }

    /// Call it once the player's active character has come from a file; `before` are those that they had.
    ///
    /// If it follows a replaced or deleted one, this gives what the table may hear, and the whole for a GM to peek
    /// at. Nothing that a player sees depends on whether there is a secret.
    pub async fn left_behind(
        &self,
        owner: UserId,
        before: &[Character],
        kinds: &[Portable],
    ) -> Result<Option<(Vec<Phrase>, Id<LeftBehind>)>> {
        let Some(imported) = self.characters(owner).await?.into_iter().next() else { return Ok(None) };
        let mut earlier = Vec::new();
        match before.iter().find(|old| old.id() == imported.id()) {
            Some(old) if old.revision() == imported.revision() => return Ok(None),
            Some(old) => earlier.push(self.burdens(old, kinds).await?),
            None => {}
        }
        for deleted in self.list::<Burdens>(Some(owner)).await?.into_iter().filter(|it| it.game == imported.game()) {
            records::delete(&mut *self.db().await, self.table(), deleted.id().raw()).await?;
            let is_back = before.iter().any(|old| old.id() == deleted.character);
            earlier.extend((!is_back).then(|| deleted.into_value()));
        }
        if earlier.is_empty() || self.is_gm() {
            return Ok(None);
        }
        let now = self.burdens(&imported, kinds).await?;
        let (mut open, mut all) = (Vec::new(), Vec::new());
        for old in earlier {
            let shed = old.open.filter(|burden| now.open.as_ref() != Some(burden));
            open.extend(shed.clone());
            all.extend(shed.into_iter().chain(old.secret.filter(|burden| now.secret.as_ref() != Some(burden))));
            all.extend(old.apart.into_iter().filter(|_| !old.name.is(&now.name)));
        }
        if !open.is_empty() && self.actor().private_thread.is_some() {
            return Err(refusal!("import-unseen"));
        }
        for burden in &all {
            let line = phrase!("import-left-behind", name = &now.name, burden = burden.clone());
            self.note(Entry::new(Audience::Gms, line).about(owner));
        }
        if self.has_closed_sheets() {
            open.clear();
        }
        Ok(Some((open, self.insert(Some(owner), LeftBehind(all)).await?.id())))
    }
}
