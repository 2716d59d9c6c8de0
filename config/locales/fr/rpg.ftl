# RPG et Teen Horror RPG : la fiche, les tests, les périls et la peur.

game-rpg = RPG et Teen Horror RPG
help-rpg =
    Tape `/jouer`, et joue du bout du doigt dès qu'un MJ a choisi RPG avec **Jeu**. **Fiche** crée ton personnage, et lance un d20 sous chacun de ses scores. Le MJ demande des tests, lance les combats, et inflige les périls comme la peur de Teen Horror.
    `/rpg test score:12 fd:2` se passe de fiche. `/rpg`, `/rpg-combat` et `/rpg-péril` offrent les options plus fines.

## Mots

rpg-figure =
    .body = Corps
    .mind = Esprit
    .dexterity = Habileté
    .charisma = Charisme
    .vr = VR
    .bdef = Bdef
    .bdeg = Bdeg
    .max_hp = PV max
    .hp = PV
    .xp = PE
    .root = Racine
    .courage = Courage
    .sanity = Santé Mentale
rpg-verdict =
    .critical-success = 🌟 **Réussite critique**
    .success = ✅ **Réussite**
    .failure = ❌ **Échec**
    .critical-failure = 💥 **Échec critique**
rpg-secrecy =
    .public = Public
    .private = Privé
    .secret = Secret (MJ seulement)
rpg-trial =
    .body = Corps
    .dexterity = Habileté
    .acrobatics = Acrobaties
    .knock-out = Garder connaissance
    .nock = Encoche rapide
    .breath = Retenir son souffle
    .courage = Courage
    .phobia = Esprit ×2 (une réussite laisse une phobie)
    .lesson = Dix heures de cours
rpg-care =
    .first-aid = Premiers soins
    .surgery = Chirurgie
rpg-cause =
    .wound = Blessure
    .bleeding = Hémorragie
    .fall = Chute
    .fire = Feu
    .asphyxia = Asphyxie
    .explosion = Explosion
    .poison = Poison
    .disease = Maladie
    .unknown = Mal inconnu
rpg-fire =
    .torch = Torche
    .campfire = Feu de camp
    .blaze = Incendie
rpg-fear =
    .stress = 1 · Gros stress
    .fright = 2 · Petite peur
    .dread = 3 · Peur
    .terror = 4 · Grosse peur
    .horror = 5 · Horreur absolue
rpg-state =
    .dead = Mort
    .dying = Agonie
    .unconscious = Inconscience
    .helpless = Cible inerte
    .stunned = Étourdissement
    .frozen = Paralysie de peur
    .netted = Dans un filet
    .entangled = Entrave
    .parry-only = Parade seulement
    .shield-only = Bouclier seulement
    .prone = À terre
    .grounded = Peine à se relever
    .unsteady = Équilibre précaire
    .slowed = Vitesse et VR ÷2
    .right-arm = Bras droit inutilisable
    .left-arm = Bras gauche inutilisable
    .disarmed = Arme lâchée
    .shieldless = Bouclier lâché
    .hampered = Tous les tests −1
    .weakened = Compétences −1
    .blurred = Combat −1
    .winded = Attaques −1
    .racked = Compétences ÷2
    .bleeding = Hémorragie
    .burning = En feu
    .breathless = Manque d'air
    .choking = Asphyxie
    .poisoned = Poison
    .sick = Maladie
    .one-eyed = Borgne, −2 à la vue
    .maimed = Membre perdu
    .paralysed = Jambes paralysées
    .convalescent = Convalescence
rpg-lasts =
    .rounds = { $n ->
            [0] ce tour-ci
            [one] jusqu'à la fin du prochain tour
           *[other] encore { $n } tours après celui-ci
        }
    .hours = { $n } { $n ->
            [one] heure
           *[other] heures
        }
    .fight = jusqu'à la fin du combat
    .treated = jusqu'aux soins
    .cured = jusqu'au remède
    .forever = à vie
    .gm = jusqu'à l'avis du MJ
rpg-days = { $n } { $n ->
        [one] jour
       *[other] jours
    }
rpg-part =
    .head = tête
    .torso = torse
    .arms = bras
    .legs = jambes
rpg-throw =
    .light = Corps ×2 m
    .heavy = Corps m
    .very-heavy = Corps ÷2 m

## La fiche

rpg-text = { $text }
rpg-name = **{ $who }**
rpg-detailed = { $what } ({ $details })
rpg-value = { $name } **{ $value }**
rpg-skill = { $name } **{ $score }**{ $mastery ->
        [0] {""}
       *[other] {" "}(DM{ $mastery })
    }
rpg-hp-closed = ❤️ 🔒
rpg-hp = ❤️ { $hp }/{ $max }
rpg-health =
    .hurt = 🩸 blessures
    .down = hors de combat
rpg-status = **{ $who }** : { $health }
rpg-drain = −{ $loss } PV par { $daily ->
        [yes] jour
       *[no] tour
    }
rpg-in-secret = en secret
rpg-metres = { $n } m
rpg-entangles = entrave
rpg-natural = Armes naturelles ({ $dice })
rpg-no-skills = Pas encore de compétences. Ajoutes-en avec **Modifier**, sur le panneau de ta fiche.
rpg-heading =
    .gear = Équipement
    .conditions = États
    .fear = Peur
rpg-mad = 🌀 Folie
rpg-phobia = Phobie : { $name }
rpg-phobias-unnamed = { $n } { $n ->
        [one] phobie
       *[other] phobies
    } à nommer par le MJ
rpg-created = 📜 **{ $who }** rejoint la table ({ $player }).
rpg-edited = ✏️ **{ $who }** : { $changes }
rpg-change = { $name } { $old } → **{ $new }**
rpg-added = + { $what }
rpg-removed = − { $what }

## Tests

rpg-a-test = Test
rpg-attribute = { $name } { $doubled ->
        [yes] ×2
       *[no] ×1
    }
rpg-trying = **{ $who }** · { $what }
rpg-test = { $what } : { $result }
rpg-outcome = 🎲 **{ $die }**{ $sum } contre { $score } → { $verdict } (MR { $margin })
rpg-outcome-masked = 🎲 **{ $die }** → { $verdict }
rpg-fd = FD { $fd }
rpg-fd-unused = aucun test possible : le FD { $fd } ne joue pas
rpg-under = d{ $sides } 🎲 **{ $die }** contre { $target } → { $verdict }
rpg-rolled = { $formula } : { $faces } → { $total }
rpg-rolled-sum = { $formula } → { $total }
rpg-rolled-flat = { $total }
rpg-secret-test = 🙈 { $what } : jet derrière l'écran du MJ.
rpg-rival = L'adversaire
rpg-wins = 🏆 **{ $who }** l'emporte.
rpg-tie = 🤝 Égalité.
rpg-million = Une chance sur un million
rpg-odds-test =
    {""}**{ $what }** sous { $score }, FD { $fd }
    Réussite : **{ $success }**
    Réussite critique : { $critical }
    Échec critique : { $fumble }
rpg-odds-opposed = Contre { $score }, FD { $fd } : victoire **{ $win }**, égalité { $tie }, défaite { $loss }
rpg-odds-courage = **Courage { $courage }** : les chances de tenir bon
rpg-odds-fear = { $fear } : **{ $chance }**

## Maux et soins

rpg-hazard =
    .fall = 🪂 **{ $who }** fait une chute de { $metres } m.
    .fire = 🔥 **{ $who }** est aux prises avec le feu ({ $fire }).
    .asphyxia = 🫧 **{ $who }** ne peut plus respirer.
    .explosion = 💣 **{ $who }** se trouve à { $metres } m d'une explosion de { $power }d6.
    .poison = ☣️ **{ $who }** entre en contact avec { $disease ->
            [yes] une maladie
           *[no] un poison
        }.
    .damage = 💢 **{ $who }** prend un coup.
    .round = ⏳ Un tour passe pour **{ $who }**.
    .rescue = 🛟 **{ $who }** s'en sort.
    .lift = 🌤️ **{ $who }** se remet.
rpg-next-round = Tour suivant
rpg-for-whom = { $what } : { $who }
rpg-ordeal-moved = ⏳ Le décompte continue plus bas.
rpg-rescue = Secourir
rpg-operate = Opérer (MJ)
rpg-lift = { $frozen ->
        [yes] Libérer (MJ)
       *[no] Rétablir (MJ)
    }
rpg-spared = −{ $die } pour la réception
rpg-ground = sol : { $dice }d6
rpg-hurt = 🩸 **{ $who }** · { $why } : **−{ $damage } PV** { $hp }
rpg-unhurt = 🍀 **{ $who }** · { $why } : indemne
rpg-hurt-masked = 🩸 **{ $who }** · { $why }
rpg-wounded = 🩸 **{ $who }** subit une blessure.
rpg-down = ✖️ **{ $who }** s'effondre.
rpg-dies = 💀 **{ $who }** meurt.
rpg-healed = 💚 **{ $who }** récupère **{ $gain } PV** { $hp }
rpg-healed-masked = 💚 **{ $who }** va mieux.
rpg-gained = ⚠️ **{ $who }** : { $condition }
rpg-ended = ✨ **{ $who }** · { $state } : c'est fini.
rpg-critical = ☠️ Coup critique sur **{ $who }** (d20 : { $die }) : **{ $wound }**
rpg-shattered = 💢 **{ $who }** voit { $shield ->
        [yes] son bouclier
       *[no] son arme
    } voler en éclats.
rpg-ignition = 🔥 **{ $who }** (d6 : { $die }) : { $caught ->
        [yes] les vêtements prennent feu.
       *[no] les vêtements ne prennent pas feu.
    }
rpg-charisma-lost = 🪞 **{ $who }** perd { $loss } en Charisme.
rpg-treating = **{ $who }** soigne **{ $patient }** ({ $care })
rpg-offers-surgery = 🩺 **{ $who }** propose d'opérer **{ $patient }**. Au MJ de fixer le FD et la convalescence.
rpg-rest = 🛏️ Repos ({ $time }) : { $names }

## Expérience

rpg-awarded = ⭐ **{ $who }** gagne **{ $points } PE** (notes : { $marks }), et en a { $xp }.
rpg-awarded-closed = ⭐ **{ $who }** gagne de l'expérience.
rpg-improved = 📈 **{ $who }** dépense { $cost } PE, et en garde { $xp } : { $skill }
rpg-learnt = 📈 **{ $who }** progresse : { $skill }
rpg-stalled =
    .mastered = Cette compétence est au plus haut : DM5, ou un score de 40. Choisis-en une autre.
    .xp = Il n'y a que { $have } PE à dépenser. Le MJ en donne avec **Expérience**.
    .teacher = Il faut au moins un DM4 pour enseigner. Trouve un autre maître.
    .weak = Il faut au maître un score d'au moins { $needed }, soit 4 de plus que l'élève. Trouve un autre maître.
    .taught = Les cours ne donnent pas plus de points à une compétence que l'Esprit de l'élève ({ $mind }). Dépense plutôt des PE.

## Peur

rpg-fear-strikes = 😱 **{ $fear }**
rpg-fear-untested = Pas de test, faute de Courage : { $names }. Note-le avec **Modifier**, sur la fiche.
rpg-fear-senseless = Pas de test pour qui est sans connaissance : { $names }.
rpg-frozen = 🧊 La peur tétanise **{ $who }** pendant **{ $n } { $n ->
        [one] tour
       *[other] tours
    }**.
rpg-sanity-lost = 🧠 **{ $who }** perd **{ $n }** en Santé Mentale.
rpg-sanity-left = 🧠 **{ $who }** perd **{ $n }** en Santé Mentale : il en reste { $left }.
rpg-goes-mad = 🌀 **{ $who }** sombre dans la folie.
rpg-phobia-risked = Une telle perte demande un test d'Esprit ×2 : une réussite laisse une phobie.
rpg-phobia-gained = 🕷️ **{ $who }** comprend trop bien, et en garde une **phobie**.
rpg-phobia-ask = Nommer la phobie
rpg-phobia-title = Une nouvelle phobie
rpg-phobia-field = La peur de quoi ?
rpg-phobia-named = 🕷️ **{ $who }** a une phobie : **{ $name }**
rpg-phobia-overcome = ✨ **{ $who }** surmonte une phobie : { $name }

## Refus

rpg-no-sheet = { $gm ->
        [yes] Désigne un personnage, ou crées-en un avec **Fiche**.
       *[no] Tu n'as pas de personnage RPG à cette table. Crée-le avec **Fiche**.
    }
rpg-nobody = Personne ici ne s'appelle **{ $name }**. Choisis parmi les suggestions.
rpg-not-yours = Ce n'est pas toi qui joues **{ $name }**. Laisse faire son interprète, ou un MJ.
rpg-no-sheet-to-test = Il n'y a pas de fiche RPG où lire cela. Tape un `score`, ou crée un personnage avec **Fiche**.
rpg-nothing-to-test = Indique quoi tester : un `score`, ou une `capacité` de la fiche.
rpg-no-rival = Indique qui résiste : un `rival`, ou un `score_rival`.
rpg-no-such-skill = **{ $who }** n'a pas de compétence **{ $name }**. Choisis-en une autre, ou ajoute-la avec **Modifier**, sur la fiche.
rpg-no-score = **{ $who }** n'a pas de compétence **{ $name }**, et une Racine de 0 ne peut pas la remplacer. Note l'une ou l'autre avec **Modifier**, **Compétences**, sur la fiche.
rpg-bad-skill = Je ne comprends pas « { $typed } ». Tape un nom de 40 lettres au plus, un score de 0 à 40 et, si besoin, un DM de 0 à 5, avec des virgules entre les compétences : `Fouille 12, Armes blanches 14/3`.
rpg-bad-dice = Je ne reconnais pas de dés dans « { $typed } ». Tape `3`, `1d6+2` ou `1d4/2`, avec au plus 100 dés à 100 faces et un bonus de 999.
rpg-bad-bonuses = Je ne comprends pas « { $typed } ». Tape jusqu'à trois nombres entiers : la VR, le Bdef puis le Bdeg, comme `5 2 1`.
rpg-unknown-gear = Je ne connais pas d'équipement « { $typed } » pour cela. `/règles` donne la liste des livres, et un MJ en ajoute dans **Armurerie** ou avec `/rpg équipement`.
rpg-which-gear = Plusieurs objets correspondent à « { $typed } ». Tape l'un d'eux : { $names }.
rpg-not-carried = **{ $who }** ne porte pas cela : { $what }. Choisis parmi les suggestions.
rpg-gear-flaw = Cette liste ne peut pas contenir cela. `/règles` donne la liste des armes et des armures.
rpg-range = Il faut une valeur de { $least } à { $most } ; pour une liste, il s'agit de sa longueur.
rpg-figure-range = { $name } : il faut une valeur de { $least } à { $most }.
rpg-list-full = Une fiche compte au plus { $most } { $list ->
        [skills] compétences
        [weapons] armes
        [armour] pièces d'armure
        [phobias] phobies
       *[other] états
    }. Fais d'abord de la place.
rpg-no-change = Cela ne change rien : la fiche est déjà ainsi.
rpg-is-dead = **{ $who }** n'est plus en vie. Si c'est une erreur, un MJ peut **Annuler**, ou retirer cet état dans **Soins**, **États**.
rpg-cannot-act = **{ $who }** ne peut pas agir : son état l'en empêche, ou son tour est passé. Attends le prochain tour, ou de l'aide.
rpg-is-out = **{ $who }** est hors de combat, et ne tente que ce que le MJ demande. Attends des soins.
rpg-is-frozen = La peur tétanise **{ $who }**, qui ne tente que ce que le MJ demande. Attends que ces tours passent.
rpg-no-healer = Il faut la compétence Soins, ou une Racine supérieure à 0. Note l'une ou l'autre avec **Modifier**, **Compétences**, sur la fiche, ou laisse faire quelqu'un d'autre.
rpg-courage-is-fear = Le Courage se teste au d100, face à un niveau de peur. Cela se fait dans **Périls et peur**.
rpg-heal-typed = Seul un MJ tape un score pour soigner **{ $who }**. Laisse le score vide, pour utiliser ta compétence Soins.
rpg-surgery-in-fight = On n'opère pas en plein combat. Donne les premiers soins, ou attends la fin.
rpg-first-aid-hours = Les premiers soins agissent tout de suite. Laisse `heures` vide, ou choisis la chirurgie.
rpg-not-wounded = **{ $who }** n'a aucune blessure à opérer.
rpg-convalescing = **{ $who }** sort d'une opération. Attends la fin de sa convalescence.
rpg-surgery-gm = Seul un MJ fixe les conditions d'une opération. Propose-la avec ton personnage, sans `fd`, `score` ni `heures`.
rpg-rest-in-fight = **{ $who }** est en plein combat. Le MJ y met fin dans **Combat**.
rpg-rest-convalescing = **{ $who }** est en convalescence, et cela suit l'horloge du MJ. Demande-lui de l'avancer, ou de faire reposer le groupe.
rpg-rest-in-danger = **{ $who }** n'est pas en état de se reposer. Soigne d'abord la blessure ou écarte le danger, dans **Soins**, sur la fiche.
rpg-unknown-state = Je ne connais pas d'état « { $typed } ». Choisis parmi les suggestions.
rpg-state-unchanged = **{ $who }** { $remove ->
        [yes] n'a pas cet état
       *[no] ne peut pas cumuler cet état avec les siens
    } : { $state }. Sa fiche en donne la liste.
rpg-no-courage = Aucun personnage en vie n'a ici de Courage. Note-le avec **Modifier**, sur sa fiche, ou donnes-en un dans **Peur sur mesure…**.
rpg-no-such-phobia = **{ $who }** n'a pas de phobie **{ $name }**. Sa fiche en donne la liste.
rpg-phobia-gm = C'est le MJ qui choisit la phobie, et qui la nomme avec ce bouton.
rpg-fd-bounds = Seul un MJ fixe un FD au-delà de ±{ $most }. Tape un FD de -{ $most } à +{ $most }, ou demande au MJ de lancer pour toi.
rpg-ground-bounds = Seul un MJ ajoute ou retire plus de { $most }d6 pour le sol. Tape un nombre de -{ $most } à { $most }.
rpg-gm-lifts = Seul un MJ retire cet état à **{ $who }** : { $state }. Il le fait sur la fiche, dans **Soins**, **États**.
rpg-loss-gm = Seul un MJ fixe la Santé Mentale que coûte une peur. Laisse `perte` vide, pour utiliser celle du niveau.
rpg-secret-gm = Seul un MJ peut cacher cela à la table. Recommence sans le secret.
rpg-rival-typed = Seul un MJ tape un score pour **{ $who }**. Laisse le score de l'adversaire vide, pour utiliser le sien.
rpg-odds-no-rival = Le FD du rival ne va pas sans son score. Ajoute `score_rival`.
rpg-already-bandaged = Les premiers soins ne peuvent plus rien pour **{ $who }** avant sa prochaine blessure. Il reste la chirurgie, ou le repos.
rpg-fear-unfelt = Qui est sans connaissance ne ressent pas la peur : { $names }. Attends son réveil.
rpg-no-drain = Cet état ne fait pas perdre de PV : { $state }. Laisse `perte` vide, ou utilise `/rpg-péril dégâts`.
rpg-removal-figures = Un état se retire en entier. Laisse `tours` et `perte` vides.
