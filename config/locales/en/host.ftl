# What the host reads in the terminal when the bot cannot start.

setting-token-missing =
    DISCORD_TOKEN is not set. Create a bot at https://discord.com/developers/applications, copy its token from the Bot page, then set DISCORD_TOKEN in the environment or in a .env file.
    To try the game with no token, run: yaht6 play
setting-token-rejected = Discord does not accept DISCORD_TOKEN. At https://discord.com/developers/applications, open the Bot page, choose Reset Token, and copy the new token whole.
setting-dotenv-unreadable = The .env file cannot be read ({ $cause }). Check its permissions.
setting-dotenv-line = This line is not NAME=value. Correct it, or start it with # to make it a comment.
setting-dotenv-unset = This line uses { $name }, which has no value. Set it on an earlier line, or put the whole value in 'single quotes' to keep its $.
setting-unknown = { $name } is not a setting. Check its spelling against .env.example.
setting-number = { $name } must be a whole number from 0 to { $most }. Remove it to use { $default }.
setting-log-format = YAHT6_LOG_FORMAT must be text or json.
setting-metrics = YAHT6_METRICS must be a port, such as 9100, or an address, such as 0.0.0.0:9100
setting-database-url = DATABASE_URL must name a SQLite file, such as sqlite://yaht6.db
setting-api-url = DISCORD_API_URL must be an address such as http://127.0.0.1:8080. Remove it to use Discord itself.
setting-dice-not-loopback = YAHT6_SCRIPTED_DICE is for tests: it needs DISCORD_API_URL to be a loopback address, such as http://127.0.0.1:8080. Remove it to play.
setting-dice-face = YAHT6_SCRIPTED_DICE must list faces, such as 1,2,4,4,5, and "{ $typed }" is not one.
setting-log-filter = RUST_LOG must be a filter such as warn,yaht6=info
setting-config-folder = YAHT6_CONFIG must be a folder, and { $folder } cannot be read ({ $cause }).
setting-config-stray = YAHT6_CONFIG holds { $file }, which is none of the data files. Remove it, or rename it to one of: { $known }.
setting-fault = { $place }: { $cause }
database-unusable = The database { $path } cannot be opened ({ $cause }). Check that DATABASE_URL names a SQLite file in a folder where you can write.
database-in-use = Another yaht6 is already using { $path }. Stop it first, or give this one its own DATABASE_URL.
database-newer = { $path } was written by a newer yaht6, and has been left untouched. Upgrade yaht6, or restore a backup.
database-foreign = { $path } is not a yaht6 database, and has been left untouched. Name another file.
database-damaged = { $path } is damaged ({ $cause }). Go back to a sound backup with: yaht6 backup --restore FILE
start-metrics = YAHT6_METRICS cannot be listened on ({ $cause }). Choose another port.
start-discord = Discord cannot be reached, or refused the bot ({ $cause }). Check the network and DISCORD_API_URL, then start again.
start-interactions-endpoint = This application has an Interactions Endpoint URL, so Discord would send its commands there. Clear that field under General Information in the developer portal.
stop-shards = The bot is now in too many servers for its number of shards. Start it again, and it will open more.
stop-gateway = Discord has turned the bot away for good (gateway code { $code }). Upgrade yaht6, then start again.

## yaht6 check

cli-check = Name what is wrong with the settings, the game data and the database
check-settings = Settings: no fault.
check-data = Game data: no fault.
check-database-absent = Database: { $path } will be created at the first start.
check-database = Database: no fault in { $path } (tables: { $tables }, journal entries: { $entries }).
check-read-only = { $path } cannot be written. Give it to the user who runs the bot, with the right to write.
check-record = { $path }: record { $id } ({ $kind }): { $cause }
check-record-version = it has the unknown version { $version }
check-more = { $path }: and { $n } more faulty records.

## yaht6 backup

cli-backup = Copy the database to a new file, even while the bot runs
    .file = The backup
    .restore = Put this backup in the database's place instead (stop the bot first)
backup-done = { $database } is backed up in { $file }
backup-exists = { $file } already exists. Choose a new name, so that no backup is lost.
backup-missing = There is no database at { $path }. Check the path, DATABASE_URL and the folder that you are in.
backup-failed = { $from } could not be copied to { $to } ({ $cause }). Nothing has changed. Check the folder's permissions and free space.
restore-done = { $file } is restored to { $database }
restore-aside = The database that was there is kept as { $aside }

## What players read when the host has a fault

too-fast = You are going too fast, so that one did not count. Wait a few seconds, then try again.
fault-disk-full = My disk is full, so nothing has changed. Ask whoever hosts the bot to free some space, then try again.
fault-read-only = My database is read-only, so nothing has changed. Ask whoever hosts the bot to run `yaht6 check`, then try again.
fault-busy = My database is busy, so nothing has changed. Try again in a moment.
setting-games = YAHT6_GAMES holds “{ $typed }”. List one or more of { $known }, with commas.
