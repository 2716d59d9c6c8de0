# Yaht-6: what the table does not know of a sheet.

cmd-character-reveal = reveal: Tell the table a secret of your sheet
    .secret = secret: Which one (all of them by default)
    .player = player: For a GM, whose sheet
figure-closed = 🔒
sheet-whole-hearts = A character's bar is made of whole hearts, of 4 HP each.
sheet-secrets = Secrets · { $n }
sheet-secrets-intro = -# 🤫 Only this character's player and the GMs know:
secret-body = { $race } ({ $bases })
secret-named = **{ $name }**
secret-gone = { $what } (gone)
secret-shared = 🤫 **{ $who }** knows: { $news }
secret-revealed = 👁 The table learns this of **{ $who }**: { $what }
secret-none = **{ $who }** has no such secret.
secret-unknown = No secret of this sheet is like “{ $typed }”. Pick one of the suggestions.
rupees-slipped = 💎 **{ $who }** slips { $sum } to **{ $to }**.
healed-unsaid = 💚 **{ $who }** is healed: { $hearts }
item-then =
    { $used }
    { $outcome }
known-to-all =
    { $news }
    -# 📢 The whole table can see this, even from a private thread.
