//! What a character carries.

use serde::{Deserialize, Serialize};

use super::Purpose;
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Base, Bases, PerAttribute},
        damage::Vulnerabilities,
        health::{Bar, Hp},
        race::Race,
    },
    text::{Name, words},
};

/// The most that a potion or a fairy may restore.
pub const MAX_REMEDY: Hp = 999;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Gear {
    #[default]
    Other,
    /// Anything that a roll is made with, and the bases that it replaces.
    Weapon(Bases),
    Armour {
        power: Base,
    },
    Shield {
        power: Base,
        hearts: Bar,
    },
    /// With the body that it lends, if it does.
    Mask(Option<Mask>),
    Potion {
        hp: Hp,
    },
    Fairy {
        hp: Hp,
    },
}

words! {
    /// A kind of [`Gear`], without its figures.
    pub enum GearKind as "gear" {
        Weapon = "weapon",
        Armour = "armour",
        Shield = "shield",
        Mask = "mask",
        Potion = "potion",
        Fairy = "fairy",
        Other = "other",
    }
}

impl Gear {
    pub fn kind(&self) -> GearKind {
        match self {
            Self::Other => GearKind::Other,
            Self::Weapon(_) => GearKind::Weapon,
            Self::Armour { .. } => GearKind::Armour,
            Self::Shield { .. } => GearKind::Shield,
            Self::Mask(_) => GearKind::Mask,
            Self::Potion { .. } => GearKind::Potion,
            Self::Fairy { .. } => GearKind::Fairy,
        }
    }

    /// What it restores, if it is a potion or a fairy.
    pub fn remedy(&self) -> Option<Hp> {
        if let Self::Potion { hp } | Self::Fairy { hp } = self { Some(*hp) } else { None }
    }

    /// The same thing, as new.
    fn whole(&self) -> Self {
        match self {
            Self::Shield { power, hearts } => Self::Shield { power: *power, hearts: hearts.refilled() },
            other => other.clone(),
        }
    }

    /// The gear of a stack of both, or None if they differ. Only the top shield of a stack may be damaged.
    fn stacked(&self, other: &Self) -> Option<Self> {
        [(self, other), (other, self)]
            .into_iter()
            .find(|(top, spare)| top.whole() == **spare)
            .map(|(top, _)| top.clone())
    }
}

/// The body that a transformation mask lends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mask {
    pub power: Base,
    pub magic: Base,
    pub dexterity: Base,
    #[serde(default)]
    pub vulnerabilities: Vulnerabilities,
}

impl From<&Race> for Mask {
    fn from(race: &Race) -> Self {
        let PerAttribute { power, magic, dexterity, .. } = race.attributes;
        Self { power, magic, dexterity, vulnerabilities: race.vulnerabilities }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Name,
    #[serde(default)]
    pub kind: Gear,
    #[serde(default = "one")]
    pub quantity: u32,
    #[serde(default)]
    pub equipped: bool,
    #[serde(default, skip_serializing_if = "Purpose::is_empty")]
    pub effect: Purpose,
}

fn one() -> u32 {
    1
}

impl Item {
    pub fn new(name: Name, kind: Gear) -> Self {
        Self { name, kind, quantity: 1, equipped: false, effect: Purpose::default() }
    }

    fn stacked(&self, other: &Self) -> Option<Gear> {
        self.kind.stacked(&other.kind).filter(|_| self.effect == other.effect)
    }

    /// The bases that it replaces in a roll, if a roll can be made with it.
    pub fn bases(&self) -> Option<Bases> {
        match &self.kind {
            Gear::Weapon(bases) => Some(bases.clone()),
            Gear::Shield { power, .. } => Some([(Attribute::Power, *power)].into()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Inventory(Vec<Item>);

/// Why an item cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    Full,
    StackFull,
    /// A different item has that name.
    NameTaken,
}

/// Why an item cannot be taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lacking {
    Unknown,
    Only(u32),
}

impl Inventory {
    pub const MAX_ITEMS: usize = 200;
    pub const MAX_QUANTITY: u32 = 9999;

    pub fn iter(&self) -> impl Iterator<Item = &Item> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn named(&self, typed: &str) -> Option<&Item> {
        self.0.iter().find(|item| item.name.is(typed))
    }

    /// Like items stack.
    pub fn add(&mut self, item: Item) -> Result<(), NoRoom> {
        let is_full = self.0.len() >= Self::MAX_ITEMS;
        match self.0.iter_mut().find(|known| known.name.is(&item.name)) {
            Some(known) => {
                let kind = known.stacked(&item).ok_or(NoRoom::NameTaken)?;
                if known.quantity + item.quantity > Self::MAX_QUANTITY {
                    return Err(NoRoom::StackFull);
                }
                (known.kind, known.quantity) = (kind, known.quantity + item.quantity);
            }
            None if is_full => return Err(NoRoom::Full),
            None => self.0.push(item),
        }
        Ok(())
    }

    /// The different item that has this one's name, if there is one.
    pub fn namesake_of(&self, item: &Item) -> Option<&Item> {
        self.named(&item.name).filter(|known| known.stacked(item).is_none())
    }

    /// The first of `Sword (2)`, `Sword (3)`… that `is_free`.
    pub fn numbered(name: &Name, is_free: impl Fn(&Name) -> bool) -> Option<Name> {
        /// Leaves room for the number.
        const STEM: usize = 56;
        let stem: String = name.chars().take(STEM).collect();
        (2..=Self::MAX_ITEMS + 2).filter_map(|number| Name::new(&format!("{stem} ({number})")).ok()).find(is_free)
    }

    /// Changes a stack where it stands. If it is worn, it takes the place of any other of its new kind.
    pub fn replace(&mut self, old: &str, new: Item) -> Result<(), NoRoom> {
        if !new.name.is(old) && self.named(&new.name).is_some() {
            return Err(NoRoom::NameTaken);
        }
        if let Some(stack) = self.0.iter_mut().find(|item| item.name.is(old)) {
            *stack = new.clone();
            self.equip(&new.name, new.equipped);
        }
        Ok(())
    }

    /// Makes the stack of that name this one, or with none takes it away.
    pub(super) fn set(&mut self, name: &str, stack: Option<Item>) {
        let is_equipped = stack.as_ref().is_some_and(|stack| stack.equipped);
        match (self.0.iter().position(|item| item.name.is(name)), stack) {
            (Some(place), Some(stack)) => self.0[place] = stack,
            (Some(place), None) => drop(self.0.remove(place)),
            (None, stack) => self.0.extend(stack.filter(|_| self.0.len() < Self::MAX_ITEMS)),
        }
        self.equip(name, is_equipped);
    }

    /// One more of an item that is already here.
    pub fn spare(&self, typed: &str) -> Option<Item> {
        self.named(typed).map(|known| Item { kind: known.kind.whole(), quantity: 1, equipped: false, ..known.clone() })
    }

    /// Takes some out, unequipped. Spares go first.
    pub fn take(&mut self, typed: &str, quantity: u32) -> Result<Item, Lacking> {
        let place = self.0.iter().position(|item| item.name.is(typed)).ok_or(Lacking::Unknown)?;
        let stack = &mut self.0[place];
        stack.quantity = stack.quantity.checked_sub(quantity).ok_or(Lacking::Only(stack.quantity))?;
        let taken =
            if stack.quantity == 0 { self.0.remove(place) } else { Item { kind: stack.kind.whole(), ..stack.clone() } };
        Ok(Item { quantity, equipped: false, ..taken })
    }

    /// Puts an item on or away. A mask or an armour takes the place of the one that was worn.
    pub fn equip(&mut self, typed: &str, equipped: bool) {
        let Some(kind) = self.named(typed).map(|item| item.kind.kind()) else { return };
        for item in &mut self.0 {
            if item.name.is(typed) {
                item.equipped = equipped;
            } else if equipped && item.kind.kind() == kind && matches!(kind, GearKind::Mask | GearKind::Armour) {
                item.equipped = false;
            }
        }
    }

    /// Takes one of `lender`'s fairies if there is none here. It is about to be spent, so it needs
    /// neither room nor a name of its own.
    pub fn borrow_fairy(&mut self, lender: &mut Self) {
        if let (None, Some(place)) = (self.fairy_place(), lender.fairy_place()) {
            self.0.push(Item { quantity: 1, ..lender.0[place].clone() });
            lender.spend_one(place);
        }
    }

    pub fn worn_mask(&self) -> Option<&Mask> {
        self.equipped().find_map(|kind| if let Gear::Mask(mask) = kind { mask.as_ref() } else { None })
    }

    /// The Power of the best armour worn.
    pub fn armour(&self) -> Option<Base> {
        self.equipped().filter_map(|kind| if let Gear::Armour { power } = kind { Some(*power) } else { None }).max()
    }

    /// Spends a fairy, if there is one, and gives what it restores.
    pub fn release_fairy(&mut self) -> Option<Hp> {
        let place = self.fairy_place()?;
        let hp = self.0[place].kind.remedy();
        self.spend_one(place);
        hp
    }

    /// Damages a shield, and gives its bar. An empty one is destroyed, and a spare is whole.
    pub fn batter(&mut self, shield: &str, damage: Hp) -> Option<Bar> {
        let place = self.0.iter().position(|item| item.name.is(shield))?;
        let Gear::Shield { hearts, .. } = &mut self.0[place].kind else { return None };
        hearts.lose(damage);
        let left = *hearts;
        if left.is_empty() {
            hearts.restore(Hp::MAX);
            self.spend_one(place);
        }
        Some(left)
    }

    fn equipped(&self) -> impl Iterator<Item = &Gear> {
        self.0.iter().filter(|item| item.equipped).map(|item| &item.kind)
    }

    fn fairy_place(&self) -> Option<usize> {
        self.0.iter().position(|item| item.kind.kind() == GearKind::Fairy)
    }

    fn spend_one(&mut self, place: usize) {
        if self.0[place].quantity > 1 {
            self.0[place].quantity -= 1;
        } else {
            self.0.remove(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn item(name: &str, kind: Gear, quantity: u32) -> Item {
        Item { quantity, ..Item::new(Name::new(name).unwrap(), kind) }
    }

    fn shield(hp: Hp) -> Gear {
        let mut hearts = Bar::full(3);
        hearts.lose(12 - hp);
        Gear::Shield { power: 20, hearts }
    }

    #[test]
    fn like_items_stack_up_to_the_limits() {
        let mut items = Inventory::default();
        items.add(item("Flèche", Gear::Other, 9998)).unwrap();
        assert_eq!(items.add(item("FLECHE", Gear::Other, 2)), Err(NoRoom::StackFull));
        assert_eq!(items.add(item("flèche", Gear::Potion { hp: 4 }, 1)), Err(NoRoom::NameTaken));
        (1..200).for_each(|n| items.add(item(&n.to_string(), Gear::Other, 1)).unwrap());
        assert_eq!(items.add(item("one more", Gear::Other, 1)), Err(NoRoom::Full));
        assert_eq!(items.add(item("fleche", Gear::Other, 1)), Ok(()));
        assert_eq!(items.take("fleche", 10_000), Err(Lacking::Only(9999)));
        assert_eq!(items.take("arc", 1), Err(Lacking::Unknown));
    }

    #[test]
    fn passing_shields_around_neither_mends_nor_batters_any() {
        let mut items = Inventory::default();
        items.add(item("Bouclier", shield(12), 1)).unwrap();
        items.add(item("Bouclier", shield(5), 1)).unwrap();
        assert_eq!(items.add(item("Bouclier", shield(5), 1)), Err(NoRoom::NameTaken));
        assert_eq!(items.take("bouclier", 1).unwrap().kind, shield(12));
        assert_eq!(items.take("bouclier", 1).unwrap().kind, shield(5));
        assert!(items.is_empty());
    }

    #[test]
    fn one_armour_is_worn_at_a_time() {
        let mut items = Inventory::default();
        for (name, power) in [("Plaques", 40), ("Cuir", 30)] {
            items.add(item(name, Gear::Armour { power }, 1)).unwrap();
            items.equip(name, true);
        }
        assert_eq!(items.armour(), Some(30));
        assert!(!items.take("cuir", 1).unwrap().equipped);
        assert_eq!(items.armour(), None);
    }

    #[test]
    fn a_fairy_is_borrowed_only_when_none_is_carried_and_whatever_its_name() {
        let (mut own, mut bag) = (Inventory::default(), Inventory::default());
        own.add(item("Fée", Gear::Other, 1)).unwrap();
        bag.add(item("Fée", Gear::Fairy { hp: 8 }, 3)).unwrap();
        own.borrow_fairy(&mut bag);
        own.borrow_fairy(&mut bag);
        assert_eq!((own.release_fairy(), own.release_fairy()), (Some(8), None));
        assert_eq!((own.iter().count(), bag.named("fée").unwrap().quantity), (1, 2));
    }
}
