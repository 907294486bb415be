## Ce que demande un exercice

ask-stars = { $count ->
    [one] Va sur l'étoile.
   *[other] Ramasse toutes les étoiles.
}
ask-capture-all = { $count ->
    [one] Prends la pièce { ask-other-colour }.
   *[other] Prends toutes les pièces { ask-other-colour }s.
}
ask-other-colour = { $side ->
    [white] noire
   *[black] blanche
}
ask-arrow = Une seule flèche est permise. Joue-la !
ask-move = Joue { $mv }.
ask-touched = Tu as touché { $piece }. À toi de jouer.
ask-check = Fais échec.
ask-escape = Échec ! { $way ->
    [flee] Mets ton roi à l'abri.
    [block] Place une pièce entre les deux.
   *[take] Prends l'attaquant.
}
ask-castle = Roque : déplace le roi de deux cases vers la tour.
ask-en-passant = Prends le pion en passant.
ask-promote-to = Fais de ton pion { $piece }.
ask-promote = { $game ->
    [chess] Mène ton pion à la promotion.
   *[draughts] Mène ton pion à dame.
}
ask-win-chess = Fais mat en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}.
ask-win-draughts = Gagne la partie en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}.
ask-play-out = Joue jusqu'au bout : { $game ->
    [chess] fais mat
   *[draughts] gagne la partie
}. L'ordinateur se défend de son mieux.
ask-point = Montre la case { $square }.
ask-reach = Montre toutes les cases où { $piece } peut aller.
ask-judge = Ce coup est-il permis ?

## Réponses proposées

option-yes = Oui
option-no = Non
option-legal = Oui, il est permis
option-breaks = Non : { $why }
option-status = { $status ->
    [check] Un simple échec
    [checkmate] Échec et mat
    [stalemate] Pat
    [ongoing] La partie continue
   *[other] Partie nulle
}
breaks-game-over = la partie est finie
breaks-unreadable = ce n'est pas un coup
breaks-empty-square = il n'y a pas de pièce
breaks-not-your-piece = ce n'est pas ta pièce
breaks-ambiguous = il désigne plusieurs coups
breaks-touch-move = tu as touché une autre pièce
breaks-castle-right-lost = le roi ou la tour a déjà bougé
breaks-castle-blocked = une pièce est entre les deux
breaks-castle-in-check = le roi est en échec
breaks-castle-through-check = le roi passe par une case attaquée
breaks-castle-into-check = le roi arrive en échec
breaks-own-piece = ta pièce est déjà là
breaks-pawn-backward = un pion ne recule pas
breaks-pawn-double-step = trop tard pour un double pas
breaks-pawn-blocked = le pion est bloqué
breaks-en-passant-expired = pas de double pas juste avant
breaks-pawn-needs-capture = il n'y a rien à prendre
breaks-wrong-shape = elle ne se déplace pas ainsi
breaks-path-blocked = une pièce barre la route
breaks-king-into-check = le roi serait attaqué
breaks-still-in-check = le roi reste en échec
breaks-pinned = la pièce est clouée
breaks-promotion-needed = il manque la nouvelle pièce
breaks-light-square = c'est une case claire
breaks-occupied = la case est occupée
breaks-must-capture-most = on peut prendre plus de pièces
breaks-capture-unfinished = la rafle doit continuer
breaks-jump-twice = une pièce est sautée deux fois
breaks-not-diagonal = ce n'est pas en diagonale
breaks-jump-own-piece = il saute ta propre pièce
breaks-jump-two-pieces = il en saute deux d'un bond
breaks-man-backward = un pion ne recule pas
breaks-man-too-far = c'est trop loin pour un pion
breaks-must-capture = il faut prendre

## Indices

clue-piece = Regarde { $piece }.
clue-move = Voici le coup : { $mv }.
clue-among = Cherche sur la rangée qui va de { $first } à { $last }.
clue-square = Voici la case : { $square }.
clue-not-option = Élimine « { $option } ».
clue-option = La réponse est « { $option } ».

## Mauvaises réponses

wrong-name = Aucune case ne porte ce nom. Écris par exemple { $game ->
    [chess] e4
   *[draughts] 32
}.
wrong-square = Pas celle-là : c'est la case { $square }.
wrong-square-name = Non : { $square }, c'est l'autre case marquée.
wrong-mark = Pas celle-là.
wrong-option = Pas tout à fait.
wrong-nothing-bars = Regarde bien : rien n'interdit ce coup.
wrong-can-move = Il reste un coup : { $mv }.
wrong-cannot-move = Aucune pièce ne peut jouer, et toutes les cases autour du roi lui sont interdites.
wrong-in-check = Le roi est en échec.
wrong-not-in-check = Là où il est, rien n'attaque le roi.
wrong-piece-first = Choisis d'abord ta pièce, puis la case où elle va.
wrong-arrow = Ce coup est permis, mais il n'a pas de flèche.
wrong-aim = C'est permis, mais ce n'est pas ce qu'on cherche.
wrong-thrown = Tu ne peux plus forcer la victoire. Reprends ton coup !
wrong-no-capture = Ce coup ne prend rien.
wrong-reason = Pas pour cette raison.
wrong-dead-end = De là, tu ne peux plus terminer : impossible de revenir.
wrong-drawn = { $cause } La partie est nulle, et tu peux faire mieux.
wrong-move = Tu as joué : { $mv }. Ce n'est pas le coup demandé.
wrong-escape = Cela pare aussi l'échec, { $way ->
    [flee] en déplaçant le roi
    [block] en s'interposant
   *[take] en prenant l'attaquant
}. Cette fois, { $wanted ->
    [flee] déplace le roi
    [block] place une pièce entre les deux
   *[take] prends l'attaquant
}.
wrong-check = Rien n'attaque encore le roi.
wrong-capture-all = Il reste des pièces à prendre.
wrong-castle = Ce coup est permis, mais il ne te fait pas roquer.
wrong-en-passant = Ce coup est permis, mais ce n'est pas la prise en passant. Au prochain coup, il sera trop tard.
wrong-promotion = C'est permis aussi. Mais cette fois, choisis { $piece }.
wrong-promote = Aucun pion ne s'est arrêté sur la dernière rangée.
wrong-safe = Attention !
wrong-gain = Tu peux faire mieux.
wrong-mate = C'est un échec, mais pas un mat.
wrong-win = { $game ->
    [chess] Il n'y a pas échec, donc pas de mat.
   *[draughts] La partie n'est pas encore gagnée.
}
wrong-slow = Ce coup ne suffit pas.
wrong-draw = Cela n'amène pas la nulle.
wrong-reply = Les { $side } répondent : { $mv }.

## Bonnes réponses

solved = { $stars ->
    [3] Parfait !
    [2] Bien joué !
   *[1] C'est réussi !
}
solved-longer = On peut y arriver en { $fewest ->
    [one] un coup
   *[other] { $fewest } coups
}. Sauras-tu trouver comment ?
tally-moves = Coups : { $used } (objectif : { $aim })
tally-judged = Le coup : { $route }
tally-found = Trouvées : { $found } sur { $all }

## Les écrans

learn-title = Apprendre
learn-turn = Aux { $side } de jouer
learn-how-to-move = Clique sur ta pièce, puis sur sa case. Ou utilise les flèches et Entrée.
learn-keep-going = Bien. Continue !
learn-thinking = Je réfléchis…
learn-start = Commencer
learn-continue = Continuer
learn-solved-count = { $lesson } : { $solved } { $solved ->
    [one] exercice réussi
   *[other] exercices réussis
} sur { $all }
learn-learner = Élève : { $name }
learn-guest = Invité
learn-lesson-done = Leçon terminée !
learn-lesson-open = Des exercices t'attendent encore.
learn-lesson-stars = { $stars } { $stars ->
    [one] étoile
   *[other] étoiles
} sur { $all }.
learn-up-next = La leçon suivante :
learn-practise = Pour t'entraîner :
learn-own-puzzles = Cinq problèmes
learn-course-done = Tu as terminé tout le cours. Maintenant, va jouer !
learn-do-continue = continuer
learn-do-retry = réessayer
learn-do-restart = refaire
learn-do-replay = revoir
learn-do-next-move = coup suivant
learn-do-skip = passer
learn-do-open = ouvrir
learn-no-lesson = il n'y a pas de leçon ni de règle « { $id } ». « damier learn { $game } --list » donne la liste des leçons.

## La ligne de commande

help-learn = Apprendre un jeu depuis le début, leçon par leçon
help-learn-lesson = L'identifiant d'une leçon, ou celui d'une règle qu'elle enseigne
help-learn-list = Afficher les leçons, une par ligne, en commençant par l'identifiant
