//! Judging a move, then playing it.

use super::{
    Attack, Chore, Combat, Fighter, FighterId, Illegal, Manner, Move, Phase, Report, fight::ACTIONS, report::befell,
};
use crate::{
    dice::Roller,
    rules::rpg::{
        arsenal::{Class, Craft, Weapon},
        check::Check,
        condition::{Lasts, State},
        event::{Event, Trial},
    },
};

/// A bola is easier to slip than a net.
const BOLA_FD: i32 = -2;

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Combat<'_> {
    /// The attack that takes no choice but a target.
    pub fn usual_attack(&self, id: FighterId, target: FighterId) -> Attack {
        let weapon = self.sheets[&id].in_hand().map(str::to_owned);
        Attack { target, weapon, manner: self.manner(id), fd: 0, metres: None }
    }

    /// The manner that the fighter prepared, as long as it can still be done.
    pub fn manner(&self, id: FighterId) -> Manner {
        let manner = self.fighter(id).manner;
        self.judge_manner(id, &self.in_hand(id), manner).map_or(Manner::Plain, |()| manner)
    }

    pub fn allows(&self, id: FighterId, play: &Move) -> bool {
        self.judge(id, play, false).is_ok()
    }

    /// A refusal leaves the fight as it was. `jumps_the_queue` is the GM's right, for an ambush.
    pub fn play(
        &mut self,
        id: FighterId,
        play: &Move,
        jumps_the_queue: bool,
        dice: &mut impl Roller,
    ) -> Result<Vec<Report>, Illegal> {
        self.judge(id, play, jumps_the_queue)?;
        let mut reports = match play {
            Move::Declare(phase) => return Ok(vec![self.declare(id, *phase)]),
            Move::Prepare(manner) => {
                self.fighter_mut(id).manner = *manner;
                return Ok(vec![Report::Prepared(id, *manner)]);
            }
            Move::Draw(weapon) => {
                self.draw(id, Some(weapon));
                return Ok(vec![Report::Drew { who: id, weapon: weapon.clone() }]);
            }
            Move::Attack(attack) => {
                self.draw(id, attack.weapon.as_deref());
                // A knock-out is announced for the whole round.
                if attack.manner == Manner::KnockOut {
                    self.fighter_mut(id).manner = attack.manner;
                }
                self.begin_acting(id);
                self.attack(id, attack, dice)
            }
            Move::Do(chore) => {
                self.begin_acting(id);
                self.do_chore(id, *chore, dice)
            }
            Move::Parry(guard) => self.answer(Some(*guard), dice),
            Move::TakeTheHit => self.answer(None, dice),
        };
        reports.extend(self.advance(dice));
        Ok(reports)
    }

    /// Gives a whole turn to something else, such as first aid. [`Self::advance`] comes once that is done.
    pub fn spend_turn(&mut self, id: FighterId) -> Result<(), Illegal> {
        self.judge_free_turn(id)?;
        require(!self.fighter(id).has_attacked, Illegal::CannotAct)?;
        self.begin_acting(id);
        self.fighter_mut(id).actions = 0;
        Ok(())
    }

    /// Why the fighter could not walk away of their own accord.
    pub fn judge_leaving(&self, id: FighterId) -> Result<(), Illegal> {
        self.judge_free_turn(id)?;
        require(
            self.tracker.landed.iter().all(|blow| blow.target != id && blow.attacker != id),
            Illegal::AwaitingDamage,
        )
    }

    fn judge_free_turn(&self, id: FighterId) -> Result<(), Illegal> {
        self.judge(id, &Move::Do(Chore::EndTurn), false)?;
        require(self.sheets[&id].is_able(), Illegal::CannotAct)
    }

    fn judge(&self, id: FighterId, play: &Move, jumps_the_queue: bool) -> Result<(), Illegal> {
        let sheet = self.sheets.get(&id).ok_or(Illegal::NotIn)?;
        let is_struck = self.tracker.pending.as_ref().is_some_and(|blow| blow.target == id);
        let phase = match (play, &self.tracker.pending) {
            (Move::Declare(_), _) => return require(self.has_phases(), Illegal::Pointless),
            (Move::Parry(guard), _) => return require(is_struck && self.parry(*guard).is_some(), Illegal::Pointless),
            (Move::TakeTheHit, _) => return require(is_struck, Illegal::Pointless),
            (_, Some(blow)) => return Err(Illegal::AwaitingParry(blow.target)),
            (Move::Prepare(manner), None) => return self.judge_manner(id, &self.in_hand(id), *manner),
            (Move::Draw(weapon), None) => {
                require(sheet.is_able(), Illegal::CannotAct)?;
                return require(sheet.can_hold(weapon), Illegal::NoSuchWeapon);
            }
            (Move::Attack(attack), None) => Phase::of(&self.weapon(id, attack.weapon.as_deref())),
            (Move::Do(_), None) => self.fighter(id).phase,
        };
        let fighter = self.fighter(id);
        require(sheet.has_turns() && fighter.actions > 0 && (jumps_the_queue || !fighter.is_done), Illegal::CannotAct)?;
        if !jumps_the_queue {
            require(phase == fighter.phase || !self.is_past(phase), Illegal::PhaseIsOver(phase))?;
            let is_ahead =
                |other: &&Fighter| other.id != id && self.rank(other, other.phase) < self.rank(fighter, phase);
            self.waiting().find(is_ahead).map_or(Ok(()), |other| Err(Illegal::NotYourTurn(other.id)))?;
        }
        match play {
            Move::Attack(attack) => self.judge_attack(id, attack),
            Move::Do(chore) => require(self.has_a_point(id, *chore), Illegal::Pointless),
            _ => Ok(()),
        }
    }

    /// Why the fighter could not attack anyone with that weapon, whatever the order.
    pub fn judge_weapon(&self, id: FighterId, key: Option<&str>) -> Result<(), Illegal> {
        let (sheet, weapon) = (&self.sheets[&id], &self.weapon(id, key));
        require(!sheet.is_inert(), Illegal::CannotAct)?;
        require(key.is_none_or(|key| sheet.can_hold(key)), Illegal::NoSuchWeapon)?;
        sheet.score(sheet.weapon_skill(weapon, self.book.arsenal)).ok_or(Illegal::NoSkill(weapon.class.craft()))?;
        let is_nocked = weapon.class == Class::Bow && self.fighter(id).nocked == Some(true);
        require(is_nocked || !self.is_spent(id, key), Illegal::NotLoaded)
    }

    fn judge_attack(&self, id: FighterId, attack: &Attack) -> Result<(), Illegal> {
        let weapon = &self.weapon(id, attack.weapon.as_deref());
        let target = self.sheets.get(&attack.target).ok_or(Illegal::BadTarget)?;
        require(attack.target != id && !target.is(State::Dead), Illegal::BadTarget)?;
        self.judge_weapon(id, attack.weapon.as_deref())?;
        self.judge_manner(id, weapon, attack.manner)?;
        require(attack.manner != Manner::Disarm || target.in_hand().is_some(), Illegal::CannotDisarm)?;
        let reach = weapon.range.map(|range| range.metres(self.sheets[&id].body));
        require(attack.metres.zip(reach).is_none_or(|(metres, reach)| metres <= reach), Illegal::OutOfRange)
    }

    fn judge_manner(&self, id: FighterId, weapon: &Weapon, manner: Manner) -> Result<(), Illegal> {
        match manner {
            Manner::KnockOut => {
                let fighter = self.fighter(id);
                require(weapon.class.can_knock_out(), Illegal::CannotKnockOut)?;
                require(!fighter.has_attacked || fighter.manner == manner, Illegal::TooLateToKnockOut)
            }
            Manner::Disarm => {
                require(weapon.class.is_melee() && self.fighter(id).actions == ACTIONS, Illegal::CannotDisarm)
            }
            _ => Ok(()),
        }
    }

    fn is_spent(&self, id: FighterId, key: Option<&str>) -> bool {
        self.fighter(id).spent.iter().any(|spent| Some(spent.as_str()) == key)
    }

    fn has_a_point(&self, id: FighterId, chore: Chore) -> bool {
        let (sheet, fighter) = (&self.sheets[&id], self.fighter(id));
        let is_empty = self.is_spent(id, sheet.in_hand()) && fighter.nocked != Some(true);
        match chore {
            Chore::EndTurn => true,
            Chore::BreakFree => sheet.is(State::Netted) || sheet.is(State::Entangled),
            _ if sheet.is(State::Netted) => false,
            Chore::Nock => is_empty && self.in_hand(id).class == Class::Bow && fighter.nocked.is_none(),
            // These two take the whole round.
            Chore::Reload => is_empty && !fighter.has_attacked,
            Chore::PickUp => (sheet.is(State::Disarmed) || sheet.is(State::Shieldless)) && !fighter.has_attacked,
        }
    }

    fn declare(&mut self, id: FighterId, phase: Phase) -> Report {
        let is_for_next_round = self.is_past(phase) || self.waiting().all(|fighter| fighter.id != id);
        let fighter = self.fighter_mut(id);
        if is_for_next_round {
            fighter.next_phase = Some(phase);
        } else {
            fighter.phase = phase;
        }
        Report::Declared { who: id, phase, is_for_next_round }
    }

    /// Takes a weapon in hand, and moves to its phase if that is still to come.
    fn draw(&mut self, id: FighterId, key: Option<&str>) {
        self.sheet_mut(id).weapons.sort_by_key(|each| Some(each.as_str()) != key);
        self.fighter_mut(id).manner = Manner::Plain;
        let phase = Phase::of(&self.weapon(id, key));
        if !self.is_past(phase) {
            self.fighter_mut(id).phase = phase;
        }
    }

    /// Closes the phases before this one, unless the fighter is acting out of turn.
    fn begin_acting(&mut self, id: FighterId) {
        let phase = if self.turn() == Some(id) { self.fighter(id).phase } else { Phase::Magic };
        self.tracker.reached = self.tracker.reached.max(Some(phase));
    }

    fn do_chore(&mut self, id: FighterId, chore: Chore, dice: &mut impl Roller) -> Vec<Report> {
        let sheet = &self.sheets[&id];
        let did = vec![Report::Did(id, chore)];
        let reports = match chore {
            Chore::EndTurn => {
                self.fighter_mut(id).is_done = true;
                return did;
            }
            Chore::Nock => {
                let outcome = Check { score: sheet.dexterity - sheet.count(State::Hampered), fd: 0 }.roll(dice);
                self.fighter_mut(id).nocked = Some(outcome.is_success());
                return vec![Report::Befell(id, Event::Tested(Trial::Nock, outcome))];
            }
            Chore::Reload => {
                let weapon = sheet.in_hand().map(str::to_owned);
                self.fighter_mut(id).spent.retain(|spent| Some(spent) != weapon.as_ref());
                did
            }
            Chore::PickUp => {
                self.sheet_mut(id).shed(|condition| matches!(condition.state, State::Disarmed | State::Shieldless));
                did
            }
            Chore::BreakFree => {
                let score = sheet.score(sheet.craft(Craft::Acrobatics, self.book.arsenal)).unwrap_or(0);
                let outcome = Check { score, fd: if sheet.is(State::Netted) { 0 } else { BOLA_FD } }.roll(dice);
                let freed =
                    self.sheet_mut(id).shed(|condition| outcome.is_success() && condition.lasts == Lasts::UntilFreed);
                did.into_iter()
                    .chain(befell(id, [Event::Tested(Trial::Acrobatics, outcome)].into_iter().chain(freed)))
                    .collect()
            }
        };
        self.fighter_mut(id).actions = 0;
        reports
    }
}
