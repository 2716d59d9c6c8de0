use super::*;

#[test]
fn a_typed_score_needs_no_sheet_and_a_double_click_feeds_the_pot_once() {
    let discord = Discord::with_dice("18, 7,4");
    let (ana, ben) = (discord.user("Ana"), discord.user("Ben"));
    assert_refused(ana.slash("addons roll", json!({})), "`score`");
    let card = ana.slash("addons roll", json!({"score": 7}));
    card.assert_has("3 failures").assert_has("pot: 4 d6");
    assert_refused(ben.click(&card, "Accept"), "Ana");
    discord.restart_with_dice("7,4");
    ana.slash("addons roll", json!({})).assert_has("3 failures");
    let accept = ana.clicking(&card, "Accept");
    discord.at_once([accept.clone(), accept]);
    assert_eq!(card.assert_has("pot: 7 d6").labels(), ["Again", "Menu"]);
    ben.slash("addons roll", json!({"score": 7, "threshold": 3})).assert_has("Critical: 7 successes");
    ben.slash("addons pot", json!({})).assert_has("10 d6");
}

#[test]
fn each_mode_offers_its_own_dice() {
    let discord = Discord::with_dice("18, 18, 6,3");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let roll = || ana.slash("addons roll", json!({"score": 7}));
    let supple =
        ["Refuse: 3 d6 (37.5%)", "Refuse: 4 d6, 1 from the pot (76.1%)", "Refuse: 5 d6, 2 from the pot (94.1%)"];
    assert_eq!(roll().labels()[1..], supple);
    max.slash("addons table", json!({"mode": "strict"}));
    // Rolling again accepts the failure that was left.
    assert_eq!(roll().assert_has("accepts the failure").labels()[1..], ["Refuse: 2 d6 (2.8%)"]);
    max.slash("addons table", json!({"mode": "successes too"}));
    ana.click(&roll(), "+1 d6").assert_has("= **4**").assert_has("pot: 9 d6");
}

#[test]
fn a_card_drawn_for_a_fuller_pot_is_redrawn() {
    let discord = Discord::with_dice("18");
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let card = ana.slash("addons roll", json!({"score": 7}));
    assert_refused(ana.slash("addons pot", json!({"dice": 99})), "GM");
    max.slash("addons pot", json!({"dice": 1}));
    assert!(ana.click(&card, "Refuse: 5").follow_up(0).assert_has("down to 1 d6").is_private());
    assert_eq!(card.labels().len(), 3);
}

#[test]
fn three_fumbles_in_a_row_refill_the_pot() {
    let discord = Discord::with_dice("20,20,20");
    let ana = discord.user("Ana");
    let roll = || ana.slash("addons roll", json!({"score": 36}));
    roll();
    roll().assert_has("2 successes").assert_has("pot: 4 d6");
    roll().assert_has("Three fumbles").assert_has("pot: 7 d6");
}

#[test]
fn the_log_mentions_the_pot_only_if_it_was_used() {
    let discord = Discord::with_dice("11, 6");
    let ana = discord.user("Ana");
    ana.click(&ana.slash("addons roll", json!({"score": 7})), "Refuse: 1 d6");
    ana.slash("log", json!({})).assert_has("throws d6s (6): ✅ 1 success");
    assert_refused(ana.slash("addons roll", json!({"score": 7, "calamity": "Charm"})), "you can only roll a `score`");
}
