## Les exercices d'une leçon sur une fiche

help-worksheet-lesson = Donner les exercices de cette leçon, au lieu de problèmes
paper-title = { $game } : { $lesson }
paper-none = tous les exercices de la leçon « { $lesson } » se jouent contre l'ordinateur : aucun ne peut se faire sur papier. « damier learn { $game } { $id } » l'ouvre.

## Sous une question

paper-turn = Aux { $side ->
    [white] Blancs
   *[black] Noirs
} de jouer.
paper-played = Coups déjà joués : { $moves }.
paper-circle = Entoure { $count ->
    [one] une case
   *[other] { $count } cases
}.
paper-draw = { $count ->
    [one] Dessine ton coup avec une flèche.
   *[other] Dessine tes { $count } coups avec des flèches.
}
paper-write = Écris tes { $count } coups, et ce que joue l'autre camp.
paper-still = L'autre camp ne bouge pas.
paper-guarded = L'autre camp ne bouge que pour prendre.

## Sous une réponse

paper-shortest = Il n'y a pas plus court. Tout autre chemin aussi court est juste.
paper-also = { $plies ->
    [one] On peut aussi jouer { $moves }.
   *[other] On peut aussi commencer par { $moves }.
}

## Les questions qui, à l'écran, demandent de montrer. Celle d'un exercice est « paper-JEU-LEÇON-EXERCICE ».

paper-point = Trouve la case { $square }.
paper-reach = Trouve toutes les cases où { $piece } peut aller.
paper-chess-setup-corner = Trouve le coin clair, de ton côté.
paper-chess-setup-missing = Il manque un fou noir. Trouve sa case.
paper-chess-values-most = Quelle pièce vaut le plus ?
paper-chess-values-sum = Quelles sont les deux pièces qui valent autant ?
paper-chess-counting-attackers = Quelles pièces blanches attaquent le pion en d5 ?
paper-chess-counting-defenders = Quelles pièces noires protègent le pion en d5 ?
paper-draughts-setup-count = Il faut vingt pions noirs. Trouve où il en manque un.
paper-draughts-setup-missing = Il manque trois pions blancs. Trouve leurs cases.
paper-draughts-setup-movers = Quels pions blancs peuvent avancer ?
paper-draughts-compulsory-who = Quels pions blancs peuvent prendre ?
paper-draughts-crowning-black-row = Les Noirs vont dans l'autre sens. Sur quelles cases vont-ils à dame ?
paper-draughts-formations-find = Trouve les trois pions blancs de la colonne.
