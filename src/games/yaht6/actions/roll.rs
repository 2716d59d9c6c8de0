//! A roll's life: its first throw, each move, and what follows its end.

use super::{
    inventory, outcome, ranks,
    results::{self, note_roll, note_verdict, summary},
    typed,
};
use crate::{
    dice::Dice,
    games::yaht6::records::{
        self, Asked, Confided, Holder, Lessons, PlayedRoll, PrivateRun, Remark, RolledBy, SeenRoll, ShownTo, Sight,
        Tool, has_lapsed,
    },
    rules::yaht6::{
        aid::{Aid, Profile, Rank},
        attribute::{AVERAGE, Attribute, Attributes, Bases},
        character::Character,
        npc::Npc,
        roll::{Ending, Move, Roll},
        setup::{MAX_BOOST, Setup},
        vice::{Standing, Vice},
    },
    table::{Id, Player, Posted, RecordId, Result, Stored, Story, Tx, UserId, View, Visibility, phrase, refusal},
    text::Line,
    ui::limits,
};

/// What someone asks of a new roll. Whatever is left out comes from the sheet.
pub struct Order {
    pub aim: Attributes,
    pub action: Option<Line<200>>,
    pub profile: Option<Profile>,
    pub rank: Option<Rank>,
    pub bases: Bases,
    pub item: Option<String>,
    pub boost: u8,
    pub criticals: bool,
    pub visibility: Visibility,
    pub asked: Option<Asked>,
    pub clash: Option<RecordId>,
}

impl Order {
    pub fn new(aim: Attributes) -> Self {
        Self {
            aim,
            action: None,
            profile: None,
            rank: None,
            bases: Bases::new(),
            item: None,
            boost: 0,
            criticals: true,
            visibility: Visibility::Public,
            asked: None,
            clash: None,
        }
    }

    /// From a command's options.
    pub fn typed(attributes: Option<&str>, action: Option<&str>, base: Option<&str>) -> Result<Self> {
        let attributes = attributes.map(typed::attributes).transpose()?.unwrap_or_default();
        Ok(Self {
            action: action.map(Line::new).transpose()?,
            bases: base.map(|base| typed::bases(base, &attributes)).transpose()?.unwrap_or_default(),
            ..Self::new(typed::aim(&attributes))
        })
    }

    /// Makes the first throw, for someone with no sheet so far.
    pub fn throw(self, name: String, aid: Option<Aid>, vice: Vice, dice: &mut Dice) -> PlayedRoll {
        let setup = Setup { aid, vice, boost: self.boost, criticals: self.criticals };
        PlayedRoll {
            roll: Roll::start(setup, self.aim, dice),
            name,
            rolled_by: RolledBy::Player,
            action: self.action,
            visibility: self.visibility,
            channel: None,
            in_private_thread: false,
            own_bases: Bases::new(),
            typed_bases: self.bases,
            typed_profile: self.profile,
            typed_rank: self.rank,
            unaware: None,
            tools: Vec::new(),
            wielded: None,
            remarks: Vec::new(),
            asked: self.asked,
            clash: self.clash,
            hints: false,
            is_lesson: false,
            shown: ShownTo::Nobody,
            blows: 0,
            dealt: Vec::new(),
            run: None,
            card: None,
            slot: None,
        }
    }
}

/// Whom a roll is made for.
pub enum Thrower {
    Player(Player),
    /// By a GM, without the player knowing.
    BehindTheScreen(Player),
    Npc(Box<Stored<Npc>>),
}

impl Thrower {
    /// Whom a GM names: a player or an NPC, but not both.
    pub async fn named(tx: &Tx, player: Option<Player>, npc: Option<&str>, visibility: Visibility) -> Result<Self> {
        tx.require_gm()?;
        Ok(match (player, npc, visibility) {
            (player @ Some(_), None, Visibility::Private) => Self::BehindTheScreen(tx.acting_for(player).await?),
            (player @ Some(_), None, Visibility::Public) => Self::Player(tx.acting_for(player).await?),
            (None, Some(name), _) => Self::Npc(Box::new(records::opponent_named(tx, name).await?)),
            _ => return Err(refusal!("player-or-npc")),
        })
    }

    /// The owner and the slot of their open roll. One with no owner is any GM's, and no player's.
    fn seat(&self) -> (Option<UserId>, String) {
        match self {
            Self::Player(player) => (Some(player.id), PlayedRoll::OPEN.to_owned()),
            Self::BehindTheScreen(player) => (None, format!("player {}", player.id.0)),
            Self::Npc(npc) => (None, format!("npc {}", npc.id().raw().0)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Begun {
    pub roll: Id<PlayedRoll>,
    pub was_open: bool,
    /// The roll that was found to have lapsed.
    pub lapsed: Option<Id<PlayedRoll>>,
}

/// No fishing for dice: while a roll is open, asking for another gives that one again.
pub async fn begin(tx: &Tx, thrower: &Thrower, order: Order) -> Result<Begun> {
    let (owner, slot) = thrower.seat();
    match open_roll(tx, owner, &slot).await? {
        Some(played) if played.roll.is_open() => Ok(Begun { roll: played.id(), was_open: true, lapsed: None }),
        lapsed => {
            Ok(Begun { roll: start(tx, thrower, order).await?.id(), was_open: false, lapsed: lapsed.map(|it| it.id()) })
        }
    }
}

/// Begins a roll with the same choices as that one, for the same roller. A GM's check has one attempt, so what
/// follows its answer is a free roll.
pub async fn again(tx: &Tx, last: &Stored<PlayedRoll>) -> Result<Begun> {
    let user = last.owner().or(last.unaware);
    let thrower = match (last.rolled_by, user) {
        (RolledBy::Npc(npc), _) => Thrower::Npc(Box::new(tx.get(npc).await?)),
        _ if last.owner() == Some(tx.me().id) => Thrower::Player(tx.me().clone()),
        (_, Some(user)) => {
            let seat = tx.seat(user).await?.ok_or_else(|| refusal!("record-gone"))?;
            Thrower::named(tx, Some(seat.player), None, last.visibility).await?
        }
        (_, None) => return Err(refusal!("record-gone")),
    };
    let item = match (user, last.tool()) {
        (Some(user), Some(tool)) => tx.active::<Character>(user).await?.and_then(|sheet| {
            let mut own = tool.places(sheet.id()).into_iter().filter(|place| place.0 == Holder::Sheet(sheet.id()));
            own.find_map(|place| Tool::named(&sheet, &place.1))
        }),
        _ => None,
    };
    let order = Order {
        action: last.action.clone().filter(|_| last.asked.is_none()),
        profile: last.typed_profile,
        rank: last.typed_rank,
        bases: last.typed_bases.clone(),
        item: item.map(|tool| tool.name.to_string()),
        boost: last.roll.setup().boost,
        // Its words and its item were for another place.
        visibility: if tx.actor().spot().sees(last.channel) { last.visibility } else { Visibility::Private },
        ..Order::new(last.roll.aim())
    };
    begin(tx, &thrower, order).await
}

/// Starts a roll for someone who has none open.
pub async fn start(tx: &Tx, thrower: &Thrower, order: Order) -> Result<Stored<PlayedRoll>> {
    let mut dice = tx.dice();
    let mut begin = |standing: &mut Standing| (standing.virtue, standing.begin_roll(&mut dice));
    let played = match thrower {
        Thrower::Player(player) => {
            let (rank, vice) = ranks::change_standing(tx, player.id, begin).await?;
            let played = for_player(tx, player, order, rank, vice, &mut dice).await?;
            PlayedRoll { run: count_private(tx, player.id, played.visibility).await?, ..played }
        }
        // On a copy, since a pair that went missing would give the roll away.
        Thrower::BehindTheScreen(player) => {
            let (rank, vice) = begin(&mut records::standing(&tx.own_lens(), Some(player.id)).await?);
            PlayedRoll { unaware: Some(player.id), ..for_player(tx, player, order, rank, vice, &mut dice).await? }
        }
        // An NPC has no Virtue and no Vice.
        Thrower::Npc(npc) => PlayedRoll {
            rolled_by: RolledBy::Npc(npc.id()),
            own_bases: npc.attributes.to_bases(),
            ..order.throw(npc.name.to_string(), None, Vice::None, &mut dice)
        },
    };
    let (owner, slot) = thrower.seat();
    let (channel, in_private_thread) = (tx.actor().spot().channel(), tx.actor().private_thread.is_some());
    let is_lesson = count_lesson(tx).await?;
    tx.insert(owner, PlayedRoll { slot: Some(slot), channel, in_private_thread, is_lesson, ..played }).await
}

/// Whether the actor is still new to the card.
async fn count_lesson(tx: &Tx) -> Result<bool> {
    let Lessons(given) = tx.single(Some(tx.me().id)).await?.unwrap_or_default();
    if given < Lessons::MOST {
        tx.put(Some(tx.me().id), Lessons(given + 1)).await?;
    }
    Ok(given < Lessons::MOST)
}

async fn for_player(
    view: &View,
    player: &Player,
    mut order: Order,
    rank: Rank,
    vice: Vice,
    dice: &mut Dice,
) -> Result<PlayedRoll> {
    let character = view.active::<Character>(player.id).await?;
    let sheet = character.as_deref();
    let is_seen = order.visibility == Visibility::Public && view.actor().private_thread.is_none();
    let (tools, wielded) = wield(sheet, order.item.as_deref(), is_seen)?;

    let profile = order.profile.or(sheet.map(|sheet| sheet.profile));
    let aid = profile.and_then(|profile| Aid::of(profile, order.rank.unwrap_or(rank)));
    let most_boost = sheet.map_or(MAX_BOOST, Character::max_boost);
    // A difficulty means nothing against no base at all.
    let is_average = sheet.is_none() && order.asked.is_some();
    // With no sheet, a typed rank overrides nothing unless the GM has set one.
    let is_ranked = sheet.is_some() || (profile.is_some() && rank != Rank::USUAL_VIRTUE);
    let remarks = [
        (Remark::ProfileTyped, sheet.is_some_and(|sheet| profile != Some(sheet.profile))),
        (Remark::RankTyped, is_ranked && order.rank.is_some_and(|typed| typed != rank)),
        (Remark::BaseTyped, sheet.is_some() && !order.bases.is_empty()),
        (Remark::BoostCapped, order.boost > most_boost),
        (Remark::AverageBases, is_average),
        (Remark::MadeByGm, player.id != view.me().id),
    ];
    order.boost = order.boost.min(most_boost);

    let is_blind = order.asked.as_ref().is_some_and(|asked| asked.blind);
    let own_bases = sheet.map(Character::bases).or(is_average.then_some(AVERAGE));
    let name = sheet.map_or_else(|| player.name.clone(), |sheet| sheet.name.to_string());
    Ok(PlayedRoll {
        rolled_by: character.as_ref().map_or(RolledBy::Player, |sheet| RolledBy::Character(sheet.id(), sheet.life)),
        own_bases: own_bases.map(|own| own.to_bases()).unwrap_or_default(),
        tools,
        wielded,
        remarks: remarks.into_iter().filter_map(|(remark, holds)| holds.then_some(remark)).collect(),
        hints: !is_blind && records::settings(view).await?.hints,
        ..order.throw(name, aid, vice, dice)
    })
}

/// The items on offer, and the place among them of the one that was named. A card that `is_seen` by the table
/// offers no secret one.
fn wield(sheet: Option<&Character>, item: Option<&str>, is_seen: bool) -> Result<(Vec<Tool>, Option<usize>)> {
    let mut tools = sheet.map(Tool::of).unwrap_or_default();
    let is_hidden =
        |tool: &Tool| sheet.is_some_and(|sheet| sheet.items.named(&tool.name).is_some_and(|item| sheet.hides(item)));
    tools.retain(|tool| !is_seen || !is_hidden(tool));
    let Some(typed) = item else { return Ok((tools, None)) };
    let item = inventory::wielded(sheet, typed)?;
    tools.retain(|tool| tool.name != item.name);
    tools.insert(0, Tool::from(item));
    tools.truncate(limits::CHOICES - 1);
    Ok((tools, Some(0)))
}

/// Counts a roll that starts now, and gives its run if it is private.
async fn count_private(tx: &Tx, user: UserId, visibility: Visibility) -> Result<Option<Id<PrivateRun>>> {
    let is_private = visibility == Visibility::Private;
    // The table does not see this one, so it is no way to start the count afresh.
    if !is_private && tx.actor().private_thread.is_some() {
        return Ok(None);
    }
    let mut run = match tx.only::<PrivateRun>(Some(user)).await? {
        Some(run) => run,
        None if is_private => tx.insert(Some(user), PrivateRun::default()).await?,
        None => return Ok(None),
    };
    run.rolls += u32::from(is_private);
    run.is_over = !is_private;
    tx.save(&mut run).await?;
    Ok(is_private.then(|| run.id()))
}

/// What a player asks of their open roll.
pub enum Intent {
    /// The move, with the [`stamp`] of the state that it was offered in.
    Play(usize, Move),
    /// Rerolls the dice in these places and holds the others, with the stamp of a reroll.
    Throw(usize, Vec<usize>),
    /// Other attributes, another item, or both. An item is a place among the roll's tools, or bare hands.
    Change(Option<Attributes>, Option<Option<usize>>),
}

/// What must not have changed for a button to still mean what its presser saw. People click faster
/// than the card redraws, so it is as little as possible.
pub fn stamp(roll: &Roll, chosen: Move) -> usize {
    match chosen {
        // Good for the whole throw, so three quick holds all count.
        Move::Hold(_) | Move::Release(_) | Move::Aim(_) | Move::Drop(_) | Move::Step(..) | Move::Unpick => {
            roll.throw().into()
        }
        // Good until that die is thrown again, whatever happens to the others.
        Move::Mend(place) => roll.cast().iter().filter(|(each, _)| *each == place).count(),
        // Good until any die is, so a double click acts once and nobody bets on dice unseen.
        Move::Reroll | Move::Accept | Move::Abandon | Move::MendAll | Move::Nudge { .. } | Move::PickGroup(_) => {
            roll.cast().len()
        }
    }
}

/// Gives the roll, and whether it has just closed. A stale or illegal move changes nothing. `card` is where it is shown.
pub async fn play(
    tx: &Tx,
    id: Id<PlayedRoll>,
    intent: Option<Intent>,
    card: Option<Posted>,
) -> Result<(Stored<PlayedRoll>, bool)> {
    let mut played = own(tx, id).await?;
    let was_open = played.roll.is_open();
    lapse_if_stale(tx, &mut played).await?;
    if let Some(intent) = intent.filter(|_| played.roll.is_open()) {
        apply(intent, &mut played, &mut tx.dice());
        played.card = card.filter(|_| played.asked.is_some() && !played.roll.is_open());
        if played.roll.is_open() {
            tx.save(&mut played).await?
        } else {
            settle(tx, &mut played).await?
        }
        outcome::follow(tx, &played).await?;
    }
    let has_just_closed = was_open && !played.roll.is_open();
    Ok((played, has_just_closed))
}

fn apply(intent: Intent, played: &mut PlayedRoll, dice: &mut Dice) {
    let chosen = match intent {
        Intent::Play(offered_in, chosen) if stamp(&played.roll, chosen) != offered_in => None,
        // A die goes down one face at a time, so two quick taps are two steps.
        Intent::Play(_, Move::Step(place, _)) => played.roll.step_of(place),
        Intent::Play(_, chosen) => Some(chosen),
        Intent::Throw(offered_in, places) if stamp(&played.roll, Move::Reroll) == offered_in && !places.is_empty() => {
            for place in 0..played.roll.dice().len() {
                let toggle = if places.contains(&place) { Move::Release(place) } else { Move::Hold(place) };
                played.roll.play(toggle, dice).ok();
            }
            Some(Move::Reroll)
        }
        Intent::Throw(..) => None,
        Intent::Change(aim, item) => {
            if let Some(place) = item.filter(|_| played.roll.is_flexible()) {
                played.wielded = place.filter(|place| *place < played.tools.len());
            }
            aim.map(Move::Aim)
        }
    };
    if let Some(chosen) = chosen {
        played.roll.play(chosen, dice).ok();
    }
}

/// Lets a closed private roll out, and says whether that is news.
pub async fn show_to(tx: &Tx, id: Id<PlayedRoll>, to: ShownTo) -> Result<(Stored<PlayedRoll>, bool)> {
    let mut played = own(tx, id).await?;
    if played.roll.is_open() || played.is_public() || played.shown == to {
        return Ok((played, false));
    }
    played.shown = to;
    if to == ShownTo::Table {
        played.channel = tx.actor().spot().channel();
    }
    tx.save(&mut played).await?;
    if to == ShownTo::Gms {
        confide(tx, id).await?;
    } else {
        let run = match played.run {
            Some(run) => tx.try_get(run).await?,
            None => None,
        };
        let news = |seen: &SeenRoll| {
            let news = phrase!("log-roll-revealed", roll = summary(seen));
            run.iter().fold(news, |news, run| phrase!("log-roll-tallied", roll = news, tally = run.tally()))
        };
        let mut story = Story::default();
        results::say(&mut story, &played, Sight::usual(&played), news);
        tx.note_story(story, None);
    }
    Ok((played, true))
}

/// Puts a roll on the GM's screen. A message would tell the whole channel that there is one.
async fn confide(tx: &Tx, roll: Id<PlayedRoll>) -> Result {
    let Confided(mut rolls) = tx.single(None).await?.unwrap_or_default();
    rolls.insert(0, roll);
    rolls.truncate(Confided::MOST);
    tx.put(None, Confided(rolls)).await.map(drop)
}

/// The roll that a button names, if the presser may play it. A refusal admits to no private roll.
pub async fn own(view: &View, id: Id<PlayedRoll>) -> Result<Stored<PlayedRoll>> {
    let played = view.get(id).await?;
    if !played.is_public_in(view) && !view.may_act_for(played.owner()) {
        return Err(refusal!("record-gone"));
    }
    view.require_owner(played.owner()).await?;
    Ok(played)
}

/// The roll in that slot. It comes back closed if it has just been found to have lapsed.
async fn open_roll(tx: &Tx, owner: Option<UserId>, slot: &str) -> Result<Option<Stored<PlayedRoll>>> {
    let Some(mut played) = tx.find::<PlayedRoll>(owner, slot).await? else { return Ok(None) };
    lapse_if_stale(tx, &mut played).await?;
    Ok(Some(played))
}

/// That player's open roll, unless it has lapsed.
pub async fn unfinished(tx: &Tx, user: UserId) -> Result<Option<Id<PlayedRoll>>> {
    Ok(open_roll(tx, Some(user), PlayedRoll::OPEN).await?.filter(|it| it.roll.is_open()).map(|it| it.id()))
}

async fn lapse_if_stale(tx: &Tx, played: &mut Stored<PlayedRoll>) -> Result {
    if played.roll.is_open() && has_lapsed(tx, played.touched_at()) {
        played.roll.forfeit(Ending::Lapsed);
        settle(tx, played).await?;
    }
    Ok(())
}

/// Clears the way for a GM's check, and gives the roll that was in it. One with no reroll left can
/// no longer be abandoned, so it stands: a check is no way out of a critical failure.
pub async fn close_open(tx: &Tx, user: UserId) -> Result<Option<Stored<PlayedRoll>>> {
    let Some(mut played) = open_roll(tx, Some(user), PlayedRoll::OPEN).await? else { return Ok(None) };
    if played.roll.is_open() {
        let ending = if played.roll.rerolls_left() > 0 { Ending::Abandoned } else { Ending::Accepted };
        played.roll.forfeit(ending);
        settle(tx, &mut played).await?;
    }
    Ok(Some(played))
}

/// Saves a roll that has just closed, frees its seat and writes it in the journal.
async fn settle(tx: &Tx, played: &mut Stored<PlayedRoll>) -> Result {
    played.slot = None;
    if let Some(user) = played.owner().filter(|_| played.roll.setup().vice.curse().is_some()) {
        let is_witnessed = played.is_public() && !played.in_private_thread;
        let uses_pair = played.asked.is_some() || (is_witnessed && played.roll.result().is_some());
        ranks::change_standing(tx, user, |standing| standing.end_roll(uses_pair)).await?;
    }
    if played.can_harm_with(Attribute::Power) {
        if let Some(mut previous) = tx.find::<PlayedRoll>(played.owner(), PlayedRoll::LATEST).await? {
            previous.slot = None;
            tx.save(&mut previous).await?;
        }
        played.slot = Some(PlayedRoll::LATEST.to_owned());
    }
    tx.save(played).await?;
    note_roll(tx, played);
    note_verdict(tx, played).await
}

/// No roll closed so far is offered against a later one.
pub async fn end_scene(tx: &Tx) -> Result {
    for mut played in tx.list_all::<PlayedRoll>().await?.into_iter().filter(|played| !played.roll.is_open()) {
        played.slot = None;
        tx.save(&mut played).await?;
    }
    Ok(())
}
