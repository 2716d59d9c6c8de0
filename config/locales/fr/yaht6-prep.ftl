# Yaht-6 : ce que prépare un MJ, et les boutiques.

cmd-prep-show = voir: Ouvrir le panneau Prépa
cmd-prep-item = objet: Définir un objet du catalogue de la table, ou le modifier
    .name = nom: Un nouveau nom, ou l'objet à modifier
    .kind = type: Ce que c'est
    .price = prix: En rubis
    .power = puissance: D'une arme, d'une armure ou d'un bouclier
    .magic = magie: La base qu'il donne à un jet
    .dexterity = dextérité: La base qu'il donne à un jet
    .talent = talent: La base qu'il donne à un jet
    .hearts = cœurs: D'un bouclier
    .hp = pv: Ce que rend une potion ou une fée
    .race = race: D'un masque de transformation
    .note = note: Pour les seuls MJ
    .known = connu: Le suggérer aux joueurs avant même qu'ils le rencontrent
    .effect = effet: Ce qu'en lit son porteur
    .duration = durée: Combien de temps il agit, comme « 30 min » ou « 3 tours »
    .tick = cadence: Ce qu'il rend ou coûte en chemin, comme « +1 / 10 min »
cmd-prep-give = donner: Donner d'un coup à un joueur plusieurs objets du catalogue
    .items = objets: Une liste, comme « Épée de fer, 2 Fée »
    .player = joueur: Qui les reçoit
    .secret = secret: Connu du seul joueur et des MJ
cmd-prep-encounter = rencontre: Préparer une rencontre, ou changer ses adversaires
    .name = nom: Seuls les MJ le voient
    .foes = adversaires: Des PNJ préparés, comme « 3 Stalfos, Odolwa »
cmd-prep-shop = boutique: Préparer une boutique, ou changer ses rayons
    .name = nom: Un nouveau nom, ou la boutique à modifier
    .items = objets: Une liste d'objets du catalogue
    .price = prix: Le leur dans cette boutique (celui du catalogue par défaut)
    .stock = stock: Combien de chacun (sans fin par défaut)
    .remove = retirer: Les retirer plutôt des rayons
    .buyback = rachat: La part du prix à laquelle elle rachète un objet, en pourcentage
cmd-prep-delete = supprimer: Supprimer quelque chose de préparé
    .among = parmi: De quelle sorte
    .name = nom: Son nom exact

## Le panneau

prep =
    .title = Prépa
    .heading = 🗂️ Préparation
    .intro = -# Pour tout préparer d'un coup, remplis le **Tableur**, puis envoie-le avec **Importer**.
    .file = prepa
    .export = Tableur
    .import = Importer
    .import-file = Ton tableur
    .import-formats = CSV, XLSX, ODS ou XLS. Tu verras ce qui change avant de confirmer.
    .open-shop = Ouvrir une boutique ici…
    .pick = Voir ou modifier…
    .new = Créer
    .confirm = Confirmer
    .power = Une Puissance de l'échelle…
    .known = Connu des joueurs
    .price = Prix en rubis
    .note = Note, pour les seuls MJ
    .foes = Les PNJ préparés, et combien
    .how-to-start = -# Elle se lance depuis **Adversaires** ou **Prépa**.
    .stock = Ajouter depuis le catalogue…
    .shelf = Prix ou stock
    .unstock = Retirer des rayons…
    .in-stock = En stock
    .unchanged = Inchangé
    .reset = Réinitialiser les champs vides
    .reset-hint = Prix du catalogue et stock illimité
drawer =
    .npcs = PNJ
    .wares = Objets
    .encounters = Rencontres
    .shops = Boutiques
drawer-purpose =
    .npcs = Une scène en reçoit des copies : aucun combat ne les abîme.
    .wares = Ton catalogue. Il contient aussi quelques armes, armures, remèdes et masques de départ, prêts dans **Donner** et dans les boutiques.
    .encounters = Des groupes de PNJ préparés, qui entrent en scène d'un seul geste.
    .shops = Des rayons d'objets du catalogue, avec prix et stocks.
prep-shelves = { $n } { $n ->
        [one] article
       *[other] articles
    }
prep-saved = 🗂️ { $new ->
        [yes] Ajout à la préparation : **{ $name }**.
       *[no] Modification dans la préparation : **{ $name }**.
    }
prep-deleted = 🗂️ Suppression dans la préparation : **{ $name }**.
prep-unknown = Rien n'est préparé sous le nom « { $name } ». Choisis l'une des suggestions.
prep-kind-needed = Je ne devine pas ce qu'est **{ $name }**. Indique aussi son `type`.
prep-items-needed = Indique de quels `objets` il s'agit.
prep-handed = 🎁 **{ $who }** reçoit { $items }.
prep-too-many-handed = Donne { $limit } objets différents au plus à la fois.
ware-unknown = Le catalogue n'a pas d'objet « { $name } ». Choisis l'une des suggestions, ou définis-le avec `/prépa objet`.
ware-priced = { $item } · 💎 { $price }
ware-known = -# { $known ->
        [yes] Il est proposé aux joueurs qui ajoutent un objet.
       *[no] Les joueurs l'ignorent tant qu'il n'est pas donné ou vendu en public.
    }

## Tableurs

column =
    .type = type
    .name = nom
    .power = puissance
    .magic = magie
    .dexterity = dextérité
    .talent = talent
    .hearts = cœurs
    .fire = feu
    .lightning = électricité
    .frost = gel
    .attack = attaque
    .parts = parties
    .loot = butin
    .drops = laisse
    .encounter = rencontre
    .hp = pv
    .race = race
    .price = prix
    .shop = boutique
    .count = nombre
    .note = note
    .effect = effet
    .duration = durée
    .tick = cadence
    .buyback = rachat
# D'autres en-têtes de même sens, d'un mot chacun.
column-aliases =
    .type = type
    .name = nom
    .power = pui
    .magic = mag
    .dexterity = dex
    .talent = tal
    .hearts = cœurs
    .fire = feu
    .lightning = foudre
    .frost = glace
    .attack = attaque
    .parts = parties
    .loot = butin
    .drops = laisse
    .encounter = rencontre
    .hp = vie pdv santé
    .race = race
    .price = coût tarif rubis
    .shop = magasin marchand vendeur échoppe
    .count = quantité qté qt nb nbr nbre
    .note = description descriptif commentaire remarque
    .effect = effet
    .duration = durée
    .tick = cadence
    .buyback = reprise
# Les trois suivants ne sont jamais affichés, sauf `npc` : des mots qu'un classeur peut contenir, avec ou sans s final.
prep-type =
    .npc = pnj
    .foes = adversaire monstre ennemi créature bestiaire
    .items = objet article équipement
    .armours = armure
    .fairies = fée
prep-words =
    .fillers = le la l de du d en au à mes liste max maximum points pts base unitaire achat mj sous grand général vulnérabilité faiblesse
    .and = et
    .totals = total totaux
    .sums = somme moyenne
    .free = gratuit gratuite offert offerte
    .endless = illimité illimitée infini infinie
prep-units =
    .hearts = cœur
    .hp = pv pdv
    .rupees = rubis
    .dice = dé
prep-example =
    .foes = 3 Stalfos, Odolwa
    .drops = Petite clé, 2 Fée
prep-exported = { $template ->
        [yes] 📥 Rien n'est encore préparé : voici un modèle. Remplace ses exemples, puis envoie-le avec `/prépa importer`.
       *[no] 📥 Voici toute ta préparation. Modifie-la, puis renvoie-la avec `/prépa importer`.
    }
prep-exported-part = 📥 Fichier { $number } sur { $count } : ta préparation ne tient pas en un seul. Renvoie chacun avec `/prépa importer`.
prep-ask =
    .what = { $doubtful ->
        [yes] Ces lignes de **{ $tab }** n'ont qu'un nom : ce sont peut-être des titres. De quoi s'agit-il ?
       *[no] **{ $tab }** n'a pas de colonne `type`. Que sont ses lignes ?
    }
    .row = { $text } (ligne { $row })
    .pick = Ce sont…
    .none = Des titres, ou rien à importer
prep-read =
    .npc = 👤 **{ $name }** ({ $details })
    .loot = butin { $n }d6
    .drops = laisse { $items }
    .note = « { $text } »
    .more = { $line } · { $detail }
    .foe = ⚔️ { $place } : { $foe }
    .shelf = 🛒 { $place } : { $item }
prep-preview =
    .title = 🗂️ Importer ceci ?
    .new = {"**"}Nouveautés ({ $n }) :**
    .changed = {"**"}Modifications ({ $n }) :**
    .unchanged = {"**"}Sans changement ({ $n }) :**
    .columns = ⚠️ **Colonnes ignorées ({ $n }) :**
    .tabs = ⚠️ **Onglets ignorés, masqués ou sans rapport ({ $n }) :**
    .rows = ⚠️ **Lignes laissées de côté ({ $n }) :**
    .row = { $text } ({ $tab }, ligne { $row })
    .removed = ⚠️ **Retraits ({ $n }) :**
    .restocked = ⚠️ **Stocks remplacés ({ $n }) :**
prep-guessed = -# Ce fichier n'est pas en Unicode : je l'ai lu en { $encoding }. Vérifie les accents.
prep-imported = 🗂️ Tableur importé. Nouveautés : { $new }. Modifications : { $changed }.
prep-import-stale = Cet aperçu a déjà été traité, ou n'est plus à jour. Renvoie le fichier avec `/prépa importer`.
prep-nothing-left = Sans ces lignes, le fichier n'a rien à importer.
prep-file-empty = Je ne trouve dans ce fichier aucune ligne sous un en-tête `nom`. `/prépa exporter` donne un modèle.
prep-file-unreadable = Ce fichier est abîmé, protégé par un mot de passe, ou n'est ni un CSV, ni un XLSX, ni un ODS, ni un XLS. Enregistre-le de nouveau dans l'un de ces formats.
prep-file-too-large = Ce fichier est trop gros : les limites sont de { $limit } Mio une fois décompressé, de { $tabs } onglets et d'un million de cellules.
prep-file-too-long = Ce fichier a plus de { $limit } lignes. Coupe-le en plusieurs.
prep-file-quote = Un guillemet s'ouvre ligne { $row } et ne se referme jamais : rien n'a été importé.
prep-column-twice = L'onglet « { $tab } » a deux colonnes `{ $column }`. N'en garde qu'une.
prep-faults = ⚠️ Rien n'a été importé. { $n ->
        [one] Corrige ceci, puis renvoie le fichier :
       *[other] Corrige ces { $n } cellules, puis renvoie le fichier :
    }
prep-fault = • **{ $tab }, ligne { $row }, { $column }** : { $why }
prep-fault-blank = Cette cellule doit être remplie.
prep-fault-type = « { $typed } » n'est pas un type : pnj, arme, armure, bouclier, masque, potion, fée ou autre.
prep-fault-figure = « { $typed } » n'est pas un nombre entier de { $least } à { $most }.
prep-fault-hearts = « { $typed } » n'est pas un nombre de cœurs, par quarts, jusqu'à { $most }.
prep-fault-vulnerability = « { $typed } » n'est ni 0, ni 50, ni 100, ni 200 %.
prep-fault-formula = « { $typed } » est une formule en erreur, ou enregistrée sans son résultat.
prep-fault-bar = Les cœurs de cette ligne disent autre chose : un cœur vaut { $heart } PV.
prep-fault-full = • La table aurait { $total } éléments d'une même sorte, et en garde { $limit } au plus.
prep-fault-race = « { $typed } » n'est pas une race : { $known }.
prep-fault-differs = La ligne { $row } de « { $tab } » dit autre chose, pour le même nom.
prep-fault-unused = Cette colonne ne sert pas pour ce type. Vide la cellule, ou change le type.
prep-fault-twice = Cette boutique a déjà cet objet, sur une autre ligne.
prep-fault-shop-full = Une boutique a { $limit } articles au plus.

## Boutiques

cmd-shop = boutique: Les boutiques ouvertes dans ce salon
cmd-shop-open = ouvrir: Pour un MJ, ouvrir ici une boutique préparée
    .name = nom: Quelle boutique
cmd-shop-buy = acheter: Acheter un objet dans une boutique ouverte ici
    .item = objet: Quel objet
    .quantity = quantité: Combien (1 par défaut)
    .player = joueur: Pour un MJ, qui achète
cmd-shop-price = prix: Pour un MJ, changer un prix jusqu'à la fermeture
    .item = objet: Quel objet
    .price = prix: En rubis
cmd-shop-close = fermer: Pour un MJ, fermer une boutique
    .name = nom: Quelle boutique (la dernière ouverte par défaut)
shop =
    .pick = Acheter…
    .close = Fermer (MJ)
    .closed = 🛒 Cette boutique est fermée.
    .unpriced = prix à débattre
    .haggle = Changer le prix
    .new-price = Son prix, jusqu'à la fermeture
    .no-sheet = Il faut un personnage pour acheter. Crée le tien avec **Fiche**.
    .several = Plusieurs…
    .sell = Vendre…
    .buyback = Rachat
    .rate = Part du prix, en pourcentage
    .rate-hint = Ce que cette boutique paie pour un objet du catalogue. À 0, elle ne rachète rien.
shop-line-unpriced = { $item } · prix à débattre
shop-line-stock = { $item } · { $n ->
        [0] épuisé
       *[other] reste { $n }
    }
shop-purse = -# { $who } a { $n } rubis{ $missing ->
        [0] .
       *[other] , il en manque { $missing }.
    }
shop-buy = Acheter pour { $price }
shop-opened = 🛒 La boutique **{ $name }** ouvre.
shop-closed = 🛒 La boutique **{ $name }** ferme.
shop-bought = 🛒 **{ $who }** achète { $item } pour 💎 { $price }. Bourse : **{ $purse }**.
shop-haggled = 🤝 **{ $item }** coûte désormais 💎 { $price }.
shop-same-price = C'est déjà son prix.
shop-empty = **{ $name }** n'a rien à vendre. Garnis ses rayons dans **Prépa**.
shop-not-open = Aucune boutique de ce nom n'est ouverte dans ce salon.
shop-lacks = { $any ->
        [yes] Aucune boutique ne vend « { $item } » ici. Choisis l'une des suggestions.
       *[no] Aucune boutique n'est ouverte dans ce salon. Un MJ en ouvre une depuis **Prépa**.
    }
shop-no-price = **{ $item }** n'a pas encore de prix. Demande au MJ d'en fixer un.
shop-short = { $n ->
        [0] Il n'y a plus de **{ $item }**.
       *[other] Il ne reste que { $n } **{ $item }**.
    }
prep-fault-count = Un nombre va avec une rencontre ou une boutique. Indiques-en une, ou vide la cellule.
