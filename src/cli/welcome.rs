//! A start in a terminal with no token, or one that Discord rejects: it asks for one, and offers to keep it.

use std::io::{IsTerminal, Write, stdin, stdout};

use super::process::{block_on, print};
use crate::{
    bot::{Application, Settings, discord_fault, invite_link, parse_token},
    table::{Error, Result},
    text::Language,
    ui::{plain, rest::Rest},
};

/// The settings, with a token that works if they lacked only that and someone is there to give it.
pub fn complete(mut settings: Settings, language: Language) -> Result<Settings> {
    if !(stdin().is_terminal() && stdout().is_terminal() && settings.is_sound_but_for_token()) {
        return Ok(settings);
    }
    let api = settings.api()?;
    let greeting = match settings.set_token() {
        Ok(None) => plain!(language, "welcome"),
        Ok(Some(token)) if !block_on(is_rejected(&token, api.as_deref()))? => return Ok(settings),
        _ => plain!(language, "welcome-rejected"),
    };
    print(&format!("{greeting}\n"));
    let Some((token, application)) = ask_token(api.as_deref(), language)? else {
        // The start then says what is wrong with the token that it has.
        return Ok(settings);
    };
    print(&plain!(language, "online-token", name = &application.name));
    let file = settings.dotenv_file();
    if settings.has_token_in_environment() {
        print(&plain!(language, "welcome-in-environment"));
    } else if agrees(&plain!(language, "welcome-save", file = file)) {
        print(&match settings.save_token(&token) {
            Ok(()) => plain!(language, "welcome-saved", file = file),
            Err(error) => plain!(language, "welcome-not-saved", file = file, cause = error.to_string()),
        });
    }
    print(&format!("\n{}\n", plain!(language, "welcome-next", link = invite_link(application.id))));
    settings.use_token(token);
    Ok(settings)
}

/// Until Discord accepts one, or the host gives up.
fn ask_token(api: Option<&str>, language: Language) -> Result<Option<(String, Application)>> {
    loop {
        let typed = rpassword::prompt_password(format!("{} ", plain!(language, "welcome-prompt"))).unwrap_or_default();
        if typed.trim().is_empty() {
            return Ok(None);
        }
        match block_on(verify(&typed, api)) {
            Err(Error::Refused(why)) => print(&language.plain(why)),
            outcome => return outcome.map(Some),
        }
    }
}

/// Any other failure is the start's own, and no new token would help.
async fn is_rejected(token: &str, api: Option<&str>) -> Result<bool> {
    let fault = |error| discord_fault(error, token);
    match Application::fetch(&Rest::new(token, api).map_err(fault)?).await {
        Err(error) if !error.is_unauthorized() => Err(fault(error)),
        answer => Ok(answer.is_err()),
    }
}

async fn verify(typed: &str, api: Option<&str>) -> Result<(String, Application)> {
    let token = parse_token(typed)?;
    let fault = |error| discord_fault(error, &token);
    let application = Application::fetch(&Rest::new(&token, api).map_err(fault)?).await.map_err(fault)?;
    Ok((token, application))
}

/// Enter alone agrees, and so does yes or oui. The end of the input does not.
fn agrees(question: &str) -> bool {
    let _ = write!(stdout(), "{question} ").and_then(|()| stdout().flush());
    let answer = stdin().lines().next().and_then(|line| line.ok());
    answer.is_some_and(|answer| matches!(answer.trim().to_lowercase().as_str(), "" | "y" | "yes" | "o" | "oui"))
}
