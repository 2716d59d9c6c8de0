//! From what a player asks for to the d20 on the table.

use std::collections::HashSet;

use super::{hero, means::Means};
use crate::{
    campaign::{Figures, Request, Terms, requests},
    games::addons::records::{
        Aim, CommonPot, DATA, Npc, OpenRoll, Settings, Source, Turn, Wish, at_hand, gauge_named, read_test,
        readable_named, request_role,
    },
    rules::addons::{Character, Direction, Gauge, Kind, Roll, Test, TraitName, split},
    table::{Id, Phrase, Player, Posted, Result, Stored, Story, StoryLine, Tx, Visibility, phrase, refusal},
    text::{Line, fold},
};

/// A roll as a player types it.
#[derive(Default)]
pub struct Typed<'a> {
    pub score: Option<i8>,
    pub skill: Option<&'a str>,
    pub combination: [Option<&'a str>; 2],
    /// A list of temporary items and artefacts.
    pub items: Option<&'a str>,
    pub threshold: Option<u8>,
    pub action: Option<&'a str>,
    pub gauge: Option<&'a str>,
    pub improve: Option<&'a str>,
    pub calamity: Option<&'a str>,
    /// The name of the character whose trait it aims to improve.
    pub ally: Option<&'a str>,
    pub visibility: Visibility,
}

pub struct Rolled {
    pub turn: Id<Turn>,
    /// What closing the player's last roll had to tell, if everyone here saw that roll.
    pub loose_ends: Vec<StoryLine>,
    /// Those that this roll or the last has moved.
    pub gauges: Vec<Id<Gauge>>,
    /// The last roll and its card, which has no step left.
    pub closed: Option<(Id<Turn>, Posted)>,
    /// The card of the request that it answers, which now shows it.
    pub answers_on: Option<Posted>,
}

impl Rolled {
    fn of(turn: Id<Turn>) -> Self {
        Self { turn, loose_ends: Vec::new(), gauges: Vec::new(), closed: None, answers_on: None }
    }
}

/// The same roll, with those of its items that are left.
pub async fn again(tx: &Tx, id: Id<Turn>) -> Result<Rolled> {
    let turn = tx.get(id).await?;
    tx.require_owner(turn.owner()).await?;
    let player = tx.seat(turn.owner().unwrap_or(tx.me().id)).await?.map_or_else(|| tx.me().clone(), |seat| seat.player);
    let bare = || turn.skill.map_or(Source::Typed(turn.roll.test.score), Source::Skill).into();
    let (mut wish, left) =
        (turn.again.clone().unwrap_or_else(bare), at_hand(&tx.own_lens(), player.id, &[Kind::Item]).await?);
    wish.items.retain(|name| left.iter().any(|(item, _)| fold(item) == fold(name)));
    wish.throw(tx, &player, None).await
}

/// The one roll that was asked of the actor.
pub async fn answer(tx: &Tx, id: Id<Request>, items: Vec<String>) -> Result<Rolled> {
    let mut request = requests::answer(tx, id).await?;
    let Terms { test, difficulty, is_secret, stake, .. } = request.terms.clone();
    let ((skill, aim), threshold) = (read_test(&test, stake)?, u8::try_from(difficulty).unwrap_or(1));
    let wish = Wish { items, aim, threshold: Some(threshold).filter(|_| !is_secret), ..Source::Skill(skill).into() };
    let rolled = wish.throw(tx, tx.me(), Some(threshold).filter(|_| is_secret)).await?;
    // Where the bot cannot edit the request's card, the roll has its own.
    let Some(card) = tx.own_lens().live_card(&request_role(tx.me().id, id)).await? else { return Ok(rolled) };
    // A roll that is all there is to tell takes the card's place.
    if !(request.awaited.is_empty() && request.rolls.is_empty() && request.answers.is_empty()) {
        let mut turn = tx.get(rolled.turn).await?;
        turn.request = Some(id);
        request.rolls.push(turn.id().raw());
        tx.save(&mut turn).await?;
        tx.save(&mut request).await?;
    }
    tx.keep_live(Turn::card_role(Some(tx.me().id), rolled.turn), card).await?;
    Ok(Rolled { answers_on: Some(card), ..rolled })
}

impl Typed<'_> {
    /// An empty request gives the last roll again: a lost reply must not be a reason to throw another.
    pub async fn roll(self, tx: &Tx, player: Option<Player>) -> Result<Rolled> {
        let player = tx.acting_for(player).await?;
        let Self { score, skill, combination, items, threshold, action, gauge, improve, calamity, ally, visibility } =
            self;
        if ally.is_some() && improve.is_none() {
            return Err(refusal!("addons-roll-for-what"));
        }
        let is_bare = threshold.is_none() && [items, action, gauge, improve, calamity].iter().all(Option::is_none);
        let source = match (score, skill, combination) {
            (None, None, [None, None]) if is_bare => {
                let turn = Turn::last(tx, player.id).await?.ok_or_else(|| refusal!("addons-roll-what"))?;
                if !tx.actor().spot().sees(turn.channel) {
                    return Err(refusal!("addons-roll-elsewhere"));
                }
                return Ok(Rolled::of(turn.id()));
            }
            (Some(score), None, [None, None]) => Source::Typed(score),
            (None, Some(skill), [None, None]) => Source::Skill(Settings::of(tx).await?.find_skill(skill)?),
            (None, None, [Some(first), Some(second)]) => Source::Combination([first, second].map(str::to_owned)),
            _ => return Err(refusal!("addons-roll-what")),
        };
        let aim = match (gauge, improve, calamity, threshold) {
            (None, None, None, _) => Aim::Action,
            (Some(name), None, None, None) => Aim::Gauge(gauge_named(&tx.own_lens(), name).await?.id()),
            (None, Some(name), None, None) => Aim::Improve(TraitName::new(name)?),
            (None, None, Some(name), _) => Aim::Resist(TraitName::new(name)?),
            _ => return Err(refusal!("addons-roll-one-aim")),
        };
        let (items, action) =
            (split(items.unwrap_or_default()).map(str::to_owned).collect(), action.map(Line::new).transpose()?);
        Wish { source, items, threshold, action, aim, ally: ally.map(str::to_owned), visibility, also: Vec::new() }
            .throw(tx, &player, None)
            .await
    }
}

impl Wish {
    /// Closes the player's last roll, and throws this one. `veil` is a GM's secret threshold.
    pub async fn throw(self, tx: &Tx, player: &Player, mut veil: Option<u8>) -> Result<Rolled> {
        let (source, settings) = (self.source.clone(), Settings::of(tx).await?);
        let is_parry =
            matches!(source, Source::Skill(skill) if settings.is_defence(skill)) && self.threshold.or(veil).is_some();
        let aim = if is_parry && self.aim == Aim::Action { Aim::Defend(None) } else { self.aim.clone() };
        let targets = self.targets(tx).await?;
        if let Aim::Inflict(..) = aim {
            let powa = DATA.powas.cost_of_targets(targets.len())?;
            veil = targets.iter().map(|npc| npc.level + powa).max();
        }
        let Closing { loose_ends, gauge, carried, closed } = close_last(tx, player).await?;
        let sheet = tx.active::<Character>(player.id).await?;
        let ally = if let Some(name) = &self.ally { Some(readable_named(tx, name).await?) } else { None };
        let ally = ally.filter(|ally| Some(ally.id()) != sheet.as_ref().map(Stored::id));
        let mut means = Means { tx, player, sheet, parts: Vec::new(), story: Story::default() };
        let threshold = self.threshold(&means, &aim, ally.as_deref()).await?;
        let test = self.test(&mut means, &source, &settings, threshold).await?;
        let Means { mut sheet, parts, mut story, .. } = means;

        hero::count_action(tx, player.id).await?;
        let mut dice = tx.dice();
        let mut roll = Roll::throw(test, settings.fumbles, &mut dice);
        roll.carried = carried;
        // A critical meets any threshold, and leaves its d6 to spend.
        let veil = veil.map(|veil| if roll.critical.is_some() { 1 } else { veil });
        let who = sheet.as_ref().map_or_else(|| player.name.clone(), |sheet| sheet.name.to_string());
        // A GM who rolls with no character is not one more player.
        if sheet.is_some() || !tx.is_gm() || player.id != tx.me().id {
            for news in attend(tx, player, &who, roll.is_fumble).await? {
                story.say(player.id, news);
            }
        }
        if let Some(sheet) = &mut sheet {
            tx.save(sheet).await?;
        }

        let has_a_toll = aim.has_a_toll();
        let turn = Turn {
            who,
            character: sheet.as_ref().map(Stored::id),
            action: self.action.clone(),
            skill: if let Source::Skill(skill) = source { Some(skill) } else { None },
            parts,
            aim,
            ally: ally.as_ref().map(Stored::id),
            may_pass: roll.is_fumble,
            roll,
            flourish: 0,
            news: Vec::new(),
            story: Vec::new(),
            is_closed: false,
            visibility: self.visibility,
            veil,
            awaits_gm: false,
            also_hit: targets.iter().skip(1).map(Stored::id).collect(),
            request: None,
            channel: tx.actor().spot().channel(),
            // Nobody wishes to face a calamity or a blow twice.
            again: Some(if has_a_toll { Self { aim: Aim::Action, threshold: None, ..self } } else { self }),
        };
        let mut open = OpenRoll::load(tx, tx.insert(Some(player.id), turn).await?).await?;
        open.log_dice(
            tx,
            |whole| throw_line(&open, whole),
            |line| {
                let roll = &open.turn.roll;
                line.dice(dice.thrown().to_vec()).count("count-rolls", 1);
                line.count("count-critical-successes", roll.critical.is_some())
                    .count("count-critical-failures", roll.is_fumble);
            },
        );
        open.story = story;
        open.advance();
        let moved = open.save(tx, None).await?;
        Ok(Rolled {
            loose_ends,
            closed,
            gauges: gauge.into_iter().chain(moved).collect(),
            ..Rolled::of(open.turn.id())
        })
    }

    /// Those of its NPCs that still stand. The first must.
    async fn targets(&self, tx: &Tx) -> Result<Vec<Stored<Npc>>> {
        let Some(first) = self.aim.npc() else { return Ok(Vec::new()) };
        let mut targets = vec![tx.get(first).await?];
        if targets[0].is_down() {
            return Err(refusal!("addons-npc.down", name = &targets[0].name));
        }
        for id in &self.also {
            targets.extend(tx.try_get(*id).await?.filter(|npc| !npc.is_down()));
        }
        Ok(targets)
    }

    /// Also refuses an aim that could come to nothing.
    async fn threshold(&self, means: &Means<'_>, aim: &Aim, ally: Option<&Character>) -> Result<u8> {
        match aim {
            Aim::Action | Aim::Defend(_) | Aim::Harm(_) | Aim::Inflict(..) => {}
            Aim::Gauge(gauge) => means.tx.get(*gauge).await?.require_room()?,
            Aim::Resist(name) => drop(means.sheet()?.clone().suffer(name, 1, DATA.item_slots())?),
            Aim::Improve(name) => {
                let cost = ally.unwrap_or(means.sheet()?).find(name)?.shifted(Direction::Better, 1, &DATA.costs)?.cost;
                return Ok(cost.try_into().unwrap_or(u8::MAX));
            }
        }
        Ok(self.threshold.unwrap_or(1))
    }

    async fn test(&self, means: &mut Means<'_>, source: &Source, settings: &Settings, threshold: u8) -> Result<Test> {
        let mut named = HashSet::new();
        let items: Vec<_> = self.items.iter().filter(|name| named.insert(fold(name))).collect();
        let (score, name) = match source {
            Source::Typed(score) => (*score, phrase!("addons-score")),
            Source::Skill(skill) => (means.sheet()?.score(*skill), settings.skill(*skill)),
            Source::Combination([first, second]) if items.is_empty() && fold(first) != fold(second) => {
                let values = [means.take(first, true).await?, means.take(second, true).await?];
                return Ok(Test::of_combination(values, threshold));
            }
            Source::Combination(_) => return Err(refusal!("addons-combination-of-two")),
        };
        means.parts.push(phrase!("addons-trait", name = name, value = score));
        let mut bonuses = Vec::new();
        for item in items {
            // Past the cap, an item would be worn for nothing.
            if Test::is_bonus_full(&bonuses) {
                return Err(refusal!("addons-bonus-full", name = item));
            }
            bonuses.push(means.take(item, false).await?);
        }
        Ok(Test::of_skill(score, &bonuses, threshold))
    }
}

/// What a roll brings to the pot by itself: a newcomer's share, or a third fumble's refill.
async fn attend(tx: &Tx, player: &Player, who: &str, fumbled: bool) -> Result<Vec<Phrase>> {
    let mut common = CommonPot::of(tx).await?;
    let (mut presence, share) = common.attend(tx.single(Some(player.id)).await?);
    let refill = common.pot.follow_streak(&mut presence.fumbles_in_a_row, fumbled);
    tx.put(Some(player.id), presence).await?;
    tx.put(None, common).await?;
    let share = share.map(|n| phrase!("addons-arrived", who = who, n = n));
    Ok(share.into_iter().chain(refill.map(|n| phrase!("addons-three-fumbles", n = n))).collect())
}

#[derive(Default)]
struct Closing {
    loose_ends: Vec<StoryLine>,
    gauge: Option<Id<Gauge>>,
    /// The failures that it hands on.
    carried: u8,
    closed: Option<(Id<Turn>, Posted)>,
}

async fn close_last(tx: &Tx, player: &Player) -> Result<Closing> {
    let Some(turn) = Turn::last(tx, player.id).await? else { return Ok(Closing::default()) };
    // Rolling again must neither dodge a ruling nor force the threshold out.
    if turn.hangs_on_a_secret() && tx.has_gm().await? {
        return Err(hero::unsettled(&turn));
    }
    let card = tx.own_lens().live_card(&Turn::card_role(turn.owner(), turn.id())).await?;
    let closed = card.map(|card| (turn.id(), card));
    let was_in_sight = turn.visibility == Visibility::Public && tx.actor().spot().sees(turn.channel);
    let mut open = OpenRoll::load(tx, turn).await?;
    let carried = open.close(tx.active::<Character>(player.id).await?.as_ref().map(Stored::id));
    let loose_ends = open.tell(tx, None);
    let gauge = open.save(tx, None).await?;
    Ok(Closing { loose_ends: if was_in_sight { loose_ends } else { Vec::new() }, gauge, carried, closed })
}

/// For the log. Unless it is `whole`, it has no figure of the sheet.
fn throw_line(open: &OpenRoll, whole: bool) -> Phrase {
    let Turn { who, parts, roll, action, .. } = &*open.turn;
    if !whole {
        return phrase!("addons-rolled-closed", who = who, result = open.turn.bare_result());
    }
    let what = match action {
        Some(action) => phrase!("addons-placed", what = action, place = parts.clone()),
        None => phrase!("addons-text", text = parts.clone()),
    };
    let (score, result) = (roll.test.score, open.turn.result());
    phrase!("addons-rolled", who = who, what = what, score = score, d20 = roll.d20, result = result)
}
