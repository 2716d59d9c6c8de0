mod chronicle;
mod handouts;
mod notebook;
mod picture;
mod request;

pub use self::{
    chronicle::Chronicle,
    handouts::{HandoutPage, Handouts, Unsealing},
    notebook::NotebookPage,
    picture::{PictureStep, picture_field, with_picture},
    request::RequestSecrets,
};
use crate::ui::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::page::<Chronicle>(),
        Route::page::<Handouts>(),
        Route::page::<HandoutPage>(),
        Route::page::<Unsealing>(),
        Route::page::<NotebookPage>(),
        Route::page::<RequestSecrets>(),
    ]
}
