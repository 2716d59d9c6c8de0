//! The controls of the GM's Prep pages.

use super::{foes::typed_figures, items::typed_bases, prep::send_workbook};
use crate::{
    games::yaht6::{
        actions::{
            gear::Missing,
            npc,
            prep::{self, WareEdit},
            shop, spreadsheet,
            traits::fingerprint,
        },
        records::{self, Encounter, Figures, Shelf, Shop, Ware},
        screens::{
            self, foes,
            prep::{Step, ThingButton, home, list},
            scene::{Drawer, PrepButton},
        },
    },
    rules::yaht6::{
        character::{GearKind, Inventory, MAX_REMEDY, MAX_RUPEES, Note},
        health::MAX_BAR_HEARTS,
    },
    table::{Id, RecordId, Result, Stored, Tx, View, refusal},
    text::{Language, Name},
    ui::{Call, Form, Input, Press, Reply, say},
};

impl Press for PrepButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Home(encounters, shops) => {
                call.panel(|view, language| async move { home(&view, language, (encounters, shops)).await }).await
            }
            Self::List(drawer, page) => {
                call.panel(|view, language| async move { list(&view, language, drawer, page).await }).await
            }
            Self::Pick(drawer) => ThingButton(drawer, RecordId(call.pick()?), 0, Step::Show(0, 0)).press(call).await,
            Self::New(drawer) => {
                call.read().await?.require_gm()?;
                call.ask(new_form(call, drawer)).await
            }
            Self::Export => send_workbook(call).await,
            _ => {
                call.act(call.in_private(), |tx, language| async move { act(call.input(), &tx, language, self).await })
                    .await
            }
        }
    }
}

fn new_form(call: &Call, drawer: Drawer) -> Form {
    let language = call.actor().language;
    match drawer {
        Drawer::Npcs => foes::figures_form(language, &PrepButton::Create(drawer), None),
        Drawer::Wares => {
            screens::prep::ware_form(language, call.input().words().pop().unwrap_or(GearKind::Other), None)
        }
        Drawer::Encounters => screens::prep::encounter_form(language, None),
        Drawer::Shops => screens::prep::shop_form(language),
    }
}

async fn act(form: Input<'_>, tx: &Tx, language: Language, button: PrepButton) -> Result<Reply> {
    tx.require_gm()?;
    let name = || Name::new(form.first());
    let home = || home(tx, language, (0, 0));
    match button {
        PrepButton::Create(Drawer::Npcs) => {
            let (name, edit) = typed_figures(form)?;
            foes::foe(tx, language, &npc::create(tx, name, edit, false).await?).await
        }
        PrepButton::Create(Drawer::Encounters) if tx.find::<Encounter>(None, form.first()).await?.is_none() => {
            Ok(screens::prep::encounter(
                language,
                &prep::set_encounter(tx, None, name()?, form.text(1).unwrap_or_default()).await?,
            ))
        }
        PrepButton::Create(Drawer::Shops) => {
            screens::prep::shop(tx, language, &prep::shop(tx, name()?).await?, (0, 0)).await
        }
        PrepButton::CreateWare(kind) if tx.find::<Ware>(None, form.first()).await?.is_none() => {
            Ok(screens::prep::ware(language, &prep::define(tx, name()?, typed_ware(form, kind)?, None).await?))
        }
        PrepButton::Create(_) | PrepButton::CreateWare(_) => Err(refusal!("name-taken", name = form.first())),
        PrepButton::OpenShop(latest) if latest == records::stalls(tx).await?.last().map(Stored::id) => {
            let stall = shop::open(tx, &tx.get(form.record().ok_or_else(|| refusal!("pick-unknown"))?).await?).await?;
            Ok(home().await?.then_public(screens::shop::card(tx, stall.id(), 0).await?))
        }
        PrepButton::CloseSheets(closed) => {
            let (news, page) = (tx.close_sheets(closed).await?, home().await?);
            Ok(page.then_tell(tx.language(), news))
        }
        PrepButton::Confirm(id) => {
            let news = spreadsheet::confirm(tx, id).await?;
            Ok(home().await?.saying(language.say(news)))
        }
        PrepButton::Cancel(id) => spreadsheet::release(tx, id)
            .await
            .map(|_| Reply::text(say!(language, "table-cancelled")).with_menu(language)),
        _ => Ok(home().await?.outdated(language)),
    }
}

/// What was typed in a `ware_form`.
fn typed_ware(form: Input<'_>, kind: GearKind) -> Result<WareEdit> {
    let mut figures = Figures::default();
    match kind {
        GearKind::Weapon | GearKind::Armour | GearKind::Shield => {
            (figures.bases, figures.hearts) = (typed_bases(form, 3)?, form.optional_figure(4, 1..=MAX_BAR_HEARTS)?);
        }
        GearKind::Potion | GearKind::Fairy => figures.hp = form.optional_figure(3, 1..=MAX_REMEDY)?,
        GearKind::Mask => form.text(3).into_iter().try_for_each(|race| Missing::Race.fill(&mut figures, race))?,
        GearKind::Other => {}
    }
    let (price, note) = (form.optional_figure(1, 0..=MAX_RUPEES)?, form.text(2).map(Note::new).transpose()?);
    Ok(WareEdit { kind: Some(kind), figures, price, note, known: None })
}

/// A prepared thing, as it now stands.
enum Thing {
    Ware(Stored<Ware>),
    Encounter(Stored<Encounter>),
    Shop(Stored<Shop>),
}

impl Thing {
    async fn find(view: &View, drawer: Drawer, id: RecordId) -> Result<Option<Self>> {
        view.require_gm()?;
        Ok(match drawer {
            Drawer::Npcs => None,
            Drawer::Wares => view.try_get(id.into()).await?.map(Self::Ware),
            Drawer::Encounters => view.try_get(id.into()).await?.map(Self::Encounter),
            Drawer::Shops => view.try_get(id.into()).await?.map(Self::Shop),
        })
    }

    fn revision(&self) -> u32 {
        match self {
            Self::Ware(ware) => ware.revision(),
            Self::Encounter(encounter) => encounter.revision(),
            Self::Shop(shop) => shop.revision(),
        }
    }

    fn form(&self, language: Language, picked: &str) -> Option<Form> {
        Some(match self {
            Self::Ware(ware) => screens::prep::ware_form(language, ware.kind.kind(), Some(ware)),
            Self::Encounter(encounter) => screens::prep::encounter_form(language, Some(encounter)),
            Self::Shop(shop) => {
                screens::prep::shelf_form(language, shop, shop.shelves.iter().find(|shelf| shelf.item.is(picked))?)
            }
        })
    }
}

async fn draw(view: &View, language: Language, drawer: Drawer, id: RecordId, pages: (usize, usize)) -> Result<Reply> {
    match Thing::find(view, drawer, id).await? {
        Some(Thing::Ware(ware)) => Ok(screens::prep::ware(language, &ware)),
        Some(Thing::Encounter(encounter)) => Ok(screens::prep::encounter(language, &encounter)),
        Some(Thing::Shop(shop)) => screens::prep::shop(view, language, &shop, pages).await,
        None => match view.try_get(Id::from(id)).await? {
            Some(npc) => foes::foe(view, language, &npc).await,
            None => Ok(list(view, language, drawer, 0).await?.outdated(language)),
        },
    }
}

impl Press for ThingButton {
    async fn press(self, call: &Call) -> Result {
        let Self(drawer, id, revision, step) = self;
        if let Step::Ask | Step::AskShelf = step {
            let thing = Thing::find(&call.read().await?, drawer, id).await?;
            if let Some(form) = thing.and_then(|thing| thing.form(call.actor().language, call.input().first())) {
                return call.ask(form).await;
            }
        }
        if let Step::Show(shelves, wares) = step {
            return call
                .panel(|view, language| async move { draw(&view, language, drawer, id, (shelves, wares)).await })
                .await;
        }
        call.act(call.in_private(), |tx, language| async move {
            let thing = Thing::find(&tx, drawer, id).await?.filter(|thing| thing.revision() == revision);
            let Some(thing) = thing else {
                return Ok(draw(&tx, language, drawer, id, (0, 0)).await?.outdated(language));
            };
            if let Step::Delete = step {
                let news = match thing {
                    Thing::Ware(ware) => prep::delete(&tx, ware.clone(), &ware.name).await?,
                    Thing::Encounter(encounter) => prep::delete(&tx, encounter.clone(), &encounter.name).await?,
                    Thing::Shop(shop) => prep::delete(&tx, shop.clone(), &shop.name).await?,
                };
                return Ok(list(&tx, language, drawer, 0).await?.saying(language.say(news)));
            }
            change(call, &tx, thing, step).await?;
            draw(&tx, language, drawer, id, (if let Step::Stock = step { usize::MAX } else { 0 }, 0)).await
        })
        .await
    }
}

async fn change(call: &Call, tx: &Tx, thing: Thing, step: Step) -> Result {
    let form = call.input();
    match (thing, step) {
        (Thing::Ware(mut ware), _) => {
            let (mut name, mut edit) = (ware.name.clone(), WareEdit::default());
            match step {
                Step::Known(known) => edit.known = Some(known),
                Step::Power => edit.figures.bases = typed_bases(form, 0)?,
                _ => {
                    // The form comes filled in, so a blank field was emptied.
                    (name, edit) = (Name::new(form.first())?, typed_ware(form, ware.kind.kind())?);
                    (ware.price, ware.note) = (None, None);
                }
            }
            prep::revise(tx, &mut ware, name, edit).await
        }
        (Thing::Encounter(old), _) => {
            prep::set_encounter(tx, Some(old), Name::new(form.first())?, form.text(1).unwrap_or_default())
                .await
                .map(drop)
        }
        (Thing::Shop(mut shop), Step::Stock) => {
            let new = call.values().iter().filter(|item| shop.shelves.iter().all(|shelf| !shelf.item.is(item)));
            let shelves = new
                .map(|item| Ok(Shelf { item: Name::new(item)?, price: None, stock: None }))
                .collect::<Result<_>>()?;
            prep::stock(tx, &mut shop, shelves).await
        }
        (Thing::Shop(mut shop), Step::Shelf(mark)) => {
            let item = shop.shelves.iter().map(|shelf| shelf.item.clone()).find(|item| fingerprint(item) == mark);
            let (price, stock) =
                (form.optional_figure(0, 0..=MAX_RUPEES)?, form.optional_figure(1, 0..=Inventory::MAX_QUANTITY)?);
            prep::stock(tx, &mut shop, item.map(|item| Shelf { item, price, stock }).into_iter().collect()).await
        }
        (Thing::Shop(mut shop), Step::Unstock) => prep::unstock(tx, &mut shop, form.first()).await,
        (Thing::Shop(_), _) => Err(refusal!("button-unknown")),
    }
}
