# RPG et Teen Horror RPG : les entrées de /règles.

rpg-topic-test =
    Lance un d20, ajoute le Facteur de Difficulté (FD), et obtiens **ton score ou moins**. La Marge de Réussite (MR) est le score moins ce total.
    FD : très difficile +5, difficile +2, normal 0, facile −2, très facile −5. Seul le MJ va au-delà.
    Un **1** naturel réussit toujours, et il est critique si un 2 aurait aussi réussi. Un **20** naturel échoue toujours, et il est critique si un 19 aurait aussi échoué.
    Un attribut se teste au double de sa valeur, ou sans le doubler pour un test ardu.
    -# Dans **Jet**. En secret, seul le MJ voit le résultat.
    .title = Le test au d20
rpg-topic-opposed =
    Chaque camp fait son test, avec son propre FD. Une réussite bat un échec ; ensuite, la meilleure MR l'emporte. À MR égales, il y a égalité.
    -# Dans **Jet**, **Contre…**
    .title = Tests en opposition
rpg-topic-million =
    Quand le MJ accorde qu'il y a exactement une chance sur un million, lance un d10 : tout sauf un 10 réussit.
    -# Dans **Jet**, **1 sur un million**.
    .title = Une chance sur un million
rpg-topic-sheet =
    La **VR** est la Vitesse de Réaction, le **Bdef** le FD des attaques qui te visent, le **Bdeg** ton bonus aux dégâts en mêlée. La **Racine** remplace toute compétence absente de la fiche.
    Tape les compétences ainsi : `Fouille 12, Armes blanches 14/3`, soit un score puis, si besoin, le Degré de Maîtrise (DM). Un score de 0 en retire une.
    Le bot cherche de lui-même celles-ci : Armes blanches, Mains nues, Archerie, Lancer, Bouclier, Acrobaties, Soins, Chirurgie. Une compétence au nom d'une arme passe en premier.
    -# Dans **Fiche**, **Modifier**.
    .title = La fiche de RPG
rpg-topic-round =
    Un tour compte quatre phases : **magie, projectiles, mêlée, déplacements**. Dans chacune, la meilleure VR agit d'abord, et un dé départage. Les plus lents annoncent leurs intentions en premier.
    Chacun a **deux actions** par tour, pour attaquer ou pour parer.
    Options : ajouter 1d10 à la VR à chaque tour ; le chaos total, qui supprime aussi les phases ; le duel, où les dégâts attendent que tout le monde ait frappé ; pas de coups critiques.
    -# Dans **MJ**, **Combat**.
    .title = Initiative et tour de combat
rpg-topic-attack =
    Teste la compétence de l'arme, avec le **Bdef** de la cible pour FD, +1 pour viser. Sinon, un d10 localise le coup : 1-2 jambe droite, 3-4 jambe gauche, 5 bras droit, 6 bras gauche, 7-9 torse, 10 tête.
    Les **dégâts** sont les dés de l'arme, plus le Bdeg en mêlée, doublés à la tête, moins le jet de la meilleure armure à cet endroit.
    Une réussite critique lance les dés deux fois, et ignore l'armure avec une arme tranchante ou de distance. La face maximale du premier dé fait un **coup critique**.
    Être à terre, peiner à se relever, avoir les jambes paralysées ou un membre en moins ne donne aucun malus fixe : le MJ en tient compte, par exemple avec un FD.
    À 0 PV, on est hors de combat ; le MJ dit si c'est la mort.
    -# Sur la carte du combat.
    .title = Attaque, localisation et dégâts
rpg-topic-parry =
    Une parade coûte une action. Teste la compétence de l'arme, avec la MR de l'attaque pour FD ; avec un **bouclier**, teste Bouclier à la moitié de ce FD.
    Les mains nues ne parent une arme qu'avec un DM4. Seul un bouclier pare un projectile, ou une arme avec un DM4 et moitié moins de chances.
    .title = Parade et bouclier
rpg-topic-manoeuvres =
    {""}**Assommer** : touche à mains nues ou avec une arme non tranchante. La victime teste son Corps moins les PV perdus, ou dort autant d'heures, et se réveille avec un tiers seulement de la perte.
    {""}**Désarmer** : dépense tes deux actions, et réussis les deux attaques. Ramasser l'arme prend un tour.
    {""}**Filet** : immobilise jusqu'à un test d'Acrobaties, un par tour. Une **bola** n'entrave que ce qu'elle touche, avec un FD de −2 pour s'en défaire ; à la tête, elle étrangle sauf test de Corps réussi.
    .title = Assommer, désarmer, filet et bola
rpg-topic-ranged =
    Recharger un arc ou une arbalète prend un tour. Avec un arc, un test d'Habileté par tour rend la chose instantanée pour ce tour.
    Rien ne touche au-delà de sa portée. Un objet lancé va à Corps ×2 mètres s'il est léger, Corps s'il est lourd, Corps ÷2 s'il est très lourd. Indique la distance avec **FD, distance…** pour qu'elle soit vérifiée.
    .title = Recharge et portée
rpg-topic-healing =
    {""}**Premiers soins** : un test réussi rend 1d4 PV, une seule fois jusqu'à la prochaine blessure, et met fin à ce qui dure jusqu'aux soins. En combat, ils prennent tout le tour de qui les donne.
    {""}**Chirurgie** : plus difficile (FD +2 sauf avis du MJ), elle rend tous les PV, après la convalescence que fixe le MJ.
    {""}**Repos** : 1 PV par journée et nuit.
    -# Dans **Fiche**, **Soins**.
    .title = Soins, chirurgie et repos
rpg-topic-hazards =
    {""}**Chute** : 1d6 par tranche entière de 3 m, moins 1d6 après un test d'Acrobaties.
    {""}**Feu** : une torche inflige 1d6 et un feu de camp 1d6+2 ; sur un 6, les vêtements brûlent pour 1d6 par tour. Un incendie prend sur un 1 ou un 6, et prive d'air. Perdre plus de la moitié de ses PV par le feu coûte 1d3 en Charisme.
    {""}**Asphyxie** : à chaque tour, un d100 sous Corps ×10, puis ×9, jusqu'à ×1. Dès le premier échec, 1d6 par tour.
    {""}**Explosion** : 10d6 pour une bombe artisanale, un dé de moins par tranche entamée de 3 m.
    Un **poison** agit à chaque tour, et une **maladie** chaque jour, sauf test de Corps réussi.
    -# Dans **MJ**, **Périls et peur**.
    .title = Chutes, feu, asphyxie, explosions, poison
rpg-topic-experience =
    Une aventure vaut trois notes sur 10, en PE : la mission, le jeu, l'interprétation. Les PE montent de 1 une compétence et son DM, jusqu'au DM5, au prix que fixe la table.
    Un **maître** doit avoir un DM4, et 4 points de plus que l'élève. Après dix heures, lance un d10 sous (20 − compétence + Esprit) ÷ 3 pour gagner un point. Les cours ne donnent pas plus de points à une compétence que l'Esprit de l'élève.
    -# Dans **Expérience**, sur la fiche et chez le MJ.
    .title = Expérience et apprentissage
rpg-topic-courage =
    Dans Teen Horror RPG, lance un d100 sous ton Courage multiplié par :
    ×5 pour un gros stress (1)
    ×4 pour une petite peur (2)
    ×3 pour une peur (3)
    ×2 pour une grosse peur (4)
    ×1 pour l'horreur absolue (5)
    Un échec te tétanise autant de tours que le niveau, et coûte autant de Santé Mentale, sauf si le MJ fixe une autre perte.
    -# Dans **MJ**, **Périls et peur**.
    .title = Courage et peur
rpg-topic-sanity =
    Perdre d'un coup 4 points de Santé Mentale ou plus demande un test d'Esprit ×2. Une **réussite** laisse une phobie, car tu as compris ce qui se passait ; le MJ la choisit d'après la scène.
    À 0 en Santé Mentale, le personnage sombre dans la folie.
    -# Dans **Fiche**, **Modifier**, **Phobie**.
    .title = Santé Mentale, phobies et folie
rpg-topic-weapons = Armes
rpg-topic-armour = Armures
rpg-topic-criticals = Coups critiques : { $part }
rpg-row = **{ $faces }** { $wound } : { $effects }
rpg-harm =
    .drops = Lâche ce qui est tenu
    .shatters = Ce qui est tenu se brise
    .arm = Bras inutilisable
    .rounds = { $then ->
            [yes] puis tours
           *[no] tours
        } : { $dice }
    .hours = { $dice } heures
    .unless = sauf test : { $attribute }
