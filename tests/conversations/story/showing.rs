//! What reaches players, and what they find again.

use super::*;

#[test]
fn players_find_again_what_they_were_shown_and_nothing_else() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = table(&discord);
    import(&discord, &max, &format!("{STORY}\n# Lettre PRIVÉ\n\n> Viens seule, PRIVÉ.\n"));
    max.slash("gm start", json!({}));
    let board = max.slash("play", json!({}));
    discord.clear_transcript();

    let show = || max.click(&max.select(&max.tap(&board, &["MJ", "Histoire"]), 0, &["Bourg"]), "Montrer");
    discord.cost_of(show).1.assert_within(0, 4, 1);
    max.slash("show", json!({"page": "auberge"}));
    assert!(latest(&discord).pings().is_empty());
    let choice = max.click(&find(&max, "seule"), "Montrer à");
    max.select(&choice, 0, &["Ana"]);
    let sealed = latest(&discord);
    assert_eq!(sealed.pings(), ["@Ana"]);
    ana.click(&sealed, "Lire").assert_has("Viens seule");
    bob.click(&sealed, "Lire").assert_has("ne t'a pas été montré");
    let recap = max.slash("gm end", json!({}));
    assert_eq!(ana.click(&recap, "Documents").options(0), ["Lettre PRIVÉ", "L’auberge", "Bourg-Clocher"]);
    insta::assert_snapshot!(discord.transcript());

    // What is written afterwards has not been shown.
    import(&discord, &max, &STORY.replace("domine", "SECRET-7"));
    bob.select(&handouts(&bob), 0, &["Bourg"]).assert_has("domine");

    let page = find(&max, "anju");
    let mut forged: Vec<_> = page.labels().iter().map(|label| page.button(label)).collect();
    forged.extend(["story:\"Top\"".to_owned(), "story:\"Found\"".to_owned(), "door:\"Story\"".to_owned()]);
    for id in 1..40 {
        forged.extend(
            ["page:[ID,0]", "handout:[ID,0]", "page-show:ID", "page-edit:ID", "sealed-handout:ID"]
                .map(|it| it.replace("ID", &id.to_string())),
        );
    }
    discord.restart();
    forged.iter().for_each(|id| drop(bob.press(&recap, id)));
    for player in [&ana, &bob] {
        player.slash("log", json!({}));
        player.crawl(&max).from(discord.messages_in(&discord.general())).run();
        assert!(!discord.seen_by(player).contains("SECRET"), "{}", discord.seen_by(player));
    }
    assert!(!discord.seen_by(&bob).contains("PRIVÉ"));
}

#[test]
fn what_is_shown_in_a_thread_or_a_private_channel_stays_with_those_who_play_there() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = table(&discord);
    import(&discord, &max, STORY);
    let thread = discord.private_thread(&discord.general(), &[&max, &ana]);
    let channel = discord.channel("ana").only_for(&[&max, &ana]);
    for (place, page) in [(&thread, "Cave"), (&channel, "Bourg")] {
        ana.at(place).slash("dice", json!({"expression": "1d1"}));
        max.at(place).slash("show", json!({"page": page}));
    }
    assert_eq!(handouts(&ana).options(0), ["Bourg-Clocher", "Cave SECRET-2"]);
    handouts(&bob).assert_has("se retrouvera ici");

    max.at(&thread).slash("show", json!({"page": "auberge", "player": bob}));
    assert!(discord.messages_in(&thread)[0].pings().is_empty());
    assert_eq!(handouts(&bob).options(0), ["L’auberge"]);
    max.slash("gm start", json!({}));
    max.at(&thread).slash("show", json!({"page": "Cave"}));
    max.slash("gm end", json!({})).assert_lacks("Cave");
}

#[test]
fn a_page_shown_by_mistake_is_taken_back_and_a_double_tap_shows_it_once() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    import(&discord, &max, STORY);
    max.slash("show", json!({"page": "marais"})).assert_has("rien à montrer");
    let page = find(&max, "froid");
    let show = page.button("Montrer");
    discord.cost_of(|| [max.press(&page, &show), max.press(&page, &show)]).1.assert_within(0, 2, 1);
    let card = latest(&discord);
    max.slash("undo", json!({}));
    card.wait_until_it_lacks("froid");
    handouts(&ana).assert_has("se retrouvera ici");
}
