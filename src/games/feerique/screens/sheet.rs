use super::figures::{COLOUR, figure};
use crate::{
    games::feerique::actions::{sheet::figures, wording::signed},
    rules::feerique::{Basis, Character, Gait, Gift, Pace},
    table::phrase,
    text::Language,
    ui::{Card, Reply, plain},
};

pub fn card(language: Language, character: &Character) -> Reply {
    let mut own = figures(character);
    own.truncate(own.len() - character.gifts().count());
    let lines: Vec<_> = own.into_iter().map(|(name, value)| figure(language, name, value)).collect();
    let speed = Pace::Stroll.speed(Gait::Walking, character.score(Basis::MOVE).total()).unwrap_or_default();
    let mut card = Card::new()
        .title(format!("🧚 {}", language.say(&character.name)))
        .description(lines.join("\n"))
        .footer(plain!(language, "feerique-derived", soak = character.soak(), speed = speed))
        .colour(COLOUR);
    for (title, gifts) in
        [(phrase!("feerique-affinities"), &character.affinities), (phrase!("feerique-powers"), &character.powers)]
    {
        // Seven of the longest names fill a field, escapes included.
        for (index, some) in gifts.chunks(7).enumerate() {
            let line = |gift: &Gift| format!("{} {}", language.say(&gift.name), signed(gift.rating.get()));
            let title = if index == 0 { language.plain(title.clone()) } else { "…".to_owned() };
            card = card.field(title, some.iter().map(line).collect::<Vec<_>>().join("\n"));
        }
    }
    Reply::card(card)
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
