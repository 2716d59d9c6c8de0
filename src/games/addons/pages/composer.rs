//! Choosing what to roll, with what, and what for.

use serde::{Deserialize, Serialize};

use super::{OwnRoll, SheetPage};
use crate::{
    campaign::{self, Request},
    games::addons::{
        actions::roll,
        records::{Aim, CommonPot, Draft, Npc, Settings, at_hand},
        screens,
    },
    rules::addons::{Character, Gauge, Kind, Skill, TraitName},
    table::{Arg, Id, Lens, Result, Tx, UserId, phrase, refusal},
    text::Key,
    ui::{ButtonStyle, Field, Input, MenuOption, Next, Page, Pen, Reply, Row, form, say},
};

const COMBINABLE: &[Kind] = &[Kind::Addon, Kind::Item];

/// With the request that it answers, which leaves only the items to choose.
#[derive(Clone, Serialize, Deserialize)]
pub struct Composer(pub Id<Character>, pub Option<Id<Request>>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Skill(Skill),
    Combine(bool),
    /// The first or the second of a combination.
    Pair(usize, Key),
    Items,
    Threshold(u8),
    Aim(Aim),
    Inflict,
    Private(bool),
    Throw,
}

form! {
    struct Calamity() = Kind::Calamity => {
        name: Option<TraitName> = Field::line(phrase!("addons-npc.calamity-field")).optional(),
    }
}

impl Page for Composer {
    const NAME: &'static str = "addons-roll";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (seen, player) = lens.in_play(self.0).await?;
        let (sheet, draft, language) = (seen.open()?, Draft::of(&lens, player.id).await?, pen.language);
        let items = at_hand(&lens, player.id, &[Kind::Item]).await?.into_iter().map(|(name, value)| {
            let label = language.plain(phrase!("addons-trait", name = &name, value = value));
            MenuOption::new(label, &name).selected(draft.items.contains(&name))
        });
        let items = pen.several(Step::Items, phrase!("addons-panel.items"), 0, items);
        let frame = |text: String| Reply::card(screens::sheet::frame(sheet, &text, language));
        let last = vec![
            pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary),
            pen.back(SheetPage(self.0)),
        ];
        if let Some(request) = self.1 {
            return Ok(frame(language.say(lens.get(request).await?.what.clone())).rows(items).buttons(last));
        }
        let source = if draft.is_combining {
            pair_menus(&lens, pen, player.id, &draft).await?
        } else {
            let option = |(skill, name)| pen.option(Step::Skill(skill), name).selected(skill == draft.skill(sheet));
            let skills = Settings::seen(&lens).await?.skills(Some(sheet)).into_iter().map(option);
            pen.short_menu(phrase!("addons-roll-menu"), skills).into_iter().chain(items).collect()
        };
        let threshold = |n: u8| {
            pen.option(Step::Threshold(n), phrase!("addons-aim-threshold", threshold = n))
                .selected(n == draft.threshold.unwrap_or(1))
        };
        let inflict = match &draft.aim {
            Aim::Harm(_) => Some(pen.act(Step::Inflict, phrase!("addons-npc.name-calamity")).icon("☠️")),
            Aim::Inflict(_, name) => Some(pen.act(Step::Inflict, name).icon("☠️").style(ButtonStyle::Success)),
            _ => None,
        };
        Ok(frame(say!(language, "addons-pot-holds", n = CommonPot::dice(&lens).await?))
            .rows(source)
            .rows(aim_menu(&lens, pen, &draft.aim).await?)
            .rows(pen.short_menu(
                phrase!("addons-panel.threshold"),
                (1..=9).filter(|_| draft.aim == Aim::Action).map(threshold),
            ))
            .buttons(Vec::from_iter(inflict))
            .buttons(vec![
                pen.switch(Step::Combine, draft.is_combining, phrase!("addons-panel.combine")),
                pen.switch(Step::Private, draft.is_private, phrase!("panel.private")),
            ])
            .buttons(last))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let ((sheet, player), lens) = (tx.in_play(self.0).await?, tx.own_lens());
        let (mut draft, mut next) = (Draft::of(&lens, player.id).await?, Next::stay());
        match step {
            Step::Skill(skill) => draft.skill = Some(skill),
            Step::Combine(is_combining) => draft.is_combining = is_combining,
            Step::Pair(at, key) => {
                let picked = at_hand(&lens, player.id, COMBINABLE).await?.into_iter().find(|(name, _)| key.is(name));
                draft.pair[at.min(1)] = picked.ok_or_else(|| refusal!("pick-unknown"))?.0;
            }
            Step::Items => draft.items = input.picks(),
            Step::Threshold(threshold) => draft.threshold = Some(threshold.clamp(1, 20)),
            Step::Aim(aim) => draft.aim = aim,
            Step::Inflict => {
                let npc = draft.aim.npc().ok_or_else(|| refusal!("pick-unknown"))?;
                draft.aim = input.ask(Calamity::form())?.name.map_or(Aim::Harm(npc), |name| Aim::Inflict(npc, name));
            }
            Step::Private(is_private) => draft.is_private = is_private,
            Step::Throw => {
                let rolled = match self.1 {
                    Some(request) => roll::answer(tx, request, draft.items.clone()).await?,
                    None if draft.is_combining && draft.pair.iter().any(String::is_empty) => {
                        return Err(refusal!("addons-panel.pick-two"));
                    }
                    None => draft.wish(&sheet).throw(tx, &player, None).await?,
                };
                // An item wears with each use, so it is picked anew each time, as a calamity is named anew.
                draft.items.clear();
                draft.aim = draft.aim.npc().map_or(draft.aim, Aim::Harm);
                next = OwnRoll::post(&lens, rolled, Next::to(Self(self.0, None))).await?;
            }
        }
        tx.put(Some(tx.me().id), draft).await.map(|_| next)
    }
}

async fn pair_menus(lens: &Lens, pen: &Pen<Composer>, player: UserId, draft: &Draft) -> Result<Vec<Row>> {
    let fit = at_hand(lens, player, COMBINABLE).await?;
    let menu = |(at, chosen): (usize, &String)| {
        let options = fit.iter().filter(|(_, value)| *value > 0).map(|(name, value)| {
            let label = phrase!("addons-trait", name = name, value = *value);
            pen.option(Step::Pair(at, Key::of(name)), label).selected(name == chosen)
        });
        pen.menu(phrase!("addons-panel.pair"), options)
    };
    Ok(draft.pair.iter().enumerate().flat_map(menu).collect())
}

/// The gauges and the NPCs, if there are any.
async fn aim_menu(lens: &Lens, pen: &Pen<Composer>, chosen: &Aim) -> Result<Vec<Row>> {
    let chosen = chosen.npc().map_or(chosen.clone(), Aim::Harm);
    let (gauges, npcs) = (lens.list::<Gauge>(None).await?, campaign::foes::<Npc>(lens).await?);
    let gauges =
        gauges.iter().filter(|it| !it.is_full).map(|it| (Aim::Gauge(it.id()), format!("📊 {}", it.name).into()));
    let npcs = npcs.iter().map(|it| (Aim::Harm(it.id()), phrase!("addons-npc.harm", name = &it.name).into()));
    let aims: Vec<(Aim, Arg)> =
        [(Aim::Action, phrase!("addons-panel.action").into())].into_iter().chain(gauges).chain(npcs).collect();
    let option = |(aim, label): &(Aim, Arg)| pen.option(Step::Aim(aim.clone()), label.clone()).selected(*aim == chosen);
    Ok(pen.menu(phrase!("addons-panel.aim"), aims.iter().filter(|_| aims.len() > 1).map(option)))
}
