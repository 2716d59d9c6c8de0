//! Finding the character or the foe that someone means, and saving it with its secrets kept apart.

use crate::{
    games::{
        namesakes::{Named, Namesakes},
        rpg::records::{self, CastMember, Foe, SecretAilments},
    },
    rules::rpg::{
        character::Character,
        condition::{Condition, MAX_CONDITIONS},
    },
    table::{RecordId, Result, Stored, Tx, UserId, View, refusal},
    text::Name,
};

impl Named for CastMember {
    fn identity(&self) -> (&str, Option<UserId>) {
        (&self.name, self.owner())
    }
}

/// Whom that name, or its start, means among these.
pub fn among<'a>(
    sheets: impl Iterator<Item = &'a CastMember> + Clone,
    name: &str,
    namesakes: &Namesakes,
) -> Result<Option<&'a CastMember>> {
    match sheets.clone().find(|sheet| sheet.exact_name() == name) {
        None => namesakes.find(name, sheets),
        exact => Ok(exact),
    }
}

pub async fn named(view: &View, name: &str) -> Result<CastMember> {
    let known = records::known(view).await?;
    let namesakes = Namesakes::among(view, &known).await?;
    among(known.iter(), name, &namesakes)?.cloned().ok_or_else(|| refusal!("rpg-nobody", name = name))
}

/// The party, or in a private thread those of it who play there.
pub async fn everyone(view: &View) -> Result<Vec<CastMember>> {
    let mut party = records::party(view).await?;
    party.retain(|sheet| sheet.owner().is_some_and(|owner| view.is_here(owner)));
    Ok(party)
}

/// Whom a command's `character` option means, if the actor may act for them: by default their own.
pub async fn try_acting(view: &View, name: Option<&str>) -> Result<Option<CastMember>> {
    let Some(name) = name else { return records::own_character(view).await };
    // A player can mean no namesake but their own.
    if !view.is_gm()
        && let Some(own) = view.find::<Character>(Some(view.me().id), name).await?
    {
        return CastMember::load(view, own.id().raw()).await;
    }
    let sheet = named(view, name).await?;
    if view.may_act_for(sheet.owner()) { Ok(Some(sheet)) } else { Err(refusal!("rpg-not-yours", name = &sheet.name)) }
}

pub async fn acting(view: &View, name: Option<&str>) -> Result<CastMember> {
    try_acting(view, name).await?.ok_or_else(|| refusal!("rpg-no-sheet", gm = view.is_gm()))
}

/// Like [`acting`], but a GM who names nobody means the whole party.
pub async fn concerned(view: &View, name: Option<&str>) -> Result<Vec<CastMember>> {
    let party = if view.is_gm() && name.is_none() { everyone(view).await? } else { Vec::new() };
    if party.is_empty() { Ok(vec![acting(view, name).await?]) } else { Ok(party) }
}

/// Like [`acting`], for one name or a list of them.
pub async fn several(view: &View, names: Option<&str>) -> Result<Vec<CastMember>> {
    let (whole, mut sheets) = (acting(view, names).await, Vec::<CastMember>::new());
    let Some(list) = names.filter(|list| whole.is_err() && list.contains(',')) else { return Ok(vec![whole?]) };
    for name in list.split(',').filter(|name| !name.trim().is_empty()) {
        let sheet = acting(view, Some(name)).await?;
        sheets.retain(|other| other.id() != sheet.id());
        sheets.push(sheet);
    }
    if sheets.is_empty() { Ok(vec![whole?]) } else { Ok(sheets) }
}

/// The sheet that a panel shows, if the actor may act for it.
pub async fn own(view: &View, id: RecordId) -> Result<CastMember> {
    let sheet = by_id(view, id).await?;
    view.require_owner(sheet.owner()).await.map(|()| sheet)
}

/// The sheet that a button points at.
pub async fn by_id(view: &View, id: RecordId) -> Result<CastMember> {
    CastMember::load(view, id).await?.ok_or_else(|| refusal!("record-gone"))
}

impl CastMember {
    /// What a panel names it by, since no namesake answers to this.
    pub fn exact_name(&self) -> String {
        format!("{} #{}", self.name, self.id().0)
    }

    pub async fn save(&mut self, tx: &Tx) -> Result {
        let conditions: Vec<_> = self.conditions.extract_if(.., |each| each.is_secret).collect();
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
