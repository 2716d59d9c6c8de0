mod evenings;
mod party;
mod request;

pub use self::{
    evenings::{COLOUR, opening, past_line, recap, stopping_point_field, summary},
    party::{board_text, member_lines},
    request::{RequestButton, request_card, request_frame},
};
