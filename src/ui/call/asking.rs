//! When a handler stops short: the form that it needs, or why it was refused.

use super::Call;
use crate::{
    table::{Error, RefusedForm, Result, phrase, refusal},
    ui::{Answer, ButtonStyle, Door, PushButton, Reply, address, plain},
};

impl Call {
    /// Says where a form comes back.
    pub(in crate::ui) fn stand_at(&self, address: String) {
        self.progress().address = Some(address);
    }

    fn address(&self) -> String {
        self.progress().address.clone().unwrap_or_else(|| self.input.parts().address.to_owned())
    }

    pub(super) async fn open_form(&self) -> Result {
        let layout = self.input.take_asked().ok_or_else(|| Error::Fault("no form was asked for".to_owned()))?;
        let (address, language) = (self.address(), self.actor.language);
        // Phones keep what was typed under a form's id, so each opening has its own.
        let id = address::marked(&address, &address::new_mark());
        if self.input.is_from_menu {
            // A form would be the only answer, and leave the menu stuck.
            let open = PushButton::new(id, &plain!(language, "form-open")).icon("✏️").style(ButtonStyle::Primary);
            let title = format!("**{}**", language.say(layout.title));
            return self
                .send(
                    Reply::text(title)
                        .buttons(vec![open, Door::Menu.labelled(language).in_place()])
                        .to(self.on_panel()),
                )
                .await;
        }
        let refused = if self.input.parts().corrects {
            self.read().await?.single(Some(self.actor.player.id)).await?
        } else {
            None
        };
        let typed = refused.filter(|form: &RefusedForm| form.address == address).map(|form| form.answers);
        let opening = self.courier.open_form(layout.into_modal(id, language, typed.unwrap_or_default())).await;
        opening.ok_or_else(|| refusal!("too-slow"))?.map_err(|error| {
            tracing::warn!(%error, "a form was lost");
            Error::Undelivered
        })
    }

    /// Tells the actor what went wrong, once and in private: above their `panel` if there is one, and with a way on.
    pub async fn explain(&self, error: &Error, panel: Option<Reply>) {
        let Some(why) = error.explanation() else { return };
        if std::mem::replace(&mut self.progress().has_explained, true) {
            return;
        }
        // "Try again" would have them do it twice.
        let is_refusal = matches!(error, Error::Refused(_));
        let why = if self.changed_table().is_some() && !is_refusal { phrase!("fault-after-saving") } else { why };
        let language = self.actor.language;
        let correct = self.keep_answers().await;
        let holds_answers = correct.is_some();
        let way_on = match correct {
            Some(correct) => Some(correct),
            None => (self.services.next_step)(&why, language).map(PushButton::in_place),
        };
        let reply = match panel.filter(|panel| panel.has_room_for(3)) {
            Some(panel) => panel.prefaced(format!("⚠️ {}", language.say(why))).leading_on(way_on).to(Answer::Redraw),
            None => {
                let way_on = way_on.or_else(|| is_refusal.then(|| Door::Menu.labelled(language).in_place()));
                Reply::news(language, why).buttons(Vec::from_iter(way_on)).to(Answer::Private)
            }
        };
        let _always_ok = self.send(reply.fleeting_if(!holds_answers)).await;
    }

    /// A form that did not go through has closed. This gives the button that opens it again as it was left.
    async fn keep_answers(&self) -> Option<PushButton> {
        let answers = self.input.answers.clone().filter(|_| self.changed_table().is_none())?;
        let kept = async {
            let tx = self.begin().await?;
            tx.put(Some(tx.me().id), RefusedForm { address: self.address(), answers }).await?;
            tx.commit().await
        };
        kept.await.inspect_err(|error| tracing::warn!(%error, "a form's answers could not be kept")).ok()?;
        let correct =
            PushButton::new(address::correcting(&self.address()), &plain!(self.actor.language, "form-correct"));
        Some(correct.icon("✏️").style(ButtonStyle::Primary))
    }
}
