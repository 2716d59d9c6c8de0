//! What is done in one channel or private thread is not read from another.

use super::*;

struct SplitParty {
    discord: Discord,
    max: User,
    ana: User,
    bob: User,
    /// Ana's, with the GM.
    thread: Channel,
}

/// Ana has taken a note in `#general`, in a public thread of it, in `#cellar` and in her private thread.
fn split_party() -> SplitParty {
    let discord = Discord::with_bot();
    let (max, ana, bob) = (discord.gm("Max"), player(&discord, "Ana", "Aria"), player(&discord, "Bob", "Darunia"));
    let (general, thread) = (discord.general(), discord.private_thread(&discord.general(), &[&ana, &max]));
    for (place, note) in [
        (&general, "plaza"),
        (&discord.thread(&general), "alley"),
        (&discord.channel("cellar"), "barrel"),
        (&thread, "plot"),
    ] {
        ana.at(place).slash("note add", json!({"text": note}));
    }
    SplitParty { discord, max, ana, bob, thread }
}

#[track_caller]
fn assert_reads(reader: &User, expected: [bool; 4]) {
    let log = reader.slash("log", json!({}));
    for text in [log.text(), reader.click(&log, "Download").files()[0].text()] {
        assert_eq!(["plaza", "alley", "barrel", "plot"].map(|word| text.contains(word)), expected, "{text}");
    }
}

#[test]
fn a_player_reads_their_own_entries_and_the_public_ones_of_the_place_where_they_ask() {
    let SplitParty { discord, max, ana, bob, .. } = split_party();
    let general = discord.general();
    assert_reads(&max, [true; 4]);
    assert_reads(&ana, [true; 4]);
    for place in [general.clone(), discord.thread(&general), discord.private_thread(&general, &[&bob])] {
        assert_reads(&bob.at(&place), [true, true, false, false]);
    }
    let hall = discord.channel("hall");
    bob.at(&hall).slash("note add", json!({"text": "echo"}));
    assert_reads(&bob.at(&hall), [false; 4]);
}

#[test]
fn an_entry_from_before_places_were_kept_is_read_everywhere() {
    let SplitParty { discord, bob, .. } = split_party();
    discord.execute_sql("UPDATE journal SET channel = NULL");
    assert_reads(&bob.at(&discord.channel("hall")), [true; 4]);
}

#[test]
fn places_travel_in_an_export() {
    let SplitParty { discord, max, bob, .. } = split_party();
    max.click(&import(&discord, &max, "table", &export(&max, "table")), 0);
    assert_reads(&bob, [true, true, false, false]);
}

#[test]
fn statistics_and_the_recap_leave_out_a_private_thread() {
    let SplitParty { max, ana, bob, thread, .. } = split_party();
    max.slash("gm start", json!({}));
    for place in [&ana, &ana.at(&thread), &ana.at(&thread)] {
        ana.click(&place.slash("roll", json!({})), "Accept");
    }
    ana.slash("stats", json!({})).assert_has("3 rolls");
    bob.slash("stats", json!({"player": ana})).assert_has("1 roll").assert_has("5 dice");
    ana.slash("stats", json!({"share": true})).assert_has("1 roll");
    ana.at(&thread).slash("stats", json!({"share": true})).assert_has("3 rolls");
    max.slash("gm end", json!({})).assert_has("1 roll");
}

#[test]
fn undoing_from_elsewhere_does_not_tell_that_place() {
    let SplitParty { discord, ana, bob, .. } = split_party();
    assert!(ana.slash("undo", json!({})).assert_has("plot").is_private());
    assert_reads(&bob, [true, true, false, false]);
    assert!(!discord.seen_by(&bob).contains("plot"));
}
