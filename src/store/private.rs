//! Files that only their owner may read.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

/// An empty one, in place of any that was there. On Windows it has its folder's rights.
pub fn create(path: &Path) -> io::Result<File> {
    // One that exists would keep its mode.
    if path.exists() {
        fs::remove_file(path)?;
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}
