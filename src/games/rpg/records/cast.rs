//! The players' characters, the GM's foes, the fight, and their secrets.

use std::{
    collections::BTreeMap,
    ops::{Deref, DerefMut},
};

use serde::{Deserialize, Serialize};

use crate::{
    dice::Thrown,
    games::namesakes::Namesakes,
    rules::rpg::{
        arsenal::{Arsenal, Gear},
        character::{Character, Figure, OutOfRange},
        check::Verdict,
        combat::{Book, Combat, FighterId, Options, Tracker},
        condition::{Condition, MAX_CONDITIONS, State},
        critical::Criticals,
        house::HouseGear,
    },
    store::config::GameData,
    table::{
        CHARACTER, FieldError, Id, Kind, Phrase, Record, RecordId, Result, Secret, Slot, Stored, UserId, View,
        imposed_on, phrase, refusal,
    },
    text::{Localized, Name},
};

pub const ID: &str = "rpg";

pub static ARSENAL: GameData<Arsenal> = GameData::new("rpg.toml");
pub static CRITICALS: GameData<Criticals> = GameData::new("rpg-criticals.toml");

pub fn book() -> Book<'static> {
    Book { arsenal: &ARSENAL, criticals: &CRITICALS }
}

pub(super) const fn kind(name: &'static str) -> Kind {
    Kind { game: ID, name }
}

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
                let own = self.house_piece(typed).map(HouseGear::gear);
                let gear = own.or_else(|| Some(ARSENAL.find(typed)?.0)).filter(|gear| match gear {
                    Gear::Weapon(_) => field == "weapons",
                    Gear::Armour(_) => field == "armour",
                    Gear::Shield => true,
                });
                self.carry(gear.ok_or_else(|| FieldError::at(format!("{field}[{at}]"), phrase!("rpg-gear-flaw")))?);
            }
        }
        FieldError::if_repeated("house_gear", self.house_gear.iter().map(|piece| &*piece.name))?;
        self.forget_discarded();
        self.dropped.retain(|key| self.weapons.contains(key));
        FieldError::if_repeated("skills", self.skills.iter().map(|skill| &*skill.name))?;
        FieldError::if_repeated("phobias", self.phobias.iter().map(|phobia| &**phobia))
    }

    fn takes_a_gm(&self, namesake: Option<&Self>) -> bool {
        namesake.is_some_and(|old| old.binding_conditions().ne(self.binding_conditions()))
    }
}

impl Record for HouseGear {
    const KIND: Kind = kind("gear");
    const LIMIT: Option<usize> = Some(100);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        // A comma would split it in a typed list.
        let is_unfit =
            ARSENAL.find(&self.name).is_some() || ARSENAL.unarmed.name.is(&self.name) || self.name.contains([',', ';']);
        if is_unfit { Err(FieldError::at("name", phrase!("rpg-gear-name", name = &self.name))) } else { Ok(()) }
    }
}

pub async fn house_gear(view: &View) -> Result<Vec<HouseGear>> {
    Ok(view.list(None).await?.into_iter().map(Stored::into_value).collect())
}

/// All that can be carried: the table's own first, then the books'.
pub fn catalogue(house: &[HouseGear]) -> Vec<(Gear, Localized)> {
    let books = ARSENAL.catalogue().map(|(gear, name)| (gear, name.clone()));
    house.iter().map(|piece| (piece.gear(), piece.label())).chain(books).collect()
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
    pub name: Name,
    pub conditions: Vec<Condition>,
}

impl Record for SecretAilments {
    const KIND: Kind = kind("ailments");
    const LIMIT: Option<usize> = Some(100);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn imposed_in_secret(&self) -> Option<Phrase> {
        imposed_on(&self.name, self.conditions.iter().map(|condition| condition.state.into()))
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        if self.conditions.len() > MAX_CONDITIONS {
            return Err(FieldError::at("conditions", phrase!("rpg-range", least = 0, most = MAX_CONDITIONS)));
        }
        Ok(())
    }
}

/// A player's character or a foe, with its secret conditions among the others.
#[derive(Clone, Debug)]
pub enum CastMember {
    Hero(Stored<Character>),
    Foe(Stored<Foe>),
}

impl Deref for CastMember {
    type Target = Character;

    fn deref(&self) -> &Character {
        match self {
            Self::Hero(hero) => hero,
            Self::Foe(foe) => &foe.sheet,
        }
    }
}

impl DerefMut for CastMember {
    fn deref_mut(&mut self) -> &mut Character {
        match self {
            Self::Hero(hero) => hero,
            Self::Foe(foe) => &mut foe.sheet,
        }
    }
}

impl CastMember {
    pub fn id(&self) -> RecordId {
        match self {
            Self::Hero(hero) => hero.id().raw(),
            Self::Foe(foe) => foe.id().raw(),
        }
    }

    pub fn fighter_id(&self) -> FighterId {
        FighterId(self.id().0)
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

    pub async fn load(view: &View, id: RecordId) -> Result<Option<Self>> {
        let sheet = match view.try_get(id.into()).await? {
            Some(hero) => Some(Self::Hero(hero)),
            None => view.try_get(id.into()).await?.map(Self::Foe),
        };
        Ok(whole(view, sheet).await?.pop())
    }

    pub async fn is_fighting(&self, view: &View) -> Result<bool> {
        let fight = view.single::<Fight>(None).await?;
        Ok(fight.is_some_and(|fight| fight.tracker.fighters.iter().any(|fighter| fighter.id == self.fighter_id())))
    }
}

/// Gives each sheet its secret conditions back.
async fn whole(view: &View, sheets: impl IntoIterator<Item = CastMember>) -> Result<Vec<CastMember>> {
    let mut sheets: Vec<CastMember> = sheets.into_iter().collect();
    for secret in view.list_all::<SecretAilments>().await? {
        if let Some(sheet) = sheets.iter_mut().find(|it| it.owner() == secret.owner() && it.name.is(&secret.name)) {
            sheet.conditions.extend(secret.conditions.iter().map(|each| Condition { is_secret: true, ..*each }));
        }
    }
    Ok(sheets)
}

pub async fn own_character(view: &View) -> Result<Option<CastMember>> {
    Ok(whole(view, view.active(view.me().id).await?.map(CastMember::Hero)).await?.pop())
}

/// Each player's active character.
pub async fn party(view: &View) -> Result<Vec<CastMember>> {
    whole(view, view.all_active().await?.into_iter().map(CastMember::Hero)).await
}

pub async fn foes(view: &View) -> Result<Vec<CastMember>> {
    whole(view, view.list(None).await?.into_iter().map(CastMember::Foe)).await
}

/// Everyone that the actor may know of, their own characters first.
pub async fn known(view: &View) -> Result<Vec<CastMember>> {
    let mut sheets = whole(view, view.list_all().await?.into_iter().map(CastMember::Hero)).await?;
    sheets.extend(foes(view).await?.into_iter().filter(|foe| view.is_gm() || !foe.is_in_reserve()));
    sheets.sort_by_key(|sheet| sheet.owner() != Some(view.me().id));
    Ok(sheets)
}

/// One thing that happened, as the table reads it and as a GM does.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StoryLine {
    /// None if the table is told nothing.
    pub open: Option<Phrase>,
    /// None if the table is told everything.
    pub secret: Option<Phrase>,
    #[serde(skip)]
    pub about: Option<UserId>,
    #[serde(skip)]
    pub dice: Vec<Thrown>,
    #[serde(skip)]
    pub verdict: Option<Verdict>,
}

impl StoryLine {
    pub fn full(&self) -> Option<Phrase> {
        self.secret.as_ref().or(self.open.as_ref()).cloned()
    }
}

/// All that an action had to tell, when the table heard only a part.
#[derive(Serialize, Deserialize)]
pub struct FullStory(pub Vec<Phrase>);

impl Record for FullStory {
    const KIND: Kind = kind("secret");
    const UNDOABLE: bool = false;
}

impl Secret for FullStory {}

impl Record for Options {
    const KIND: Kind = kind("options");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fight {
    pub tracker: Tracker,
    pub earlier: Vec<StoryLine>,
    pub latest: Vec<StoryLine>,
}

impl Record for Fight {
    const KIND: Kind = kind("fight");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// The fight, loaded with everyone in it. `combat` holds their sheets as they change, and `cast` the
/// records that these go back to.
pub struct Battle {
    pub fight: Stored<Fight>,
    pub combat: Combat<'static>,
    pub cast: BTreeMap<FighterId, CastMember>,
    /// Who plays the foes.
    pub gms: Vec<UserId>,
    pub has_closed_sheets: bool,
    pub namesakes: Namesakes,
}

pub fn sheets(cast: &BTreeMap<FighterId, CastMember>) -> BTreeMap<FighterId, Character> {
    cast.iter().map(|(id, sheet)| (*id, Character::clone(sheet))).collect()
}

impl Battle {
    pub async fn load(view: &View) -> Result<Option<Self>> {
        let Some(fight) = view.only::<Fight>(None).await? else { return Ok(None) };
        let mut cast = BTreeMap::new();
        for fighter in &fight.tracker.fighters {
            let Some(sheet) = CastMember::load(view, RecordId(fighter.id.0)).await? else { continue };
            // The fight does not wait for a player who was unseated.
            if let Some(owner) = sheet.owner()
                && view.is_away(owner).await?
            {
                continue;
            }
            cast.insert(fighter.id, sheet);
        }
        Ok(Some(Self {
            combat: Combat::resume(book(), fight.tracker.clone(), sheets(&cast)),
            fight,
            namesakes: Namesakes::among(view, &Vec::from_iter(cast.values().cloned())).await?,
            cast,
            gms: view.gms().await?,
            has_closed_sheets: view.has_closed_sheets().await?,
        }))
    }

    /// None once the fight of that card is over.
    pub async fn of_card(view: &View, fight: Id<Fight>) -> Result<Option<Self>> {
        Ok(Self::load(view).await?.filter(|battle| battle.fight.id() == fight))
    }

    pub async fn running(view: &View) -> Result<Self> {
        Self::load(view).await?.ok_or_else(|| refusal!("rpg-no-fight"))
    }

    /// Who must parry or play, and in which round.
    pub fn awaited(&self) -> Option<(FighterId, bool, u32)> {
        let struck = self.combat.tracker.pending.as_ref().map(|blow| blow.target);
        Some((struck.or(self.combat.turn())?, struck.is_some(), self.combat.tracker.round))
    }

    /// Whoever plays that fighter, unless they have just acted, and so are looking.
    pub fn to_notify(&self, actor: UserId) -> Vec<UserId> {
        let owner = self.awaited().and_then(|(id, ..)| self.cast[&id].owner());
        let users = owner.map_or_else(|| self.gms.clone(), |owner| vec![owner]);
        if users.contains(&actor) { Vec::new() } else { users }
    }

    pub fn has(&self, sheet: &CastMember) -> bool {
        self.cast.contains_key(&sheet.fighter_id())
    }

    /// The living, with the other side first and the fallen last.
    pub fn targets(&self, attacker: Option<FighterId>) -> Vec<FighterId> {
        let is_foe = attacker.is_some_and(|id| self.cast[&id].is_foe());
        let mut ids: Vec<FighterId> = self.cast.keys().copied().filter(|id| Some(*id) != attacker).collect();
        ids.retain(|id| !self.combat.sheets[id].is(State::Dead));
        ids.sort_by_key(|id| (self.combat.sheets[id].is_out(), self.cast[id].is_foe() == is_foe));
        ids
    }
}
