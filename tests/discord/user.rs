//! A person at a keyboard. Each verb waits for its answer; its `-ing` form only prepares it.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::options::{Typed, entries, plain};
use super::payloads::{EVERYDAY_PERMISSIONS, MANAGE_CHANNELS, MANAGE_SERVER};
use super::transcript::{OnScreen, label};
use super::world::{Id, Intent, Person, Trigger, World, id_of};
use super::{Action, Channel, Discord, Message, Pick, Reply};

const ADMINISTRATOR: u64 = 1 << 3;

#[derive(Clone)]
pub struct User {
    discord: Discord,
    pub id: Id,
    room: Id,
}

impl Discord {
    /// A new member, who reads English and acts in `#general`.
    pub fn user(&self, name: &str) -> User {
        let room = self.general().id;
        let mut world = self.world();
        let id = world.new_id();
        let person = Person { name: name.to_owned(), locale: "en-US".to_owned(), permissions: EVERYDAY_PERMISSIONS };
        world.people.insert(id, person);
        User { discord: self.clone(), id, room }
    }

    /// See [`User::gm`].
    #[track_caller]
    pub fn gm(&self, name: &str) -> User {
        self.user(name).gm()
    }
}

impl User {
    pub fn french(self) -> Self {
        self.locale("fr")
    }

    pub fn locale(self, locale: &str) -> Self {
        self.change(|person| person.locale = locale.to_owned())
    }

    pub fn manages_server(self) -> Self {
        self.change(|person| person.permissions |= MANAGE_SERVER)
    }

    pub fn manages_channels(self) -> Self {
        self.change(|person| person.permissions |= MANAGE_CHANNELS)
    }

    pub fn administrator(self) -> Self {
        self.change(|person| person.permissions |= ADMINISTRATOR | MANAGE_CHANNELS | MANAGE_SERVER)
    }

    /// Takes Manage Server and appoints themselves, out of the transcript.
    #[track_caller]
    pub fn gm(self) -> Self {
        let gm = self.manages_server();
        gm.slashing("table appoint", json!({"user": gm})).off_the_record().run();
        gm
    }

    /// The same user, typing commands elsewhere. A click always happens where its message is.
    pub fn at(&self, channel: &Channel) -> Self {
        Self { room: channel.id, ..self.clone() }
    }

    /// Runs a command such as `"gm curse"`. Choices go by their name; null leaves an option out.
    #[track_caller]
    pub fn slash(&self, command: &str, options: Value) -> Reply {
        self.slashing(command, options).run()
    }

    #[track_caller]
    pub fn click(&self, message: &Message, button: impl Pick) -> Reply {
        self.clicking(message, button).run()
    }

    /// Sends a custom id whether or not the message still has it, or ever had.
    #[track_caller]
    pub fn press(&self, message: &Message, custom_id: &str) -> Reply {
        self.pressing(message, custom_id).run()
    }

    /// Picks options by label, or users or channels by name, in a select (by index or placeholder).
    #[track_caller]
    pub fn select(&self, message: &Message, select: impl Pick, picks: &[&str]) -> Reply {
        self.selecting(message, select, picks).run()
    }

    /// Fills in the modal that `reply` opened. See `World::form_data`.
    #[track_caller]
    pub fn submit(&self, reply: &Reply, fields: Value) -> Reply {
        self.submitting(reply, fields).run()
    }

    /// Presses a button, then fills in the form that it opens.
    #[track_caller]
    pub fn fill(&self, message: &Message, button: impl Pick, fields: Value) -> Reply {
        self.submit(&self.click(message, button), fields)
    }

    /// Presses these buttons in turn, each on the answer to the last.
    #[track_caller]
    pub fn tap(&self, message: &Message, buttons: &[&str]) -> Reply {
        buttons[1..].iter().fold(self.click(message, buttons[0]), |reply, button| self.click(&reply, *button))
    }

    /// The names suggested for an option.
    #[track_caller]
    pub fn autocomplete(&self, command: &str, option: &str, typed: &str) -> Vec<String> {
        let reply = self.completing(command, option, typed, json!({})).run();
        reply.suggestions().into_iter().map(|(name, _)| name).collect()
    }

    #[track_caller]
    pub fn slashing(&self, command: &str, options: Value) -> Action {
        self.prepare(Trigger::Command, self.room, None, |world| {
            let data =
                world.command_data(self.room, command, &options, None).map_err(|why| format!("/{command}: {why}"))?;
            Ok((data, format!("types /{command}{}", spell(world, &options))))
        })
    }

    /// `others` are the options already filled in.
    #[track_caller]
    pub fn completing(&self, command: &str, option: &str, typed: &str, others: Value) -> Action {
        self.prepare(Trigger::Autocomplete, self.room, None, |world| {
            let data = world.command_data(self.room, command, &others, Some((option, typed)))?;
            Ok((data, format!("starts typing /{command}{} {option}:{typed}", spell(world, &others))))
        })
    }

    #[track_caller]
    pub fn clicking(&self, message: &Message, button: impl Pick) -> Action {
        self.prepare(Trigger::Component, message.room(), Some(message.id), |world| {
            let button = usable(button.among(&world.posts[&message.id].body.buttons())?)?;
            let data = json!({"custom_id": button["custom_id"], "component_type": 2});
            Ok((data, format!("clicks [{}]", label(button))))
        })
    }

    #[track_caller]
    pub fn pressing(&self, message: &Message, custom_id: &str) -> Action {
        self.prepare(Trigger::Component, message.room(), Some(message.id), |_| {
            let data = json!({"custom_id": custom_id, "component_type": 2});
            Ok((data, "presses a remembered button".to_owned()))
        })
    }

    /// Like [`Self::pressing`], for one option of a select.
    pub fn choosing(&self, message: &Message, custom_id: &str, value: &str) -> Action {
        self.prepare(Trigger::Component, message.room(), Some(message.id), |_| {
            let data = json!({"custom_id": custom_id, "component_type": 3, "values": [value]});
            Ok((data, "picks a remembered option".to_owned()))
        })
    }

    /// The same, in a select of the server's members.
    pub fn choosing_member(&self, message: &Message, custom_id: &str, member: &User) -> Action {
        let (room, values) = (message.room(), [json!(member)]);
        self.prepare(Trigger::Component, room, Some(message.id), |world| {
            let resolved = world.resolved_json(room, values.iter());
            let data = json!({"custom_id": custom_id, "component_type": 5, "values": values, "resolved": resolved});
            Ok((data, "picks a member".to_owned()))
        })
    }

    #[track_caller]
    pub fn selecting(&self, message: &Message, select: impl Pick, picks: &[&str]) -> Action {
        let room = message.room();
        self.prepare(Trigger::Component, room, Some(message.id), |world| {
            let select = usable(select.among(&world.posts[&message.id].body.selects())?)?;
            Ok((world.select_data(room, select, picks)?, format!("selects <{}>", picks.join(", "))))
        })
    }

    #[track_caller]
    pub fn submitting(&self, reply: &Reply, fields: Value) -> Action {
        let (modal, opener) = (reply.modal(), reply.intent());
        assert_eq!(opener.user, self.id, "this modal opened for someone else");
        self.prepare(Trigger::Modal, opener.room, opener.source, |world| {
            Ok((world.form_data(opener.room, modal, &fields)?, format!("submits{}", spell(world, &fields))))
        })
    }

    /// `describe` returns the interaction's data, and what the transcript says that the user did.
    #[track_caller]
    fn prepare(
        &self,
        trigger: Trigger,
        room: Id,
        source: Option<Id>,
        describe: impl FnOnce(&World) -> Typed<(Value, String)>,
    ) -> Action {
        self.discord.catch_up();
        let mut world = self.discord.world();
        // A panel outlives its successor after a restart or 15 minutes, so a test may go back to any of them.
        if let Some(panel) = source.filter(|post| world.posts[post].only_for.is_some()) {
            world.post(panel).deleted = false;
        }
        let name = &world.people[&self.id].name;
        assert!(world.can_enter(self.id, room), "{name} cannot see this channel");
        assert!(
            source.is_none_or(|post| world.can_see(self.id, post) && !world.posts[&post].deleted),
            "{name} cannot see this message"
        );
        let (data, deed) = match describe(&world) {
            Ok(described) => described,
            Err(why) => panic!("{name} cannot do that: {why}"),
        };
        let intent = Intent { trigger, user: self.id, room, source, data, caption: Some(format!("{name} {deed}")) };
        Action::new(self.discord.clone(), intent)
    }

    fn change(self, change: impl FnOnce(&mut Person)) -> Self {
        self.discord.world().people.entry(self.id).and_modify(change);
        self
    }
}

impl Serialize for User {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.id)
    }
}

fn usable(component: &Value) -> Typed<&Value> {
    if component["disabled"] == true || component["custom_id"].is_null() {
        return Err(format!("[{}] is disabled, or a link", label(component)));
    }
    Ok(component)
}

/// Options as they read in the message box.
fn spell(world: &World, options: &Value) -> String {
    let spell_one = |(name, value): (&String, &Value)| {
        let shown = id_of(value).and_then(|id| world.name_of(id)).unwrap_or_else(|| plain(value));
        format!(" {name}:{shown}")
    };
    entries(options).map(spell_one).collect()
}
