# Addons : ses mots, ses cartes et ses refus.

game-addons = Addons
help-addons =
    Tape `/jouer`, et joue du bout du doigt dès qu'un MJ a choisi Addons avec **Jeu**. **Fiche** crée ton personnage, et retire un d20 de n'importe quelle compétence. Accepte un échec pour nourrir le pot commun, ou refuse-le et lance des d6, puis dépense tes réussites sur la carte. Le MJ demande des tests, et tient le pot, les jauges et les PNJ.
    `/addons jet score:12` se passe de fiche.

## Mots

addons-level =
    .hopeless = nullissime
    .amateur = amateur
    .professional = professionnel
    .brute = brutasse
addons-mode =
    .strict = strict
    .supple = souple
    .successes-too = réussites aussi
    .strict-successes-too = strict avec réussites aussi
addons-dimension =
    .emotional = émotionnelle
    .physical = physique
    .spiritual = spirituelle
addons-kind =
    .addon = addon
    .desagrement = désagrément
    .item = truc temporaire
    .calamity = grosse merde
addons-part =
    .duration = durée
    .zone = zone
addons-powa =
    .range = portée
    .targets = cibles
    .zone = zone
    .duration = durée
addons-unit =
    .days = jours
    .hours = heures
    .minutes = minutes
    .seconds = secondes
addons-span = { $n } { $unit ->
        [days] j
        [hours] h
        [minutes] min
       *[seconds] s
    }
addons-successes = { $n } { $n ->
        [one] réussite
       *[other] réussites
    }
addons-failures = { $n } { $n ->
        [one] échec
       *[other] échecs
    }
addons-uses = { $n } { $n ->
        [one] utilisation
       *[other] utilisations
    }
addons-pouvoir = { $n } Pouvoir
addons-both = { $first } et { $second }
addons-two-lines =
    { $first }
    { $second }
addons-text = { $text }
addons-about = Pour **{ $who }** : { $why }
addons-for = { $what } pour { $whom }
addons-placed = { $what } ({ $place })
addons-skill = { $category } · { $dimension }
addons-score = Score
addons-trait = { $name } { $value }
addons-desagrement = 🩹 { $name } { $value }
addons-calamity = ☠️ { $name } { $value }
addons-item = { $name } +{ $value } ({ $details })
addons-permanent = permanent
addons-permanent-wear = permanent, perd un point dans { addons-uses }
addons-zone = zone de { $metres } m
addons-shift = { $name } { $from } → { $gone ->
        [yes] { $to }, disparaît
       *[no] { $to }
    }

## Le jet

addons-aim-threshold = Seuil { $threshold }
addons-aim-improve = Pour { addons-aim-verb } **{ $name }** : seuil { $threshold }
addons-aim-help = Pour { addons-aim-verb } **{ $name }** chez **{ $whom }** : seuil { $threshold }
addons-aim-verb = { $ill ->
        [yes] soigner
       *[no] augmenter
    }
addons-aim-resist = Contre ☠️ **{ $name }** : seuil { $threshold }
addons-aim-closed = Pour augmenter ou soigner un trait
addons-critical-d6 = Zéro tout rond : seuil { $threshold } + d6 `{ $d6 }`
addons-critical-veiled = Zéro tout rond : d6 `{ $d6 }`
addons-verdict-critical-spare = 🌟 Critique : { addons-successes } en trop
addons-attack = Une attaque
addons-attack-of = { $name } attaque
addons-attacks = { $name } attaque : { $skill }
addons-aim-defend = 🛡️ { $attack } : { $secret ->
        [yes] seuil secret
       *[no] seuil { $threshold }
    }
addons-hurt-more = Ajouter aux dommages (+{ $n })
addons-fumble = 💥 Fumble : deux échecs de plus.
addons-verdict-critical = 🌟 Critique : { addons-successes }
addons-verdict-success = ✅ { addons-successes }
addons-verdict-short = ⚠️ { addons-successes } sur { $threshold }
addons-verdict-failure = ❌ { addons-failures }
addons-accept-or-refuse = Accepte et raconte l'échec, ou refuse-le et ajoute des d6 à la différence.
addons-to-spend = { $sheet ->
        [yes] Reste à dépenser : **{ addons-successes }**, ici ou depuis la fiche.
       *[no] Au-delà du seuil : **{ addons-successes }**.
    }
addons-to-play-out = Reste à interpréter : **{ addons-failures }**.
addons-carried = -# Report des jets précédents : { addons-failures }.
addons-pot-holds = Pot commun : { $n } d6
addons-reserve = Pouvoir : { $n }
addons-accept = Accepter (+{ $n } d6 au pot)
addons-refuse = Refuser : { $dice } d6{ $drawn ->
        [0] {""}
       *[other] , dont { $drawn } du pot
    }
addons-draw = +{ $n } d6 du pot
addons-details = Détail et choix
addons-reopen = Reprendre un jet…
addons-no-dice = Sans dés ({ $n } Pouvoir)
addons-deciding = -# ⏳ Décision en attente.
addons-keep = Garder ce résultat
addons-suffer = Subir la grosse merde
addons-fill = Remplir la jauge (+{ $n })
addons-buy = +1 réussite (1 Pouvoir)
addons-bank = Garder en Pouvoir (+{ $n })
addons-flourish = Mettre dans l'action
addons-narrate = Laisser au récit ({ addons-failures })
addons-hasten-with-success = Délai ÷ 2 (1 réussite)
addons-new-desagrement = Nouveau désagrément
addons-desagrement-examples = Entorse, Trouille, Brûlure…
addons-improve-menu = Augmenter ou soigner…
addons-worsen-menu = Abîmer ou aggraver…
addons-drop-menu = Faire place à la grosse merde : abandonner…
addons-pass-menu = Donner la parole (et 1 Pouvoir) à…

## Ce qui s'est passé

addons-rolled = 🎲 **{ $who }**, { $what } : { $score } − { $d20 }, { $result }
addons-rolled-closed = 🎲 **{ $who }** : { $result }
addons-noted = 🔒 **{ $who }** note un changement sur sa fiche.
addons-helped = 📈 **{ $who }** vient en aide à **{ $whom }**, dont la fiche donne le détail.
addons-threw = 🎲 **{ $who }** lance des d6 ({ $faces }){ $drawn ->
        [0] {""}
       *[other] , dont { $drawn } du pot
    } : { $result }
addons-arrived = 🫙 **{ $who }** rejoint la partie et apporte { $n } d6 au pot.
addons-three-fumbles = 💥 Trois fumbles de suite : le pot gagne { $n } d6, et quelqu'un d'autre prend la parole.
addons-used-up = **{ $who }** perd un truc épuisé : { $name }.
addons-accepted = 🫙 **{ $who }** accepte l'échec : { $n } d6 pour le pot.
addons-kept = **{ $who }** en reste là.
addons-bought = ⚡ **{ $who }** achète une réussite pour 1 Pouvoir.
addons-banked = ⚡ **{ $who }** gagne { $n } Pouvoir (total : { $total }).
addons-absorbed = ⚡ **{ $who }** a une dette de Pouvoir, qui absorbe { addons-successes } (total : { $total }).
addons-flourished = 💪 **{ $who }** met { addons-successes } dans l'action : niveau { $level }.
addons-flourished-more = 💪 **{ $who }** ajoute { addons-successes } à son action.
addons-parried = 🛡️ **{ $who }** pare l'attaque.
addons-struck = 💢 L'attaque porte : { addons-failures } pour **{ $who }**.
addons-your-turn = 🗣️ À toi la parole, avec 1 Pouvoir.
addons-narrated = 🎭 **{ $who }** laisse { addons-failures } au récit.
addons-improved = 📈 **{ $who }** : { $what } ({ $price }).
addons-worsened = 📉 **{ $who }** : { $what } ({ $price }).
addons-resisted = 🛡️ **{ $who }** échappe à la grosse merde : { $name }.
addons-suffered = **{ $who }** subit une grosse merde : { $what }.
addons-passed = 🗣️ **{ $who }** donne la parole à **{ $next }**, qui gagne 1 Pouvoir.
addons-moved = ↔️ **{ $who }** déplace un addon pour { $n } Pouvoir : { $what }.
addons-failed = 🫙 **{ $who }** rate exprès : { $price }.
addons-bought-failures = { addons-failures } pour { $n } Pouvoir, et { $n } d6 pour le pot
addons-crafted = 🧪 **{ $who }** crée { $what }. Coût : { $price }.
addons-effect = Portée { $range } m · { $targets } { $targets ->
        [one] cible
       *[other] cibles
    } · zone { $zone } m · { $duration }
addons-feat =
    ⚡ **{ $who }** réussit sans dés : { addons-successes }, niveau { $level }. Coût : { $price }.
    { $reach }
addons-forgone = ⚡ **{ $who }** réussit sans lancer les dés ({ $price }).
addons-stretched =
    ⚡ **{ $who }** ajoute des powas à son action. Coût : { $price }.
    { $reach }
addons-artefact-borne = 💍 **{ $bearer }** porte l'artefact **{ $name }** +{ $value }, quel que soit son personnage.
addons-artefact-gone = 💍 L'artefact **{ $name }** quitte le jeu.
addons-artefact-named = l'artefact **{ $name }** +{ $value }

## La fiche

addons-created = 📝 { $player } a un nouveau personnage d'Addons : **{ $who }**.
addons-sheet-heading = ⚡ Pouvoir : **{ $pouvoir }**
addons-sheet-skill = **{ $skill } { $score }** ({ $dice } d6) : { $traits }
addons-sheet-empty = Pas encore d'addon : toutes les compétences sont à 0.
addons-sheet-calamities = **Grosses merdes**
addons-sheet-items = **Trucs temporaires**
addons-sheet-artefacts = **Artefacts**
addons-roll-menu = Tester une compétence…
addons-skill-example = Elfe 7, Arc long 3, Entorse -2
addons-skill-written = { $skill } **{ $score }** ({ $empty ->
        [yes] vide
       *[no] { $traits }
    })
addons-added = 📝 **{ $who }** : { $what }.
addons-edited = 📝 **{ $who }** : { $before } → { $after }.
addons-removed = 📝 **{ $who }** perd { $what }.
addons-pouvoir-set = ⚡ **{ $who }** : Pouvoir { $from } → **{ $to }**.

## La table

addons-pot = 🫙 Le pot commun contient **{ $n } d6** (joueurs : { $players } ; mode : { $mode }).
addons-settings =
    ⚙️ Addons se joue en mode **{ $mode }**, { $fumbles ->
        [yes] avec
       *[no] sans
    } fumbles.
    Catégories : { $categories }.
addons-odds-title = Chances avec un score de { $score }
addons-odds-line = Seuil { $threshold } : **{ $alone }**, ou { $helped } avec les d6
addons-odds-rest =
    Critique : { $critical } · Échec au d20 : { $failure }
    -# « Avec les d6 » : en lançant tous ceux que permet le mode { $mode }, avec un pot assez rempli et sans dépenser de Pouvoir.

## Jauges

addons-gauges = Jauges
addons-gauges-hint = -# Ouvres-en une avec `/addons jauge nom`.
addons-gauge-secret = 🔒 { $full ->
        [yes] Jauge secrète, désormais pleine.
       *[no] Jauge secrète.
    }
addons-fill-with-pouvoir = +1 (1 Pouvoir)
addons-hasten-with-pouvoir = Délai ÷ 2 (1 Pouvoir)
addons-peek = Voir (MJ)
addons-gauge-set = 📊 La jauge **{ $name }** est { $new ->
        [yes] ouverte
       *[no] modifiée
    }.
addons-gauge-removed = 📊 La jauge **{ $name }** est supprimée.
addons-gauge-lower = -# La jauge **{ $name }** se trouve maintenant plus bas.
addons-poured = 📊 **{ $who }** ajoute { addons-successes } à la jauge **{ $name }**.
addons-leapt = 🌟 Le critique porte la jauge **{ $name }** jusqu'à { $to }.
addons-drained = 📉 **{ $who }** fait reculer la jauge **{ $name }** : { addons-failures }.
addons-hastened = ⏳ **{ $who }** divise par deux le délai de la jauge **{ $name }**.
addons-tier-reached = 🚩 **{ $name }** atteint le palier { $tier }.
addons-gauge-full = 🏁 La jauge **{ $name }** est pleine.

## Refus

addons-no-character = { $own ->
        [yes] Tu n'as pas de personnage d'Addons à cette table. Crée-le avec **Fiche** ou `/addons créer` : sans fiche, tu peux seulement tester un `score`, seul ou pour une `jauge`.
       *[no] Il n'y a pas de personnage d'Addons pour **{ $player }** à cette table. Il se crée avec `/addons créer`.
    }
addons-roll-elsewhere = Le dernier jet a eu lieu dans un autre salon ou un autre fil. Demande-le là-bas, ou indique une compétence pour lancer ici.
addons-unknown-character = Le nom **{ $name }** ne désigne pas un personnage d'Addons en jeu. Choisis un nom parmi les suggestions.
addons-unknown-skill = Le nom **{ $name }** ne désigne pas une compétence précise. Donne une catégorie et une dimension (émotionnelle, physique ou spirituelle), ou choisis une suggestion.
addons-unknown-trait = Le trait **{ $name }** n'est pas sur la fiche. Choisis un nom parmi les suggestions.
addons-unknown-artefact = Aucun artefact ne s'appelle **{ $name }**. Un MJ le crée en indiquant le `joueur` qui le porte.
addons-unknown-gauge = Le nom **{ $name }** ne désigne pas une jauge précise. `/addons jauge` en donne la liste.
addons-name-taken = Le nom **{ $name }** est déjà sur la fiche. Choisis un autre nom.
addons-separator = Les virgules et les points-virgules séparent les noms d'une liste. Écris **{ $name }** sans eux.
addons-name-blank = Il manque un nom. Écris-le avant sa valeur, comme dans « Elfe 7 ».
addons-name-too-long = Un nom est trop long. Raccourcis-le à { $limit } caractères.
addons-no-value = Le trait **{ $typed }** doit finir par une valeur de -9 à 9, comme dans « Elfe 7 » ou « Entorse -2 ».
addons-value-out-of-range = Pour ce type ({ $kind }), donne une valeur de { $least } à { $most }.
addons-out-of-range = Un nombre est hors limites. Il doit aller de { $least } à { $most }.
addons-second-desagrement = Une compétence n'a qu'un désagrément. Aggrave celui qui s'y trouve, ou choisis une autre compétence.
addons-not-crowded = La place est déjà faite : il n'y a plus de truc à abandonner.
addons-not-a = Le trait **{ $name }** n'est pas du type attendu ici ({ $kind }). Choisis un nom parmi les suggestions.
addons-at-limit = Le trait **{ $name }** ne peut pas aller aussi loin. Demande moins de points, ou choisis un autre trait.
addons-already-there = L'addon **{ $name }** est déjà dans cette compétence. Choisis-en une autre.
addons-where = Dis où va **{ $name }** : une `compétence` pour un addon ou un désagrément, sinon un `type`.
addons-option-unfit = Une option ne convient pas à ce type ({ $kind }) : `compétence` sert aux addons et aux désagréments, `utilisations` aux trucs temporaires.
addons-unchanged = Cela ne change rien à { $what }. Donne une nouvelle `valeur`, ou une autre option.
addons-people-missing = Les options `valeur` et `compétence` sont celles du peuple du personnage. Indique aussi le `peuple`.
addons-new-what = Le trait **{ $name }** n'est pas sur la fiche. { $better ->
        [yes] Pour un nouvel addon, donne sa `compétence` ; pour un truc temporaire, utilise `/addons truc`.
       *[no] Pour un nouveau désagrément, donne sa `compétence` ; pour une grosse merde, active `grosse-merde`.
    }
addons-roll-what = Donne une chose à tester : un `score`, une `compétence`, ou deux éléments dans `combiner` et `avec`.
addons-roll-for-what = Avec `pour`, indique le trait de ce personnage dans `améliorer`.
addons-gift-too-large = C'est le MJ qui donne du Pouvoir. Ajoutes-en { $most } au plus, ou demande-lui.
addons-odds-what = Donne soit un `score`, soit une `compétence`.
addons-roll-one-aim = Un jet n'a qu'un but : `jauge`, `améliorer` ou `grosse-merde`. Les deux premiers ne prennent pas de `seuil`.
addons-not-combinable = Le trait **{ $name }** ne se combine pas. Choisis un addon ou un truc qui vaut au moins 1.
addons-combination-of-two = Une combinaison, c'est deux éléments différents et rien de plus. Retire `trucs`, ou teste une `compétence`.
addons-bonus-full = Les trucs cités avant **{ $name }** donnent déjà le bonus maximal, +9. Retire-le de la liste.
addons-illegal = Ce n'est plus possible sur ce jet. Choisis parmi ce que sa carte propose maintenant.
addons-pot-too-low = Il reste { $left } d6 dans le pot. Choisis parmi ce que la carte propose maintenant.
addons-not-enough = Cela coûte { $cost } ; tes réussites en trop et ton Pouvoir ne font que { $have }. Vise moins haut, ou gagne des réussites avec un jet.
addons-too-little-pouvoir = Cela coûte { $cost } Pouvoir, et ta réserve est à { $have }. Vise moins haut, ou garde en Pouvoir les réussites en trop d'un jet.
addons-too-few-failures = Le coût en échecs est de { $cost }, et il en reste { $have } au dernier jet. Active `pouvoir` pour les acheter, ou note le changement avec `/addons modifier`.
addons-too-many-powas = Powas demandées : { $asked } ; permises : { $allowed }. Un jet réussi en permet de 1 à 4 selon son niveau, et chaque réussite achetée en Pouvoir en permet une. Demandes-en moins.
addons-beyond-reach = Cela dépasse la table des powas ({ $powa }). Demande { $most } au plus.
addons-no-gauge = Cette table n'a pas de jauge. Un MJ en ouvre une avec `/addons jauge nom objectif`.
addons-bad-tier = Le palier **{ $typed }** doit commencer par son nombre de réussites, comme dans « 5 la poterne, 10 le palais ».
addons-too-many-tiers = Une jauge a { $limit } paliers au plus. Retires-en quelques-uns.
addons-tier-out-of-order = Donne des paliers tous différents et croissants, de 1 à l'objectif ({ $objective }).
addons-no-delay = Cette jauge n'a plus de délai à diviser. Remplis-la plutôt.
addons-categories-invalid = Donne huit noms différents de 24 caractères au plus, séparés par des virgules.
addons-undecided = Ton dernier jet attend ta décision, sur sa carte.
addons-awaits-gm = Ton dernier jet attend la décision du MJ.
addons-crowded-first = Une grosse merde prend la place d'un truc chez **{ $who }**. Il faut d'abord choisir lequel abandonner, sur sa fiche.
addons-no-room = Les { $slots } places des trucs temporaires et des grosses merdes sont prises. Efface un truc de la fiche.
addons-too-many-addons = Une compétence a trois addons au plus. Choisis-en une autre, ou efface un addon.
addons-feat-what =
    Achète des réussites, désigne une cible, ou demande plus que ce qui est gratuit :
    { $reach }
addons-nothing-to-spread = Ton dernier jet n'est pas une action réussie qui puisse atteindre une cible. Achète plutôt des réussites.
addons-move-too-dear = Déplacer **{ $name }** vers une autre compétence coûte { $cost } Pouvoir, et la fiche en a { $have }. Un MJ peut corriger la fiche sans frais.
addons-gauge-already-full = Cette jauge est déjà pleine. Un MJ peut relever son objectif.
addons-gauge-what = Une nouvelle jauge demande un nom, et un objectif ou des paliers.
addons-bad-delay = Donne un nombre et son unité, comme « 3 j », « 2 h » ou « 30 min ».
