//! What ticks, secrets and asides do in each game.

use super::*;

/// Ana plays Aria, who has 12 hit points, and Bob plays Darunia.
fn yaht6_table() -> Table {
    let table = table();
    for (player, name) in [(&table.ana, "Aria"), (&table.bob, "Darunia")] {
        player.slash("character create", json!({"name": name, "race": "Hylien", "virtue": "courage"}));
    }
    table
}

fn poison(gm: &User, on: &str, is_hidden: bool) -> Reply {
    add_effect(gm, json!({"name": "Venom", "on": [on], "tick": "1 HP every 5 min", "is_hidden": is_hidden}))
}

pub fn advance(gm: &User, by: &str) -> Reply {
    gm.slash("clock", json!({"advance": by}))
}

#[test]
fn a_poison_goes_through_a_fairy_to_death_in_one_message_that_is_undone_whole() {
    let Table { discord, max, ana, board, .. } = yaht6_table();
    ana.slash("item add", json!({"name": "Navi", "kind": "fairy", "hp": 8}));
    poison(&max, "Aria", false);
    advance(&max, "14 min").assert_has("−2 HP").assert_has("10/12");
    let (card, cost) = discord.cost_of(|| advance(&max, "1 day"));
    cost.assert_within(1, 0, 1);
    card.assert_has("−18 HP").assert_has("fairy").assert_has("🪦");
    board.wait_for("🪦").assert_lacks("Venom");
    max.slash("undo", json!({}));
    board.wait_for("10/12").assert_has("Venom").assert_has("Day 1, 6:14");
    ana.slash("character rename", json!({"to": "Saria"}));
    advance(&max, "50 min").assert_has("Saria").assert_has("fairy").assert_has("8/12");
}

#[test]
fn a_cure_and_a_poison_tick_in_the_order_of_their_hours() {
    let Table { max, .. } = yaht6_table();
    poison(&max, "Aria", false);
    add_effect(&max, json!({"name": "Spring", "on": ["Aria"], "tick": "+5 every 30 min"}));
    advance(&max, "3h").assert_has("−36 HP").assert_has("+30 HP").assert_has("6/12").assert_lacks("🪦");
}

#[test]
fn a_hidden_poison_shows_on_its_players_sheet_alone_while_an_open_one_shows_to_all() {
    let Table { discord, max, ana, bob, board } = yaht6_table();
    add_effect(&max, json!({"name": "Curse", "on": ["Aria"], "tick": "1/5min", "is_hidden": true}));
    poison(&max, "Darunia", false);
    add_effect(&max, json!({"name": "Curse", "on": ["Darunia"], "tick": "1/25min", "is_hidden": true}));
    advance(&max, "25 min").assert_has("Curse: **−5 HP**").assert_has("6/12");
    lowest(&discord, &discord.general()).assert_has("Venom").assert_has("7/12").assert_lacks("Aria");
    board.wait_for("7/12").assert_has("12/12").assert_lacks("6/12");
    ana.slash("sheet", json!({})).assert_has("7/12");
    assert!([&ana, &bob].iter().all(|player| !(log(player) + &discord.seen_by(player)).contains("Curse")));
}

#[test]
fn a_foe_feels_an_effect_with_no_figure_told_and_a_namesake_does_not_inherit_it() {
    let Table { discord, max, ana, board, .. } = yaht6_table();
    max.slash("npc set", json!({"name": "Odolwa", "hearts": 19}));
    let enter = || max.slash("scene start", json!({"encounter": "Odolwa"}));
    enter();
    poison(&max, "Odolwa", false);
    advance(&max, "15 min").assert_has("73/76");
    lowest(&discord, &discord.general()).assert_has("takes its toll");
    assert!(!(log(&ana) + &discord.seen_by(&ana)).contains("/76"));
    board.wait_for("Venom");
    max.slash("scene clear", json!({}));
    enter();
    advance(&max, "1 day").assert_lacks("Venom");
}

#[test]
fn a_foe_that_a_tick_fells_is_searched_from_the_card_that_tells_it() {
    let Table { discord, max, ana, bob, .. } = yaht6_table();
    let file = discord.file("foes.csv", "Name,Hearts,Loot,Drops\nOdolwa,1,2,Mask");
    max.click(&max.slash("prep import", json!({"file": file})), "Confirm");
    max.slash("scene start", json!({"encounter": "Odolwa"}));
    let fight = lowest(&discord, &discord.general());
    poison(&max, "Odolwa", false);
    fight.wait_for("Venom");
    advance(&max, "1h");
    fight.wait_until_it_lacks("👹");
    let card = lowest(&discord, &discord.general());
    let loot = ana.click(card.assert_has("falls"), "Search Odolwa");
    bob.click(loot.assert_has("Aria").assert_has("Mask"), "Pick up");
    bob.click(&bob.slash("sheet", json!({})), "Items").assert_has("Mask");
    bob.click(&card, "Search Odolwa").assert_has("nothing left");
}

#[test]
fn a_secret_wound_offers_a_whisper_to_its_player() {
    let Table { discord, max, ana, .. } = yaht6_table();
    let open = max.slash("gm damage", json!({"player": ana, "hp": 1}));
    assert!(open.labels().iter().all(|label| !label.contains("Whisper")));
    max.fill(
        &max.slash("gm damage", json!({"player": ana, "hp": 3, "secret": true})),
        "Whisper",
        json!({"text": "A sting"}),
    );
    ana.click(&lowest(&discord, &discord.general()), "Read").assert_has("A sting");
    max.fill(&max.slash("item add", json!({"name": "Moonstone", "player": ana, "secret": true})), "Whisper", json!({}));
    ana.click(&lowest(&discord, &discord.general()), "Read").assert_has("Moonstone");
}

#[test]
fn what_befalls_a_player_aside_is_told_on_return_only_as_far_as_the_gm_chooses() {
    let Table { discord, max, ana, bob, board } = yaht6_table();
    max.slash("aside", json!({"player": ana}));
    let thread = discord.asides().remove(0);
    let [call, own_board] = &discord.messages_in(&thread)[..] else { panic!("a board and a call") };
    max.at(&thread).slash("item add", json!({"name": "Moonstone", "player": ana}));
    poison(&max.at(&thread), "Aria", false);
    advance(&max, "25 min");
    own_board.wait_for("7/12").assert_has("Venom");
    board.wait_for("6:25").assert_lacks("7/12").assert_lacks("Venom");
    assert!(log(&ana).contains("−5 HP") && !log(&bob).contains("Venom"));
    let page = max.click(call, "Back to the table");
    page.assert_has("Moonstone").assert_has("7/12");
    max.fill(&page, "Tell", json!({"told": ["✨ Aria · Venom (−1 HP / 5 min)", "Aria: ❤️💔🖤 7/12"]}));
    board.wait_for("7/12").assert_has("Venom");
    assert!(!(log(&bob) + &discord.seen_by(&bob)).contains("Moonstone"));
}

pub fn table_of(game: &str) -> Table {
    let table = table();
    table.max.select(&table.max.click(&table.board, "Game"), 0, &[game]);
    table
}

#[test]
fn an_rpg_rest_a_disease_and_an_effect_run_on_the_one_clock() {
    let Table { max, ana, .. } = table_of("RPG");
    ana.slash("rpg create", json!({"name": "Nell", "body": 7, "mind": 6, "hp": 20}));
    add_effect(&max, json!({"name": "Frostbite", "on": ["Nell"], "lasts": "3h", "tick": "-2 / h"}));
    max.slash("rpg rest", json!({"days": 1})).assert_has("Day 2, 6:00").assert_has("14/20").assert_has("15/20");
    max.slash("rpg condition", json!({"character": "Nell", "name": "sick", "loss": "3"}));
    advance(&max, "23h59").assert_lacks("/20");
    advance(&max, "1 min").assert_has("12/20");
    max.slash("rpg condition", json!({"character": "Nell", "name": "bleeding"}));
    max.tap(&max.slash("clock", json!({})), &["Effects", "A round passes"])
        .assert_has("Bleeding")
        .assert_has("Diseased");
    ana.slash("sheet", json!({})).assert_has("11/20");
    advance(&max, "1 min").assert_has("−11 HP").assert_has("0/20");
    max.slash("undo", json!({}));
    max.slash("rpg condition", json!({"character": "Nell", "name": "dying", "rounds": 200}));
    advance(&max, "1 min").assert_has("💀");
}

#[test]
fn an_rpg_condition_is_listed_revealed_and_ended_with_the_effects() {
    let Table { discord, max, ana, board, .. } = table_of("RPG");
    ana.slash("rpg create", json!({"name": "Nell", "hp": 200}));
    max.slash("rpg-hazard poison", json!({"character": "Nell", "loss": "2", "secret": true}));
    let page = add_effect(&max, json!({"name": "Acid", "on": ["Nell"], "tick": "-1 a round"}));
    ana.slash("sheet", json!({})).assert_has("Acid").assert_lacks("Poisoned");
    max.select(&page, "Reveal", &["Poisoned"]);
    board.wait_for("Poisoned");
    max.slash("rpg-hazard follow", json!({"character": "Nell"}));
    max.click(&lowest(&discord, &discord.general()), "Next round").assert_has("Acid").assert_has("197/200");
    advance(&max, "1 min").assert_has("−60 HP").assert_has("−120 HP").assert_has("17/200");
    max.select(&page, "End", &["Poisoned"]).assert_has("Acid").assert_lacks("Poisoned");
    board.wait_until_it_lacks("Poisoned");
}

#[test]
fn charisma_grows_back_by_the_clock_once_a_disease_is_cured() {
    let discord = Discord::with_dice("20");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    max.select(&max.click(&max.slash("play", json!({})), "Game"), 0, &["RPG"]);
    ana.slash("rpg create", json!({"name": "Nell", "charisma": 5}));
    max.slash("rpg-hazard poison", json!({"character": "Nell", "loss": "1", "disease": true, "charisma": 3}));
    max.slash("rpg condition", json!({"character": "Nell", "name": "sick", "remove": true}));
    for (span, charisma) in [("156h", 2), ("12h", 3), ("14 days", 5)] {
        advance(&max, span);
        ana.slash("sheet", json!({})).assert_has(&format!("Charisma **{charisma}**"));
    }
}

#[test]
fn an_rpg_fight_counts_effects_down() {
    let Table { max, ana, board, .. } = table_of("RPG");
    ana.slash("rpg create", json!({"name": "Nell", "body": 7, "mind": 6, "hp": 20}));
    max.slash("rpg-combat foe", json!({"name": "Troll", "skill": 9, "hp": 777}));
    let card = max.slash("rpg-combat start", json!({}));
    add_effect(&max, json!({"name": "Acid", "on": ["Nell", "Troll"], "lasts": "1 round", "tick": "-4 a round"}));
    board.wait_for("Acid");
    let next = max.click(&card, "End turn");
    max.click(&next.follow_ups().pop().unwrap_or_else(|| Message::clone(&next)), "End turn");
    board.wait_for("16/20").assert_lacks("Acid");
    assert!(log(&max).contains("773/777") && !log(&ana).contains("777"));
}

#[test]
fn a_tick_costs_essence_in_feerique() {
    let Table { max, ana, .. } = table_of("Féerique");
    let aspects = json!({"name": "Pix", "might": 1, "resistance": 3, "deftness": 1, "vigilance": 1, "essence": 5});
    ana.slash("feerique create", aspects);
    poison(&max, "Pix", false);
    advance(&max, "1h").assert_has("−5 HP").assert_has("Essence 0");

    let ogre = json!({"name": "Ogre", "obstruction": 9, "difficulty": 9, "attack": 9});
    let card = max.fill(&max.tap(&max.slash("play", json!({})), &["GM", "Foes"]), "New foe", ogre).follow_up(0);
    poison(&max, "Ogre", false);
    advance(&max, "1h");
    card.assert_has("Beaten");
}
