//! Attack, Strike, rounds and the GM's rulings. Every roll is 3 3 4 4 5, which adds 4 to Power.

use serde_json::json;

use super::{items, prepare, send, table};
use crate::{discord::*, secrecy::has_word, yaht6::player};

const FOES: &str = "type,name,power,dexterity,hearts,loot,drops,fire,attack,parts,encounter,count
npc,Stalfos,22,5,5,2,,,Sabre 24,,Crypt,2
npc,Keese,18,5,2,1,Key,,Bite 21,,Crypt,
npc,Gohma,31,5,20,,,200,Claw 28; Breath 6 fire,Eye 0; Shell 47,,
npc,Wisp,29,71,1,,,,,,,
";

fn with_dice() -> Discord {
    Discord::with_dice(&["3,3,4,4,5"; 30].join(","))
}

/// Aria has a sword of Power 30.
fn fight(discord: &Discord, foes: &str) -> (User, User, User) {
    let (max, ana, bob, _) = table(discord);
    ana.slash("item add", json!({"name": "Sword", "kind": "weapon", "power": 30, "equip": true}));
    prepare(discord, &max, FOES);
    max.slash("scene start", json!({"encounter": foes}));
    (max, ana, bob)
}

fn lowest(discord: &Discord) -> Message {
    discord.messages_in(&discord.general()).remove(0)
}

/// Its card, with the dice open.
fn attack(discord: &Discord, user: &User, foe: Option<&str>) -> Message {
    let card = Message::clone(&user.click(&lowest(discord), "Atta"));
    foe.into_iter().for_each(|foe| drop(user.click(&card, foe)));
    card
}

fn strike(gm: &User, foe: &str, target: &User) -> Reply {
    gm.slash("scene attack", json!({"npc": foe, "player": target}))
}

fn hearts(gm: &User, npc: &str, expected: &str) {
    gm.slash("npc show", json!({"npc": npc})).assert_has(expected);
}

#[test]
fn the_reference_fight_keeps_to_its_budgets() {
    let discord = with_dice();
    let max = discord.user("Max").french().gm();
    let (ana, bob) =
        (player(&discord, "Ana", "Aria", "Hylien").french(), player(&discord, "Bob", "Ruto", "Zora").french());
    ana.slash("item add", json!({"name": "Épée", "kind": "weapon", "power": 30, "equip": true}));
    bob.slash("item add", json!({"name": "Écu", "kind": "shield", "power": 17, "hearts": 3}));
    max.click(&send(&discord, &max, "prep.csv", FOES), "Confirmer");
    let board = max.slash("play", json!({}));
    max.select(&max.tap(&board, &["MJ", "Adversaires"]), "Lancer une rencontre", &["Crypt"]);
    discord.clear_transcript();

    let (gm_taps, panels) = (std::cell::Cell::new(0), std::cell::RefCell::new(Vec::new()));
    let attack = |user: &User, foe: Option<&str>| {
        let (card, cost) = discord.cost_of(|| user.click(&attack(&discord, user, foe), "Accepter"));
        cost.assert_within(0, 2 + usize::from(foe.is_some()), 1);
        card
    };
    let strike = |user: &User, answer: &[&str]| {
        let (panel, cost) = discord.cost_of(|| {
            let panel = Message::clone(&max.click(&lowest(&discord), "Frapper"));
            max.click(&panel, "Envoyer");
            panel
        });
        cost.assert_within(0, 2, 1);
        gm_taps.set(gm_taps.get() + cost.taps);
        panels.borrow_mut().push(panel);
        let card = lowest(&discord);
        assert_eq!(card.pings().len(), 1);
        discord.cost_of(|| user.tap(&card, answer)).1.assert_within(0, 2, 0);
        card
    };
    let (_, cost) = discord.cost_of(|| {
        attack(&ana, Some("Stalfos 1")).assert_has("touché").assert_has("Aria ✓").assert_has("mal en point");
        attack(&bob, Some("Keese"));
        strike(&ana, &["Esquiver", "Accepter"]).assert_has("Stalfos 1").assert_has("**Aria** n'a rien");
        strike(&bob, &["Parer", "Accepter"]).assert_has("Stalfos 2").assert_has("Écu encaisse 3 PV");
        strike(&bob, &["Encaisser"]).assert_has("Keese").assert_has("9/12").assert_has("**Tour 2**");

        ana.click(attack(&ana, Some("Stalfos 1")).assert_has("succombe"), "Butin").assert_has("Butin pour **Aria**");
        bob.tap(&attack(&bob, Some("Keese")), &["Butin", "Ramasser"]).assert_has("**Ruto** ramasse");
        attack(&ana, None);
        strike(&ana, &["Parer", "Accepter"]).assert_has("**Tour 3**");

        for answer in [&["Encaisser"][..], &["Esquiver", "Accepter"]] {
            attack(&bob, None);
            strike(&bob, answer);
        }
        ana.click(&attack(&ana, None), "Butin").assert_has("Plus aucun adversaire");
    });
    assert_eq!((cost.commands, cost.public_messages), (0, 14));
    assert!(gm_taps.get() <= 15 && panels.borrow().iter().filter(|panel| !panel.is_deleted()).count() <= 1);
    let cards = discord.messages_in(&discord.general());
    assert!(cards[1..14].iter().all(|card| card.labels() == ["Corriger"]), "{}", discord.transcript());
    let story: Vec<_> = cards[..15].iter().rev().map(Message::text).collect();
    insta::assert_snapshot!(story.join("\n\n"));
}

#[test]
fn a_boss_has_a_weak_eye_and_a_hard_shell() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "Gohma");
    let card = attack(&discord, &ana, None);
    ana.click(&card, "Accept").assert_has("The GM rules");
    bob.click(&card, "Rule").assert_has("secret");
    max.tap(&card, &["Rule", "Eye"]);
    card.wait_for("still standing");
    hearts(&max, "Gohma", "46/80");

    max.tap(&card, &["Correct", "Shell"]);
    card.wait_for("glances off");
    hearts(&max, "Gohma", "80/80");
    assert!(ana.click(&card, "Rebound").is_private());
    max.click(&card, "Rebound").assert_has("the GM tells");
    max.tap(&card, &["Correct", "Body"]);
    max.tap(&card, &["Correct", "1 more", "1 more"]);
    hearts(&max, "Gohma", "75/80");
    let seen = discord.seen_by(&bob);
    assert!(["Eye", "Shell", "47", "31", "75"].iter().all(|secret| !has_word(&seen, secret)), "{seen}");
}

#[test]
fn a_breath_of_fire_reaches_two_players_who_dodge_at_once_through_a_restart() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "Gohma");
    let panel = max.click(&lowest(&discord), "Strike");
    max.select(&panel, "With what", &["🔥 Breath 6"]);
    max.click(&max.select(&panel, "At whom", &["Aria", "Ruto"]), "Send");
    let card = lowest(&discord);
    assert_eq!(card.assert_has("Breath").pings(), ["@Ana", "@Bob"]);
    assert!(!card.labels().contains(&"Parry".to_owned()));
    let (_, cost) = discord.cost_of(|| {
        ana.click(&card, "Dodge");
        let own = bob.click(&card, "Dodge").follow_up(0);
        assert!(own.is_private());
        discord.restart();
        bob.click(&own, "Abandon");
        card.wait_for("**Ruto** loses");
        let accept = ana.clicking(&card, "Accept");
        discord.at_once([accept.clone(), accept]);
    });
    assert_eq!(cost.public_messages, 0);
    card.assert_has("**Aria** is untouched").assert_has("Gohma ✓");
}

#[test]
fn five_keese_strike_together_and_a_broken_shield_is_given_back() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "5 Keese");
    ana.slash("item add", json!({"name": "Lid", "kind": "shield", "power": 15, "hearts": 1}));
    let panel = max.click(&lowest(&discord), "Strike");
    max.select(&panel, "Who strikes", &["Keese 1", "Keese 2", "Keese 3", "Keese 4", "Keese 5"]);
    max.click(&max.select(&panel, "At whom", &["Aria", "Ruto"]), "Send");
    let card = lowest(&discord);
    card.assert_has("**Aria** has 3 blows").assert_has("**Ruto** has 2 blows");
    // The GM answers for Bob, who is away.
    max.select(&max.click(&card, "Take"), 0, &["Ruto"]);
    card.wait_for("6/12");
    assert_eq!(bob.click(&card, "Take").text().matches("**Ruto** loses").count(), 2);
    ana.tap(&card, &["Parry", "Accept"]).assert_has("It breaks").assert_has("11/12");

    max.tap(&card, &["Correct", "Undo it all"]);
    card.wait_for("takes this blow back").assert_lacks("✓");
    assert!(items(&ana).text().lines().any(|line| line.contains("Lid") && line.contains("4/4")));
    for user in [&ana, &bob] {
        user.slash("sheet", json!({})).assert_has("12/12");
    }
}

#[test]
fn two_attack_one_foe_and_the_slower_turns_to_another() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "Crypt");
    let entrance = lowest(&discord);
    let door = entrance.button("Attack");
    let replies = discord.at_once([&ana, &ana, &bob].map(|user| user.pressing(&entrance, &door)));
    let cards: Vec<_> = replies.iter().filter(|reply| !reply.is_private()).collect();
    let [hers, his] = cards[..] else { panic!("{}", discord.transcript()) };
    assert!(bob.click(hers, "Keese").is_private());
    ana.click(hers, "Keese");
    bob.click(his, "Keese");
    ana.click(hers, "Accept").assert_has("**Keese** falls");
    bob.click(his, "Accept").assert_has("may serve against another");
    bob.click(his, "Stalfos 2").assert_has("still standing");

    let blow = strike(&max, "Stalfos 1", &ana);
    ana.click(&blow, "Parry");
    max.slash("scene remove", json!({"npc": "Stalfos 1"}));
    ana.click(&blow, "Accept").assert_has("No blow reaches **Aria**");
}

#[test]
fn a_kill_is_undone_with_its_loot_long_after() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "Crypt");
    let kill = attack(&discord, &ana, Some("Keese"));
    ana.tap(&kill, &["Accept", "Loot", "Pick up"]).assert_has("5 rupees");
    ana.click(&strike(&max, "Stalfos 1", &ana), "Take").assert_has("8/12");
    bob.click(&attack(&discord, &bob, Some("Stalfos 1")), "Accept");
    max.tap(&kill, &["Correct", "It misses"]);
    kill.wait_for("**Keese** is untouched").assert_lacks("rupees");
    lowest(&discord).wait_for("Keese");
    ana.slash("sheet", json!({})).assert_has("8/12").assert_has("100 rupees");
    items(&ana).assert_lacks("Key");
}

#[test]
fn an_undo_takes_back_a_wound_with_its_round_and_then_the_strike() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "Stalfos");
    for user in [&ana, &bob] {
        user.click(&attack(&discord, user, None), "Accept");
    }
    let card = strike(&max, "Stalfos", &ana);
    ana.click(&card, "Take").assert_has("8/12").assert_has("**Round 2**");
    max.slash("undo", json!({}));
    card.wait_for("takes this blow back").assert_has("Round 1 · Aria ✓, Ruto ✓").assert_lacks("Round 2");
    ana.slash("sheet", json!({})).assert_has("12/12");
    max.slash("undo", json!({}));
    card.wait_for("undid this");
}

#[test]
fn a_stun_is_counted_down_on_the_lowest_card() {
    let discord = with_dice();
    let (max, _, _) = fight(&discord, "Stalfos");
    let panel = max.tap(&lowest(&discord), &["Strike", "Effects"]);
    max.fill(&panel, "Add", json!({"name": "Stunned", "on": ["Stalfos"], "lasts": "2 rounds"}));
    let next_round = || {
        max.tap(&lowest(&discord), &["Strike", "Next round"]);
        lowest(&discord)
    };
    let second = next_round();
    second.assert_has("**Round 2**").assert_has("Stunned (1 round)");
    next_round().assert_has("**Round 3**").assert_lacks("(1 round)");
    assert!(second.wait_until_it_lacks("Stunned").labels().is_empty());
}

#[test]
fn the_gm_sets_the_terms_and_plays_for_someone_absent() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "Wisp");
    let miss = attack(&discord, &ana, None);
    ana.click(miss.assert_has("miss"), "Accept").assert_has("**Wisp** is untouched");
    max.click(&miss, "Correct").assert_has("**73**");
    let terms = max.tap(&miss, &["Strike", "Settings", "I rule", "wounds show"]);
    max.select(&terms, 0, &["Situation: 10"]);

    max.select(&max.click(&miss, "Attack"), 0, &["Ruto"]);
    let card = lowest(&discord);
    max.click(&card, "Accept").assert_has("**Ruto** attacks").assert_has("The GM rules");
    max.fill(max.click(&card, "Rule").assert_has("**63**"), "Damage", json!({"hp": 2}));
    card.wait_for("still standing").assert_lacks("wounded");
    hearts(&max, "Wisp", "2/4");
    let seen = discord.seen_by(&bob);
    assert!(["71", "73", "63"].iter().all(|secret| !has_word(&seen, secret)), "{seen}");
}

#[test]
fn a_wand_casts_a_spell_and_is_remembered() {
    let discord = with_dice();
    let (max, ana, _) = fight(&discord, "Gohma");
    ana.slash("item add", json!({"name": "Wand", "kind": "weapon", "magic": 10}));
    let card = attack(&discord, &ana, None);
    ana.select(&card, "Cast a spell", &["🔥 A spell of fire"]);
    ana.click(&card, "Accept").assert_has("casts a spell at **Gohma** · Wand");
    max.click(&card, "Correct").assert_has("× 200%");
    attack(&discord, &ana, None).assert_has("🔥 **Aria** casts");
}

#[test]
fn a_boost_is_claimed_on_the_first_throw_and_any_card_leads_back_to_the_fight() {
    let discord = with_dice();
    let (_, ana, bob) = fight(&discord, "Stalfos");
    let free = ana.click(&ana.slash("roll", json!({"attributes": "tal"})), "Accept");
    let card = bob.click(&free, "Attack");
    assert!(ana.select(&card, "No boost", &["Boost from a perk: +1 degree"]).is_private());
    bob.select(&card, "No boost", &["Boost from a perk: +1 degree"]).assert_has("+1 degree");
}

#[test]
fn a_heart_is_asked_for_only_when_it_would_count() {
    let discord = with_dice();
    let (max, _, _) = fight(&discord, "Keese; Wisp");
    let eve = player(&discord, "Eve", "Darunia", "Goron");
    eve.click(&strike(&max, "Keese", &eve), "Take").assert_has("glances off").assert_lacks("Coeur de pierre");
    hearts(&max, "Keese", "8/8");
    max.slash("npc set", json!({"name": "Wisp", "power": 62}));
    let card = strike(&max, "Wisp", &eve);
    eve.tap(&card, &["Take", "Give a heart"]).assert_has("6/8");
    max.tap(&card, &["Correct", "Undo it all"]);
    eve.slash("sheet", json!({})).assert_has("12/12");
}

#[test]
fn a_thread_has_a_fight_of_its_own() {
    let discord = with_dice();
    let (max, ana, bob) = fight(&discord, "Stalfos");
    let thread = discord.private_thread(&discord.general(), &[&max, &ana]);
    ana.at(&thread).slash("sheet", json!({}));
    max.at(&thread).slash("scene start", json!({"encounter": "Gohma"}));
    let aside = strike(&max.at(&thread), "Gohma", &ana);
    let open = attack(&discord, &bob, None);
    ana.click(&aside, "Take").assert_has("4/12").assert_lacks("Stalfos").assert_lacks("Ruto");
    bob.click(&open, "Accept").assert_has("Round 1 · Aria, Ruto ✓");
    let seen = discord.seen_by(&bob);
    assert!(!seen.contains("Gohma") && !seen.contains("4/12"), "{seen}");
}

#[test]
fn attacks_and_parts_are_typed_in_the_panel_and_come_back_from_a_workbook() {
    let discord = Discord::with_bot();
    let (max, _, _, board) = table(&discord);
    prepare(&discord, &max, FOES);
    let page = max.select(&max.tap(&board, &["GM", "Foes", "Prepared"]), 0, &["Wisp"]);
    max.fill(&page, "Moves", json!({"attacks": "Spit 4 acid"})).assert_has("“Spit 4 acid” is not an attack");
    max.fill(&page, "Moves", json!({"attacks": "Zap 4 foudre, Bump 9", "parts": "Core 3"})).assert_has("⚡ Zap 4");
    let book = max.slash("prep export", json!({})).files().remove(0);
    let zoe = discord.user("Zoe").at(&discord.guild("Hyrule").general()).gm();
    zoe.click(&send(&discord, &zoe, &book.name, &book.bytes), "Confirm");
    zoe.slash("npc show", json!({"npc": "Wisp"})).assert_has("⚡ Zap 4").assert_has("Bump 9").assert_has("Core");
    send(&discord, &zoe, "bad.csv", "type,nom,parties\npnj,Lobo,Queue").assert_has("row 2").assert_has("not a part");
}
