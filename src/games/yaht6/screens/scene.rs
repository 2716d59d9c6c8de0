//! The doors from the GM's panel to the three pages that run a scene, and what their forms share.

use serde::{Deserialize, Serialize};

use crate::ui::{Button, Field};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SceneButton {
    Health,
    Foes,
    Give,
}

impl Button for SceneButton {
    const SCOPE: &'static str = "scene";
}

/// A field for a whole number.
pub fn figure_field(label: String, id: &str) -> Field {
    Field::new(label, id).max_length(9)
}
