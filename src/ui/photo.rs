//! The pictures that people send. Each is drawn afresh, upright and scaled down, so nothing else of its file is kept.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, codecs::jpeg::JpegEncoder, metadata::Orientation,
};
use serenity::all::Attachment;
use tokio::sync::Semaphore;

use super::Call;
use crate::table::{Error, Result, Scaled, off_thread, refusal};

const FILE_BYTES: usize = 25 << 20;
const MEGAPIXELS: u64 = 32;
/// Once it is decoded. Only 16-bit pictures reach this first.
const DECODED_BYTES: u64 = MEGAPIXELS * 4_000_000;
/// In pixels: enough to zoom into a map.
const LONGEST_SIDE: u32 = 2048;
const THUMBNAIL_SIDE: u32 = 200;
/// Ten fit in one request to Discord.
pub const KEPT_BYTES: usize = 2 << 20;
/// Past this, a drawing is too much like a photo for PNG.
const DRAWING_BYTES: usize = 1 << 20;
const QUALITY: u8 = 85;

impl Call {
    /// Fetches an attached picture, and makes it ready to be kept.
    pub async fn picture(&self, file: &Attachment) -> Result<Scaled> {
        if file.size as usize > FILE_BYTES {
            return Err(refusal!("picture-too-heavy", limit = FILE_BYTES >> 20));
        }
        let _turn = self.actor().server_turn().await;
        let bytes = self.download(file, FILE_BYTES).await?;
        alone(move || scale(&bytes)).await
    }
}

/// One that this bot has scaled and exported. Its bytes stay as they are, since they give its name.
pub async fn exported(bytes: Vec<u8>) -> Result<Scaled> {
    alone(move || {
        let (picture, format) = decode(&bytes)?;
        Ok(Scaled::new(bytes, encode(&shrunk(picture, THUMBNAIL_SIDE), format == ImageFormat::Png)?))
    })
    .await
}

/// One picture at a time is decoded, which caps the memory and leaves clicks a core.
async fn alone(work: impl FnOnce() -> Result<Scaled> + Send + 'static) -> Result<Scaled> {
    static TURN: Semaphore = Semaphore::const_new(1);
    let _turn = TURN.acquire().await;
    off_thread(work).await
}

fn scale(bytes: &[u8]) -> Result<Scaled> {
    let (mut picture, format) = decode(bytes)?;
    let is_see_through = picture.has_alpha() && picture.to_rgba8().pixels().any(|pixel| pixel[3] < u8::MAX);
    let drawing = (format != ImageFormat::Jpeg).then(|| encode(&picture, true)).transpose()?;
    let drawing = drawing.filter(|png| is_see_through || png.len() <= DRAWING_BYTES);
    let is_png = drawing.is_some();
    let mut bytes = drawing.map_or_else(|| encode(&picture, false), Ok)?;
    while bytes.len() > KEPT_BYTES {
        let side = picture.width().max(picture.height()) * 3 / 4;
        picture = shrunk(picture, side);
        bytes = encode(&picture, is_png)?;
    }
    Ok(Scaled::new(bytes, encode(&shrunk(picture, THUMBNAIL_SIDE), is_png)?))
}

/// Its size is checked from its header, before any pixel is read.
fn decode(bytes: &[u8]) -> Result<(DynamicImage, ImageFormat)> {
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| refusal!("picture-foreign"))?;
    let too_large = || refusal!("picture-too-large", limit = MEGAPIXELS);
    let explain =
        |error| if matches!(error, ImageError::Limits(_)) { too_large() } else { refusal!("picture-damaged") };
    let mut header = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(explain)?;
    let (width, height) = header.dimensions();
    if u64::from(width) * u64::from(height) > MEGAPIXELS * 1_000_000 || header.total_bytes() > DECODED_BYTES {
        return Err(too_large());
    }
    let orientation = header.orientation().unwrap_or(Orientation::NoTransforms);
    drop(header);
    let mut picture = shrunk(image::load_from_memory(bytes).map_err(explain)?, LONGEST_SIDE);
    picture.apply_orientation(orientation);
    Ok((picture, format))
}

fn shrunk(picture: DynamicImage, side: u32) -> DynamicImage {
    if picture.width().max(picture.height()) > side { picture.thumbnail(side, side) } else { picture }
}

fn encode(picture: &DynamicImage, is_png: bool) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let written = match is_png {
        true => picture.write_to(Cursor::new(&mut bytes), ImageFormat::Png),
        false => JpegEncoder::new_with_quality(&mut bytes, QUALITY).encode_image(&picture.to_rgb8()),
    };
    written.map(|()| bytes).map_err(|error| Error::Fault(format!("picture: {error}")))
}
