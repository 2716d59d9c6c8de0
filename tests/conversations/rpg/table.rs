//! A table that plays by touch, in French, and the one live card of its fight.

use serde_json::{Value, json};

use crate::{discord::*, touch};

/// Max is the GM.
pub struct Table {
    pub discord: Discord,
    pub max: User,
    pub ana: User,
    pub bob: User,
    pub board: Message,
}

impl Table {
    pub fn with_dice(dice: &str) -> Self {
        let discord = Discord::with_dice(dice);
        let (max, ana, bob, board) = touch::table(&discord, "RPG");
        Self { discord, max, ana, bob, board }
    }

    /// Each figure goes to the form that has it. Returns the editor.
    pub fn hero(&self, player: &User, sheet: Value) -> Reply {
        let part = |names: &[&str]| -> Value {
            names.iter().filter_map(|name| Some((*name, sheet.get(name)?.clone()))).collect()
        };
        let editor =
            player.fill(&player.click(&self.board, "Fiche"), "Créer", part(&["name", "body", "mind", "charisma"]));
        let forms = [
            ("Compétences", part(&["skills", "root"])),
            ("PV", part(&["max_hp", "vr", "bdef", "bdeg"])),
            ("Courage", part(&["courage", "sanity"])),
        ];
        for (form, fields) in forms.into_iter().filter(|(_, fields)| *fields != json!({})) {
            player.fill(&editor, form, fields);
        }
        if let Some(gear) = sheet["gear"].as_str() {
            let shelf = player.tap(&editor, &["Retour", "Équipement"]);
            if !shelf.options("Prendre").concat().contains(gear) {
                player.click(&shelf, 0);
            }
            player.select(&shelf, "Prendre", &[gear]);
        }
        editor
    }

    pub fn foe(&self, fields: Value) -> Reply {
        self.max.fill(&self.gm("Adversaires"), 0, fields)
    }

    /// One of the pages of the GM's panel.
    pub fn gm(&self, page: &str) -> Reply {
        self.max.tap(&self.board, &["MJ", page])
    }

    pub fn fight(&self) -> Fight {
        self.max.click(&self.gm("Combat"), "Lancer");
        Fight::of(&self.discord)
    }

    /// The channel's lowest message.
    pub fn last(&self) -> Message {
        self.discord.messages_in(&self.discord.general()).remove(0)
    }
}

/// Follows a fight from card to card.
pub struct Fight(Discord);

impl Fight {
    pub fn of(discord: &Discord) -> Self {
        Self(discord.clone())
    }

    pub fn live_cards(&self) -> Vec<Message> {
        let is_live = |card: &Message| card.labels().iter().any(|it| it == "Care, more…" || it == "Soins et autres…");
        self.0.messages_in(&self.0.general()).into_iter().filter(is_live).collect()
    }

    /// Fails unless there is exactly one.
    #[track_caller]
    pub fn card(&self) -> Message {
        let mut cards = self.live_cards();
        assert_eq!(cards.len(), 1, "{:#?}", Vec::from_iter(cards.iter().map(Message::text)));
        cards.remove(0)
    }

    #[track_caller]
    pub fn click(&self, user: &User, button: impl Pick) -> Message {
        self.outcome(&user.click(&self.card(), button))
    }

    #[track_caller]
    pub fn select(&self, user: &User, menu: impl Pick, picks: &[&str]) -> Message {
        self.outcome(&user.select(&self.card(), menu, picks))
    }

    /// What the presser was told in private, or else the last card.
    fn outcome(&self, reply: &Reply) -> Message {
        reply.follow_ups().pop().unwrap_or_else(|| Message::clone(reply))
    }
}
