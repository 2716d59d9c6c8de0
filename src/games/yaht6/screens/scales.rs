//! The book's scales, to offer wherever a Power or a difficulty is asked for.

use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes, Base},
        difficulty::Tiers,
    },
    table::phrase,
    text::Language,
    ui::plain,
};

const GEAR: [Base; 6] = [0, 10, 20, 30, 40, 50];

/// Each Power of the scale of gear, with a protection and a weapon that have it.
pub fn gear(language: Language) -> Vec<(Base, String)> {
    GEAR.map(|power| (power, plain!(language, "scale-gear", power = power))).into()
}

/// Each step of the scale of difficulties, with an example for each of these attributes.
pub fn difficulties(language: Language, attributes: Attributes) -> Vec<(i32, String)> {
    let scales: Vec<_> = attributes.iter().map(|attribute| examples(language, attribute)).collect();
    let step = |(step, total): (usize, i32)| {
        (total, scales.iter().filter_map(|scale| scale.get(step).cloned()).collect::<Vec<_>>().join(" · "))
    };
    Tiers::SCALE.into_iter().enumerate().map(step).collect()
}

/// They are those of `/rules`, which has a line for each step: its total, then its example.
fn examples(language: Language, attribute: Attribute) -> Vec<String> {
    let topic = match attribute {
        Attribute::Power => phrase!("topic-scale-power.body"),
        Attribute::Magic => phrase!("topic-scale-magic.body"),
        Attribute::Dexterity => phrase!("topic-scale-dexterity.body"),
        Attribute::Talent => phrase!("topic-scale-talent.body"),
    };
    language.plain(topic).lines().filter_map(|line| Some(line.split_once(' ')?.1.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Word;

    #[test]
    fn every_step_of_the_scale_has_its_example() {
        for &language in Language::ALL {
            for &attribute in Attribute::ALL {
                assert_eq!(examples(language, attribute).len(), Tiers::SCALE.len());
            }
        }
        assert_eq!(examples(Language::English, Attribute::Power)[3], "shoulder a door open");
    }
}
