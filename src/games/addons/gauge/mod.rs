//! Gauges. Of a secret one, players learn only its name, whether it has a delay, and when it is full.

mod buttons;
mod card;
mod news;

pub use buttons::{GaugeButton, refresh};
pub use card::summary;
pub use news::{drain, hasten, pour};

use self::card::Unit;
use super::{hero::announce, suggest, wording};
use crate::{
    rules::addons::{Gauge, read_tiers},
    table::{Entry, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::{Language, Name},
    ui::{Answer, Choice, Context, Reply},
};

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn gauge(
    ctx: Context<'_>,
    #[autocomplete = "suggest::gauge"]
    #[max_length = 64]
    name: Option<String>,
    #[min = 1]
    #[max = 999]
    objective: Option<u16>,
    #[max_length = 800] tiers: Option<String>,
    #[min = 0]
    #[max = 9999]
    delay: Option<u32>,
    unit: Option<Choice<Unit>>,
    secret: Option<bool>,
    #[min = 0]
    #[max = 999]
    progress: Option<u16>,
    remove: Option<bool>,
) -> Result {
    let delay = delay.map(|delay| delay * unit.map_or(Unit::Hours, |Choice(unit)| unit).seconds());
    let plan = Plan { objective, tiers, delay, secret, progress };
    if plan == Plan::default() && remove != Some(true) {
        return ctx.data().show(Answer::Public, |view, language| show(view, language, name)).await;
    }
    // Anyone can read the options of a command whose answer is public.
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            tx.require_gm()?;
            let name = Name::new(&name.ok_or_else(|| refusal!("addons-gauge-what"))?)?;
            if remove == Some(true) { delete(&tx, &name).await } else { plan.write(&tx, language, name).await }
        })
        .await
}

pub async fn named(view: &View, name: &str) -> Result<Stored<Gauge>> {
    wording::pick(name, view.list::<Gauge>(None).await?, |gauge| vec![gauge.name.to_string()])
        .ok_or_else(|| refusal!("addons-unknown-gauge", name = name))
}

async fn show(view: View, language: Language, name: Option<String>) -> Result<Reply> {
    let gauges: Vec<Stored<Gauge>> = match name {
        Some(name) => vec![named(&view, &name).await?],
        None => view.list(None).await?,
    };
    match gauges.as_slice() {
        [] => Err(refusal!("addons-no-gauge")),
        [gauge] => card::draw(&view, gauge, language).await,
        _ => Ok(card::list(&gauges, language)),
    }
}

async fn delete(tx: &Tx, name: &Name) -> Result<Reply> {
    let gauge = named(tx, name).await?;
    let news = phrase!("addons-gauge-removed", name = &gauge.name);
    buttons::forget(tx, &gauge).await?;
    tx.delete(gauge).await?;
    Ok(announce(tx, tx.language(), None, news, Undo::Gm).to(Answer::Public))
}

/// What is left out stays as it was.
#[derive(Default, PartialEq)]
struct Plan {
    objective: Option<u16>,
    tiers: Option<String>,
    /// In seconds; 0 for none.
    delay: Option<u32>,
    secret: Option<bool>,
    progress: Option<u16>,
}

impl Plan {
    async fn write(self, tx: &Tx, language: Language, name: Name) -> Result<Reply> {
        let old: Option<Gauge> = tx.find(None, &name).await?.map(Stored::into_value);
        let news = phrase!("addons-gauge-set", name = &name, new = old.is_none());
        let gauge = tx.put(None, self.apply(name, old)?).await?;
        tx.note(Entry::public(news).about(None).undo(Undo::Gm));
        let public = card::draw(tx, &gauge, tx.language()).await?;
        let reply =
            if gauge.secret { card::peek(&gauge, language).then_public(public) } else { public.to(Answer::Public) };
        refresh(tx, &gauge, reply).await
    }

    fn apply(self, name: Name, old: Option<Gauge>) -> Result<Gauge> {
        let read = |tiers: &str| if tiers.trim() == "0" { Ok(Vec::new()) } else { read_tiers(tiers) };
        let tiers = self.tiers.as_deref().map(read).transpose()?;
        let top = tiers.as_ref().and_then(|tiers| Some(tiers.last()?.at));
        let objective = self.objective.or(top.max(old.as_ref().map(|old| old.objective)));
        let objective = objective.ok_or_else(|| refusal!("addons-gauge-what"))?;
        let mut gauge = old.unwrap_or_else(|| Gauge::new(name, objective));
        if let Some(mut tiers) = tiers {
            for tier in &mut tiers {
                tier.reached = gauge.tiers.iter().any(|old| old.reached && old.at == tier.at);
            }
            gauge.tiers = tiers;
        }
        gauge.objective = objective;
        gauge.progress = self.progress.unwrap_or(gauge.progress.min(objective));
        gauge.delay_seconds = self.delay.or(gauge.delay_seconds).filter(|delay| *delay > 0);
        gauge.secret = self.secret.unwrap_or(gauge.secret);
        gauge.check().map_err(|(_, why)| why)?;
        gauge.fill(0);
        Ok(gauge)
    }
}
