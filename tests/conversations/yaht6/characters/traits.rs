//! Perks and flaws in play.

use serde_json::json;

use crate::{discord::*, yaht6::player};

#[test]
fn a_use_is_spent_once_until_the_next_game_session() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"));
    ana.slash("trait add", json!({"name": "prescience"}));
    gm.slash("trait add", json!({"name": "Moments de faiblesse", "player": ana}));
    let perks = |user: &User| user.click(&user.slash("sheet", json!({"player": ana})), "Perks");
    let sheet = perks(&ana);
    assert_eq!(sheet.options(0).len(), 1, "a flaw is the GM's to use");
    perks(&bob).assert_has("Prescience (1/1");
    let spend = ana.selecting(&sheet, 0, &["Use Prescience"]);
    spend.clone().run().follow_up(0).assert_has("uses **Prescience**");
    assert!(spend.run().follow_ups().is_empty());
    sheet.assert_has("Prescience (0/1");
    assert!(ana.slash("trait use", json!({"name": "Prescience"})).is_private());
    gm.select(&perks(&gm), 0, &["GM: Moments"]).follow_up(0).assert_has("The GM strikes");
    gm.slash("gm start", json!({}));
    ana.slash("trait use", json!({"name": "Prescience"})).assert_has("uses");
}

#[test]
fn perks_bring_their_effects_and_a_gm_adds_the_tables_own() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    ana.slash("trait add", json!({"name": "armoire a glace"})).assert_has("20 → **24**");
    assert!(ana.slash("trait add", json!({"name": "Sound waves"})).is_private());
    ana.slash("trait add", json!({"name": "Hybride"}));
    ana.slash("trait add", json!({"name": "Sound waves"}));
    ana.slash("trait remove", json!({"name": "Hybride"})).assert_has("Hybride, Sound waves");
    ana.slash("trait remove", json!({"name": "Peuple sacré"})).assert_has("comes with the race");
    ana.slash("trait add", json!({"name": "Phobie", "detail": "les cocottes"}));

    let own = json!({"name": "Cordon bleu", "kind": "perk", "order": 1, "description": "Un *festin*.", "once": true});
    assert!(ana.slash("trait define", own.clone()).is_private());
    gm.slash("trait define", own);
    let clash = json!({"name": "ITS-OVER-9000", "kind": "perk", "order": 1, "description": "?"});
    assert!(gm.slash("trait define", clash).is_private());
    assert_eq!(ana.autocomplete("trait add", "name", "cordon"), ["Cordon bleu ★ Un *festin*."]);
    ana.slash("trait add", json!({"name": "cordon bleu"}));
    ana.slash("trait use", json!({"name": "Cordon bleu"}));
    gm.slash("trait forget", json!({"name": "Cordon bleu"}));
    ana.click(&ana.slash("sheet", json!({})), "Perks").assert_has("Cordon bleu");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn hidden_difficulties_open_only_once_a_gm_confirms_the_perk() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let check = gm.slash("gm check", json!({"attributes": "power", "difficulty": "737", "hidden": true})).follow_up(0);
    ana.slash("trait add", json!({"name": "It's over 9000"}));
    assert!(ana.slash("trait confirm", json!({"player": ana})).is_private());
    ana.click(&check, "Peek").assert_lacks("737");
    gm.slash("trait confirm", json!({"player": ana}));
    ana.click(&check, "Peek").assert_has("737");
    ana.slash("trait remove", json!({"name": "It's over 9000"}));
    ana.slash("trait add", json!({"name": "It's over 9000"}));
    ana.click(&check, "Peek").assert_lacks("737");
}

#[test]
fn a_tables_own_perk_is_the_same_one_when_it_is_respelt() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let own = |name| json!({"name": name, "kind": "perk", "order": 1, "description": "A feast.", "once": true});
    gm.slash("trait define", own("cordon bleu"));
    ana.slash("trait add", json!({"name": "cordon bleu"}));
    gm.slash("trait forget", json!({"name": "cordon bleu"}));
    gm.slash("trait define", own("Cordon Bleu"));
    ana.slash("trait add", json!({"name": "Cordon Bleu"})).assert_has("already has");
    ana.slash("trait use", json!({"name": "Cordon Bleu"})).assert_has("A feast.");
}

#[test]
fn a_suggestions_label_does_as_well_as_its_value() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien").french());
    let own = json!({"name": "Chef ★ étoilé", "kind": "flaw", "order": 2, "description": "Long. ".repeat(30)});
    gm.slash("trait define", own.clone()).assert_has("A flaw for this table");
    gm.slash("trait define", own).assert_has("is changed");
    for (typed, name) in [("armoire", "Armoire à glace"), ("chef ★", "Chef ★ étoilé")] {
        let label = ana.autocomplete("trait add", "name", typed).remove(0);
        assert!(!ana.slash("trait add", json!({"name": label})).assert_has(name).is_private());
        assert!(!ana.slash("trait remove", json!({"name": typed})).assert_has(name).is_private());
    }
}
