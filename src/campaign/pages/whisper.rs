//! Writing a whisper, and reading one.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{
        actions::whispers::{self, Whisper},
        records::players,
        screens::seal_card,
    },
    table::{Audience, Lens, Past, Player, Result, Tx, UserId, phrase, refusal},
    text::Language,
    ui::{
        ButtonStyle, Card, Door, Field, Input, Next, NoStep, Page, Pen, PushButton, Reply, Whispering, form, plain, say,
    },
};

const COLOUR: u32 = 0x5b_4b_8a;

form! {
    struct ToGms() = phrase!("whisper.to-gm") => {
        text: Whisper = Field::line(phrase!("whisper.text")).paragraph(),
    }
}

form! {
    struct ToPlayers(players: &[Player], likely: Option<UserId>, draft: String) = phrase!("whisper.write") => {
        to: Vec<UserId> = Field::choices(phrase!("whisper.to"), players.iter().map(|it| (it.id, it))).chosen(likely),
        text: Whisper = Field::line(phrase!("whisper.text")).paragraph().value(draft),
        blanks: bool = Field::checkbox(phrase!("whisper.blanks"), false)
            .hint(phrase!("whisper.blanks-hint"))
            .only_if(players.len() > 1),
    }
}

impl Whispering {
    /// It opens the form at once.
    pub fn offer(&self, language: Language) -> PushButton {
        self.step_button((), plain!(language, "whisper.write")).icon("✉️")
    }
}

impl Page for Whispering {
    const NAME: &'static str = "whisper";
    /// To write one.
    type Step = ();

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let text = say!(pen.language, "whisper.about", gm = lens.is_gm());
        let write = Self::default().offer(pen.language).style(ButtonStyle::Primary).in_place();
        let way_out = if lens.is_gm() { Door::Gm } else { Door::Menu };
        Ok(Reply::card(Card::new().description(text).colour(COLOUR)).buttons(vec![write, pen.back(way_out)]))
    }

    async fn act(self, (): (), tx: &Tx, input: &Input) -> Result<Next> {
        let seal = if tx.is_gm() {
            let (lens, Self(to, cause)) = (tx.own_lens(), self);
            let mut here: Vec<_> = players(&lens).await?.into_iter().filter(|it| tx.is_here(it.id)).collect();
            here.sort_by_key(|player| Some(player.id) != to);
            let first = here.first().ok_or_else(|| refusal!("whisper-nobody"))?.id;
            let likely = (to == Some(first) || (to.is_none() && here.len() == 1)).then_some(first);
            // Only what that player could already read in their log.
            let is_theirs = |entry: &Past| entry.audience == Audience::Private && entry.subject == to;
            let entries = lens.entries_of(cause).await?.into_iter().filter(is_theirs);
            let draft = Vec::from_iter(entries.map(|entry| tx.language().plain(entry.phrase))).join("\n");
            let ToPlayers { to, text, blanks } = input.ask(ToPlayers::form(&here, likely, draft))?;
            whispers::to_players(tx, &to, &text, blanks).await?
        } else if tx.has_gm().await? {
            whispers::to_gms(tx, &input.ask(ToGms::form())?.text).await?
        } else {
            return Err(refusal!("whisper-no-gm"));
        };
        Ok(Next::stay().post(seal_card(tx.language(), &seal)))
    }
}

/// The whisper of that action, and whether blanks went out with it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unsealed(pub i64, pub bool);

impl Page for Unsealed {
    const NAME: &'static str = "unsealed";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (Self(action, has_blanks), language) = (self, pen.language);
        if !lens.remembers(action).await? {
            return Err(refusal!("whisper-gone"));
        }
        let entries = lens.entries_of(action).await?;
        let text = match entries.first() {
            Some(entry) => language.say(entry.phrase.clone()),
            None if has_blanks => say!(language, "whisper.blank"),
            None => return Err(refusal!("whisper-not-yours")),
        };
        let mut others = Vec::new();
        for user in entries.iter().skip(1).filter_map(|entry| entry.subject) {
            others.push(lens.name_of(user).await?);
        }
        let footer = if others.is_empty() { String::new() } else { plain!(language, "whisper.also", who = others) };
        let reply = Whispering(entries.first().and_then(|entry| entry.subject), 0)
            .step_button((), plain!(language, "whisper.reply"));
        Ok(Reply::card(Card::new().description(text).footer(footer).colour(COLOUR))
            .buttons(vec![reply.icon("✉️").style(ButtonStyle::Primary), pen.door(Door::Menu)]))
    }
}
