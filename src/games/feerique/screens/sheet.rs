use super::figures::{COLOUR, figure};
use crate::{
    games::feerique::{
        actions::{sheet::figures, wording::signed},
        screens::{
            composer,
            pages::{Leaf, Step},
        },
    },
    rules::feerique::{Aspect, Basis, Character, Gait, Gift, Pace},
    table::{Id, Phrase, Result, phrase},
    text::{Language, Word},
    ui::{ButtonStyle, Card, Door, Form, Pen, Reply, plain},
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
        // Seven of the longest names fill a field, escapes included.
        for (index, some) in gifts.chunks(7).enumerate() {
            let line = |gift: &Gift| format!("{} {}", language.say(&gift.name), signed(gift.rating.get()));
            let title = if index == 0 { language.plain(title.clone()) } else { "…".to_owned() };
            card = card.field(title, some.iter().map(line).collect::<Vec<_>>().join("\n"));
        }
    }
    Reply::card(card)
}

pub async fn panel(pen: &Pen<Leaf>, id: Id<Character>) -> Result<Reply> {
    let (sheet, _) = pen.view.in_play(id).await?;
    let essence = |change: i16| pen.act(Step::Essence(change), format!("{change:+}")).icon("✨");
    let pace = |pace: &Pace| {
        let speed = pace.speed(Gait::Walking, sheet.score(Basis::MOVE).total()).ok()?;
        Some(pen.option(*pace, pace.word()).description(plain!(pen.language, "feerique-speed", speed = speed)))
    };
    Ok(card(pen.language, &sheet)
        .rows(composer::endeavours(pen, &sheet, None))
        .buttons([-1, -4, 1, 4].map(essence).into())
        .rows(pen.menu(Step::Move, phrase!("feerique-panel.move"), Pace::ALL.iter().filter_map(pace)))
        .buttons(vec![
            pen.ask(Step::Fall, phrase!("feerique-panel.fall")),
            pen.go(Leaf::Edit(id), phrase!("panel.edit")),
            pen.door(Door::Back),
        ]))
}

pub async fn editor(pen: &Pen<Leaf>, id: Id<Character>) -> Result<Reply> {
    let (sheet, _) = pen.view.in_play(id).await?;
    let gifts = pen.ask(Step::Gifts, phrase!("feerique-panel.gifts")).style(ButtonStyle::Primary);
    Ok(card(pen.language, &sheet)
        .buttons(vec![gifts, pen.ask(Step::Aspects, phrase!("feerique-panel.aspects"))])
        .buttons(vec![pen.ask(Step::Create, phrase!("panel.new")), pen.door(Door::Characters)])
        .buttons(vec![pen.back(Leaf::Sheet(id))]))
}

/// With no sheet, a new character's.
pub fn aspects_form(pen: &Pen<Leaf>, sheet: Option<&Character>) -> Form {
    let field =
        |it: &Aspect| pen.figure(it.word(), *it, sheet.map(|sheet| sheet.aspect(*it))).required(true).placeholder("12");
    let aspects = Aspect::ALL.iter().map(field);
    match sheet {
        Some(sheet) => pen.form(Step::Aspects, &sheet.name, aspects.collect()),
        None => pen.form(Step::Create, phrase!("panel.new"), [pen.name("")].into_iter().chain(aspects).collect()),
    }
}

pub fn gifts_form(pen: &Pen<Leaf>, sheet: &Character) -> Form {
    let list = |id: &str, label: Phrase, gifts: &[Gift]| {
        let gifts: Vec<_> = gifts.iter().map(|gift| format!("{} {}", gift.name, gift.rating.get())).collect();
        pen.text(id, label, gifts.join(", "))
    };
    let fields = vec![
        pen.figure("essence", phrase!("feerique-essence"), Some(sheet.essence.into())),
        pen.figure("charm", phrase!("feerique-charm"), Some(sheet.charm.get())),
        pen.figure("size", phrase!("feerique-size"), Some(sheet.size.get())),
        list("affinities", phrase!("feerique-affinities"), &sheet.affinities)
            .placeholder(plain!(pen.language, "feerique-panel.affinity-examples")),
        list("powers", phrase!("feerique-powers"), &sheet.powers)
            .placeholder(plain!(pen.language, "feerique-panel.power-examples")),
    ];
    pen.form(Step::Gifts, &sheet.name, fields)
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
