//! The stand-in's own proof: it takes a request at a limit, and refuses it one step further.

use serde_json::{Value, json};

use super::Discord;
use super::rest::Call;
use super::world::{APPLICATION, Id, Intent, Trigger};

const ACCEPTED: u32 = 0;
const INVALID: u32 = 50035;

fn call(method: &str, path: String, body: Value) -> Call {
    let (method, uploads) = (method.to_owned(), Vec::new());
    Call { wants_translations: false, wants_response: false, method, path, authorised: true, body, uploads }
}

/// Plays the bot's part by hand.
struct Probe {
    discord: Discord,
    interaction: Id,
}

impl Probe {
    fn new() -> Self {
        let discord = Discord::new();
        let intent = Intent {
            trigger: Trigger::Command,
            user: discord.user("Ana").id,
            room: discord.general().id,
            source: None,
            data: json!({}),
            caption: None,
        };
        let interaction = discord.world().deliver(intent);
        Self { discord, interaction }
    }

    /// Returns Discord's error code, and checks that a refusal would have failed the test.
    fn call(&self, method: &str, path: String, body: Value) -> u32 {
        let verdict = self.discord.world().answer(&call(method, path, body));
        assert_eq!(self.discord.take_violations().len(), usize::from(verdict.is_err()));
        verdict.map_or_else(|refusal| refusal.code, |_| ACCEPTED)
    }

    fn reply(&self, message: Value) -> u32 {
        let path = format!("/interactions/{0}/token-{0}/callback", self.interaction);
        self.call("POST", path, json!({"type": 4, "data": message}))
    }

    fn follow_up(&self) -> u32 {
        let path = format!("/webhooks/{APPLICATION}/token-{}", self.interaction);
        self.call("POST", path, json!({"content": "And then"}))
    }

    fn register(&self, command: Value) -> u32 {
        self.call("PUT", format!("/applications/{APPLICATION}/commands"), json!([command]))
    }
}

#[track_caller]
fn assert_limit(limit: usize, message: impl Fn(usize) -> Value) {
    assert_eq!(Probe::new().reply(message(limit)), ACCEPTED);
    assert_eq!(Probe::new().reply(message(limit + 1)), INVALID);
}

fn row_of(components: impl IntoIterator<Item = Value>) -> Value {
    json!({"components": [{"type": 1, "components": Vec::from_iter(components)}]})
}

fn button(id: impl ToString) -> Value {
    json!({"type": 2, "style": 1, "label": "Go", "custom_id": id.to_string()})
}

#[test]
fn texts_are_counted_in_characters_and_across_embeds() {
    let embed = |length| json!({"description": "é".repeat(length)});
    assert_limit(2000, |n| json!({"content": "é".repeat(n)}));
    assert_limit(4096, |n| json!({"embeds": [embed(n)]}));
    assert_limit(6000, |n| json!({"embeds": [embed(3000), embed(n - 3000)]}));
    assert_eq!(Probe::new().reply(json!({"content": " "})), 50006);
}

#[test]
fn a_row_takes_five_buttons_with_distinct_ids() {
    assert_limit(5, |n| row_of((0..n).map(button)));
    assert_limit(100, |n| row_of([button("x".repeat(n))]));
    assert_limit(1, |n| row_of(vec![button("same"); n]));
}

#[test]
fn a_v2_message_takes_forty_components_and_no_content_embed_or_stray_file() {
    let v2 = |components: Value| json!({"flags": 1 << 15, "allowed_mentions": {}, "components": components});
    let text = |length| json!({"type": 10, "content": "é".repeat(length)});
    let container = |inside: Value| json!({"type": 17, "components": inside});
    assert_limit(40, |n| v2(json!([container(json!(vec![text(1); n - 1]))])));
    assert_limit(4000, |n| v2(json!([text(2000), container(json!([text(n - 2000)]))])));
    let mut with_content = v2(json!([text(1)]));
    with_content["content"] = json!("Both");
    for message in [
        with_content,
        v2(json!([text(0)])),
        v2(json!([button("loose")])),
        v2(json!([container(json!([container(json!([text(1)]))]))])),
        v2(json!([{"type": 9, "components": [text(1)]}])),
        v2(json!([{"type": 13, "file": {"url": "attachment://missing.csv"}}])),
        json!({"components": [text(1)]}),
    ] {
        assert_eq!(Probe::new().reply(message.clone()), INVALID, "{message}");
    }
}

#[test]
fn the_v2_flag_cannot_be_removed() {
    let (probe, text) = (Probe::new(), json!([{"type": 10, "content": "Hello"}]));
    assert_eq!(probe.reply(json!({"flags": 1 << 15, "allowed_mentions": {}, "components": text})), ACCEPTED);
    let original = format!("/webhooks/{APPLICATION}/token-{}/messages/@original", probe.interaction);
    assert_eq!(probe.call("PATCH", original, json!({"flags": 0, "content": "Done", "components": []})), INVALID);
}

#[test]
fn a_form_holds_labels_and_is_stale_if_its_id_has_served() {
    let input = json!({"type": 4, "custom_id": "name", "style": 1});
    let open = |probe: &Probe, field: &Value| {
        let path = format!("/interactions/{0}/token-{0}/callback", probe.interaction);
        let form = json!({"custom_id": "form", "title": "Form", "components": [field]});
        probe.call("POST", path, json!({"type": 9, "data": form}))
    };
    assert_eq!(open(&Probe::new(), &json!({"type": 1, "components": [input]})), INVALID);
    let (probe, label) = (Probe::new(), json!({"type": 18, "label": "Name", "component": input}));
    assert_eq!(open(&probe, &label), ACCEPTED);
    let again = json!({"custom_id": "form", "title": "Form", "components": [label]});
    assert!(probe.discord.world().check_form(&again).is_ok());
    assert!(probe.discord.take_violations()[0].starts_with("stale form"));
}

#[test]
fn a_menu_is_stuck_until_its_message_is_edited() {
    for (response, violations) in [(4, 1), (7, 0)] {
        let probe = Probe::new();
        probe.reply(json!({"content": "Pick one"}));
        let mut world = probe.discord.world();
        let opening = &world.exchanges[&probe.interaction];
        let (source, data) = (opening.original, json!({"component_type": 3}));
        let pick = Intent { trigger: Trigger::Component, source, data, ..opening.intent.clone() };
        let path = format!("/interactions/{0}/token-{0}/callback", world.deliver(pick));
        assert!(world.answer(&call("POST", path, json!({"type": response, "data": {"content": "Picked"}}))).is_ok());
        assert_eq!(world.take_violations().len(), violations);
    }
}

#[test]
fn a_die_face_is_not_an_emoji() {
    for (emoji, expected) in [("🎲", ACCEPTED), ("⚀", INVALID)] {
        let mut button = button("roll");
        button["emoji"] = json!({"name": emoji});
        assert_eq!(Probe::new().reply(row_of([button])), expected);
    }
}

#[test]
fn an_interaction_takes_one_response_then_follow_ups_for_fifteen_minutes() {
    let probe = Probe::new();
    assert_eq!(probe.follow_up(), 10015);
    assert_eq!(probe.reply(json!({"content": "Once"})), ACCEPTED);
    assert_eq!(probe.reply(json!({"content": "Twice"})), 40060);
    probe.discord.advance(14 * 60);
    assert_eq!(probe.follow_up(), ACCEPTED);
    probe.discord.advance(60);
    assert_eq!(probe.follow_up(), 50027);
}

#[test]
fn a_translated_name_obeys_the_same_rules() {
    let named = |french| json!({"name": "dice", "description": "Dice", "name_localizations": {"fr": french}});
    assert_eq!(Probe::new().register(named("dés")), ACCEPTED);
    assert_eq!(Probe::new().register(named("Dés")), INVALID);
}

#[test]
#[should_panic(expected = "a mention without allowed_mentions")]
fn a_violation_fails_the_test_when_it_ends() {
    let probe = Probe::new();
    let call = Call {
        method: "POST".to_owned(),
        path: format!("/interactions/{0}/token-{0}/callback", probe.interaction),
        body: json!({"type": 4, "data": {"content": "@everyone"}}),
        ..Call::default()
    };
    assert!(probe.discord.world().answer(&call).is_ok());
}

#[test]
#[should_panic(expected = "orphan reply")]
fn a_public_reply_to_a_private_message_fails_the_test() {
    let probe = Probe::new();
    probe.reply(json!({"content": "A panel", "flags": 64}));
    let mut world = probe.discord.world();
    let panel = &world.exchanges[&probe.interaction];
    let press = Intent { trigger: Trigger::Component, source: panel.original, ..panel.intent.clone() };
    let press = world.deliver(press);
    let path = format!("/interactions/{press}/token-{press}/callback");
    let body = json!({"type": 4, "data": {"content": "For everyone"}});
    assert!(world.answer(&Call { method: "POST".to_owned(), path, body, ..Call::default() }).is_ok());
}

#[test]
fn a_mention_that_a_phone_would_show_blank_fails_the_test() {
    for (mut message, violations) in [
        (json!({"content": "<@7> Your turn"}), 0),
        (json!({"content": "<@7>\nYour turn"}), 1),
        (json!({"flags": 1 << 15, "components": [{"type": 10, "content": "<@7> Your turn"}]}), 1),
    ] {
        let probe = Probe::new();
        message["allowed_mentions"] = json!({"users": ["7"]});
        let path = format!("/interactions/{0}/token-{0}/callback", probe.interaction);
        let call =
            Call { method: "POST".to_owned(), path, body: json!({"type": 4, "data": message}), ..Call::default() };
        assert!(probe.discord.world().answer(&call).is_ok());
        assert_eq!(probe.discord.take_violations().len(), violations);
    }
}
