//! Questions for the solver, which answers off the async thread, a job at a time, and never twice the same.

use std::sync::{Arc, LazyLock};

use tokio::sync::Semaphore;

use super::{inventory, wording};
use crate::{
    games::yaht6::records::{self, Check, PlayedRoll, SeenRoll, Settings, Tool},
    rules::yaht6::{
        aid::{Aid, Profile},
        attribute::{AVERAGE, Attribute, Attributes, Base, Bases, PerAttribute},
        character::{Character, Item},
        difficulty::{Difficulty, Tiers},
        odds::{Curve, Forecast, Goal, Needs, Prospect, Solution, Spread, Strategy},
        setup::Setup,
        vice::Standing,
    },
    table::{Id, Lens, Memo, Phrase, Player, Result, Seat, Tx, Undo, phrase, refusal},
    text::Name,
};

type Remembered<Question, Solved> = LazyLock<Memo<Question, Solved>>;

/// A hint takes milliseconds and a forecast up to a few hundred, so each has a queue of its own.
static HINTS: Semaphore = Semaphore::const_new(1);
static FORECASTS: Semaphore = Semaphore::const_new(1);

pub async fn solution(setup: Setup, goal: Goal) -> Result<Arc<Solution>> {
    static MEMO: Remembered<(Setup, Goal), Solution> = LazyLock::new(|| Memo::new(&HINTS, 16));
    MEMO.get((setup, goal), |&(setup, goal)| Solution::new(setup, goal)).await
}

pub async fn outlook(forecast: Forecast, goal: Goal) -> Result<Arc<(Prospect, Spread)>> {
    static MEMO: Remembered<(Forecast, Goal), (Prospect, Spread)> = LazyLock::new(|| Memo::new(&FORECASTS, 8));
    MEMO.get((forecast, goal), |(forecast, goal)| forecast.outlook(*goal)).await
}

pub async fn chances(forecast: Forecast, goals: Vec<Needs>) -> Result<Arc<Vec<f64>>> {
    static MEMO: Remembered<(Forecast, Vec<Needs>), Vec<f64>> = LazyLock::new(|| Memo::new(&FORECASTS, 128));
    MEMO.get((forecast, goals), |(forecast, goals)| forecast.chances(goals)).await
}

/// With that strategy, or else with optimal play.
pub async fn curve(forecast: Forecast, bases: Aimed, strategy: Option<Strategy>) -> Result<Arc<Curve>> {
    static MEMO: Remembered<(Forecast, Aimed, Option<Strategy>), Curve> = LazyLock::new(|| Memo::new(&FORECASTS, 128));
    MEMO.get((forecast, bases, strategy), |(forecast, bases, strategy)| match strategy {
        Some(strategy) => forecast.curve_of(*strategy, bases),
        None => forecast.curve(bases),
    })
    .await
}

/// The bases of the attributes in question.
pub type Aimed = PerAttribute<Option<Base>>;

#[derive(Clone)]
pub struct Subject {
    /// The character, or else the player.
    pub name: String,
    pub sheet: Option<Character>,
    pub profile: Option<Profile>,
    pub standing: Standing,
    /// With no sheet they are the average character's, as in a GM's check.
    pub bases: PerAttribute<Base>,
    /// The equipped weapon, when `bases` count it.
    pub weapon: Option<Name>,
    pub boost: u8,
    pub criticals: bool,
}

impl Subject {
    pub async fn of(lens: &Lens, player: &Player, criticals: bool) -> Result<Self> {
        let sheet = lens.active::<Character>(player.id).await?.map(|sheet| sheet.open().cloned()).transpose()?;
        Ok(Self {
            name: sheet.as_ref().map_or_else(|| player.name.clone(), |sheet| sheet.name.to_string()),
            profile: sheet.as_ref().map(|sheet| sheet.profile),
            standing: records::standing(lens, Some(player.id)).await?,
            bases: sheet.as_ref().map_or(AVERAGE, Character::bases),
            sheet,
            weapon: None,
            boost: 0,
            criticals,
        })
    }

    /// With the bases of the item of that name, then those that were typed.
    pub fn set_bases(&mut self, item: Option<&str>, typed: Bases) -> Result {
        let item = item.map(|name| inventory::wielded(self.sheet.as_ref(), name)).transpose()?;
        for (attribute, base) in item.and_then(Item::bases).into_iter().flatten().chain(typed) {
            self.bases[attribute] = base;
        }
        Ok(())
    }

    /// The same player with their equipped weapon, if it serves these attributes.
    pub fn armed(&self, aim: Attributes) -> Option<Self> {
        let weapon = Tool::weapon_of(self.sheet.as_ref()?, aim)?;
        let bases = PerAttribute::from_fn(|each| weapon.bases.get(&each).copied().unwrap_or(self.bases[each]));
        Some(Self { bases, weapon: Some(weapon.name), ..self.clone() })
    }

    pub fn forecast(&self) -> Forecast {
        let aid = self.profile.and_then(|profile| Aid::of(profile, self.standing.virtue));
        Forecast::under(Setup { aid, boost: self.boost, criticals: self.criticals, ..Setup::default() }, &self.standing)
    }

    pub fn aimed(&self, aim: Attributes) -> Aimed {
        Aimed::from_fn(|attribute| aim.contains(attribute).then_some(self.bases[attribute]))
    }

    /// What each tier needs of the dice. An attribute with fewer tiers than another stays on its last.
    pub fn needs(&self, difficulty: &Difficulty) -> Vec<Needs> {
        let tiers = difficulty.values().map(|tiers| tiers.totals().len()).max().unwrap_or(0);
        let need = |attribute: Attribute, tier: usize| {
            Some(tier_total(difficulty.get(&attribute)?, tier) - self.bases[attribute])
        };
        (0..tiers).map(|tier| Needs::from_fn(|attribute| need(attribute, tier))).collect()
    }

    /// Whatever departs from the plain game.
    pub fn conditions(&self, with_aid: bool) -> Vec<Phrase> {
        let Forecast { setup, draws_pair } = self.forecast();
        let aid = setup.aid.map_or_else(|| phrase!("odds-no-aid"), Phrase::from);
        let pair = draws_pair.then(|| phrase!("odds-pair-to-come"));
        with_aid.then_some(aid).into_iter().chain(pair).chain(wording::conditions(&setup)).collect()
    }
}

pub fn tier_total(tiers: &Tiers, tier: usize) -> i32 {
    tiers.totals()[tier.min(tiers.totals().len() - 1)]
}

/// For a GM: that player, or else everyone here who is not there only as its GM. Each comes
/// bare-handed, then with any equipped weapon.
pub async fn subjects(lens: Lens, player: Option<Player>, aim: Attributes, criticals: bool) -> Result<Vec<Subject>> {
    lens.require_gm()?;
    let seats = match player {
        Some(player) => vec![Seat { player, is_gm: false }],
        None => lens.seats().await?.into_iter().filter(|seat| lens.is_here(seat.player.id)).collect(),
    };
    let mut subjects = Vec::new();
    for seat in seats {
        let subject = Subject::of(&lens, &seat.player, criticals).await?;
        subjects.extend((subject.sheet.is_some() || !seat.is_gm).then_some(subject));
    }
    // On a large server, the seats of passers-by must not crowd out the characters.
    subjects.sort_by_key(|subject| subject.sheet.is_none());
    subjects.truncate(Check::MAX_ANSWERS);
    Ok(subjects.iter().flat_map(|subject| [Some(subject.clone()), subject.armed(aim)]).flatten().collect())
}

/// The roll to advise on, and what to aim for.
pub async fn hinted(lens: Lens, id: Id<PlayedRoll>) -> Result<(SeenRoll, Goal)> {
    let played = lens.get(id).await?;
    lens.require_owner(played.owner()).await?;
    if !lens.is_gm() && !lens.single::<Settings>(None).await?.unwrap_or_default().hints {
        return Err(refusal!("odds-hints-off"));
    }
    if !played.sight.result {
        return Err(refusal!("peek-refused"));
    }
    let goal = goal(&played);
    Ok((played.into_value(), goal))
}

/// The lowest tier of each difficulty that the reader may see. With none, it is the best mean, so
/// that no hint gives a hidden difficulty away.
fn goal(played: &SeenRoll) -> Goal {
    let need = |attribute: Attribute| -> Option<i32> {
        let tiers = played.difficulty.get(&attribute).filter(|_| played.roll.aim().contains(attribute))?;
        Some(tiers.lowest() - played.base(attribute).unwrap_or(0))
    };
    let needs = Needs::from_fn(need);
    if needs == Needs::default() { Goal::Mean(played.roll.aim()) } else { Goal::Meet(needs) }
}

pub async fn allow_hints(tx: &Tx, allowed: bool) -> Result<Phrase> {
    tx.require_gm()?;
    let (settings, news) = (records::settings(tx).await?, phrase!("odds-hints-set", allowed = allowed));
    if settings.hints == allowed {
        return Ok(news);
    }
    tx.put(None, Settings { hints: allowed, ..settings }).await?;
    Ok(tx.announce(tx.me().id, Undo::Gm, news))
}
