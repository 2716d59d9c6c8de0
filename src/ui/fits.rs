use std::collections::HashSet;

use serde_json::Value;

use super::{Reply, limits::*};

/// Panics if Discord would refuse this reply, or one of its follow-ups.
#[track_caller]
pub fn assert_fits(reply: &Reply) {
    let message = reply.to_json();
    let within = |text: &Value, least: usize, most: usize| {
        let length = text.as_str().map_or(0, |text| text.chars().count());
        assert!((least..=most).contains(&length), "{text} is not {least} to {most} long, in {message}");
        length
    };
    let parts = walk(&message["components"]);
    assert!((1..=COMPONENTS).contains(&parts.len()), "{} components in {message}", parts.len());
    let (mut ids, mut text) = (HashSet::new(), 0);
    for part in parts {
        let children = |field: &str| part[field].as_array().map_or(0, Vec::len);
        match part["type"].as_u64().unwrap() {
            1 => assert!((1..=ROW_BUTTONS).contains(&children("components")), "a bad row in {message}"),
            3 => assert!((1..=CHOICES).contains(&children("options")), "a bad menu in {message}"),
            10 => text += within(&part["content"], 1, MESSAGE_TEXT),
            _ => {}
        }
        for option in part["options"].as_array().into_iter().flatten() {
            within(&option["label"], 1, CHOICE_TEXT);
            within(&option["value"], 1, CHOICE_TEXT);
        }
        if let Some(id) = part.get("custom_id") {
            within(id, 1, 100);
            assert!(ids.insert(id), "an id stands twice in {message}");
        }
    }
    assert!(text <= MESSAGE_TEXT, "too much text in {message}");
    reply.follow_ups.iter().for_each(assert_fits);
}

/// Every component, nested ones included.
fn walk(components: &Value) -> Vec<&Value> {
    let all = components.as_array().into_iter().flatten();
    all.flat_map(|part| [vec![part], walk(&part["components"]), part.get("accessory").into_iter().collect()].concat())
        .collect()
}

impl Reply {
    /// All its text, without its controls.
    pub fn to_text(&self) -> String {
        let message = self.to_json();
        let texts: Vec<_> = walk(&message["components"]).iter().filter_map(|part| part["content"].as_str()).collect();
        texts.join("\n")
    }
}
