# Yaht-6 : les entrées de /règles.

topic-roll = Un jet de Yaht-6
    .body =
        Lance cinq dés. Deux fois au plus, gardes-en autant que tu veux et relance les autres.
        Les dés valent un degré, de I à VII, dans chaque attribut, et chaque degré a son modificateur : -8, -4, +0, +2, +4, +8, +12.
        Ton total est **base + modificateur + prime**. Il réussit s'il atteint la difficulté.
        Avant la dernière relance, tu peux changer d'attributs ou d'objet, ou abandonner pour un échec simple.
topic-premium = La sauvegarde et la prime de risque
    .body =
        La sauvegarde, ce sont les dés gardés à ta dernière relance : elle est donc vide au premier lancer. Un dé mort en fait toujours partie.
        Aucun dé sauvegardé : **+4**. Un seul : **+2**. Davantage : rien. Le profil Âme augmente ces valeurs.
topic-criticals = Les effets critiques
    .body =
        Le degré I est un échec critique, et le degré VII un succès critique, quelle que soit la difficulté. Les degrés gagnés comptent avant.
        Le total reste un nombre, qui sert aux dégâts. Le MJ peut désactiver les effets critiques d'un jet qu'il demande.
topic-vice = Le Vice : dé mort, valeurs maudite et obligatoire
    .body =
        {"**"}Rang 1** : un dé est mort. Il ne se relance jamais et reste dans la sauvegarde. Il vaut 0 en Puissance, 7 en Magie, et rien en Dextérité ni en Talent.
        {"**"}Rang 2** : aucun dé n'est mort, mais chaque jet a deux valeurs. Un dé qui finit sur la **maudite** compte comme mort. Si aucun ne finit sur l'**obligatoire**, c'est l'échec critique partout.
topic-physical-damage = Les dégâts physiques
    .body =
        De deux corps qui se heurtent, le plus faible perd en PV l'écart de leurs Puissances. Qui cherche à frapper ou à parer fait un jet de Puissance, et prend ce total.
        Une arme remplace la base de qui la manie. Une armure remplace celle de qui la porte, si elle est plus haute. Un bouclier qui pare encaisse sur ses propres cœurs.
        Une attaque abandonnée ou en échec critique n'inflige rien. Une défense vaut sa base si elle est abandonnée, et sa base - 8 en échec critique.
topic-special-damage = Les dégâts spéciaux
    .body =
        Le feu, l'électricité, le gel, le poison et leurs semblables infligent **base × vulnérabilité**, arrondi vers le bas.
        Une vulnérabilité vaut 0 %, 50 %, 100 % ou 200 %. La fiche donne celles des trois éléments, et le MJ décide du reste.
topic-hearts = Les cœurs, les soins et les fées
    .body =
        Un cœur vaut 4 PV. Une barre commence à 3 cœurs et s'arrête à 20.
        Un réceptacle ajoute un cœur et remplit la barre. Un cristal en fait autant pour tous, dans un rayon de 10 mètres.
        À 0 PV, une fée que l'on transporte agit aussitôt. Sans fée, le personnage meurt.
topic-difficulties = Les difficultés
    .body =
        {"**"}10** est très facile, **20** ordinaire et **30** très dur, pour un personnage moyen (18, 14, 18, 18). Un total égal à la difficulté réussit.
        Avec plusieurs attributs, chacun a son verdict, et il est inutile de monter les difficultés : les dés s'en chargent.
        Avec des paliers, comme 22/26/30, le résultat est le nombre de paliers atteints.
topic-opposition = Les oppositions
    .body =
        Entre deux joueurs, les effets critiques passent d'abord. Ensuite, l'attaquant doit atteindre le total du défenseur, augmenté de son avantage.
        Contre un PNJ, la difficulté est celle de la situation + ses Bonus + son attribut - la moyenne (18, 14, 18, 18).
topic-strength = Vertu : Force
    .body = L'instinct et la liberté. Le MJ peut accorder le rang 2 pour une rébellion ou un coup de tête, et le rang 0 pour un calcul froid ou de l'obéissance. Le rang habituel est 1.
topic-wisdom = Vertu : Sagesse
    .body = La raison et la prévoyance. Le MJ peut accorder le rang 2 pour un plan mené à bien ou un danger vu venir, et le rang 0 pour de la précipitation ou un risque gratuit. Le rang habituel est 1.
topic-courage = Vertu : Courage
    .body = L'ambition et la ténacité. Le MJ peut accorder le rang 2 pour une mise énorme ou un vrai sacrifice, et le rang 0 pour un renoncement ou une reculade. Le rang habituel est 1.
topic-aids = Aides du profil : { $profile }
    .body = -# Le chiffre est le rang de Vertu. Le rang 2 remplace le rang 1, et les aides servent encore après la dernière relance.
topic-loot = Les tables de butin
    .body = Ce que donne chaque dé de butin. Une fée trouvée ainsi rend { $hp } PV.
    .rich = Avec **Tingle Tingle Kololin Pah** :
    .generous = Avec **Le coeur sur la main** :

topic-degrees = Table des degrés : { $attribute }
hand-power =
    .degree-1 = une somme de 14 ou moins
    .degree-2 = une somme de 15 à 17
    .degree-3 = une somme de 18 à 20
    .degree-4 = une somme de 21 à 23
    .degree-5 = une somme de 24 à 26
    .degree-6 = une somme de 27 à 29
    .degree-7 = une somme de 30
hand-magic =
    .degree-1 = une somme de 21 ou plus
    .degree-2 = une somme de 18 à 20
    .degree-3 = une somme de 15 à 17
    .degree-4 = une somme de 12 à 14
    .degree-5 = une somme de 9 à 11
    .degree-6 = une somme de 6 à 8
    .degree-7 = une somme de 5
hand-dexterity =
    .degree-1 = aucune paire
    .degree-2 = une paire
    .degree-3 = deux paires
    .degree-4 = un brelan
    .degree-5 = un full
    .degree-6 = un carré
    .degree-7 = cinq dés identiques
hand-talent =
    .degree-1 = deux valeurs ou moins
    .degree-2 = trois valeurs, avec un trou
    .degree-3 = trois valeurs qui se suivent
    .degree-4 = quatre valeurs, avec un trou
    .degree-5 = quatre valeurs qui se suivent
    .degree-6 = cinq valeurs, avec un trou
    .degree-7 = cinq valeurs qui se suivent

topic-scale-power = Échelle de difficulté : Puissance
    .body =
        `5` ramasser une cuillère
        `10` déchirer une boîte en carton
        `15` porter une table de chevet
        `20` ouvrir une porte d'un coup d'épaule
        `25` ébranler une charrette pleine
        `30` fendre une bûche d'un seul coup
        `35` fissurer de la maçonnerie
        `40` tordre les barreaux d'une prison
        `45` arracher un chêne
        `50+` abattre un rempart
topic-scale-magic = Échelle de difficulté : Magie
    .body =
        `5` une lueur, avec une baguette
        `10` un fanal, avec une baguette
        `15` un éclair éblouissant, avec une baguette
        `20` détourner un objet enchanté de son usage
        `25` une lueur, à mains nues
        `30` un fanal, à mains nues
        `35` un éclair éblouissant, à mains nues
        `40` enchanter un objet pour un temps
        `45` l'enchanter pour toujours
        `50+` forger une relique
topic-scale-dexterity = Échelle de difficulté : Dextérité
    .body =
        `5` traverser une pièce
        `10` sauter à cloche-pied
        `15` loger un caillou dans un seau
        `20` escalader un muret, franchir un fossé
        `25` jongler
        `30` suivre une danse savante
        `35` toucher un lièvre en pleine course
        `40` jongler en dansant
        `45` courir à la verticale
        `50+` recoudre une plaie en plein vol
topic-scale-talent = Échelle de difficulté : Talent
    .body =
        `5` remarquer qui se tient devant soi
        `10` échanger des banalités
        `15` bâtir un plan
        `20` saisir une allusion
        `25` mentir sans ciller
        `30` flairer une escroquerie
        `35` trouver la faille d'un récit
        `40` repérer une épingle dans les hautes herbes
        `45` berner quelqu'un sur ses gardes
        `50+` savoir ce que l'autre va faire
