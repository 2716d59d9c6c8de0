mod chronicle;
mod handouts;
mod notebook;
mod picture;
mod request;
mod whisper;

pub use self::{
    chronicle::Chronicle,
    handouts::{HandoutPage, Handouts, Unsealing},
    notebook::NotebookPage,
    picture::{PictureStep, picture_field, with_picture},
    request::RequestSecrets,
    whisper::Unsealed,
};
use crate::ui::{Route, Whispering};

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Chronicle>(),
        Route::page::<Handouts>(),
        Route::page::<HandoutPage>(),
        Route::page::<Unsealing>(),
        Route::page::<NotebookPage>(),
        Route::page::<RequestSecrets>(),
        Route::page::<Whispering>(),
        Route::page::<Unsealed>(),
    ]
}
