## Pièces et échiquier

chapter-chess-pieces = Pièces et échiquier

lesson-chess-rook = La tour
page-chess-rook-1 = Voici la tour. Elle va en ligne droite, aussi loin qu'elle veut.
idea-chess-rook = La tour va tout droit : en haut, en bas, à gauche ou à droite.
task-chess-rook-turn = La tour ne tourne pas au milieu d'un coup. Atteins l'étoile en deux coups.
task-chess-rook-walls = Tes pions barrent la route : contourne-les et ramasse les étoiles.

lesson-chess-bishop = Le fou
page-chess-bishop-1 = Voici le fou. Il suit les diagonales, les lignes en biais, aussi loin qu'il veut.
idea-chess-bishop = Suis les diagonales de la couleur du fou.
task-chess-bishop-colour = Ce fou pourra-t-il un jour aller sur la case marquée ?
why-chess-bishop-colour = Un fou reste sur la même couleur toute la partie.
task-chess-bishop-pair = Un fou pour chaque couleur. Ramasse les étoiles avec les deux.

lesson-chess-queen = La dame
page-chess-queen-1 = La dame est la pièce la plus forte. Elle se déplace comme une tour, ou comme un fou.
idea-chess-queen = Regarde les lignes droites et les diagonales.

lesson-chess-king = Le roi
page-chess-king-1 = Le roi fait un seul pas, dans n'importe quelle direction. Il est lent, mais c'est lui qui compte : s'il est piégé, la partie est perdue.
idea-chess-king = Un pas à la fois. Un pas en diagonale fait souvent gagner un coup.

lesson-chess-knight = Le cavalier
page-chess-knight-1 = Le cavalier saute en L : deux cases tout droit, puis une sur le côté.
page-chess-knight-2 = C'est la seule pièce qui saute par-dessus les autres. Il arrive toujours sur l'autre couleur.
idea-chess-knight = Deux cases tout droit, puis une sur le côté.
task-chess-knight-fence = Saute par-dessus les pions et ramasse les étoiles.
why-chess-knight-corner = Dans un coin, le cavalier n'a que deux coups. Il préfère le centre.
task-chess-knight-next-door = Si près ! Atteins l'étoile en trois sauts.

lesson-chess-pawn = Le pion
page-chess-pawn-1 = Le pion avance d'une case tout droit, et ne recule jamais. À son tout premier coup, il peut avancer de deux.
page-chess-pawn-2 = Le pion prend autrement : d'un pas en avant, en diagonale. Il ne peut pas prendre ce qui est juste devant lui.
idea-chess-pawn = Le pion avance tout droit, et prend d'un pas en diagonale.
task-chess-pawn-double = Commence par un double pas, et atteins l'étoile en deux coups.
task-chess-pawn-path = Prends des pions pour changer de colonne, et atteins l'étoile.

lesson-chess-board = L'échiquier
page-chess-board-1 = L'échiquier a 64 cases. Une ligne qui monte est une colonne, et chaque colonne a sa lettre. Voici la colonne e.
page-chess-board-2 = Une ligne horizontale est une rangée, et chaque rangée a son chiffre. Le nom d'une case, c'est sa lettre puis son chiffre. Voici e4.
idea-chess-board = Trouve la lettre en bas, puis monte jusqu'au chiffre.
task-chess-board-file = Marque toutes les cases de la colonne c.
task-chess-board-name = Sur quelle case est le cavalier ?

lesson-chess-setup = La mise en place
page-chess-setup-1 = Tourne l'échiquier pour que chacun ait un coin clair à sa droite. Les tours vont dans les coins, puis les cavaliers, puis les fous.
page-chess-setup-2 = La dame se place sur sa couleur, le roi à côté d'elle. Huit pions s'alignent devant. Les Blancs commencent toujours.
idea-chess-setup = En partant du coin : tour, cavalier, fou. La dame se place sur sa couleur.
task-chess-setup-corner = De quelle couleur est le coin à ta droite ?
task-chess-setup-rooks = Marque les quatre cases de départ des tours.
task-chess-setup-knights = Marque maintenant les quatre cases des cavaliers.
task-chess-setup-queen = Où se place la dame blanche ?
why-chess-setup-queen = Dame blanche, case claire.
task-chess-setup-missing = Quelle pièce noire manque ?
task-chess-setup-first = Les Blancs commencent. Joue le premier coup que tu veux !

## Prendre et protéger

chapter-chess-taking = Prendre et protéger

lesson-chess-capture = La prise
page-chess-capture-1 = Pour prendre une pièce adverse, va sur sa case. Elle quitte l'échiquier. Aux échecs, tu peux prendre, mais ce n'est pas obligatoire.
idea-chess-capture = Cherche un ordre où chaque coup prend quelque chose.
task-chess-capture-guarded = Maintenant, les Noirs reprennent ! Prends tout, sans jamais t'arrêter là où on peut te prendre.
idea-chess-capture-guarded = Prends d'abord le pion de derrière : c'est lui qui protège l'autre.
task-chess-capture-careful = Maintenant, les Noirs reprennent ! Prends tout, sans jamais t'arrêter là où on peut te prendre.
idea-chess-capture-careful = Commence par la pièce que personne ne protège.

lesson-chess-protect = Protéger
page-chess-protect-1 = La tour attaque le cavalier. Mais le pion le protège : si la tour prend, le pion prend la tour.
page-chess-protect-2 = Personne ne protège cette tour. Avant chaque coup, demande-toi : que peut prendre l'adversaire ?
idea-chess-protect = Trouve ce que les Noirs attaquent. Déplace-le, protège-le ou prends l'attaquant.
task-chess-protect-run = Le fou attaque ta tour. Mets-la à l'abri.
task-chess-protect-loose = Une pièce blanche est attaquée, et rien ne la protège. Laquelle ?
task-chess-protect-guard = Ton pion e4 ne peut pas bouger. Protège-le.
task-chess-protect-pawn-guard = Le cavalier vise un pion. Protège-le avec un autre.
task-chess-protect-free = Tu peux prendre deux pièces. Prends celle que personne ne protège.
task-chess-protect-both = La tour attaque deux pièces. Sauve les deux en un seul coup !
idea-chess-protect-both = Déplace l'une pour qu'elle protège l'autre.

lesson-chess-values = La valeur des pièces
page-chess-values-1 = Un pion vaut 1 point. Un cavalier ou un fou en vaut 3, une tour 5, et la dame 9. Le roi n'a pas de prix.
idea-chess-values = Pion 1, cavalier 3, fou 3, tour 5, dame 9. Compte ce que tu prends et ce que tu perds.
task-chess-values-most = Laquelle de ces pièces vaut le plus ?
task-chess-values-sum = Combien de points valent ces trois pièces ensemble ?
why-chess-values-sum = 5 + 3 + 1 : autant qu'une dame.
task-chess-values-pawn-picks = Prends la pièce qui vaut le plus.
task-chess-values-knight-picks = Ton cavalier a quatre prises possibles. Choisis la meilleure.
task-chess-values-trade = Ta tour prend le cavalier, puis le pion prend ta tour. Est-ce un bon échange ?
why-chess-values-trade = Tu gagnerais 3 points et tu en perdrais 5.
task-chess-values-exchange = Gagne des points, même si les Noirs reprennent.
why-chess-values-exchange = Un fou contre une tour : 3 points contre 5.

## Échec et mat

chapter-chess-check = Échec et mat

lesson-chess-check = L'échec
page-chess-check-1 = La tour attaque le roi : c'est un échec ! On ne prend jamais le roi. Son joueur doit le sauver tout de suite.
idea-chess-check = Regarde les lignes qui mènent au roi noir. Laquelle peux-tu atteindre ?
task-chess-check-is-it = Le roi noir est-il en échec ?
why-chess-check-is-it = Sur chaque ligne, une pièce noire fait écran.
task-chess-check-uncover = Fais échec sans bouger la tour.
why-chess-check-uncover = Le fou s'écarte et la tour fait échec : c'est un échec à la découverte.

lesson-chess-flee = Parer en fuyant
page-chess-flee-1 = Il y a trois façons de parer un échec. La première : mettre le roi sur une case que personne n'attaque.
idea-chess-flee = Trouve à côté du roi une case qu'aucune pièce noire n'attaque.
task-chess-flee-only = Une seule case est sûre. Trouve-la.

lesson-chess-block = S'interposer
page-chess-block-1 = La deuxième façon : placer une pièce entre l'attaquant et ton roi, comme un bouclier.
idea-chess-block = Trouve les cases entre l'attaquant et ton roi. Qui peut y aller ?
task-chess-block-jumper = Peut-on s'interposer quand un cavalier fait échec ?
why-chess-block-jumper = Le cavalier saute : aucun bouclier ne l'arrête.

lesson-chess-take = Parer en prenant
page-chess-take-1 = La troisième façon est souvent la meilleure : prendre la pièce qui fait échec.
page-chess-take-2 = Tu ne peux jamais laisser ton roi en échec. Ce cavalier lui sert de bouclier : il ne peut pas partir. Il est cloué.
idea-chess-take = Quelle pièce fait échec ? Laquelle des tiennes l'attaque ?
task-chess-take-which = Deux pièces attaquent le cavalier, mais une seule a le droit de le prendre.
task-chess-take-best = Échec ! Trouve la meilleure parade.

lesson-chess-mate = Échec et mat
page-chess-mate-1 = Échec, et aucune parade : le roi ne peut pas fuir, rien ne peut s'interposer, rien ne peut prendre. C'est échec et mat. La partie est gagnée !
idea-chess-mate = Essaie chaque échec. Le roi peut-il fuir ? Les Noirs peuvent-ils s'interposer, ou prendre ?
task-chess-mate-is-it = Est-ce un mat, ou un simple échec ?
why-chess-mate-is-it = Le roi peut s'échapper en h7.
why-chess-mate-smothered = Ses propres pièces privent le roi d'air : c'est le mat étouffé.
task-chess-mate-opening = Une vraie partie, après trois coups. Les Noirs ont été distraits : fais mat en un coup !

## Les coups spéciaux

chapter-chess-special = Les coups spéciaux

lesson-chess-castling = Le roque
page-chess-castling-1 = Une fois par partie, tu peux bouger deux pièces d'un coup. Le roi fait deux pas vers une tour, d'un côté ou de l'autre.
page-chess-castling-2 = La tour saute par-dessus lui et se pose à côté. C'est le roque : voilà le roi à l'abri derrière ses pions.
idea-chess-castling = Déplace le roi de deux cases vers la tour. La tour suit toute seule.
task-chess-castling-long = Fais le grand roque. Le roi fait toujours deux pas.
task-chess-castling-clear = Dégage le passage, puis roque.
idea-chess-castling-clear = Sors d'abord le cavalier. Le roi et la tour doivent rester à leur place.
task-chess-castling-game = Une vraie partie. La voie est libre : roque !

lesson-chess-no-castling = Le roque interdit
page-chess-no-castling-1 = Pour roquer, le roi et la tour ne doivent jamais avoir bougé. Revenir à sa place ne suffit pas.
page-chess-no-castling-2 = Le roi ne peut pas roquer s'il est en échec, s'il passe par une case attaquée, ou s'il arrive en échec.
idea-chess-no-castling = Regarde les trois cases du roi : son départ, son passage, son arrivée.
task-chess-no-castling-moved = Ton roi est allé en e2, puis il est revenu. Peut-il roquer ?
why-chess-no-castling-rook-attacked = La tour est attaquée, mais seules les cases du roi comptent.
task-chess-no-castling-which-side = Un seul côté est permis. Roque de ce côté.

lesson-chess-en-passant = La prise en passant
page-chess-en-passant-1 = Ce pion noir aimerait filer à côté du tien grâce à son double pas.
page-chess-en-passant-2 = Tu peux le prendre comme s'il n'avait avancé que d'une case : c'est la prise en passant. Fais-la tout de suite : un coup plus tard, c'est trop tard.
idea-chess-en-passant = Regarde le pion qui vient de bouger. Va sur la case qu'il a sautée.
task-chess-en-passant-which = Deux pions sont à côté du tien. Prends le bon en passant.
task-chess-en-passant-late = Le pion noir a fait son double pas, puis les deux rois ont joué. Ce coup est-il permis ?
task-chess-en-passant-single = Le pion noir vient d'avancer d'une seule case. Ce coup est-il permis ?
task-chess-en-passant-check = Le pion fait échec. Prends-le !

lesson-chess-promotion = La promotion
page-chess-promotion-1 = Un pion qui arrive tout au bout devient dame, tour, fou ou cavalier. C'est toi qui choisis !
idea-chess-promotion = Amène le pion sur la dernière rangée, puis choisis sa nouvelle pièce.
task-chess-promotion-then = Va à la promotion, puis ramasse les étoiles avec ta nouvelle pièce.
task-chess-promotion-capture = La route est barrée. Fais quand même une promotion.
task-chess-promotion-second = Tu as encore ta dame. Le pion peut-il en devenir une autre ?
why-chess-promotion-second = Tu pourrais même avoir neuf dames.
task-chess-promotion-knight = La dame n'est pas toujours le meilleur choix. Fais une promotion avec échec, puis prends la dame noire.
idea-chess-promotion-knight = Quelle pièce attaquerait à la fois le roi et la dame depuis f8 ?

## Les parties nulles

chapter-chess-draws = Les parties nulles

lesson-chess-stalemate = Le pat
page-chess-stalemate-1 = C'est aux Noirs. Le roi n'est pas en échec, mais il ne peut aller nulle part. C'est le pat : partie nulle. Personne ne gagne.
idea-chess-stalemate = Deux questions : le roi est-il en échec ? Les Noirs ont-ils un coup, n'importe lequel ?
task-chess-stalemate-corner = C'est aux Noirs. Que se passe-t-il ?
task-chess-stalemate-mate = C'est aux Noirs. Que se passe-t-il ?
task-chess-stalemate-pawn = C'est aux Noirs. Que se passe-t-il ?
why-chess-stalemate-pawn = Le roi est coincé, mais le pion peut encore avancer.
task-chess-stalemate-make = Juste pour le voir une fois : mets les Noirs pat.
task-chess-stalemate-avoid = Fais mat, et attention au pat !
task-chess-stalemate-pinned = C'est aux Noirs. Que se passe-t-il ?
why-chess-stalemate-pinned = Le fou est cloué : il ne peut pas bouger non plus.

lesson-chess-material = Trop peu de pièces
page-chess-material-1 = Un roi avec un seul fou, ou un seul cavalier, ne peut jamais mater un roi seul. Quand personne ne peut faire mat, la partie est nulle aussitôt.
idea-chess-material = Un pion, une tour ou une dame peut encore gagner. Un fou seul ou un cavalier seul, non.
task-chess-material-kings = Quelqu'un peut-il encore gagner cette partie ?
task-chess-material-knight = Quelqu'un peut-il encore gagner cette partie ?
task-chess-material-pawn = Quelqu'un peut-il encore gagner cette partie ?
why-chess-material-pawn = Le pion peut devenir une dame.
task-chess-material-last-pawn = Sauve la partie : ne laisse pas aux Noirs de quoi mater.
task-chess-material-fork = La tour noire pourrait gagner. Élimine-la en deux coups.
idea-chess-material-fork = Fais un échec qui attaque aussi la tour.

lesson-chess-repetition = La répétition
page-chess-repetition-1 = Quand la même position se présente trois fois, avec le même joueur au trait, chacun peut demander la nulle. À la cinquième fois, elle est automatique.
page-chess-repetition-2 = Cela peut te sauver quand tu perds. Ici, la dame fait échec en h5, puis en e8, puis en h5, sans fin. C'est l'échec perpétuel.
idea-chess-repetition = Rejoue le même coup que la dernière fois, pour ramener la même position.
task-chess-repetition-twice = Les cavaliers sont sortis, puis rentrés. Cette position est là pour la deuxième fois. Alors ?
task-chess-repetition-third = Ton cavalier fait l'aller-retour entre e1 et f3. Ramène une position pour la troisième fois.
task-chess-repetition-thrice = La même position, pour la troisième fois. Alors ?
task-chess-repetition-perpetual = Les Noirs vont te mater. Fais échec sans arrêt jusqu'à la nulle.
idea-chess-repetition-perpetual = Fais échec en e8, puis en h5, et recommence.
task-chess-repetition-five = Personne n'a rien demandé, et la position est là pour la cinquième fois. Alors ?

lesson-chess-fifty-moves = Les cinquante coups
page-chess-fifty-moves-1 = Après 50 coups chacun sans prise ni coup de pion, chaque joueur peut demander la nulle. Après 75, elle est automatique.
page-chess-fifty-moves-2 = Les joueurs peuvent aussi se mettre d'accord. L'un propose la nulle ; l'autre accepte, ou continue simplement à jouer.
idea-chess-fifty-moves = Une prise ou un coup de pion remet le compte à zéro.
task-chess-fifty-moves-pawn = On a compté quarante coups. Le pion avance. Que devient le compte ?
task-chess-fifty-moves-check = Et si la tour fait échec à la place ?
why-chess-fifty-moves-check = Seuls une prise ou un coup de pion le remettent à zéro.
task-chess-fifty-moves-last = Tu perds, mais encore un coup tranquille et cela fera cinquante. Ne prends rien, et ne touche pas à ton pion !
task-chess-fifty-moves-seventy-five = 75 coups chacun, sans prise ni coup de pion. Alors ?
task-chess-fifty-moves-offer = Tu proposes la nulle. Les Noirs ne disent rien et jouent un coup. Alors ?

## Autour de l'échiquier

chapter-chess-table = Autour de l'échiquier

lesson-chess-notation = Noter les coups
page-chess-notation-1 = Pour noter un coup, écris la lettre de la pièce, puis sa case d'arrivée : Cf3. R est le roi, D la dame, T la tour, F le fou, C le cavalier. Le pion n'a pas de lettre : e4.
page-chess-notation-2 = Un x veut dire « prend », + échec et # mat. O-O est le petit roque, O-O-O le grand. Si deux pièces peuvent y aller, ajoute la colonne de la bonne : Cbd2.
idea-chess-notation = R roi, D dame, T tour, F fou, C cavalier. Sans lettre, c'est un pion.
task-chess-notation-write = Comment note-t-on ce coup ?
task-chess-notation-castle = Comment note-t-on ce coup ?
task-chess-notation-which = Comment note-t-on ce coup ?
why-chess-notation-which = Les deux cavaliers peuvent aller en d2 : il faut dire lequel.

lesson-chess-touch-move = Toucher, c'est jouer
page-chess-touch-move-1 = Les Blancs et les Noirs jouent à tour de rôle, un coup chacun. Tu ne joues que tes pièces, et tu ne peux pas passer ton tour.
page-chess-touch-move-2 = Dans une partie sérieuse, toucher, c'est jouer : si tu touches ta pièce, tu dois la jouer. Pour la recentrer, dis d'abord « j'adoube ».
page-chess-touch-move-3 = Avec une pendule, chacun a un temps pour toute la partie : qui le dépasse perd. On peut aussi abandonner une partie sans espoir. Qu'on gagne ou qu'on perde, on se serre la main !
idea-chess-touch-move = Un coup chacun, avec ses propres pièces. Une pièce touchée doit être jouée.
task-chess-touch-move-turn = Les Blancs viennent de jouer. À qui le tour ?
task-chess-touch-move-theirs = C'est aux Blancs. Ce coup est-il permis ?
task-chess-touch-move-adjust = Ton cavalier est de travers. Que dis-tu avant de le toucher ?
task-chess-touch-move-stuck = Tu touches une tour qui n'a aucun coup permis. Peux-tu jouer une autre pièce ?

## Premières tactiques

chapter-chess-tactics = Premières tactiques

lesson-chess-fork = La fourchette
page-chess-fork-1 = Le cavalier attaque le roi et la tour en même temps. C'est une fourchette. Le roi doit bouger, et la tour est perdue.
idea-chess-fork = Trouve une case d'où une pièce en attaque deux à la fois.
task-chess-fork-knight = Fais une fourchette au roi et à la tour, puis prends la tour.
task-chess-fork-royal = Gagne la dame par une fourchette.
task-chess-fork-pawn = Même un pion peut faire une fourchette. Gagne un cavalier.
task-chess-fork-bishop = Gagne la tour avec ton fou.
task-chess-fork-rook = Gagne le cavalier avec ta tour.
task-chess-fork-queen = Trouve la fourchette de la dame, et gagne la tour.

lesson-chess-pin = Le clouage
page-chess-pin-1 = La tour ne peut pas partir : son roi est derrière elle. Elle est clouée. Une pièce clouée ne peut pas fuir : elle est facile à gagner.
idea-chess-pin = Cherche une pièce noire sur la même ligne que son roi.
task-chess-pin-find = Quelle pièce noire est clouée devant son roi ?
task-chess-pin-rook = Cloue la dame avec ta tour, et gagne-la.
task-chess-pin-bishop = Cloue la dame avec ton fou, et gagne-la.
task-chess-pin-pile = Le cavalier est cloué. Attaque-le encore une fois, et gagne-le.
idea-chess-pin-pile = Attaque-le avec une pièce qui vaut peu.
task-chess-pin-false-guard = Une pièce noire n'est protégée qu'en apparence. Prends-la.
why-chess-pin-false-guard = Le pion f7 est cloué : il ne peut pas reprendre.

lesson-chess-skewer = L'enfilade
page-chess-skewer-1 = Ici, le roi est devant. Il doit sortir de l'échec, et la pièce derrière lui tombe. C'est une enfilade.
idea-chess-skewer = Fais échec sur la ligne où une autre pièce se trouve derrière le roi.
task-chess-skewer-rook = Prends le roi en enfilade et gagne la dame.
task-chess-skewer-bishop = Gagne la tour par une enfilade.
task-chess-skewer-rank = Gagne la tour par une enfilade.
task-chess-skewer-queen = Dame contre dame. Trouve l'enfilade !
task-chess-skewer-promote = Fais une promotion avec enfilade.

## Gagner la finale

chapter-chess-endings = Gagner la finale

lesson-chess-two-rooks = Mater avec deux tours
page-chess-two-rooks-1 = Les deux tours montent comme sur un escalier. L'une garde une rangée, l'autre fait échec sur la suivante. Le roi est poussé vers le bord.
idea-chess-two-rooks = Une tour enferme le roi. L'autre fait échec sur la ligne suivante.
idea-chess-two-rooks-shut = Enferme d'abord le roi sur la dernière rangée, sans faire échec.
task-chess-two-rooks-far = Le roi attaque une tour. Éloigne-la, puis fais mat.

lesson-chess-queen-mate = Mater avec la dame
page-chess-queen-mate-1 = La dame ne peut pas mater seule. Garde-la à un saut de cavalier du roi : sa cage devient de plus en plus petite.
page-chess-queen-mate-2 = Au bord, arrête-toi ! Laisse-lui deux cases, sinon c'est pat. Puis approche ton roi pour aider.
idea-chess-queen-mate = Enferme le roi au bord, laisse-lui deux cases, et approche ton roi.
task-chess-queen-mate-walk = Approche ton roi, puis fais mat.
task-chess-queen-mate-no-stalemate = Fais mat en deux coups. Attention au pat !

lesson-chess-rook-mate = Mater avec une tour
page-chess-rook-mate-1 = Une tour seule a besoin de son roi. Quand les deux rois sont face à face, l'échec de la tour fait reculer le roi noir. Au bord, c'est mat.
idea-chess-rook-mate = Coupe la route du roi avec la tour. Fais échec quand les rois sont face à face.
task-chess-rook-mate-wait = Mat en deux coups. Oblige le roi noir à venir en face du tien.
idea-chess-rook-mate-wait = Attends : bouge la tour, mais garde-la sur sa colonne.

lesson-chess-pawn-ending = Roi et pion
page-chess-pawn-ending-1 = Un seul pion peut gagner la partie, s'il devient dame. Place ton roi devant lui : il ouvre la route.
idea-chess-pawn-ending = Le roi passe devant, et le pion suit.
task-chess-pawn-ending-race = Cours ! Le roi noir est un pas trop loin.
idea-chess-pawn-ending-race = Pousse le pion à chaque coup.
task-chess-pawn-ending-escort = Mène le pion à la promotion, et garde ta nouvelle pièce. Les Noirs se défendent de leur mieux.
task-chess-pawn-ending-sixth = Mène le pion à la promotion, et garde ta nouvelle pièce. Les Noirs se défendent de leur mieux.
task-chess-pawn-ending-opposition = Mène le pion à la promotion, et garde ta nouvelle pièce. Les Noirs se défendent de leur mieux.
idea-chess-pawn-ending-opposition = Place-toi face au roi noir, à une case d'écart. Ne pousse le pion que pour l'obliger à céder.

## Réponses proposées

phrase-light = Claire
phrase-dark = Foncée
phrase-white = Les Blancs
phrase-black = Les Noirs
phrase-draw-claimed = Nulle, si un joueur la demande
phrase-draw-at-once = Nulle, tout de suite
phrase-play-on = Pas encore nulle
phrase-count-restarts = Il repart de zéro
phrase-count-goes-on = Il continue
phrase-offer-gone = L'offre ne tient plus
phrase-offer-stands = L'offre tient toujours
phrase-i-adjust = « J'adoube »
phrase-say-check = « Échec »
phrase-say-nothing = Rien
phrase-knight-d2 = Cd2
phrase-knight-bd2 = Cbd2
phrase-knight-fd2 = Cfd2
phrase-rook-d7 = Td7
phrase-rook-takes-d7 = Txd7
phrase-king-takes-d7 = Rxd7
phrase-castle-short = O-O
phrase-castle-long = O-O-O
