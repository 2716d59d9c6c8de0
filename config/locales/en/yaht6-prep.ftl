# Yaht-6: what a GM prepares, and shops.

cmd-prep-show = show: Open the Prep panel
cmd-prep-item = item: Define an item of the table's catalogue, or change it
    .name = name: A new name, or the item to change
    .kind = kind: What it is
    .price = price: In rupees
    .power = power: Of a weapon, an armour or a shield
    .magic = magic: The base that it gives a roll
    .dexterity = dexterity: The base that it gives a roll
    .talent = talent: The base that it gives a roll
    .hearts = hearts: Of a shield
    .hp = hp: What a potion or a fairy restores
    .race = race: Of a transformation mask
    .note = note: For GMs only
    .known = known: Suggest it to players even before they come across it
    .effect = effect: What its holder reads of it
    .duration = duration: How long it lasts once used, such as "30 min" or "3 rounds"
    .tick = tick: What it heals or costs meanwhile, such as "+1 / 10 min"
cmd-prep-give = give: Hand a player several items of the catalogue at once
    .items = items: A list, such as "Iron sword, 2 Fairy"
    .player = player: Who gets them
    .secret = secret: Known only to that player and the GMs
cmd-prep-encounter = encounter: Prepare an encounter, or change its foes
    .name = name: Only GMs see it
    .foes = foes: Prepared NPCs, such as "3 Stalfos, Odolwa"
cmd-prep-shop = shop: Prepare a shop, or change its shelves
    .name = name: A new name, or the shop to change
    .items = items: A list of items of the catalogue
    .price = price: Theirs in this shop (the catalogue's by default)
    .stock = stock: How many of each (no end by default)
    .remove = remove: Take them off the shelves instead
    .buyback = buyback: The share of an item's price that it pays for one, in percent
cmd-prep-delete = delete: Delete something that is prepared
    .among = among: What kind of thing
    .name = name: Its exact name

## The panel

prep =
    .title = Prep
    .heading = 🗂️ Preparation
    .intro = -# To prepare a lot at once, fill in the **Spreadsheet**, then send it with **Import**.
    .file = prep
    .export = Spreadsheet
    .import = Import
    .import-file = Your spreadsheet
    .import-formats = CSV, XLSX, ODS or XLS. You will see what changes before you confirm.
    .open-shop = Open a shop here…
    .pick = See or change…
    .new = New
    .confirm = Confirm
    .power = A Power from the scale…
    .known = Known to players
    .price = Price in rupees
    .note = Note, for GMs only
    .foes = Prepared NPCs, and how many
    .how-to-start = -# Start it from **Foes** or **Prep**.
    .stock = Add from the catalogue…
    .shelf = Price or stock
    .unstock = Take off the shelves…
    .in-stock = In stock
    .unchanged = Unchanged
    .reset = Reset what is left blank
    .reset-hint = The catalogue's price, and a stock with no end
drawer =
    .npcs = NPCs
    .wares = Items
    .encounters = Encounters
    .shops = Shops
drawer-purpose =
    .npcs = A scene gets copies of these, so no fight ever hurts them.
    .wares = Your catalogue. It also has a starter set of weapons, armours, remedies and masks, ready in **Give** and in shops.
    .encounters = Groups of prepared NPCs, which enter a scene in one pick.
    .shops = Shelves of items from the catalogue, with prices and stocks.
prep-shelves = { $n } { $n ->
        [one] item
       *[other] items
    }
prep-saved = 🗂️ { $new ->
        [yes] Added to what is prepared: **{ $name }**.
       *[no] Changed in what is prepared: **{ $name }**.
    }
prep-deleted = 🗂️ Deleted from what is prepared: **{ $name }**.
prep-unknown = Nothing of that kind is prepared under the name “{ $name }”. Pick one of the suggestions.
prep-kind-needed = I cannot tell what **{ $name }** is. Give its `kind` too.
prep-items-needed = Say which `items` that is for.
prep-handed = 🎁 **{ $who }** receives { $items }.
prep-too-many-handed = Hand out { $limit } different items at most at a time.
ware-unknown = The catalogue has no item “{ $name }”. Pick one of the suggestions, or define it with `/prep item`.
ware-priced = { $item } · 💎 { $price }
ware-known = -# { $known ->
        [yes] Players are offered it when they add an item.
       *[no] Players will not hear of it until it is handed out or sold in public.
    }

## Spreadsheets

column =
    .type = type
    .name = name
    .power = power
    .magic = magic
    .dexterity = dexterity
    .talent = talent
    .hearts = hearts
    .fire = fire
    .lightning = lightning
    .frost = frost
    .attack = attack
    .parts = parts
    .loot = loot
    .drops = drops
    .encounter = encounter
    .hp = hp
    .race = race
    .price = price
    .shop = shop
    .count = count
    .note = note
    .effect = effect
    .duration = duration
    .tick = tick
    .buyback = buyback
# Other headings that mean the same, one word each.
column-aliases =
    .type = kind
    .name = name
    .power = pow
    .magic = mag
    .dexterity = dex
    .talent = tal
    .hearts = hearts
    .fire = fire
    .lightning = electricity
    .frost = ice
    .attack = attack
    .parts = parts
    .loot = loot
    .drops = drops
    .encounter = encounter
    .hp = health life hit hitpoints
    .race = race
    .price = cost rupees
    .shop = store merchant vendor
    .count = quantity qty stock
    .note = description comment remark
    .effect = effect
    .duration = lasts
    .tick = tick
    .buyback = resale
# The next three are never shown, but for `npc`: single words that a workbook may hold, with or without a final s.
prep-type =
    .npc = npc
    .foes = foe monster enemy enemies creature bestiary
    .items = item equipment gear
    .armours = armor
    .fairies = fairies
prep-words =
    .fillers = the of in my list max maximum points base unit gm dice vulnerability weakness
    .and = and
    .totals = total subtotal
    .sums = sum average mean
    .free = free
    .endless = unlimited infinite ∞
prep-units =
    .hearts = heart ♥ ❤ ♡
    .hp = hp
    .rupees = rupee r 💎
    .dice = dice die
prep-example =
    .foes = 3 Stalfos, Odolwa
    .drops = Small key, 2 Fairy
prep-exported = { $template ->
        [yes] 📥 Nothing is prepared yet, so here is a template. Replace its examples, then send it with `/prep import`.
       *[no] 📥 Here is all that is prepared. Edit it, then send it back with `/prep import`.
    }
prep-exported-part = 📥 File { $number } of { $count }: what is prepared is too much for one. Send each back with `/prep import`.
prep-ask =
    .what = { $doubtful ->
        [yes] These rows of **{ $tab }** have only a name, so they may be titles. What are they?
       *[no] **{ $tab }** has no `type` column. What are its rows?
    }
    .row = { $text } (row { $row })
    .pick = They are…
    .none = Titles, or nothing to import
prep-read =
    .npc = 👤 **{ $name }** ({ $details })
    .loot = loot { $n }d6
    .drops = drops { $items }
    .note = “{ $text }”
    .more = { $line } · { $detail }
    .foe = ⚔️ { $place }: { $foe }
    .shelf = 🛒 { $place }: { $item }
prep-preview =
    .title = 🗂️ Import this?
    .new = {"**"}New ({ $n }):**
    .changed = {"**"}Changed ({ $n }):**
    .unchanged = {"**"}Unchanged ({ $n }):**
    .columns = ⚠️ **Columns ignored ({ $n }):**
    .tabs = ⚠️ **Tabs ignored, hidden or about something else ({ $n }):**
    .rows = ⚠️ **Rows left out ({ $n }):**
    .row = { $text } ({ $tab }, row { $row })
    .removed = ⚠️ **Taken out ({ $n }):**
    .restocked = ⚠️ **Stock replaced ({ $n }):**
prep-guessed = -# This file is not Unicode: I read it as { $encoding }. Check the accents.
prep-imported = 🗂️ Spreadsheet imported: { $new } new, { $changed } changed.
prep-import-stale = This preview is over, or out of date. Send the file again with `/prep import`.
prep-nothing-left = Without these rows, the file has nothing to import.
prep-file-empty = I found no row under a `name` heading in this file. `/prep export` gives a template.
prep-file-unreadable = This file is damaged, locked with a password, or not CSV, XLSX, ODS or XLS. Save it again in one of these formats.
prep-file-too-large = This file is too large: the limits are { $limit } MiB once unzipped, { $tabs } tabs and a million cells.
prep-file-too-long = This file has more than { $limit } rows. Split it in several.
prep-file-quote = A quotation mark opens on row { $row } and is never closed, so nothing was imported.
prep-column-twice = The tab “{ $tab }” has two `{ $column }` columns. Keep only one.
prep-faults = ⚠️ Nothing was imported. { $n ->
        [one] Fix this, then send the file again:
       *[other] Fix these { $n } cells, then send the file again:
    }
prep-fault = • **{ $tab }, row { $row }, { $column }**: { $why }
prep-fault-blank = This cell must be filled in.
prep-fault-type = “{ $typed }” is none of npc, weapon, armour, shield, mask, potion, fairy and other.
prep-fault-figure = “{ $typed }” is not a whole number from { $least } to { $most }.
prep-fault-hearts = “{ $typed }” is not a number of hearts, by quarters, up to { $most }.
prep-fault-vulnerability = “{ $typed }” is none of 0, 50, 100 and 200%.
prep-fault-formula = “{ $typed }” is a formula that failed, or that was saved without its result.
prep-fault-bar = This row's hearts say otherwise: a heart is { $heart } HP.
prep-fault-full = • The table would have { $total } things of one kind, and holds { $limit } at most.
prep-fault-race = “{ $typed }” is none of { $known }.
prep-fault-differs = Row { $row } of “{ $tab }” says otherwise, for the same name.
prep-fault-unused = This type has no use for it. Empty the cell, or change the type.
prep-fault-twice = This shop already has that item, on another row.
prep-fault-shop-full = A shop has { $limit } items at most.

## Shops

cmd-shop = shop: The shops that are open in this channel
cmd-shop-open = open: For a GM, open a prepared shop here
    .name = name: Which shop
cmd-shop-buy = buy: Buy an item from a shop that is open here
    .item = item: Which item
    .quantity = quantity: How many (1 by default)
    .player = player: For a GM, who buys
cmd-shop-price = price: For a GM, change a price until the shop closes
    .item = item: Which item
    .price = price: In rupees
cmd-shop-close = close: For a GM, close a shop
    .name = name: Which shop (the latest by default)
shop =
    .pick = Buy…
    .close = Close (GM)
    .closed = 🛒 This shop is closed.
    .unpriced = price to be agreed
    .haggle = Change the price
    .new-price = Its price, until the shop closes
    .no-sheet = It takes a character to buy. Make yours with **Sheet**.
    .several = Several…
    .sell = Sell…
    .buyback = Buying back
    .rate = Share of the price, in percent
    .rate-hint = What this shop pays for an item of the catalogue. At 0, it buys nothing.
shop-line-unpriced = { $item } · price to be agreed
shop-line-stock = { $item } · { $n ->
        [0] sold out
       *[other] { $n } left
    }
shop-purse = -# { $who } has { $n } rupees{ $missing ->
        [0] .
       *[other] , { $missing } too few.
    }
shop-buy = Buy for { $price }
shop-opened = 🛒 The shop **{ $name }** opens.
shop-closed = 🛒 The shop **{ $name }** closes.
shop-bought = 🛒 **{ $who }** buys { $item } for 💎 { $price }. Purse: **{ $purse }**.
shop-haggled = 🤝 **{ $item }** now costs 💎 { $price }.
shop-same-price = That already is its price.
shop-empty = **{ $name }** has nothing to sell. Fill its shelves in **Prep**.
shop-not-open = No such shop is open in this channel.
shop-lacks = { $any ->
        [yes] No shop here sells “{ $item }”. Pick one of the suggestions.
       *[no] No shop is open in this channel. A GM opens one from **Prep**.
    }
shop-no-price = **{ $item }** has no price yet. Ask the GM to name one.
shop-short = { $n ->
        [0] **{ $item }** is sold out.
       *[other] The shop has only { $n } **{ $item }** left.
    }
prep-fault-count = A count goes with an encounter or a shop. Name one, or empty the cell.
