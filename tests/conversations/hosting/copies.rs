//! The copies that the bot makes by itself.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use serde_json::json;

use super::{BACK_TO_V1, looter, looting, loots};
use crate::discord::*;

const MADE: &str = "today's copy of the database is in";

fn with_copies(discord: &Discord) -> Launch {
    discord.launch().without("YAHT6_BACKUPS")
}

/// A stopped bot, at whose table Ana has looted once.
fn played() -> (Discord, User) {
    let discord = Discord::with_bot();
    let ana = looter(&discord, "Ana");
    looting(&ana).run();
    discord.terminate();
    (discord, ana)
}

/// What follows `yaht6.db.` in the folder's names, the lock aside, in order.
fn copies(discord: &Discord) -> Vec<String> {
    let names = discord.folder().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut copies: Vec<_> = names.filter_map(|name| Some(name.strip_prefix("yaht6.db.")?.to_owned())).collect();
    copies.retain(|name| name != "lock");
    copies.sort();
    copies
}

fn leave(discord: &Discord, suffix: &str, days_ago: u64) {
    let file = File::create(discord.folder().join(format!("yaht6.db.{suffix}"))).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_hours(24 * days_ago)).unwrap();
}

#[test]
fn the_days_copy_is_made_once_for_its_owner_alone_and_can_be_restored() {
    let (discord, ana) = played();
    with_copies(&discord).start().wait_for_log(MADE, 1);
    looting(&ana).run();
    let [name] = &copies(&discord)[..] else { panic!("{:?}", copies(&discord)) };
    let copy = discord.folder().join(format!("yaht6.db.{name}"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);
    discord.restart();
    discord.terminate();

    fs::write(discord.database_path(), "A disk's last words.").unwrap();
    discord.launch().args(&["backup", "--restore", copy.to_str().unwrap()]).succeeds();
    discord.restart();
    ana.slash("sheet", json!({})).assert_has("Ana");
    assert_eq!(loots(&discord), 1);
}

#[test]
fn three_days_are_kept_none_for_over_a_month_and_the_hosts_files_are_left_alone() {
    let (discord, _) = played();
    let ours = [("daily-2020-01-01", 9), ("daily-2020-01-08", 2), ("daily-2020-01-09", 1), ("before-v3", 29)];
    let stale = [("before-v2", 31), ("daily-2020-01-07.partial", 3), ("daily-2020-01-07.partial-journal", 3)];
    let hosts = [("before-v2.keep", 99), ("daily-mine", 99), ("replaced-1", 99)];
    ours.iter().chain(&stale).chain(&hosts).for_each(|(suffix, age)| leave(&discord, suffix, *age));
    with_copies(&discord).start().wait_for_log(MADE, 1);
    discord.terminate();
    let mut left = copies(&discord);
    let todays = left.remove(4);
    assert!(discord.bot_log().contains(&todays));
    assert_eq!(
        left,
        ["before-v2.keep", "before-v3", "daily-2020-01-08", "daily-2020-01-09", "daily-mine", "replaced-1"]
    );

    with_copies(&discord).env("YAHT6_BACKUPS", "1").start().terminate();
    assert_eq!(copies(&discord), ["before-v2.keep", "before-v3", &todays, "daily-mine", "replaced-1"]);
}

#[test]
fn turned_off_it_makes_no_copy_and_the_earlier_ones_only_grow_old() {
    let (discord, _) = played();
    discord.execute_sql(BACK_TO_V1);
    leave(&discord, "daily-2020-01-01", 31);
    leave(&discord, "daily-2020-01-31", 1);
    discord.launch().env("YAHT6_BACKUPS", "0").start().terminate();
    assert_eq!(copies(&discord), ["daily-2020-01-31"]);
}

/// A limit on the size of the bot's files stands in for a disk that fills up amid the copy.
#[cfg(target_os = "linux")]
#[test]
fn a_copy_that_fails_halfway_leaves_nothing_and_removes_nothing() {
    let (discord, ana) = played();
    discord.execute_sql("CREATE TABLE ballast AS SELECT zeroblob(4000000)");
    leave(&discord, "daily-2020-01-01", 31);
    let limited = ["sh", "-c", "trap '' XFSZ; exec prlimit --fsize=2000000 \"$0\""];
    with_copies(&discord).through(&limited).start().wait_for_log("is skipped", 1);
    assert!(!looting(&ana).run().is_private());
    assert_eq!((copies(&discord), loots(&discord)), (vec!["daily-2020-01-01".to_owned()], 2));
}

/// A hole at its end makes the database seem as large as the disk's free space. SQLite ignores it.
#[cfg(target_os = "linux")]
#[test]
fn a_disk_short_of_room_skips_the_copies_and_the_upgrade_goes_ahead() {
    let (discord, ana) = played();
    discord.execute_sql(BACK_TO_V1);
    let free = fs4::available_space(discord.folder()).unwrap();
    File::options().write(true).open(discord.database_path()).unwrap().set_len(free.next_multiple_of(4096)).unwrap();
    with_copies(&discord).start().wait_for_log("the disk is nearly full", 2);
    assert!(!looting(&ana).run().is_private());
    assert!(copies(&discord).is_empty());
}

#[test]
fn a_database_that_is_gone_is_not_replaced_by_an_empty_one() {
    let (discord, _) = played();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&discord.database_path().metadata().unwrap()) & 0o777, 0o600);
    fs::remove_file(discord.database_path()).unwrap();
    leave(&discord, "daily-2020-01-01", 2);
    leave(&discord, "daily-2020-01-02", 1);
    for launch in [with_copies(&discord), discord.launch().args(&["check"])] {
        launch.fails().assert_has("backup --restore").assert_has("daily-2020-01-02");
    }
    assert!(!discord.database_path().exists());
}

/// A stopped bot whose database has a good copy, from an earlier day.
fn copied() -> Discord {
    let (discord, _) = played();
    discord.launch().args(&["backup", "yaht6.db.daily-2020-01-01"]).succeeds();
    discord
}

#[test]
fn a_database_that_holds_nothing_is_refused_beside_a_copy_that_holds_something() {
    let (discord, unused) = (copied(), Discord::with_bot());
    unused.terminate();
    let migrated = fs::read(unused.database_path()).unwrap();
    let empty_copy = discord.folder().join("yaht6.db.daily-2020-01-02");
    unused.launch().args(&["backup", empty_copy.to_str().unwrap()]).succeeds();
    for contents in [Vec::new(), migrated] {
        fs::write(discord.database_path(), &contents).unwrap();
        for launch in [with_copies(&discord).env("YAHT6_BACKUPS", "1"), discord.launch().args(&["check"])] {
            launch.fails().assert_has("backup --restore").assert_has("daily-2020-01-01");
        }
        assert!(fs::read(discord.database_path()).unwrap() == contents);
    }
    assert_eq!(copies(&discord), ["daily-2020-01-01", "daily-2020-01-02"]);

    // A bot that nobody has used yet starts again beside its own empty copies.
    with_copies(&unused).start().wait_for_log(MADE, 1);
    unused.restart();
}

#[test]
fn a_database_whose_last_table_was_erased_on_request_is_not_lost() {
    let discord = Discord::with_bot();
    let ana = discord.user("Ana");
    let ana = ana.at(&discord.dm(&ana));
    ana.slash("dice", json!({"expression": "1d6"}));
    discord.launch().args(&["backup", "yaht6.db.daily-2020-01-01"]).succeeds();
    ana.click(&ana.slash("table forget", json!({})), "Erase");
    discord.terminate();
    assert_eq!(discord.count("SELECT count(*) FROM tables"), 0);
    with_copies(&discord).start().wait_for_log(MADE, 1);
}
