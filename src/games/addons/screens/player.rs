//! A sheet's pages: rolling, writing and spending.

use super::{pages::Leaf, pages::Step, parts::COLOUR, parts::droppable, parts::skill_options, sheet};
use crate::{
    games::addons::records::{Aim, DATA, Draft, Evening, Npc, Settings, Turn, at_hand, wording},
    rules::addons::{Category, Character, Direction, Gauge, Kind, Powa, Skill},
    table::{Arg, Id, Request, Result, Stored, phrase, phrase_for, refusal},
    text::Word,
    ui::{ButtonStyle, Card, Control, Door, Form, Input, MenuOption, Page, Pen, Reply, plain, say},
};

fn frame(pen: &Pen<Leaf>, sheet: &Character, text: &str) -> Reply {
    let heading = say!(pen.language, "addons-sheet-heading", pouvoir = sheet.pouvoir);
    Reply::card(
        Card::new().title(pen.language.say(&sheet.name)).colour(COLOUR).description(format!("{heading}\n{text}")),
    )
}

async fn written(pen: &Pen<Leaf>, sheet: &Stored<Character>, settings: &Settings, page: usize) -> Result<Page> {
    let artefacts: Vec<_> = pen.view.list(sheet.owner()).await?.into_iter().map(Stored::into_value).collect();
    Ok(Page::of(&sheet::blocks(sheet, &artefacts, settings, pen.language), page))
}

pub async fn front(pen: &Pen<Leaf>, sheet: &Stored<Character>, page: usize) -> Result<Reply> {
    let (id, settings) = (sheet.id(), Settings::of(&pen.view).await?);
    let page = written(pen, sheet, &settings, page).await?;
    Ok(frame(pen, sheet, &page.text)
        .buttons(page.buttons(pen.language, |page| Control::Go(Leaf::Sheet(id, page))))
        .rows(pen.menu(Step::Test, phrase!("addons-roll-menu"), skill_options(&settings, Some(sheet), pen.language)))
        .rows(pen.menu(Step::Drop, phrase!("addons-drop-menu"), droppable(sheet, pen.language)))
        .buttons(vec![
            pen.go(Leaf::Roll(id, None), phrase!("addons-panel.compose")),
            pen.go(Leaf::Spend(id), phrase!("addons-panel.spend")),
        ])
        .buttons(vec![pen.go(Leaf::Edit(id), phrase!("panel.edit")), pen.door(Door::Back)]))
}

pub async fn editor(pen: &Pen<Leaf>, sheet: &Stored<Character>) -> Result<Reply> {
    let settings = Settings::of(&pen.view).await?;
    let categories = Category::all().map(|it| pen.option(settings.category(it), it.index()));
    let loose = sheet
        .traits()
        .iter()
        .filter(|it| it.nature.skill().is_none())
        .map(|it| pen.option(wording::describe(it), &it.name));
    let mut additions = vec![
        pen.ask(Step::Pouvoir, phrase!("addons-panel.pouvoir")),
        pen.ask(Step::Item, phrase!("addons-panel.item")),
    ];
    additions.extend(pen.view.is_gm().then(|| pen.ask(Step::Artefact, phrase!("addons-panel.artefact"))));
    Ok(frame(pen, sheet, &written(pen, sheet, &settings, 0).await?.text)
        .rows(pen.asking(Step::Category(0), phrase!("addons-category-menu"), categories))
        .buttons(additions)
        .rows(pen.menu(Step::Erase, phrase!("addons-panel.erase"), loose))
        .buttons(vec![pen.ask(Step::Create, phrase!("panel.new")), pen.door(Door::Characters)])
        .buttons(vec![pen.back(Leaf::Sheet(sheet.id(), 0))]))
}

pub async fn spending(pen: &Pen<Leaf>, sheet: &Stored<Character>) -> Result<Reply> {
    let last = Turn::last(&pen.view, sheet.owner().unwrap_or(pen.view.me().id)).await?;
    let roll = last.as_ref().filter(|turn| turn.character == Some(sheet.id())).map(|turn| &turn.roll);
    let spare = roll.filter(|roll| roll.is_settled()).map_or(0, |roll| roll.spare_successes());
    let shifts = |direction: Direction| {
        let mut traits: Vec<_> = sheet.traits().iter().collect();
        traits.sort_by_key(|it| !it.kind().is_harmful());
        traits.into_iter().filter_map(move |it| it.shifted(direction, 1, &DATA.costs).ok()).map(|shift| {
            pen.option(wording::shift(&shift), &shift.after.name).description(plain!(
                pen.language,
                "addons-panel.cost",
                n = shift.cost
            ))
        })
    };
    let skills = skill_options(&Settings::of(&pen.view).await?, Some(sheet), pen.language);
    Ok(frame(pen, sheet, &say!(pen.language, "addons-panel.spare", n = spare))
        .rows(pen.menu(Step::Improve, phrase!("addons-improve-menu"), shifts(Direction::Better)))
        .rows(pen.asking(Step::NewAddon(0), phrase!("addons-panel.new-addon"), skills))
        .rows(pen.menu(Step::Worsen, phrase!("addons-worsen-menu"), shifts(Direction::Worse)))
        .buttons(vec![
            pen.ask(Step::Craft, phrase!("addons-panel.craft")),
            pen.ask(Step::Feat, phrase!("addons-panel.feat")),
        ])
        .buttons(vec![pen.ask(Step::Fail, phrase!("addons-panel.fail")), pen.back(Leaf::Sheet(sheet.id(), 0))]))
}

pub async fn composer(pen: &Pen<Leaf>, sheet: &Stored<Character>, request: Option<Id<Request>>) -> Result<Reply> {
    let (view, owner) = (&pen.view, sheet.owner().unwrap_or(pen.view.me().id));
    let (draft, settings) = (Draft::of(view, sheet).await?, Settings::of(view).await?);
    let option = |(name, value): &(String, i8), is_chosen: bool| {
        pen.option(phrase!("addons-trait", name = name, value = *value), name).selected(is_chosen)
    };
    let items = at_hand(view, owner, &[Kind::Item]).await?;
    let items = pen.several(
        Step::Items,
        phrase!("addons-panel.items"),
        items.iter().map(|it| option(it, draft.items.contains(&it.0))),
    );
    let last = vec![
        pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary),
        pen.back(Leaf::Sheet(sheet.id(), 0)),
    ];
    if let Some(request) = request {
        return Ok(frame(pen, sheet, &pen.language.say(view.request_to_me(request).await?.what.clone()))
            .rows(items)
            .buttons(last));
    }
    let mut reply = frame(pen, sheet, &say!(pen.language, "addons-pot-holds", n = Evening::of(view).await?.pot.dice));
    if draft.is_combining {
        let mut fit = at_hand(view, owner, &[Kind::Addon, Kind::Item]).await?;
        fit.retain(|(_, value)| *value > 0);
        for (at, chosen) in draft.pair.iter().enumerate() {
            reply = reply.rows(pen.menu(
                Step::Pair(at),
                phrase!("addons-panel.pair"),
                fit.iter().map(|it| option(it, it.0 == *chosen)),
            ));
        }
    } else {
        let chosen = Skill::all().position(|skill| skill == draft.skill(sheet));
        let skills = settings
            .skills(Some(sheet), pen.language)
            .into_iter()
            .map(|(at, name)| pen.option(name, at).selected(Some(at) == chosen));
        reply = reply.rows(pen.menu(Step::Skill, phrase!("addons-roll-menu"), skills)).rows(items);
    }
    let threshold = |n: u8| {
        pen.option(phrase!("addons-aim-threshold", threshold = n), n).selected(n == draft.threshold.unwrap_or(1))
    };
    let inflict = match &draft.aim {
        Aim::Harm(_) => Some(pen.ask(Step::Inflict, phrase!("addons-npc.name-calamity")).icon("☠️")),
        Aim::Inflict(_, name) => Some(pen.ask(Step::Inflict, name).icon("☠️").style(ButtonStyle::Success)),
        _ => None,
    };
    Ok(reply
        .rows(pen.menu(Step::Aim, phrase!("addons-panel.aim"), aims(pen, &draft.aim).await?))
        .rows(pen.menu(
            Step::Threshold,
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

/// The gauges and the NPCs, if there are any.
async fn aims(pen: &Pen<Leaf>, chosen: &Aim) -> Result<Vec<MenuOption>> {
    let chosen = if let Aim::Inflict(npc, _) = chosen { &Aim::Harm(*npc) } else { chosen };
    let (gauges, npcs) = (pen.view.list::<Gauge>(None).await?, pen.view.list::<Npc>(None).await?);
    let gauges =
        gauges.iter().filter(|it| it.room() > 0).map(|it| (Aim::Gauge(it.id()), format!("📊 {}", it.name).into()));
    let npcs = npcs.iter().map(|it| (Aim::Harm(it.id()), phrase!("addons-npc.harm", name = &it.name).into()));
    let aims: Vec<(Aim, Arg)> =
        [(Aim::Action, phrase!("addons-panel.action").into())].into_iter().chain(gauges).chain(npcs).collect();
    let option = |(aim, label): &(Aim, Arg)| {
        pen.option(label.clone(), serde_json::to_string(aim).expect("plain data")).selected(aim == chosen)
    };
    Ok(aims.iter().filter(|_| aims.len() > 1).map(option).collect())
}

pub fn creation_form(pen: &Pen<Leaf>) -> Form {
    let people = pen.text("people", phrase!("addons-panel.people"), "").max_length(40);
    pen.form(
        Step::Create,
        phrase!("panel.new"),
        vec![pen.name(""), people, pen.figure("value", phrase!("addons-panel.people-value"), None)],
    )
}

pub async fn form(pen: &Pen<Leaf>, sheet: &Character, step: Step, picked: Input<'_>) -> Result<Form> {
    let (name, value) = (pen.name("").max_length(40), pen.figure("value", phrase!("addons-panel.value"), Some(1)));
    let powa = |powa: Powa| pen.figure(powa.word(), phrase_for!("addons-powa-field", powa), None);
    let uses = powa(Powa::Duration).placeholder(plain!(pen.language, "addons-panel.uses"));
    Ok(match step {
        Step::Category(_) => {
            let (category, settings) = (category_at(picked.picked()?)?, Settings::of(&pen.view).await?);
            pen.form(
                Step::Category(category.index()),
                settings.category(category),
                sheet::fields(pen.language, sheet, &settings, category),
            )
        }
        Step::Item => pen.form(
            step,
            phrase!("addons-panel.item"),
            vec![name, value, uses.placeholder(plain!(pen.language, "addons-panel.uses-or-ever"))],
        ),
        Step::Artefact => pen.form(step, phrase!("addons-panel.artefact"), vec![name, value]),
        Step::NewAddon(_) => pen.form(Step::NewAddon(picked.picked()?), Kind::Addon, vec![name, value]),
        Step::Craft => pen.form(step, phrase!("addons-panel.craft"), vec![name, value, uses, powa(Powa::Zone)]),
        Step::Feat => {
            let successes = pen.figure("successes", phrase!("addons-panel.successes"), None);
            pen.form(
                step,
                phrase!("addons-panel.feat"),
                vec![successes, powa(Powa::Range), powa(Powa::Targets), powa(Powa::Zone), uses],
            )
        }
        Step::Fail => pen.form(
            step,
            phrase!("addons-panel.fail"),
            vec![pen.figure("failures", phrase!("addons-panel.failures"), Some(1))],
        ),
        Step::Inflict => pen.form(
            step,
            Kind::Calamity,
            vec![pen.text("name", phrase!("addons-npc.calamity-field"), "").max_length(40)],
        ),
        _ => pen.form(
            Step::Pouvoir,
            phrase!("addons-panel.pouvoir"),
            vec![pen.figure("points", phrase!("addons-panel.points"), Some(1))],
        ),
    })
}

pub fn category_at(position: usize) -> Result<Category> {
    Category::all().nth(position).ok_or_else(|| refusal!("pick-unknown"))
}
