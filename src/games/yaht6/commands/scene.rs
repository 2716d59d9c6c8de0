//! The doors to the three pages that run a scene, and reading their forms.

use std::{ops::RangeInclusive, str::FromStr};

use crate::{
    games::yaht6::{
        records,
        screens::{self, scene::SceneButton},
    },
    table::{Arg, Id, RecordId, Result, refusal},
    ui::{Call, Press},
};

impl Press for SceneButton {
    async fn press(self, call: &Call) -> Result {
        call.show(call.in_private(), |view, language| async move {
            Ok(match self {
                Self::Health => screens::health::list(language, &records::fighters(&view).await?, 0),
                Self::Foes => screens::foes::list(&view, language, 0).await?,
                Self::Give => screens::give::page(language, &records::party(&view).await?, None, 0),
            })
        })
        .await
    }
}

/// The record picked in a menu of them.
pub fn picked<T>(call: &Call) -> Option<Id<T>> {
    call.pick().ok().map(|raw| RecordId(raw).into())
}

/// The form's field at that place, unless it is blank.
pub fn text(call: &Call, place: usize) -> Option<&str> {
    call.values().get(place).map(|typed| typed.trim()).filter(|typed| !typed.is_empty())
}

pub fn optional_figure<N>(call: &Call, place: usize, range: RangeInclusive<N>) -> Result<Option<N>>
where
    N: FromStr + PartialOrd + Into<Arg>,
{
    text(call, place).map(|_| figure(call, place, range)).transpose()
}

pub fn figure<N>(call: &Call, place: usize, range: RangeInclusive<N>) -> Result<N>
where
    N: FromStr + PartialOrd + Into<Arg>,
{
    let typed = text(call, place).unwrap_or_default();

    let figure = typed.parse().ok().filter(|figure| range.contains(figure));
    let (least, most) = range.into_inner();
    figure.ok_or_else(|| refusal!("scene-figure-unreadable", typed = typed, least = least, most = most))
}
