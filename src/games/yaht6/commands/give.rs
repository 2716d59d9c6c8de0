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
        npc::Lot,
    },
    table::{Id, Player, Result, Stored, View, refusal},
    text::Name,
    ui::{Call, Press, back},
};

impl Press for GiveButton {
    async fn press(self, call: &Call) -> Result {
        let (id, page, is_secret) = match self {
            Self::Page(page) => {
                return call.panel(|view, language| async move { give::list(&view, language, page).await }).await;
            }
            Self::Pick => (call.input().record().ok_or_else(|| refusal!("pick-unknown"))?, 0, false),
            Self::Open(id, page, is_secret) => (id, page, is_secret),
            Self::Crystal => return crystal(call).await,
            Self::Ask(id, gift, is_secret) => {
                let sheet = find(&call.read().await?, id).await?;
                match sheet.and_then(|sheet| give::form(call.actor().language, &sheet, gift, is_secret)) {
                    Some(form) => return call.ask(form).await,
                    None => (id, 0, is_secret),
                }
            }
            Self::Grant(id, revision, gift, is_secret) => return grant(call, id, revision, gift, is_secret).await,
        };
        call.panel(|view, language| async move { give::gifts(&view, language, id, page, is_secret).await }).await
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

async fn crystal(call: &Call) -> Result {
    call.panel(|view, language| async move {
        let question = screens::gm::crystal_panel(&view, language).await?;
        Ok(question.buttons(vec![back(language, &SceneButton::Give)]))
    })
    .await
}

async fn grant(call: &Call, id: Id<Character>, revision: u32, gift: Gift, is_secret: bool) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        tx.set_secret(is_secret.then_some(true));
        let Some(player) = taker(&tx, id, revision).await? else {
            return Ok(give::gifts(&tx, language, id, 0, is_secret).await?.outdated(language));
        };
        let news = match gift {
            Gift::Loot => {
                let spoils =
                    actions::loot::search(&tx, Some(player), call.input().figure(0, 1..=MAX_LOOT_DICE)?).await?;
                let card = screens::blow::loot_card(&spoils, tx.language(), call.emojis());
                return Ok(give::gifts(&tx, language, id, 0, is_secret).await?.then_public(card));
            }
            Gift::Item => match actions::gear::add(&tx, Some(player), typed_item(call.input())?, None).await? {
                Added::Done(news) => news,
                Added::InDoubt(question) => {
                    let question = screens::items::which_kind(language, &question).to(call.in_private());
                    return Ok(question.buttons(vec![back(language, &GiveButton::Open(id, 0, is_secret))]));
                }
            },
            Gift::Rupees => {
                let amount = call.input().figure(0, 1..=MAX_RUPEES)?;
                actions::items::earn(&tx, Some(player), amount, call.input().text(1)).await?
            }
            Gift::Wares => {
                let lots = call
                    .values()
                    .iter()
                    .map(|name| Ok(Lot { name: Name::new(name)?, count: 1 }))
                    .collect::<Result<Vec<_>>>()?;
                actions::prep::hand_out(&tx, &mut tx.get(id).await?, &lots).await?
            }
            Gift::Container => actions::health::give_container(&tx, &player).await?,
        };
        Ok(give::gifts(&tx, language, id, 0, is_secret).await?.then_tell(tx.language(), news))
    })
    .await
}
