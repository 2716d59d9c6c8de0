//! The buttons and menus under a roll card: its legal moves, in five rows at most.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenuOption};

use super::{
    Card, RollButton,
    record::{ShownTo, Tool},
};
use crate::{
    games::yaht6::{blow, odds, wording},
    rules::yaht6::{
        attribute::Attribute,
        roll::{Die, Move},
    },
    table::phrase,
    text::{Language, Word},
    ui::{Button, button_rows, limits, plain},
};

/// All that Discord allows under a message.
const MOST_ROWS: usize = 5;

pub fn rows(card: Card<'_>) -> Vec<CreateActionRow> {
    let roll = &card.played.roll;
    if !roll.is_open() {
        return button_rows(afterwards(card));
    }
    let moves = roll.moves();
    let offer = |wanted: fn(&Move) -> bool| -> Vec<CreateButton> {
        moves.iter().copied().filter(wanted).filter_map(|each| labelled(card, each)).collect()
    };
    if roll.picked_group().is_some() {
        let steps = offer(|each| matches!(each, Move::Step(..)));
        return [button_rows(steps), button_rows(offer(|each| matches!(each, Move::Accept | Move::Unpick)))].concat();
    }

    let mut main = offer(|each| matches!(each, Move::Reroll | Move::Accept | Move::Abandon | Move::MendAll));
    // Holding the last die must not slide Accept under a finger that was aiming for Reroll.
    if roll.is_flexible() && !roll.allows(Move::Reroll) {
        main.splice(0..0, labelled(card, Move::Reroll).map(|reroll| reroll.disabled(true)));
    }
    // Six dice, their drops and the menus would not fit together.
    let shows_drops = roll.dropped().is_some() && (card.with_drops || !roll.is_flexible());
    if roll.dropped().is_some() && roll.is_flexible() {
        let label = if shows_drops { phrase!("back") } else { phrase!("roll-choose-drop") };
        main.push(RollButton::Drops(card.played.id(), !shows_drops).button(card.language.plain(label)));
    }
    main.extend(odds::roll_button(card.played, card.language));

    let aids = if shows_drops {
        offer(|each| matches!(each, Move::Drop(_)))
    } else {
        offer(|each| matches!(each, Move::Mend(_) | Move::Nudge { .. } | Move::PickGroup(_)))
    };
    let menus = if roll.is_flexible() && !shows_drops { menus(card) } else { Vec::new() };
    main.extend(weapon(card).filter(|_| !menus.is_empty()));
    // On the fullest cards the weapon takes the row of the item menu, which is back once it is drawn.
    [button_rows(dice(card)), button_rows(main), button_rows(aids), menus]
        .into_iter()
        .flatten()
        .take(MOST_ROWS)
        .collect()
}

/// Not every roll of Power is a sword stroke, so the equipped weapon is offered rather than applied.
fn weapon(card: Card<'_>) -> Option<CreateButton> {
    let played = card.played;
    let place = Tool::weapon_among(&played.tools, played.roll.aim()).filter(|_| played.wielded.is_none())?;
    let label = plain!(card.language, "roll-item", item = &played.tools[place].name);
    Some(RollButton::Arm(played.id(), place).button(label))
}

fn play(card: Card<'_>, chosen: Move) -> RollButton {
    RollButton::play(card.played, chosen)
}

fn labelled(card: Card<'_>, chosen: Move) -> Option<CreateButton> {
    let label = card.language.plain(wording::label(&card.played.roll, chosen)?);
    Some(play(card, chosen).button(label).style(match chosen {
        Move::Reroll => ButtonStyle::Primary,
        Move::Accept => ButtonStyle::Success,
        Move::Abandon => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    }))
}

/// A die that cannot be pressed keeps its place, greyed.
fn dice(card: Card<'_>) -> Vec<CreateButton> {
    let roll = &card.played.roll;
    let button = |(place, die): (usize, &Die)| {
        let (look, toggle) = (card.look(*die), if die.held { Move::Release(place) } else { Move::Hold(place) });
        let button = match look.emoji(card.emojis) {
            Some(emoji) => play(card, toggle).button(wording::digit(die.face)).emoji(emoji),
            None => play(card, toggle).button(format!("{} {}", wording::digit(die.face), look.marks()).trim_end()),
        };
        let style = if look.held && die.face.is_some() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        button.style(style).disabled(!roll.allows(toggle))
    };
    roll.dice().iter().enumerate().map(button).collect()
}

fn menus(card: Card<'_>) -> Vec<CreateActionRow> {
    let (played, language) = (card.played, card.language);
    // With nothing ticked, the menu shows what it is for, and one tap replaces the attributes.
    let attribute = |attribute: &Attribute| {
        // Each click brings the card back, and the dot costs less to read here than as an option's emoji.
        CreateSelectMenuOption::new([wording::dot(*attribute), &language.plain(*attribute)].join(" "), attribute.word())
    };
    let aim = RollButton::Aim(played.id())
        .menu(plain!(language, "roll-change-aim"), Attribute::ALL.iter().map(attribute).collect());
    let mut rows = vec![CreateActionRow::SelectMenu(aim.min_values(1).max_values(4))];
    if !played.tools.is_empty() {
        let options = Tool::options(&played.tools, played.wielded, language);
        rows.push(CreateActionRow::SelectMenu(
            RollButton::Wield(played.id()).menu(plain!(language, "roll-change-item"), options),
        ));
    }
    rows
}

impl Tool {
    /// Each option's value is its place, and that of "no item" is not a number.
    pub fn options(tools: &[Self], chosen: Option<usize>, language: Language) -> Vec<CreateSelectMenuOption> {
        let option = |(place, tool): (usize, &Self)| {
            let bases = tool.bases.iter().map(|(attribute, base)| format!(" · {} {base}", language.plain(*attribute)));
            let label = limits::clip(&format!("{}{}", tool.name, bases.collect::<String>()), limits::CHOICE_TEXT);
            CreateSelectMenuOption::new(label, place.to_string()).default_selection(chosen == Some(place))
        };
        let none = CreateSelectMenuOption::new(plain!(language, "roll-no-item"), "none");
        tools.iter().enumerate().map(option).chain([none]).collect()
    }
}

/// What a closed roll leads to.
fn afterwards(card: Card<'_>) -> Vec<CreateButton> {
    let (played, language) = (card.played, card.language);
    let id = card.played.id();
    let can_tell_gm = !played.is_public() && played.shown == ShownTo::Nobody && card.played.owner().is_some();
    [
        (!played.is_public()).then(|| RollButton::Reveal(id).button(plain!(language, "roll-reveal"))),
        can_tell_gm.then(|| RollButton::TellGm(id).button(plain!(language, "roll-tell-gm"))),
        (played.has_secret() && !card.with_secrets).then(|| RollButton::Peek(id).button(plain!(language, "peek"))),
        blow::button(card.played, language),
        odds::roll_button(card.played, language),
    ]
    .into_iter()
    .flatten()
    .collect()
}
