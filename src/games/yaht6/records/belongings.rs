//! What is kept beside the sheets: shared bags, loot on the ground, and items whose kind is in doubt.

use serde::{Deserialize, Serialize};

use super::{
    character::check_belongings,
    data::{LOOT, kind},
};
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Base, Bases},
        character::{Character, Gear, GearKind, Inventory, Item, Mask, Purpose, follow_purse},
        health::{Bar, Hp, STARTING_HEARTS},
        loot::Loot,
        race::Race,
    },
    table::{
        Arg, Claim, FieldError, Id, Kind, Lens, Phrase, Player, Reader, Record, Result, Seen, Shown, Slot, Stored,
        UserId, View, phrase_for, refusal, shown_whole,
    },
    text::{Name, Word},
};

/// It belongs to the player who offered it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bag {
    pub with: UserId,
    /// The other player has yet to accept.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub offered: bool,
    #[serde(default)]
    pub rupees: u32,
    #[serde(default)]
    pub items: Inventory,
    /// Its rupees and items as the table knows them, while it holds secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public: Option<(u32, Inventory)>,
}

impl Bag {
    pub fn offered_to(with: UserId) -> Self {
        Self { with, offered: true, rupees: 0, items: Inventory::default(), public: None }
    }

    pub fn hides(&self, item: &Item) -> bool {
        self.public.as_ref().is_some_and(|(_, seen)| !seen.has_like(item))
    }
}

impl Record for Bag {
    const KIND: Kind = kind("bag");
    const HAS_SECRETS: bool = true;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        // Declining an offer deletes it.
        self.offered &= self.rupees == 0 && self.items.is_empty();
        check_belongings(self.rupees, &self.items)?;
        self.public
            .iter()
            .try_for_each(|(rupees, items)| check_belongings(*rupees, items).map_err(|error| error.within("public")))
    }

    fn follow(&mut self, before: Self, in_secret: bool) {
        let (mut rupees, mut items) = self.public.take().unwrap_or_else(|| (before.rupees, before.items.clone()));
        if !in_secret {
            rupees = follow_purse(rupees, before.rupees, self.rupees);
            items.replay(&before.items, &self.items);
        }
        let is_known = items.iter().count() == self.items.iter().count()
            && self.items.iter().all(|item| items.named(&item.name) == Some(item));
        self.public = (rupees != self.rupees || !is_known).then_some((rupees, items));
    }

    /// An offer, or an empty bag, tells nothing of a sheet.
    fn is_on_a_sheet(&self) -> bool {
        self.rupees > 0 || !self.items.is_empty()
    }

    fn touches_a_secret(&self, before: &Self) -> bool {
        before.public.as_ref().is_some_and(|(_, seen)| self.items.touches_a_secret(&before.items, seen))
    }

    /// Nobody is in two bags, or twice in one. An offer to someone else binds neither player yet.
    fn claims(&self, owner: Option<UserId>) -> Vec<Claim> {
        let binds = !self.offered || owner == Some(self.with);
        owner.into_iter().chain([self.with]).filter(|_| binds).map(Claim::Player).collect()
    }
}

pub async fn shared_bag(view: &View, user: UserId) -> Result<Option<Stored<Bag>>> {
    let is_theirs = |bag: &Stored<Bag>| !bag.offered && (bag.with == user || bag.owner() == Some(user));
    Ok(view.list_all::<Bag>().await?.into_iter().find(is_theirs))
}

pub async fn bag_of(view: &View, player: &Player) -> Result<Stored<Bag>> {
    shared_bag(view, player.id).await?.ok_or_else(|| refusal!("bag-none", player = player))
}

/// Anyone may know who shares a bag.
pub struct SeenBag {
    pub sharers: [UserId; 2],
    pub names: [Arg; 2],
    pub is_offer: bool,
    /// Its rupees and its items, unless closed sheets hide them.
    pub contents: Option<(u32, Inventory)>,
}

impl SeenBag {
    /// `phrase`, with the two players as `first` and `second`.
    pub fn naming(&self, phrase: Phrase) -> Phrase {
        let [first, second] = self.names.clone();
        phrase.with("first", first).with("second", second)
    }

    pub fn open(&self) -> Result<&(u32, Inventory)> {
        self.contents.as_ref().ok_or_else(|| refusal!("sheets-closed"))
    }
}

impl Shown for Bag {
    type Seen = SeenBag;

    async fn seen_by(bag: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenBag>> {
        let (sharers, Self { offered, rupees, items, public, .. }) = (sharers(&bag), bag.into_value());
        let contents = if sharers.iter().any(|sharer| reader.acts_for(Some(*sharer))) {
            Some((rupees, items))
        } else {
            reader.may_read_sheet(Some(sharers[0])).then(|| public.unwrap_or((rupees, items)))
        };
        let names = [view.name_of(sharers[0]).await?, view.name_of(sharers[1]).await?];
        Ok(Some(SeenBag { sharers, names, is_offer: offered, contents }))
    }
}

/// The one that this player shares.
pub async fn seen_bag(lens: &Lens, user: UserId) -> Result<Option<Seen<Bag>>> {
    Ok(lens.list_all::<Bag>().await?.into_iter().find(|bag| !bag.is_offer && bag.sharers.contains(&user)))
}

pub fn sharers(bag: &Stored<Bag>) -> [UserId; 2] {
    [bag.owner().unwrap_or(bag.with), bag.with]
}

/// Loot that has been credited, and the hearts that are still lying there.
#[derive(Debug, Serialize, Deserialize)]
pub struct Spoils {
    pub looter: String,
    pub loot: Loot,
    /// The looter's purse afterwards. None if they have no character.
    pub purse: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_purse: bool,
    pub lost_fairies: bool,
    pub hearts_left: u32,
    pub takers: Vec<Taker>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Taker {
    pub user: UserId,
    pub name: Name,
    pub hearts: u32,
    /// None on a closed sheet.
    pub bar: Option<Bar>,
}

impl Record for Spoils {
    const KIND: Kind = kind("loot");
}

/// Its figures were the table's to know when they were written, but sheets may have closed since.
impl Shown for Spoils {
    type Seen = Self;

    async fn seen_by(spoils: Stored<Self>, reader: Reader, _: &View) -> Result<Option<Self>> {
        let (looter, mut spoils) = (spoils.owner(), spoils.into_value());
        spoils.hides_purse |= spoils.purse.take_if(|_| !reader.may_read_sheet(looter)).is_some();
        for taker in &mut spoils.takers {
            taker.bar.take_if(|_| !reader.may_read_sheet(Some(taker.user)));
        }
        Ok(Some(spoils))
    }
}

/// All that was typed, until its author answers.
#[derive(Serialize, Deserialize)]
pub struct ItemQuestion {
    pub sheet: Id<Character>,
    pub item: NewItem,
}

impl Record for ItemQuestion {
    const KIND: Kind = kind("item-question");
    const UNDOABLE: bool = false;
}

shown_whole!(to_owner: ItemQuestion);

/// What `/item add` was given, its kind aside.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewItem {
    pub name: Name,
    pub figures: Figures,
    pub quantity: u32,
    pub equip: bool,
    #[serde(default)]
    pub effect: Purpose,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub bases: Bases,
    pub hearts: Option<u32>,
    pub hp: Option<Hp>,
    pub mask: Option<Mask>,
}

impl Figures {
    /// From a command's options. `bases` are in the order of the attributes.
    pub fn typed(bases: [Option<Base>; 4], hearts: Option<u32>, hp: Option<Hp>, race: Option<&Race>) -> Self {
        let bases = Attribute::ALL.iter().zip(bases).filter_map(|(attribute, base)| Some((*attribute, base?)));
        Self { bases: bases.collect(), hearts, hp, mask: race.map(Mask::from) }
    }

    /// Those that would make this gear, as new.
    pub fn of(gear: &Gear) -> Self {
        let with_power = |power: &Base| Self { bases: [(Attribute::Power, *power)].into(), ..Self::default() };
        match gear {
            Gear::Other => Self::default(),
            Gear::Weapon(bases) => Self { bases: bases.clone(), ..Self::default() },
            Gear::Armour { power } => with_power(power),
            Gear::Shield { power, hearts } => Self { hearts: Some(hearts.hearts()), ..with_power(power) },
            Gear::Mask(mask) => Self { mask: *mask, ..Self::default() },
            Gear::Potion { hp } | Gear::Fairy { hp } => Self { hp: Some(*hp).filter(|hp| *hp > 0), ..Self::default() },
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The commonest kind with such figures.
    pub fn usual_kind(&self) -> GearKind {
        match self {
            Self { mask: Some(_), .. } => GearKind::Mask,
            Self { hearts: Some(_), .. } => GearKind::Shield,
            Self { hp: Some(_), .. } => GearKind::Potion,
            Self { bases, .. } if !bases.is_empty() => GearKind::Weapon,
            _ => GearKind::Other,
        }
    }

    /// Only those that this kind has a use for.
    pub fn kept_by(&self, kind: GearKind) -> Self {
        use GearKind::{Armour, Fairy, Potion, Shield, Weapon};
        let mut bases = self.bases.clone();
        bases.retain(|attribute, _| {
            kind == Weapon || (matches!(kind, Armour | Shield) && *attribute == Attribute::Power)
        });
        Self {
            bases,
            hearts: self.hearts.filter(|_| kind == Shield),
            hp: self.hp.filter(|_| matches!(kind, Potion | Fairy)),
            mask: self.mask.filter(|_| kind == GearKind::Mask),
        }
    }

    /// Whether this kind has a use for each of them.
    pub fn suit(&self, kind: GearKind) -> bool {
        self.kept_by(kind) == *self
    }

    /// These, and `others` where these say nothing.
    pub fn or(self, others: Self) -> Self {
        Self {
            bases: others.bases.into_iter().chain(self.bases).collect(),
            hearts: self.hearts.or(others.hearts),
            hp: self.hp.or(others.hp),
            mask: self.mask.or(others.mask),
        }
    }

    /// The same as [`Self::to_gear`], but a potion that has an effect need not heal.
    pub fn to_gear_for(&self, kind: GearKind, effect: &Purpose) -> Result<Gear> {
        let is_only_drunk = kind == GearKind::Potion && self.is_empty() && !effect.is_empty();
        if is_only_drunk { Ok(Gear::Potion { hp: 0 }) } else { self.to_gear(kind) }
    }

    /// Refuses a figure that the kind lacks or has no use for, rather than drop it in silence.
    pub fn to_gear(&self, kind: GearKind) -> Result<Gear> {
        let power = self.bases.get(&Attribute::Power).copied();
        let hearts = Bar::full(self.hearts.unwrap_or(STARTING_HEARTS));
        let fairy = Gear::Fairy { hp: self.hp.unwrap_or(LOOT.fairy_hp.get().into()) };
        let gear = match kind {
            GearKind::Other => Some(Gear::Other),
            GearKind::Weapon => Some(Gear::Weapon(self.bases.clone())),
            GearKind::Armour => power.map(|power| Gear::Armour { power }),
            GearKind::Shield => power.map(|power| Gear::Shield { power, hearts }),
            GearKind::Mask => Some(Gear::Mask(self.mask)),
            GearKind::Potion => self.hp.map(|hp| Gear::Potion { hp }),
            GearKind::Fairy => Some(fairy),
        };
        gear.filter(|_| self.suit(kind))
            .ok_or_else(|| refusal!("item-figures", needs = phrase_for!("gear-needs", kind)))
    }
}
