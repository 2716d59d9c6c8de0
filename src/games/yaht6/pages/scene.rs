//! The GM's page of the scene where they stand, and a foe's attack.

use serde::{Deserialize, Serialize};

use indexmap::IndexMap;

use super::{
    foe::{FoePage, NpcFigures},
    prep::{Drawer, OpenDrawer},
};
use crate::{
    campaign::Stage,
    games::yaht6::{
        actions::{attack, gm_choices::seated, lots, npc, scene},
        records::{Encounter, Target},
        screens::check,
    },
    rules::yaht6::npc::Npc,
    table::{Id, Lens, Result, Seen, Tx, UserId, phrase},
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
        let attacks = foes.iter().filter(|foe| !foe.is_down).map(|foe| option(Attacking(foe.id()).into(), foe));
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
            .rows(pen.short_menu(phrase!("foes.attacker"), attacks))
            .rows(pen.short_menu(phrase!("foes.start"), encounters))
            .buttons(turns)
            .rows(pen.short_menu(phrase!("foes.fetch"), others))
            .buttons(vec![
                pen.act(Step::New, phrase!("foes.new")).icon("➕").style(ButtonStyle::Primary),
                pen.go(OpenDrawer(Drawer::Npcs), phrase!("foes.prepared")),
            ])
            .buttons(clear.into_iter().chain([pen.back(Door::Gm)]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let news = match step {
            Step::New => {
                let (name, edit) = input.ask(NpcFigures::form(None))?.into_edit();
                npc::create(tx, name, edit, true).await.map(|_| None)?
            }
            Step::Start(encounter) => Some(scene::start(tx, &tx.get(encounter).await?).await?),
            Step::Fetch(place) => scene::fetch(tx, place).await?,
            Step::Clear => scene::clear(tx).await.map(|_| None)?,
        };
        Ok(Next::stay().tell(news))
    }
}

/// Asks whom that foe attacks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attacking(pub Id<Npc>);

impl Page for Attacking {
    const NAME: &'static str = "attack";
    /// None for everyone.
    type Step = Option<UserId>;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let party = Target::with_party(&lens, &[]).await?;
        let options = party.iter().filter(|target| target.is_standing).map(|target| {
            let summary =
                plain!(pen.language, "attack-target", hearts = target.hearts.to_string(), defence = target.defence);
            pen.option(target.player, &target.label).description(summary)
        });
        let everyone = pen.option(None, phrase!("gm-panel.everyone")).icon("👥");
        let foe = lens.get(self.0).await?;
        Ok(Reply::news(pen.language, phrase!("attack-whom", foe = &foe.name, power = foe.open()?.attributes.power))
            .rows(pen.menu(phrase!("health.pick"), options.chain([everyone])))
            .buttons(vec![pen.back(ScenePage)]))
    }

    async fn act(self, target: Option<UserId>, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let attack = attack::launch(tx, &tx.get(self.0).await?, seated(tx, target).await?).await?;
        Ok(Next::to(ScenePage).post(check::attack(&tx.table_lens(), input.emojis(), attack).await?))
    }
}
