//! The controls and fields that several pages of play share.

use crate::{
    campaign::Namesakes,
    games::yaht6::actions::{typed, wording},
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        character::Character,
        difficulty::{Difficulty, Tiers},
    },
    table::{Lens, Phrase, Result, UserId, phrase, refusal},
    text::{Line, Word},
    ui::{ButtonStyle, Field, Input, MenuOption, Page, Pen, PushButton},
};

/// Whom a GM may call on: the one chosen first, then those who have a character.
pub async fn players<P: Page>(
    lens: &Lens,
    pen: &Pen<P>,
    step: impl Fn(UserId) -> P::Step,
    chosen: Option<UserId>,
) -> Result<Vec<MenuOption>> {
    let sheets = lens.all_active::<Character>().await?;
    let namesakes = Namesakes::among(lens, &sheets).await?;
    let sheet_of = |user| sheets.iter().find(|sheet| sheet.owner() == Some(user));
    let mut seats = lens.seats().await?;
    seats.retain(|seat| !seat.is_gm || sheet_of(seat.player.id).is_some() || chosen == Some(seat.player.id));
    seats.sort_by_cached_key(|seat| (chosen != Some(seat.player.id), sheet_of(seat.player.id).is_none()));
    let options = seats.into_iter().map(|seat| seat.player).map(|player| {
        let option = match sheet_of(player.id) {
            Some(sheet) => pen.option(step(player.id), namesakes.label(sheet)).description(&player.name),
            None => pen.option(step(player.id), &player),
        };
        option.icon("👤").selected(chosen == Some(player.id))
    });
    Ok(options.collect())
}

pub async fn table_and_players<P: Page>(
    lens: &Lens,
    pen: &Pen<P>,
    step: fn(Option<UserId>) -> P::Step,
    chosen: Option<UserId>,
) -> Result<Vec<MenuOption>> {
    let table = pen.option(step(None), phrase!("gm-panel.everyone")).icon("👥").selected(chosen.is_none());
    Ok([vec![table], players(lens, pen, |user| step(Some(user)), chosen).await?].concat())
}

/// For `Pen::several`, and then [`picked_attributes`].
pub fn attribute_options(label: impl Fn(Attribute) -> String, chosen: Option<Attributes>) -> Vec<MenuOption> {
    let option = |&attribute: &Attribute| {
        let option = MenuOption::new(label(attribute), attribute.word()).icon(wording::dot(attribute));
        option.selected(chosen.is_some_and(|chosen| chosen.contains(attribute)))
    };
    Attribute::ALL.iter().map(option).collect()
}

pub fn picked_attributes(input: &Input) -> Result<Attributes> {
    Attributes::new(input.words()).ok_or_else(|| refusal!("pick-unknown"))
}

pub fn send_button<P: Page>(pen: &Pen<P>, step: P::Step) -> PushButton {
    pen.act(step, phrase!("gm-panel.send")).icon("📣").style(ButtonStyle::Primary)
}

pub fn action_field(action: Option<&Line<200>>) -> Field<Option<Line<200>>> {
    Field::line(phrase!("gm-panel.action")).optional().value_if(action)
}

/// It is 0 when it is left blank.
pub fn modifier_field(label: Phrase, modifier: i32) -> Field<i32> {
    Field::figure(label, -99..=99).or(0).example("0").value_if(Some(modifier).filter(|modifier| *modifier != 0))
}

/// Filled with the difficulty as it stands.
pub fn difficulty_field(difficulty: &Difficulty) -> Field<Difficulty> {
    let attributes: Vec<_> = difficulty.keys().copied().collect();
    let figures: Vec<_> = difficulty.values().map(Tiers::to_string).collect();
    let field = Field::text(attributes.clone(), 200).hint(phrase!("gm-check.figures")).value(figures.join(" "));
    field.parsed(move |typed| typed::difficulty(&typed, &attributes))
}
