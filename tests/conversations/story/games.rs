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

/// Then an hour passes, which costs that character 6 HP. Gives the aside's thread.
fn whisper_then_poison_aside(discord: &Discord, gm: &User, player: &User, character: &str) -> Channel {
    gm.slash("whisper", json!({"text": "Quelqu'un te suit.", "player": player}));
    player.click(&latest(discord), "Lire").assert_has("te suit");
    gm.slash("aside", json!({"player": player}));
    let thread = discord.asides().remove(0);
    let effects = gm.click(&gm.at(&thread).slash("clock", json!({})), "Effets");
    gm.fill(&effects, "Ajouter", json!({"name": "Venin", "on": [character], "tick": "1 PV toutes les 10 min"}));
    gm.click(&gm.slash("clock", json!({})), "+1 h");
    thread
}

#[test]
fn at_an_rpg_table_the_same_evening_is_played() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = table(&discord);
    max.select(&max.click(&max.slash("play", json!({})), "Jeu"), 0, &["RPG"]);
    ana.slash("rpg create", json!({"name": "Hank"}));
    import(&discord, &max, STORY);
    max.slash("gm start", json!({}));
    max.slash("show", json!({"page": "bourg", "picture": png(&discord, 1)}));
    assert_eq!(latest(&discord).assert_has("grande horloge").files().len(), 1);
    let thread = whisper_then_poison_aside(&discord, &max, &ana, "Hank");
    ana.at(&thread).slash("sheet", json!({})).assert_has("4/10");
    max.slash("gm end", json!({})).assert_has("Bourg-Clocher");
    assert!(["SECRET", "Venin", "te suit"].iter().all(|secret| !discord.seen_by(&bob).contains(secret)));
}

#[test]
fn an_evening_is_played_from_one_markdown_file_and_one_spreadsheet() {
    let discord = Discord::with_bot();
    let (max, ana, bob) = table(&discord);
    create(&ana, "Aria");
    prepare(&discord, &max, STORY);
    max.slash("gm start", json!({}));

    let page = max.slash("show", json!({"page": "bourg", "picture": png(&discord, 1)}));
    discord.cost_of(|| max.click(&page, "Ouvrir Bazar")).1.assert_within(0, 1, 1);
    latest(&discord).assert_has("Dague");
    let thread = whisper_then_poison_aside(&discord, &max, &ana, "Aria");
    ana.at(&thread).slash("sheet", json!({})).assert_has("6/12");
    discord.cost_of(|| max.click(&story(&max), "Lancer Embuscade")).1.assert_within(1, 2, 1);
    latest(&discord).assert_has("Stalfos 2");
    max.slash("show", json!({"page": "auberge", "player": ana}));
    max.slash("gm end", json!({})).assert_has("1 document reçu à part").assert_has("Bourg-Clocher");
    let seen = discord.seen_by(&ana);
    assert!(!seen.contains("SECRET") && !seen.contains("Embuscade"));
    assert!(
        ["Venin", "te suit", "6/12"]
            .iter()
            .all(|secret| seen.contains(secret) && !discord.seen_by(&bob).contains(secret))
    );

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
    max.fill(&foes, "Nouveau, en réserve", json!({"name": "Goule x2", "hp": 9, "skill": 10}));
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
