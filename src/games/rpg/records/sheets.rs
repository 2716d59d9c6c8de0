//! The players' characters, the GM's foes, their secret ailments, and the table's own gear.

use serde::{Deserialize, Serialize};

use super::{
    book::{ARSENAL, kind},
    phrases,
};
use crate::{
    campaign::{Figures, Stage},
    rules::rpg::{
        arsenal::Gear,
        character::{Character, Figure, OutOfRange},
        condition::{Condition, MAX_CONDITIONS},
        house::HouseGear,
    },
    rules::secrets::Secretive,
    table::{
        CHARACTER, FieldError, Kind, Phrase, Record, Slot, imposed_apart, imposed_on, phrase, shown_whole,
        validate_public,
    },
    text::Name,
};

impl Record for Character {
    const KIND: Kind = kind(CHARACTER);
    const LIMIT: Option<usize> = Some(25);
    const HAS_SECRETS: bool = true;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn follow(&mut self, before: Self, in_secret: bool) {
        Secretive::follow(self, &before, in_secret);
    }

    fn imposed(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).0
    }

    fn imposed_in_secret(&self) -> Option<Phrase> {
        imposed_apart(self, burdens).1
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
        FieldError::if_repeated("phobias", self.phobias.iter().map(|phobia| &**phobia))?;
        validate_public(self)
    }

    fn takes_a_gm(&self, namesake: Option<&Self>) -> bool {
        namesake.is_some_and(|old| old.binding_conditions().ne(self.binding_conditions()))
    }
}

fn burdens(sheet: &Character) -> Option<Phrase> {
    let wounds = (sheet.hp < sheet.max_hp).then(|| phrase!("rpg-hp", hp = sheet.hp, max = sheet.max_hp));
    let burdens = (wounds.into_iter())
        .chain(sheet.conditions.iter().map(|condition| condition.state.into()))
        .chain(sheet.sanity.map(|left| phrase!("rpg-value", name = Figure::Sanity, value = left)))
        .chain(sheet.phobias.iter().map(|phobia| phrase!("rpg-phobia", name = phobia)))
        .chain((sheet.unnamed_phobias > 0).then(|| phrase!("rpg-phobias-unnamed", n = sheet.unnamed_phobias)));
    imposed_on(&sheet.name, burdens.map(Into::into))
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

shown_whole!(to_all: HouseGear);

/// One of the GM's, whose figures are secrets.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeSheet {
    pub sheet: Character,
    /// Kept for a later fight, and unknown to the players until then.
    #[serde(default)]
    pub in_reserve: bool,
}

impl Record for FoeSheet {
    const KIND: Kind = kind("foe");
    const LIMIT: Option<usize> = Some(100);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.sheet.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        self.sheet.reveal_all();
        self.sheet.validate().map_err(|error| error.within("sheet"))
    }
}

impl Figures for FoeSheet {
    fn name(&self) -> &Name {
        &self.sheet.name
    }

    fn stage(&self) -> Stage {
        if self.in_reserve { Stage::Prepared } else { Stage::Everywhere }
    }

    fn place(&mut self, name: Name, stage: Stage) {
        (self.sheet.name, self.in_reserve) = (name, stage == Stage::Prepared);
    }

    fn is_down(&self) -> bool {
        self.sheet.is_out()
    }

    fn appearance(&self) -> Vec<Phrase> {
        phrases::appearance(&self.sheet)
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

shown_whole!(to_gms: SecretAilments);

impl SecretAilments {
    /// Adds them to that sheet's conditions, if they are kept under its name.
    pub fn restore(&self, sheet: &mut Character) {
        if sheet.name.is(&self.name) {
            sheet.conditions.extend(self.conditions.iter().map(|each| Condition { is_secret: true, ..*each }));
        }
    }
}
