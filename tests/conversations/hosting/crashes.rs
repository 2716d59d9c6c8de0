//! The process ends at the worst moment.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{looter, looting, loots};
use crate::discord::*;

#[test]
fn fifty_kills_under_load_lose_no_answered_action_and_repeat_none() {
    let discord = Discord::new().under_load().launch().start();
    let players: Vec<_> = (0..12).map(|n| looter(&discord, &format!("Player {n}"))).collect();
    let mut chance = ChaCha8Rng::seed_from_u64(6);
    let (mut sent, mut cut_short) = (Vec::new(), 0);
    for _ in 0..50 {
        let wave: Vec<_> = players.iter().map(|player| looting(player).send()).collect();
        // Timed from an answer, so that the kill falls amid the work on a machine of any speed.
        if chance.random_bool(0.8) {
            wave[0].wait_at_most(Duration::from_secs(30)).expect("an answer");
        }
        std::thread::sleep(Duration::from_micros(chance.random_range(0..8000)));
        discord.restart();
        cut_short += usize::from(!wave.iter().all(Pending::is_answered));
        // As Discord may, to a session that ended before it confirmed them.
        wave.iter().filter(|_| chance.random_bool(0.3)).for_each(Pending::deliver_again);
        sent.extend(wave);
    }
    assert!(discord.terminate().success());

    let applied = discord.execute_sql("SELECT action FROM journal WHERE phrase ->> 'key' = 'log-loot'");
    for action in &sent {
        let times = applied.iter().filter(|row| row[0] == action.id.to_string()).count();
        assert!(times == 1 || times == 0 && !action.is_answered(), "applied {times} times");
    }
    assert_eq!(loots(&discord), applied.len() as i64);
    assert!(cut_short > 0 && sent.iter().any(Pending::is_answered), "the kills missed the work");
    assert_eq!(discord.execute_sql("PRAGMA integrity_check; PRAGMA foreign_key_check"), [["ok"]]);
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_the_work_in_hand() {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    let (action, exit) = std::thread::scope(|scope| {
        let (action, stopping) = discord.with_database_locked(|| {
            let action = looting(&ana).send().acknowledged();
            let stopping = scope.spawn(|| discord.terminate());
            while !discord.bot_log().contains("stopping") && !stopping.is_finished() {
                std::thread::sleep(Duration::from_millis(10));
            }
            (action, stopping)
        });
        (action, stopping.join().unwrap())
    });
    assert_eq!(exit.code(), Some(0));
    assert!(!discord.folder().join("yaht6.db-wal").exists(), "the file alone holds everything");
    action.wait().assert_has("Ana");
    assert_eq!(loots(&discord), 1);
}

#[cfg(unix)]
#[test]
fn with_few_logins_left_a_start_waits_and_can_be_stopped() {
    let discord = Discord::new().logins_left(150, Duration::from_secs(7200)).launch().start_unattended();
    discord.wait_for_log("150 logins left today; it waits 7200 s", 1);
    assert_eq!(discord.terminate().code(), Some(0));
    assert_eq!(discord.identifies(), 0);

    discord.logins_left(450, Duration::from_secs(30)).restart();
    discord.wait_for_log("450 logins left today; it waits 1 s", 1);
    assert_eq!(discord.identifies(), 1);
}
