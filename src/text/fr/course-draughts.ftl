## Pions et damier

chapter-draughts-men = Pions et damier

lesson-draughts-step = Le pas du pion
page-draughts-step-1 = Voici un pion. Il avance d'une case, en diagonale. Il ne recule jamais.
idea-draughts-step = Une case en avant, en diagonale : à gauche ou à droite.
why-draughts-step-edge = Au bord, le pion n'a qu'un seul chemin.
task-draughts-step-two = Deux pions, quatre étoiles. Quel pion va où ?

lesson-draughts-board = Les cases numérotées
page-draughts-board-1 = Le damier a 100 cases, mais on ne joue que sur les 50 foncées. Chacune a son numéro, de 1 en haut à 50 en bas.
page-draughts-board-2 = Pour noter un coup, écris ses deux numéros : 32-28. Pour une prise, on met un x : 28x19.
idea-draughts-board = Cinq numéros par rangée, en partant d'en haut à gauche, comme dans un livre.
task-draughts-board-dark = Où se placent les pièces ?
task-draughts-board-row = Marque les cinq cases de la rangée du haut.

lesson-draughts-setup = La mise en place
page-draughts-setup-1 = Chacun a un coin foncé à sa gauche, et vingt pions sur quatre rangées. On tire les Blancs au sort. Ils commencent, puis on joue chacun son tour.
idea-draughts-setup = Quatre rangées chacun, et deux rangées vides au milieu.
task-draughts-setup-count = Combien de pions a chaque joueur ?
task-draughts-setup-missing = Il manque trois pions blancs. Marque leurs cases.
task-draughts-setup-starts = Qui joue en premier ?
task-draughts-setup-movers = Marque tous les pions blancs qui peuvent avancer.
task-draughts-setup-theirs = C'est aux Blancs. Ce coup est-il permis ?
task-draughts-setup-first = Joue le premier coup que tu veux !

## Les prises

chapter-draughts-taking = Les prises

lesson-draughts-capture = La prise
page-draughts-capture-1 = Pour prendre une pièce, saute par-dessus et pose-toi sur la case vide juste derrière. La pièce quitte le damier.
idea-draughts-capture = Trouve un pion noir qui touche le tien, avec une case vide juste derrière.
task-draughts-capture-approach = Approche-toi du pion noir, puis prends-le.
task-draughts-capture-find = Trouve une prise, et joue-la.

lesson-draughts-backward = La prise en arrière
page-draughts-backward-1 = Un pion ne recule jamais. Mais il peut sauter en arrière pour prendre !
idea-draughts-backward = Regarde aussi derrière ton pion.

lesson-draughts-compulsory = La prise obligatoire
page-draughts-compulsory-1 = Si tu peux prendre, tu dois prendre. Aucun autre coup n'est permis, même s'il te plaît davantage.
idea-draughts-compulsory = Regarde autour de chacun de tes pions, devant et derrière.
task-draughts-compulsory-only = Joue le seul coup permis.
why-draughts-compulsory-free = Il n'y a pas de case vide derrière le pion 29 : il n'y a rien à prendre.
task-draughts-compulsory-who = Marque tous les pions blancs qui peuvent prendre.
task-draughts-compulsory-behind = Joue le seul coup permis.
task-draughts-compulsory-crowd = Une vraie partie. Les Noirs viennent de prendre un pion. Reprends !

lesson-draughts-multiple = La rafle
page-draughts-multiple-1 = Si tu peux encore sauter là où tu arrives, tu continues, et tu peux tourner. Tout cela ne fait qu'un coup : c'est une rafle.
idea-draughts-multiple = Après chaque saut, regarde encore : peux-tu sauter de nouveau ?
task-draughts-multiple-two = Prends-les tous en un seul coup.
task-draughts-multiple-turn = Prends-les tous en un seul coup.
task-draughts-multiple-down = Prends-les tous en un seul coup.
task-draughts-multiple-count = Combien de pions les Blancs prennent-ils ?
task-draughts-multiple-ring = Prends les quatre, et reviens à ton point de départ.
task-draughts-multiple-seven = Prends-les tous en un seul coup.

lesson-draughts-majority = La prise majoritaire
page-draughts-majority-1 = Quand plusieurs prises sont possibles, tu dois jouer celle qui prend le plus de pièces. Ici, deux valent mieux qu'une.
page-draughts-majority-2 = Une dame, la pièce double, compte pour une comme les autres. Si deux prises sont égales, tu choisis.
idea-draughts-majority = Compte les pièces de chaque chemin avant de jouer.
task-draughts-majority-two = Joue la prise qui prend le plus de pièces.
task-draughts-majority-which-man = Joue la prise qui prend le plus de pièces.
why-draughts-majority-equal = Une pièce de chaque côté : tu choisis.
task-draughts-majority-fork = Joue la prise qui prend le plus de pièces.
task-draughts-majority-choose = Les deux prises prennent une pièce. Choisis la meilleure.
why-draughts-majority-choose = Une dame vaut à peu près trois pions.

lesson-draughts-no-huffing = Pas de soufflage
page-draughts-no-huffing-1 = Autrefois, on « soufflait » le pion qui oubliait de prendre : on le retirait. Mais souffler n'est pas jouer, et cette règle n'existe plus. Aujourd'hui, on annule le coup et on joue la prise.
page-draughts-no-huffing-2 = Pourquoi ? Avec le soufflage, on évitait un piège en perdant un seul pion. Sans lui, un cadeau ne se refuse pas. Les plus beaux coups commencent ainsi.
idea-draughts-no-huffing = Personne ne peut éviter une prise. Tu peux donc obliger les Noirs à prendre !
task-draughts-no-huffing-forgot = Les Noirs essaient un autre coup au lieu de cette prise. Que se passe-t-il ?
task-draughts-no-huffing-dodge = Prendre le pion 22 te coûterait ton pion. Peux-tu jouer ceci à la place ?
task-draughts-no-huffing-forced = Les Noirs n'ont pas le choix. Marque la case où le pion noir doit arriver.
task-draughts-no-huffing-gift = Donne un pion, puis prends-en deux.
task-draughts-no-huffing-gift-two = Donne un pion, puis prends-en deux.

## La dame

chapter-draughts-kings = La dame

lesson-draughts-crowning = Aller à dame
page-draughts-crowning-1 = Un pion qui termine son coup sur la dernière rangée devient une dame. On le couronne en posant un deuxième pion dessus.
idea-draughts-crowning = Termine ton coup sur la dernière rangée, tout en haut.
task-draughts-crowning-jump = Va à dame par une prise.
task-draughts-crowning-rafle = Va à dame par une prise.
task-draughts-crowning-black-row = Les Noirs vont dans l'autre sens. Marque la rangée où leurs pions deviennent dames.
task-draughts-crowning-sneak = Va à dame sans jamais t'arrêter là où les Noirs peuvent te prendre.

lesson-draughts-far-row = Passer sans s'arrêter
page-draughts-far-row-1 = Ce pion touche la dernière rangée, mais il doit continuer sa rafle. Il n'a fait que passer : il reste un pion.
idea-draughts-far-row = Suis la rafle jusqu'au bout. Où le pion s'arrête-t-il ?
task-draughts-far-row-through = Prends les deux pions, et regarde ce que devient le tien.
task-draughts-far-row-no = Les Blancs doivent prendre. Le pion deviendra-t-il une dame ?
why-draughts-far-row-no = Il doit continuer de 2 à 13.
task-draughts-far-row-yes = Les Blancs doivent prendre. Le pion deviendra-t-il une dame ?
why-draughts-far-row-yes = Il s'arrête en 2. Il volera comme une dame à partir du coup suivant.
task-draughts-far-row-stop = Le pion peut-il s'arrêter sur la dernière rangée pour devenir dame ?
task-draughts-far-row-twice = Les Blancs doivent prendre. Le pion deviendra-t-il une dame ?
why-draughts-far-row-twice = Il passe par 2, redescend en 13, et finit en 4.
task-draughts-far-row-choose = Deux rafles sont égales. Choisis celle qui mène à dame.

lesson-draughts-king = La dame volante
page-draughts-king-1 = La dame vole le long d'une diagonale, aussi loin qu'elle veut, en avant ou en arrière.
idea-draughts-king = Suis les diagonales, en avant ou en arrière, aussi loin que tu veux.
task-draughts-king-turn = Atteins l'étoile en deux coups.
task-draughts-king-crown = Va à dame, puis ramasse les étoiles.

lesson-draughts-king-capture = La dame prend
page-draughts-king-capture-1 = La dame prend de loin. Elle survole une pièce, puis se pose sur la case vide de son choix, derrière cette pièce.
page-draughts-king-capture-2 = Si l'une de ces cases lui permet de prendre encore, elle doit s'y poser et continuer.
page-draughts-king-capture-3 = Deux chemins peuvent finir sur la même case : cette dame arrive en 30 par 26 et 48, ou par 21 et 43. Montre chaque étape pour dire lequel tu choisis.
idea-draughts-king-capture = Choisis la case d'arrivée d'où tu peux prendre encore.
task-draughts-king-capture-far = Prends le pion noir.
task-draughts-king-capture-landings = Marque toutes les cases où la dame peut se poser.
task-draughts-king-capture-corner = Prends-les tous en un seul coup.
task-draughts-king-capture-three = Prends-les tous en un seul coup.
task-draughts-king-capture-man-first = Dame ou pion ? Joue la prise qui prend le plus de pièces.
task-draughts-king-capture-five = Prends-les tous en un seul coup.

lesson-draughts-turkish = Le coup turc
page-draughts-turkish-1 = Les pièces sautées restent sur le damier jusqu'à la fin de la rafle. Elles gênent encore, et aucune ne se saute deux fois.
page-draughts-turkish-2 = La dame noire a sauté quatre pions, et la voilà coincée : 43 est encore là, derrière 38. Alors 38 prend la dame ! Ce piège est le coup turc.
idea-draughts-turkish = Les pièces prises restent jusqu'à la fin du coup, et aucune ne se saute deux fois.
task-draughts-turkish-when = Quand retire-t-on les pièces sautées ?
task-draughts-turkish-twice = La dame saute 23, puis fait demi-tour pour prendre 41. Est-ce permis ?
task-draughts-turkish-count = Combien de pions la dame peut-elle prendre ?
why-draughts-turkish-count = Le pion 8 a été sauté, mais il est encore là, derrière 13.
task-draughts-turkish-first = Joue le coup turc : laisse la dame prendre quatre pions, puis prends-la.
idea-draughts-turkish-first = Refais l'image de la leçon : un pion n'est pas encore à sa place.
task-draughts-turkish-second = Joue le coup turc : laisse la dame prendre quatre pions, puis prends-la.
idea-draughts-turkish-second = Offre à la dame une rafle plus longue, qui finit contre ton pion.
task-draughts-turkish-third = Joue le coup turc : laisse la dame prendre quatre pions, puis prends-la.
idea-draughts-turkish-third = Offre à la dame une rafle plus longue, qui finit contre ton pion.

## La fin de la partie

chapter-draughts-results = La fin de la partie

lesson-draughts-winning = Gagner, et bloquer
page-draughts-winning-1 = Tu gagnes quand tu prends la dernière pièce de l'adversaire.
page-draughts-winning-2 = Tu gagnes aussi quand l'adversaire ne peut plus jouer. Ce pion noir ne peut ni avancer ni sauter. Il est bloqué.
page-draughts-winning-3 = On peut aussi abandonner, ou perdre au temps s'il y a une pendule. Qu'on gagne ou qu'on perde, on se serre la main !
idea-draughts-winning = Les Noirs perdent s'ils n'ont plus de pièce, ou plus de coup.
task-draughts-winning-stuck = C'est aux Noirs. Où en est la partie ?
why-draughts-winning-stuck = Sans coup, on perd. Aux dames, il n'y a pas de pat.
task-draughts-winning-jump = C'est aux Noirs. Où en est la partie ?
why-draughts-winning-jump = Le pion noir peut sauter en 44.
task-draughts-winning-shut = Gagne en bloquant les Noirs.
task-draughts-winning-corner = Gagne en bloquant les Noirs.
task-draughts-winning-two = Gagne en deux coups, en bloquant les Noirs.
task-draughts-winning-other-side = Gagne en deux coups, en bloquant les Noirs.

lesson-draughts-draws = La partie nulle
page-draughts-draws-1 = Parfois, personne ne peut gagner. La partie est nulle d'un commun accord, si la même position se présente trois fois, ou après 25 coups de dames chacun sans aucune prise.
page-draughts-draws-2 = Une dame seule est dure à attraper. Avec une dame et deux autres pièces, tu as 16 coups pour y arriver. Avec une dame et une pièce au plus, 5 coups.
page-draughts-draws-3 = Certaines familles ajoutent une règle maison : nulle dès qu'une dame se pose deux fois sur la même case. Elle ne s'applique que si tu la choisis.
idea-draughts-draws = Trois fois la même position. 25 coups de dames. 16 ou 5 coups contre une dame seule.
task-draughts-draws-repeat = Ta dame fait l'aller-retour entre 49 et 44. Ramène une position pour la troisième fois.
task-draughts-draws-kings = Seules les dames bougent, et rien n'est pris. Après combien de coups chacun la partie est-elle nulle ?
task-draughts-draws-man = Après vingt de ces coups, un pion avance. Que devient le compte ?
task-draughts-draws-three = Combien de coups les Blancs ont-ils pour gagner ?
task-draughts-draws-two = Combien de coups les Blancs ont-ils pour gagner ?

lesson-draughts-touch-move = Toucher, c'est jouer
page-draughts-touch-move-1 = Dans une partie sérieuse, toucher, c'est jouer : si tu touches ta pièce, tu dois la jouer. Pour la recentrer, dis d'abord « j'adoube ».
idea-draughts-touch-move = Une pièce touchée doit être jouée, si elle le peut.
task-draughts-touch-move-adjust = Un pion déborde de sa case. Que dis-tu avant de le toucher ?
task-draughts-touch-move-stuck = Tu touches un pion qui ne peut pas bouger. Peux-tu en jouer un autre ?
task-draughts-touch-move-capture = Tu as touché le pion 45. Ce coup est-il permis ?

## Les combinaisons

chapter-draughts-combinations = Les combinaisons

lesson-draughts-safety = Rester à l'abri
page-draughts-safety-1 = Le pion noir ne peut pas prendre le tien : il n'a pas de case où se poser. Les pions sont forts quand ils restent groupés.
idea-draughts-safety = Un pion est à l'abri si l'adversaire n'a pas de case libre où se poser après le saut.
task-draughts-safety-close = Les Noirs veulent prendre le pion 28. Sauve-le.
task-draughts-safety-loose = Quel pion blanc les Noirs pourraient-ils prendre ?
task-draughts-safety-step = L'un des deux pas perd ton pion. Joue l'autre.
task-draughts-safety-crowd = Trouve la menace, et pare-la.

lesson-draughts-coup-direct = Le coup direct
page-draughts-coup-direct-1 = Donne un pion, prends-en deux ! Les Noirs doivent prendre ton cadeau, et arrivent juste là où ta rafle commence. C'est le coup direct.
idea-draughts-coup-direct = Donne un pion pour que le pion noir arrive juste devant le tien.
task-draughts-coup-direct-column = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-edge = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-right = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-backward = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-crowd = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-three = Un plus gros cadeau : donne trois pions, puis prends-en trois et va à dame.

lesson-draughts-coup-de-mazette = Le coup de mazette
page-draughts-coup-de-mazette-1 = Trois pions noirs sont alignés devant le tien. Attire celui du milieu avec un cadeau, et ta rafle passe par le trou.
page-draughts-coup-de-mazette-2 = Souvent, un premier cadeau forme la ligne, et un second la perce. Une « mazette », c'est un débutant : tous s'y font prendre une fois !
idea-draughts-coup-de-mazette = Aligne trois pions noirs devant le tien. Puis attire ailleurs celui du milieu.
task-draughts-coup-de-mazette-pierce = La ligne est prête. Perce-la, et prends deux pions.
task-draughts-coup-de-mazette-pierce-again = Perce la ligne, et va jusqu'à dame.
task-draughts-coup-de-mazette-whole = Forme la ligne, perce-la, puis prends trois pions.
task-draughts-coup-de-mazette-right = Forme la ligne, perce-la, puis prends trois pions.
task-draughts-coup-de-mazette-opening = Une vraie partie. Tu viens de donner un premier pion. Termine la combinaison !

lesson-draughts-envoi-a-dame = L'envoi à dame
page-draughts-envoi-a-dame-1 = Ici, tu envoies exprès un pion noir à dame ! Une dame aussi doit prendre. Un autre cadeau l'attire à travers le damier, dans ton piège.
idea-draughts-envoi-a-dame = Laisse les Noirs aller à dame. Puis donne un pion à cette dame, pour l'amener où tu veux.
task-draughts-envoi-a-dame-finish = Les Noirs viennent d'aller à dame. Attire la dame, et prends-la.
task-draughts-envoi-a-dame-whole = Envoie les Noirs à dame, attire la dame, puis prends-la.
task-draughts-envoi-a-dame-left = Envoie les Noirs à dame, attire la dame, puis prends-la.
task-draughts-envoi-a-dame-long = Envoie les Noirs à dame, attire la dame, puis prends-la.
task-draughts-envoi-a-dame-all = Envoie les Noirs à dame, attire la dame, puis prends-la.

## Gagner la finale

chapter-draughts-endings = Gagner la finale

lesson-draughts-king-traps = Attraper une dame
page-draughts-king-traps-1 = Une dame est rapide, mais elle doit prendre comme les autres. Près d'un coin, elle a peu de cases où se poser, et tu peux l'y attendre.
idea-draughts-king-traps = Donne une pièce pour que la dame noire se pose sur ta diagonale.
idea-draughts-king-traps-long-diagonal = La dame noire n'a qu'une diagonale. Attends-la tout au bout.

lesson-draughts-kings-against-men = Dames contre pions
page-draughts-kings-against-men-1 = Une dame bat quelques pions si elle les empêche d'aller à dame. Place-la sur une diagonale qu'ils doivent traverser, et attends.
idea-draughts-kings-against-men = Garde une diagonale que les pions doivent traverser, et prends-les quand ils y entrent.

## Réponses proposées

phrase-on-dark = Sur les cases foncées
phrase-on-light = Sur les cases claires
phrase-on-all = Sur toutes
phrase-white-starts = Les Blancs
phrase-black-starts = Les Noirs
phrase-white-wins = Les Blancs ont gagné
phrase-is-draw = La partie est nulle
phrase-goes-on = La partie continue
phrase-man-removed = Tu retires ce pion
phrase-move-replayed = Les Noirs annulent leur coup et font la prise
phrase-piece-stays = Après le dernier saut
phrase-piece-goes = Une par une, à chaque saut
phrase-say-adjust = « J'adoube »
phrase-say-huff = « Je souffle »
phrase-say-no-word = Rien
phrase-back-to-zero = Il repart de zéro
phrase-keeps-counting = Il continue
