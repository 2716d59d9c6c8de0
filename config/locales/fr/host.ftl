# Ce que l'hôte lit dans le terminal quand le bot ne peut pas démarrer.

setting-token-missing =
    DISCORD_TOKEN n'est pas défini. Crée un bot sur https://discord.com/developers/applications, copie son jeton depuis la page Bot, puis définis DISCORD_TOKEN dans l'environnement ou dans un fichier .env.
    Pour essayer le jeu sans jeton, lance : yaht6 play
setting-token-rejected = Discord n'accepte pas DISCORD_TOKEN. Sur https://discord.com/developers/applications, ouvre la page Bot, choisis Reset Token et mets le nouveau jeton, en entier, dans DISCORD_TOKEN : dans le fichier .env, si tu en as un.
token-mistaken = DISCORD_TOKEN ressemble { $what ->
        [id] à l'identifiant de l'application (Application ID)
        [key] à la clé publique (Public Key)
       *[secret] au secret du client (Client Secret)
    }, qui n'est pas le jeton du bot. Sur https://discord.com/developers/applications, ouvre la page Bot, choisis Reset Token et copie ce qui s'affiche.
setting-dotenv-unreadable = Le fichier .env est illisible ({ $cause }). Vérifie ses permissions.
setting-dotenv-line = Cette ligne est illisible. Écris NOM=valeur, avec la valeur entre 'apostrophes' si elle contient une espace ou une barre oblique inverse, ou entre "guillemets droits" si elle contient une apostrophe. Sinon, fais commencer la ligne par # pour en faire un commentaire.
setting-dotenv-unset = Cette ligne utilise { $name }, qui n'a pas de valeur. Définis-le plus haut, ou mets toute la valeur entre 'apostrophes' pour garder son $.
setting-unknown = { $name } n'est pas un réglage. Vérifie son orthographe dans .env.example.
setting-number = { $name } doit être un nombre entier de 0 à { $most }. Retire ce réglage pour utiliser { $default }.
setting-log-format = YAHT6_LOG_FORMAT doit valoir text ou json.
setting-metrics = YAHT6_METRICS doit être un port, comme 9100, ou une adresse, comme 0.0.0.0:9100
setting-database-url = DATABASE_URL doit désigner un fichier SQLite, par exemple sqlite://yaht6.db
setting-api-url = DISCORD_API_URL doit être une adresse comme http://127.0.0.1:8080. Retire ce réglage pour utiliser Discord lui-même.
setting-dice-not-loopback = YAHT6_SCRIPTED_DICE sert aux tests : DISCORD_API_URL doit alors être une adresse locale (loopback), comme http://127.0.0.1:8080. Retire ce réglage pour jouer.
setting-dice-face = YAHT6_SCRIPTED_DICE doit être une liste de faces, comme 1,2,4,4,5, et « { $typed } » n'en est pas une.
setting-log-filter = RUST_LOG doit être un filtre comme warn,yaht6=info
setting-config-folder = YAHT6_CONFIG doit être un dossier, et { $folder } est illisible ({ $cause }).
setting-config-stray = YAHT6_CONFIG contient { $file }, qui n'est pas un fichier de données. Retire-le, ou donne-lui l'un de ces noms : { $known }.
setting-fault = { $place } : { $cause }
database-unusable = Impossible d'ouvrir la base { $path } ({ $cause }). Vérifie que DATABASE_URL désigne un fichier SQLite, dans un dossier où tu peux écrire.
database-in-use = Un autre yaht6 utilise déjà { $path }. Arrête-le d'abord, ou donne à celui-ci son propre DATABASE_URL.
database-lost = La base { $path } a disparu ou est vide, contrairement à ses copies quotidiennes. Pour la retrouver, lance : yaht6 backup --restore "{ $copy }". Pour repartir de zéro, sors les copies de ce dossier.
database-newer = { $path } a été écrit par un yaht6 plus récent, et n'a pas été modifié. Mets yaht6 à jour, ou restaure une sauvegarde.
database-foreign = { $path } n'est pas une base yaht6, et n'a pas été modifié. Indique un autre fichier dans DATABASE_URL ou sur la ligne de commande, ou restaure une sauvegarde saine.
database-damaged = { $path } est endommagé ({ $cause }). Reviens à une sauvegarde saine, par exemple une copie quotidienne du même dossier, avec : yaht6 backup --restore FICHIER
start-metrics = Impossible d'écouter sur YAHT6_METRICS ({ $cause }). Choisis un autre port.
start-discord = Discord est injoignable, ou a refusé le bot ({ $cause }). Vérifie le réseau, HTTPS_PROXY et DISCORD_API_URL, puis relance.
start-interactions-endpoint = Cette application a une « Interactions Endpoint URL » : Discord y enverrait ses commandes. Vide ce champ dans General Information, sur le portail des développeurs.
stop-shards = Le bot est maintenant sur trop de serveurs pour son nombre de shards. Relance-le, et il en ouvrira davantage.
stop-gateway = Discord refuse définitivement le bot (code { $code } de la passerelle). Mets yaht6 à jour, puis relance.

## Le premier démarrage

welcome =
    Bienvenue dans yaht6. Il lui faut le jeton d'un bot Discord, qui s'obtient en deux minutes :
    {"  "}1. Ouvre https://discord.com/developers/applications et choisis New Application.
    {"  "}2. Sur sa page Bot, choisis Reset Token, puis Copy. Il n'y a rien d'autre à régler.
    {"  "}3. Colle le jeton ici et appuie sur Entrée. Il ne s'affichera pas. Pour quitter, appuie sur Entrée sans rien coller.
    Le jeton est le mot de passe du bot : ne le donne à personne.
welcome-rejected =
    Discord n'accepte pas le jeton du bot : il a été réinitialisé, ou il est incomplet. Pour en donner un autre :
    {"  "}1. Ouvre ton application sur https://discord.com/developers/applications.
    {"  "}2. Sur sa page Bot, choisis Reset Token, puis Copy.
    {"  "}3. Colle le jeton ici et appuie sur Entrée. Il ne s'affichera pas. Pour quitter, appuie sur Entrée sans rien coller.
welcome-in-environment = Ce jeton ne servira que cette fois : l'ancien est dans la variable d'environnement DISCORD_TOKEN, c'est là qu'il faut le changer.
welcome-prompt = Jeton :
welcome-save = Enregistrer le jeton dans le fichier { $file } de ce dossier, pour les prochains démarrages ? [O/n]
welcome-saved = Le jeton est enregistré dans { $file }. Lance désormais yaht6 depuis ce dossier.
welcome-not-saved = Impossible d'écrire dans { $file } ({ $cause }) : le jeton ne servira que cette fois. La prochaine, lance yaht6 depuis un dossier où tu peux écrire.
welcome-next =
    Le bot démarre. Invite-le sur ton serveur avec ce lien, puis tapes-y /jouer :
    { $link }
    Il répond tant que ce terminal reste ouvert. Ctrl-C l'arrête.

## yaht6 check

cli-check = Signale ce qui ne va pas dans les réglages, les données de jeu et la base
    .online = Interroge aussi Discord sur le jeton, les commandes, les émojis et les serveurs, et ouvre sa passerelle
check-settings = Réglages : aucune erreur.
check-data = Données de jeu : aucune erreur.
check-database-absent = Base : le fichier { $path } sera créé au premier démarrage.
check-database = Base : aucune erreur dans { $path } (tables : { $tables }, entrées du journal : { $entries }).
check-read-only = Impossible d'écrire dans { $path }. Le compte qui lance le bot doit en avoir le droit.
check-record = { $path } : enregistrement { $id } ({ $kind }) : { $cause }
check-record-version = sa version, { $version }, est inconnue
check-more = { $path } : et { $n } autres enregistrements en erreur.
online-token = Jeton : Discord l'accepte, pour l'application { $name }.
online-code-grant = Le lien d'invitation ne fonctionnera pas tant que « Requires OAuth2 Code Grant » est activé. Désactive cette option sur la page Bot du portail des développeurs.
online-commands = Commandes : les { $n } sont à jour.
online-commands-none = Aucune commande n'est encore enregistrée. Lance le bot, qui s'en chargera.
online-commands-differ = Les commandes que connaît Discord diffèrent de celles de ce bot : { $names }. Lance ou relance le bot, qui les enregistrera. Si l'écart revient, arrête tout autre programme qui utilise ce jeton.
online-emojis = Émojis : les { $n } sont là.
online-emojis-missing = Il manque { $missing } des { $n } émojis : les dés ne s'affichent donc pas en images. Lance ou relance le bot, qui les enverra ; s'il n'y arrive pas, ses traces diront pourquoi.
online-servers = Serveurs ({ $n }) : { $names }
online-servers-many = Serveurs ({ $n }{ $more ->
        [yes] {" "}ou plus
       *[no] {""}
    }), dont : { $names }
online-servers-none = Serveurs : aucun pour l'instant. Ouvre le lien d'invitation pour ajouter le bot au tien.
online-asides = Les apartés demandent « Créer des fils privés », qui manque au rôle du bot sur : { $names }. Rouvre le lien d'invitation pour chacun, ou accorde-le sur place.
online-gateway = Passerelle : { $address } répond.
online-gateway-closed = La passerelle { $address } est injoignable ({ $cause }) : le bot resterait hors ligne. { $direct ->
        [yes] Autorise les WebSockets vers cette adresse dans ton pare-feu. HTTPS_PROXY ne sert pas tant que DISCORD_API_URL est défini.
       *[no] Autorise les WebSockets vers cette adresse dans ton pare-feu, ou dans le proxy de HTTPS_PROXY si tu en as un.
    }
online-logins = Connexions restantes aujourd'hui : { $left } sur { $total }.
online-logins-scarce = Connexions restantes aujourd'hui : seulement { $left } sur { $total }, et Discord révoque le jeton si elles s'épuisent. Le compte repart dans { $hours } h. Cherche dans les traces ce qui fait redémarrer le bot, et arrête tout autre programme qui utilise ce jeton.
online-invite = Lien d'invitation : { $link }
online-account = Pour l'ajouter à un compte : { $link }

## yaht6 backup

cli-backup = Copie la base dans un nouveau fichier, même pendant que le bot tourne
    .file = La sauvegarde
    .restore = Remet plutôt cette sauvegarde à la place de la base (arrête d'abord le bot)
backup-done = La base { $database } est sauvegardée dans { $file }
restore-in-use = Un yaht6 en marche utilise { $path }. Arrête-le d'abord, puis restaure.
backup-exists = { $file } existe déjà. Choisis un nouveau nom, pour ne perdre aucune sauvegarde.
backup-missing = Il n'y a pas de base à l'emplacement { $path }. Vérifie le chemin, DATABASE_URL et le dossier où tu te trouves.
backup-failed = Impossible de copier { $from } vers { $to } ({ $cause }). Rien n'a changé. Vérifie les permissions du dossier et l'espace libre.
restore-done = La sauvegarde { $file } est restaurée dans { $database }
restore-aside = La base qui s'y trouvait est conservée sous le nom { $aside }

## Ce que lit la table quand l'hôte a une panne

too-fast = Tu vas trop vite : cette action n'a pas compté. Attends quelques secondes, puis réessaie.
fault-disk-full = Mon disque est plein, donc rien n'a changé. Demande à la personne qui héberge le bot de libérer de la place, puis réessaie.
fault-read-only = Ma base de données est en lecture seule, donc rien n'a changé. Demande à la personne qui héberge le bot de lancer `yaht6 check`, puis réessaie.
fault-busy = Ma base de données est occupée, donc rien n'a changé. Réessaie dans un instant.
setting-games = YAHT6_GAMES contient « { $typed } ». Indique un ou plusieurs jeux parmi { $known }, séparés par des virgules.
