//! What a roll does to its aim, once nobody has anything more to decide.

use super::{
    gauge,
    hero::{self, Ruled, shift},
};
use crate::{
    games::addons::records::{Aim, DATA, OpenRoll, Turn, wording},
    rules::addons::{Direction, Refusal},
    table::phrase,
};

impl OpenRoll {
    pub(super) fn settle(&mut self) {
        if self.turn.roll.is_settled() {
            return;
        }
        if self.turn.roll.awaits_answer() {
            self.say(phrase!("addons-accepted", n = self.turn.roll.failures()));
        }
        let shortfall = self.turn.shortfall();
        self.turn.awaits_gm = false;
        self.move_gauge();
        self.turn.roll.settle(&mut self.common.pot);
        if let Some(threshold) = self.turn.veil {
            let roll = &mut self.turn.roll;
            roll.take_successes(if roll.critical.is_some() { 0 } else { threshold.saturating_sub(1).into() });
            self.say(phrase!("addons-unveiled", enough = shortfall == 0));
        }
        // The sheet may have changed since the throw. The roll ends all the same, and says why.
        if let Err(why) = self.meet_aim(shortfall) {
            self.story.say(self.turn.owner(), why.into()).on_sheet(None);
        }
        self.absorb();
    }

    fn move_gauge(&mut self) {
        let (Some(gauge), player) = (&mut self.gauge, self.turn.owner()) else { return };
        let Turn { who, roll, .. } = &mut *self.turn;
        let tiers = roll.tiers();
        let poured = roll.take_successes(gauge.room().into());
        self.story.append(gauge::pour(gauge, player, who, poured, tiers));
        if let Some(news) = gauge::drain(gauge, who, roll.take_all_failures()) {
            self.story.say(player, news);
        }
    }

    fn meet_aim(&mut self, shortfall: u8) -> Ruled {
        match (self.turn.aim.clone(), shortfall) {
            (Aim::Harm(_), 0) => self.hurt(1),
            (Aim::Inflict(_, name), 0) => {
                for npc in &mut self.npcs {
                    self.story.say(self.turn.owner(), npc.suffer(&name));
                }
            }
            (Aim::Improve(name), 0) => self.improve_by_rolling(&name)?,
            (Aim::Defend(_), 0) => {
                self.say(phrase!("addons-parried"));
            }
            (Aim::Defend(_), _) => {
                self.turn.roll.unmet = shortfall - self.turn.roll.failures();
                self.say(phrase!("addons-struck", n = shortfall));
            }
            (Aim::Resist(name), 0) => {
                self.say(phrase!("addons-resisted", name = &name));
            }
            (Aim::Resist(name), _) => {
                let Some(sheet) = &mut self.sheet else { return Ok(()) };
                self.turn.roll.take_all_failures();
                let calamity = sheet.suffer(&name, shortfall, DATA.item_slots())?;
                let without_value = phrase!("addons-suffered", who = &self.turn.who, what = &name);
                self.say(phrase!("addons-suffered", what = wording::describe(&calamity))).on_sheet(without_value);
            }
            _ => {}
        }
        Ok(())
    }

    fn improve_by_rolling(&mut self, name: &str) -> Ruled {
        let news = phrase!("addons-improved", price = phrase!("addons-successes", n = self.turn.roll.test.threshold));
        let gone = || Refusal::UnknownTrait(name.to_owned());
        if self.turn.ally.is_none() {
            let shift = shift(self.sheet.as_deref_mut().ok_or_else(gone)?, name, Direction::Better, 1)?;
            self.say_on_sheet(news.with("what", wording::shift(&shift)));
            return Ok(());
        }
        let (ally, who) = (self.ally.as_mut().ok_or_else(gone)?, &self.turn.who);
        let what = wording::shift(&shift(ally, name, Direction::Better, 1)?);
        let news = news.with("who", who).with("what", phrase!("addons-for", what = what, whom = &ally.name));
        self.story.say(ally.owner(), news).on_sheet(phrase!("addons-helped", who = who, whom = &ally.name));
        Ok(())
    }

    pub(super) fn hurt(&mut self, points: u8) {
        for news in self.npcs.iter_mut().filter_map(|npc| npc.hurt(points)) {
            self.story.say(self.turn.owner(), news);
        }
    }

    pub(super) fn absorb(&mut self) {
        if let Some(news) = self.sheet.as_mut().and_then(|sheet| hero::absorb(sheet, &mut self.turn.roll)) {
            let is_untold = self.sheet.as_ref().is_some_and(|sheet| sheet.public.is_some());
            let known = is_untold.then(|| phrase!("addons-noted", who = &self.turn.who));
            self.say_on_sheet(news).as_known(known);
        }
    }
}
