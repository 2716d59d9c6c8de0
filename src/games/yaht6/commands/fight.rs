//! The buttons of a fight's card.

use crate::{
    games::yaht6::{
        actions::{
            attack::{self, Turn},
            fight, plunder,
            strike::{self, Answered},
        },
        pages::{ruling::RulingPage, stand_in::StandIn},
        records::{Clash, Stance},
        screens::{
            fight::FightButton,
            posting,
            roll::{RollCard, still_open},
        },
    },
    rules::yaht6::character::Character,
    table::{Id, Lens, Result, Tx},
    ui::{Answer, Call, Link, Press, Reply},
};

impl Press for FightButton {
    async fn press(self, call: &Call) -> Result {
        let id = match self {
            Self::Attack => return call.act(Answer::Public, |tx, _| attack(call, tx)).await,
            Self::Search(id) => {
                let search = |tx: Tx, lens: Lens| async move {
                    posting::announced(&lens, call.emojis(), plunder::search(&tx, id).await?).await
                };
                return call.act(Answer::Public, search).await;
            }
            Self::Figures(id) => {
                call.quietly(|tx| async move { fight::pressed(&tx, id, call.posted()).await.map(drop) }).await?;
                return call.open(RulingPage(id, None)).await;
            }
            Self::Answer(id, stance) => return call.act(Answer::Redraw, |tx, _| answer(call, tx, id, stance)).await,
            Self::Aim(id, _) | Self::Cast(id, _) | Self::Wield(id) | Self::Boost(id, _) | Self::CallOff(id) => id,
        };
        call.act(Answer::Redraw, |tx, lens| async move {
            let clash = fight::pressed(&tx, id, call.posted()).await?;
            match self {
                Self::Aim(_, foe) => {
                    if let Turn::Busy(open) = attack::aim_at(&tx, clash, foe).await? {
                        return Ok(still_open(tx.actor().language, open));
                    }
                }
                Self::Cast(_, element) => attack::cast(&tx, clash, Some(element)).await?,
                Self::Wield(_) => attack::cast(&tx, clash, None).await?,
                Self::Boost(_, degrees) => attack::boost(&tx, clash, degrees).await?,
                _ => attack::call_off(&tx, clash).await?,
            }
            posting::redrawn(&lens, call.emojis(), id).await
        })
        .await
    }
}

async fn attack(call: &Call, tx: Tx) -> Result<Reply> {
    if tx.is_gm() && tx.active::<Character>(tx.me().id).await?.is_none() {
        return Ok(Link::from(StandIn(None)).draw(tx.own_lens()).await?.to(Answer::Private));
    }
    tx.require_single(call.input().tap()).await?;
    match attack::begin(&tx, None).await? {
        Turn::Taken(clash) => posting::posted(&tx.own_lens(), call.emojis(), clash).await,
        Turn::Busy(open) => Ok(still_open(tx.actor().language, open)),
    }
}

async fn answer(call: &Call, tx: Tx, id: Id<Clash>, stance: Stance) -> Result<Reply> {
    let (clash, table) = (fight::pressed(&tx, id, call.posted()).await?, tx.table_lens());
    let roll = match strike::answer(&tx, clash, stance, None).await? {
        Turn::Busy(open) => return Ok(still_open(tx.actor().language, open)),
        Turn::Taken(Answered::ForWhom) => {
            return Ok(Link::from(StandIn(Some((id, stance)))).draw(tx.own_lens()).await?.to(Answer::Private));
        }
        Turn::Taken(Answered::Done(roll)) => roll,
    };
    let card = posting::redrawn(&table, call.emojis(), id).await?;
    // The card has room for one player's dice. Another need not wait, and plays theirs in private.
    let on_the_card = table.get(id).await?.rolling().and_then(|side| side.played.as_ref()).map(|played| played.id());
    let Some(roll) = roll.filter(|roll| Some(*roll) != on_the_card) else { return Ok(card) };
    Ok(card.then_private(RollCard::new(&table.get(roll).await?, tx.actor().language, call.emojis()).draw()))
}
