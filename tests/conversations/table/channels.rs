//! Several tables in one server.

use super::*;

#[test]
fn a_second_group_has_its_own_table() {
    let discord = Discord::with_bot();
    let (tuesday, aside) = (discord.channel("mardi"), discord.channel("aparté"));
    let (eve, ana) = (discord.user("Eve").manages_channels().french(), player(&discord, "Ana", "Aria"));
    eve.at(&tuesday).slash("table open", json!({"name": "L’Été"}));
    eve.at(&aside).slash("table open", json!({"name": "l'ete"}));
    assert_eq!(eve.at(&aside).autocomplete("table link", "name", "ete"), ["L’Été"]);
    eve.at(&aside).slash("table link", json!({"name": "l'ete"}));
    create(&ana.at(&discord.thread(&aside)), "Ruto");
    assert_eq!((&sheet(&ana.at(&tuesday))["name"], &sheet(&ana)["name"]), (&json!("Ruto"), &json!("Aria")));
    eve.at(&tuesday).slash("table show", json!({}));
    ana.slash("table show", json!({}));
    eve.at(&aside).slash("table unlink", json!({}));
    eve.at(&aside).slash("table unlink", json!({}));
    assert_eq!(sheet(&ana.at(&aside))["name"], "Aria");
    ana.at(&discord.dm(&ana)).slash("table show", json!({}));
    ana.at(&discord.dm(&ana)).slash("table open", json!({"name": "Solo"}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn a_channel_is_taken_only_with_the_right_to_it() {
    let discord = Discord::with_bot();
    let (red, blue) = (discord.channel("red"), discord.channel("blue"));
    let [rita, bill] = ["Rita", "Bill"].map(|name| discord.user(name).manages_channels());
    let (ana, owner) = (discord.user("Ana"), discord.user("Owner").manages_server());
    let done = |user: &User, command: &str, name: Option<&str>| {
        !user.slash(&format!("table {command}"), json!({"name": name})).is_private()
    };
    assert!(!done(&ana.at(&red), "open", Some("Red")));
    assert!(done(&rita.at(&red), "open", Some("Red")) && done(&bill.at(&blue), "open", Some("Blue")));

    assert!(!done(&bill.at(&red), "open", Some("Mine")), "Red has a GM");
    assert!(!done(&bill.at(&red), "link", Some("Blue")) && !done(&bill.at(&red), "unlink", None));
    assert!(!done(&rita.at(&red), "link", Some("Blue")), "Blue is not hers");
    rita.at(&red).slash("table appoint", json!({"user": ana}));
    assert!(!done(&ana, "link", Some("Red")), "a channel with no GM still takes a permission");

    assert!(done(&owner.at(&red), "link", Some("Blue")));
    assert!(owner.at(&red).slash("table export", json!({})).files().is_empty(), "linking makes nobody a GM");
    assert!(done(&rita, "link", Some("Red")), "a table with no channel left can be linked again");
}

#[test]
fn a_server_has_at_most_25_named_tables() {
    let discord = Discord::with_bot();
    let eve = discord.user("Eve").manages_channels();
    for number in 1..=26 {
        assert_eq!(eve.slash("table open", json!({"name": format!("Table {number}")})).is_private(), number == 26);
    }
}
