//! All the prepared things of one kind, and making a new one.

use serde::{Deserialize, Serialize};

use super::{
    encounter::{self, PreparedEncounter},
    home::Home,
    shop::{self, PreparedShop},
    ware::{self, PreparedWare},
};
use crate::{
    games::yaht6::{
        actions::{npc, prep},
        pages::{
            foe::{FoePage, NpcFigures},
            scene::{with_figures, with_foes},
        },
        records::{Encounter, Shop, Ware},
        screens::{items::priced, pieces::GM_COLOUR},
    },
    rules::yaht6::{character::GearKind, npc::Npc},
    table::{Id, Lens, Record, Result, Tx, phrase, phrase_for},
    text::{Name, Word, words},
    ui::{ButtonStyle, Card, Field, Input, MenuOption, Next, Page, Pen, PushButton, Reply, Row, form},
};

words! {
    /// One kind of prepared thing.
    pub enum Drawer as "drawer" {
        Npcs = "npcs",
        Wares = "wares",
        Encounters = "encounters",
        Shops = "shops",
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OpenDrawer(pub Drawer);

/// What to make.
#[derive(Serialize, Deserialize)]
pub enum New {
    Npc,
    Ware(GearKind),
    Encounter,
    Shop,
}

form! {
    struct NewShop() = Drawer::Shops => {
        name: Name = Field::line(phrase!("panel.name")),
    }
}

impl OpenDrawer {
    /// One menu's worth, and the buttons to the rest.
    async fn contents(&self, lens: &Lens, pen: &Pen<Self>) -> Result<(Vec<MenuOption>, Vec<PushButton>)> {
        let language = pen.language;
        Ok(match self.0 {
            Drawer::Npcs => {
                let (npcs, turns) = pen.library::<Npc>(lens).await?;
                (
                    npcs.iter()
                        .map(|npc| with_figures(pen.option_to(FoePage(npc.id()), &npc.name), language, npc))
                        .collect(),
                    turns,
                )
            }
            Drawer::Wares => {
                let (wares, turns) = pen.library::<Ware>(lens).await?;
                let options = wares.iter().filter_map(|it| {
                    Some(pen.option_to(PreparedWare(it.id()), priced(&it.item, it.entry.as_ref()?.price)))
                });
                (options.collect(), turns)
            }
            Drawer::Encounters => {
                let (all, turns) = pen.library::<Encounter>(lens).await?;
                (
                    all.iter().map(|it| with_foes(pen.option_to(PreparedEncounter(it.id()), &it.name), it)).collect(),
                    turns,
                )
            }
            Drawer::Shops => {
                let (all, turns) = pen.library::<Shop>(lens).await?;
                (
                    all.iter()
                        .map(|it| shop::described(pen.option_to(PreparedShop(it.id()), &it.name), it, language))
                        .collect(),
                    turns,
                )
            }
        })
    }
}

impl Page for OpenDrawer {
    const NAME: &'static str = "y-drawer";
    type Step = New;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (language, (options, turns)) = (pen.language, self.contents(&lens, pen).await?);
        let new = |what| vec![pen.act(what, phrase!("prep.new")).icon("➕").style(ButtonStyle::Primary)];
        let mut buttons = match self.0 {
            Drawer::Npcs => new(New::Npc),
            Drawer::Wares => GearKind::ALL.iter().map(|kind| pen.act(New::Ware(*kind), *kind).icon("➕")).collect(),
            Drawer::Encounters => new(New::Encounter),
            Drawer::Shops => new(New::Shop),
        };
        buttons.push(pen.back(Home));
        Ok(card(language.say(self.0), language.say(phrase_for!("drawer-purpose", self.0)))
            .rows(pen.short_menu(phrase!("prep.pick"), options))
            .buttons(turns)
            .rows(buttons.chunks(3).map(|row| Row::Buttons(row.to_vec()))))
    }

    async fn act(self, what: New, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        Ok(match what {
            New::Npc => {
                let (name, edit) = input.ask(NpcFigures::form(None))?.into_edit();
                Next::to(FoePage(npc::create(tx, name, edit, false).await?.id()))
            }
            New::Ware(kind) => Next::to(ware::create(tx, input, kind).await?),
            New::Encounter => Next::to(encounter::create(tx, input).await?),
            New::Shop => Next::to(PreparedShop(prep::shop(tx, input.ask(NewShop::form())?.name).await?.id())),
        })
    }
}

pub fn card(title: String, text: String) -> Reply {
    Reply::card(Card::new().title(title).description(text).colour(GM_COLOUR))
}

impl Drawer {
    /// Ends a thing's page. A deletion is not asked about, since Undo brings it back.
    pub(super) fn last_row<P: Page>(self, pen: &Pen<P>, edit: Option<P::Step>, delete: P::Step) -> Vec<PushButton> {
        let edit = edit.map(|edit| pen.act(edit, phrase!("panel.edit")));
        let delete = pen.act(delete, phrase!("foes.delete")).style(ButtonStyle::Danger);
        edit.into_iter().chain([delete, pen.back(OpenDrawer(self))]).collect()
    }

    pub(super) async fn delete<T: Record>(self, tx: &Tx, id: Id<T>) -> Result<Next> {
        Ok(Next::to(OpenDrawer(self)).saying([prep::delete(tx, tx.get(id).await?).await?]))
    }
}
