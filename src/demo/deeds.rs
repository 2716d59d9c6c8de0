//! What someone does on the page, turned into the interaction that Discord's client would send.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::{
    discord::{
        options::{Typed, ensure},
        world::{Answer, Id, Intent, Shared, Trigger, World, string},
    },
    memory,
};

/// A large import on a slow machine takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// An id as the page holds it: in a string, since JavaScript would round the number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PageId(pub Id);

impl TryFrom<String> for PageId {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.parse().map(Self)
    }
}

impl From<PageId> for String {
    fn from(id: PageId) -> Self {
        id.0.to_string()
    }
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Deed {
    /// A button, or a select with the values that were picked in it.
    Press {
        message: PageId,
        control: String,
        #[serde(default)]
        values: Vec<Value>,
    },
    /// `path` and the names of the options are the English ones.
    Command { room: PageId, path: String, options: Value },
    /// Asks for suggestions for the option that is being typed.
    Complete { room: PageId, path: String, options: Value, focus: String, typed: String },
    /// `opener` is the interaction that the form answered.
    Submit { opener: PageId, fields: Value },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    Done,
    Message {
        id: PageId,
    },
    Form {
        opener: PageId,
        form: Value,
    },
    Suggestions {
        choices: Vec<Value>,
    },
    /// It never reached the bot, or was never answered.
    Failed {
        cause: String,
    },
}

/// Sends a user's deed to the bot, and waits for the answer itself: a deferral is not one.
pub async fn perform(discord: &Shared, user: Id, deed: Deed) -> Typed<Outcome> {
    let id = discord.update(|world| {
        memory::trim(world);
        intent(world, user, deed).map(|intent| world.deliver(intent))
    })?;
    let answer = discord.until(|world| world.exchanges.get(&id).map_or(Some(None), |it| it.answer.clone().map(Some)));
    Ok(match timeout(PATIENCE, answer).await.map_err(|_| "the bot did not answer")? {
        Some(Answer::Message(post)) => Outcome::Message { id: PageId(post) },
        Some(Answer::Modal(form)) => Outcome::Form { opener: PageId(id), form },
        Some(Answer::Suggestions(choices)) => Outcome::Suggestions { choices },
        // The table was reset meanwhile.
        None => Outcome::Done,
    })
}

/// Closes a private message. As on Discord, the bot is not told.
pub fn dismiss(world: &mut World, user: Id, message: Id) {
    if let Some(post) = world.posts.get_mut(&message).filter(|post| post.only_for == Some(user)) {
        post.deleted = true;
    }
}

fn intent(world: &World, user: Id, deed: Deed) -> Typed<Intent> {
    ensure(world.people.contains_key(&user), || "nobody sits there".into())?;
    let entered = |PageId(room)| {
        let is_open = world.rooms.contains_key(&room) && world.can_enter(user, room);
        ensure(is_open, || "there is no such channel".into()).map(|()| room)
    };
    let (trigger, room, source, data) = match deed {
        Deed::Press { message: PageId(id), control, values } => {
            let post = world.posts.get(&id).filter(|post| !post.deleted && world.can_see(user, id));
            let post = post.ok_or("there is no such message")?;
            // A quick second tap names a control that the first has just replaced, and Discord sends it all the same.
            let data = match post.body.selects().into_iter().find(|it| string(&it["custom_id"]) == control) {
                Some(select) => world.picked_data(post.room, select, values)?,
                None if values.is_empty() => json!({"custom_id": control, "component_type": 2}),
                None => json!({"custom_id": control, "component_type": 3, "values": values}),
            };
            (Trigger::Component, post.room, Some(id), data)
        }
        Deed::Command { room, path, options } => {
            let room = entered(room)?;
            (Trigger::Command, room, None, world.command_data(room, &path, &options, None)?)
        }
        Deed::Complete { room, path, options, focus, typed } => {
            let room = entered(room)?;
            (Trigger::Autocomplete, room, None, world.command_data(room, &path, &options, Some((&focus, &typed)))?)
        }
        Deed::Submit { opener, fields } => {
            let opener = world.exchanges.get(&opener.0).filter(|it| it.intent.user == user);
            let Some((Intent { room, source, .. }, Some(Answer::Modal(form)))) =
                opener.map(|it| (&it.intent, &it.answer))
            else {
                return Err("there is no such form".into());
            };
            (Trigger::Modal, entered(PageId(*room))?, *source, world.form_data(*room, form, &fields)?)
        }
    };
    Ok(Intent { trigger, user, room, source, data, caption: None })
}
