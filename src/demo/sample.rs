//! Setting the table as its people would: by commands and imports, with the sample campaign of `config/sample`.

use include_dir::File;
use serde_json::{Value, json};

use super::{
    deeds::{self, Deed, Outcome, PageId},
    discord::{
        options::Typed,
        world::{Id, Shared, prose, string},
    },
    seats::{GM, PLAYERS, Seat},
};
use crate::{store::config::sample_files, text::Language, ui::plain};

/// Ends on the board, with no private message left open.
pub async fn set_table(discord: &Shared, room: Id, language: Language) -> Typed<()> {
    let table = Table { discord, room };
    table.command(GM, "table appoint", json!({"user": PageId(GM.user)})).await?;
    table.import_campaign(language).await?;
    table.command(GM, "play", json!({})).await?;
    discord.update(|world| world.posts.values_mut().for_each(|post| post.deleted |= post.only_for.is_some()));
    Ok(())
}

/// The GM changes the language of the public messages.
pub async fn translate_table(discord: &Shared, room: Id, language: Language) -> Typed<()> {
    let options = json!({"language": Language::English.plain(language)});
    Table { discord, room }.command(GM, "table language", options).await.map(drop)
}

pub fn name_of<'a>(file: &File<'a>) -> &'a str {
    file.path().file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

struct Table<'a> {
    discord: &'a Shared,
    room: Id,
}

impl Table<'_> {
    async fn import_campaign(&self, language: Language) -> Typed<()> {
        for file in sample_files(language, "prep") {
            let preview = self.command(GM, "prep import", json!({"file": self.upload(file)})).await?;
            self.press(GM, preview, &plain!(language, "prep.confirm")).await?;
        }
        for (player, file) in PLAYERS.into_iter().zip(sample_files(language, "characters")) {
            let news = self.command(player, "character import", json!({"file": self.upload(file)})).await?;
            // Only a refusal is private.
            if let Some(refusal) = self.discord.lock().posts.get(&news).filter(|post| post.only_for.is_some()) {
                return Err(prose(&refusal.body));
            }
        }
        // Each is named after its page.
        for file in sample_files(language, "pictures") {
            let page = name_of(file).trim_end_matches(".png").replace('-', " ");
            self.command(GM, "show", json!({"page": page, "picture": self.upload(file)})).await?;
        }
        Ok(())
    }

    fn upload(&self, file: &File<'_>) -> PageId {
        PageId(self.discord.lock().host(name_of(file), file.contents()).id)
    }

    async fn command(&self, seat: Seat, path: &str, options: Value) -> Typed<Id> {
        self.perform(seat, Deed::Command { room: PageId(self.room), path: path.to_owned(), options }).await
    }

    async fn press(&self, seat: Seat, message: Id, label: &str) -> Typed<Id> {
        let body = self.discord.lock().posts.get(&message).map(|post| post.body.clone()).unwrap_or_default();
        let button = body.buttons().into_iter().find(|button| string(&button["label"]).starts_with(label));
        let control = string(&button.ok_or_else(|| prose(&body))?["custom_id"]).to_owned();
        self.perform(seat, Deed::Press { message: PageId(message), control, values: Vec::new() }).await
    }

    /// Returns the message that answers.
    async fn perform(&self, seat: Seat, deed: Deed) -> Typed<Id> {
        match deeds::perform(self.discord, seat.user, deed).await? {
            Outcome::Message { id } => Ok(id.0),
            _ => Err("the bot answered with no message".into()),
        }
    }
}
