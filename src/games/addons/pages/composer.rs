//! Choosing what to roll, with what, and what for.

use serde::{Deserialize, Serialize};

use super::{OwnRoll, SheetPage, aims, fields, sheet::trait_name};
use crate::{
    campaign::{Request, SeenRequest},
    games::addons::{
        actions::roll,
        records::{Aim, CommonPot, DATA, Draft, Npc, Settings, Source, Wish, at_hand, read_test},
        screens::{self, reference},
    },
    rules::addons::{Character, Direction, Kind, Skill, Test, TraitName},
    table::{Id, Lens, Result, Tx, UserId, phrase, refusal},
    text::{Key, Line},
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
    /// Aims at a trait of that character.
    Help(Id<Character>, Key),
    Inflict,
    Details,
    Private(bool),
    Throw,
}

form! {
    struct Calamity(draft: &Draft, npcs: Vec<(Id<Npc>, String)>) = phrase!("addons-panel.calamity") => {
        name: Option<TraitName> = Field::line(phrase!("addons-npc.calamity-field"))
            .optional()
            .value_if(if let Aim::Inflict(_, name) = &draft.aim { Some(name) } else { None }),
        targets: Vec<Id<Npc>> = Field::choices(phrase!("addons-panel.targets"), npcs.clone())
            .or(Vec::new())
            .only_if(npcs.len() > 1)
            .chosen(draft.aim.npc().iter().chain(&draft.also))
            .hint(phrase!("addons-npc.targets-hint")),
    }
}

form! {
    struct Details(draft: &Draft) = phrase!("door.roll") => {
        action: Option<Line<100>> = fields::action().value_if(draft.action.as_ref()),
        score: Option<i8> = fields::score().optional().hint(phrase!("addons-panel.score-hint")).value_if(draft.score),
        threshold: Option<u8> = fields::threshold().optional().value_if(draft.threshold),
        calamity: Option<TraitName> = Field::line(phrase!("addons-panel.stake"))
            .optional()
            .value_if(if let Aim::Resist(name) = &draft.aim { Some(name) } else { None }),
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
        let settings = Settings::seen(&lens).await?;
        let chance = |test: Test| format!("📊 {}", reference::chance(test, &settings, language));
        if let Some(request) = self.1 {
            let SeenRequest { test: asked, what, difficulty, .. } = lens.get(request).await?.into_value();
            let mut lines = vec![language.say(what)];
            if let Some((threshold, _)) = difficulty {
                let source = Source::Skill(read_test(&asked, None)?.0);
                let wish = Wish { items: draft.items, threshold: threshold.try_into().ok(), ..source.into() };
                lines.extend(test(&lens, player.id, sheet, &wish).await?.map(chance));
            }
            return Ok(frame(lines.join("\n")).rows(items).buttons(last));
        }
        let mut lines =
            Vec::from_iter(draft.action.as_ref().map(|action| say!(language, "request.stake", stake = action)));
        lines.extend(
            draft
                .score
                .filter(|_| !draft.is_combining)
                .map(|n| say!(language, "addons-trait", name = phrase!("addons-score"), value = n)),
        );
        if let Aim::Inflict(first, what) = &draft.aim {
            let mut names = fields::standing(&lens).await?;
            names.retain(|(id, _)| id == first || draft.also.contains(id));
            let names: Vec<_> = names.into_iter().map(|(_, name)| name).collect();
            let cost = DATA.powas.cost_of_targets(names.len())?;
            lines.push(say!(language, "addons-npc.inflict", name = names, what = what));
            lines.extend((cost > 0).then(|| say!(language, "addons-npc.targets-cost", n = cost)));
        }
        lines.extend(test(&lens, player.id, sheet, &draft.wish(sheet)).await?.map(chance));
        lines.push(say!(language, "addons-pot-holds", n = CommonPot::dice(&lens).await?));
        let source = if draft.is_combining {
            pair_menus(&lens, pen, player.id, &draft).await?
        } else {
            let option = |(skill, name)| {
                pen.option(Step::Skill(skill), name).selected(draft.score.is_none() && skill == draft.skill(sheet))
            };
            let skills = settings.skills(Some(sheet)).into_iter().map(option);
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
        Ok(frame(lines.join("\n"))
            .rows(source)
            .rows(pen.menu(phrase!("addons-panel.aim"), aims::options(&lens, pen, self.0, &draft).await?))
            .rows(pen.short_menu(
                phrase!("addons-panel.threshold"),
                (1..=9).filter(|_| draft.takes_a_threshold()).map(threshold),
            ))
            .buttons(Vec::from_iter(inflict))
            .buttons(vec![
                pen.switch(Step::Combine, draft.is_combining, phrase!("addons-panel.combine")),
                pen.switch(Step::Private, draft.is_private, phrase!("panel.private")),
                pen.act(Step::Details, phrase!("request.type")).icon("✏️"),
            ])
            .buttons(last))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let ((sheet, player), lens) = (tx.in_play(self.0).await?, tx.own_lens());
        let (mut draft, mut next) = (Draft::of(&lens, player.id).await?, Next::stay());
        match step {
            Step::Skill(skill) => (draft.skill, draft.score) = (Some(skill), None),
            Step::Combine(is_combining) => draft.is_combining = is_combining,
            Step::Pair(at, key) => {
                let picked = at_hand(&lens, player.id, COMBINABLE).await?.into_iter().find(|(name, _)| key.is(name));
                draft.pair[at.min(1)] = picked.ok_or_else(|| refusal!("pick-unknown"))?.0;
            }
            Step::Items => draft.items = input.picks(),
            Step::Threshold(threshold) => draft.threshold = Some(threshold.min(20)).filter(|threshold| *threshold > 1),
            Step::Aim(aim) => (draft.aim, draft.also) = (aim, Vec::new()),
            Step::Help(id, key) => {
                let helped = fields::party(&lens).await?.into_iter().find(|(_, sheet)| sheet.id() == id);
                let (ally, sheet) = helped.ok_or_else(|| refusal!("pick-unknown"))?;
                draft.aim = Aim::Improve(TraitName::new(&trait_name(sheet.open()?, key)?)?);
                draft.ally = (id != self.0).then_some(ally.name);
            }
            Step::Details => {
                let Details { action, score, threshold, calamity } = input.ask(Details::form(&draft))?;
                let aim = if let Aim::Resist(_) = draft.aim { Aim::Action } else { draft.aim };
                draft = Draft { action, score, threshold, aim: calamity.map_or(aim, Aim::Resist), ..draft };
            }
            Step::Inflict => {
                let npc = draft.aim.npc().ok_or_else(|| refusal!("pick-unknown"))?;
                let Calamity { name, targets } = input.ask(Calamity::form(&draft, fields::standing(&lens).await?))?;
                DATA.powas.cost_of_targets(targets.len())?;
                let (first, others) = targets.split_first().unwrap_or((&npc, &[]));
                draft.also = name.as_ref().map(|_| others.to_vec()).unwrap_or_default();
                draft.aim = name.map_or(Aim::Harm(*first), |name| Aim::Inflict(*first, name));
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
                draft = draft.next();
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

/// None where the threshold is secret.
async fn test(lens: &Lens, player: UserId, sheet: &Character, wish: &Wish) -> Result<Option<Test>> {
    let known = at_hand(lens, player, COMBINABLE).await?;
    let value = |wanted: &String| known.iter().find(|(name, _)| name == wanted).map(|(_, value)| *value);
    let threshold = match &wish.aim {
        Aim::Inflict(..) => None,
        Aim::Improve(name) => {
            let party = fields::party(lens).await?;
            let ally = party.iter().find(|(player, _)| wish.ally.as_ref() == Some(&player.name));
            let aimed_at =
                ally.map_or(Some(sheet), |(_, ally)| ally.figures.as_ref()).and_then(|it| it.find(name).ok());
            aimed_at.and_then(|it| it.shifted(Direction::Better, 1, &DATA.costs).ok()?.cost.try_into().ok())
        }
        _ => Some(wish.threshold.unwrap_or(1)),
    };
    let (items, Some(threshold)) = (Vec::from_iter(wish.items.iter().filter_map(value)), threshold) else {
        return Ok(None);
    };
    Ok(match &wish.source {
        Source::Typed(score) => Some(Test::of_skill(*score, &items, threshold)),
        Source::Skill(skill) => Some(Test::of_skill(sheet.score(*skill), &items, threshold)),
        Source::Combination([first, second]) => {
            value(first).zip(value(second)).map(|pair| Test::of_combination(pair.into(), threshold))
        }
    })
}
