//! The card that follows those in danger.

use serde::{Deserialize, Serialize};

use super::{
    addresses::OrdealPeek,
    frame::{frame, last_of},
};
use crate::{
    games::rpg::{
        actions::Earlier,
        records::{Need, Ordeal, Plight},
    },
    rules::rpg::condition::State,
    table::{Id, Lens, RecordId, Seen, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Door, PushButton, Reply, limits, plain},
};

/// Together they keep the card within what one message may hold.
const STORY_CHARACTERS: usize = 2600;
const STATUS_CHARACTERS: usize = 150;
const VICTIMS: usize = 5;

#[derive(Serialize, Deserialize)]
pub enum Danger {
    /// That victim's.
    Meet(Id<Ordeal>, RecordId, Need),
    /// By whom, and on whom.
    Operate(RecordId, RecordId),
}

impl Button for Danger {
    const SCOPE: &'static str = "rpg-danger";
}

/// One that is not live keeps what it told, and no control. Further victims show as the first are out of danger.
pub fn card(language: Language, ordeal: &Seen<Ordeal>, is_live: bool) -> Reply {
    let plights = &ordeal.plights[..if is_live { ordeal.plights.len().min(VICTIMS) } else { 0 }];
    let status = |it: &Plight| format!("-# {}", limits::clip(&language.say(it.status.clone()), STATUS_CHARACTERS));
    let mut text = vec![last_of(ordeal.lines.iter().map(|it| language.say(it.clone())).collect(), STORY_CHARACTERS)];
    text.extend(plights.iter().map(status));
    text.retain(|part| !part.is_empty());
    text.extend(text.is_empty().then(|| language.say(phrase!("rpg-ordeal-moved"))));
    let is_named = plights.len() > 1;
    let row = |it: &Plight| it.needs.iter().map(|need| button(language, ordeal.id(), it, *need, is_named)).collect();
    let card = plights.iter().map(row).fold(Reply::card(frame(&text.join("\n"))), Reply::buttons);
    let peek = ordeal.is_partial.then(|| OrdealPeek(ordeal.id()).button(plain!(language, "peek")));
    match card.buttons(Vec::from_iter(peek)) {
        card if ordeal.is_private => card.buttons(vec![Door::Menu.labelled(language).in_place()]),
        card if is_live => card.with_menu(language),
        card => card,
    }
}

/// Has that card redrawn after the reply.
pub fn mending(reply: Reply, Earlier { id, card: place, is_live }: Earlier) -> Reply {
    reply.then_refresh(place, move |lens: Lens| async move { Ok(card(lens.language(), &lens.get(id).await?, is_live)) })
}

fn button(language: Language, ordeal: Id<Ordeal>, plight: &Plight, need: Need, is_named: bool) -> PushButton {
    let (label, style) = match need {
        Need::Round(_) => (phrase!("rpg-next-round"), ButtonStyle::Primary),
        Need::Rescue => (phrase!("rpg-rescue"), ButtonStyle::Success),
        Need::Lift(state) => (phrase!("rpg-lift", frozen = state == State::Frozen), ButtonStyle::Secondary),
        Need::NamePhobia => (phrase!("rpg-phobia-ask"), ButtonStyle::Secondary),
    };
    let label = if is_named { phrase!("rpg-for-whom", what = label, who = &plight.name) } else { label };
    Danger::Meet(ordeal, plight.victim, need).button(language.plain(label)).style(style)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::rpg::{
            records::{SeenOrdeal, phrases},
            screens::sheet::tests::longest,
        },
        text::Word,
    };

    #[test]
    fn the_worst_ordeal_fits() {
        let sheet = longest();
        let plight = |n: i64| Plight {
            victim: RecordId(999_999_999_000 + n),
            name: sheet.name.clone(),
            status: phrases::status(&sheet.name, phrases::health(&sheet)),
            needs: vec![
                Need::Round(u32::MAX),
                Need::Rescue,
                Need::Lift(State::Frozen),
                Need::Lift(State::Convalescent),
                Need::NamePhobia,
            ],
        };
        let lines = vec![phrase!("rpg-joins", who = &sheet.name); 200];
        let plights = (0..30).map(plight).collect();
        let ordeal = Seen::sample(SeenOrdeal { lines, plights, is_private: false, is_partial: true });
        for language in Language::ALL {
            limits::assert_fits(&card(*language, &ordeal, true));
        }
    }
}
