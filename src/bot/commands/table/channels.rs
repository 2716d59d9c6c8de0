//! Several tables in one server.

use super::hindrances;
use crate::{
    table::{Overview, Place, Result, Seat},
    text::{Language, Name},
    ui::{Answer, Card, Context, Reply, Suggestions, Text, escape, limits, plain, say, suggest_from},
};

#[poise::command(slash_command)]
pub async fn show(ctx: Context<'_>) -> Result {
    let call = ctx.data();
    call.show(Answer::Private, |lens| async move {
        let language = lens.language();
        let (title, text) = match (lens.actor().place, lens.table_name()) {
            (Place::Direct, _) => (say!(language, "table-own"), say!(language, "table-own-about")),
            _ if lens.actor().is_in_group_dm => (say!(language, "table-group"), say!(language, "table-group-about")),
            (_, None) => (say!(language, "table-main"), say!(language, "table-main-about")),
            (_, Some(name)) => (escape(name), String::new()),
        };
        let card = (Card::new().title(title).description(text))
            .field(plain!(language, "table-field.language"), language.say(lens.for_table().language()));
        let actor = lens.actor();
        let hindrances =
            hindrances::explain(language, call.access(), call.services().application, actor.is_in_group_dm)
                .filter(|_| lens.is_gm() || actor.manages_server);
        Ok(match actor.place {
            Place::Direct => Reply::card(card),
            Place::Server { .. } => details(language, card, &lens.seats().await?, &lens.overview().await?, hindrances),
        })
    })
    .await
}

fn details(language: Language, card: Card, seats: &[Seat], overview: &Overview, hindrances: Option<String>) -> Reply {
    let names =
        |is_gm: bool| seats.iter().filter(move |seat| seat.is_gm == is_gm).map(|seat| escape(&seat.player.name));
    let fields = [
        (plain!(language, "table-field.gms"), listed(names(true)).or_else(|| Some(say!(language, "table-no-gm")))),
        (plain!(language, "table-field.players"), listed(names(false))),
        (plain!(language, "table-field.channels"), listed(overview.channels.iter().map(|id| format!("<#{}>", id.0)))),
        (plain!(language, "table-field.others"), listed(overview.others.iter().map(|name| escape(name)))),
        (plain!(language, "table-field.hindrances"), hindrances),
    ];
    Reply::card(card.fields(fields.into_iter().filter_map(|(name, value)| Some((name, value?)))))
}

/// As many as a field holds, then how many are left out. None if there are none.
fn listed(mut items: impl Iterator<Item = String>) -> Option<String> {
    /// The four lists leave a third of the card to the rest.
    const FIELD_CHARACTERS: usize = limits::CARD_TEXT / 6;
    /// For the count.
    const SPARE: usize = 16;
    let mut text = items.next()?;
    while let Some(item) = items.next() {
        if text.chars().count() + item.chars().count() + SPARE > FIELD_CHARACTERS {
            return Some(format!("{text}, +{}", items.count() + 1));
        }
        text.extend([", ", &item]);
    }
    Some(text)
}

#[poise::command(slash_command)]
pub async fn open(ctx: Context<'_>, name: Name) -> Result {
    let call = ctx.data();
    call.act(Answer::Public, |tx, _| async move { Ok(Reply::news(call.actor().language, tx.open_table(&name).await?)) })
        .await
}

#[poise::command(slash_command)]
pub async fn link(ctx: Context<'_>, #[autocomplete = "tables"] name: Text<64>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let (news, language) = tx.link_channel(&name).await?;
            Ok(Reply::news(language, news))
        })
        .await
}

#[poise::command(slash_command)]
pub async fn unlink(ctx: Context<'_>) -> Result {
    ctx.data().announce(|tx| async move { tx.unlink_channel().await }).await
}

async fn tables(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move { Ok(lens.overview().await?.others) }).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        store::ChannelId,
        table::{Player, UserId},
        text::Word,
        ui::Access,
    };

    #[test]
    fn a_crowded_table_fits() {
        let seat = |id| Seat { player: Player { id: UserId(id), name: "*".repeat(64) }, is_gm: id % 2 == 0 };
        let seats: Vec<Seat> = (1..5000).map(seat).collect();
        let overview = Overview { channels: vec![ChannelId(i64::MAX); 500], others: vec!["*".repeat(64); 25] };
        for &language in Language::ALL {
            let hindrances = hindrances::explain(
                language,
                Access::Member { lacks: Access::USED, lacks_for_asides: true },
                1.into(),
                false,
            );
            limits::assert_fits(&details(language, Card::new(), &seats, &overview, hindrances));
        }
    }
}
