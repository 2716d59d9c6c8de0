//! `/loot` and its card.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateEmbed};

use super::{LOOT, faces::Look, kind, wording};
use crate::{
    rules::yaht6::{
        character::{Character, Gear, Item},
        face::Face,
        health::Bar,
        loot::{Loot, Prize},
    },
    table::{Audience, Entry, Id, Kind, Phrase, Player, Record, Result, Stored, Tx, Undo, UserId, phrase, refusal},
    text::{Language, Name},
    ui::{Answer, Button, Call, Command, Context, Emojis, Press, Reply, Route, limits, plain, say},
};

const COLOUR: u32 = 0x2e_b8_72;

/// Loot that has been credited, and the hearts that are still lying there.
#[derive(Debug, Serialize, Deserialize)]
pub struct Spoils {
    looter: String,
    loot: Loot,
    /// The looter's purse afterwards. None if they have no character.
    purse: Option<u32>,
    lost_fairies: bool,
    hearts_left: u32,
    takers: Vec<Taker>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Taker {
    user: UserId,
    name: Name,
    hearts: u32,
    bar: Bar,
}

impl Record for Spoils {
    const KIND: Kind = kind("loot");
}

impl Spoils {
    /// Lets a character absorb what they can, and gives how many hearts that was.
    fn feed(&mut self, user: UserId, sheet: &mut Character) -> u32 {
        let hearts = sheet.absorb(self.hearts_left);
        if hearts > 0 {
            self.hearts_left -= hearts;
            self.takers.push(Taker { user, name: sheet.name.clone(), hearts, bar: sheet.hearts });
        }
        hearts
    }
}

pub fn commands() -> Vec<Command> {
    vec![loot()]
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<TakeHearts>()]
}

#[poise::command(slash_command)]
async fn loot(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 200]
    dice: u32,
    player: Option<Player>,
) -> Result {
    let call = ctx.data();
    call.act(Answer::Public, |tx, language| async move {
        let looter = tx.acting_for(player).await?;
        Ok(card(
            &throw(&tx, &looter, tx.active(looter.id).await?, dice, Audience::Table).await?,
            language,
            call.emojis(),
        ))
    })
    .await
}

/// Throws the loot dice, and credits the sheet at once.
pub async fn throw(
    tx: &Tx,
    player: &Player,
    sheet: Option<Stored<Character>>,
    count: u32,
    audience: Audience,
) -> Result<Stored<Spoils>> {
    let mut dice = tx.dice();
    let loot = Loot::throw(count, LOOT.table(sheet.as_deref()), &mut dice);
    let looter = sheet.as_ref().map_or_else(|| player.name.clone(), |sheet| sheet.name.to_string());
    let (rupees, fairies) = (loot.rupees(), loot.fairies());
    let news = phrase!("log-loot", who = &looter, dice = count, found = found(rupees, loot.hearts(), fairies));
    tx.note(
        Entry::new(audience, news)
            .about(player.id)
            .dice(dice.thrown())
            .count("count-rupees-looted", rupees)
            .undo(Undo::Gm),
    );

    let mut spoils =
        Spoils { looter, hearts_left: loot.hearts(), loot, purse: None, lost_fairies: false, takers: Vec::new() };
    if let Some(mut sheet) = sheet {
        sheet.earn(rupees);
        spoils.purse = Some(sheet.rupees);
        spoils.feed(player.id, &mut sheet);
        spoils.lost_fairies = fairies > 0 && !catch_fairies(&mut sheet, fairies, tx.language())?;
        tx.save(&mut sheet).await?;
    }
    tx.insert(Some(player.id), spoils).await
}

/// Says whether there was room for them.
fn catch_fairies(sheet: &mut Character, quantity: u32, language: Language) -> Result<bool> {
    let hp: u32 = LOOT.fairy_hp.get().into();
    // The second name serves when the player already has another kind of fairy under the first.
    for name in [plain!(language, "loot-fairy"), plain!(language, "loot-fairy-of", hp = hp)] {
        if sheet.items.add(Item { quantity, ..Item::new(Name::new(&name)?, Gear::Fairy { hp }) }).is_ok() {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn found(rupees: u32, hearts: u32, fairies: u32) -> Vec<Phrase> {
    let all = [
        (rupees, phrase!("loot-rupees", n = rupees)),
        (hearts, phrase!("loot-hearts", n = hearts)),
        (fairies, phrase!("loot-fairies", n = fairies)),
    ];
    let some: Vec<Phrase> = all.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, phrase)| phrase).collect();
    if some.is_empty() { vec![phrase!("loot-nothing")] } else { some }
}

pub fn card(spoils: &Stored<Spoils>, language: Language, emojis: &Emojis) -> Reply {
    let loot = &spoils.loot;
    let face = |(face, count, prize): (Face, u32, Prize)| {
        let gives =
            found(count * u32::from(prize.rupees), count * u32::from(prize.hearts), count * u32::from(prize.fairies));
        format!("{} ×{count} → {}", Look::fresh(face).show(emojis), language.say(gives))
    };
    let mut lines: Vec<String> = loot.faces().map(face).collect();
    lines.push(say!(language, "loot-total", found = found(loot.rupees(), loot.hearts(), loot.fairies())));
    lines.push(
        spoils.purse.map_or_else(|| say!(language, "loot-no-sheet"), |purse| say!(language, "loot-purse", n = purse)),
    );
    if spoils.lost_fairies {
        lines.push(say!(language, "loot-fairies-lost"));
    }
    lines.extend(spoils.takers.iter().map(|taker| language.say(taken(taker))));
    let take = (spoils.hearts_left > 0).then(|| {
        TakeHearts(spoils.id())
            .button(plain!(language, "loot-take", n = spoils.hearts_left))
            .style(ButtonStyle::Success)
    });
    let embed = CreateEmbed::new()
        .title(limits::clip(&say!(language, "loot-title", who = &spoils.looter, dice = loot.dice()), limits::TITLE))
        .description(limits::clip(&lines.join("\n"), limits::DESCRIPTION))
        .colour(COLOUR);
    Reply::card(embed).buttons(take.into_iter().collect())
}

fn taken(taker: &Taker) -> Phrase {
    phrase!("loot-taken", who = &taker.name, n = taker.hearts, hearts = wording::hearts(taker.bar))
}

/// It takes all that the presser can use, so a second click finds nothing to do, and two players
/// who press together are both served.
#[derive(Serialize, Deserialize)]
struct TakeHearts(Id<Spoils>);

impl Button for TakeHearts {
    const SCOPE: &'static str = "loot";
}

impl Press for TakeHearts {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Redraw, |tx, language| async move {
            let (mut spoils, me) = (tx.get(self.0).await?, tx.me().id);
            let mut sheet = super::character::of(&tx, tx.me()).await?;
            if spoils.feed(me, &mut sheet) > 0 {
                tx.save(&mut sheet).await?;
                tx.save(&mut spoils).await?;
                spoils.takers.last().into_iter().for_each(|taker| tx.note(Entry::public(taken(taker)).undo(Undo::Gm)));
            } else if spoils.hearts_left > 0 && spoils.takers.iter().all(|taker| taker.user != me) {
                return Err(refusal!("loot-cannot-take", who = &sheet.name, healable = sheet.can_heal().is_ok()));
            }
            Ok(card(&spoils, language, call.emojis()))
        })
        .await
    }
}
