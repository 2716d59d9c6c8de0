//! The GM's private panel that turns a closed roll into damage, with no figure to retype.

use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, CreateSelectMenuOption, InputTextStyle,
};

use super::{
    Blow, Fighter, Harm, Side, card,
    command::at_part,
    from_roll::{Effort, Other, attack},
    land,
    others::Others,
};
use crate::{
    games::yaht6::roll::{self, PlayedRoll},
    rules::yaht6::{
        attribute::{Attribute, Base, MAX_BASE},
        damage::Element,
        npc::Npc,
    },
    table::{Id, Phrase, Result, Stored, Tx, View, phrase, refusal},
    text::{Language, Word},
    ui::{Answer, Button, Call, Press, Reply, limits, plain, say},
};

/// The button of a closed roll that can hurt someone.
pub fn button(played: &Stored<PlayedRoll>, language: Language) -> Option<CreateButton> {
    let can_harm = played.can_harm_with(Attribute::Power) || is_spell(played);
    can_harm.then(|| HarmButton::Open(played.id()).button(plain!(language, "harm-open")))
}

fn is_spell(played: &PlayedRoll) -> bool {
    played.can_harm_with(Attribute::Magic) && attack(played, Attribute::Magic).is_some()
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum HarmButton {
    Open(Id<PlayedRoll>),
    /// Opens the form for a Power that the table does not know.
    Ask(Id<PlayedRoll>, u32),
    /// With the number of blows that the roll had dealt, so that a double click deals one.
    Step(Id<PlayedRoll>, u32, Step),
    /// Confirms that step, and what was picked for it, on a target that the roll has already hit.
    Again(Id<PlayedRoll>, u32, Step, Option<Other>),
    Back(Id<PlayedRoll>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Strike,
    Parry,
    Cast,
    Typed,
    /// A place among the NPC's parts, or its body.
    Part(Id<Npc>, Option<usize>),
    Element(Other, Option<Element>),
}

impl Button for HarmButton {
    const SCOPE: &'static str = "harm";
}

impl Press for HarmButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Open(id) | Self::Back(id) => {
                call.show(
                    if matches!(self, Self::Open(_)) { Answer::Private } else { call.in_private() },
                    |view, language| async move { panel(&view, &closed(&view, id).await?, language).await },
                )
                .await
            }
            Self::Ask(id, blows) => {
                let language = call.actor().language;
                let field =
                    CreateInputText::new(InputTextStyle::Short, plain!(language, "harm-power"), "power").max_length(4);
                let form = CreateModal::new(Self::Step(id, blows, Step::Typed).id(), plain!(language, "harm-parry"));
                call.ask(form.components(vec![CreateActionRow::InputText(field)])).await
            }
            Self::Step(id, blows, step) => {
                let value = call.values().first().map_or("", String::as_str);
                call.act(call.in_private(), |tx, language| async move {
                    let other = match step {
                        Step::Typed => Some(Other::Figure(typed_power(value)?)),
                        _ => serde_json::from_str(value).ok(),
                    };
                    advance(tx, language, id, blows, Choice { step, other, is_confirmed: false }).await
                })
                .await
            }
            Self::Again(id, blows, step, other) => {
                let choice = Choice { step, other, is_confirmed: true };
                call.act(call.in_private(), |tx, language| advance(tx, language, id, blows, choice)).await
            }
        }
    }
}

async fn closed(view: &View, id: Id<PlayedRoll>) -> Result<Stored<PlayedRoll>> {
    if !view.is_gm() {
        return Err(refusal!("harm-gm-only"));
    }
    let played = view.get(id).await?;
    if played.roll.is_open() { Err(refusal!("button-unknown")) } else { Ok(played) }
}

/// What the GM has just pressed or picked.
struct Choice {
    step: Step,
    other: Option<Other>,
    is_confirmed: bool,
}

/// The blows of this roll that have not been undone.
async fn standing_blows(view: &View, played: &PlayedRoll) -> Result<Vec<Stored<Blow>>> {
    let mut blows = Vec::new();
    for id in &played.dealt {
        blows.extend(view.try_get(*id).await?);
    }
    Ok(blows)
}

async fn advance(tx: Tx, language: Language, id: Id<PlayedRoll>, blows: u32, choice: Choice) -> Result<Reply> {
    let Choice { step, other, is_confirmed } = choice;
    let played = closed(&tx, id).await?;
    if played.blows != blows {
        return panel(&tx, &played, language).await;
    }
    let next = |step: Step| HarmButton::Step(id, blows, step);
    let picked = || other.ok_or_else(|| refusal!("button-unknown"));
    let effort = Effort::of(&tx, &played).await?;
    let strike = |target: Side| {
        Result::Ok(Harm::Physical { striker: effort.attack().ok_or_else(|| refusal!("harm-void"))?, target })
    };
    let (harm, is_secret) = match step {
        Step::Strike => {
            if let Other::Npc(npc) = picked()?
                && let Some(parts) = parts(&tx.get(npc).await?, language, next)
            {
                return Ok(parts);
            }
            let (target, is_secret) = picked()?.as_target(&tx).await?;
            (strike(target)?, is_secret)
        }
        Step::Part(npc, place) => {
            let npc = tx.get(npc).await?;
            let part =
                place.map(|place| npc.parts.get(place).cloned().ok_or_else(|| refusal!("record-gone"))).transpose()?;
            let npc = Fighter::Npc(npc.into());
            (strike(part.map_or_else(|| npc.bare(), |part| at_part(&npc, &part)))?, true)
        }
        Step::Parry | Step::Typed => {
            let (striker, is_secret) = picked()?.as_striker(&tx, &played).await?;
            (Harm::Physical { striker, target: effort.defence() }, is_secret)
        }
        Step::Cast => return Ok(elements(&picked()?.fighter(&tx).await?, picked()?, language, next)),
        Step::Element(target, element) => {
            (effort.spell(&target.fighter(&tx).await?, element).ok_or_else(|| refusal!("harm-void"))?, false)
        }
    };
    let is_secret = is_secret || !played.is_public();
    // The same exchange can be dealt from the other roll's card, so it counts for both.
    let mut rolls = vec![played.clone()];
    if let Some(Other::Roll(other)) = other.filter(|other| *other != Other::Roll(id)) {
        rolls.push(tx.get(other).await?);
    }
    let (target, mut unseen) = (harm.parties().1, Vec::new());
    for roll in &rolls {
        if !is_confirmed && standing_blows(&tx, roll).await?.iter().any(|blow| blow.harm.parties().1.is(target)) {
            let again = HarmButton::Again(id, blows, step, other).button(plain!(language, "harm-again"));
            let buttons = vec![again.style(ButtonStyle::Danger), HarmButton::Back(id).button(plain!(language, "back"))];
            return Ok(Reply::text(say!(language, "harm-twice", who = land::name(target))).buttons(buttons));
        }
        if roll.is_unseen() {
            unseen.push(Effort::of(&tx, roll).await?.party().body);
        }
    }
    let blow = land::strike(&tx, harm, is_secret, unseen).await?;
    for roll in &mut rolls {
        roll.blows += 1;
        roll.dealt.push(blow.id());
        tx.save(roll).await?;
    }
    Ok(card::dealt(&tx, &blow))
}

fn typed_power(typed: &str) -> Result<Base> {
    let power: Option<Base> = typed.trim().parse().ok().filter(|power| (0..=MAX_BASE).contains(power));
    power.ok_or_else(|| refusal!("harm-power-unreadable", typed = typed, most = MAX_BASE))
}

async fn panel(view: &View, played: &Stored<PlayedRoll>, language: Language) -> Result<Reply> {
    let others = Others::around(view, played).await?;
    let menu = |step: Step, title: Phrase, mut choices: Vec<(Other, Phrase)>| -> Option<CreateActionRow> {
        choices.sort_by_key(|(other, _)| others.precedence(*other));
        let option = |(other, label): (Other, Phrase)| {
            let value = serde_json::to_string(&other).expect("an id is plain data");
            CreateSelectMenuOption::new(limits::clip(&language.plain(label), limits::CHOICE_TEXT), value)
        };
        let options: Vec<CreateSelectMenuOption> = choices.into_iter().take(limits::CHOICES).map(option).collect();
        let button = HarmButton::Step(played.id(), played.blows, step);
        (!options.is_empty()).then(|| CreateActionRow::SelectMenu(button.menu(language.plain(title), options)))
    };
    let mut lines = vec![language.say(roll::summary(played, true))];
    let mut reply_rows = Vec::new();
    if played.can_harm_with(Attribute::Power) {
        if attack(played, Attribute::Power).is_some() {
            reply_rows.push(menu(
                Step::Strike,
                phrase!("harm-strike"),
                [others.rolls(false), others.fighters()].concat(),
            ));
        } else {
            lines.push(say!(language, "harm-void"));
        }
        let asked = played
            .tiers(Attribute::Power)
            .map(|tiers| (Other::Difficulty, phrase!("harm-difficulty", power = tiers.lowest())));
        reply_rows.push(menu(
            Step::Parry,
            phrase!("harm-parry"),
            [asked.into_iter().collect(), others.rolls(true), others.fighters()].concat(),
        ));
    }
    if is_spell(played) {
        reply_rows.push(menu(Step::Cast, phrase!("harm-cast"), others.fighters()));
    }
    let undone = played.dealt.len() - standing_blows(view, played).await?.len();
    let standing = (played.blows as usize).saturating_sub(undone);
    lines.extend((standing > 0).then(|| say!(language, "harm-already", n = standing)));
    lines.push(say!(language, "harm-advice"));
    let ask = played
        .can_harm_with(Attribute::Power)
        .then(|| HarmButton::Ask(played.id(), played.blows).button(plain!(language, "harm-ask")));
    Ok(Reply::text(limits::clip(&lines.join("\n"), limits::CONTENT))
        .rows(reply_rows.into_iter().flatten())
        .buttons(ask.into_iter().collect()))
}

/// Asks where an NPC is struck, if it has parts.
fn parts(npc: &Stored<Npc>, language: Language, next: impl Fn(Step) -> HarmButton) -> Option<Reply> {
    let body = next(Step::Part(npc.id(), None)).button(plain!(language, "harm-body", power = npc.attributes.power));
    let parts = npc.parts.iter().enumerate().map(|(place, part)| {
        next(Step::Part(npc.id(), Some(place))).button(plain!(
            language,
            "harm-part",
            part = &part.name,
            power = part.power
        ))
    });
    let question = say!(language, "harm-which-part", who = &npc.name);
    (!npc.parts.is_empty()).then(|| Reply::text(question).buttons(std::iter::once(body).chain(parts).collect()))
}

fn elements(target: &Fighter, other: Other, language: Language, next: impl Fn(Step) -> HarmButton) -> Reply {
    let button = |element: Option<Element>| {
        let cause = element.map_or_else(|| phrase!("blow-no-element"), Phrase::from);
        next(Step::Element(other, element)).button(plain!(
            language,
            "harm-element",
            cause = cause,
            percent = target.vulnerability(element).percent()
        ))
    };
    let buttons: Vec<CreateButton> = Element::ALL.iter().copied().map(Some).chain([None]).map(button).collect();
    Reply::text(say!(language, "harm-which-element", who = land::name(&target.party()))).buttons(buttons)
}
