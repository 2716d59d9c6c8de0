//! What every subcommand needs of the process.

use std::io::Write;

use crate::table::{Error, Result};

/// One thread serves every interaction: clicks then start in the order in which they came, and
/// SQLite, pictures and the solver have threads of their own.
pub fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|error| Error::Fault(error.to_string()))?.block_on(work)
}

/// Unlike `println!`, it does not panic when the reader of a pipe has left.
pub fn print(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}
