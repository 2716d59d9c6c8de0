# What the host reads in the terminal when the bot cannot start.

setting-token-missing =
    DISCORD_TOKEN is not set. Create a bot at https://discord.com/developers/applications, copy its token from the Bot page, then set DISCORD_TOKEN in the environment or in a .env file.
    To try the game with no token, run: yaht6 play
setting-token-rejected = Discord does not accept DISCORD_TOKEN. At https://discord.com/developers/applications, open the Bot page, choose Reset Token, and copy the new token whole.
setting-dotenv-unreadable = The .env file cannot be read ({ $cause }). Check its permissions.
setting-dotenv-line = .env:{ $line }: this line is not NAME=value. Put a value that has spaces or backslashes in single quotes.
setting-database-url = DATABASE_URL must name a SQLite file, such as sqlite://yaht6.db
setting-api-url = DISCORD_API_URL must be an address such as http://127.0.0.1:8080. Remove it to use Discord itself.
setting-dice-not-loopback = YAHT6_SCRIPTED_DICE is for tests: it needs DISCORD_API_URL to be a loopback address, such as http://127.0.0.1:8080. Remove it to play.
setting-dice-face = YAHT6_SCRIPTED_DICE must list faces, such as 1,2,4,4,5, and "{ $typed }" is not one.
setting-log-filter = RUST_LOG must be a filter such as warn,yaht6=info
setting-config-folder = YAHT6_CONFIG must be a folder, and { $folder } cannot be read ({ $cause }).
setting-config-stray = YAHT6_CONFIG holds { $file }, which is none of the data files. Remove it, or rename it to one of: { $known }.
setting-config-fault = { $place }: { $cause }
start-database = The database { $path } cannot be opened ({ $cause }). Check that DATABASE_URL names a SQLite file in a folder where you can write.
start-database-in-use = Another yaht6 is already using { $path }. Stop it first, or give this one its own DATABASE_URL.
start-database-newer = { $path } was written by a newer yaht6, and has been left untouched. Upgrade yaht6, or restore a backup.
start-discord = Discord cannot be reached, or refused the bot ({ $cause }). Check the network and DISCORD_API_URL, then start again.
start-interactions-endpoint = This application has an Interactions Endpoint URL, so Discord would send its commands there. Clear that field under General Information in the developer portal.

cli-check = Check
cli-backup = Backup
