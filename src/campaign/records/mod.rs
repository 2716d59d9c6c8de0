mod asides;
mod clock;
mod effects;
mod evenings;
mod handouts;
mod illustrations;
mod namesakes;
mod notes;
mod party;
mod requests;
mod scene;
mod story;
mod time;

pub use self::{
    asides::Aside,
    clock::{Clock, Deadline, Reminder, Reminders},
    effects::{Bearer, Course, Effect, Every, Lasts, SeenEffect, Tick},
    evenings::{Evening, GameSession, PastMember, StoppingPoint},
    handouts::{Handout, SealedHandout, handouts},
    illustrations::{Illustration, Subject, unnumbered},
    namesakes::{Named, Namesakes, players, told_apart},
    notes::{Note, NoteEdit, Notebook, TableNote, notes},
    party::{Belongings, Member, Situation},
    requests::{Owed, Request, SeenRequest, Terms, TestsOnOffer, character_in, owing},
    scene::{Figures, Foe, Scene, Stage, foes},
    story::{Bookmark, PendingStory, StoryPage, Title},
    time::{Moment, Span},
};
