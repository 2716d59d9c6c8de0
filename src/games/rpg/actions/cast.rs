//! Loading the character or the foe that someone means, and saving it with its secrets kept apart.

use crate::{
    campaign::{Bearer, effects},
    games::rpg::records::{CastMember, FoeSheet, SecretAilments, SeenCharacter, Whom, seen},
    rules::rpg::condition::{Condition, MAX_CONDITIONS},
    table::{Result, Stored, Tx, UserId, View},
    text::Name,
};

pub async fn load_all(view: &View, seen: Vec<SeenCharacter>) -> Result<Vec<CastMember>> {
    let mut sheets = Vec::new();
    for each in seen {
        sheets.push(CastMember::load(view, each.id).await?);
    }
    Ok(sheets)
}

/// Anyone that the actor may know of.
pub async fn find(view: &View, whom: &Whom) -> Result<CastMember> {
    CastMember::load(view, seen::find(&view.own_lens(), whom).await?.id).await
}

/// See [`seen::try_acting`].
pub async fn try_acting(view: &View, whom: Option<&Whom>) -> Result<Option<CastMember>> {
    Ok(load_all(view, Vec::from_iter(seen::try_acting(&view.own_lens(), whom).await?)).await?.pop())
}

pub async fn acting(view: &View, whom: Option<&Whom>) -> Result<CastMember> {
    CastMember::load(view, seen::acting(&view.own_lens(), whom).await?.id).await
}

/// See [`seen::family`].
pub async fn family(view: &View, whom: Option<&Whom>) -> Result<Vec<CastMember>> {
    load_all(view, seen::family(&view.own_lens(), whom).await?).await
}

/// Like [`acting`], but a GM who names nobody means the whole party.
pub async fn concerned(view: &View, whom: Option<&Whom>) -> Result<Vec<CastMember>> {
    let party = if view.is_gm() && whom.is_none() { seen::party_here(&view.own_lens()).await? } else { Vec::new() };
    if party.is_empty() { Ok(vec![acting(view, whom).await?]) } else { load_all(view, party).await }
}

/// Like [`acting`], for one name or a list of them.
pub async fn several(view: &View, names: Option<&str>) -> Result<Vec<CastMember>> {
    let named = |name: &str| Whom::Named(name.to_owned());
    let (whole, mut sheets) = (acting(view, names.map(named).as_ref()).await, Vec::<CastMember>::new());
    let Some(list) = names.filter(|list| whole.is_err() && list.contains(',')) else { return Ok(vec![whole?]) };
    for name in list.split(',').filter(|name| !name.trim().is_empty()) {
        let sheet = acting(view, Some(&named(name))).await?;
        sheets.retain(|other| other.id() != sheet.id());
        sheets.push(sheet);
    }
    if sheets.is_empty() { Ok(vec![whole?]) } else { Ok(sheets) }
}

impl CastMember {
    pub async fn save(&mut self, tx: &Tx) -> Result {
        let conditions: Vec<_> = self.conditions.extract_if(.., |each| each.is_secret).collect();
        match self {
            Self::Hero(hero) => tx.save(hero).await?,
            Self::Foe(foe) => tx.save(foe).await?,
        }
        self.conditions.extend(&conditions);
        self.untold_loss = 0;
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

/// Its secret conditions and its effects go too, or the next foe of that name would have them.
pub async fn delete_foe(tx: &Tx, foe: Stored<FoeSheet>) -> Result {
    take_ailments(tx, None, &foe.sheet.name).await?;
    effects::clear(tx, &Bearer::foe(tx.actor().spot(), foe.sheet.name.clone())).await?;
    tx.delete(foe).await
}
