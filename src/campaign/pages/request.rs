use serde::{Deserialize, Serialize};

use crate::{
    campaign::{records::Request, screens::request_frame},
    table::{Id, Lens, Result},
    ui::{NoStep, Page, Pen, Reply},
};

/// A request's hidden difficulty and verdicts, for a GM; and for a player, what their closed sheet kept from the table.
#[derive(Clone, Serialize, Deserialize)]
pub struct RequestSecrets(pub Id<Request>);

impl Page for RequestSecrets {
    const NAME: &'static str = "request-peek";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let request = lens.get(self.0).await?;
        if request.answers == lens.for_table().get(self.0).await?.answers {
            lens.require_gm()?;
        }
        Ok(Reply::card(request_frame(pen.language, &request)))
    }
}
