# Free dice.

game-dice = Free dice
help-dice =
    `/dice` rolls any dice: `d20+5`, `4d6k3`, `6#4d6k3`, `2d6! >= 10 stealth`.
    `/macro save` keeps an expression under a name, which `/dice` then suggests.

cli-dice = Roll dice, such as 2d6+3 or 6#4d6k3
    .expression = The dice, then any comment
    .words = The rest of the expression
    .json = Print JSON

cmd-dice = dice: Roll any dice
    .expression = expression: Such as 2d6+3, 4d6k3 or d20 >= 15 stealth, or a macro's name
    .visibility = visibility: Who sees the roll
dice-total = Total: { $total }
dice-totals = Totals: { $totals }
dice-verdict = { $success ->
        [yes] Success
       *[no] Failure
    }
dice-successes = { $n } { $n ->
        [one] success
       *[other] successes
    } in { $rolls } rolls
dice-shortened = -# Too long to show each die.
dice-again = Again
dice-form = Your dice, or the name of a macro
    .examples = d20+5, 4d6k3, 2d6 >= 8 stealth
dice-log = 🎲 { $heading }: { $expression } → **{ $totals }**

dice-warning =
    .unclear = The words were taken as a comment, and **not counted**. Write dice, modifiers and numbers together, as in `2d20k1+5`, or put `#` before a comment.
    .not-counted = The words were taken as a comment, and **not counted**. To count them, write **{ $meant }**. Otherwise put `#` before them.
    .slashes = Here `//` starts a comment, so nothing was divided. To divide and round down, write **{ $meant }**.
    .exclamation = Here `!` makes the dice explode, and needs no space before it. For a plain roll, write **{ $meant }**.
    .spaced-count = The number before the space was read as a number of dice. If it is a bonus, write **{ $meant }**.
    .spaced-drop = After dice, `d` and a number drop that many of them. To add a die instead, write **{ $meant }**.
    .each-die = The **total** was compared. To count the dice that succeed, write **{ $meant }**.
    .explodes-on = Only the top face explodes, and the **total** was compared. To explode on those faces, write **{ $meant }**.
    .times = Here `x` multiplies one roll. To roll several times, write **{ $meant }**. To multiply with no warning, use `*`.
    .signed = A sign before the die gives no advantage or disadvantage. For that, write **{ $meant }**.

dice-mistake =
    { $why }
    > { $place }
dice-nor-macro =
    { $why }
    Nor do you have a macro of that name. See your saved expressions with `/macro list`.
dice-problem =
    .blank = There is nothing to roll. Try `2d6+3`.
    .too-long = This expression is too long. Shorten it to { $limit } characters.
    .comment-too-long = This comment is too long. Shorten it to { $limit } characters.
    .value-expected = I expected a number or dice here, such as `3` or `2d6`. A comment goes last, after `#`.
    .sides-expected = I expected the die's sides here, as in `d6`, `d%` or `dF`.
    .face-expected = I expected the face to reroll here, as in `r1` or `r<3`.
    .bracket-expected = A bracket is still open. Close it with `)`.
    .operator-expected = A sign such as `+` is missing here. If this is a comment, put `#` before it.
    .unexpected = I do not understand this. If it is a comment, put `#` before it.
    .spaced-number = Write a number without spaces, as in `1000`. If this is a comment, put `#` before it.
    .not-equal = There is no "not equal" comparison. Use `=`, `<` or `>`. To explode and then compare, write `! =`.
    .dice-count = Roll from 1 to { $limit } dice in all, repeats included.
    .sides = A die has from 1 to { $limit } sides.
    .repeats = Make from 1 to { $limit } rolls at once, repeats included.
    .brackets = Brackets nest { $limit } deep at most. Remove some.
    .no-such-face = This die has no such face. Name one that it can show.
    .no-die-left = This would leave no die. Keep at least one, or put `+` before more dice and `#` before a comment.
    .endless = This would never end, since every face is thrown again. Leave one that stands.
    .too-many-throws = Explosions and rerolls went past { $limit } dice. Roll fewer, or on fewer faces.
    .overflow = This goes past ±{ $limit }. Use smaller numbers.
    .division-by-zero = This divides by zero. Divide by something that cannot be 0.

cmd-macro = macro: Dice that you keep under a name
cmd-macro-save = save: Keep an expression, to roll it by name with /dice
    .name = name: Such as sword
    .expression = expression: Such as d20+5
cmd-macro-list = list: Show your macros
cmd-macro-delete = delete: Delete one of your macros
    .name = name: Which one
macro-title = Your macros
macro-none = You have no macro at this table. Make one with `/macro save`.
macro-saved = **{ $name }** { $replaces ->
        [yes] now rolls
       *[no] rolls
    } { $dice }. Give its name to `/dice`.
macro-deleted = **{ $name }** is deleted. `/undo` brings it back.
macro-unknown = You have no macro called **{ $name }**. See yours with `/macro list`.
macro-name-is-dice = The name **{ $name }** already reads as dice. Choose a word instead.
macro-log-saved = { $who } saves the macro **{ $name }**.
macro-log-deleted = { $who } deletes the macro **{ $name }**.

dice-topic = Dice notation
    .body =
        `d20`, `2d6+3`, `d%` (1 to 100), `4dF` (Fate dice)
        `(d8+2)x2`, `d6/2`: division rounds down
        `4d6k3`, `2d20kl`: keep the highest, the lowest
        `4d6d1`, `4d6dh1`: drop the lowest, the highest
        `3d6!`, `d10e9`, `d10e>=9`: explode on the top face, or on those
        `2d6r1`, `2d6ro1`, `2d6r<3`: reroll for as long as needed, or once
        `2d6!!`: explode into the same die
        `8d6mi2`, `8d6ma5`: each die counts for at least, at most
        `d20+5 adv`, `d20+5 dis`: advantage, disadvantage
        `d20+5 >= 15`: compare the total
        `6d10t7`, `6d10t7f1`: count the dice that reach 7, less the 1s
        `6#4d6k3`, `d20+5 ; 2d6`: repeat, or make several rolls
        `d20 stealth`, `d20 # 2d6 if it hits`: add a comment
        -# Up to { $dice } dice of { $sides } sides, and { $repeats } repeats.
dice-tray = 🎲 Which dice?
    .macros = Roll a macro…
    .typed = Other dice…
    .save = New macro
    .delete = Delete a macro…
