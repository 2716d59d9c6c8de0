mod effects;
mod evenings;
mod party;
mod request;
mod seal;
mod story;

pub use self::{
    effects::{COLOUR as TIME_COLOUR, Effects, after_passing, effect_phrase, time_lines},
    evenings::{COLOUR, opening, past_line, recap, stopping_point_field, summary},
    party::{board_text, member_lines},
    request::{RequestButton, request_around, request_card, request_frame},
    seal::seal_card,
    story::{handout_card, handout_part, page_lines, parts, preview, sealed_handout_card},
};
