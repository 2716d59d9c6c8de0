mod asides;
mod clock;
mod effects;
mod evenings;
mod namesakes;
mod notes;
mod party;
mod requests;
mod scene;
mod time;

pub use self::{
    asides::Aside,
    clock::{Clock, Deadline, Reminder, Reminders},
    effects::{Bearer, Course, Effect, Every, Lasts, SeenEffect, Tick},
    evenings::{Evening, GameSession, PastMember, StoppingPoint},
    namesakes::{Named, Namesakes, players, told_apart},
    notes::{Note, NoteEdit, Notebook, TableNote, notes},
    party::{Belongings, Member, Situation},
    requests::{Owed, Request, SeenRequest, Terms, TestsOnOffer, owing},
    scene::{Figures, Foe, Scene, Stage, foes},
    time::{Moment, Span},
};
