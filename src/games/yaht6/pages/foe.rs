//! An NPC's own page, in the scene or among the prepared, and the list of them all.

use serde::{Deserialize, Serialize};

use super::{
    controls::{attribute_options, picked_attributes},
    health::HealthPage,
    prep::{Drawer, OpenDrawer},
    scene::{ScenePage, changed},
    strike,
};
use crate::{
    campaign::{PictureStep, Subject},
    games::yaht6::{
        actions::{
            lots, moves,
            npc::{self, NpcEdit},
            roll::{self, Order, Thrower},
            scene,
            typed::{self, Stats},
        },
        records::{self, Body},
        screens::{check::first_card, gm::npc_card},
    },
    rules::yaht6::{
        attribute::{AVERAGE, Attribute, Base, Bases, MAX_BASE},
        damage::Element,
        health::{MAX_BAR_HEARTS, STARTING_HEARTS},
        loot::MAX_LOOT_DICE,
        npc::{Lot, Npc},
    },
    table::{Arg, Id, Lens, Result, Tx, Visibility, phrase, refusal},
    text::{Language, Line, Name},
    ui::{ButtonStyle, Card, Field, Input, Link, Next, NoStep, Page, Pen, Reply, form, say},
};

const OTHERS: [Attribute; 3] = [Attribute::Magic, Attribute::Dexterity, Attribute::Talent];

#[derive(Clone, Serialize, Deserialize)]
pub struct FoePage(pub Id<Npc>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Roll,
    Figures,
    Details,
    Moves,
    Picture(PictureStep),
    /// A copy of a prepared one comes into the scene.
    Bring,
    /// A copy of a foe goes among the prepared.
    Keep,
    Dismiss,
}

form! {
    /// For a new NPC, it is empty and shows what a blank field stands for.
    pub struct NpcFigures(npc: Option<&Npc>) = npc.map_or(phrase!("foes.new-title").into(), |npc| Arg::from(&npc.name)) => {
        name: Name = Field::line(phrase!("foes-field.name")).value_if(npc.map(|npc| &npc.name)),
        hearts: Option<u32> = Field::figure(phrase!("foes-field.hearts"), 1..=MAX_BAR_HEARTS)
            .optional()
            .example(STARTING_HEARTS)
            .value_if(npc.map(|npc| npc.hearts.hearts())),
        power: Option<Base> = Field::figure(Attribute::Power, 0..=MAX_BASE)
            .optional()
            .hint(phrase!("scale-foe-short"))
            .value_if(npc.map(|npc| npc.attributes.power)),
        others: Option<Bases> = Field::text(phrase!("foes-field.others"), 64)
            .parsed(|typed| typed::bases(&typed, &OTHERS))
            .optional()
            .example(OTHERS.map(|it| AVERAGE[it].to_string()).join(" "))
            .value_if(npc.map(|npc| OTHERS.map(|it| npc.attributes[it].to_string()).join(" "))),
        loot: Option<u32> = Field::figure(phrase!("foes-field.loot"), 0..=MAX_LOOT_DICE)
            .optional()
            .example(0)
            .value_if(npc.map(|npc| npc.loot_dice)),
    }
}

impl NpcFigures {
    pub fn into_edit(self) -> (Name, NpcEdit) {
        let [magic, dexterity, talent] = OTHERS.map(|attribute| self.others.as_ref()?.get(&attribute).copied());
        let stats = Stats([self.power, magic, dexterity, talent], [None; 3]);
        (self.name, NpcEdit { stats, hearts: self.hearts, loot_dice: self.loot, ..NpcEdit::default() })
    }
}

form! {
    struct Details(npc: &Npc) = &npc.name => {
        fire: u32 = vulnerability_field(npc, Element::Fire),
        lightning: u32 = vulnerability_field(npc, Element::Lightning),
        frost: u32 = vulnerability_field(npc, Element::Frost),
        drops: String = Field::text(phrase!("foes-field.drops"), 1000)
            .or(String::new())
            .example(phrase!("prep-example.drops"))
            .value(lots::write(&npc.drops)),
        note: Option<Line<500>> = Field::line(phrase!("foes-field.note")).optional().paragraph().value_if(npc.note.as_ref()),
    }
}

form! {
    struct Moves(npc: &Npc, language: Language) = &npc.name => {
        attacks: String = Field::text(phrase!("moves.attacks"), 1200)
            .or(String::new())
            .paragraph()
            .hint(phrase!("moves.attacks-hint"))
            .example(phrase!("moves-example.attacks"))
            .value(moves::write_attacks(&npc.attacks, language)),
        parts: String = Field::text(phrase!("moves.parts"), 1200)
            .or(String::new())
            .paragraph()
            .hint(phrase!("moves.parts-hint"))
            .example(phrase!("moves-example.parts"))
            .value(moves::write_parts(&npc.parts)),
    }
}

fn vulnerability_field(npc: &Npc, element: Element) -> Field<u32> {
    let options = [0, 50, 100, 200].map(|percent| (percent, phrase!("percent", figure = percent)));
    Field::choice(phrase!("foes-vulnerability", element = element), options)
        .chosen([npc.vulnerabilities[element].percent()])
}

async fn subject(lens: &Lens, npc: &Npc) -> Result<Subject> {
    if npc.scene.is_some() { Subject::foe(lens, &npc.name).await } else { Ok(Subject::npc(&npc.name)) }
}

impl Page for FoePage {
    const NAME: &'static str = "foe";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let Some(seen) = lens.try_get(self.0).await? else { return Link::from(ScenePage).draw(lens).await };
        let npc = seen.open()?;
        let rolls = attribute_options(|it| format!("{} {}", pen.language.plain(it), npc.attributes[it]), None);
        let card = npc_card(pen.language, npc).rows(pen.several(Step::Roll, phrase!("foes.roll"), 1, rolls));
        let edits = vec![
            pen.act(Step::Figures, phrase!("foes.edit")),
            pen.act(Step::Details, phrase!("foes.details")),
            pen.act(Step::Moves, phrase!("moves.open")),
        ];
        let picture = subject(&lens, npc).await?.thumbnail(&lens).await?;
        let (pictures, card) = (PictureStep::buttons(pen, Step::Picture, picture.is_some()), card.thumbnail(picture));
        if npc.scene.is_none() {
            return Ok(card
                .buttons(vec![pen.act(Step::Bring, phrase!("foes.enter")).style(ButtonStyle::Primary)])
                .buttons(edits)
                .buttons(pictures)
                .buttons(vec![
                    pen.go(NpcDeletion(self.0), phrase!("foes.delete")),
                    pen.back(OpenDrawer(Drawer::Npcs)),
                ]));
        }
        let attack = pen
            .go(strike::with_foe(&lens, &seen).await?, phrase!("fight.strike"))
            .icon("⚔️")
            .style(ButtonStyle::Danger);
        let health = pen.go(HealthPage(Some(Body::Npc(self.0)), false), phrase!("foes.health")).icon("❤️");
        Ok(card.buttons(vec![attack.disabled(seen.is_down), health]).buttons(edits).buttons(pictures).buttons(vec![
            pen.act(Step::Dismiss, phrase!("foes.leave")),
            pen.act(Step::Keep, phrase!("foes.keep")),
            pen.back(ScenePage),
        ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let Some(mut npc) = tx.try_get(self.0).await? else { return Ok(Next::outdated()) };
        Ok(match step {
            Step::Roll => {
                let order = Order { visibility: Visibility::Private, ..Order::new(picked_attributes(input)?) };
                let begun = roll::begin(tx, &Thrower::Npc(Box::new(npc)), order).await?;
                Next::stay().post(first_card(&tx.own_lens(), input.emojis(), begun).await?)
            }
            Step::Figures => {
                let (name, mut edit) = input.ask(NpcFigures::form(Some(&npc)))?.into_edit();
                // The form comes filled in, and only a new size refills the bar.
                edit.hearts.take_if(|hearts| *hearts == npc.hearts.hearts());
                npc::revise(tx, &mut npc, Some(name), edit).await.map(|()| Next::stay())?
            }
            Step::Details => {
                let Details { fire, lightning, frost, drops, note } = input.ask(Details::form(&npc))?;
                let stats = Stats([None; 4], [fire, lightning, frost].map(Some));
                npc.note = note;
                let edit = NpcEdit { stats, drops: Some(drops), ..NpcEdit::default() };
                npc::revise(tx, &mut npc, None, edit).await.map(|()| Next::stay())?
            }
            Step::Moves => {
                let Moves { attacks, parts } = input.ask(Moves::form(&npc, tx.actor().language))?;
                (npc.attacks, npc.parts) = (moves::read_attacks(&attacks)?, moves::read_parts(&parts, &npc.parts)?);
                npc::revise(tx, &mut npc, None, NpcEdit::default()).await.map(|()| Next::stay())?
            }
            Step::Picture(step) => step.take(self, subject(&tx.own_lens(), &npc).await?, tx, input).await?,
            Step::Bring => {
                changed(tx, input, Some(scene::bring(tx, &[Lot { name: npc.name.clone(), count: 1 }]).await?)).await?
            }
            Step::Keep => Next::stay().saying([npc::keep(tx, &npc).await?]),
            Step::Dismiss => {
                let news = scene::dismiss(tx, npc).await?;
                changed(tx, input, None).await?.saying([news])
            }
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NpcDeletion(Id<Npc>);

impl Page for NpcDeletion {
    const NAME: &'static str = "foe-delete";
    type Step = ();

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let question = phrase!("foes-delete-question", name = &lens.get(self.0).await?.name);
        Ok(pen.confirmation(question, ((), phrase!("foes.delete")), Vec::new(), FoePage(self.0)))
    }

    async fn act(self, (): (), tx: &Tx, _: &Input) -> Result<Next> {
        tx.require_gm()?;
        Ok(Next::to(OpenDrawer(Drawer::Npcs)).saying([npc::delete(tx, tx.get(self.0).await?).await?]))
    }
}

/// The scene's foes, then the prepared.
#[derive(Clone, Serialize, Deserialize)]
pub struct NpcList;

impl Page for NpcList {
    const NAME: &'static str = "npcs";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let line = |npc: &Npc| {
            say!(
                pen.language,
                "npc-line",
                name = &npc.name,
                hearts = npc.hearts.to_string(),
                power = npc.attributes.power
            )
        };
        let lines: Vec<_> =
            records::npcs(&lens).await?.iter().filter_map(|npc| npc.figures.as_ref().map(line)).collect();
        if lines.is_empty() {
            return Err(refusal!("npc-none"));
        }
        let (excerpt, turns) = pen.text(&lines);
        Ok(Reply::card(Card::new().title(say!(pen.language, "npc-list")).description(excerpt.text)).buttons(turns))
    }
}
