# Yaht-6 : créer un personnage du bout du doigt.

newcomer-title = 🌱 Nouveau personnage
newcomer-intro =
    Une race, une Vertu, un nom, et tu peux jouer. Choisis une race pour voir tout ce qu'elle donne : tu pourras changer d'avis.
    -# 🔴 Puissance · 🟢 Magie · 🟡 Dextérité · 🔵 Talent
newcomer-race = Choisir une race…
newcomer-virtue = Choisis maintenant ta Vertu
    .why = -# Suis-la, et le MJ élève ton rang, ce qui aide tes jets.
newcomer-way =
    .strength = Tu vis l'instant, au gré de tes émotions et de tes envies.
    .wisdom = Tu observes et réfléchis avant d'agir.
    .courage = Tu vises l'impossible, et aucun effort ne t'arrête.
newcomer-form = { $race } · { $virtue }
newcomer-name = Le nom de ton personnage
creation-question = ✏️ **{ $name }** · { $question }
creation-specify = Préciser
creation-awaited = 🌱 **{ $who }** attend la réponse d'un MJ pour continuer.
    .answer = Répondre
creation-answered = 🌱 Le MJ a répondu pour **{ $who }**.
