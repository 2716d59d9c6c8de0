mod chronicle;
mod notebook;
mod request;
mod whisper;

pub use self::whisper::Unsealed;
pub use self::{chronicle::Chronicle, notebook::NotebookPage, request::RequestSecrets};
use crate::ui::{Route, Whispering};

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Chronicle>(),
        Route::page::<NotebookPage>(),
        Route::page::<RequestSecrets>(),
        Route::page::<Whispering>(),
        Route::page::<Unsealed>(),
    ]
}
