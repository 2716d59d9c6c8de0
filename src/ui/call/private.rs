//! Private messages, of which a new one takes the last one's place.

use super::Call;
use crate::ui::{Answer, Reply, panels::Panel, rest::RestError};

impl Call {
    pub(super) async fn send_privately(&self, answer: Answer, reply: Reply) -> Result<(), RestError> {
        let (is_fleeting, pressed) = (reply.is_fleeting, self.courier.pressed().map(|pressed| pressed.message));
        let message = match pressed {
            Some(pressed) if answer == Answer::Redraw => self.redraw(reply).await.map(|()| Some(pressed))?,
            _ => self.courier.deliver_privately(&reply.into_message().await).await?,
        };
        let Some((pressed, message)) = pressed.zip(message) else { return Ok(()) };
        let panel = Panel { message, removal: is_fleeting.then(|| self.courier.removal(message)) };
        let replaced = self.services.panels.shown((self.courier.channel(), self.actor.player.id), pressed, panel);
        self.progress().removals.extend(replaced);
        Ok(())
    }

    /// It comes last, since nobody waits for it.
    pub(super) async fn remove_old_panels(&self) {
        let removals = std::mem::take(&mut self.progress().removals);
        for removal in removals {
            if let Err(error) = self.services.rest.send(removal).await {
                tracing::debug!(%error, "an old panel could not be deleted; its reader may have dismissed it");
            }
        }
    }
}
