//! What Féerique keeps at a table.

mod deed;
mod draft;
mod kept;

pub use deed::{Activity, Deed, Endeavour, FreeTest, Repeat, Rival};
pub use draft::{Draft, Versus};
#[cfg(test)]
pub use kept::tests;
pub use kept::{Attempt, GAME, Method, SCALES, SkillInput, Task, Worker};
