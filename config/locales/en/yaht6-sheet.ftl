# Yaht-6: characters and their sheets.

cmd-character-create = create: Create a Carnival of Time character
    .name = name: The character's name
    .race = race: It sets the attributes, the profile and a perk
    .virtue = virtue: The way that the character goes about things
character-created = 🌱 { $player } creates **{ $name }** ({ $race }, { $virtue }).
sheet-identity = { $race } · { $profile } · { $virtue }
cmd-character = character: Your characters
