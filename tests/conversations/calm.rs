//! What a job costs from the bot's lowest card, with the board out of sight, and what it leaves behind.

use serde_json::json;

use crate::{discord::*, yaht6::player};

const PREPARED: &str = "type,name,power,hearts,encounter,count,price,shop,hp
npc,Stalfos,20,2,Crypte,2,,,
weapon,Dague,16,,,,10,Bazar,
potion,Élixir,,,,,5,Bazar,4
";

/// Five dice that need no thought, for that many rolls.
fn plain_dice(rolls: usize) -> String {
    vec!["3,3,4,4,5"; rolls].join(",")
}

fn lowest(discord: &Discord) -> Message {
    discord.messages_in(&discord.general()).remove(0)
}

/// The job types no command, and posts one message at most.
#[track_caller]
fn within<T>(discord: &Discord, taps: usize, job: impl FnOnce() -> T) -> T {
    let (outcome, cost) = discord.cost_of(job);
    cost.assert_within(0, taps, 1);
    outcome
}

#[test]
fn every_job_is_within_its_budget_from_the_lowest_card() {
    let discord = Discord::with_bot();
    let max = discord.user("Max").french().manages_server();
    let (ana, bob) = (discord.user("Ana").french(), discord.user("Bob").french());
    let menu = |user: &User| user.click(&lowest(&discord), "Menu");
    let page = |user: &User, name: &str| user.click(&menu(user), name);

    let appoint = || max.tap(&max.slash("play", json!({})), &["MJ", "Je suis le MJ"]);
    discord.cost_of(appoint).1.assert_within(1, 3, 2);
    max.tap(
        &lowest(&discord),
        &[if lowest(&discord).labels().contains(&"Menu".into()) { "Menu" } else { "MJ" }, "Commencer"],
    );
    for (user, name, race) in [(&ana, "Aria", "Hylien"), (&bob, "Ruto", "Zora")] {
        let (_, creation) = discord.cost_of(|| {
            let guide = within(&discord, 4, || {
                user.fill(&user.select(&menu(user), 0, &[race]), "Courage", json!({"name": name}))
            });
            user.click(&guide, "Passer à la fin")
        });
        assert_eq!(creation.public_messages, 1);
    }

    let roll = within(&discord, 6, || {
        let composer = ana.select(&page(&ana, "Jet"), 0, &["Puissance", "Dextérité"]);
        let roll = ana.click(&composer, "Lancer");
        ana.select(&roll, 0, &["dé 1", "dé 2"]);
        ana.select(&roll, 0, &["dé 3"])
    });
    if roll.labels().contains(&"Accepter".into()) {
        ana.click(&roll, "Accepter");
    }
    ana.click(&within(&discord, 1, || ana.click(&lowest(&discord), "Encore")), "Accepter");

    within(&discord, 5, || {
        let composer = max.select(&page(&max, "Demander"), "Attributs", &["Talent"]);
        let difficulty = composer.options(2).remove(0);
        max.click(&max.select(&composer, 2, &[&difficulty]), "Envoyer")
    });
    within(&discord, 4, || max.click(&max.select(&page(&max, "Maudire"), 0, &["Aria"]), "Maudire au hasard"));
    lowest(&discord).assert_has("Aria").assert_lacks("Ana");
    within(&discord, 3, || max.select(&page(&max, "Vertu"), 1, &["Vertu 2"]));

    let six = ["Gourdin", "Épée de fer", "Bouclier en bois", "Armure de cuir", "Potion de soin", "Masque du Zora"];
    within(&discord, 5, || max.select(&max.select(&page(&max, "Donner"), 0, &["Aria"]), 1, &six));
    within(&discord, 4, || ana.select(&page(&ana, "Objets"), 0, &["Équiper Bouclier"]));
    menu(&ana).assert_has("Bouclier en bois").assert_lacks("Gourdin");
    within(&discord, 3, || ana.click(&page(&ana, "Annuler"), 0));
    menu(&ana).assert_lacks("Bouclier en bois");

    max.click(&max.slash("prep import", json!({"file": discord.file("prep.csv", PREPARED)})), "Confirmer");
    max.slash("rupees earn", json!({"amount": 50, "player": bob}));
    max.select(&page(&max, "Prépa"), "Ouvrir une boutique", &["Bazar"]);
    within(&discord, 2, || bob.click(&bob.select(&lowest(&discord), 0, &["Dague"]), "Acheter pour"));
    within(&discord, 3, || max.select(&page(&max, "Prépa"), 0, &["Crypte"]));

    for player in [&ana, &bob] {
        assert_eq!(discord.panels_of(player).len(), 1);
    }
}

#[test]
fn a_new_panel_takes_the_last_one_away_but_never_an_open_roll() {
    let discord = Discord::with_dice(&plain_dice(1));
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let (board, before) = (max.slash("play", json!({})), discord.panels_of(&ana).len());
    let (front, sheet) = (max.click(&board, "GM"), ana.tap(&board, &["Sheet", "Items"]));
    let more = ana.click(&board, "More");
    assert!(sheet.is_deleted() && !more.is_deleted() && !front.is_deleted());

    let roll = ana.tap(&board, &["Roll", "Make private", "Throw"]);
    ana.click(&board, "Sheet");
    ana.click(&board, "More");
    assert!(roll.is_private() && !roll.is_deleted());
    assert_eq!(discord.panels_of(&ana).len(), before + 2);
}

#[test]
fn menu_opens_where_each_is_going_with_the_other_doors() {
    let discord = Discord::with_dice(&plain_dice(1));
    let (max, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"));
    let card = ana.click(&ana.slash("roll", json!({})), "Accept");
    for (user, heading) in [(&max, "The GM's screen"), (&ana, "Aria"), (&bob, "race")] {
        let labels = user.click(&card, "Menu").assert_has(heading).labels();
        assert!(labels.ends_with(&["Roll", "Sheet", "GM", "More"].map(String::from)), "{labels:?}");
    }
}

#[test]
fn a_group_check_is_one_message_with_its_rolls() {
    let discord = Discord::with_dice(&format!("{}, 6", plain_dice(4)));
    let max = discord.gm("Max");
    let party = ["Aria", "Ruto", "Daru", "Nell"].map(|name| player(&discord, &name.to_lowercase(), name, "Hylien"));
    let (check, cost) = discord.cost_of(|| {
        let check = max.slash("gm check", json!({"attributes": "pow", "difficulty": "20"}));
        let rolls = party.each_ref().map(|player| player.click(&check, "Roll"));
        party[0].select(&rolls[0], 0, &["die 1"]);
        check.wait_for("`6` `3` `4` `4` `5`");
        // Dice that were dismissed come back.
        party[0].click(&party[0].click(&check, "Roll"), "Accept");
        party[1].click(&rolls[1], "Accept");
        party[2].click(&rolls[2], "Accept");
        // The GM finishes for someone who has left.
        max.click(&max.select(&max.click(&check, "Peek"), 0, &["Nell"]), "Accept");
        check
    });
    assert_eq!(cost.public_messages, 1);
    check.wait_until_it_lacks("is rolling").assert_has("**Nell**: Power **24** ✅");
    assert_eq!(check.labels(), ["Roll", "Peek", "Correct", "Menu"]);
}

#[test]
fn a_check_of_one_player_becomes_their_roll() {
    let discord = Discord::with_dice(&plain_dice(1));
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let check = max.slash("gm check", json!({"attributes": "pow", "difficulty": "30", "player": ana}));
    check.assert_has("asks Aria");
    let tap = ana.clicking(&check, "Roll");
    let (_, cost) = discord.cost_of(|| {
        discord.at_once([tap.clone(), tap]);
        ana.click(&check, "Accept").assert_has("❌ failure");
    });
    assert_eq!(cost.public_messages, 0);
    max.fill(&check, "Correct", json!({"difficulty": "20"}));
    assert_eq!(check.wait_for("✅ success").labels(), ["Damage", "Correct", "Menu"]);
}

#[test]
fn a_blind_rolls_dice_reach_only_its_player_and_the_gms() {
    let discord = Discord::with_dice("6,6,6,6,6");
    let (max, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), discord.user("Bob"));
    let asked = json!({"attributes": "pow", "difficulty": "29", "player": ana, "blind": true});
    let check = max.slash("gm check", asked).follow_up(0);
    let card = ana.click(&check, "Roll");
    let peek = card.button("Accept").replace("play", "peek");
    assert!(ana.click(&card, "Accept").assert_has(":die_6").is_private());
    check.wait_for("rolled blind");
    bob.click(&check, "Peek");
    let id: String = peek.chars().skip_while(|it| !it.is_ascii_digit()).take_while(char::is_ascii_digit).collect();
    bob.press(&check, &format!(r#"roll:{{"peek":{id}}}"#)).assert_has("a secret");
    bob.slash("log", json!({})).assert_has("? ? ? ? ?");
    let seen = discord.seen_by(&bob);
    assert!(["die_6", "`6`", "6 6"].iter().all(|dice| !seen.contains(dice)), "{seen}");
    max.slash("log", json!({})).assert_has("6 6 6 6 6");
}

#[test]
fn how_to_play_is_said_on_the_first_three_rolls_and_a_closed_one_folds() {
    let discord = Discord::with_dice(&plain_dice(4));
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    for number in 1..=4 {
        let card = ana.slash("roll", json!({"attributes": "pow dex"}));
        assert_eq!(card.text().contains("Tap the dice"), number <= 3);
        assert_eq!(ana.click(&card, "Accept").text().lines().count(), 4);
    }
}

#[test]
fn an_undo_is_told_once() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let check = max.slash("gm check", json!({"attributes": "pow", "difficulty": "20"}));
    max.slash("undo", json!({})).assert_has("Power");
    check.wait_for("undid this").assert_lacks("Power");
}
