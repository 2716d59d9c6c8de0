# Yaht-6 : les dégâts, les soins et la mort.

cmd-gm-damage = dégâts: Infliger des dégâts : pv, ou puissance (physiques), ou base (spéciaux)
    .player = joueur: Le joueur touché
    .npc = pnj: Le PNJ touché
    .hp = pv: PV perdus, tels quels (4 par cœur)
    .power = puissance: Physiques : la Puissance infligée (par défaut celle de la source)
    .defence = défense: Physiques : la Puissance cible (par défaut la sienne, ou celle de son armure)
    .source = source: Qui ou ce qui frappe
    .part = partie: Physiques : la partie du PNJ qui est touchée
    .base = base: Spéciaux : les dégâts avant vulnérabilité
    .element = élément: Spéciaux : la vulnérabilité de la cible à appliquer
    .vulnerability = vulnérabilité: Spéciaux : une autre vulnérabilité, en pourcentage
    .secret = secret: Connu des seuls joueurs concernés et des MJ
damage-target = Indique une seule cible : un `joueur` ou un `pnj`. Celui qui frappe va dans `source`.
damage-kind = Choisis un seul type de dégâts : `pv` seul ; ou `puissance` ou `source`, avec au besoin `défense` et `partie` ; ou `base`, avec au besoin `élément` et `vulnérabilité`.
damage-source-unknown = La source « { $source } » n'est ni un PNJ ni un personnage : indique donc sa `puissance`.
damage-part-unknown = **{ $npc }** n'a pas de partie « { $part } ». Choisis l'une des suggestions, ou ajoute-la avec `/pnj partie`.
damage-part-of-player = Seuls les PNJ ont des parties. Pour le point faible d'un personnage, indique sa Puissance dans `défense`.

## Un coup

blow-from = ⚔️ **{ $dealer }** frappe **{ $target }**.
blow-on = 💥 Un coup s'abat sur **{ $target }**.
blow-special-from = { $element ->
        [fire] 🔥 **{ $dealer }** déchaîne le feu sur **{ $target }**.
        [lightning] ⚡ **{ $dealer }** déchaîne la foudre sur **{ $target }**.
        [frost] ❄️ **{ $dealer }** déchaîne le gel sur **{ $target }**.
       *[none] 💫 **{ $dealer }** porte une attaque spéciale à **{ $target }**.
    }
blow-special-on = { $element ->
        [fire] 🔥 Le feu enveloppe **{ $target }**.
        [lightning] ⚡ La foudre frappe **{ $target }**.
        [frost] ❄️ Le gel saisit **{ $target }**.
       *[none] 💫 Des dégâts spéciaux atteignent **{ $target }**.
    }
blow-nameless = la source
blow-armour = armure
blow-no-element = Autre
blow-figure = { $total } ({ $plain ->
        [yes] { $from }
       *[no] { $from } : { $working }
    })
blow-physical = Dégâts : **{ $damage }** = { $stronger } - { $weaker }.
blow-special = Dégâts spéciaux ({ $cause }) : **{ $damage }** = { $base } × { $percent } %.
blow-physical-back = Dégâts en retour : **{ $damage }** = { $stronger } - { $weaker }.
blow-withstood = **{ $who }** tient le choc et ne perd aucun PV : les dégâts se retournent contre ce qui frappe.
# Seuls d'anciens journaux contiennent celle-ci.
blow-rebounds = La cible est la plus solide des deux : les dégâts se retournent.
blow-wound = { $damage ->
        [0] **{ $who }** ne subit aucun dégât.
       *[other] **{ $who }** perd { $damage } PV.
    }
blow-on-thing = Dégâts subis par { $what } : { $damage } PV. Au MJ de dire ce qu'il en advient.
blow-shield = 🛡️ { $shield } encaisse { $damage } PV : { $hearts }{ $broken ->
        [yes] . Il se brise.
       *[no] {""}
    }
blow-fairy = 🧚 La barre se vide, et une fée se sacrifie.
blow-life-spent = 🎭 La barre se vide, et une vie de réserve la remplit (il en reste { $left }).
blow-life-spent-unsaid = 🎭 La barre se vide, et une vie de réserve la remplit.
blow-a-shield = Un bouclier
blow-death = 🪦 **{ $who }** rend son dernier souffle.
blow-npc-falls = ☠️ **{ $who }** succombe.
blow-npc-stays = { $standing ->
        [yes] **{ $who }** tient encore debout.
       *[no] **{ $who }** était déjà à terre.
    }
blow-gm-tells = Aucun personnage ne perd de PV : le MJ raconte la suite.
blow-unseen = -# 🤫 Ce coup vient d'un jet privé. La table apprend seulement ce que perd un autre personnage, sans savoir qui l'a frappé.
blow-waits = ⏳ { $strikes ->
        [yes] Crève-coeur
       *[no] Coeur de pierre
    } : **{ $who }** peut perdre un cœur pour toujours, afin de doubler sa Puissance.
blow-your-turn = ⏳ { $gm ->
        [yes] Le coup ci-dessus attend le MJ.
       *[no] Le coup ci-dessus attend ton choix.
    }
blow-pending = Le coup attend un choix, que tu peux faire sur sa carte.
blow-choice = { $gives ->
        [yes] Sacrifier un cœur
       *[no] Garder ce cœur
    }
blow-heart-given = 💔 **{ $who }** sacrifie un cœur ({ $hearts }).
blow-loot = 💰 Butin
remains-search = 💰 Fouiller { $who }
remains-searched = 💰 On fouille **{ $who }**.
remains-gone = Il n'y a plus rien à fouiller ici.
blow-loot-needs-sheet = Le butin revient à qui appuie, et tu n'as pas de personnage. Laisse un joueur le prendre.
log-sentences = { $first } { $second }
count-hp-lost = { $n } PV { $n ->
        [one] perdu
       *[other] perdus
    }
count-deaths = { $n } { $n ->
        [one] mort
       *[other] morts
    }
count-foes-felled = { $n } { $n ->
        [one] adversaire vaincu
       *[other] adversaires vaincus
    }

## Du jet à ses dégâts

harm-open = 💥 Dégâts (MJ)
harm-gm-only = C'est le MJ qui inflige les dégâts. Dis-lui ce que tu frappes, ou ce que tu pares.
harm-advice = -# Pour ce qui n'est pas dans ces listes, touche **Santé**.
harm-already = ⚠️ Ce jet a déjà donné lieu à { $n } { $n ->
        [one] coup
       *[other] coups
    }.
harm-twice = ⚠️ Ce jet a déjà compté dans un coup porté à **{ $who }**. Infliger les dégâts une fois de plus ?
harm-again = Infliger à nouveau
harm-void = Une attaque abandonnée, ou en échec critique, n'inflige rien.
harm-strike = Une attaque sur…
harm-parry = Une défense contre…
harm-cast = Un sort sur…
harm-ask = Une défense contre une autre Puissance…
harm-power = La Puissance infligée
harm-difficulty = La difficulté ({ $power })
harm-roll = { $who }, qui a fait { $total }
harm-npc = { $who } · Puissance { $power } · { $hearts }
harm-character = { $who }, sans jet
harm-which-part = Où le coup touche-t-il **{ $who }** ?
harm-body = Corps ({ $power })
harm-part = { $part } ({ $power })
harm-which-element = Quel élément touche **{ $who }** ?
harm-element = { $cause } ({ $percent } %)

## Soins

cmd-gm-heal = soigner: Rendre des PV
    .hp = pv: Combien (4 par cœur)
    .player = joueur: Le joueur soigné
    .npc = pnj: Le PNJ soigné
    .secret = secret: Connu des seuls joueurs concernés et des MJ
cmd-gm-container = réceptacle: Donner un réceptacle de cœur : la barre grandit et se remplit
    .player = joueur: Qui le reçoit
cmd-gm-crystal = cristal: Donner un cristal de cœur : un réceptacle pour tous, dans un rayon de 10 mètres
    .choose = choisir: Cocher dans une liste qui est trop loin
    .except = sauf: Un joueur qui est trop loin
    .except2 = sauf2: Un deuxième
    .except3 = sauf3: Un troisième
cmd-gm-lives = vies: Fixer les vies de réserve d'un Éternel paria
    .player = joueur: Pour qui
    .lives = vies: Combien il en reste en réserve
healed = 💚 **{ $who }** récupère { $hp } PV : { $hearts }
heal-outcast = Rien ne soigne **{ $who }**, à cause d'Éternel paria. Accorde-lui des vies avec `/mj vies`.
heal-full = **{ $who }** a déjà tous ses cœurs. `/mj réceptacle` agrandit sa barre.
heal-dead = **{ $who }** n'est plus en vie, et les cœurs n'y peuvent rien.
container = 💖 **{ $who }** { $crystal ->
        [yes] profite d'un cristal de cœur
       *[no] reçoit un réceptacle de cœur
    }{ $largest ->
        [yes] {" "}(sa barre est déjà à son maximum)
       *[no] {""}
    } : { $hearts }
crystal = 💖 Un cristal de cœur
crystal-nobody = Aucun personnage en vie n'est à cette table. Chacun crée le sien avec `/perso créer`.
crystal-question = Un cristal de cœur agit dans un rayon de 10 mètres. Qui en profite ?
crystal-except = Tout le monde sauf…
crystal-everyone = Tout le monde
crystal-given = Le cristal est donné. `/annuler` le reprend.
crystal-too-far = {"**"}{ $who }** est trop loin.
crystal-all-too-far = Il ne reste personne à portée du cristal. Garde au moins un personnage.
crystal-one-way = Utilise soit `choisir`, soit `sauf`, mais pas les deux.
lives-not-outcast = Les vies de réserve viennent d'Éternel paria, et **{ $who }** n'a pas ce Bonus. Pour les autres, il y a les fées : `/objet ajouter`.
lives-set = 🎭 **{ $who }** a { $n } { $n ->
        [one] vie
       *[other] vies
    } en réserve.

## Après une mort. C'est un secret : seuls les deux premiers s'affichent avant que le MJ ne le révèle.

after-death-door = Pour le MJ
after-death-gm-only = Ce bouton est réservé au MJ.
after-death-alive = **{ $who }** est en vie.
after-death-secret =
    👻 **{ $who }** revient sous forme de fantôme. { $untold ->
            [yes] Les joueurs l'ignorent : révèle-le quand la scène s'y prête.
           *[no] La table le sait.
        }
    Un fantôme vole, traverse les murs sans être vu, et perçoit les vivants comme les autres fantômes. Logé dans un hôte vivant, il partage ses sens, ses émotions et ses rêves, et peut lui parler, sans lire ses pensées ni mouvoir son corps. Il pourra un jour investir un mort-vivant.
after-death-tell = Le révéler à la table
after-death-revive = Ramener à la vie
after-death-told = 👻 Quelque chose frémit : **{ $who }** revient, sous forme de fantôme.
after-death-revived = 🌅 **{ $who }** revient à la vie : { $hearts }
