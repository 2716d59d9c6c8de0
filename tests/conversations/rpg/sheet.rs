use serde_json::{Value, json};

use crate::discord::*;

#[test]
fn a_sheet_is_edited_tested_and_undone() {
    let discord = Discord::with_dice("14,8");
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    ana.slash("rpg create", json!({"name": "Nell", "body": 7, "skills": "Search 12", "gear": "EPEE LONGUE, hauberk"}));
    assert_eq!(ana.autocomplete("rpg edit", "gear", "dagger, longb"), ["dagger, Longbow"]);
    assert_eq!(ana.autocomplete("rpg edit", "discard", ""), ["Longsword", "Hauberk"]);
    ana.slash(
        "rpg edit",
        json!({"skills": "search 0; Archery 13/4", "gear": "longbow", "discard": "hauberk", "max_hp": 14}),
    );
    for bad in
        [json!({"skills": "Search"}), json!({"gear": "sword"}), json!({"gear": "laser"}), json!({"hp": 15}), json!({})]
    {
        assert!(ana.slash("rpg edit", bad).is_private());
    }
    assert!(bob.slash("rpg edit", json!({"character": "Nell", "hp": 1})).is_private());
    ana.slash("undo", json!({}));
    ana.slash("rpg test", json!({"ability": "corps"})).assert_has("against 14");
    ana.slash("rpg test", json!({"ability": "Body", "undoubled": true})).assert_has("against 7");
    ana.slash("sheet", json!({})).assert_has("Search").assert_has("Hauberk");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_sheet_travels_in_a_file_that_is_checked() {
    let discord = Discord::with_bot();
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    ana.slash("rpg create", json!({"name": "Nell", "courage": 12, "skills": "Search 12/2", "gear": "net, shield"}));
    ana.slash("rpg condition", json!({"name": "bleeding", "loss": "1d4", "rounds": 3}));
    let saved: Value = serde_json::from_slice(&ana.slash("character export", json!({})).files()[0].bytes).unwrap();
    let import = |old: &str, new: &str| {
        let file = discord.file("nell.json", saved.to_string().replace(old, new));
        bob.slash("character import", json!({"file": file}))
    };
    import("\"courage\":12", "\"courage\":20").assert_has("courage").assert_has("1 to 19");
    import("\"net\"", "\"hauberk\"").assert_has("weapons");
    import("\"net\"", "\"Filet\"");
    assert_eq!(bob.slash("sheet", json!({})).text(), ana.slash("sheet", json!({})).text());
}
