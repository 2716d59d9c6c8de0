//! A table's files in ZIP archives, for when it has pictures or is too large for Discord.

use std::io::{Cursor, Read, Write};

use zip::{CompressionMethod, ZipArchive, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::format::{FILE_BYTES, UNZIPPED_BYTES};
use crate::{
    table::{Error, Picture, PictureName, Result, refusal},
    ui::photo,
};

const SIGNATURE: &[u8] = b"PK\x03\x04";
/// In one archive, and what each costs besides its own bytes.
const PICTURES: usize = 500;
const ENTRY_BYTES: usize = 200;

/// What an upload holds. A table's further archives have only pictures.
#[derive(Default)]
pub struct Unzipped {
    pub json: Option<Vec<u8>>,
    pub pictures: Vec<(PictureName, Vec<u8>)>,
}

fn fault(error: zip::result::ZipError) -> Error {
    Error::Fault(format!("zip: {error}"))
}

pub fn write(name: &str, json: &[u8]) -> Result<Vec<u8>> {
    let zip = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(json)?;
        Ok(zip.finish()?.into_inner())
    };
    zip().map_err(fault)
}

/// The same file as an archive, if it is not one yet.
pub fn archived((name, bytes): (String, Vec<u8>)) -> Result<(String, Vec<u8>)> {
    if bytes.starts_with(SIGNATURE) { Ok((name, bytes)) } else { Ok((format!("{name}.zip"), write(&name, &bytes)?)) }
}

/// The pictures of each archive. The first already has so many bytes.
pub fn share_out(pictures: Vec<(PictureName, u32)>, mut used: usize) -> Vec<Vec<PictureName>> {
    let mut archives = vec![Vec::new()];
    for (name, size) in pictures {
        used += size as usize + ENTRY_BYTES;
        match archives.last_mut().filter(|last| used <= FILE_BYTES && last.len() < PICTURES) {
            Some(last) => last.push(name),
            None => {
                archives.push(vec![name]);
                used = size as usize + ENTRY_BYTES;
            }
        }
    }
    archives
}

/// Adds them to that archive, or to a new one.
pub fn with_pictures(archive: Option<Vec<u8>>, pictures: Vec<Picture>) -> Result<Vec<u8>> {
    let zip = || -> ZipResult<Vec<u8>> {
        let mut zip = match archive {
            Some(archive) => ZipWriter::new_append(Cursor::new(archive))?,
            None => ZipWriter::new(Cursor::new(Vec::new())),
        };
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for Picture { name, bytes } in pictures {
            zip.start_file(format!("pictures/{name}"), stored)?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    zip().map_err(fault)
}

/// An archive's pictures and its first other file, or these very bytes if they are no archive.
pub fn read(bytes: Vec<u8>) -> Result<Unzipped> {
    if !bytes.starts_with(SIGNATURE) {
        return Ok(Unzipped { json: Some(bytes), pictures: Vec::new() });
    }
    let damaged = || refusal!("file-bad-zip");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let (mut found, mut room) = (Unzipped::default(), UNZIPPED_BYTES + FILE_BYTES);
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(|_| damaged())?;
        let name = String::from_utf8_lossy(file.name_raw()).rsplit('/').next().unwrap_or_default().to_owned();
        let (is_stray, picture) = (name.is_empty() || name.starts_with('.'), PictureName::try_from(name).ok());
        if is_stray || (picture.is_none() && found.json.is_some()) {
            continue;
        }
        let (limit, mut bytes) =
            (room.min(if picture.is_some() { photo::KEPT_BYTES } else { UNZIPPED_BYTES }), Vec::new());
        let length = file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        match picture {
            None if length > limit => return Err(refusal!("file-too-large", limit = UNZIPPED_BYTES >> 20)),
            None => found.json = Some(bytes),
            Some(_) if length > limit || found.pictures.len() == PICTURES => return Err(damaged()),
            Some(name) => found.pictures.push((name, bytes)),
        }
        room -= length;
    }
    Ok(found)
}
