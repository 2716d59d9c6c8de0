//! Rolls, and the GM's checks that ask for them. Each points at the other.

use serde::{Deserialize, Serialize};

use super::{belongings::Bag, blow::Blow, character::sees_difficulties, data::kind};
use crate::{
    games::namesakes::Named,
    rules::yaht6::{
        aid::{Profile, Rank},
        attribute::{Attribute, Attributes, Base, Bases},
        character::{Character, Gear, Item, Life},
        difficulty::{Difficulty, Effort, Tiers},
        npc::Npc,
        roll::Roll,
    },
    table::{
        ChannelId, Error, Id, Kind, Phrase, Player, Posted, Record, Result, Secret, Slot, Stored, UserId, View,
        Visibility, phrase, refusal,
    },
    text::{Line, Name, words},
    ui::limits,
};

/// An open roll, or a check, lapses when it is untouched for this long.
pub const LAPSE_SECONDS: i64 = 12 * 60 * 60;

/// It copies what it needs from the sheet, so a click reads one row, and an edit to the sheet
/// cannot change a roll under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayedRoll {
    pub roll: Roll,
    /// The character, the NPC, or else the player.
    pub name: String,
    #[serde(rename = "roller")]
    pub rolled_by: RolledBy,
    pub action: Option<Line<200>>,
    pub visibility: Visibility,
    /// Where it was begun or revealed. It is private wherever that is out of sight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_private_thread: bool,
    /// The roller's own. With no sheet there may be none.
    pub own_bases: Bases,
    pub typed_bases: Bases,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed_profile: Option<Profile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed_rank: Option<Rank>,
    /// The player for whom a GM made it without their knowing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unaware: Option<UserId>,
    pub tools: Vec<Tool>,
    /// A place in `tools`.
    pub wielded: Option<usize>,
    pub remarks: Vec<Remark>,
    pub asked: Option<Asked>,
    /// The table allowed hints at the first throw.
    pub hints: bool,
    pub shown: ShownTo,
    /// How many blows have come of it.
    pub blows: u32,
    /// Those blows. One that was undone is no longer found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dealt: Vec<Id<Blow>>,
    /// For a player's own private roll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Id<PrivateRun>>,
    /// Where the answer to a check was closed, in case its verdict changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Posted>,
    /// [`Self::OPEN`], [`Self::LATEST`], a slot of the GMs', or none once only its card leads here.
    pub slot: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RolledBy {
    /// A player with no character.
    Player,
    Character(Id<Character>, Life),
    Npc(Id<Npc>),
}

/// How far a private roll has got out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShownTo {
    Nobody,
    Gms,
    Table,
}

words! {
    /// Something that the table should know about how a roll was set up.
    pub enum Remark as "remark" {
        ProfileTyped = "profile-typed",
        RankTyped = "rank-typed",
        BaseTyped = "base-typed",
        BoostCapped = "boost-capped",
        AverageBases = "average-bases",
        MadeByGm = "made-by-gm",
    }
}

/// An item that a roll can be made with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tool {
    pub name: Name,
    pub bases: Bases,
    /// It is an equipped weapon.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_hand: bool,
    /// None in a roll that did not record it, which goes by the sheet.
    #[serde(default)]
    pub is_shield: Option<bool>,
    /// Where it has gone since the first throw, the latest first. An undo may have sent it back along this trail.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trail: Vec<Place>,
}

/// Who holds an item, and under what name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place(pub Holder, pub Name);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Sheet(Id<Character>),
    Bag(Id<Bag>),
}

impl From<&Item> for Tool {
    fn from(item: &Item) -> Self {
        let in_hand = item.equipped && matches!(item.kind, Gear::Weapon(_));
        let is_shield = Some(matches!(item.kind, Gear::Shield { .. }));
        Self { name: item.name.clone(), bases: item.bases().unwrap_or_default(), in_hand, is_shield, trail: Vec::new() }
    }
}

impl Tool {
    /// Where it may be, the likeliest first.
    pub fn places(&self, roller: Id<Character>) -> Vec<Place> {
        self.trail.iter().cloned().chain([Place(Holder::Sheet(roller), self.name.clone())]).collect()
    }

    /// The place of the equipped weapon that does most for these attributes, if any serves them.
    pub fn weapon_among(tools: &[Self], aim: Attributes) -> Option<usize> {
        let worth = |tool: &Self| aim.iter().filter_map(|attribute| tool.bases.get(&attribute)).max().copied();
        let places = (0..tools.len()).filter(|place| tools[*place].in_hand && worth(&tools[*place]).is_some());
        places.max_by_key(|place| worth(&tools[*place]))
    }

    /// That weapon, on a sheet.
    pub fn weapon_of(character: &Character, aim: Attributes) -> Option<Self> {
        let mut tools = Self::of(character);
        Self::weapon_among(&tools, aim).map(|place| tools.swap_remove(place))
    }

    /// Equipped ones first.
    pub fn all_of(character: &Character) -> Vec<Self> {
        let mut items: Vec<_> = character.items.iter().collect();
        items.sort_by_key(|item| !item.equipped);
        // A public card would name a secret weapon in its offer.
        let tool = |item: &Item| Self { in_hand: Self::from(item).in_hand && !character.hides(item), ..item.into() };
        items.into_iter().filter(|item| item.bases().is_some()).map(tool).collect()
    }

    /// The one of exactly that name, if it is still on the sheet.
    pub fn named(character: &Character, name: &str) -> Option<Self> {
        character.items.named(name).map(Self::from)
    }

    /// As many as a menu holds beside "no item".
    pub fn of(character: &Character) -> Vec<Self> {
        Self::all_of(character).into_iter().take(limits::CHOICES - 1).collect()
    }
}

/// The GM's check that a roll answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asked {
    pub check: Id<Check>,
    pub card: Option<Posted>,
    pub attributes: Attributes,
    /// Empty in an opposed roll.
    pub difficulty: Difficulty,
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blind: bool,
    /// It defends against a foe, whose Power is the difficulty.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_defence: bool,
}

impl Record for PlayedRoll {
    const KIND: Kind = kind("roll");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        self.slot.as_deref().map_or(Slot::None, Slot::Named)
    }
}

impl Named for Stored<PlayedRoll> {
    fn identity(&self) -> (&str, Option<UserId>) {
        (&self.name, self.owner().or(self.unaware))
    }
}

impl Secret for PlayedRoll {
    async fn is_open_to(played: &Stored<Self>, player: &View) -> Result<bool> {
        let is_own_private_roll = !played.has_secret() && player.may_act_for(played.owner());
        Ok(is_own_private_roll || played.shows_secrets_to(player).await?)
    }

    fn refusal() -> Error {
        refusal!("peek-refused")
    }
}

impl PlayedRoll {
    /// A seat's one open roll.
    pub const OPEN: &'static str = "open";
    /// A seat's last closed roll of Power, or the GMs', which another may strike or parry.
    pub const LATEST: &'static str = "latest";

    pub fn tool(&self) -> Option<&Tool> {
        self.tools.get(self.wielded?)
    }

    /// A typed base wins over the item's, and the item's over the roller's own.
    pub fn base(&self, attribute: Attribute) -> Option<Base> {
        let of_tool = || self.tool()?.bases.get(&attribute);
        self.typed_bases.get(&attribute).or_else(of_tool).or_else(|| self.own_bases.get(&attribute)).copied()
    }

    /// The base that everyone at the table may know.
    pub fn public_base(&self, attribute: Attribute) -> Option<Base> {
        self.base(attribute).filter(|_| !self.is_npc())
    }

    pub fn is_npc(&self) -> bool {
        matches!(self.rolled_by, RolledBy::Npc(_))
    }

    /// Whether everyone in its channel may see the dice.
    pub fn is_public(&self) -> bool {
        self.visibility == Visibility::Public || self.shown == ShownTo::Table
    }

    /// Whether everyone may, where the actor stands.
    pub fn is_public_in(&self, view: &View) -> bool {
        self.is_public() && view.actor().spot().sees(self.channel)
    }

    /// Whether those around the actor must not even learn that there was a roll. An NPC's is expected.
    pub fn is_unseen(&self, view: &View) -> bool {
        !self.is_public_in(view) && !self.is_npc()
    }

    pub fn is_blind(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.blind)
    }

    /// Whether its totals may be said where the actor stands.
    pub fn has_public_totals(&self, view: &View) -> bool {
        self.is_public_in(view) && !self.is_blind()
    }

    /// Whether the card keeps something from the table that a GM may peek at.
    pub fn has_secret(&self) -> bool {
        self.is_npc() || self.asked.as_ref().is_some_and(|asked| asked.hidden)
    }

    /// A player who sees difficulties still sees no private or blind roll, nor an NPC's figures.
    pub async fn shows_secrets_to(&self, view: &View) -> Result<bool> {
        Ok(view.is_gm() || (self.has_public_totals(view) && !self.is_npc() && sees_difficulties(view).await?))
    }

    /// The difficulty on an attribute, hidden or not. One that the player switched to has none.
    pub fn tiers(&self, attribute: Attribute) -> Option<&Tiers> {
        self.asked.as_ref()?.difficulty.get(&attribute)
    }

    pub fn has_changed_action(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.attributes != self.roll.aim())
    }

    /// What an accepted roll achieved on one of its attributes.
    pub fn effort(&self, attribute: Attribute) -> Effort {
        let grades = self.roll.result().filter(|_| self.roll.aim().contains(attribute))?;
        Some((self.base(attribute).unwrap_or(0), grades[attribute]))
    }

    /// Whether this attribute's result can be turned into damage.
    pub fn can_harm_with(&self, attribute: Attribute) -> bool {
        !self.roll.is_open() && self.roll.aim().contains(attribute) && self.base(attribute).is_some()
    }
}

/// Whether the roll has lapsed, though nobody has noticed yet.
pub fn is_stale(view: &View, played: &Stored<PlayedRoll>) -> bool {
    played.roll.is_open() && view.now() - played.touched_at() >= LAPSE_SECONDS
}

/// A player's private rolls between two public ones. Revealing one tells how many there were, so
/// that nobody passes off the best of ten as a first try.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct PrivateRun {
    pub rolls: u32,
    /// A public roll has followed.
    pub is_over: bool,
}

impl Record for PrivateRun {
    const KIND: Kind = kind("private-run");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        if self.is_over { Slot::None } else { Slot::Only }
    }
}

/// How many private rolls this one was among.
pub async fn tally(view: &View, played: &PlayedRoll) -> Result<Option<Phrase>> {
    let Some(id) = played.run else { return Ok(None) };
    Ok(view.try_get(id).await?.map(|run| phrase!("roll-private-run", n = run.rolls, over = run.is_over)))
}

/// The latest private rolls that players showed to the GMs, newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Confided(pub Vec<Id<PlayedRoll>>);

impl Record for Confided {
    const KIND: Kind = kind("confided");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// Those that are recent, and still private.
pub async fn confided(view: &View) -> Result<Vec<Stored<PlayedRoll>>> {
    let mut rolls = Vec::new();
    for id in view.single::<Confided>(None).await?.unwrap_or_default().0 {
        let played = view.try_get(id).await?;
        rolls.extend(played.filter(|played| !played.is_public() && view.now() - played.touched_at() < LAPSE_SECONDS));
    }
    Ok(rolls)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Check {
    pub attributes: Attributes,
    pub action: Option<Line<200>>,
    pub criticals: bool,
    /// The players play the dice, and only GMs see the totals. It hides the difficulty too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blind: bool,
    pub demand: Demand,
    /// The opponent that moved the difficulty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub npc: Option<Id<Npc>>,
    /// That opponent's name, if it attacks. Damage then follows each answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attacker: Option<Name>,
    /// One attempt for each seat.
    pub answers: Vec<(UserId, Id<PlayedRoll>)>,
    /// Known from the first time that it is pressed.
    pub card: Option<Posted>,
    /// Where it was asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
    /// Whom "everyone" means, in a private thread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<Vec<UserId>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    /// Of one player, or else of the whole table.
    Difficulty { difficulty: Difficulty, hidden: bool, player: Option<Player> },
    /// The edge is the defender's, and may be negative.
    Opposition { challenger: Player, defender: Player, edge: i32 },
}

impl Record for Check {
    const KIND: Kind = kind("check");
}

impl Secret for Check {
    async fn is_open_to(_: &Stored<Self>, player: &View) -> Result<bool> {
        sees_difficulties(player).await
    }

    fn refusal() -> Error {
        refusal!("peek-refused")
    }
}

impl Check {
    /// So many lines still fit on its card.
    pub const MAX_ANSWERS: usize = 25;

    /// Empty when anyone may answer.
    pub fn called(&self) -> Vec<&Player> {
        match &self.demand {
            Demand::Difficulty { player, .. } => player.iter().collect(),
            Demand::Opposition { challenger, defender, .. } => vec![challenger, defender],
        }
    }

    /// Whether it is asked of that player, as far as can be told without their sheet.
    pub fn concerns(&self, user: UserId) -> bool {
        match &self.called()[..] {
            [] => self.company.as_ref().is_none_or(|company| company.contains(&user)),
            called => called.iter().any(|player| player.id == user),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.blind || matches!(self.demand, Demand::Difficulty { hidden: true, .. })
    }

    pub fn answer_of(&self, user: UserId) -> Option<Id<PlayedRoll>> {
        self.answers.iter().find(|(each, _)| *each == user).map(|(_, roll)| *roll)
    }
}

/// The check that a button names, unless it has lapsed.
pub async fn current_check(view: &View, id: Id<Check>) -> Result<Stored<Check>> {
    let check = view.get(id).await?;
    if view.now() - check.touched_at() >= LAPSE_SECONDS { Err(refusal!("check-lapsed")) } else { Ok(check) }
}
