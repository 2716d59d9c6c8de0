//! The doors from the GM's panel to the pages that run a scene, and to what is prepared.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::records::{PendingPrep, Stall},
    rules::yaht6::character::GearKind,
    table::Id,
    text::words,
    ui::Button,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SceneButton {
    Health,
    Foes,
    Give,
}

impl Button for SceneButton {
    const SCOPE: &'static str = "scene";
}

words! {
    /// One kind of prepared thing.
    pub enum Drawer as "drawer" {
        Npcs = "npcs",
        Wares = "wares",
        Encounters = "encounters",
        Shops = "shops",
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PrepButton {
    /// On those pages of the encounters and of the shops.
    Home(usize, usize),
    List(Drawer, usize),
    Pick(Drawer),
    /// Opens the form that comes back as `Create`. For an item, it is the menu of kinds.
    New(Drawer),
    Create(Drawer),
    CreateWare(GearKind),
    /// The menu of shops to open, with the stall that opened here last, so that it opens one.
    OpenShop(Option<Id<Stall>>),
    CloseSheets(bool),
    Export,
    Confirm(Id<PendingPrep>),
    Cancel(Id<PendingPrep>),
}

impl Button for PrepButton {
    const SCOPE: &'static str = "prep";
}
