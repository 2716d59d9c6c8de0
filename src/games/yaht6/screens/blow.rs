//! A blow's card, and what it leads to: loot, or the GM's word after a death.

use serde::{Deserialize, Serialize};

use super::{faces::DieImage, pieces::titled};
use crate::{
    games::yaht6::{
        actions::{
            inventory::describe,
            loot::{found, taken},
        },
        records::{Blow, Role, Spoils},
    },
    rules::yaht6::{character::Character, face::Face, loot::Prize},
    table::{Id, Lens, RecordId, Result, Seen, phrase},
    text::{Key, Language},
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
    PickUp(Id<Blow>, Key),
    /// What follows a death is a spoiler, even in an id.
    Next(Id<Character>),
}

impl Button for BlowButton {
    const SCOPE: &'static str = "blow";
}

/// What the GM who dealt it reads, then what the table may.
pub async fn dealt(own: &Lens, id: Id<Blow>) -> Result<Reply> {
    Ok(for_gm(&own.get(id).await?, own.language()).then_public(announced(own, id).await?))
}

/// What the table may read of it, if anything, as a new message that notifies whoever it waits for.
pub async fn announced(lens: &Lens, id: Id<Blow>) -> Result<Reply> {
    let table = lens.for_table();
    let Some(blow) = table.try_get(id).await? else { return Ok(Reply::silence()) };
    Ok(card(&blow, table.language()).notifying(blow.awaited.clone()))
}

/// Its card after a choice. An edit notifies nobody, so whoever comes next is called in a new message.
pub async fn chosen(lens: &Lens, id: Id<Blow>) -> Result<Reply> {
    let (blow, language) = (lens.get(id).await?, lens.for_table().language());
    let reply = card(&blow, lens.language());
    if blow.is_private {
        return Ok(reply.then_public(announced(lens, id).await?));
    }
    let call = Reply::text(say!(language, "blow-your-turn", gm = blow.chooser.is_none())).with_menu(language);
    Ok(if blow.awaited.is_empty() { reply } else { reply.then_public(call.notifying(blow.awaited.clone())) })
}

pub fn card(blow: &Seen<Blow>, language: Language) -> Reply {
    let (id, mut lines, mut buttons) = (blow.id(), blow.lines.clone(), Vec::new());
    if let Some((role, who)) = &blow.chooser {
        lines.push(phrase!("blow-waits", who = who.clone(), strikes = *role == Role::Striker));
        let choice = |gives: bool| {
            BlowButton::Choose(id, blow.revision(), gives).button(plain!(language, "blow-choice", gives = gives))
        };
        buttons.extend([choice(true).style(ButtonStyle::Danger), choice(false)]);
    }
    if blow.has_bounty {
        buttons.push(BlowButton::Loot(id).button(plain!(language, "blow-loot")).style(ButtonStyle::Success));
    }
    buttons.extend(blow.dead.map(|dead| BlowButton::Next(dead).button(plain!(language, "after-death-door"))));
    buttons.extend(blow.has_more.then(|| BlowButton::Peek(id).button(plain!(language, "peek"))));
    lines.extend(blow.is_unseen.then(|| phrase!("blow-unseen")));
    let card = blow.dropped.iter().fold(Card::new().description(language.lines(lines)).colour(COLOUR), |card, item| {
        let take = BlowButton::PickUp(id, Key::of(&item.name)).button(plain!(language, "blow-pick-up"));
        card.section(language.say(describe(item)), take.style(ButtonStyle::Success))
    });
    Reply::card(card).buttons(buttons).with_menu(language)
}

/// What a GM reads of it, in private. It has its controls only if there is no public card.
pub fn for_gm(blow: &Seen<Blow>, language: Language) -> Reply {
    if blow.is_private {
        return card(blow, language);
    }
    let lines = blow.lines.iter().cloned().chain(blow.chooser.is_some().then(|| phrase!("blow-pending")));
    Reply::card(Card::new().description(language.lines(lines)).colour(COLOUR)).with_menu(language)
}

/// What was picked up lies on the ground again, so its card comes back.
pub async fn after_undo(own: &Lens, restored: &[RecordId], reply: Reply) -> Result<Reply> {
    for id in restored {
        if let Some(blow) = own.try_get::<Blow>((*id).into()).await?.filter(|blow| !blow.dropped.is_empty()) {
            let private = || card(&blow, own.language()).to(Answer::Private);
            return Ok(reply.then_post(if blow.is_private { private() } else { announced(own, blow.id()).await? }));
        }
    }
    Ok(reply)
}

#[derive(Serialize, Deserialize)]
pub struct TakeHearts(pub Id<Spoils>);

impl Button for TakeHearts {
    const SCOPE: &'static str = "loot";
}

pub fn loot_card(spoils: &Seen<Spoils>, language: Language, emojis: &Emojis) -> Reply {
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
