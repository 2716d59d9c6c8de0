//! Who plays, and how.

use serde_json::json;

use crate::{
    discord::{Action, Discord, Message, Reply, User},
    measure::Sample,
};

/// The type of a card's container, which a refusal lacks.
const CARD: u8 = 17;
const TABLE: usize = 5;

/// French speakers, five to a server.
pub fn gather(discord: &Discord, count: usize) -> Vec<User> {
    let channels: Vec<_> =
        (0..count.div_ceil(TABLE)).map(|n| discord.guild(&format!("Server {n}")).general()).collect();
    (0..count).map(|n| discord.user(&format!("Player {n}")).french().at(&channels[n / TABLE])).collect()
}

/// The same, each with a character.
pub fn seat(discord: &Discord, count: usize) -> Vec<User> {
    let players = gather(discord, count);
    for (n, player) in players.iter().enumerate() {
        player.slash("character create", json!({"name": format!("Aria {n}"), "race": "Hylien", "virtue": "courage"}));
        // Each table has its board, which is looked at after every change.
        if n % TABLE == TABLE - 1 {
            player.slash("play", json!({}));
        }
    }
    players
}

pub fn roll(user: &User) -> Action {
    user.slashing("roll", json!({"attributes": "dex+pui"}))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Play {
    /// The baseline's one button.
    Baseline,
    /// Holds and releases dice, which saves the roll and redraws its card each time.
    Holds,
    /// `/roll`, two holds, Reroll, Accept, and again.
    Rolls,
    /// A command that only reads.
    Command(&'static str),
}

impl Play {
    /// Each user acts again as soon as they are answered, `count` times in all.
    pub fn measure(self, discord: &Discord, users: &[User], count: usize) -> Sample {
        let cards: Vec<Message> = match self {
            Self::Baseline => users.iter().map(|user| Message::clone(&user.slash("card", json!({})))).collect(),
            Self::Holds | Self::Rolls => users.iter().map(|user| Message::clone(&roll(user).run())).collect(),
            Self::Command(_) => Vec::new(),
        };
        let mut turns = vec![0; users.len()];
        let next = |player: usize, last: Option<&Reply>| -> Action {
            let (user, turn) = (&users[player], turns[player]);
            turns[player] += 1;
            if let Self::Command(name) = self {
                assert!(last.is_none_or(|reply| reply.json()["components"][0]["type"] == CARD), "/{name} was refused");
                return user.slashing(name, json!({}));
            }
            let card = last.map_or(&cards[player], |reply| reply);
            assert!(!card.is_private(), "a click was refused: {}", card.text());
            let offers = |label: &str| card.labels().iter().any(|each| each.starts_with(label));
            match (self, turn % 5) {
                (Self::Baseline, _) => user.clicking(card, 0),
                (Self::Holds, die) => user.clicking(card, die),
                _ if !offers("Accepter") => roll(user),
                (_, die @ (0 | 1)) => user.clicking(card, die),
                (_, 2) if offers("Relancer") => user.clicking(card, "Relancer"),
                _ => user.clicking(card, "Accepter"),
            }
        };
        let sample = Sample::of(discord, || discord.crowd(users.len(), count, next));
        // The next run starts from a first throw.
        if matches!(self, Self::Holds | Self::Rolls) {
            users.iter().for_each(|user| drop(user.click(&roll(user).run(), "Accepter")));
        }
        sample
    }
}
