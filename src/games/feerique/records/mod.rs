//! What Féerique keeps at a table.

mod character;
mod draft;
mod game;
mod roll;
mod task;

#[cfg(test)]
pub use character::tests;
pub use draft::{Draft, Versus};
pub use game::{GAME, SCALES};
pub use roll::{Activity, Deed, Endeavour, FreeTest, Repeat, Rival, SkillInput};
pub use task::{Method, SeenTask, Task, TaskCard, TaskFigures, Worker};
