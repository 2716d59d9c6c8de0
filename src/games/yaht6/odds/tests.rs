use super::{
    command::{Comparison, Question},
    subject::Subject,
};
use crate::{
    games::yaht6::typed,
    rules::yaht6::{
        aid::Profile,
        attribute::{Attribute, Attributes, PerAttribute},
        vice::Standing,
    },
    text::{Language, Word},
    ui::limits::assert_fits,
};

#[tokio::test]
async fn the_longest_answers_fit() {
    // Soul has the most steps, and bases a little apart put each attribute's between the others'.
    let subject = Subject {
        name: "*".repeat(100),
        sheet: None,
        profile: Some(Profile::Soul),
        standing: Standing::default(),
        bases: PerAttribute { power: 999, magic: 998, dexterity: 960, talent: 989 },
        weapon: None,
        boost: 2,
        criticals: true,
    };
    let tiers = "994/995/996/997/998/999 993/995/996/997/998/999";
    for &language in Language::ALL {
        for (order, difficulty, comparison) in [
            (Attribute::ALL, Some(format!("{tiers} {tiers}")), None),
            (Attribute::ALL, Some(format!("{tiers} {tiers}")), Some(Comparison::Ranks)),
            (&[Attribute::Dexterity], Some("994/995/996/997/998/999".to_owned()), Some(Comparison::Strategies)),
        ] {
            let difficulty = difficulty.map(|typed| typed::difficulty(&typed, order).unwrap());
            let aim = Attributes::new(order.iter().copied()).unwrap();
            let question = Question { subject: subject.clone(), aim, difficulty, is_average: true, language };
            assert_fits(&question.answer(comparison).await.unwrap());
        }
    }
}
