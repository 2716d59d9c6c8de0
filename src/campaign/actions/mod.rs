pub mod asides;
pub mod clock;
pub mod effects;
pub mod evenings;
pub mod notes;
pub mod passing;
pub mod requests;
mod scene;
pub mod whispers;
