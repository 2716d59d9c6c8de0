//! For tests: the longest content that each screen can be asked to show.

use serde_json::json;

use super::Settings;
use crate::{
    rules::addons::{Character, Gauge, Mode, Skill, Tier},
    text::Line,
};

/// Nearly all markup, which doubles when it is escaped.
pub fn line<const MAX: usize>(number: usize) -> Line<MAX> {
    Line::new(&format!("{number:*<MAX$}")).unwrap()
}

pub fn settings() -> Settings {
    Settings { mode: Mode::SuccessesToo, fumbles: true, categories: Some(std::array::from_fn(line)) }
}

pub fn character() -> Character {
    let skills = Skill::all().flat_map(|skill| {
        let addon = (json!({"addon": skill}), 8);
        [addon.clone(), addon.clone(), addon, (json!({"desagrement": skill}), -8)]
    });
    let item = json!({"item": {"uses": {"permanent": {"used": 0}}, "zone": u32::MAX}});
    let loose = [item, json!("calamity")].into_iter().flat_map(|kind| vec![(kind, 8); Character::MAX_SLOTS]);
    let traits: Vec<_> = (skills.chain(loose).enumerate())
        .map(|(at, (kind, value))| json!({"name": line::<40>(at), "value": value, "kind": kind}))
        .collect();
    serde_json::from_value(json!({"name": line::<64>(0), "pouvoir": Character::MAX_POUVOIR, "traits": traits})).unwrap()
}

pub fn gauge() -> Gauge {
    let tiers = (1..=Gauge::MAX_TIERS).map(|at| Tier { at: 900 + at as u16, reward: Some(line(at)), reached: true });
    Gauge { progress: 998, tiers: tiers.collect(), delay_seconds: Some(u32::MAX), ..Gauge::new(line(0), 999) }
}
