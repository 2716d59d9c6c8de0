use super::send;
use crate::discord::*;
use serde_json::json;
#[test]
#[ignore]
fn probe() {
    let dir = std::env::var("PROBE").unwrap();
    let fresh = std::env::var("FRESH").is_ok();
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let mut files: Vec<_> = if std::path::Path::new(&dir).is_dir() {
        std::fs::read_dir(dir).unwrap().map(|e| e.unwrap().path()).collect()
    } else {
        vec![dir.into()]
    };
    files.sort();
    for f in files {
        if fresh {
            discord.restart();
        }
        let name = f.file_name().unwrap().to_str().unwrap();
        let bytes = std::fs::read(&f).unwrap();
        let proc = |n: &str| std::fs::read_to_string(format!("/proc/{}/{n}", discord.pid().unwrap())).unwrap();
        let cpu = || proc("stat").split(' ').skip(13).take(2).map(|x| x.parse::<u64>().unwrap()).sum::<u64>();
        let (t, c) = (std::time::Instant::now(), cpu());
        let r = if fresh {
            max.slashing("prep import", json!({"file": discord.file(name, bytes)}))
                .send()
                .wait_at_most(std::time::Duration::from_secs(120))
                .unwrap()
        } else {
            send(&discord, &max, name, bytes)
        };
        println!(
            "@@ {name} {:?} cpu {}ms {}",
            t.elapsed(),
            (cpu() - c) * 10,
            proc("status").lines().find(|l| l.starts_with("VmHWM")).unwrap()
        );
        for l in r.text().lines().take(if fresh { 2 } else { 40 }) {
            println!("> {}", l.chars().take(200).collect::<String>());
        }
    }
}
