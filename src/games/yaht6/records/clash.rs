//! One card of a fight: a player's attack, a strike of the foes, or a piece of news.

use serde::{Deserialize, Serialize};

use super::{blow::Blow, character::sees_difficulties, data::kind, roll::PlayedRoll, tool::Tool};
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        character::Character,
        damage::Element,
        fight,
        npc::{Attack, Npc},
        roll::Ending,
    },
    table::{
        CardRole, Id, Kind, Phrase, Player, Posted, Reader, Record, Result, Seen, Shown, Stored, StoryLine, View,
        phrase,
    },
    text::{Name, words},
};

/// An undo leaves it alone, like the dice that it shows. Its blows are what is undone.
#[derive(Default, Serialize, Deserialize)]
pub struct Clash {
    /// A `Spot::group`.
    pub place: String,
    /// The foes strike, and the sides answer.
    pub is_strike: bool,
    pub sides: Vec<Side>,
    /// A blow that a GM dealt by hand.
    pub blow: Option<Id<Blow>>,
    /// Each with the round that it opens. It is no longer told if an undo goes back before that.
    pub news: Vec<(u32, StoryLine)>,
    /// Known once it is pressed, or once another is posted.
    pub card: Option<Posted>,
    /// Its roller is choosing which of six dice to drop.
    pub with_drops: bool,
}

/// A character's part in a clash.
#[derive(Clone, Serialize, Deserialize)]
pub struct Side {
    pub hero: Id<Character>,
    /// Under the character's name.
    pub player: Player,
    pub boost: u8,
    pub most_boost: u8,
    pub stance: Option<Stance>,
    pub roll: Option<Id<PlayedRoll>>,
    /// Of a spell.
    pub element: Option<Element>,
    /// An attacker has none until they choose their foe.
    pub passes: Vec<Pass>,
    pub is_void: bool,
}

/// Between that character and one foe.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pass {
    pub foe: Id<Npc>,
    pub name: Name,
    /// To touch the foe, or to dodge it.
    pub difficulty: i32,
    /// What the foe strikes with. One that bears its name is its bare Power.
    pub attack: Option<Attack>,
    pub blow: Option<Id<Blow>>,
}

words! {
    pub enum Stance as "stance" {
        Dodge = "dodge",
        Parry = "parry",
        Take = "take",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Choosing,
    Awaited,
    Rolling,
    /// A blow waits for the GM, or for a heart.
    Pending,
    Settled,
    /// Nothing came of it, so nobody has used their turn.
    Void,
}

impl Phase {
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Settled | Self::Void)
    }
}

impl Record for Clash {
    const KIND: Kind = kind("clash");
    const UNDOABLE: bool = false;
}

impl Clash {
    /// The lowest card of its place.
    pub fn role(place: &str, id: Id<Self>) -> CardRole {
        CardRole::new(None, format!("fight {place}"), id)
    }

    pub fn blows(&self) -> Vec<Id<Blow>> {
        self.sides.iter().flat_map(Side::blows).chain(self.blow).collect()
    }
}

impl Side {
    pub fn new(sheet: &Stored<Character>, player: Player) -> Self {
        Self {
            hero: sheet.id(),
            player,
            boost: 0,
            most_boost: sheet.max_boost(),
            stance: None,
            roll: None,
            element: None,
            passes: Vec::new(),
            is_void: false,
        }
    }

    pub fn blows(&self) -> Vec<Id<Blow>> {
        self.passes.iter().filter_map(|pass| pass.blow).collect()
    }

    /// A parry is Power against Power, so it does nothing against special damage.
    pub fn can_parry(&self) -> bool {
        self.passes.iter().any(|pass| pass.attack.as_ref().is_some_and(|attack| !attack.is_special()))
    }

    pub async fn played(&self, view: &View) -> Result<Option<Stored<PlayedRoll>>> {
        let Some(roll) = self.roll else { return Ok(None) };
        view.try_get(roll).await
    }

    pub async fn may_boost(&self, view: &View) -> Result<bool> {
        let is_in_time = match self.played(view).await? {
            Some(played) => played.roll.is_untouched(),
            None => self.stance.is_none(),
        };
        Ok(self.most_boost > 0 && is_in_time && !self.is_void)
    }

    pub async fn phase(&self, view: &View) -> Result<Phase> {
        let mut phase = match self.played(view).await? {
            _ if self.is_void => return Ok(Phase::Void),
            _ if self.passes.is_empty() => return Ok(Phase::Choosing),
            Some(played) if played.roll.is_open() => return Ok(Phase::Rolling),
            None if self.stance.is_none() && self.roll.is_none() => return Ok(Phase::Awaited),
            _ => Phase::Void,
        };
        for id in self.blows() {
            match view.try_get(id).await? {
                Some(blow) if blow.is_pending() => return Ok(Phase::Pending),
                Some(blow) if !blow.is_undone() => phase = Phase::Settled,
                _ => {}
            }
        }
        Ok(phase)
    }

    /// Whether the dice, as they lie, touch that foe or dodge it. None for a parry, which has no verdict.
    pub fn succeeds(&self, played: &PlayedRoll, pass: &Pass) -> Option<bool> {
        let (aim, grades) = (played.roll.aim(), played.roll.grades());
        let counts = matches!(played.roll.ending(), None | Some(Ending::Accepted));
        let effort = |it| (counts && aim.contains(it)).then(|| (played.base(it).unwrap_or(0), grades[it]));
        match self.stance {
            None => Some(fight::hits(effort(Attribute::Dexterity), effort(force_of(aim)), pass.difficulty)),
            Some(Stance::Dodge) => Some(fight::dodges(effort(Attribute::Dexterity), pass.difficulty)),
            Some(_) => None,
        }
    }
}

/// What an attack with these attributes hurts by.
pub fn force_of(aim: Attributes) -> Attribute {
    if aim.contains(Attribute::Magic) && !aim.contains(Attribute::Power) { Attribute::Magic } else { Attribute::Power }
}

/// A clash, for one reader.
pub struct SeenClash {
    pub is_strike: bool,
    pub sides: Vec<SeenSide>,
    pub blow: Option<Seen<Blow>>,
    pub news: Vec<(u32, Phrase)>,
    pub card: Option<Posted>,
    pub with_drops: bool,
    /// For a GM, and for a player whose perk shows difficulties.
    pub difficulties: Vec<Phrase>,
}

pub struct SeenSide {
    pub player: Player,
    pub phase: Phase,
    pub stance: Option<Stance>,
    pub boost: Option<u8>,
    pub can_parry: bool,
    pub can_cast: bool,
    pub element: Option<Element>,
    pub played: Option<Seen<PlayedRoll>>,
    /// Each foe, and what it strikes with.
    pub foes: Vec<(Name, Option<Phrase>)>,
    /// Against each foe.
    pub verdicts: Vec<bool>,
    pub blows: Vec<Seen<Blow>>,
    /// Its blows were taken back.
    pub is_undone: bool,
}

impl SeenClash {
    pub fn blows(&self) -> Vec<&Seen<Blow>> {
        self.sides.iter().flat_map(|side| &side.blows).chain(&self.blow).collect()
    }

    /// The one whose dice are played on the card.
    pub fn rolling(&self) -> Option<&SeenSide> {
        let rolling = self.sides.iter().filter(|side| side.phase == Phase::Rolling);
        rolling.min_by_key(|side| side.played.as_ref().map(|played| played.id().raw().0))
    }
}

impl Shown for Clash {
    type Seen = SeenClash;

    async fn seen_by(clash: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenClash>> {
        if clash.place != reader.spot().group() {
            return Ok(None);
        }
        let lens = view.lens_of(reader);
        let knows_difficulties = reader.user().is_some() && sees_difficulties(view).await?;
        let (mut sides, mut difficulties) = (Vec::new(), Vec::new());
        for side in &clash.sides {
            let (played, phase, mut blows) = (side.played(view).await?, side.phase(view).await?, Vec::new());
            for id in side.blows() {
                blows.extend(lens.try_get(id).await?);
            }
            for pass in side.passes.iter().filter(|_| knows_difficulties) {
                let line = phrase!("fight-difficulty", foe = &pass.name, difficulty = pass.difficulty);
                difficulties.extend((!difficulties.contains(&line)).then_some(line));
            }
            sides.push(SeenSide {
                player: side.player.clone(),
                phase,
                stance: side.stance,
                boost: side.may_boost(view).await?.then_some(side.boost),
                can_parry: side.can_parry(),
                can_cast: played.as_ref().is_some_and(|played| played.tools.iter().any(Tool::casts)),
                element: side.element,
                foes: side.passes.iter().map(|pass| (pass.name.clone(), pass.weapon())).collect(),
                verdicts: side.passes.iter().filter_map(|pass| side.succeeds(played.as_ref()?, pass)).collect(),
                played: lens.see_all(played).await?.pop(),
                is_undone: phase == Phase::Void && !side.blows().is_empty(),
                blows,
            });
        }
        let blow = match clash.blow {
            Some(id) => lens.try_get(id).await?,
            None => None,
        };
        Ok(Some(SeenClash {
            is_strike: clash.is_strike,
            sides,
            blow,
            news: clash.news.iter().filter_map(|(round, line)| Some((*round, line.seen_by(reader)?))).collect(),
            card: clash.card.or(lens.live_card(&Self::role(&clash.place, clash.id())).await?),
            with_drops: clash.with_drops,
            difficulties,
        }))
    }
}

impl Pass {
    /// The attack's name and its element, which anyone can see coming.
    fn weapon(&self) -> Option<Phrase> {
        let attack = self.attack.as_ref().filter(|attack| attack.name != self.name)?;
        Some(phrase!("fight-weapon", name = &attack.name, kind = attack.kind()))
    }
}
