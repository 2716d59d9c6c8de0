//! A table's file in a ZIP archive, for when it is too large for Discord.

use std::io::{Cursor, Read, Write};

use zip::{ZipArchive, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::format::UNZIPPED_BYTES;
use crate::table::{Error, Result, refusal};

const SIGNATURE: &[u8] = b"PK\x03\x04";

pub fn write(name: &str, json: &[u8]) -> Result<Vec<u8>> {
    let zip = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(json)?;
        Ok(zip.finish()?.into_inner())
    };
    zip().map_err(|error| Error::Fault(format!("zip: {error}")))
}

/// The archive's first file, or these very bytes if they are no archive.
pub fn read(bytes: Vec<u8>) -> Result<Vec<u8>> {
    if !bytes.starts_with(SIGNATURE) {
        return Ok(bytes);
    }
    let mut file = Vec::new();
    let unzip = || -> ZipResult<usize> {
        Ok(ZipArchive::new(Cursor::new(bytes))?.by_index(0)?.take(UNZIPPED_BYTES as u64 + 1).read_to_end(&mut file)?)
    };
    if unzip().map_err(|_| refusal!("file-bad-zip"))? > UNZIPPED_BYTES {
        return Err(refusal!("file-too-large", limit = UNZIPPED_BYTES >> 20));
    }
    Ok(file)
}
