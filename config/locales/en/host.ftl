# What the host reads in the terminal when the bot cannot start.

setting-token-missing =
    DISCORD_TOKEN is not set. Create a bot at https://discord.com/developers/applications, copy its token from the Bot page, then set DISCORD_TOKEN in the environment or in a .env file.
    To try the game with no token, run: yaht6 play
setting-token-rejected = Discord does not accept DISCORD_TOKEN. At https://discord.com/developers/applications, open the Bot page, choose Reset Token, and put the new token, whole, in DISCORD_TOKEN: in the .env file, if you have one.
token-mistaken = DISCORD_TOKEN looks like { $what ->
        [id] the Application ID
        [key] the Public Key
       *[secret] the Client Secret
    }, which is not the bot's token. At https://discord.com/developers/applications, open the Bot page, choose Reset Token, and copy what it shows.
setting-dotenv-unreadable = The .env file cannot be read ({ $cause }). Check its permissions.
setting-dotenv-line = This line cannot be read. Write NAME=value, with the value in 'single quotes' if it holds a space or a backslash, or in "double quotes" if it holds an apostrophe. Or start the line with # to make it a comment.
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
database-lost = The database { $path } is gone or empty, but its daily copies are not. To get it back, run: yaht6 backup --restore "{ $copy }". To start afresh, move the copies out of that folder.
database-newer = { $path } was written by a newer yaht6, and has been left untouched. Upgrade yaht6, or restore a backup.
database-foreign = { $path } is not a yaht6 database, and has been left untouched. Name another file in DATABASE_URL or on the command line, or restore a sound backup.
database-damaged = { $path } is damaged ({ $cause }). Go back to a sound backup, such as a daily copy beside it, with: yaht6 backup --restore FILE
start-metrics = YAHT6_METRICS cannot be listened on ({ $cause }). Choose another port.
start-discord = Discord cannot be reached, or refused the bot ({ $cause }). Check the network, HTTPS_PROXY and DISCORD_API_URL, then start again.
start-interactions-endpoint = This application has an Interactions Endpoint URL, so Discord would send its commands there. Clear that field under General Information in the developer portal.
stop-shards = The bot is now in too many servers for its number of shards. Start it again, and it will open more.
stop-gateway = Discord has turned the bot away for good (gateway code { $code }). Upgrade yaht6, then start again.

## The first start

welcome =
    Welcome to yaht6. It needs the token of a Discord bot, which takes two minutes to get:
    {"  "}1. Open https://discord.com/developers/applications and choose New Application.
    {"  "}2. On its Bot page, choose Reset Token, then Copy. No other setting needs changing.
    {"  "}3. Paste the token here and press Enter. It will not show. Enter alone quits.
    The token is the bot's password: give it to nobody.
welcome-rejected =
    Discord does not accept the bot's token: it was reset, or is not whole. To give another:
    {"  "}1. Open your application at https://discord.com/developers/applications.
    {"  "}2. On its Bot page, choose Reset Token, then Copy.
    {"  "}3. Paste the token here and press Enter. It will not show. Enter alone quits.
welcome-in-environment = This token serves this once: the old one is in the environment variable DISCORD_TOKEN, so change it there.
welcome-prompt = Token:
welcome-save = Save the token in { $file }, in this folder, for the next starts? [Y/n]
welcome-saved = The token is saved in { $file }. Start yaht6 from this folder from now on.
welcome-not-saved = { $file } could not be written ({ $cause }), so the token serves this once. Next time, start yaht6 from a folder where you can write.
welcome-next =
    The bot is starting. Invite it to your server with this link, then type /play there:
    { $link }
    It answers as long as this terminal stays open. Ctrl-C stops it.

## yaht6 check

cli-check = Name what is wrong with the settings, the game data and the database
    .online = Also ask Discord about the token, the commands, the emojis and the servers, and open its gateway
check-settings = Settings: no fault.
check-data = Game data: no fault.
check-database-absent = Database: { $path } will be created at the first start.
check-database = Database: no fault in { $path } (tables: { $tables }, journal entries: { $entries }).
check-read-only = { $path } cannot be written. Give it to the user who runs the bot, with the right to write.
check-record = { $path }: record { $id } ({ $kind }): { $cause }
check-record-version = it has the unknown version { $version }
check-more = { $path }: and { $n } more faulty records.
online-token = Token: Discord accepts it, for the application { $name }.
online-code-grant = The invite link will not work while Requires OAuth2 Code Grant is on. Turn it off on the Bot page of the developer portal.
online-commands = Commands: all { $n } are up to date.
online-commands-none = No command is registered yet. Start the bot, which registers them.
online-commands-differ = Discord's commands differ from this bot's: { $names }. Start or restart the bot, which registers them. If they differ again, stop any other program that uses this token.
online-emojis = Emojis: all { $n } are there.
online-emojis-missing = { $missing } of the { $n } emojis { $missing ->
        [one] is
       *[other] are
    } missing, so the dice do not show as pictures. Start or restart the bot, which uploads them; if it cannot, its log says why.
online-servers = Servers ({ $n }): { $names }
online-servers-many = Servers ({ $n }{ $more ->
        [yes] {" "}or more
       *[no] {""}
    }), among them: { $names }
online-servers-none = Servers: none yet. Open the invite link to add the bot to yours.
online-asides = Asides need Create Private Threads, which the bot's role lacks in: { $names }. Open the invite link again for each, or grant it there.
online-gateway = Gateway: { $address } answers.
online-gateway-closed = The gateway { $address } cannot be reached ({ $cause }), so the bot would stay offline. { $direct ->
        [yes] Let WebSockets to that address through your firewall. HTTPS_PROXY is not used while DISCORD_API_URL is set.
       *[no] Let WebSockets to that address through your firewall, or through the proxy in HTTPS_PROXY if you have one.
    }
online-logins = Logins left today: { $left } of { $total }.
online-logins-scarce = Logins left today: only { $left } of { $total }, and Discord resets the token if they run out. The count starts afresh in { $hours } h. Look in the log for what keeps restarting the bot, and stop any other program that uses this token.
online-invite = Invite link: { $link }
online-account = To add it to an account: { $link }

## yaht6 backup

cli-backup = Copy the database to a new file, even while the bot runs
    .file = The backup
    .restore = Put this backup in the database's place instead (stop the bot first)
backup-done = { $database } is backed up in { $file }
restore-in-use = A running yaht6 is using { $path }. Stop it first, then restore.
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
