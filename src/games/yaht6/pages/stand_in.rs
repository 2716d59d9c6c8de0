//! Asks a GM for which absent player they attack, or answer a blow.

use serde::{Deserialize, Serialize};

use super::strike::StrikePage;
use crate::{
    games::yaht6::{
        actions::{
            attack::{self, Turn},
            fight,
            gm_choices::seated,
            strike,
        },
        records::{Clash, Phase, Stance, Target},
        screens::{posting, roll::still_open},
    },
    table::{Id, Lens, Result, Tx, UserId, phrase},
    ui::{Answer, Input, Next, Page, Pen, Reply},
};

/// The answer to give, or else it is an attack.
#[derive(Clone, Serialize, Deserialize)]
pub struct StandIn(pub Option<(Id<Clash>, Stance)>);

impl Page for StandIn {
    const NAME: &'static str = "play-for";
    type Step = UserId;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let mut party = Target::with_party(&lens, &[]).await?;
        party.retain(|target| target.is_standing && target.player.is_some_and(|user| lens.is_here(user)));
        if let Some((id, _)) = self.0 {
            let clash = lens.get(id).await?;
            let awaited = || clash.sides.iter().filter(|side| side.phase == Phase::Awaited);
            party.retain(|target| awaited().any(|side| Some(side.player.id) == target.player));
        }
        let options = party.iter().filter_map(|target| Some(pen.option(target.player?, &target.label)));
        Ok(Reply::news(pen.language, phrase!("fight-for-whom", attacks = self.0.is_none()))
            .rows(pen.menu(phrase!("give.pick"), options))
            .buttons(vec![pen.go(StrikePage(None), phrase!("fight.strike"))]))
    }

    async fn act(self, user: UserId, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (own, emojis) = (tx.own_lens(), input.emojis());
        let open = match self.0 {
            None => match attack::begin(tx, seated(tx, Some(user)).await?).await? {
                Turn::Taken(clash) => {
                    return Ok(Next::done(own.language()).post(posting::posted(&own, emojis, clash).await?));
                }
                Turn::Busy(open) => open,
            },
            Some((id, stance)) => {
                match strike::answer(tx, fight::pressed(tx, id, None).await?, stance, Some(user)).await? {
                    Turn::Taken(_) => {
                        return Ok(Next::done(own.language())
                            .post(posting::mending(Reply::silence(), &own, emojis, Some(id)).await?));
                    }
                    Turn::Busy(open) => open,
                }
            }
        };
        Ok(Next::end(still_open(own.language(), open).to(Answer::Redraw)))
    }
}
