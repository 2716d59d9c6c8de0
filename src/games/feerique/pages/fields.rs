//! The fields that several forms have.

use std::ops::RangeInclusive;

use crate::{
    games::feerique::actions::wording::signed,
    rules::feerique::{Gift, MAX_RATING},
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
