//! The bot in a pseudo-terminal, by way of util-linux's `script`.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::waiting::PATIENCE;
use super::{Discord, Launch};

pub struct Terminal {
    script: Child,
    folder: PathBuf,
}

impl Discord {
    /// Starts this launch as a host would by hand.
    pub fn in_terminal(&self, launch: Launch) -> Terminal {
        let folder = self.folder().to_owned();
        // `script` takes one command line, so the binary's path goes through the environment.
        let wrapper = ["sh", "-c", r#"BOT="$0" exec script -qec 'tty > tty; exec "$BOT"' /dev/null"#];
        std::fs::write(folder.join("screen"), "").expect("an empty screen");
        Terminal { script: launch.through(&wrapper).spawn(&folder.join("screen"), Stdio::piped()), folder }
    }
}

impl Terminal {
    /// All that it has shown.
    pub fn screen(&self) -> String {
        self.read("screen")
    }

    #[track_caller]
    pub fn wait_for(&mut self, expected: &str) -> &mut Self {
        self.wait(expected, |terminal| terminal.screen().contains(expected))
    }

    pub fn enter(&mut self, line: &str) -> &mut Self {
        writeln!(self.script.stdin.as_ref().expect("a keyboard"), "{line}").expect("the terminal is open");
        self
    }

    /// Waits until the terminal has stopped showing what is typed.
    #[track_caller]
    pub fn enter_secret(&mut self, line: &str) -> &mut Self {
        let is_silent = |terminal: &mut Self| {
            let modes = Command::new("stty").args(["-a", "-F", terminal.read("tty").trim()]).output().expect("stty");
            String::from_utf8_lossy(&modes.stdout).split_whitespace().any(|mode| mode == "-echo")
        };
        self.wait("the echo to stop", is_silent).enter(line)
    }

    /// Waits for the bot to end, and says whether it ended well.
    #[track_caller]
    pub fn succeeds(&mut self) -> bool {
        self.wait("the bot to end", |terminal| !matches!(terminal.script.try_wait(), Ok(None)));
        self.script.wait().expect("a status").success()
    }

    /// Ctrl-C.
    pub fn interrupt(&mut self) -> &mut Self {
        self.enter("\x03")
    }

    #[track_caller]
    fn wait(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what:?}:\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(10));
        }
        self
    }

    fn read(&self, file: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.folder.join(file)).unwrap_or_default()).into_owned()
    }
}

impl Drop for Terminal {
    /// Closing the terminal hangs up on the bot.
    fn drop(&mut self) {
        let _ = self.script.kill();
        let _ = self.script.wait();
    }
}
