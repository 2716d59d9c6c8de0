use serde_json::Value;

use super::{
    faces,
    roll::{RollButton, RollCard},
};
use crate::{
    dice::Dice,
    games::yaht6::{
        actions::roll::Order,
        records::{Asked, PlayedRoll, Remark, RolledBy, SeenRoll, Sight, Tool, Venue},
    },
    rules::yaht6::{
        attribute::{Attribute, Attributes, Bases},
        character::Life,
        difficulty::Tiers,
        roll::{Move, Roll},
        vice::Vice,
    },
    table::{RecordId, Seen, Visibility},
    text::{Language, Line, Word},
    ui::{Emojis, limits},
};

/// The roll, with the longest of everything around it.
fn longest(roll: Roll, is_armed: bool, sight: Sight) -> Seen<PlayedRoll> {
    let bases: Bases = Attribute::ALL.iter().map(|attribute| (*attribute, 999)).collect();
    let tiers = Tiers::new((994..1000).collect()).unwrap();
    let difficulty = Attribute::ALL.iter().map(|attribute| (*attribute, tiers.clone())).collect();
    let order = Order {
        action: Line::new(&"*".repeat(200)).ok(),
        visibility: Visibility::Private,
        asked: Some(Asked {
            check: RecordId(1).into(),
            card: None,
            venue: Venue::OwnCard,
            attributes: Attributes::ALL,
            difficulty,
            hidden: false,
            blind: false,
        }),
        ..Order::new(Attributes::ALL)
    };
    let played = PlayedRoll {
        roll,
        rolled_by: RolledBy::Character(RecordId(1).into(), Life::Dead),
        tools: vec![
            Tool {
                name: Line::new(&"_".repeat(64)).unwrap(),
                bases: bases.clone(),
                in_hand: true,
                is_shield: None,
                trail: Vec::new()
            };
            limits::CHOICES - 1
        ],
        wielded: is_armed.then_some(0),
        own_bases: bases,
        remarks: Remark::ALL.to_vec(),
        hints: true,
        ..order.throw("`".repeat(64), None, Vice::None, &mut Dice::default())
    };
    Seen::sample(SeenRoll::new(&played, sight))
}

fn parts(message: &Value) -> impl Iterator<Item = &Value> {
    message["components"].as_array().unwrap().iter().flat_map(|row| row["components"].as_array().unwrap())
}

fn pressable(message: &Value) -> Vec<RollButton> {
    let ids = parts(message).filter(|part| part["disabled"] != true).filter_map(|part| part["custom_id"].as_str());
    ids.filter_map(|id| id.strip_prefix("roll:")).map(|address| serde_json::from_str(address).unwrap()).collect()
}

#[test]
fn every_card_fits_discord_in_both_languages() {
    let emojis = [Emojis::sample(faces::drawings()), Emojis::default()];
    for (index, roll) in Roll::samples(1).into_iter().enumerate() {
        let played = longest(roll, index % 3 == 0, Sight { sheet: index % 5 > 0, ..Sight::ALL });
        for language in Language::ALL {
            let card = RollCard::new(&played, *language, &emojis[usize::from(index % 4 == 0)]);
            limits::assert_fits(&RollCard { with_drops: index % 2 == 0, ..card }.draw());
        }
    }
}

#[test]
fn a_card_offers_exactly_the_moves_that_the_roll_accepts() {
    let emojis = Emojis::default();
    for roll in Roll::samples(1) {
        let (played, legal) = (longest(roll.clone(), true, Sight::ALL), roll.moves());
        let card = RollCard::new(&played, Language::English, &emojis);
        let messages = [card, RollCard { with_drops: true, ..card }].map(|card| card.draw().to_json());
        let mut offered = Vec::new();
        for button in messages.iter().flat_map(pressable) {
            match button {
                RollButton::Play(_, _, chosen) => offered.push(chosen),
                RollButton::Aim(_) => {
                    offered.extend(Attributes::every().filter(|aim| *aim != roll.aim()).map(Move::Aim))
                }
                _ => {}
            }
        }
        assert!(offered.iter().all(|each| legal.contains(each)), "{offered:?} on {roll:?}");
        assert!(legal.iter().all(|each| offered.contains(each)), "{offered:?} on {roll:?}");

        let labels = parts(&messages[0]).filter_map(|part| part["label"].as_str());
        let dice =
            labels.filter(|label| label.starts_with(|first: char| first.is_ascii_digit() || first == 'X')).count();
        assert_eq!(dice, if roll.is_open() && roll.picked_group().is_none() { roll.dice().len() } else { 0 });
    }
}
