//! The table's fight, loaded with every sheet in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{card, report};
use crate::{
    dice::Dice,
    games::rpg::{
        ARSENAL, CRITICALS,
        cast::{self, Sheet},
        kind, rights,
        story::{Line, Story, Subject},
        tell,
    },
    rules::rpg::{
        character::Character,
        combat::{Attack, Book, Combat, FighterId, Illegal, MAX_FIGHTERS, Move, Options, Tracker},
        condition::{Lasts, State},
    },
    table::{Audience, Error, Kind, Record, RecordId, Result, Slot, Stored, Tx, Undo, View, phrase, refusal},
    ui::{Answer, Reply},
};

/// How many lines of the earlier actions the card keeps above the latest.
const RECALLED_LINES: usize = 5;

impl Record for Options {
    const KIND: Kind = kind("options");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fight {
    pub tracker: Tracker,
    pub earlier: Vec<Line>,
    pub latest: Vec<Line>,
}

impl Record for Fight {
    const KIND: Kind = kind("fight");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// `combat` holds the sheets as they change, and `cast` the records that they go back to.
pub struct Scene {
    pub fight: Stored<Fight>,
    pub combat: Combat<'static>,
    pub cast: BTreeMap<FighterId, Sheet>,
}

pub fn book() -> Book<'static> {
    Book { arsenal: &ARSENAL, criticals: &CRITICALS }
}

pub fn fighter_id(sheet: &Sheet) -> FighterId {
    FighterId(sheet.id().0)
}

pub async fn involves(view: &View, sheet: &Sheet) -> Result<bool> {
    let fight: Option<Fight> = view.single(None).await?;
    Ok(fight.is_some_and(|fight| fight.tracker.fighters.iter().any(|fighter| fighter.id == fighter_id(sheet))))
}

fn sheets(cast: &BTreeMap<FighterId, Sheet>) -> BTreeMap<FighterId, Character> {
    cast.iter().map(|(id, sheet)| (*id, Character::clone(sheet))).collect()
}

fn crowded() -> Error {
    refusal!("rpg-fight-crowded", most = MAX_FIGHTERS)
}

impl Scene {
    pub async fn start(tx: &Tx, cast: BTreeMap<FighterId, Sheet>) -> Result<Self> {
        if tx.single::<Fight>(None).await?.is_some() {
            return Err(refusal!("rpg-fight-running"));
        }
        let options: Options = tx.single(None).await?.unwrap_or_default();
        let combat = Combat::start(book(), options, sheets(&cast), &mut tx.dice()).map_err(|_| crowded())?;
        let fight = Fight { tracker: combat.tracker.clone(), earlier: Vec::new(), latest: Vec::new() };
        Ok(Self { fight: tx.insert(None, fight).await?, combat, cast })
    }

    pub async fn load(view: &View) -> Result<Option<Self>> {
        let Some(fight) = view.only::<Fight>(None).await? else { return Ok(None) };
        let mut cast = BTreeMap::new();
        for fighter in &fight.tracker.fighters {
            cast.extend(Sheet::load(view, RecordId(fighter.id.0)).await?.map(|sheet| (fighter.id, sheet)));
        }
        Ok(Some(Self { combat: Combat::resume(book(), fight.tracker.clone(), sheets(&cast)), fight, cast }))
    }

    pub async fn running(view: &View) -> Result<Self> {
        Self::load(view).await?.ok_or_else(|| refusal!("rpg-no-fight"))
    }

    pub fn has(&self, sheet: &Sheet) -> bool {
        self.cast.contains_key(&fighter_id(sheet))
    }

    pub fn subject(&self, id: FighterId) -> Subject {
        (&self.cast[&id]).into()
    }

    pub fn named(&self, name: &str) -> Result<FighterId> {
        let mut found = self.cast.iter().filter(|(_, sheet)| sheet.name.is(name)).map(|(id, _)| *id);
        match (found.next(), found.next()) {
            (Some(id), None) => Ok(id),
            (Some(_), Some(_)) => Err(refusal!("rpg-namesakes", name = name)),
            (None, _) => Err(refusal!("rpg-no-fighter", name = name)),
        }
    }

    /// Who the actor plays: whom they name; or else whoever's turn it is, if that is theirs to play;
    /// or else their own character.
    pub fn acting(&self, view: &View, name: Option<&str>) -> Result<FighterId> {
        let may_play = |id: &FighterId| view.may_act_for(self.cast[id].owner());
        if let Some(name) = name {
            return Some(self.named(name)?).filter(may_play).ok_or_else(|| refusal!("rpg-not-yours", name = name));
        }
        self.or_own(view, self.combat.turn())
    }

    /// That fighter, if the actor may play them; or else the actor's own.
    pub fn or_own(&self, view: &View, id: Option<FighterId>) -> Result<FighterId> {
        let may_play = |id: &FighterId| self.cast.get(id).is_some_and(|sheet| view.may_act_for(sheet.owner()));
        let own = || self.cast.iter().find(|(_, sheet)| sheet.owner() == Some(view.me().id)).map(|(id, _)| *id);
        id.filter(may_play).or_else(own).ok_or_else(|| refusal!("rpg-not-in-fight"))
    }

    /// The living, with the other side first and the fallen last.
    pub fn targets(&self, attacker: Option<FighterId>) -> Vec<FighterId> {
        let is_foe = attacker.is_some_and(|id| self.cast[&id].is_foe());
        let mut ids: Vec<FighterId> = self.cast.keys().copied().filter(|id| Some(*id) != attacker).collect();
        ids.retain(|id| !self.combat.sheets[id].is(State::Dead));
        ids.sort_by_key(|id| (self.combat.sheets[id].is_out(), self.cast[id].is_foe() == is_foe));
        ids
    }

    pub fn admit(&mut self, sheets: Vec<Sheet>, dice: &mut Dice) -> Result<Story> {
        let mut story = Story::default();
        for mut sheet in sheets {
            let id = fighter_id(&sheet);
            self.combat.join(id, Character::clone(&sheet), dice).map_err(|why| self.refuse(id, why))?;
            sheet.set_reserve(false);
            story.about(&Subject::from(&sheet), phrase!("rpg-joins"));
            self.cast.insert(id, sheet);
        }
        Ok(story)
    }

    /// Takes someone out of the fight, and returns their sheet for the caller to save.
    pub fn release(&mut self, id: FighterId) -> Option<Sheet> {
        let (character, mut sheet) = (self.combat.leave(id)?, self.cast.remove(&id)?);
        *sheet = character;
        sheet.set_reserve(true);
        Some(sheet)
    }

    pub async fn play(mut self, tx: &Tx, id: FighterId, play: Move) -> Result<Reply> {
        let played = self.combat.play(id, &play, false, &mut tx.dice());
        let reports = played.map_err(|why| self.refuse(id, why))?;
        let story = report::tell(&self, reports);
        self.conclude(tx, story).await
    }

    /// Answers `/rpg-combat attack`. A player's FD is always shown. A GM's is a secret when a foe
    /// is concerned, so the command, whose options anyone could read, is then answered in private.
    pub async fn attack(mut self, tx: &Tx, id: FighterId, attack: Attack) -> Result<Reply> {
        let fd = Some(attack.fd).filter(|fd| *fd != 0);
        rights::require_usual_fd(tx, fd)?;
        let is_secret = tx.is_gm() && fd.is_some() && [id, attack.target].iter().any(|id| self.cast[id].is_foe());
        let played = self.combat.play(id, &Move::Attack(attack), tx.is_gm(), &mut tx.dice());
        let mut story = report::tell(&self, played.map_err(|why| self.refuse(id, why))?);
        if is_secret {
            return Ok(story.in_private(tx).then_public(self.conclude(tx, story).await?));
        }
        story.lines[0].detail(fd.map(tell::fd));
        Ok(self.conclude(tx, story).await?.to(Answer::Public))
    }

    /// None for someone who is not in the fight.
    pub fn missing_turns(&self, sheet: &Sheet, turns: u16) -> Option<Lasts> {
        self.has(sheet).then(|| self.combat.missing_turns(fighter_id(sheet), turns))
    }

    pub fn spend_turn(&mut self, sheet: &Sheet) -> Result {
        let id = fighter_id(sheet);
        self.combat.spend_turn(id).map_err(|why| self.refuse(id, why))
    }

    /// Goes on with the fight, after a turn that was spent on that sheet.
    pub async fn carry_on(mut self, tx: &Tx, mut sheet: Sheet, mut story: Story, dice: &mut Dice) -> Result<Reply> {
        match self.combat.sheets.get_mut(&fighter_id(&sheet)) {
            Some(fighter) => fighter.clone_from(&*sheet),
            None => sheet.save(tx).await?,
        }
        let reports = self.combat.advance(dice);
        story.lines.extend(report::tell(&self, reports).lines);
        self.conclude(tx, story).await
    }

    /// Saves the fight and its sheets, and draws the card. A GM can undo each step, latest first.
    pub async fn conclude(mut self, tx: &Tx, story: Story) -> Result<Reply> {
        for (id, sheet) in &mut self.cast {
            Character::clone_from(sheet, &self.combat.sheets[id]);
            sheet.save(tx).await?;
        }
        story.note(tx, Audience::Table, Undo::Gm);
        let Fight { tracker, earlier, latest } = &mut *self.fight;
        earlier.extend(std::mem::replace(latest, story.lines));
        earlier.drain(..earlier.len().saturating_sub(RECALLED_LINES));
        tracker.clone_from(&self.combat.tracker);
        tx.save(&mut self.fight).await?;
        Ok(card::draw(tx.language(), &self))
    }

    /// The foes that fell are forgotten, unless they will wake. The others go to the reserve.
    pub async fn end(mut self, tx: &Tx) -> Result<Reply> {
        tx.require_gm()?;
        let reports = self.combat.land_deferred(&mut tx.dice());
        let mut story = report::tell(&self, reports);
        story.say(None, phrase!("rpg-fight-ends", n = self.combat.tracker.round));
        let ids: Vec<FighterId> = self.cast.keys().copied().collect();
        let mut is_urgent = false;
        for sheet in ids.into_iter().filter_map(|id| self.release(id)).collect::<Vec<Sheet>>() {
            match sheet {
                Sheet::Foe(foe) if foe.sheet.hp == 0 && !foe.sheet.will_wake() => cast::delete_foe(tx, foe).await?,
                mut sheet => {
                    if !sheet.is_foe() {
                        story
                            .about(&Subject::from(&sheet), phrase!("rpg-status", health = tell::health(&sheet, false)));
                        is_urgent |= sheet.is_in_danger();
                    }
                    sheet.save(tx).await?;
                }
            }
        }
        if is_urgent {
            story.say(None, phrase!("rpg-still-in-danger"));
        }
        tx.delete(self.fight).await?;
        story.card(tx, Undo::Gm).await
    }

    pub fn refuse(&self, id: FighterId, why: Illegal) -> Error {
        let name = |id: FighterId| self.cast.get(&id).map_or_else(String::new, |sheet| sheet.name.to_string());
        match why {
            Illegal::Crowded => crowded(),
            Illegal::AlreadyIn => refusal!("rpg-illegal.already-in", who = name(id)),
            Illegal::NotIn => refusal!("rpg-not-in-fight"),
            Illegal::AwaitingParry(target) => refusal!("rpg-illegal.parry", who = name(target)),
            Illegal::AwaitingDamage => refusal!("rpg-illegal.deferred", who = name(id)),
            Illegal::NotYourTurn(turn) => refusal!("rpg-illegal.turn", who = name(turn)),
            Illegal::CannotAct => refusal!("rpg-cannot-act", who = name(id)),
            Illegal::PhaseIsOver(phase) => refusal!("rpg-illegal.phase", phase = phase),
            Illegal::NoSuchWeapon => refusal!("rpg-illegal.weapon", who = name(id)),
            Illegal::NoSkill(craft) => refusal!("rpg-illegal.skill", who = name(id), skill = &ARSENAL.skills[&craft]),
            Illegal::NotLoaded => refusal!("rpg-illegal.loaded"),
            Illegal::BadTarget => refusal!("rpg-illegal.target"),
            Illegal::OutOfRange => refusal!("rpg-illegal.range"),
            Illegal::CannotKnockOut => refusal!("rpg-illegal.knock-out"),
            Illegal::CannotDisarm => refusal!("rpg-illegal.disarm"),
            Illegal::Pointless => refusal!("rpg-illegal.pointless"),
        }
    }
}
