//! Addons on the board.

use crate::{
    campaign::{self, Member, Situation},
    games::addons::records::{CommonPot, Npc, wording},
    rules::addons::{Character, Gauge},
    table::{Lens, Phrase, Result, Seen, phrase},
};

pub async fn situation(lens: &Lens) -> Result<Situation> {
    let party = lens.all_active::<Character>().await?.iter().filter_map(|sheet| Member::of(sheet, glance)).collect();
    let (foes, gauges) = (campaign::foes::<Npc>(lens).await?, lens.list::<Gauge>(None).await?);
    let foes = foes.iter().filter(|foe| !foe.is_down).map(|foe| foe.name.to_string()).collect();
    let gauges: Vec<_> = gauges.iter().filter(|gauge| !gauge.is_full).map(progress).collect();
    let mut lines = vec![phrase!("addons-panel.pot-holds", n = CommonPot::dice(lens).await?)];
    lines.extend((!gauges.is_empty()).then(|| phrase!("addons-panel.gauges-open", gauges = gauges)));
    Ok(Situation { foes, lines, ..Situation::of(lens, party).await? })
}

/// Its Pouvoir, and what it suffers from.
pub fn glance(sheet: &Character) -> Vec<Phrase> {
    let ills = sheet.traits().iter().filter(|it| it.kind().is_harmful() && it.value != 0).map(wording::describe);
    [phrase!("addons-panel.reserve", n = sheet.pouvoir)].into_iter().chain(ills).collect()
}

fn progress(gauge: &Seen<Gauge>) -> String {
    let figures = gauge.figures.as_ref().map(|it| format!(" {}/{}", it.progress, it.objective));
    format!("{}{}", gauge.name, figures.unwrap_or_default())
}
