//! What Féerique keeps at a table.

mod character;
mod draft;
mod game;
mod moving;
mod roll;
mod task;

#[cfg(test)]
pub use character::tests;
pub use draft::{Draft, Once, Versus};
pub use game::{GAME, SCALES};
pub use moving::Moving;
pub use roll::{Activity, Deed, Endeavour, FreeTest, Repeat, Rival, SkillInput};
pub use task::{Method, SeenTask, Task, TaskCard, TaskFigures};
