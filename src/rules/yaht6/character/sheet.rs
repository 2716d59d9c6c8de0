//! The sheet. It copies its race's figures, so it stays whole whatever the host later does to the game data.

use serde::{Deserialize, Serialize};

use super::{Inventory, Song, creation::Creation};
use crate::rules::yaht6::{
    aid::{Profile, Virtue},
    attribute::{Base, PerAttribute},
    damage::Vulnerabilities,
    health::{Bar, STARTING_HEARTS},
    race::Race,
};
use crate::text::{Line, Name, fold};

pub const MAX_RUPEES: u32 = 999_999_999;
pub const MAX_LIVES: u8 = 99;
pub const MAX_NOTES: usize = 100;
pub const MAX_SONGS: usize = 100;

pub type Note = Line<500>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", try_from = "String")]
pub enum Life {
    #[default]
    Alive,
    Dead,
    /// A secret until the GM reveals it.
    Ghost,
}

/// By hand, since the derived error would list the secret.
impl TryFrom<String> for Life {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        match fold(&typed).as_str() {
            "alive" => Ok(Self::Alive),
            "dead" => Ok(Self::Dead),
            "ghost" => Ok(Self::Ghost),
            _ => Err(format!("unknown variant `{typed}`, expected one of `alive`, `dead`")),
        }
    }
}

/// A perk or a flaw, as a sheet holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    /// Its id in the game data, or the name of one of the table's own.
    pub id: Name,
    /// What the player chose: the phobia, the weapon, the weak spot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<Name>,
    /// Its one use of this game session is spent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub used: bool,
    /// A GM vouched for it. Only It's over 9000 needs that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub confirmed: bool,
}

impl Trait {
    pub fn new(id: Name) -> Self {
        Self { id, detail: None, used: false, confirmed: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    pub race: Name,
    pub virtue: Virtue,
    pub profile: Profile,
    /// The character's own body. [`Self::bases`] is what a roll uses.
    pub attributes: PerAttribute<Base>,
    pub vulnerabilities: Vulnerabilities,
    pub hearts: Bar,
    #[serde(default)]
    pub life: Life,
    /// Spare lives, for Éternel paria.
    #[serde(default)]
    pub lives: u8,
    #[serde(default)]
    pub rupees: u32,
    /// The racial one first.
    #[serde(default)]
    pub perks: Vec<Trait>,
    #[serde(default)]
    pub flaws: Vec<Trait>,
    #[serde(default)]
    pub items: Inventory,
    #[serde(default)]
    pub songs: Vec<Song>,
    #[serde(default)]
    pub notes: Vec<Note>,
    /// Where creation stands, until it ends. The character can be played meanwhile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub creation: Option<Creation>,
    /// The sheet as the table knows it, while it has secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public: Option<Box<Character>>,
}

impl Character {
    pub fn new(name: Name, race: &Race, virtue: Virtue) -> Self {
        Self {
            name,
            race: race.name.clone(),
            virtue,
            profile: race.profile,
            attributes: race.attributes,
            vulnerabilities: race.vulnerabilities,
            hearts: Bar::full(STARTING_HEARTS),
            life: Life::Alive,
            lives: 0,
            rupees: 0,
            perks: vec![Trait::new(race.perk.clone())],
            flaws: Vec::new(),
            items: Inventory::default(),
            songs: Vec::new(),
            notes: Vec::new(),
            creation: Some(Creation::default()),
            public: None,
        }
    }

    /// A worn mask replaces all but Talent.
    pub fn bases(&self) -> PerAttribute<Base> {
        match self.items.worn_mask() {
            Some(mask) => {
                PerAttribute { power: mask.power, magic: mask.magic, dexterity: mask.dexterity, ..self.attributes }
            }
            None => self.attributes,
        }
    }

    /// A worn mask's, or else the character's own.
    pub fn current_vulnerabilities(&self) -> Vulnerabilities {
        self.items.worn_mask().map_or(self.vulnerabilities, |mask| mask.vulnerabilities)
    }

    pub fn earn(&mut self, rupees: u32) {
        self.rupees = self.rupees.saturating_add(rupees).min(MAX_RUPEES);
    }

    /// The book's Aria, with these perks.
    #[cfg(test)]
    pub fn sample(perks: &[super::Effect]) -> Self {
        let perks: Vec<_> = perks.iter().map(|perk| serde_json::json!({ "id": perk })).collect();
        serde_json::from_value(serde_json::json!({
            "name": "Aria", "race": "Hylien", "virtue": "wisdom", "profile": "balance", "perks": perks,
            "attributes": { "power": 20, "magic": 12, "dexterity": 16, "talent": 18 },
            "vulnerabilities": {}, "hearts": { "hp": 12, "max_hp": 12 },
        }))
        .unwrap()
    }
}
