# Yaht-6: items, rupees and the shared bag.

## Items

cmd-item = item: What your character carries
cmd-item-add = add: Add an item to your sheet
    .name = name: What it is called
    .kind = kind: What it is (I ask if its name and figures leave doubt)
    .quantity = quantity: How many (1 by default)
    .power = power: The Power of a weapon, an armour or a shield
    .magic = magic: The Magic that a weapon replaces yours with
    .dexterity = dexterity: The Dexterity that a weapon replaces yours with
    .talent = talent: The Talent that a weapon replaces yours with
    .hearts = hearts: A shield's hearts (3 by default)
    .hp = hp: The HP that a potion or a fairy restores (4 to a heart)
    .race = race: The race that a mask turns you into
    .equip = equip: Equip it at once
    .player = player: For a GM, whose sheet
    .secret = secret: Known only to the players concerned and the GMs
    .effect = effect: What its holder reads of it
cmd-item-remove = remove: Take an item off your sheet
    .item = item: Which item
    .quantity = quantity: How many (1 by default)
    .player = player: For a GM, whose sheet
    .secret = secret: Known only to the players concerned and the GMs
cmd-item-give = give: Give an item to another player
    .item = item: Which item
    .to = to: Who gets it
    .quantity = quantity: How many (1 by default)
    .player = player: For a GM, who gives
    .secret = secret: Known only to the players concerned and the GMs
cmd-item-equip = equip: Put on a mask or an armour, or take up a weapon or a shield
    .item = item: Which item
    .player = player: For a GM, whose sheet
cmd-item-unequip = unequip: Put an equipped item away
    .item = item: Which item
    .player = player: For a GM, whose sheet
cmd-item-use = use: Drink a potion, release a fairy, or use an item
    .item = item: Which item
    .on = on: Whom a potion or a fairy heals (you by default)
    .player = player: For a GM, who uses it
cmd-item-edit = edit: Rename an item, change its kind or its figures, or repair a shield
    .item = item: Which item
    .repair = repair: Fill a shield's bar again
    .name = name: Its new name
    .kind = kind: What it really is
    .quantity = quantity: How many you have
    .power = power: The Power of a weapon, an armour or a shield
    .magic = magic: The Magic that a weapon replaces yours with
    .dexterity = dexterity: The Dexterity that a weapon replaces yours with
    .talent = talent: The Talent that a weapon replaces yours with
    .hearts = hearts: The size of a shield's bar
    .hp = hp: The HP that a shield has left, or that a potion or a fairy restores
    .race = race: The race that a mask turns you into
    .player = player: For a GM, whose sheet
    .effect = effect: What its holder reads of it
gear =
    .weapon = Weapon
    .armour = Armour
    .shield = Shield
    .mask = Mask
    .potion = Potion
    .fairy = Fairy
    .other = Other
gear-needs =
    .weapon = A weapon takes only the attributes that it replaces, such as `power`.
    .armour = An armour needs `power`, and no other figure.
    .shield = A shield needs `power`, may have `hearts`, and takes no other figure.
    .mask = A mask takes only the `race` that it turns you into, if any.
    .potion = A potion needs the `hp` that it restores, and no other figure.
    .fairy = A fairy takes only the `hp` that it restores.
    .other = An ordinary item takes no figure. Choose another `kind`, or leave the figures out.
item-figures = These figures do not suit this item. { $needs }
# Never shown: single words that give an item's kind away in its name, with or without a final s.
gear-nouns =
    .weapon = weapon sword blade dagger knife axe bow crossbow slingshot spear mace hammer club boomerang
    .armour = armour armor mail chainmail breastplate cuirass plate tunic
    .shield = shield buckler
    .mask = mask
    .potion = potion elixir medicine
    .fairy = fairy fairies
item-ask = What kind of item is **{ $item }**? I will add it as soon as you choose.
item-ask-field =
    .power = Its Power
    .hp = The HP that it restores (4 to a heart)
    .race = The race that it turns you into
item-edited = ✏️ **{ $who }**: { $old } → { $new }.
item-not-shield = Only a shield can be repaired, and **{ $item }** is not one. Give it the `kind` shield if it should be.
item-shield-overfull = This shield's bar holds { $most } HP. Lower `hp`, or raise `hearts`.
item-rename-taken = { $holder } already has an item called **{ $item }**. Choose another name.
item-counted = { $name }{ $n ->
        [1] {""}
       *[other] {" "}×{ $n }
    }
item-line = { $icon } **{ $item }**{ $count ->
        [0] {""}
       *[other] {" "}({ $details })
    }
item-base = { $attribute } { $base }
item-bar = { $bar } HP
item-restores = +{ $hp } HP
item-in-use = equipped
item-worn =
    .weapon = { item-in-use }
    .armour = { item-in-use }
    .shield = { item-in-use }
    .mask = { item-in-use }
    .potion = { item-in-use }
    .fairy = { item-in-use }
    .other = { item-in-use }
item-none = No items.
item-holder = {"**"}{ $name }**
item-added = 🎒 **{ $who }** gains { $item }.{ $waits ->
        [yes] {" "}It has no effect until `/item equip`.
       *[no] {""}
    }
item-removed = 🎒 **{ $who }** parts with **{ $item }**{ $left ->
        [0] .
       *[other] {" "}({ $left } left).
    }
item-given = 🎁 **{ $who }** gives **{ $to }** { $item }.
item-equipped = 🎒 **{ $who }** equips { $item }.
item-transformed = ✨ **{ $who }** changes shape with { $item }.
item-unequipped = 🎒 **{ $who }** puts **{ $item }** away.
item-used = 🎒 **{ $who }** uses **{ $item }** ({ $left ->
        [0] none
       *[other] { $left }
    } left).
item-used-kept = 🎒 **{ $who }** uses **{ $item }**, and keeps it.
item-used-on = 🎒 **{ $who }** uses **{ $item }** on **{ $on }**.
item-used-from-bag = 👜 **{ $who }** uses **{ $item }** from the shared bag ({ $left ->
        [0] none
       *[other] { $left }
    } left).
item-healed =
    { $used }
    {"**"}{ $who }** recovers { $hp } HP: { $hearts }
item-unknown = { $holder } has no “{ $item }”. Pick one of the suggestions.
item-in-bag = {"**"}{ $item }** is in the shared bag. Take it out first, with `/bag take`.
item-only = { $holder } has only { $n } of “{ $item }”. Lower the `quantity`.
item-full = { $holder } already has { $limit } different items, which is the limit. Remove one first.
item-stack-full = A stack of **{ $item }** holds { $limit } at most. Lower the `quantity`.
item-name-taken = { $holder } already has an item called **{ $item }**, with other figures. Rename one of them with `/item edit`, or choose another name.
item-already = { $equipped ->
        [yes] **{ $item }** is already equipped. `/item unequip` puts it away.
       *[no] **{ $item }** is not equipped. `/item equip` puts it on.
    }
item-not-worn = {"**"}{ $item }** is not something to equip. Use it with `/item use`.
item-not-consumable = {"**"}{ $item }** is not used up. Equip it with `/item equip`, or name it as the `item` of a `/roll`.
item-full-bar = {"**"}{ $who }** already has a full bar, so nothing was spent. Keep it for later.
item-unhealable = { $dead ->
        [yes] It is too late for **{ $who }**,
       *[no] Nothing can heal **{ $who }**,
    } so nothing was spent. Keep it for someone else.
item-same-player = That takes two. Choose another player.

## Rupees

cmd-rupees = rupees: Your character's purse
cmd-rupees-earn = earn: Add rupees to your purse
    .amount = amount: How many rupees
    .reason = reason: Where they come from
    .player = player: For a GM, whose purse
    .secret = secret: Known only to the players concerned and the GMs
cmd-rupees-spend = spend: Take rupees from your purse
    .amount = amount: How many rupees
    .reason = reason: What they pay for
    .player = player: For a GM, whose purse
    .secret = secret: Known only to the players concerned and the GMs
cmd-rupees-give = give: Give rupees to another player
    .amount = amount: How many rupees
    .to = to: Who gets them
    .reason = reason: What for
    .player = player: For a GM, who gives
    .secret = secret: Known only to the players concerned and the GMs
rupees-for = { $sum } ({ $reason })
rupees-earned = 💎 **{ $who }** earns { $sum }. Purse: **{ $purse }**.
rupees-spent = 💎 **{ $who }** spends { $sum }. Purse: **{ $purse }**.
rupees-given = 💎 **{ $who }** gives **{ $to }** { $sum }. Purses: **{ $purse }** and **{ $theirs }**.
rupees-short = { $holder } has only { $n } { $n ->
        [one] rupee
       *[other] rupees
    }: { $missing } short. Try a smaller amount.
rupees-full = { $holder } cannot hold more than { $limit } rupees. Try a smaller amount.

## The shared bag

cmd-bag = bag: A bag that two players share
cmd-bag-share = share: Offer to share a bag with another player
    .with = with: Who shares it with you
    .player = player: For a GM, who offers
cmd-bag-show = show: Look in the shared bag
    .player = player: Whose bag (yours by default)
cmd-bag-put = put: Put an item or rupees in the shared bag
    .item = item: Which item
    .quantity = quantity: How many of it (1 by default)
    .rupees = rupees: How many rupees
    .player = player: For a GM, from whose sheet
cmd-bag-take = take: Take an item or rupees from the shared bag
    .item = item: Which item
    .quantity = quantity: How many of it (1 by default)
    .rupees = rupees: How many rupees
    .player = player: For a GM, onto whose sheet
cmd-bag-leave = leave: Stop sharing; what is in the bag goes to the other player
    .player = player: For a GM, who leaves
bag-holder = The shared bag
bag-offered = 👜 **{ $first }** offers to share a bag with **{ $second }**.
bag-accept = Share the bag
bag-decline = Decline
bag-declined = 👜 **{ $first }** and **{ $second }** will not share a bag.
bag-off = 👜 This offer is closed. `/bag share` makes a new one.
bag-shared = 👜 **{ $first }** and **{ $second }** share a bag.
bag-ready =
    { $shared }
    -# Open it from **Sheet**, **Items**, **Bag**. A fairy in the bag watches over both.
bag-moved = 👜 **{ $who }** { $inward ->
        [yes] puts **{ $what }** in
       *[no] takes **{ $what }** from
    } the shared bag.
bag-left = 👜 **{ $player }** stops sharing a bag.{ $empty ->
        [yes] {""}
       *[no] {" "}What it held goes to **{ $heir }**.
    }
bag-none = {"**"}{ $player }** shares no bag. Offer one with `/bag share`.
bag-already = {"**"}{ $player }** already shares a bag, and must first use `/bag leave`.
bag-not-invited = This offer is for **{ $player }** to answer. Make your own with `/bag share`.
bag-what = Choose an item, a number of rupees, or both.
