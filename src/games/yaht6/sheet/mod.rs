//! A character's sheet.

use serenity::all::CreateEmbed;

use super::{state, wording};
use crate::{
    rules::yaht6::{aid::Aid, character::Character, vice::Standing},
    table::{Id, Phrase, Result, Stored, Tx, phrase},
    text::Language,
    ui::{Reply, plain, say},
};

pub async fn show(tx: &Tx, language: Language, id: Id<Character>) -> Result<Reply> {
    let sheet: Stored<Character> = tx.get(id).await?;
    let standing: Standing = state::standing(tx, sheet.owner().unwrap_or(tx.me().id)).await?;
    let aid: Phrase = Aid::of(sheet.profile, standing.virtue).map_or_else(|| phrase!("aid-none"), wording::aid);
    let lines: [String; 5] = [
        say!(language, "sheet-identity", race = &sheet.race, profile = sheet.profile, virtue = sheet.virtue),
        language.say(wording::hearts(sheet.hearts)),
        say!(language, "loot-purse", n = sheet.rupees),
        language.say(wording::standing(&standing)),
        language.say(aid),
    ];
    let embed: CreateEmbed = CreateEmbed::new()
        .title(language.say(&sheet.name))
        .description(lines.join("\n"))
        .field(plain!(language, "heading-attributes"), wording::attributes(language, sheet.bases().to_bases()), true)
        .field(
            plain!(language, "heading-vulnerabilities"),
            wording::vulnerabilities(language, sheet.current_vulnerabilities()),
            true,
        );
    Ok(Reply::card(embed))
}
