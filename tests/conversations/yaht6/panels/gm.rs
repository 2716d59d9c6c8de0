//! The GM's panel, and what the board says.

use serde_json::json;

use crate::{discord::*, yaht6::player};

/// Max runs a table for Ana's Aria and Bob's Darunia.
fn table(discord: &Discord) -> (User, User, User, Message) {
    let max = discord.gm("Max");
    let (ana, bob) = (player(discord, "Ana", "Aria", "Hylien"), player(discord, "Bob", "Darunia", "Goron"));
    let board = board(&max);
    (max, ana, bob, board)
}

fn board(user: &User) -> Message {
    Message::clone(&user.slash("play", json!({})))
}

fn page(gm: &User, board: &Message, name: &str) -> Message {
    Message::clone(&gm.click(&gm.click(board, "GM"), name))
}

/// Who a new card mentions. Unlike its pings, that holds when a slow machine has it deferred.
fn mentions(card: &Message) -> Vec<String> {
    card.text().split_whitespace().filter(|word| word.starts_with('@')).map(String::from).collect()
}

#[test]
fn a_check_reaches_both_players_in_five_taps_and_the_board_follows_it() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord);
    discord.user("Eve").slash("roll", json!({}));
    max.slash("character create", json!({"name": "Navi", "race": "Kokiri", "virtue": "courage"}));
    let (card, cost) = discord.cost_of(|| {
        let panel = page(&max, &board, "Check");
        max.select(&panel, "Attributes", &["Power", "Talent"]);
        max.select(&panel, "A difficulty", &["Difficulty 25"]).assert_has("**Aria**: ").assert_has("**Darunia**: ");
        max.click(&panel, "Send")
    });
    cost.assert_within(0, 5, 1);
    card.assert_has("Power · difficulty **25**").assert_has("Talent · difficulty **25**");
    assert_eq!(mentions(&card), ["@Ana", "@Bob"]);
    assert!(card.pings() == ["@Ana", "@Bob"] && card.rest_calls() == 2);
    assert_eq!(card.labels().last().unwrap(), "Menu");

    board.wait_for("Still to roll: Aria · Darunia · Navi");
    let roll = ana.click(&card, "Roll");
    bob.click(&bob.click(&card, "Roll"), "Accept");
    board.wait_for("Still to roll: Aria · Navi");
    ana.click(&roll, "Accept");
    board.wait_for("Still to roll: Navi");
}

#[test]
fn the_composer_remembers_across_a_restart_and_sends_once() {
    let discord = Discord::with_bot();
    let (max, ana, _, board) = table(&discord);
    let panel = page(&max, &board, "Check");
    max.select(&panel, "For whom", &["Aria"]).assert_lacks("Darunia");
    max.click(&panel, "Hidden");
    max.click(&panel, "Criticals");
    let form = max.click(&panel, "Difficulty, action");
    max.submit(&form, json!({"difficulty": "hard"})).assert_has("cannot read");
    let form = max.click(&panel, "Correct");
    max.submit(&form, json!({"difficulty": "37 / 41", "action": "Jump *far*"}));
    discord.restart();

    let panel = page(&max, &board, "Check");
    let send = max.clicking(panel.assert_has("**37/41**").assert_has("Jump"), "Send");
    let (replies, cost) = discord.cost_of(|| discord.at_once([send.clone(), send]));
    assert_eq!(cost.public_messages, 1);
    let card = replies.iter().find(|reply| !reply.is_private()).unwrap();
    assert_eq!(mentions(card.assert_has("Jump").assert_lacks("37")), ["@Ana"]);
    max.click(card, "Peek").assert_has("37/41");
    ana.click(&board, "Refresh").assert_has("Still to roll: Aria").assert_lacks("37");
    assert!(!max.click(panel.assert_has("nothing was done"), "Send").is_private());
}

#[test]
fn a_caption_a_blind_switch_and_a_target_serve_one_sending() {
    let discord = Discord::with_bot();
    let (max, _, _, board) = table(&discord);
    let panel = page(&max, &board, "Check");
    max.select(&panel, "For whom", &["Aria"]);
    max.click(&panel, "Blind");
    max.fill(&panel, "Difficulty, action", json!({"difficulty": "27", "action": "Spot the spy"}));
    max.click(&panel, "Send").assert_has("Spot the spy").assert_lacks("27");
    let next = max.click(&page(&max, &board, "Check"), "Send");
    assert_eq!(mentions(next.assert_has("27").assert_lacks("spy")), ["@Ana", "@Bob"]);

    let panel = page(&max, &board, "Oppose");
    max.select(&panel, "Who acts", &["Darunia"]);
    max.select(&panel, "Who resists", &["Aria"]);
    max.fill(&panel, "Edge", json!({"edge": "7", "action": "Wrestle"}));
    max.click(&panel, "Send").assert_has("Wrestle");
    let next = page(&max, &board, "Oppose");
    assert!(!next.assert_lacks("Wrestle").assert_lacks("+7").enabled_labels().contains(&"Send".to_owned()));
}

#[test]
fn the_chances_shown_are_those_of_the_command_and_an_npc_moves_the_difficulty() {
    let discord = Discord::with_bot();
    let (max, _, _, board) = table(&discord);
    max.slash("npc set", json!({"name": "Gohma", "dexterity": 21}));
    let panel = page(&max, &board, "Check");
    max.select(&max.click(&panel, "NPC"), 0, &["Gohma"]);
    max.submit(&max.click(&panel, "Difficulty, action"), json!({"difficulty": "20", "perks": "+2"}));
    let typed = max.slash("gm check", json!({"attributes": "dex", "difficulty": "20", "npc": "Gohma", "perks": 2}));
    panel.assert_has("Dexterity **25**").assert_has(&typed.follow_up(1).text());
    let card = max.click(&panel, "Send");
    assert_eq!(card.assert_lacks("Gohma").assert_lacks("25").text(), typed.follow_up(0).text());

    max.select(&max.click(&panel, "NPC"), 0, &["Gohma"]);
    max.slash("npc delete", json!({"npc": "Gohma"}));
    max.click(&panel, "Send");
    panel.assert_has("nothing was done").assert_lacks("Gohma");
}

#[test]
fn an_opposition_notifies_its_two_sides_by_either_door() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord);
    player(&discord, "Eve", "Saria", "Kokiri");
    let panel = page(&max, &board, "Oppose");
    max.select(&panel, "Who acts", &["Darunia"]);
    assert!(!max.select(&panel, "Who resists", &["Darunia"]).enabled_labels().contains(&"Send".to_owned()));
    max.select(&panel, "Who resists", &["Aria"]);
    max.submit(&max.click(&panel, "Edge"), json!({"edge": "100"})).assert_has("-99 to 99");
    max.submit(&max.click(&panel, "Edge"), json!({"edge": "− 2"})).assert_has("**-2**");
    let card = max.click(&panel, "Send");
    assert_eq!(mentions(&card), ["@Bob", "@Ana"]);
    let typed = max.slash("gm oppose", json!({"attributes": "dex", "challenger": bob, "defender": ana, "edge": -2}));
    assert_eq!(card.text(), typed.text());
}

#[test]
fn a_curse_is_drawn_once_in_four_taps_or_chosen_and_ranks_share_a_message() {
    let discord = Discord::with_dice("3,5, 2");
    let (max, _, _, board) = table(&discord);
    let (panel, cost) = discord.cost_of(|| {
        let panel = page(&max, &board, "Curse");
        max.select(&panel, "For whom", &["Aria"]);
        let tap = max.clicking(&panel, "Curse at random");
        let card = discord.at_once([tap.clone(), tap])[0].follow_up(0);
        assert_eq!(card.assert_has("**Aria**").assert_has("**3**").assert_has("**5**").labels(), ["Menu"]);
        panel
    });
    // One of the five is the double tap.
    cost.assert_within(0, 5, 1);
    panel.assert_has("nothing was done");
    assert_eq!(board.wait_for("cursed value **3**, mandatory **5**").text().matches("cursed").count(), 1);

    let ((), cost) = discord.cost_of(|| {
        max.fill(&panel, "Choose", json!({"mandatory": "6"})).assert_has("cursed value **2**, mandatory value **6**");
        max.select(&max.select(&page(&max, &board, "Virtue"), "For whom", &["Aria"]), 1, &["Virtue 2"]);
        max.select(&panel, "Vice", &["Vice 1"]).assert_has("Virtue **2** · Vice **1**");
    });
    cost.assert_within(0, 7, 0);
    board.wait_until_it_lacks("cursed");
}

#[test]
fn two_gms_start_and_end_the_evening_once() {
    let discord = Discord::with_bot();
    let (max, _, _, board) = table(&discord);
    let zoe = discord.gm("Zoe");
    let (his, hers) = (max.click(&board, "GM"), zoe.click(&board, "GM"));
    max.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}));
    for (button, told) in [("Start", "ession 1"), ("End", "Darunia")] {
        let presses = [(&max, &his), (&zoe, &hers)].map(|(gm, panel)| match button {
            "End" => gm.submitting(&gm.click(panel, button), json!({"story": "At the gate"})),
            _ => gm.clicking(panel, button),
        });
        assert_eq!(discord.cost_of(|| discord.at_once(presses)).1.public_messages, 1);
        assert_eq!(discord.messages_in(&discord.general())[0].assert_has(told).labels(), ["Menu"]);
    }
    max.click(&board, "Refresh").assert_lacks("Still to roll");
}

#[test]
fn a_dismissed_gm_can_neither_read_nor_act() {
    let discord = Discord::with_bot();
    let (max, _, _, board) = table(&discord);
    let mut pages = ["Check", "Oppose", "Curse"].map(|name| page(&max, &board, name)).to_vec();
    pages.push(Message::clone(&max.click(&board, "GM")));
    discord.gm("Zoe").slash("table dismiss", json!({"user": max}));
    let refusal = max.slash("gm screen", json!({})).text();
    for page in &pages {
        let ids = page.enabled_labels().into_iter().map(|label| page.button(&label));
        for id in ids.filter(|id| !id.starts_with("door:") && !id.starts_with("clock:null")) {
            assert_eq!(max.press(page, &id).text(), refusal, "{id}");
        }
    }
    assert_eq!(max.select(&pages[2], "Vice", &["Vice 2"]).text(), refusal);
}

#[test]
fn the_board_holds_no_secret_and_is_the_same_for_everyone() {
    let discord = Discord::with_dice("3,5, 1,2,4,4,5");
    let (max, ana, bob, board) = table(&discord);
    max.slash("gm vice", json!({"rank": 2, "player": ana}));
    let before = bob.click(&board, "Refresh").assert_has("every roll is cursed").text();
    ana.click(&ana.slash("roll", json!({"visibility": "private"})), "Accept");
    max.slash("npc set", json!({"name": "Gohma"}));
    let thread = discord.private_thread(&discord.general(), &[&max, &bob]);
    let aside = max.at(&thread);
    bob.at(&thread).slash("sheet", json!({}));
    assert_eq!(mentions(&aside.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}))), ["@Bob"]);
    for user in [&max, &ana, &bob] {
        assert_eq!(user.click(&board, "Refresh").text(), before);
    }
    aside.slash("play", json!({})).assert_has("Still to roll");
    max.click(&board, "GM").assert_has("cursed value **3**, mandatory value **5**");
}

#[test]
fn an_empty_table_says_how_to_start_and_a_crowd_is_paged() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let board = board(&max);
    page(&max, board.assert_has("Press **Sheet**"), "Oppose").assert_has("two players");
    assert!(!max.click(&page(&max, &board, "Check"), "Send").is_private());
    max.slash("undo", json!({}));

    let name = |n: usize| format!("{n:02}{}", "*".repeat(62));
    (0..27).for_each(|n| drop(player(&discord, &format!("P{n:02}"), &name(n), "Hylien")));
    max.click(&board, "Refresh").assert_lacks("Still to roll");
    max.slash("gm curse", json!({}));
    max.slash("gm check", json!({"attributes": "dex", "difficulty": "20"}));
    assert!(
        max.click(&board, "Refresh").assert_has("and 15 more").assert_has("Still to roll").text().ends_with("more")
    );

    let front = max.click(&board, "GM");
    (2..=6).for_each(|number| drop(max.click(&front, &format!("{number}/6"))));
    assert!(front.assert_has("P26").options("Open a sheet").contains(&name(26)));
    let panel = max.click(&front, "Check");
    max.select(&max.click(&panel, "2/2"), "For whom", &["26"]);
    assert_eq!(mentions(&max.click(&panel, "Send")), ["@P26"]);
    assert_eq!(page(&max, &board, "Oppose").options("Who resists").len(), 25);
}
