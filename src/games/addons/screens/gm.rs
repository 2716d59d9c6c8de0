//! The board's lines, and the GM's pages: the pot, gauges and NPCs.

use super::{gauge, pages::Leaf, pages::Step, parts::COLOUR};
use crate::{
    games::{
        addons::{
            actions::table,
            records::{Evening, Npc, Settings, wording},
        },
        party::{self, Member},
    },
    rules::addons::{Category, Character, Gauge},
    table::{Arg, Id, Phrase, Result, Stored, View, phrase, refusal},
    ui::{ButtonStyle, Card, Door, Form, MenuOption, Pen, Reply, plain, say},
};

pub async fn members(view: &View) -> Result<Vec<Member>> {
    let member = |sheet: &Stored<Character>| {
        let ills = sheet.traits().iter().filter(|it| it.kind().is_harmful() && it.value != 0).map(wording::describe);
        let state = [phrase!("addons-panel.reserve", n = sheet.pouvoir)].into_iter().chain(ills).collect();
        Member::new(&sheet.name, sheet.owner(), sheet.id().raw(), state)
    };
    let party = view.all_active().await?.iter().filter_map(member).collect();
    party::told_apart(view, party).await
}

/// What the board says besides the party.
pub async fn scene(view: &View) -> Result<Vec<Phrase>> {
    let (gauges, npcs) = (view.list::<Gauge>(None).await?, view.list::<Npc>(None).await?);
    let progress = |it: &Stored<Gauge>| {
        if it.secret { it.name.to_string() } else { format!("{} {}/{}", it.name, it.progress, it.objective) }
    };
    let lists = [
        party::listed(
            phrase!("addons-panel.gauges-open"),
            gauges.iter().filter(|it| it.room() > 0).map(progress).collect(),
        ),
        party::listed(
            phrase!("party.foes"),
            npcs.iter().filter(|it| !it.is_down()).map(|it| it.name.to_string()).collect(),
        ),
    ];
    let pot = phrase!("addons-panel.pot-holds", n = Evening::of(view).await?.pot.dice);
    Ok([pot].into_iter().chain(lists.into_iter().flatten()).collect())
}

pub async fn front(pen: &Pen<Leaf>) -> Result<Reply> {
    let pot = phrase!("addons-panel.pot", n = Evening::of(&pen.view).await?.pot.dice);
    Ok(party::screen(pen, &members(&pen.view).await?, COLOUR, Step::Open)?
        .buttons(vec![
            pen.door(Door::Check),
            pen.go(Leaf::Npcs, phrase!("addons-npc.title")),
            pen.go(Leaf::Gauges(false), phrase!("addons-gauges")),
        ])
        .buttons(vec![pen.ask(Step::Pot, pot), pen.go(Leaf::Rules, phrase!("addons-panel.rules"))])
        .buttons(vec![pen.door(Door::Undo), pen.door(Door::Back)]))
}

pub async fn rules(pen: &Pen<Leaf>) -> Result<Reply> {
    pen.view.require_gm()?;
    let settings = Settings::of(&pen.view).await?;
    Ok(Reply::news(pen.language, table::summary(&settings))
        .rows(pen.menu(Step::Mode, phrase!("addons-panel.rules"), pen.words(Some(settings.mode))))
        .buttons(vec![
            pen.switch(Step::Fumbles, settings.fumbles, phrase!("addons-panel.fumbles")),
            pen.ask(Step::Write, phrase!("addons-panel.categories")),
            pen.back(Leaf::Gm),
        ]))
}

fn listing(pen: &Pen<Leaf>, title: Phrase, lines: &[String], options: Vec<MenuOption>) -> Result<Reply> {
    pen.view.require_gm()?;
    let card = Card::new().title(pen.language.say(title)).description(lines.join("\n")).colour(COLOUR);
    Ok(Reply::card(card).rows(pen.menu(Step::Open, phrase!("addons-panel.open"), options)))
}

pub async fn gauges(pen: &Pen<Leaf>, is_secret: bool) -> Result<Reply> {
    let all = pen.view.list::<Gauge>(None).await?;
    let lines: Vec<_> = all.iter().map(|it| gauge::summary(it, pen.language)).collect();
    Ok(listing(
        pen,
        phrase!("addons-gauges"),
        &lines,
        all.iter().map(|it| pen.option(&it.name, it.id().raw().0)).collect(),
    )?
    .buttons(vec![
        pen.ask(Step::Write, phrase!("addons-panel.new-gauge")).style(ButtonStyle::Primary),
        pen.mode(Leaf::Gauges, is_secret, phrase!("panel.secret")),
        pen.back(Leaf::Gm),
    ]))
}

pub async fn one_gauge(pen: &Pen<Leaf>, id: Id<Gauge>) -> Result<Reply> {
    let gauge = pen.view.peek(id).await?;
    Ok(gauge::peek(&gauge, pen.language)
        .buttons(vec![
            pen.act(Step::Post, phrase!("panel.post")),
            pen.ask(Step::Write, phrase!("panel.edit")),
            pen.switch(Step::Secret, gauge.secret, phrase!("panel.secret")),
        ])
        .buttons(vec![
            pen.act(Step::Remove, phrase!("panel.remove")).style(ButtonStyle::Danger),
            pen.back(Leaf::Gauges(false)),
        ]))
}

fn figures(npc: &Npc) -> Phrase {
    let harm = npc.endurance.map_or_else(|| npc.harm.to_string(), |most| format!("{}/{most}", npc.harm));
    phrase!("addons-npc.figures", name = &npc.name, level = npc.level, pouvoir = npc.pouvoir, harm = harm)
}

pub async fn npcs(pen: &Pen<Leaf>) -> Result<Reply> {
    let all = pen.view.list::<Npc>(None).await?;
    let lines: Vec<_> =
        all.iter().map(|npc| pen.language.say(figures(npc))).chain([say!(pen.language, "addons-npc.intro")]).collect();
    Ok(listing(
        pen,
        phrase!("addons-npc.title"),
        &lines,
        all.iter().map(|it| pen.option(&it.name, it.id().raw().0)).collect(),
    )?
    .buttons(vec![pen.ask(Step::Write, phrase!("addons-npc.new")).style(ButtonStyle::Primary), pen.back(Leaf::Gm)]))
}

pub async fn one_npc(pen: &Pen<Leaf>, id: Id<Npc>) -> Result<Reply> {
    pen.view.require_gm()?;
    let npc = pen.view.get(id).await?;
    let calamities = npc.calamities.iter().map(|it| it.describe());
    let card = Card::new()
        .description(pen.language.lines([figures(&npc)].into_iter().chain(calamities.clone())))
        .colour(COLOUR);
    Ok(Reply::card(card)
        .rows(pen.menu(
            Step::Open,
            phrase!("addons-npc.lift"),
            calamities.zip(0..).map(|(label, at)| pen.option(label, at)),
        ))
        .buttons(vec![
            pen.ask(Step::Write, phrase!("panel.edit")),
            pen.act(Step::Remove, phrase!("panel.remove")).style(ButtonStyle::Danger),
            pen.back(Leaf::Npcs),
        ]))
}

pub async fn calamity(pen: &Pen<Leaf>, id: Id<Npc>, place: usize) -> Result<Reply> {
    pen.view.require_gm()?;
    let (npc, all) = (pen.view.get(id).await?, pen.view.list::<Npc>(None).await?);
    let calamity = npc.calamities.get(place).ok_or_else(|| refusal!("pick-unknown"))?;
    let price = npc.price_to_lift(calamity);
    let helpers = all.iter().filter(|it| price.is_some() && it.id() != id && it.pouvoir > 0);
    let helpers = helpers.map(|it| {
        pen.option(&it.name, it.id().raw().0).description(plain!(pen.language, "addons-pouvoir", n = it.pouvoir))
    });
    let price = price.map_or(phrase!("addons-npc.for-ever"), |n| phrase!("addons-npc.price", n = n));
    Ok(Reply::text(pen.language.lines([calamity.describe(), price]))
        .rows(pen.several(Step::Pay, phrase!("addons-npc.helpers"), helpers))
        .buttons(vec![pen.act(Step::Remove, phrase!("addons-npc.wears-off")), pen.back(Leaf::Npc(id))]))
}

pub async fn form(pen: &Pen<Leaf>) -> Result<Form> {
    let view = &pen.view;
    view.require_gm()?;
    let optional = |id: &str, label: Phrase, value: Option<i32>| pen.figure(id, label, value).required(false);
    Ok(match pen.page {
        Leaf::Rules => {
            let settings = Settings::of(view).await?;
            let names: Vec<_> = Category::all().map(|it| settings.category(it)).collect();
            let field =
                pen.text("categories", phrase!("addons-panel.categories"), pen.language.plain(names)).required(true);
            pen.form(Step::Write, phrase!("addons-panel.categories"), vec![field])
        }
        Leaf::Gauges(_) | Leaf::Gauge(_) => {
            let old = if let Leaf::Gauge(id) = pen.page { Some(view.get(id).await?) } else { None };
            let first = old.as_ref().map_or_else(
                || pen.name(""),
                |it| pen.figure("progress", phrase!("addons-panel.progress"), Some(it.progress.into())),
            );
            let objective =
                pen.figure("objective", phrase!("addons-panel.objective"), old.as_ref().map(|it| it.objective.into()));
            let tiers = pen
                .text("tiers", phrase!("addons-panel.tiers"), "")
                .placeholder(plain!(pen.language, "addons-panel.tier-examples"));
            let title: Arg = old.as_ref().map_or(phrase!("addons-panel.new-gauge").into(), |it| (&it.name).into());
            pen.form(
                Step::Write,
                title,
                vec![first, objective, tiers, optional("delay", phrase!("addons-panel.delay"), None)],
            )
        }
        Leaf::Npcs | Leaf::Npc(_) => {
            let old = if let Leaf::Npc(id) = pen.page { Some(view.get(id).await?) } else { None };
            let of = |figure: fn(&Npc) -> Option<u16>| old.as_deref().and_then(figure).map(i32::from);
            let fields = vec![
                pen.name(old.as_ref().map_or("", |it| &it.name)),
                pen.figure("level", phrase!("addons-npc.level"), of(|it| Some(it.level.into())).or(Some(2))),
                optional("pouvoir", phrase!("addons-panel.pouvoir"), of(|it| Some(it.pouvoir))),
                optional("endurance", phrase!("addons-npc.endurance"), of(|it| it.endurance)),
                optional("harm", phrase!("addons-npc.harm-taken"), of(|it| Some(it.harm))),
            ];
            pen.form(Step::Write, phrase!("addons-npc.title"), fields)
        }
        _ => {
            let fields = vec![
                optional("players", phrase!("addons-panel.players"), None),
                optional("dice", phrase!("addons-panel.dice"), None),
            ];
            pen.form(Step::Pot, phrase!("addons-panel.pot", n = Evening::of(view).await?.pot.dice), fields)
        }
    })
}
