mod chronicle;
mod notebook;
mod request;

pub use self::{chronicle::Chronicle, notebook::NotebookPage, request::RequestSecrets};
use crate::ui::Route;

pub fn routes() -> Vec<Route> {
    vec![Route::page::<Chronicle>(), Route::page::<NotebookPage>(), Route::page::<RequestSecrets>()]
}
