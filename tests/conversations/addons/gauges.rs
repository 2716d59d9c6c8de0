use super::*;

#[test]
fn two_players_talk_zzzabur_round() {
    let discord = Discord::with_dice("1, 1, 13, 1");
    let (max, ana, ben) = (discord.gm("Max"), discord.user("Ana"), discord.user("Ben"));
    archer(&ana, "Zelie", 2);
    let tiers = "5 back door, 10 palace, 15 treasury";
    let gauge = max.slash("addons gauge", json!({"name": "Zzzabur", "tiers": tiers, "delay": 3, "unit": "days"}));
    let card = ana.select(&gauge, "Roll", &["Attack · physical"]).follow_up(0);
    ana.click(&card, "Halve");
    ana.click(&card, "Fill");
    gauge.wait_for("3/15").assert_has("1 d 12 h");
    ben.click(&ben.slash("addons roll", json!({"score": 12, "gauge": "zzz"})), "Fill");
    ben.click(&ben.slash("addons roll", json!({"score": 7, "gauge": "zzz"})), "Accept");
    gauge.wait_for("4/15").assert_has("✅ 5");
    let fill = gauge.button("+1");
    ana.press(&gauge, &fill).follow_up(0);
    assert_refused(ana.press(&gauge, &fill), "once");
    gauge.assert_has("5/15");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_secret_gauge_shows_its_figures_to_the_gm_alone() {
    let discord = Discord::with_dice("1");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    assert_refused(ana.slash("addons gauge", json!({"name": "Vault", "objective": 1})), "GM");
    let own = max.slash("addons gauge", json!({"name": "Vault", "tiers": "2 trapdoor, 437", "secret": true}));
    assert!(own.assert_has("0/437").is_private());
    max.slash("addons gauge", json!({"name": "Wall", "objective": 3}));
    let (gauge, roll) = (own.follow_up(0), ana.slash("addons roll", json!({"score": 17, "gauge": "vault"})));
    let (list, denied) = (ana.slash("addons gauge", json!({})), ana.click(&gauge, "Peek"));
    let log = ana.slash("log", json!({}));
    max.slash("log", json!({})).assert_has("trapdoor");
    for seen in [&gauge, &roll, &list, &denied, &log] {
        seen.assert_lacks("/437").assert_lacks("trapdoor").assert_lacks("4/");
    }
    assert!(max.click(&gauge, "Peek").assert_has("4/437").assert_has("✅ 2 (trapdoor)").is_private());
    max.slash("addons gauge", json!({"name": "vault", "remove": true}));
    assert_refused(ana.slash("addons roll", json!({"score": 17, "gauge": "vault"})), "gauge");
}

#[test]
fn two_players_who_press_together_both_count() {
    let discord = Discord::with_bot();
    let (max, ana, ben) = (discord.gm("Max"), discord.user("Ana"), discord.user("Ben"));
    archer(&ana, "Zelie", 5);
    archer(&ben, "Bill", 5);
    let gauge = max.slash("addons gauge", json!({"name": "Wall", "objective": 9}));
    discord.at_once([&ana, &ben, &ana].map(|player| player.clicking(&gauge, "+1")));
    gauge.assert_has("2/9");
    ana.click(&gauge, "+1").assert_has("3/9");
}

#[test]
fn what_a_gauge_cannot_take_is_left_to_spend() {
    let discord = Discord::with_dice("1");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 0);
    assert_refused(max.slash("addons gauge", json!({"name": "Wall", "objective": 3, "tiers": "2 4"})), "objective (3)");
    max.slash("addons gauge", json!({"name": "Wall", "objective": 3}));
    let roll = || ana.slash("addons roll", json!({"score": 17, "gauge": "Wall"}));
    ana.click(roll().assert_has("is full"), "Keep as Pouvoir (+1)");
    assert_refused(roll(), "already full");
}

#[test]
fn a_secret_gauge_is_measured_neither_by_undo_nor_by_its_buttons() {
    let discord = Discord::with_dice("18");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 1);
    let gauge = max.slash("addons gauge", json!({"name": "Vault", "objective": 9, "secret": true})).follow_up(0);
    ana.click(&gauge, "+1");
    assert!(ana.slash("undo", json!({})).is_private());
    max.click(&gauge, "Peek").assert_has("1/9");
    // Whether a failure found anything to drain must not show.
    let before = gauge.button("+1");
    ana.click(&ana.slash("addons roll", json!({"score": 7, "gauge": "Vault"})), "Accept");
    assert_eq!(ana.slash("addons gauge", json!({})).button("+1"), before);
}

#[test]
fn a_skill_picked_twice_on_one_drawing_is_rolled_once() {
    let discord = Discord::with_dice("16, 16, 16, 16, 16, 16");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    archer(&ana, "Zelie", 0);
    let gauge = max.slash("addons gauge", json!({"name": "Wall", "objective": 9}));
    for card in [&gauge, &ana.slash("sheet", json!({}))] {
        let pick = || ana.selecting(card, "Roll", &["Attack · physical"]);
        discord.at_once([pick(), pick()]);
        pick().run();
    }
    ana.slash("stats", json!({})).assert_has("4 rolls");
}

#[test]
fn a_critical_reaches_as_many_tiers_as_its_d6() {
    let discord = Discord::with_dice("7,2, 7,6, 7,3, 7,2, 7,1");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let critical = |gauge| ana.slash("addons roll", json!({"score": 7, "gauge": gauge}));
    max.slash("addons gauge", json!({"name": "Zzzabur", "tiers": "5 10 15 30", "progress": 1}));
    critical("Zzzabur").assert_has("10/30").assert_has("tier 5").assert_has("tier 10");
    critical("Zzzabur").assert_has("30/30");
    max.slash("addons gauge", json!({"name": "Wall", "objective": 50}));
    critical("Wall").assert_has("4/50");
    max.slash("addons gauge", json!({"name": "Bridge", "tiers": "5 10 15", "delay": 2}));
    let card = critical("Bridge");
    ana.click(&card, "Halve");
    ana.click(&card, "Fill").assert_has("5/15");
    let vault = max.slash("addons gauge", json!({"name": "Vault", "tiers": "437 900", "secret": true})).follow_up(0);
    critical("Vault").assert_lacks("437").assert_lacks("carries");
    max.click(&vault, "Peek").assert_has("437/900");
}
