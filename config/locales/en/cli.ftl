# The command line.

cli = A Discord bot for Carnival of Time. With no command, it runs the bot.
cli-option =
    .lang = The language of what is printed (by default the system's)
