# The command line.

cli = A Discord bot for Carnival of Time. With no command, it runs the bot.
cli-option =
    .lang = The language of what is printed (by default the system's)
    .json = Print JSON
    .dead = Vice 1: one die is dead
    .profile = balance, physical, mental or soul
    .rank = The Virtue rank, from 0 to 2 (1 by default)
    .cursed = Vice 2: the cursed value
    .mandatory = Vice 2: the mandatory value
    .boost = Degrees gained, from 0 to 2
    .no_criticals = Turn criticals off
cli-out-of-range = { $flag } must be from { $least } to { $most } here, and "{ $typed }" is not.
cli-unknown-profile = "{ $typed }" is not a profile. Choose among: { $known }.
cli-half-a-pair = --cursed and --mandatory go together. Give both, or neither.
cli-dead-and-cursed = A roll has either a dead die (Vice 1) or cursed and mandatory values (Vice 2), never both.

cli-grade = Grade a hand thrown with real dice
    .dice = The five final dice, such as "1 2 4 4 5"; x is the dead die
    .saved = How many dice were held through the last reroll, a dead die included
    .throw = Which throw this is, from 1 (it matters to Soul)
cli-hand = Throw { $throw }, { $saved } in the save. Each bonus is the modifier + the premium.
cli-five-dice = A hand has five dice, not { $count }, as in "1 2 4 4 5". With a sixth die, leave out the one that you drop.
cli-one-dead-die = A hand has one dead die (x) at most.
cli-not-a-face = "{ $typed }" is not a face. Use 1 to 6, or x for the dead die.

cli-play = Play one roll in the terminal, with no token
    .attributes = What the roll is graded on, as in dex+pow (all four by default)
    .base = The bases: 20, or "pow=30 dex=16"
play-intro =
    Power wants a high sum, Magic a low one, Dexterity equal faces, Talent a run.
    Holding one die or none earns a premium. Saved dice are in square brackets.
play-how =
    Type the faces to hold, as in 4 4, and the others are rerolled. Or type attributes, as in dex+pow. Or:
    {"  "}r  Reroll every die
play-not-understood = I did not understand that.
play-illegal = That is not possible now: it takes a reroll left, and at least one die to throw.
play-no-such-die = You have no { $face }, or not that many.
