# The story's pages, what players are shown of them, and pictures.

cmd-show = show: Show a page of the story, or a picture (GM)
    .page = page: Its title, its read-aloud text and its pictures are shown
    .picture = picture: Shown alone, or added to the page
    .player = player: To that player alone (the whole table by default)
cmd-prep = prep: What a GM prepares: the story, items, encounters and shops
cmd-prep-import = import: Read the story from Markdown, or NPCs and items from a spreadsheet
    .file = file: Markdown (MD, TXT, ZIP) or, for Yaht-6, a spreadsheet (CSV, XLSX, ODS, XLS)
cmd-prep-export = export: Get all that is prepared, or a template
cmd-character-portrait = portrait: Give your character a portrait
    .picture = picture: PNG, JPEG, WebP or GIF
    .player = player: For a GM, whose character

## The Story panel

story =
    .open = Story
    .title = 📖 Story
    .empty =
        A page holds text to read to the players, your notes, pictures, and links to what you have prepared.
        Write one, or import your notes as Markdown (Obsidian, Notion, Google Docs): each heading starts a page, and quotes are read aloud.
    .and-more = -# … and more in the list
    .pick = Open a page…
    .contents = Contents
    .up = ▲ Up
    .next = Next ▶
    .inside = Pages inside…
    .links = Links…
    .show = Show
    .show-to = Show to…
    .who = To whom?
    .search = Search
    .words = Words to look for
    .words-hint = In titles and texts. The start of a word will do.
    .not-found = Try fewer words, or the start of a word.
    .write = Write
    .edit = Edit
    .rewrite = Text
    .write-inside = Write a page inside
    .add-picture = Add a picture
    .remove-picture = Remove a picture…
    .delete = Delete
    .page = Page of the story
    .page-title = Title
    .aloud = Read aloud
    .aloud-hint = What players read when you show the page.
    .notes = For GMs
    .notes-hint = [[Name]] links to a page, an encounter, a shop, an NPC or an item.
    .text = Text
    .text-hint = Lines that start with > are read aloud. The rest is for GMs.
    .parent = Inside the page
    .parent-hint = The title of the page that holds it, if any.
    .import = Import
    .export = Export
    .example = Example
    .file = Markdown file
    .file-hint = An .md or .txt file, or a .zip archive of .md files.
    .confirm = Confirm
    .cancel = Cancel
story-link =
    .start = Start { $name }
    .open = Open { $name }
story-line = 📄 { $title }
story-found = 🔎 { $n ->
        [0] No page
        [one] 1 page
       *[other] { $n } pages
    } for “{ $words }”
story-title-hint = { $long ->
        [yes] Its text is too long for a form: edit your file, then import it again.
       *[no] Players see it when you show the page.
    }
story-editing = ✏️ { $title }
story-picture = Picture { $n }
story-pictures = 🖼️ { $n } pictures
story-unknown-links = Links to nothing: { $names }
story-show-ask = { $any ->
        [yes] The players that you pick will read this.
       *[no] Nobody else has taken a seat yet. You can name someone with `/show`.
    }
story-delete-ask = Delete **{ $title }**{ $inside ->
        [yes] {" "}and all the pages inside it
       *[no] {""}
    }? Players keep what you have shown them.
story-written = 📖 { $by } writes the page **{ $title }**.
story-deleted = 📖 { $by } deletes the page **{ $title }**{ $inside ->
        [0] {""}
        [one] {" "}and the one inside it
       *[other] {" "}and the { $inside } inside it
    }.
story-unknown = No page is titled “{ $typed }”.
story-circle = A page cannot go inside itself, or inside one of its own pages.
story-too-deep = Pages nest { $limit } levels deep at most. Put this one higher up.
story-too-many = A table can have { $limit } pages at most. Delete those that no longer serve.
story-full = A table's story can hold { $limit } MiB of text at most. Delete the pages that no longer serve.
story-pictures-full = A page can have { $limit } pictures at most. Remove one, or write another page.

## Markdown files

story-import-ask = Nothing is saved yet. Showing a page reveals only **its title and what is quoted below**.
story-summary = { $new ->
        [0] No new page
        [one] 1 new page
       *[other] { $new } new pages
    }{ $changed ->
        [0] {""}
       *[other] , { $changed } changed
    }{ $same ->
        [0] {""}
       *[other] , { $same } unchanged
    }
story-preview =
    .new = 🆕 **{ $title }**
    .changed = ✏️ **{ $title }**
    .moved = ⚠️ **{ $title }** replaces the page of that title that was inside **{ $from }**
story-preview-pictures = -# 🖼️ { $n ->
        [one] One picture in the file is not imported: add it
       *[other] { $n } pictures in the file are not imported: add them
    } with **Edit**.
story-imported = 📖 { $by } imported a file. { $summary }.
story-import-stale = That file is no longer waiting: it was imported, dropped or followed by another.
story-file-same = The story already holds all of that file, word for word.
story-file-empty = That file holds no text.
story-file-foreign = That file is not Markdown. Attach an `.md` or `.txt` file, or a `.zip` archive of `.md` files.
story-file-too-large = That file is over { $limit } MiB. Export it without its pictures, or in several parts.
story-file-unclosed = Nothing was imported: under **{ $title }**, a code block or a comment is never closed, and would swallow the rest.
story-file-long-page = Nothing was imported: **{ $title }** is over { $limit } characters. Split that page with headings.
story-exported = 📖 { $n ->
        [0] The story has no page yet. Here is an example to fill in, then load with `/prep import`.
       *[other] Here is the story, without its pictures, to load again with `/prep import`. **This file holds your secrets.**
    }
## What players have seen

handouts =
    .open = Handouts
    .none = Whatever the GM shows you will be here.
    .pick = Read again…
    .picture = Picture
    .more = Read on
    .read = Read
handout-line = { $own ->
        [yes] 🔒
       *[no] 📄
    } { $title }
handout-shown = 📜 The GM shows **{ $title }**.
handout-sealed = 📜 The GM has something to show **{ $names }**.
handout-slipped = 📜 **{ $title }**, for **{ $player }** alone.
handout-blank = That page has no read-aloud text and no picture, so there is nothing to show.
handout-not-yours = That was not shown to you.
count-handouts = { $n } { $n ->
        [one] private handout
       *[other] private handouts
    }
session-shown = 📜 **Shown to all**: { $titles }

## Pictures

picture =
    .label = Picture
    .hint = PNG, JPEG, WebP or GIF.
    .remove = Remove the current picture
portrait =
    .open = Portrait
    .purpose = -# The whole table will see this portrait.
portrait-change = { $has ->
        [yes] Change
       *[no] Choose a picture
    }
picture-added = 🖼️ { $by } gives **{ $name }** a picture.
picture-removed = 🖼️ { $by } removes a picture from **{ $name }**.
picture-refused = ⚠️ The picture was not kept. { $why }
picture-none = Attach a picture.
picture-foreign = That file is not a PNG, JPEG, WebP or GIF picture. A screenshot of it will do.
picture-damaged = That picture is damaged or incomplete. Save it again, then send it again.
picture-too-heavy = That picture is over { $limit } MiB. Shrink it, then send it again.
picture-too-large = That picture is too large: I read up to { $limit } million pixels, in 8 bits. Shrink it, then send it again.
pictures-full = This table has reached its { $limit } MiB of pictures. A GM can remove those that no longer serve.
table-exported-part = File **{ $n } of { $count }**. { $n ->
        [1] The next ones hold the rest of the pictures: keep them all.
       *[other] Import it after the first.
    }
table-pictures-missing = 🖼️ { $missing ->
        [one] One picture is
       *[other] { $missing } pictures are
    } missing. Load the export's other files with `/table import`.
table-pictures-imported = 🖼️ { $n ->
        [one] One picture
       *[other] { $n } pictures
    } imported. { $missing ->
        [0] The table has all of its own.
       *[other] Still missing: { $missing }. Load the next file.
    }
table-pictures-unused = That archive holds nothing that this table uses. Import the export's first file first.
