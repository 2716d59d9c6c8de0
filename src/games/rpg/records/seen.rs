//! Characters and foes as one reader may know them, and finding the one that someone means.

use serde::{Deserialize, Serialize};

use super::{
    phrases,
    sheets::{FoeSheet, SecretAilments},
};
use crate::{
    campaign::{Bearer, Effects, Foe, Named, Namesakes, Stage, Subject},
    rules::rpg::{character::Character, condition::State, house::HouseGear},
    table::{Lens, Phrase, Reader, RecordId, Result, Seen, Shown, Spot, Stored, UserId, View, refusal},
    text::Name,
};

/// A character or a foe: as a command names it, or as a control points at it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Whom {
    Named(String),
    Id(RecordId),
}

/// A player's character or a foe.
pub struct SeenCharacter {
    pub id: RecordId,
    /// None for a foe.
    pub owner: Option<UserId>,
    pub name: Name,
    pub is_out: bool,
    pub is_in_reserve: bool,
    pub appearance: Vec<Phrase>,
    /// None if the reader may not read the sheet. For a GM, it has its secret conditions.
    pub figures: Option<Character>,
}

impl Shown for Character {
    type Seen = SeenCharacter;

    async fn seen_by(hero: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenCharacter>> {
        let known = view.known_to(reader, hero.owner(), &*hero).await?;
        Ok(Some(SeenCharacter {
            id: hero.id().raw(),
            owner: hero.owner(),
            name: hero.name.clone(),
            is_out: known.is_out(),
            is_in_reserve: false,
            appearance: phrases::appearance(&known),
            figures: reader.may_read_sheet(hero.owner()).then_some(known),
        }))
    }
}

impl From<Seen<FoeSheet>> for SeenCharacter {
    fn from(foe: Seen<FoeSheet>) -> Self {
        let id = foe.id().raw();
        let Foe { name, is_down, stage, appearance, figures, .. } = foe.into_value();
        let (is_in_reserve, figures) = (stage == Stage::Prepared, figures.map(|foe| foe.sheet));
        Self { id, owner: None, name, is_out: is_down, is_in_reserve, appearance, figures }
    }
}

impl Named for SeenCharacter {
    fn identity(&self) -> (&str, Option<UserId>) {
        (&self.name, self.owner)
    }
}

impl SeenCharacter {
    pub fn is_foe(&self) -> bool {
        self.owner.is_none()
    }

    /// For its effects.
    pub fn bearer(&self, spot: Spot) -> Bearer {
        Bearer::of(self.owner, spot, self.name.clone())
    }

    pub async fn effects(&self, lens: &Lens) -> Result<Vec<Phrase>> {
        Ok(Effects::seen(lens).await?.on(&self.bearer(lens.reader().spot())))
    }

    /// For its picture.
    pub async fn subject(&self, lens: &Lens) -> Result<Subject> {
        if self.is_foe() {
            Subject::foe(lens, &self.name).await
        } else {
            Ok(Subject::character(self.owner, &self.name))
        }
    }

    pub fn is_dead(&self) -> bool {
        self.appearance.contains(&State::Dead.into())
    }

    pub fn open(&self) -> Result<&Character> {
        self.figures.as_ref().ok_or_else(|| if self.is_foe() { refusal!("gm-only") } else { refusal!("sheets-closed") })
    }

    /// As much of it as the reader may know.
    pub fn health(&self) -> Vec<Phrase> {
        let whole = |sheet| [phrases::health(sheet), phrases::secrets(sheet)].concat();
        self.figures.as_ref().map_or_else(|| self.appearance.clone(), whole)
    }

    /// Whether it has that name, or that name and a number.
    pub fn is_of_family(&self, family: &str) -> bool {
        let is_numbered = |(start, number): (&str, &str)| {
            number.parse::<u32>().is_ok() && Name::new(start).is_ok_and(|start| start.is(family))
        };
        self.name.is(family) || self.name.rsplit_once(' ').is_some_and(is_numbered)
    }
}

async fn gather(lens: &Lens, heroes: Vec<Seen<Character>>, foes: Vec<Seen<FoeSheet>>) -> Result<Vec<SeenCharacter>> {
    let mut all: Vec<_> = heroes.into_iter().map(Seen::into_value).chain(foes.into_iter().map(Into::into)).collect();
    for ailments in lens.list_all::<SecretAilments>().await? {
        let theirs = all.iter_mut().filter(|each| each.owner == ailments.owner());
        theirs.filter_map(|each| each.figures.as_mut()).for_each(|sheet| ailments.restore(sheet));
    }
    Ok(all)
}

pub async fn by_id(lens: &Lens, id: RecordId) -> Result<SeenCharacter> {
    let (hero, foe) = (lens.try_get(id.into()).await?, lens.try_get(id.into()).await?);
    gather(lens, Vec::from_iter(hero), Vec::from_iter(foe)).await?.pop().ok_or_else(|| refusal!("record-gone"))
}

/// Refused unless the reader may act for it.
pub async fn own(lens: &Lens, id: RecordId) -> Result<SeenCharacter> {
    let seen = by_id(lens, id).await?;
    lens.require_owner(seen.owner).await.map(|()| seen)
}

/// Each player's active character.
pub async fn party(lens: &Lens) -> Result<Vec<SeenCharacter>> {
    gather(lens, lens.all_active().await?, Vec::new()).await
}

/// The party, or in a private thread those of it who play there.
pub async fn party_here(lens: &Lens) -> Result<Vec<SeenCharacter>> {
    let mut party = party(lens).await?;
    party.retain(|hero| hero.owner.is_some_and(|owner| lens.is_here(owner)));
    Ok(party)
}

/// For a GM, with the reserve.
pub async fn foes(lens: &Lens) -> Result<Vec<SeenCharacter>> {
    gather(lens, Vec::new(), lens.list(None).await?).await
}

/// The party, then the foes.
pub async fn in_play(lens: &Lens) -> Result<Vec<SeenCharacter>> {
    gather(lens, lens.all_active().await?, lens.list(None).await?).await
}

/// Everyone that the reader may know of, their own characters first.
pub async fn known(lens: &Lens) -> Result<Vec<SeenCharacter>> {
    let mut known = gather(lens, lens.list_all().await?, lens.list(None).await?).await?;
    known.sort_by_key(|each| each.owner != Some(lens.me().id));
    Ok(known)
}

pub async fn find(lens: &Lens, whom: &Whom) -> Result<SeenCharacter> {
    let name = match whom {
        Whom::Id(id) => return by_id(lens, *id).await,
        Whom::Named(name) => name,
    };
    let known = known(lens).await?;
    let id = Namesakes::among(lens, &known).await?.find(name, &known)?.map(|found| found.id);
    known.into_iter().find(|each| Some(each.id) == id).ok_or_else(|| refusal!("rpg-nobody", name = name))
}

/// Whoever is meant, if the reader may act for them. By default it is their own character, if they have one.
pub async fn try_acting(lens: &Lens, whom: Option<&Whom>) -> Result<Option<SeenCharacter>> {
    let me = lens.me().id;
    let own = match whom {
        None => lens.active(me).await?,
        // A player can mean no namesake but their own.
        Some(Whom::Named(name)) if !lens.is_gm() => lens.find(Some(me), name).await?,
        Some(_) => None,
    };
    let Some(whom) = whom.filter(|_| own.is_none()) else {
        return Ok(gather(lens, Vec::from_iter(own), Vec::new()).await?.pop());
    };
    let seen = find(lens, whom).await?;
    if lens.may_act_for(seen.owner) { Ok(Some(seen)) } else { Err(refusal!("rpg-not-yours", name = &seen.name)) }
}

pub async fn acting(lens: &Lens, whom: Option<&Whom>) -> Result<SeenCharacter> {
    try_acting(lens, whom).await?.ok_or_else(|| refusal!("rpg-no-sheet", gm = lens.is_gm()))
}

/// Like [`acting`], but for a GM `Goblin` is every numbered goblin.
pub async fn family(lens: &Lens, whom: Option<&Whom>) -> Result<Vec<SeenCharacter>> {
    let family: Vec<_> = match whom {
        Some(Whom::Named(name)) if lens.is_gm() => {
            foes(lens).await?.into_iter().filter(|foe| foe.is_of_family(name)).collect()
        }
        _ => Vec::new(),
    };
    if family.is_empty() { Ok(vec![acting(lens, whom).await?]) } else { Ok(family) }
}

pub async fn house_gear(lens: &Lens) -> Result<Vec<HouseGear>> {
    Ok(lens.list::<HouseGear>(None).await?.into_iter().map(Seen::into_value).collect())
}
