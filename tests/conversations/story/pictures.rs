//! Pictures: how they are kept, moved and erased.

use image::GenericImageView;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::*;

fn show(discord: &Discord, gm: &User, page: Option<&str>, bytes: impl AsRef<[u8]>) -> Reply {
    gm.slash("show", json!({"page": page, "picture": discord.file("SECRET.png", bytes)}))
}

fn kept(discord: &Discord) -> i64 {
    discord.count("SELECT count(*) FROM picture_bytes")
}

/// As a phone held upright saves it: on its side, with a note of that and of where it was taken.
fn photo() -> Vec<u8> {
    let exif = b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0GPS 48.8584 N 2.2945 E";
    let jpeg = picture(4032, 3024, 255, "jpg");
    [&jpeg[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], exif, &jpeg[2..]].concat()
}

#[test]
fn a_phones_photo_is_kept_upright_smaller_and_without_its_location() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    let fields = json!({"title": "La tour", "picture": discord.file("IMG_1.jpg", photo())});
    let page = max.fill(&story(&max), "Écrire", fields);
    assert!(page.files()[0].bytes.len() < 20_000);
    discord.restart();
    max.click(&page, "Montrer");

    let sent = latest(&discord).files().remove(0).bytes;
    let shown = image::load_from_memory(&sent).unwrap();
    assert_eq!(shown.dimensions(), (1536, 2048));
    assert!(shown.get_pixel(1400, 100)[0] > 200 && shown.get_pixel(100, 1900)[2] > 200);
    assert!(!sent.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"GPS "));
    assert_eq!(ana.select(&handouts(&ana), 0, &["La tour"]).files()[0].bytes, sent);
}

#[test]
fn each_format_is_read_and_anything_else_is_refused_with_its_cause() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    import(&discord, &max, STORY);
    for (extension, width) in ["png", "jpg", "webp", "gif"].into_iter().zip(8..) {
        show(&discord, &max, Some("Bourg"), picture(width, 8, 255, extension));
    }
    assert_eq!(latest(&discord).files().len(), 4);
    show(&discord, &max, None, picture(8, 8, 1, "png"));
    assert_eq!(handouts(&ana).options(0), ["Image", "Bourg-Clocher"]);
    assert!(!discord.seen_by(&ana).contains("SECRET"));

    let mut huge = picture(8, 8, 0, "gif");
    huge[6..10].copy_from_slice(&[0xff; 4]);
    let cut = picture(300, 300, 0, "png")[..200].to_vec();
    for (bytes, why) in [
        (b"<svg/>".to_vec(), "pas une image"),
        (cut, "abîmée"),
        (huge, "32 millions"),
        (vec![0; (25 << 20) + 1], "25 Mio"),
    ] {
        show(&discord, &max, Some("Bourg"), bytes).assert_has(why);
    }
    show(&discord, &ana, None, picture(8, 8, 2, "png")).assert_has("MJ");
    let fields = json!({"title": "Le puits", "notes": "Profond.", "picture": discord.file("a.heic", "heic")});
    let page = max.fill(&max.click(&story(&max), "Sommaire"), "Écrire", fields);
    page.assert_has("L'image n'est pas gardée").assert_has("Profond.");
    assert_eq!(kept(&discord), 5);

    for shade in 0..6 {
        show(&discord, &max, Some("Bourg"), picture(9, 9, shade, "png"));
    }
    show(&discord, &max, Some("Bourg"), picture(9, 9, 7, "png")).assert_has("10 images au plus");
}

#[test]
fn a_full_table_refuses_a_picture_until_one_is_removed() {
    let discord = Discord::with_bot();
    let (max, ..) = table(&discord);
    let illustrate = |shade| {
        let editing = max.click(&find(&max, "marais"), "Modifier");
        max.fill(&editing, "Ajouter une image", json!({"picture": discord.file("a.png", picture(8, 8, shade, "png"))}))
    };
    import(&discord, &max, STORY);
    illustrate(1);
    discord.execute_sql("UPDATE pictures SET size = 200 << 20");
    let page = illustrate(2);
    max.select(&max.click(page.assert_has("200 Mio"), "Modifier"), "Retirer", &["Image 1"]);
    illustrate(2).assert_lacks("200 Mio");
    assert_eq!(kept(&discord), 1);
}

#[test]
fn a_table_moves_with_its_pictures_in_as_many_files_as_it_takes() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    import(&discord, &max, STORY);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10 {
        let mut noise = vec![0; 560 * 560 * 3];
        random.fill_bytes(&mut noise);
        show(&discord, &max, Some("Bourg"), saved(RgbImage::from_raw(560, 560, noise).unwrap(), "png"));
    }
    let bytes = |message: &Message| message.files().into_iter().map(|file| file.bytes).collect::<Vec<_>>();
    let before = bytes(&latest(&discord));
    let exported = max.slash("table export", json!({}));
    let files = [exported.assert_has("1 sur 2").files().remove(0), exported.follow_up(0).files().remove(0)];

    let room = discord.guild("Hyrule").general();
    let zoe = discord.user("Zoé").french().at(&room).gm();
    let load =
        |gm: &User, file: &File| gm.slash("table import", json!({"file": discord.file(&file.name, &file.bytes)}));
    load(&zoe, &files[1]).assert_has("d'abord le premier fichier");
    let replaced = zoe.click(&load(&zoe, &files[0]), "Remplacer");
    assert!(replaced.follow_ups().iter().any(|message| message.text().contains("Il manque 2 images")));
    load(&zoe, &files[1]).assert_has("toutes les siennes");
    assert_eq!(export(&zoe), STORY);
    assert!(bytes(&ana.select(&handouts(&ana.at(&room)), 0, &["Bourg"])) == before);

    // At the table that has them, the first file is enough.
    max.click(&load(&max, &files[0]), "Remplacer");
    max.slash("show", json!({"page": "Bourg"}));
    assert!(bytes(&latest(&discord)) == before);
}

#[test]
fn erasing_leaves_no_picture_and_no_word_of_a_page() {
    let discord = Discord::with_bot();
    let (max, ana, _) = table(&discord);
    import(&discord, &max, STORY);
    show(&discord, &max, Some("Bourg"), picture(8, 8, 1, "png"));
    max.slash("show", json!({"picture": discord.file("a.png", picture(8, 8, 2, "png")), "player": ana}));
    assert_eq!(kept(&discord), 2);
    ana.click(&ana.slash("table forget", json!({})), 0);
    assert_eq!(kept(&discord), 1);

    max.click(&max.slash("table erase", json!({})), 0);
    discord.terminate();
    assert_eq!(kept(&discord), 0);
    let file = std::fs::read(discord.database_path()).unwrap();
    assert!(!file.windows(4).any(|bytes| bytes.eq_ignore_ascii_case(b"afei") || bytes == b"\x89PNG"));
}
