//! A character: made, edited, stored and shown.

use serenity::all::{CreateEmbed, CreateEmbedFooter};

use super::{COLOUR, ID, wording::signed};
use crate::{
    rules::feerique::{Aspect, Basis, Character, Gait, Gift, GiftKind, MAX_ESSENCE, MAX_GIFTS, Pace, Rating},
    table::{
        Arg, CHARACTER, Entry, FieldError, Kind, Phrase, Player, Record, Result, Slot, Stored, Undo, View, phrase,
        refusal,
    },
    text::{Language, Name, Word},
    ui::{Answer, Command, Context, Reply, limits, plain, say},
};

impl Record for Character {
    const KIND: Kind = Kind { game: ID, name: CHARACTER };
    const LIMIT: Option<usize> = Some(25);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        let invalid = |field: String, why: Phrase| Err(FieldError { field, why });
        if self.essence > MAX_ESSENCE {
            return invalid("essence".to_owned(), phrase!("feerique-out-of-range", least = 0, most = MAX_ESSENCE));
        }
        for (field, gifts) in [("affinities", &self.affinities), ("powers", &self.powers)] {
            if gifts.len() > MAX_GIFTS {
                return invalid(field.to_owned(), phrase!("feerique-too-many-gifts", limit = MAX_GIFTS));
            }
            for (index, gift) in gifts.iter().enumerate() {
                let field = format!("{field}[{index}].name");
                if !gift.can_be_named() {
                    return invalid(field, phrase!("feerique-gift-separator"));
                }
                if self.gifts().filter(|other| other.name.is(&gift.name)).count() > 1 {
                    return invalid(field, phrase!("feerique-gift-twice", name = &gift.name));
                }
            }
        }
        Ok(())
    }
}

pub fn commands() -> Vec<Command> {
    vec![create(), edit()]
}

pub async fn require(view: &View, player: &Player) -> Result<Stored<Character>> {
    let missing = || refusal!("feerique-no-sheet", own = player.id == view.me().id, player = player);
    view.active(player.id).await?.ok_or_else(missing)
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn create(
    ctx: Context<'_>,
    #[max_length = 64] name: String,
    #[min = -99]
    #[max = 99]
    might: i16,
    #[min = -99]
    #[max = 99]
    resistance: i16,
    #[min = -99]
    #[max = 99]
    deftness: i16,
    #[min = -99]
    #[max = 99]
    vigilance: i16,
    #[min = 0]
    #[max = 9999]
    essence: u16,
    #[min = -99]
    #[max = 99]
    charm: Option<i16>,
    #[min = -99]
    #[max = 99]
    size: Option<i16>,
    #[max_length = 1500] affinities: Option<String>,
    #[max_length = 1500] powers: Option<String>,
    player: Option<Player>,
) -> Result {
    let mut character = Character {
        name: Name::new(&name)?,
        might: Rating::clamped(might),
        resistance: Rating::clamped(resistance),
        deftness: Rating::clamped(deftness),
        vigilance: Rating::clamped(vigilance),
        charm: charm.map(Rating::clamped).unwrap_or_default(),
        size: size.map(Rating::clamped).unwrap_or_default(),
        essence,
        affinities: Vec::new(),
        powers: Vec::new(),
    };
    set_gifts(&mut character, affinities, powers)?;
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let player = tx.acting_for(player).await?;
            let character = tx.insert(Some(player.id), character).await?;
            let news = phrase!("feerique-created", player = &player, name = &character.name);
            tx.note(Entry::public(news.clone()).about(player.id).undo(Undo::Actor));
            Ok(draw(language, &character).saying(language.say(news)))
        })
        .await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn edit(
    ctx: Context<'_>,
    #[min = -99]
    #[max = 99]
    might: Option<i16>,
    #[min = -99]
    #[max = 99]
    resistance: Option<i16>,
    #[min = -99]
    #[max = 99]
    deftness: Option<i16>,
    #[min = -99]
    #[max = 99]
    vigilance: Option<i16>,
    #[min = 0]
    #[max = 9999]
    essence: Option<u16>,
    #[min = -99]
    #[max = 99]
    charm: Option<i16>,
    #[min = -99]
    #[max = 99]
    size: Option<i16>,
    #[max_length = 1500] affinities: Option<String>,
    #[max_length = 1500] powers: Option<String>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let player = tx.acting_for(player).await?;
            let mut stored = require(&tx, &player).await?;
            let before = (*stored).clone();
            let sheet: &mut Character = &mut stored;
            for (rating, given) in [
                (&mut sheet.might, might),
                (&mut sheet.resistance, resistance),
                (&mut sheet.deftness, deftness),
                (&mut sheet.vigilance, vigilance),
                (&mut sheet.charm, charm),
                (&mut sheet.size, size),
            ] {
                *rating = given.map_or(*rating, Rating::clamped);
            }
            sheet.essence = essence.unwrap_or(sheet.essence);
            set_gifts(sheet, affinities, powers)?;
            let changes = changes(&before, sheet);
            if changes.is_empty() {
                return Err(refusal!("feerique-unchanged"));
            }
            let news = phrase!("feerique-edited", by = tx.me(), name = &sheet.name, changes = changes);
            tx.save(&mut stored).await?;
            tx.note(Entry::public(news.clone()).about(player.id).undo(Undo::Actor));
            Ok(Reply::text(limits::clip(&language.say(news), limits::CONTENT)))
        })
        .await
}

fn set_gifts(character: &mut Character, affinities: Option<String>, powers: Option<String>) -> Result {
    for (kind, typed) in [(GiftKind::Affinity, affinities), (GiftKind::Power, powers)] {
        for gift in Gift::read_list(&typed.unwrap_or_default())? {
            character.set_gift(kind, gift)?;
        }
    }
    Ok(())
}

/// Every figure of the sheet, under its name.
fn figures(character: &Character) -> Vec<(Arg, i32)> {
    let aspects = Aspect::ALL.iter().map(|aspect| ((*aspect).into(), character.aspect(*aspect)));
    let others = [
        (phrase!("feerique-charm").into(), character.charm.get()),
        (phrase!("feerique-size").into(), character.size.get()),
        (phrase!("feerique-essence").into(), character.essence.into()),
    ];
    aspects.chain(others).chain(character.gifts().map(|gift| ((&gift.name).into(), gift.rating.get()))).collect()
}

/// A gift that is not on a sheet counts for 0.
fn changes(before: &Character, after: &Character) -> Vec<Phrase> {
    let [before, after] = [before, after].map(figures);
    let find = |among: &[(Arg, i32)], name: &Arg| among.iter().find(|(each, _)| each == name).map(|(_, value)| *value);
    let kept = after.iter().map(|(name, to)| (name, find(&before, name).unwrap_or(0), *to));
    let removed = before.iter().filter(|(name, _)| find(&after, name).is_none()).map(|(name, from)| (name, *from, 0));
    let changed = kept.chain(removed).filter(|(_, from, to)| from != to);
    changed.map(|(name, from, to)| phrase!("feerique-change", name = name.clone(), from = from, to = to)).collect()
}

pub fn draw(language: Language, character: &Character) -> Reply {
    let line = |(name, value): (Arg, i32)| say!(language, "feerique-figure", name = name, value = value);
    let own = figures(character).len() - character.gifts().count();
    let lines: Vec<String> = figures(character).into_iter().take(own).map(line).collect();
    let speed = Pace::Stroll.speed(Gait::Walking, character.score(Basis::MOVE).total()).unwrap_or_default();
    let mut card = CreateEmbed::new()
        .title(format!("🧚 {}", language.say(&character.name)))
        .description(lines.join("\n"))
        .footer(CreateEmbedFooter::new(plain!(language, "feerique-derived", soak = character.soak(), speed = speed)))
        .colour(COLOUR);
    for (title, gifts) in
        [(phrase!("feerique-affinities"), &character.affinities), (phrase!("feerique-powers"), &character.powers)]
    {
        // Seven of the longest names fill a field, escapes included.
        for (index, some) in gifts.chunks(7).enumerate() {
            let line = |gift: &Gift| format!("{} {}", language.say(&gift.name), signed(gift.rating.get()));
            let title = if index == 0 { language.plain(title.clone()) } else { "…".to_owned() };
            card = card.field(title, some.iter().map(line).collect::<Vec<String>>().join("\n"), true);
        }
    }
    Reply::card(card)
}

#[cfg(test)]
pub mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::table::import_sample;

    fn file() -> Value {
        json!({"name": "*".repeat(64), "might": -99, "resistance": -99, "deftness": -99, "vigilance": -99})
    }

    pub fn longest() -> Character {
        let gifts = |letters: &str| -> Vec<Value> {
            letters
                .chars()
                .map(|letter| json!({"name": format!("{letter}{}", "*".repeat(63)), "rating": -99}))
                .collect()
        };
        let mut file = file();
        (file["affinities"], file["powers"]) =
            (gifts("abcdefghijklmnopqrst").into(), gifts("0123456789αβγδεζηθικ").into());
        serde_json::from_value(file).unwrap()
    }

    #[test]
    fn the_longest_sheet_fits() {
        assert_eq!(longest().validate(), Ok(()));
        Language::ALL.iter().for_each(|language| limits::assert_fits(&draw(*language, &longest())));
    }

    #[test]
    fn an_import_names_the_field_at_fault() {
        let gift = |name| json!({"name": name, "rating": 1});
        for (key, value, field) in [
            ("might", json!(100), "might"),
            ("essence", json!(10_000), "essence"),
            ("powers", json!([gift("Vol"), gift("vol")]), "powers[0].name"),
            ("affinities", json!([gift("Eau, feu")]), "affinities[0].name"),
            ("affinities", json!(vec![gift("Eau"); 21]), "affinities"),
        ] {
            let mut file = file();
            file[key] = value;
            assert_eq!(import_sample::<Character>(file).unwrap_err().field, field);
        }
    }
}
