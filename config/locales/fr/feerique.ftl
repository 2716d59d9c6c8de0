# Féerique.

game-feerique = Féerique
help-feerique =
    Tape `/jouer`, et joue du bout du doigt dès qu'un MJ a choisi Féerique avec **Jeu**. **Fiche** crée ton personnage, et en lance tous les tests : compétence + d10 - d10. Le MJ demande des tests, et mène adversaires et tâches.
    `/féerique test` se contente aussi de nombres, et `/féerique communiquer`, `sauter`, `grimper` et les autres connaissent les tables du livre.

## Commandes

cmd-feerique = féerique: Jouer à Féerique
cmd-feerique-create = créer: Créer un personnage
    .name = nom: Nom du personnage
    .might = puissance: Aspect
    .resistance = résistance: Aspect
    .deftness = habileté: Aspect
    .vigilance = vigilance: Aspect
    .essence = essence: Points d'Essence
    .charm = charme: Par exemple -1 ou 2
    .size = taille: Par exemple -2 ou 2
    .affinities = affinités: Par exemple Forêt 3, Ruse 2
    .powers = pouvoirs: Par exemple Vol 4
    .player = joueur: Pour qui (MJ)
cmd-feerique-edit = modifier: Changer des valeurs de ta fiche
    .might = puissance: Aspect
    .resistance = résistance: Aspect
    .deftness = habileté: Aspect
    .vigilance = vigilance: Aspect
    .essence = essence: Points d'Essence
    .charm = charme: Par exemple -1 ou 2
    .size = taille: Par exemple -2 ou 2
    .affinities = affinités: Forêt 3 la fixe, Forêt 0 la retire
    .powers = pouvoirs: Vol 4 le fixe, Vol 0 le retire
    .player = joueur: Pour qui (MJ)
cmd-feerique-test = test: Compétence + d10 - d10, contre une difficulté ou un adversaire
    .skill = compétence: Un score ou un potentiel
    .difficulty = difficulté: Le total à atteindre
    .aspect = aspect: Pris sur la fiche
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .modifier = modificateur: Circonstances
    .level = niveau: Difficulté nommée, ou conditions d'une opposition
    .opposition = opposition: Le score adverse
    .opponent = adversaire: Qui résiste
    .their_aspect = aspect_adverse: Le même par défaut
    .their_affinities = affinités_adverses: Celles de l'adversaire
    .no_roll = sans_jet: Prendre son temps
    .action = action: Ce que tu tentes
    .player = joueur: Pour qui (MJ)
    .visibility = visibilité: Qui voit le jet
    .secret = secret: Cacher les valeurs (MJ)
cmd-feerique-social = communiquer: Commander, convaincre, séduire ou effrayer
    .approach = approche: Comment
    .opponent = adversaire: Qui résiste
    .opposition = opposition: Le score adverse
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .their_affinities = affinités_adverses: Celles de l'adversaire
    .modifier = modificateur: Circonstances
    .skill = compétence: À la place de la fiche
    .player = joueur: Pour qui (MJ)
    .secret = secret: Cacher les valeurs (MJ)
cmd-feerique-perceive = percevoir: Repérer une chose, ou qui se cache
    .distance = distance: L'éloignement
    .opponent = adversaire: Qui se cache
    .opposition = opposition: Son Habileté - sa Taille
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .their_affinities = affinités_adverses: Celles de l'adversaire
    .modifier = modificateur: Circonstances
    .skill = compétence: À la place de la fiche
    .player = joueur: Pour qui (MJ)
    .visibility = visibilité: Qui voit le jet
    .secret = secret: Cacher les valeurs (MJ)
cmd-feerique-sneak = se-faufiler: Se déplacer en silence
    .opponent = adversaire: Qui écoute
    .opposition = opposition: Le score adverse
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .their_affinities = affinités_adverses: Celles de l'adversaire
    .modifier = modificateur: Circonstances
    .skill = compétence: À la place de la fiche
    .player = joueur: Pour qui (MJ)
    .secret = secret: Cacher les valeurs (MJ)
cmd-feerique-jump = sauter: Sauter en longueur ou en hauteur
    .leap = saut: En multiples de ta taille
    .start = élan: Avec élan par défaut
    .downward = vers_le_bas: Vers un point plus bas
    .height = hauteur: Chute si échec, en multiples de ta taille
    .size = taille: Pour la chute, sans fiche
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .modifier = modificateur: Circonstances
    .skill = compétence: À la place de la fiche
    .player = joueur: Pour qui (MJ)
cmd-feerique-climb = grimper: Escalader en un jet
    .surface = surface: Ce que tu escalades
    .pace = allure: Plus vite, plus dur
    .height = hauteur: Chute si échec, en multiples de ta taille
    .size = taille: Pour la chute, sans fiche
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .modifier = modificateur: Circonstances
    .skill = compétence: À la place de la fiche
    .player = joueur: Pour qui (MJ)
cmd-feerique-swim = nager: Nager
    .difficulty = difficulté: Le total à atteindre
    .kind = épreuve: Ce qui est dur
    .pace = allure: Plus vite, plus dur
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .modifier = modificateur: Circonstances
    .skill = compétence: À la place de la fiche
    .player = joueur: Pour qui (MJ)
cmd-feerique-lift = soulever: Soulever un poids
    .load = poids: En multiples de ton poids
    .no_roll = sans_jet: Prendre son temps
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .modifier = modificateur: Circonstances
    .skill = compétence: À la place de la fiche
    .player = joueur: Pour qui (MJ)
cmd-feerique-move = avancer: Voir où une allure te mène
    .pace = allure: Plus vite, plus dur
    .distance = distance: L'éloignement
    .gait = mode: À pied par défaut
    .skill = compétence: Habileté + Taille, sans fiche
    .player = joueur: Pour qui (MJ)
cmd-feerique-task = tâche: Ouvrir une tâche étendue (MJ)
    .name = nom: Ce qu'il faut accomplir
    .obstruction = obstruction: À réduire ; en combat, l'Essence adverse
    .difficulty = difficulté: De chaque jet ; en combat, la Défense
    .aspect = aspect: Celui des jets
    .failure = échec: Ce que fait un échec
    .harder_beyond = aggravation: Marge d'échec au-delà de laquelle la difficulté augmente
    .ruin_beyond = désastre: Marge d'échec au-delà de laquelle l'échec est définitif
    .falls = chute: Un échec définitif fait tomber
    .streak = série: Échecs de suite avant une complication
    .skill = compétence: La même pour tous, sans fiche
    .secret = secret: Cacher les valeurs (MJ)
cmd-feerique-resume = reprendre: Réafficher une tâche en cours
    .name = nom: Laquelle
cmd-feerique-fall = chuter: Subir les Dommages d'une chute
    .height = hauteur: En multiples de ta taille
    .size = taille: Pour quelqu'un sans fiche
    .player = joueur: Pour qui (MJ)
cmd-feerique-odds = probas: Les chances exactes d'un test
    .skill = compétence: À la place de la fiche
    .difficulty = difficulté: Le total à atteindre
    .aspect = aspect: Pris sur la fiche
    .affinities = affinités: Affinités applicables, et un Pouvoir au plus
    .modifier = modificateur: Circonstances
    .level = niveau: Une difficulté nommée

## Les mots du jeu

feerique-aspect =
    .might = Puissance
    .resistance = Résistance
    .deftness = Habileté
    .vigilance = Vigilance
feerique-charm = Charme
feerique-size = Taille
feerique-essence = Essence
feerique-damage = Dommages
feerique-soak = Encaissement
feerique-affinities = Affinités
feerique-powers = Pouvoirs
feerique-skill = Compétence
feerique-difficulty = Difficulté
feerique-opposition = Opposition
feerique-dice = Dés
feerique-total-name = Total
feerique-modifier = Circonstances
feerique-downward = Vers le bas
feerique-level =
    .automatic = Automatique
    .trivial = Triviale
    .easy = Facile
    .typical = Typique
    .arduous = Ardue
    .very-hard = Très difficile
    .impressive = Impressionnante
    .formidable = Formidable
    .nearly-impossible = Quasi-impossible
    .impossible = Impossible
    .truly-impossible = Vraiment impossible
feerique-quality =
    .apocalyptic = Échec apocalyptique
    .catastrophic = Échec catastrophique
    .pitiful = Échec pitoyable
    .complete = Échec complet
    .narrow = Échec de justesse
    .bare = Réussite limite
    .fair = Réussite correcte
    .excellent = Réussite excellente
    .extraordinary = Réussite extraordinaire
    .marvellous = Réussite merveilleuse
    .fantastic = Réussite fantastique
feerique-meaning =
    .apocalyptic = Tout l'entourage en pâtit, et pour longtemps.
    .catastrophic = C'est le désastre, peut-être aussi pour les proches.
    .pitiful = La suite n'en sera que plus dure.
    .complete = C'est manqué, sans rien de pire.
    .narrow = Il s'en fallait de peu.
    .bare = Ça passe, tout juste.
    .fair = Le but est atteint, voilà tout.
    .excellent = Du beau travail, qui tiendra.
    .extraordinary = Une bonne surprise vient en prime.
    .marvellous = Toute la compagnie y gagne.
    .fantastic = Qui voit cela en reste ébloui.
feerique-approach =
    .command = Commander
    .fast-talk = Embobiner
    .convince = Convaincre
    .seduce = Séduire
    .frighten = Effrayer
feerique-distance =
    .arms-length = À bout de bras
    .few-steps = À quelques pas
    .moderate = Modérément loin
    .far = Loin
    .very-far = Très loin
    .horizon = À l'horizon
feerique-leap =
    .long-half = Longueur ×½
    .long-one = Longueur ×1
    .long-two = Longueur ×2
    .long-three = Longueur ×3
    .long-four = Longueur ×4
    .high-quarter = Hauteur ×¼
    .high-half = Hauteur ×½
    .high-one = Hauteur ×1
    .high-one-and-half = Hauteur ×1½
    .high-two = Hauteur ×2
feerique-start =
    .running = Avec élan
    .standing = Sans élan
    .backward = En arrière
feerique-surface =
    .rope-ladder = Échelle de corde
    .rope = Corde
    .tree = Arbre aux branches éparses
    .cliff = Falaise escarpée
    .wall = Mur de pierre de taille
feerique-load =
    .half = Son poids ×½
    .one = Son poids ×1
    .two = Son poids ×2
    .three = Son poids ×3
    .four = Son poids ×4
feerique-swim =
    .ordinary = Ordinaire
    .current = Le courant
    .long = La durée
feerique-pace =
    .stroll = Marche
    .trot = Trot
    .run = Course
    .sprint = Sprint
    .headlong = Escalade effrénée
feerique-gait =
    .walking = À pied
    .climbing = Escalade
    .swimming = Nage
feerique-deed =
    .test = Test
    .perceive = Perception
    .sneak = Discrétion
    .jump = Saut
    .lift = Levage

## La fiche

feerique-figure = { $name } : **{ $value }**
feerique-derived = Encaissement { $soak } · Vitesse { $speed }
feerique-created = { $player } incarne désormais **{ $name }** à Féerique.
feerique-edited = ✏️ **{ $name }** : { $changes } (par { $by })
feerique-change = { $name } { $from } → { $to }
feerique-unchanged = Cela ne change rien. Indique au moins une nouvelle valeur.
feerique-no-sheet = { $own ->
        [yes] Tu n'as pas de personnage Féerique ici. Crée-le avec **Fiche** ; un test se fait aussi avec une simple `compétence` chiffrée.
       *[no] **{ $player }** n'a pas de personnage Féerique ici. Il se crée avec **Fiche** ; un test se fait aussi avec de simples nombres.
    }
feerique-unknown-gift = Sur cette fiche, **{ $name }** ne désigne pas clairement une Affinité ou un Pouvoir. Retrouve-les avec `/fiche`, et sépare les noms par des virgules.
feerique-unreadable-gift = Je n'arrive pas à lire **{ $typed }**. Écris un nom (64 caractères au plus, sans `+`) puis une valeur de -{ $limit } à { $limit }, avec des virgules : `Forêt 3, Nuit -1`.
feerique-gift-twice = Le nom **{ $name }** figurerait deux fois sur la fiche. Donne un nom distinct à chaque Affinité et à chaque Pouvoir.
feerique-gift-separator = Ce nom contient `,`, `;` ou `+`, qui servent à séparer les noms. Retire ce signe.
feerique-too-many-gifts = Une fiche contient au plus { $limit } Affinités et autant de Pouvoirs. Fais d'abord de la place.
feerique-out-of-range = Indique un nombre de { $least } à { $most }.

## Les tests

feerique-verdict = { $quality } ({ $margin })
feerique-total = Total : { $total }
feerique-faces = [{ $plus }] - [{ $minus }]
feerique-total-veiled = Total derrière l'écran
feerique-no-dice = Pas de jet : on prend son temps.
feerique-chance = Chances de réussite : { $chance }
feerique-odds-title = Chances de réussite
feerique-odds-row = { $level } ({ $figure }) : **{ $chance }**
feerique-rolled = { $mark } { $who } · { $what } → **{ $result }**
feerique-named = { $name } { $value }
feerique-detailed = { $what } · { $details }
feerique-outcome = { $success ->
        [yes] Réussite
       *[no] Échec
    }
feerique-screened = 🙈 Les valeurs restent derrière l'écran du MJ.
feerique-secret-gm = Seul un MJ cache les valeurs d'un test. Retire l'option `secret`.
feerique-gm-figure = { $name } : seul un MJ sort de la table du livre. Tape un nombre de { $least } à { $most }.
feerique-no-skill = Précise ce qui est en jeu : un `aspect` de la fiche, ou un nombre comme `compétence` ou `opposition`.
feerique-two-skills = Une `compétence` chiffrée remplace l'Aspect de la fiche. Garde soit le nombre, soit le choix de l'Aspect.
feerique-no-their-aspect = Précise avec quoi l'adversaire résiste : un `aspect_adverse`, ou un nombre dans `opposition`.
feerique-unused-their-aspect = L'`aspect_adverse` se lit sur une fiche. Indique l'`adversaire`, sans `opposition`.
feerique-no-opponent = Ces Affinités se lisent sur une fiche. Indique l'`adversaire`, ou compte-les dans l'`opposition`.
feerique-two-obstacles = Une `difficulté` se suffit à elle-même. Retire-la pour utiliser un `niveau` ou un adversaire.
feerique-several-powers = Un test n'utilise qu'un seul Pouvoir. N'en cite qu'un.
feerique-opposed-without-roll = Face à un adversaire, on ne peut pas prendre son temps. Retire `sans_jet`.
feerique-backward-high-jump = Seul un saut en longueur se fait en arrière. Choisis une longueur, ou un saut sans élan.
feerique-downward-long-jump = Seul un saut en hauteur gagne à viser plus bas. Choisis une hauteur, ou retire `vers_le_bas`.

## Déplacements et chutes

feerique-climbing-pace = Cette allure ne vaut que pour l'escalade. Ailleurs, le plus rapide est le sprint.
feerique-speed = Distance par Action : **{ $speed }**
feerique-moving = -# 👣 { $pace } : { $penalty } au prochain test
feerique-pace-penalty = { $penalty ->
        [0] Aucun malus.
       *[other] Malus : **{ $penalty }** { $kept ->
            [yes] au prochain test, sauf en Défense.
           *[no] à tout ce qui est fait en même temps, sauf la Défense.
        }
    }
feerique-travel = En une Action : { $from } ({ $start }) → **{ $exact ->
        [yes] { $to }
       *[no] ≈ { $to }
    }** ({ $left })
feerique-arrival = { $n ->
        [0] Déjà à bout de bras.
        [one] À bout de bras en **1** Action.
       *[other] À bout de bras en **{ $n }** Actions.
    }
feerique-too-slow = Cette allure est trop lente pour se rapprocher.
feerique-log-move = 👣 { $who } · { $pace } : vitesse { $speed }, malus { $penalty }
feerique-log-move-veiled = 👣 { $who } · { $pace } : malus { $penalty }
feerique-size-without-height = La `taille` ne compte que dans une chute. Indique aussi la `hauteur`, ou retire la `taille`.
feerique-may-fall = -# S'il y a chute : **Chute**, sur la fiche.
feerique-fall-risk = risque de chute
feerique-fell = 💥 **{ $who }** chute : **{ $damage } de Dommages** ({ $parts })
feerique-fell-veiled = 💥 **{ $who }** chute.
feerique-height = hauteur
feerique-fall-dice = dés { $value } = { $faces }
feerique-soaked = ✨ **{ $who }** encaisse { $soak } : { $lost ->
        [0] aucune Essence perdue
       *[other] Essence { $from } → **{ $to }**
    }
feerique-fall-unsoaked = Reste à déduire l'Encaissement (Résistance + Taille).
count-feerique-essence-lost = { $n } d'Essence perdue

## Les tâches étendues

feerique-status =
    .open = ⏳ En cours
    .done = 🏁 Accomplie
    .ruined = 💥 Échec définitif
    .stopped = Arrêtée
feerique-failure =
    .delay = Du temps perdu
    .setback = Obstruction + la moitié de la marge
    .harder = Difficulté + la moitié de la marge
    .complication = Une complication
    .ruin = Un échec définitif
feerique-effect =
    .advance = { $by ->
        [0] aucun progrès
       *[other] obstruction -{ $by }
    }
    .delay = temps perdu
    .setback = obstruction +{ $by }
    .harder = difficulté +{ $by }
    .complication = ⚠️ une complication, à raconter par le MJ
    .ruin = échec définitif
feerique-obstruction = Obstruction : **{ $left }**/{ $initial }
feerique-attempt = { $mark } { $who } : compétence { $skill }, dés { $dice }, marge **{ $margin }** → { $effects }
feerique-attempt-masked = { $mark } { $who } : compétence { $skill }, dés { $dice } → { $effects }
feerique-attempt-veiled = { $mark } { $who } : dés { $dice } → { $effects }
feerique-including = { $total } (dont { $part })
feerique-term-failure = Sur un échec → { $failure }
feerique-term-harder = Échec de plus de { $beyond } → Difficulté + l'excédent
feerique-term-ruin = Échec de plus de { $beyond } → Un échec définitif
feerique-term-falls = Échec définitif → Une chute
feerique-term-streak = { $n } échecs de suite → Une complication
feerique-task-footer = Tâche étendue · { $n } { $n ->
        [one] jet
       *[other] jets
    }
feerique-task-try = Tenter
feerique-task-adjust = Tenter avec…
feerique-task-peek = 👁 Voir (MJ)
feerique-task-menu = Ce que fait un échec
feerique-task-done = 🏁 **{ $name }** : tâche accomplie en { $n } { $n ->
        [one] jet
       *[other] jets
    }.
feerique-complication = ⚠️ **{ $name }** : une complication survient. Au MJ de la raconter.
feerique-task-moved = -# ⬇️ { $name } : la suite est plus bas.
feerique-task-over = C'est terminé. Le MJ ouvre la suite dans **Adversaires et tâches**.
feerique-fall-without-ruin = La `chute` suppose un échec définitif. Ajoute un seuil de `désastre`, ou choisis cet effet dans `échec`.
feerique-task-exists = La tâche **{ $name }** est déjà en cours. Réaffiche-la depuis **Adversaires et tâches**, ou choisis un autre nom.
feerique-task-unknown = Aucune tâche en cours ne s'appelle **{ $name }**. Choisis parmi celles qui sont proposées.
feerique-log-task = ⏳ La tâche **{ $name }** commence : obstruction { $obstruction }, difficulté { $difficulty }.
feerique-log-secret-task = ⏳ La tâche **{ $name }** commence.
feerique-log-task-news = **{ $name }** · { $news }
feerique-task-news = { $news }
feerique-form = Lancer, et garder ces choix
    .aspect = Aspect
    .skill = Ou une compétence chiffrée
    .affinities = Affinités qui jouent
    .power = Pouvoir
feerique-form-late = { $open ->
        [yes] Tu as fait un jet depuis l'ouverture de ce formulaire : rien n'est lancé, et ces choix ne sont pas gardés. Rouvre-le depuis la carte.
       *[no] Tout s'est terminé pendant que ce formulaire était ouvert : rien n'est lancé.
    }

## /règles

feerique-topic = Féerique · { $title }
feerique-range = { $lowest } à { $highest }
feerique-pair = - **{ $approach }** : { $speaker } contre { $listener }
feerique-jumps = Sans élan { $standing }, en arrière { $backward }, en hauteur vers le bas { $downward }.
feerique-climbing-paces = La vitesse vaut Habileté + Taille, divisée selon l'allure (et le malus à l'escalade) :
feerique-topic-test = Le test
    .body =
        La compétence réunit un Aspect (ou un potentiel), les Affinités qui jouent, au plus un Pouvoir, et les circonstances.
        On y ajoute d10 - d10, chaque dé se relançant sur un 10. Un total qui atteint la difficulté ou l'opposition réussit.
        Face à un adversaire, il n'y a toujours qu'un jet. Sans adversaire, sans risque et sans hâte, on peut se passer des dés.
feerique-topic-levels = Difficultés
    .body = Chaque difficulté, et ce qu'elle ajoute à une opposition :
feerique-topic-qualities = Marges et qualités
    .body = La marge est le total moins la difficulté.
feerique-topic-social = Communication
    .body = Ce qu'on met en jeu, et ce qui y résiste :
feerique-topic-perception = Perception et discrétion
    .body = Vigilance, contre la distance. Qui se cache oppose Habileté - Taille, plus la valeur entre parenthèses. Se déplacer en silence demande Vigilance - Taille.
feerique-topic-jumps = Sauts
    .body = Puissance + Taille, contre la distance comptée en multiples de sa propre taille. Les acrobaties relèvent de l'Habileté.
feerique-topic-paces = Allures
    .body = Une Action réduit la distance d'Habileté + Taille, divisée selon l'allure. Le malus entre parenthèses s'applique à tout le reste, sauf à la Défense.
feerique-topic-climbing = Escalade
    .body = Habileté, contre la surface. Un échec entraîne une chute.
feerique-topic-swimming = Nage
    .body = Habileté ; Puissance contre le courant ; Résistance pour durer. Un corps ou un Pouvoir fait pour l'eau va aussi vite qu'à pied. Sinon, on divise Habileté + Taille selon l'allure :
feerique-topic-lifting = Levage
    .body = Puissance + Taille, contre la charge :
feerique-topic-falls = Chutes
    .body =
        Les Dommages valent 4 par fois sa propre taille, plus la Taille, plus d10 - d10. Dans une tâche étendue, ils valent 4 par jet de ce personnage, plus la Taille.
        On retire l'Encaissement (Résistance + Taille), et le reste est pris sur l'Essence.
feerique-topic-tasks = Tâches étendues et combats
    .body =
        Chaque réussite retire la moitié de sa marge à l'obstruction, jusqu'à l'épuiser. En combat, l'obstruction est l'Essence de l'adversaire, et la difficulté sa Défense.
        Un coup coûte la moitié de sa marge, plus les Dommages de qui frappe, moins l'Encaissement de la cible. À 0 d'Essence, on est hors de combat.
        Dans une tâche, le MJ choisit ce que fait un échec :
## Les panneaux

feerique-endeavour =
    .might = { feerique-aspect.might }
    .resistance = { feerique-aspect.resistance }
    .deftness = { feerique-aspect.deftness }
    .vigilance = { feerique-aspect.vigilance }
    .perceive = { feerique-deed.perceive }
    .sneak = { feerique-deed.sneak }
    .jump = { feerique-deed.jump }
    .climb = { feerique-gait.climbing }
    .swim = { feerique-gait.swimming }
    .lift = { feerique-deed.lift }
    .command = { feerique-approach.command }
    .fast-talk = { feerique-approach.fast-talk }
    .convince = { feerique-approach.convince }
    .seduce = { feerique-approach.seduce }
    .frighten = { feerique-approach.frighten }
    .defence = Défense
    .magic = Potentiel magique
    .influence = Potentiel d'Influence
feerique-panel =
    .test = 🎲 Faire un test…
    .move = 👣 Se déplacer…
    .fall = Chute
    .height = Hauteur de chute, en multiples de ta taille
    .aspects = Aspects, Dommages
    .gifts = Essence, Affinités…
    .affinity-examples = Forêt 3, Ruse 2
    .power-examples = Invisibilité 4
    .essence = ✨ Essence { $n }
    .affinities = Affinités qui jouent…
    .power = Un Pouvoir…
    .no-power = Aucun Pouvoir
    .no-level = Aucune : le MJ lit le total
    .manner = Comment…
    .versus = Contre…
    .nobody = Personne
    .figures = Chiffres…
    .under-way = ⏳ En cours : { $names }
    .tasks = Adversaires et tâches
    .tasks-intro = ⚔️ Un adversaire riposte, une tâche ne fait que résister. **Secret** cache les valeurs de ce que tu crées.
    .open = Ouvrir…
    .new-foe = Nouvel adversaire
    .new-task = Nouvelle tâche
    .obstruction = Obstruction
    .attack = Attaque
    .strike = ⚔️ Frapper…
    .way-back = { $fight ->
        [yes] ⚔️ Combat
       *[no] ⏳ Tâche en cours
    }
    .direct = Ajuster (MJ)
    .adjust = Ajuster
    .terms = Seuils
    .stop = Arrêter
    .harder = Plus dur après un échec de plus de
    .ruin = Perdu après un échec de plus de
    .streak = Échecs de suite pour une complication
    .tasks-to-post = { $any ->
        [yes] Quelle carte ramener en bas du salon ?
       *[no] Il n'y a ni adversaire ni tâche en cours.
    }
    .out = 💫 hors de combat
    .no-essence = Sans Essence, un personnage est hors de combat : fixe-la avec **Essence, Affinités…**
    .sheetless = Jet sans fiche
    .travel = S'approcher
    .pace = Allure
    .distance = Distance du but
    .gait = Comment
    .stride = Habileté + Taille
    .potential = Potentiel
    .typed-skill = Seulement pour remplacer la valeur de la fiche.
    .skill-asked = **Lancer** demandera { $potential ->
        [yes] le potentiel
       *[no] la compétence
    }.
    .common-skill = Compétence commune, au lieu de l'Aspect
    .action = Ce que tu tentes
    .resistance = Résiste avec…
    .no-roll = Sans jet
    .halt = Ralentir
    .odds = Probas
feerique-essence-shift = ✨ **{ $who }** : Essence { $from } → **{ $to }**
feerique-essence-short = L'Essence est à { $left }, et doit rester entre 0 et { $most }.
feerique-strikes = { $foe } attaque { $whom } : en garde !
feerique-foe-status =
    .open = ⚔️ Au combat
    .done = ☠️ Hors de combat
    .ruined = 💥 Le combat est perdu
    .stopped = Quitte le combat
feerique-attack =
    .whole = { $mark } **{ $who }** { $effects } · Compétence { $skill }, Dés { $dice }, Marge { $margin }
    .masked = { $mark } **{ $who }** { $effects } · Compétence { $skill }, Dés { $dice }
    .veiled = { $mark } **{ $who }** { $effects } · Dés { $dice }
feerique-blow =
    .wounds = touche et ôte **{ $lost }** d'Essence
    .hits = touche et blesse
    .harmless = touche sans blesser
    .misses = manque son coup
feerique-defended = { $success ->
        [yes] 🛡️ **{ $who }** évite le coup
       *[no] 💢 **{ $who }** n'évite pas le coup
    }
feerique-fight =
    .attack = Attaquer
    .attack-with = Attaquer avec…
    .skill = -# On l'attaque en { $skill }.
    .strike = Frapper (MJ)
    .defend = Se défendre
    .defence-of = Défense de { $who }
    .targets = Qui est frappé
    .withdraw = Retirer du combat
    .essence = Essence : **{ $left }**/{ $initial }
    .own-damage = S'ajoutent à la moitié de la marge de tes attaques.
    .foes-damage = S'ajoutent à la moitié de la marge. La cible encaisse ensuite Résistance + Taille.
feerique-log-foe = ⚔️ **{ $name }** entre en combat : Essence { $obstruction }, Défense { $difficulty }.
feerique-log-secret-foe = ⚔️ **{ $name }** entre en combat.
feerique-foe-beaten = 🏆 **{ $who }** terrasse **{ $name }**.
count-feerique-foes = { $n } { $n ->
        [one] adversaire vaincu
       *[other] adversaires vaincus
    }
feerique-struck = 🩸 **{ $who }** subit { $damage } de Dommages (Encaissement { $soak }) : { $lost ->
        [0] aucune Essence perdue
       *[other] Essence { $from } → **{ $to }**
    }
feerique-out = 💫 **{ $who }** n'a plus d'Essence : hors de combat.
feerique-is-out = **{ $who }** n'a pas d'Essence, et ne peut ni combattre ni avancer une tâche. L'Essence se regagne sur la fiche.
feerique-no-target = Personne ne peut être frappé : un personnage hors de combat, ou qui doit encore se défendre de cet adversaire, n'est pas une cible.
feerique-not-struck = Ce coup ne te vise pas, ou ta Défense est déjà faite.
feerique-task-adjusted = ajustement du MJ
feerique-task-own = Chacun travaille à une tâche depuis sa propre fiche.
feerique-fall-needs-ruin = La chute suit un échec définitif. Choisis cet effet pour un échec, ou fixe son seuil.
feerique-bad-height = « { $typed } » n'est pas une hauteur de 0,25 à 1000.

## Seulement dans les journaux des versions précédentes

feerique-log-test = 🧚 { $who } · { $what } → **{ $result }**
feerique-fall-closed = Essence perdue : **{ $lost }**.
feerique-fall-soaked = Encaissement { $soak } · { $lost ->
        [0] aucune Essence perdue
       *[other] Essence { $from } → **{ $to }**
    }
feerique-log-fall = 💥 { $who } chute : { $damage } de Dommages. { $aftermath }
feerique-wounded = 🩸 **{ $who }** perd **{ $lost }** d'Essence{ $spent ->
        [yes] , et n'en a plus.
       *[no] {"."}
    }
