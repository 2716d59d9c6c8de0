//! `yaht6 demo`, as the real binary serves it: its safety over plain sockets, and its page in headless Chromium.

mod chromium;
mod page;
mod pictures;
mod playing;
mod process;
mod serving;
