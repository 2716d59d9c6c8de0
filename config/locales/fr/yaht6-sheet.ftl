# Yaht-6 : les personnages et leurs fiches.

cmd-character-create = créer: Créer un personnage de Carnival of Time
    .name = nom: Le nom du personnage
    .race = race: Elle fixe les attributs, le profil et un Bonus
    .virtue = vertu: Sa manière d'aborder les choses
character-created = 🌱 { $player } crée **{ $name }** ({ $race }, { $virtue }).
sheet-identity = { $race } · { $profile } · { $virtue }
cmd-character = perso: Tes personnages
