//! The steps that every action in a fight shares: finding the fighter, playing, and saving it all.

use super::{
    narration::Narrate,
    ordeal, report,
    telling::{Account, FightNews, Placing, Telling, tell},
    vitals::Health,
};
use crate::{
    campaign::passing,
    dice::Dice,
    games::rpg::records::{Battle, CastMember, Cue, Fight, Whom},
    rules::rpg::{
        character::Character,
        combat::{FighterId, Move},
    },
    table::{Phrase, RecordId, Result, Story, Tx, Undo, UserId, View, phrase, refusal},
};

/// With more lines above its latest action, a card folds, and a new one carries on.
const EARLIER_LINES: usize = 6;

impl Battle {
    pub fn find(&self, whom: &Whom) -> Result<FighterId> {
        let name = match whom {
            Whom::Id(id) if self.cast.contains_key(&FighterId(id.0)) => return Ok(FighterId(id.0)),
            Whom::Id(_) => return Err(refusal!("rpg-not-in-fight")),
            Whom::Named(name) => name,
        };
        let found = self.namesakes.find(name, self.cast.values())?;
        found.map(CastMember::fighter_id).ok_or_else(|| refusal!("rpg-no-fighter", name = name))
    }

    /// Who the actor plays: whom they name; or else whoever's turn it is, if that is theirs to play;
    /// or else their own character.
    pub fn acting(&self, view: &View, whom: Option<&Whom>) -> Result<FighterId> {
        let Some(whom) = whom else { return self.or_own(view, self.combat.turn()) };
        let (id, sheet) = self.find(whom).map(|id| (id, &self.cast[&id]))?;
        if view.may_act_for(sheet.owner()) { Ok(id) } else { Err(refusal!("rpg-not-yours", name = &sheet.name)) }
    }

    /// That fighter, if the actor may play them; or else the actor's own.
    pub fn or_own(&self, view: &View, id: Option<FighterId>) -> Result<FighterId> {
        let may_play = |id: &FighterId| self.cast.get(id).is_some_and(|sheet| view.may_act_for(sheet.owner()));
        let own = || self.cast.iter().find(|(_, sheet)| sheet.owner() == Some(view.me().id)).map(|(id, _)| *id);
        id.filter(may_play).or_else(own).ok_or_else(|| refusal!("rpg-not-in-fight"))
    }

    pub fn bring_in(&mut self, sheets: Vec<CastMember>, dice: &mut Dice) -> Result<Story> {
        let mut story = Story::default();
        for mut sheet in sheets {
            let id = sheet.fighter_id();
            self.combat.join(id, Character::clone(&sheet), dice).map_err(|why| self.refuse(id, why))?;
            sheet.set_reserve(false);
            story.about(&sheet.who(), phrase!("rpg-joins"));
            self.cast.insert(id, sheet);
        }
        Ok(story)
    }

    pub async fn play(mut self, tx: &Tx, id: FighterId, play: Move) -> Result<Telling> {
        let played = self.combat.play(id, &play, false, &mut tx.dice());
        let reports = played.map_err(|why| self.refuse(id, why))?;
        let story = report::story(&self, reports);
        self.conclude(tx, story).await
    }

    pub fn spend_turn(&mut self, sheet: &CastMember) -> Result {
        let id = sheet.fighter_id();
        self.combat.spend_turn(id).map_err(|why| self.refuse(id, why))
    }

    /// Goes on with the fight, after a turn that was spent on that sheet.
    pub async fn carry_on(
        mut self,
        tx: &Tx,
        mut sheet: CastMember,
        mut story: Story,
        dice: &mut Dice,
    ) -> Result<Telling> {
        match self.combat.sheets.get_mut(&sheet.fighter_id()) {
            Some(fighter) => fighter.clone_from(&*sheet),
            None => sheet.save(tx).await?,
        }
        let reports = self.combat.advance(dice);
        story.append(report::story(&self, reports));
        self.conclude(tx, story).await
    }

    /// Goes on with the fight if what it waited for is no more: a fighter fell, froze or left.
    pub fn catch_up(&mut self, dice: &mut Dice) -> Story {
        let is_on_cue = self.fight.cue == Some(self.cue()) && self.combat.tracker.pending.is_none();
        let reports = if is_on_cue { Vec::new() } else { self.combat.catch_up(dice) };
        report::story(self, reports)
    }

    /// Saves the fight and its sheets. A GM can undo each step, latest first.
    pub async fn conclude(self, tx: &Tx, story: Story) -> Result<Telling> {
        let (news, own) = self.record(tx, story, true).await?;
        Ok(Telling { aside: if news.fight.latest == own { Vec::new() } else { own }, ..Account::Fight(news).into() })
    }

    /// Also gives what the actor may read of that story.
    async fn record(mut self, tx: &Tx, mut story: Story, may_turn: bool) -> Result<(FightNews, Vec<Phrase>)> {
        for (id, sheet) in &mut self.cast {
            Character::clone_from(sheet, &self.combat.sheets[id]);
            sheet.save(tx).await?;
        }
        if self.combat.tracker.round > self.fight.tracker.round {
            story.append(passing::round(tx, Some(&Health)).await?);
            // A tick may have taken a fighter out.
            self.fight.tracker.clone_from(&self.combat.tracker);
            self = Self { is_pressed: self.is_pressed, ..Self::of(tx, self.fight).await? };
        }
        let (lines, actor) = (tx.note_story(story, Undo::Gm), tx.own_lens().reader());
        let own = lines.iter().filter_map(|line| line.seen_by(actor)).collect();
        let (notified, cue, fight) = (self.to_notify(tx).await?, self.cue(), &mut *self.fight);
        fight.earlier.extend(std::mem::replace(&mut fight.latest, lines));
        let turns = may_turn && (!self.is_pressed || !notified.is_empty() || fight.earlier.len() > EARLIER_LINES);
        if turns {
            (fight.card, fight.folded) = (fight.card.wrapping_add(1), std::mem::take(&mut fight.earlier));
            fight.thread = tx.actor().private_thread;
        }
        (fight.tracker, fight.cue) = (self.combat.tracker.clone(), Some(cue));
        tx.save(&mut self.fight).await?;
        Ok((self.news(tx, if turns { Placing::Turns(notified) } else { Placing::Stays }).await?, own))
    }

    /// Whoever is newly awaited, but for the actor, who is looking.
    async fn to_notify(&self, view: &View) -> Result<Vec<UserId>> {
        let (cue, before) = (self.cue(), self.fight.cue);
        let is_new_turn = before.is_none_or(|before| Cue { is_decided: cue.is_decided, ..before } != cue);
        let is_newly_decided = cue.is_decided && before.is_none_or(|before| !before.is_decided);
        let users = match cue.fighter.and_then(|id| self.cast[&id].owner()) {
            // A player has brought a side down, so it is the GM who is awaited.
            _ if is_newly_decided && !view.is_gm() => view.gms().await?,
            Some(player) if is_new_turn && player != view.me().id => vec![player],
            None if is_new_turn && !view.is_gm() => view.gms().await?,
            _ => Vec::new(),
        };
        Ok(view.present(users))
    }

    pub async fn news(self, view: &View, placing: Placing) -> Result<FightNews> {
        let lens = view.table_lens();
        let card = lens.live_card(&Fight::role(self.fight.id())).await?;
        Ok(FightNews { fight: Box::new(lens.see(self.fight).await?), card, placing })
    }

    /// Its card as things stand, for an action that plays nothing.
    pub async fn show(mut self, tx: &Tx) -> Result<Telling> {
        if self.fight.cue.is_some_and(|cue| cue != self.cue()) {
            // A sheet was deleted, or its player unseated.
            let mut story = self.catch_up(&mut tx.dice());
            story.say(None, phrase!("rpg-fight-goes-on"));
            return self.conclude(tx, story).await;
        }
        let placing = if self.is_pressed { Placing::Stays } else { Placing::Sinks };
        Ok(Account::Fight(self.news(tx, placing).await?).into())
    }

    /// The running fight, if one of those sheets is in it.
    async fn involving(view: &View, sheets: &[RecordId]) -> Result<Option<Self>> {
        Ok(Self::load(view).await?.filter(|battle| battle.cast.values().any(|sheet| sheets.contains(&sheet.id()))))
    }

    /// Whether a new card would reach those who follow the fight, and nobody else.
    fn is_within_earshot(&self, tx: &Tx) -> bool {
        self.fight.thread == tx.actor().private_thread && !tx.is_hushed()
    }
}

/// Tells what befell those sheets, once they are saved. In a fight its card does, unless there is something to hide, or
/// `victims` to follow on a card of their own.
pub async fn tell_of(
    tx: &Tx,
    sheets: &[RecordId],
    mut story: Story,
    undo: Undo,
    victims: Vec<RecordId>,
) -> Result<Telling> {
    let is_public = story.is_for_the_table();
    let battle = Battle::involving(tx, sheets).await?;
    let battle = battle.filter(|it| victims.is_empty() && is_public && it.fight.thread == tx.actor().private_thread);
    let mut telling = if let Some(mut battle) = battle {
        story.append(battle.catch_up(&mut tx.dice()));
        battle.conclude(tx, story).await?
    } else {
        let told = if victims.is_empty() {
            tell(tx, story, undo).await?
        } else {
            ordeal::open(tx, story, undo, victims).await?
        };
        let mut sequel = sequel(tx, sheets).await?;
        // The fight's card stays the lowest.
        if let Some(news) =
            sequel.as_mut().filter(|it| is_public && it.fight.is_here && matches!(it.placing, Placing::Stays))
        {
            news.placing = Placing::Sinks;
        }
        Telling { sequel, ..told }
    };
    if telling.earlier.is_empty() {
        telling.earlier = ordeal::outdated(tx, Some(sheets)).await?;
    }
    Ok(telling)
}

/// What a change to those sheets does to the fight, once it is saved and told.
pub async fn sequel(tx: &Tx, sheets: &[RecordId]) -> Result<Option<FightNews>> {
    follow(tx, Battle::involving(tx, sheets).await?).await
}

/// The same after what may have reached any fighter, such as the clock.
pub async fn after_any_change(tx: &Tx) -> Result<Option<FightNews>> {
    follow(tx, Battle::load(tx).await?).await
}

async fn follow(tx: &Tx, battle: Option<Battle>) -> Result<Option<FightNews>> {
    let Some(mut battle) = battle else { return Ok(None) };
    let story = battle.catch_up(&mut tx.dice());
    if story.is_empty() && battle.fight.cue == Some(battle.cue()) {
        return battle.news(tx, Placing::Stays).await.map(Some);
    }
    let may_turn = battle.is_within_earshot(tx);
    Ok(Some(battle.record(tx, story, may_turn).await?.0))
}
