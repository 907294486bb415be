side-to-move-name = { $side ->
    [white] Blancs
   *[black] Noirs
}

## Refus communs aux deux jeux

refused-game-over = La partie est finie : on ne peut plus jouer de coup.
refused-unreadable = Ce n'est pas un coup. { $game ->
    [chess] Écris une pièce et sa case, comme « { $example } ».
   *[draughts] Écris le départ et l'arrivée, de 1 à 50, comme « { $example } ».
}
refused-empty-square = Il n'y a pas de pièce en { $square }.
refused-no-such-piece = Les { side-to-move-name } n'ont { $gender ->
    [f] aucune
   *[m] aucun
} { $piece } qui puisse aller là.
refused-piece-missing = Les { side-to-move-name } n'ont pas de { $piece }.
refused-no-such-victim = Il n'y a pas de { $piece } à prendre là.
refused-not-your-piece = { CAP($piece) } n'est pas à toi : c'est aux { side-to-move-name } de jouer.
refused-ambiguous = Plusieurs coups correspondent. Lequel veux-tu : { $moves } ?
stuck-blocked = { CAP($piece) } ne peut pas bouger : { $by } lui { $count ->
    [one] barre
   *[other] barrent
} la route. Choisis une autre pièce.
stuck-hemmed-in = { CAP($piece) } ne peut pas bouger : { $gender ->
    [f] elle est entourée
   *[m] il est entouré
} de tous les côtés. Choisis une autre pièce.
stuck-pinned = { CAP($piece) } ne peut pas bouger. { $gender ->
    [f] Elle est clouée : sans elle
   *[m] Il est cloué : sans lui
}, { $by } attaquerait ton roi.
stuck-in-check = { CAP($piece) } ne peut pas jouer : ton roi est en échec, et cette pièce ne peut rien pour lui.
stuck-king = Ton roi ne peut pas bouger : il serait attaqué sur toutes les cases où il pourrait aller.
stuck-by-rule = { CAP($piece) } ne peut pas jouer pour l'instant. { $rule }
refused-touch-take = Pièce touchée, pièce à prendre : tu as touché { $piece }, tu dois { $gender ->
    [f] la
   *[m] le
} prendre.
refused-touch-move = Pièce touchée, pièce à jouer : tu as touché { $piece }, tu dois { $gender ->
    [f] la
   *[m] le
} jouer.

## Refus aux échecs

refused-castle-right-lost = Tu ne peux plus roquer de ce côté : ton roi ou { $piece } a déjà bougé.
refused-castle-no-rook = Tu ne peux pas roquer de ce côté : tu n'as pas de tour en { $square }.
refused-castle-blocked = Tu ne peux pas encore roquer : { $by } { $count ->
    [one] se trouve
   *[other] se trouvent
} entre le roi et la tour.
refused-castle-in-check = On ne roque pas quand on est en échec, et { $by } { $count ->
    [one] attaque
   *[other] attaquent
} ton roi.
refused-castle-through-check = Tu ne peux pas roquer : le roi passerait par { $square }, une case attaquée par { $by }.
refused-castle-into-check = Tu ne peux pas roquer : le roi arriverait en { $square }, une case attaquée par { $by }.
refused-own-piece = { CAP($piece) } est à toi. On ne prend pas ses propres pièces : choisis une autre case.
refused-pawn-backward = { CAP($piece) } ne peut pas aller en { $to } : un pion ne recule jamais.
refused-pawn-double-step = { CAP($piece) } a déjà bougé. Un pion n'avance de deux cases qu'à son premier coup.
refused-pawn-blocked = { CAP($piece) } est bloqué par { $by }. Un pion ne prend pas tout droit, et ne saute pas.
refused-pawn-blocked-own = { CAP($piece) } est bloqué par { $by }. Un pion ne saute jamais.
refused-en-passant-expired = { CAP($by) } ne vient pas d'avancer de deux cases : on ne peut donc pas le prendre en passant.
refused-pawn-needs-capture = { CAP($piece) } n'a rien à prendre en { $to }. Un pion ne va en diagonale que pour prendre.
refused-wrong-shape = { CAP($piece) } ne peut pas aller en { $to }. { $kind ->
    [knight] Le cavalier saute en L : deux cases tout droit, puis une sur le côté.
    [bishop] Le fou ne se déplace qu'en diagonale.
    [rook] La tour ne va qu'en ligne droite, sur sa rangée ou sa colonne.
    [queen] La dame va en ligne droite ou en diagonale.
    [king] Le roi ne se déplace que d'une case à la fois.
   *[pawn] Le pion avance d'une case tout droit, ou de deux à son premier coup.
}
refused-path-blocked = { CAP($piece) } ne peut pas passer : { $by } lui barre la route. Seul le cavalier saute.
refused-king-into-check = Le roi ne peut pas aller en { $square } : il y serait attaqué par { $by }.
refused-still-in-check = Il faut parer l'échec. Après ce coup, ton roi en { $square } serait attaqué par { $by }.
refused-pinned = { CAP($piece) } est { $gender ->
    [f] clouée : si elle
   *[m] cloué : s'il
} allait là, { $by } attaquerait ton roi.
refused-promotion-needed = Le pion est promu en { $to }. Ajoute dame, tour, fou ou cavalier, comme « { $to } dame ».

## Refus aux dames

refused-light-square = Aux dames, on ne joue que sur les cases foncées.
refused-occupied = Cette case est occupée par { $piece }. On arrive toujours sur une case libre.
refused-occupied-jump = On ne se pose pas sur { $piece }. Pour prendre, saute par-dessus, sur une case libre derrière.
refused-must-capture-most = Prise majoritaire : il faut prendre le plus de pièces. Ce coup en prend { $takes }, mais { $piece } peut en prendre { $most } : { $route }.
refused-capture-unfinished = La rafle ne peut pas s'arrêter en { $to } : de là, il faut encore prendre { $next }.
refused-jump-twice = Tu as déjà sauté { $piece }. Une pièce prise reste là jusqu'à la fin du coup, et ne se saute pas deux fois.
refused-not-diagonal = Les cases { $from } et { $to } ne sont pas sur la même diagonale. On ne se déplace qu'en diagonale.
refused-same-square = Un coup ne peut pas partir de { $from } et y finir, sauf une rafle qui y revient.
refused-jump-own-piece = { CAP($piece) } barre la route. On ne saute pas ses propres pièces.
refused-jump-two-pieces = On ne peut pas sauter { $first } et { $second } d'un seul bond. Chaque saut prend une seule pièce.
refused-man-backward = Le pion ne peut pas reculer de { $from } à { $to }. Un pion ne recule que pour prendre.
refused-man-too-far = La case { $to } est trop loin de { $from }. Un pion avance d'une case, ou saute une pièce voisine.
refused-must-capture = La prise est obligatoire : { $pieces } doit prendre.
refused-must-capture-one = La prise est obligatoire : { $piece } doit prendre { $victim }.

## Échec et mat

check-by = { CAP($by) } { $count ->
    [one] fait
   *[other] font
} échec ! { $ways ->
    [one] Une seule façon de parer :
    [2] Deux façons de parer :
   *[other] Trois façons de parer :
} { $open }.
ways-joint = {" ; "}
way-flee = fuir en { $squares }
way-block = interposer { $pieces }
way-take = prendre l'attaquant avec { $pieces }
way-many = une de tes pièces
mate-by = Échec et mat ! { CAP($by) } { $count ->
    [one] attaque
   *[other] attaquent
} le roi. { $reasons }
no-way-surrounded = Le roi n'a aucune case sûre.
no-way-double-check = Aucun coup ne pare les deux attaques.
no-way-no-gap = Rien ne peut s'interposer.
no-way-out-of-reach = { $way ->
    [block] Aucune pièce ne peut s'interposer.
   *[take] Aucune pièce ne peut prendre l'attaquant.
}
no-way-pinned = { CAP($piece) } pourrait { $way ->
    [block] s'interposer
   *[take] prendre l'attaquant
}, mais { $gender ->
    [f] elle est clouée
   *[m] il est cloué
}.
no-way-protected = L'attaquant est protégé par { $by }.

## Fins de partie

ended-checkmate = Les { side-to-move-name } sont mat.
ended-stalemate = Pat : les { side-to-move-name } ne sont pas en échec, mais n'ont aucun coup permis.
ended-insufficient-material = Il ne reste pas assez de pièces pour faire échec et mat.
ended-fivefold = La même position s'est présentée cinq fois.
ended-seventy-five-moves = Chaque camp a joué 75 coups sans prise ni coup de pion.
ended-no-pieces = Les { side-to-move-name } n'ont plus de pièces.
ended-blocked = Les { side-to-move-name } ne peuvent plus jouer : toutes leurs pièces sont bloquées.
ended-threefold = La même position s'est présentée trois fois, et c'était au même camp de jouer.
ended-twenty-five-moves = Chaque camp a joué 25 coups de dame de suite, sans aucune prise.
ended-sixteen-moves = Une dame seule a tenu 16 coups contre trois pièces, dont une dame.
ended-five-moves = Une dame seule a tenu 5 coups contre une ou deux pièces, dont une dame.
ended-shuffle = Règle maison : une dame est arrivée sur la même case pour la deuxième fois.
claim-threefold = La même position s'est présentée trois fois.
claim-perpetual-check = Échec perpétuel : les échecs ont ramené trois fois la même position.
claim-fifty-moves = Chaque camp a joué 50 coups sans prise ni coup de pion.
count-running = Règle des { $limit } coups : nulle dans { $left } { $left ->
    [one] coup
   *[other] coups
}.

## Coups permis qui surprennent

remark-becomes = { $kind ->
    [flying-king] Passage à dame ! Le pion en { $to } devient une dame, qui vole le long des diagonales.
   *[other] Promotion ! Le pion devient { $piece } en { $to }.
}
remark-en-passant = Prise en passant : { $victim } venait d'avancer de deux cases. Il est pris en { $to }, comme s'il n'avait avancé que d'une.
remark-castling = Roque : le roi fait deux pas jusqu'en { $king }, et la tour saute par-dessus lui en { $rook }.
remark-backward-capture = Un pion ne recule pas, mais il prend aussi en arrière.
remark-passed-far-row = Le pion n'a fait que passer par la dernière rangée et finit en { $to } : il ne devient pas dame.
