### Les règles des échecs. Une page a son titre, son `text`, et une légende par étape de son
### diagramme. Ce qui vaut pour les deux jeux est dans `rulebook.ftl`.

book-chess-chapter-basics = Premiers pas
book-chess-chapter-pieces = Les pièces
book-chess-chapter-pawns = Le pion
book-chess-chapter-check = Échec et mat
book-chess-chapter-castling = Le roque
book-chess-chapter-draws = Les parties nulles
book-chess-chapter-table = Autour de la table

## Premiers pas

book-chess-aim = Le but du jeu
book-chess-aim-text = Piège le roi adverse. Quand il est attaqué et que rien ne peut le sauver, il est échec et mat : tu as gagné. On ne prend jamais le roi, la partie s'arrête juste avant.
book-chess-aim-1 = Chaque camp a un roi. Veille bien sur le tien.
book-chess-aim-2 = Quelques coups plus tard, la dame et le fou blancs visent tous les deux f7.
book-chess-aim-3 = Le roi noir est attaqué et ne peut pas s'échapper. Les Blancs gagnent.

book-chess-setup = La mise en place
book-chess-setup-text = L'échiquier a 64 cases. Chaque joueur a un roi, une dame, deux tours, deux fous, deux cavaliers et huit pions. Les Blancs commencent toujours.
book-chess-setup-1 = Tourne l'échiquier pour que chacun ait une case claire dans le coin à sa droite.
book-chess-setup-2 = Les tours vont dans les coins. Viennent ensuite les cavaliers, puis les fous.
book-chess-setup-3 = La dame se place sur sa couleur. Le roi se met à côté d'elle.
book-chess-setup-4 = Les pions s'alignent devant. Tout est prêt.

book-chess-not-your-piece-1 = C'est aux Blancs, et on essaie un pion noir.
book-chess-not-your-piece-2 = Les Blancs jouent un pion blanc.
book-chess-not-your-piece-3 = Maintenant, c'est aux Noirs.

book-chess-empty-square-1 = Les Blancs essaient de partir de e3.
book-chess-empty-square-2 = Le pion était en e2. C'est de là que part son coup.

book-chess-capturing = La prise
book-chess-capturing-text = Pour prendre, pose ta pièce sur la case d'une pièce adverse, et retire celle-ci de l'échiquier. On ne prend qu'une pièce à la fois. Aux échecs, tu as le droit de ne pas prendre.
book-chess-capturing-1 = Le fou peut atteindre la case du cavalier.
book-chess-capturing-2 = Le fou prend la place du cavalier, qui quitte le jeu.

book-chess-own-piece = Une pièce par case
book-chess-own-piece-text = Deux pièces ne partagent jamais une case, et on ne prend jamais ses propres pièces. Si l'une des tiennes occupe la case que tu veux, elle doit d'abord s'en aller.
book-chess-own-piece-1 = Le cavalier essaie de se poser sur son pion.
book-chess-own-piece-2 = La case f3 est libre : le cavalier peut y aller.

## Les pièces

book-chess-king = Le roi
book-chess-king-text = Le roi se déplace d'une case, dans n'importe quelle direction. Il prend de la même façon. Il ne va jamais sur une case attaquée par l'adversaire. S'il est attaqué et que rien ne peut le sauver, tu as perdu.
book-chess-king-1 = Au centre, le roi a le choix entre huit cases.
book-chess-king-2 = Il peut prendre une pièce voisine, si rien ne la protège.

book-chess-queen = La dame
book-chess-queen-text = La dame va tout droit ou en diagonale, aussi loin qu'elle veut. Elle ne saute pas. On l'appelle parfois la reine. C'est ta pièce la plus forte : elle vaut environ neuf pions.
book-chess-queen-1 = D'ici, la dame atteint 27 cases.
book-chess-queen-2 = Ses propres pions l'arrêtent. Elle peut prendre la tour noire.
book-chess-queen-3 = Elle s'arrête sur la case de la pièce qu'elle prend.

book-chess-rook = La tour
book-chess-rook-text = La tour va tout droit : en avant, en arrière ou sur le côté, aussi loin qu'elle veut. Elle ne saute pas. Une tour vaut environ cinq pions.
book-chess-rook-1 = Les coups de la tour dessinent une croix.
book-chess-rook-2 = Son pion l'arrête. Elle peut prendre le cavalier noir.
book-chess-rook-3 = Elle s'arrête sur la case de la pièce qu'elle prend.

book-chess-bishop = Le fou
book-chess-bishop-text = Le fou va en diagonale, aussi loin qu'il veut. Il ne saute pas. Il reste sur la même couleur toute la partie. Un fou vaut environ trois pions.
book-chess-bishop-1 = Les coups du fou dessinent un X.
book-chess-bishop-2 = Son pion l'arrête. Il peut prendre la tour noire.
book-chess-bishop-3 = Parti d'une case foncée, il arrive sur une case foncée.

book-chess-knight = Le cavalier
book-chess-knight-text = Le cavalier se déplace en L : deux cases tout droit, puis une sur le côté. C'est la seule pièce qui saute par-dessus les autres. Il vaut environ trois pions.
book-chess-knight-1 = Le cavalier change de couleur de case à chaque saut.
book-chess-knight-2 = Même dans la foule, il garde tous ses coups.
book-chess-knight-3 = Il prend la pièce de sa case d'arrivée, jamais celles qu'il saute.

book-chess-wrong-shape = À chaque pièce sa marche
book-chess-wrong-shape-text = La tour va tout droit, le fou en diagonale. La dame fait les deux. Le roi fait un pas, le cavalier saute en L et le pion avance. Aucune pièce n'emprunte la marche d'une autre.
book-chess-wrong-shape-1 = La tour essaie une diagonale.
book-chess-wrong-shape-2 = Voici les vrais coups de la tour.

book-chess-path-blocked = On ne saute pas
book-chess-path-blocked-text = La dame, la tour et le fou ont besoin d'un chemin libre. Ils ne passent par-dessus aucune pièce, amie ou ennemie. Seul le cavalier saute.
book-chess-path-blocked-1 = Le fou essaie de sortir tout de suite.
book-chess-path-blocked-2 = Le pion avance, et le chemin s'ouvre.
book-chess-path-blocked-3 = Maintenant, le fou peut sortir.

## Le pion

book-chess-pawn = Le pion
book-chess-pawn-text = Le pion avance tout droit, d'une case à la fois. À son premier coup, il peut avancer de deux. Il prend autrement : d'une case en diagonale, vers l'avant. Il ne recule jamais.
book-chess-pawn-1 = Ce pion n'a qu'un coup : un pas en avant.
book-chess-pawn-2 = Celui-ci n'a pas encore bougé. Il peut avancer d'une case ou de deux.
book-chess-pawn-3 = Il a maintenant le choix : avancer, ou prendre le pion noir.
book-chess-pawn-4 = Il prend en diagonale.

book-chess-pawn-backward = Le pion ne recule pas
book-chess-pawn-backward-text = Un pion va toujours de l'avant, même quand il prend. Réfléchis avant de le pousser : il ne reviendra jamais.
book-chess-pawn-backward-1 = Le pion essaie de reculer.
book-chess-pawn-backward-2 = Il ne peut qu'avancer.

book-chess-pawn-double-step = Le double pas
book-chess-pawn-double-step-text = Un pion ne peut avancer de deux cases qu'à son tout premier coup, et les deux cases doivent être vides. Ensuite, il avance d'une case à la fois.
book-chess-pawn-double-step-1 = Le pion e3 a déjà bougé. Il essaie un double pas.
book-chess-pawn-double-step-2 = Le pion d2 n'avait pas encore bougé : il peut avancer de deux cases.

book-chess-pawn-blocked = Le pion bloqué
book-chess-pawn-blocked-text = Un pion ne peut ni prendre ni sauter la pièce qui est juste devant lui. Il doit attendre que la voie soit libre, ou prendre en diagonale.
book-chess-pawn-blocked-1 = Deux pions sont face à face.
book-chess-pawn-blocked-2 = Le double pas ne permet pas non plus de sauter.

book-chess-pawn-needs-capture = En biais pour prendre
book-chess-pawn-needs-capture-text = Un pion ne va en diagonale que pour prendre. Quand il n'y a rien à prendre, il avance tout droit.
book-chess-pawn-needs-capture-1 = Le pion essaie d'aller en d5, qui est vide.
book-chess-pawn-needs-capture-2 = Maintenant, un pion noir est en d5.
book-chess-pawn-needs-capture-3 = Cette fois, il y a quelque chose à prendre.

book-chess-en-passant = La prise en passant
book-chess-en-passant-text = Un pion adverse fait son double pas et arrive juste à côté de ton pion. Tu peux le prendre comme s'il n'avait avancé que d'une case. Mais il faut le faire tout de suite.
book-chess-en-passant-1 = Le pion blanc surveille d6. Le pion noir aimerait bien passer.
book-chess-en-passant-2 = Il avance de deux cases et arrive à côté du pion blanc.
book-chess-en-passant-3 = Les Blancs peuvent le prendre en allant en d6, la case qu'il a traversée.
book-chess-en-passant-4 = Le pion noir quitte l'échiquier.

book-chess-en-passant-expired = En passant : trop tard
book-chess-en-passant-expired-text = On ne prend en passant que juste après le double pas. Si tu joues autre chose, l'occasion est perdue. Un pion venu en deux petits pas ne se prend pas ainsi.
book-chess-en-passant-expired-1 = Les Noirs viennent de faire le double pas. Les Blancs pourraient prendre.
book-chess-en-passant-expired-2 = Mais ils jouent leur roi, et les Noirs aussi.
book-chess-en-passant-expired-3 = Ils essaient de prendre, un coup trop tard.

book-chess-promotion = La promotion
book-chess-promotion-text = Un pion qui atteint la dernière rangée devient aussitôt une dame, une tour, un fou ou un cavalier. À toi de choisir, même une pièce que tu as encore : tu pourrais avoir neuf dames !
book-chess-promotion-1 = Le pion n'a plus qu'un pas à faire.
book-chess-promotion-2 = On choisit presque toujours la dame.
book-chess-promotion-3 = Ici, le cavalier vaut mieux : il attaque à la fois le roi et la dame.

book-chess-promotion-needed = Nomme la nouvelle pièce
book-chess-promotion-needed-text = Sur la dernière rangée, un pion ne peut ni rester pion ni devenir roi. Quand tu tapes le coup, ajoute la lettre de la nouvelle pièce : D, T, F ou C.
book-chess-promotion-needed-1 = Les Blancs ne tapent que la case.
book-chess-promotion-needed-2 = c8=D dit tout : le pion devient une dame.

## Échec et mat

book-chess-check = L'échec
book-chess-check-text = Un roi attaqué est en échec. Il faut le sauver tout de suite. Il y a trois façons : déplacer le roi, mettre une pièce entre les deux, ou prendre l'attaquant. Contre deux attaquants, le roi doit bouger.
book-chess-check-1 = La tour noire attaque le roi blanc. Échec !
book-chess-check-2 = Première façon : le roi va sur une case sûre.
book-chess-check-3 = Deuxième façon : le cavalier se met entre les deux.
book-chess-check-4 = Troisième façon : le fou prend la tour.

book-chess-king-into-check = Le roi reste à l'abri
book-chess-king-into-check-text = Le roi ne va jamais sur une case attaquée par l'adversaire. Il ne peut donc pas prendre une pièce protégée, et deux rois ne se touchent jamais.
book-chess-king-into-check-1 = Le roi essaie de passer devant la tour.
book-chess-king-into-check-2 = Il essaie de s'approcher de l'autre roi.
book-chess-king-into-check-3 = Ces cases-là sont sûres.

book-chess-still-in-check = Pare d'abord l'échec
book-chess-still-in-check-text = Quand ton roi est en échec, tout le reste attend. Ton coup doit parer l'échec : déplace le roi, mets une pièce entre les deux, ou prends l'attaquant.
book-chess-still-in-check-1 = Le fou noir fait échec.
book-chess-still-in-check-2 = Les Blancs essaient de sortir un cavalier.
book-chess-still-in-check-3 = Le fou se met entre les deux. L'échec est paré.

book-chess-pinned = Le clouage
book-chess-pinned-text = Une pièce qui abrite son roi d'une attaque est clouée. Elle ne peut pas s'écarter, car le roi serait en échec. Elle peut encore bouger sur la ligne du clouage.
book-chess-pinned-1 = Le cavalier abrite son roi. Il essaie de partir.
book-chess-pinned-2 = Une tour clouée peut glisser sur la ligne, et même prendre l'attaquant.

book-chess-checkmate = L'échec et mat
book-chess-checkmate-text = Le roi est en échec, et aucune des trois parades ne marche : il ne peut pas fuir, rien ne peut s'interposer, rien ne peut prendre l'attaquant. C'est échec et mat. Celui qui mate gagne la partie.
book-chess-checkmate-1 = Le roi noir est enfermé derrière ses propres pions.
book-chess-checkmate-2 = Échec et mat ! Il ne peut pas fuir, et rien n'arrête la tour.

## Le roque

book-chess-castling = Le roque
book-chess-castling-text = Le roi fait deux pas vers une tour, qui saute par-dessus lui. Aucun des deux ne doit avoir bougé. Entre eux, les cases doivent être vides. Le roi ne doit être attaqué ni au départ, ni en chemin, ni à l'arrivée.
book-chess-castling-1 = Pour roquer, déplace le roi de deux cases. La tour suit toute seule.
book-chess-castling-2 = C'est le petit roque, du côté du roi. Il s'écrit O-O.
book-chess-castling-3 = Les Noirs vont de l'autre côté. Le roi fait toujours deux pas.
book-chess-castling-4 = C'est le grand roque, du côté de la dame. Il s'écrit O-O-O.

book-chess-castle-right-lost = Le roi ou la tour a bougé
book-chess-castle-right-lost-text = Si ton roi a bougé, tu ne peux plus jamais roquer, même s'il revient. Si une tour a bougé ou a été prise, tu ne peux plus roquer de son côté.
book-chess-castle-right-lost-1 = Le roi blanc fait un pas.
book-chess-castle-right-lost-2 = Il rentre chez lui, comme si de rien n'était.
book-chess-castle-right-lost-3 = Les Blancs essaient de roquer.

book-chess-castle-blocked = Une pièce gêne le roque
book-chess-castle-blocked-text = Pour roquer, toutes les cases entre le roi et la tour doivent être vides. Sors d'abord ton cavalier et ton fou. Pour le grand roque, sors aussi la dame.
book-chess-castle-blocked-1 = Les Blancs essaient de roquer, mais le fou est encore là.
book-chess-castle-blocked-2 = Une fois le fou sorti, les Blancs peuvent roquer.

book-chess-castle-in-check = Pas de roque en échec
book-chess-castle-in-check-text = On ne roque pas pour échapper à un échec. Pare-le autrement. Si ton roi ne bouge pas, tu pourras encore roquer plus tard.
book-chess-castle-in-check-1 = Le fou fait échec, et les Blancs essaient de roquer.
book-chess-castle-in-check-2 = Le pion pare l'échec. Le roi n'a pas bougé.
book-chess-castle-in-check-3 = Les Blancs peuvent donc roquer au coup suivant.

book-chess-castle-through-check = Passage attaqué
book-chess-castle-through-check-text = En roquant, le roi traverse une case. Aucune pièce adverse ne doit l'attaquer. La tour, elle, peut être attaquée ou traverser une case attaquée.
book-chess-castle-through-check-1 = Le fou attaque f1. Les Blancs essaient de roquer.
book-chess-castle-through-check-2 = Ici, seule la tour est attaquée. Les Blancs peuvent roquer.

book-chess-castle-into-check = Arrivée attaquée
book-chess-castle-into-check-text = Le roque est un coup du roi : il doit finir sur une case sûre. Tu ne peux pas roquer si une pièce adverse attaque la case où ton roi arriverait.
book-chess-castle-into-check-1 = Le fou attaque g1. Les Blancs essaient de roquer.
book-chess-castle-into-check-2 = Le pion ferme la diagonale du fou.
book-chess-castle-into-check-3 = La case g1 est sûre, et les Blancs roquent.

## Les parties nulles

book-chess-stalemate = Le pat
book-chess-stalemate-text = C'est à toi de jouer. Ton roi n'est pas en échec, mais aucune de tes pièces n'a de coup permis. C'est le pat, et la partie est nulle : personne ne gagne. Méfie-toi quand tu as beaucoup d'avance !
book-chess-stalemate-1 = Les Blancs vont gagner, et approchent leur dame. Trop près !
book-chess-stalemate-2 = Le roi noir n'est pas en échec et ne peut aller nulle part. Partie nulle.

book-chess-insufficient-material = Trop peu pour mater
book-chess-insufficient-material-text = Quand plus personne ne peut mater, la partie est aussitôt nulle. C'est le cas s'il ne reste que les rois, ou les rois et un seul cavalier, ou les rois et des fous qui sont tous sur la même couleur.
book-chess-insufficient-material-1 = Les Noirs ont encore un pion : la partie continue.
book-chess-insufficient-material-2 = Un roi et un cavalier ne peuvent pas mater un roi seul. Partie nulle.

book-chess-threefold = La triple répétition
book-chess-threefold-text = Quand la même position apparaît pour la troisième fois, chacun peut réclamer la nulle. En tournoi, seul celui qui a le trait le peut. Ce doit être au même joueur de jouer, avec les mêmes droits de roquer et de prendre en passant. Les trois fois peuvent être espacées.
book-chess-threefold-1 = Voici la position pour la première fois.
book-chess-threefold-2 = Les cavaliers sortent.
book-chess-threefold-3 = Ils rentrent. C'est la deuxième fois.
book-chess-threefold-4 = Encore un aller-retour : troisième fois. On peut réclamer la nulle.

book-chess-perpetual-check = L'échec perpétuel
book-chess-perpetual-check-text = Un joueur fait échec encore et encore, et le roi ne peut pas se cacher. La même position apparaît bientôt pour la troisième fois, et on peut réclamer la nulle. De quoi sauver une partie perdue !
book-chess-perpetual-check-1 = Les Blancs sont en train de perdre, mais ils peuvent faire échec.
book-chess-perpetual-check-2 = Le roi sort. Encore échec.
book-chess-perpetual-check-3 = Il rentre. Encore échec : c'est la même position.
book-chess-perpetual-check-4 = La voici pour la troisième fois. Les Blancs réclament la nulle.

book-chess-fivefold = La quintuple répétition
book-chess-fivefold-text = Si personne ne réclame la nulle et que la même position apparaît pour la cinquième fois, la partie s'arrête d'elle-même. Elle est nulle.
book-chess-fivefold-1 = Les cavaliers ont fait deux allers-retours. Cette position est apparue trois fois.
book-chess-fivefold-2 = Ils en font deux autres. Cela fait cinq fois : la partie est nulle.

book-chess-fifty-moves = Les cinquante coups
book-chess-fifty-moves-text = Quand chacun a joué 50 coups sans prise et sans bouger de pion, on peut réclamer la nulle. En tournoi, seul celui qui a le trait le peut. Chaque prise et chaque coup de pion remet le compte à zéro.
book-chess-fifty-moves-1 = Chacun a joué 49 coups sans prise et sans bouger de pion.
book-chess-fifty-moves-2 = Encore un chacun, et cela fait 50. On peut réclamer la nulle.

book-chess-seventy-five-moves = Les soixante-quinze coups
book-chess-seventy-five-moves-text = Quand chacun a joué 75 coups sans prise et sans bouger de pion, la partie s'arrête d'elle-même : elle est nulle. Mais si le dernier coup fait mat, le mat compte.
book-chess-seventy-five-moves-1 = Chacun a joué 74 coups sans prise et sans bouger de pion.
book-chess-seventy-five-moves-2 = Encore un chacun, et cela fait 75. La partie est nulle.

book-chess-agreed-draw-1 = Les forces sont égales, et personne ne voit comment gagner. C'est le moment de proposer la nulle.

## Autour de la table

book-chess-notation = Noter les coups
book-chess-notation-text = Une case a une lettre et un chiffre, comme e4. Pour noter un coup, écris la lettre de la pièce, puis la case : R roi, D dame, T tour, F fou, C cavalier. Le pion n'a pas de lettre.
book-chess-notation-1 = Cherche la colonne e, puis la rangée 4. Elles se croisent en e4.
book-chess-notation-2 = e4 : un pion va en e4.
book-chess-notation-3 = Cc3 : un cavalier va en c3.
book-chess-notation-4 = Cxe4 : le x veut dire que le cavalier prend.
book-chess-notation-5 = Fb5+ : le + veut dire échec. Un # voudrait dire mat.

book-chess-ambiguous = Quelle pièce ?
book-chess-ambiguous-text = Parfois, deux pièces pareilles peuvent aller sur la même case. Dis alors laquelle tu joues : ajoute la lettre de sa colonne, ou le chiffre de sa rangée.
book-chess-ambiguous-1 = Les deux cavaliers peuvent aller en d2.
book-chess-ambiguous-2 = Cbd2 : le cavalier de la colonne b va en d2.

book-chess-unreadable = Ce n'est pas un coup
book-chess-unreadable-text = Tape un coup comme e4 ou Cf3, ou donne les deux cases, comme g1f3. Les lettres vont de a à h, les chiffres de 1 à 8. Tu peux aussi montrer la pièce, puis sa case.
book-chess-unreadable-1 = La case e9 n'existe pas.
book-chess-unreadable-2 = e4 est un coup, et e2e4 aussi.

book-chess-touch-move-1 = Les Blancs touchent le cavalier, puis essaient un pion.
book-chess-touch-move-2 = Le cavalier a été touché : c'est lui qui joue.

book-chess-clock = La pendule
book-chess-clock-text = Ton temps ne s'écoule que pendant ton tour. 5+3 veut dire cinq minutes chacun, et trois secondes de plus par coup. Si ton temps est écoulé, tu perds. Mais si l'autre ne peut plus mater, la partie est nulle.
book-chess-clock-1 = Si les Noirs n'ont plus de temps, ils perdent. Si ce sont les Blancs, la partie est nulle : un roi seul ne mate pas.

book-chess-resigning-1 = Les Noirs n'ont plus que leur roi. Ils peuvent abandonner, ou continuer en espérant un pat !

book-chess-ongoing-1 = C'est aux Blancs. Personne n'est en échec, et les coups ne manquent pas.

book-chess-game-over-1 = Les Blancs sont échec et mat.
book-chess-game-over-2 = Ils essaient de jouer encore un coup.
