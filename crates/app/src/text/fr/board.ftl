## Les lignes et les cases du plateau. Le haut est le côté des Noirs.

board-rank = Rangée { $rank }{ $game ->
    [chess] {""}
   *[draughts] , cases { $first } à { $last }
} : { $pieces }.
board-file = Colonne { $game ->
    [chess] { $letter }
   *[draughts] { $number }, cases { $squares }
} : { $pieces }.
board-diagonal = La diagonale qui va { $way } passe par { $squares }. Dessus : { $pieces }.
board-no-diagonal = Les cases { $first } et { $last } ne sont pas sur la même diagonale.
board-neighbour = { $way } : { $square }, { $piece }.
board-empty = vide
board-dark = La case { $square } est foncée. Elle est { $place }.
board-light = La case { $square } est claire. Elle est { $place }.
board-place = { $game ->
    [chess] sur la { $across } colonne en partant de la gauche, et sur la { $along } rangée
   *[draughts] la { $across } en partant de la gauche, dans la { $along } rangée en partant du haut
}
board-ordinal = { $number ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
    [6] sixième
    [7] septième
    [8] huitième
    [9] neuvième
   *[10] dixième
}
board-direction = { $way ->
    [up] vers le haut
    [up-right] vers le haut à droite
    [right] vers la droite
    [down-right] vers le bas à droite
    [down] vers le bas
    [down-left] vers le bas à gauche
    [left] vers la gauche
   *[up-left] vers le haut à gauche
}
board-steps = { $count ->
    [1] une case
    [2] deux cases
    [3] trois cases
    [4] quatre cases
    [5] cinq cases
    [6] six cases
    [7] sept cases
    [8] huit cases
   *[9] neuf cases
}
board-straight = { board-steps } { $way }
board-slanting = { board-steps } en diagonale, { $way }

## L'attaque et la défense

attack-piece = { $count ->
    [0] Rien n'attaque { $piece }.
    [one] { CAP($by) } attaque { $piece }.
   *[other] { CAP($by) } attaquent { $piece }.
}
attack-empty = Les { $side ->
    [white] Blancs
   *[black] Noirs
} { $count ->
    [0] n'attaquent pas la case { $square }.
   *[other] attaquent la case { $square } avec { $by }.
}
defend-piece = { $count ->
    [0] Rien ne défend { $piece }.
    [one] { CAP($by) } défend { $piece }.
   *[other] { CAP($by) } défendent { $piece }.
}
defend-edge = { CAP($piece) } est sur le bord : on ne peut pas sauter par-dessus.
defend-backed = { $count ->
    [0] Aucune pièce de son camp ne touche { $piece }.
   *[other] { CAP($piece) } s'appuie sur { $by } : aucun attaquant ne peut s'y poser.
}
defend-avenged = Si on { $gender ->
    [f] la
   *[m] le
} prend, { $by } { $count ->
    [one] peut
   *[other] peuvent
} reprendre.

## Les exercices, sans plateau sous les yeux

unseen-ask-square = Quelle case est { $place } ?
unseen-wrong-square = Non : la case { $square } est { $place }.
unseen-ask-move = Écris ce coup : { $piece } se déplace ainsi, { $way }.
unseen-written = Sur une feuille de partie, on l'écrit { $mv }.
unseen-ask-arrow = Un seul de ces coups est permis. Joue-le !
unseen-wrong-arrow = Ce coup est permis, mais il ne fait pas partie de ceux qui sont proposés.
unseen-ask-castle = Déplace le roi de deux cases vers la tour.
unseen-ask-reach = Nomme toutes les cases où { $piece } peut aller.
unseen-last = On vient de jouer. { $moves }
unseen-about = La question porte sur { $pieces }.
unseen-moves = { $count ->
    [one] Le coup
   *[other] Les coups
} : { $moves }.
unseen-star = Depuis { $piece }, { $count ->
    [one] { $all ->
        [one] l'étoile
       *[other] une étoile
    } est à
   *[other] { $count } étoiles sont à portée :
} { $way }.
unseen-stars = { $count ->
    [one] L'étoile est
   *[other] Les étoiles sont
} en { $squares }.
unseen-more-stars = { $count ->
    [one] Une autre est
   *[other] D'autres sont
} en { $squares }.

## Ce qui remplace les mots d'une leçon : « unseen-page-JEU-LEÇON-N », « unseen-idea-JEU-LEÇON » et
## « unseen-task-JEU-LEÇON-EXERCICE ».

unseen-page-chess-board-1 =
    L'échiquier est un grand carré de 64 cases : huit en largeur, huit en hauteur. Les Blancs partent du bas, et les Noirs du haut.
    Le haut, c'est toujours le côté des Noirs, quelle que soit ta couleur. La gauche et la droite sont celles des Blancs.
    Une ligne de cases qui monte est une colonne. De gauche à droite, les colonnes portent les lettres a, b, c, d, e, f, g et h.
    Une ligne horizontale est une rangée. De bas en haut, les rangées portent les chiffres de 1 à 8.
    Le nom d'une case, c'est sa lettre puis son chiffre. Le coin en bas à gauche est a1, et le coin en haut à droite est h8.
unseen-page-chess-board-2 =
    Les cases sont tour à tour foncées et claires. La case a1 est foncée : ses voisines b1 et a2 sont donc claires.
    Des cases qui se touchent par les coins font une ligne en biais : une diagonale, comme a1, b2, c3. Une diagonale est d'une seule couleur.
    Tu peux toujours poser une question sur l'échiquier. Essaie : couleur e4. Ou : voisines e4. Ou : diagonale e4. Ou : colonne e. Ou : rangée 4.
unseen-idea-chess-board = La lettre est celle de la colonne : a, b, c, d, e, f, g, h, en partant de la gauche. Le chiffre est celui de la rangée.
unseen-task-chess-board-file = Nomme les huit cases de la troisième colonne en partant de la gauche. Tu peux les taper sur une seule ligne.
unseen-page-chess-black-1 = Tu as maintenant les Noirs. Tes pièces partent du haut, sur les rangées 7 et 8 : tes pions descendent. Les cases gardent leur nom.
unseen-task-chess-setup-corner = Nomme le coin clair du côté des Blancs.
unseen-task-chess-castling-long = Va vers la tour la plus éloignée. Le roi fait toujours deux pas.
unseen-task-chess-castling-game = Une vraie partie. La voie est libre : mets ton roi à l'abri !
unseen-task-chess-repetition-third = Ton cavalier fait des allers-retours. Ramène une position pour la troisième fois.
unseen-page-draughts-board-1 =
    Le damier est un grand carré de 100 cases, dix en largeur et dix en hauteur, tour à tour foncées et claires. On ne joue que sur les 50 foncées.
    Les Noirs partent du haut, et les Blancs du bas. Le haut, c'est toujours le côté des Noirs, quelle que soit ta couleur.
    Chaque rangée a cinq cases foncées. On les numérote comme on lit un livre : de 1 à 5 dans la rangée du haut, de gauche à droite, puis de 6 à 10 dans la suivante, et pour finir de 46 à 50 dans celle du bas.
    La rangée du haut commence par une case claire, la suivante par une foncée, et ainsi de suite. Les cases 6 et 46 sont donc sur le bord gauche, et les cases 5 et 45 sur le bord droit.
unseen-page-draughts-board-2 =
    Les cases foncées ne se touchent que par les coins : chacune a quatre voisines au plus. Au-dessus de 28, il y a 22, à gauche, et 23, à droite. En dessous, il y a 32 et 33.
    Une ligne en biais est une diagonale. La plus longue va de 46, le coin en bas à gauche, à 5, le coin en haut à droite.
    Pour jouer, tape le départ de ta pièce et son arrivée, comme ceci : 32 à 28. Sur une feuille de partie, on met un tiret entre les deux, ou un x pour une prise.
    Tu peux toujours poser une question sur le damier. Essaie : voisines 28. Ou : diagonale 28. Ou : rangée 1, qui est celle du bas.
unseen-task-draughts-board-row = Nomme les cinq cases de la rangée du haut. Tu peux les taper sur une seule ligne.
unseen-page-draughts-black-1 = Tu as maintenant les Noirs. Tes pions partent du haut, sur les cases 1 à 20 : ils descendent, vers les grands numéros.
unseen-task-draughts-setup-theirs = C'est aux Blancs de jouer. Un seul de ces coups est permis. Joue-le !
unseen-task-draughts-king-capture-landings = Nomme toutes les cases où la dame peut se poser.
unseen-task-draughts-no-huffing-forced = Les Noirs n'ont pas le choix. Nomme la case où le pion noir doit se poser.
unseen-task-draughts-draws-repeat = Ta dame fait des allers-retours. Ramène une position pour la troisième fois.
