//! The fight as one reader may follow it: its order, its story, and the moves on offer.

use super::{
    battle::{Battle, Fight},
    book::ARSENAL,
    phrases,
};
use crate::{
    campaign::{Bearer, Effects},
    rules::rpg::{
        character::Character,
        combat::{Chore, Fighter, FighterId, Guard, Illegal, Manner, Move, Phase},
        condition::State,
    },
    table::{Arg, Lens, Phrase, Reader, Result, Seen, Shown, Stored, StoryLine, UserId, View, phrase, refusal},
    text::{Name, Word},
};

pub struct SeenFight {
    pub round: u32,
    /// In the order of play.
    pub fighters: Vec<SeenFighter>,
    /// Whose turn it is, even while a blow waits for its parry.
    pub turn: Option<FighterId>,
    /// Who says first what they will do, until someone has acted.
    pub declarations: Vec<String>,
    pub earlier: Vec<Phrase>,
    pub latest: Vec<Phrase>,
    /// See [`Fight::card`] and [`Fight::folded`].
    pub card: u16,
    pub folded: Vec<Phrase>,
    /// Whether its card stands on the reader's side of any private thread.
    pub is_here: bool,
    /// False for the players outside its private thread.
    pub is_in_sight: bool,
    pub awaited: Awaited,
    /// Whether a side is down.
    pub is_decided: bool,
    /// Whether someone in it has figures that the reader may not read.
    pub hides_figures: bool,
    /// For a GM: the heroes' secret ailments, then the foes' figures.
    pub secrets: Vec<Phrase>,
}

#[derive(Clone)]
pub struct SeenFighter {
    pub id: FighterId,
    /// None for a foe.
    pub owner: Option<UserId>,
    pub name: Name,
    /// Tells namesakes apart.
    pub label: String,
    /// None if the table plays without phases.
    pub phase: Option<Phase>,
    pub actions: u8,
    pub has_played: bool,
    pub is_out: bool,
    pub is_dead: bool,
    pub health: Vec<Phrase>,
}

pub enum Awaited {
    /// The guards on offer, with their labels. A foe's are its secret, so it has one, with no [`Guard`].
    Parry(FighterId, Vec<(Option<Guard>, Phrase)>),
    Turn(Turn),
    Nobody,
}

/// What a fighter may do on their turn.
pub struct Turn {
    pub fighter: FighterId,
    /// The weapon in hand, and the manner prepared.
    pub how: Vec<Arg>,
    pub targets: Vec<FighterId>,
    /// Why there is no target, when it is for want of a skill and the reader may know it.
    pub missing_skill: Option<Phrase>,
    pub manners: Vec<Manner>,
    /// Those to draw, by their place on the sheet.
    pub weapons: Vec<(usize, Phrase)>,
    pub chores: Vec<Chore>,
    /// Another weapon, or bare hands, may do where the one in hand has no target.
    pub is_able: bool,
}

impl Shown for Fight {
    type Seen = SeenFight;

    async fn seen_by(fight: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenFight>> {
        let battle = Battle::of(view, fight).await?;
        let Battle { fight, combat, cast, .. } = &battle;
        let lines = |lines: &[StoryLine]| lines.iter().filter_map(|line| line.seen_by(reader)).collect();
        let (effects, mut fighters, mut weapons) =
            (Effects::seen(&view.lens_of(reader)).await?, Vec::new(), Vec::new());
        for each in combat.order() {
            let sheet = &cast[&each.id];
            let known: Character = view.known_to(reader, sheet.owner(), &**sheet).await?;
            let mut seen = battle.seen_fighter(each, &known, reader);
            seen.health.extend(effects.on(&Bearer::of(sheet.owner(), reader.spot(), known.name)));
            fighters.push(seen);
            if combat.turn() == Some(each.id) && reader.may_read_sheet(sheet.owner()) {
                weapons = known.weapons;
            }
        }
        let declarations = combat.declarations().into_iter().filter(|_| combat.is_fresh());
        let awaited = match (&combat.tracker.pending, combat.turn()) {
            (Some(blow), _) => Awaited::Parry(blow.target, battle.guards(blow.target)),
            (None, Some(id)) => Awaited::Turn(battle.turn(id, &fighters, &weapons, reader)),
            (None, None) => Awaited::Nobody,
        };
        Ok(Some(SeenFight {
            round: combat.tracker.round,
            turn: combat.turn(),
            declarations: declarations.map(|id| cast[&id].name.to_string()).collect(),
            earlier: lines(&fight.earlier),
            latest: lines(&fight.latest),
            card: fight.card,
            is_here: fight.thread == view.actor().private_thread,
            is_in_sight: battle.is_known_to(reader),
            folded: lines(&fight.folded),
            is_decided: battle.cue().is_decided,
            hides_figures: cast.values().any(|sheet| !reader.may_read_sheet(sheet.owner())),
            secrets: if reader.is_gm() { battle.secrets() } else { Vec::new() },
            fighters,
            awaited,
        }))
    }
}

impl Battle {
    fn seen_fighter(&self, fighter: &Fighter, known: &Character, reader: Reader) -> SeenFighter {
        let sheet = &self.cast[&fighter.id];
        SeenFighter {
            id: fighter.id,
            owner: sheet.owner(),
            name: sheet.name.clone(),
            label: self.namesakes.label(sheet),
            phase: self.combat.has_phases().then_some(fighter.phase),
            actions: fighter.actions,
            has_played: fighter.is_done || fighter.actions == 0 || !sheet.has_turns(),
            is_out: sheet.is_out(),
            is_dead: sheet.is(State::Dead),
            health: if sheet.is_out() && !known.is_out() {
                vec![phrase!("rpg-health.down")]
            } else if reader.may_read_sheet(sheet.owner()) {
                phrases::health(known)
            } else {
                phrases::appearance(known)
            },
        }
    }

    fn guards(&self, id: FighterId) -> Vec<(Option<Guard>, Phrase)> {
        if self.cast[&id].is_foe() {
            return vec![(None, phrase!("rpg-parry-best"))];
        }
        let guards = Guard::ALL.into_iter().filter(|guard| self.combat.parry(*guard).is_some());
        guards.map(|guard| (Some(guard), phrase!("rpg-parry-with", guard = self.guard_name(id, guard)))).collect()
    }

    /// `known` has those of its weapons that the reader knows of.
    fn turn(&self, id: FighterId, fighters: &[SeenFighter], known: &[String], reader: Reader) -> Turn {
        let (combat, sheet, manner) = (&self.combat, &self.cast[&id], self.combat.manner(id));
        let (allows, readiness) = (|play: Move| combat.allows(id, &play), combat.judge_weapon(id, sheet.in_hand()));
        let targets = targets(fighters, Some(id)).into_iter().map(|target| target.id);
        // An attack that is not on offer would give away what the sheet lacks, so it is refused in private instead.
        let is_feigned = matches!(readiness, Err(Illegal::NoSkill(_))) && !reader.may_read_sheet(sheet.owner());
        let manners = Manner::ALL.iter().copied().filter(|each| (readiness.is_ok() || is_feigned) && *each != manner);
        let missing_skill = match readiness {
            Err(Illegal::NoSkill(craft)) if !is_feigned => {
                Some(phrase!("rpg-illegal.skill", who = &sheet.name, skill = &ARSENAL.skills[&craft]))
            }
            _ => None,
        };
        // The table knows only the weapon in hand: a foe's others are left out, and a closed sheet's are numbered.
        let sheathed = sheet.weapons.iter().enumerate().skip(1).filter(|_| !sheet.is_foe());
        let label = |(at, key): (usize, &String)| match known.contains(key) {
            true => (at, phrase!("rpg-draw", weapon = self.weapon_name(id, Some(key)))),
            false => (at, phrase!("rpg-draw-closed", n = at + 1)),
        };
        Turn {
            fighter: id,
            how: self.weapon_and_manner(id, sheet.in_hand(), manner),
            targets: targets
                .filter(|target| is_feigned || allows(Move::Attack(combat.usual_attack(id, *target))))
                .collect(),
            missing_skill,
            is_able: sheet.is_able(),
            manners: manners.filter(|each| allows(Move::Prepare(*each))).collect(),
            weapons: sheathed.filter(|(_, key)| allows(Move::Draw((*key).clone()))).map(label).collect(),
            chores: Chore::ALL.iter().copied().filter(|chore| allows(Move::Do(*chore))).collect(),
        }
    }

    fn secrets(&self) -> Vec<Phrase> {
        let (foes, heroes): (Vec<_>, Vec<_>) = self.cast.values().partition(|sheet| sheet.is_foe());
        let ailing = heroes.into_iter().filter(|hero| !phrases::secrets(hero).is_empty());
        let ailments = ailing.map(|hero| phrases::status(&hero.name, phrases::secrets(hero)));
        ailments.chain(foes.into_iter().map(|foe| phrases::summary(foe, false))).collect()
    }
}

fn targets(fighters: &[SeenFighter], attacker: Option<FighterId>) -> Vec<&SeenFighter> {
    let is_foe = fighters.iter().any(|each| Some(each.id) == attacker && each.owner.is_none());
    let mut targets: Vec<_> = fighters.iter().filter(|each| Some(each.id) != attacker && !each.is_dead).collect();
    targets.sort_by_key(|each| (each.is_out, each.owner.is_none() == is_foe, each.id));
    targets
}

impl SeenFight {
    pub async fn running(lens: &Lens) -> Result<Seen<Fight>> {
        lens.only::<Fight>(None).await?.filter(|fight| fight.is_in_sight).ok_or_else(|| refusal!("rpg-no-fight"))
    }

    /// What its last two cards told.
    pub fn recent(&self) -> impl Iterator<Item = &Phrase> {
        self.folded.iter().chain(&self.earlier).chain(&self.latest)
    }

    pub fn fighter(&self, id: FighterId) -> &SeenFighter {
        self.fighters.iter().find(|fighter| fighter.id == id).expect("only its fighters are named")
    }

    /// The living, with the other side first and the fallen last.
    pub fn targets(&self, attacker: Option<FighterId>) -> Vec<&SeenFighter> {
        targets(&self.fighters, attacker)
    }

    /// Who must parry, or else play.
    pub fn awaited_fighter(&self) -> Option<&SeenFighter> {
        match &self.awaited {
            Awaited::Parry(id, _) | Awaited::Turn(Turn { fighter: id, .. }) => Some(self.fighter(*id)),
            Awaited::Nobody => None,
        }
    }
}
