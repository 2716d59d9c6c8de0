# Yaht-6: making a character by touch.

newcomer-title = 🌱 A new character
newcomer-intro =
    A race, a Virtue and a name, and you can play. Pick a race to see all that it gives: you can still change your mind.
    -# 🔴 Power · 🟢 Magic · 🟡 Dexterity · 🔵 Talent
newcomer-race = Pick a race…
newcomer-virtue = Now pick your Virtue
    .why = -# Live by it, and the GM raises your rank, which helps your rolls.
newcomer-way =
    .strength = You live for the moment, led by your feelings and wants.
    .wisdom = You observe and think, then act.
    .courage = You aim for the impossible, and no effort stops you.
newcomer-form = { $race } · { $virtue }
newcomer-name = Your character's name
creation-question = ✏️ **{ $name }** · { $question }
creation-specify = Specify
creation-awaited = 🌱 **{ $who }** needs a GM's answer to go on.
    .answer = Answer
creation-answered = 🌱 The GM has answered for **{ $who }**.
