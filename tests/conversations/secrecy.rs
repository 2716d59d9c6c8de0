//! One crawl, for every game. Sheets are closed, and each secret field holds a marker. A player pries, then the owner
//! of the sheet and the GM use every control and command. Nothing that reached the first player may hold a marker.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};

use crate::discord::*;

/// What gives a secret away on purpose, or ends the game.
const SPARED: &[&str] = &[
    "table",
    "Closed sheets",
    "Game",
    "character reveal",
    "Reveal",
    "Share",
    "Show",
    "show",
    "character delete",
    "undo",
    "Undo",
    "Dismiss",
    "Players",
    "Secret",
    "Tell the table",
    // The options that reveal or end an effect.
    "✨",
];

struct Game {
    id: &'static str,
    /// The command that makes a character, and its options but for the name.
    creation: (&'static str, Value),
    /// Laid over the export of Ana's character.
    sheet: Value,
    /// The GM's commands.
    prepared: Vec<(&'static str, Value)>,
    /// The figures planted above. Every planted word starts with `Qz`.
    figures: &'static [&'static str],
}

fn crawl(game: Game) {
    let mut chance = ChaCha8Rng::seed_from_u64(6);
    let faces: Vec<String> = (0..9000).map(|_| chance.random_range(1..=4).to_string()).collect();
    let discord = Discord::with_dice(&faces.join(","));
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    let import = |user: &User, what: &str, file: Value| {
        user.slash(&format!("{what} import"), json!({"file": discord.file("planted.json", file.to_string())}))
    };
    let settings =
        json!({"game": "table", "kind": "settings", "owner": null, "data": {"closed_sheets": true, "game": game.id}});
    max.click(
        &import(&max, "table", json!({"format": "yaht6-table", "version": 1, "language": "en", "records": [settings]})),
        0,
    );
    // So that no record's id reads as a planted figure.
    discord.execute_sql("UPDATE sqlite_sequence SET seq = 100000");
    for (user, name) in [(&ana, "Model"), (&bob, "Darmani")] {
        let mut options = game.creation.1.clone();
        options["name"] = name.into();
        user.slash(game.creation.0, options);
    }
    let export = |user: &User, what: &str| user.slash(&format!("{what} export"), json!({})).files()[0].text();
    let mut hero: Value = serde_json::from_str(&export(&ana, "character")).unwrap();
    hero["data"]["name"] = "Aria".into();
    for (field, value) in game.sheet.as_object().unwrap() {
        hero["data"][field] = value.clone();
    }
    import(&ana, "character", hero).assert_has("Aria");
    max.slash("note add", json!({"text": "Qzmayor lies", "notebook": "gm's notebook"}));
    let story = "# Inn\n> A [[Qzcellar|hatch]]. %% Qzdraft %%\nQztrap [[Lobo]] [[Ghoul]]\n## Qzcellar\n> Qzcold\n# Qzletter\n> Qzplea";
    max.click(&max.slash("prep import", json!({"file": discord.file("story.md", story)})), "Confirm");
    max.slash("show", json!({"page": "Inn"}));
    max.slash("show", json!({"page": "Qzletter", "player": ana}));
    plant_time_and_whispers(&max, &ana);
    for (command, options) in game.prepared {
        max.slash(command, options);
    }
    let stored = export(&max, "table");
    let markers = || game.figures.iter().chain(&["Qz"]);
    assert!(markers().all(|marker| has_word(&stored, marker)), "a marker was not planted:\n{stored}");

    let others = ["yaht6", "feerique", "rpg", "addons"].into_iter().filter(|other| *other != game.id);
    let spared: Vec<_> = SPARED.iter().copied().chain(others).collect();
    let commands = discord.commands();
    // The name of a skill is known once its owner rolls it in public.
    let mut unrolled = Some("Xylore");
    for (user, other) in [(&bob, &ana), (&ana, &bob), (&max, &ana), (&bob, &ana)] {
        let board = Message::clone(&user.slash("play", json!({})));
        let secrets = (user.id == max.id).then(|| Message::clone(&max.tap(&board, &["GM", "Secrets"])));
        let crawl = user
            .crawl(other)
            .sparing(&spared)
            .from(secrets)
            .from([board])
            .from(discord.messages_in(&discord.general()));
        assert!(crawl.typing(&commands).run() > 30);
        let seen = discord.seen_by(&bob);
        assert!(unrolled.take().is_none_or(|skill| !seen.contains(skill)));
        let mut leaks: Vec<_> = seen.lines().filter(|line| markers().any(|marker| has_word(line, marker))).collect();
        leaks.dedup();
        assert!(leaks.is_empty(), "{leaks:#?}");
    }
    assert!(markers().all(|marker| has_word(&discord.seen_by(&max), marker)));
}

/// The open effect ticks on a closed sheet.
fn plant_time_and_whispers(max: &User, ana: &User) {
    let page = max.slash("clock", json!({}));
    max.fill(&page, "Deadline", json!({"at": "in 2 h", "name": "Qzambush", "is_hidden": true}));
    max.fill(&page, "Reminder", json!({"at": "in 5 min", "text": "Qzthief"}));
    max.click(&page, "Effects");
    for (name, is_hidden) in [("Qzvenom", true), ("Cramp", false)] {
        let effect =
            json!({"name": name, "on": ["Aria"], "lasts": "10 min", "tick": "1/10min", "is_hidden": is_hidden});
        max.fill(&page, "Add", effect);
    }
    max.slash("whisper", json!({"text": "Qzplot", "player": ana}));
    ana.slash("whisper", json!({"text": "Qzconfession"}));
    max.slash("aside", json!({"player": ana}));
}

/// A figure counts only if it is not part of a longer one.
pub fn has_word(text: &str, word: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let goes_on = |rest: &str| rest.strip_prefix('.').unwrap_or(rest).starts_with(is_digit);
    let is_alone = |at: usize| !(text[..at].ends_with(is_digit) || goes_on(&text[at + word.len()..]));
    text.match_indices(word).any(|(at, _)| !word.starts_with(is_digit) || is_alone(at))
}

#[test]
fn in_yaht6() {
    crawl(Game {
        id: "yaht6",
        creation: ("character create", json!({"race": "Hylien", "virtue": "courage"})),
        sheet: json!({"rupees": 7351, "hearts": {"hp": 71, "max_hp": 76}, "notes": ["Qznote"], "songs": ["Qzsong"],
            "items": [{"name": "Qzitem", "kind": "other", "quantity": 1, "equipped": false}]}),
        prepared: vec![
            ("npc set", json!({"name": "Lobo", "hearts": 93, "power": 587, "note": "Qzweakness"})),
            ("prep item", json!({"name": "Mask", "price": 4219, "note": "Qzcurse"})),
            ("scene start", json!({"encounter": "Lobo"})),
        ],
        figures: &["7351", "76", "372", "587"],
    });
}

#[test]
fn in_feerique() {
    let figures = json!({"might": 12, "resistance": 8, "deftness": 12, "vigilance": 7, "essence": 20});
    crawl(Game {
        id: "feerique",
        creation: ("feerique create", figures),
        sheet: json!({"essence": 87, "affinities": [{"name": "Qzforest", "rating": 3}], "powers": [{"name": "Qzveil", "rating": 4}]}),
        prepared: vec![("feerique task", json!({"name": "Door", "obstruction": 593, "difficulty": 9, "secret": true}))],
        figures: &["87", "593"],
    });
}

#[test]
fn in_rpg() {
    crawl(Game {
        id: "rpg",
        creation: ("rpg create", json!({"skills": "Search 12"})),
        sheet: json!({"hp": 739, "max_hp": 751, "xp": 4219, "courage": 10, "sanity": 87, "phobias": ["Qzspiders"],
            "skills": [{"name": "Xylore", "score": 12, "mastery": 0, "taught": 0}]}),
        prepared: vec![("rpg-combat foe", json!({"name": "Ghoul", "hp": 593, "skill": 11}))],
        figures: &["739", "751", "4219", "87", "593"],
    });
}

#[test]
fn in_addons() {
    let addon = json!({"addon": {"category": 1, "dimension": "physical"}});
    crawl(Game {
        id: "addons",
        creation: ("addons create", json!({"people": "Elf", "value": 7})),
        sheet: json!({"pouvoir": 739, "traits": [{"name": "Qzblood", "value": 5, "kind": addon}]}),
        prepared: vec![("addons gauge", json!({"name": "Truce", "objective": 593, "secret": true}))],
        figures: &["739", "593"],
    });
}
