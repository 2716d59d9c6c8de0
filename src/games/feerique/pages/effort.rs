//! The forms in which a player says, from a public card, what they bring to a roll.

use super::fields::{self, gift_options};
use crate::{
    games::feerique::records::{Method, SkillInput},
    rules::feerique::{Aspect, Character, Gift},
    table::{Arg, Result, phrase},
    text::{Key, Word},
    ui::{Field, Input, form},
};

form! {
    struct Effort(title: Arg, sheet: &Character) = title => {
        affinities: Vec<Key> = affinities(Some(sheet), &[]),
        power: Option<Key> = power(Some(sheet), &[]),
        modifier: Option<i16> = fields::modifier(None),
    }
}

form! {
    struct Approach(sheet: Option<&Character>, method: &Method, gifts: &[Key]) = phrase!("feerique-form") => {
        aspect: Option<Aspect> = {
            let aspects = sheet.into_iter().flat_map(|sheet| {
                Aspect::ALL.iter().map(|it| (*it, phrase!("feerique-named", name = *it, value = sheet.aspect(*it))))
            });
            Field::choice(phrase!("feerique-form.aspect"), aspects).optional().chosen(method.aspect)
        },
        skill: Option<i16> = fields::rating(phrase!("feerique-form.skill")).optional().value_if(method.input.skill),
        affinities: Vec<Key> = affinities(sheet, gifts),
        power: Option<Key> = power(sheet, gifts),
        modifier: Option<i16> = fields::modifier(None),
    }
}

/// For a roll that a GM or a foe calls for. With no gift to choose, there is no form.
pub fn ask_effort(input: &Input, title: Arg, sheet: &Character) -> Result<SkillInput> {
    if sheet.gifts().next().is_none() {
        return Ok(SkillInput::default());
    }
    let Effort { affinities, power, modifier } = input.ask(Effort::form(title, sheet))?;
    Ok(SkillInput { skill: None, affinities: names(Some(sheet), affinities, power), modifier })
}

/// For a task. It opens on the method `so_far`, and a typed skill replaces the Aspect.
pub fn ask_method(input: &Input, sheet: Option<&Character>, so_far: &Method) -> Result<Method> {
    let named = Gift::names(so_far.input.affinities.as_deref().unwrap_or_default()).filter(|name| !name.is_empty());
    let gifts: Vec<_> = named.filter_map(|name| Some(Key::of(&sheet?.gift(name).ok()?.name))).collect();
    let Approach { aspect, skill, affinities, power, modifier } = input.ask(Approach::form(sheet, so_far, &gifts))?;
    let input = SkillInput { skill, affinities: names(sheet, affinities, power), modifier };
    Ok(Method { aspect: aspect.or(so_far.aspect).filter(|_| skill.is_none()), input })
}

fn affinities(sheet: Option<&Character>, chosen: &[Key]) -> Field<Vec<Key>> {
    let options = gift_options(sheet.map_or(&[], |sheet| &sheet.affinities));
    Field::choices(phrase!("feerique-form.affinities"), options).or(Vec::new()).chosen(chosen)
}

fn power(sheet: Option<&Character>, chosen: &[Key]) -> Field<Option<Key>> {
    let options = gift_options(sheet.map_or(&[], |sheet| &sheet.powers));
    Field::choice(phrase!("feerique-form.power"), options).optional().chosen(chosen)
}

fn names(sheet: Option<&Character>, affinities: Vec<Key>, power: Option<Key>) -> Option<String> {
    fields::gift_names(sheet, &[affinities, Vec::from_iter(power)].concat())
}
