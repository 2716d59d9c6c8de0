//! The addresses of RPG's panel. A `RecordId` is a character's or a foe's.

use serde::{Deserialize, Serialize};

use crate::{
    rules::rpg::{care::Care, character::Figure, house::Make},
    table::{Phrase, RecordId, phrase},
    ui::PanelPage,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Leaf {
    /// For someone who has no character.
    Welcome,
    Sheet(RecordId),
    Roll(RecordId),
    Edit(RecordId),
    Gear(RecordId),
    Care(RecordId),
    Growth(RecordId),
    /// What the fight's card has no room for.
    Fight,
    Gm,
    Foes(usize),
    /// Whether a poison or a disease is secret.
    Hazards(bool),
    Armoury,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Open,
    Create,
    Figures(Section),
    Skills,
    Carry,
    Discard,
    AddPhobia,
    LosePhobia,
    // Tests.
    Test,
    Ability,
    Fd,
    Rival,
    Secrecy,
    Throw,
    Million,
    // Care and experience. The numbers are places among the skills.
    Heal(Care),
    Rest,
    Suffer,
    Recover,
    Follow,
    Improve(usize),
    Learn(usize),
    Award,
    // Fights.
    /// Whether it waits in reserve.
    NewFoe(bool),
    Dismiss,
    Start,
    Show,
    Join,
    Leave,
    End,
    Order,
    Duel(bool),
    Criticals(bool),
    // Hazards.
    Victims,
    Fall,
    Fire,
    Asphyxia,
    Explosion,
    /// Or a disease.
    Poison(bool),
    Damage,
    Fear,
    Define(Make),
    Remove,
}

impl PanelPage for Leaf {
    const SCOPE: &'static str = "rpg-panel";
    type Step = Step;
}

/// The figures that one form holds.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Section {
    Attributes,
    Combat,
    Nerves,
}

impl Section {
    pub fn figures(self) -> &'static [Figure] {
        match self {
            Self::Attributes => &[Figure::Body, Figure::Mind, Figure::Dexterity, Figure::Charisma, Figure::Root],
            Self::Combat => &[Figure::MaxHp, Figure::Hp, Figure::Vr, Figure::Bdef, Figure::Bdeg],
            Self::Nerves => &[Figure::Courage, Figure::Sanity],
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Attributes => phrase!("rpg-panel.attributes"),
            Self::Combat => phrase!("rpg-panel.combat"),
            Self::Nerves => phrase!("rpg-panel.nerves"),
        }
    }
}
