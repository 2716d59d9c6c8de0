# Yaht-6: perks and flaws. Their own names and descriptions are in traits.toml.

## Commands

cmd-trait = trait: Perks and flaws
cmd-trait-add = add: Add a perk or a flaw to your sheet
    .name = name: Which one
    .detail = detail: What you chose: the phobia, the weapon, the weak spot
    .player = player: For a GM, whose sheet
cmd-trait-remove = remove: Take a perk or a flaw off your sheet
    .name = name: Which one
    .player = player: For a GM, whose sheet
cmd-trait-use = use: Use a perk or a flaw that works once per game session
    .name = name: Which one
    .player = player: For a GM, whose sheet
cmd-trait-confirm = confirm: For a GM, let a player with It's over 9000 see hidden difficulties
    .player = player: Who has the perk
cmd-trait-define = define: For a GM, create or change one of the table's own perks and flaws
    .name = name: What it is called
    .kind = kind: A perk or a flaw
    .order = order: How much it weighs, from 1 to 3
    .description = description: What it does, in one line
    .once = once: It works once per game session
cmd-trait-forget = forget: For a GM, delete one of the table's own perks and flaws
    .name = name: Which one

## On a sheet

side =
    .perk = Perk
    .flaw = Flaw
trait-heading = { $side ->
        [perk] Perks
       *[flaw] Flaws
    }
trait-line = {"**"}{ $name }** { $order } { $description }
trait-label = { $name }{ $count ->
        [0] {""}
       *[other] {" "}({ $remarks })
    }
trait-detail = { $detail }
trait-uses = { $left }/1 this session
trait-unconfirmed = awaits a GM
trait-use = { $side ->
        [perk] Use { $name }
       *[flaw] GM: { $name }
    }
trait-confirm = GM: confirm It's over 9000

## News

trait-gained = ✏️ **{ $who }** gains a { $side ->
        [perk] perk
       *[flaw] flaw
    }: { $line }
trait-specified = ✏️ **{ $who }** spells out **{ $name }**.
trait-with-detail = { $news } ({ $detail })
trait-with-effects =
    { $news }
    { $changes }
trait-hybrid =
    { $news }
    -# Choose it with `/trait add`.
trait-lost = ✏️ **{ $who }** no longer has **{ $names }**.
trait-used = { $side ->
        [perk] ✨ **{ $who }** uses
       *[flaw] 🌩️ The GM strikes **{ $who }** with
    } { $line }
trait-confirmed = 👁 The GM confirms It's over 9000: **{ $who }** may now peek at hidden difficulties.
trait-defined = 📜 A { $side ->
        [perk] perk
       *[flaw] flaw
    } for this table: { $line }
trait-redefined = 📜 This table's { $side ->
        [perk] perk
       *[flaw] flaw
    } is changed: { $line }
trait-forgotten = 📜 This table no longer offers **{ $name }**. Sheets that have it keep its name.

## Refusals

trait-unknown = No perk or flaw is called “{ $name }”. Pick one of the suggestions, or ask a GM to create it with `/trait define`.
trait-held = {"**"}{ $who }** already has **{ $name }**. Choose another.
trait-not-held = {"**"}{ $who }** does not have “{ $name }”. Pick one of the suggestions.
trait-racial = {"**"}{ $name }** is a racial perk. A character has their race's, and one more with Hybride.
trait-of-the-race = {"**"}{ $name }** comes with the race. Change that with `/character edit`, or see your GM.
trait-no-counter = {"**"}{ $name }** has no use to spend. Just tell the GM when it applies.
trait-the-gms = Only a GM decides when **{ $name }** strikes. Leave it to them.
trait-spent = {"**"}{ $name }** has been used this game session. It comes back when a GM starts the next.
trait-nothing-to-confirm = { $done ->
        [yes] It's over 9000 is already confirmed for **{ $who }**. `/trait remove` takes it away.
       *[no] **{ $who }** does not have It's over 9000. Add it first with `/trait add`.
    }
trait-in-book = The game already has “{ $name }”. Choose another name.
trait-not-own = “{ $name }” is not one of this table's own. Pick one of the suggestions.
