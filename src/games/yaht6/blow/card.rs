//! A blow's card, and its buttons.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateButton, CreateEmbed};

use super::{Blow, Role, after_death::NextButton, land};
use crate::{
    games::yaht6::loot,
    rules::yaht6::character::Character,
    table::{Id, Player, Result, Stored, Tx, refusal},
    text::Language,
    ui::{Answer, Button, Call, Reply, plain, say},
};

const COLOUR: u32 = 0xd6_3c_3c;

/// As the table may see it.
pub(super) fn card(blow: &Stored<Blow>, language: Language) -> Reply {
    let id: Id<Blow> = blow.id();
    let mut lines: Vec<String> = blow.told.iter().map(|line| language.say(line.clone())).collect();
    let mut buttons: Vec<CreateButton> = Vec::new();
    if let Some((role, side)) = blow.waiting.first().and_then(|role| Some((*role, blow.harm.side(*role)?))) {
        lines.push(say!(language, "blow-waits", who = land::name(&side.party), strikes = role == Role::Striker));
        let choice = |gives: bool| {
            BlowButton::Choose(id, blow.revision(), gives).button(plain!(language, "blow-choice", gives = gives))
        };
        buttons.extend([choice(true).style(ButtonStyle::Danger), choice(false)]);
    }
    if blow.bounty.is_some() {
        buttons.push(BlowButton::Loot(id).button(plain!(language, "blow-loot")).style(ButtonStyle::Success));
    }
    buttons.extend(blow.dead.map(|dead| NextButton::Open(dead).button(plain!(language, "after-death-door"))));
    if !blow.secrets.is_empty() {
        buttons.push(BlowButton::Peek(id).button(plain!(language, "peek")));
    }
    Reply::card(CreateEmbed::new().description(lines.join("\n")).colour(COLOUR)).buttons(buttons)
}

/// What a GM reads of it, in private.
pub(super) fn for_gm(blow: &Blow, language: Language) -> Reply {
    let (headline, rest) = blow.told.split_at(1);
    let mut lines: Vec<String> =
        headline.iter().chain(&blow.secrets).chain(rest).map(|line| language.say(line.clone())).collect();
    lines.extend((!blow.waiting.is_empty()).then(|| say!(language, "blow-pending")));
    Reply::card(CreateEmbed::new().description(lines.join("\n")).colour(COLOUR))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum BlowButton {
    /// For that revision of the blow: whether a heart is given.
    Choose(Id<Blow>, u32, bool),
    Loot(Id<Blow>),
    Peek(Id<Blow>),
}

impl Button for BlowButton {
    const SCOPE: &'static str = "blow";

    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Choose(id, revision, gives) => {
                call.act_on(id, Answer::Redraw, |tx, language| choose(tx, language, id, revision, gives)).await
            }
            Self::Loot(id) => call.act_on(id, Answer::Redraw, |tx, language| plunder(call, tx, language, id)).await,
            Self::Peek(id) => {
                call.look(Answer::Private, |tx, language| async move {
                    let blow: Stored<Blow> = tx.get(id).await?;
                    if tx.is_gm() { Ok(for_gm(&blow, language)) } else { Err(refusal!("peek-refused")) }
                })
                .await
            }
        }
    }
}

async fn choose(tx: Tx, language: Language, id: Id<Blow>, revision: u32, gives: bool) -> Result<Reply> {
    let mut blow: Stored<Blow> = tx.get(id).await?;
    let chooser: Option<Id<Character>> = blow.waiting.first().and_then(|role| blow.harm.side(*role)?.party.character());
    if let Some(chooser) = chooser.filter(|_| revision == blow.revision()) {
        tx.require_owner(tx.get(chooser).await?.owner()).await?;
        land::choose(&tx, &mut blow, gives).await?;
        tx.save(&mut blow).await?;
    }
    Ok(card(&blow, language))
}

/// The loot is the victor's; with no victor, it goes to whoever presses.
async fn plunder(call: &Call, tx: Tx, language: Language, id: Id<Blow>) -> Result<Reply> {
    let mut blow: Stored<Blow> = tx.get(id).await?;
    let Some((dice, victor)) = blow.bounty.take() else { return Ok(card(&blow, language)) };
    let victor: Option<Stored<Character>> = match victor {
        Some(victor) => tx.try_get(victor).await?,
        None => None,
    };
    let sheet: Stored<Character> = match victor {
        Some(victor) => victor,
        None => tx.active(tx.me().id).await?.ok_or_else(|| refusal!("blow-loot-needs-sheet"))?,
    };
    tx.require_owner(sheet.owner()).await?;
    let looter: Player = Player { id: sheet.owner().unwrap_or(tx.me().id), name: sheet.name.to_string() };
    let spoils: Stored<loot::Spoils> = loot::throw(&tx, &looter, Some(sheet), dice).await?;
    tx.save(&mut blow).await?;
    Ok(card(&blow, language).then_public(loot::card(&spoils, tx.language(), &call.host().emojis)))
}
