//! The party and its fight, for the board and the GM's panel.

use crate::{
    campaign::{Member, Situation},
    games::rpg::records::{Fight, SeenCharacter, phrases, seen},
    rules::rpg::character::{Character, Figure},
    table::{Lens, Phrase, Player, Result, phrase},
};

pub async fn situation(lens: &Lens) -> Result<Situation> {
    let mut situation = Situation::of(lens, seen::party(lens).await?.iter().filter_map(member).collect()).await?;
    if let Some(fight) = lens.single::<Fight>(None).await?.filter(|fight| fight.is_in_sight) {
        let standing = fight.fighters.iter().filter(|fighter| fighter.owner.is_none() && !fighter.is_out);
        situation.foes = standing.map(|foe| foe.name.to_string()).collect();
        let turn = fight.awaited_fighter().map(|it| phrase!("rpg-panel.turn", n = fight.round, who = &it.name));
        situation.lines.extend(turn);
    }
    Ok(situation)
}

pub fn glance(sheet: &Character) -> Vec<Phrase> {
    [phrases::health(sheet), phrases::figures(sheet, &[Figure::Sanity])].concat()
}

fn member(hero: &SeenCharacter) -> Option<Member> {
    let state = hero.figures.as_ref().map(glance);
    let player = Player { id: hero.owner?, name: hero.name.to_string() };
    Some(Member { is_alive: !hero.is_dead(), ..Member::new(player, hero.id, state.unwrap_or_default()) })
}
