//! A character's card, and the party's lines.

use super::figures::{COLOUR, figure};
use crate::{
    campaign::{Member, Situation},
    games::feerique::{
        actions::{sheet::figures, wording::signed},
        records::TaskCard,
    },
    rules::feerique::{Basis, Character, Gait, Gift, Pace},
    table::{Lens, Result, phrase},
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
            card = card.field(language.say(title), gifts.iter().map(line).collect::<Vec<_>>().join("\n"));
        }
    }
    Reply::card(card)
}

pub async fn situation(lens: &Lens) -> Result<Situation> {
    let state = |sheet: &Character| vec![phrase!("feerique-panel.essence", n = sheet.essence)];
    let party = lens.all_active::<Character>().await?.iter().filter_map(|sheet| Member::of(sheet, state)).collect();
    let (mut situation, mut tasks) = (Situation::of(lens, party).await?, Vec::new());
    for task in lens.list::<TaskCard>(None).await? {
        if task.is_foe { &mut situation.foes } else { &mut tasks }.push(task.name.to_string());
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
