//! A card: a framed block of text, with a colour down its side. The lower-level pieces of a message are here too.

use serenity::all::Colour;
use twilight_model::channel::message::component::{
    Component, Container, FileDisplay, MediaGallery, MediaGalleryItem, Section, TextDisplay, Thumbnail,
    UnfurledMediaItem,
};

use super::{PushButton, escape, limits, unmark};

const TITLE_MARK: &str = "### ";
/// On a phone: how many lines stand level with a thumbnail, and how many characters fill one of them.
const BESIDE_THUMBNAIL: usize = 3;
const NARROW_LINE: usize = 30;
const ALT_TEXT: usize = 1024;

/// Its parts always show in the order of its fields. Texts are markdown, unless their method says otherwise.
#[derive(Clone, Default)]
pub struct Card {
    author: String,
    title: String,
    description: String,
    fields: Vec<String>,
    sections: Vec<(String, PushButton)>,
    footer: String,
    colour: Option<u32>,
}

impl Card {
    pub fn new() -> Self {
        Self::default()
    }

    /// Plain text, in small above the title.
    pub fn author(self, plain: impl AsRef<str>) -> Self {
        Self { author: marked("-# ", &escape(plain.as_ref())), ..self }
    }

    pub fn title(self, title: impl AsRef<str>) -> Self {
        Self { title: marked(TITLE_MARK, title.as_ref()), ..self }
    }

    pub fn description(self, text: impl Into<String>) -> Self {
        Self { description: text.into(), ..self }
    }

    /// A paragraph under a heading.
    pub fn field(mut self, name: impl AsRef<str>, text: impl AsRef<str>) -> Self {
        self.fields.push(format!("**{}**\n{}", name.as_ref(), text.as_ref()));
        self
    }

    pub fn fields(self, fields: impl IntoIterator<Item = (String, String)>) -> Self {
        fields.into_iter().fold(self, |card, (name, text)| card.field(name, text))
    }

    /// A few lines with a button beside them. It counts for three of a message's 40 components.
    pub fn section(mut self, text: impl Into<String>, button: PushButton) -> Self {
        self.sections.push((text.into(), button));
        self
    }

    /// Plain text, in small at the foot.
    pub fn footer(self, plain: impl AsRef<str>) -> Self {
        Self { footer: marked("-# ", &escape(plain.as_ref())), ..self }
    }

    pub fn colour(self, colour: impl Into<Colour>) -> Self {
        Self { colour: Some(colour.into().0), ..self }
    }

    /// Takes out the line that says what it is about: its title, or else its first.
    pub(super) fn take_headline(&mut self) -> String {
        if let Some(title) = std::mem::take(&mut self.title).strip_prefix(TITLE_MARK) {
            return format!("**{}**", title.replace("**", ""));
        }
        let description = std::mem::take(&mut self.description);
        let (first, rest) = description.split_once('\n').unwrap_or((&description, ""));
        self.description = rest.to_owned();
        first.to_owned()
    }

    /// As a block quote, for a message without components. None if its sections need them.
    pub(super) fn quoted(&self) -> Option<String> {
        let text = [self.lines(), self.footer.clone()].join("\n");
        self.sections.is_empty().then(|| marked(">>> ", text.trim()))
    }

    fn lines(&self) -> String {
        let lines = [&self.author, &self.title, &self.description].into_iter().chain(&self.fields);
        lines.filter(|it| !it.is_empty()).map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn into_component(self, thumbnail: Option<&str>, picture: Option<Component>) -> Component {
        let thumbnail = thumbnail.map(|name| {
            let description = Some(Some(alt_text(name, Some(&self))));
            Component::Thumbnail(Thumbnail { media: attachment(name), description, id: None, spoiler: None })
        });
        let (mut lines, Self { sections, footer, colour, .. }) = (self.lines(), self);
        // A thumbnail narrows all of its section, so that holds only the first lines.
        let head = thumbnail.and_then(|thumbnail| {
            let (mut end, mut height) = (0, 0);
            for line in lines.split_inclusive('\n') {
                height += width(line).div_ceil(NARROW_LINE);
                if end == 0 || height <= 2 * BESIDE_THUMBNAIL {
                    end += line.len();
                }
                if height >= BESIDE_THUMBNAIL {
                    break;
                }
            }
            let components = vec![text(lines.drain(..end).as_str().trim_end().to_owned())?];
            lines = lines.trim_start_matches('\n').to_owned();
            Some(Component::Section(Section { components, accessory: Box::new(thumbnail), id: None }))
        });
        let sections = sections.into_iter().filter_map(|(lines, button)| section(lines, button));
        let body = head.into_iter().chain(text(lines)).chain(sections);
        let components = body.chain(picture).chain(text(footer)).collect();
        Component::Container(Container { components, accent_color: colour.map(Some), id: None, spoiler: None })
    }
}

/// About how many characters show. One of our emojis is long to write, and as wide as four.
fn width(line: &str) -> usize {
    let mut pieces = line.split("<:");
    let start = unmark(pieces.next().unwrap_or_default()).chars().count();
    start + pieces.map(|piece| 4 + piece.split_once('>').map_or(0, |(_, rest)| rest.chars().count())).sum::<usize>()
}

fn marked(mark: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{mark}{text}") }
}

/// None if there is no text.
pub(super) fn section(lines: String, button: PushButton) -> Option<Component> {
    Some(Component::Section(Section { components: vec![text(lines)?], accessory: Box::new(button.into()), id: None }))
}

/// None if it is blank, which Discord refuses.
pub(super) fn text(content: String) -> Option<Component> {
    (!content.trim().is_empty()).then_some(Component::TextDisplay(TextDisplay { content, id: None }))
}

/// A picture's is its card's headline: the card's own text says the rest.
fn alt_text(name: &str, card: Option<&Card>) -> String {
    let headline = card.map(|card| unmark(&card.clone().take_headline())).filter(|line| !line.trim().is_empty());
    limits::clip(headline.as_deref().unwrap_or(name), ALT_TEXT)
}

/// None if there is no picture.
pub(super) fn gallery<'a>(names: impl Iterator<Item = &'a str>, card: Option<&Card>) -> Option<Component> {
    let item =
        |name| MediaGalleryItem { media: attachment(name), description: Some(alt_text(name, card)), spoiler: None };
    let items: Vec<_> = names.map(item).collect();
    (!items.is_empty()).then_some(Component::MediaGallery(MediaGallery { items, id: None }))
}

pub(super) fn file(name: &str) -> Component {
    Component::File(FileDisplay { file: attachment(name), id: None, spoiler: None })
}

fn attachment(name: &str) -> UnfurledMediaItem {
    let url = format!("attachment://{name}");
    UnfurledMediaItem { url, content_type: None, height: None, proxy_url: None, width: None }
}

/// Nested ones included.
pub(super) fn count(components: &[Component]) -> usize {
    let inside = |component: &Component| match component {
        Component::ActionRow(row) => row.components.len(),
        Component::Container(container) => count(&container.components),
        Component::Section(section) => section.components.len() + 1,
        _ => 0,
    };
    components.iter().map(|component| 1 + inside(component)).sum()
}

/// Shortens the longest texts until they all fit in one message.
pub(super) fn fit(components: &mut [Component]) {
    fn texts(components: &mut [Component]) -> Vec<&mut String> {
        let of_one = |component| match component {
            &mut Component::TextDisplay(ref mut text) => vec![&mut text.content],
            Component::Container(Container { components, .. }) | Component::Section(Section { components, .. }) => {
                texts(components)
            }
            _ => Vec::new(),
        };
        components.iter_mut().flat_map(of_one).collect()
    }
    let mut texts = texts(components);
    texts.sort_by_cached_key(|text| text.chars().count());
    let (mut room, count) = (limits::MESSAGE_TEXT, texts.len());
    for (done, text) in texts.into_iter().enumerate() {
        *text = limits::clip(text, room / (count - done));
        room -= text.chars().count();
    }
}
