//! A blow's card, and its buttons.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateEmbed};

use super::{Blow, Role, after_death::NextButton, land};
use crate::{
    games::yaht6::loot,
    rules::yaht6::character::Character,
    table::{Audience, Id, Player, Result, Stored, Tx, View, refusal},
    text::Language,
    ui::{Answer, Button, Call, Press, Reply, plain, say},
};

const COLOUR: u32 = 0xd6_3c_3c;

/// What the GM who dealt it reads, then what the table may.
pub(super) fn dealt(view: &View, blow: &Stored<Blow>) -> Reply {
    let own = view.actor().language;
    if blow.is_unseen() {
        with_felt(card(blow, own), blow, view.language())
    } else {
        for_gm(blow, own).then_public(card(blow, view.language()))
    }
}

/// It reads as a plain loss of HP does.
fn with_felt(reply: Reply, blow: &Blow, language: Language) -> Reply {
    if blow.felt.is_empty() {
        return reply;
    }
    let lines = blow.felt.iter().map(|line| language.say(line.clone())).collect::<Vec<_>>();
    let door = blow.dead.map(|dead| NextButton::Open(dead).button(plain!(language, "after-death-door")));
    let felt = Reply::card(CreateEmbed::new().description(lines.join("\n")).colour(COLOUR));
    reply.then_public(felt.buttons(door.into_iter().collect()))
}

/// As its audience may see it.
pub(super) fn card(blow: &Stored<Blow>, language: Language) -> Reply {
    let id = blow.id();
    let mut lines = lines(blow, language, blow.is_unseen());
    let mut buttons = Vec::new();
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
    if blow.is_unseen() {
        lines.push(say!(language, "blow-unseen"));
    } else if !blow.secrets.is_empty() {
        buttons.push(BlowButton::Peek(id).button(plain!(language, "peek")));
    }
    Reply::card(CreateEmbed::new().description(lines.join("\n")).colour(COLOUR)).buttons(buttons)
}

fn lines(blow: &Blow, language: Language, with_secrets: bool) -> Vec<String> {
    let (headline, rest) = blow.told.split_at(1);
    let secrets = blow.secrets.iter().filter(|_| with_secrets);
    headline.iter().chain(secrets).chain(rest).map(|line| language.say(line.clone())).collect()
}

/// What a GM reads of it, in private.
fn for_gm(blow: &Blow, language: Language) -> Reply {
    let mut lines = lines(blow, language, true);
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
}

impl Press for BlowButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Choose(id, revision, gives) => {
                call.act(Answer::Redraw, |tx, language| choose(call, tx, language, id, revision, gives)).await
            }
            Self::Loot(id) => call.act(Answer::Redraw, |tx, language| plunder(call, tx, language, id)).await,
            Self::Peek(id) => {
                call.show(Answer::Private, |view, language| async move {
                    let blow = view.get(id).await?;
                    if view.is_gm() { Ok(for_gm(&blow, language)) } else { Err(refusal!("peek-refused")) }
                })
                .await
            }
        }
    }
}

/// The blow whose card was pressed. An unseen one is only ever drawn for a GM, in private.
async fn pressed(call: &Call, view: &View, id: Id<Blow>) -> Result<Stored<Blow>> {
    let blow = view.get(id).await?;
    let may_see = !blow.is_unseen() || (view.is_gm() && call.is_private(Answer::Redraw));
    if may_see { Ok(blow) } else { Err(refusal!("record-gone")) }
}

async fn choose(call: &Call, tx: Tx, language: Language, id: Id<Blow>, revision: u32, gives: bool) -> Result<Reply> {
    let mut blow = pressed(call, &tx, id).await?;
    let chooser = blow.waiting.first().and_then(|role| blow.harm.side(*role)?.party.character());
    if let Some(chooser) = chooser.filter(|_| revision == blow.revision()) {
        tx.require_owner(tx.get(chooser).await?.owner()).await?;
        land::choose(&tx, &mut blow, gives).await?;
        tx.save(&mut blow).await?;
        return Ok(with_felt(card(&blow, language), &blow, tx.language()));
    }
    Ok(card(&blow, language))
}

/// The loot is the victor's; with no victor, it goes to whoever presses.
async fn plunder(call: &Call, tx: Tx, language: Language, id: Id<Blow>) -> Result<Reply> {
    let mut blow = pressed(call, &tx, id).await?;
    let Some((dice, victor)) = blow.bounty.take() else { return Ok(card(&blow, language)) };
    let victor = match victor {
        Some(victor) => tx.try_get(victor).await?,
        None => None,
    };
    let sheet: Stored<Character> = match victor {
        Some(victor) => victor,
        None => tx.active(tx.me().id).await?.ok_or_else(|| refusal!("blow-loot-needs-sheet"))?,
    };
    tx.require_owner(sheet.owner()).await?;
    let looter = Player { id: sheet.owner().unwrap_or(tx.me().id), name: sheet.name.to_string() };
    let audience = if blow.is_unseen() { Audience::Private } else { Audience::Table };
    let spoils = loot::throw(&tx, &looter, Some(sheet), dice, audience).await?;
    tx.save(&mut blow).await?;
    let (reply, loot) = (card(&blow, language), loot::card(&spoils, language, call.emojis()));
    Ok(if blow.is_unseen() { reply.then_private(loot) } else { reply.then_public(loot) })
}
