//! The GM's page that hurts or heals a character or an NPC.

use serde::{Deserialize, Serialize};

use super::{scales, scene::SceneButton};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::wording,
            records::{self, Body, Fighter},
        },
    },
    rules::yaht6::{damage::Element, health::Hp},
    table::{Result, View},
    text::{Language, Word},
    ui::{
        Button, ButtonStyle, Card, Door, Field, Form, MenuOption, Reply, Row, back, limits, picker, plain, say, secrecy,
    },
};

/// The most that is dealt or healed at once. It fills any bar.
pub const MOST_HP: Hp = 9999;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum HealthButton {
    Page(usize),
    Pick,
    /// From here on, the flag says whether it is done in secret.
    Open(Body, bool),
    /// Opens the form that comes back as `Amount::Typed`.
    Ask(Body, Question, bool),
    /// For that revision of the target.
    Apply(Body, u32, Amount, bool),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Amount {
    Lost(Hp),
    Healed(Hp),
    Typed(Question),
    /// The menu of the scale of Powers.
    Scale,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Question {
    Loss,
    Healing,
    Power,
    Special(Option<Element>),
}

impl Button for HealthButton {
    const SCOPE: &'static str = "scene-hp";
}

/// Asks who.
pub async fn list(view: &View, language: Language, page: usize) -> Result<Reply> {
    let fighters = records::fighters(view).await?;
    let text = say!(language, "health-who", any = !fighters.is_empty());
    Ok(Reply::card(Card::new().title(say!(language, "health.title")).description(text))
        .rows(targets(language, &fighters, &Namesakes::among(view, &fighters).await?, None, page))
        .buttons(vec![back(language, &Door::Gm)]))
}

fn targets(
    language: Language,
    fighters: &[Fighter],
    namesakes: &Namesakes,
    chosen: Option<Body>,
    page: usize,
) -> Vec<Row> {
    let option = |fighter: &Fighter| {
        let value = serde_json::to_string(&fighter.body()).expect("an id is plain data");
        MenuOption::new(namesakes.label(fighter), value)
            .description(plain!(language, "health-bar", hearts = fighter.hearts().to_string()))
            .icon(if matches!(fighter, Fighter::Npc(_)) { "👹" } else { "🧝" })
            .selected(Some(fighter.body()) == chosen)
    };
    let options = fighters.iter().map(option).collect();
    picker(language, &HealthButton::Pick, plain!(language, "health.pick"), options, page, HealthButton::Page)
}

/// The page of that fighter, or their list if it is no longer among them.
pub async fn page(view: &View, language: Language, body: Body, is_secret: bool) -> Result<Reply> {
    let fighters = records::fighters(view).await?;
    let namesakes = Namesakes::among(view, &fighters).await?;
    let Some(place) = fighters.iter().position(|fighter| fighter.body() == body) else {
        return list(view, language, 0).await;
    };
    let target = &fighters[place];
    let apply = |amount| HealthButton::Apply(body, target.revision(), amount, is_secret);
    let ask = |question| HealthButton::Ask(body, question, is_secret);
    let lose = |hp| apply(Amount::Lost(hp)).button(format!("-{hp}")).style(ButtonStyle::Danger);
    let heal = |hp, label: String| apply(Amount::Healed(hp)).button(label).style(ButtonStyle::Success);
    let special = |element: Option<Element>| {
        let button = ask(Question::Special(element));
        let percent = plain!(language, "percent", figure = target.vulnerability(element).percent());
        match element {
            Some(Element::Fire) => button.button(percent).icon("🔥"),
            Some(Element::Lightning) => button.button(percent).icon("⚡"),
            Some(Element::Frost) => button.button(percent).icon("❄️"),
            None => button.button(plain!(language, "health.special")).icon("💫"),
        }
    };
    let mut losses = Vec::from([1, 2, 4, 8].map(lose));
    losses.push(ask(Question::Loss).button("-…"));
    let mut cures = Vec::from([1, 2, 4].map(|hp| heal(hp, format!("+{hp}"))));
    cures.extend([heal(MOST_HP, plain!(language, "health.full")), ask(Question::Healing).button("+…")]);
    let foes = matches!(target, Fighter::Npc(_)).then(|| SceneButton::Foes.button(plain!(language, "health.foes")));
    let secret = foes.is_none().then(|| secrecy(language, |on| HealthButton::Open(body, on), is_secret));
    let text = say!(language, "health-target", hearts = wording::hearts(target.hearts()), defence = defence(target));
    Ok(Reply::card(Card::new().title(language.say(namesakes.label(target))).description(text))
        .rows(targets(language, &fighters, &namesakes, Some(body), place / limits::CHOICES))
        .buttons(losses)
        .buttons(cures)
        .rows([Row::Menu(apply(Amount::Scale).menu(plain!(language, "health.scale"), scales::gear_options(language)))])
        .buttons(vec![ask(Question::Power).button(plain!(language, "health.power")).icon("⚔️"), special(None)])
        .buttons(Element::ALL.iter().copied().map(Some).map(special).collect())
        .buttons(foes.into_iter().chain(secret).chain([back(language, &Door::Gm)]).collect()))
}

fn defence(target: &Fighter) -> i32 {
    target.armoured(target.bare()).might.total()
}

pub fn form(language: Language, target: &Fighter, question: Question, is_secret: bool) -> Form {
    let fields = match question {
        Question::Loss => vec![Field::figure(plain!(language, "health-field.loss"), "hp")],
        Question::Healing => vec![Field::figure(plain!(language, "health-field.healing"), "hp")],
        Question::Power => vec![
            Field::figure(plain!(language, "harm-power"), "power").placeholder(plain!(language, "scale-gear-short")),
            Field::figure(plain!(language, "health-field.defence"), "defence")
                .required(false)
                .placeholder(defence(target).to_string()),
        ],
        Question::Special(element) => {
            let (percent, element) = (target.vulnerability(element).percent(), element.map_or("none", Element::word));
            vec![Field::figure(plain!(language, "health-base", element = element, percent = percent), "base")]
        }
    };
    HealthButton::Apply(target.body(), target.revision(), Amount::Typed(question), is_secret)
        .form(&**target.name(), fields)
}
