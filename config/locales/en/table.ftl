# The commands that span systems. A command or an option is worded `name: description`.

cmd-help = help: How to play, in a few lines
help-title = Your first roll

cmd-sheet = sheet: Show a character sheet
    .player = player: Whose sheet (yours by default)
    .share = share: Show it to the whole channel
sheet-none = { $own ->
        [yes] You have no character at this table yet. Make one with `/character create`.
       *[no] **{ $player }** has no character at this table yet. They can make one with `/character create`.
    }

cmd-table = table: Set this table up
cmd-table-appoint = appoint: Make someone a GM of this table
    .user = user: The new GM
cmd-table-dismiss = dismiss: Take the GM role away from someone
    .user = user: The GM to dismiss
cmd-table-language = language: Choose the language of public messages
    .language = language: The table's language
table-gm-changed = { $gm ->
        [yes] 🎭 **{ $user }** is now a GM of this table, appointed by { $by }.
       *[no] 🎭 **{ $user }** is no longer a GM of this table, dismissed by { $by }.
    }
table-gm-unchanged = { $gm ->
        [yes] **{ $user }** is already a GM of this table.
       *[no] **{ $user }** is not a GM of this table.
    }
table-language-set = This table now plays in { $language }.
table-managers-only = That takes a GM of this table, or the Manage Server permission. Ask one of them.
table-direct = In a DM the table is yours alone, and you are its GM. Use this command on a server.
