//! A French table that plays by touch, and what only a command used to reach.

use super::*;
use crate::touch::choose_game;

pub struct Table {
    pub discord: Discord,
    pub max: User,
    pub board: Message,
}

impl Table {
    pub fn with_dice(dice: &str) -> Self {
        let discord = Discord::with_dice(dice);
        let max = discord.user("Max").french().manages_server();
        let board = Message::clone(&max.slash("play", json!({})));
        max.tap(&board, &["MJ", "Je suis le MJ"]);
        choose_game(&max, &board, "Jeu", "Addons");
        Self { discord, max, board }
    }

    /// A player who goes by their character's name, with that physical attack.
    pub fn hero(&self, name: &str, attack: &str, pouvoir: i32) -> User {
        let user = self.discord.user(name).french();
        let editor = user.fill(&user.click(&self.board, "Fiche"), "Créer", json!({"name": name}));
        user.fill(&editor, "Attaque", json!({"physical": attack}));
        user.fill(&editor, "Pouvoir", json!({"points": pouvoir}));
        user
    }

    pub fn sheet(&self, user: &User) -> Reply {
        user.click(&self.board, "Fiche")
    }

    pub fn editor(&self, user: &User) -> Reply {
        user.tap(&self.board, &["Fiche", "Modifier"])
    }

    pub fn spending(&self, user: &User) -> Reply {
        user.tap(&self.board, &["Fiche", "Dépenser"])
    }

    pub fn roll(&self, user: &User) -> Message {
        user.select(&self.sheet(user), "Tester", &["Attaque · physique"]).follow_up(0)
    }

    pub fn roll_for(&self, user: &User, aim: &str) -> Message {
        user.click(&user.select(&user.click(&self.board, "Jet"), "Pour quoi", &[aim]), "Lancer").follow_up(0)
    }

    /// Returns the list of NPCs.
    pub fn npc(&self, figures: serde_json::Value) -> Reply {
        self.max.fill(&self.max.tap(&self.board, &["MJ", "PNJ"]), "Nouveau", figures)
    }

    /// Asks the whole table for a roll of that skill.
    pub fn ask(&self, skill: &str, terms: serde_json::Value, is_secret: bool) -> Message {
        let asking = self.max.select(&self.max.tap(&self.board, &["MJ", "Demander"]), "Quel test", &[skill]);
        self.max.fill(&asking, "Autre", terms);
        if is_secret {
            self.max.click(&asking, "Secret");
        }
        self.max.click(&asking, "Envoyer").follow_up(0)
    }

    /// The lowest public message.
    pub fn last(&self) -> Message {
        self.discord.messages_in(&self.discord.general()).remove(0)
    }
}

#[test]
fn an_addon_is_moved_for_its_value_by_any_door() {
    let table = Table::with_dice("1");
    let ana = table.hero("Zélie", "Elfe 7, Arc 2", 8);
    ana.fill(&table.spending(&ana), "Déplacer", json!({"addon": "Arc", "skill": "Savoir · physique"}))
        .assert_has("**6**");
    let editor = table.editor(&ana);
    ana.fill(&editor, "Savoir", json!({"physical": "", "spiritual": "Arc 2"})).assert_has("**4**");
    ana.fill(&editor, "Défense", json!({"physical": "Elfe 7"})).assert_has("coûte 7 Pouvoir");
    ana.fill(&editor, "Mouvement", json!({"physical": "Arc 2"})).assert_has("**2**").assert_lacks("Savoir ·");
    ana.fill(&editor, "Mouvement", json!({"physical": ""})).assert_has("**2**");
    ana.fill(&editor, "Technique", json!({"physical": "Arc 2"})).assert_has("**0**");
    let renamed = json!({"trait": "Arc", "rename": "Luth", "skill": "influence physique"});
    assert_refused(ana.slash("addons edit", renamed), "coûte 2 Pouvoir");
    ana.fill(&editor, "Technique", json!({"physical": "Arc 3"})).assert_has("Arc 3").assert_has("**0**");
}

#[test]
fn a_file_pays_for_what_it_moves_and_a_gms_correction_does_not() {
    let table = Table::with_dice("1");
    let (max, ana) = (&table.max, table.hero("Zélie", "Elfe 7", 5));
    let export = |user: &User, what: &str| user.slash(&format!("{what} export"), json!({})).files()[0].text();
    let (old, whole) = (export(&ana, "character"), export(max, "table"));
    let file = |text: &str| table.discord.file("zelie.json", text);
    let moved = old.replace("physical", "spiritual");

    ana.slash("character import", json!({"file": file(&moved)})).assert_has("déplace un addon pour 7 Pouvoir");
    table.sheet(&ana).assert_has("spirituelle 7").assert_has("Pouvoir : **-2**");
    ana.slash("undo", json!({}));
    table.sheet(&ana).assert_has("physique 7").assert_has("Pouvoir : **5**");
    ana.slash("character import", json!({"file": file(&old.replace("Elfe", "Nain"))})).assert_lacks("déplace");
    ana.fill(&table.editor(&ana), "Savoir", json!({"physical": "Elfe 7"})).assert_has("coûte 7 Pouvoir");

    max.slash("character import", json!({"file": file(&moved), "player": ana})).assert_lacks("déplace");
    let editor = max.click(&max.select(&max.click(&table.board, "MJ"), "Ouvrir", &["Zélie"]), "Modifier");
    max.fill(&editor, "Savoir", json!({"physical": "Elfe 7"})).assert_has("Savoir · physique 7").assert_has("**5**");
    max.click(&max.slash("table import", json!({"file": file(&whole)})), 0);
    ana.slash("sheet", json!({})).assert_has("Attaque · physique 7").assert_has("Pouvoir : **5**");
}

#[test]
fn an_ally_is_healed_with_a_roll_or_with_pouvoir() {
    let table = Table::with_dice("6");
    let (ana, bob) = (table.hero("Zélie", "Elfe 9, Arc 8", 3), table.hero("Bill", "Brûlure -2", 0));
    let composer = ana.select(&ana.click(&table.board, "Jet"), "Pour quoi", &["🩹 Soigner Brûlure"]);
    let card = ana.click(composer.assert_has("Seuil 3 : **35,0"), "Lancer").follow_up(0);
    card.assert_has("Pour soigner **Brûlure** chez **Bill** : seuil 3").assert_has("Brûlure -2 → -1 pour Bill");
    let spending = ana.select(&table.spending(&ana), "Pour qui", &["Pour Bill"]);
    ana.select(&spending, "Augmenter", &["Brûlure"]).follow_up(0).assert_has("-1 → 0 pour Bill (3 Pouvoir)");
    table.sheet(&bob).assert_has("Brûlure 0");
}

#[test]
fn items_are_made_for_others_and_extended_and_ills_are_bought() {
    let table = Table::with_dice("1");
    let (ana, bob) = (table.hero("Zélie", "Elfe 9, Arc 8", 9), table.hero("Bill", "", 0));
    let (card, spending) = (table.roll(&ana), table.spending(&ana));
    ana.fill(&spending, "Créer un truc", json!({"name": "Potion", "value": 2, "whom": ["Zélie", "Bill"]}));
    table.last().assert_has("pour Zélie, Bill").assert_has("3 réussites");
    card.wait_until_it_lacks("Reste à dépenser");
    table.sheet(&bob).assert_has("Potion +2");
    ana.select(&spending, "Augmenter", &["Plus de durée"]).assert_has("**8**");
    ana.fill(&spending, "Nouveau désagrément", json!({"name": "Chagrin", "skill": "Influence · émotionnelle"}));
    ana.fill(&spending, "Nouveau désagrément", json!({"name": "Charme"})).assert_has("**2**");
    table.sheet(&ana).assert_has("3 utilisations").assert_has("🩹 Chagrin -1").assert_has("☠️ Charme 1");
    table.board.wait_for("**10** d6");
}

#[test]
fn a_typed_score_a_caption_a_calamity_and_the_odds_need_no_command() {
    let table = Table::with_dice("6, 6");
    let cleo = table.discord.user("Cléo").french();
    let roll = cleo.fill(&cleo.click(&table.board, "Jet"), "Jet sans fiche", json!({"score": 17, "action": "Sauter"}));
    roll.follow_up(0).assert_has("Cléo · Sauter").assert_has("3 réussites");
    let odds = cleo.fill(&cleo.tap(&table.board, &["Plus", "Probas"]), "Autre", json!({"score": 17, "threshold": 3}));
    odds.assert_has("35,0");

    let ana = table.hero("Zélie", "", 0);
    let details = json!({"action": "Tenir", "score": 17, "threshold": 12, "calamity": "Mort"});
    let composer = ana.fill(&ana.click(&table.board, "Jet"), "Autre", details);
    composer.assert_has("Seuil 12");
    ana.click(&ana.click(&composer, "Lancer").follow_up(0), "Subir").assert_has("Zélie · Tenir").assert_has("Mort 9");
    composer.assert_lacks("Tenir").assert_lacks("Seuil 12");
}

#[test]
fn a_gauge_has_one_live_card() {
    let table = Table::with_dice("1");
    let (max, ana) = (&table.max, table.hero("Zélie", "", 2));
    let page = max.fill(
        &max.tap(&table.board, &["MJ", "Jauges"]),
        "Nouvelle",
        json!({"name": "Porte", "objective": 5, "tiers": "3 : 100"}),
    );
    let first = page.follow_up(0);
    max.fill(&page, "Modifier", json!({"progress": 2}));
    first.wait_for("2/5").assert_has("3 (100)");
    let second = max.click(&page, "Afficher").follow_up(0);
    assert!(first.wait_for("plus bas").labels().is_empty());
    let (_, cost) = table.discord.cost_of(|| ana.tap(&second, &["+1", "+1"]).assert_has("4/5").id);
    cost.assert_within(0, 2, 1);
    max.click(&page, "Retirer");
    assert!(second.wait_for("supprimée").labels().is_empty());
}
