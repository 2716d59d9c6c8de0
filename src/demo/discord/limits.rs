//! Discord's limits on messages and suggestions. Lengths are in characters.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::world::{Body, Id, components, id_of, list, string, walk};

pub const FILE_BYTES: usize = 10 << 20;
pub const REQUEST_BYTES: usize = 25 << 20;

/// The emojis below U+1F000. The die faces ⚀–⚅, ✓ and ★ are not among them.
const EARLY_EMOJIS: &str = "©®‼⁉™ℹ↔↕↖↗↘↙↩↪⌚⌛⌨⏏⏩⏪⏫⏬⏭⏮⏯⏰⏱⏲⏳⏸⏹⏺Ⓜ▪▫▶◀◻◼◽◾☀☁☂☃☄☎☑☔☕☘☝☠☢☣☦☪☮☯\
    ☸☹☺♀♂♈♉♊♋♌♍♎♏♐♑♒♓♟♠♣♥♦♨♻♾♿⚒⚓⚔⚕⚖⚗⚙⚛⚜⚠⚡⚧⚪⚫⚰⚱⚽⚾⛄⛅⛈⛎⛏⛑⛓⛔⛩⛪⛰⛱⛲⛳⛴⛵⛷⛸⛹⛺⛽\
    ✂✅✈✉✊✋✌✍✏✒✔✖✝✡✨✳✴❄❇❌❎❓❔❕❗❣❤➕➖➗➡➰➿⤴⤵⬅⬆⬇⬛⬜⭐⭕〰〽㊗㊙";

type Emojis = BTreeMap<Id, String>;
pub type Verdict<T = ()> = Result<T, Refusal>;

/// An error as Discord would answer it.
#[derive(Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub reason: String,
    /// Whether the bot should have known better, which fails a test.
    pub violation: bool,
}

impl Refusal {
    pub fn new(status: u16, code: u32, reason: impl Display) -> Self {
        Self { status, code, reason: reason.to_string(), violation: true }
    }

    pub fn invalid(reason: impl Display) -> Self {
        Self::new(400, 50035, reason)
    }

    pub fn excused_if(self, excused: bool) -> Self {
        Self { violation: !excused, ..self }
    }

    pub fn excused(self) -> Self {
        self.excused_if(true)
    }
}

pub fn require(holds: bool, otherwise: impl Display) -> Verdict {
    if holds { Ok(()) } else { Err(Refusal::invalid(otherwise)) }
}

pub fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Verdict {
    require(allowed.contains(&found), format_args!("{what}: {found} is outside {allowed:?}"))
}

/// Checks a text, and returns its length.
pub fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Verdict<usize> {
    let found = text.trim().chars().count();
    require(allowed.contains(&found), format_args!("{what} has {found} characters, outside {allowed:?}: {text:.120}"))?;
    Ok(found)
}

pub fn unique<'a>(what: &str, values: impl IntoIterator<Item = &'a str>) -> Verdict {
    let mut seen = HashSet::new();
    values.into_iter().try_for_each(|value| require(seen.insert(value), format_args!("{what} {value:?} appears twice")))
}

/// A pair of bounds such as `min_values` and `max_values`, with Discord's defaults.
pub fn bounds(part: &Value, of: &str, defaults: RangeInclusive<usize>) -> RangeInclusive<usize> {
    let bound = |end, default: &usize| part[format!("{end}_{of}")].as_u64().map_or(*default, |n| n as usize);
    bound("min", defaults.start())..=bound("max", defaults.end())
}

pub fn message(body: &Body, emojis: &Emojis) -> Verdict {
    let content = length("content", &body.content, 0..=2000)?;
    if content + body.embeds.len() + body.rows.len() + body.files.len() == 0 {
        return Err(Refusal::new(400, 50006, "the message is empty"));
    }
    count("embeds", body.embeds.len(), 0..=10)?;
    let total = body.embeds.iter().map(embed).sum::<Verdict<usize>>()?;
    count("characters over all embeds", total, 0..=6000)?;
    count("files", body.files.len(), 0..=10)?;
    if let Some(file) = body.files.iter().find(|file| file.bytes.len() > FILE_BYTES) {
        return Err(Refusal::new(413, 40005, format!("{} is too large", file.name)));
    }
    if body.is_v2 {
        layout(body, emojis)?;
    } else {
        count("rows", body.rows.len(), 0..=5)?;
        body.rows.iter().try_for_each(|each| row(each, emojis))?;
    }
    custom_ids(&body.rows)
}

/// A Components V2 message.
fn layout(body: &Body, emojis: &Emojis) -> Verdict {
    require(body.content.is_empty() && body.embeds.is_empty(), "a V2 message has no content or embeds")?;
    count("components", walk(&body.rows).len(), 1..=40)?;
    let text = body.texts().iter().map(|text| length("a text display", text, 1..=4000)).sum::<Verdict<usize>>()?;
    count("characters over all text displays", text, 0..=4000)?;
    let named: Vec<_> = walk(&body.rows).into_iter().flat_map(media).collect();
    let kept: Vec<_> = body.files.iter().map(|file| format!("attachment://{}", file.name)).collect();
    require(named == kept, format_args!("the components name {named:?}, and the files are {kept:?}"))?;
    body.rows.iter().try_for_each(|part| block(part, emojis, false))
}

fn block(part: &Value, emojis: &Emojis, is_in_container: bool) -> Verdict {
    let children = list(&part["components"]);
    match part["type"].as_u64() {
        Some(1) => row(part, emojis),
        Some(9) => {
            count("texts in a section", children.len(), 1..=3)?;
            require(children.iter().all(|child| child["type"] == 10), "a section holds text displays")?;
            if part["accessory"]["type"] == 11 {
                return length("alt text", string(&part["accessory"]["description"]), 1..=1024).map(drop);
            }
            require(part["accessory"]["type"] == 2, "a section needs its button or its thumbnail")?;
            button(&part["accessory"], emojis)
        }
        Some(12) => {
            let pictures = list(&part["items"]);
            count("pictures in a gallery", pictures.len(), 1..=10)?;
            pictures.iter().try_for_each(|it| length("alt text", string(&it["description"]), 1..=1024).map(drop))
        }
        Some(10 | 13 | 14) => Ok(()),
        Some(17) if !is_in_container => {
            count("components in a container", children.len(), 1..=40)?;
            children.iter().try_for_each(|child| block(child, emojis, true))
        }
        _ => Err(Refusal::invalid(format!("a component of type {} cannot stand here", part["type"]))),
    }
}

/// The addresses of a gallery's pictures, of a thumbnail, or of a file.
pub fn media(part: &Value) -> Vec<&str> {
    let all = list(&part["items"]).iter().map(|item| &item["media"]).chain(part.get("file")).chain(part.get("media"));
    all.map(|media| string(&media["url"])).collect()
}

/// Returns the characters that count towards the message's total.
fn embed(embed: &Value) -> Verdict<usize> {
    let fields = list(&embed["fields"]);
    count("embed fields", fields.len(), 0..=25)?;
    let mut total = length("embed title", string(&embed["title"]), 0..=256)?
        + length("embed description", string(&embed["description"]), 0..=4096)?
        + length("embed footer", string(&embed["footer"]["text"]), 0..=2048)?
        + length("embed author", string(&embed["author"]["name"]), 0..=256)?;
    for field in fields {
        total += length("field name", string(&field["name"]), 0..=256)?
            + length("field value", string(&field["value"]), 0..=1024)?;
    }
    let pictured = embed["image"].is_object() || embed["thumbnail"].is_object();
    require(total > 0 || pictured, "an embed is empty")?;
    Ok(total)
}

fn row(row: &Value, emojis: &Emojis) -> Verdict {
    require(row["type"] == 1, "a component is outside any row")?;
    let parts = list(&row["components"]);
    count("components in a row", parts.len(), 1..=5)?;
    parts.iter().try_for_each(|part| match part["type"].as_u64() {
        Some(2) => button(part, emojis),
        Some(3 | 5..=8) if parts.len() == 1 => select(part, emojis),
        _ => Err(Refusal::invalid("a row holds buttons, or one select")),
    })
}

fn custom_ids(rows: &[Value]) -> Verdict {
    let ids = || components(rows).filter(|part| part["url"].is_null()).map(|part| string(&part["custom_id"]));
    ids().try_for_each(|id| length("custom_id", id, 1..=100).map(drop))?;
    unique("custom_id", ids())
}

fn button(button: &Value, emojis: &Emojis) -> Verdict {
    let label = length("button label", string(&button["label"]), 0..=80)?;
    require(label > 0 || button["emoji"].is_object(), "a button has neither label nor emoji")?;
    let link = button["style"] == 5;
    require(
        button["url"].is_string() == link && button["custom_id"].is_string() != link,
        "a link button takes a url, and any other a custom_id",
    )?;
    emoji(&button["emoji"], emojis)
}

pub fn select(select: &Value, emojis: &Emojis) -> Verdict {
    length("placeholder", string(&select["placeholder"]), 0..=150)?;
    let picks = bounds(select, "values", 1..=1);
    count("max_values", *picks.end(), 1.max(*picks.start())..=25)?;
    if select["type"] != 3 {
        return Ok(());
    }
    let options = list(&select["options"]);
    count("select options", options.len(), *picks.end()..=25)?;
    let defaults = options.iter().filter(|option| option["default"] == true);
    count("default options", defaults.count(), 0..=*picks.end())?;
    for option in options {
        length("option label", string(&option["label"]), 1..=100)?;
        length("option value", string(&option["value"]), 1..=100)?;
        length("option description", string(&option["description"]), 0..=100)?;
        emoji(&option["emoji"], emojis)?;
    }
    unique("option value", options.iter().map(|option| string(&option["value"])))
}

fn emoji(emoji: &Value, uploaded: &Emojis) -> Verdict {
    let name = string(&emoji["name"]);
    let pictogram = |c| matches!(c, '🀄' | '🃏' | '\u{1F170}'..='\u{1FAFF}') || EARLY_EMOJIS.contains(c);
    let keycap = name.ends_with('\u{20E3}');
    let real = match id_of(&emoji["id"]) {
        Some(id) => uploaded.contains_key(&id),
        None => keycap || (name.starts_with(pictogram) && !name.contains(|c: char| c.is_ascii())),
    };
    require(emoji.is_null() || real, format_args!("{emoji} is not an emoji"))
}

/// An option's fixed choices, or its suggestions.
pub fn choices(choices: &[Value]) -> Verdict {
    count("choices", choices.len(), 0..=25)?;
    for choice in choices {
        length("choice name", string(&choice["name"]), 1..=100)?;
        length("choice value", string(&choice["value"]), 0..=100)?;
    }
    Ok(())
}

/// A phone shows the start of `content`, and nothing of a V2 message.
pub fn reads_in_a_notification(body: &Body) -> bool {
    let opening = body.content.lines().next().unwrap_or_default();
    opening.split_whitespace().any(|word| !word.starts_with("<@") && word.contains(char::is_alphabetic))
}

/// The mentions in `content` that notify someone, given the request's `allowed_mentions`.
pub fn pings(content: &str, allowed: &Value) -> Vec<String> {
    let parses = |kind: &str| allowed.is_null() || list(&allowed["parse"]).iter().any(|each| each == kind);
    let tagged = content.split("<@").skip(1).filter_map(|rest| {
        let (tag, _) = rest.split_once('>')?;
        let kind = if tag.starts_with('&') { "roles" } else { "users" };
        let id = tag.trim_start_matches(['&', '!']).parse().ok()?;
        let listed = list(&allowed[kind]).iter().any(|each| id_of(each) == Some(id));
        (listed || parses(kind)).then(|| format!("<@{tag}>"))
    });
    let crowds = ["@everyone", "@here"].into_iter().filter(|crowd| parses("everyone") && content.contains(crowd));
    tagged.chain(crowds.map(String::from)).collect()
}
