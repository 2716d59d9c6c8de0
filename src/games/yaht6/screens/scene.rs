//! The doors from the GM's panel to the three pages that run a scene.

use serde::{Deserialize, Serialize};

use crate::ui::Button;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SceneButton {
    Health,
    Foes,
    Give,
}

impl Button for SceneButton {
    const SCOPE: &'static str = "scene";
}
