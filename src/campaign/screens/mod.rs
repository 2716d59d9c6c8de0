mod evenings;
mod party;
mod request;
mod story;

pub use self::{
    evenings::{COLOUR, opening, past_line, recap, stopping_point_field, summary},
    party::{board_text, member_lines},
    request::{RequestButton, request_card, request_frame},
    story::{handout_card, handout_part, page_lines, parts, preview, sealed_handout_card},
};
