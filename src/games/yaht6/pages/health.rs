//! The GM's page that hurts or heals a character or an NPC.

use serde::{Deserialize, Serialize};

use super::{after_death::AfterDeath, scene::ScenePage};
use crate::{
    games::yaht6::{
        actions::{
            damage::{self, Damage},
            health::{self, Healing},
            wording,
        },
        records::{self, Body, Fighter, Target},
        screens::{blow, posting, scales},
    },
    rules::yaht6::{
        attribute::{Attribute, Base, MAX_BASE},
        damage::Element,
        health::Hp,
    },
    table::{Lens, Phrase, Result, Secrecy, Tx, phrase},
    text::Word,
    ui::{Answer, ButtonStyle, Card, Door, Field, Input, Next, Page, Pen, Reply, form, plain, say},
};

/// The most that is dealt or healed at once. It fills any bar.
const MOST_HP: Hp = 9999;

/// Whose, and whether in secret. With nobody that is still there, it asks who.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HealthPage(pub Option<Body>, pub bool);

/// A figure that is left out is asked for.
#[derive(Serialize, Deserialize)]
pub enum Step {
    Lose(Option<Hp>),
    Heal(Option<Hp>),
    Power(Option<Base>),
    Special(Option<Element>),
}

form! {
    struct Amount(target: &Target, label: Phrase, least: Hp) = &target.label => {
        hp: Hp = Field::figure(label, least..=MOST_HP),
    }
}

form! {
    struct Collision(target: &Target) = &target.label => {
        power: Base = Field::figure(phrase!("harm-power"), 0..=MOST_HP.cast_signed()).hint(phrase!("scale-gear-short")),
        defence: Option<Base> = Field::figure(phrase!("health-field.defence"), -99..=MOST_HP.cast_signed()).optional().example(target.defence),
    }
}

async fn targets(lens: &Lens) -> Result<Vec<Target>> {
    Target::with_party(lens, &records::foes(lens).await?).await
}

impl Page for HealthPage {
    const NAME: &'static str = "health";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (Self(body, is_secret), all, language) = (self, targets(&lens).await?, pen.language);
        let options = all.iter().map(|target| {
            pen.option_to(Self(Some(target.body), false), &target.label)
                .description(plain!(language, "health-bar", hearts = target.hearts.to_string()))
                .icon(if target.player.is_none() { "👹" } else { "🧝" })
                .selected(Some(target.body) == body)
        });
        let menu = pen.menu(phrase!("health.pick"), options);
        let Some(target) = all.iter().find(|target| Some(target.body) == body) else {
            let card = Card::new().title(say!(language, "health.title"));
            let card = card.description(say!(language, "health-who", any = !all.is_empty()));
            return Ok(Reply::card(card).rows(menu).buttons(vec![pen.back(Door::Gm)]));
        };
        let mut losses = Vec::from(
            [1, 2, 4, 8].map(|hp| pen.act(Step::Lose(Some(hp)), format!("-{hp}")).style(ButtonStyle::Danger)),
        );
        losses.push(pen.act(Step::Lose(None), "-…"));
        let heal = |hp, label: String| pen.act(Step::Heal(Some(hp)), label).style(ButtonStyle::Success);
        let mut cures = Vec::from([1, 2, 4].map(|hp| heal(hp, format!("+{hp}"))));
        cures.extend([heal(MOST_HP, plain!(language, "health.full")), pen.act(Step::Heal(None), "+…")]);
        let scale = scales::gear(language).into_iter().map(|(power, examples)| {
            let label = phrase!("item-base", attribute = Attribute::Power, base = power);
            pen.option(Step::Power(Some(power)), label).description(examples)
        });
        let elements =
            [(Element::Fire, "🔥"), (Element::Lightning, "⚡"), (Element::Frost, "❄️")].map(|(element, icon)| {
                let percent = phrase!("percent", figure = target.vulnerability(Some(element)).percent());
                pen.act(Step::Special(Some(element)), percent).icon(icon)
            });
        let aside = match target.player {
            Some(_) => pen.in_secret(|is_secret| Self(body, is_secret), is_secret),
            None => pen.go(ScenePage, phrase!("health.foes")),
        };
        let text = say!(language, "health-target", hearts = wording::hearts(target.hearts), defence = target.defence);
        Ok(Reply::card(Card::new().title(language.say(&target.label)).description(text))
            .rows(menu)
            .buttons(losses)
            .buttons(cures)
            .rows(pen.short_menu(phrase!("health.scale"), scale))
            .buttons(vec![
                pen.act(Step::Power(None), phrase!("health.power")).icon("⚔️"),
                pen.act(Step::Special(None), phrase!("health.special")).icon("💫"),
            ])
            .buttons(elements.into())
            .buttons(vec![aside, pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let target = targets(&tx.own_lens()).await?.into_iter().find(|target| Some(target.body) == self.0);
        let fighter = records::fighter(tx, self.0.unwrap_or(Body::Thing)).await?;
        let (Some(target), Some(fighter)) = (target, fighter) else { return Ok(Next::outdated()) };
        let amount = |hp: Option<Hp>, label, least| {
            hp.map_or_else(|| Ok(input.ask(Amount::form(&target, label, least))?.hp), Result::Ok)
        };
        let none = Damage::default();
        let damage = match step {
            Step::Heal(hp) => return heal(tx, input, fighter, amount(hp, phrase!("health-field.healing"), 1)?).await,
            Step::Lose(hp) => Damage { hp: Some(amount(hp, phrase!("health-field.loss"), 0)?), ..none },
            Step::Power(Some(power)) => Damage { power: Some(power.clamp(0, MAX_BASE)), ..none },
            Step::Power(None) => {
                let Collision { power, defence } = input.ask(Collision::form(&target))?;
                Damage { power: Some(power), defence, ..none }
            }
            Step::Special(element) => {
                let percent = target.vulnerability(element).percent();
                let label = phrase!("health-base", element = element.map_or("none", Element::word), percent = percent);
                Damage { base: Some(amount(None, label, 0)?), element, ..none }
            }
        };
        let (dealt, own) = (damage::deal_to(tx, fighter, damage).await?, tx.own_lens());
        if dealt.is_private() {
            return Ok(Next::stay()
                .post(blow::card(&own.see(dealt).await?, own.language(), input.emojis()).to(Answer::Private)));
        }
        Ok(Next::stay()
            .post(posting::announced(&own, input.emojis(), dealt.id()).await?)
            .saying(dealt.into_value().secrets))
    }

    fn secrecy(&self, _: &Step) -> Secrecy {
        self.1.into()
    }
}

/// An NPC's healing is as secret as its bar.
async fn heal(tx: &Tx, input: &Input, patient: Fighter, hp: Hp) -> Result<Next> {
    let is_npc = matches!(patient, Fighter::Npc(_));
    Ok(match health::heal_fighter(tx, patient, hp).await? {
        Healing::Done(news) if is_npc => Next::stay()
            .saying([news])
            .post(posting::mending(Reply::silence(), &tx.own_lens(), input.emojis(), None).await?),
        Healing::Done(news) => Next::stay().tell(news),
        Healing::Dead(sheet, why) => Next::to(AfterDeath(sheet)).saying([why]),
    })
}
