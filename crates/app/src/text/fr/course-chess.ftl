## Les pièces

chapter-chess-pieces = Les pièces

lesson-chess-rook = La tour
page-chess-rook-1 = Voici la tour. Elle va en ligne droite, aussi loin qu'elle veut.
idea-chess-rook = La tour va tout droit : en haut, en bas, à gauche ou à droite.
task-chess-rook-turn = Va sur l'étoile en deux coups.
idea-chess-rook-turn = La tour ne tourne pas au milieu d'un coup.
task-chess-rook-walls = Contourne tes pions et ramasse les étoiles.

lesson-chess-bishop = Le fou
page-chess-bishop-1 = Voici le fou. Il va en biais, sur les diagonales.
idea-chess-bishop = Suis les diagonales de la couleur du fou.
task-chess-bishop-colour = Un seul fou peut aller sur l'étoile. Emmène-le.
why-chess-bishop-colour = Un fou reste sur la même couleur toute la partie.
task-chess-bishop-pair = Ramasse les étoiles avec tes deux fous.

lesson-chess-queen = La dame
page-chess-queen-1 = Voici la dame. Elle va comme la tour, ou comme le fou.
idea-chess-queen = Regarde les lignes droites et les diagonales.
why-chess-queen-jump = La dame ne saute jamais par-dessus une pièce.
why-chess-queen-far = Si la voie est libre, elle va aussi loin qu'elle veut.

lesson-chess-king = Le roi
page-chess-king-1 = Voici le roi. Il fait un seul pas, où il veut. Prends bien soin de lui !
idea-chess-king = Un pas à la fois. Un pas en diagonale fait souvent gagner un coup.
why-chess-king-friend = Il n'y a jamais deux pièces sur la même case.

lesson-chess-knight = Le cavalier
page-chess-knight-1 = Le cavalier saute en L : deux cases tout droit, puis une sur le côté.
page-chess-knight-2 = Seul le cavalier saute par-dessus les autres pièces.
idea-chess-knight = Deux cases tout droit, puis une sur le côté.
task-chess-knight-fence = Saute par-dessus les pions et ramasse les étoiles.
why-chess-knight-corner = Dans un coin, le cavalier n'a que deux coups. Il préfère le centre.
task-chess-knight-next-door = Si près ! Atteins l'étoile en trois sauts.

lesson-chess-pawn = Le pion
page-chess-pawn-1 = Le pion avance d'une case, tout droit. À son premier coup, il peut en faire deux.
page-chess-pawn-2 = Le pion prend en biais, un pas en avant. Jamais tout droit !
idea-chess-pawn = Le pion avance tout droit, et prend d'un pas en diagonale.
task-chess-pawn-double = Va sur l'étoile en deux coups.
idea-chess-pawn-double = Commence par avancer de deux cases.
why-chess-pawn-back = Un pion ne recule jamais.
why-chess-pawn-first-move = Deux cases : seulement à son premier coup.
why-chess-pawn-blocked = Un pion ne prend jamais tout droit.
why-chess-pawn-slant = Un pion ne va en biais que pour prendre.
task-chess-pawn-path = Prends des pions pour aller jusqu'à l'étoile.

lesson-chess-setup = La mise en place
page-chess-setup-1 = Un coin clair à ta droite. Les tours dans les coins, puis les cavaliers, puis les fous.
page-chess-setup-2 = La dame va sur sa couleur. Les Blancs commencent, puis c'est chacun son tour.
idea-chess-setup = En partant du coin : tour, cavalier, fou. La dame se place sur sa couleur.
task-chess-setup-corner = Montre le coin clair, de ton côté.
idea-chess-setup-corner = Il est en bas, à ta droite.
task-chess-setup-rooks = Où vont les quatre tours ?
task-chess-setup-knights = Où vont les quatre cavaliers ?
task-chess-setup-queen = Où se place la dame blanche ?
why-chess-setup-queen = Dame blanche, case claire.
task-chess-setup-missing = Il manque un fou noir. Montre sa case.
task-chess-setup-first = Les Blancs commencent. Joue le premier coup que tu veux !

lesson-chess-black = Jouer avec les Noirs
page-chess-black-1 = À toi les Noirs ! On tourne l'échiquier : tes pièces sont en bas.
idea-chess-black = Tes pièces sont les noires. Elles bougent comme les blanches.
task-chess-black-answer = Les Blancs ont joué. À toi : joue le coup que tu veux !

## Prendre et protéger

chapter-chess-taking = Prendre et protéger

lesson-chess-capture = La prise
page-chess-capture-1 = Pour prendre une pièce, va sur sa case. Elle quitte l'échiquier.
idea-chess-capture = Cherche un chemin où tu prends à chaque coup.
task-chess-capture-guarded = Prends tout. Attention : les Noirs peuvent te prendre !
idea-chess-capture-guarded = Prends d'abord le pion de derrière : c'est lui qui protège l'autre.
task-chess-capture-careful = Prends tout. Attention : les Noirs peuvent te prendre !
idea-chess-capture-careful = Commence par la pièce que personne ne protège.

lesson-chess-protect = Protéger
page-chess-protect-1 = Le pion protège le cavalier. Si la tour prend, le pion prend la tour !
page-chess-protect-2 = Personne ne protège cette tour. Elle est perdue pour rien !
idea-chess-protect = Trouve ce que les Noirs attaquent. Déplace-le, protège-le ou prends l'attaquant.
task-chess-protect-run = Le fou attaque ta tour. Mets-la à l'abri.
task-chess-protect-loose = Une pièce blanche est attaquée, et rien ne la protège. Laquelle ?
task-chess-protect-guard = Le cavalier attaque ton pion. Protège-le.
task-chess-protect-pawn-guard = Le cavalier attaque un pion. Protège-le avec un autre.
task-chess-protect-free = Tu peux prendre deux pièces. Prends celle que personne ne protège.
task-chess-protect-both = La tour attaque deux pièces. Sauve les deux en un seul coup !
idea-chess-protect-both = Déplace l'une pour qu'elle protège l'autre.

lesson-chess-hanging-piece = Les pièces en prise
page-chess-hanging-piece-1 = Personne ne protège ce fou. C'est un cadeau : prends-le !
idea-chess-hanging-piece = Quelles pièces peux-tu prendre ? Qui les protège ?
task-chess-hanging-piece-rook = Prends la pièce que personne ne protège.
task-chess-hanging-piece-knight = Prends la pièce que personne ne protège.
task-chess-hanging-piece-far = Prends la pièce que personne ne protège.
idea-chess-hanging-piece-far = Regarde loin, tout au bout de la diagonale.
task-chess-hanging-piece-behind = Prends la pièce que personne ne protège.
idea-chess-hanging-piece-behind = Regarde aussi derrière ta dame.
task-chess-hanging-piece-game = Une vraie partie. Les Noirs t'ont laissé un cadeau !

lesson-chess-values = La valeur des pièces
page-chess-values-1 = Pion : 1 point. Cavalier ou fou : 3. Tour : 5. Dame : 9. Le roi n'a pas de prix !
idea-chess-values = Pion 1, cavalier 3, fou 3, tour 5, dame 9. Compte ce que tu prends et ce que tu perds.
task-chess-values-most = Montre la pièce qui vaut le plus.
task-chess-values-sum = Montre les deux pièces qui valent autant.
why-chess-values-sum = Cavalier et fou : 3 points chacun.
task-chess-values-pawn-picks = Prends la pièce qui vaut le plus.
task-chess-values-knight-picks = Ton cavalier a quatre prises possibles. Choisis la meilleure.
task-chess-values-trade = Le cavalier ou le pion ? Prends sans rien perdre.
why-chess-values-trade = Avec le cavalier, tu gagnais 3 points, mais tu en perdais 5.
task-chess-values-exchange = Gagne des points, même si les Noirs reprennent.
why-chess-values-exchange = Un fou contre une tour : 3 points contre 5.

lesson-chess-counting = Compter, puis prendre
page-chess-counting-1 = Deux tours attaquent le cavalier. Une seule le protège. Deux contre un : tu le gagnes !
idea-chess-counting = Compte qui attaque et qui protège. Prends d'abord avec ta plus petite pièce.
task-chess-counting-attackers = Montre les pièces blanches qui attaquent ce pion.
idea-chess-counting-attackers = Quelles pièces blanches peuvent le prendre ?
task-chess-counting-defenders = Et les pièces noires qui le protègent ?
idea-chess-counting-defenders = Quelles pièces noires peuvent reprendre ?
task-chess-counting-two = Deux contre un. Gagne le fou.
task-chess-counting-small = Prends le cavalier avec la bonne pièce.
why-chess-counting-small = Un pion contre un cavalier : 1 point contre 3.
task-chess-counting-help = Ce pion a deux attaquants et un seul défenseur. Aide-le !

## Échec et mat

chapter-chess-check = Échec et mat

lesson-chess-check = L'échec
page-chess-check-1 = La tour attaque le roi : c'est un échec ! On ne prend jamais le roi. Son joueur doit le sauver tout de suite.
idea-chess-check = Regarde les lignes qui mènent au roi adverse. Laquelle peux-tu atteindre ?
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
idea-chess-mate = Essaie chaque échec. Le roi peut-il fuir ? Une pièce peut-elle s'interposer, ou prendre ?
task-chess-mate-is-it = Est-ce un mat, ou un simple échec ?
why-chess-mate-is-it = Le roi peut s'échapper en h7.
why-chess-mate-smothered = Ses propres pièces privent le roi d'air : c'est le mat étouffé.
task-chess-mate-opening = Une vraie partie, après trois coups. Les Noirs ont été distraits : fais mat en un coup !

lesson-chess-stalemate = Le pat
page-chess-stalemate-1 = Les Noirs ne sont pas en échec, mais aucune de leurs pièces ne peut bouger. C'est le pat : la partie est nulle, personne ne gagne.
idea-chess-stalemate = Deux questions : le roi est-il en échec ? Les Noirs ont-ils un coup, n'importe lequel ?
task-chess-stalemate-corner = C'est aux Noirs. Que se passe-t-il ?
task-chess-stalemate-mate = C'est aux Noirs. Que se passe-t-il ?
task-chess-stalemate-pawn = C'est aux Noirs. Que se passe-t-il ?
why-chess-stalemate-pawn = Le roi est coincé, mais le pion peut encore avancer.
task-chess-stalemate-make = Ce pion ne peut pas gagner. Juste pour voir : mets les Noirs pat.
task-chess-stalemate-avoid = Fais mat, et attention au pat !
task-chess-stalemate-pinned = C'est aux Noirs. Que se passe-t-il ?
why-chess-stalemate-pinned = Le fou est cloué : il ne peut pas bouger non plus.

lesson-chess-test-first = Test : premiers pas
page-chess-test-first-1 = Cette fois, on ne te dit pas quoi chercher. Un mat ? Un cadeau ? Un danger ?
idea-chess-test-first = Peux-tu faire mat ? Prendre quelque chose ? Une de tes pièces est-elle en danger ?
task-chess-test-first-one = Trouve le meilleur coup.
task-chess-test-first-two = Trouve le meilleur coup.
task-chess-test-first-three = Trouve le meilleur coup.
task-chess-test-first-four = Trouve un bon coup.
task-chess-test-first-five = Trouve le meilleur coup.

## Les coups spéciaux

chapter-chess-special = Les coups spéciaux

lesson-chess-promotion = La promotion
page-chess-promotion-1 = Un pion qui arrive tout au bout devient dame, tour, fou ou cavalier. C'est toi qui choisis !
idea-chess-promotion = Amène le pion sur la dernière rangée, puis choisis sa nouvelle pièce.
task-chess-promotion-then = Va à la promotion, puis ramasse les étoiles avec ta nouvelle pièce.
task-chess-promotion-capture = La route est barrée. Fais quand même une dame.
task-chess-promotion-second = Tu as encore ta dame. Le pion peut-il en devenir une autre ?
why-chess-promotion-second = Tu pourrais même avoir neuf dames.
task-chess-promotion-knight = La dame n'est pas toujours le meilleur choix. Fais une promotion avec échec, puis prends la dame noire.
idea-chess-promotion-knight = Quelle pièce attaquerait à la fois le roi et la dame depuis f8 ?

lesson-chess-castling = Le roque
page-chess-castling-1 = Une fois par partie, le roi peut faire deux pas vers une tour. La tour saute par-dessus lui. C'est le roque.
page-chess-castling-2 = On peut aussi roquer de l'autre côté. Voilà le roi à l'abri derrière ses pions.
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

## Une partie entière

chapter-chess-game = Une partie entière

lesson-chess-opening = Bien commencer
page-chess-opening-1 = D'abord, mets un pion au centre. Il ouvre la route à tes pièces.
page-chess-opening-2 = Sors ensuite tes cavaliers et tes fous, une nouvelle pièce à chaque coup. Roque tôt. La dame peut attendre.
idea-chess-opening = Un pion au centre, les cavaliers et les fous dehors, puis le roque.
task-chess-opening-centre = Mets un pion sur une des quatre cases du centre.
task-chess-opening-answer = Mets un pion sur une des quatre cases du centre.
task-chess-opening-knight = Sors un cavalier vers le centre.
idea-chess-opening-knight = Avance-le de deux rangées, loin du bord.
task-chess-opening-bishop = Sors un fou à l'abri, sans bloquer tes pions.
idea-chess-opening-bishop = Fais comme les Blancs, ou avance-le d'un seul pas.
task-chess-opening-castle = Tes pièces sont sorties. Mets ton roi à l'abri.
task-chess-opening-queen = La dame noire est sortie tôt. Sors un cavalier qui l'attaque.
idea-chess-opening-queen = Quel cavalier est à deux sauts de la dame ?
why-chess-opening-queen = La dame doit rejouer : tu as sorti une pièce sans perdre de temps.
task-chess-opening-fool = Les Blancs ont découvert leur roi. Fais mat en un coup !
idea-chess-opening-fool = Regarde la diagonale qui mène au roi blanc.

lesson-chess-scholars-mate = Le mat du berger
page-chess-scholars-mate-1 = Seul le roi protège ce pion. La dame et le fou l'attaquent ensemble. Si les Noirs ne voient rien, c'est mat au quatrième coup !
page-chess-scholars-mate-2 = Ce piège est facile à parer, si tu le vois venir. Barre la route à la dame, chaque fois qu'elle essaie.
idea-chess-scholars-mate = Protège le pion voisin de ton roi, ou barre la route à la dame.
task-chess-scholars-mate-target = Quel pion noir est attaqué à la fois par la dame et par le fou ?
idea-chess-scholars-mate-target = Suis la diagonale du fou.
task-chess-scholars-mate-stop = Les Blancs menacent de faire mat. Empêche-les !
task-chess-scholars-mate-again = La dame essaie encore. Empêche le mat !
task-chess-scholars-mate-punish = Les Blancs tentent le piège, mais ton cavalier est déjà sorti. Profites-en !
idea-chess-scholars-mate-punish = Qu'attaque ton cavalier ?

lesson-chess-back-rank-mate = Le mat du couloir
page-chess-back-rank-mate-1 = Le roi est enfermé derrière ses pions, comme dans un couloir. Contre deux tours, un seul gardien ne suffit pas.
idea-chess-back-rank-mate = Le roi est enfermé par ses pions. Qui garde sa dernière rangée ?
why-chess-back-rank-mate-window = Le roi avait une sortie, mais ton fou la surveille.
idea-chess-back-rank-mate-gift = Un mat vaut plus qu'une dame.

lesson-chess-stop-mate = Empêcher le mat
page-chess-stop-mate-1 = Après chaque coup, demande-toi : quelle est la menace ? Ici, c'était un mat. Un pas de pion ouvre une sortie au roi.
idea-chess-stop-mate = Trouve d'abord le mat. Puis garde cette case, barre la route, prends, ou fais de la place à ton roi.
task-chess-stop-mate-where = Sur quelle case la dame noire veut-elle faire mat ?
idea-chess-stop-mate-where = La dame et le fou visent le même pion.
task-chess-stop-mate-block = Les Noirs menacent de faire mat. Empêche-les !
task-chess-stop-mate-window = Les Blancs menacent de faire mat. Empêche-les !
task-chess-stop-mate-take = Les Noirs menacent de faire mat. Empêche-les !
task-chess-stop-mate-knight = Les Blancs menacent de faire mat. Empêche-les !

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
idea-chess-pin = Cherche une pièce adverse sur la même ligne que son roi.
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
task-chess-skewer-rook = Fais une enfilade, et gagne la dame.
task-chess-skewer-bishop = Gagne la tour par une enfilade.
task-chess-skewer-rank = Gagne la tour par une enfilade.
task-chess-skewer-queen = Dame contre dame. Trouve l'enfilade !
task-chess-skewer-promote = Fais une promotion avec enfilade.

lesson-chess-discovered-attack = La découverte
page-chess-discovered-attack-1 = Le fou s'écarte en faisant échec, et la tour, derrière lui, attaque la dame. Deux menaces d'un coup : c'est une attaque à la découverte.
idea-chess-discovered-attack = Une de tes pièces en cache une autre. Écarte-la en faisant une menace.
task-chess-discovered-attack-bishop = Gagne la dame.
task-chess-discovered-attack-knight = Gagne la dame.
task-chess-discovered-attack-check = Laisse la tour faire échec, et gagne la dame.
task-chess-discovered-attack-pawn = Même un pion peut cacher une attaque. Gagne une pièce.
task-chess-discovered-attack-game = Une vraie partie. Gagne la dame.

lesson-chess-double-check = L'échec double
page-chess-double-check-1 = Deux pièces font échec en même temps. On ne peut ni les prendre ni les arrêter toutes les deux : le roi doit bouger.
idea-chess-double-check = Découvre un échec avec une pièce qui fait échec elle aussi.
task-chess-double-check-flee = Échec double ! Sauve ton roi.
idea-chess-double-check-flee = Seul le roi peut bouger.
task-chess-double-check-queen = Gagne la dame par un échec double.

lesson-chess-remove-defender = Chasser le défenseur
page-chess-remove-defender-1 = Le cavalier protège le fou. Prends d'abord le cavalier : le fou reste tout seul.
idea-chess-remove-defender = Qui protège la pièce que tu veux ? Prends d'abord ce défenseur, ou attire-le ailleurs.
task-chess-remove-defender-find = Quelle pièce protège le fou noir ?
task-chess-remove-defender-bishop = Maintenant, gagne ce fou.
task-chess-remove-defender-check = Gagne la dame.
task-chess-remove-defender-lure = Le roi protège sa dame. Attire-le ailleurs !

lesson-chess-trapped-piece = Enfermer une pièce
page-chess-trapped-piece-1 = Ce fou n'a aucune case où s'abriter. Attaque-le avec un pion : il est à toi.
idea-chess-trapped-piece = Trouve une pièce qui n'a aucune case sûre. Puis attaque-la.
task-chess-trapped-piece-bishop = Gagne le fou.
task-chess-trapped-piece-knight = Gagne le cavalier.
task-chess-trapped-piece-rook = La tour est enfermée dans son coin. Attaque-la !
task-chess-trapped-piece-door = Ferme la porte au fou, puis va le chercher.

lesson-chess-mate-in-2 = Mat en deux coups
page-chess-mate-in-2-1 = Regarde un coup plus loin. Le premier coup ne laisse qu'une réponse, et le second fait mat. Tant pis s'il coûte la dame !
idea-chess-mate-in-2 = Essaie tous les échecs, même ceux qui donnent une pièce. Quelle sera la réponse ?
idea-chess-mate-in-2-quiet = Pas d'échec, cette fois. Approche ta dame : ton pion va l'aider.

lesson-chess-test-tactics = Test : la tactique
page-chess-test-tactics-1 = En partie, personne ne te dit quoi chercher. Regarde d'abord les échecs, puis les prises, puis les menaces.
idea-chess-test-tactics = Regarde tous les échecs, toutes les prises et toutes les menaces.
task-chess-test-tactics-one = Joue et gagne.
why-chess-test-tactics-one = C'est une fourchette.
task-chess-test-tactics-two = Joue et gagne.
why-chess-test-tactics-two = C'est une enfilade.
task-chess-test-tactics-three = Joue et gagne.
why-chess-test-tactics-three = C'est un clouage.
task-chess-test-tactics-four = Joue et gagne.
why-chess-test-tactics-four = C'est une fourchette de pion.
task-chess-test-tactics-five = Joue et gagne.

## La finale

chapter-chess-endings = La finale

lesson-chess-material = Trop peu de pièces
page-chess-material-1 = Un roi avec un seul fou, ou un seul cavalier, ne peut jamais mater un roi seul. Quand personne ne peut faire mat, la partie est nulle aussitôt.
idea-chess-material = Un pion, une tour ou une dame peut encore gagner. Un fou seul ou un cavalier seul, non.
task-chess-material-kings = Quelqu'un peut-il encore gagner cette partie ?
why-chess-material-kings = Un roi ne peut jamais faire échec à un roi.
task-chess-material-knight = Quelqu'un peut-il encore gagner cette partie ?
why-chess-material-knight = Un roi et un seul cavalier ne peuvent pas faire mat.
task-chess-material-pawn = Quelqu'un peut-il encore gagner cette partie ?
why-chess-material-pawn = Le pion peut devenir une dame.
task-chess-material-last-pawn = Sauve la partie : ne laisse pas aux Noirs de quoi mater.
task-chess-material-fork = La tour noire pourrait gagner. Élimine-la en deux coups.
idea-chess-material-fork = Fais un échec qui attaque aussi la tour.

lesson-chess-square = La règle du carré
page-chess-square-1 = Trace un carré, du pion jusqu'à la dernière rangée. Si le roi peut y entrer, il rattrape le pion.
page-chess-square-2 = Aux Noirs de jouer : le roi entre dans le carré, et arrive juste à temps.
page-chess-square-3 = Aux Blancs de jouer : le carré rétrécit, et le roi n'y entre jamais.
idea-chess-square = Compte les pas du pion jusqu'au bout, puis autant sur le côté. Le roi peut-il entrer dans ce carré ?
task-chess-square-run = Fais une dame avant que le roi n'arrive.
task-chess-square-catch = Rattrape le pion, et sauve la partie.
task-chess-square-far = Rattrape le pion, et sauve la partie.
task-chess-square-double = Fais une dame avant que le roi n'arrive.
idea-chess-square-double = À son premier coup, un pion peut avancer de deux cases.

lesson-chess-pawn-ending = Roi et pion
page-chess-pawn-ending-1 = Un seul pion peut gagner la partie, s'il devient dame. Place ton roi devant lui : il ouvre la route.
idea-chess-pawn-ending = Le roi passe devant, et le pion suit.
task-chess-pawn-ending-race = Cours ! Le roi noir est un pas trop loin.
idea-chess-pawn-ending-race = Pousse le pion à chaque coup.
task-chess-pawn-ending-escort = Fais une dame, et garde-la. Les Noirs se défendent de leur mieux.
task-chess-pawn-ending-sixth = Fais une dame, et garde-la. Les Noirs se défendent de leur mieux.
task-chess-pawn-ending-opposition = Fais une dame, et garde-la. Les Noirs se défendent de leur mieux.
idea-chess-pawn-ending-opposition = Place-toi face au roi noir, à une case d'écart. Ne pousse le pion que pour l'obliger à céder.

lesson-chess-rook-mate = Mater avec une tour
page-chess-rook-mate-1 = Une tour seule a besoin de son roi. Quand les deux rois sont face à face, l'échec de la tour fait reculer le roi noir. Au bord, c'est mat.
idea-chess-rook-mate = Coupe la route du roi avec la tour. Fais échec quand les rois sont face à face.
task-chess-rook-mate-wait = Mat en deux coups. Oblige le roi noir à venir en face du tien.
idea-chess-rook-mate-wait = Attends : bouge la tour, mais garde-la sur sa colonne.

## Au club

chapter-chess-club = Au club

lesson-chess-board = L'échiquier
page-chess-board-1 = L'échiquier a 64 cases. Une ligne qui monte est une colonne, et chaque colonne a sa lettre. Voici la colonne e.
page-chess-board-2 = Une ligne horizontale est une rangée, et chaque rangée a son chiffre. Le nom d'une case, c'est sa lettre puis son chiffre. Voici e4.
idea-chess-board = Trouve la lettre en bas, puis monte jusqu'au chiffre.
task-chess-board-file = Marque toutes les cases de la colonne c.
task-chess-board-name = Sur quelle case est le cavalier ?
why-chess-board-name = Colonne f, sixième rangée.

lesson-chess-notation = Noter les coups
page-chess-notation-1 = Pour noter un coup, écris la lettre de la pièce, puis sa case d'arrivée : Cf3. R est le roi, D la dame, T la tour, F le fou, C le cavalier. Le pion n'a pas de lettre : e4.
page-chess-notation-2 = Un x veut dire « prend », + échec et # mat. O-O est le petit roque, O-O-O le grand. Si deux pièces peuvent y aller, ajoute la colonne de la bonne : Cbd2.
idea-chess-notation = R roi, D dame, T tour, F fou, C cavalier. Sans lettre, c'est un pion.
task-chess-notation-write = Comment note-t-on ce coup ?
why-chess-notation-write = T pour la tour, x parce qu'elle prend.
task-chess-notation-castle = Comment note-t-on ce coup ?
why-chess-notation-castle = Le grand roque a le nom le plus long.
task-chess-notation-which = Comment note-t-on ce coup ?
why-chess-notation-which = Les deux cavaliers peuvent aller en d2 : il faut dire lequel.

lesson-chess-touch-move = Pièce touchée
page-chess-touch-move-1 = Les Blancs et les Noirs jouent à tour de rôle, un coup chacun. Tu ne joues que tes pièces, et tu ne peux pas passer ton tour.
page-chess-touch-move-2 = Dans une partie sérieuse, on dit « pièce touchée, pièce à jouer ». Pour recentrer une pièce sans la jouer, dis d'abord « j'adoube ».
page-chess-touch-move-3 = On peut abandonner une partie sans espoir. Qu'on gagne ou qu'on perde, on se serre la main !
idea-chess-touch-move = Un coup chacun, avec ses propres pièces. Une pièce touchée doit être jouée.
task-chess-touch-move-turn = Les Blancs viennent de jouer. À qui le tour ?
why-chess-touch-move-turn = Un coup chacun, à tour de rôle.
task-chess-touch-move-theirs = C'est aux Blancs. Ce coup est-il permis ?
task-chess-touch-move-adjust = Ton cavalier est de travers. Que dis-tu avant de le toucher ?
why-chess-touch-move-adjust = Dit avant, cela permet de toucher une pièce sans la jouer.
task-chess-touch-move-stuck = Tu touches une tour qui n'a aucun coup permis. Peux-tu jouer une autre pièce ?
why-chess-touch-move-stuck = La règle ne vaut que pour une pièce qui peut jouer.

lesson-chess-repetition = La répétition
page-chess-repetition-1 = Si la même position revient trois fois, et que c'est au même joueur de jouer, chacun peut demander la nulle. En tournoi, seul celui qui a le trait peut la demander. À la cinquième fois, elle est automatique.
page-chess-repetition-2 = Cela peut te sauver quand tu perds. Ici, la dame fait échec en h5, puis en e8, puis en h5, sans fin. C'est l'échec perpétuel.
idea-chess-repetition = Rejoue le même coup que la dernière fois, pour ramener la même position.
task-chess-repetition-twice = Les cavaliers sont sortis, puis rentrés. On voit cette position pour la deuxième fois. La partie est-elle nulle ?
why-chess-repetition-twice = Deux fois ne suffisent pas : il en faut trois.
task-chess-repetition-third = Ton cavalier fait l'aller-retour entre e1 et f3. Ramène une position pour la troisième fois.
task-chess-repetition-thrice = La même position revient une troisième fois. La partie est-elle nulle ?
why-chess-repetition-thrice = À la troisième fois, il faut demander la nulle.
task-chess-repetition-perpetual = Les Noirs vont te mater. Fais échec sans arrêt jusqu'à la nulle.
idea-chess-repetition-perpetual = Fais échec en e8, puis en h5, et recommence.
task-chess-repetition-five = Personne n'a rien demandé, et la position revient une cinquième fois. La partie est-elle nulle ?
why-chess-repetition-five = À la cinquième fois, il n'y a plus rien à demander.

lesson-chess-fifty-moves = Les cinquante coups
page-chess-fifty-moves-1 = Après 50 coups chacun sans prise ni coup de pion, chaque joueur peut demander la nulle. En tournoi, seul celui qui a le trait peut la demander. Après 75, elle est automatique.
page-chess-fifty-moves-2 = Les joueurs peuvent aussi se mettre d'accord. L'un propose la nulle ; l'autre accepte, ou continue simplement à jouer.
idea-chess-fifty-moves = Une prise ou un coup de pion remet le compte à zéro.
task-chess-fifty-moves-pawn = On a compté quarante coups. Le pion avance. Que devient le compte ?
why-chess-fifty-moves-pawn = Un coup de pion remet le compte à zéro.
task-chess-fifty-moves-check = Et si la tour fait échec à la place ?
why-chess-fifty-moves-check = Seuls une prise ou un coup de pion le remettent à zéro.
task-chess-fifty-moves-last = Tu perds, mais encore un coup tranquille et cela fera cinquante. Ne prends rien, et ne touche pas à ton pion !
task-chess-fifty-moves-seventy-five = 75 coups chacun, sans prise ni coup de pion. La partie est-elle nulle ?
why-chess-fifty-moves-seventy-five = À 50 coups, on peut la demander. À 75, elle est automatique.
task-chess-fifty-moves-offer = Tu proposes la nulle. Les Noirs ne disent rien et jouent un coup. Que devient ton offre ?
why-chess-fifty-moves-offer = Jouer un coup, c'est une façon de dire non.

lesson-chess-club = Ta partie en club
page-chess-club-1 = Chacun a son temps. Joue, puis appuie sur la pendule avec la même main. Si ton temps est écoulé, tu perds, sauf si l'autre ne peut plus mater.
page-chess-club-2 = Note les coups des deux joueurs sur ta feuille, une fois qu'ils sont joués : 1. d4 d5 2. c4 e6. À la fin, vous la signez tous les deux.
page-chess-club-3 = Pour réclamer la nulle, attends ton tour, arrête la pendule et appelle l'arbitre. Si c'est ton coup qui amène la nulle, note-le et annonce-le, sans le jouer.
idea-chess-club = Joue, appuie sur la pendule, note. Au moindre doute, appelle l'arbitre.
task-chess-club-hand = Quelle main appuie sur la pendule ?
why-chess-club-hand = Ainsi, personne n'appuie avant d'avoir joué.
task-chess-club-flag = Le temps des Blancs est écoulé. Quel est le résultat ?
why-chess-club-flag = Le pion noir pourrait encore faire dame, puis mater.
task-chess-club-sheet = Quels coups notes-tu sur ta feuille ?
why-chess-club-sheet = Avec tous les coups, on peut rejouer la partie et prouver une nulle.
task-chess-club-read = Sur la feuille, on lit 3. Cc3 Cf6. Joue le coup des Noirs.
idea-chess-club-read = C, c'est le cavalier.
task-chess-club-third = Les tours font l'aller-retour. Joue le coup qui permet de réclamer la nulle.
idea-chess-club-third = Ramène ta tour au bord, d'où elle est partie.
task-chess-club-claim = C'est à toi, et cette position revient pour la troisième fois. Tu veux la nulle. Que fais-tu ?
why-chess-club-claim = L'arbitre le vérifie sur les feuilles de partie.

## Réponses proposées

phrase-white = Les Blancs
phrase-black = Les Noirs
phrase-draw-claimed = Oui, si un joueur le demande
phrase-draw-at-once = Oui, tout de suite
phrase-play-on = Non, pas encore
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
phrase-same-hand = Celle qui a joué
phrase-other-hand = L'autre main
phrase-any-hand = N'importe laquelle
phrase-flag-loses = Les Blancs perdent
phrase-flag-draws = La partie est nulle
phrase-flag-wins = Les Blancs gagnent
phrase-own-moves = Seulement les miens
phrase-all-moves = Ceux des deux joueurs
phrase-call-arbiter = J'arrête la pendule et j'appelle l'arbitre
phrase-walk-away = Je range les pièces
