//! The GM's Foes, Health and Give pages, and a fight played by touch.

use serde_json::json;

use crate::{discord::*, yaht6::player};

fn open(gm: &User, page: &str) -> Reply {
    gm.click(&gm.click(&gm.slash("play", json!({})), "GM"), page)
}

fn attack(user: &User) -> Reply {
    user.click(&user.slash("roll", json!({"attributes": "pow", "base": "30"})), "Accept")
}

fn ends_with_menu(card: &Message) -> bool {
    card.labels().last().is_some_and(|label| label == "Menu")
}

#[test]
fn a_foe_is_added_edited_rolled_for_and_deleted() {
    let discord = Discord::with_dice("3,3,4,4,5");
    let gm = discord.gm("Max");
    let panel = open(&gm, "Foes");
    let (_, cost) = discord.cost_of(|| {
        let stalfos = json!({"name": " Stalfos ", "hearts": 5, "power": 22, "others": "1 2 3", "loot": 4});
        gm.fill(&panel, "New", stalfos).assert_has("**Stalfos** 20/20");
        gm.fill(&panel, "New", json!({"name": "stalfos"})).assert_has("already taken");
        gm.fill(&panel, "New", json!({"name": "Keese", "hearts": "lots"})).assert_has("from 1 to 99");
        gm.select(&panel, 0, &["Stalfos"]).assert_has("In the scene").assert_has("Talent **3**").assert_has("4 loot");
        assert!(gm.select(&panel, 0, &["Power 22"]).follow_up(0).assert_has("Stalfos").is_private());
    });
    assert_eq!(cost.public_messages, 1);

    gm.slash("gm damage", json!({"npc": "Stalfos", "hp": 3}));
    gm.fill(&panel, "Edit", json!({"name": "Stal", "power": 25})).assert_has("17/20").assert_has("Power **25**");
    gm.fill(&panel, "Edit", json!({"hearts": 6})).assert_has("24/24").assert_has("Talent **3**");

    gm.fill(&panel, "Details", json!({"fire": "200%", "note": "Rattles"})).assert_has("200").assert_has("Rattles");
    gm.fill(&panel, "Details", json!({"note": ""})).assert_lacks("Rattles");

    gm.click(&panel, "Keep");
    let dismiss = panel.button("Take out");
    gm.press(&panel, &dismiss).assert_has("Nobody is in");
    gm.press(&panel, &dismiss).assert_has("nothing was done");
    gm.click(&gm.select(&gm.click(&panel, "Prepared"), 0, &["Stal"]), "Delete").assert_has("Delete the NPC **Stal**?");
    gm.click(&panel, "Delete");
    gm.slash("npc show", json!({})).assert_has("no NPC");
}

#[test]
fn a_typed_or_copied_npc_waits_off_stage_and_every_npc_is_within_reach() {
    let discord = Discord::with_bot();
    let gm = discord.gm("Max");
    for number in 0..26 {
        gm.slash("npc set", json!({"name": format!("Keese {number:02}")}));
    }
    let panel = open(&gm, "Foes");
    let last = gm.tap(panel.assert_has("Nobody is in"), &["Prepared", "Page 2"]).options(0).remove(0);
    gm.click(&gm.select(&panel, 0, &[&last]), "Bring in").assert_has(&last);
    gm.slash("npc set", json!({"name": "Copy", "copy": last})).assert_lacks("In the scene");
    gm.slash("npc set", json!({"name": last, "power": 3})).assert_has("In the scene");
    assert_eq!(panel.options(0), [last.as_str()]);
    gm.click(&panel, "Clear the scene").assert_has("Nobody is in");
    gm.slash("npc show", json!({"npc": last})).assert_has("Power **18**");
    gm.slash("undo", json!({}));
    open(&gm, "Foes").assert_has(&last);
}

#[test]
fn a_character_is_hurt_and_healed_once_for_each_tap() {
    let discord = Discord::with_bot();
    let (gm, _) = (discord.gm("Max"), player(&discord, "Bob", "Octave", "Zora"));
    let panel = gm.select(&open(&gm, "Health"), 0, &["Octave"]);
    discord.restart();
    let tap = gm.clicking(&panel, "-4");
    let (_, cost) = discord.cost_of(|| discord.at_once([tap.clone(), tap]));
    assert_eq!(cost.public_messages, 1);
    panel.assert_has("8/12").assert_has("nothing was done");

    assert!(ends_with_menu(gm.click(&panel, "+1").follow_up(0).assert_has("9/12")));
    let blow = gm.fill(&panel, "Power", json!({"power": 30, "defence": 28})).follow_up(0);
    assert!(ends_with_menu(blow.assert_has("**2** = 30").assert_has("7/12")) && blow.pings().is_empty());
    gm.fill(&panel, "200%", json!({"base": 2})).follow_up(0).assert_has("Lightning strikes").assert_has("3/12");
    gm.fill(&panel, "+…", json!({"hp": 3})).assert_has("6/12");
    gm.click(&panel, "Max").assert_has("12/12");
    assert_eq!(gm.fill(&panel, "-…", json!({"hp": 12})).follow_up(0).assert_has("dies").pings(), ["@Max"]);
    assert!(gm.click(&panel, "+1").assert_has("is dead").is_private());
}

#[test]
fn a_foes_bar_stays_secret_and_its_death_leads_to_its_loot() {
    let discord = Discord::with_dice("2,2");
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let panel = gm.fill(&open(&gm, "Foes"), "New", json!({"name": "Keese", "hearts": 2, "loot": 2}));
    gm.click(&gm.select(&panel, 0, &["Keese"]), "Health");
    gm.click(&panel, "-2").follow_up(0).assert_has("still standing");
    assert!(gm.click(&panel, "+1").follow_ups().is_empty());
    panel.assert_has("7/8");
    let death = gm.click(&panel, "-8").follow_up(0);
    assert!(ends_with_menu(ana.click(&death, "Loot").assert_has("Aria")));
    assert!(!discord.seen_by(&ana).contains("/8"));
}

#[test]
fn each_gift_reaches_the_chosen_character() {
    let discord = Discord::with_dice("2,2");
    let gm = discord.gm("Max");
    let (ana, _) = (player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Lied", "Hylien"));
    let panel = gm.select(&open(&gm, "Give"), 0, &["Aria"]);
    let (news, cost) = discord.cost_of(|| {
        let news = gm.fill(&panel, "Rupees", json!({"amount": 30, "reason": "a reward"})).follow_up(0);
        gm.fill(&panel, "Item", json!({"name": "Wand", "power": "mag=25"}));
        let tap = gm.clicking(&panel, "Container");
        discord.at_once([tap.clone(), tap]);
        news
    });
    cost.assert_within(0, 6, 1);
    news.wait_for("16/16").assert_has("a reward").assert_has("Wand").assert_lacks("20/20");
    gm.fill(&panel, "Loot", json!({"dice": 2})).follow_up(0).assert_has("Aria").assert_has("40 rupees");

    gm.fill(&panel, "Item", json!({"name": "Leather", "power": 25})).assert_has("What kind");
    gm.click(&panel, "Armour").follow_up(0).assert_has("**Aria**").assert_has("Leather");
    let crystal = gm.select(&gm.click(&open(&gm, "Give"), "Heart crystal"), 0, &["Lied"]).follow_up(0);
    assert!(ends_with_menu(crystal.assert_has("20/20").assert_has("**Lied** is too far")));

    let panel = gm.select(&open(&gm, "Give"), 0, &["Aria"]);
    ana.slash("character create", json!({"name": "Ruto", "race": "Zora", "virtue": "courage"}));
    assert!(gm.click(&panel, "Container").follow_ups().is_empty());
    panel.assert_has("nothing was done");
}

#[test]
fn a_dismissed_gm_can_neither_read_nor_act() {
    let discord = Discord::with_bot();
    let (gm, _) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let foes = gm.fill(&open(&gm, "Foes"), "New", json!({"name": "Keese"}));
    let pick = |page, who| gm.select(&open(&gm, page), 0, &[who]);
    let pages = [foes, pick("Foes", "Keese"), pick("Health", "Keese"), pick("Give", "Aria")];
    gm.slash("table dismiss", json!({"user": gm}));
    for (page, buttons) in pages.iter().zip([
        &["New", "Clear the scene"][..],
        &["Take out", "Edit", "Keep", "Strike", "Health", "Back"],
        &["-1", "Power"],
        &["Container", "Item", "In secret"],
    ]) {
        for button in buttons {
            assert!(!gm.click(page, *button).is_update(), "{button}");
            gm.click(page, *button).assert_has("Only this table's GM");
        }
    }
}

#[test]
fn a_free_roll_strikes_whom_the_gm_says_and_the_scene_comes_first() {
    let discord = Discord::with_dice(&["3,3,4,4,5"; 2].join(","));
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    let foes = gm.fill(&open(&gm, "Foes"), "New", json!({"name": "Gohma", "hearts": 20}));
    gm.slash("npc part", json!({"npc": "Gohma", "part": "Eye", "power": 0}));
    gm.slash("npc set", json!({"name": "Ogre"}));
    let card = attack(&ana);
    let parts = || gm.select(&gm.click(&card, "Damage"), 0, &["Gohma"]);
    gm.click(&parts(), "Body").assert_has("64/80").assert_has("**16** = 34");
    gm.click(&gm.click(&parts(), "Eye"), "Deal it again").assert_has("30/80");

    gm.fill(&foes, "New", json!({"name": "Keese"}));
    gm.slash("npc set", json!({"name": "Troll"}));
    let check = gm.slash("gm check", json!({"attributes": "pow", "difficulty": "20", "npc": "Ogre"})).follow_up(0);
    ana.click(&ana.click(&check, "Roll"), "Accept");
    let panel = gm.click(&crate::yaht6::answer_of(&gm, &check, "Aria"), "Damage");
    let order = panel.options(0);
    assert!(order[0].starts_with("Ogre") && !order.concat().contains("Troll"), "{order:?}");
    gm.click(&panel, "Health").assert_has("Who is hurt");
}

#[test]
fn a_blow_calls_each_person_that_it_waits_for() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Nabooru", "Gerudo"), player(&discord, "Bob", "Darunia", "Goron"));
    let dealt = gm.slash("gm damage", json!({"player": bob, "source": "nabooru", "power": 32}));
    let blow = dealt.follow_up(0);
    assert!(dealt.pings().is_empty());
    assert_eq!(blow.pings(), ["@Ana"]);
    assert_eq!(ana.click(&blow, "Give a heart").follow_up(0).pings(), ["@Bob"]);
    assert_eq!(bob.click(&blow, "Keep the heart").follow_up(0).pings(), ["@Max"]);
}

#[test]
fn a_blow_that_rebounds_says_that_its_target_loses_nothing() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    gm.slash("gm damage", json!({"player": ana, "power": 1}))
        .assert_has("**Aria** stands firm and loses no HP")
        .assert_has("Rebound damage: **19** = 20 (Aria) - 1 (the source)");
}
