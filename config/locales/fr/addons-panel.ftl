# Addons : les panneaux, et les PNJ.

addons-unveiled = { $enough ->
        [yes] ✅ **{ $who }** atteint le seuil.
       *[no] ❌ **{ $who }** n'atteint pas le seuil.
    }
addons-powa-option =
    .range = Portée { $n } m · coût { $cost }
    .targets = { $n } cibles · coût { $cost }
    .zone = Zone de { $n } m · coût { $cost }
    .duration = { $n } · coût { $cost }
addons-panel =
    .compose = Jet avec…
    .spend = Dépenser
    .pouvoir = Pouvoir
    .reserve = ⚡ { $n }
    .points = Points à ajouter, ou à retirer avec -
    .item = Truc temporaire
    .artefact = Artefact
    .erase = Effacer…
    .people = Peuple : le premier addon
    .people-value = Sa valeur, de 0 à 9
    .value = Valeur, de 1 à 9
    .spare = Réussites en trop : **{ $n }**. Elles partent avant le Pouvoir.
    .cost = Coût : { $n }
    .craft = Créer un truc
    .feat = Prouesse
    .successes = Réussites à acheter
    .fail = Rater exprès
    .failures = Échecs, à 1 Pouvoir chacun
    .items = Trucs à utiliser…
    .combine = Combiner
    .pair = Un addon ou un truc…
    .pick-two = Choisis les deux éléments à combiner.
    .aim = Pour quoi…
    .action = Une simple action
    .threshold = Seuil
    .stake = La grosse merde à éviter, s'il y en a une
    .pot = Pot : { $n } d6
    .pot-holds = 🫙 Pot commun : **{ $n }** d6
    .players = Le remplir à neuf, pour combien de joueurs ?
    .dice = Ou fixer ses dés
    .rules = Réglages
    .fumbles = Fumbles
    .categories = Catégories
    .open = Ouvrir…
    .new-gauge = Nouvelle jauge
    .progress = Progression
    .objective = Objectif
    .tiers = Paliers
    .tier-examples = 5 la poterne, 10 le palais
    .gauges-open = 📊 Jauges : { $gauges }
    .new-addon = Nouvel addon
    .skill = Compétence
    .powas = Powas
    .uses = Utilisations (0 : permanent)
    .fill-in = -# Touche une catégorie pour la remplir.
    .last-roll = Dernier jet
    .delay = Délai
    .delay-examples = 3 j, 2 h, 30 min
    .pot-title = Pot commun
    .odds = Probas
    .plain-roll = Jet sans fiche
    .caption = Ce que tu tentes
    .score-hint = À la place d'une compétence.
    .calamity = Grosse merde
    .or-calamity = Sans compétence, c'est une grosse merde.
    .defend = 🛡️ Parer une attaque
    .resist = ☠️ Résister : { $name }
    .help = { $ill ->
            [yes] 🩹 Soigner { $what }
           *[no] 📈 Augmenter { $what }
        }
    .for = Pour { $name }
    .to-whom = Pour qui
    .extended = Plus de { $part } : { $what }
    .move = Déplacer un addon
    .one-each = Un chacun pour (personne : pour toi)
    .targets = Cibles
    .targets-hint = Un PNJ subit les réussites en dommages. Un joueur doit les combler.
    .awaited = ⏳ Jet attendu : { $names }
    .hand-on = Transmettre
    .give-artefact = Donner un artefact
    .remove-artefact = Retirer du jeu…
addons-npc =
    .title = PNJ
    .intro = -# Les joueurs voient leurs noms, et les visent depuis **Jet**.
    .new = Nouveau PNJ
    .figures = {"**"}{ $name }** · niveau { $level } · ⚡ { $pouvoir } · 🩸 { $harm }
    .level = Niveau : le seuil d'une grosse merde
    .endurance = Les dommages qui l'abattent
    .harm-taken = Dommages subis
    .written = 🎭 Le PNJ **{ $name }** est noté.
    .removed = 🎭 **{ $name }** quitte la scène.
    .harm = ⚔️ Contre **{ $name }**
    .hurt = 🩸 **{ $name }** subit { $n } { $n ->
            [one] point
           *[other] points
        } de dommages{ $down ->
            [yes] , et s'effondre.
           *[no] {"."}
        }
    .name-calamity = Plutôt une grosse merde…
    .calamity-field = Son nom (vide : de simples dommages)
    .inflict = ☠️ **{ $what }** sur **{ $name }** : seuil secret
    .veiled = Contre ☠️ **{ $name }** : seuil secret
    .calamity = ☠️ { $name } ({ $duration })
    .lengthen = Faire durer (coût 1)
    .lift = Lever une grosse merde…
    .price = La lever coûte **{ $n }** Pouvoir à d'autres PNJ.
    .for-ever = Elle est permanente : aucun Pouvoir ne la lève.
    .helpers = Qui paie…
    .short = Il leur manque { $n } Pouvoir. Choisis d'autres renforts.
    .wears-off = Elle prend fin
    .lifted = ✨ **{ $name }** se défait d'une grosse merde : { $what }.
    .attack = Attaquer
    .secret = Seuil secret
    .strike = Frapper (MJ)
    .down = **{ $name }** est déjà à terre.
    .threshold-hint = Par défaut, son niveau. Les joueurs le lisent, sauf s'il est secret.
    .targets-hint = Le plus haut niveau fait le seuil, et la powa des cibles s'y ajoute.
    .targets-cost = -# La powa des cibles y ajoute { $n }.
    .lengthened = { $what } pour **{ $names }**. Coût : { $price }.
addons-ruling =
    .open = Trancher (MJ)
    .of = Trancher : { $who }
    .awaited = ⏳ Le MJ va dire si cela suffit.
    .summons = ⚖️ Un jet attend la décision du MJ.
    .done = ⚖️ Le MJ a tranché.
    .none = Ce jet n'attend aucune décision.
    .facts = { $result }, pour un seuil de **{ $threshold }**. Selon la règle : **{ $outcome }**.
    .advice = -# Le premier bouton ne donne que le sens du verdict. Le compte exact permet à la table de retrouver le seuil.
    .other = Une autre issue…
    .met = { $n ->
            [0] Réussi
           *[other] Réussi, { $n } en trop
        }
    .missed = Manqué
    .calamity = Manqué : { $name } { $n }
    .struck = Manqué : { addons-failures }
