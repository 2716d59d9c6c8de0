//! The roll composer's door and controls.

use super::roll::tapped;
use crate::{
    games::yaht6::{
        actions,
        records::{CompositionStamp, RollChoices},
        screens::composer::{ComposerButton, ITEM_PREFIX, panel},
    },
    rules::yaht6::attribute::Attributes,
    table::{Result, Visibility},
    text::Name,
    ui::{Call, Press},
};

pub async fn open(call: &Call) -> Result {
    turn_to(call, 0).await
}

impl Press for ComposerButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Aim => {
                let aim = Attributes::new(call.input().words());
                choose(call, |choices| choices.aim = aim.unwrap_or(choices.aim)).await
            }
            Self::Item => {
                let item = call.input().first().strip_prefix(ITEM_PREFIX).map(Name::new).transpose()?;
                choose(call, |choices| choices.item = item).await
            }
            Self::Page(page) => turn_to(call, page).await,
            Self::Boost => {
                let boost = call.input().first().parse().unwrap_or(0);
                choose(call, |choices| choices.boost = boost).await
            }
            Self::Show(visibility) => choose(call, |choices| choices.visibility = visibility).await,
            Self::Throw(shown, visibility) => throw(call, shown, visibility).await,
        }
    }
}

async fn turn_to(call: &Call, page: usize) -> Result {
    call.panel(|view, language| async move { panel(&view, language, page).await }).await
}

async fn choose(call: &Call, change: impl FnOnce(&mut RollChoices)) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        actions::composer::choose(&tx, change).await?;
        panel(&tx, language, 0).await
    })
    .await
}

async fn throw(call: &Call, shown: CompositionStamp, visibility: Visibility) -> Result {
    call.act(visibility.answer(), |tx, _| async move {
        if let Some(begun) = actions::composer::throw(&tx, shown).await? {
            return Ok(tapped(call, &tx, &begun));
        }
        let language = call.actor().language;
        Ok(panel(&tx, language, 0).await?.outdated(language).to(call.in_private()))
    })
    .await
}
