//! What a player does with a roll once it is thrown, and what comes of it.

use super::{
    gauge,
    hero::{Ruled, shift},
};
use crate::{
    games::addons::records::{DATA, OpenRoll, Step, Turn, wording},
    rules::addons::{Character, Direction, Gauge, Level, Move, Nature, Refusal, Shift, Trait, TraitName},
    table::{Drawn, Id, Phrase, Result, Stored, Story, StoryLine, Tx, Undo, UserId, phrase, refusal},
};

#[derive(Default)]
pub struct Taken {
    /// Why nothing changed, if the pot or the sheet has ruled the step out since its card was drawn.
    pub refusal: Option<Phrase>,
    /// The gauge that it moved.
    pub gauge: Option<Id<Gauge>>,
    /// It has left the roll to the GM.
    pub calls_gm: bool,
    /// The player that it has named to speak next.
    pub speaker: Option<UserId>,
}

/// Takes a step on a roll as it stood at that revision. `value` is what was typed or picked.
pub async fn take(tx: &Tx, id: Id<Turn>, revision: u32, step: Step, value: &str) -> Result<Taken> {
    tx.require_owner(tx.get(id).await?.owner()).await?;
    let mut open = match tx.as_drawn(id, revision).await? {
        Drawn::Current(turn) if !turn.is_closed && (!turn.awaits_gm || step == Step::Pass) => {
            OpenRoll::load(tx, turn).await?
        }
        _ => return Ok(Taken::default()),
    };
    if let Err(why) = open.step(tx, step, value) {
        return Ok(Taken { refusal: Some(why.into()), ..Taken::default() });
    }
    let undo = match step {
        Step::Play(Move::Throw(_)) => None,
        Step::Play(Move::Accept) | Step::Worsen | Step::NameDesagrement => Some(Undo::Gm),
        // Taking harm back would measure an NPC for free.
        Step::Flourish | Step::Play(Move::Buy) if !open.npcs.is_empty() => Some(Undo::Gm),
        _ => Some(Undo::Actor),
    };
    let is_named = |other: &&Stored<Character>| step == Step::Pass && other.id().raw().0.to_string() == value;
    let (speaker, calls_gm) =
        (open.others.iter().find(is_named).and_then(Stored::owner), open.turn.awaits_gm && step != Step::Pass);
    Ok(Taken { gauge: open.save(tx, undo).await?, calls_gm, speaker, refusal: None })
}

/// A GM settles a roll as if against that threshold, so that its outcome says no more of the secret one than they wish.
pub async fn rule(tx: &Tx, id: Id<Turn>, threshold: u8) -> Result {
    tx.require_gm()?;
    let mut open = OpenRoll::load(tx, tx.get(id).await?).await?;
    if !open.turn.awaits_gm {
        return Err(refusal!("addons-ruling.none"));
    }
    open.turn.veil = Some(threshold.max(1));
    open.settle();
    open.save(tx, Some(Undo::Gm)).await.map(drop)
}

impl OpenRoll {
    pub(super) fn say(&mut self, news: Phrase) -> &mut StoryLine {
        self.story.say(self.turn.owner(), news.with("who", &self.turn.who))
    }

    /// Of a change to the sheet, a table with closed sheets hears only that there was one.
    pub(super) fn say_on_sheet(&mut self, news: Phrase) -> &mut StoryLine {
        let noted = phrase!("addons-noted", who = &self.turn.who);
        self.say(news).on_sheet(noted)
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
        let lines = tx.note_story(std::mem::take(&mut self.story), undo);
        self.turn.add_news(&lines);
        lines
    }

    /// `undo` is None for an action that threw dice. Returns the gauge, if it has moved.
    pub(super) async fn save(&mut self, tx: &Tx, undo: Option<Undo>) -> Result<Option<Id<Gauge>>> {
        self.tell(tx, undo);
        for sheet in self.sheet.iter_mut().chain(&mut self.ally).chain(&mut self.others) {
            tx.save(sheet).await?;
        }
        for npc in &mut self.npcs {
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
        let (Some(name), Some(sheet)) = (self.lengthenable().cloned(), &mut self.sheet) else {
            return Err(Refusal::Illegal);
        };
        let price = wording::price(sheet.pay(1, Some(&mut self.turn.roll))?);
        let mut names = Vec::new();
        let mut what = phrase!("addons-text", text = &name);
        for npc in &mut self.npcs {
            let Some(at) = npc.lengthenable(&name) else { continue };
            npc.calamities[at].duration += 1;
            what = npc.calamities[at].describe();
            names.push(npc.name.to_string());
        }
        let news = phrase!("addons-npc.lengthened", names = names, what = what);
        self.story.say(self.turn.owner(), news.clone().with("price", price)).on_sheet(news.with("price", "🔒"));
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
            self.conclude();
        }
    }

    /// The player has nothing more to decide.
    fn conclude(&mut self) {
        if self.turn.hangs_on_a_secret() {
            self.turn.awaits_gm = true;
        } else {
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
            Step::Peek | Step::Stretch => return Err(Refusal::Illegal),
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
            self.conclude();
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
                result = self.turn.result()
            );
            let closed = phrase!("addons-rolled-closed", who = who, result = self.turn.bare_result());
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
        let known = sheet.public.as_ref().map(|known| known.pouvoir + i32::from(banked));
        if banked > 0 {
            let news = |total| phrase!("addons-banked", who = &self.turn.who, n = banked, total = total);
            let (whole, known) = (news(total), known.map(news));
            self.say_on_sheet(whole).as_known(known);
        }
    }

    /// Puts spare successes into the action itself: its quality, or its damage.
    fn flourish(&mut self, successes: u32) {
        let turn = &mut self.turn;
        let taken = turn.roll.take_successes(successes);
        turn.flourish += taken;
        if !self.npcs.is_empty() {
            return self.hurt(taken);
        }
        let total = turn.strength();
        let news = match turn.veil {
            Some(_) => phrase!("addons-flourished-more", n = taken),
            None => phrase!("addons-flourished", n = total, level = Level::of_successes(total)),
        };
        self.say(news);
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
