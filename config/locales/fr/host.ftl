# Ce que l'hôte lit dans le terminal quand le bot ne peut pas démarrer.

setting-token-missing =
    DISCORD_TOKEN n'est pas défini. Crée un bot sur https://discord.com/developers/applications, copie son jeton depuis la page Bot, puis définis DISCORD_TOKEN dans l'environnement ou dans un fichier .env.
    Pour essayer le jeu sans jeton, lance : yaht6 play
setting-token-rejected = Discord n'accepte pas DISCORD_TOKEN. Sur https://discord.com/developers/applications, ouvre la page Bot, choisis Reset Token et copie le nouveau jeton en entier.
setting-dotenv-unreadable = Le fichier .env est illisible ({ $cause }). Vérifie ses permissions.
setting-dotenv-line = .env:{ $line } : cette ligne n'est pas de la forme NOM=valeur. Mets entre apostrophes une valeur qui contient des espaces ou des barres obliques inverses.
setting-database-url = DATABASE_URL doit désigner un fichier SQLite, par exemple sqlite://yaht6.db
setting-api-url = DISCORD_API_URL doit être une adresse comme http://127.0.0.1:8080. Retire ce réglage pour utiliser Discord lui-même.
setting-dice-not-loopback = YAHT6_SCRIPTED_DICE sert aux tests : DISCORD_API_URL doit alors être une adresse locale (loopback), comme http://127.0.0.1:8080. Retire ce réglage pour jouer.
setting-dice-face = YAHT6_SCRIPTED_DICE doit être une liste de faces, comme 1,2,4,4,5, et « { $typed } » n'en est pas une.
setting-log-filter = RUST_LOG doit être un filtre comme warn,yaht6=info
setting-config-folder = YAHT6_CONFIG doit être un dossier, et { $folder } est illisible ({ $cause }).
setting-config-stray = YAHT6_CONFIG contient { $file }, qui n'est pas un fichier de données. Retire-le, ou donne-lui l'un de ces noms : { $known }.
setting-config-fault = { $place } : { $cause }
start-database = Impossible d'ouvrir la base { $path } ({ $cause }). Vérifie que DATABASE_URL désigne un fichier SQLite, dans un dossier où tu peux écrire.
start-database-in-use = Un autre yaht6 utilise déjà { $path }. Arrête-le d'abord, ou donne à celui-ci son propre DATABASE_URL.
start-database-newer = { $path } a été écrit par un yaht6 plus récent, et n'a pas été modifié. Mets yaht6 à jour, ou restaure une sauvegarde.
start-discord = Discord est injoignable, ou a refusé le bot ({ $cause }). Vérifie le réseau et DISCORD_API_URL, puis relance.
start-interactions-endpoint = Cette application a une « Interactions Endpoint URL » : Discord y enverrait ses commandes. Vide ce champ dans General Information, sur le portail des développeurs.

cli-check = Check
cli-backup = Backup
