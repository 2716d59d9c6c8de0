//! A blow's card, and what it leads to: loot, or the GM's panel after a death.

use serde::{Deserialize, Serialize};

use super::{
    faces::DieImage,
    pieces::{say_lines, titled},
};
use crate::{
    games::yaht6::{
        actions::{
            blow::awaited,
            inventory::describe,
            loot::{found, taken},
            traits::fingerprint,
        },
        records::{Blow, Role, Spoils},
    },
    rules::yaht6::{
        character::{Character, Life},
        face::Face,
        loot::Prize,
    },
    table::{Id, RecordId, Result, Stored, View},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Card, Emojis, Reply, plain, say},
};

const COLOUR: u32 = 0xd6_3c_3c;
const LOOT_COLOUR: u32 = 0x2e_b8_72;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlowButton {
    /// For that revision of the blow: whether a heart is given.
    Choose(Id<Blow>, u32, bool),
    Loot(Id<Blow>),
    Peek(Id<Blow>),
    /// The dropped item with that fingerprint.
    PickUp(Id<Blow>, u32),
}

impl Button for BlowButton {
    const SCOPE: &'static str = "blow";
}

/// What the GM who dealt it reads, then what the table may.
pub async fn dealt(view: &View, blow: &Stored<Blow>) -> Result<Reply> {
    let own = view.actor().language;
    if blow.is_unseen() || blow.is_hushed {
        with_felt(view, card(blow, own), blow).await
    } else {
        Ok(for_gm(blow, own).then_public(announced(view, blow).await?))
    }
}

/// Its card as a new public message, which notifies whoever it waits for.
pub async fn announced(view: &View, blow: &Stored<Blow>) -> Result<Reply> {
    Ok(card(blow, view.language()).notifying(awaited(view, blow).await?))
}

/// Its card after a choice. An edit notifies nobody, so whoever comes next is called in a new message.
pub async fn chosen(view: &View, blow: &Stored<Blow>, language: Language) -> Result<Reply> {
    let reply = card(blow, language);
    if blow.is_unseen() {
        return with_felt(view, reply, blow).await;
    }
    let awaited = awaited(view, blow).await?;
    if awaited.is_empty() || blow.is_hushed {
        return Ok(reply);
    }
    let call = Reply::text(say!(view.language(), "blow-your-turn", gm = blow.waiting.is_empty()));
    Ok(reply.then_public(call.notifying(awaited).with_menu(view.language())))
}

/// It reads as a plain loss of HP does.
async fn with_felt(view: &View, reply: Reply, blow: &Blow) -> Result<Reply> {
    if blow.felt.is_empty() {
        return Ok(reply);
    }
    let language = view.language();
    let door = blow.dead.map(|dead| NextButton::Open(dead).button(plain!(language, "after-death-door")));
    let felt = Reply::card(Card::new().description(say_lines(language, blow.felt.clone())).colour(COLOUR));
    let felt = felt.buttons(door.into_iter().collect()).with_menu(language);
    Ok(reply.then_public(felt.notifying(awaited(view, blow).await?)))
}

/// As its audience may see it.
pub fn card(blow: &Stored<Blow>, language: Language) -> Reply {
    let id = blow.id();
    let mut lines = lines(blow, language, blow.is_unseen() || blow.is_hushed);
    let mut buttons = Vec::new();
    if let Some((role, side)) = blow.waiting.first().and_then(|role| Some((*role, blow.harm.side(*role)?))) {
        lines.push(say!(language, "blow-waits", who = side.party.label(), strikes = role == Role::Striker));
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
    } else if !blow.secrets.is_empty() && !blow.is_hushed {
        buttons.push(BlowButton::Peek(id).button(plain!(language, "peek")));
    }
    let card = blow.dropped.iter().fold(Card::new().description(lines.join("\n")).colour(COLOUR), |card, item| {
        let take = BlowButton::PickUp(id, fingerprint(&item.name)).button(plain!(language, "blow-pick-up"));
        card.section(language.say(describe(item)), take.style(ButtonStyle::Success))
    });
    Reply::card(card).buttons(buttons).with_menu(language)
}

/// What was picked up lies on the ground again, so its card comes back.
pub async fn after_undo(view: &View, restored: &[RecordId], reply: Reply) -> Result<Reply> {
    for id in restored {
        if let Some(blow) = view.try_get::<Blow>((*id).into()).await?.filter(|blow| !blow.dropped.is_empty()) {
            let card = card(&blow, view.language());
            return Ok(if blow.is_hushed || blow.is_unseen() {
                reply.then_private(card)
            } else {
                reply.then_public(card)
            });
        }
    }
    Ok(reply)
}

fn lines(blow: &Blow, language: Language, with_secrets: bool) -> Vec<String> {
    let (headline, rest) = blow.told.split_at(1);
    let secrets = blow.secrets.iter().filter(|_| with_secrets);
    headline.iter().chain(secrets).chain(rest).map(|line| language.say(line.clone())).collect()
}

/// What a GM reads of it, in private.
pub fn for_gm(blow: &Blow, language: Language) -> Reply {
    let mut lines = lines(blow, language, true);
    lines.extend((!blow.waiting.is_empty()).then(|| say!(language, "blow-pending")));
    Reply::card(Card::new().description(lines.join("\n")).colour(COLOUR)).with_menu(language)
}

#[derive(Serialize, Deserialize)]
pub struct TakeHearts(pub Id<Spoils>);

impl Button for TakeHearts {
    const SCOPE: &'static str = "loot";
}

pub fn loot_card(spoils: &Stored<Spoils>, language: Language, emojis: &Emojis) -> Reply {
    let loot = &spoils.loot;
    let face = |(face, count, prize): (Face, u32, Prize)| {
        let gives =
            found(count * u32::from(prize.rupees), count * u32::from(prize.hearts), count * u32::from(prize.fairies));
        format!("{} ×{count} → {}", DieImage::fresh(face).show(emojis), language.say(gives))
    };
    let mut lines: Vec<_> = loot.faces().map(face).collect();
    lines.push(say!(language, "loot-total", found = found(loot.rupees(), loot.hearts(), loot.fairies())));
    let no_sheet = (!spoils.hides_purse).then(|| say!(language, "loot-no-sheet"));
    lines.extend(spoils.purse.map(|purse| say!(language, "loot-purse", n = purse)).or(no_sheet));
    if spoils.lost_fairies {
        lines.push(say!(language, "loot-fairies-lost"));
    }
    lines.extend(spoils.takers.iter().map(|taker| language.say(taken(taker))));
    let take = (spoils.hearts_left > 0).then(|| {
        TakeHearts(spoils.id())
            .button(plain!(language, "loot-take", n = spoils.hearts_left))
            .style(ButtonStyle::Success)
    });
    let title = say!(language, "loot-title", who = &spoils.looter, dice = loot.dice());
    Reply::card(titled(&title, &lines.join("\n"), LOOT_COLOUR)).buttons(take.into_iter().collect()).with_menu(language)
}

/// What follows a death is a spoiler: all that players see, ids included, is a neutral button, until a GM tells them.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NextButton {
    Open(Id<Character>),
    Tell(Id<Character>),
    Revive(Id<Character>),
}

impl Button for NextButton {
    const SCOPE: &'static str = "next";
}

/// For a GM's eyes alone.
pub fn after_death(sheet: &Stored<Character>, language: Language) -> Reply {
    if sheet.is_alive() {
        return Reply::text(say!(language, "after-death-alive", who = &sheet.name)).with_menu(language);
    }
    let is_untold = sheet.life == Life::Dead;
    let tell = is_untold
        .then(|| NextButton::Tell(sheet.id()).button(plain!(language, "after-death-tell")).style(ButtonStyle::Primary));
    let revive = NextButton::Revive(sheet.id()).button(plain!(language, "after-death-revive"));
    let text = say!(language, "after-death-secret", who = &sheet.name, untold = is_untold);
    Reply::card(Card::new().description(text)).buttons(tell.into_iter().chain([revive]).collect()).with_menu(language)
}

/// The answer to a GM who heals the dead.
pub fn past_healing(sheet: &Stored<Character>, language: Language) -> Reply {
    after_death(sheet, language).saying(say!(language, "heal-dead", who = &sheet.name)).to(Answer::Private)
}
