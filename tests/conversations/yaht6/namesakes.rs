//! Two characters of the same name.

use serde_json::json;

use crate::{discord::*, yaht6::player};

const BOTH: [&str; 2] = ["Aria (Ana)", "aria (Bob)"];

#[test]
fn a_source_that_fits_two_is_asked_again_and_each_has_its_suggestion() {
    let discord = Discord::with_bot();
    let (max, eve) = (discord.gm("Max"), player(&discord, "Eve", "Ruto", "Zora"));
    player(&discord, "Ana", "Aria", "Hylien");
    player(&discord, "Bob", "aria", "Kokiri");
    assert_eq!(max.autocomplete("gm damage", "source", "ar"), BOTH);
    let strike = |source: &str| max.slash("gm damage", json!({"player": eve, "source": source, "defence": 19}));
    strike("ARIA").assert_has(&BOTH.join(", "));
    eve.slash("sheet", json!({})).assert_has("12/12");
    strike("aria (ana)").assert_has("20 (Aria)");

    max.slash("npc set", json!({"name": "Aria", "power": 21}));
    player(&discord, "Bob", "Aria", "Goron");
    let all = ["Aria (NPC)", "Aria (Ana)", "aria (Bob)", "Aria (Bob 2)"];
    assert_eq!(max.autocomplete("gm damage", "source", "ar"), all);
    strike("Aria (NPC)").assert_has("21 (Aria)");
}

#[test]
fn every_menu_tells_them_apart() {
    let discord = Discord::with_bot();
    let (max, eve) = (discord.gm("Max"), player(&discord, "Eve", "Ruto", "Zora"));
    player(&discord, "Ana", "Aria", "Hylien");
    player(&discord, "Bob", "aria", "Kokiri");
    max.slash("npc set", json!({"name": "Lobo"}));
    let foes = max.slash("scene start", json!({"encounter": "Lobo"}));
    let board = max.slash("play", json!({}));
    let check = max.slash("gm check", json!({"attributes": "pow", "difficulty": "20"}));
    let roll = eve.click(&eve.slash("roll", json!({"attributes": "pow", "base": "99"})), "Accept");
    let pages = [
        max.tap(&board, &["GM"]),
        max.tap(&board, &["GM", "Health"]),
        max.tap(&board, &["GM", "Give"]),
        max.tap(&board, &["GM", "Give", "Heart crystal"]),
        max.tap(&board, &["GM", "Check"]),
        max.tap(&foes, &["Strike", "Play for"]),
        max.click(&check, "Roll"),
        max.click(&roll, "Damage"),
    ];
    for page in pages {
        let options = page.options(0).concat();
        assert!(BOTH.iter().all(|label| options.contains(label)), "{options}");
    }
    for label in BOTH {
        board.assert_has(label);
        check.assert_has(label);
    }
}
