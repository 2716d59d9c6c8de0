//! The demo's process, in folders of its own, and the plain ways to talk to it.

use std::{
    env, fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Long enough for a machine that is busy with other things.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The working, home and temporary folder of a demo, all in one.
pub struct Home(TempDir);

pub struct Demo {
    child: Child,
    pub home: Home,
    /// Such as `127.0.0.1:8000`.
    pub host: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn entries(&self) -> Vec<PathBuf> {
        fs::read_dir(self.path()).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// `yaht6 demo`, in a clean environment.
    pub fn command(&self) -> Command {
        let binary = env::var_os("TESTED_BINARY").unwrap_or_else(|| env!("CARGO_BIN_EXE_yaht6").into());
        let inherited = ["LLVM_PROFILE_FILE", "SYSTEMROOT"].into_iter().filter_map(|it| Some((it, env::var_os(it)?)));
        let mut command = Command::new(binary);
        command.arg("demo").current_dir(self.path()).env_clear().envs(inherited);
        command.envs(["TMPDIR", "TMP", "HOME"].map(|name| (name, self.path())));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn start(self, adjust: impl FnOnce(&mut Command) -> &mut Command) -> Demo {
        let mut child = adjust(&mut self.command()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let host = address.strip_prefix("http://").and_then(|rest| rest.strip_suffix("/\n")).map(str::to_owned);
        match host {
            Some(host) => Demo { child, home: self, host },
            None => panic!("{address:?} is no address: {:?}", child.wait_with_output()),
        }
    }
}

impl Demo {
    pub fn with_dice(faces: &str) -> Self {
        Home::new().start(|command| command.arg("--no-open").env("YAHT6_SCRIPTED_DICE", faces))
    }

    pub fn start() -> Self {
        Self::with_dice("")
    }

    /// The whole response, to a request written out by hand. `Host` is among `headers`.
    pub fn http(&self, route: &str, headers: &[&str], body: &[u8]) -> String {
        let mut stream = connect(&self.host);
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        write!(stream, "{route} HTTP/1.1\r\n{headers}Content-Length: {}\r\nConnection: close\r\n\r\n", body.len())
            .unwrap();
        // A refusal may hang up before the body is through.
        let _ = stream.write_all(body);
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response);
        String::from_utf8_lossy(&response).into_owned()
    }

    /// The page's own socket, once the table is set.
    pub fn open(&self, language: &str) -> Line {
        let mut line = Line { socket: Socket::open(&self.host, "/live"), table: Value::Null, messages: Vec::new() };
        assert_eq!(line.ask(json!({"kind": "open", "language": language})), json!({"kind": "done"}));
        line
    }

    /// Sends a signal such as `TERM`, and says whether the demo then ended well.
    pub fn stop(&mut self, signal: &str) -> bool {
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", self.child.id())]).status().unwrap();
        until("the demo to end", || self.child.try_wait().unwrap()).success()
    }
}

/// The test fails on anything in the log, where the stand-in also names each rule that the bot broke.
impl Drop for Demo {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        let mut log = String::new();
        let _ = self.child.stderr.take().map(|mut stderr| stderr.read_to_string(&mut log));
        eprint!("{log}");
        assert!(log.is_empty() || thread::panicking(), "the demo logged a warning");
    }
}

/// A WebSocket that carries JSON.
pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    pub fn open(host: &str, path: &str) -> Self {
        Self(tungstenite::client(format!("ws://{host}{path}"), connect(host)).unwrap().0)
    }

    pub fn send(&mut self, frame: &Value) {
        self.0.send(Message::text(frame.to_string())).unwrap();
    }

    pub fn receive(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }
}

/// What a page would have been told.
pub struct Line {
    socket: Socket,
    pub table: Value,
    /// Each drawing of each message, in the order in which they came.
    pub messages: Vec<Value>,
}

impl Line {
    /// Returns the outcome.
    pub fn ask(&mut self, request: Value) -> Value {
        self.socket.send(&request);
        loop {
            let mut frame = self.socket.receive();
            if let Some(table) = frame.get("table") {
                (self.table, self.messages) = (table.clone(), Vec::new());
            }
            self.messages.extend(frame["messages"].as_array().into_iter().flatten().cloned());
            if let Some(outcome) = frame.get_mut("outcome") {
                return outcome.take();
            }
        }
    }

    /// Seat 0 is the GM's.
    pub fn act(&mut self, seat: usize, deed: Value) -> Value {
        self.ask(json!({"kind": "act", "user": self.table["seats"][seat]["id"], "deed": deed}))
    }

    /// Returns the message that answers.
    pub fn command(&mut self, seat: usize, path: &str, options: Value) -> Value {
        let deed = json!({"kind": "command", "room": self.table["room"], "path": path, "options": options});
        let outcome = self.act(seat, deed);
        let answer = self.messages.iter().rfind(|message| message["id"] == outcome["id"]);
        answer.unwrap_or_else(|| panic!("/{path}: {outcome}")).clone()
    }
}

fn connect(host: &str) -> TcpStream {
    let stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

#[track_caller]
pub fn until<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
