//! A player's characters, whatever their games. All that these share is a top-level `name`.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    Arg, CHARACTER, Document, Entry, Lens, Phrase, Player, Portable, RecordId, Result, Slot, Tx, UserId, View, phrase,
    refusal,
};
use crate::{
    store::records::{self, RecordRow},
    text::Name,
};

#[derive(Clone, Debug)]
pub struct Character {
    pub name: Name,
    pub(super) row: RecordRow,
}

/// What an imported character did to its player's list.
#[derive(Debug)]
pub enum Arrival {
    New,
    /// Its namesake was no different.
    Same,
    /// It took the place of its namesake. The table may hear that these fields differ.
    Replaced(Vec<String>),
}

impl Character {
    fn read(row: RecordRow) -> Result<Self> {
        #[derive(Deserialize)]
        struct Named {
            name: Name,
        }
        Ok(Self { name: serde_json::from_str::<Named>(&row.state)?.name, row })
    }

    pub fn id(&self) -> RecordId {
        self.row.id
    }

    pub fn game(&self) -> &str {
        &self.row.game
    }

    pub fn owner(&self) -> Option<UserId> {
        self.row.owner()
    }

    pub fn revision(&self) -> u32 {
        self.row.revision
    }

    /// See [`Record::imposed`](super::Record::imposed). A sheet that cannot be read can still be deleted.
    pub fn imposed(&self, kinds: &[Portable]) -> Option<Phrase> {
        (Portable::find(kinds, &self.row)?.imposed)(self.row.clone())
    }

    pub fn into_document(self) -> Document {
        self.row.into()
    }
}

/// Words all that is imposed on a character, if anything is.
pub fn imposed_on(name: &Name, burdens: impl IntoIterator<Item = Arg>) -> Option<Phrase> {
    let what: Vec<Arg> = burdens.into_iter().collect();
    (!what.is_empty()).then(|| phrase!("imposed-on", who = name, what = what))
}

impl View {
    /// The active one first.
    pub async fn characters(&self, owner: UserId) -> Result<Vec<Character>> {
        let rows = records::characters(&mut *self.db().await, self.table(), owner).await?;
        rows.into_iter().map(Character::read).collect()
    }

    /// Under their active character's name, if they have one.
    pub async fn in_character(&self, player: &Player) -> Result<Player> {
        let active = self.characters(player.id).await?.into_iter().next();
        Ok(active.map_or_else(|| player.clone(), |active| Player { id: player.id, name: active.name.to_string() }))
    }

    pub async fn character(&self, id: RecordId) -> Result<Option<Character>> {
        let row = records::by_id(&mut *self.db().await, self.table(), id).await?;
        row.filter(|row| row.kind == CHARACTER).map(Character::read).transpose()
    }
}

impl Lens {
    /// For their player or a GM. The active one first.
    pub async fn characters(&self, owner: UserId) -> Result<Vec<Character>> {
        self.require_owner(Some(owner)).await?;
        self.view.characters(owner).await
    }

    /// The game and the id of the character that the user chose last.
    pub async fn active_in_any_game(&self, user: UserId) -> Result<Option<(String, RecordId)>> {
        self.view.active_in_any_game(user).await
    }
}

impl Tx {
    /// Brings it into play. There is no news if it already was.
    pub async fn switch_to(&self, character: &Character) -> Result<Option<Phrase>> {
        self.require_owner(character.owner()).await?;
        let owner = character.owner().unwrap_or(self.me().id);
        if self.active_in_any_game(owner).await?.is_some_and(|(_, active)| active == character.id()) {
            return Ok(None);
        }
        self.activate(character.id()).await?;
        let news = phrase!("character-switched", name = &character.name, player = self.name_of(owner).await?);
        self.note(Entry::public(news.clone()).about(owner));
        Ok(Some(news))
    }

    pub async fn rename_character(&self, character: &Character, name: &Name) -> Result {
        let mut fields: Map<String, Value> = serde_json::from_str(&character.row.state)?;
        fields.insert("name".to_owned(), name.to_string().into());
        let Character { row, .. } = character;
        self.update_row(row, row.version, serde_json::to_string(&fields)?, Slot::Named(name), true).await.map(drop)
    }

    pub async fn delete_character(&self, character: &Character, kinds: &[Portable]) -> Result {
        self.remember_burdens(character, kinds).await?;
        records::delete(&mut *self.db().await, self.table(), character.id()).await?;
        self.track(character.id(), Some(&character.row), None);
        Ok(())
    }

    /// Makes the document its owner's active character. One that it replaces keeps its id, so an
    /// open roll goes on.
    pub async fn import_character(&self, owner: UserId, kind: Portable, sheet: Document) -> Result<(Name, Arrival)> {
        let Character { name, row } = Character::read(Document { owner: Some(owner), ..sheet }.into_row(self.now()))?;
        let namesake = self.characters(owner).await?.into_iter().find(|old| old.name.is(&name));
        if namesake.as_ref().is_some_and(|old| !old.row.is(kind.kind)) {
            return Err(refusal!("character-name-in-other-game", name = &name));
        }
        if !self.is_gm() && (kind.takes_a_gm)(row.clone(), namesake.as_ref().map(|old| old.row.clone()))? {
            return Err(refusal!("character-takes-a-gm", name = &name));
        }
        let Some(old) = namesake else {
            self.require_room(kind.kind, Some(owner), kind.limit, 1).await?;
            self.insert_row(row, Some(&name), true).await?;
            return Ok((name, Arrival::New));
        };
        let (before, after): (Map<String, Value>, Map<String, Value>) =
            (serde_json::from_str(&(kind.upgrade)(old.row.clone())?.state)?, serde_json::from_str(&row.state)?);
        if before != after {
            self.update_row(&old.row, row.version, row.state, Slot::Named(&name), true).await?;
        }
        self.activate(old.id()).await?;
        Ok((name, if before == after { Arrival::Same } else { Arrival::Replaced(changed_in_sight(&before, &after)) }))
    }
}

/// The fields that change for the table, and those that the file changes behind its back. A secret that the file only
/// leaves behind is not among them.
fn changed_in_sight(before: &Map<String, Value>, after: &Map<String, Value>) -> Vec<String> {
    const PUBLIC: &str = "public";
    let [seen_before, seen_after] = [before, after].map(|it| it.get(PUBLIC).and_then(Value::as_object).unwrap_or(it));
    let differ = |one: &Map<String, Value>, other: &Map<String, Value>, field: &str| one.get(field) != other.get(field);
    let is_told = |field: &&String| match field.as_str() {
        PUBLIC => false,
        "name" => differ(before, after, field),
        _ => {
            differ(seen_before, seen_after, field) || (differ(before, after, field) && differ(after, seen_after, field))
        }
    };
    after.keys().chain(before.keys().filter(|field| !after.contains_key(*field))).filter(is_told).cloned().collect()
}
