//! What the controls of a roll, a gauge and a request do.

use crate::{
    campaign::Request,
    games::addons::{
        actions::{self, steps},
        pages::{Composer, GaugePage, OwnRoll},
        records::{Aim, Source, Step, Wish, at_hand, skill_at},
        screens::{
            gauge::{self, GaugeButton},
            roll::{self, Again, TurnButton},
        },
    },
    rules::addons::{Character, Kind, TraitName},
    table::{Id, Result, Tap, phrase},
    ui::{Answer, Call, Field, Press, Reply, form},
};

form! {
    struct NewDesagrement() = phrase!("addons-new-desagrement") => {
        name: TraitName = Field::line(phrase!("panel.name")).example(phrase!("addons-desagrement-examples")),
    }
}

impl Press for TurnButton {
    async fn press(self, call: &Call) -> Result {
        let Self(id, revision, step) = self;
        if step == Step::Peek {
            return call.open(OwnRoll(id)).await;
        }
        call.act(Answer::Redraw, |tx, lens| async move {
            tx.require_owner(tx.get(id).await?.owner()).await?;
            let value = match step {
                Step::NameDesagrement => call.input().ask(NewDesagrement::form())?.name.to_string(),
                _ => call.input().picks().pop().unwrap_or_default(),
            };
            let taken = steps::take(&tx, id, revision, step, &value).await?;
            let seen = lens.get(id).await?;
            let (mut reply, live) = (roll::card(&seen, lens.language()), lens.live_card(&roll::role(&seen)).await?);
            tx.pressed_on(id, call.posted().or(live));
            if let Some(other) = live.filter(|live| Some(*live) != call.posted()) {
                reply = reply.then_refresh(other, move |lens| async move {
                    Ok(roll::card(&lens.get(id).await?, lens.language()))
                });
            }
            let refusal = taken.refusal.map(|why| Reply::news(tx.actor().language, why));
            gauge::refresh(&lens, taken.gauge, refusal.into_iter().fold(reply, Reply::then_private)).await
        })
        .await
    }
}

impl Press for Again {
    async fn press(self, call: &Call) -> Result {
        let answer = if call.is_private(Answer::Redraw) { Answer::Private } else { Answer::Public };
        call.act(answer, |tx, _| async move {
            tx.require_single(call.input().tap()).await?;
            roll::messages(&tx.own_lens(), actions::roll::again(&tx, self.0).await?).await
        })
        .await
    }
}

impl Press for GaugeButton {
    async fn press(self, call: &Call) -> Result {
        let Self(id, _, step) = self;
        if let gauge::Step::Peek = step {
            return call.open(GaugePage(id)).await;
        }
        call.act(Answer::Redraw, |tx, lens| async move {
            // Its count of presses marks each drawing.
            tx.require_single(Tap { is_marked: true, ..call.input().tap() }).await?;
            actions::gauge::count_press(&tx, id).await?;
            tx.pressed_on(id, call.posted());
            if let Some(card) = call.posted() {
                tx.keep_live(gauge::role(&lens.get(id).await?), card).await?;
            }
            let next = if let gauge::Step::Roll = step {
                let skill = skill_at(&call.input().pick::<String>()?)?;
                let wish = Wish { aim: Aim::Gauge(id), ..Source::Skill(skill).into() };
                roll::messages(&tx.own_lens(), wish.throw(&tx, tx.me(), None).await?).await?
            } else {
                let news = actions::gauge::spend_pouvoir(&tx, id, matches!(step, gauge::Step::Hasten)).await?;
                Reply::text(tx.language().lines(news)).with_menu(tx.language())
            };
            Ok(gauge::card(&lens, id).await?.then_post(next))
        })
        .await
    }
}

/// With no item to choose, the die is thrown at once.
pub async fn answer(call: &Call, request: Id<Request>) -> Result {
    let lens = call.read().await?.own_lens();
    let (sheet, items) =
        (lens.sheet_of::<Character>(lens.me()).await?, at_hand(&lens, lens.me().id, &[Kind::Item]).await?);
    drop(lens);
    if !items.is_empty() {
        return call.open(Composer(sheet.id(), Some(request))).await;
    }
    call.act(Answer::Public, |tx, _| async move {
        roll::messages(&tx.own_lens(), actions::roll::answer(&tx, request, Vec::new()).await?).await
    })
    .await
}
