//! What the buttons, menus and forms of the three cards do.

use crate::{
    games::addons::{
        actions::{self, scene},
        records::Settings,
        screens::{
            gauge::{self, GaugeButton},
            sheet::{self, SheetButton},
            turn::{self, Again, TurnButton},
        },
    },
    rules::addons::{Category, Skill},
    table::{Result, refusal},
    ui::{Answer, Call, Press, Reply},
};

impl Press for TurnButton {
    async fn press(self, call: &Call) -> Result {
        let Self(id, revision, step) = self;
        if let scene::Step::NameDesagrement = step {
            let view = call.read().await?;
            view.require_owner(view.get(id).await?.owner()).await?;
            drop(view);
            return call.ask(turn::desagrement_form(call.actor().language, id, revision)).await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            tx.pressed_on(id, call.posted());
            let (scene, refusal) = scene::take(&tx, id, revision, step, value(call)).await?;
            let card = turn::refresh_gauge(&tx, &scene, turn::card(&scene, language)).await?;
            Ok(refusal.map(|why| Reply::news(tx.actor().language, why)).into_iter().fold(card, Reply::then_private))
        })
        .await
    }
}

impl Press for SheetButton {
    async fn press(self, call: &Call) -> Result {
        let Self(id, step) = self;
        if let sheet::Step::Page(page) = step {
            let turn_page = |view, language| async move { sheet::draw(&view, language, id, page).await };
            return call.show(Answer::Redraw, turn_page).await;
        }
        if let sheet::Step::Open = step {
            let view = call.read().await?;
            let (sheet, settings) = (actions::sheet::owned(&view, id).await?, Settings::of(&view).await?);
            drop(view);
            let category = picked(call, Category::all())?;
            return call.ask(sheet::form(call.actor().language, &sheet, &settings, category)).await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            let tell = |news| Reply::news(tx.language(), news);
            let next = match step {
                sheet::Step::Drop => Some(tell(actions::sheet::drop_item(&tx, id, value(call)).await?)),
                sheet::Step::Write(category) => {
                    actions::sheet::rewrite(&tx, id, category, call.values()).await?.map(tell)
                }
                _ => match actions::roll::from_sheet(&tx, id, picked(call, Skill::all())?, call.tap(&self)).await? {
                    Some(rolled) => Some(turn::rolled(&tx, rolled).await?),
                    None => None,
                },
            };
            Ok(next.into_iter().fold(sheet::draw(&tx, language, id, 0).await?, Reply::then_public))
        })
        .await
    }
}

impl Press for GaugeButton {
    async fn press(self, call: &Call) -> Result {
        let Self(id, _, step) = self;
        if let gauge::Step::Peek = step {
            return call.peek(id, |secret, language| gauge::peek(secret, language)).await;
        }
        call.act(Answer::Redraw, |tx, language| async move {
            tx.pressed_on(id, call.posted());
            let next = if !actions::gauge::note_click(&tx, id, call.posted(), call.tap(&self)).await? {
                None
            } else if let gauge::Step::Roll = step {
                Some(turn::rolled(&tx, actions::roll::for_gauge(&tx, id, picked(call, Skill::all())?).await?).await?)
            } else {
                let news = actions::gauge::spend_pouvoir(&tx, id, matches!(step, gauge::Step::Hasten)).await?;
                Some(Reply::text(news.into_iter().map(|each| language.say(each)).collect::<Vec<_>>().join("\n")))
            };
            Ok(next.into_iter().fold(gauge::draw(&tx, &tx.get(id).await?, language).await?, Reply::then_public))
        })
        .await
    }
}

/// What was picked in a menu, or typed in a form's only field.
fn value(call: &Call) -> &str {
    call.values().first().map_or("", String::as_str)
}

/// For a menu whose values are positions in that list.
fn picked<T>(call: &Call, mut among: impl Iterator<Item = T>) -> Result<T> {
    value(call).parse().ok().and_then(|at| among.nth(at)).ok_or_else(|| refusal!("button-unknown"))
}

impl Press for Again {
    async fn press(self, call: &Call) -> Result {
        let answer = if call.is_private(Answer::Redraw) { Answer::Private } else { Answer::Public };
        call.act(answer, |tx, _| async move {
            tx.require_new(call.tap(&self)).await?;
            turn::rolled(&tx, actions::roll::again(&tx, self.0).await?).await
        })
        .await
    }
}
