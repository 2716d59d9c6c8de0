mod figures;
mod play;

use super::*;
use crate::rules::yaht6::{
    attribute::{Attribute, Attributes},
    face::Face,
    setup::Setup,
};

/// Every aid under every kind of Vice, with the other settings in turn.
fn setups() -> Vec<Setup> {
    Setup::samples().chunks(3).enumerate().map(|(turn, settings)| settings[turn % 3]).collect()
}

fn needs(needs: &[(Attribute, i32)]) -> Needs {
    Needs::from_fn(|attribute| needs.iter().find(|(each, _)| *each == attribute).map(|(_, need)| *need))
}

fn meet(wanted: &[(Attribute, i32)]) -> Goal {
    Goal::Meet(needs(wanted))
}

fn aim(attributes: &[Attribute]) -> Attributes {
    Attributes::new(attributes.iter().copied()).unwrap()
}

fn pool(pips: &[u8]) -> Pool {
    pips.iter().map(|pips| Face::new(*pips).unwrap()).collect()
}

#[track_caller]
fn assert_near(got: f64, expected: f64, margin: f64) {
    assert!((got - expected).abs() <= margin, "{got} is not within {margin} of {expected}");
}
