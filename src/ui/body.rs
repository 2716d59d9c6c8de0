//! A message as Discord's API takes it.

use serde::{Serialize, Serializer, ser::SerializeStruct};
use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateEmbed, MessageFlags};

/// The whole message: an edit keeps whatever is left out, and is parsed afresh for mentions.
#[derive(Serialize)]
pub(super) struct Body<'a> {
    content: &'a str,
    embeds: &'a [CreateEmbed],
    components: Vec<Row<'a>>,
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flags: Option<MessageFlags>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: &'static str,
    filename: &'a str,
}

impl<'a> Body<'a> {
    pub fn new(
        content: &'a str,
        embeds: &'a [CreateEmbed],
        rows: &'a [CreateActionRow],
        file: Option<&'a str>,
    ) -> Self {
        Self {
            content,
            embeds,
            components: rows.iter().map(Row).collect(),
            attachments: file.map(|filename| Attachment { id: "0", filename }).into_iter().collect(),
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
        }
    }
}

/// serenity would first copy the row into a JSON tree, at several times the cost of writing it.
struct Row<'a>(&'a CreateActionRow);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row: S::SerializeStruct = serializer.serialize_struct("Row", 2)?;
        row.serialize_field("type", &1)?;
        match self.0 {
            CreateActionRow::Buttons(buttons) => row.serialize_field("components", buttons)?,
            CreateActionRow::SelectMenu(menu) => row.serialize_field("components", &[menu])?,
            CreateActionRow::InputText(input) => row.serialize_field("components", &[input])?,
        }
        row.end()
    }
}
