//! A blow: who deals it to whom, and what is told of it.

use serde::{Deserialize, Serialize};

use super::{belongings::Spoils, data::kind};
use crate::{
    rules::yaht6::{
        character::{Character, Effect, Item},
        damage::{Element, Might, Vulnerability},
        fight::Toll,
        health::Hp,
        npc::{Npc, Part},
    },
    table::{Arg, Id, Kind, Phrase, Reader, Record, RecordId, Result, Seen, Shown, Stored, UserId, View, phrase},
    text::Name,
};

#[derive(Debug, Serialize, Deserialize)]
pub struct Blow {
    pub harm: Harm,
    /// Its sum holds an NPC's figure, a hidden difficulty or a private roll.
    pub is_secret: bool,
    /// Who has yet to say whether they give a heart for it. It lands when nobody is left.
    pub waiting: Vec<Role>,
    /// Whose private rolls it comes from. If there are any, its card is the GMs' alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<Body>,
    /// All that the table then learns: another character's loss, from nowhere in particular.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub felt: Vec<Phrase>,
    /// What its card tells.
    pub told: Vec<Phrase>,
    /// What the GMs alone are told.
    pub secrets: Vec<Phrase>,
    /// Loot dice that are still to be thrown, and who earned them.
    pub bounty: Option<(u32, Option<Id<Character>>)>,
    pub dead: Option<Id<Character>>,
    /// What its victim left, and nobody has picked up yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<Item>,
    /// It was dealt in secret, so its card is the GMs' alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hushed: bool,
    /// Its loot, once thrown.
    #[serde(default)]
    pub spoils: Option<Id<Spoils>>,
    /// Foes were standing. It then rebounds only on a GM's word, and a GM may correct it.
    #[serde(default)]
    pub is_in_fight: bool,
    /// The card of the fight that shows it.
    #[serde(default)]
    pub clash: Option<RecordId>,
    #[serde(default)]
    pub course: Course,
    /// The damage that a GM has put in place of its sum.
    #[serde(default)]
    pub decreed: Option<Hp>,
    /// To its target.
    #[serde(default)]
    pub dealt: Hp,
    /// Its target was the stronger, and nobody was hurt.
    #[serde(default)]
    pub glances: bool,
    #[serde(default)]
    pub traces: Vec<Trace>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    #[default]
    Lands,
    /// The same, and a stronger target hurts whatever struck it.
    Rebounds,
    Missed,
    /// For the GM to rule on. `lands` is what the dice say.
    Held {
        lands: bool,
    },
    Undone,
}

/// Something that a blow changed, which a correction gives back.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trace {
    Sheet(Id<Character>, Toll),
    Foe(Id<Npc>, Hp),
    Shield { bearer: Id<Character>, was: Item, lost: Hp, broke: bool },
}

impl Record for Blow {
    const KIND: Kind = kind("blow");
    const HAS_SECRETS: bool = true;

    #[expect(clippy::misnamed_getters, reason = "the field of that name hides only its figures")]
    fn is_secret(&self) -> bool {
        self.is_hushed
    }

    /// The table never saw what the victim of a private roll dropped.
    fn touches_a_secret(&self, before: &Self) -> bool {
        self.is_unseen() && self.dropped.len() < before.dropped.len()
    }
}

/// A blow, for one reader.
#[derive(Default)]
pub struct SeenBlow {
    pub lines: Vec<Phrase>,
    /// A GM would read more.
    pub has_more: bool,
    /// Its card is the GMs' alone.
    pub is_private: bool,
    pub is_unseen: bool,
    /// Who must say whether they give a heart.
    pub chooser: Option<(Role, Arg)>,
    /// Whose step it waits for: that player, or the GMs after a death.
    pub awaited: Vec<UserId>,
    pub has_bounty: bool,
    pub dead: Option<Id<Character>>,
    pub dropped: Vec<Item>,
    pub spoils: Option<Seen<Spoils>>,
    pub clash: Option<RecordId>,
    pub course: Course,
    pub glances: bool,
    /// For a GM: what it is, and what its target took.
    pub figures: Option<(Harm, Hp)>,
}

impl SeenBlow {
    pub fn is_held(&self) -> bool {
        matches!(self.course, Course::Held { .. })
    }
}

impl Shown for Blow {
    type Seen = SeenBlow;

    async fn seen_by(blow: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenBlow>> {
        let awaited = match blow.chooser() {
            Some(chooser) => view.present(view.try_get(chooser).await?.and_then(|sheet| sheet.owner())),
            None if blow.dead.is_some() => view.present(view.gms().await?),
            None => Vec::new(),
        };
        let blow = blow.into_value();
        let (is_private, is_unseen, dead) = (blow.is_private(), blow.is_unseen(), blow.dead);
        if is_private && !reader.is_gm() {
            // It reads as a plain loss of HP does.
            let felt = SeenBlow { lines: blow.felt, awaited, dead, ..SeenBlow::default() };
            return Ok((!felt.lines.is_empty()).then_some(felt));
        }
        let chooser = blow.waiting.first().and_then(|role| Some((*role, blow.harm.side(*role)?.party.label())));
        let (mut lines, has_more) = (blow.told, !reader.is_gm() && !blow.secrets.is_empty());
        // They stand under the headline.
        lines.splice(1..1, blow.secrets.into_iter().filter(|_| reader.is_gm()));
        let (has_bounty, dropped) = (blow.bounty.is_some(), blow.dropped);
        let lens = view.lens_of(reader);
        let spoils = match blow.spoils {
            Some(id) => lens.try_get(id).await?,
            None => None,
        };
        Ok(Some(SeenBlow {
            lines,
            has_more,
            is_private,
            is_unseen,
            chooser,
            awaited,
            has_bounty,
            dead,
            dropped,
            spoils,
            clash: blow.clash,
            course: blow.course,
            glances: blow.glances,
            figures: reader.is_gm().then_some((blow.harm, blow.dealt)),
        }))
    }
}

impl Blow {
    /// One that has done nothing yet.
    pub fn of(harm: Harm) -> Self {
        Self {
            harm,
            is_secret: false,
            waiting: Vec::new(),
            unseen: Vec::new(),
            felt: Vec::new(),
            told: Vec::new(),
            secrets: Vec::new(),
            bounty: None,
            dead: None,
            dropped: Vec::new(),
            is_hushed: false,
            spoils: None,
            is_in_fight: false,
            clash: None,
            course: Course::Lands,
            decreed: None,
            dealt: 0,
            glances: false,
            traces: Vec::new(),
        }
    }

    pub fn is_pending(&self) -> bool {
        !self.waiting.is_empty() || matches!(self.course, Course::Held { .. })
    }

    pub fn is_undone(&self) -> bool {
        self.course == Course::Undone
    }

    pub fn broke_a_shield(&self) -> bool {
        self.traces.iter().any(|trace| matches!(trace, Trace::Shield { broke: true, .. }))
    }

    pub fn is_unseen(&self) -> bool {
        !self.unseen.is_empty()
    }

    pub fn is_private(&self) -> bool {
        self.is_unseen() || self.is_hushed
    }

    /// Who must now say whether they give a heart.
    pub fn chooser(&self) -> Option<Id<Character>> {
        self.harm.side(*self.waiting.first()?)?.party.character()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Flat { target: Party, hp: Hp },
    Physical { striker: Force, target: Force },
    Special { caster: Option<Party>, target: Party, base: Hp, element: Option<Element>, vulnerability: Vulnerability },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Party {
    /// None for a blow from nowhere in particular.
    pub name: Option<String>,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Character(Id<Character>),
    Npc(Id<Npc>),
    /// Anything that we keep no hearts for.
    Thing,
}

/// One of the two bodies in a collision.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Force {
    pub party: Party,
    pub might: Might,
    /// Where its base comes from, if not from the body itself.
    pub by: Option<Means>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    Weapon(Name),
    Shield(Name),
    Armour,
    Part(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Striker,
    Target,
}

impl Role {
    /// The perk that lets this side double its Power.
    pub fn perk(self) -> Effect {
        match self {
            Self::Striker => Effect::Heartbreaker,
            Self::Target => Effect::StoneHeart,
        }
    }
}

impl Harm {
    pub fn side(&self, role: Role) -> Option<&Force> {
        let Self::Physical { striker, target } = self else { return None };
        Some(if role == Role::Striker { striker } else { target })
    }

    pub fn side_mut(&mut self, role: Role) -> Option<&mut Force> {
        let Self::Physical { striker, target } = self else { return None };
        Some(if role == Role::Striker { striker } else { target })
    }

    /// Whoever deals it, if anyone does, then whoever is aimed at.
    pub fn parties(&self) -> (Option<&Party>, &Party) {
        match self {
            Self::Flat { target, .. } => (None, target),
            Self::Physical { striker, target } => (Some(&striker.party), &target.party),
            Self::Special { caster, target, .. } => (caster.as_ref(), target),
        }
    }
}

impl Party {
    /// Things have only their names to go by.
    pub fn is(&self, other: &Self) -> bool {
        self.body == other.body && (self.body != Body::Thing || self.name == other.name)
    }

    pub fn thing(name: Option<String>) -> Self {
        Self { name, body: Body::Thing }
    }

    pub fn character(&self) -> Option<Id<Character>> {
        if let Body::Character(id) = self.body { Some(id) } else { None }
    }

    pub fn label(&self) -> Arg {
        self.name.as_ref().map_or_else(|| phrase!("blow-nameless").into(), Arg::from)
    }
}

/// Someone with a sheet, about to deal or take a blow.
pub enum Fighter {
    Character(Box<Stored<Character>>),
    Npc(Box<Stored<Npc>>),
}

impl Fighter {
    pub fn party(&self) -> Party {
        Party { name: Some(self.name().to_string()), body: self.body() }
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Character(sheet) => &sheet.name,
            Self::Npc(npc) => &npc.name,
        }
    }

    pub fn body(&self) -> Body {
        match self {
            Self::Character(sheet) => Body::Character(sheet.id()),
            Self::Npc(npc) => Body::Npc(npc.id()),
        }
    }

    /// With its own Power, and no roll.
    pub fn bare(&self) -> Force {
        let power = match self {
            Self::Character(sheet) => sheet.bases().power,
            Self::Npc(npc) => npc.attributes.power,
        };
        Force { party: self.party(), might: Might::inert(power), by: None }
    }

    /// An NPC, struck on that part.
    pub fn at_part(&self, part: &Part) -> Force {
        Force { party: self.party(), might: Might::inert(part.power), by: Some(Means::Part(part.name.clone())) }
    }

    /// `side` under this fighter's armour. A shield is struck in place of the body, so has none.
    pub fn armoured(&self, side: Force) -> Force {
        let Self::Character(sheet) = self else { return side };
        let might = side.might.armoured(sheet.items.armour());
        if might == side.might || matches!(side.by, Some(Means::Shield(_))) {
            return side;
        }
        Force { might, by: Some(Means::Armour), ..side }
    }

    /// Anything but the three elements finds an ordinary body.
    pub fn vulnerability(&self, element: Option<Element>) -> Vulnerability {
        element.map_or_else(Vulnerability::default, |element| match self {
            Self::Character(sheet) => sheet.current_vulnerabilities()[element],
            Self::Npc(npc) => npc.vulnerabilities[element],
        })
    }
}
