//! A character's card, and the party's lines.

use super::figures::{COLOUR, figure};
use crate::{
    campaign::{Member, Situation},
    games::feerique::{
        actions::{sheet::figures, wording::signed},
        records::{Moving, TaskCard},
    },
    rules::feerique::{Basis, Character, Gait, Gift, Pace},
    table::{Lens, Phrase, Result, UserId, phrase},
    text::Language,
    ui::{Card, Reply, plain},
};

pub fn card(language: Language, character: &Character) -> Reply {
    let mut own = figures(character);
    own.truncate(own.len() - character.gifts().count());
    let own: Vec<_> = own.into_iter().map(|(name, value)| figure(language, name, value)).collect();
    let lines: Vec<_> = own.chunks(2).map(|pair| pair.join(" · ")).collect();
    let speed = Pace::Stroll.speed(Gait::Walking, character.score(Basis::MOVE).total()).unwrap_or_default();
    let mut card = Card::new()
        .title(format!("🧚 {}", language.say(&character.name)))
        .description(lines.join("\n"))
        .footer(plain!(language, "feerique-derived", soak = character.soak(), speed = speed))
        .colour(COLOUR);
    for (title, gifts) in
        [(phrase!("feerique-affinities"), &character.affinities), (phrase!("feerique-powers"), &character.powers)]
    {
        let line = |gift: &Gift| format!("{} {}", language.say(&gift.name), signed(gift.rating.get()));
        if !gifts.is_empty() {
            card = card.field(language.say(title), gifts.iter().map(line).collect::<Vec<_>>().join(" · "));
        }
    }
    Reply::card(card)
}

/// That player's pace, while its penalty waits for their next test.
pub async fn pace_line(lens: &Lens, player: UserId) -> Result<Option<Phrase>> {
    let moving = lens.single::<Moving>(Some(player)).await?;
    Ok(moving.map(|Moving(pace)| phrase!("feerique-moving", pace = pace, penalty = pace.penalty())))
}

pub fn glance(sheet: &Character) -> Vec<Phrase> {
    let out = sheet.is_out().then(|| phrase!("feerique-panel.out"));
    [phrase!("feerique-panel.essence", n = sheet.essence)].into_iter().chain(out).collect()
}

pub async fn situation(lens: &Lens) -> Result<Situation> {
    let party = lens.all_active::<Character>().await?.iter().filter_map(|sheet| Member::of(sheet, glance)).collect();
    let (mut situation, mut tasks) = (Situation::of(lens, party).await?, Vec::new());
    for member in &mut situation.party {
        member.details.extend(pace_line(lens, member.player.id).await?);
    }
    for task in lens.list::<TaskCard>(None).await? {
        if task.is_foe { &mut situation.foes } else { &mut tasks }.push(task.name.to_string());
        let struck = situation.party.iter().filter(|it| task.targets.iter().any(|target| target.id == it.player.id));
        situation.awaited.extend(struck.map(|member| member.player.name.clone()));
    }
    situation.lines.extend((!tasks.is_empty()).then(|| phrase!("feerique-panel.under-way", names = tasks)));
    Ok(situation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::feerique::records::tests::longest, table::Record, text::Word, ui::limits};

    #[test]
    fn the_longest_sheet_fits() {
        assert_eq!(longest().validate(), Ok(()));
        Language::ALL.iter().for_each(|language| limits::assert_fits(&card(*language, &longest())));
    }
}
