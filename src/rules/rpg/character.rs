//! The sheet of a character or a foe. The books do not say how to create one, so it holds what
//! was typed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    arsenal::{Armour, Arsenal, Craft, Gear, Location, Weapon},
    condition::{Condition, Lasts, MAX_CONDITIONS, State},
    formula::Formula,
    skill::{MAX_MASTERY, MAX_SCORE, Skill, TypedSkill},
};
use crate::{
    rules::rpg::house::HouseGear,
    text::{Localized, Name, Word, words},
};

pub const MAX_SKILLS: usize = 50;
pub const MAX_GEAR: usize = 8;
pub const MAX_PHOBIAS: usize = 10;
const MAX_HP: i32 = 999;

words! {
    pub enum Attribute as "rpg-figure" {
        Body = "body",
        Mind = "mind",
        Dexterity = "dexterity",
        Charisma = "charisma",
    }
}

words! {
    /// A number of the sheet, by the name of its field.
    pub enum Figure as "rpg-figure" {
        Body = "body",
        Mind = "mind",
        Dexterity = "dexterity",
        Charisma = "charisma",
        Vr = "vr",
        Bdef = "bdef",
        Bdeg = "bdeg",
        MaxHp = "max_hp",
        Hp = "hp",
        Xp = "xp",
        Root = "root",
        Courage = "courage",
        Sanity = "sanity",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    pub body: i32,
    pub mind: i32,
    pub dexterity: i32,
    pub charisma: i32,
    pub max_hp: i32,
    pub hp: i32,
    #[serde(default)]
    pub vr: i32,
    #[serde(default)]
    pub bdef: i32,
    #[serde(default)]
    pub bdeg: i32,
    #[serde(default)]
    pub xp: i32,
    /// The book's Racine: the score in any skill that the sheet lacks.
    #[serde(default)]
    pub root: i32,
    #[serde(default)]
    pub skills: Vec<Skill>,
    /// The first is in hand.
    #[serde(default)]
    pub weapons: Vec<String>,
    /// Those of the weapons that lie on the ground.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<String>,
    #[serde(default)]
    pub armour: Vec<String>,
    #[serde(default)]
    pub shield: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub house_gear: Vec<HouseGear>,
    /// Claws or fangs, in place of the damage of bare hands.
    pub natural_damage: Option<Formula>,
    pub courage: Option<i32>,
    pub sanity: Option<i32>,
    #[serde(default)]
    pub phobias: Vec<Name>,
    /// How many phobias the GM has yet to name.
    #[serde(default)]
    pub unnamed_phobias: u8,
    #[serde(default)]
    pub conditions: Vec<Condition>,
    /// How many of the lost PV went to fire.
    #[serde(default)]
    pub burns: i32,
    /// Days until the Charisme that a disease took has grown back, at a point a week.
    #[serde(default)]
    pub regrowth_days: i32,
    /// How far into the first of them.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub regrowth_minutes: u16,
    /// First aid has given its PV for every wound.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bandaged: bool,
    /// How many wounds still wait for first aid, besides the last one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub earlier_wounds: u16,
    /// The sheet as the table knows it, while it has secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public: Option<Box<Character>>,
    /// The PV that untold conditions have taken since it was saved, which that sheet does not lose.
    #[serde(skip)]
    pub untold_loss: i32,
}

fn is_zero(count: &u16) -> bool {
    *count == 0
}

/// A number, or the length of a list, that is out of its range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange {
    pub field: String,
    pub range: RangeInclusive<i32>,
}

impl Character {
    /// An average person.
    pub fn new(name: Name) -> Self {
        Self {
            name,
            body: 5,
            mind: 5,
            dexterity: 5,
            charisma: 5,
            max_hp: 10,
            hp: 10,
            vr: 0,
            bdef: 0,
            bdeg: 0,
            xp: 0,
            root: 0,
            skills: Vec::new(),
            weapons: Vec::new(),
            dropped: Vec::new(),
            armour: Vec::new(),
            shield: false,
            house_gear: Vec::new(),
            natural_damage: None,
            courage: None,
            sanity: None,
            phobias: Vec::new(),
            unnamed_phobias: 0,
            conditions: Vec::new(),
            burns: 0,
            regrowth_days: 0,
            regrowth_minutes: 0,
            bandaged: false,
            earlier_wounds: 0,
            public: None,
            untold_loss: 0,
        }
    }

    pub fn figure(&self, figure: Figure) -> Option<i32> {
        Some(match figure {
            Figure::Body => self.body,
            Figure::Mind => self.mind,
            Figure::Dexterity => self.dexterity,
            Figure::Charisma => self.charisma,
            Figure::Vr => self.vr,
            Figure::Bdef => self.bdef,
            Figure::Bdeg => self.bdeg,
            Figure::MaxHp => self.max_hp,
            Figure::Hp => self.hp,
            Figure::Xp => self.xp,
            Figure::Root => self.root,
            Figure::Courage => self.courage?,
            Figure::Sanity => self.sanity?,
        })
    }

    /// Someone unhurt stays so when their maximum changes.
    pub fn set(&mut self, figure: Figure, value: i32) {
        match figure {
            Figure::Body => self.body = value,
            Figure::Mind => self.mind = value,
            Figure::Dexterity => self.dexterity = value,
            Figure::Charisma => self.charisma = value,
            Figure::Vr => self.vr = value,
            Figure::Bdef => self.bdef = value,
            Figure::Bdeg => self.bdeg = value,
            Figure::MaxHp if self.hp == self.max_hp => (self.max_hp, self.hp) = (value, value),
            Figure::MaxHp => (self.max_hp, self.hp) = (value, self.hp.min(value)),
            Figure::Hp if value < self.hp && value >= 0 => _ = self.wound(self.hp - value),
            Figure::Hp if value == self.max_hp => (self.hp, self.earlier_wounds) = (value, 0),
            Figure::Hp => self.hp = value,
            Figure::Xp => self.xp = value,
            Figure::Root => self.root = value,
            Figure::Courage => self.courage = Some(value),
            Figure::Sanity => self.sanity = Some(value),
        }
        self.burns = self.burns.min(self.max_hp - self.hp).max(0);
    }

    pub fn range(&self, figure: Figure) -> RangeInclusive<i32> {
        match figure {
            Figure::Body | Figure::Mind | Figure::Dexterity | Figure::Charisma => 0..=30,
            Figure::Vr | Figure::Root => 0..=MAX_SCORE,
            Figure::Bdef | Figure::Bdeg => -20..=20,
            Figure::MaxHp => 1..=MAX_HP,
            Figure::Hp => 0..=self.max_hp,
            Figure::Xp => 0..=9999,
            Figure::Courage => 1..=19,
            Figure::Sanity => 0..=999,
        }
    }

    pub fn check(&self) -> Result<(), OutOfRange> {
        let within = |field: String, value: i32, range: RangeInclusive<i32>| {
            if range.contains(&value) { Ok(()) } else { Err(OutOfRange { field, range }) }
        };
        for (figure, value) in Figure::ALL.iter().filter_map(|figure| Some((*figure, self.figure(*figure)?))) {
            within(figure.word().to_owned(), value, self.range(figure))?;
        }
        for (list, length, most) in [
            ("skills", self.skills.len(), MAX_SKILLS),
            ("weapons", self.weapons.len(), MAX_GEAR),
            ("dropped", self.dropped.len(), MAX_GEAR),
            ("armour", self.armour.len(), MAX_GEAR),
            ("phobias", self.phobias.len() + usize::from(self.unnamed_phobias), MAX_PHOBIAS),
            ("conditions", self.conditions.len(), MAX_CONDITIONS),
        ] {
            within(list.to_owned(), length.try_into().unwrap_or(i32::MAX), 0..=most as i32)?;
        }
        for (at, skill) in self.skills.iter().enumerate() {
            within(format!("skills[{at}].score"), skill.score, 0..=MAX_SCORE)?;
            within(format!("skills[{at}].mastery"), skill.mastery, 0..=MAX_MASTERY)?;
            within(format!("skills[{at}].taught"), skill.taught, 0..=MAX_SCORE)?;
        }
        within("burns".to_owned(), self.burns, 0..=self.max_hp - self.hp)?;
        within("regrowth_days".to_owned(), self.regrowth_days, 0..=30 * 7)
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        match attribute {
            Attribute::Body => self.body,
            Attribute::Mind => self.mind,
            Attribute::Dexterity => self.dexterity,
            Attribute::Charisma => (self.charisma - (self.regrowth_days + 6) / 7).max(0),
        }
    }

    /// The index of that skill. One that the rules know answers to its name in either language.
    pub fn skill_at(&self, typed: &str, arsenal: &Arsenal) -> Option<usize> {
        let known = arsenal.skills.values().find(|name| name.is(typed));
        self.skills.iter().position(|skill| skill.name.is(typed) || known.is_some_and(|name| name.is(&skill.name)))
    }

    /// A score of 0 takes the skill off the sheet.
    pub fn set_skill(&mut self, typed: TypedSkill, arsenal: &Arsenal) {
        let TypedSkill { name, score, mastery } = typed;
        match self.skill_at(&name, arsenal) {
            Some(at) if score == 0 => drop(self.skills.remove(at)),
            Some(at) => {
                let skill = &mut self.skills[at];
                (skill.score, skill.mastery) = (score, mastery.unwrap_or(skill.mastery));
            }
            None if score == 0 => {}
            None => self.skills.push(Skill { name, score, mastery: mastery.unwrap_or(0), taught: 0 }),
        }
    }

    pub fn craft(&self, craft: Craft, arsenal: &Arsenal) -> Option<&Skill> {
        self.skill_named(arsenal.skills.get(&craft)?)
    }

    /// A skill named after the weapon itself comes before the general one.
    pub fn weapon_skill(&self, weapon: &Weapon, arsenal: &Arsenal) -> Option<&Skill> {
        self.skill_named(&weapon.name).or_else(|| self.craft(weapon.class.craft(), arsenal))
    }

    fn skill_named(&self, name: &Localized) -> Option<&Skill> {
        self.skills.iter().find(|skill| name.is(&skill.name))
    }

    /// What is rolled under, wounds included. With no skill the Racine stands in, if there is one.
    pub fn score(&self, skill: Option<&Skill>) -> Option<i32> {
        let whole = skill.map(|skill| skill.score).or((self.root > 0).then_some(self.root))?;
        let score = (whole - self.count(State::Weakened) - self.count(State::Hampered)).max(0);
        Some(if self.is(State::Racked) { score / 2 } else { score })
    }

    /// The key of the weapon in hand. None is bare hands.
    pub fn in_hand(&self) -> Option<&str> {
        self.weapons.first().map(String::as_str).filter(|key| self.can_hold(key))
    }

    pub fn is(&self, state: State) -> bool {
        self.count(state) > 0
    }

    /// Whether it is in that state, and the players know it.
    pub fn shows(&self, state: State) -> bool {
        self.conditions.iter().any(|condition| condition.state == state && !condition.is_secret)
    }

    /// The conditions that only a GM may lift.
    pub fn binding_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|condition| condition.state.is_the_gms_to_lift())
    }

    pub fn count(&self, state: State) -> i32 {
        self.conditions.iter().filter(|condition| condition.state == state).count() as i32
    }

    pub(super) fn is_any(&self, states: &[State]) -> bool {
        self.conditions.iter().any(|condition| states.contains(&condition.state))
    }

    /// Out of the fight, until someone helps.
    pub fn is_out(&self) -> bool {
        self.hp == 0 || self.is_any(&[State::Dead, State::Dying, State::Unconscious])
    }

    /// Whether it cannot defend itself, and so has no Bdef.
    pub fn is_inert(&self) -> bool {
        self.is_out() || self.is_any(&[State::Helpless, State::Netted])
    }

    pub fn can_parry(&self) -> bool {
        !self.is_inert() && !self.is_any(&[State::Stunned, State::Frozen])
    }

    /// Someone in a net still has a turn, to struggle.
    pub fn has_turns(&self) -> bool {
        use State::{Frozen, Helpless, ParryOnly, ShieldOnly, Stunned};
        !self.is_out() && !self.is_any(&[Helpless, Stunned, Frozen, ParryOnly, ShieldOnly])
    }

    /// Free to do more than struggle or parry.
    pub fn is_able(&self) -> bool {
        self.has_turns() && !self.is_inert()
    }

    /// Knocked out, with PV to come back.
    pub fn will_wake(&self) -> bool {
        self.conditions.iter().any(|condition| condition.refund > 0)
    }

    /// The weapon is in the right hand, and the shield in the left.
    pub fn can_hold(&self, weapon: &str) -> bool {
        let is_in = |list: &[String]| list.iter().any(|key| key == weapon);
        is_in(&self.weapons) && !is_in(&self.dropped) && !self.is(State::RightArm)
    }

    pub fn holds_a_shield(&self) -> bool {
        self.shield && !self.is_any(&[State::Shieldless, State::LeftArm])
    }

    /// Whether a condition would count down or take PV at the end of a round.
    pub fn is_counting(&self, with_secrets: bool) -> bool {
        let counts = |condition: &Condition| {
            matches!(condition.lasts, Lasts::Rounds(_))
                || condition.state == State::Breathless
                || (condition.loss.is_some() && condition.state != State::Sick && self.hp > 0)
        };
        self.conditions.iter().filter(|condition| with_secrets || !condition.is_secret).any(counts)
    }

    pub fn house_piece(&self, name: &str) -> Option<&HouseGear> {
        self.house_gear.iter().find(|piece| piece.name.is(name))
    }

    pub fn weapon(&self, key: &str, arsenal: &Arsenal) -> Option<Weapon> {
        arsenal.weapons.get(key).cloned().or_else(|| self.house_piece(key)?.weapon())
    }

    pub fn worn(&self, arsenal: &Arsenal) -> impl Iterator<Item = Armour> {
        self.armour
            .iter()
            .filter_map(|key| arsenal.armour.get(key).cloned().or_else(|| self.house_piece(key)?.armour()))
    }

    /// The best piece that covers the location.
    pub fn protection(&self, location: Location, arsenal: &Arsenal) -> Option<Armour> {
        self.worn(arsenal)
            .filter(|piece| piece.covers.contains(&location.part()))
            .max_by_key(|piece| piece.protection.worth())
    }

    /// In place of any earlier make of it.
    pub fn carry_house(&mut self, piece: HouseGear) {
        if let Some(old) = self.house_piece(&piece.name).map(HouseGear::gear).filter(|old| *old != piece.gear()) {
            self.discard(&old);
        }
        self.house_gear.retain(|old| !old.name.is(&piece.name));
        self.carry(piece.gear());
        self.house_gear.push(piece);
    }

    pub fn forget_discarded(&mut self) {
        self.house_gear = self.house_gear.iter().filter(|piece| self.carries(&piece.gear())).cloned().collect();
    }

    pub fn carries(&self, gear: &Gear) -> bool {
        match gear {
            Gear::Weapon(key) => self.weapons.contains(key),
            Gear::Armour(key) => self.armour.contains(key),
            Gear::Shield => self.shield,
        }
    }

    pub fn carry(&mut self, gear: Gear) {
        match gear {
            _ if self.carries(&gear) => {}
            Gear::Weapon(key) => self.weapons.push(key),
            Gear::Armour(key) => self.armour.push(key),
            Gear::Shield => self.shield = true,
        }
    }

    pub fn discard(&mut self, gear: &Gear) {
        match gear {
            Gear::Weapon(key) => {
                self.weapons.retain(|each| each != key);
                self.dropped.retain(|each| each != key);
            }
            Gear::Armour(key) => self.armour.retain(|each| each != key),
            Gear::Shield => self.shield = false,
        }
    }
}
