//! The timed effect that an item or a song starts.

use crate::{
    campaign::{Course, Lasts, Tick},
    rules::yaht6::character::Purpose,
    table::{Error, FieldError, Result},
    text::Name,
};

/// It takes the name of what starts it. None if that has neither a length nor a tick.
pub fn course(name: &Name, purpose: &Purpose) -> Result<Option<Course>> {
    let lasts = purpose.lasts.as_deref().map(Lasts::read).transpose()?;
    let tick = purpose.tick.as_deref().map(Tick::read).transpose()?;
    let is_timed = lasts.is_some() || tick.is_some();
    Ok(is_timed.then(|| Course { name: name.clone(), lasts: lasts.unwrap_or(Lasts::UntilEnded), tick }))
}

pub(super) fn check_purpose(field: &str, name: &Name, purpose: &Purpose) -> std::result::Result<(), FieldError> {
    match course(name, purpose) {
        Err(Error::Refused(why)) => Err(FieldError::at(field, why)),
        _ => Ok(()),
    }
}
