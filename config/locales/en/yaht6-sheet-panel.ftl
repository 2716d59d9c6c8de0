# Yaht-6: the sheet as a panel.

sheet-vitals = ❤️ **{ $hp }** HP · 💎 { $n } { $n ->
        [one] rupee
       *[other] rupees
    }
sheet-song-line = 🎵 { $song }
sheet-note-line = 📝 { $note }
sheet-play = Play this character
sheet-create = New character
sheet-go =
    .health = HP
    .purse = Rupees
    .bag = Bag
sheet-do =
    .add = Add
    .use = Use
    .equip = { $equipped ->
            [yes] Put away
           *[no] Equip
        }
    .give = Give
    .drop = Drop
    .put = To the bag
    .earn = Earn
    .pay = Spend
    .deposit = Put in
    .withdraw = Take out
    .leave = Stop sharing
    .note = Write
    .song = Song
    .reveal = Reveal all
sheet-menu =
    .switch = Switch character…
    .item = Give, drop, more…
    .spend = Once per session…
    .erase = Erase…
    .lose = Lose HP…
    .regain = Regain HP…
    .give = Give to…
    .heal = Use on…
    .share = Offer a bag to…
    .take = Take one item…
    .reveal = Tell the table…
sheet-field =
    .to = To whom?
    .item = Which item?
    .amount = How many rupees?
    .reason = What for?
    .quantity = How many?
    .note = Your note
    .song = Its title
    .name = The item's name
    .power = Power of a weapon, armour or shield
    .hp = HP that a potion restores
    .hearts = Hearts of a shield
sheet-hp = { $gain ->
        [yes] +
       *[no] −
    }{ $n } HP → { $hp }/{ $most }
sheet-health =
    { $hearts }
    -# A blow that empties the bar is for the GM to deal.
sheet-bag =
    { $sharers }
    -# To put an item in, pick it under **Items**. Whoever stops sharing leaves everything to the other.
    💎 Rupees: { $n }
sheet-no-bag = 👜 Two players can keep items and rupees in one bag. { $alone ->
        [yes] Nobody else has a character yet.
       *[no] It opens once the other accepts.
    }
