//! The players' characters and the GM's foes: how they are kept, and how a command finds one.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};
use serenity::all::CreateAutocompleteResponse;

use super::{ARSENAL, kind};
use crate::{
    rules::rpg::{
        arsenal::Gear,
        character::{Character, Figure, OutOfRange},
        condition::{Condition, MAX_CONDITIONS},
    },
    table::{
        CHARACTER, FieldError, Kind, Phrase, Record, RecordId, Result, Slot, Stored, Tx, UserId, View, imposed_on,
        phrase, refusal,
    },
    text::Name,
    ui::{Context, suggest},
};

impl Record for Character {
    const KIND: Kind = kind(CHARACTER);
    const LIMIT: Option<usize> = Some(25);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn imposed(&self) -> Option<Phrase> {
        let wounds = (self.hp < self.max_hp).then(|| phrase!("rpg-hp", hp = self.hp, max = self.max_hp));
        let burdens = (wounds.into_iter())
            .chain(self.conditions.iter().map(|condition| condition.state.into()))
            .chain(self.sanity.map(|left| phrase!("rpg-value", name = Figure::Sanity, value = left)))
            .chain(self.phobias.iter().map(|phobia| phrase!("rpg-phobia", name = phobia)))
            .chain((self.unnamed_phobias > 0).then(|| phrase!("rpg-phobias-unnamed", n = self.unnamed_phobias)));
        imposed_on(&self.name, burdens.map(Into::into))
    }

    /// Gear may be given by its name, as in a command.
    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        self.check().map_err(|OutOfRange { field, range }| {
            FieldError::at(field, phrase!("rpg-range", least = *range.start(), most = *range.end()))
        })?;
        for (field, list) in
            [("weapons", std::mem::take(&mut self.weapons)), ("armour", std::mem::take(&mut self.armour))]
        {
            for (at, typed) in list.iter().enumerate() {
                let gear = ARSENAL.find(typed).map(|(gear, _)| gear).filter(|gear| match gear {
                    Gear::Weapon(_) => field == "weapons",
                    Gear::Armour(_) => field == "armour",
                    Gear::Shield => true,
                });
                self.carry(gear.ok_or_else(|| FieldError::at(format!("{field}[{at}]"), phrase!("rpg-gear-flaw")))?);
            }
        }
        self.dropped.retain(|key| self.weapons.contains(key));
        FieldError::if_repeated("skills", self.skills.iter().map(|skill| &*skill.name))?;
        FieldError::if_repeated("phobias", self.phobias.iter().map(|phobia| &**phobia))
    }

    fn takes_a_gm(&self, namesake: Option<&Self>) -> bool {
        namesake.is_some_and(|old| old.binding_conditions().ne(self.binding_conditions()))
    }
}

/// One of the GM's, whose figures are secrets.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub sheet: Character,
    /// Kept for a later fight, and unknown to the players until then.
    #[serde(default)]
    pub in_reserve: bool,
}

impl Record for Foe {
    const KIND: Kind = kind("foe");
    const LIMIT: Option<usize> = Some(100);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.sheet.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        self.sheet.validate().map_err(|error| error.within("sheet"))
    }
}

/// What ails a sheet in secret. It is kept apart, so that its player does not read it in an export, and
/// under the sheet's owner and name, so that it is still there when a deleted character is imported again.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecretAilments {
    name: Name,
    conditions: Vec<Condition>,
}

impl Record for SecretAilments {
    const KIND: Kind = kind("ailments");
    const LIMIT: Option<usize> = Some(100);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        if self.conditions.len() > MAX_CONDITIONS {
            return Err(FieldError::at("conditions", phrase!("rpg-range", least = 0, most = MAX_CONDITIONS)));
        }
        Ok(())
    }
}

/// Gives each sheet its secret conditions back.
async fn whole(view: &View, sheets: impl IntoIterator<Item = Sheet>) -> Result<Vec<Sheet>> {
    let mut sheets: Vec<Sheet> = sheets.into_iter().collect();
    for secret in view.list_all::<SecretAilments>().await? {
        if let Some(sheet) = sheets.iter_mut().find(|it| it.owner() == secret.owner() && it.name.is(&secret.name)) {
            sheet.conditions.extend(secret.conditions.iter().map(|each| Condition { is_secret: true, ..*each }));
        }
    }
    Ok(sheets)
}

/// Deletes the secret conditions that are kept under that name, and returns them.
async fn take_ailments(tx: &Tx, owner: Option<UserId>, name: &str) -> Result<Vec<Condition>> {
    let Some(mut secret) = tx.find::<SecretAilments>(owner, name).await? else { return Ok(Vec::new()) };
    let conditions = std::mem::take(&mut secret.conditions);
    tx.delete(secret).await?;
    Ok(conditions)
}

/// Secret conditions follow their character to a new name, where a deleted namesake's may be waiting.
pub async fn follow_rename(tx: &Tx, owner: UserId, old: &Name, name: Name) -> Result {
    let mut conditions = take_ailments(tx, Some(owner), old).await?;
    if !conditions.is_empty() {
        conditions.extend(take_ailments(tx, Some(owner), &name).await?);
        conditions.truncate(MAX_CONDITIONS);
        tx.insert(Some(owner), SecretAilments { name, conditions }).await?;
    }
    Ok(())
}

/// Its secret conditions go too, or the next foe of that name would have them.
pub async fn delete_foe(tx: &Tx, foe: Stored<Foe>) -> Result {
    take_ailments(tx, None, &foe.sheet.name).await?;
    tx.delete(foe).await
}

#[derive(Clone, Debug)]
pub enum Sheet {
    Hero(Stored<Character>),
    Foe(Stored<Foe>),
}

impl Deref for Sheet {
    type Target = Character;

    fn deref(&self) -> &Character {
        match self {
            Self::Hero(hero) => hero,
            Self::Foe(foe) => &foe.sheet,
        }
    }
}

impl DerefMut for Sheet {
    fn deref_mut(&mut self) -> &mut Character {
        match self {
            Self::Hero(hero) => hero,
            Self::Foe(foe) => &mut foe.sheet,
        }
    }
}

impl Sheet {
    pub fn id(&self) -> RecordId {
        match self {
            Self::Hero(hero) => hero.id().raw(),
            Self::Foe(foe) => foe.id().raw(),
        }
    }

    pub fn revision(&self) -> u32 {
        match self {
            Self::Hero(hero) => hero.revision(),
            Self::Foe(foe) => foe.revision(),
        }
    }

    /// None for a foe.
    pub fn owner(&self) -> Option<UserId> {
        match self {
            Self::Hero(hero) => hero.owner(),
            Self::Foe(_) => None,
        }
    }

    pub fn is_foe(&self) -> bool {
        matches!(self, Self::Foe(_))
    }

    pub fn is_in_reserve(&self) -> bool {
        matches!(self, Self::Foe(foe) if foe.in_reserve)
    }

    pub fn set_reserve(&mut self, in_reserve: bool) {
        if let Self::Foe(foe) = self {
            foe.in_reserve = in_reserve;
        }
    }

    pub async fn save(&mut self, tx: &Tx) -> Result {
        let conditions: Vec<Condition> = self.conditions.extract_if(.., |each| each.is_secret).collect();
        match self {
            Self::Hero(hero) => tx.save(hero).await?,
            Self::Foe(foe) => tx.save(foe).await?,
        }
        self.conditions.extend(&conditions);
        if conditions.is_empty() {
            take_ailments(tx, self.owner(), &self.name).await?;
        } else {
            tx.put(self.owner(), SecretAilments { name: self.name.clone(), conditions }).await?;
        }
        Ok(())
    }

    pub async fn load(view: &View, id: RecordId) -> Result<Option<Self>> {
        let sheet = match view.try_get(id.into()).await? {
            Some(hero) => Some(Self::Hero(hero)),
            None => view.try_get(id.into()).await?.map(Self::Foe),
        };
        Ok(whole(view, sheet).await?.pop())
    }

    /// The sheet that a button points at, if the presser may act for it.
    pub async fn pressed(view: &View, id: RecordId) -> Result<Self> {
        let sheet = Self::load(view, id).await?.ok_or_else(|| refusal!("record-gone"))?;
        view.require_owner(sheet.owner()).await?;
        Ok(sheet)
    }
}

/// Each player's active character.
pub async fn party(view: &View) -> Result<Vec<Sheet>> {
    whole(view, view.all_active().await?.into_iter().map(Sheet::Hero)).await
}

pub async fn foes(view: &View) -> Result<Vec<Sheet>> {
    whole(view, view.list(None).await?.into_iter().map(Sheet::Foe)).await
}

/// Everyone that the actor may know of, their own characters first.
pub async fn known(view: &View) -> Result<Vec<Sheet>> {
    let mut sheets = whole(view, view.list_all().await?.into_iter().map(Sheet::Hero)).await?;
    sheets.extend(foes(view).await?.into_iter().filter(|foe| view.is_gm() || !foe.is_in_reserve()));
    sheets.sort_by_key(|sheet| sheet.owner() != Some(view.me().id));
    Ok(sheets)
}

/// Of two with the same name, the actor's own is meant.
pub async fn named(view: &View, name: &str) -> Result<Sheet> {
    let mut found = known(view).await?.into_iter().filter(|sheet| sheet.name.is(name));
    match (found.next(), found.next()) {
        (None, _) => Err(refusal!("rpg-nobody", name = name)),
        (Some(sheet), Some(_)) if sheet.owner() != Some(view.me().id) => Err(refusal!("rpg-namesakes", name = name)),
        (Some(sheet), _) => Ok(sheet),
    }
}

/// Whom a command's `character` option means, if the actor may act for them: by default their own.
pub async fn try_acting(view: &View, name: Option<&str>) -> Result<Option<Sheet>> {
    let Some(name) = name else {
        return Ok(whole(view, view.active(view.me().id).await?.map(Sheet::Hero)).await?.pop());
    };
    let sheet = named(view, name).await?;
    if view.may_act_for(sheet.owner()) { Ok(Some(sheet)) } else { Err(refusal!("rpg-not-yours", name = &sheet.name)) }
}

pub async fn acting(view: &View, name: Option<&str>) -> Result<Sheet> {
    try_acting(view, name).await?.ok_or_else(|| refusal!("rpg-no-sheet", gm = view.is_gm()))
}

/// Like [`acting`], but a GM who names nobody means the whole party.
pub async fn concerned(view: &View, name: Option<&str>) -> Result<Vec<Sheet>> {
    let party = if view.is_gm() && name.is_none() { party(view).await? } else { Vec::new() };
    if party.is_empty() { Ok(vec![acting(view, name).await?]) } else { Ok(party) }
}

/// Suggests those whom the actor may act for.
pub async fn own_names(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    names(ctx, typed, |tx, sheet| tx.may_act_for(sheet.owner())).await
}

pub async fn all_names(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    names(ctx, typed, |_, _| true).await
}

pub async fn names(ctx: Context<'_>, typed: &str, is_wanted: fn(&View, &Sheet) -> bool) -> CreateAutocompleteResponse {
    let Ok(view) = ctx.data().read().await else { return CreateAutocompleteResponse::new() };
    let sheets = known(&view).await.unwrap_or_default();
    suggest(typed, sheets.iter().filter(|sheet| is_wanted(&view, sheet)).map(|sheet| sheet.name.to_string()))
}

/// A text option that is already filled in, while another is being completed.
pub fn filled<'a>(ctx: Context<'a>, option: &str) -> Option<&'a str> {
    let poise::Context::Application(command) = ctx else { return None };
    command.args.iter().find(|each| each.name == option).and_then(|each| match each.value {
        serenity::all::ResolvedValue::String(text) => Some(text),
        _ => None,
    })
}

/// The sheet that a command being typed is about.
pub async fn being_completed(ctx: Context<'_>) -> Option<Sheet> {
    acting(&ctx.data().read().await.ok()?, filled(ctx, "character")).await.ok()
}
