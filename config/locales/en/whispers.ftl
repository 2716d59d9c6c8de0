# Whispers and asides.

cmd-whisper = whisper: Send a sealed word to the GM or, as a GM, to a player
    .text = text: What only they will read
    .player = player: For a GM, who it is for (the GMs by default)
whisper =
    .write = Whisper
    .to-gm = Whisper to the GM
    .to = To
    .text = Message
    .blanks = Send the others a blank one
    .blanks-hint = Everyone gets the same seal, so nobody knows who was told.
    .about = ✉️ { $gm ->
        [yes] A whisper leaves a seal in the channel, which only its player and the GMs can open.
       *[no] A whisper leaves a seal in the channel, which only you and the GMs can open.
    } It stays in the log.
    .blank = ✉️ This one is blank. Nobody else knows that.
    .also = Also sent to { $who }
    .reply = Reply
    .sent = ✉️ Sent.
seal =
    .to-gm = ✉️ **{ $who }** whispers to the GM.
    .to-players = ✉️ The GM whispers to **{ $who }**.
    .to-all = ✉️ The GM slips each of you a note.
    .read = Read
whisper-from-gm = ✉️ **The GM, to { $who }:** { $text }
whisper-to-gm = ✉️ **{ $who }, to the GM:** { $text }
whisper-gms-only = Players whisper to the GM only. Leave `player` out.
whisper-nobody = No other player has a seat at this table yet. Name one with `/whisper` or `/aside`.
whisper-not-here = **{ $who }** has not played in this private thread, and a whisper would bring them in. Send it from the channel.
whisper-to-whom = You are this table's only GM: name a `player`.
whisper-to-self = Name someone other than yourself.
whisper-no-gm = This table has no GM to whisper to yet.
whisper-not-yours = This whisper is not for you.
whisper-gone = This seal no longer opens. If the table was imported since, the whisper is in `/log`.

## Asides

cmd-aside = aside: As a GM, take a player into a private thread with its own board
    .player = player: Who comes along
aside =
    .open = Secrets
    .title = 🤫 Secrets
    .about = A **whisper** is a sealed word in the channel. An **aside** is a private thread with its own board, and the table is told nothing of it.
    .take = Take aside…
    .board-over = -# This aside is over.
    .bring-back = Bring back
    .thread = Aside · { $who }
    .opened = 🚪 Your aside with **{ $who }**:
    .call = 🚪 The GM takes **{ $who }** aside. What happens here stays here.
    .return = Back to the table (GM)
    .returning = Bringing back { $who }
    .untold = { $any ->
        [yes] The table does not know this:
       *[no] The table has heard nothing of this aside.
    }
    .silent = Say nothing
    .tell = Tell the table
    .told = What the table learns
    .words = In your own words
    .over = 🚪 The aside is over. Play goes on in
aside-secret = { $who }: { $what }
aside-whole-sheet = the sheet as it really is ({ $state })
aside-taken = 🚪 The GM takes **{ $who }** aside.
aside-returned = 🚪 **{ $who }** { $n ->
        [one] comes
       *[other] come
    } back.
aside-lacks =
    .permission = An aside needs **View Channel**, **Create Private Threads** and **Send Messages in Threads**, and I lack some of these here. Someone who manages permissions can grant them to my role, under **Edit Channel**, **Permissions**, or open this link again:
    .invite = I am not a member of this server, so I cannot open a thread. Someone with Manage Server can invite me:
    .place = Discord allows no private thread here. An aside needs a server's text channel.
    .instead = Meanwhile, you can whisper.
aside-nobody = An aside takes a player other than you.
aside-not-a-member = Someone could not be brought into the thread. Check that they are still on the server and can see this channel.
aside-out-of-reach = Discord did not take one of the aside's messages. Nothing is lost: try again in a moment.
aside-over = This aside is already over.
