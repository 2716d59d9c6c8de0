//! What fills and grows a bar: healing, containers, crystals and spare lives.

use super::npc::{self, suggest_npcs};
use crate::{
    games::yaht6::{blow, character, wording},
    rules::yaht6::{
        character::{Character, Effect},
        health::{Hp, MAX_HEARTS, Unhealable},
        npc::Npc,
    },
    table::{Audience, Entry, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::Language,
    ui::{Answer, Command, Context, Reply, say},
};

pub fn commands() -> Vec<Command> {
    vec![heal(), container(), super::crystal::crystal(), lives()]
}

#[poise::command(slash_command)]
async fn heal(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 9999]
    hp: Hp,
    player: Option<Player>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    npc: Option<String>,
) -> Result {
    let answer = if npc.is_some() { Answer::Private } else { Answer::Public };
    ctx.data()
        .act(answer, |tx, language| async move {
            tx.require_gm()?;
            match (player, npc) {
                (Some(player), None) => heal_character(&tx, language, character::of(&tx, &player).await?, hp).await,
                (None, Some(name)) => heal_npc(&tx, language, npc::named(&tx, &name).await?, hp).await,
                _ => Err(refusal!("player-or-npc")),
            }
        })
        .await
}

async fn heal_character(tx: &Tx, language: Language, mut sheet: Stored<Character>, hp: Hp) -> Result<Reply> {
    let restored = match sheet.heal(hp) {
        Ok(0) => return Err(refusal!("heal-full", who = &sheet.name)),
        Ok(restored) => restored,
        Err(Unhealable::Outcast) => return Err(refusal!("heal-outcast", who = &sheet.name)),
        Err(Unhealable::Dead) => {
            let own = tx.actor().language;
            return Ok(blow::after_death(&sheet, own)
                .saying(say!(own, "heal-dead", who = &sheet.name))
                .to(Answer::Private));
        }
    };
    let news = phrase!("healed", who = &sheet.name, hp = restored, hearts = wording::hearts(sheet.hearts));
    announce(tx, &mut sheet, news.clone()).await?;
    Ok(Reply::text(language.say(news)))
}

async fn heal_npc(tx: &Tx, language: Language, mut npc: Stored<Npc>, hp: Hp) -> Result<Reply> {
    let restored = npc.hearts.restore(hp);
    tx.save(&mut npc).await?;
    let news = phrase!("healed", who = &npc.name, hp = restored, hearts = wording::hearts(npc.hearts));
    tx.note(Entry::new(Audience::Gms, news.clone()).about(None).undo(Undo::Gm));
    Ok(Reply::text(language.say(news)))
}

async fn announce(tx: &Tx, sheet: &mut Stored<Character>, news: Phrase) -> Result {
    tx.note(Entry::public(news).about(sheet.owner()).undo(Undo::Gm));
    tx.save(sheet).await
}

#[poise::command(slash_command)]
async fn container(ctx: Context<'_>, player: Player) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            tx.require_gm()?;
            let sheet = character::of(&tx, &player).await?;
            if !sheet.is_alive() {
                return Err(refusal!("heal-dead", who = &sheet.name));
            }
            Ok(Reply::text(language.say(grow(&tx, sheet, false).await?)))
        })
        .await
}

pub(super) async fn grow(tx: &Tx, mut sheet: Stored<Character>, is_crystal: bool) -> Result<Phrase> {
    let was_largest = sheet.hearts.hearts() >= MAX_HEARTS;
    sheet.take_container();
    let news = phrase!(
        "container",
        who = &sheet.name,
        crystal = is_crystal,
        largest = was_largest,
        hearts = wording::hearts(sheet.hearts)
    );
    announce(tx, &mut sheet, news.clone()).await?;
    Ok(news)
}

#[poise::command(slash_command)]
async fn lives(
    ctx: Context<'_>,
    player: Player,
    #[min = 0]
    #[max = 99]
    lives: u8,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            tx.require_gm()?;
            let mut sheet = character::of(&tx, &player).await?;
            if !sheet.has(Effect::Outcast) {
                return Err(refusal!("lives-not-outcast", who = &sheet.name));
            }
            sheet.lives = lives;
            let news = phrase!("lives-set", who = &sheet.name, n = lives);
            announce(&tx, &mut sheet, news.clone()).await?;
            Ok(Reply::text(language.say(news)))
        })
        .await
}
