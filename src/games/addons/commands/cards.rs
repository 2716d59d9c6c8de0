//! What the controls of a roll, a gauge and a request do.

use crate::{
    campaign::Request,
    games::addons::{
        actions::{
            self,
            steps::{self, Taken},
        },
        pages::{Composer, GaugePage, OwnRoll, ask_feat},
        records::{Aim, Source, Step, Turn, Wish, at_hand, request_role, skill_at},
        screens::{
            gauge::{self, GaugeButton},
            posting,
            request::{self, NoDice},
            roll::{self, Again, TurnButton},
        },
    },
    rules::addons::{Character, Kind, TraitName},
    table::{Id, Result, Tap, phrase},
    ui::{Answer, Call, Field, Link, Press, Reply, form},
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
            let (mut taken, mut attack) = (Taken::default(), None);
            if step == Step::Stretch {
                let (_, reach, targets) = ask_feat(&tx, call.input(), tx.get(id).await?.owner(), false).await?;
                attack = actions::feat::stretch(&tx, id, revision, reach, targets).await?;
            } else {
                let value = match step {
                    Step::NameDesagrement => call.input().ask(NewDesagrement::form())?.name.to_string(),
                    _ => call.input().picks().pop().unwrap_or_default(),
                };
                taken = steps::take(&tx, id, revision, step, &value).await?;
            }
            let seen = lens.get(id).await?;
            tx.pressed_on(id, call.posted().or(lens.live_card(&Turn::card_role(seen.owner(), id)).await?));
            let mut reply = posting::refresh(&lens, &seen, call.posted(), roll::card(&seen, lens.language())).await?;
            if let Some(why) = taken.refusal {
                reply = reply.then_private(Reply::news(tx.actor().language, why));
            }
            if let Some(attack) = attack {
                reply = reply.then_public(request::card(&lens, attack).await?);
            }
            if taken.calls_gm {
                reply = reply.then_public(posting::summons(&lens, &seen).await?);
            }
            if let Some(speaker) = taken.speaker.filter(|speaker| tx.is_here(*speaker)) {
                let floor = Reply::news(tx.language(), phrase!("addons-your-turn")).notifying([speaker]);
                reply = reply.then_public(floor.with_menu(tx.language()));
            }
            gauge::refresh(&lens, taken.gauge, reply).await
        })
        .await
    }
}

impl Press for Again {
    async fn press(self, call: &Call) -> Result {
        let answer = if call.is_private(Answer::Redraw) { Answer::Private } else { Answer::Public };
        call.act(answer, |tx, _| async move {
            tx.require_single(call.input().tap()).await?;
            posting::messages(&tx.own_lens(), actions::roll::again(&tx, self.0).await?, None).await
        })
        .await
    }
}

impl Press for NoDice {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, lens| async move {
            actions::feat::forgo_roll(&tx, self.0).await?;
            posting::refresh_last(&lens, tx.me().id, request::card(&lens, self.0).await?).await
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
            if let gauge::Step::Roll = step {
                let skill = skill_at(&call.input().pick::<String>()?)?;
                let rolled =
                    Wish { aim: Aim::Gauge(id), ..Source::Skill(skill).into() }.throw(&tx, tx.me(), None).await?;
                return Ok(gauge::card(&lens, id)
                    .await?
                    .then_post(posting::messages(&tx.own_lens(), rolled, None).await?));
            }
            let news = actions::gauge::spend_pouvoir(&tx, id, matches!(step, gauge::Step::Hasten)).await?;
            posting::refresh_last(&lens, tx.me().id, gauge::card(&lens, id).await?.then_tell(tx.language(), news)).await
        })
        .await
    }
}

/// With no item to choose, the die is thrown at once.
pub async fn answer(call: &Call, request: Id<Request>) -> Result {
    // Whatever the answer turns out to be, a deferred redraw leaves room for it.
    call.act(Answer::Redraw, |tx, _| async move {
        let lens = tx.own_lens();
        let (me, sheet) = (tx.me().id, lens.sheet_of::<Character>(tx.me()).await?);
        if let Some(card) = call.posted() {
            tx.keep_live(request_role(me, request), card).await?;
        }
        if !at_hand(&lens, me, &[Kind::Item]).await?.is_empty() {
            return Ok(Link::from(Composer(sheet.id(), Some(request))).draw(lens).await?.to(Answer::Private));
        }
        posting::messages(&lens, actions::roll::answer(&tx, request, Vec::new()).await?, call.posted()).await
    })
    .await
}
