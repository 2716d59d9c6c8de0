//! The GM's gauges.

use serde::{Deserialize, Serialize};

use crate::{
    games::addons::{
        actions::gauge::{self, Plan},
        screens::{self, gauge::Unit},
    },
    rules::addons::{Gauge, write_tiers},
    table::{Id, Lens, Result, Tx, phrase, refusal},
    text::Name,
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form},
};

const TIERS_TEXT: usize = 800;
const DELAY_TEXT: usize = 20;

form! {
    /// A figure that is left blank stays as it was.
    struct Settings(old: Option<&Gauge>) = phrase!("addons-gauges") => {
        name: Option<Name> = if old.is_some() {
            Field::line(phrase!("panel.name")).optional().only_if(false)
        } else {
            Field::line(phrase!("panel.name")).parsed(|name| Ok(Some(name)))
        },
        progress: Option<u16> =
            Field::figure(phrase!("addons-panel.progress"), 0..=999).optional().only_if(old.is_some()).value_if(old.map(|it| it.progress)),
        objective: Option<u16> =
            Field::figure(phrase!("addons-panel.objective"), 1..=999).optional().value_if(old.map(|it| it.objective)),
        tiers: String =
            Field::text(phrase!("addons-panel.tiers"), TIERS_TEXT).or(String::new()).value_if(old.map(|it| write_tiers(&it.tiers))).example(phrase!("addons-panel.tier-examples")),
        delay: Option<u32> = Field::text(phrase!("addons-panel.delay"), DELAY_TEXT).parsed(|typed| Unit::read(&typed)).optional().example(phrase!("addons-panel.delay-examples")),
        secret: bool = Field::checkbox(phrase!("panel.secret"), old.is_some_and(|it| it.secret)),
    }
}

/// Asks for a gauge's settings, new or `old`, and posts or redraws its card.
async fn write(tx: &Tx, input: &Input, old: Option<&Gauge>) -> Result<Next> {
    tx.require_gm()?;
    let Settings { name, progress, objective, tiers, delay, secret } = input.ask(Settings::form(old))?;
    let name = name.or(old.map(|old| old.name.clone())).ok_or_else(|| refusal!("addons-gauge-what"))?;
    if let Some(namesake) = tx.find::<Gauge>(None, &name).await?.filter(|_| old.is_none()) {
        return Err(refusal!("name-taken", name = &namesake.name));
    }
    let (id, lens) = (
        Plan { objective, tiers: Some(tiers), delay, secret: Some(secret), progress }.write(tx, name).await?,
        tx.table_lens(),
    );
    Ok(if old.is_some() {
        redraw(&lens, id).await?
    } else {
        Next::to(GaugePage(id)).post(screens::gauge::post(&lens, id).await?)
    })
}

async fn redraw(lens: &Lens, id: Id<Gauge>) -> Result<Next> {
    let news = phrase!("addons-gauge-set", name = &lens.get(id).await?.name, new = false);
    Ok(Next::stay().tell(news).post(screens::gauge::refresh(lens, [id], Reply::silence()).await?))
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GaugeList;

#[derive(Serialize, Deserialize)]
pub struct NewGauge;

impl Page for GaugeList {
    const NAME: &'static str = "addons-gauges";
    type Step = NewGauge;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let gauges = lens.list::<Gauge>(None).await?;
        let new = pen.act(NewGauge, phrase!("addons-panel.new-gauge")).style(ButtonStyle::Primary);
        Ok(Reply::card(screens::gauge::list(&gauges, pen.language))
            .rows(pen.menu(
                phrase!("addons-panel.open"),
                gauges.iter().map(|it| pen.option_to(GaugePage(it.id()), &it.name)),
            ))
            .buttons(vec![new, pen.back(Door::Gm)]))
    }

    async fn act(self, _: NewGauge, tx: &Tx, input: &Input) -> Result<Next> {
        write(tx, input, None).await
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GaugePage(pub Id<Gauge>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Post,
    Edit,
    Secret(bool),
    Remove,
}

impl Page for GaugePage {
    const NAME: &'static str = "addons-one-gauge";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let gauge = lens.get(self.0).await?;
        Ok(Reply::card(screens::gauge::frame(&gauge, pen.language))
            .buttons(vec![
                pen.act(Step::Post, phrase!("panel.post")),
                pen.act(Step::Edit, phrase!("panel.edit")),
                pen.switch(Step::Secret, gauge.open()?.secret, phrase!("panel.secret")),
            ])
            .buttons(vec![
                pen.act(Step::Remove, phrase!("panel.remove")).style(ButtonStyle::Danger),
                pen.back(GaugeList),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (Self(id), old, lens) = (self.clone(), tx.get(self.0).await?, tx.table_lens());
        Ok(match step {
            Step::Post => Next::stay().post(screens::gauge::post(&lens, id).await?),
            Step::Edit => write(tx, input, Some(&old)).await?,
            Step::Secret(secret) => {
                Plan { secret: Some(secret), ..Plan::default() }.write(tx, old.name.clone()).await?;
                redraw(&lens, id).await?
            }
            Step::Remove => {
                let (gauge, news) = (lens.get(id).await?, gauge::remove(tx, id).await?);
                Next::to(GaugeList)
                    .tell(news.clone())
                    .post(screens::gauge::retire(&lens, &gauge, news, Reply::silence()).await?)
            }
        })
    }
}
