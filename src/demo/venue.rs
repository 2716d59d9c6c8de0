//! The demo's one server, and its table: opened in a language, translated, or started again.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::{
    sync::{Mutex, watch},
    time::timeout,
};

use super::{
    deeds::{self, Deed, Outcome},
    discord::{
        options::Typed,
        world::{Community, Id, Room, RoomKind, Shared, World},
    },
    sample,
    seats::SEATS,
};
use crate::{games, text::Language, ui::plain};

/// For the bot to connect and draw its emojis.
const START: Duration = Duration::from_secs(60);

pub struct Venue {
    pub discord: Arc<Shared>,
    /// `None` until a table is set.
    pub sitting: watch::Sender<Option<Sitting>>,
    /// Held while one is, so that two tabs do not set two. It says whether anyone has played there since.
    is_played: Mutex<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Sitting {
    pub guild: Id,
    pub room: Id,
    pub language: Language,
}

impl Venue {
    pub fn new(discord: Arc<Shared>) -> Self {
        discord.lock().under_load = true;
        Self { discord, sitting: watch::Sender::new(None), is_played: Mutex::new(false) }
    }

    /// The first page to come chooses the language. The next ones find the table as it is.
    pub async fn open(&self, language: Language) -> Typed<()> {
        let _turn = self.is_played.lock().await;
        if self.sitting.borrow().is_some() { Ok(()) } else { self.set_table(language).await }
    }

    pub async fn reset(&self, language: Language) -> Typed<()> {
        let mut is_played = self.is_played.lock().await;
        *is_played = false;
        self.set_table(language).await
    }

    /// A table where nobody has played is set again, with that language's campaign. Any other is kept.
    pub async fn translate(&self, language: Language) -> Typed<()> {
        let is_played = self.is_played.lock().await;
        let sitting = *self.sitting.borrow();
        match sitting {
            Some(sitting) if sitting.language == language => Ok(()),
            Some(sitting) if *is_played => {
                seat_everyone(&mut self.discord.lock(), language);
                self.sitting.send_replace(Some(Sitting { language, ..sitting }));
                sample::translate_table(&self.discord, sitting.room, language).await
            }
            _ => self.set_table(language).await,
        }
    }

    pub async fn perform(&self, user: Id, deed: Deed) -> Typed<Outcome> {
        *self.is_played.lock().await = true;
        deeds::perform(&self.discord, user, deed).await
    }

    async fn set_table(&self, language: Language) -> Typed<()> {
        self.sitting.send_replace(None);
        let emojis: usize = games::ALL.iter().map(|game| game.emojis().len()).sum();
        let is_ready = |world: &World| (world.gateway.is_ready() && world.emojis.len() >= emojis).then_some(());
        timeout(START, self.discord.until(is_ready)).await.map_err(|_| "the bot did not start")?;
        let sitting = self.discord.update(|world| move_to_new_server(world, language));
        sample::set_table(&self.discord, sitting.room, language).await?;
        self.sitting.send_replace(Some(sitting));
        Ok(())
    }
}

/// The bot gives a new server a new table, and erases that of the one that it has left.
fn move_to_new_server(world: &mut World, language: Language) -> Sitting {
    for guild in std::mem::take(&mut world.guilds).into_keys() {
        world.gateway.dispatch(Some(guild), "GUILD_DELETE", &json!({"id": guild.to_string()}));
    }
    world.rooms.clear();
    world.posts.clear();
    world.exchanges.clear();
    world.files.clear();
    seat_everyone(world, language);

    let (guild, room, name) = (world.new_id(), world.new_id(), plain!(language, "demo-channel"));
    world.guilds.insert(guild, Community { name: name.clone(), general: room, has_bot: true });
    world.rooms.insert(room, Room { name, kind: RoomKind::Text, guild: Some(guild), parent: None, members: None });
    world.announce(guild);
    Sitting { guild, room, language }
}

fn seat_everyone(world: &mut World, language: Language) {
    world.people.extend(SEATS.map(|seat| (seat.user, seat.person(language))));
}
