use super::*;

fn take(discord: &Discord, gm: &User, player: &User) -> Channel {
    let reply = gm.slash("aside", json!({"player": player}));
    let thread = discord.asides().into_iter().find(|thread| reply.json().to_string().contains(&thread.id.to_string()));
    thread.unwrap_or_else(|| panic!("{}", reply.text()))
}

#[test]
fn an_aside_has_its_players_and_its_board_and_the_channel_hears_only_what_is_told() {
    let Table { discord, max, ana, bob, board } = table();
    let page = max.tap(&board, &["GM", "Secrets"]);
    let (_, cost) = discord.cost_of(|| max.select(&page, "Take aside", &["Ana"]));
    let thread = discord.asides().remove(0);
    cost.assert_within(0, 1, 2);
    assert_eq!([&max, &ana, &bob].map(|user| thread.admits(user)), [true, true, false]);
    let [call, own_board] = &discord.messages_in(&thread)[..] else { panic!("a board and a call") };
    assert_eq!(call.pings(), ["@Ana"]);
    add_effect(&max.at(&thread), json!({"name": "Fog", "on": ["Nobody in particular"]}));
    own_board.wait_for("Fog");
    ana.click(call, "Back to the table").assert_has("GM");
    assert!(!(log(&bob) + &discord.seen_by(&bob)).contains("aside"));
    max.fill(&max.click(call, "Back to the table"), "Tell", json!({"words": "She is soaked."}));
    lowest(&discord, &discord.general()).assert_has("**Ana** comes back").assert_has("She is soaked.");
    lowest(&discord, &thread).assert_has("over");
    own_board.wait_for("This aside is over");
    assert!(log(&bob).contains("soaked") && !discord.seen_by(&bob).contains("Fog"));
    max.click(call, "Back to the table").assert_has("already over");
}

#[test]
fn a_thread_is_used_again_by_the_same_players_and_comes_back_if_archived_or_deleted() {
    let Table { discord, max, ana, bob, board } = table();
    let first = take(&discord, &max, &ana);
    first.archive();
    import(&discord, &max, &export(&max));
    assert_eq!(take(&discord, &max, &ana).id, first.id);
    max.select(&max.tap(&board, &["GM", "Secrets"]), "Take aside", &["Ana", "Bob"]);
    assert!(discord.asides()[1].admits(&bob) && !first.admits(&bob));
    first.delete();
    let second = take(&discord, &max, &ana);
    assert!(second.id != first.id && second.admits(&ana));
    // Someone else was let in, and could read what follows.
    let second = second.only_for(&[&max, &ana, &bob]);
    bob.at(&second).slash("dice", json!({"expression": "d1"}));
    assert!(!take(&discord, &max, &ana).admits(&bob));
    ana.click(&ana.slash("table forget", json!({})), 0);
    assert!(!export(&max).contains(&ana.id.to_string()));
}

#[test]
fn without_the_permission_the_gm_learns_who_can_grant_it_and_whispers_instead() {
    let Table { discord, max, ana, .. } = table();
    ana.slash("aside", json!({"player": ana})).assert_has("GM");
    max.slash("aside", json!({"player": max})).assert_has("other than you");
    max.at(&discord.forum_post()).slash("aside", json!({"player": ana})).assert_has("text channel");
    discord.deny_private_threads();
    let refusal = max.slash("aside", json!({"player": ana}));
    refusal.assert_has("Create Private Threads").assert_has("manages permissions");
    max.fill(&refusal, "Whisper", json!({"text": "Later"}));
    ana.click(&lowest(&discord, &discord.general()), "Read").assert_has("Later");
    assert!(discord.asides().is_empty());
}
