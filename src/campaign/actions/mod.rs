pub mod effects;
pub mod evenings;
pub mod notes;
pub mod passing;
pub mod requests;
mod scene;
