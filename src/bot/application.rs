//! The bot's application, as the host set it up in Discord's developer portal.

use std::collections::HashMap;

use reqwest::Method;
use serde::{Deserialize, de::IgnoredAny};
use serenity::all::ApplicationId;

use crate::{
    table::{Error, refusal},
    ui::{
        Access,
        rest::{Request, Rest, RestError},
    },
};

const AUTHORIZE: &str = "https://discord.com/oauth2/authorize";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    /// With this, an invite link alone no longer adds the bot.
    #[serde(default)]
    pub bot_require_code_grant: bool,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    integration_types_config: HashMap<String, IgnoredAny>,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.fetch(Request::new(Method::GET, "/applications/@me")).await
    }

    /// The host ticks this in the developer portal.
    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config.contains_key("1")
    }

    /// Discord then sends every interaction there, and none to the gateway.
    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// Adds the bot to a user's account.
    pub fn account_link(&self) -> Option<String> {
        let link = format!("{AUTHORIZE}?client_id={}&scope=applications.commands&integration_type=1", self.id);
        self.allows_user_install().then_some(link)
    }

    pub fn log_links(&self) {
        tracing::info!("invite {} with {}", self.name, invite_link(self.id));
        if let Some(link) = self.account_link() {
            tracing::info!("or add it to an account with {link}");
        }
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    format!("{AUTHORIZE}?client_id={application}&scope=bot+applications.commands&permissions={}", Access::USED.bits())
}

/// What the host can do about a call that failed.
pub fn discord_fault(error: RestError, token: &str) -> Error {
    if error.is_unauthorized() { rejection(token) } else { refusal!("start-discord", cause = error.to_string()) }
}

/// The portal shows three other strings that pass for the token, and each has its own shape.
fn rejection(token: &str) -> Error {
    let is_all = |is_legal: fn(char) -> bool| token.chars().all(is_legal);
    match token.len() {
        17..=20 if is_all(|letter| letter.is_ascii_digit()) => refusal!("token-mistaken", what = "id"),
        32 if is_all(|letter| letter != '.') => refusal!("token-mistaken", what = "secret"),
        64 if is_all(|letter| letter.is_ascii_hexdigit()) => refusal!("token-mistaken", what = "key"),
        _ => refusal!("setting-token-rejected"),
    }
}
