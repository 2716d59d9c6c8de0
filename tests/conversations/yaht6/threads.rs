//! What is said in a private thread stays there, and brings nobody in.

use serde_json::json;

use crate::{discord::*, yaht6::player};

#[test]
fn again_does_not_publish_the_words_of_a_thread() {
    let discord = Discord::with_bot();
    let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"));
    let aside = ana.at(&discord.private_thread(&discord.general(), &[&ana]));
    aside.slash("item add", json!({"name": "Stiletto", "kind": "weapon", "power": 30}));
    let first = aside.slash("roll", json!({"action": "poison the well", "item": "Stiletto"}));
    assert!(!ana.tap(&first, &["Accept", "Again"]).is_private());
    let again = ana.tap(&ana.slash("roll", json!({})), &["Accept", "Again"]);
    assert!(again.assert_has("poison the well").is_private());
    ana.click(&again, "Accept");
    bob.slash("log", json!({}));
    let seen = discord.seen_by(&bob);
    assert!(!seen.contains("poison") && !seen.contains("Stiletto"), "{seen}");
}

#[test]
fn everyone_in_a_thread_is_those_who_play_in_it() {
    let discord = Discord::with_bot();
    let (max, _) = (discord.gm("Max"), discord.gm("Zoe"));
    let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Ruto", "Zora"));
    let thread = discord.private_thread(&discord.general(), &[&max, &ana]);
    let aside = max.at(&thread);
    ana.at(&thread).slash("sheet", json!({}));
    aside.slash("npc set", json!({"name": "Lobo"}));
    let check = aside.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}));
    check.follow_up(0).assert_has("Aria").assert_lacks("Ruto");
    for card in [check, aside.slash("scene attack", json!({"npc": "Lobo"}))] {
        card.assert_has("@Ana").assert_has("Aria").assert_lacks("@Bob").assert_lacks("Ruto");
    }
    aside.slash("gm crystal", json!({})).assert_has("Aria");
    bob.slash("sheet", json!({})).assert_has("12/12");
    aside.slash("gm damage", json!({"player": ana, "hp": 99})).assert_has("@Max").assert_lacks("@Zoe");
    max.slash("gm check", json!({"attributes": "dex", "difficulty": "20"})).assert_has("@Bob");
}
