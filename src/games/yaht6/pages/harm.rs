//! The GM's pages that turn a free roll or a check's answer into damage: a duel, a trap, an ambush. A fight's own rolls
//! land by themselves.

use serde::{Deserialize, Serialize};

use super::health::HealthPage;
use crate::{
    games::yaht6::{
        actions::{
            exchange::{self, Exchange},
            results,
        },
        records::{Body, Other, PlayedRoll, Rivals, RolledBy, Target},
        screens::posting,
    },
    rules::yaht6::{
        attribute::{Attribute, Base, MAX_BASE},
        damage::Element,
        npc::{Npc, Part},
    },
    table::{Id, Lens, Phrase, Result, Seen, Tx, phrase, refusal},
    text::Word,
    ui::{Field, Input, MenuOption, Next, Page, Pen, PushButton, Reply, form, limits},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct HarmPage(pub Id<PlayedRoll>, pub Question);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Question {
    Whom,
    Part(Id<Npc>),
    Element(Other),
}

/// With the number of blows that the roll had dealt.
#[derive(Serialize, Deserialize)]
pub enum Step {
    Deal(u32, Exchange),
    /// A defence against a Power that the table does not know.
    Typed(u32),
}

form! {
    struct Dealt() = phrase!("harm-parry") => {
        power: Base = Field::figure(phrase!("harm-power"), 0..=MAX_BASE).hint(phrase!("scale-gear-short")),
    }
}

async fn closed_roll(lens: &Lens, id: Id<PlayedRoll>) -> Result<Seen<PlayedRoll>> {
    if lens.is_gm() { lens.get(id).await } else { Err(refusal!("harm-gm-only")) }
}

impl Page for HarmPage {
    const NAME: &'static str = "harm";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let played = closed_roll(&lens, self.0).await?;
        let blows = played.whole()?.blows;
        let (question, buttons) = match self.1 {
            Question::Whom => return whom(&lens, pen, &played).await,
            Question::Part(id) => {
                let npc = lens.get(id).await?;
                let body = phrase!("harm-body", power = npc.open()?.attributes.power);
                let body = pen.act(Step::Deal(blows, Exchange::Strike(Other::Npc(id))), body);
                (phrase!("harm-which-part", who = &npc.name), [vec![body], parts(pen, blows, &npc)?].concat())
            }
            Question::Element(other) => {
                let target = match other {
                    Other::Npc(id) => Target::npc(&lens.get(id).await?)?,
                    Other::Character(id) => Target::character(&lens.get(id).await?)?,
                    _ => return Err(refusal!("pick-unknown")),
                };
                let button = |element: Option<Element>| {
                    let cause = element.map_or_else(|| phrase!("blow-no-element"), Phrase::from);
                    let label =
                        phrase!("harm-element", cause = cause, percent = target.vulnerability(element).percent());
                    pen.act(Step::Deal(blows, Exchange::Spell(other, element)), label)
                };
                let buttons = Element::ALL.iter().copied().map(Some).chain([None]).map(button).collect();
                (phrase!("harm-which-element", who = &target.label), buttons)
            }
        };
        Ok(Reply::news(pen.language, question).buttons(buttons).buttons(vec![pen.back(Self(self.0, Question::Whom))]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        match step {
            Step::Deal(blows, exchange) => deal(tx, input, Twice(self.0, blows, exchange), false).await,
            Step::Typed(blows) => {
                let exchange = Exchange::Parry(Other::Figure(input.ask(Dealt::form())?.power));
                deal(tx, input, Twice(self.0, blows, exchange), false).await
            }
        }
    }
}

async fn deal(tx: &Tx, input: &Input, Twice(id, blows, exchange): Twice, is_confirmed: bool) -> Result<Next> {
    let played = tx.get(id).await?;
    if played.blows != blows {
        return Ok(Next::to(HarmPage(id, Question::Whom)).saying([phrase!("panel-outdated")]));
    }
    Ok(match exchange::deal(tx, played, exchange, is_confirmed).await? {
        Some(dealt) => Next::end(posting::dealt(&tx.own_lens(), input.emojis(), dealt).await?),
        None => Next::to(Twice(id, blows, exchange)),
    })
}

/// Asks before a roll hits the same target a second time.
#[derive(Clone, Serialize, Deserialize)]
pub struct Twice(Id<PlayedRoll>, u32, Exchange);

impl Page for Twice {
    const NAME: &'static str = "twice";
    type Step = ();

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let target = match self.2 {
            Exchange::Strike(other) | Exchange::Spell(other, _) => other,
            Exchange::Part(npc, _) => Other::Npc(npc),
            Exchange::Parry(_) => Other::Roll(self.0),
        };
        let who = match target {
            Other::Npc(id) => lens.get(id).await?.name.to_string(),
            Other::Character(id) => lens.get(id).await?.name.to_string(),
            Other::Roll(id) => lens.get(id).await?.into_value().name,
            Other::Difficulty | Other::Figure(_) => return Err(refusal!("pick-unknown")),
        };
        let way_out = HarmPage(self.0, Question::Whom);
        Ok(pen.confirmation(phrase!("harm-twice", who = who), ((), phrase!("harm-again")), Vec::new(), way_out))
    }

    async fn act(self, (): (), tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        deal(tx, input, self, true).await
    }
}

async fn whom(lens: &Lens, pen: &Pen<HarmPage>, seen: &Seen<PlayedRoll>) -> Result<Reply> {
    let (played, rivals) = (seen.whole()?, Rivals::of(lens, seen).await?);
    let (id, blows, fighters) = (seen.id(), played.blows, fighters(&rivals)?);
    let menu =
        |hint: Phrase, mut choices: Vec<(Other, Phrase)>, option: &(dyn Fn(Other, Phrase) -> MenuOption + Sync)| {
            choices.sort_by_key(|(other, _)| rivals.precedence(*other));
            pen.short_menu(hint, choices.into_iter().map(|(other, label)| option(other, label)))
        };
    let has_parts =
        |id| rivals.npcs.iter().any(|npc| npc.id() == id && npc.open().is_ok_and(|it| !it.parts.is_empty()));
    let strike = |other, label| match other {
        Other::Npc(npc) if has_parts(npc) => pen.option_to(HarmPage(id, Question::Part(npc)), label),
        _ => pen.option(Step::Deal(blows, Exchange::Strike(other)), label),
    };
    let parry = |other, label| pen.option(Step::Deal(blows, Exchange::Parry(other)), label);
    let cast = |other, label| pen.option_to(HarmPage(id, Question::Element(other)), label);

    let (mut lines, mut menus) = (vec![results::summary(seen)], Vec::new());
    let is_physical = played.can_harm_with(Attribute::Power);
    if is_physical && played.attack(Attribute::Power).is_some() {
        menus.push(menu(phrase!("harm-strike"), [rolls(&rivals, false)?, fighters.clone()].concat(), &strike));
    } else if is_physical {
        lines.push(phrase!("harm-void"));
    }
    if is_physical {
        let asked = played
            .tiers(Attribute::Power)
            .map(|it| (Other::Difficulty, phrase!("harm-difficulty", power = it.lowest())));
        menus.push(menu(
            phrase!("harm-parry"),
            [Vec::from_iter(asked), rolls(&rivals, true)?, fighters.clone()].concat(),
            &parry,
        ));
    }
    if played.can_harm_with(Attribute::Magic) && played.attack(Attribute::Magic).is_some() {
        menus.push(menu(phrase!("harm-cast"), fighters, &cast));
    }
    let mut standing = blows;
    for blow in &played.dealt {
        standing = standing.saturating_sub(lens.try_get(*blow).await?.is_none().into());
    }
    lines.extend((standing > 0).then(|| phrase!("harm-already", n = standing)));
    lines.push(phrase!("harm-advice"));
    Ok(Reply::text(pen.language.lines(lines))
        .rows(menus.into_iter().flatten())
        .buttons(Vec::from_iter(is_physical.then(|| pen.act(Step::Typed(blows), phrase!("harm-ask")))))
        .buttons(vec![pen.go(HealthPage::default(), phrase!("foes.health")).icon("❤️")])
        .with_menu(pen.language))
}

fn parts(pen: &Pen<HarmPage>, blows: u32, npc: &Seen<Npc>) -> Result<Vec<PushButton>> {
    let button = |(place, part): (usize, &Part)| {
        pen.act(
            Step::Deal(blows, Exchange::Part(npc.id(), place)),
            phrase!("harm-part", part = &part.name, power = part.power),
        )
    };
    Ok(npc.open()?.parts.iter().enumerate().map(button).collect())
}

fn rolls(rivals: &Rivals, as_attacks: bool) -> Result<Vec<(Other, Phrase)>> {
    let mut choices = Vec::new();
    for seen in &rivals.rolls {
        let played = seen.whole()?;
        let total =
            played.effort(Attribute::Power).map_or("–".to_owned(), |(base, grade)| grade.total(base).to_string());
        let member = rivals
            .party
            .iter()
            .find(|it| matches!(played.rolled_by, RolledBy::Character(id, _) if it.body == Body::Character(id)));
        let label = phrase!("harm-roll", who = member.map_or(&seen.name, |member| &member.label), total = total);
        choices.extend(
            (!as_attacks || played.attack(Attribute::Power).is_some()).then_some((Other::Roll(seen.id()), label)),
        );
    }
    Ok(choices)
}

/// Room is kept for the characters, however many NPCs there are.
fn fighters(rivals: &Rivals) -> Result<Vec<(Other, Phrase)>> {
    let room = limits::CHOICES.saturating_sub(rivals.party.len() + rivals.rolls.len() + 1).max(limits::CHOICES / 2);
    let mut choices = Vec::new();
    for seen in rivals.npcs.iter().take(room) {
        let npc = seen.open()?;
        let label = phrase!("harm-npc", who = &npc.name, power = npc.attributes.power, hearts = npc.hearts.to_string());
        choices.push((Other::Npc(seen.id()), label));
    }
    for member in &rivals.party {
        let Body::Character(id) = member.body else { continue };
        choices.push((Other::Character(id), phrase!("harm-character", who = &member.label)));
    }
    Ok(choices)
}
