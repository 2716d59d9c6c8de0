//! A request's card, which tells the rolls of all who answer it.

use serde::{Deserialize, Serialize};

use super::roll;
use crate::{
    campaign::{Request, request_around, request_frame},
    games::addons::{
        pages::{OwnRoll, Ruling},
        records::{SeenRoll, Turn},
    },
    table::{Id, Lens, Result, Seen},
    text::Language,
    ui::{Button, Menu, Reply, Row, limits, plain, say},
};

/// In characters. A crowd that needs more has only its results told, so that nobody is cut off.
const ROOM_FOR_ROLLS: usize = 2400;
const NAME: usize = 32;

/// Answers a request with Pouvoir alone.
#[derive(Serialize, Deserialize)]
pub struct NoDice(pub Id<Request>);

impl Button for NoDice {
    const SCOPE: &'static str = "addons-no-dice";
}

/// For the table.
pub async fn card(lens: &Lens, id: Id<Request>) -> Result<Reply> {
    let table = lens.for_table();
    let (request, language, mut rolls) = (table.get(id).await?, table.language(), Vec::<Seen<Turn>>::new());
    for roll in request.rolls.clone() {
        rolls.extend(table.try_get(roll.into()).await?);
    }
    let is_crowded = rolls.iter().map(|roll| account(roll, language).chars().count()).sum::<usize>() > ROOM_FOR_ROLLS;
    let accounts = rolls.iter().map(|roll| {
        let text = if is_crowded { language.say(roll.result.clone()) } else { account(roll, language) };
        (language.say(limits::clip(&roll.who, NAME)), text)
    });
    let price = request.difficulty.as_ref().filter(|_| !request.awaited.is_empty());
    let no_dice = price.map(|(n, _)| NoDice(id).button(plain!(language, "addons-no-dice", n = *n)));
    let ruling = rolls.iter().find(|roll| roll.awaits_gm).map(|roll| Ruling(roll.id()).offer(language));
    let open = rolls.iter().filter(|roll| !roll.is_closed).map(|roll| OwnRoll(roll.id()).option(&roll.who));
    Ok(request_around(language, &request, request_frame(language, &request).fields(accounts))
        .buttons(no_dice.into_iter().chain(ruling).collect())
        .rows(Menu::of_controls(plain!(language, "addons-reopen"), open).map(Row::Menu)))
}

fn account(seen: &SeenRoll, language: Language) -> String {
    let sum = seen.figures.as_ref().map(|figures| format!(" · {}", roll::sum(&figures.roll)));
    let mut lines = vec![format!("{}{}", language.say(seen.result.clone()), sum.unwrap_or_default())];
    lines.extend(seen.is_fumble.then(|| say!(language, "addons-fumble")));
    lines.extend(roll::news(seen, language));
    if !seen.is_settled {
        lines.push(if seen.awaits_gm {
            say!(language, "addons-ruling.awaited")
        } else {
            say!(language, "addons-deciding")
        });
    }
    lines.join("\n")
}
