# Addons dans /règles.

addons-rule-roll =
    Soustrais un d20 de ton score. Chaque tranche de 5 entamée au-dessus de zéro est une **réussite**, et en dessous un **échec**. Il te faut autant de réussites que le **seuil** : 1, sauf avis du MJ.
    Zéro tout rond est un **critique** : le seuil, plus un d6 de réussites. Un 20 est un **fumble** si la table les joue : deux échecs de plus, et tu peux donner la parole à quelqu'un, qui gagne 1 Pouvoir. Le critique l'emporte sur le fumble.
    Face à une **attaque**, ce qui te manque pour combler le seuil devient des échecs. Face à un **seuil secret**, c'est le MJ qui tranche.
    `/addons jet`, `/addons probas`
    .title = Jets, critiques et fumbles
addons-rule-skills =
    Huit catégories en trois dimensions font 24 **compétences**. Chacune additionne trois **addons** (0 à 9) et un **désagrément** (0 à -9).
    Son niveau est nullissime jusqu'à 0, amateur jusqu'à 10, professionnel jusqu'à 20, puis brutasse. Ils permettent 1, 2, 3 et 4 d6, et autant de powas.
    Une **combinaison** additionne à la place deux addons ou trucs. Elle permet 2 powas, et 2 d6 en tout dans tous les modes.
    `/addons créer`, `/addons modifier`, `/fiche`
    .title = Compétences, addons, désagréments et combinaisons
addons-rule-pot =
    Les trois premières personnes apportent 4, 3 et 2 d6, les suivantes 1 chacune. Chaque échec donne un d6. **Accepte** l'échec, et ils vont au pot ; **refuse**-le, et tu les lances avec ceux que tu puises, pour les ajouter à la différence. Un zéro atteint ainsi reste un échec. Si tu rates quand même, attends-toi à un désagrément ou à un addon abîmé. Tes échecs te suivent de jet en jet, tant qu'ils ne sont passés ni sur ta fiche ni dans le récit.
    • **Strict** : ton niveau limite tous les d6 lancés, et le reste va au pot.
    • **Souple** : il ne limite que ceux puisés dans le pot.
    • **Réussites aussi**, avec l'un ou l'autre : on peut aussi puiser sur une réussite.
    Trois fumbles de suite apportent 3 d6 par personne.
    `/addons pot`, `/addons table`
    .title = Le pot commun et ses modes
addons-rule-pouvoir =
    Les réussites au-delà du seuil vont dans l'action, améliorent un trait, paient des powas ou deviennent du **Pouvoir**, à un pour un. Celles qui restent à ton jet suivant deviennent du Pouvoir.
    Un point de Pouvoir achète une réussite, mais jamais sur un jet raté. Sans jet, il peut aussi acheter un échec, dont le d6 va au pot. Une réserve négative absorbe d'abord les réussites en trop.
    `/addons pouvoir`, `/addons prouesse`, `/addons échouer`
    .title = Réussites excédentaires et Pouvoir
addons-rule-prices =
    Le prix d'un point, depuis une valeur de 0–3 / 4–6 / 7–9 :
    • Augmenter un addon ou un truc : **{ $raise }** réussites.
    • Soigner un désagrément ou une grosse merde : **{ $heal }** réussites.
    • Abîmer un addon ou un truc : **{ $damage }** échecs.
    • Aggraver un désagrément ou une grosse merde : **{ $aggravate }** échecs.
    Un nouveau trait part de 0. À 0, les trucs et les grosses merdes disparaissent ; les addons et les désagréments restent. Déplacer un addon coûte sa valeur en Pouvoir.
    `/addons améliorer`, `/addons aggraver`, `/addons déplacer`
    .title = Augmenter, soigner, abîmer et déplacer
addons-rule-powas =
    Chacune coûte 0 / 1 / 2 / 3, en réussites ou en Pouvoir :
    • Portée : { $range } m
    • Cibles : { $targets }
    • Zone : { $zone } m
    • Durée : { $duration } utilisations / permanent
    Un jet réussi en combine autant que son niveau le permet ; une action sans jet, une par réussite achetée.
    Chaque PNJ visé subit ses réussites en dommages. Pour un joueur, elles font un seuil à combler.
    `/addons prouesse`, `/addons truc`
    .title = Powas
addons-rule-items =
    Un **truc temporaire** ajoute de 1 à 9 à toute compétence, et ensemble ils ajoutent 9 au plus. Chaque jet lui prend une utilisation ; s'il est permanent, il perd un point toutes les dix. Les trucs et les grosses merdes se partagent { $slots } places.
    En créer un coûte sa valeur, augmentée depuis 0, et ses powas. Avec des cibles, chacune en reçoit un. Avec une zone, les autres peuvent s'en servir, en prenant sur ses utilisations. Allonger sa durée ou élargir sa zone coûte autant qu'un point de plus.
    `/addons truc`, `/addons améliorer`
    .title = Trucs temporaires
addons-rule-artefacts =
    Un **artefact** est unique, et c'est toi qui le portes plutôt que ton personnage : tous les tiens en disposent. Il sert de truc temporaire, mais ne s'use pas, ne prend pas de place et ne devient jamais un addon.
    `/addons artefact`
    .title = Artefacts
addons-rule-calamities =
    Mort, paralysie, esprit sous contrôle : le MJ annonce une **grosse merde** et un seuil. Sa valeur, 9 au plus, est le seuil moins tes réussites, ou plus tes échecs. Si ta liste est pleine, elle remplace un truc que tu choisis. Elle se soigne comme un désagrément.
    Contre des PNJ, le seuil est le plus haut de leurs niveaux, plus la powa des cibles. Leurs alliés en libèrent un pour son niveau fois la durée, en Pouvoir.
    `/addons jet grosse-merde seuil`
    .title = Grosses merdes
addons-rule-gauges =
    Une **jauge** rassemble les réussites de toute la table vers un objectif. Chaque réussite ou point de Pouvoir la remplit d'un cran, ou divise son **délai** par deux. Chaque échec la vide d'un cran, mais un **palier** atteint reste acquis, tout comme une jauge pleine.
    Un **critique** fait atteindre autant de nouveaux paliers que son d6.
    Seul un MJ voit les chiffres d'une jauge secrète.
    `/addons jauge`, `/addons jet jauge`
    .title = Jauges
