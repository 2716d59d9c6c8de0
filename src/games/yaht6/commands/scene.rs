//! The doors to the three pages that run a scene.

use crate::{
    games::yaht6::{
        records,
        screens::{self, scene::SceneButton},
    },
    table::Result,
    ui::{Call, Press},
};

impl Press for SceneButton {
    async fn press(self, call: &Call) -> Result {
        call.panel(|view, language| async move {
            Ok(match self {
                Self::Health => screens::health::list(language, &records::fighters(&view).await?, 0),
                Self::Foes => screens::foes::list(&view, language, 0).await?,
                Self::Give => screens::give::page(language, &records::party(&view).await?, None, 0),
            })
        })
        .await
    }
}
