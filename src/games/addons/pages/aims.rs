//! What the composer offers to roll for.

use super::{
    composer::{Composer, Step},
    fields,
};
use crate::{
    games::addons::records::{Aim, DATA, Draft, wording},
    rules::addons::{Character, Direction, Gauge},
    table::{Arg, Id, Lens, Result, phrase},
    text::Key,
    ui::{MenuOption, Pen, plain},
};

/// NPCs and gauges, then the ills of each sheet that the reader may read, then their other traits.
pub async fn options(lens: &Lens, pen: &Pen<Composer>, own: Id<Character>, draft: &Draft) -> Result<Vec<MenuOption>> {
    let chosen = draft.aim.npc().map_or(draft.aim.clone(), Aim::Harm);
    let option = |aim: Aim, label: Arg| pen.option(Step::Aim(aim.clone()), label).selected(aim == chosen);
    let mut options = vec![option(Aim::Action, phrase!("addons-panel.action").into())];
    for (npc, name) in fields::standing(lens).await? {
        options.push(option(Aim::Harm(npc), phrase!("addons-npc.harm", name = name).into()));
    }
    for gauge in lens.list::<Gauge>(None).await?.iter().filter(|gauge| !gauge.is_full) {
        options.push(option(Aim::Gauge(gauge.id()), format!("📊 {}", gauge.name).into()));
    }
    options.push(option(Aim::Defend(None), phrase!("addons-panel.defend").into()));
    if let Aim::Resist(name) = &chosen {
        options.push(pen.option(Step::Details, phrase!("addons-panel.resist", name = name)).selected(true));
    }
    let mut traits = Vec::new();
    for (player, sheet) in fields::party(lens).await? {
        let ally = (sheet.id() != own).then_some(&player.name);
        let shifts = sheet
            .figures
            .iter()
            .flat_map(Character::traits)
            .filter_map(|it| it.shifted(Direction::Better, 1, &DATA.costs).ok());
        for shift in shifts {
            let (name, is_ill, what) = (&shift.after.name, shift.after.kind().is_harmful(), wording::shift(&shift));
            let what = ally.map_or(what.clone(), |ally| phrase!("addons-for", what = what, whom = ally));
            let option = pen
                .option(Step::Help(sheet.id(), Key::of(name)), phrase!("addons-panel.help", ill = is_ill, what = what));
            let is_chosen = chosen == Aim::Improve(name.clone()) && draft.ally.as_ref() == ally;
            let option = option.description(plain!(pen.language, "addons-aim-threshold", threshold = shift.cost));
            traits.push(((!is_ill, ally.is_some()), option.selected(is_chosen)));
        }
    }
    traits.sort_by_key(|(rank, _)| *rank);
    Ok(options.into_iter().chain(traits.into_iter().map(|(_, option)| option)).collect())
}
