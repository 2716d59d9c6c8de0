//! The board's lines, the fight's page, and the GM's: foes, hazards and the table's gear.

use super::{frame::COLOUR, frame::card_of, frame::frame, pages::Leaf, pages::Step, player};
use crate::{
    games::{
        party::{self, Member},
        rpg::{
            actions::{cast, phrases},
            records::{self, Battle, CastMember, Draft},
        },
    },
    rules::rpg::{
        care::Care,
        character::Figure,
        combat::Options,
        condition::{Cause, State},
        fear::Fear,
        hazard::Fire,
        house::Make,
    },
    table::{Phrase, Result, View, phrase},
    ui::{ButtonStyle, Control, Door, Form, Input, Page, Pen, Reply, plain, say},
};

pub async fn members(view: &View) -> Result<Vec<Member>> {
    let member = |sheet: &CastMember| {
        let state = [phrases::health(sheet, false), phrases::figures(sheet, &[Figure::Sanity])].concat();
        let state = if state.is_empty() { vec![State::Dead.into()] } else { state };
        Member::new(&sheet.name, sheet.owner(), sheet.id(), state)
    };
    let party = records::party(view).await?.iter().filter_map(member).collect();
    party::told_apart(view, party).await
}

/// What the board says besides the party.
pub async fn scene(view: &View) -> Result<Vec<Phrase>> {
    let Some(battle) = Battle::load(view).await? else { return Ok(Vec::new()) };
    let foes = battle.cast.values().filter(|sheet| sheet.is_foe() && !sheet.is_out()).map(|foe| foe.name.to_string());
    let turn =
        battle.awaited().map(|(id, _, round)| phrase!("rpg-panel.turn", n = round, who = &battle.cast[&id].name));
    Ok(party::listed(phrase!("party.foes"), foes.collect()).into_iter().chain(turn).collect())
}

pub async fn front(pen: &Pen<Leaf>) -> Result<Reply> {
    Ok(party::screen(pen, &members(&pen.view).await?, COLOUR.into(), Step::Open)?
        .buttons(vec![
            pen.door(Door::Check),
            pen.go(Leaf::Foes(0), phrase!("gm-panel.foes")),
            pen.go(Leaf::Fight, phrase!("rpg-panel.fight")),
        ])
        .buttons(vec![
            pen.go(Leaf::Hazards(false), phrase!("rpg-panel.hazards")),
            pen.ask(Step::Rest, phrase!("rpg-panel.rest")),
        ])
        .buttons(vec![
            pen.ask(Step::Award, phrase!("rpg-panel.growth")),
            pen.go(Leaf::Armoury, phrase!("rpg-panel.armoury")),
        ])
        .buttons(vec![pen.door(Door::Undo), pen.door(Door::Back)]))
}

pub async fn foes(pen: &Pen<Leaf>, page: usize) -> Result<Reply> {
    pen.view.require_gm()?;
    let foes = records::foes(&pen.view).await?;
    let lines: Vec<_> = foes.iter().map(|foe| pen.language.say(phrases::summary(foe))).collect();
    let page = Page::of(&lines, page);
    Ok(Reply::card(frame(&page.text).title(say!(pen.language, "gm-panel.foes")))
        .buttons(page.buttons(pen.language, |page| Control::Go(Leaf::Foes(page))))
        .rows(pen.menu(Step::Open, phrase!("gm-panel.sheet"), foes.iter().map(|foe| pen.option(&foe.name, foe.id().0))))
        .buttons(vec![
            pen.ask(Step::NewFoe(false), phrase!("rpg-panel.new-foe")).style(ButtonStyle::Primary),
            pen.ask(Step::NewFoe(true), phrase!("rpg-panel.reserve")),
        ])
        .buttons(vec![pen.go(Leaf::Fight, phrase!("rpg-panel.fight")), pen.back(Leaf::Gm)]))
}

pub async fn fight(pen: &Pen<Leaf>) -> Result<Reply> {
    let (view, battle) = (&pen.view, Battle::load(&pen.view).await?);
    let is_in = |sheet: &CastMember| battle.as_ref().is_some_and(|battle| battle.has(sheet));
    let is_own = |sheet: &CastMember| view.may_act_for(sheet.owner());
    let may_join =
        |it: &CastMember| is_own(it) && !is_in(it) && !it.is_out() && (battle.is_some() || it.is_in_reserve());
    let heading = battle
        .as_ref()
        .map_or(phrase!("rpg-panel.no-fight"), |it| phrase!("rpg-fight-title", n = it.combat.tracker.round));
    let (mut reply, mut last) = (card_of(pen.language, [heading]), Vec::new());
    if battle.is_some() {
        reply = reply.rows(player::patients(pen, Care::FirstAid).await?);
        last.push(pen.act(Step::Show, phrase!("rpg-panel.show")).style(ButtonStyle::Primary));
    }
    reply = reply
        .rows(pen.menu(Step::Join, phrase!("rpg-panel.join"), player::cast_options(pen, &[], may_join).await?))
        .rows(pen.menu(
            Step::Leave,
            phrase!("rpg-panel.leave"),
            player::cast_options(pen, &[], |it| is_own(it) && is_in(it)).await?,
        ));
    if !view.is_gm() {
        last.push(pen.door(Door::Back));
        return Ok(reply.buttons(last));
    }
    let options: Options = view.single(None).await?.unwrap_or_default();
    last.push(match battle {
        Some(_) => pen.act(Step::End, phrase!("rpg-panel.end")).style(ButtonStyle::Danger),
        None => pen.act(Step::Start, phrase!("rpg-panel.start")).style(ButtonStyle::Primary),
    });
    last.push(pen.back(Leaf::Gm));
    Ok(reply
        .rows(pen.menu(Step::Order, phrase!("rpg-panel.order"), pen.words(Some(options.order))))
        .buttons(vec![
            pen.switch(Step::Duel, options.duel, phrase!("rpg-panel.duel")),
            pen.switch(Step::Criticals, options.critical_hits, phrase!("rpg-panel.criticals")),
        ])
        .buttons(last))
}

/// Those whom the GM has picked, or else the party.
pub async fn victims(view: &View) -> Result<Vec<CastMember>> {
    view.require_gm()?;
    let (picked, mut sheets) = (view.remembered::<Draft>().await?.victims, records::known(view).await?);
    sheets.retain(|sheet| picked.contains(&sheet.id()));
    if sheets.is_empty() { cast::everyone(view).await } else { Ok(sheets) }
}

pub async fn hazards(pen: &Pen<Leaf>, is_secret: bool) -> Result<Reply> {
    let victims = victims(&pen.view).await?;
    let ids: Vec<_> = victims.iter().map(CastMember::id).collect();
    let status = |sheet: &CastMember| {
        phrase!(
            "rpg-status",
            who = &sheet.name,
            health = [phrases::health(sheet, false), phrases::secrets(sheet)].concat()
        )
    };
    Ok(Reply::card(
        frame(&pen.language.lines(victims.iter().map(status))).title(say!(pen.language, "rpg-panel.hazards")),
    )
    .rows(pen.several(Step::Victims, phrase!("request.who"), player::cast_options(pen, &ids, |_| true).await?))
    .buttons(vec![
        pen.ask(Step::Damage, Cause::Wound),
        pen.ask(Step::Fall, Cause::Fall),
        pen.ask(Step::Explosion, Cause::Explosion),
    ])
    .buttons(vec![
        pen.ask(Step::Poison(false), Cause::Poison),
        pen.ask(Step::Poison(true), Cause::Disease),
        pen.mode(Leaf::Hazards, is_secret, phrase!("rpg-panel.unnoticed")),
    ])
    .rows(pen.menu(Step::Fire, phrase!("rpg-panel.fire"), pen.words::<Fire>(None)))
    .rows(pen.menu(Step::Fear, phrase!("rpg-panel.fear"), pen.words::<Fear>(None)))
    .buttons(vec![pen.act(Step::Asphyxia, Cause::Asphyxia), pen.back(Leaf::Gm)]))
}

pub async fn armoury(pen: &Pen<Leaf>) -> Result<Reply> {
    pen.view.require_gm()?;
    let house = records::house_gear(&pen.view).await?;
    let pieces = house.iter().map(|piece| pen.option(phrases::piece(&piece.gear(), &house), &piece.name));
    Ok(card_of(pen.language, [phrase!("rpg-panel.armoury-intro", n = house.len())])
        .rows(pen.asking(Step::Define(Make::Edged), phrase!("rpg-panel.define"), pen.words::<Make>(None)))
        .rows(pen.menu(Step::Remove, phrase!("rpg-panel.withdraw"), pieces))
        .buttons(vec![pen.back(Leaf::Gm)]))
}

pub fn form(pen: &Pen<Leaf>, step: Step, picked: Input<'_>) -> Result<Form> {
    pen.view.require_gm()?;
    let needed = |id: &str, label: Phrase| pen.figure(id, label, None).required(true);
    let dice = |label: Phrase| pen.text("dice", label, "").required(true).max_length(20).placeholder("1d6+1");
    let (metres, fd) = (needed("metres", phrase!("rpg-panel.metres")), pen.figure("fd", phrase!("rpg-panel.fd"), None));
    Ok(match step {
        Step::Fall => {
            pen.form(step, Cause::Fall, vec![metres, pen.figure("ground", phrase!("rpg-panel.ground"), None), fd])
        }
        Step::Explosion => pen.form(
            step,
            Cause::Explosion,
            vec![metres, pen.figure("power", phrase!("rpg-panel.power"), None).placeholder("10")],
        ),
        Step::Poison(is_disease) => pen.form(
            step,
            if is_disease { Cause::Disease } else { Cause::Poison },
            vec![dice(phrase!("rpg-panel.loss")), fd],
        ),
        Step::Damage => pen.form(step, Cause::Wound, vec![dice(phrase!("rpg-panel.loss"))]),
        Step::Award => {
            let marks = [
                ("mission", phrase!("rpg-panel.mission")),
                ("play", phrase!("rpg-panel.play")),
                ("acting", phrase!("rpg-panel.acting")),
            ];
            pen.form(step, phrase!("rpg-panel.growth"), marks.map(|(id, label)| needed(id, label)).into())
        }
        Step::Define(_) => {
            let make = picked.word()?;
            let mut fields = vec![pen.name(""), dice(phrase!("rpg-panel.dice"))];
            fields.extend(
                matches!(make, Make::Firearm | Make::Bow | Make::Thrown)
                    .then(|| pen.figure("metres", phrase!("rpg-panel.range"), None)),
            );
            pen.form(Step::Define(make), make, fields)
        }
        Step::NewFoe(_) => {
            let gear = pen
                .text("gear", phrase!("rpg-heading.gear"), "")
                .placeholder(plain!(pen.language, "rpg-panel.gear-examples"));
            let (skill, count) = (
                needed("skill", phrase!("rpg-panel.foe-skill")),
                pen.figure("count", phrase!("rpg-panel.count"), Some(1)),
            );
            pen.form(
                step,
                phrase!("rpg-panel.new-foe"),
                vec![pen.name("").max_length(60), needed("hp", Figure::Hp.into()), skill, gear, count],
            )
        }
        _ => player::rest_form(pen),
    })
}
