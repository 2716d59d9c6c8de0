//! Where the story meets each game: links, pictures of things, and portraits.

use super::*;

const PREPARED: &str = "\
type;nom;pui;cœurs;rencontre;prix;boutique;nombre
pnj;Stalfos;12;2;Embuscade;;;2
arme;Dague;16;;;5;Bazar;
autre;Masque SECRET;;;;;;
";

fn create(player: &User, name: &str) {
    player.slash("character create", json!({"name": name, "race": "Hylien", "virtue": "courage"}));
}

fn png(discord: &Discord, shade: u8) -> File {
    discord.file("image.png", picture(300, 200, shade, "png"))
}

fn prepare(discord: &Discord, gm: &User, story: &str) {
    gm.click(&preview(discord, gm, "prépa.csv", PREPARED), "Confirmer");
    import(discord, gm, story);
}

#[test]
fn an_evening_is_played_from_one_markdown_file_and_one_spreadsheet() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    create(&ana, "Aria");
    prepare(&discord, &max, STORY);
    max.slash("gm start", json!({}));
    discord.clear_transcript();

    let page = max.slash("show", json!({"page": "bourg", "picture": png(&discord, 1)}));
    discord.cost_of(|| max.click(&page, "Ouvrir Bazar")).1.assert_within(0, 1, 1);
    latest(&discord).assert_has("Dague");
    discord.cost_of(|| max.click(&page, "Lancer Embuscade")).1.assert_within(0, 1, 1);
    latest(&discord).assert_has("Stalfos 2");
    max.slash("show", json!({"page": "auberge", "player": ana}));
    max.slash("gm end", json!({})).assert_has("1 document reçu à part").assert_has("Bourg-Clocher");
    insta::assert_snapshot!(discord.transcript());
    let seen = discord.seen_by(&ana);
    assert!(!seen.contains("SECRET") && !seen.contains("Embuscade"));

    let both = max.slash("prep export", json!({}));
    assert!(both.files()[0].name.ends_with(".xlsx") && both.follow_up(0).files()[0].text() == STORY);
    preview(&discord, &max, "excel.txt", "type\tnom\npnj\tLobo\n").assert_has("Lobo").assert_lacks("page");
}

#[test]
fn at_an_rpg_table_a_page_starts_the_fight_with_its_foes() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    max.select(&max.click(&max.slash("play", json!({})), "Jeu"), 0, &["RPG"]);
    ana.slash("rpg create", json!({"name": "Hank"}));
    let foes = max.click(&max.slash("gm screen", json!({})), "Adversaires");
    max.fill(&foes, "Nouveau, en réserve", json!({"name": "Goule", "hp": 9, "skill": 10, "count": 2}));
    let page = max.select(&import(&discord, &max, "# Crypte\n> Ça gratte.\n\n[[goule]]"), 0, &["Crypte"]);
    max.click(&page, "Montrer");
    latest(&discord).assert_has("Ça gratte.");
    max.click(&page, "Lancer Goule");
    latest(&discord).assert_has("Goule 1").assert_has("Goule 2");

    let sheet = max.fill(&max.select(&page, "Liens", &["Goule 2"]), "Image", json!({"picture": png(&discord, 1)}));
    max.click(&sheet, "Montrer");
    assert_eq!(latest(&discord).assert_has("📜 Goule").files().len(), 1);
    ana.slash("character portrait", json!({"picture": png(&discord, 2)}));
    assert_eq!(ana.slash("sheet", json!({"share": true})).files().len(), 1);
    max.slash("prep shop", json!({"name": "Bazar"})).assert_has("n'a pas de `/prépa boutique`");
}

#[test]
fn an_npc_and_an_item_keep_their_pictures_through_a_change_of_name() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    create(&ana, "Aria");
    prepare(&discord, &max, "# Tout\n[[Stalfos]] [[Dague]] [[Masque SECRET]]");
    let open = |name| max.select(&find(&max, "tout"), "Liens", &[name]);
    for (name, shade) in [("Masque", 1), ("Dague", 2), ("Stalfos", 3)] {
        assert_eq!(max.fill(&open(name), "Image", json!({"picture": png(&discord, shade)})).files().len(), 1);
    }
    let renamed = max.fill(&open("Stalfos"), "Modifier", json!({"name": "Squelette"}));
    max.click(&renamed, "Montrer");
    assert_eq!(latest(&discord).assert_has("Squelette").files().len(), 1);
    assert!(max.fill(&renamed, "Image", json!({"remove": true})).files().is_empty());

    max.slash("prep give", json!({"items": "Dague", "player": ana}));
    ana.slash("item add", json!({"name": "Masque SECRET", "kind": "other"}));
    let pictures = |item| {
        let items = ana.click(&ana.slash("sheet", json!({})), "Objets");
        ana.select(&items, 1, &[item]).files().len()
    };
    assert_eq!((pictures("Dague"), pictures("Masque")), (1, 0));
}

#[test]
fn a_portrait_follows_its_character_and_no_click_on_a_roll_uploads_it() {
    let discord = Discord::with_dice(&["1,2,3,5,5"; 6].join(","));
    let (max, ana, bob) = table(&discord);
    create(&ana, "Aria");
    let before = ana.slash("roll", json!({"attributes": "pui"}));
    let portrait = ana.tap(&ana.slash("play", json!({})), &["Plus", "Portrait"]);
    ana.fill(&portrait, "Choisir", json!({"picture": png(&discord, 1)}));
    assert!(ana.click(&before, 0).files().is_empty());
    ana.click(&before, "Accepter");

    ana.slash("character rename", json!({"to": "Saria"}));
    let roll = ana.slash("roll", json!({"attributes": "pui"}));
    let uploaded = roll.files()[0].id;
    for button in ["1", "Relancer", "Accepter"] {
        let clicked = ana.click(&roll, button);
        assert_eq!((clicked.rest_calls(), roll.files()[0].id, roll.files().len()), (1, uploaded, 1));
    }
    assert_eq!(bob.slash("sheet", json!({"player": ana})).files().len(), 2);

    bob.slash("character portrait", json!({"picture": png(&discord, 2), "player": ana})).assert_has("MJ");
    max.slash("character portrait", json!({"picture": png(&discord, 3), "player": ana})).assert_has("Saria");
    ana.click(&ana.slash("character delete", json!({})), 0);
    create(&ana, "Saria");
    assert_eq!(ana.slash("sheet", json!({})).files().len(), 1);
}
