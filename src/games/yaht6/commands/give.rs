//! The controls of the GM's page that hands things out.

use super::items::typed_item;
use crate::{
    games::yaht6::{
        actions::{self, gear::Added},
        records,
        screens::{
            self,
            give::{self, Gift, GiveButton},
            scene::SceneButton,
        },
    },
    rules::yaht6::{
        character::{Character, MAX_RUPEES},
        loot::MAX_LOOT_DICE,
    },
    table::{Id, Player, Result, Stored, View},
    text::Language,
    ui::{Call, Press, Reply, back},
};

impl Press for GiveButton {
    async fn press(self, call: &Call) -> Result {
        let (chosen, page) = match self {
            Self::Page(page) => (None, page),
            Self::Pick => (call.input().record(), 0),
            Self::Open(id) => (Some(id), 0),
            Self::Crystal => return crystal(call).await,
            Self::Ask(id, gift) => {
                let sheet = find(&call.read().await?, id).await?;
                match sheet.and_then(|sheet| give::form(call.actor().language, &sheet, gift)) {
                    Some(form) => return call.ask(form).await,
                    None => (Some(id), 0),
                }
            }
            Self::Grant(id, revision, gift) => return grant(call, id, revision, gift).await,
        };
        call.panel(
            |view, language| async move { Ok(give::page(language, &records::party(&view).await?, chosen, page)) },
        )
        .await
    }
}

/// None unless its player still plays it.
async fn find(view: &View, id: Id<Character>) -> Result<Option<Stored<Character>>> {
    Ok(records::party(view).await?.into_iter().find(|sheet| sheet.id() == id))
}

/// The player of that character, if it is still as it was drawn.
async fn taker(view: &View, id: Id<Character>, revision: u32) -> Result<Option<Player>> {
    let Some(sheet) = find(view, id).await?.filter(|sheet| sheet.revision() == revision) else { return Ok(None) };
    let Some(id) = sheet.owner() else { return Ok(None) };
    Ok(Some(view.seat(id).await?.map_or_else(|| Player { id, name: sheet.name.to_string() }, |seat| seat.player)))
}

async fn draw(view: &View, language: Language, id: Id<Character>) -> Result<Reply> {
    Ok(give::page(language, &records::party(view).await?, Some(id), 0))
}

async fn crystal(call: &Call) -> Result {
    call.panel(|view, language| async move {
        let question = screens::gm::crystal_panel(&actions::health::living(&view).await?, language);
        Ok(question.buttons(vec![back(language, &SceneButton::Give)]))
    })
    .await
}

async fn grant(call: &Call, id: Id<Character>, revision: u32, gift: Gift) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let Some(player) = taker(&tx, id, revision).await? else {
            return Ok(draw(&tx, language, id).await?.outdated(language));
        };
        let news = match gift {
            Gift::Loot => {
                let spoils =
                    actions::loot::search(&tx, Some(player), call.input().figure(0, 1..=MAX_LOOT_DICE)?).await?;
                let card = screens::blow::loot_card(&spoils, tx.language(), call.emojis());
                return Ok(draw(&tx, language, id).await?.then_public(card));
            }
            Gift::Item => match actions::gear::add(&tx, Some(player), typed_item(call.input())?, None).await? {
                Added::Done(news) => news,
                Added::InDoubt(question) => {
                    let question = screens::items::which_kind(language, &question).to(call.in_private());
                    return Ok(question.buttons(vec![back(language, &GiveButton::Open(id))]));
                }
            },
            Gift::Rupees => {
                let amount = call.input().figure(0, 1..=MAX_RUPEES)?;
                tx.edit_sheet(Some(player), |sheet| actions::items::earn(sheet, amount, call.input().text(1))).await?
            }
            Gift::Container => actions::health::give_container(&tx, &player).await?,
        };
        Ok(draw(&tx, language, id).await?.then_tell(tx.language(), news))
    })
    .await
}
