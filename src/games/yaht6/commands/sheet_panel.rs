//! The sheet as a panel: its doors, and where each of its controls leads.

use super::{
    character::start_creation,
    roll::first_card,
    sheet_deeds::{self, Outcome},
};
use crate::{
    games::yaht6::{
        actions::{
            character::own_sheet,
            items,
            roll::{self, Order, Thrower},
            traits, typed,
        },
        screens::{
            self,
            sheet::{self, Deed, Gesture, Leaf, SheetButton, SheetControl, Tab},
        },
    },
    rules::yaht6::{attribute::Attribute, character::Character},
    table::{Id, Phrase, Result, View, refusal},
    text::Language,
    ui::{Answer, Call, Input, Press, Reply, back},
};

const SUMMARY: Leaf = Leaf::Tab(Tab::Front);

/// The actor's own sheet, or creation if they have none.
pub async fn open(call: &Call) -> Result {
    call.declare(call.in_private());
    let sheet = call.read().await?.active::<Character>(call.actor().player.id).await?;
    match sheet {
        Some(sheet) => open_character(call, sheet.id()).await,
        None => start_creation(call).await,
    }
}

pub async fn open_character(call: &Call, id: Id<Character>) -> Result {
    show(call, id, SUMMARY, 0, false).await
}

async fn show(call: &Call, id: Id<Character>, leaf: Leaf, page: usize, is_secret: bool) -> Result {
    call.panel(|view, language| async move { sheet::panel(&view, language, id, leaf, page, is_secret).await }).await
}

/// With no news, the control was out of date.
fn told(sheet: Reply, view: &View, language: Language, news: Option<Phrase>) -> Reply {
    match news {
        Some(news) => sheet.then_tell(view.language(), news),
        None => sheet.outdated(language),
    }
}

impl Press for SheetButton {
    async fn press(self, call: &Call) -> Result {
        let (id, tab, page) = match self {
            Self::Open(id, tab) => (id, tab, 0),
            Self::Turn(id, tab, page) => (id, tab, page),
            Self::Spend(id, _) => (id, Tab::Traits, 0),
            Self::Handle(id, page) => (id, Tab::Items, page),
        };
        let draw = |view: View, language| async move {
            if call.is_private(Answer::Redraw) {
                sheet::private(&view, language, id, Leaf::Tab(tab), page).await
            } else {
                sheet::shared(&view, language, id, tab, page).await
            }
        };
        if matches!(self, Self::Open(..) | Self::Turn(..)) {
            return call.show(Answer::Redraw, draw).await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            let news = match self {
                Self::Spend(_, mark) => traits::use_offered(&tx, id, mark).await?,
                _ => items::handle(&tx, id, call.input().first()).await?,
            };
            Ok(told(draw(View::clone(&tx), language).await?, &tx, language, news))
        })
        .await
    }
}

impl Press for SheetControl {
    async fn press(self, call: &Call) -> Result {
        let Self(id, gesture, is_secret) = self;
        let (gesture, fields) = match gesture {
            Gesture::Menu(_) => (serde_json::from_str(call.input().first()).unwrap_or(gesture), Input::default()),
            _ => (gesture, call.input()),
        };
        match gesture {
            Gesture::Menu(_) => open_character(call, id).await,
            Gesture::Show(leaf, page) => show(call, id, leaf, page, is_secret).await,
            Gesture::Roll(attribute) => throw(call, id, attribute).await,
            Gesture::Ask(deed) => ask(call, id, deed, is_secret).await,
            Gesture::Do(deed, revision, page) => act(call, id, deed, revision, page, fields, is_secret).await,
            Gesture::Switch(to) => switch(call, to).await,
            Gesture::Create => start_creation(call).await,
        }
    }
}

async fn throw(call: &Call, id: Id<Character>, attribute: Attribute) -> Result {
    call.act(Answer::Public, |tx, _| async move {
        let Some(player) = sheet_deeds::player_of(&tx, &own_sheet(&tx, id).await?).await? else {
            let language = tx.actor().language;
            let sheet = sheet::private(&tx, language, id, SUMMARY, 0).await?;
            return Ok(told(sheet, &tx, language, None).to(call.in_private()));
        };
        let begun = roll::begin(&tx, &Thrower::Player(player), Order::new(typed::aim(&[attribute]))).await?;
        Ok(first_card(call, &tx, &begun))
    })
    .await
}

async fn ask(call: &Call, id: Id<Character>, deed: Deed, is_secret: bool) -> Result {
    let sheet = own_sheet(&call.read().await?, id).await?;
    call.ask(sheet::form(call.actor().language, &sheet, deed, is_secret).ok_or_else(|| refusal!("button-unknown"))?)
        .await
}

async fn act(
    call: &Call,
    id: Id<Character>,
    deed: Deed,
    revision: u32,
    page: usize,
    fields: Input<'_>,
    is_secret: bool,
) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        tx.set_secret(is_secret.then_some(true));
        let outcome = sheet_deeds::perform(&tx, id, revision, deed, fields).await?;
        // What was added is at the end of its list.
        let page = if matches!(deed, Deed::Add | Deed::Note) { usize::MAX } else { page };
        let sheet = sheet::panel(&tx, language, id, deed.leaf(), page, is_secret).await?;
        Ok(match outcome {
            None => told(sheet, &tx, language, None),
            Some(Outcome::News(news)) => told(sheet, &tx, language, Some(news)),
            Some(Outcome::Offer(bag, with, news)) => {
                sheet.then_public(screens::items::bag_offer(tx.language(), bag, with, news))
            }
            Some(Outcome::Doubt(question)) => screens::items::which_kind(language, &question)
                .buttons(vec![back(language, &SheetButton::Open(id, Tab::Items))])
                .to(call.in_private()),
        })
    })
    .await
}

async fn switch(call: &Call, id: Id<Character>) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let character = tx.character(id.raw()).await?.ok_or_else(|| refusal!("record-gone"))?;
        let news = tx.switch_to(&character).await?;
        Ok(told(sheet::private(&tx, language, id, SUMMARY, 0).await?, &tx, language, news))
    })
    .await
}
