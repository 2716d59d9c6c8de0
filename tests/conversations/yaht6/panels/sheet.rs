//! The sheet as a panel.

use serde_json::json;

use crate::{discord::*, yaht6::player};

/// From a new board.
fn panel(user: &User) -> Message {
    Message::clone(&user.click(&user.slash("play", json!({})), "Sheet"))
}

fn two_players(discord: &Discord) -> (User, User) {
    (player(discord, "Ana", "Aria", "Hylien"), player(discord, "Bob", "Brann", "Goron"))
}

fn last_public(discord: &Discord) -> Message {
    discord.messages_in(&discord.general()).into_iter().find(|message| !message.is_private()).unwrap()
}

#[test]
fn an_item_is_equipped_or_used_in_three_taps_and_a_run_of_changes_is_one_message() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    ana.slash("item add", json!({"name": "Sword", "power": 30}));
    ana.slash("item add", json!({"name": "Potion", "hp": 4}));
    let board = ana.slash("play", json!({}));
    let (sheet, cost) = discord.cost_of(|| {
        let sheet = ana.click(&board, "Sheet");
        ana.select(&ana.click(&sheet, "Items"), 0, &["Equip Sword"]);
        sheet
    });
    cost.assert_within(0, 3, 1);
    discord.restart();
    let (_, cost) = discord.cost_of(|| {
        ana.click(&ana.click(&sheet, "Summary"), "HP");
        ana.select(&sheet, "Lose", &["−5 HP → 7/12"]).assert_has("7/12");
        ana.select(&sheet, "Regain", &["+1 HP"]).assert_has("8/12");
        ana.click(&ana.click(&sheet, "Back"), "Items");
        ana.select(&sheet, 0, &["Use Potion"]).assert_lacks("Potion");
    });
    assert_eq!(cost.public_messages, 1);
    assert_eq!(last_public(&discord).assert_has("7/12").assert_has("8/12").assert_has("Potion").labels(), ["Menu"]);
}

#[test]
fn an_attribute_is_rolled_in_public_in_two_calls() {
    let discord = Discord::with_dice("4,4,4,1,2");
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    let card = ana.click(&panel(&ana), "Magic");
    assert!(!card.is_private() && card.rest_calls() == 2);
    ana.click(&card, "Accept").assert_has("Aria").assert_has("Magic").assert_lacks("Dexterity");
}

#[test]
fn items_are_added_given_used_on_a_friend_and_dropped() {
    let discord = Discord::with_bot();
    let (ana, bob) = two_players(&discord);
    bob.slash("character edit", json!({"hp": 1}));
    let sheet = panel(&ana);
    ana.click(&sheet, "Items");
    let add = |fields| ana.submit(&ana.click(&sheet, "Add"), fields);
    add(json!({"name": "Potion", "quantity": "lots"})).assert_has("not a whole number");
    add(json!({"name": "Potion", "quantity": " 6 ", "hp": "4"})).assert_has("Potion ×6");
    add(json!({"name": "Bow", "power": "pow=30 dex=16"})).assert_has("Power 30, Dexterity 16");
    add(json!({"name": "Jerkin", "power": "25"})).assert_has("What kind");
    ana.click(&sheet, "Armour").assert_has("🦺 **Jerkin** (Power 25)");

    ana.select(&sheet, "Give, drop", &["Potion"]);
    ana.select(&sheet, "Use on", &["Brann"]).assert_has("Potion ×5");
    ana.select(&sheet, "Give, drop", &["Potion"]);
    ana.fill(&sheet, "Give", json!({"to": "Brann", "quantity": "2"})).assert_has("Potion ×3");
    ana.select(&sheet, "Give, drop", &["Bow"]);
    ana.click(&sheet, "Drop").assert_lacks("Bow");
    bob.click(panel(&bob).assert_has("5/12"), "Items").assert_has("Potion ×2");
}

#[test]
fn rupees_move_once_however_often_a_form_is_sent() {
    let discord = Discord::with_bot();
    let (ana, bob) = two_players(&discord);
    let sheet = panel(&ana);
    let earn = ana.click(&ana.click(&sheet, "Rupees"), "Earn");
    discord.at_once([0, 1].map(|_| ana.submitting(&earn, json!({"amount": "1 000"}))));
    sheet.assert_has("1000 rupees").assert_has("nothing was done");
    ana.submit(&ana.click(&sheet, "Spend"), json!({"amount": "1001"})).assert_has("1000");
    ana.submit(&ana.click(&sheet, "Spend"), json!({"amount": "100", "reason": "inn"})).assert_has("900 rupees");
    ana.fill(&sheet, "Give", json!({"amount": "50"})).assert_has("850 rupees");
    panel(&bob).assert_has(" 50 rupees");
}

#[test]
fn a_bag_is_offered_filled_emptied_and_left() {
    let discord = Discord::with_bot();
    let (ana, bob) = two_players(&discord);
    ana.slash("item add", json!({"name": "Rope"}));
    ana.slash("rupees earn", json!({"amount": 30}));
    let (hers, his) = (panel(&ana), panel(&bob));
    ana.click(&ana.click(&hers, "Items"), "Bag");
    let offer = ana.selecting(&hers, 0, &["Brann"]);
    assert_eq!(discord.cost_of(|| discord.at_once([offer.clone(), offer])).1.public_messages, 1);
    let offer = last_public(&discord);
    assert_eq!(offer.pings().len(), 1);
    bob.click(&offer, "Share");

    ana.select(&ana.click(&hers, "Back"), "Give, drop", &["Rope"]);
    ana.click(&hers, "To the bag").assert_lacks("Rope");
    ana.submit(&ana.click(&ana.click(&hers, "Bag"), "Put in"), json!({"amount": "20"})).assert_has("Rupees: 20");
    bob.click(&bob.click(&his, "Items"), "Bag");
    bob.select(&his, "Take one", &["Rope"]).assert_lacks("Rope");
    ana.select(&hers, "Take one", &["Rope"]).assert_has("nothing was done");
    bob.submit(&bob.click(&his, "Take out"), json!({"amount": "5"})).assert_has("Rupees: 15");
    bob.click(&his, "Stop sharing").assert_has("Two players");
    panel(&ana).assert_has(" 25 rupees");
}

#[test]
fn a_note_outlasts_a_blow_and_is_erased() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let sheet = panel(&ana);
    let form = ana.click(&ana.click(&sheet, "Notes"), "Write");
    max.slash("gm damage", json!({"player": ana, "hp": 1}));
    ana.submit(&form, json!({"text": "Owes Malon"})).follow_up(0).assert_has("Owes Malon").assert_lacks("thread");
    ana.submit(&ana.click(&sheet, "Song"), json!({"name": "Bolero"})).assert_has("Bolero");
    ana.select(&sheet, "Erase", &["Owes Malon"]).assert_lacks("Malon");
    ana.select(&sheet, "Erase", &["Bolero"]).assert_has("Nothing here yet");
}

#[test]
fn a_panel_never_acts_for_another_character_than_its_own() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "Aria", "Hylien");
    let (first, health) = (panel(&ana), ana.click(&panel(&ana), "HP"));
    ana.slash("character create", json!({"name": "Ruto", "race": "Zora", "virtue": "wisdom"}));
    ana.select(&health, "Lose", &["−1 HP"]).assert_has("no longer the one in play");
    assert!(ana.click(&first, "Power").assert_has("no longer the one in play").assert_has("12/12").is_private());
    ana.click(&first, "Play this character").follow_up(0).assert_has("Aria");
    ana.select(&first, "Switch", &["Ruto"]).assert_has("Ruto").assert_has("12/12");
    ana.select(panel(&ana).assert_has("Ruto"), "Switch", &["New character"]).assert_has("A new character");
}

#[test]
fn only_its_player_and_a_gm_have_controls_and_only_in_private() {
    let discord = Discord::with_bot();
    let (max, (ana, bob)) = (discord.gm("Max"), two_players(&discord));
    let tabs = ["Summary", "Items", "Perks", "Notes"];
    let shared = ana.slash("sheet", json!({"share": true}));
    assert_eq!(ana.click(&shared, "Items").labels(), [&tabs[..], &["Menu"]].concat());
    assert_eq!(bob.slash("sheet", json!({"player": ana})).labels(), [&tabs[..], &["Back"]].concat());
    assert_eq!(ana.slash("sheet", json!({})).labels(), panel(&ana).labels());

    let health = max.click(&max.slash("sheet", json!({"player": ana})), "HP");
    max.select(&health, "Lose", &["−1 HP"]).assert_has("11/12");
    discord.user("Zoe").manages_server().slash("table dismiss", json!({"user": max}));
    max.select(&health, "Lose", &["−1 HP"]);
    assert!(discord.seen_by(&max).contains("This belongs to"));
    panel(&ana).assert_has("11/12");
}

#[test]
fn a_change_of_hp_drawn_before_a_blow_does_nothing() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let health = ana.click(&panel(&ana), "HP");
    max.slash("gm damage", json!({"player": ana, "hp": 5}));
    ana.select(&health, "Lose", &["−1 HP"]).assert_has("nothing was done").assert_has("7/12");
}

#[test]
fn part_of_a_stack_goes_in_and_out_of_the_bag_with_rupees_in_one_form() {
    let discord = Discord::with_bot();
    let (ana, bob) = two_players(&discord);
    bob.click(&ana.slash("bag share", json!({"with": bob})), "Share");
    ana.slash("item add", json!({"name": "Bomb", "quantity": 9}));
    ana.slash("rupees earn", json!({"amount": 30}));
    let bag = ana.tap(&panel(&ana), &["Items", "Bag"]);
    ana.fill(&bag, "Put in", json!({"item": "Bomb", "quantity": 7, "amount": 20}))
        .assert_has("Bomb ×7")
        .assert_has("Rupees: 20");
    ana.fill(&bag, "Take out", json!({"item": "Bomb", "quantity": 4})).assert_has("Bomb ×3");
    ana.select(&bag, "Take one", &["Bomb"]).assert_has("Bomb ×2");
}
