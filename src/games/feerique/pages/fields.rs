//! The fields that several forms have.

use std::ops::RangeInclusive;

use crate::{
    games::feerique::actions::wording::signed,
    rules::feerique::{Character, Gift, MAX_RATING},
    table::{Arg, phrase, refusal},
    text::Key,
    ui::Field,
};

/// In the character's own heights.
const HEIGHTS: RangeInclusive<f64> = 0.25..=1000.0;

pub fn rating(label: impl Into<Arg>) -> Field<i16> {
    Field::figure(label, -MAX_RATING..=MAX_RATING)
}

pub fn modifier(so_far: Option<i16>) -> Field<Option<i16>> {
    rating(phrase!("feerique-modifier")).optional().value_if(so_far).example("-4")
}

pub fn height() -> Field<f64> {
    Field::text(phrase!("feerique-panel.height"), 10).parsed(|typed| {
        let height = typed.replace(',', ".").parse().ok().filter(|height| HEIGHTS.contains(height));
        height.ok_or_else(|| refusal!("feerique-bad-height", typed = typed))
    })
}

pub fn gift_label(gift: &Gift) -> String {
    format!("{} {}", gift.name, signed(gift.rating.get()))
}

pub fn gift_options(gifts: &[Gift]) -> impl Iterator<Item = (Key, String)> {
    gifts.iter().map(|gift| (Key::of(&gift.name), gift_label(gift)))
}

/// Otherwise the form leaves it out.
pub fn required_if<T: Clone + Send + Sync + 'static>(is_asked: bool, field: Field<T>) -> Field<Option<T>> {
    if is_asked { field.parsed(|answer| Ok(Some(answer))) } else { field.optional().only_if(false) }
}

/// The chosen gifts, as a command would take them. Even with none, a typed skill is then that character's.
pub fn gift_names(sheet: Option<&Character>, chosen: &[Key]) -> Option<String> {
    let names: Vec<_> = sheet?.gifts().map(|gift| &*gift.name).filter(|name| chosen.contains(&Key::of(name))).collect();
    Some(names.join(","))
}
