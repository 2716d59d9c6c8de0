# Yaht-6 : les personnages et leurs fiches.

## Création

cmd-character = perso: Tes personnages
cmd-character-create = créer: Créer un personnage de Carnival of Time
    .name = nom: Le nom du personnage
    .race = race: Elle fixe les attributs, le profil et un Bonus
    .virtue = vertu: Sa manière d'aborder les choses
    .player = joueur: Pour un MJ, la personne qui le jouera
cmd-character-resume = reprendre: Poursuivre la création de ton personnage de Carnival of Time
    .player = joueur: Pour un MJ, la fiche visée
character-created = 🌱 { $player } crée **{ $name }** ({ $race }, { $virtue }).
character-named = 🌱 { $player } crée **{ $name }**.
creation-playable = -# Tu peux déjà jouer. Ces étapes se reprennent à tout moment depuis ta **Fiche**.
creation-title = { $who } · { $step }
step =
    .perks = Étape 3 sur 8 : les Bonus
    .exclusions = Étape 4 sur 8 : les Malus à exclure
    .extra-perk = Étape 5 sur 8 : le Bonus de trop
    .gm-flaw = Étape 6 sur 8 : son prix
    .extra-flaw = Étape 7 sur 8 : le Malus de trop
    .gm-perk = Étape 8 sur 8 : sa récompense
    .heritage = Hybride
step-advice =
    .perks = Achète des Bonus : chacun coûte ses étoiles. Il te reste **{ $left } ★**.
    .exclusions = Des Malus vont suivre. Exclus ceux que tu ne veux surtout pas jouer : il te reste **{ $left } ◆**.
    .extra-perk = Tu peux prendre un Bonus de plus, de n'importe quel ordre. Il te coûtera un Malus du même ordre, { $gm ->
            [yes] choisi par le MJ
           *[no] tiré au sort
        }.
    .gm-flaw = {"**"}{ $half }** s'accompagne d'un Malus du même ordre. { $gm ->
            [yes] **MJ**, choisis-le ou tire-le au sort.
           *[no] Cette table n'a pas de MJ : les dés le choisissent.
        }
    .extra-flaw = Tu peux prendre un Malus, de n'importe quel ordre. Il te vaudra un Bonus du même ordre, { $gm ->
            [yes] choisi par le MJ
           *[no] tiré au sort
        }.
    .gm-perk = {"**"}{ $half }** s'accompagne d'un Bonus du même ordre. { $gm ->
            [yes] **MJ**, choisis-le ou tire-le au sort.
           *[no] Cette table n'a pas de MJ : les dés le choisissent.
        }
    .heritage = Pour finir, choisis ton second Bonus racial.
creation-menu = { $step ->
        [exclusions] Exclure des Malus
        [gm-flaw] MJ : choisir un Malus
        [gm-perk] MJ : choisir un Bonus
        [extra-flaw] Malus
        [heritage] Bonus raciaux
       *[other] Bonus
    } { $order }
creation-excluded = Malus exclus
creation-draw = { $gm ->
        [yes] 🎲 MJ : tirer au sort
       *[no] 🎲 Tirer au sort
    }
creation-pass = { $budget ->
        [yes] Étape suivante
       *[no] Non merci
    }
creation-back = { $pending ->
        [yes] Changer mon choix
       *[no] Recommencer
    }
creation-finish = Passer à la fin
creation-resume = Reprendre la création
creation-ready = 🌟 { $who } part à l'aventure
creation-reminder = 📌 **{ $name }** : { $reminder }
creation-next = -# Conviens de ton équipement et de tes musiques avec le MJ, puis inscris-les sur ta **Fiche**.
creation-news = 🌱 **{ $who }** { $what }.
creation-chose = { $step ->
        [exclusions] exclut
        [extra-perk] demande
        [extra-flaw] propose de prendre
       *[other] prend
    } { $names }
creation-paired = prend { $half } avec { $names } ({ $drawn ->
        [yes] tirage au sort
       *[no] choix du MJ
    })
creation-passed = avance dans sa création
creation-went-back = revient sur un choix
creation-ended = termine sa création avec une bourse de départ de { $n } rubis
creation-gm-answers = C'est à un MJ de répondre. Attends-le, change ton choix, ou passe à la fin sans cette paire.
creation-over = La création est terminée pour **{ $who }**. Sa fiche se change avec `/perso modifier` et `/trait ajouter`.

## Modifications

cmd-character-edit = modifier: Changer les valeurs de ta fiche de Carnival of Time
    .hp = pv: Tes PV actuels (4 par cœur)
    .hearts = cœurs: La taille de ta barre
    .power = puissance: Ta Puissance
    .magic = magie: Ta Magie
    .dexterity = dextérité: Ta Dextérité
    .talent = talent: Ton Talent
    .rupees = rubis: Le contenu de ta bourse
    .virtue = vertu: Ta Vertu
    .race = race: Une autre race, avec ses valeurs, son profil et son Bonus
    .profile = profil: Ton profil
    .fire = feu: Vulnérabilité au feu, en pourcentage
    .lightning = électricité: Vulnérabilité à l'électricité, en pourcentage
    .frost = gel: Vulnérabilité au gel, en pourcentage
    .player = joueur: Pour un MJ, la fiche visée
edit-field =
    .race = Race
    .profile = Profil
    .virtue = Vertu
    .hp = PV
    .rupees = Rubis
edit-change = { $what } { $from } → **{ $to }**
edit-done = ✏️ **{ $who }** : { $changes }
edit-nothing = Cela ne change rien. Donne une nouvelle valeur à au moins une option.
edit-dead = {"**"}{ $who }** n'est plus en vie, et une modification n'y peut rien. Vois avec ton MJ.
edit-overfull = Cette barre contient { $most } PV. Baisse `pv`, ou règle `cœurs` sur { $hearts }.

## Notes et musiques

cmd-song = musique: Ton répertoire de musiques magiques
cmd-song-learn = apprendre: Ajouter une musique à ton répertoire
    .name = nom: Son titre
    .player = joueur: Pour un MJ, la fiche visée
    .effect = effet: Ce qui arrive quand on la joue
cmd-song-forget = oublier: Retirer une musique de ton répertoire
    .song = musique: Quelle musique
    .player = joueur: Pour un MJ, la fiche visée
note-added = 📝 **{ $who }** note : { $note }
note-removed = 📝 **{ $who }** efface une note : { $note }
song-learnt = 🎵 **{ $who }** apprend **{ $song }**.
song-forgotten = 🎵 **{ $who }** oublie **{ $song }**.
note-known = C'est déjà sur la fiche. Vérifie avec `/fiche`.
note-unknown = « { $typed } » n'est pas sur la fiche. Choisis l'une des suggestions.

## La fiche

sheet-identity = { $race } · { $profile } · { $virtue }
sheet-dead = Sans vie
sheet-ghost = Fantôme
sheet-fate = 🪦 **{ $fate }**
sheet-lives = ♾️ Vies en réserve : { $n }
sheet-masked = 🎭 Dans le corps prêté par **{ $mask }**
sheet-front = Résumé
sheet-traits = Bonus
sheet-items = Objets
sheet-notes = Notes
sheet-more = et { $n } de plus
sheet-empty = Rien pour l'instant.
sheet-handle-menu = Équiper, ranger ou utiliser
sheet-handle = { $verb ->
        [equip] Équiper
        [unequip] Ranger
       *[use] Utiliser
    } { $item }
sheet-list-full = Cette liste compte déjà { $limit } entrées : c'est la limite. Il faut d'abord en retirer une.

## Erreurs dans un fichier

sheet-range = Il faut une valeur de { $least } à { $most }.
sheet-too-many = Cette liste peut compter au plus { $limit } entrées.
sheet-other-side = « { $name } » va dans { $side ->
        [perk] `perks`
       *[flaw] `flaws`
    }.
sheet-racial = Un personnage a un Bonus racial, ou deux avec Hybride.
sheet-one-worn = On ne peut équiper qu'un masque et qu'une armure.
sheet-remedy-worn = Une potion ou une fée ne s'équipe pas.
sheet-dead-with-hp = Il faut 0 pour un personnage sans vie.
sheet-pending = Ce champ est réservé aux étapes `gm-flaw` et `gm-perk`, qui en ont besoin.

## /règles

topic-creation = Créer un personnage
    .body =
        1. Choisis une Vertu.
        2. Choisis une race, qui donne tes attributs, ton profil, tes vulnérabilités et un Bonus.
        3. Achète des Bonus pour { $budget } ★ au plus.
        4. Exclus des Malus pour { $budget } ◆ au plus.
        5. Si tu veux, prends un Bonus de plus, de n'importe quel ordre.
        6. Le MJ répond par un Malus du même ordre.
        7. Si tu veux, prends un Malus, de n'importe quel ordre.
        8. Le MJ répond par un Bonus du même ordre.

        Tu commences avec { $hearts } cœurs et les rubis de { $dice } dés de butin. `/perso créer` te guide pas à pas.
topic-gear = Équipement : armes, armures, boucliers, masques, potions, fées
    .body =
        🗡️ Une **arme** substitue ses valeurs aux tiennes, dans un jet fait avec elle.
        🦺 Une **armure** équipée te prête sa Puissance face à un coup, si elle dépasse la tienne.
        🛡️ Un **bouclier** pare avec sa propre Puissance, et perd ses propres cœurs.
        🎭 Un **masque** équipé te donne la Puissance, la Magie, la Dextérité et les vulnérabilités d'une race. Tu gardes ton Talent, ton profil et tes Bonus.
        🧪 Une **potion** rend des PV. 🧚 Une **fée** aussi, et elle agit d'elle-même quand ta barre se vide.

        Puissances usuelles : vêtement matelassé 10, bouclier de bois ou batte 20, armure de cuir ou épée de fer 30, plaques ou masse d'acier 40.
topic-races = Races
    .line = {"**"}{ $name }** · { $profile } · { $figures } · { $perk }
topic-race = Race : { $name }
    .profile = Profil : **{ $profile }**
topic-traits = { $side ->
        [perk] Tous les Bonus
       *[flaw] Tous les Malus
    }
topic-trait = { $side } : { $name }
    .race = Bonus racial : { $race }.
    .power = Puissance { $n }.
    .hearts = Cœurs +{ $n }.
