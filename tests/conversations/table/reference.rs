//! `/rules` and `/help`.

use super::*;

#[test]
fn a_rule_is_found_in_either_language_and_shown_in_the_readers() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana").french());
    let suggested = ana.autocomplete("rules", "topic", "GAUGES addons");
    assert!(suggested[0].starts_with("Jauges") && suggested[0].ends_with("· Addons"), "{suggested:?}");
    for typed in [suggested[0].as_str(), "jauges addons", "addons gauges"] {
        assert!(ana.slash("rules", json!({"topic": typed})).assert_has("Jauges").is_private());
    }
    assert!(!ana.slash("rules", json!({"topic": suggested[0], "share": true})).assert_has("Gauges").is_private());
    max.slash("rules", json!({"topic": "zzz"})).assert_has("no rule about “zzz”");
}

#[test]
fn several_matches_make_a_menu_that_leads_to_the_contents() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let card = ana.slash("rules", json!({"topic": "addons"}));
    let gauges = ana.autocomplete("rules", "topic", "gauges addons").remove(0);
    ana.select(&card, 0, &[&gauges]).assert_has("Gauges").assert_lacks("Several");
    assert!(ana.click(&card, "All topics").options(0).contains(&gauges));
    assert!(!ana.slash("rules", json!({})).options(0).is_empty());
}

#[test]
fn help_starts_with_play_and_leads_to_every_page() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let card = ana.slash("help", json!({}));
    assert!(card.assert_has("Getting started").assert_has("/play").is_private());
    for page in card.labels().into_iter().skip(["Roll", "Sheet", "GM", "More"].len()) {
        assert!(!ana.click(&card, &page).assert_has(&page).labels().contains(&page));
    }
    card.assert_has("/undo");
    ana.click(&card, "Yaht-6").assert_has("Getting started");
}
