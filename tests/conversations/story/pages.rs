//! Writing, finding and arranging pages by touch.

use super::*;

#[test]
fn a_gm_writes_nests_renames_and_deletes_pages_by_form() {
    let discord = Discord::with_bot();
    let (max, ..) = table(&discord);
    let fields =
        json!({"title": "Le port", "aloud": "Des mouettes.\n\n**Personne.**", "notes": "> Un piège\n# Au fond"});
    let port = max.fill(&story(&max), "Écrire", fields);
    let quay = max.fill(&max.click(&port, "Modifier"), "Écrire une page", json!({"title": "Le quai"}));
    assert!(!quay.labels().contains(&"Montrer".to_owned()));

    let editing = max.tap(&quay, &["▲ Remonter", "Modifier"]);
    let refused = max.fill(&editing, "Texte", json!({"title": "La rade", "inside": "quai"}));
    let renamed = max.fill(refused.assert_has("ni dans elle-même"), "Corriger", json!({"inside": ""}));
    assert_eq!(renamed.options("Pages"), ["Le quai"]);
    max.click(&renamed, "Montrer");
    latest(&discord).assert_has("**Personne.**").assert_lacks("piège");
    insta::assert_snapshot!(discord.transcript());

    let file = export(&max);
    preview(&discord, &max, "histoire.md", &file).assert_has("à l'identique");
    let emptied = max.tap(&renamed, &["Modifier", "Supprimer", "Supprimer"]);
    emptied.assert_has("et celle qu'elle contenait");
    assert!(max.autocomplete("show", "page", "quai").is_empty());
    max.slash("undo", json!({}));
    assert_eq!((export(&max), max.autocomplete("show", "page", "quai")), (file, vec!["Le quai".to_owned()]));
}

#[test]
fn editing_keeps_the_order_of_mixed_passages_and_a_text_too_long_for_a_form() {
    let discord = Discord::with_bot();
    let (max, ..) = table(&discord);
    import(&discord, &max, &format!("{STORY}\n# Saga\n\n{}\n", "Un mot. ".repeat(1000).trim()));
    let before = export(&max);
    for (words, title) in [("anju", "L’auberge"), ("saga", "Saga")] {
        max.fill(&max.click(&find(&max, words), "Modifier"), "Texte", json!({"title": format!("{title} bis")}));
    }
    assert_eq!(export(&max).replace(" bis", ""), before);
}

#[test]
fn pages_are_found_by_any_word_and_each_gm_comes_back_to_their_own() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    import(&discord, &max, STORY);
    let elsewhere = discord.user("Zoé").french().at(&discord.guild("Hyrule").general()).gm();
    import(&discord, &elsewhere, "# Château\n\nKafei y dort.");

    find(&max, "COEUR cache").assert_has("Marais");
    find(&max, "\"zora* OR").assert_has("Aucune page");
    assert_eq!(find(&max, "cave").options(0), ["Cave SECRET-2", "Bourg-Clocher", "L’auberge"]);
    find(&max, "kaf").assert_has("### L’auberge");
    assert_eq!(max.autocomplete("show", "page", "l'AUB"), ["L’auberge"]);
    assert!(ana.autocomplete("show", "page", "").is_empty());

    discord.restart();
    let inn = story(&max);
    max.tap(inn.assert_has("### L’auberge"), &["Suivante", "Suivante"]).assert_has("### Marais");
    story(&discord.user("Léa").french().gm()).assert_has("📖 Histoire");

    import(&discord, &max, &STORY.replace("Kafei", "Link"));
    find(&max, "kafei").assert_has("Aucune page");
    assert_eq!(discord.execute_sql("PRAGMA integrity_check"), [["ok"]]);
}

#[test]
fn a_long_page_and_a_long_list_are_paged_and_lose_nothing() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    let words: Vec<_> = (0..1500).map(|n| format!("m{n}")).collect();
    let rooms: String = (0..60).map(|n| format!("## Salle {n}\n")).collect();
    let page =
        max.select(&import(&discord, &max, &format!("# Donjon\n> *{}*\n{rooms}", words.join(" "))), 0, &["Donjon"]);
    max.click(&page, "Montrer");

    let mut read = latest(&discord).text();
    let part = ana.click(&latest(&discord), "Lire la suite");
    loop {
        read += &part.text();
        let Some(next) = part.labels().into_iter().find(|label| label.ends_with('▶')) else { break };
        ana.click(&part, &next);
    }
    let read: Vec<_> = read.split(|c: char| !c.is_alphanumeric()).filter(|word| word.starts_with('m')).collect();
    assert_eq!(read, words);

    assert_eq!(max.tap(&page, &["Page 2/3", "Page 3/3"]).options("Pages").last().unwrap(), "Salle 59");
    let second = max.click(&page, 0).text();
    assert!(!second.contains("m0 ") && story(&max).text() == second);
}

#[test]
fn a_gms_notes_are_pages_even_those_that_an_earlier_version_stored() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    let long = format!("> *Kafei* {}se cache au lavoir", "vraiment ".repeat(20));
    let note =
        |text: &str| json!({"game": "yaht6", "kind": "note", "owner": null, "data": {"book": "gms", "text": text}});
    let old = json!({"format": "yaht6-table", "version": 1, "language": "fr", "records": [note(&long), note("Notes")]});
    max.click(&max.slash("table import", json!({"file": discord.file("t.json", old.to_string())})), "Remplacer");
    assert_eq!(max.autocomplete("note remove", "note", "notes"), ["Notes"]);

    let page = find(&max, "lavoir");
    page.assert_has(r"\> \*Kafei\* vraiment").assert_has("se cache au lavoir");
    assert!(!page.labels().contains(&"Montrer".to_owned()));
    max.slash("note add", json!({"text": "La lune tombe"})).assert_has("pour les seuls MJ");
    max.slash("note add", json!({"text": "la LUNE tombe"})).assert_has("déjà écrit");
    max.slash("note remove", json!({"note": "lavoir"})).assert_has("raye");
    let notes = max.slash("note show", json!({"notebook": "gm's notebook"}));
    assert_eq!(notes.options("Pages"), ["Notes (2)", "La lune tombe"]);
    max.slash("undo", json!({}));
    find(&max, "lavoir").assert_has("Kafei");

    ana.slash("note show", json!({"notebook": "gm's notebook"})).assert_has("MJ");
    assert!(!discord.seen_by(&ana).contains("lune"));
}

#[test]
fn a_link_to_a_heading_opens_the_one_inside_its_note_and_reads_without_its_folders() {
    let discord = Discord::with_bot();
    let (max, _, _) = table(&discord);
    let story = "# Départ\n> [[PNJ/Traîtres/Anju]] sourit.\n\n[[Lieux/Cave#Trésor]]\n# Auberge\n## Trésor\nUn rubis\n# Cave\n## Trésor\nUn masque";
    let page = max.select(&import(&discord, &max, story), 0, &["Départ"]);
    max.click(&page, "Montrer");
    latest(&discord).assert_has("Anju sourit").assert_lacks("Traîtres");
    max.select(&page, "Liens", &["Trésor"]).assert_has("Un masque");
}
