//! Markdown, in and out.

use std::io::{Cursor, Write};

use super::*;

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_file_is_previewed_imported_updated_by_title_and_exported_the_same() {
    let discord = Discord::with_bot();
    let (max, ..) = table(&discord);
    let cancelled = preview(&discord, &max, "histoire.md", STORY);
    max.click(&cancelled, "Annuler");
    let contents = max.fill(&cancelled, "Importer", json!({"file": discord.file("histoire.md", STORY)}));
    max.select(&max.click(&contents, "Confirmer"), 0, &["Bourg"]);
    max.click(&contents, "Suivante");
    import(&discord, &max, "# BOURG-CLOCHER\n\n> Il pleut.\n\n## Le lavoir");
    insta::assert_snapshot!(discord.transcript());

    let file = export(&max);
    assert!(file.contains("Il pleut") && file.contains("### Cave") && !file.contains("horloge"), "{file}");
    max.slash("undo", json!({}));
    assert_eq!(export(&max), STORY);
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    let discord = Discord::with_bot();
    let (max, ..) = table(&discord);
    import(&discord, &max, STORY);
    let windows = STORY.replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned();
    for (name, file) in [
        ("a.MD", format!("\u{feff}{STORY}").into_bytes()),
        ("a.md", STORY.replace('\n', "\r").into()),
        ("a.txt", utf16),
        ("a.txt", latin),
    ] {
        preview(&discord, &max, name, file).assert_has("à l'identique");
    }
}

#[test]
fn obsidian_notion_and_google_docs_give_players_the_same_page() {
    let obsidian = "---\ntags: [SECRET]\n---\n> [!quote]\n> Un **feu** brûle. ![[SECRET.png]]\n\n> [!warning] SECRET\n> SECRET\n\n[[Lieux/Cave|SECRET]]\n\n## Cave\n";
    let notion = zip(&[
        (
            "Auberge 0123456789abcdef0123456789abcdef.md",
            "# Auberge\n\n<aside>\n💡 SECRET\n\n</aside>\n\n> Un **feu** brûle.\n> \n\n[Cave](Auberge/Cave%20fedc.md)\n\n![SECRET](Auberge/a.png)",
        ),
        ("Auberge 0123456789abcdef0123456789abcdef/Cave fedcba9876543210fedcba9876543210.md", "SECRET"),
        ("__MACOSX/._Auberge.md", "\0"),
    ]);
    let docs = "# **Auberge** {#auberge}\n\n\\> Un **feu** brûle.  \nSECRET \\[\\[Cave\\]\\] ![][image1]\n\n## Cave\n\n[image1]: <data:image/png;base64,AAAA>";
    let discord = Discord::with_bot();
    for (name, file) in [("Auberge.md", obsidian.as_bytes()), ("Export.zip", &notion), ("Campagne.md", docs.as_bytes())]
    {
        let room = discord.guild(name).general();
        let max = discord.user("Max").french().at(&room).gm();
        let preview = preview(&discord, &max, name, file);
        preview.assert_has("2 nouvelles pages").assert_has("Une image du fichier").assert_lacks("SECRET");
        let page = max.select(&max.click(&preview, "Confirmer"), 0, &["Auberge"]);
        assert_eq!(page.options("Liens"), ["Cave"], "{name}");
        max.click(&page, "Montrer");
        assert_eq!(discord.messages_in(&room)[0].text(), "### 📜 Auberge\nUn **feu** brûle.", "{name}");
    }
}

#[test]
fn headings_that_repeat_stay_with_their_parents() {
    let discord = Discord::with_bot();
    let (max, ..) = table(&discord);
    let room = |name: &str| format!("# Salle {name}\n## Trésor\nCelui de {name}.\n");
    import(&discord, &max, &[room("B"), room("C")].concat());
    import(&discord, &max, &[room("A"), room("B"), room("C")].concat()).assert_has("2 nouvelles pages, 4 inchangées");
    let file = export(&max);
    assert!(
        file.starts_with("# Salle A\n\n## Trésor (3)\n\nCelui de A.\n\n# Salle B\n\n## Trésor\n\nCelui de B."),
        "{file}"
    );
    preview(&discord, &max, "a.md", file).assert_has("à l'identique");
    preview(&discord, &max, "a.md", room("D")).assert_has("remplace la page de ce titre qui était dans **Salle B**");
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_an_earlier_preview_confirms_nothing() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    let many: String = (0..5001).map(|n| format!("# {n}\n")).collect();
    for (file, why) in [
        (b" \n".to_vec(), "aucun texte"),
        (picture(4, 4, 0, "png"), "pas du Markdown"),
        (zip(&[("a.csv", "a")]), "pas du Markdown"),
        (b"# Cave\n<!-- oubli\n# Suite".to_vec(), "sous **Cave**"),
        (format!("# Saga\n{}", "a".repeat(40_001)).into(), "**Saga** dépasse 40000"),
        (many.into(), "5000 pages au plus"),
    ] {
        preview(&discord, &max, "a.md", file).assert_has(why);
    }
    preview(&discord, &ana, "a.md", STORY).assert_lacks("Bourg");
    let example = max.click(&story(&max), "Exemple").files()[0].text();
    let earlier = preview(&discord, &max, "a.md", STORY);
    import(&discord, &max, &example).assert_has("4 nouvelles pages");
    max.click(&earlier, "Confirmer").assert_has("plus en attente");
}
