//! The figures typed for an item, and which kinds of gear they can make.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::{LOOT, character::creation::RaceChoice},
    rules::yaht6::{
        attribute::{Attribute, Base, Bases},
        character::{Gear, GearKind, Mask},
        health::{Bar, Hp, STARTING_HEARTS},
    },
    table::{Result, phrase, refusal},
    text::Word,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub bases: Bases,
    pub hearts: Option<u32>,
    pub hp: Option<Hp>,
    pub mask: Option<Mask>,
}

impl Figures {
    /// From a command's options. `bases` are in the order of the attributes.
    pub fn typed(bases: [Option<Base>; 4], hearts: Option<u32>, hp: Option<Hp>, race: Option<RaceChoice>) -> Self {
        let bases = Attribute::ALL.iter().zip(bases).filter_map(|(attribute, base)| Some((*attribute, base?)));
        Self { bases: bases.collect(), hearts, hp, mask: race.map(|race| race.0.into()) }
    }

    /// Those that would make this gear, as new.
    pub fn of(gear: &Gear) -> Self {
        let with_power = |power: &Base| Self { bases: [(Attribute::Power, *power)].into(), ..Self::default() };
        match gear {
            Gear::Other => Self::default(),
            Gear::Weapon(bases) => Self { bases: bases.clone(), ..Self::default() },
            Gear::Armour { power } => with_power(power),
            Gear::Shield { power, hearts } => Self { hearts: Some(hearts.hearts()), ..with_power(power) },
            Gear::Mask(mask) => Self { mask: Some(*mask), ..Self::default() },
            Gear::Potion { hp } | Gear::Fairy { hp } => Self { hp: Some(*hp), ..Self::default() },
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

    /// Refuses a figure that the kind lacks or has no use for, rather than drop it in silence.
    pub fn to_gear(&self, kind: GearKind) -> Result<Gear> {
        let power = self.bases.get(&Attribute::Power).copied();
        let hearts = Bar::full(self.hearts.unwrap_or(STARTING_HEARTS));
        let fairy = Gear::Fairy { hp: self.hp.unwrap_or(LOOT.fairy_hp.get().into()) };
        let (gear, needs) = match kind {
            GearKind::Other => (Some(Gear::Other), phrase!("gear-needs.other")),
            GearKind::Weapon => (Some(Gear::Weapon(self.bases.clone())), phrase!("gear-needs.weapon")),
            GearKind::Armour => (power.map(|power| Gear::Armour { power }), phrase!("gear-needs.armour")),
            GearKind::Shield => (power.map(|power| Gear::Shield { power, hearts }), phrase!("gear-needs.shield")),
            GearKind::Mask => (self.mask.map(Gear::Mask), phrase!("gear-needs.mask")),
            GearKind::Potion => (self.hp.map(|hp| Gear::Potion { hp }), phrase!("gear-needs.potion")),
            GearKind::Fairy => (Some(fairy), phrase!("gear-needs.fairy")),
        };
        gear.filter(|_| self.suit(kind)).ok_or_else(|| refusal!("item-figures", needs = needs))
    }
}
