# La ligne de commande.

cli = Un bot Discord pour Carnival of Time. Sans commande, lance le bot.
cli-option =
    .lang = La langue de ce qui s'affiche (par défaut, celle du système)
