//! The pictures that a table keeps. A record that has some lists their names in its `pictures`.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::SqliteConnection;

use super::{Lens, Result, Tables, Tx, View, refusal};
use crate::store::{TableId, pictures};

/// Of all of a table's pictures, once they are scaled.
const TABLE_BYTES: usize = 200 << 20;
const DIGEST_DIGITS: usize = 24;

/// A digest of its bytes, and `.jpg` or `.png`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PictureName(String);

impl TryFrom<String> for PictureName {
    type Error = &'static str;

    fn try_from(name: String) -> std::result::Result<Self, Self::Error> {
        let digest = name.strip_suffix(".jpg").or(name.strip_suffix(".png")).unwrap_or_default();
        let is_digest = digest.len() == DIGEST_DIGITS && digest.bytes().all(|digit| digit.is_ascii_hexdigit());
        if is_digest { Ok(Self(name)) } else { Err("expected the name of an exported picture") }
    }
}

impl Deref for PictureName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A picture or its thumbnail, as a file.
#[derive(Clone)]
pub struct Picture {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A picture that is ready to be kept.
pub struct Scaled {
    pub name: PictureName,
    bytes: Vec<u8>,
    thumbnail: Vec<u8>,
}

impl Scaled {
    /// Both are PNG, or both JPEG.
    pub fn new(bytes: Vec<u8>, thumbnail: Vec<u8>) -> Self {
        let digest: String = Sha256::digest(&bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        let extension = if bytes.starts_with(b"\x89PNG") { "png" } else { "jpg" };
        Self { name: PictureName(format!("{}.{extension}", &digest[..DIGEST_DIGITS])), bytes, thumbnail }
    }

    async fn keep(&self, db: &mut SqliteConnection, table: TableId) -> Result {
        // What only an undo could bring back makes way.
        while pictures::size(db, table).await? as usize + self.bytes.len() > TABLE_BYTES {
            if pictures::delete_unused(db, table, false, 1).await? == 0 {
                return Err(refusal!("pictures-full", limit = TABLE_BYTES >> 20));
            }
        }
        Ok(pictures::insert(db, table, &self.name, (&self.bytes, &self.thumbnail)).await?)
    }
}

impl Tx {
    /// It stays as long as a record names it.
    pub async fn keep_picture(&self, picture: &Scaled) -> Result {
        picture.keep(&mut *self.db().await, self.table()).await
    }
}

impl Tables {
    /// For an import, whose records already name it.
    pub async fn restore_picture(&self, table: TableId, picture: &Scaled) -> Result {
        let mut step = self.database.write().await?;
        picture.keep(&mut step, table).await?;
        Ok(step.commit().await?)
    }
}

impl View {
    /// Each that its records name, with its size. One has none until the file that holds it is imported.
    pub async fn pictures_in_use(&self) -> Result<Vec<(PictureName, Option<u32>)>> {
        self.require_gm()?;
        let used = pictures::used(&mut *self.db().await, self.table()).await?;
        Ok(used.into_iter().map(|(name, size)| (PictureName(name), size)).collect())
    }
}

/// A name comes only from a record that the reader has seen.
impl Lens {
    pub async fn pictures(&self, names: &[PictureName]) -> Result<Vec<Picture>> {
        let mut found = Vec::new();
        for name in names {
            let bytes = pictures::read(&mut *self.db().await, self.table(), name, false).await?;
            found.extend(bytes.map(|bytes| Picture { name: name.to_string(), bytes }));
        }
        Ok(found)
    }

    /// That of the first.
    pub async fn thumbnail(&self, names: &[PictureName]) -> Result<Option<Picture>> {
        let Some(name) = names.first() else { return Ok(None) };
        let bytes = pictures::read(&mut *self.db().await, self.table(), name, true).await?;
        Ok(bytes.map(|bytes| Picture { name: format!("small-{}", &**name), bytes }))
    }
}
