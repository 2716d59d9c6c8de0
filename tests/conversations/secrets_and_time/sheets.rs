//! With open sheets, in the games other than Yaht-6: the table's copy follows only what the table saw.

use super::{
    games::{advance, table_of},
    *,
};

/// Ana's character, and how a GM takes some points off it by hand.
struct Hero {
    game: &'static str,
    creation: (&'static str, Value),
    lose: fn(&User, &User, i32) -> Reply,
    /// What the board says of that many points.
    shows: fn(i32) -> String,
}

/// Each starts with 700 points.
fn heroes() -> [Hero; 3] {
    let aspects = json!({"name": "Nell", "might": 1, "resistance": 0, "deftness": 1, "vigilance": 1, "essence": 700});
    [
        Hero {
            game: "RPG",
            creation: ("rpg create", json!({"name": "Nell", "hp": 700})),
            lose: |gm, _, n| gm.slash("rpg-hazard damage", json!({"character": "Nell", "loss": n.to_string()})),
            shows: |n| format!("{n}/700"),
        },
        Hero {
            game: "Féerique",
            creation: ("feerique create", aspects),
            lose: |gm, _, n| {
                let sheet = gm.select(&gm.click(&gm.slash("play", json!({})), "GM"), 0, &["Nell"]);
                (0..n / 4).fold(sheet, |sheet, _| gm.click(&sheet, "-4"))
            },
            shows: |n| format!("Essence {n}"),
        },
        Hero {
            game: "Addons",
            creation: ("addons create", json!({"name": "Nell"})),
            lose: |gm, player, n| gm.slash("addons pouvoir", json!({"points": -n, "player": player})),
            shows: |n| format!("{n}"),
        },
    ]
}

fn seated(hero: &Hero) -> Table {
    let table = table_of(hero.game);
    table.ana.slash(hero.creation.0, hero.creation.1.clone());
    if hero.game == "Addons" {
        (hero.lose)(&table.max, &table.ana, -700);
    }
    table
}

fn board(user: &User) -> Reply {
    user.slash("play", json!({}))
}

#[test]
fn what_changes_in_an_aside_reaches_the_channel_only_once_the_gm_tells_it() {
    for hero in heroes() {
        let Table { discord, max, ana, bob, .. } = seated(&hero);
        max.slash("aside", json!({"player": ana}));
        let thread = discord.asides().remove(0);
        let call = discord.messages_in(&thread).remove(0);
        (hero.lose)(&max.at(&thread), &ana, 8);
        board(&ana.at(&thread)).assert_has(&(hero.shows)(692));
        board(&bob).assert_has(&(hero.shows)(700));
        max.click(max.click(&call, "Back to the table").assert_has("692"), "Say nothing");

        (hero.lose)(&max, &ana, 4);
        board(&bob).assert_has(&(hero.shows)(696));
        bob.slash("sheet", json!({"player": ana})).assert_has("696");
        ana.slash("sheet", json!({})).assert_has("688");
        import(&discord, &max, &export(&max));
        let seen = log(&bob) + &board(&bob).text() + &discord.seen_by(&bob);
        assert!(["692", "688"].iter().all(|figure| !crate::secrecy::has_word(&seen, figure)), "{seen}");

        max.select(&max.tap(&board(&max), &["GM", "Secrets"]), "Reveal", &["Nell"]);
        lowest(&discord, &discord.general()).assert_has("688");
        board(&bob).assert_has(&(hero.shows)(688));
    }
}

#[test]
fn a_hidden_effects_ticks_stay_off_the_board_while_an_open_ones_show() {
    // A character of Addons has no points for a tick to take.
    for hero in &heroes()[..2] {
        let Table { discord, max, ana, bob, .. } = seated(hero);
        add_effect(&max, json!({"name": "Curse", "on": ["Nell"], "tick": "7/5min", "is_hidden": true}));
        add_effect(&max, json!({"name": "Cramp", "on": ["Nell"], "tick": "1/10min"}));
        advance(&max, "10 min");
        lowest(&discord, &discord.general()).assert_has(&(hero.shows)(699));
        board(&bob).assert_has(&(hero.shows)(699));
        ana.slash("sheet", json!({})).assert_has("685");
        assert!(!crate::secrecy::has_word(&(log(&bob) + &discord.seen_by(&bob)), "685"));
    }
}

#[test]
fn an_rpg_fight_and_a_disease_that_began_aside_keep_to_what_the_table_knows() {
    let Table { discord, max, ana, bob, .. } = seated(&heroes()[0]);
    max.slash("aside", json!({"player": ana}));
    let thread = discord.asides().remove(0);
    max.at(&thread).slash("rpg condition", json!({"character": "Nell", "name": "sick", "loss": "9"}));
    max.at(&thread).slash("rpg-combat foe", json!({"name": "Troll", "skill": 9, "hp": 30}));
    max.at(&thread).slash("rpg-combat start", json!({}));
    board(&bob).assert_lacks("Troll");
    max.at(&thread).slash("rpg-combat end", json!({}));
    advance(&max, "1 day").assert_has("691/700");
    max.slash("rpg-combat start", json!({"foes": "Troll"})).assert_has("700/700");
    max.slash("rpg-hazard damage", json!({"character": "Nell", "loss": "5"}));
    max.slash("rpg-combat end", json!({})).assert_has("695/700");
    let seen = log(&bob) + &discord.seen_by(&bob);
    assert!(["691/", "686/", "Disease"].iter().all(|secret| !seen.contains(secret)), "{seen}");
    assert!(log(&ana).contains("691/700"));
}

fn aside(discord: &Discord, gm: &User, player: &User) -> Channel {
    gm.slash("aside", json!({"player": player}));
    discord.asides().pop().unwrap()
}

fn heard_by(discord: &Discord, user: &User) -> String {
    discord.settle();
    log(user) + &board(user).text() + &discord.seen_by(user)
}

#[test]
fn another_players_aside_and_an_import_give_nothing_away() {
    for hero in heroes() {
        let Table { discord, max, ana, bob, .. } = seated(&hero);
        let file = ana.slash("character export", json!({})).files()[0].text();
        (hero.lose)(&max.at(&aside(&discord, &max, &ana)), &ana, 8);
        (hero.lose)(&max.at(&aside(&discord, &max, &bob)), &ana, 4);
        ana.slash("character import", json!({"file": discord.file("nell.json", file)})).assert_has("Nell");
        let seen = heard_by(&discord, &bob);
        assert!(
            ["692", "688", "hp,", "essence", "pouvoir"].iter().all(|it| !crate::secrecy::has_word(&seen, it)),
            "{seen}"
        );
    }
}

#[test]
fn an_asides_fight_cannot_be_brought_into_the_channel() {
    let Table { discord, max, ana, bob, .. } = seated(&heroes()[0]);
    let gm = max.at(&aside(&discord, &max, &ana));
    gm.slash("rpg-combat foe", json!({"name": "Troll", "skill": 9, "hp": 30}));
    gm.slash("rpg-combat start", json!({}));
    gm.slash("rpg-hazard damage", json!({"character": "Nell", "loss": "12"}));
    bob.slash("rpg-combat show", json!({})).assert_has("No fight");
    max.slash("rpg-combat show", json!({})).assert_has("700/700");
    assert!(!heard_by(&discord, &bob).contains("688"));
}

#[test]
fn of_an_rpg_characters_conditions_the_table_follows_those_that_it_knows() {
    let Table { discord, max, ana, bob, .. } = seated(&heroes()[0]);
    let gm = max.at(&aside(&discord, &max, &ana));
    let give = |gm: &User, name: &str, rounds: u16, loss: Option<&str>| {
        gm.slash("rpg condition", json!({"character": "Nell", "name": name, "rounds": rounds, "loss": loss}))
    };
    give(&gm, "poisoned", 2, Some("7"));
    let card = give(&max, "bleeding", 5, Some("1"));
    max.click(&card, "Next round").assert_has("699/700");
    max.tap(&max.slash("clock", json!({})), &["Effects"]).assert_has("🔒 Poisoned");
    gm.slash("rpg condition", json!({"character": "Nell", "name": "bleeding", "remove": true}));
    card.wait_until_it_lacks("-# **Nell**");
    advance(&max, "1 min");
    ana.slash("sheet", json!({})).assert_has("678/700");
    max.slash("rpg rest", json!({"days": 5})).assert_has("**1 HP** ❤️ 700/700");
    max.slash("rpg rest", json!({"days": 5})).assert_has("688/700");
    let seen = heard_by(&discord, &bob);
    assert!(["Poison", "692/", "678/", "683/", "688/", "5 HP"].iter().all(|secret| !seen.contains(secret)), "{seen}");
}

#[test]
fn time_that_passes_in_an_aside_tells_the_channel_what_concerns_it() {
    let Table { discord, max, ana, bob, .. } = seated(&heroes()[0]);
    bob.slash("rpg create", json!({"name": "Sam"}));
    let card = max.slash("rpg condition", json!({"character": "Sam", "name": "dying"}));
    add_effect(&max, json!({"name": "Cramp", "on": ["Nell"], "tick": "1/10min"}));
    let thread = aside(&discord, &max, &ana);
    add_effect(&max.at(&thread), json!({"name": "Venom", "on": ["Nell"], "tick": "7/5min"}));
    advance(&max.at(&thread), "10 min");
    lowest(&discord, &thread).assert_has("Venom");
    lowest(&discord, &discord.general()).assert_has("**Sam** dies").assert_has("699/700");
    card.wait_until_it_lacks("-# **Sam**");
    assert!(log(&bob).contains("Cramp: −1 HP") && !heard_by(&discord, &bob).contains("Venom"));
}
