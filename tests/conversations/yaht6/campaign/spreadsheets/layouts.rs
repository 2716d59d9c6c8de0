//! Workbooks as GMs lay them out. Each is read as meant or has its cell named, the same in every format.

use serde_json::json;

use super::{
    books::{Tabs, edited, every_format, xlsx},
    prepare, prepared, send,
};
use crate::discord::*;

const LOBO: &str = "👤 **Lobo** (Power 21, Magic 14, Dexterity 18, Talent 18, 12 HP)";
const KEESE: &str = "👤 **Keese** (Power 12, Magic 14, Dexterity 18, Talent 18, 4 HP)";

struct Desk {
    discord: Discord,
    max: User,
}

impl Desk {
    fn new() -> Self {
        let discord = Discord::with_bot();
        Self { max: discord.gm("Max"), discord }
    }

    /// The answer has all these, whatever the format.
    fn shows(&self, tabs: &Tabs<'_>, expected: &[&str]) -> Reply {
        let answers = every_format(tabs).map(|(name, bytes)| send(&self.discord, &self.max, name, bytes));
        assert!(
            answers.iter().all(|it| it.text() == answers[0].text()),
            "{:#?}",
            answers.each_ref().map(|it| it.text())
        );
        let [.., last] = answers;
        for expected in expected {
            last.assert_has(expected);
        }
        last
    }
}

#[test]
fn a_cell_that_is_not_its_columns_figure_is_named() {
    let desk = Desk::new();
    let rows = "Type | Nom | PV | Prix | Rencontre | Nombre | Note
        objet | Corde | | 19.125
        objet | Carte | | DATE
        objet | Filet | | TRUE
        objet | Rame  | | #DIV/0! | | | #DIV/0!
        pnj   | Lobo  | 3d6 | | Forêt | 2d6
        pnj   | Keese | 20 r | | Forêt | ∞
              | Rat   | 3";
    let faults = [
        "these 10 cells",
        "row 2, price**: “19.125” is not a whole",
        "row 3, price**: “2026-10-05”",
        "row 4, price**: “true”",
        "row 5, note**: “\\#DIV/0!” is a formula",
        "row 6, hp**: “3d6”",
        "row 6, count**: “2d6”",
        "row 7, hp**: “20 r”",
        "row 7, count**: “∞”",
        "row 8, type**: This cell must be filled",
    ];
    assert_eq!(desk.shows(&[("Feuille 1", rows)], &faults).labels(), ["Import", "Cancel"]);

    let send = |name, bytes: &[u8]| send(&desk.discord, &desk.max, name, bytes);
    let book = xlsx(&[("PNJ", "Nom | Butin | PUI\nLobo | 100% | 777")]);
    let unsaved = edited(&book, "xl/worksheets/sheet1.xml", |xml| xml.replace("<v>777</v>", "<f>3*7</f><v/>"));
    send("book.xlsx", &unsaved).assert_has("row 2, loot**: “100 %”").assert_has("saved without its result");
    send("objets.csv", b"nom;prix;boutique\nCorde;19,125;\nCarte;1,250;#REF!")
        .assert_has("these 2 cells")
        .assert_has("row 2, price")
        .assert_has("row 3, shop");
}

#[test]
fn usual_headings_and_values_are_read_and_shown() {
    let desk = Desk::new();
    let foes = "Monstre | Puissance | PV max | Feu | Butin | Description | Rencontre | Qté | Type
        Lobo  | 21 | 3 ♥ | 200% | 3d6 | Hurle & mord | Forêt | x2 | Bête
        Keese | 12 | 4   | -    |     |              | Forêt | 3  | Volant";
    let wares = "Article | Prix en rubis | Stock | Vie | Marchand
        Corde | 20 r | ∞ | | Bazar
        Carte | gratuit | ×2 | | Bazar
        Potion rose | 30.000000000000004 | | ½ cœur";
    let expected = [
        "**Lobo** (Power 21, Magic 14, Dexterity 18, Talent 18, 12 HP, 🔥 Fire **200%**, loot 3d6, “Hurle & mord”)",
        KEESE,
        "**Corde** · 💎 20\n",
        "**Carte** · 💎 0\n",
        "**Potion rose** (+2 HP) · 💎 30\n",
        "Forêt: 2 Lobo\n⚔️ Forêt: 3 Keese\n🛒 Bazar: Corde\n🛒 Bazar: Carte · 2 left",
        "Columns ignored (1):** Type",
    ];
    let preview = desk.shows(&[("Bestiaire", foes), ("Feuille 2", wares)], &expected);
    desk.max.click(&preview, "Confirm").assert_has("7 new");
    desk.max.slash("npc show", json!({"npc": "Lobo"})).assert_has("12/12").assert_has("Hurle & mord");
}

#[test]
fn a_merged_cell_counts_for_all_that_it_covers() {
    let desk = Desk::new();
    let foes = "Rencontre | Nom | Attributs | < | Cœurs | Feu | Gel | Habitudes
        ^      | ^     | PUI | MAG | ^ | ^ | ^ | ^
        Forêt  | Lobo  | 21  |     | 3 |   |   | Morsure
        ^      | ^     | ^   |     | ^ |   |   | Griffe
        ^      | Keese | 12  |     | 1
        Temple | Odolwa | 40 | <   | 12 | 50% | <";
    let odolwa = "(Power 40, Magic 40, Dexterity 18, Talent 18, 48 HP, 🔥 Fire **50%**, ❄️ Frost **50%**)";
    desk.shows(&[("Monstres", foes)], &[LOBO, KEESE, odolwa, "Forêt: Lobo\n⚔️ Forêt: Keese\n⚔️ Temple: Odolwa"]);
    let shops = "Boutique | Nom | < | Prix\nBazar | Corde | < | 20\n^ | Carte | < | ^\nPort | Filet";
    desk.shows(&[("Objets", shops)], &["**Carte** · 💎 20", "Bazar: Corde\n🛒 Bazar: Carte\n🛒 Port: Filet"]);
    let unmerged = "Nom | Attributs\n | PUI | Cœurs\nLobo | 21 | 3";
    desk.shows(&[("PNJ", unmerged)], &[LOBO]).assert_lacks("⚠️");
}

#[test]
fn titles_totals_and_footnotes_are_no_things() {
    let desk = Desk::new();
    let foes = "Ma campagne | < | <

        Nom | Puissance | Cœurs
        Marais du sud | < | <
        Lobo | 21 | 3
        Sous-total marais | 21 | 3
        Boss :
        Keese | 12 | 1
        TOTAL | 33 | 4
        Moyenne | 16.5 | 2
        * à rééquilibrer";
    let left_out = "Rows left out (6):** Marais du sud (Monstres, row 4) · Sous-total marais (Monstres, row 6)";
    desk.shows(&[("Monstres", foes)], &["New (2):** Lobo · Keese\n", LOBO, KEESE, left_out]);

    let sections =
        "Nom | PUI | PV | Prix\nArmes\nFaux | 25\nPOTIONS\nLait | | 8\nPNJ\nLobo | 21 | 12\nObjets\nCorde | | | 5";
    desk.shows(&[("Tout", sections)], &["New (4)", "🗡️ **Faux** (Power 25)", "**Lait** (+8 HP)", LOBO])
        .assert_lacks("⚠️");
    let typed = "Type | Nom | Prix\nActe I\nobjet | Total | 5\n | Acte II\nTotal | | 5";
    desk.shows(&[("Tout", typed)], &["New (1):** Total\n", "Rows left out (3)"]);
    let outline = "Boutique | Nom | Prix\nBazar\n | Corde | 5\n | Carte\nPort\n | Filet | 9";
    desk.shows(&[("Objets", outline)], &["Bazar: Corde\n🛒 Bazar: Carte\n🛒 Port: Filet"]);
    desk.shows(&[("Objets", "Nom | Prix\nCorde | 5\nLarme de lune\nPotion | 9\nCœur | 3")], &["New (4)"]);
}

#[test]
fn a_lone_name_that_may_be_a_title_is_asked_about() {
    let desk = Desk::new();
    let tabs = [("Monstres", "Nom | PUI | Cœurs\nMarais\nLobo | 21 | 3\nMontagne\nKeese | 12 | 1")];
    let ask = || desk.shows(&tabs, &["may be titles", "Marais (row 2) · Montagne (row 4)"]);
    desk.max.select(&ask(), 0, &["Titles"]).assert_has("New (2):** Lobo · Keese").assert_has("Rows left out (2)");
    desk.max.select(&ask(), 0, &["NPCs"]).assert_has("New (4)");
}

#[test]
fn tables_are_read_below_and_beside_each_other() {
    let desk = Desk::new();
    let below = "Type | Nom | Puissance | Cœurs\npnj | Lobo | 21 | 3\n\nType | Nom | Prix | Boutique\nobjet | Corde | 20 | Bazar";
    desk.shows(&[("Feuille 1", below)], &["New (3)", LOBO, "**Corde** · 💎 20"]).assert_lacks("⚠️");
    let titled = "Nom | PUI | Cœurs\nLobo | 21 | 3\nNom | Cœurs | PUI\nKeese | 1 | 12\n\nArmes\nNom | PUI\nFaux | 25\n\nJoueurs\nNom | Classe\nAna | Barde";
    desk.shows(&[("Monstres", titled)], &["New (3)", LOBO, KEESE, "🗡️ **Faux**", "left out (1):** Ana"]);
    let beside = "Monstres | | | | Objets
        Nom   | PUI | Cœurs | | Nom   | Prix
        Lobo  | 21  | 3     | | Corde | 20
        Rat   | 9   | 1
        Keese | 12  | 1     | | Arme  | PUI
              |     |       | | Faux  | 25";
    desk.shows(&[("Feuille 1", beside)], &["New (5)", LOBO, KEESE, "**Corde** · 💎 20", "🗡️ **Faux** (Power 25)"]);
}

#[test]
fn hidden_tabs_and_side_tabs_are_passed_over() {
    let desk = Desk::new();
    let tabs = [
        ("Joueurs", "Nom | Race | Courriel\nAna | Zora | x"),
        ("Liste des monstres", "Nom | PUI | Cœurs\nLobo | 21 | 3"),
        (".PNJ", "Nom | PUI\nLobo | 5"),
        ("Lieux", "Nom | Type | Description\nBourg-Clocher | ville | Au centre"),
    ];
    desk.shows(&tabs, &["New (1)", LOBO, "something else (3):** Joueurs · PNJ · Lieux"]);
    let names = format!("Nom\n{}", "Ana\n".repeat(25_000));
    send(&desk.discord, &desk.max, "book.xlsx", xlsx(&[("Noms", &names), tabs[1]])).assert_has("New (1)");
}

#[test]
fn with_no_type_the_gm_is_asked_once_for_each_tab() {
    let Desk { discord, max } = Desk::new();
    let tabs = [("Acte 1", "Nom | PUI | Cœurs\nLobo | 21 | 3\nKeese | 12 | 1"), ("Étal", "Nom | Prix\nCorde | 5")];
    let first = send(&discord, &max, "book.xlsx", xlsx(&tabs));
    assert_eq!(first.assert_has("**Acte 1** has no `type` column").labels(), ["Cancel"]);
    let answer = max.selecting(&first, 0, &["NPCs"]);
    discord.restart();
    discord.at_once([answer.clone(), answer]);
    let preview = max.select(first.assert_has("**Étal** has no"), 0, &["Items"]);
    max.click(preview.assert_has(LOBO).assert_has("📦 **Corde** · 💎 5"), "Confirm").assert_has("3 new");

    let names = send(&discord, &max, "names.csv", "name\nOgre");
    max.select(&names, 0, &["Titles"]).assert_has("nothing to import");
    assert_eq!(prepared(&max).len(), 3);
}

#[test]
fn a_mere_item_keeps_the_kind_that_it_has() {
    let desk = Desk::new();
    prepare(&desk.discord, &desk.max, "type,name,power\nweapon,Faux,25");
    let tabs =
        [("Objets", "Nom | Prix | Boutique\nFaux | 9 | Bazar\nLait | 3 | Bazar"), ("Potions", "Nom | PV\nLait | 8")];
    desk.shows(&tabs, &["🗡️ **Faux** (Power 25) · 💎 9", "**Lait** (+8 HP)", "Bazar: Lait · 💎 3"]);
}

#[test]
fn the_preview_has_a_page_for_every_thing() {
    let Desk { discord, max } = Desk::new();
    let rows: String = (1..=30).map(|n| format!("K{n},{n}\n")).collect();
    let first = send(&discord, &max, "npcs.csv", format!("name,power\n{rows}"));
    let last = max.click(&max.click(first.assert_has("**K12** (Power 12,"), 0), 1);
    max.click(last.assert_has("**K25** (Power 25,").assert_has("**K30** (Power 30,"), "Confirm").assert_has("30 new");
}
