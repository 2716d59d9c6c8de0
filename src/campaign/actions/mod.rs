pub mod evenings;
pub mod notes;
pub mod requests;
mod scene;
