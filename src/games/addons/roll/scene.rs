//! A roll with all that it can touch: the sheet, the pot and the gauge.

use super::{Aim, Turn, card};
use crate::{
    games::addons::{
        DATA, gauge, hero,
        records::{Evening, Settings},
        wording,
    },
    rules::addons::{Character, Direction, Gauge, Level, Move, Nature, Refusal, Shift, Trait, TraitName},
    table::{Entry, Id, Phrase, Result, Stored, Tx, Undo, View, phrase},
    ui::Reply,
};

type Ruled<T = ()> = std::result::Result<T, Refusal>;

pub struct Scene {
    pub turn: Stored<Turn>,
    /// None for a roll with no sheet, or if the character has since been deleted.
    pub sheet: Option<Stored<Character>>,
    pub ally: Option<Stored<Character>>,
    pub gauge: Option<Stored<Gauge>>,
    pub evening: Evening,
    pub settings: Settings,
    /// Those who could speak next after a fumble.
    pub others: Vec<Stored<Character>>,
    /// What this action has to tell.
    pub fresh: Vec<Phrase>,
    pub has_gauge_moved: bool,
}

impl Scene {
    pub async fn load(view: &View, turn: Stored<Turn>) -> Result<Self> {
        let sheet = if let Some(id) = turn.character { view.try_get(id).await? } else { None };
        let ally = if let Some(id) = turn.ally { view.try_get(id).await? } else { None };
        let gauge = if let Aim::Gauge(id) = turn.aim { view.try_get(id).await? } else { None };
        let mut others: Vec<Stored<Character>> = if turn.may_pass { view.all_active().await? } else { Vec::new() };
        others.retain(|other| other.owner() != turn.owner());
        let (evening, settings) = (Evening::of(view).await?, Settings::of(view).await?);
        Ok(Self { turn, sheet, ally, gauge, evening, settings, others, fresh: Vec::new(), has_gauge_moved: false })
    }

    /// `undo` is None for an action that threw dice.
    pub async fn save(&mut self, tx: &Tx, undo: Option<Undo>) -> Result {
        for news in std::mem::take(&mut self.fresh) {
            let entry = Entry::public(news.clone()).about(self.turn.owner());
            tx.note(if let Some(by) = undo { entry.undo(by) } else { entry });
            self.turn.news.push(news);
        }
        let dated = self.turn.news.len().saturating_sub(Turn::MAX_NEWS);
        self.turn.news.drain(..dated);
        for sheet in self.sheet.iter_mut().chain(&mut self.ally).chain(&mut self.others) {
            tx.save(sheet).await?;
        }
        if let Some(gauge) = &mut self.gauge {
            let revision = gauge.revision();
            tx.save(gauge).await?;
            self.has_gauge_moved = gauge.revision() != revision;
        }
        tx.put(None, self.evening.clone()).await?;
        tx.save(&mut self.turn).await
    }

    pub async fn refresh_gauge(&self, view: &View, reply: Reply) -> Result<Reply> {
        match &self.gauge {
            Some(gauge) if self.has_gauge_moved => gauge::refresh(view, gauge, reply).await,
            _ => Ok(reply),
        }
    }

    fn pouvoir(&self) -> i32 {
        self.sheet.as_ref().map_or(0, |sheet| sheet.pouvoir)
    }

    pub fn legal(&self) -> Vec<Move> {
        let mut moves = self.turn.roll.legal(self.settings.mode, self.evening.pot, self.pouvoir());
        // Once any other aim is met, one more success would have nowhere to go.
        moves.retain(|step| *step != Move::Buy || !self.turn.roll.is_settled() || self.turn.aim == Aim::Action);
        moves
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
        if !(has_choice || self.can_hasten() || self.is_threatened()) {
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

    pub fn play(&mut self, tx: &Tx, step: Move) -> Ruled {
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
        let (who, result) = (&self.turn.who, card::verdict(&self.turn.roll));
        if let Move::Throw(drawn) = step {
            let faces = self.turn.roll.d6s.clone();
            let thrown = phrase!("addons-threw", who = who, faces = faces, drawn = drawn, result = result);
            tx.note(Entry::public(thrown).about(self.turn.owner()).dice(dice.thrown()));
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
        let Turn { who, roll, aim, ally, .. } = &mut *self.turn;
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
        let Some(sheet) = &mut self.sheet else { return };
        // The sheet may have changed since the throw. The roll ends all the same, and says why.
        let outcome = match (&*aim, roll.shortfall()) {
            (Aim::Improve(name), 0) => {
                let what = match &mut self.ally {
                    Some(ally) => shift(ally, name, Direction::Better)
                        .map(|shift| phrase!("addons-for", what = wording::shift(&shift), whom = &ally.name)),
                    None if ally.is_some() => Err(Refusal::UnknownTrait(name.to_string())),
                    None => shift(sheet, name, Direction::Better).map(|shift| wording::shift(&shift)),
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

    pub fn hasten(&mut self, tx: &Tx) -> Ruled {
        let can_hasten = self.can_hasten();
        let gauge = self.gauge.as_deref_mut().filter(|_| can_hasten).ok_or(Refusal::NoDelay)?;
        self.fresh.push(gauge::hasten(gauge, &self.turn.who)?);
        self.turn.roll.take_successes(1);
        self.advance(tx);
        Ok(())
    }

    pub fn bank(&mut self) {
        let Some(sheet) = &mut self.sheet else { return };
        let banked = sheet.bank(&mut self.turn.roll);
        if banked > 0 {
            self.fresh.push(phrase!("addons-banked", who = &self.turn.who, n = banked, total = sheet.pouvoir));
        }
    }

    /// Puts spare successes into the action itself: its quality, or its damage.
    pub fn flourish(&mut self, successes: u32) {
        let turn = &mut self.turn;
        turn.flourish += turn.roll.take_successes(successes);
        let total = turn.roll.test.threshold.saturating_add(turn.flourish);
        self.fresh.push(phrase!("addons-flourished", who = &turn.who, n = total, level = Level::of_successes(total)));
    }

    /// Leaves the spare failures to the story, with no harm to the sheet.
    pub fn narrate(&mut self) {
        let failures = self.turn.roll.release_failures();
        self.fresh.extend((failures > 0).then(|| phrase!("addons-narrated", who = &self.turn.who, n = failures)));
    }

    pub fn improve(&mut self, name: &str) -> Ruled {
        let sheet = self.sheet.as_deref_mut().ok_or(Refusal::Illegal)?;
        let shift = shift(sheet, name, Direction::Better)?;
        let paid = sheet.pay(shift.cost, Some(&mut self.turn.roll))?;
        let (what, price) = (wording::shift(&shift), wording::price(paid));
        self.fresh.push(phrase!("addons-improved", who = &self.turn.who, what = what, price = price));
        Ok(())
    }

    pub fn worsen(&mut self, name: &str) -> Ruled {
        let shift = shift(self.sheet.as_deref_mut().ok_or(Refusal::Illegal)?, name, Direction::Worse)?;
        self.take_failures(&shift)
    }

    /// A new désagrément, under the skill that was rolled.
    pub fn afflict(&mut self, name: &str) -> Ruled {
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

    pub fn drop_item(&mut self, name: &str) -> Ruled {
        let dropped = self.sheet.as_mut().ok_or(Refusal::Illegal)?.make_room(name, DATA.item_slots())?;
        self.fresh.push(phrase!("addons-removed", who = &self.turn.who, what = wording::describe(&dropped)));
        Ok(())
    }

    /// `next` is the id of a character among the others, whose player speaks next.
    pub fn pass(&mut self, next: &str) -> Ruled {
        let is_next = |other: &&mut Stored<Character>| other.id().raw().0.to_string() == next;
        let next = self.others.iter_mut().find(is_next).ok_or(Refusal::Illegal)?;
        next.add_pouvoir(1);
        self.fresh.push(phrase!("addons-passed", who = &self.turn.who, next = &next.name));
        self.turn.may_pass = false;
        Ok(())
    }
}

fn shift(sheet: &mut Character, name: &str, direction: Direction) -> Ruled<Shift> {
    let shift = sheet.find(name)?.shifted(direction, 1, &DATA.costs)?;
    sheet.apply(&shift)?;
    Ok(shift)
}
