mod evenings;
mod namesakes;
mod notes;
mod party;
mod requests;
mod scene;

pub use self::{
    evenings::{Evening, GameSession, PastMember, StoppingPoint},
    namesakes::{Named, Namesakes, told_apart},
    notes::{Note, NoteEdit, Notebook, TableNote, notes},
    party::{Member, Situation},
    requests::{Owed, Request, SeenRequest, Terms, TestsOnOffer, character_in, owing},
    scene::{Figures, Foe, Scene, Stage, foes},
};
