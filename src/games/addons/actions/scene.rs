//! A roll with all that it can touch: the sheet, the pot and the gauge.

use serde::{Deserialize, Serialize};

use super::{
    gauge,
    hero::{self, Ruled, shift},
};
use crate::{
    games::{
        addons::records::{Aim, DATA, Evening, Npc, Settings, Turn, wording},
        namesakes::Namesakes,
    },
    rules::addons::{Character, Direction, Gauge, Level, Move, Nature, Refusal, Shift, Trait, TraitName, Uses},
    table::{Drawn, Entry, Id, Phrase, Result, Stored, Tx, Undo, View, phrase},
};

/// What a player can do with a roll that is still open. Posted buttons hold these.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Play(Move),
    Hasten,
    Bank,
    Flourish,
    Narrate,
    /// Opens the form that sends `Afflict`.
    NameDesagrement,
    // These come with what was picked or typed.
    Afflict,
    Improve,
    Worsen,
    Drop,
    Pass,
    /// An NPC's calamity lasts one column longer.
    Lengthen,
}

pub struct Scene {
    pub turn: Stored<Turn>,
    /// None for a roll with no sheet, or if the character has since been deleted.
    pub sheet: Option<Stored<Character>>,
    pub ally: Option<Stored<Character>>,
    pub gauge: Option<Stored<Gauge>>,
    pub npc: Option<Stored<Npc>>,
    pub evening: Evening,
    pub settings: Settings,
    /// Those who could speak next after a fumble.
    pub others: Vec<Stored<Character>>,
    pub namesakes: Namesakes,
    /// What this action has to tell.
    pub fresh: Vec<Phrase>,
    pub has_gauge_moved: bool,
}

/// Takes a step on a roll as it stood at that revision. If the pot or the sheet has since ruled the step out,
/// nothing changes, and the reason comes with the scene as it now stands.
pub async fn take(tx: &Tx, id: Id<Turn>, revision: u32, step: Step, value: &str) -> Result<(Scene, Option<Phrase>)> {
    let drawn = tx.as_drawn(id, revision).await?;
    let is_outdated = matches!(drawn, Drawn::Outdated(_));
    let (Drawn::Current(turn) | Drawn::Outdated(turn)) = drawn;
    tx.require_owner(turn.owner()).await?;
    let mut scene = Scene::load(tx, turn).await?;
    if is_outdated || scene.turn.is_closed {
        return Ok((scene, None));
    }
    if let Err(why) = scene.step(tx, step, value) {
        return Ok((Scene::load(tx, tx.get(id).await?).await?, Some(why.into())));
    }
    let undo = match step {
        Step::Play(Move::Throw(_)) => None,
        Step::Play(Move::Accept) | Step::Worsen | Step::Afflict | Step::NameDesagrement => Some(Undo::Gm),
        _ => Some(Undo::Actor),
    };
    scene.save(tx, undo).await?;
    Ok((scene, None))
}

impl Scene {
    pub async fn load(view: &View, turn: Stored<Turn>) -> Result<Self> {
        let sheet = if let Some(id) = turn.character { view.try_get(id).await? } else { None };
        let ally = if let Some(id) = turn.ally { view.try_get(id).await? } else { None };
        let gauge = if let Aim::Gauge(id) = turn.aim { view.try_get(id).await? } else { None };
        let npc = if let Aim::Harm(id) | Aim::Inflict(id, _) = turn.aim { view.try_get(id).await? } else { None };
        let mut others = if turn.may_pass { view.all_active::<Character>().await? } else { Vec::new() };
        let namesakes = if turn.may_pass { Namesakes::among(view, &others).await? } else { Namesakes::default() };
        others.retain(|other| other.owner() != turn.owner());
        let (evening, settings) = (Evening::of(view).await?, Settings::of(view).await?);
        Ok(Self {
            turn,
            sheet,
            ally,
            gauge,
            npc,
            evening,
            settings,
            others,
            namesakes,
            fresh: Vec::new(),
            has_gauge_moved: false,
        })
    }

    /// `undo` is None for an action that threw dice.
    pub async fn save(&mut self, tx: &Tx, undo: Option<Undo>) -> Result {
        for news in std::mem::take(&mut self.fresh) {
            let entry = Entry::new(self.turn.visibility.audience(), news.clone()).about(self.turn.owner());
            tx.note(if let Some(by) = undo { entry.undo(by) } else { entry });
            self.turn.news.push(news);
        }
        let dated = self.turn.news.len().saturating_sub(Turn::MAX_NEWS);
        self.turn.news.drain(..dated);
        for sheet in self.sheet.iter_mut().chain(&mut self.ally).chain(&mut self.others) {
            tx.save(sheet).await?;
        }
        if let Some(npc) = &mut self.npc {
            tx.save(npc).await?;
        }
        if let Some(gauge) = &mut self.gauge {
            let revision = gauge.revision();
            tx.save(gauge).await?;
            self.has_gauge_moved = gauge.revision() != revision;
        }
        tx.put(None, self.evening.clone()).await?;
        tx.save(&mut self.turn).await
    }

    fn pouvoir(&self) -> i32 {
        self.sheet.as_ref().map_or(0, |sheet| sheet.pouvoir)
    }

    pub fn legal(&self) -> Vec<Move> {
        let mut moves = self.turn.roll.legal(self.settings.mode, self.evening.pot, self.pouvoir());
        // Once any other aim is met, one more success would have nowhere to go.
        moves.retain(|step| *step != Move::Buy || !self.turn.roll.is_settled() || self.can_flourish());
        moves
    }

    /// Whether more successes would add to the action.
    pub fn can_flourish(&self) -> bool {
        matches!(self.turn.aim, Aim::Action | Aim::Harm(_)) && self.turn.shortfall() == 0
    }

    /// The place of the calamity that this roll has inflicted, if it can last longer.
    pub fn lengthenable(&self) -> Option<usize> {
        let Aim::Inflict(_, name) = &self.turn.aim else { return None };
        let is_won = self.turn.roll.is_settled() && self.turn.shortfall() == 0;
        let can_pay = self.sheet.as_ref()?.quote(1, Some(&self.turn.roll)).is_ok();
        let at = self.npc.as_ref()?.calamities.iter().position(|it| it.name.is(name) && it.uses() != Uses::PERMANENT);
        at.filter(|_| is_won && can_pay)
    }

    fn lengthen(&mut self) -> Ruled {
        let (Some(at), Some(sheet), Some(npc)) = (self.lengthenable(), &mut self.sheet, &mut self.npc) else {
            return Err(Refusal::Illegal);
        };
        let price = wording::price(sheet.pay(1, Some(&mut self.turn.roll))?);
        npc.calamities[at].duration += 1;
        self.fresh.push(phrase!(
            "addons-worsened",
            who = &npc.name,
            what = npc.calamities[at].describe(),
            price = price
        ));
        Ok(())
    }

    pub fn can_hasten(&self) -> bool {
        let has_delay = self.gauge.as_ref().is_some_and(|gauge| gauge.can_hasten());
        has_delay && !self.turn.roll.is_settled() && self.turn.roll.spare_successes() > 0
    }

    /// Whether accepting the roll would bring a calamity.
    pub fn is_threatened(&self) -> bool {
        matches!(self.turn.aim, Aim::Resist(_)) && self.turn.roll.shortfall() > 0
    }

    /// Settles a roll that leaves nothing to decide. A calamity waits for a click, which the GM can undo.
    pub fn advance(&mut self, tx: &Tx) {
        // A gauge would leave nothing for a debt to take afterwards.
        if self.gauge.is_some() {
            self.absorb();
        }
        let has_choice = self.turn.roll.has_choice(self.settings.mode, self.evening.pot, self.pouvoir());
        // Against a secret threshold, any success may be one too few.
        let is_in_doubt =
            self.turn.veil.is_some() && self.turn.roll.critical.is_none() && self.legal().contains(&Move::Buy);
        if !(has_choice || is_in_doubt || self.can_hasten() || self.is_threatened()) {
            self.settle(tx);
        }
    }

    /// What a player leaves behind is not lost: a failure is accepted, and successes are kept. Returns the
    /// failures that go on to the `next` roll, which only the same character can play out.
    pub fn close(&mut self, tx: &Tx, next: Option<Id<Character>>) -> u8 {
        self.settle(tx);
        self.bank();
        if next.is_none() || next != self.turn.character {
            self.narrate();
        }
        (self.turn.is_closed, self.turn.may_pass) = (true, false);
        self.turn.roll.release_failures()
    }

    fn step(&mut self, tx: &Tx, step: Step, value: &str) -> Ruled {
        match step {
            Step::Play(step) => self.play(tx, step)?,
            Step::Hasten => self.hasten(tx)?,
            Step::Pass => self.pass(value)?,
            Step::Drop => self.drop_item(value)?,
            _ if !self.turn.roll.is_settled() => return Err(Refusal::Undecided),
            Step::Lengthen => self.lengthen()?,
            Step::Bank => self.bank(),
            Step::Flourish => self.flourish(u32::MAX),
            Step::Narrate => self.narrate(),
            Step::Improve => self.improve(value)?,
            Step::Worsen => self.worsen(value)?,
            Step::Afflict | Step::NameDesagrement => self.afflict(value)?,
        }
        Ok(())
    }

    fn play(&mut self, tx: &Tx, step: Move) -> Ruled {
        // The rules refuse a throw themselves, and can say that the pot has run low.
        if !self.legal().contains(&step) && !matches!(step, Move::Throw(_)) {
            return Err(Refusal::Illegal);
        }
        if step == Move::Accept {
            self.settle(tx);
            if self.fresh.is_empty() {
                self.fresh.push(phrase!("addons-kept", who = &self.turn.who));
            }
            return Ok(());
        }
        let (mut dice, mut pouvoir) = (tx.dice(), self.pouvoir());
        self.turn.roll.play(step, self.settings.mode, &mut self.evening.pot, &mut pouvoir, &mut dice)?;
        if let Some(sheet) = &mut self.sheet {
            sheet.pouvoir = pouvoir;
        }
        let (who, result) = (&self.turn.who, wording::verdict(&self.turn.roll));
        if let Move::Throw(drawn) = step {
            let faces = self.turn.roll.d6s.clone();
            let thrown = phrase!("addons-threw", who = who, faces = faces, drawn = drawn, result = result);
            tx.note(Entry::new(self.turn.visibility.audience(), thrown).about(self.turn.owner()).dice(dice.thrown()));
        } else {
            self.fresh.push(phrase!("addons-bought", who = who));
        }
        if self.turn.roll.is_settled() {
            self.flourish(1);
        }
        self.advance(tx);
        Ok(())
    }

    fn settle(&mut self, tx: &Tx) {
        let shortfall = self.turn.shortfall();
        let Turn { who, roll, aim, ally, veil, .. } = &mut *self.turn;
        if roll.is_settled() {
            return;
        }
        if roll.awaits_answer() {
            self.fresh.push(phrase!("addons-accepted", who = &*who, n = roll.failures()));
        }
        if let Some(gauge) = &mut self.gauge {
            let tiers = roll.tiers();
            let poured = roll.take_successes(gauge.room().into());
            self.fresh.extend(gauge::pour(tx, gauge, who, poured, tiers));
            self.fresh.extend(gauge::drain(gauge, who, roll.take_all_failures()));
        }
        roll.settle(&mut self.evening.pot);
        if let Some(threshold) = veil {
            roll.take_successes(if roll.critical.is_some() { 0 } else { threshold.saturating_sub(1).into() });
            self.fresh.push(phrase!("addons-unveiled", who = &*who, enough = shortfall == 0));
        }
        match (&*aim, &mut self.npc) {
            (Aim::Harm(_), Some(npc)) if shortfall == 0 => self.fresh.push(npc.hurt(1)),
            (Aim::Inflict(_, name), Some(npc)) if shortfall == 0 => self.fresh.push(npc.suffer(name)),
            _ => {}
        }
        let Some(sheet) = &mut self.sheet else { return };
        // The sheet may have changed since the throw. The roll ends all the same, and says why.
        let outcome = match (&*aim, shortfall) {
            (Aim::Improve(name), 0) => {
                let what = match &mut self.ally {
                    Some(ally) => shift(ally, name, Direction::Better, 1)
                        .map(|shift| phrase!("addons-for", what = wording::shift(&shift), whom = &ally.name)),
                    None if ally.is_some() => Err(Refusal::UnknownTrait(name.to_string())),
                    None => shift(sheet, name, Direction::Better, 1).map(|shift| wording::shift(&shift)),
                };
                let price = phrase!("addons-successes", n = roll.test.threshold);
                Some(what.map(|what| phrase!("addons-improved", who = &*who, what = what, price = price)))
            }
            (Aim::Resist(name), 0) => Some(Ok(phrase!("addons-resisted", who = &*who, name = name))),
            (Aim::Resist(name), shortfall) => {
                roll.take_all_failures();
                let calamity = sheet.suffer(name, shortfall, DATA.item_slots());
                Some(calamity.map(|it| phrase!("addons-suffered", who = &*who, what = wording::describe(&it))))
            }
            _ => None,
        };
        self.fresh.extend(outcome.map(|outcome| outcome.unwrap_or_else(Phrase::from)));
        self.absorb();
    }

    fn absorb(&mut self) {
        self.fresh.extend(self.sheet.as_mut().and_then(|sheet| hero::absorb(sheet, &mut self.turn.roll)));
    }

    fn hasten(&mut self, tx: &Tx) -> Ruled {
        let can_hasten = self.can_hasten();
        let gauge = self.gauge.as_deref_mut().filter(|_| can_hasten).ok_or(Refusal::NoDelay)?;
        self.fresh.push(gauge::hasten(gauge, &self.turn.who)?);
        self.turn.roll.take_successes(1);
        self.advance(tx);
        Ok(())
    }

    fn bank(&mut self) {
        let Some(sheet) = &mut self.sheet else { return };
        let banked = sheet.bank(&mut self.turn.roll);
        if banked > 0 {
            self.fresh.push(phrase!("addons-banked", who = &self.turn.who, n = banked, total = sheet.pouvoir));
        }
    }

    /// Puts spare successes into the action itself: its quality, or its damage.
    fn flourish(&mut self, successes: u32) {
        let turn = &mut self.turn;
        let taken = turn.roll.take_successes(successes);
        turn.flourish += taken;
        if let Some(npc) = &mut self.npc {
            return self.fresh.push(npc.hurt(taken));
        }
        let total = turn.veil.unwrap_or(turn.roll.test.threshold).saturating_add(turn.flourish);
        self.fresh.push(phrase!("addons-flourished", who = &turn.who, n = total, level = Level::of_successes(total)));
    }

    /// Leaves the spare failures to the story, with no harm to the sheet.
    fn narrate(&mut self) {
        let failures = self.turn.roll.release_failures();
        self.fresh.extend((failures > 0).then(|| phrase!("addons-narrated", who = &self.turn.who, n = failures)));
    }

    fn improve(&mut self, name: &str) -> Ruled {
        let sheet = self.sheet.as_deref_mut().ok_or(Refusal::Illegal)?;
        let shift = shift(sheet, name, Direction::Better, 1)?;
        let paid = sheet.pay(shift.cost, Some(&mut self.turn.roll))?;
        let (what, price) = (wording::shift(&shift), wording::price(paid));
        self.fresh.push(phrase!("addons-improved", who = &self.turn.who, what = what, price = price));
        Ok(())
    }

    fn worsen(&mut self, name: &str) -> Ruled {
        let shift = shift(self.sheet.as_deref_mut().ok_or(Refusal::Illegal)?, name, Direction::Worse, 1)?;
        self.take_failures(&shift)
    }

    /// A new désagrément, under the skill that was rolled.
    fn afflict(&mut self, name: &str) -> Ruled {
        let nature = Nature::Desagrement(self.turn.skill.ok_or(Refusal::Illegal)?);
        let shift = Trait::grown(TraitName::new(name)?, nature, 1, &DATA.costs)?;
        self.sheet.as_mut().ok_or(Refusal::Illegal)?.receive(shift.after.clone(), DATA.item_slots())?;
        self.take_failures(&shift)
    }

    fn take_failures(&mut self, shift: &Shift) -> Ruled {
        self.turn.roll.take_failures(shift.cost)?;
        let (what, price) = (wording::shift(shift), phrase!("addons-failures", n = shift.cost));
        self.fresh.push(phrase!("addons-worsened", who = &self.turn.who, what = what, price = price));
        Ok(())
    }

    fn drop_item(&mut self, name: &str) -> Ruled {
        let dropped = self.sheet.as_mut().ok_or(Refusal::Illegal)?.make_room(name, DATA.item_slots())?;
        self.fresh.push(wording::removed(&self.turn.who, &dropped));
        Ok(())
    }

    /// `next` is the id of a character among the others, whose player speaks next.
    fn pass(&mut self, next: &str) -> Ruled {
        let is_next = |other: &&mut Stored<Character>| other.id().raw().0.to_string() == next;
        let next = self.others.iter_mut().find(is_next).ok_or(Refusal::Illegal)?;
        next.add_pouvoir(1);
        self.fresh.push(phrase!("addons-passed", who = &self.turn.who, next = &next.name));
        self.turn.may_pass = false;
        Ok(())
    }
}
