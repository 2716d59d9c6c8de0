use super::*;

const NOBODY: &str = "Nobody in particular";

#[test]
fn a_gm_runs_three_days_and_winds_them_back() {
    let Table { discord, max, ana, board, .. } = table();
    let page = max.tap(&board, &["GM", "Clock"]);
    max.fill(&page, "Deadline", json!({"at": "day 4, 6:00", "name": "The moon falls"}));
    max.fill(&page, "Reminder", json!({"at": "7 am", "text": "The thief strikes"}));
    max.click(&page, "+1 h").assert_has("The thief strikes");
    board.wait_for("Day 1, 7:00").wait_for("2 days 23 h");
    max.click(&page, "+1 h").assert_lacks("🔒");
    max.fill(&page, "Advance", json!({"span": "until day 4, 6:00"}));
    lowest(&discord, &discord.general()).assert_has("time is up");
    max.click(&page, "Wind back");
    board.wait_for("Day 1, 6:00").wait_for("3 days");
    max.click(&page, "+1 day").assert_has("🔒 ⏰");
    ana.slash("clock", json!({})).assert_has("Day 2, 6:00");
    assert!(!(log(&ana) + &discord.seen_by(&ana)).contains("thief"));
}

#[test]
fn an_hour_costs_three_taps_and_one_message_and_is_undone_whole() {
    let Table { discord, max, board, .. } = table();
    add_effect(&max, json!({"name": "Torch", "on": [NOBODY], "lasts": "1h"}));
    add_effect(&max, json!({"name": "Storm", "on": [NOBODY], "lasts": "1h30", "tick": "-2 every 25 min"}));
    discord.cost_of(|| max.tap(&board, &["GM", "Clock", "+1 h"])).1.assert_within(0, 3, 1);
    let card = lowest(&discord, &discord.general());
    card.assert_has("Day 1, 7:00").assert_has("Torch wears off").assert_has("−4 HP");
    board.wait_for("Storm (30 min").assert_lacks("Torch");
    max.slash("undo", json!({}));
    card.wait_until_it_lacks("wears off");
    board.wait_for("Torch (1 h), Storm (1 h 30");
    // The minutes since a tick carry over, and none falls after the end.
    max.slash("clock", json!({"advance": "1h"}));
    max.slash("clock", json!({"advance": "1 jour"})).assert_has("−2 HP").assert_has("Storm wears off");
}

#[test]
fn rounds_and_evenings_end_their_own_effects() {
    let Table { discord, max, board, .. } = table();
    max.slash("gm start", json!({}));
    add_effect(&max, json!({"name": "Festival", "on": [NOBODY], "lasts": "the evening"}));
    let page = add_effect(&max, json!({"name": "Smoke", "on": [NOBODY], "lasts": "2 rounds"}));
    max.click(&page, "A round passes").assert_has("Smoke (1 round)");
    max.click(&page, "A round passes").assert_lacks("Smoke").assert_has("Festival");
    lowest(&discord, &discord.general()).assert_has("Smoke wears off");
    board.wait_for("Festival");
    max.slash("gm end", json!({}));
    board.wait_until_it_lacks("Festival");
}

#[test]
fn what_is_hidden_reaches_no_player_until_it_is_revealed() {
    let Table { discord, max, ana, board, .. } = table();
    let page = max.slash("clock", json!({}));
    max.fill(&page, "Deadline", json!({"at": "in 2 h", "name": "Ambush", "is_hidden": true}));
    let effects = add_effect(&max, json!({"name": "Miasma", "on": [NOBODY], "tick": "1/10min", "is_hidden": true}));
    max.click(&page, "+1 day").assert_has("Ambush").assert_has("−144 HP");
    max.fill(&page, "Set", json!({"now": "day 77, 9:00", "steps": "5 min, 8h", "is_hidden": true}));
    max.click(&page, "+8 h").assert_has("Day 77, 17:00");
    ana.slash("clock", json!({"advance": "1h"})).assert_has("GM");
    let own_page = ana.slash("clock", json!({})).assert_has("not showing").clone();
    ana.crawl(&max).from([own_page, Message::clone(&board)]).run();
    for secret in ["Ambush", "Miasma", "Day 77"] {
        assert!(!(log(&ana) + &discord.seen_by(&ana)).contains(secret), "{secret}");
    }
    max.select(&effects, "Reveal", &["✨ 🔒 Miasma (−1 HP / 10 min)"]);
    board.wait_for("Miasma");
}

#[test]
fn a_mistyped_time_is_named_and_changes_nothing() {
    let Table { max, .. } = table();
    assert!(max.slash("clock", json!({"advance": "soon"})).assert_has("soon").assert_has("1h30").is_private());
    let page = add_effect(&max, json!({"name": "Smoke", "on": [NOBODY], "lasts": "3"}));
    assert!(max.click(page.assert_has("2 rounds"), "Correct").modal().to_string().contains("Smoke"));
    max.slash("clock", json!({})).assert_has("starts at").assert_lacks("Smoke");
}

#[test]
fn time_travels_in_an_export_and_goes_with_an_erasure() {
    let Table { discord, max, .. } = table();
    let page = max.slash("clock", json!({}));
    max.fill(&page, "Deadline", json!({"at": "day 2", "name": "Eclipse"}));
    max.fill(&page, "Reminder", json!({"at": "noon", "text": "Bells"}));
    add_effect(&max, json!({"name": "Storm", "on": [NOBODY], "lasts": "2h", "tick": "-1/25min"}));
    max.click(&page, "+1 h");
    let (before, file) = (max.slash("clock", json!({})).text(), export(&max));
    max.click(&max.slash("table erase", json!({})), 0);
    max.slash("clock", json!({})).assert_lacks("Eclipse").assert_lacks("Bells").assert_lacks("Storm");
    import(&discord, &max, &file);
    assert_eq!(max.slash("clock", json!({})).text(), before);
    max.slash("clock", json!({"advance": "15"})).assert_has("−1 HP");
}
