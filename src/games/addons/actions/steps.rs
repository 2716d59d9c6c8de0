//! What a player does with a roll once it is thrown, and what comes of it.

use super::{
    gauge,
    hero::{self, Ruled, shift},
};
use crate::{
    games::addons::records::{Aim, DATA, OpenRoll, Step, Turn, wording},
    rules::addons::{Character, Direction, Gauge, Level, Move, Nature, Refusal, Shift, Trait, TraitName},
    table::{Drawn, Id, Phrase, Result, Stored, Story, StoryLine, Tx, Undo, phrase},
};

#[derive(Default)]
pub struct Taken {
    /// Why nothing changed, if the pot or the sheet has ruled the step out since its card was drawn.
    pub refusal: Option<Phrase>,
    /// The gauge that it moved.
    pub gauge: Option<Id<Gauge>>,
}

/// Takes a step on a roll as it stood at that revision. `value` is what was typed or picked.
pub async fn take(tx: &Tx, id: Id<Turn>, revision: u32, step: Step, value: &str) -> Result<Taken> {
    tx.require_owner(tx.get(id).await?.owner()).await?;
    let mut open = match tx.as_drawn(id, revision).await? {
        Drawn::Current(turn) if !turn.is_closed => OpenRoll::load(tx, turn).await?,
        _ => return Ok(Taken::default()),
    };
    if let Err(why) = open.step(tx, step, value) {
        return Ok(Taken { refusal: Some(why.into()), ..Taken::default() });
    }
    let undo = match step {
        Step::Play(Move::Throw(_)) => None,
        Step::Play(Move::Accept) | Step::Worsen | Step::NameDesagrement => Some(Undo::Gm),
        _ => Some(Undo::Actor),
    };
    Ok(Taken { gauge: open.save(tx, undo).await?, ..Taken::default() })
}

impl OpenRoll {
    fn say(&mut self, news: Phrase) -> &mut StoryLine {
        self.story.say(self.turn.owner(), news.with("who", &self.turn.who))
    }

    /// Of a change to the sheet, a table with closed sheets hears only that there was one.
    fn say_on_sheet(&mut self, news: Phrase) {
        let noted = phrase!("addons-noted", who = &self.turn.who);
        self.say(news).on_sheet(noted);
    }

    /// For the log alone, since the card shows the dice. `words` is told whether it may give the sheet's figures.
    pub(super) fn log_dice(&self, tx: &Tx, words: impl Fn(bool) -> Phrase, count: impl FnOnce(&mut StoryLine)) {
        let mut story = Story::default();
        count(story.say(self.turn.owner(), words(true)).on_sheet(words(!self.turn.draws_on_a_sheet())));
        story.narrow_to(self.turn.visibility.audience());
        tx.note_story(story, None);
    }

    /// Journals what has been said so far, and adds it to the card.
    pub(super) fn tell(&mut self, tx: &Tx, undo: Option<Undo>) -> Vec<StoryLine> {
        self.story.narrow_to(self.turn.visibility.audience());
        let (lines, kept) = (tx.note_story(std::mem::take(&mut self.story), undo), &mut self.turn.story);
        kept.extend(lines.iter().cloned());
        kept.drain(..kept.len().saturating_sub(Turn::MAX_NEWS));
        lines
    }

    /// `undo` is None for an action that threw dice. Returns the gauge, if it has moved.
    pub(super) async fn save(&mut self, tx: &Tx, undo: Option<Undo>) -> Result<Option<Id<Gauge>>> {
        self.tell(tx, undo);
        for sheet in self.sheet.iter_mut().chain(&mut self.ally).chain(&mut self.others) {
            tx.save(sheet).await?;
        }
        if let Some(npc) = &mut self.npc {
            tx.save(npc).await?;
        }
        tx.put(None, self.common.clone()).await?;
        tx.save(&mut self.turn).await?;
        let Some(gauge) = &mut self.gauge else { return Ok(None) };
        let revision = gauge.revision();
        tx.save(gauge).await?;
        Ok((gauge.revision() != revision).then(|| gauge.id()))
    }

    fn lengthen(&mut self) -> Ruled {
        let (Some(at), Some(sheet), Some(npc)) = (self.lengthenable(), &mut self.sheet, &mut self.npc) else {
            return Err(Refusal::Illegal);
        };
        let price = wording::price(sheet.pay(1, Some(&mut self.turn.roll))?);
        npc.calamities[at].duration += 1;
        let news = phrase!("addons-worsened", who = &npc.name, what = npc.calamities[at].describe(), price = price);
        let without_price = phrase!("addons-suffered", who = &npc.name, what = npc.calamities[at].describe());
        self.story.say(self.turn.owner(), news).on_sheet(without_price);
        Ok(())
    }

    /// Settles a roll that leaves nothing to decide. A calamity waits for a click, which the GM can undo.
    pub(super) fn advance(&mut self) {
        // A gauge would leave nothing for a debt to take afterwards.
        if self.gauge.is_some() {
            self.absorb();
        }
        let has_choice = self.turn.roll.has_choice(self.settings.mode, self.common.pot, self.pouvoir());
        // Against a secret threshold, any success may be one too few.
        let is_in_doubt =
            self.turn.veil.is_some() && self.turn.roll.critical.is_none() && self.moves().contains(&Move::Buy);
        if !(has_choice || is_in_doubt || self.can_hasten() || self.is_threatened()) {
            self.settle();
        }
    }

    /// What a player leaves behind is not lost: a failure is accepted, and successes are kept. Returns the
    /// failures that go on to the `next` roll, which only the same character can play out.
    pub(super) fn close(&mut self, next: Option<Id<Character>>) -> u8 {
        self.settle();
        self.bank();
        if next.is_none() || next != self.turn.character {
            self.narrate();
        }
        (self.turn.is_closed, self.turn.may_pass) = (true, false);
        self.turn.roll.release_failures()
    }

    fn step(&mut self, tx: &Tx, step: Step, value: &str) -> Ruled {
        match step {
            Step::Peek => return Err(Refusal::Illegal),
            Step::Play(step) => self.play(tx, step)?,
            Step::Hasten => self.hasten()?,
            Step::Pass => self.pass(value)?,
            Step::Drop => self.drop_item(value)?,
            _ if !self.turn.roll.is_settled() => return Err(Refusal::Undecided),
            Step::Lengthen => self.lengthen()?,
            Step::Bank => self.bank(),
            Step::Flourish => self.flourish(u32::MAX),
            Step::Narrate => self.narrate(),
            Step::Improve => self.improve(value)?,
            Step::Worsen => self.worsen(value)?,
            Step::NameDesagrement => self.open_desagrement(value)?,
        }
        Ok(())
    }

    fn play(&mut self, tx: &Tx, step: Move) -> Ruled {
        // The rules refuse a throw themselves, and can say that the pot has run low.
        if !self.moves().contains(&step) && !matches!(step, Move::Throw(_)) {
            return Err(Refusal::Illegal);
        }
        if step == Move::Accept {
            self.settle();
            if self.story.is_empty() {
                self.say(phrase!("addons-kept"));
            }
            return Ok(());
        }
        let (mut dice, mut pouvoir) = (tx.dice(), self.pouvoir());
        self.turn.roll.play(step, self.settings.mode, &mut self.common.pot, &mut pouvoir, &mut dice)?;
        if let Some(sheet) = &mut self.sheet {
            sheet.pouvoir = pouvoir;
        }
        if let Move::Throw(drawn) = step {
            let Turn { who, roll, .. } = &*self.turn;
            let whole = phrase!(
                "addons-threw",
                who = who,
                faces = roll.d6s.clone(),
                drawn = drawn,
                result = wording::verdict(roll)
            );
            let closed = phrase!("addons-rolled-closed", who = who, result = wording::bare_verdict(roll));
            let words = |is_whole| if is_whole { whole.clone() } else { closed.clone() };
            self.log_dice(tx, words, |line| {
                line.dice(dice.thrown().to_vec());
            });
        } else {
            self.say_on_sheet(phrase!("addons-bought"));
        }
        if self.turn.roll.is_settled() {
            self.flourish(1);
        }
        self.advance();
        Ok(())
    }

    fn settle(&mut self) {
        if self.turn.roll.is_settled() {
            return;
        }
        if self.turn.roll.awaits_answer() {
            self.say(phrase!("addons-accepted", n = self.turn.roll.failures()));
        }
        let shortfall = self.turn.shortfall();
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
                if let Some(npc) = &mut self.npc {
                    self.story.say(self.turn.owner(), npc.suffer(&name));
                }
            }
            (Aim::Improve(name), 0) => self.improve_by_rolling(&name)?,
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

    fn hurt(&mut self, points: u8) {
        if let Some(npc) = &mut self.npc {
            self.story.say(self.turn.owner(), npc.hurt(points));
        }
    }

    fn absorb(&mut self) {
        if let Some(news) = self.sheet.as_mut().and_then(|sheet| hero::absorb(sheet, &mut self.turn.roll)) {
            self.say_on_sheet(news);
        }
    }

    fn hasten(&mut self) -> Ruled {
        let can_hasten = self.can_hasten();
        let gauge = self.gauge.as_deref_mut().filter(|_| can_hasten).ok_or(Refusal::NoDelay)?;
        let news = gauge::hasten(gauge, &self.turn.who)?;
        self.say(news);
        self.turn.roll.take_successes(1);
        self.advance();
        Ok(())
    }

    fn bank(&mut self) {
        let Some(sheet) = &mut self.sheet else { return };
        let (banked, total) = (sheet.bank(&mut self.turn.roll), sheet.pouvoir);
        if banked > 0 {
            self.say_on_sheet(phrase!("addons-banked", n = banked, total = total));
        }
    }

    /// Puts spare successes into the action itself: its quality, or its damage.
    fn flourish(&mut self, successes: u32) {
        let turn = &mut self.turn;
        let taken = turn.roll.take_successes(successes);
        turn.flourish += taken;
        if self.npc.is_some() {
            return self.hurt(taken);
        }
        let total = turn.veil.unwrap_or(turn.roll.test.threshold).saturating_add(turn.flourish);
        self.say(phrase!("addons-flourished", n = total, level = Level::of_successes(total)));
    }

    fn narrate(&mut self) {
        let failures = self.turn.roll.release_failures();
        if failures > 0 {
            self.say(phrase!("addons-narrated", n = failures));
        }
    }

    fn improve(&mut self, name: &str) -> Ruled {
        let sheet = self.sheet.as_deref_mut().ok_or(Refusal::Illegal)?;
        let shift = shift(sheet, name, Direction::Better, 1)?;
        let paid = sheet.pay(shift.cost, Some(&mut self.turn.roll))?;
        self.say_on_sheet(phrase!("addons-improved", what = wording::shift(&shift), price = wording::price(paid)));
        Ok(())
    }

    fn worsen(&mut self, name: &str) -> Ruled {
        let shift = shift(self.sheet.as_deref_mut().ok_or(Refusal::Illegal)?, name, Direction::Worse, 1)?;
        self.take_failures(&shift)
    }

    /// It goes under the skill that was rolled.
    fn open_desagrement(&mut self, name: &str) -> Ruled {
        let nature = Nature::Desagrement(self.turn.skill.ok_or(Refusal::Illegal)?);
        let shift = Trait::grown(TraitName::new(name)?, nature, 1, &DATA.costs)?;
        self.sheet.as_mut().ok_or(Refusal::Illegal)?.receive(shift.after.clone(), DATA.item_slots())?;
        self.take_failures(&shift)
    }

    fn take_failures(&mut self, shift: &Shift) -> Ruled {
        self.turn.roll.take_failures(shift.cost)?;
        let (what, price) = (wording::shift(shift), phrase!("addons-failures", n = shift.cost));
        self.say_on_sheet(phrase!("addons-worsened", what = what, price = price));
        Ok(())
    }

    fn drop_item(&mut self, name: &str) -> Ruled {
        let dropped = self.sheet.as_mut().ok_or(Refusal::Illegal)?.make_room(name, DATA.item_slots())?;
        self.say_on_sheet(wording::removed(&self.turn.who, &dropped));
        Ok(())
    }

    /// `next` is the id of a character among the others, whose player speaks next.
    fn pass(&mut self, next: &str) -> Ruled {
        let is_next = |other: &&mut Stored<Character>| other.id().raw().0.to_string() == next;
        let next = self.others.iter_mut().find(is_next).ok_or(Refusal::Illegal)?;
        next.add_pouvoir(1);
        let news = phrase!("addons-passed", next = &next.name);
        self.say(news);
        self.turn.may_pass = false;
        Ok(())
    }
}
