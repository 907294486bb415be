### Les règles du jeu de dames. Une page a son titre, son `text`, et une légende par étape de son
### diagramme. Ce qui vaut pour les deux jeux est dans `rulebook.ftl`.

book-draughts-chapter-basics = Premiers pas
book-draughts-chapter-men = La marche du pion
book-draughts-chapter-captures = Les prises
book-draughts-chapter-kings = Les dames
book-draughts-chapter-endings = Gains et nulles
book-draughts-chapter-table = Autour de la table

## Premiers pas

book-draughts-aim = Le but du jeu
book-draughts-aim-text = Prends toutes les pièces de l'adversaire, ou bloque-les pour qu'aucune ne puisse bouger. Celui qui ne peut plus jouer a perdu.
book-draughts-aim-1 = Chaque joueur commence avec vingt pions.
book-draughts-aim-2 = Bien plus tard, les Noirs n'ont plus qu'un pion, et il peut être pris.
book-draughts-aim-3 = Les Noirs n'ont plus rien à jouer. Les Blancs gagnent.

book-draughts-setup = La mise en place
book-draughts-setup-text = Le damier a 100 cases, et on ne joue que sur les 50 foncées. Chaque joueur a vingt pions. On tire au sort qui aura les Blancs. Les Blancs commencent toujours.
book-draughts-setup-1 = Tourne le damier pour que chacun ait une case foncée dans le coin à sa gauche.
book-draughts-setup-2 = De chaque côté, les pions occupent les cases foncées de quatre rangées.
book-draughts-setup-3 = Les Blancs commencent.

book-draughts-light-square = Sur les cases foncées
book-draughts-light-square-text = Toute la partie se joue sur les cases foncées. Aucune pièce ne va jamais sur une case claire. C'est pourquoi les cases claires n'ont pas de numéro.
book-draughts-light-square-1 = Ce pion veut aller sur une case claire.
book-draughts-light-square-2 = Il peut aller sur l'une de ces deux cases foncées.

book-draughts-not-your-piece-1 = C'est aux Blancs, et on essaie un pion noir.
book-draughts-not-your-piece-2 = Les Blancs jouent un pion blanc.
book-draughts-not-your-piece-3 = Maintenant, c'est aux Noirs.

book-draughts-empty-square-1 = Les Blancs essaient de partir de 28.
book-draughts-empty-square-2 = Le pion était en 32. C'est de là que part son coup.

## La marche du pion

book-draughts-man = Le pion
book-draughts-man-text = Le pion avance d'une case en diagonale, à gauche ou à droite. La case doit être vide. Il prend en sautant, et devient une dame s'il s'arrête sur la dernière rangée.
book-draughts-man-1 = Ce pion a le choix entre deux cases.
book-draughts-man-2 = Il fait un pas.
book-draughts-man-3 = Les pions noirs avancent aussi, vers le camp des Blancs.

book-draughts-not-diagonal = Toujours en diagonale
book-draughts-not-diagonal-text = Les pions et les dames ne suivent que les diagonales, en passant par les coins des cases. Ils ne vont jamais tout droit ni de côté.
book-draughts-not-diagonal-1 = Le pion essaie d'aller tout droit.
book-draughts-not-diagonal-2 = Voici ses deux pas en diagonale.

book-draughts-man-backward = Le pion ne recule pas
book-draughts-man-backward-text = Un pion va toujours de l'avant. Il n'a qu'une façon de reculer : en prenant. La dame, elle, va dans les deux sens.
book-draughts-man-backward-1 = Le pion essaie de reculer.
book-draughts-man-backward-2 = Il ne peut qu'avancer.

book-draughts-man-too-far = Un pas à la fois
book-draughts-man-too-far-text = Un pion n'avance que d'une case. Pour prendre, il saute une pièce voisine et se pose juste derrière. Seule la dame va loin.
book-draughts-man-too-far-1 = Le pion essaie d'avancer de deux cases.
book-draughts-man-too-far-2 = Il n'a droit qu'à une case.

book-draughts-occupied = Une pièce par case
book-draughts-occupied-text = Une pièce se pose toujours sur une case vide. Même pour prendre, on ne se pose pas sur la pièce adverse : on saute par-dessus.
book-draughts-occupied-1 = Le pion veut aller sur une case déjà occupée.
book-draughts-occupied-2 = L'autre case est libre.

## Les prises

book-draughts-capturing = La prise
book-draughts-capturing-text = Une pièce adverse touche ton pion en diagonale, et la case juste derrière elle est vide. Saute par-dessus, pose ton pion sur cette case, et retire la pièce du damier.
book-draughts-capturing-1 = La case derrière le pion noir est vide.
book-draughts-capturing-2 = Le pion blanc saute, et le pion noir quitte le jeu.
book-draughts-capturing-3 = Ici, la case de derrière est occupée. Le pion noir ne risque rien.

book-draughts-backward-capture = La prise en arrière
book-draughts-backward-capture-text = Un pion ne recule pas, mais il prend en arrière. Regarde donc aussi derrière toi : cette prise est obligatoire, comme les autres.
book-draughts-backward-capture-1 = Un pion noir est juste derrière le pion blanc.
book-draughts-backward-capture-2 = Le pion blanc saute en arrière et le prend.

book-draughts-multiple-capture = La rafle
book-draughts-multiple-capture-text = Si tu peux encore sauter après une prise, tu continues : c'est une rafle. Tu peux tourner, et repasser par une case vide. Tout cela fait un seul coup. On retire les pièces à la fin.
book-draughts-multiple-capture-1 = Le pion blanc peut sauter trois fois de suite.
book-draughts-multiple-capture-2 = Trois pions en un seul coup !
book-draughts-multiple-capture-3 = Cette rafle fait un tour complet.
book-draughts-multiple-capture-4 = Le pion revient à son point de départ, avec quatre prises.

book-draughts-must-capture = La prise obligatoire
book-draughts-must-capture-text = Si tu peux prendre, tu dois prendre, même si cela ne t'arrange pas. On ne souffle plus : la pièce n'est pas retirée. Ici, le coup est refusé. En club, l'adversaire choisit : il te fait prendre, ou il laisse ton coup.
book-draughts-must-capture-1 = Les Blancs peuvent prendre, et essaient autre chose.
book-draughts-must-capture-2 = C'est le seul coup permis.

book-draughts-capture-unfinished = Termine la rafle
book-draughts-capture-unfinished-text = On ne s'arrête pas au milieu d'une rafle. Tant que ta pièce peut en sauter une autre, elle doit continuer.
book-draughts-capture-unfinished-1 = Les Blancs prennent un pion et veulent s'arrêter.
book-draughts-capture-unfinished-2 = Ils continuent, et prennent les deux.

book-draughts-must-capture-most = La prise majoritaire
book-draughts-must-capture-most-text = Entre plusieurs prises, tu dois jouer celle qui prend le plus de pièces. Une dame compte pour une pièce, comme un pion.
book-draughts-must-capture-most-1 = Les Blancs essaient la petite prise.
book-draughts-must-capture-most-2 = Deux, c'est plus qu'un : voilà le bon coup.
book-draughts-must-capture-most-3 = Deux pions, c'est aussi plus qu'une dame.
book-draughts-must-capture-most-4 = Quand les prises sont égales, tu choisis.

book-draughts-jump-own-piece = Tes pions te bloquent
book-draughts-jump-own-piece-text = On ne saute que les pièces adverses. Tes propres pièces barrent la route, aux pions comme aux dames.
book-draughts-jump-own-piece-1 = Un pion blanc essaie d'en sauter un autre.
book-draughts-jump-own-piece-2 = Le pion de devant doit d'abord avancer.

book-draughts-jump-two-pieces = Une pièce par saut
book-draughts-jump-two-pieces-text = Chaque saut passe par-dessus une seule pièce. Quand deux pièces sont juste l'une derrière l'autre, même une dame ne peut pas les sauter.
book-draughts-jump-two-pieces-1 = La dame essaie de sauter deux pions d'un coup.
book-draughts-jump-two-pieces-2 = Avec une case vide entre eux, elle prend l'un, puis l'autre.

book-draughts-jump-twice = Sautée une seule fois
book-draughts-jump-twice-text = Les pièces que tu prends restent sur le damier jusqu'à la fin de ton coup. Tu ne peux en sauter aucune une deuxième fois.
book-draughts-jump-twice-1 = Le pion fait le tour et prend quatre pièces.
book-draughts-jump-twice-2 = Il essaie de sauter encore la première.
book-draughts-jump-twice-3 = Le coup finit en 43. On retire alors les quatre pièces.

## Les dames

book-draughts-crowning = Le passage à dame
book-draughts-crowning-text = Un pion qui finit son coup sur la dernière rangée devient une dame. On le couvre d'un deuxième pion. S'il ne fait qu'y passer pendant une rafle, il reste pion.
book-draughts-crowning-1 = Voici la dernière rangée des Blancs.
book-draughts-crowning-2 = Le pion s'y arrête et devient une dame. Elle jouera dès le prochain tour.
book-draughts-crowning-3 = Ce pion atteint la dernière rangée, mais doit encore sauter.
book-draughts-crowning-4 = Il ne s'y est pas arrêté : il reste pion.

book-draughts-king = La dame
book-draughts-king-text = La dame glisse sur les diagonales, en avant ou en arrière, aussi loin qu'elle veut. Les cases de son chemin doivent être vides. Elle peut être prise comme un simple pion.
book-draughts-king-1 = Du centre, la dame atteint 17 cases.
book-draughts-king-2 = Ses propres pions l'arrêtent.

book-draughts-king-capture = La prise par la dame
book-draughts-king-capture-text = La dame prend à n'importe quelle distance sur une diagonale. Elle se pose sur la case vide de son choix derrière la pièce. Mais si une case lui permet de prendre plus, elle doit y aller.
book-draughts-king-capture-1 = La dame voit le pion de loin. Elle a cinq cases pour se poser.
book-draughts-king-capture-2 = Les Blancs choisissent 14.
book-draughts-king-capture-3 = Ici, elle doit tourner en 19 pour prendre un deuxième pion.
book-draughts-king-capture-4 = Les deux pions sont pris.

book-draughts-turkish-stroke = Le coup turc
book-draughts-turkish-stroke-text = Les pièces sautées restent sur le damier jusqu'à la fin du coup. Elles peuvent bloquer la dame qui les a prises ! Le piège qui en profite s'appelle le coup turc.
book-draughts-turkish-stroke-1 = La dame doit prendre quatre pions. Elle s'arrête en 33, car 28 est encore là.
book-draughts-turkish-stroke-2 = Elle ne peut pas non plus prendre 29, car 24 est encore là.
book-draughts-turkish-stroke-3 = C'est seulement maintenant qu'on retire les quatre pions.
book-draughts-turkish-stroke-4 = Et les Noirs prennent la dame !

## Gains et nulles

book-draughts-no-pieces = Plus de pièces
book-draughts-no-pieces-text = Quand tu prends la dernière pièce de l'adversaire, tu gagnes la partie.
book-draughts-no-pieces-1 = Il reste deux pions aux Noirs.
book-draughts-no-pieces-2 = Les Blancs prennent les deux et gagnent.

book-draughts-blocked = Plus aucun coup
book-draughts-blocked-text = Si c'est ton tour et qu'aucune de tes pièces ne peut bouger, tu as perdu. Aux dames, ce n'est pas une partie nulle : bloquer l'adversaire est une façon de gagner.
book-draughts-blocked-1 = Le pion noir n'a plus qu'une case où aller.
book-draughts-blocked-2 = Il ne peut plus ni avancer ni sauter. Les Blancs gagnent.

book-draughts-threefold = La triple répétition
book-draughts-threefold-text = Quand la même position apparaît pour la troisième fois, et que c'est au même joueur de jouer, la partie est aussitôt nulle. Les trois fois peuvent être espacées.
book-draughts-threefold-1 = Voici la position pour la première fois.
book-draughts-threefold-2 = Les dames s'en vont.
book-draughts-threefold-3 = Elles reviennent. C'est la deuxième fois.
book-draughts-threefold-4 = Encore un aller-retour : troisième fois. Partie nulle.

book-draughts-twenty-five-moves = Les vingt-cinq coups
book-draughts-twenty-five-moves-text = Quand chacun a joué 25 coups de dame sans rien prendre, la partie est nulle. Chaque prise et chaque coup de pion remet le compte à zéro.
book-draughts-twenty-five-moves-1 = À partir d'ici, seules les dames bougent.
book-draughts-twenty-five-moves-2 = 24 coups chacun, et rien n'a été pris.
book-draughts-twenty-five-moves-3 = Encore un chacun, et cela fait 25. Partie nulle.

book-draughts-sixteen-moves = Les seize coups
book-draughts-sixteen-moves-text = Une dame seule affronte trois pièces, dont au moins une dame. Chacun a encore 16 coups. Si personne n'a gagné d'ici là, la partie est nulle. Jouer un pion ne remet pas ce compte à zéro.
book-draughts-sixteen-moves-1 = Trois pièces contre une dame seule. Le compte commence.
book-draughts-sixteen-moves-2 = 15 coups chacun, et la dame noire court toujours.
book-draughts-sixteen-moves-3 = Encore un chacun, et cela fait 16. Partie nulle.

book-draughts-five-moves = Les cinq coups
book-draughts-five-moves-text = Une dame seule affronte une ou deux pièces, dont au moins une dame. Chacun a encore 5 coups. Si personne n'a gagné d'ici là, la partie est nulle. Rien ne remet ce compte à zéro.
book-draughts-five-moves-1 = Deux dames contre une. Le compte commence.
book-draughts-five-moves-2 = 4 coups chacun, et la dame noire court toujours.
book-draughts-five-moves-3 = Encore un chacun, et cela fait 5. Partie nulle.

book-draughts-shuffle = Deux fois la même case
book-draughts-shuffle-text = C'est une règle maison : elle ne compte que si on la choisit avant la partie. La partie est nulle quand une dame se pose pour la deuxième fois sur la même case, sans prise ni coup de pion entre-temps.
book-draughts-shuffle-1 = La dame blanche se pose en 44.
book-draughts-shuffle-2 = Elle s'en va.
book-draughts-shuffle-3 = Elle revient en 44. Avec cette règle, la partie est nulle.

book-draughts-agreed-draw-1 = Chacun a une dame et un pion, et personne ne peut attraper l'autre. C'est le moment de proposer la nulle, qu'on appelle aussi « remise ».

## Autour de la table

book-draughts-notation = Noter les coups
book-draughts-notation-text = Les cases foncées sont numérotées de 1 à 50, rangée par rangée, en partant du camp des Noirs. Pour noter un coup, écris sa case de départ, puis sa case d'arrivée.
book-draughts-notation-1 = La case 1 est au fond chez les Noirs, la case 50 chez les Blancs.
book-draughts-notation-2 = 32-28 : un tiret pour un déplacement.
book-draughts-notation-3 = 28x19 : un x pour une prise.

book-draughts-ambiguous = Par quel chemin ?
book-draughts-ambiguous-text = Deux rafles peuvent avoir le même départ et la même arrivée, sans prendre les mêmes pièces. Dis alors laquelle tu joues : donne chaque case où ta pièce se pose.
book-draughts-ambiguous-1 = La dame a deux chemins pour aller en 21.
book-draughts-ambiguous-2 = 39x30x8x21 prend le pion 24.
book-draughts-ambiguous-3 = 39x25x3x21 prend plutôt le pion 9.

book-draughts-unreadable = Ce n'est pas un coup
book-draughts-unreadable-text = Tape un coup avec deux nombres, comme 32-28 ou 28x19. Les nombres vont de 1 à 50. Tu peux aussi montrer la pièce, puis sa case.
book-draughts-unreadable-1 = La case 58 n'existe pas.
book-draughts-unreadable-2 = 32-28 est un coup.

book-draughts-touch-move-1 = Les Blancs touchent le pion 31, puis en essaient un autre.
book-draughts-touch-move-2 = Ce pion a été touché : c'est lui qui joue.

book-draughts-clock = La pendule
book-draughts-clock-text = Ton temps ne s'écoule que pendant ton tour. 5+3 veut dire cinq minutes chacun, et trois secondes de plus par coup. Si ton temps est écoulé, tu perds.
book-draughts-clock-1 = Les Blancs ont beaucoup d'avance. Mais s'ils n'ont plus de temps, les Noirs gagnent.

book-draughts-resigning-1 = Les Noirs ont un pion contre six pièces. Ils peuvent abandonner.

book-draughts-ongoing-1 = C'est aux Noirs. Ils peuvent jouer, donc la partie continue.

book-draughts-game-over-1 = Les Noirs sont bloqués : ils ont perdu.
book-draughts-game-over-2 = Ils essaient de jouer encore un coup.
