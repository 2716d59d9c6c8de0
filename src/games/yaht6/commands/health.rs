//! The controls of the GM's page that hurts or heals.

use crate::{
    games::yaht6::{
        actions::{self, damage::Damage, health::Healing},
        records::{self, Body, Fighter},
        screens::{
            self,
            health::{self, Amount, HealthButton, MOST_HP, Question},
        },
    },
    rules::yaht6::{attribute::MAX_BASE, health::Hp},
    table::{Result, Tx, View},
    text::Language,
    ui::{Call, Press, Reply},
};

impl Press for HealthButton {
    async fn press(self, call: &Call) -> Result {
        let (body, is_secret) = match self {
            Self::Page(page) => {
                return call.panel(|view, language| async move { health::list(&view, language, page).await }).await;
            }
            Self::Pick => (serde_json::from_str(call.input().first()).unwrap_or(Body::Thing), false),
            Self::Open(body, is_secret) => (body, is_secret),
            Self::Ask(body, question, is_secret) => {
                let target = find(&call.read().await?, body).await?;
                match target {
                    Some(target) => {
                        return call.ask(health::form(call.actor().language, &target, question, is_secret)).await;
                    }
                    None => (body, is_secret),
                }
            }
            Self::Apply(body, revision, amount, is_secret) => {
                return apply(call, body, revision, amount, is_secret).await;
            }
        };
        call.panel(|view, language| async move { health::page(&view, language, body, is_secret).await }).await
    }
}

async fn find(view: &View, body: Body) -> Result<Option<Fighter>> {
    Ok(records::fighters(view).await?.into_iter().find(|fighter| fighter.body() == body))
}

async fn apply(call: &Call, body: Body, revision: u32, amount: Amount, is_secret: bool) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        tx.set_secret(is_secret.then_some(true));
        let Some(target) = find(&tx, body).await?.filter(|target| target.revision() == revision) else {
            return Ok(health::page(&tx, language, body, is_secret).await?.outdated(language));
        };
        let none = Damage::default();
        let damage = match amount {
            Amount::Healed(hp) => return heal(&tx, language, target, hp).await,
            Amount::Typed(Question::Healing) => {
                return heal(&tx, language, target, call.input().figure(0, 1..=MOST_HP)?).await;
            }
            Amount::Scale => Damage { power: Some(call.input().figure(0, 0..=MAX_BASE)?), ..none },
            Amount::Lost(hp) => Damage { hp: Some(hp), ..none },
            Amount::Typed(Question::Loss) => Damage { hp: Some(call.input().figure(0, 0..=MOST_HP)?), ..none },
            Amount::Typed(Question::Power) => {
                let most = MOST_HP.cast_signed();
                let (power, defence) =
                    (call.input().figure(0, 0..=most)?, call.input().optional_figure(1, -99..=most)?);
                Damage { power: Some(power), defence, ..none }
            }
            Amount::Typed(Question::Special(element)) => {
                Damage { base: Some(call.input().figure(0, 0..=MOST_HP)?), element, ..none }
            }
        };
        let blow = actions::damage::deal_to(&tx, target, damage).await?;
        let page = health::page(&tx, language, body, is_secret)
            .await?
            .saying(screens::pieces::say_lines(language, blow.secrets.clone()));
        Ok(page.then_public(screens::blow::announced(&tx, &blow).await?))
    })
    .await
}

/// An NPC's healing is as secret as its bar.
async fn heal(tx: &Tx, language: Language, target: Fighter, hp: Hp) -> Result<Reply> {
    let body = target.body();
    let healing = actions::health::heal_fighter(tx, target, hp).await?;
    let page = health::page(tx, language, body, tx.is_hushed()).await?;
    Ok(match (healing, body) {
        (Healing::Done(news), Body::Npc(_)) => page.saying(language.say(news)),
        (Healing::Done(news), _) => page.then_tell(tx.language(), news),
        (Healing::Dead(sheet), _) => screens::blow::past_healing(&sheet, language),
    })
}
