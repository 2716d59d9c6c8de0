//! A whole evening, and then every route by which a secret could have reached a player.

use serde_json::json;

use crate::discord::*;

/// The hidden difficulty, then the boss's Power, its Dexterity, its eye, its bar, and each blow.
const SECRET_FIGURES: [&str; 7] = ["887", "413", "619", "107", "292", "251", "203"];
const SECRET_WORDS: [&str; 5] = ["bombes", "traître", "Majora", "fantôme", "ghost"];

#[test]
fn an_evening_is_played_and_no_secret_reaches_a_player() {
    let purses = ["2"; 100].join(",");
    let discord = Discord::with_dice(&format!("{purses}, 1,2,3,4,6, 2,2,3,3,4, 3,3,4,4,5, 1,5, 1,5,5,6,6, 5, 2,3,6"));
    let (gm, ana, bob) =
        (discord.user("Max").french().gm(), discord.user("Ana").french(), discord.user("Bob").french());

    // Creation.
    let card =
        ana.slash("character create", json!({"name": "Aria", "race": "Hylien", "virtue": "wisdom"})).follow_up(0);
    ana.select(&card, "Bonus ★", &["Armoire à glace"]);
    ana.click(&card, "Passer à la fin").assert_has("250 rubis");
    bob.click(
        &bob.slash("character create", json!({"name": "Octave", "race": "Zora", "virtue": "courage"})).follow_up(0),
        "Passer à la fin",
    );
    ana.slash("item add", json!({"name": "Épée de Biggoron", "power": 354}));
    gm.slash("gm start", json!({}));
    gm.slash("gm hints", json!({"allowed": true}));

    // A hidden check, and a roll behind the screen.
    let check = gm.slash("gm check", json!({"attributes": "talent", "difficulty": "887", "hidden": true})).follow_up(0);
    let search = ana.click(&check, "Lancer");
    ana.click(&search, "Conseil");
    ana.click(&search, "Accepter");
    gm.click(&check, "Coup d'œil").assert_has("échec (887)");
    let hunch = json!({"player": bob, "attributes": "talent", "action": "Repérer le traître", "visibility": "private"});
    gm.click(&gm.slash("gm roll", hunch), "Accepter");

    // The boss, whose second round is under Vice 2.
    let boss =
        json!({"name": "Gohma", "hearts": 73, "power": 413, "dexterity": 619, "loot": 3, "note": "Craint les bombes"});
    gm.slash("npc set", boss);
    gm.slash("npc set", json!({"name": "Majora"}));
    gm.slash("npc part", json!({"npc": "Gohma", "part": "Œil", "power": 107}));
    let strike = |card: &Reply| {
        let panel = gm.click(card, "Dégâts");
        gm.select(&panel, 0, &[panel.options(0).iter().find(|foe| foe.contains("Gohma")).unwrap()]);
        gm.click(&panel, "Œil").follow_up(0)
    };
    let attack = json!({"attributes": "puissance", "item": "epee de biggoron"});
    let wound = strike(&ana.click(&ana.slash("roll", attack.clone()), "Accepter"));
    gm.click(&wound, "Coup d'œil").assert_has("**251** = 358");
    gm.slash("gm damage", json!({"npc": "Gohma", "base": 203, "element": "frost", "vulnerability": "0"}));
    gm.slash("gm vice", json!({"rank": 2}));
    let last = ana.slash("roll", attack);
    last.assert_has("Valeur maudite **1** · valeur obligatoire **5**");
    (1..5).for_each(|die| drop(ana.click(&last, die)));
    ana.click(&last, "Relancer");
    let kill = strike(&ana.click(&last, "Accepter"));
    ana.click(&kill, "Butin").assert_has("10 rubis");

    // A death that is undone, then one that stands.
    gm.slash("gm damage", json!({"player": ana, "hp": 12})).assert_has("dernier souffle");
    gm.slash("undo", json!({}));
    ana.slash("sheet", json!({})).assert_has("12/12");
    let death = gm.slash("gm damage", json!({"player": bob, "source": "Gohma"})).follow_up(0);
    death.assert_has("perd 12 PV");
    gm.click(&death, "Pour le MJ").assert_has("fantôme");
    gm.slash("gm end", json!({})).assert_has("1 mort").assert_has("1 adversaire vaincu");

    // The table is saved, wiped and restored.
    let saved = gm.slash("table export", json!({})).files()[0].text();
    insta::assert_snapshot!(discord.transcript());
    pry(&discord, &[&ana, &bob], &[&check, &wound, &kill, &death]);
    gm.click(&gm.slash("table erase", json!({})), "Tout effacer");
    assert!(ana.slash("sheet", json!({})).files().is_empty());
    gm.click(&gm.slash("table import", json!({"file": discord.file("table.json", &saved)})), "Remplacer");
    ana.slash("sheet", json!({})).assert_has("260 rubis").assert_has("Puissance **24**");
    bob.slash("sheet", json!({})).assert_has("0/12");
    pry(&discord, &[&ana, &bob], &[]);

    let seen_by_gm = discord.seen_by(&gm);
    assert_eq!(
        secrets_in(&seen_by_gm).len(),
        SECRET_FIGURES.len() + SECRET_WORDS.len() - 1,
        "all but the English word"
    );
    let commands = json!(discord.commands()).to_string();
    assert!(!commands.contains("ghost") && !commands.contains("fantôme"));
    for player in [&ana, &bob] {
        assert_eq!(secrets_in(&discord.seen_by(player)), [""; 0]);
    }
}

/// Tries cards, suggestions, hints, the log, statistics, undo, rules and exports.
fn pry(discord: &Discord, players: &[&User], cards: &[&Message]) {
    for player in players {
        for card in cards {
            for label in card.enabled_labels().iter().filter(|label| *label != "Lancer") {
                player.click(card, label.as_str());
            }
        }
        for (command, option) in [
            ("gm damage", "npc"),
            ("gm damage", "source"),
            ("gm damage", "part"),
            ("npc show", "npc"),
            ("rules", "topic"),
        ] {
            player.autocomplete(command, option, "");
        }
        for command in ["gm screen", "npc show", "table export", "table show", "character export", "stats", "help"] {
            player.slash(command, json!({}));
        }
        player.slash("npc show", json!({"npc": "Gohma"}));
        player.slash("undo", json!({"choose": true}));
        player.slash("odds", json!({"attributes": "talent", "difficulty": "20"}));
        assert!(player.click(&player.slash("log", json!({})), "Télécharger").files()[0].text().contains("Gohma"));
    }
    discord.settle();
}

fn secrets_in(seen: &str) -> Vec<&'static str> {
    let figures: Vec<&str> = seen.split(|letter: char| !letter.is_ascii_digit()).collect();
    let figures = SECRET_FIGURES.into_iter().filter(|secret| figures.contains(secret));
    figures.chain(SECRET_WORDS.into_iter().filter(|secret| seen.contains(secret))).collect()
}
