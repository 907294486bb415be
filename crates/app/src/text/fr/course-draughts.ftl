## Premiers pas

chapter-draughts-men = Premiers pas

lesson-draughts-step = Le pas du pion
page-draughts-step-1 = Voici un pion. Il avance d'une case, en biais.
idea-draughts-step = Une case en avant, en diagonale : à gauche ou à droite.
why-draughts-step-back = Un pion ne recule que pour prendre.
why-draughts-step-right = Une seule case à la fois.
task-draughts-step-far = Un pion noir ! Saute par-dessus pour le prendre.
idea-draughts-step-far = Pose ton pion juste derrière lui.
why-draughts-step-edge = Au bord, le pion n'a qu'un seul chemin.
why-draughts-step-straight = Toujours en biais.
why-draughts-step-taken = Il n'y a jamais deux pions sur la même case.
task-draughts-step-two = Ramasse les étoiles avec tes deux pions.

lesson-draughts-capture = La prise
page-draughts-capture-1 = Pour prendre un pion, saute par-dessus. Il faut une case vide derrière lui.
idea-draughts-capture = Trouve un pion adverse qui touche le tien, avec une case vide juste derrière.
task-draughts-capture-approach = Approche-toi du pion noir, puis prends-le.
why-draughts-capture-own = On ne saute jamais ses propres pions.
why-draughts-capture-two = On ne saute pas deux pions collés.
why-draughts-capture-behind = Il faut une case vide pour se poser.
task-draughts-capture-find = Trouve une prise, et joue-la.

lesson-draughts-backward = La prise en arrière
page-draughts-backward-1 = Un pion ne recule que pour prendre. Regarde aussi derrière toi !
idea-draughts-backward = Regarde aussi derrière ton pion.
why-draughts-backward-step = Rien à prendre : le pion ne recule pas.

lesson-draughts-winning = Comment gagner
page-draughts-winning-1 = Prends la dernière pièce, et tu as gagné !
page-draughts-winning-2 = Tu gagnes aussi si l'autre ne peut plus bouger. Ce pion noir est bloqué.
idea-draughts-winning = Prends la dernière pièce, ou empêche-la de bouger.
task-draughts-winning-last = Prends le dernier pion noir.
task-draughts-winning-jump = Tu as les Noirs. Prends le dernier pion blanc.
task-draughts-winning-shut = Bloque le pion noir.
task-draughts-winning-stuck = Le pion noir est bloqué. Joue sans le libérer !
idea-draughts-winning-stuck = Joue ton autre pion.
why-draughts-winning-stuck = Les Noirs ne peuvent plus jouer : ils ont perdu.
task-draughts-winning-corner = Bloque le pion noir.
task-draughts-winning-two = Bloque le pion noir en deux coups.
idea-draughts-winning-two = Pousse-le vers le bord, puis ferme la porte.
task-draughts-winning-other-side = Bloque le pion noir en deux coups.
idea-draughts-winning-other-side = Pousse-le vers le bord, puis ferme la porte.

lesson-draughts-setup = La mise en place
page-draughts-setup-1 = Un coin foncé à ta gauche, et vingt pions chacun. On tire les Blancs au sort : ils commencent.
idea-draughts-setup = Quatre rangées chacun, sur les cases foncées. Les Blancs commencent.
task-draughts-setup-count = Il faut vingt pions noirs. Montre où il en manque un.
task-draughts-setup-missing = Il manque trois pions blancs. Montre leurs cases.
task-draughts-setup-movers = Montre les pions blancs qui peuvent avancer.
idea-draughts-setup-movers = Seuls les pions de devant ont la place d'avancer.
task-draughts-setup-theirs = C'est aux Blancs. Joue la flèche qui est permise.
why-draughts-setup-theirs = Tu ne joues que tes pions.
task-draughts-setup-first = Joue le premier coup que tu veux !
task-draughts-setup-starts = Les Blancs ont commencé. Tu as les Noirs : à toi !

lesson-draughts-black = Jouer avec les Noirs
page-draughts-black-1 = À toi les Noirs ! On tourne le damier : tes pions sont en bas.
idea-draughts-black = Tes pions sont les noirs. Ils bougent comme les blancs.
task-draughts-black-block = Bloque le pion blanc.
idea-draughts-black-block = Ne lui laisse aucune case où se poser.

## Prendre, aller à dame

chapter-draughts-taking = Prendre, aller à dame

lesson-draughts-compulsory = La prise obligatoire
page-draughts-compulsory-1 = Si tu peux prendre, tu dois prendre ! Aucun autre coup n'est permis.
idea-draughts-compulsory = Regarde autour de chacun de tes pions, devant et derrière.
task-draughts-compulsory-only = Joue le seul coup permis.
why-draughts-compulsory-free = Pas de case vide derrière le pion noir : il n'y a rien à prendre.
task-draughts-compulsory-who = Montre les pions blancs qui peuvent prendre.
task-draughts-compulsory-behind = Joue le seul coup permis.
task-draughts-compulsory-crowd = Une vraie partie. Les Noirs viennent de prendre un pion. Reprends !

lesson-draughts-multiple = La rafle
page-draughts-multiple-1 = Si tu peux sauter encore, continue ! Tu peux même tourner. C'est une rafle.
idea-draughts-multiple = Après chaque saut, regarde encore : peux-tu sauter de nouveau ?
task-draughts-multiple-two = Prends-les tous en un seul coup.
task-draughts-multiple-turn = Prends-les tous en un seul coup.
task-draughts-multiple-stop = Prends, et ne t'arrête pas en chemin !
task-draughts-multiple-down = Prends-les tous en un seul coup.
task-draughts-multiple-count = Prends le plus de pions possible.
why-draughts-multiple-count = Cinq pions d'un seul coup !
task-draughts-multiple-ring = Prends les quatre, et reviens à ton point de départ.
task-draughts-multiple-seven = Prends-les tous en un seul coup.

lesson-draughts-crowning = Aller à dame
page-draughts-crowning-1 = Un pion qui s'arrête tout au bout devient une dame. On pose un deuxième pion dessus.
idea-draughts-crowning = Termine ton coup sur la dernière rangée, tout en haut.
task-draughts-crowning-jump = Va à dame par une prise.
task-draughts-crowning-rafle = Va à dame par une prise.
task-draughts-crowning-black-row = Les Noirs vont dans l'autre sens. Montre les cases où ils vont à dame.
idea-draughts-crowning-black-row = C'est la rangée tout en bas.
task-draughts-crowning-sneak = Va à dame sans te faire prendre.

lesson-draughts-king = La dame volante
page-draughts-king-1 = La dame file en biais, aussi loin qu'elle veut, en avant ou en arrière.
idea-draughts-king = Suis les diagonales, en avant ou en arrière, aussi loin que tu veux.
task-draughts-king-turn = Atteins l'étoile en deux coups.
why-draughts-king-own = Même une dame ne saute pas ses propres pions.
task-draughts-king-crown = Va à dame, puis ramasse les étoiles.

lesson-draughts-majority = La prise majoritaire
page-draughts-majority-1 = Un pion par ici, deux par là ? Tu dois prendre le plus de pièces possible.
page-draughts-majority-2 = Une dame compte pour une pièce, comme un pion. S'il y en a autant de chaque côté, tu choisis.
idea-draughts-majority = Compte les pièces de chaque chemin avant de jouer.
task-draughts-majority-two = Prends le plus de pièces possible.
task-draughts-majority-less = Prends le plus de pièces possible.
task-draughts-majority-which-man = Prends le plus de pièces possible.
task-draughts-majority-king = La dame, ou deux pions ? Prends le plus de pièces possible.
why-draughts-majority-king = Deux pièces passent avant une seule, même une dame.
task-draughts-majority-equal = Un pion de chaque côté. Prends celui que tu veux.
why-draughts-majority-equal = Autant de chaque côté : tu choisis.
task-draughts-majority-fork = Prends le plus de pièces possible.
task-draughts-majority-choose = Le pion ou la dame ? Prends la pièce qui vaut le plus.
why-draughts-majority-choose = Une dame vaut à peu près trois pions.

## Les règles de près

chapter-draughts-kings = Les règles de près

lesson-draughts-king-capture = La dame prend
page-draughts-king-capture-1 = La dame prend de loin. Elle survole une pièce, puis se pose sur la case vide de son choix, derrière cette pièce.
page-draughts-king-capture-2 = Si l'une de ces cases lui permet de prendre encore, elle doit s'y poser et continuer.
page-draughts-king-capture-3 = Deux chemins peuvent finir sur la même case : cette dame arrive en 30 par 26 et 48, ou par 21 et 43. Donne chaque étape pour dire lequel tu choisis.
idea-draughts-king-capture = Choisis la case d'arrivée d'où tu peux prendre encore.
task-draughts-king-capture-far = Prends le pion noir.
task-draughts-king-capture-landings = Marque toutes les cases où la dame peut se poser.
task-draughts-king-capture-corner = Prends-les tous en un seul coup.
task-draughts-king-capture-three = Prends-les tous en un seul coup.
task-draughts-king-capture-man-first = Dame ou pion ? Prends le plus de pièces possible.
task-draughts-king-capture-five = Prends-les tous en un seul coup.

lesson-draughts-far-row = Passer sans s'arrêter
page-draughts-far-row-1 = Ce pion touche la dernière rangée, mais il doit continuer sa rafle. Il n'a fait que passer : il reste un pion.
idea-draughts-far-row = Suis la rafle jusqu'au bout. Où le pion s'arrête-t-il ?
task-draughts-far-row-through = Prends les deux pions, et regarde ce que devient le tien.
task-draughts-far-row-no = Les Blancs doivent prendre. Le pion deviendra-t-il une dame ?
why-draughts-far-row-no = Il doit continuer sa rafle : il reste un pion.
task-draughts-far-row-yes = Les Blancs doivent prendre. Le pion deviendra-t-il une dame ?
why-draughts-far-row-yes = Il s'arrête sur la dernière rangée. Dès le coup suivant, c'est une dame qui joue.
task-draughts-far-row-stop = Le pion peut-il s'arrêter sur la dernière rangée pour devenir dame ?
task-draughts-far-row-twice = Les Blancs doivent prendre. Le pion deviendra-t-il une dame ?
why-draughts-far-row-twice = Il touche la dernière rangée, redescend, puis y termine sa rafle.
task-draughts-far-row-choose = Deux rafles sont égales. Choisis celle qui mène à dame.

lesson-draughts-no-huffing = On ne souffle plus
page-draughts-no-huffing-1 = Autrefois, on retirait le pion qui oubliait de prendre : on le « soufflait ». On ne souffle plus. En club, l'adversaire choisit : il te fait prendre, ou il laisse ton coup. Ici, le coup est refusé.
page-draughts-no-huffing-2 = Un cadeau ne se refuse donc pas. Les plus beaux coups commencent ainsi : donne un pion, prends-en deux !
idea-draughts-no-huffing = Personne ne peut éviter une prise. Tu peux donc obliger les Noirs à prendre !
task-draughts-no-huffing-forgot = En club, les Noirs oublient cette prise. Que se passe-t-il ?
why-draughts-no-huffing-forgot = On ne retire aucun pion. C'est l'adversaire du fautif qui décide.
task-draughts-no-huffing-dodge = Si tu prends, tu perds ton pion. Peux-tu jouer ceci à la place ?
task-draughts-no-huffing-forced = Les Noirs n'ont pas le choix. Marque la case où le pion noir doit arriver.
task-draughts-no-huffing-gift = Donne un pion, puis prends-en deux.
task-draughts-no-huffing-gift-two = Donne un pion, puis prends-en deux.

lesson-draughts-test-rules = Test : les règles
page-draughts-test-rules-1 = Cette fois, on ne te dit pas de quelle règle il s'agit. Regarde devant, derrière, et au loin.
idea-draughts-test-rules = Dois-tu prendre ? Par où prends-tu le plus ? Peux-tu aller à dame, ou gagner ?
task-draughts-test-rules-one = À toi de jouer !
why-draughts-test-rules-one = Un pion prend aussi en arrière.
task-draughts-test-rules-two = À toi de jouer !
why-draughts-test-rules-two = Il faut prendre le plus de pièces possible.
task-draughts-test-rules-three = Gagne en un coup.
task-draughts-test-rules-four = À toi de jouer !
why-draughts-test-rules-four = Il n'a fait que passer : il reste un pion.
task-draughts-test-rules-five = Gagne en un coup.

## Bien jouer

chapter-draughts-game = Bien jouer

lesson-draughts-safety = Rester à l'abri
page-draughts-safety-1 = Les Noirs attaquent ton pion. Bouche le trou derrière lui : ils ne peuvent plus se poser. Groupés, les pions sont forts.
idea-draughts-safety = Un pion est à l'abri si l'adversaire n'a pas de case libre où se poser après le saut.
task-draughts-safety-close = Les Noirs veulent prendre ce pion. Sauve-le.
task-draughts-safety-loose = Quel pion blanc les Noirs pourraient-ils prendre ?
task-draughts-safety-step = L'un des deux pas perd ton pion. Joue l'autre.
task-draughts-safety-crowd = Trouve la menace, et pare-la.

lesson-draughts-exchange = Le pionnage
page-draughts-exchange-1 = Donner un pion pour en reprendre un, c'est un pionnage. Il fait de la place, ou chasse un pion qui te gêne.
idea-draughts-exchange = Offre un pion, là où un autre des tiens pourra reprendre.
task-draughts-exchange-column = Donne un pion, et reprends-en un.
task-draughts-exchange-edge = Donne un pion, et reprends-en un.
task-draughts-exchange-back = Fais un pionnage en arrière.
task-draughts-exchange-game = Une vraie partie. Échange le pion blanc du centre.
task-draughts-exchange-win = Ici, un pionnage laisse les Noirs sans bon coup. Trouve-le.

lesson-draughts-formations = Premières formations
page-draughts-formations-1 = Trois pions alignés font une colonne, ou flèche. Le premier se donne, le deuxième reprend, le troisième tient bon.
page-draughts-formations-2 = Une pyramide a des colonnes des deux côtés, et tient le centre. Garde chez toi le pion du milieu, le « pion savant » : il barre la route à dame.
idea-draughts-formations = Des pions qui se touchent en diagonale se protègent.
task-draughts-formations-find = Montre les trois pions blancs de la colonne.
task-draughts-formations-column = Complète une colonne de trois pions.
task-draughts-formations-pyramid = Complète la pyramide.
idea-draughts-formations-pyramid = Il faut trois pions à sa base.
task-draughts-formations-base = Quel pion blanc est le « pion savant » ?
idea-draughts-formations-base = Il est au milieu de ta première rangée.
task-draughts-formations-use = Sers-toi de ta colonne pour faire un pionnage.

lesson-draughts-lunette = La double attaque
page-draughts-lunette-1 = Deux pions sont séparés par une case vide. Glisse-toi entre eux : tu attaques les deux, et un seul peut fuir. C'est une double attaque.
page-draughts-lunette-2 = Mais regarde avant d'entrer ! Tu seras obligé de prendre, et l'adversaire a peut-être tendu un piège.
idea-draughts-lunette = Cherche deux pions séparés par une case vide, sans personne derrière eux.
task-draughts-lunette-first = Glisse-toi entre deux pions, et gagnes-en un.
task-draughts-lunette-left = Glisse-toi entre deux pions, et gagnes-en un.
task-draughts-lunette-middle = Glisse-toi entre deux pions, et gagnes-en un.
task-draughts-lunette-crowd = Glisse-toi entre deux pions, et gagnes-en un.

lesson-draughts-breakthrough = La percée
page-draughts-breakthrough-1 = Une dame vaut à peu près trois pions. Donne un pion pour écarter le gardien, et passe avec un autre.
idea-draughts-breakthrough = Quel pion garde le passage ? Un cadeau va l'écarter.
task-draughts-breakthrough-guard = Donne, puis passe et va à dame.
task-draughts-breakthrough-corner = Donne, puis passe et va à dame.
task-draughts-breakthrough-wall = Donne, puis passe et va à dame.
task-draughts-breakthrough-edge = Donne, puis passe et va à dame.

## Les combinaisons

chapter-draughts-combinations = Les combinaisons

lesson-draughts-coup-direct = Le coup direct
page-draughts-coup-direct-1 = Donne un pion, prends-en deux ! Les Noirs doivent prendre ton cadeau, et arrivent juste là où ta rafle commence. C'est le coup direct.
idea-draughts-coup-direct = Donne un pion pour que celui qui le prend arrive juste devant le tien.
task-draughts-coup-direct-column = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-edge = Donne un pion, puis prends-en trois.
task-draughts-coup-direct-right = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-backward = Donne un pion, puis prends-en deux.
task-draughts-coup-direct-crowd = Donne un pion, puis prends-en trois.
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

lesson-draughts-majority-shot = Le piège majoritaire
page-draughts-majority-shot-1 = L'adversaire aussi doit prendre le plus de pièces possible. Offre-lui une petite prise et une grosse : tu sais laquelle il jouera, et où elle finit.
idea-draughts-majority-shot = Offre deux prises. La plus grosse est obligatoire : où finit-elle ?
task-draughts-majority-shot-first = Force la prise majoritaire, puis fais ta rafle.
task-draughts-majority-shot-second = Force la prise majoritaire, puis fais ta rafle.
task-draughts-majority-shot-third = Force la prise majoritaire, puis fais ta rafle.
task-draughts-majority-shot-fourth = Force la prise majoritaire, puis fais ta rafle.

lesson-draughts-free-move = Le temps de repos
page-draughts-free-move-1 = Les Noirs attaquent : au prochain coup, ils devront prendre. Tu as donc un coup gratuit, un temps de repos. Prépare une rafle !
idea-draughts-free-move = Ne défends pas. La prise est forcée : prépare une rafle plus grosse.
task-draughts-free-move-first = On t'attaque. Profite de ton temps de repos, puis prends davantage.
task-draughts-free-move-second = On t'attaque. Profite de ton temps de repos, puis prends davantage.
task-draughts-free-move-third = On t'attaque. Profite de ton temps de repos, puis prends davantage.
task-draughts-free-move-fourth = On t'attaque. Profite de ton temps de repos, puis prends davantage.

lesson-draughts-collage = Le collage
page-draughts-collage-1 = Les Noirs attaquent deux pions. Colle un troisième contre un pion noir ! Ils doivent prendre les deux, et ton pion collé fait sa rafle.
idea-draughts-collage = Colle un pion contre un pion adverse. On ne peut pas le prendre : il y a une prise plus grosse.
task-draughts-collage-first = Deux de tes pions sont attaqués. Fais un collage !
task-draughts-collage-second = Deux de tes pions sont attaqués. Fais un collage !
task-draughts-collage-third = Deux de tes pions sont attaqués. Fais un collage !
task-draughts-collage-fourth = Deux de tes pions sont attaqués. Fais un collage !

lesson-draughts-envoi-a-dame = L'envoi à dame
page-draughts-envoi-a-dame-1 = Ici, tu envoies exprès un pion noir à dame ! Une dame aussi doit prendre. Un autre cadeau l'attire à travers le damier, dans ton piège.
idea-draughts-envoi-a-dame = Laisse les Noirs aller à dame. Puis donne un pion à cette dame, pour l'amener où tu veux.
task-draughts-envoi-a-dame-finish = Les Noirs viennent d'aller à dame. Attire la dame, et prends-la.
task-draughts-envoi-a-dame-whole = Envoie les Noirs à dame, attire la dame, puis prends-la.
task-draughts-envoi-a-dame-left = Envoie les Noirs à dame, attire la dame, puis prends-la.
task-draughts-envoi-a-dame-long = Envoie les Noirs à dame, attire la dame, puis prends-la.
task-draughts-envoi-a-dame-all = Envoie les Noirs à dame, attire la dame, puis prends-la.

lesson-draughts-test-shots = Test : combinaisons
page-draughts-test-shots-1 = En partie, personne ne te dit quoi chercher. Essaie chaque cadeau dans ta tête, et suis les prises jusqu'au bout.
idea-draughts-test-shots = Essaie chaque cadeau. Où arrive le pion qui prend ? Que peux-tu prendre ensuite ?
task-draughts-test-shots-one = Joue et gagne.
why-draughts-test-shots-one = C'est un coup direct.
task-draughts-test-shots-two = Joue et gagne.
why-draughts-test-shots-two = C'est une double attaque.
task-draughts-test-shots-three = Joue et gagne.
why-draughts-test-shots-three = C'est un temps de repos.
task-draughts-test-shots-four = Joue et gagne.
why-draughts-test-shots-four = C'est un collage.
task-draughts-test-shots-five = Joue et gagne.
why-draughts-test-shots-five = C'est un coup de mazette.

## Les coups célèbres

chapter-draughts-famous = Les coups célèbres

lesson-draughts-coup-philippe = Le coup Philippe
page-draughts-coup-philippe-1 = D'abord, un pionnage retire le pion noir qui soutient le centre. Puis un dernier cadeau, et ta rafle passe par le trou.
idea-draughts-coup-philippe = Écarte deux pions par deux cadeaux. Un troisième lance ta rafle.
task-draughts-coup-philippe-finish = Termine la combinaison.
task-draughts-coup-philippe-whole = Joue le coup Philippe.
task-draughts-coup-philippe-black = Joue le coup Philippe.
task-draughts-coup-philippe-centre = Joue le coup Philippe.

lesson-draughts-coup-royal = Le coup royal
page-draughts-coup-royal-1 = Un pionnage à gauche offre trois pions aux Noirs. Leur pion arrive devant tes deux pions de droite, et tu rafles tout !
idea-draughts-coup-royal = Pionne à gauche. Cela ouvre une prise de trois pions, qui finit devant ton pion de droite.
task-draughts-coup-royal-finish = Termine la combinaison.
task-draughts-coup-royal-whole = Joue le coup royal.
task-draughts-coup-royal-black = Joue le coup royal.
task-draughts-coup-royal-crowd = Joue le coup royal.

lesson-draughts-coup-de-l-express = Le coup de l'express
page-draughts-coup-de-l-express-1 = Quatre cadeaux à la suite, comme les wagons d'un train. Ils amènent deux pions noirs du bord sur ta route, et tu files à dame.
idea-draughts-coup-de-l-express = Attire les deux pions du bord, puis amène chacun sur le chemin de ta rafle.
task-draughts-coup-de-l-express-finish = Termine la combinaison.
task-draughts-coup-de-l-express-whole = Joue le coup de l'express.
task-draughts-coup-de-l-express-black = Joue le coup de l'express.
task-draughts-coup-de-l-express-crowd = Joue le coup de l'express.

lesson-draughts-coup-de-talon = Le coup de talon
page-draughts-coup-de-talon-1 = Tu prends en arrière, comme d'un coup de talon. Cela ouvre une trappe : un pion noir doit y tomber, et ta rafle commence.
idea-draughts-coup-de-talon = Donne un pion, et reprends en arrière. La case que tu quittes devient une trappe.
task-draughts-coup-de-talon-finish = Termine la combinaison.
task-draughts-coup-de-talon-whole = Joue le coup de talon.
task-draughts-coup-de-talon-black = Joue le coup de talon.
task-draughts-coup-de-talon-crowd = Joue le coup de talon.

lesson-draughts-turkish = Le coup turc
page-draughts-turkish-1 = Les pièces sautées restent sur le damier jusqu'à la fin de la rafle. Elles gênent encore, et aucune ne se saute deux fois.
page-draughts-turkish-2 = La dame noire saute quatre pions, et la voilà coincée : un pion déjà sauté lui barre la route. Tu prends la dame ! C'est le coup turc.
idea-draughts-turkish = Les pièces prises restent jusqu'à la fin du coup, et aucune ne se saute deux fois.
task-draughts-turkish-when = Quand retire-t-on les pièces sautées ?
why-draughts-turkish-when = Jusque-là, elles barrent encore la route.
task-draughts-turkish-twice = La dame saute un pion, puis repasse dessus pour prendre l'autre. Est-ce permis ?
task-draughts-turkish-count = Combien de pions la dame peut-elle prendre ?
why-draughts-turkish-count = Après quatre pions, un pion déjà sauté lui barre la route.
task-draughts-turkish-first = Joue le coup turc : laisse la dame prendre quatre pions, puis prends-la.
idea-draughts-turkish-first = Refais l'image de la leçon : un pion n'est pas encore à sa place.
task-draughts-turkish-second = Joue le coup turc : laisse la dame prendre quatre pions, puis prends-la.
idea-draughts-turkish-second = Offre à la dame une rafle plus longue, qui finit contre ton pion.
task-draughts-turkish-third = Joue le coup turc : laisse la dame prendre quatre pions, puis prends-la.
idea-draughts-turkish-third = Offre à la dame une rafle plus longue, qui finit contre ton pion.

## Gagner la finale

chapter-draughts-endings = Gagner la finale

lesson-draughts-opposition = L'opposition
page-draughts-opposition-1 = Deux pions sont face à face, à une case d'écart. Celui qui doit jouer se fait prendre. Arrive le dernier : tu as l'opposition.
idea-draughts-opposition = Mets-toi en face du pion adverse, avec une seule case entre vous.
task-draughts-opposition-face = Prends l'opposition, et gagne.
task-draughts-opposition-edge = Prends l'opposition, et gagne.
task-draughts-opposition-far = Prends l'opposition, et gagne.
task-draughts-opposition-two = Deux contre deux. Prends deux fois l'opposition.

lesson-draughts-kings-against-men = Dames contre pions
page-draughts-kings-against-men-1 = Une dame bat quelques pions si elle les empêche d'aller à dame. Place-la sur une diagonale qu'ils doivent traverser, et attends.
idea-draughts-kings-against-men = Garde une diagonale que les pions doivent traverser, et prends-les quand ils y entrent.

lesson-draughts-king-traps = Attraper une dame
page-draughts-king-traps-1 = Une dame est rapide, mais elle doit prendre comme les autres. Près d'un coin, elle a peu de cases où se poser, et tu peux l'y attendre.
idea-draughts-king-traps = Donne une pièce pour que la dame noire se pose sur ta diagonale.
idea-draughts-king-traps-long-diagonal = La dame noire n'a qu'une diagonale. Attends-la tout au bout.

## Au club

chapter-draughts-club = Au club

lesson-draughts-board = Les cases numérotées
page-draughts-board-1 = Le damier a 100 cases, mais on ne joue que sur les 50 foncées. Chacune a son numéro, de 1 en haut à 50 en bas.
page-draughts-board-2 = Pour noter un coup, écris ses deux numéros : 32-28. Pour une prise, on met un x : 28x19.
idea-draughts-board = Cinq numéros par rangée, en partant d'en haut à gauche, comme dans un livre.
task-draughts-board-dark = Où se placent les pièces ?
why-draughts-board-dark = On ne se sert jamais des cases claires.
task-draughts-board-row = Marque les cinq cases de la rangée du haut.

lesson-draughts-touch-move = Pièce touchée
page-draughts-touch-move-1 = Dans une partie sérieuse, on dit « pièce touchée, pièce à jouer ». Pour recentrer une pièce sans la jouer, dis d'abord « j'adoube ».
idea-draughts-touch-move = Une pièce touchée doit être jouée, si elle le peut.
task-draughts-touch-move-adjust = Un pion déborde de sa case. Que dis-tu avant de le toucher ?
why-draughts-touch-move-adjust = Dit avant, cela permet de toucher une pièce sans la jouer.
task-draughts-touch-move-stuck = Tu touches un pion qui ne peut pas bouger. Peux-tu en jouer un autre ?
why-draughts-touch-move-stuck = La règle ne vaut que pour une pièce qui peut jouer.
task-draughts-touch-move-capture = Tu as touché le pion 45. Ce coup est-il permis ?

lesson-draughts-draws = La nulle, ou remise
page-draughts-draws-1 = Si personne ne peut gagner, la partie est nulle : on dit aussi « remise ». C'est le cas d'un commun accord, si une position revient trois fois, ou après 25 coups de dames chacun sans prise.
page-draughts-draws-2 = Une dame seule est dure à attraper. Avec une dame et deux autres pièces, tu as 16 coups pour y arriver. Avec une dame et une pièce au plus, 5 coups.
page-draughts-draws-3 = Certaines familles ajoutent une règle maison : nulle dès qu'une dame se pose deux fois sur la même case. Elle ne s'applique que si tu la choisis.
idea-draughts-draws = Trois fois la même position. 25 coups de dames. 16 ou 5 coups contre une dame seule.
task-draughts-draws-repeat = Ta dame fait l'aller-retour entre 49 et 44. Ramène une position pour la troisième fois.
task-draughts-draws-kings = Seules les dames bougent, et rien n'est pris. Après combien de coups chacun la partie est-elle nulle ?
why-draughts-draws-kings = 25 coups chacun, où seules les dames jouent.
task-draughts-draws-man = Après vingt de ces coups, un pion avance. Que devient le compte ?
why-draughts-draws-man = Un coup de pion ou une prise remet le compte à zéro.
task-draughts-draws-three = Combien de coups les Blancs ont-ils pour gagner ?
why-draughts-draws-three = Trois pièces contre une dame seule : 16 coups.
task-draughts-draws-two = Combien de coups les Blancs ont-ils pour gagner ?
why-draughts-draws-two = Deux pièces contre une dame seule : 5 coups seulement.

lesson-draughts-club = Ta partie en club
page-draughts-club-1 = Chacun a son temps. Joue, puis appuie sur la pendule avec la même main. Si ton temps est écoulé, tu perds. On peut aussi abandonner. À la fin, on se serre la main !
page-draughts-club-2 = Note les coups des deux joueurs sur ta feuille : 1. 32-28 19-23 2. 28x19 14x23. Une victoire s'écrit 2-0, une remise 1-1.
page-draughts-club-3 = Ici, l'arbitre compte pour toi. En club, c'est à toi de remarquer une répétition ou la fin d'un compte. Appelle l'arbitre pour réclamer la remise : ta feuille sert de preuve.
idea-draughts-club = Joue, appuie sur la pendule, note. Au moindre doute, appelle l'arbitre.
task-draughts-club-hand = Quelle main appuie sur la pendule ?
why-draughts-club-hand = Ainsi, personne n'appuie avant d'avoir joué.
task-draughts-club-flag = Le temps des Blancs est écoulé. Quel est le résultat ?
why-draughts-club-flag = Sans temps, on perd, même avec plus de pièces.
task-draughts-club-sheet = Quels coups notes-tu sur ta feuille ?
why-draughts-club-sheet = Avec tous les coups, on peut rejouer la partie et prouver une remise.
task-draughts-club-read = Sur la feuille, on lit 2. 28x19 14x23. Joue le coup des Noirs.
idea-draughts-club-read = Le premier numéro est celui du pion, le second sa case d'arrivée.
task-draughts-club-third = Les dames font l'aller-retour. Ramène la position pour la troisième fois.
idea-draughts-club-third = Ramène ta dame en 3.
task-draughts-club-claim = La position revient pour la troisième fois, et l'adversaire n'est pas d'accord. Que fais-tu ?
why-draughts-club-claim = L'arbitre le vérifie sur les feuilles de partie.

## Réponses proposées

phrase-on-dark = Sur les cases foncées
phrase-on-light = Sur les cases claires
phrase-on-all = Sur toutes
phrase-white-wins = Les Blancs ont gagné
phrase-is-draw = La partie est nulle
phrase-man-removed = Tu retires ce pion
phrase-piece-stays = Après le dernier saut
phrase-piece-goes = Une par une, à chaque saut
phrase-say-adjust = « J'adoube »
phrase-say-huff = « Je souffle »
phrase-say-no-word = Rien
phrase-back-to-zero = Il repart de zéro
phrase-keeps-counting = Il continue
phrase-you-choose = Tu choisis : les Noirs prennent, ou leur coup reste
phrase-hand-that-moved = Celle qui a joué
phrase-free-hand = L'autre main
phrase-black-wins = Les Noirs ont gagné
phrase-my-moves = Seulement les miens
phrase-every-move = Ceux des deux joueurs
phrase-tell-arbiter = J'appelle l'arbitre et je montre ma feuille
phrase-pack-up = Je range les pions
