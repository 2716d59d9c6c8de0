//! Starting a roll, and what follows its end.

use super::{
    private,
    record::{Asked, PlayedRoll, Remark, Roller, ShownTo, Tool},
};
use crate::{
    dice::{Dice, Thrown},
    games::yaht6::{character::inventory, check, state, wording},
    rules::yaht6::{
        aid::{Aid, Profile, Rank},
        attribute::{AVERAGE, Attribute, Attributes, Bases},
        character::Character,
        grade::Critical,
        npc::Npc,
        roll::{Ending, Roll},
        setup::{MAX_BOOST, Setup},
        vice::{Standing, Vice},
    },
    table::{Audience, Entry, Id, Phrase, Player, Result, Stored, Tx, UserId, View, Visibility, phrase, refusal},
    text::Line,
    ui::{Reply, limits},
};

/// An open roll, or a check, lapses when it is untouched for this long.
pub const LAPSE_SECONDS: i64 = 12 * 60 * 60;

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
        }
    }

    /// Makes the first throw, for someone with no sheet so far.
    pub(super) fn throw(self, name: String, aid: Option<Aid>, vice: Vice, dice: &mut Dice) -> PlayedRoll {
        let setup = Setup { aid, vice, boost: self.boost, criticals: self.criticals };
        PlayedRoll {
            roll: Roll::start(setup, self.aim, dice),
            name,
            roller: Roller::Player,
            action: self.action,
            visibility: self.visibility,
            own_bases: Bases::new(),
            typed_bases: self.bases,
            tools: Vec::new(),
            wielded: None,
            remarks: Vec::new(),
            asked: self.asked,
            hints: false,
            shown: ShownTo::Nobody,
            blows: 0,
            dealt: Vec::new(),
            run: None,
            card: None,
            slot: None,
        }
    }
}

/// The roll that a button names, if the presser may play it. A refusal admits to no private roll.
pub async fn own(view: &View, id: Id<PlayedRoll>) -> Result<Stored<PlayedRoll>> {
    let played = view.get(id).await?;
    if !played.is_public() && !view.may_act_for(played.owner()) {
        return Err(refusal!("record-gone"));
    }
    view.require_owner(played.owner()).await?;
    Ok(played)
}

/// The roll in that slot. It comes back closed if it has just been found to have lapsed.
pub async fn open_roll(tx: &Tx, owner: Option<UserId>, slot: &str) -> Result<Option<Stored<PlayedRoll>>> {
    let Some(mut played) = tx.find::<PlayedRoll>(owner, slot).await? else { return Ok(None) };
    lapse_if_stale(tx, &mut played).await?;
    Ok(Some(played))
}

/// Whether the roll has lapsed, though nobody has noticed yet.
pub fn is_stale(view: &View, played: &Stored<PlayedRoll>) -> bool {
    played.roll.is_open() && view.now() - played.touched_at() >= LAPSE_SECONDS
}

pub async fn lapse_if_stale(tx: &Tx, played: &mut Stored<PlayedRoll>) -> Result {
    if is_stale(tx, played) {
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

/// Whom a roll is made for.
pub enum Thrower {
    Player(Player),
    /// By a GM, without the player knowing.
    BehindTheScreen(Player),
    Npc(Box<Stored<Npc>>),
}

impl Thrower {
    /// The owner and the slot of their open roll. One with no owner is any GM's, and no player's.
    pub fn seat(&self) -> (Option<UserId>, String) {
        match self {
            Self::Player(player) => (Some(player.id), PlayedRoll::OPEN.to_owned()),
            Self::BehindTheScreen(player) => (None, format!("player {}", player.id.0)),
            Self::Npc(npc) => (None, format!("npc {}", npc.id().raw().0)),
        }
    }
}

/// Starts a roll for someone who has none open.
pub async fn start(tx: &Tx, thrower: &Thrower, order: Order) -> Result<Stored<PlayedRoll>> {
    let mut dice = tx.dice();
    let mut begin = |standing: &mut Standing| (standing.virtue, standing.begin_roll(&mut dice));
    let played = match thrower {
        Thrower::Player(player) => {
            let (rank, vice) = state::change_standing(tx, player.id, begin).await?;
            let played = for_player(tx, player, order, rank, vice, &mut dice).await?;
            PlayedRoll { run: private::count(tx, player.id, played.visibility).await?, ..played }
        }
        // On a copy, since a pair that went missing would give the roll away.
        Thrower::BehindTheScreen(player) => {
            let (rank, vice) = begin(&mut state::standing(tx, player.id).await?);
            for_player(tx, player, order, rank, vice, &mut dice).await?
        }
        // An NPC has no Virtue and no Vice.
        Thrower::Npc(npc) => PlayedRoll {
            roller: Roller::Npc(npc.id()),
            own_bases: npc.attributes.to_bases(),
            ..order.throw(npc.name.to_string(), None, Vice::None, &mut dice)
        },
    };
    let (owner, slot) = thrower.seat();
    tx.insert(owner, PlayedRoll { slot: Some(slot), ..played }).await
}

async fn for_player(
    view: &View,
    player: &Player,
    mut order: Order,
    rank: Rank,
    vice: Vice,
    dice: &mut Dice,
) -> Result<PlayedRoll> {
    let character: Option<Stored<Character>> = view.active(player.id).await?;
    let sheet = character.as_deref();
    let (tools, wielded) = wield(sheet, order.item.as_deref())?;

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

    let name = sheet.map_or_else(|| player.name.clone(), |sheet| sheet.name.to_string());
    Ok(PlayedRoll {
        roller: character.as_ref().map_or(Roller::Player, |sheet| Roller::Character(sheet.id(), sheet.life)),
        own_bases: sheet
            .map(Character::bases)
            .or(is_average.then_some(AVERAGE))
            .map(|own| own.to_bases())
            .unwrap_or_default(),
        tools,
        wielded,
        remarks: remarks.into_iter().filter_map(|(remark, holds)| holds.then_some(remark)).collect(),
        hints: state::settings(view).await?.hints,
        ..order.throw(name, aid, vice, dice)
    })
}

/// The items on offer, and the place among them of the one that was named.
fn wield(sheet: Option<&Character>, item: Option<&str>) -> Result<(Vec<Tool>, Option<usize>)> {
    let mut tools = sheet.map(Tool::of).unwrap_or_default();
    let Some(typed) = item else { return Ok((tools, None)) };
    let item = inventory::wielded(sheet, typed)?;
    tools.retain(|tool| tool.name != item.name);
    tools.insert(0, Tool::from(item));
    tools.truncate(limits::CHOICES - 1);
    Ok((tools, Some(0)))
}

/// Saves a roll that has just closed, frees its seat and writes it in the journal.
pub async fn settle(tx: &Tx, played: &mut Stored<PlayedRoll>) -> Result {
    played.slot = None;
    if let Some(user) = played.owner().filter(|_| played.roll.setup().vice.curse().is_some()) {
        let uses_pair = played.asked.is_some() || (played.is_public() && played.roll.result().is_some());
        state::change_standing(tx, user, |standing| standing.end_roll(uses_pair)).await?;
    }
    if played.can_harm_with(Attribute::Power) {
        if let Some(mut previous) = tx.find::<PlayedRoll>(played.owner(), PlayedRoll::LATEST).await? {
            previous.slot = None;
            tx.save(&mut previous).await?;
        }
        played.slot = Some(PlayedRoll::LATEST.to_owned());
    }
    tx.save(played).await?;
    note(tx, played);
    check::note_verdict(tx, played).await
}

/// No roll closed so far is offered against a later one.
pub async fn end_scene(tx: &Tx) -> Result {
    for mut played in tx.list_all::<PlayedRoll>().await?.into_iter().filter(|played| !played.roll.is_open()) {
        played.slot = None;
        tx.save(&mut played).await?;
    }
    Ok(())
}

fn note(tx: &Tx, played: &Stored<PlayedRoll>) {
    let thrown: Vec<Thrown> = played.roll.cast().iter().map(|(_, face)| Thrown(6, face.pips().into())).collect();
    let has = |critical: Critical| {
        played
            .roll
            .aim()
            .iter()
            .filter_map(|attribute| played.effort(attribute))
            .any(|(_, grade)| grade.critical == Some(critical))
    };
    let audience = match played.visibility {
        Visibility::Private if played.owner().is_none() => Audience::Gms,
        visibility => visibility.audience(),
    };
    let entry = Entry::new(audience, summary(played, audience == Audience::Gms))
        .about(played.owner())
        .dice(&thrown)
        .count("count-rolls", 1)
        .count("count-critical-successes", has(Critical::Success))
        .count("count-critical-failures", has(Critical::Failure));
    tx.note(entry);
}

/// A closed roll on one line.
pub fn summary(played: &PlayedRoll, with_secrets: bool) -> Phrase {
    let base = |attribute: Attribute| if with_secrets { played.base(attribute) } else { played.public_base(attribute) };
    let results: Vec<Phrase> = match played.roll.result() {
        Some(grades) => played.roll.aim().iter().map(|each| wording::result(each, base(each), grades[each])).collect(),
        None => vec![wording::progress(&played.roll)],
    };
    let dice: Vec<String> = played.roll.hand().faces.into_iter().map(wording::digit).collect();
    let who = match &played.action {
        Some(action) => phrase!("roll-who-for", who = &played.name, action = action),
        None => phrase!("roll-who", who = &played.name),
    };
    let conditions =
        wording::conditions(played.roll.setup()).into_iter().chain(played.remarks.iter().copied().map(Phrase::from));
    phrase!(
        "log-roll",
        who = who,
        dice = dice.join(" "),
        results = results.into_iter().chain(conditions).collect::<Vec<Phrase>>()
    )
}

/// Has the check that this roll answers redrawn, once the reply is sent.
pub fn with_refresh(reply: Reply, played: &PlayedRoll) -> Reply {
    match played.asked {
        Some(Asked { check, card: Some(card), .. }) => {
            reply.then_refresh(card, move |view| async move { check::draw(&view, view.language(), check).await })
        }
        _ => reply,
    }
}
