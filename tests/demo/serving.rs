//! What the demo promises of itself, with no browser.

use std::{
    fs,
    io::ErrorKind,
    net::{Ipv4Addr, TcpListener},
};

use serde_json::{Value, json};

use crate::process::{Demo, Home, until};

fn status(response: &str) -> &str {
    response.split(' ').nth(1).unwrap_or_default()
}

/// `tests/install.sh` runs this on the installed binaries.
#[test]
fn it_opens_on_the_board_with_the_sample_campaign() {
    for (language, button, ware) in [("en", "Refresh", "Ember tea"), ("fr", "Actualiser", "Thé de braise")] {
        let demo = Demo::start();
        assert!(demo.http("GET /", &[&format!("Host: {}", demo.host)], b"").contains("/page/main.js"));
        let mut line = demo.open(language);
        assert!(line.messages.iter().all(|message| message["only_for"].is_null()));
        let board = line.messages.iter().find(|message| message["command"]["path"] == "play").unwrap().to_string();
        assert!([button, "Isaure", "Tobrak"].iter().all(|word| board.contains(word)), "{board}");
        let deed = json!({
            "kind": "complete", "room": line.table["room"], "path": "prep item", "options": {},
            "focus": "name", "typed": &ware[..2],
        });
        assert!(line.act(0, deed).to_string().contains(ware));
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused_on_every_route() {
    let demo = Demo::start();
    let port = demo.host.strip_prefix("127.0.0.1:").unwrap();
    let (host, origin) = (format!("Host: {}", demo.host), format!("Origin: http://{}", demo.host));
    assert_eq!(status(&demo.http("GET /", &[&host, &origin], b"")), "200");
    assert_eq!(status(&demo.http("GET /", &[&format!("Host: localhost:{port}")], b"")), "200");
    for route in ["GET /", "GET /page/main.js", "GET /live", "POST /uploads/a.csv", "GET /files/1", "GET /nowhere"] {
        for headers in [
            &[&*format!("Host: elsewhere.test:{port}")][..],
            &[&format!("Host: 127.0.0.1.elsewhere.test:{port}")],
            &["Host: 127.0.0.1"],
            &[],
            &[&host, "Origin: http://elsewhere.test"],
            &[&host, "Origin: http://127.0.0.1:1"],
            &[&host, "Origin: null"],
        ] {
            assert_eq!(status(&demo.http(route, headers, b"")), "403", "{route} {headers:?}");
        }
    }
}

#[test]
fn an_upload_is_bounded_and_never_served_as_a_page() {
    let demo = Demo::start();
    let host = format!("Host: {}", demo.host);
    for name in ["a.html", "a.svg"] {
        let uploaded = demo.http(&format!("POST /uploads/{name}"), &[&host], b"<script>alert(1)</script>");
        let file = demo.http(&format!("GET /files/{}", uploaded.rsplit('"').nth(1).unwrap()), &[&host], b"");
        for part in ["application/octet-stream", "attachment", "nosniff", "default-src 'none'", "alert(1)"] {
            assert!(file.contains(part), "{part} is missing from {file}");
        }
    }
    assert_eq!(status(&demo.http("POST /uploads/a.png", &[&host], &vec![0; 10 << 20])), "200");
    assert_eq!(status(&demo.http("POST /uploads/a.png", &[&host], &vec![0; (10 << 20) + 1])), "413");
    for route in ["GET /page/..%2Fweb.rs", "GET /sample/en/..%2F../items.toml", "GET /files/1", "GET /emojis/1"] {
        assert_eq!(status(&demo.http(route, &[&host], b"")), "404", "{route}");
    }
}

#[test]
fn it_reads_no_token_dotenv_or_proxy_and_opens_no_database_of_yours() {
    let (home, trap) = (Home::new(), TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
    let (address, database) = (format!("http://{}", trap.local_addr().unwrap()), home.path().join("mine.db"));
    fs::write(home.path().join(".env"), "A line that would stop the bot").unwrap();
    let demo = home.start(|command| {
        (command.arg("--no-open"))
            .envs(["DISCORD_API_URL", "HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "ALL_PROXY"].map(|it| (it, &address)))
            .envs(["DISCORD_TOKEN", "YAHT6_CONFIG", "YAHT6_GAMES", "YAHT6_METRICS"].map(|it| (it, "not one at all")))
            .env("DATABASE_URL", format!("sqlite://{}", database.display()))
    });
    assert!(demo.open("en").command(1, "dice", json!({"expression": "40+2"})).to_string().contains("42"));
    trap.set_nonblocking(true).unwrap();
    assert_eq!(trap.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(!database.exists());
}

#[cfg(unix)]
#[test]
fn it_leaves_no_file_however_and_whenever_it_is_asked_to_stop() {
    for (signal, has_played) in [("INT", true), ("TERM", true), ("HUP", true), ("INT", false)] {
        let mut demo = Demo::start();
        let _page = has_played.then(|| demo.open("en"));
        assert_eq!(demo.home.entries().len(), 1);
        assert!(demo.stop(signal));
        assert!(demo.home.entries().is_empty(), "after {signal}: {:?}", demo.home.entries());
    }
}

#[test]
fn a_taken_port_is_named_and_a_free_one_is_used() {
    let (home, taken) = (Home::new(), TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let refused = home.command().args(["--no-open", "--port", &port]).output().unwrap();
    assert!(!refused.status.success() && refused.stdout.is_empty() && home.entries().is_empty());
    assert!(String::from_utf8_lossy(&refused.stderr).contains(&format!("Port {port} is taken")));
    drop(taken);
    assert_eq!(home.start(|command| command.args(["--no-open", "--port", &port])).host, format!("127.0.0.1:{port}"));
}

#[cfg(target_os = "linux")]
#[test]
fn it_opens_the_browser_at_its_address() {
    use std::os::unix::fs::symlink;

    let (home, programs) = (Home::new(), Home::new());
    // `touch ADDRESS` stands in for the browser, and makes a file named after it.
    let touch = ["/usr/bin/touch", "/bin/touch"].into_iter().find(|path| fs::exists(path).unwrap()).unwrap();
    symlink(touch, programs.path().join("xdg-open")).unwrap();
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port().to_string();
    let opened = home.path().join(format!("http:/127.0.0.1:{port}"));
    fs::create_dir_all(&opened).unwrap();
    fs::File::open(&opened).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let _demo = home.start(|command| command.args(["--port", &port]).env("PATH", programs.path()));
    until("the browser", || (opened.metadata().unwrap().modified().unwrap() > std::time::UNIX_EPOCH).then_some(()));
}

#[test]
fn what_no_client_could_send_fails_and_play_goes_on() {
    let demo = Demo::start();
    let mut line = demo.open("en");
    let (room, private) = (line.table["room"].clone(), line.command(0, "table export", json!({}))["id"].clone());
    let command =
        |path: &str, options: Value| json!({"kind": "command", "room": room, "path": path, "options": options});
    for deed in [
        json!(null),
        json!({"kind": "press", "message": private, "control": "a"}),
        json!({"kind": "press", "message": "1", "control": "a"}),
        json!({"kind": "submit", "opener": "1", "fields": []}),
        json!({"kind": "command", "room": "1", "path": "play", "options": {}}),
        command("", json!({})),
        command("table", json!({})),
        command("dice", json!(7)),
        command("dice", json!({"expression": ["d6"]})),
        command("table import", json!({"file": "1"})),
    ] {
        assert_eq!(line.act(1, deed.clone())["kind"], "failed", "{deed}");
    }
    assert_eq!(line.act(3, command("play", json!({})))["kind"], "failed");
    assert_eq!(line.ask(json!([]))["kind"], "failed");
    assert_eq!(line.act(1, command("play", json!({})))["kind"], "message");
}

#[test]
fn a_second_page_finds_the_table_as_it_is_and_reset_starts_again() {
    let demo = Demo::start();
    let mut line = demo.open("en");
    line.command(1, "dice", json!({"expression": "4000+242"}));
    let second = demo.open("fr");
    assert!(second.table["language"] == "en" && json!(second.messages).to_string().contains("4242"));

    line.ask(json!({"kind": "reset", "language": "en"}));
    let log = line.command(0, "log", json!({})).to_string();
    assert!(log.contains("Max") && !json!(line.messages).to_string().contains("4000+242"), "{log}");
}
