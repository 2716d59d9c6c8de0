//! The GM's views with the longest content allowed. The stand-in refuses whatever does not fit.

use serde_json::json;

use super::player;
use crate::discord::*;

/// Every character of it is escaped, so it doubles in length.
fn long(length: usize, tag: usize) -> String {
    format!("{tag:02}{}", "*".repeat(length - 2))
}

#[test]
fn a_full_table_with_the_longest_names_fits() {
    for language in ["english", "french"] {
        let discord = Discord::new().launch().env("YAHT6_BURST", "1000").dice(&["6"; 130].join(",")).start();
        let gm = if language == "french" { discord.user("Max").french().gm() } else { discord.gm("Max") };
        gm.slash("table language", json!({"language": language}));
        gm.slash("gm start", json!({}));
        let players: Vec<User> = (0..26).map(|n| player(&discord, &long(32, n), &long(64, n), "Gerudo")).collect();
        gm.slash("gm crystal", json!({}));

        let asked = json!({"attributes": "p m d t", "difficulty": "994/995/996/997/998/999", "action": long(200, 0)});
        let check = gm.slash("gm check", asked);
        players[..25].iter().for_each(|user| drop(user.click(&user.click(&check, 0), 6)));
        assert!(players[25].click(&check, 0).is_private());
        check.wait_for("24\\*");

        let boss = long(64, 99);
        gm.slash("npc set", json!({"name": boss, "hearts": 99, "power": 999, "loot": 200, "note": long(500, 0)}));
        for n in 0..12 {
            gm.slash("npc part", json!({"npc": boss, "part": long(64, n), "power": 0}));
        }
        let peek = gm.click(&check, "👁");
        gm.click(&gm.select(&peek, 0, &[&peek.options(0)[0]]), 0);
        gm.slash("gm check", json!({"attributes": "p m d t", "difficulty": "994/995/996/997/998/999", "npc": boss}));
        gm.slash("gm damage", json!({"npc": boss, "source": long(64, 1), "part": long(64, 1), "power": 9999}));
        gm.slash("gm oppose", json!({"attributes": "p m d t", "challenger": players[0], "defender": players[1]}));
        gm.slash("loot", json!({"dice": 200, "player": players[0]}));
        gm.click(&gm.slash("gm screen", json!({})), "2/");
        assert!(gm.slash("gm end", json!({})).follow_ups().last().unwrap().text().contains("25\\*"));
    }
}
