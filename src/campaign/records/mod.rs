mod evenings;
mod handouts;
mod illustrations;
mod namesakes;
mod notes;
mod party;
mod requests;
mod scene;
mod story;

pub use self::{
    evenings::{Evening, GameSession, PastMember, StoppingPoint},
    handouts::{Handout, SealedHandout, handouts},
    illustrations::{Illustration, Subject, unnumbered},
    namesakes::{Named, Namesakes, told_apart},
    notes::{Note, NoteEdit, Notebook, TableNote, notes},
    party::{Member, Situation},
    requests::{Owed, Request, SeenRequest, Terms, TestsOnOffer, owing},
    scene::{Figures, Foe, Scene, Stage, foes},
    story::{Bookmark, PendingStory, StoryPage, Title},
};
