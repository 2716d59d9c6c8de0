//! Bringing foes into a scene.

use super::effects;
use crate::{
    campaign::records::{Bearer, Figures, Scene, Stage},
    table::{Result, Stored, Tx},
    text::Name,
    ui::limits,
};

/// Leaves a name room for its number.
const NUMBERED_NAME: usize = 60;

impl<F: Figures> Scene<F> {
    /// Brings in that many of this foe. They are numbered if they are several, or if its name is taken.
    pub async fn enter(&mut self, tx: &Tx, foe: &F, count: u32) -> Result<Vec<Stored<F>>> {
        let stage = if F::IS_STAGED_BY_CHANNEL { Stage::In(tx.actor().spot().group()) } else { Stage::Everywhere };
        let newcomers = self.add(tx, foe, count, stage).await?;
        self.foes.extend(newcomers.iter().cloned());
        Ok(newcomers)
    }

    /// The same, on that stage.
    pub async fn add(&mut self, tx: &Tx, foe: &F, count: u32, stage: Stage) -> Result<Vec<Stored<F>>> {
        tx.require_gm()?;
        let mut newcomers = Vec::new();
        for _ in 0..count {
            let (mut copy, name) = (foe.clone(), self.free_name(foe.name(), count > 1)?);
            // An earlier foe of that name may have left some.
            effects::clear(tx, &Bearer::foe(tx.actor().spot(), name.clone())).await?;
            self.taken.push(name.clone());
            copy.place(name, stage.clone());
            newcomers.push(tx.insert(None, copy).await?);
        }
        Ok(newcomers)
    }

    fn free_name(&self, name: &Name, is_numbered: bool) -> Result<Name> {
        let numbered = |number: u32| format!("{} {number}", limits::clip(name, NUMBERED_NAME));
        let is_free = |name: &str| self.taken.iter().all(|taken| !taken.is(name));
        if !is_numbered && is_free(name) && is_free(&numbered(1)) {
            return Ok(name.clone());
        }
        // One that came alone counts as the first.
        let first = if is_free(name) { 1 } else { 2 };
        Ok(Name::new(&(first..).map(numbered).find(|name| is_free(name)).unwrap_or_default())?)
    }
}
