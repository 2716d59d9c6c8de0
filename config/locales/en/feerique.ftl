# Féerique.

game-feerique = Féerique
help-feerique =
    Type `/play`, and play by touch once a GM has chosen Féerique with **Game**. **Sheet** makes your character, and rolls any test from it: a skill + d10 - d10. The GM asks for tests, and runs foes and tasks.
    `/feerique test` also works with bare numbers, and `/feerique social`, `jump`, `climb` and the others know the book's tables.

## Commands

cmd-feerique = feerique: Play Féerique
cmd-feerique-create = create: Create a character
    .name = name: Character's name
    .might = might: Aspect
    .resistance = resistance: Aspect
    .deftness = deftness: Aspect
    .vigilance = vigilance: Aspect
    .essence = essence: Essence points
    .charm = charm: Such as -1 or 2
    .size = size: Such as -2 or 2
    .affinities = affinities: Such as Forest 3, Cunning 2
    .powers = powers: Such as Flight 4
    .player = player: For whom (GM)
cmd-feerique-edit = edit: Change figures on your sheet
    .might = might: Aspect
    .resistance = resistance: Aspect
    .deftness = deftness: Aspect
    .vigilance = vigilance: Aspect
    .essence = essence: Essence points
    .charm = charm: Such as -1 or 2
    .size = size: Such as -2 or 2
    .affinities = affinities: Forest 3 sets it, Forest 0 removes it
    .powers = powers: Flight 4 sets it, Flight 0 removes it
    .player = player: For whom (GM)
cmd-feerique-test = test: Skill + d10 - d10, against a difficulty or an opponent
    .skill = skill: A skill or a potential, as a number
    .difficulty = difficulty: The total to reach
    .aspect = aspect: From the sheet
    .affinities = affinities: Those that apply, and a Power
    .modifier = modifier: Circumstances
    .level = level: A named difficulty, or an opposition's conditions
    .opposition = opposition: The other side's score
    .opponent = opponent: A player who resists
    .their_aspect = their_aspect: The opponent's (the same by default)
    .their_affinities = their_affinities: The opponent's
    .no_roll = no_roll: Take your time: no dice
    .action = action: What you attempt
    .player = player: For whom (GM)
    .visibility = visibility: Who sees the roll
    .secret = secret: Hide the figures (GM)
cmd-feerique-social = social: Command, convince, seduce or frighten
    .approach = approach: How
    .opponent = opponent: A player who resists
    .opposition = opposition: The other side's score
    .affinities = affinities: Those that apply, and a Power
    .their_affinities = their_affinities: The opponent's
    .modifier = modifier: Circumstances
    .skill = skill: In place of the sheet's
    .player = player: For whom (GM)
    .secret = secret: Hide the figures (GM)
cmd-feerique-perceive = perceive: Notice something, or someone who hides
    .distance = distance: How far
    .opponent = opponent: A player who hides
    .opposition = opposition: The hider's Deftness - Size
    .affinities = affinities: Those that apply, and a Power
    .their_affinities = their_affinities: The opponent's
    .modifier = modifier: Circumstances
    .skill = skill: In place of the sheet's
    .player = player: For whom (GM)
    .visibility = visibility: Who sees the roll
    .secret = secret: Hide the figures (GM)
cmd-feerique-sneak = sneak: Move in silence
    .opponent = opponent: A player who listens
    .opposition = opposition: The other side's score
    .affinities = affinities: Those that apply, and a Power
    .their_affinities = their_affinities: The opponent's
    .modifier = modifier: Circumstances
    .skill = skill: In place of the sheet's
    .player = player: For whom (GM)
    .secret = secret: Hide the figures (GM)
cmd-feerique-jump = jump: Jump far or high
    .leap = leap: In your own heights
    .start = start: With a run-up by default
    .downward = downward: To a lower point
    .height = height: Fall on a failure, in own heights
    .size = size: For the fall, with no sheet
    .affinities = affinities: Those that apply, and a Power
    .modifier = modifier: Circumstances
    .skill = skill: In place of the sheet's
    .player = player: For whom (GM)
cmd-feerique-climb = climb: Climb in one roll
    .surface = surface: What you climb
    .pace = pace: Faster is harder
    .height = height: Fall on a failure, in own heights
    .size = size: For the fall, with no sheet
    .affinities = affinities: Those that apply, and a Power
    .modifier = modifier: Circumstances
    .skill = skill: In place of the sheet's
    .player = player: For whom (GM)
cmd-feerique-swim = swim: Swim
    .difficulty = difficulty: The total to reach
    .kind = kind: What makes it hard
    .pace = pace: Faster is harder
    .affinities = affinities: Those that apply, and a Power
    .modifier = modifier: Circumstances
    .skill = skill: In place of the sheet's
    .player = player: For whom (GM)
cmd-feerique-lift = lift: Lift a weight
    .load = load: In your own weights
    .no_roll = no_roll: Take your time: no dice
    .affinities = affinities: Those that apply, and a Power
    .modifier = modifier: Circumstances
    .skill = skill: In place of the sheet's
    .player = player: For whom (GM)
cmd-feerique-move = move: See how far a pace takes you
    .pace = pace: Faster is harder
    .distance = distance: How far
    .gait = gait: On foot by default
    .skill = skill: Deftness + Size, with no sheet
    .player = player: For whom (GM)
cmd-feerique-task = task: Open an extended task (GM)
    .name = name: What is to be done
    .obstruction = obstruction: To wear down; in a fight, the foe's Essence
    .difficulty = difficulty: Of each roll; in a fight, the foe's Defence
    .aspect = aspect: What players roll
    .failure = failure: What a failure does
    .harder_beyond = harder_beyond: Failing by more raises the difficulty
    .ruin_beyond = ruin_beyond: Failing by more is final
    .falls = falls: A final failure is a fall
    .streak = streak: Failures in a row that bring a complication
    .skill = skill: One skill for all, with no sheet
    .secret = secret: Hide the figures (GM)
cmd-feerique-resume = resume: Show an open task again
    .name = name: Which one
cmd-feerique-fall = fall: Take the damage of a fall
    .height = height: In your own heights
    .size = size: For someone with no sheet
    .player = player: For whom (GM)
cmd-feerique-odds = odds: The exact chances of a test
    .skill = skill: In place of the sheet's
    .difficulty = difficulty: The total to reach
    .aspect = aspect: From the sheet
    .affinities = affinities: Those that apply, and a Power
    .modifier = modifier: Circumstances
    .level = level: A named difficulty

## The game's words

feerique-aspect =
    .might = Might
    .resistance = Resistance
    .deftness = Deftness
    .vigilance = Vigilance
feerique-charm = Charm
feerique-size = Size
feerique-essence = Essence
feerique-damage = Damage
feerique-soak = Soak
feerique-affinities = Affinities
feerique-powers = Powers
feerique-skill = Skill
feerique-difficulty = Difficulty
feerique-opposition = Opposition
feerique-dice = Dice
feerique-total-name = Total
feerique-modifier = Circumstances
feerique-downward = Downward
feerique-level =
    .automatic = Automatic
    .trivial = Trivial
    .easy = Easy
    .typical = Typical
    .arduous = Arduous
    .very-hard = Very hard
    .impressive = Impressive
    .formidable = Formidable
    .nearly-impossible = Nearly impossible
    .impossible = Impossible
    .truly-impossible = Truly impossible
feerique-quality =
    .apocalyptic = Apocalyptic failure
    .catastrophic = Catastrophic failure
    .pitiful = Pitiful failure
    .complete = Complete failure
    .narrow = Narrow failure
    .bare = Bare success
    .fair = Fair success
    .excellent = Excellent success
    .extraordinary = Extraordinary success
    .marvellous = Marvellous success
    .fantastic = Fantastic success
feerique-meaning =
    .apocalyptic = Everyone around pays for it, and for a long time.
    .catastrophic = Disaster strikes, and friends may share it.
    .pitiful = What comes next will be harder.
    .complete = A plain miss, and nothing worse.
    .narrow = So close.
    .bare = It works, only just.
    .fair = The job is done, no more.
    .excellent = Flawless work, and it will hold.
    .extraordinary = A windfall comes with it.
    .marvellous = The whole company gains by it.
    .fantastic = All who see it are in awe.
feerique-approach =
    .command = Command
    .fast-talk = Fast-talk
    .convince = Convince
    .seduce = Seduce
    .frighten = Frighten
feerique-distance =
    .arms-length = At arm's length
    .few-steps = A few steps away
    .moderate = Some way off
    .far = Far
    .very-far = Very far
    .horizon = On the horizon
feerique-leap =
    .long-half = Length ×½
    .long-one = Length ×1
    .long-two = Length ×2
    .long-three = Length ×3
    .long-four = Length ×4
    .high-quarter = Height ×¼
    .high-half = Height ×½
    .high-one = Height ×1
    .high-one-and-half = Height ×1½
    .high-two = Height ×2
feerique-start =
    .running = With a run-up
    .standing = Standing
    .backward = Backward
feerique-surface =
    .rope-ladder = Rope ladder
    .rope = Rope
    .tree = Sparse tree
    .cliff = Steep cliff
    .wall = Dressed stone wall
feerique-load =
    .half = Own weight ×½
    .one = Own weight ×1
    .two = Own weight ×2
    .three = Own weight ×3
    .four = Own weight ×4
feerique-swim =
    .ordinary = Ordinary
    .current = A current
    .long = Endurance
feerique-pace =
    .stroll = Stroll
    .trot = Trot
    .run = Run
    .sprint = Sprint
    .headlong = Headlong climb
feerique-gait =
    .walking = On foot
    .climbing = Climbing
    .swimming = Swimming
feerique-deed =
    .test = Test
    .perceive = Perception
    .sneak = Stealth
    .jump = Jump
    .lift = Lifting

## The sheet

feerique-figure = { $name }: **{ $value }**
feerique-derived = Soak { $soak } · Speed { $speed }
feerique-created = { $player } now plays **{ $name }** in Féerique.
feerique-edited = ✏️ **{ $name }**: { $changes } (by { $by })
feerique-change = { $name } { $from } → { $to }
feerique-unchanged = That changes nothing. Give at least one new figure.
feerique-no-sheet = { $own ->
        [yes] You have no Féerique character here. **Sheet** makes one; a test also works with a typed `skill` alone.
       *[no] **{ $player }** has no Féerique character here. They can make one under **Sheet**; a test also works with typed numbers.
    }
feerique-unknown-gift = No single Affinity or Power on this sheet is called **{ $name }**. See them with `/sheet`, and put commas between names.
feerique-unreadable-gift = I cannot read **{ $typed }**. Write a name (64 characters at most, no `+`) then a figure from -{ $limit } to { $limit }, with commas between: `Forest 3, Night -1`.
feerique-gift-twice = The name **{ $name }** would be on the sheet twice. Give each Affinity and Power its own name.
feerique-gift-separator = This name holds `,`, `;` or `+`, which separate names. Remove it.
feerique-too-many-gifts = A sheet holds { $limit } Affinities and as many Powers. Remove one first.
feerique-out-of-range = Give a number from { $least } to { $most }.

## Tests

feerique-verdict = { $quality } ({ $margin })
feerique-total = Total: { $total }
feerique-faces = [{ $plus }] - [{ $minus }]
feerique-total-veiled = Total behind the screen
feerique-no-dice = No dice: it is done at leisure.
feerique-chance = Chance of success: { $chance }
feerique-odds-title = Chances of success
feerique-odds-row = { $level } ({ $figure }): **{ $chance }**
feerique-rolled = { $mark } { $who } · { $what } → **{ $result }**
feerique-named = { $name } { $value }
feerique-detailed = { $what } · { $details }
feerique-outcome = { $success ->
        [yes] Success
       *[no] Failure
    }
feerique-screened = 🙈 The figures stay behind the GM's screen.
feerique-secret-gm = Only a GM hides a test's figures. Leave `secret` out.
feerique-gm-figure = { $name }: only a GM goes beyond the book's table. Type a number from { $least } to { $most }.
feerique-no-skill = Say what is rolled: an `aspect` from the sheet, or a number such as `skill` or `opposition`.
feerique-two-skills = A typed `skill` replaces the sheet's Aspect. Keep either the number or the choice of Aspect.
feerique-no-their-aspect = Say what the opponent resists with: `their_aspect`, or a number in `opposition`.
feerique-unused-their-aspect = The option `their_aspect` is read from a sheet. Name the `opponent`, and leave `opposition` out.
feerique-no-opponent = Those Affinities are read from a sheet. Name the `opponent`, or count them in `opposition`.
feerique-two-obstacles = A `difficulty` stands alone. Leave it out to use a `level` or an opponent.
feerique-several-powers = A test uses one Power at most. Name only one.
feerique-opposed-without-roll = An opponent leaves no time to spare. Leave `no_roll` out.
feerique-backward-high-jump = Only a long jump can go backward. Pick a length, or a standing start.
feerique-downward-long-jump = Only a high jump gains by going downward. Pick a height, or leave `downward` out.

## Moving and falling

feerique-climbing-pace = That pace is only for climbing. Otherwise a sprint is the fastest.
feerique-speed = Distance in an Action: **{ $speed }**
feerique-moving = -# 👣 { $pace }: { $penalty } to the next test
feerique-pace-penalty = { $penalty ->
        [0] No penalty.
       *[other] Penalty: **{ $penalty }** { $kept ->
            [yes] to the next test, unless it is a Defence.
           *[no] to all that is done meanwhile, but for Defence.
        }
    }
feerique-travel = In one Action: { $from } ({ $start }) → **{ $exact ->
        [yes] { $to }
       *[no] ≈ { $to }
    }** ({ $left })
feerique-arrival = { $n ->
        [0] Already at arm's length.
        [one] At arm's length in **1** Action.
       *[other] At arm's length in **{ $n }** Actions.
    }
feerique-too-slow = Too slow to get any closer at this pace.
feerique-log-move = 👣 { $who } · { $pace }: speed { $speed }, penalty { $penalty }
feerique-log-move-veiled = 👣 { $who } · { $pace }: penalty { $penalty }
feerique-size-without-height = A `size` only counts in a fall. Give its `height` too, or leave `size` out.
feerique-may-fall = -# If there is a fall: **Fall**, on the sheet.
feerique-fall-risk = may fall
feerique-fell = 💥 **{ $who }** falls: **{ $damage } damage** ({ $parts })
feerique-fell-veiled = 💥 **{ $who }** falls.
feerique-height = height
feerique-fall-dice = dice { $value } = { $faces }
feerique-soaked = ✨ **{ $who }** soaks { $soak }: { $lost ->
        [0] no Essence lost
       *[other] Essence { $from } → **{ $to }**
    }
feerique-fall-unsoaked = Soak (Resistance + Size) is still to be taken off.
count-feerique-essence-lost = { $n } Essence lost

## Extended tasks

feerique-status =
    .open = ⏳ Under way
    .done = 🏁 Done
    .ruined = 💥 Failed for good
    .stopped = Stopped
feerique-failure =
    .delay = Time is lost
    .setback = Half the margin adds to the obstruction
    .harder = Half the margin adds to the difficulty
    .complication = A complication
    .ruin = The task fails for good
feerique-effect =
    .advance = { $by ->
        [0] no headway
       *[other] obstruction -{ $by }
    }
    .delay = time lost
    .setback = obstruction +{ $by }
    .harder = difficulty +{ $by }
    .complication = ⚠️ a complication, for the GM to tell
    .ruin = failure for good
feerique-obstruction = Obstruction: **{ $left }**/{ $initial }
feerique-attempt = { $mark } { $who }: skill { $skill }, dice { $dice }, margin **{ $margin }** → { $effects }
feerique-attempt-masked = { $mark } { $who }: skill { $skill }, dice { $dice } → { $effects }
feerique-attempt-veiled = { $mark } { $who }: dice { $dice } → { $effects }
feerique-including = { $total } (including { $part })
feerique-term-failure = On a failure → { $failure }
feerique-term-harder = Failing by more than { $beyond } → The excess adds to the difficulty
feerique-term-ruin = Failing by more than { $beyond } → The task fails for good
feerique-term-falls = Failing for good → A fall
feerique-term-streak = { $n } failures in a row → A complication
feerique-task-footer = Extended task · { $n } { $n ->
        [one] roll
       *[other] rolls
    }
feerique-task-try = Try
feerique-task-adjust = Try with…
feerique-task-peek = 👁 Peek (GM)
feerique-task-menu = What a failure does
feerique-task-done = 🏁 **{ $name }**: done in { $n } { $n ->
        [one] roll
       *[other] rolls
    }.
feerique-complication = ⚠️ **{ $name }**: a complication arises, for the GM to tell.
feerique-task-moved = -# ⬇️ { $name }: continued below.
feerique-task-over = That is over. A GM opens another under **Foes and tasks**.
feerique-fall-without-ruin = The option `falls` needs a way to fail for good. Add `ruin_beyond`, or choose that as the `failure`.
feerique-task-exists = The task **{ $name }** is already under way. Show it again from **Foes and tasks**, or choose another name.
feerique-task-unknown = No open task is called **{ $name }**. Pick one of those suggested.
feerique-log-task = ⏳ **{ $name }** begins: obstruction { $obstruction }, difficulty { $difficulty }.
feerique-log-secret-task = ⏳ **{ $name }** begins.
feerique-log-task-news = **{ $name }** · { $news }
feerique-task-news = { $news }
feerique-form = Roll, and keep this for the task
    .aspect = Aspect
    .skill = Or a skill as a number
    .affinities = Affinities that apply
    .power = Power
feerique-form-late = { $open ->
        [yes] You have rolled since this form opened, so it rolled nothing and its choices were not kept. Open it again from the card.
       *[no] The task ended while this form was open, so it rolled nothing.
    }

## /rules

feerique-topic = Féerique · { $title }
feerique-range = { $lowest } to { $highest }
feerique-pair = - **{ $approach }**: { $speaker } against { $listener }
feerique-jumps = Standing { $standing }, backward { $backward }, a high jump downward { $downward }.
feerique-climbing-paces = Speed is Deftness + Size, divided by pace (and the penalty to the climb):
feerique-topic-test = The test
    .body =
        A skill is an Aspect (or a potential), plus the Affinities that apply, one Power at most, and the circumstances.
        Add d10 - d10, each die thrown again on a 10. A total that reaches the difficulty or the opposition succeeds.
        Against an opponent there is still one roll. With no opponent, risk or hurry, the dice can be left out.
feerique-topic-levels = Difficulties
    .body = Each difficulty, and what it adds to an opposition:
feerique-topic-qualities = Margins and qualities
    .body = The margin is the total less the difficulty.
feerique-topic-social = Swaying others
    .body = What the speaker rolls, and what resists it:
feerique-topic-perception = Perception and stealth
    .body = Vigilance, against the distance. Someone who hides opposes Deftness - Size, plus the figure in brackets. Moving in silence is Vigilance - Size.
feerique-topic-jumps = Jumps
    .body = Might + Size, against the distance in the jumper's own heights. Acrobatics take Deftness.
feerique-topic-paces = Paces
    .body = An Action takes Deftness + Size, divided by pace, off the distance. The penalty in brackets applies to all else but Defence.
feerique-topic-climbing = Climbing
    .body = Deftness, against the surface. A failure is a fall.
feerique-topic-swimming = Swimming
    .body = Deftness; Might against a current; Resistance to last. A body or a Power made for water moves as on foot. Otherwise, divide Deftness + Size by pace:
feerique-topic-lifting = Lifting
    .body = Might + Size, against the load:
feerique-topic-falls = Falls
    .body =
        Damage is 4 for each of the character's own heights, plus Size, plus d10 - d10. In an extended task it is 4 for each roll that this character made, plus Size.
        Soak (Resistance + Size) is taken off, and the rest comes out of Essence.
feerique-topic-tasks = Extended tasks and fights
    .body =
        Each success takes half its margin off the obstruction, until none is left. In a fight, the obstruction is the foe's Essence and the difficulty its Defence.
        A blow costs half its margin, plus the striker's Damage, less the target's soak. At Essence 0, a character is out of the fight.
        The GM chooses what a failure at a task does:
## Panels

feerique-endeavour =
    .might = { feerique-aspect.might }
    .resistance = { feerique-aspect.resistance }
    .deftness = { feerique-aspect.deftness }
    .vigilance = { feerique-aspect.vigilance }
    .perceive = { feerique-deed.perceive }
    .sneak = { feerique-deed.sneak }
    .jump = { feerique-deed.jump }
    .climb = { feerique-gait.climbing }
    .swim = { feerique-gait.swimming }
    .lift = { feerique-deed.lift }
    .command = { feerique-approach.command }
    .fast-talk = { feerique-approach.fast-talk }
    .convince = { feerique-approach.convince }
    .seduce = { feerique-approach.seduce }
    .frighten = { feerique-approach.frighten }
    .defence = Defence
    .magic = Magic potential
    .influence = Influence potential
feerique-panel =
    .test = 🎲 Roll a test…
    .move = 👣 Move…
    .fall = Fall
    .height = Height of the fall, in your own heights
    .aspects = Aspects, Damage
    .gifts = Essence, Affinities…
    .affinity-examples = Forest 3, Cunning 2
    .power-examples = Invisibility 4
    .essence = ✨ Essence { $n }
    .affinities = Affinities that apply…
    .power = A Power…
    .no-power = No Power
    .no-level = None: the GM reads the total
    .manner = How…
    .versus = Against…
    .nobody = Nobody
    .figures = Figures…
    .under-way = ⏳ Under way: { $names }
    .tasks = Foes and tasks
    .tasks-intro = ⚔️ A foe strikes back, and a task only resists. **Secret** hides the figures of the next one that you open.
    .open = Open…
    .new-foe = New foe
    .new-task = New task
    .obstruction = Obstruction
    .attack = Attack
    .strike = ⚔️ Strike…
    .way-back = { $fight ->
        [yes] ⚔️ Fight
       *[no] ⏳ Task under way
    }
    .direct = Adjust (GM)
    .adjust = Adjust
    .terms = Thresholds
    .stop = Stop
    .harder = Harder after failing by more than
    .ruin = Lost after failing by more than
    .streak = Failures in a row for a complication
    .tasks-to-post = { $any ->
        [yes] Which card should come back to the bottom of the channel?
       *[no] There is no foe, and no task under way.
    }
    .out = 💫 out of the fight
    .no-essence = With no Essence, a character is out of the fight: set it under **Essence, Affinities…**
    .sheetless = Roll with no sheet
    .travel = Cover a distance
    .pace = Pace
    .distance = Distance to the goal
    .gait = How
    .stride = Deftness + Size
    .potential = Potential
    .typed-skill = Only to replace the sheet's figure.
    .skill-asked = **Throw** will ask for the { $potential ->
        [yes] potential
       *[no] skill
    }.
    .common-skill = One skill for all, in place of the Aspect
    .action = What you try
    .resistance = Resists with…
    .no-roll = No dice
    .halt = Slow down
    .odds = Odds
feerique-essence-shift = ✨ **{ $who }**: Essence { $from } → **{ $to }**
feerique-essence-short = Essence is at { $left }, and must stay from 0 to { $most }.
feerique-strikes = { $foe } attacks { $whom }: on guard!
feerique-foe-status =
    .open = ⚔️ Fighting
    .done = ☠️ Beaten
    .ruined = 💥 The fight is lost
    .stopped = Out of the fight
feerique-attack =
    .whole = { $mark } **{ $who }** { $effects } · Skill { $skill }, Dice { $dice }, Margin { $margin }
    .masked = { $mark } **{ $who }** { $effects } · Skill { $skill }, Dice { $dice }
    .veiled = { $mark } **{ $who }** { $effects } · Dice { $dice }
feerique-blow =
    .wounds = hits for **{ $lost }** Essence
    .hits = hits and wounds
    .harmless = hits, but does no harm
    .misses = misses
feerique-defended = { $success ->
        [yes] 🛡️ **{ $who }** avoids the blow
       *[no] 💢 **{ $who }** fails to avoid the blow
    }
feerique-fight =
    .attack = Attack
    .attack-with = Attack with…
    .skill = -# Attack it with { $skill }.
    .strike = Strike (GM)
    .defend = Defend
    .defence-of = Defence of { $who }
    .targets = Whom it strikes
    .withdraw = Withdraw
    .essence = Essence: **{ $left }**/{ $initial }
    .own-damage = Added to half the margin of your attacks.
    .foes-damage = Added to half the margin. The target then soaks Resistance + Size.
feerique-log-foe = ⚔️ **{ $name }** joins the fight: Essence { $obstruction }, Defence { $difficulty }.
feerique-log-secret-foe = ⚔️ **{ $name }** joins the fight.
feerique-foe-beaten = 🏆 **{ $who }** brings **{ $name }** down.
count-feerique-foes = { $n } { $n ->
        [one] foe
       *[other] foes
    } beaten
feerique-struck = 🩸 **{ $who }** takes { $damage } damage (soak { $soak }): { $lost ->
        [0] no Essence lost
       *[other] Essence { $from } → **{ $to }**
    }
feerique-out = 💫 **{ $who }** has no Essence left, and is out of the fight.
feerique-is-out = **{ $who }** has no Essence, and cannot fight or work at a task. Essence is regained on the sheet.
feerique-no-target = Nobody can be struck: a character who is out, or who still owes this foe a Defence, is no target.
feerique-not-struck = That blow is not for you, or you have already defended.
feerique-task-adjusted = adjusted by the GM
feerique-task-own = Each player works at a task from their own sheet.
feerique-fall-needs-ruin = A fall follows a final failure. Choose that as what a failure does, or set its threshold.
feerique-bad-height = “{ $typed }” is not a height from 0.25 to 1000.

## Only in the journals of earlier releases

feerique-log-test = 🧚 { $who } · { $what } → **{ $result }**
feerique-fall-closed = Essence lost: **{ $lost }**.
feerique-fall-soaked = Soak { $soak } · { $lost ->
        [0] no Essence lost
       *[other] Essence { $from } → **{ $to }**
    }
feerique-log-fall = 💥 { $who } falls: { $damage } damage. { $aftermath }
feerique-wounded = 🩸 **{ $who }** loses **{ $lost }** Essence{ $spent ->
        [yes] , and has none left.
       *[no] {"."}
    }
