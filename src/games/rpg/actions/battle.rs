//! The steps that every action in a fight shares: finding the fighter, playing, and saving it all.

use super::{
    narration::Narrate,
    report,
    telling::{Account, Telling},
    vitals::Health,
};
use crate::{
    campaign::passing,
    dice::Dice,
    games::rpg::records::{Battle, CastMember, Fight},
    rules::rpg::{
        character::Character,
        combat::{FighterId, Move},
        condition::Lasts,
    },
    table::{Result, Story, Tx, Undo, View, phrase, refusal},
};

/// How many lines of the earlier actions the card keeps above the latest.
const RECALLED_LINES: usize = 5;

impl Battle {
    pub fn named(&self, name: &str) -> Result<FighterId> {
        let found = self.namesakes.find(name, self.cast.values())?;
        found.map(CastMember::fighter_id).ok_or_else(|| refusal!("rpg-no-fighter", name = name))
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

    /// None for someone who is not in the fight.
    pub fn missing_turns(&self, sheet: &CastMember, turns: u16) -> Option<Lasts> {
        self.has(sheet).then(|| self.combat.missing_turns(sheet.fighter_id(), turns))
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

    /// Saves the fight and its sheets. A GM can undo each step, latest first.
    pub async fn conclude(mut self, tx: &Tx, mut story: Story) -> Result<Telling> {
        for (id, sheet) in &mut self.cast {
            Character::clone_from(sheet, &self.combat.sheets[id]);
            sheet.save(tx).await?;
        }
        if self.combat.tracker.round > self.fight.tracker.round {
            story.append(passing::round(tx, Some(&Health)).await?);
            // A tick may have taken a fighter out.
            self.fight.tracker.clone_from(&self.combat.tracker);
            self = Self::of(tx, self.fight).await?;
        }
        let (lines, actor) = (tx.note_story(story, Undo::Gm), tx.own_lens().reader());
        let own: Vec<_> = lines.iter().filter_map(|line| line.seen_by(actor)).collect();
        let Fight { tracker, earlier, latest } = &mut *self.fight;
        earlier.extend(std::mem::replace(latest, lines));
        earlier.drain(..earlier.len().saturating_sub(RECALLED_LINES));
        tracker.clone_from(&self.combat.tracker);
        tx.save(&mut self.fight).await?;
        let telling = self.card(tx).await?;
        let is_whole = matches!(&telling.account, Account::Fight(card, _) if card.latest == own);
        Ok(Telling { aside: if is_whole { Vec::new() } else { own }, ..telling })
    }

    /// It notifies whoever plays the awaited fighter, unless they have just acted, and so are looking.
    pub async fn card(self, view: &View) -> Result<Telling> {
        let players = match self.awaited().and_then(|id| self.cast[&id].owner()) {
            Some(owner) => vec![owner],
            None => view.gms().await?,
        };
        let notified = if players.contains(&view.me().id) { Vec::new() } else { view.present(players) };
        Ok(Account::Fight(Box::new(view.table_lens().see(self.fight).await?), notified).into())
    }
}
