//! SVG to PNG, with the embedded font, so that every host draws the same pixels.

use std::sync::{Arc, LazyLock};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb},
};
use tokio::sync::Semaphore;

use crate::table::{Error, Memo, Result};

const CACHED_PICTURES: usize = 8;

static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| {
    FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        let files: [&'static [u8]; 2] =
            [include_bytes!("../../assets/DejaVuSans.ttf"), include_bytes!("../../assets/DejaVuSans-Bold.ttf")];
        for file in files {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
        }
        fonts
    })
});

/// Makes text safe inside an SVG element or attribute.
pub fn escape_xml(text: &str) -> String {
    let allowed = |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Draws on this thread. Text is in DejaVu Sans, regular or bold.
pub fn rasterize(svg: &str) -> Result<Vec<u8>> {
    let fault = |cause: String| Error::Fault(format!("picture: {cause}"));
    let options = Options { font_family: "DejaVu Sans".to_owned(), ..Options::default() };
    let resolvers = Resolvers { font: &*FONTS, ..Resolvers::default() };
    let tree: Tree = Tree::from_str(svg, &options, &resolvers).map_err(|error| fault(error.to_string()))?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or_else(|| fault("no size".into()))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| fault(error.to_string()))
}

/// Draws off the async thread, one picture at a time so that clicks keep a core.
pub async fn draw(svg: String) -> Result<Vec<u8>> {
    static QUEUE: Semaphore = Semaphore::const_new(1);
    static MEMO: LazyLock<Memo<String, std::result::Result<Vec<u8>, String>>> =
        LazyLock::new(|| Memo::new(&QUEUE, CACHED_PICTURES));
    let png = MEMO.get(svg, |svg| rasterize(svg).map_err(|error| error.to_string())).await?;
    (*png).clone().map_err(Error::Fault)
}
