//! Our own pictures as application emojis: uploaded once, then free to use in any message.

use std::{collections::HashMap, sync::OnceLock};

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, CreateAttachment, EmojiId};

use super::{
    Emoji, picture,
    rest::{Request, Rest, RestError},
};
use crate::table::{Error, Result};

/// An emoji to upload. Discord keeps it by name, so a new look needs a new name.
pub struct Drawing {
    pub name: String,
    pub svg: String,
}

/// All our emojis, or none: a card half in pictures would be worse than one in text.
#[derive(Clone, Debug, Default)]
pub struct Emojis(OnceLock<HashMap<String, EmojiId>>);

#[derive(Deserialize)]
struct Uploaded {
    id: EmojiId,
    name: String,
}

#[derive(Deserialize)]
struct Listing {
    items: Vec<Uploaded>,
}

impl Emojis {
    /// Those that the application has, by name.
    pub async fn uploaded(
        rest: &Rest,
        application: ApplicationId,
    ) -> std::result::Result<HashMap<String, EmojiId>, RestError> {
        let listing: Listing = rest.fetch(Request::new(Method::GET, &path(application))).await?;
        Ok(listing.items.into_iter().map(|emoji| (emoji.name, emoji.id)).collect())
    }

    /// Takes them into use if the application has them all, and says whether it does.
    pub async fn find(
        &self,
        rest: &Rest,
        application: ApplicationId,
        drawings: &[Drawing],
    ) -> std::result::Result<bool, RestError> {
        let known = Self::uploaded(rest, application).await?;
        if drawings.iter().all(|drawing| known.contains_key(&drawing.name)) {
            self.0.get_or_init(|| known);
        }
        Ok(self.0.get().is_some())
    }

    /// Uploads those that the application lacks.
    pub async fn upload(&self, rest: &Rest, application: ApplicationId, drawings: Vec<Drawing>) -> Result {
        let fault = |error| Error::Fault(format!("{error}"));
        let mut known = Self::uploaded(rest, application).await.map_err(fault)?;
        for Drawing { name, svg } in drawings {
            if !known.contains_key(&name) {
                let image = CreateAttachment::bytes(picture::draw(svg).await?, "emoji.png").to_base64();
                let request =
                    Request::new(Method::POST, &path(application)).json(json!({ "name": name, "image": image }));
                let uploaded: Uploaded = rest.fetch(request).await.map_err(fault)?;
                known.insert(uploaded.name, uploaded.id);
            }
        }
        self.0.get_or_init(|| known);
        Ok(())
    }

    /// For a text.
    pub fn mention(&self, name: &str) -> Option<String> {
        Some(format!("<:{name}:{}>", self.0.get()?.get(name)?))
    }

    /// For a button.
    pub fn get(&self, name: &str) -> Option<Emoji> {
        let id = *self.0.get()?.get(name)?;
        Some(Emoji::Custom { animated: false, id: std::num::NonZeroU64::from(id).into(), name: Some(name.to_owned()) })
    }

    /// As if these had been uploaded, with the longest ids.
    #[cfg(test)]
    pub fn sample(drawings: Vec<Drawing>) -> Self {
        let known: HashMap<_, _> = drawings.into_iter().map(|drawing| (drawing.name, EmojiId::new(u64::MAX))).collect();
        Self(known.into())
    }
}

fn path(application: ApplicationId) -> String {
    format!("/applications/{application}/emojis")
}
