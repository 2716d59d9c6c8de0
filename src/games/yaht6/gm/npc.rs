//! `/npc`: the GM's foes and bosses. Everything here is private to the GMs.

use serde::{Deserialize, Serialize};
use serenity::all::{CreateAutocompleteResponse, CreateEmbed};

use crate::{
    games::yaht6::{kind, wording},
    rules::yaht6::{
        attribute::{Attribute, Base, MAX_BASE},
        damage::Vulnerability,
        health::{Bar, Hp},
        loot::MAX_LOOT_DICE,
        npc::{Npc, Part},
    },
    table::{Audience, Entry, FieldError, Kind, Phrase, Record, Result, Slot, Stored, Tx, Undo, View, phrase, refusal},
    text::{Language, Line, Name, Word},
    ui::{self, Answer, Button, Call, Command, Context, Page, Press, Reply, plain, say},
};

impl Record for Npc {
    const KIND: Kind = kind("npc");
    const LIMIT: Option<usize> = Some(500);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        let beyond =
            |field: String, most: usize| Err(FieldError { field, why: phrase!("npc-out-of-range", most = most) });
        if let Some(attribute) = self.attributes.out_of_range() {
            return beyond(format!("attributes.{}", attribute.word()), MAX_BASE as usize);
        }
        if let Some(place) = self.parts.iter().position(|part| !(0..=MAX_BASE).contains(&part.power)) {
            return beyond(format!("parts[{place}].power"), MAX_BASE as usize);
        }
        if self.parts.len() > Self::MAX_PARTS {
            return Err(FieldError {
                field: "parts".to_owned(),
                why: phrase!("npc-too-many-parts", limit = Self::MAX_PARTS),
            });
        }
        if self.loot_dice > MAX_LOOT_DICE {
            return beyond("loot_dice".to_owned(), MAX_LOOT_DICE as usize);
        }
        FieldError::if_repeated("parts", self.parts.iter().map(|part| &*part.name))
    }
}

pub fn group() -> Command {
    ui::group("npc", vec![set(), part(), show(), delete()])
}

pub async fn named(view: &View, typed: &str) -> Result<Stored<Npc>> {
    view.require_gm()?;
    view.find(None, typed).await?.ok_or_else(|| refusal!("npc-unknown", name = typed))
}

/// Empty for a player, since even the names are the GM's to bring in.
pub async fn names(call: &Call) -> Result<Vec<String>> {
    let view = call.read().await?;
    let npcs: Vec<Stored<Npc>> = if view.is_gm() { view.list(None).await? } else { Vec::new() };
    Ok(npcs.iter().map(|npc| npc.name.to_string()).collect())
}

pub async fn suggest_npcs(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, names(ctx.data()).await.unwrap_or_default())
}

/// The parts of the NPC that the command already names.
pub async fn suggest_parts(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let options = if let Context::Application(command) = ctx { command.args } else { &[] };
    let name = options.iter().find_map(|option| match option.value {
        serenity::all::ResolvedValue::String(name) if option.name == "npc" => Some(name),
        _ => None,
    });
    let npc = async { named(&ctx.data().read().await?, name.unwrap_or_default()).await }.await;
    ui::suggest(typed, npc.iter().flat_map(|npc| &npc.parts).map(|part| part.name.to_string()))
}

/// Creates the NPC, or changes only the figures given.
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn set(
    ctx: Context<'_>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 64]
    name: String,
    #[min = 1]
    #[max = 99]
    hearts: Option<u32>,
    #[min = 0]
    #[max = 999]
    power: Option<Base>,
    #[min = 0]
    #[max = 999]
    magic: Option<Base>,
    #[min = 0]
    #[max = 999]
    dexterity: Option<Base>,
    #[min = 0]
    #[max = 999]
    talent: Option<Base>,
    #[min = 0]
    #[max = 200]
    loot: Option<u32>,
    #[choices(0, 50, 100, 200)] fire: Option<u32>,
    #[choices(0, 50, 100, 200)] lightning: Option<u32>,
    #[choices(0, 50, 100, 200)] frost: Option<u32>,
    #[max_length = 500] note: Option<String>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    copy: Option<String>,
) -> Result {
    let name = Name::new(&name)?;
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            tx.require_gm()?;
            let mut npc: Npc = match copy {
                Some(model) => {
                    let model = named(&tx, &model).await?.into_value();
                    Npc { name, hearts: Bar::full(model.hearts.hearts()), ..model }
                }
                None => tx.find(None, &name).await?.map_or_else(|| Npc::average(name), Stored::into_value),
            };
            for (attribute, figure) in Attribute::ALL.iter().zip([power, magic, dexterity, talent]) {
                npc.attributes[*attribute] = figure.unwrap_or(npc.attributes[*attribute]);
            }
            let weak = &mut npc.vulnerabilities;
            for (known, percent) in [(&mut weak.fire, fire), (&mut weak.lightning, lightning), (&mut weak.frost, frost)]
            {
                *known = percent.and_then(|percent| Vulnerability::try_from(percent).ok()).unwrap_or(*known);
            }
            if let Some(hearts) = hearts {
                npc.hearts.resize(hearts);
                npc.hearts.restore(Hp::MAX);
            }
            npc.loot_dice = loot.unwrap_or(npc.loot_dice);
            npc.note = note.as_deref().map(Line::new).transpose()?.or(npc.note);
            save(&tx, language, npc).await
        })
        .await
}

/// Gives a part its Power, or removes it.
#[poise::command(slash_command)]
async fn part(
    ctx: Context<'_>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    npc: String,
    #[autocomplete = "suggest_parts"]
    #[max_length = 64]
    part: String,
    #[min = 0]
    #[max = 999]
    power: Option<Base>,
) -> Result {
    let name = Name::new(&part)?;
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let mut npc = named(&tx, &npc).await?.into_value();
            match (npc.parts.iter().position(|part| part.name.is(&name)), power) {
                (Some(place), Some(power)) => npc.parts[place].power = power,
                (Some(place), None) => drop(npc.parts.remove(place)),
                (None, Some(power)) if npc.parts.len() < Npc::MAX_PARTS => npc.parts.push(Part { name, power }),
                (None, Some(_)) => return Err(refusal!("npc-too-many-parts", limit = Npc::MAX_PARTS)),
                (None, None) => return Err(refusal!("npc-part-needs-power", part = &name)),
            }
            save(&tx, language, npc).await
        })
        .await
}

async fn save(tx: &Tx, language: Language, npc: Npc) -> Result<Reply> {
    let is_new = tx.find::<Npc>(None, &npc.name).await?.is_none();
    note(tx, phrase!("log-npc-saved", name = &npc.name, new = is_new));
    Ok(card(language, &*tx.put(None, npc).await?))
}

fn note(tx: &Tx, news: Phrase) {
    tx.note(Entry::new(Audience::Gms, news).about(None).undo(Undo::Gm));
}

#[poise::command(slash_command)]
async fn show(
    ctx: Context<'_>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    npc: Option<String>,
) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            match npc {
                Some(name) => Ok(card(language, &*named(&view, &name).await?)),
                None => list(view, language, 0).await,
            }
        })
        .await
}

#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    npc: String,
) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let npc = named(&tx, &npc).await?;
            note(&tx, phrase!("log-npc-deleted", name = &npc.name));
            let text = say!(language, "npc-deleted", name = &npc.name);
            tx.delete(npc).await?;
            Ok(Reply::text(text))
        })
        .await
}

pub fn card(language: Language, npc: &Npc) -> Reply {
    let mut lines = vec![language.say(wording::hearts(npc.hearts)), say!(language, "npc-loot", dice = npc.loot_dice)];
    lines.extend(npc.parts.iter().map(|part| say!(language, "npc-part", part = &part.name, power = part.power)));
    lines.extend(npc.note.iter().map(|note| language.say(note)));
    let embed = CreateEmbed::new()
        .title(language.say(&npc.name))
        .description(lines.join("\n"))
        .field(plain!(language, "heading-attributes"), wording::attributes(language, npc.attributes.to_bases()), true)
        .field(
            plain!(language, "heading-vulnerabilities"),
            wording::vulnerabilities(language, npc.vulnerabilities),
            true,
        );
    Reply::card(embed)
}

/// Turns to that page of the list.
#[derive(Serialize, Deserialize)]
pub struct NpcPage(usize);

impl Button for NpcPage {
    const SCOPE: &'static str = "npcs";
}

impl Press for NpcPage {
    async fn press(self, call: &Call) -> Result {
        call.show(call.in_private(), |view, language| list(view, language, self.0)).await
    }
}

async fn list(view: View, language: Language, page: usize) -> Result<Reply> {
    view.require_gm()?;
    let line = |npc: &Stored<Npc>| {
        say!(language, "npc-line", name = &npc.name, hearts = npc.hearts.to_string(), power = npc.attributes.power)
    };
    let lines: Vec<String> = view.list::<Npc>(None).await?.iter().map(line).collect();
    if lines.is_empty() {
        return Err(refusal!("npc-none"));
    }
    let page = Page::of(&lines, page);
    let embed = CreateEmbed::new().title(plain!(language, "npc-list")).description(&page.text);
    Ok(Reply::card(embed).buttons(page.buttons(language, NpcPage)))
}
