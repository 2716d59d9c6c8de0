//! What the browser may ask for.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade},
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
    routing::{get, post},
};
use include_dir::{Dir, include_dir};
use serde_json::Value;

use super::{
    deeds::PageId,
    discord::{limits::FILE_BYTES, world::Id},
    live, memory, sample,
    texts::texts,
    venue::Venue,
};
use crate::{store::config::sample_files, text::Language};

pub static PAGE: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/src/demo/page");

/// Five fields of 4,000 letters fit many times.
const FRAME_BYTES: usize = 256 << 10;
const NAME_LETTERS: usize = 255;
/// The only files that a browser is let to show. An uploaded SVG or HTML file could run a script.
const PICTURES: [(&str, &str); 5] =
    [("png", "image/png"), ("jpg", "image/jpeg"), ("jpeg", "image/jpeg"), ("gif", "image/gif"), ("webp", "image/webp")];
const PAGE_FILES: [(&str, &str); 4] = [
    ("html", "text/html; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("svg", "image/svg+xml"),
];

type Found = Result<Response, StatusCode>;

pub fn routes(venue: Arc<Venue>) -> Router {
    Router::new()
        .route("/", get(|| page_file(Path("index.html".to_owned()))))
        .route("/page/{name}", get(page_file))
        .route("/texts/{language}", get(words))
        .route("/sample/{language}/{folder}/{name}", get(sample_file))
        .route("/live", get(socket))
        .route("/uploads/{name}", post(upload))
        .route("/files/{id}", get(download))
        .route("/emojis/{id}", get(emoji))
        .layer(DefaultBodyLimit::max(FILE_BYTES))
        .with_state(venue)
}

async fn page_file(Path(name): Path<String>) -> Found {
    let (file, kind) = PAGE.get_file(&name).zip(type_of(&name, &PAGE_FILES)).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, kind)], file.contents()).into_response())
}

async fn words(Path(language): Path<Language>) -> Json<Value> {
    Json(texts(language))
}

async fn sample_file(Path((language, folder, name)): Path<(Language, String, String)>) -> Found {
    let file = sample_files(language, &folder).into_iter().find(|file| sample::name_of(file) == name);
    Ok(users_file(&name, file.ok_or(StatusCode::NOT_FOUND)?.contents()))
}

async fn socket(State(venue): State<Arc<Venue>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.max_message_size(FRAME_BYTES).on_upgrade(|socket| live::serve(venue, socket))
}

/// Returns the id that a command or a form then names.
async fn upload(State(venue): State<Arc<Venue>>, Path(name): Path<String>, bytes: Bytes) -> Json<PageId> {
    let mut world = venue.discord.lock();
    memory::trim(&mut world);
    Json(PageId(world.host(&name.chars().take(NAME_LETTERS).collect::<String>(), &bytes).id))
}

async fn download(State(venue): State<Arc<Venue>>, Path(id): Path<Id>) -> Found {
    let file = venue.discord.lock().files.get(&id).cloned().ok_or(StatusCode::NOT_FOUND)?;
    Ok(users_file(&file.name, &file.bytes))
}

async fn emoji(State(venue): State<Arc<Venue>>, Path(id): Path<Id>) -> Found {
    let picture = venue.discord.lock().emoji_pictures.get(&id).cloned().ok_or(StatusCode::NOT_FOUND)?;
    // A card is redrawn at each tap, and its dice must not flicker.
    Ok(([(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "max-age=86400, immutable")], picture).into_response())
}

fn users_file(name: &str, bytes: &[u8]) -> Response {
    let (kind, disposition) =
        type_of(name, &PICTURES).map_or(("application/octet-stream", "attachment"), |kind| (kind, "inline"));
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, disposition)], bytes.to_vec()).into_response()
}

fn type_of(name: &str, known: &[(&str, &'static str)]) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.')?;
    known.iter().find(|(ending, _)| extension.eq_ignore_ascii_case(ending)).map(|(_, kind)| *kind)
}
