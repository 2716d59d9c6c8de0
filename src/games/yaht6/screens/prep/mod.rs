//! The GM's Prep pages: all that is prepared, and a drawer for each kind.

mod spreadsheet;
mod things;

pub use self::{
    spreadsheet::{ImportButton, exported, faults, reviewed},
    things::{Step, ThingButton, encounter, encounter_form, shelf_form, shop, ware, ware_form},
};
use super::{
    foes,
    gm_controls::GM_COLOUR,
    items::priced,
    pieces::titled,
    scene::{Drawer, PrepButton},
};
use crate::{
    games::yaht6::records::{self, Encounter, Shop, Ware},
    rules::yaht6::{character::GearKind, npc::Npc},
    table::{Result, Stored, View, phrase_for},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Door, Field, Form, MenuOption, Reply, Row, back, batch_picker, plain, say, switch},
};

pub async fn home(view: &View, language: Language, pages: (usize, usize)) -> Result<Reply> {
    let foes = records::foes(view).await?;
    let counts = [
        view.count::<Npc>().await?,
        view.count::<Ware>().await?,
        view.count::<Encounter>().await?,
        view.count::<Shop>().await?,
    ];
    let drawer = |(drawer, count): (&Drawer, usize)| {
        PrepButton::List(*drawer, 0).button(format!("{} · {count}", language.plain(*drawer)))
    };
    let drawers: Vec<_> = Drawer::ALL.iter().zip(counts).map(drawer).collect();
    let open = PrepButton::OpenShop(records::stalls(view).await?.last().map(Stored::id));
    let shops = view.batch(pages.1).await?;
    let turn = |page| PrepButton::Home(pages.0, page);
    Ok(Reply::card(titled(&say!(language, "prep.heading"), &say!(language, "prep.intro"), GM_COLOUR))
        .rows(foes::encounters(view, language, &foes, pages.0, |page| PrepButton::Home(page, shops.number)).await?)
        .rows(batch_picker(
            language,
            &open,
            plain!(language, "prep.open-shop"),
            &shops,
            |shop| shop_option(language, shop),
            turn,
        ))
        .rows(drawers.chunks(2).map(|pair| Row::Buttons(pair.to_vec())))
        .buttons(vec![
            PrepButton::Export.button(plain!(language, "prep.export")).icon("📥"),
            switch(PrepButton::CloseSheets, view.has_closed_sheets().await?, plain!(language, "prep.closed-sheets")),
        ])
        .buttons(vec![back(language, &Door::Gm)]))
}

fn shop_option(language: Language, shop: &Stored<Shop>) -> MenuOption {
    MenuOption::new(&*shop.name, shop.id().raw().0).description(plain!(
        language,
        "prep-shelves",
        n = shop.shelves.len()
    ))
}

pub async fn list(view: &View, language: Language, drawer: Drawer, page: usize) -> Result<Reply> {
    view.require_gm()?;
    let (pick, turn) = (&PrepButton::Pick(drawer), |page| PrepButton::List(drawer, page));
    let prompt = plain!(language, "prep.pick");
    let ware = |ware: &Stored<Ware>| MenuOption::new(language.plain(priced(ware, ware.price)), ware.id().raw().0);
    let menu = match drawer {
        Drawer::Npcs => {
            batch_picker(language, pick, prompt, &view.batch(page).await?, |npc| foes::option(language, npc), turn)
        }
        Drawer::Wares => batch_picker(language, pick, prompt, &view.batch(page).await?, ware, turn),
        Drawer::Encounters => {
            batch_picker(language, pick, prompt, &view.batch(page).await?, foes::encounter_option, turn)
        }
        Drawer::Shops => {
            batch_picker(language, pick, prompt, &view.batch(page).await?, |shop| shop_option(language, shop), turn)
        }
    };
    let (new, way_out) = (PrepButton::New(drawer), back(language, &PrepButton::Home(0, 0)));
    let card =
        Reply::card(titled(&language.say(drawer), &language.say(phrase_for!("drawer-purpose", drawer)), GM_COLOUR))
            .rows(menu);
    Ok(if drawer == Drawer::Wares {
        let kinds = GearKind::ALL.iter().map(|kind| MenuOption::new(language.plain(*kind), kind.word())).collect();
        card.rows([Row::Menu(new.menu(plain!(language, "prep.new-ware"), kinds))]).buttons(vec![way_out])
    } else {
        card.buttons(vec![new.button(plain!(language, "prep.new")).icon("➕").style(ButtonStyle::Primary), way_out])
    })
}

pub fn shop_form(language: Language) -> Form {
    let name = Field::new(plain!(language, "foes-field.name"), "name").max_length(64);
    PrepButton::Create(Drawer::Shops).form(language.plain(Drawer::Shops), vec![name])
}
