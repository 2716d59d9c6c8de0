use serde_json::Value;

use super::{Reply, limits::*};

/// Panics if Discord would refuse this reply, or one of its follow-ups.
#[track_caller]
pub fn assert_fits(reply: &Reply) {
    let message = reply.to_json();
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let within = |text: &Value, least: usize, most: usize| {
        let length = text.as_str().map_or(0, |text| text.chars().count());
        assert!((least..=most).contains(&length), "{text} is not {least} to {most} long, in {message}");
        length
    };
    let mut embedded = 0;
    for embed in list(&message["embeds"]) {
        embedded += within(&embed["title"], 0, TITLE) + within(&embed["description"], 0, DESCRIPTION);
        embedded += within(&embed["footer"]["text"], 0, 2048) + within(&embed["author"]["name"], 0, TITLE);
        assert!(list(&embed["fields"]).len() <= 25, "too many fields in {message}");
        for field in list(&embed["fields"]) {
            embedded += within(&field["name"], 1, TITLE) + within(&field["value"], 1, FIELD_VALUE);
        }
    }
    assert!(embedded <= 6000 && list(&message["embeds"]).len() <= 10, "embeds too long in {message}");
    within(&message["content"], usize::from(embedded == 0), CONTENT);

    let rows = list(&message["components"]);
    assert!(rows.len() <= 5, "too many rows in {message}");
    let mut ids = std::collections::HashSet::new();
    for parts in rows.iter().map(|row| list(&row["components"])) {
        assert!((1..=ROW_BUTTONS).contains(&parts.len()), "a bad row in {message}");
        for part in parts {
            within(&part["custom_id"], 1, 100);
            within(&part["label"], 0, LABEL);
            within(&part["placeholder"], 0, 150);
            assert!(ids.insert(part["custom_id"].to_string()), "an id stands twice in {message}");
            if let Some(options) = part["options"].as_array() {
                assert!((1..=CHOICES).contains(&options.len()), "a bad menu in {message}");
                for option in options {
                    within(&option["label"], 1, CHOICE_TEXT);
                    within(&option["value"], 1, CHOICE_TEXT);
                    within(&option["description"], 0, CHOICE_TEXT);
                }
            }
        }
    }
    reply.follow_ups.iter().for_each(assert_fits);
}
