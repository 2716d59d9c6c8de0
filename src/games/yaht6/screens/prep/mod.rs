//! The GM's Prep pages: all that is prepared, a drawer for each kind, and what a spreadsheet would change.

mod things;

pub use self::things::{Step, ThingButton, encounter, encounter_form, shelf_form, shop, ware, ware_form};
use super::{
    foes,
    gm_controls::GM_COLOUR,
    items::priced,
    pieces::{abridged, say_lines, titled},
    scene::{Drawer, PrepButton},
};
use crate::{
    games::yaht6::{
        actions::spreadsheet::{Found, Outcome, Plan},
        records::{self, Encounter, PendingPrep, Shop, Ware},
    },
    rules::yaht6::{character::GearKind, npc::Npc},
    table::{Id, Phrase, Result, Stored, View, phrase, phrase_for},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Door, Field, Form, MenuOption, Reply, Row, back, batch_picker, plain, say, switch},
};

/// So many fit in a message.
const FAULTS: usize = 15;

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

pub fn exported(language: Language, (book, is_template): (Vec<u8>, bool)) -> Reply {
    let name = format!("{}.xlsx", plain!(language, "prep.file"));
    Reply::text(say!(language, "prep-exported", template = is_template)).file(&name, book).with_menu(language)
}

/// What a file would change. Nothing has, yet.
pub fn preview(language: Language, found: &Found, plan: &Plan, pending: Id<PendingPrep>) -> Reply {
    let list = |heading: Phrase, names: Vec<&str>| {
        let heading = language.say(heading.with("n", names.len()));
        (!names.is_empty())
            .then(|| format!("{heading} {}", abridged(language, names.into_iter().map(|name| language.say(name)))))
    };
    let named = |outcome| plan.names(outcome).into_iter().map(|name| &**name).collect();
    let (removed, restocked) = (plan.removed(), plan.restocked());
    let lines = [
        list(phrase!("prep-preview.new"), named(Outcome::New)),
        list(phrase!("prep-preview.changed"), named(Outcome::Changed)),
        list(phrase!("prep-preview.removed"), removed.iter().map(String::as_str).collect()),
        list(phrase!("prep-preview.restocked"), restocked.iter().map(String::as_str).collect()),
        list(phrase!("prep-preview.unchanged"), named(Outcome::Unchanged)),
        list(phrase!("prep-preview.columns"), found.ignored_columns.iter().map(String::as_str).collect()),
        list(phrase!("prep-preview.tabs"), found.ignored_tabs.iter().map(String::as_str).collect()),
        found.guess.map(|encoding| say!(language, "prep-guessed", encoding = encoding)),
    ];
    let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    Reply::card(titled(&say!(language, "prep-preview.title"), &text, GM_COLOUR)).buttons(vec![
        PrepButton::Confirm(pending).button(plain!(language, "prep.confirm")).style(ButtonStyle::Success),
        PrepButton::Cancel(pending).button(plain!(language, "table-cancel")),
    ])
}

pub fn faults(language: Language, found: &Found, faults: Vec<Phrase>) -> Reply {
    let more = (faults.len() > FAULTS).then(|| phrase!("party.more", n = faults.len() - FAULTS));
    let guess = found.guess.map(|encoding| phrase!("prep-guessed", encoding = encoding));
    let heading = phrase!("prep-faults", n = faults.len());
    Reply::text(say_lines(
        language,
        [heading].into_iter().chain(faults.into_iter().take(FAULTS)).chain(more).chain(guess),
    ))
}
