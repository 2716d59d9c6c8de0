//! What one reader may know of a roll.

use super::{
    character::sees_difficulties,
    roll::{Check, PlayedRoll, PrivateRun, Remark, RolledBy, ShownTo, Venue},
    tool::Tool,
};
use crate::{
    campaign::Subject,
    rules::yaht6::{
        attribute::{Attribute, Attributes, Base, Bases},
        character::Life,
        difficulty::Difficulty,
        grade::Grade,
        roll::Roll,
    },
    table::{Id, Picture, Posted, Reader, RecordId, Result, Shown, Stored, View, refusal},
    text::{Line, Word},
};

/// The parts of a roll that may be kept from someone who sees its dice.
#[derive(Clone, Copy, PartialEq)]
pub struct Sight {
    /// The roller's bases and items: an NPC's, or those of a closed sheet.
    pub sheet: bool,
    /// And so the verdict.
    pub difficulty: bool,
    /// False in a blind roll.
    pub result: bool,
}

impl Sight {
    pub const ALL: Self = Self { sheet: true, difficulty: true, result: true };

    /// The whole table's, while sheets are open.
    pub fn usual(played: &PlayedRoll) -> Self {
        Self { sheet: !played.is_npc(), difficulty: !played.has_hidden_difficulty(), result: !played.is_blind() }
    }

    pub fn on_closed_sheet(self, played: &PlayedRoll) -> Self {
        Self { sheet: self.sheet && !matches!(played.rolled_by, RolledBy::Character(..)), ..self }
    }

    pub(super) async fn of(played: &Stored<PlayedRoll>, reader: Reader, view: &View) -> Result<Self> {
        if reader.is_gm() {
            return Ok(Self::ALL);
        }
        let mut sight = Self::usual(played);
        if !sight.difficulty && sight.result && reader.user().is_some() {
            sight.difficulty = sees_difficulties(view).await?;
        }
        let is_open = reader.may_read_sheet(played.owner().or(played.unaware));
        Ok(if is_open { sight } else { sight.on_closed_sheet(played) })
    }
}

pub struct SeenRoll {
    pub roll: Roll,
    pub name: String,
    /// A character's.
    pub life: Option<Life>,
    pub portrait: Option<Picture>,
    pub action: Option<Line<200>>,
    pub remarks: Vec<Remark>,
    pub sight: Sight,
    /// With the item's, and those that were typed.
    bases: Bases,
    pub tools: Vec<Tool>,
    /// A place among the roll's tools.
    pub wielded: Option<usize>,
    /// The place of an equipped weapon that would count, while nothing is wielded.
    pub weapon_on_offer: Option<usize>,
    pub difficulty: Difficulty,
    /// Those that have a difficulty, even a hidden one.
    judged: Vec<Attribute>,
    /// How many tiers it reaches on each attribute of `difficulty`.
    reached: Vec<(Attribute, usize)>,
    pub has_changed_action: bool,
    /// The check that it answers, and where that is shown.
    pub check: Option<(Id<Check>, Option<Posted>)>,
    /// The card of a fight that it is played on.
    pub clash: Option<RecordId>,
    pub run: Option<Id<PrivateRun>>,
    pub hints: bool,
    pub is_lesson: bool,
    pub venue: Venue,
    pub can_harm: bool,
    /// In its own channel.
    pub is_public: bool,
    /// Where the reader stands.
    pub is_public_here: bool,
    pub is_confided: bool,
    /// The reader knows more of it than those around them.
    pub is_privileged: bool,
    whole: Option<Box<PlayedRoll>>,
}

impl SeenRoll {
    pub fn new(played: &PlayedRoll, sight: Sight) -> Self {
        let base = |attribute: &Attribute| Some((*attribute, played.base(*attribute).filter(|_| sight.sheet)?));
        let asked = played.asked.as_ref();
        let difficulty = asked.filter(|_| sight.difficulty).map(|asked| asked.difficulty.clone()).unwrap_or_default();
        let reached = difficulty.iter().map(|(&attribute, tiers)| {
            (attribute, tiers.reached(played.base(attribute).unwrap_or(0), Some(played.roll.grades()[attribute])))
        });
        let is_spell = played.can_harm_with(Attribute::Magic) && played.attack(Attribute::Magic).is_some();
        Self {
            roll: played.roll.clone(),
            name: played.name.clone(),
            life: if let RolledBy::Character(_, life) = played.rolled_by { Some(life) } else { None },
            action: played.action.clone(),
            remarks: played.remarks.clone(),
            sight,
            bases: Attribute::ALL.iter().filter_map(base).collect(),
            tools: if sight.sheet { played.tools.clone() } else { Vec::new() },
            wielded: played.wielded,
            weapon_on_offer: Tool::weapon_among(&played.tools, played.roll.aim()).filter(|_| played.wielded.is_none()),
            judged: asked.iter().flat_map(|asked| asked.difficulty.keys().copied()).collect(),
            reached: reached.collect(),
            difficulty,
            has_changed_action: played.has_changed_action(),
            check: asked.map(|asked| (asked.check, asked.card)),
            clash: played.clash,
            run: played.run,
            hints: played.hints,
            is_lesson: played.is_lesson,
            venue: asked.map(|asked| asked.venue).unwrap_or_default(),
            can_harm: sight.result && played.clash.is_none() && (played.can_harm_with(Attribute::Power) || is_spell),
            is_public: played.is_public(),
            is_public_here: played.is_public(),
            is_confided: played.shown == ShownTo::Gms,
            is_privileged: false,
            portrait: None,
            whole: None,
        }
    }

    pub fn base(&self, attribute: Attribute) -> Option<Base> {
        self.bases.get(&attribute).copied()
    }

    /// `24`, or `+4` for a reader who knows no base.
    pub fn total(&self, attribute: Attribute, grade: Grade) -> String {
        self.base(attribute).map_or_else(|| format!("{:+}", grade.bonus()), |base| grade.total(base).to_string())
    }

    pub fn tool(&self) -> Option<&Tool> {
        self.tools.get(self.wielded?)
    }

    pub fn aim(&self) -> Attributes {
        self.roll.aim()
    }

    pub fn is_judged_on(&self, attribute: Attribute) -> bool {
        self.judged.contains(&attribute)
    }

    /// The tiers that the dice reach as they lie, and how many there are.
    pub fn verdict(&self, attribute: Attribute) -> Option<(usize, usize)> {
        let (_, reached) = self.reached.iter().find(|(each, _)| *each == attribute)?;
        Some((*reached, self.difficulty.get(&attribute)?.totals().len()))
    }

    /// For a GM.
    pub fn whole(&self) -> Result<&PlayedRoll> {
        self.whole.as_deref().ok_or_else(|| refusal!("gm-only"))
    }
}

impl Shown for PlayedRoll {
    type Seen = SeenRoll;

    async fn seen_by(played: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenRoll>> {
        let is_public_here = played.is_public() && reader.sees(played.channel);
        if !is_public_here && !reader.acts_for(played.owner()) {
            return Ok(None);
        }
        let sight = Sight::of(&played, reader, view).await?;
        let is_privileged = !is_public_here || sight != Sight::of(&played, view.table_lens().reader(), view).await?;
        let portrait = Subject::character(played.owner(), &played.name).thumbnail(&view.table_lens()).await?;
        let seen = SeenRoll { is_public_here, is_privileged, portrait, ..SeenRoll::new(&played, sight) };
        Ok(Some(SeenRoll { whole: reader.is_gm().then(|| played.into_value().into()), ..seen }))
    }
}
