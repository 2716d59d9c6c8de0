//! The GM's page of the scene where they stand.

use serde::{Deserialize, Serialize};

use indexmap::IndexMap;

use super::{
    foe::{FoePage, NpcFigures},
    prep::{Drawer, OpenDrawer},
    strike::StrikePage,
};
use crate::{
    campaign::Stage,
    games::yaht6::{
        actions::{lots, scene},
        records::{Clash, Encounter},
        screens::posting,
    },
    rules::yaht6::npc::Npc,
    table::{Id, Lens, Result, Seen, Tx, phrase},
    text::{Key, Language, Name},
    ui::{ButtonStyle, Card, Door, Input, Link, MenuOption, Next, Page, Pen, Reply, plain, say},
};

/// How many of the scene's foes are written out above the menu, which has them all.
const LISTED: usize = 10;

pub fn link() -> Link {
    ScenePage.into()
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ScenePage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    New,
    Start(Id<Encounter>),
    /// The foes of another place.
    Fetch(Key),
    Clear,
}

/// `option`, with an NPC's hearts and Power under its name.
pub fn with_figures(option: MenuOption, language: Language, npc: &Seen<Npc>) -> MenuOption {
    let summary =
        |npc: &Npc| plain!(language, "foes-summary", hearts = npc.hearts.to_string(), power = npc.attributes.power);
    npc.figures.iter().map(summary).fold(option, MenuOption::description)
}

/// `option`, with an encounter's foes under its name.
pub fn with_foes(option: MenuOption, encounter: &Encounter) -> MenuOption {
    if encounter.foes.is_empty() { option } else { option.description(lots::write(&encounter.foes)) }
}

impl Page for ScenePage {
    const NAME: &'static str = "scene";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (all, language) = (lens.grouped::<Npc>().await?, pen.language);
        let (foes, elsewhere): (Vec<_>, Vec<_>) = all.iter().partition(|npc| npc.stage.is_at(lens.reader().spot()));
        let mut lines = Vec::new();
        for foe in foes.iter().take(LISTED) {
            lines.push(phrase!(
                "foes-line",
                name = &foe.name,
                hearts = foe.open()?.hearts.to_string(),
                down = foe.is_down
            ));
        }
        lines.extend((foes.len() > LISTED).then(|| phrase!("sheet-more", n = foes.len() - LISTED)));
        lines.push(if foes.is_empty() { phrase!("foes-nobody") } else { phrase!("foes-present") });

        let option = |page: Link, foe: &Seen<Npc>| with_figures(pen.option_to(page, &foe.name), language, foe);
        let pages = foes.iter().map(|foe| option(FoePage(foe.id()).into(), foe));
        let strike = foes.iter().any(|foe| !foe.is_down).then(|| pen.go(StrikePage(None), phrase!("fight.strike")));
        let (encounters, turns) = pen.library::<Encounter>(&lens).await?;
        let encounters = encounters.iter().map(|it| with_foes(pen.option(Step::Start(it.id()), &it.name), it));
        let mut others: IndexMap<&str, Vec<&Name>> = IndexMap::new();
        for foe in elsewhere {
            if let Stage::In(place) = &foe.stage {
                others.entry(place).or_default().push(&foe.name);
            }
        }
        let others = others.into_iter().map(|(place, names)| pen.option(Step::Fetch(Key::of(place)), names));
        let clear = (!foes.is_empty()).then(|| pen.act(Step::Clear, phrase!("foes.clear")));
        Ok(Reply::card(Card::new().title(say!(language, "foes.title")).description(language.lines(lines)))
            .rows(pen.short_menu(phrase!("foes.pick"), pages))
            .rows(pen.short_menu(phrase!("foes.start"), encounters))
            .buttons(turns)
            .rows(pen.short_menu(phrase!("foes.fetch"), others))
            .buttons(vec![
                pen.act(Step::New, phrase!("foes.new")).icon("➕").style(ButtonStyle::Primary),
                pen.go(OpenDrawer(Drawer::Npcs), phrase!("foes.prepared")),
            ])
            .buttons(strike.into_iter().chain(clear).chain([pen.back(Door::Gm)]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let clash = match step {
            Step::New => {
                let (name, edit) = input.ask(NpcFigures::form(None))?.into_edit();
                Some(scene::improvise(tx, name, edit).await?)
            }
            Step::Start(encounter) => Some(scene::start(tx, &tx.get(encounter).await?).await?),
            Step::Fetch(place) => scene::fetch(tx, place).await?,
            Step::Clear => scene::clear(tx).await.map(|_| None)?,
        };
        changed(tx, input, clash).await
    }
}

/// This page, with the card of the foes that came in. If none did, the fight's lowest card is redrawn.
pub async fn changed(tx: &Tx, input: &Input, entrance: Option<Id<Clash>>) -> Result<Next> {
    Ok(Next::to(ScenePage).post(match entrance {
        Some(clash) => posting::posted(&tx.own_lens(), input.emojis(), clash).await?,
        None => posting::mending(Reply::silence(), &tx.own_lens(), input.emojis(), None).await?,
    }))
}
