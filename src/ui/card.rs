//! A card: a framed block of text, with a colour down its side. The lower-level pieces of a message are here too.

use serenity::all::Colour;
use twilight_model::channel::message::component::{
    Component, Container, FileDisplay, MediaGallery, MediaGalleryItem, Section, TextDisplay, UnfurledMediaItem,
};

use super::{PushButton, escape, limits};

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
        Self { title: marked("### ", title.as_ref()), ..self }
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

    pub(super) fn into_component(self, picture: Option<Component>) -> Component {
        let Self { author, title, description, fields, sections, footer, colour } = self;
        let lines: Vec<_> =
            [author, title, description].into_iter().chain(fields).filter(|it| !it.is_empty()).collect();
        let section = |(lines, button): (String, PushButton)| {
            let components = text(lines).into_iter().collect();
            Component::Section(Section { components, accessory: Box::new(button.into()), id: None })
        };
        let body = text(lines.join("\n")).into_iter().chain(sections.into_iter().map(section));
        let components = body.chain(picture).chain(text(footer)).collect();
        Component::Container(Container { components, accent_color: colour.map(Some), id: None, spoiler: None })
    }
}

fn marked(mark: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{mark}{text}") }
}

/// None if it is blank, which Discord refuses.
pub(super) fn text(content: String) -> Option<Component> {
    (!content.trim().is_empty()).then_some(Component::TextDisplay(TextDisplay { content, id: None }))
}

pub(super) fn picture(name: &str) -> Component {
    let item = MediaGalleryItem { media: attachment(name), description: None, spoiler: None };
    Component::MediaGallery(MediaGallery { items: vec![item], id: None })
}

pub(super) fn file(name: &str) -> Component {
    Component::File(FileDisplay { file: attachment(name), id: None, spoiler: None })
}

fn attachment(name: &str) -> UnfurledMediaItem {
    let url = format!("attachment://{name}");
    UnfurledMediaItem { url, content_type: None, height: None, proxy_url: None, width: None }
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
