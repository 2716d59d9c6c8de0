//! Headless Chromium, driven through its DevTools protocol.

use std::{
    cell::RefCell,
    env, fs,
    io::{Write, stderr},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::process::{Socket, until};

const NAMES: [&str; 3] = ["google-chrome", "chromium", "chromium-browser"];
const FLAGS: [&str; 9] = [
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/// One tab. When it is dropped, the test fails if its console showed an error.
pub struct Chromium {
    child: Child,
    tab: RefCell<Tab>,
    /// For its profile, and for files to upload.
    pub folder: TempDir,
}

struct Tab {
    socket: Socket,
    session: Option<String>,
    errors: Vec<Value>,
}

impl Chromium {
    /// `None` where there is none, which is then said. `CHROMIUM` names the program, and makes it compulsory.
    pub fn start() -> Option<Self> {
        let Some(program) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(find) else {
            let test = thread::current().name().unwrap_or_default().to_owned();
            // Unlike `eprintln!`, this shows when the test passes.
            stderr()
                .write_all(format!("left out, for want of Chromium on PATH or in CHROMIUM: {test}\n").as_bytes())
                .unwrap();
            return None;
        };
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(program);
        command.args(FLAGS).arg(format!("--user-data-dir={}", folder.path().display()));
        // It does not start as root with its sandbox.
        #[cfg(unix)]
        command.args(
            (std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0).then_some("--no-sandbox"),
        );
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("Chromium starts");

        let (port, path) = until("Chromium to listen", || {
            let written = fs::read_to_string(folder.path().join("DevToolsActivePort")).ok()?;
            written.split_once('\n').map(|(port, path)| (port.to_owned(), path.trim().to_owned()))
        });
        let tab = Tab { socket: Socket::open(&format!("127.0.0.1:{port}"), &path), session: None, errors: Vec::new() };
        let chromium = Self { child, tab: RefCell::new(tab), folder };
        let target = chromium.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let attached = chromium.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        chromium.tab.borrow_mut().session = attached["sessionId"].as_str().map(str::to_owned);
        for domain in ["Runtime", "Log", "Page"] {
            chromium.call(&format!("{domain}.enable"), json!({}));
        }
        chromium.call("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
        chromium.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        Some(chromium)
    }

    /// Meanwhile, it notes the console's errors, and agrees to whatever the page asks to confirm.
    #[track_caller]
    pub fn call(&self, method: &str, params: Value) -> Value {
        let tab = &mut *self.tab.borrow_mut();
        tab.send(1, method, params);
        loop {
            let mut frame = tab.socket.receive();
            if frame["id"] == 1 {
                assert!(frame["error"].is_null(), "{method}: {}", frame["error"]);
                return frame["result"].take();
            }
            let event = frame["params"].take();
            match frame["method"].as_str().unwrap_or_default() {
                "Runtime.exceptionThrown" => tab.errors.push(event),
                "Runtime.consoleAPICalled" if event["type"] == "error" => tab.errors.push(event),
                "Log.entryAdded" if event["entry"]["level"] == "error" => tab.errors.push(event),
                "Page.javascriptDialogOpening" => tab.send(2, "Page.handleJavaScriptDialog", json!({"accept": true})),
                _ => {}
            }
        }
    }

    /// The value of a JavaScript expression, awaited.
    #[track_caller]
    pub fn evaluate(&self, script: &str) -> Value {
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let mut outcome = self.call("Runtime.evaluate", params);
        assert!(outcome["exceptionDetails"].is_null(), "{script}: {}", outcome["result"]["description"]);
        outcome["result"]["value"].take()
    }

    pub fn take_errors(&self) -> Vec<Value> {
        self.evaluate("0");
        std::mem::take(&mut self.tab.borrow_mut().errors)
    }
}

impl Tab {
    fn send(&mut self, id: u8, method: &str, params: Value) {
        let mut frame = json!({"id": id, "method": method, "params": params});
        if let Some(session) = &self.session {
            frame["sessionId"] = json!(session);
        }
        self.socket.send(&frame);
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The console's errors: {:#}", json!(self.tab.borrow().errors));
            let _ = self.child.kill();
            let _ = self.child.wait();
            return;
        }
        let errors = self.take_errors();
        // Asked to close, it takes its own processes along, and lets go of its profile.
        self.tab.borrow_mut().send(1, "Browser.close", json!({}));
        until("Chromium to close", || self.child.try_wait().unwrap());
        assert!(errors.is_empty(), "the console showed errors: {:#}", json!(errors));
    }
}

fn find() -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    NAMES.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name))).find(|path| path.is_file())
}
