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
    table::{Id, Seen, phrase},
    text::{Key, Language},
    ui::{Button, ButtonStyle, Card, Emojis, PushButton, Reply, plain, say},
};

pub const COLOUR: u32 = 0xd6_3c_3c;
const LOOT_COLOUR: u32 = 0x2e_b8_72;
/// So many fit on a card. The others show as these are picked up.
const DROPS: usize = 8;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlowButton {
    /// For that revision of the blow: whether a heart is given.
    Choose(Id<Blow>, u32, bool),
    Loot(Id<Blow>),
    /// Those that its loot left.
    Hearts(Id<Blow>),
    /// For that revision.
    Rebound(Id<Blow>, u32),
    Peek(Id<Blow>),
    PickUp(Id<Blow>, Key),
    /// What follows a death is a spoiler, even in an id.
    Next(Id<Character>),
}

impl Button for BlowButton {
    const SCOPE: &'static str = "blow";
}

/// Outside a fight, or where the table does not see it.
pub fn card(blow: &Seen<Blow>, language: Language, emojis: &Emojis) -> Reply {
    let lines = [vec![language.lines(blow.lines.clone())], sequel(blow, language, emojis)].concat();
    let card = with_drops(Card::new().description(lines.join("\n")).colour(COLOUR), blow, language);
    let peek = blow.has_more.then(|| BlowButton::Peek(blow.id()).button(plain!(language, "peek")));
    Reply::card(card).buttons(next_steps(&[blow], language).into_iter().chain(peek).collect()).with_menu(language)
}

/// The heart that it waits for, and its loot.
pub fn sequel(blow: &Seen<Blow>, language: Language, emojis: &Emojis) -> Vec<String> {
    let waits = blow
        .chooser
        .iter()
        .map(|(role, who)| say!(language, "blow-waits", who = who.clone(), strikes = *role == Role::Striker));
    let loot = blow.spoils.iter().flat_map(|spoils| {
        let loot = &spoils.loot;
        let face = |(face, count, _): (Face, u32, Prize)| match DieImage::fresh(face).show(emojis) {
            die if count == 1 => die,
            die => format!("{die}×{count}"),
        };
        let found = found(loot.rupees(), loot.hearts(), loot.fairies());
        let dice: Vec<_> = loot.faces().map(face).collect();
        let total =
            format!("{} {}", say!(language, "blow-looted", who = &spoils.looter, found = found), dice.join(" "));
        [total].into_iter().chain(afterwards(spoils, language))
    });
    waits.chain(loot).chain(blow.is_unseen.then(|| say!(language, "blow-unseen"))).collect()
}

pub fn with_drops(card: Card, blow: &Seen<Blow>, language: Language) -> Card {
    blow.dropped.iter().take(DROPS).fold(card, |card, item| {
        let take = BlowButton::PickUp(blow.id(), Key::of(&item.name)).button(plain!(language, "blow-pick-up"));
        card.section(language.say(describe(item)), take.style(ButtonStyle::Success))
    })
}

/// Each kind of step once, for the first of these blows that needs it.
pub fn next_steps(blows: &[&Seen<Blow>], language: Language) -> Vec<PushButton> {
    let first = |needs: fn(&Seen<Blow>) -> bool| blows.iter().find(|blow| needs(blow));
    let mut buttons = Vec::new();
    if let Some(blow) = first(|blow| blow.chooser.is_some()) {
        let choice = |gives: bool| {
            BlowButton::Choose(blow.id(), blow.revision(), gives).button(plain!(language, "blow-choice", gives = gives))
        };
        buttons.extend([choice(true).style(ButtonStyle::Danger), choice(false)]);
    }
    if let Some(blow) = first(|blow| blow.has_bounty) {
        buttons.push(BlowButton::Loot(blow.id()).button(plain!(language, "blow-loot")).style(ButtonStyle::Success));
    }
    let hearts =
        blows.iter().find_map(|blow| Some((blow.id(), blow.spoils.as_ref()?.hearts_left)).filter(|it| it.1 > 0));
    buttons.extend(hearts.map(|(id, left)| {
        BlowButton::Hearts(id).button(plain!(language, "loot-take", n = left)).style(ButtonStyle::Success)
    }));
    if let Some(blow) = first(|blow| blow.glances) {
        buttons.push(BlowButton::Rebound(blow.id(), blow.revision()).button(plain!(language, "blow-rebound")));
    }
    let dead = blows.iter().filter_map(|blow| blow.dead).take(1);
    buttons.extend(dead.map(|dead| BlowButton::Next(dead).button(plain!(language, "after-death-door"))));
    buttons
}

/// What a GM reads of it, in private. It has its controls only if there is no public card.
pub fn for_gm(blow: &Seen<Blow>, language: Language, emojis: &Emojis) -> Reply {
    if blow.is_private {
        return card(blow, language, emojis);
    }
    let lines = blow.lines.iter().cloned().chain(blow.chooser.is_some().then(|| phrase!("blow-pending")));
    Reply::card(Card::new().description(language.lines(lines)).colour(COLOUR)).with_menu(language)
}

/// What became of the fairies and the hearts.
fn afterwards(spoils: &Seen<Spoils>, language: Language) -> Vec<String> {
    let lost = spoils.lost_fairies.then(|| say!(language, "loot-fairies-lost"));
    lost.into_iter().chain(spoils.takers.iter().map(|taker| language.say(taken(taker)))).collect()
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
    lines.extend(afterwards(spoils, language));
    let take = (spoils.hearts_left > 0).then(|| {
        TakeHearts(spoils.id())
            .button(plain!(language, "loot-take", n = spoils.hearts_left))
            .style(ButtonStyle::Success)
    });
    let title = say!(language, "loot-title", who = &spoils.looter, dice = loot.dice());
    Reply::card(titled(&title, &lines.join("\n"), LOOT_COLOUR)).buttons(take.into_iter().collect()).with_menu(language)
}
