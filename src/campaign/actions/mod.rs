pub mod evenings;
pub mod handouts;
pub mod notes;
pub mod requests;
mod scene;
pub mod story;
pub mod story_file;
