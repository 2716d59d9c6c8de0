//! The yardstick: serenity and poise as their examples set them up, with one button that commits
//! one row, as durably as the bot does, and replies with one line.
//!
//! Given a message in `CARD`, it replies with that instead. Discord sends a card back with each
//! click, so this shows what a card costs before any game is played on it.

use std::sync::LazyLock;

use poise::{CreateReply, Framework, FrameworkContext, FrameworkOptions};
use serde_json::{Value, json};
use serenity::all::{
    ClientBuilder, CreateActionRow, CreateButton, CreateInteractionResponse, CreateInteractionResponseMessage,
    FullEvent, GatewayIntents, HttpBuilder, Interaction,
};
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

type Error = Box<dyn std::error::Error + Send + Sync>;

static CARD: LazyLock<Option<Value>> = LazyLock::new(|| {
    let card: Value = serde_json::from_str(&std::env::var("CARD").ok()?).expect("a message");
    Some(
        json!({"type": 7, "data": {"flags": card["flags"], "content": null, "allowed_mentions": {"parse": []}, "components": card["components"]}}),
    )
});

fn button() -> Vec<CreateActionRow> {
    vec![CreateActionRow::Buttons(vec![CreateButton::new("click").label("Click")])]
}

/// Posts the button.
#[poise::command(slash_command)]
async fn card(ctx: poise::Context<'_, SqlitePool, Error>) -> Result<(), Error> {
    ctx.send(CreateReply::default().content("No click yet").components(button())).await?;
    Ok(())
}

async fn click(framework: FrameworkContext<'_, SqlitePool, Error>, event: &FullEvent) -> Result<(), Error> {
    let FullEvent::InteractionCreate { interaction: Interaction::Component(click) } = event else { return Ok(()) };
    let insert = sqlx::query("INSERT INTO clicks (user) VALUES (?)").bind(click.user.id.get().cast_signed());
    let row = insert.execute(framework.user_data).await?.last_insert_rowid();
    if let Some(card) = &*CARD {
        let http = &framework.serenity_context.http;
        return Ok(http.create_interaction_response(click.id, &click.token, card, Vec::new()).await?);
    }
    let message = CreateInteractionResponseMessage::new().content(format!("Click {row}")).components(button());
    Ok(click.create_response(framework.serenity_context, CreateInteractionResponse::UpdateMessage(message)).await?)
}

async fn serve() -> Result<(), Error> {
    let (token, api) = (std::env::var("DISCORD_TOKEN")?, std::env::var("DISCORD_API_URL")?);
    let file = (SqliteConnectOptions::new().filename("baseline.db").create_if_missing(true))
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let pool: SqlitePool =
        SqlitePoolOptions::new().max_connections(1).test_before_acquire(false).connect_with(file).await?;
    sqlx::query("CREATE TABLE clicks (id INTEGER PRIMARY KEY, user INTEGER NOT NULL)").execute(&pool).await?;

    let http = HttpBuilder::new(token).proxy(&api).ratelimiter_disabled(true).build();
    http.set_application_id(http.get_current_application_info().await?.id);
    poise::builtins::register_globally(&http, &[card()]).await?;
    let framework: Framework<SqlitePool, Error> = Framework::builder()
        .options(FrameworkOptions {
            commands: vec![card()],
            event_handler: |framework, event| Box::pin(click(framework, event)),
            ..FrameworkOptions::default()
        })
        .initialize_owners(false)
        .setup(|_, _, _| Box::pin(async { Ok(pool) }))
        .build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).framework(framework).await?;
    // Had its request failed, serenity would go to the real Discord.
    assert!(client.ws_url.lock().await.contains(api.trim_start_matches("http")));
    Ok(client.start().await?)
}

pub fn run() {
    tokio::runtime::Runtime::new().expect("a runtime").block_on(serve()).expect("the baseline runs");
}
