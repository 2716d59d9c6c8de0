//! What the GM is told when a file takes the place of a character.

use super::*;

const PEEK: &str = "Left behind";

fn delete(user: &User) {
    user.click(&user.slash("character delete", json!({})), "Delete");
}

#[test]
fn a_death_is_told_to_the_table_and_a_secret_poison_to_the_gm_alone() {
    let told = [("dead", false), ("prone", false), ("prone", true)].map(|(state, is_poisoned)| {
        let discord = Discord::with_dice("19, 3");
        let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
        ana.slash("rpg create", json!({"name": "Nell"}));
        let file = export(&ana, "character");
        if is_poisoned {
            max.slash("rpg-hazard poison", json!({"character": "Nell", "loss": "1d4", "fd": 2, "secret": true}));
        }
        max.slash("rpg condition", json!({"character": "Nell", "name": state}));
        // The poison follows her to that name, and stays there.
        ana.slash("character rename", json!({"to": "Zélie"}));
        delete(&ana);
        let alone = ana.at(&discord.private_thread(&discord.general(), &[&ana]));
        import(&discord, &alone, "character", &file).assert_has("import it in the channel");

        let news = import(&discord, &ana, "character", &file);
        assert!(!news.assert_has("GM, this file leaves behind: **Zélie** (").is_private());
        ana.click(&news, PEEK).assert_has("Only this table's GM");
        for seen in [max.click(&news, PEEK), max.slash("log", json!({}))] {
            let text = seen.text();
            let names_it = text.lines().any(|line| line.contains("leaves behind") && line.contains("Poisoned"));
            assert!(seen.is_private() && names_it == is_poisoned, "{text}");
        }
        ana.slash("log", json!({}));
        assert!(!discord.seen_by(&ana).to_lowercase().contains("poison"));
        (news.text(), news.labels())
    });
    assert!(told[0].0.contains("(❤️ 0/10, Dead)"));
    assert_eq!(told[1], told[2]);
}

#[test]
fn every_game_tells_what_a_replaced_or_deleted_sheet_bore() {
    let fairy = json!({"name": "Lili", "might": 6, "resistance": 9, "deftness": 16, "vigilance": 14, "essence": 12});
    let hero = json!({"name": "Aria", "race": "Hylien", "virtue": "courage"});
    for (create, options, field, worse, told) in [
        ("character create", hero, "/hearts/hp", 9, "9/12"),
        ("feerique create", fairy, "/essence", 4, "Essence 4"),
        ("rpg create", json!({"name": "Nell"}), "/hp", 3, "3/10"),
        ("addons create", json!({"name": "Mira"}), "/pouvoir", -2, "-2 Pouvoir"),
    ] {
        let discord = Discord::with_bot();
        let (_, ana) = (discord.gm("Max"), discord.user("Ana"));
        ana.slash(create, options);
        let well = export(&ana, "character");
        let mut hurt = well.clone();
        *hurt["data"].pointer_mut(field).unwrap() = worse.into();
        for is_deleted in [false, true] {
            import(&discord, &ana, "character", &hurt);
            if is_deleted {
                delete(&ana);
            }
            import(&discord, &ana, "character", &well).assert_has("leaves behind").assert_has(told);
        }
    }
}

#[test]
fn nothing_is_left_behind_by_a_deletion_that_was_undone_nor_shown_of_a_closed_sheet() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let (well, mut other) = (export(&ana, "character"), export(&ana, "character"));
    other["data"]["name"] = "Ruto".into();
    max.slash("gm damage", json!({"player": ana, "hp": 3}));
    delete(&ana);
    ana.slash("undo", json!({}));
    assert!(import(&discord, &ana, "character", &other).assert_lacks("leaves behind").labels().is_empty());

    max.slash("table sheets", json!({"closed": true}));
    let news = import(&discord, &ana, "character", &well);
    max.click(news.assert_lacks("9/12"), PEEK).assert_has("9/12");
}

#[test]
fn a_secret_flaw_in_yaht6_is_told_to_the_gm_alone() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria"));
    let well = export(&ana, "character");
    let aside = max.at(&discord.private_thread(&discord.general(), &[&max, &ana]));
    aside.slash("trait add", json!({"name": "Phobie", "player": ana}));
    delete(&ana);
    let news = import(&discord, &ana, "character", &well);
    max.click(news.assert_lacks("Phobie"), PEEK).assert_has("Phobie");
}
