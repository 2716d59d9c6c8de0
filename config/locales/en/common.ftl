# What every screen shares.

decimal-mark = .
percent = { $figure }%
someone = someone
page-previous = ◀ Page { $page }/{ $pages }
page-next = Page { $page }/{ $pages } ▶
back = Back
language =
    .en = English
    .fr = French
visibility =
    .public = Public
    .private = Private

## Totals, for statistics and recaps

count-rolls = { $n } { $n ->
        [one] roll
       *[other] rolls
    }
count-critical-successes = { $n } { $n ->
        [one] critical success
       *[other] critical successes
    }
count-critical-failures = { $n } { $n ->
        [one] critical failure
       *[other] critical failures
    }

## Refusals

gm-only = Only this table's GM can do that. Someone with Manage Server names a GM with `/table appoint`.
gm-only-for-others = Only a GM can do that for another player. Leave `player` out to do it for yourself.
owner-only = This belongs to **{ $owner }**: only they or a GM can use it. To play for yourself, use **Menu** or `/play`.
bots-do-not-play = Bots do not play. Pick a person.
record-gone = This no longer exists, or belongs to another table. Run the command again.
record-newer = This was saved by a newer version of the bot, and I cannot read it. Ask my host to update me.
record-limit = The limit of { $limit } is reached. Delete one first.
name-taken = The name **{ $name }** is already taken. Choose another.
namesake-npc = NPC
thread-nobody = Nobody has played in this private thread yet. Choose a player, or have them press a button here first.
name-ambiguous = More than one name fits “{ $typed }”: { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }. Type more of it, or pick one of the suggestions.
text-blank = This text is blank. Type at least one letter.
text-too-long = This text is too long. Shorten it to { $limit } characters.
field-invalid = { $cause }
button-unknown = 🔄 That card is out of date.
command-outdated = Your Discord app has an outdated version of this command. Restart the app, then try again.
too-slow = That took too long, and nothing has changed. Try again.
fault = Something went wrong on my side. Try again; if it keeps happening, tell whoever hosts the bot.
fault-after-saving = That is done and saved, so do not repeat it. I could not show all that goes with it; `/log` has the outcome.
fault-unreadable = I could not read what Discord sent me, so nothing has changed. Tell whoever hosts the bot: its log has the cause.
fault-database = I could not reach my database, so nothing has changed. Try again; if it keeps happening, ask whoever hosts the bot to check its disk.
