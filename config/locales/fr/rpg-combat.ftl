# RPG : le suivi des combats.

rpg-phase =
    .magic = Magie
    .missiles = Projectiles
    .melee = Mêlée
    .movement = Déplacements
rpg-order =
    .phases = Phases, à la VR
    .dice = Phases, à la VR + 1d10
    .chaos = Chaos total : VR + 1d10
rpg-location =
    .head = à la tête
    .torso = au torse
    .right-arm = au bras droit
    .left-arm = au bras gauche
    .right-leg = à la jambe droite
    .left-leg = à la jambe gauche
rpg-manner =
    .plain = Attaque simple
    .head = Viser la tête
    .torso = Viser le torse
    .right-arm = Viser le bras droit
    .left-arm = Viser le bras gauche
    .right-leg = Viser la jambe droite
    .left-leg = Viser la jambe gauche
    .knock-out = Assommer
    .disarm = Désarmer
rpg-manner-effect = { $manner ->
        [plain] Un dé décide de l'endroit touché
        [head] FD +1, dégâts doublés
        [knock-out] À annoncer avant sa première attaque ; mains nues ou arme contondante
        [disarm] Les deux actions, et deux attaques à réussir
       *[other] FD +1
    }
rpg-chore =
    .nock = Encoche rapide
    .reload = Recharger (1 tour)
    .pick-up = Ramasser (1 tour)
    .break-free = Se libérer
    .end-turn = Finir le tour

## La carte

rpg-fight-title = ⚔️ Tour { $n }
rpg-phase-heading = -# { $phase }
rpg-actions = { $n } { $n ->
        [one] action
       *[other] actions
    }
rpg-declarations = -# Intentions, en commençant par les plus lents : { $names }
rpg-prompt =
    .turn = ▶️ **{ $who }** joue. Une action gardée peut servir à parer.
    .parry = 🛡️ **{ $who }** peut dépenser une action pour parer.
    .nobody = Plus personne ne peut agir ce tour-ci.
    .decided = 🏳️ Un camp est à terre : le MJ peut finir le combat.
rpg-menu =
    .attack = ⚔️ Attaquer… ({ $how })
    .prepare = 🎯 Viser, assommer, arme, phase…
rpg-draw = Dégainer : { $weapon }
rpg-declare = Agir en phase : { $phase }
rpg-draw-closed = Dégainer : arme n° { $n } de la fiche
rpg-parry-best = Parer
rpg-parry-with = Parer ({ $guard })
rpg-take-the-hit = Encaisser
rpg-back-to-fight = ⚔️ Retour au combat
rpg-end-fight = Finir le combat (MJ)
rpg-fight-over = 🏁 Ce combat est fini. `/journal` en garde le récit.
rpg-fight-moved = ⚔️ Le combat continue plus bas.
rpg-in-reserve = en réserve
rpg-natural-weapon = Armes naturelles

## Le récit

rpg-fight-starts = ⚔️ Le combat commence.
rpg-fight-goes-on = ⚔️ Le combat continue.
rpg-fight-ends = 🏁 Le combat prend fin au tour { $n }.
rpg-still-in-danger = Quelqu'un est encore en danger : porte-lui secours avec **Soins**, sur ta fiche.
rpg-round-starts = 🔔 Le tour { $n } commence.
rpg-joins = ➕ **{ $who }** entre dans le combat.
rpg-leaves = 🏃 **{ $who }** quitte le combat.
rpg-dismissed = 🗑️ **{ $who }** ne fait plus partie des adversaires.
rpg-declares = 🗣️ **{ $who }** agira { $later ->
        [yes] au prochain tour
       *[no] ce tour-ci
    } en phase : { $phase }
rpg-prepares = 🎯 **{ $who }** se prépare : { $manner }
rpg-draws = 🗡️ **{ $who }** dégaine : { $weapon }
rpg-did =
    .reload = 🏹 **{ $who }** passe le tour à préparer son arme.
    .pick-up = 🫳 **{ $who }** passe le tour à ramasser son équipement.
    .break-free = 🕸️ **{ $who }** se débat.
    .end-turn = ☑️ **{ $who }** finit son tour.
rpg-attacks = ⚔️ **{ $who }** attaque **{ $target }** ({ $how })
rpg-parries = 🛡️ **{ $who }** tente de parer ({ $guard })
rpg-fumble = Le MJ choisit l'incident : arme brisée ou coincée, faux pas, ami touché…
rpg-deferred = ⏳ Le coup porte sur **{ $who }** : les dégâts viendront quand tout le monde aura frappé.
rpg-sum =
    .bdeg = Bdeg { $bdeg }
    .head = tête ×2
    .pierced = armure ignorée
    .armour = moins l'armure { $roll }
rpg-loss = { $damage ->
        [0] indemne
       *[other] **−{ $damage } PV**
    } { $hp }
# Les anciens journaux contiennent `on-foe` et `unseen`.
rpg-hit =
    .whole = 🩸 **{ $who }** prend le coup { $location } ({ $sum }) : { $loss }
    .on-foe = 🩸 **{ $who }** prend le coup { $location } ({ $sum }) : **{ $raw }** avant toute armure
    .by-foe = 🩸 **{ $who }** prend le coup { $location } : { $loss }
    .unseen = 🩸 **{ $who }** prend le coup { $location }.
    .wounds-foe = 🩸 **{ $who }** prend le coup { $location } ({ $sum }) : **{ $raw }** dégâts avant armure → { $outcome }
rpg-foe-loss = { $hurt ->
        [yes] **blessure**
       *[no] indemne
    }
rpg-options = ⚙️ Ordre : { $order }. Option duel : { $duel ->
        [yes] oui
       *[no] non
    }. Coups critiques : { $criticals ->
        [yes] oui
       *[no] non
    }.

## Refus

rpg-no-fight = Aucun combat n'est en cours. Un MJ en lance un dans **Combat**.
rpg-fight-running = Un combat est déjà en cours. Rappelle sa carte, ou termine-le, dans **Combat**.
rpg-fight-empty = Il faut deux combattants debout. Les joueurs créent leur personnage avec **Fiche** ; ajoute des **Adversaires**, ou fais-en entrer de la réserve.
rpg-fight-crowded = Un combat compte au plus { $most } combattants. Garde des adversaires en réserve, ou fais-en sortir dans **Combat**.
rpg-not-in-fight = Ce personnage n'est pas dans le combat. Fais-le entrer dans **Combat**, ou choisis-en un autre.
rpg-no-fighter = Personne dans ce combat ne s'appelle **{ $name }**. Choisis parmi les suggestions.
rpg-not-a-foe = **{ $who }** est un personnage de joueur. Il se supprime avec `/perso supprimer`.
rpg-dismiss-fighting = **{ $who }** est dans le combat. Il faut d'abord l'en faire sortir, dans **Combat**.
rpg-illegal =
    .already-in = **{ $who }** est déjà dans le combat.
    .parry = **{ $who }** doit d'abord parer ou encaisser, sur la carte du combat.
    .turn = **{ $who }** joue d'abord. Attends ton tour.
    .deferred = **{ $who }** a donné ou reçu un coup dont les dégâts restent à venir. Attends que tout le monde ait frappé.
    .phase = Cette phase est passée pour ce tour : { $phase }. Prends une autre arme, ou attends le prochain tour.
    .weapon = **{ $who }** n'a pas cette arme, ou ne peut pas la tenir. Ramasse-la, ou bats-toi à mains nues.
    .skill = Pour attaquer, **{ $who }** a besoin de la compétence **{ $skill }**, ou d'une Racine supérieure à 0. Note l'une ou l'autre avec **Modifier**, **Compétences**, sur la fiche.
    .loaded = Cette arme n'est pas prête. Appuie sur Recharger sur la carte, ou prends-en une autre.
    .target = La cible doit être quelqu'un d'autre, en vie. Choisis parmi les suggestions.
    .range = La cible est hors de portée. Rapproche-toi : la fiche donne la portée de chaque arme.
    .knock-out = On assomme à mains nues, ou avec une arme de mêlée non tranchante. Change d'arme.
    .disarm = Désarmer demande les deux actions, les mains nues ou une arme de mêlée, et une cible armée. Tente une autre attaque.
    .pointless = Cela ne sert à rien à ce stade du combat. La carte du combat propose ce qui est possible.
    .late-knock-out = On annonce qu'on assomme avant sa première attaque du tour. Attends le prochain.
