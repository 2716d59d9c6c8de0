//! Items, rupees and the shared bag.

use serde_json::json;

use crate::{discord::*, yaht6::player};

#[test]
fn items_are_added_equipped_given_and_used() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Piaf"));
    ana.slash("item add", json!({"name": "Dague", "power": 30})).assert_has("Power 30");
    ana.slash("item add", json!({"name": "Bouclier", "power": 20, "hearts": 2})).assert_has("8/8");
    ana.slash("item add", json!({"name": "Cuir", "kind": "armour", "power": 25, "equip": true}));
    ana.slash("item add", json!({"name": "Fée", "kind": "fairy"})).assert_has("+12 HP");
    ana.slash("item add", json!({"name": "Flèche", "quantity": 20}));
    ana.slash("item add", json!({"name": "FEE"})).assert_has("+12 HP");
    gm.slash("item add", json!({"name": "Masque du Minish", "race": "Minish", "player": ana}));
    ana.slash("item equip", json!({"item": "masque du minish"}));
    ana.slash("item use", json!({"item": "fleche"})).assert_has("keeps it");
    ana.slash("item give", json!({"item": "Flèche", "to": bob, "quantity": 4}));
    ana.slash("item remove", json!({"item": "Flèche", "quantity": 5})).assert_has("11 left");
    insta::assert_snapshot!(discord.transcript());

    ana.slash("sheet", json!({})).assert_has("Magic **30**").assert_has("Talent **18**");
    ana.slash("item unequip", json!({"item": "Masque du Minish"}));
    ana.slash("sheet", json!({})).assert_has("Magic **12**");
    assert_eq!(ana.autocomplete("item use", "item", ""), ["Fée", "Flèche"]);
    let theirs = gm.completing("item remove", "item", "", json!({"player": bob})).run().suggestions();
    assert_eq!(theirs, [("Flèche".to_owned(), "Flèche".to_owned())]);
}

#[test]
fn a_refused_change_is_private_and_loses_nothing() {
    let discord = Discord::with_bot();
    let (ana, bob, eve) = (
        player(&discord, "Ana", "Aria", "Hylien").french(),
        player(&discord, "Bob", "Octave", "Piaf"),
        discord.user("Eve"),
    );
    ana.slash("item add", json!({"name": "Potion", "hp": 8}));
    bob.slash("item add", json!({"name": "Potion", "hp": 4}));
    ana.slash("rupees earn", json!({"amount": 30, "reason": "tir à l'arc"}));
    for (command, options) in [
        ("item add", json!({"name": "Cuir", "kind": "armure"})),
        ("item add", json!({"name": "Épée", "power": 30, "hp": 4})),
        ("item add", json!({"name": "Épée", "player": bob})),
        ("item give", json!({"item": "Potion", "to": ana})),
        ("item give", json!({"item": "Potion", "to": eve})),
        ("item remove", json!({"item": "Potion", "quantity": 2})),
        ("item remove", json!({"item": "**Arc**"})),
        ("item equip", json!({"item": "Potion"})),
        ("item use", json!({"item": "Potion"})),
        ("rupees spend", json!({"amount": 31})),
        ("rupees earn", json!({"amount": 999_999_999})),
        ("bag put", json!({"rupees": 1})),
    ] {
        assert!(ana.slash(command, options).is_private(), "{command}");
    }
    ana.slash("item remove", json!({"item": "Potion"})).assert_has("parts with");
    ana.slash("rupees give", json!({"amount": 12, "to": bob})).assert_has("**18** and **12**");
    ana.slash("undo", json!({}));
    ana.slash("rupees spend", json!({"amount": 30})).assert_has("**0**");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_bag_is_shared_by_consent() {
    let discord = Discord::with_bot();
    let (ana, bob, eve) = (
        player(&discord, "Ana", "Aria", "Hylien"),
        player(&discord, "Bob", "Octave", "Piaf"),
        player(&discord, "Eve", "Lied", "Zora"),
    );
    ana.slash("item add", json!({"name": "Bombe", "quantity": 5}));
    ana.slash("rupees earn", json!({"amount": 50}));
    let declined = ana.slash("bag share", json!({"with": eve}));
    eve.click(&declined, "Decline").assert_has("closed");
    let offer = ana.slash("bag share", json!({"with": bob}));
    assert!(ana.click(&offer, "Share").is_private() && eve.click(&offer, "Decline").is_private());
    assert!(ana.slash("bag put", json!({"rupees": 1})).is_private());
    let accept = offer.button("Share");
    bob.press(&offer, &accept).assert_has("share a bag");
    bob.press(&offer, &accept).assert_has("share a bag");
    assert!(eve.slash("bag share", json!({"with": bob})).is_private());
    ana.slash("bag put", json!({"item": "bombe", "quantity": 3, "rupees": 20}));
    assert_eq!(bob.autocomplete("bag take", "item", ""), ["Bombe"]);
    bob.slash("bag take", json!({"item": "Bombe"}));
    assert!(bob.slash("bag take", json!({"item": "Bombe", "rupees": 21})).is_private());
    bob.slash("bag show", json!({})).assert_has("Bombe ×2").assert_has("20 rupees");
    ana.slash("bag leave", json!({})).assert_has("Octave");
    insta::assert_snapshot!(discord.transcript());
    bob.slash("item remove", json!({"item": "Bombe"})).assert_has("2 left");
    bob.slash("sheet", json!({})).assert_has("20 rupees");
}

#[test]
fn an_undo_never_puts_a_player_in_two_bags() {
    for bob_offers in [true, false] {
        let discord = Discord::with_bot();
        let (ana, bob, eve) = (
            player(&discord, "Ana", "Aria", "Hylien"),
            player(&discord, "Bob", "Octave", "Piaf"),
            player(&discord, "Eve", "Lied", "Zora"),
        );
        bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
        ana.slash("bag leave", json!({}));
        let (offerer, invited) = if bob_offers { (&bob, &eve) } else { (&eve, &bob) };
        invited.click(&offerer.slash("bag share", json!({"with": invited})), "Share");
        ana.slash("undo", json!({})).assert_has("**Bob** has agreed to share something else");
        ana.slash("bag show", json!({})).assert_has("/bag share");
        bob.slash("bag leave", json!({}));
        ana.slash("undo", json!({}));
        bob.slash("bag show", json!({})).assert_has("Ana");
    }
}

#[test]
fn a_player_who_erases_their_data_leaves_the_bag_to_the_other() {
    for offerer_leaves in [true, false] {
        let discord = Discord::with_bot();
        let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Piaf"));
        bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
        let (leaver, heir) = if offerer_leaves { (&ana, &bob) } else { (&bob, &ana) };
        heir.slash("rupees earn", json!({"amount": 500}));
        heir.slash("bag put", json!({"rupees": 500}));
        // The heir cannot take this one, which must not stop the erasure.
        heir.slash("item add", json!({"name": "Dague", "power": 10}));
        for item in [json!({"name": "Dague", "power": 30}), json!({"name": "Bombe", "quantity": 2})] {
            leaver.slash("item add", item.clone());
            leaver.slash("bag put", json!({"item": item["name"], "quantity": item["quantity"].as_u64().unwrap_or(1)}));
        }
        leaver.click(&leaver.slash("table forget", json!({})), "Erase");
        heir.slash("item remove", json!({"item": "Bombe"})).assert_has("1 left");
        heir.slash("sheet", json!({})).assert_has("500 rupees");
        heir.slash("bag show", json!({})).assert_has("/bag share");
    }
}

#[test]
fn simultaneous_changes_to_one_sheet_all_land() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Piaf"));
    bob.slash("rupees earn", json!({"amount": 1000}));
    discord.at_once((0..10).flat_map(|_| {
        [
            ana.slashing("rupees earn", json!({"amount": 1})),
            bob.slashing("rupees give", json!({"amount": 100, "to": ana})),
            gm.slashing("item add", json!({"name": "Flèche", "quantity": 3, "player": ana})),
        ]
    }));
    ana.slash("sheet", json!({})).assert_has("1010 rupees");
    bob.slash("sheet", json!({})).assert_has(" 0 rupees");
    ana.slash("item remove", json!({"item": "Flèche"})).assert_has("29 left");
}

#[test]
fn a_fairy_in_the_bag_and_a_friends_potion_both_heal() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Piaf"));
    ana.slash("item add", json!({"name": "Fée", "kind": "fairy", "hp": 5}));
    ana.slash("item add", json!({"name": "Potion", "hp": 4}));
    bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
    ana.slash("bag put", json!({"item": "Fée"}));
    gm.slash("gm damage", json!({"player": bob, "hp": 80})).assert_has("5/12");
    bob.slash("bag show", json!({})).assert_has("No items");
    ana.slash("item use", json!({"item": "Potion", "on": bob})).assert_has("none left");
    bob.click(bob.slash("sheet", json!({})).assert_has("9/12"), "Items").assert_lacks("Fée");
}

#[test]
fn the_start_of_a_name_is_enough_unless_several_fit() {
    let discord = Discord::with_bot();
    let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Piaf"));
    bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
    ana.slash("item add", json!({"name": "Croc de Lobo", "kind": "weapon", "power": 37, "quantity": 4}));
    ana.slash("item add", json!({"name": "Parchemin"}));
    for (command, options) in [
        ("item equip", json!({"item": "Croc"})),
        ("roll", json!({"item": "croc"})),
        ("item unequip", json!({"item": "lobo"})),
        ("item give", json!({"item": "croc", "to": bob})),
        ("bag put", json!({"item": "croc"})),
        ("bag take", json!({"item": "croc"})),
        ("item remove", json!({"item": "CROC L"})),
    ] {
        assert!(!ana.slash(command, options).assert_has("Croc de Lobo").is_private(), "{command}");
    }
    ana.slash("odds", json!({"attributes": "power", "item": "croc"})).assert_has("37");
    ana.slash("item remove", json!({"item": "arc"})).assert_has("has no");
    ana.slash("item add", json!({"name": "Croquette"}));
    assert!(ana.slash("item remove", json!({"item": "cro"})).assert_has("Croc de Lobo, Croquette.").is_private());

    for song in ["Chant du Temps", "Chant des Tempêtes"] {
        ana.slash("song learn", json!({"name": song}));
    }
    ana.slash("song forget", json!({"song": "chant"})).assert_has("More than one name");
    ana.slash("song forget", json!({"song": "tempete"})).assert_has("forgets **Chant des Tempêtes**");
    ana.slash("note add", json!({"text": "La clé est sous le pot. ".repeat(9)}));
    let suggested = ana.autocomplete("note remove", "note", "clé").remove(0);
    assert!(suggested.ends_with('…') && !ana.slash("note remove", json!({"note": suggested})).is_private());
}

#[test]
fn a_potion_in_the_shared_bag_is_drunk_from_there() {
    let discord = Discord::with_bot();
    let (ana, bob) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Piaf"));
    bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
    ana.slash("item add", json!({"name": "Potion rouge", "hp": 4, "quantity": 3}));
    ana.slash("bag put", json!({"item": "potion", "quantity": 2}));
    assert_eq!(bob.autocomplete("item use", "item", ""), ["Potion rouge"]);
    bob.slash("item use", json!({"item": "potion"})).assert_has("full bar");
    bob.slash("item give", json!({"item": "potion", "to": ana})).assert_has("is in the shared bag");
    bob.slash("character edit", json!({"hp": 1}));
    bob.slash("item use", json!({"item": "potion"})).assert_has("from the shared bag (1 left)").assert_has("5/12");
    ana.slash("item use", json!({"item": "potion", "on": bob})).assert_has("none left").assert_lacks("shared bag");
    ana.slash("undo", json!({}));
    bob.slash("undo", json!({}));
    bob.slash("bag show", json!({})).assert_has("Potion rouge ×2");
}

#[test]
fn an_item_of_doubtful_kind_is_asked_about_and_nothing_typed_is_lost() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien").french());
    let question = ana.slash("item add", json!({"name": "Armure de cuir", "power": 25, "quantity": 2, "equip": true}));
    assert!(question.is_private());
    assert_eq!(question.labels(), ["Arme", "Armure", "Bouclier", "Retour"]);
    discord.restart();
    let armour = question.button("Armure");
    ana.press(&question, &armour).follow_up(0).assert_has("🦺 **Armure de cuir ×2** (Power 25, equipped)");
    assert!(ana.press(&question, &armour).follow_ups().is_empty());
    ana.slash("item add", json!({"name": "armure de cuir", "power": 25})).assert_has("🦺");

    let question = ana.slash("item add", json!({"name": "Potion rouge"}));
    ana.submit(&ana.click(&question, "Potion"), json!({"hp": "beaucoup"})).assert_has("de 1 à 999");
    ana.submit(&ana.click(&question, "Potion"), json!({"hp": " 8"})).follow_up(0).assert_has("+8 HP");
    let question = gm.slash("item add", json!({"name": "Masque de Darmani", "player": ana}));
    gm.submit(&gm.click(&question, "Mask"), json!({"race": "Goron"})).follow_up(0).assert_has("Aria");
    ana.click(&ana.slash("item add", json!({"name": "Fée bleue"})), "Fée");
    insta::assert_snapshot!(discord.transcript());
    gm.slash("gm damage", json!({"player": ana, "hp": 80})).assert_has("12/12");
}

#[test]
fn an_item_is_edited_and_a_shield_repaired() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    let edit = |options| ana.slash("item edit", options);
    ana.slash("item add", json!({"name": "Plaques", "kind": "armour", "power": 40, "equip": true}));
    ana.slash("item add", json!({"name": "Cuir", "kind": "weapon", "power": 25, "magic": 3, "equip": true}));
    edit(json!({"item": "cuir", "dexterity": 7})).assert_has("(Power 25, Magic 3, Dexterity 7, equipped)");
    edit(json!({"item": "cuir", "kind": "armour", "name": "Veste"})).assert_has("→ 🦺 **Veste** (Power 25, equipped)");
    assert_eq!(ana.autocomplete("item unequip", "item", ""), ["Veste"]);
    for (options, why) in [
        (json!({"item": "veste"}), "changes nothing"),
        (json!({"item": "veste", "name": "PLAQUES"}), "already has"),
        (json!({"item": "veste", "magic": 2}), "do not suit"),
        (json!({"item": "veste", "repair": true}), "Only a shield"),
        (json!({"item": "veste", "kind": "shield", "hp": 13}), "holds 12 HP"),
    ] {
        assert!(edit(options).assert_has(why).is_private());
    }
    edit(json!({"item": "veste", "kind": "shield", "hp": 5})).assert_has("5/12");
    edit(json!({"item": "veste", "power": 30, "hearts": 4})).assert_has("Power 30, 5/16");
    edit(json!({"item": "veste", "repair": true})).assert_has("Power 30, 16/16");
    ana.slash("undo", json!({}));
    ana.click(&ana.slash("sheet", json!({})), "Items").assert_has("5/16");
    edit(json!({"item": "veste", "kind": "fairy", "quantity": 2})).assert_has("🧚 **Veste ×2** (+12 HP).");
}

#[test]
fn using_an_ocarina_does_not_spend_it() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    ana.slash("item add", json!({"name": "Ocarina"}));
    assert!(!ana.slash("item use", json!({"item": "ocarina"})).assert_has("uses **Ocarina**").is_private());
    let panel = ana.tap(&ana.slash("play", json!({})), &["Sheet", "Items"]);
    ana.click(&ana.select(&panel, 0, &["Ocarina"]), "Use").follow_up(0).assert_has("uses **Ocarina**");
    ana.slash("item remove", json!({"item": "Ocarina"})).assert_has("parts with **Ocarina**");
}
