//! The order of a round, and the step to the next.

use std::cmp::Reverse;

use super::{Combat, Fighter, FighterId, Guard, Illegal, Order, Phase, Report, report::befell};
use crate::{
    dice::Roller,
    rules::rpg::condition::{Lasts, State},
};

impl Combat<'_> {
    pub fn has_phases(&self) -> bool {
        self.tracker.options.order != Order::Chaos
    }

    /// Whether nobody has acted yet this round.
    pub fn is_fresh(&self) -> bool {
        self.tracker.reached.is_none()
    }

    pub(super) fn is_past(&self, phase: Phase) -> bool {
        self.has_phases() && Some(phase) < self.tracker.reached
    }

    /// The fighter's place in the round if they act in that phase. The lowest acts first.
    pub(super) fn rank(&self, fighter: &Fighter, phase: Phase) -> impl Ord + use<> {
        (self.has_phases().then_some(phase), Reverse(fighter.initiative), fighter.tie, fighter.id)
    }

    pub fn order(&self) -> Vec<&Fighter> {
        let mut order: Vec<_> = self.tracker.fighters.iter().collect();
        order.sort_by_key(|fighter| self.rank(fighter, fighter.phase));
        order
    }

    /// The slowest say first what they will do, so that the quick can answer it.
    pub fn declarations(&self) -> Vec<FighterId> {
        let mut order: Vec<_> = self.waiting().collect();
        order.sort_by_key(|fighter| Reverse(self.rank(fighter, Phase::Melee)));
        order.into_iter().map(|fighter| fighter.id).collect()
    }

    /// Those who still have a turn to come, in order.
    pub(super) fn waiting(&self) -> impl Iterator<Item = &Fighter> {
        let waits =
            |fighter: &&Fighter| !fighter.is_done && fighter.actions > 0 && self.sheets[&fighter.id].has_turns();
        self.order().into_iter().filter(waits)
    }

    /// None if nobody can act in this round.
    pub fn turn(&self) -> Option<FighterId> {
        self.waiting().next().map(|fighter| fighter.id)
    }

    /// How long it takes that fighter to miss so many turns. One still to come in this round is the first.
    pub fn missing_turns(&self, id: FighterId, turns: u16) -> Lasts {
        let fighter = self.fighter(id);
        let is_to_come = !fighter.is_done && !fighter.has_attacked && fighter.actions > 0;
        Lasts::Rounds(turns.saturating_sub(is_to_come.into()))
    }

    /// Lets a round in which nobody can act go by.
    pub fn wait(&mut self, dice: &mut impl Roller) -> Result<Vec<Report>, Illegal> {
        if let Some(blow) = &self.tracker.pending {
            return Err(Illegal::AwaitingParry(blow.target));
        }
        self.turn().map_or_else(|| Ok(self.advance(dice)), |turn| Err(Illegal::NotYourTurn(turn)))
    }

    /// Does all that takes no decision, up to the start of the next round.
    pub fn advance(&mut self, dice: &mut impl Roller) -> Vec<Report> {
        if self.tracker.pending.is_some() {
            return Vec::new();
        }
        let has_struck = self.waiting().all(|fighter| self.has_phases() && fighter.phase == Phase::Movement);
        let mut reports = if has_struck { self.land_deferred(dice) } else { Vec::new() };
        if self.turn().is_none() {
            for (id, sheet) in &mut self.sheets {
                reports.extend(befell(*id, sheet.end_round(dice)));
            }
            self.start_round(dice);
            reports.push(Report::Round(self.tracker.round));
        }
        reports
    }

    /// Goes on after something other than a move has changed a sheet. A blow that nobody can now parry lands.
    pub fn catch_up(&mut self, dice: &mut impl Roller) -> Vec<Report> {
        let is_unanswerable = Guard::ALL.iter().all(|guard| self.parry(*guard).is_none());
        let mut reports = if is_unanswerable { self.answer(None, dice) } else { Vec::new() };
        reports.extend(self.advance(dice));
        reports
    }

    pub fn land_deferred(&mut self, dice: &mut impl Roller) -> Vec<Report> {
        std::mem::take(&mut self.tracker.landed).iter().flat_map(|blow| self.land(blow, dice)).collect()
    }

    pub(super) fn start_round(&mut self, dice: &mut impl Roller) {
        self.tracker.round = self.tracker.round.saturating_add(1);
        self.tracker.reached = None;
        self.tracker.departed.clear();
        let mut ids: Vec<_> = self.sheets.keys().copied().collect();
        for id in &ids {
            self.ready(*id, dice);
        }
        ids.retain(|id| !self.sheets[id].is_out());
        ids.sort_by_key(|id| self.fighter(*id).initiative);
        let ties: Vec<_> = ids
            .chunk_by(|left, right| self.fighter(*left).initiative == self.fighter(*right).initiative)
            .map(<[FighterId]>::to_vec)
            .collect();
        // A die with a face for each of the tied picks who goes first, then who goes next.
        for mut tied in ties {
            for place in 0..tied.len() {
                let face = if tied.len() > 1 { dice.roll(tied.len() as u32) } else { 1 };
                self.fighter_mut(tied.remove(face as usize - 1)).tie = place;
            }
        }
    }

    /// Gives a fighter a round's initiative and actions.
    pub(super) fn ready(&mut self, id: FighterId, dice: &mut impl Roller) {
        let sheet = &self.sheets[&id];
        let is_rolled = self.tracker.options.order != Order::Phases && !sheet.is_out();
        let speed = if sheet.is(State::Slowed) { sheet.vr / 2 } else { sheet.vr };
        let initiative = speed + if is_rolled { dice.roll(10).cast_signed() } else { 0 };
        let usual = Phase::of(&self.in_hand(id));
        let fighter = self.fighter_mut(id);
        let (phase, spent) = (fighter.next_phase.unwrap_or(usual), std::mem::take(&mut fighter.spent));
        *fighter = Fighter { initiative, phase, spent, ..Fighter::new(id) };
    }
}
