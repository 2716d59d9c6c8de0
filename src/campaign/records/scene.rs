//! The GM's foes, in any game. Players know the names of those in their scene, and never their figures.

use crate::{
    table::{Lens, Phrase, Reader, Record, Result, Seen, Shown, Spot, Stored, View},
    text::{Name, find_named},
};

/// Where a foe stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Only the GMs know of it.
    Prepared,
    /// In a game that has one scene for the whole table.
    Everywhere,
    /// In the channel or the thread that has this `Spot::group`.
    In(String),
}

impl Stage {
    pub fn is_at(&self, spot: Spot) -> bool {
        *self == Self::Everywhere || *self == Self::In(spot.group())
    }
}

/// What a game keeps of one of its foes.
pub trait Figures: Record + Clone {
    /// Each channel then has a scene of its own, whose foes' slots are grouped by it.
    const IS_STAGED_BY_CHANNEL: bool = false;

    fn name(&self) -> &Name;

    fn stage(&self) -> Stage;

    /// Gives it that name, in that place.
    fn place(&mut self, name: Name, stage: Stage);

    fn is_down(&self) -> bool;

    /// How it is doing, as anyone who looks at it can tell.
    fn appearance(&self) -> Vec<Phrase> {
        Vec::new()
    }
}

/// A foe, for one reader.
pub struct Foe<F> {
    pub name: Name,
    pub is_down: bool,
    pub stage: Stage,
    pub appearance: Vec<Phrase>,
    /// For a GM.
    pub figures: Option<F>,
}

impl<F> Foe<F> {
    pub fn open(&self) -> Result<&F> {
        self.figures.as_ref().ok_or_else(|| crate::table::refusal!("gm-only"))
    }
}

impl<F: Figures> Shown for F {
    type Seen = Foe<F>;

    async fn seen_by(foe: Stored<F>, reader: Reader, _: &View) -> Result<Option<Foe<F>>> {
        let (name, is_down, stage, appearance) = (foe.name().clone(), foe.is_down(), foe.stage(), foe.appearance());
        let is_known = reader.is_gm() || stage.is_at(reader.spot());
        Ok(is_known.then(|| Foe {
            name,
            is_down,
            stage,
            appearance,
            figures: reader.is_gm().then(|| foe.into_value()),
        }))
    }
}

/// Those of the reader's scene, the fallen included.
pub async fn foes<F: Figures>(lens: &Lens) -> Result<Vec<Seen<F>>> {
    let mut foes = if F::IS_STAGED_BY_CHANNEL { lens.grouped::<F>().await? } else { lens.list(None).await? };
    foes.retain(|foe| foe.stage.is_at(lens.reader().spot()));
    Ok(foes)
}

/// The foes where the actor stands, for an action. The fallen are included.
pub struct Scene<F> {
    pub foes: Vec<Stored<F>>,
    /// The names that a newcomer cannot take.
    pub taken: Vec<Name>,
}

impl<F: Figures> Scene<F> {
    pub async fn here(view: &View) -> Result<Self> {
        let mut foes: Vec<Stored<F>> =
            if F::IS_STAGED_BY_CHANNEL { view.grouped().await? } else { view.list(None).await? };
        let is_here = |foe: &Stored<F>| foe.stage().is_at(view.actor().spot());
        let taken =
            foes.iter().filter(|foe| !F::IS_STAGED_BY_CHANNEL || is_here(foe)).map(|foe| foe.name().clone()).collect();
        foes.retain(is_here);
        Ok(Self { foes, taken })
    }

    /// The one that a name, or the start of one, means. It is refused if several fit.
    pub fn named(&self, typed: &str) -> Result<Option<&Stored<F>>> {
        Ok(find_named(typed, self.foes.iter().map(|foe| (&**foe.name(), foe)))?)
    }
}
