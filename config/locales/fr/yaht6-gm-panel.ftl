# Yaht-6 : le panneau du MJ, et ce que dit le plateau.

gm-panel =
    .sheet = Ouvrir une fiche…
    .check = Demander
    .oppose = Opposer
    .curse = Maudire
    .foes = Adversaires
    .give = Donner
    .start = Commencer la séance
    .end = Terminer la séance
    .who = Pour qui ?
    .everyone = Toute la table
    .criticals = Critiques
    .action = Ce qui est en jeu
    .send = Envoyer
    .closed-sheets = Fiches fermées
    .untold = **La table l'ignore**
    .virtue = Vertu
    .perks = Bonus
    .particulars = Bonus, malus et secrets
gm-check =
    .title = 📣 Demander un jet
    .scale = Une difficulté de l'échelle…
    .step = Difficulté { $total }{ $total ->
            [10] {" "}· très facile
            [15] {" "}· facile
            [20] {" "}· normale
            [25] {" "}· difficile
            [30] {" "}· très difficile
           *[other] {""}
        }
    .hidden = Cachée
    .hidden-effect = -# Cachée : les joueurs ne voient ni la difficulté ni le verdict.
    .blind = Aveugle
    .blind-effect = -# À l'aveugle : ils jouent leurs dés, mais seuls les MJ voient totaux et verdict.
    .type = Difficulté, action…
    .form = Difficulté et action
    .figures = 20, une par attribut (16 30), ou des paliers (22/26/30)
    .perks = Ce que les Bonus du PNJ ajoutent
    .npc = PNJ…
    .no-npc = Aucun PNJ
    .npc-effect = Contre qui ? Son attribut ajuste la difficulté, qui sera cachée pour ne pas le trahir.
gm-oppose =
    .title = ⚔️ Opposer deux joueurs
    .how = -# Choisis deux joueurs différents : celui qui agit, puis celui qui résiste.
    .too-few = Il faut deux joueurs à la table. Chacun y prend place dès son premier jet ou son premier personnage.
    .challenger = Qui agit ?
    .defender = Qui résiste ?
    .type = Avantage, action…
    .form = Avantage et action
    .edge = Avantage du défenseur (ou -2, -4…)
    .edge-is = Avantage du défenseur : **{ $edge }**
gm-ranks =
    .title = ☠️ Malédictions et Vice
    .drawn = Maudire au hasard
    .choose = Choisir…
    .set-virtue = ✨ Changer la Vertu…
    .set-vice = ☠️ Changer le Vice…
    .virtue = Vertu { $rank }
    .vice = Vice { $rank }
    .values-title = ☠️ Choisir la malédiction
    .at-random = Au hasard
    .cursed = Valeur maudite
    .cursed-effect = Au prochain jet, elle compte comme un dé mort.
    .mandatory = Valeur obligatoire
    .mandatory-effect = Une main qui ne la contient pas est un échec critique.
gm-ranked =
    { $news }
    -# { $effect }

## Le plateau

