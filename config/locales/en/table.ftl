# The commands that span systems. A command or an option is worded `name: description`.

cmd-help = help: How to play, in a few lines
help-title = Getting started

cmd-sheet = sheet: Show a character sheet
    .player = player: Whose sheet (yours by default)
    .share = share: Show it to the whole channel
sheet-none = { $own ->
        [yes] You have no character at this table yet. Press **Sheet** to make one, or type `/character create`.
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
table-done = Done.
table-cancel = Cancel
table-cancelled = Cancelled: nothing has changed.

## Unseating

cmd-table-unseat = unseat: Take a player who has left out of the party, and keep their sheet (GM)
    .player = player: Who has left
unseat-door = Unseat a player
unseat-ask = { $anyone ->
        [yes] Who has left? They drop out of checks and off the board. Their sheet is kept, and they come back by playing again.
       *[no] Nobody else is seated at this table.
    }
unseat-pick = Unseat…
unseated = 🪑 **{ $by }** unseated **{ $player }**, whose sheet is kept until they play again.{ $gm ->
        [yes] {" "}They are no longer a GM.
       *[no] {""}
    }
unseat-already = **{ $player }** is already unseated.
unseat-self = You cannot unseat yourself. Another GM can.
unseat-unknown = That does not name one of the other players seated here. Pick one of the suggestions.

## Tables and channels

cmd-table-show = show: This channel's table, its GMs and its players
cmd-table-open = open: Open another table in this channel, with you as its GM
    .name = name: The new table's name
cmd-table-link = link: Give this channel to another of the server's tables
    .name = name: The table
cmd-table-unlink = unlink: Give this channel back to the server's main table
table-main = The server's main table
table-main-about = It covers every channel that is not linked to another table. A second group gets its own with `/table open`.
table-group = This group's table
table-group-about = Everyone in this conversation plays here, and any of you can appoint its GM.
table-group-only = A group DM has a single table. For another, start another group, or use a server.
table-own = Your own table
table-own-about = In a DM the table is yours alone, and you are its GM.
table-field =
    .language = Language
    .gms = GMs
    .players = Players
    .channels = Channels
    .others = Other tables on this server
    .hindrances = ⚠️ What I cannot do here
table-lacks =
    .view = **View Channel**: the board and the cards do not follow the game by themselves. Press **Refresh** on the board.
    .send = **Send Messages**: what a private panel says in public shows under “Original message was deleted”, and an answer that Discord drops is lost.
    .thread = **Send Messages in Threads**: what a private panel says in public shows under “Original message was deleted”, and an answer that Discord drops is lost.
    .attach = **Attach Files**: a picture, such as a sheet or a chart, may not arrive.
    .history = **Read Message History**: after an error at Discord, I cannot tell whether my answer arrived, so it may be missing.
    .asides = **Create Private Threads**: a GM cannot take anyone aside.
    .remedy = Someone who manages permissions can grant these to my role, under **Edit Channel**, **Permissions**.
    .invite = I am not a member of this server, so the board and the cards do not follow the game by themselves. Press **Refresh** on the board, or ask someone with Manage Server to invite me:
    .group = In a group DM, Discord only lets me answer, so the board and the cards do not follow the game by themselves. Press **Refresh** on the board.
table-no-gm = None yet. Someone with Manage Server names one with `/table appoint`.
table-opened = 🎭 **{ $by }** opened the table **{ $name }** and is its GM. Other channels join it with `/table link`.
table-linked = 🔗 **{ $by }** linked a channel to the table **{ $name }**.
table-unlinked = **{ $by }** gave a channel of **{ $name }** back to the main table. Nothing is lost: `/table link` brings it back.
table-open-rights = Opening a table takes the Manage Channels permission. Ask someone who has it to open one, then to `/table appoint` you.
table-link-rights = That takes a GM of **{ $name }**, or the Manage Server permission. Ask one of them.
table-channel-rights = { $gm ->
        [yes] This channel belongs to a table that has a GM. Only they, or someone with Manage Server, can give it away: ask one of them.
       *[no] Moving this channel takes the Manage Channels or Manage Server permission. Ask someone who has it.
    }
table-name-taken = This server already has a table called **{ $name }**. Choose another name, or give it this channel with `/table link`.
table-limit = This server has reached its limit of { $limit } tables. Close one with `/table close`.
table-unknown = This server has no table called **{ $name }**. Pick one of the suggestions, or start it with `/table open`.
table-already-linked = This channel already belongs to **{ $name }**. Type this command in the channel that should join it.
table-not-linked = This channel already belongs to the main table. `/table link` gives it to another.

## Erasing

cmd-table-forget = forget: Erase all your own data at this table
cmd-table-erase = erase: Erase this table's characters, games and log (GM)
cmd-table-close = close: Erase this table and give its channels back (GM)
table-forget-ask = **Erase all your data at this table?** Your characters, your rolls, your lines in the log and any GM role will go for good, and the channel will be told. A shared bag goes to the other player. `/character export` saves a character first.
table-forget-yes = Erase my data
table-forget-unseen = The GM must hear of this, and may not be in this private thread. Use `/table forget` in the channel.
table-forgotten = 🧹 **{ $player }** erased all their data at this table.
imposed-gone =
    { $news }
    ⚠️ GM, this goes too: { $imposed }.
imposed-on = **{ $who }** ({ $what })
table-erase-ask = **Erase this table's data?** Everyone's characters, the games in progress and the log will go for good. The GMs, the channels and the language stay.
table-close-ask = Close **{ $name }**? Everyone's characters, the games in progress and the log will go for good, and its channels will return to the main table.
table-erase-yes = Erase everything
table-erase-stale = This is already done, or the table has moved on since I asked. Run the command again if need be.
table-erased = 🧹 **{ $by }** erased this table's data.
table-closed = 🧹 **{ $by }** closed the table **{ $name }**. Its channels return to the main table.
table-close-main = Only a table made with `/table open` can be closed. To empty this one, use `/table erase`.

## Help and rules

help-table-title = The table
help-table =
    {"**"}Everyone**
    `/sheet` shows your character, and `/character list` all of them.
    `/undo` takes back your latest change.
    `/log` tells what happened, and `/stats` whether the dice are fair.
    `/rules` looks a rule up.
    `/character export` and `import` carry a character in a file.
    `/table forget` erases your data.

    {"**"}The GM**
    `/table appoint` names a GM: the first time, that takes Manage Server.
    `/table show` tells who plays here, and `/table language` sets the language.
    `/table unseat` takes a player who has left out of the party.
    `/table open` starts a table for another group, and `/table link` adds a channel to it.
    `/table export`, `import` and `erase` save, restore and clear everything.
cmd-rules = rules: Look up a table, an aid, a race, a perk or a scale
    .topic = topic: What to look up, in English or in French
    .share = share: Show it to the whole channel
rules-contents = **{ $game }**: pick a topic, or search with the `topic` option of `/rules`.
rules-pick = Pick a topic
rules-all = All topics
rules-several = Several topics fit “{ $typed }”.
rules-unknown = I found no rule about “{ $typed }”. Try fewer letters, or `/rules` alone to browse them.

## Characters of any game

cmd-character-list = list: Your characters at this table
    .player = player: Whose (GM only)
cmd-character-switch = switch: Play another of your characters
    .name = name: The character
    .player = player: For whom (GM only)
cmd-character-rename = rename: Rename a character
    .to = to: The new name
    .name = name: The character (the active one by default)
    .player = player: For whom (GM only)
cmd-character-delete = delete: Delete a character
    .name = name: The character (the active one by default)
    .player = player: For whom (GM only)
cmd-character-export = export: Save a character as a file
    .name = name: The character (the active one by default)
    .player = player: Whose (GM only)
cmd-character-import = import: Load a character from a file
    .file = file: A file from /character export
    .player = player: For whom (GM only)
character-list-title = Characters · { $player }
character-line = { $active ->
        [yes] ▶ **{ $name }** · { $game } · active
       *[no] { $name } · { $game }
    }
character-pick = Play another character
character-unknown = “{ $name }” is not the name of one character. Pick one of the suggestions, or see `/character list`.
character-switched = **{ $player }** now plays **{ $name }**.
character-already-active = **{ $name }** is already the active character. `/character list` shows the others.
character-renamed = **{ $old }** ({ $player }) is now called **{ $new }**.
character-same-name = This character is already called **{ $name }**. Type another name.
character-delete-ask = Delete **{ $name }**? `/undo` can bring the character back.
character-delete-changed = The sheet has changed since I asked. Delete **{ $name }** all the same?
character-delete-yes = Delete
character-deleted = 🗑️ The character **{ $name }** ({ $player }) is deleted.
character-exported = Here is **{ $name }**. You can edit this file, and load it at any table with `/character import`.
character-imported = 📥 **{ $player }** now plays **{ $name }**, imported from a file.
character-replaced = 📥 A file replaced the sheet of **{ $name }** ({ $player }). Fields changed: { $fields }.
import-sheds =
    { $news }
    ⚠️ GM, this file leaves behind: { $shed }.
import-peek = 👁 Left behind (GM)
import-peeked = { $any ->
        [yes] This file leaves behind, secrets included: { $shed }.
       *[no] This file leaves nothing behind that the game had imposed.
    }
import-left-behind = The file of **{ $name }** leaves behind: { $burden }.
import-unseen = This file leaves behind what the game had imposed on your character. The GM must hear of it, and may not be in this private thread: import it in the channel.
character-same = **{ $name }** is already just as in this file, so nothing has changed.
character-takes-a-gm = This file decides whether **{ $name }** lives, grants spare lives or changes whether they are frozen with fear, and that is for a GM. A GM can import it for you, with `player`.
character-name-in-other-game = A character of another game is already called **{ $name }**. Rename it with `/character rename`, or change `name` in the file.
## Secrets

hushed = -# 🤫 The table is not told of this.
cmd-table-sheets = sheets: Close the sheets, so that players see only their own figures
    .closed = closed: True closes them, and False opens them again
sheets-set = { $closed ->
        [yes] 🔒 Sheets are now closed: each player sees only their own figures.
       *[no] 🔓 Sheets are open to the whole table again.
    }
sheets-already = { $closed ->
        [yes] Sheets are already closed.
       *[no] Sheets are already open.
    }
sheets-closed = Sheets are closed at this table: only its player and the GMs read this one.
imposed-lost = ⚠️ GM, this goes too: { $imposed }.
