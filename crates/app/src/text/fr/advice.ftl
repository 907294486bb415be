## Ce que fait un coup. $form vaut `to` après « peut » ou « veut », et `does` après la pièce.

action-goes = { $form ->
    [does] va
   *[to] aller
} en { $square }
action-takes = { $form ->
    [does] prend
   *[to] prendre
} { $count ->
    [one] { $piece }
   *[other] { $count } pièces
}
action-castles = { $form ->
    [does] roque
   *[to] roquer
}
action-checks = { $action } avec échec
action-played = { $piece } { $action }.

## Ce que gagne une suite de coups. $tense vaut `would` pour une menace.

prize-game = Les { $side ->
    [white] Blancs
   *[black] Noirs
} { $tense ->
    [would] { $game ->
        [chess] feraient échec et mat
       *[draughts] gagneraient la partie
    }
   *[does] { $game ->
        [chess] font échec et mat
       *[draughts] gagnent la partie
    }
}{ $moves ->
    [one] .
   *[other] {" "}en { $moves } coups au plus.
}
prize-material = Les { $side ->
    [white] Blancs
   *[black] Noirs
} { $tense ->
    [would] gagneraient
   *[does] gagnent
} { $gain }.
prize-back = Les { $side ->
    [white] Blancs
   *[black] Noirs
} récupèrent { $gain }.
prize-for = { $takes } contre { $gives }
prize-new = { $gender ->
    [f] une nouvelle
   *[m] un nouveau
} { $piece }
prize-several = { $count } { $piece }s

## Les thèmes

tactic-now = C'est { $tactic }.
tactic-later = Vient ensuite { $tactic }.
tactic-aim = Le but est de prendre { $piece }.
tactic-back-rank-mate = le mat du couloir : le roi est enfermé derrière ses propres pièces
tactic-smothered-mate = un mat étouffé : les pièces du roi ne lui laissent aucune case
tactic-hanging-piece = une pièce en prise : rien ne défend { $piece }
tactic-fork = { $game ->
    [chess] une fourchette
   *[draughts] une double attaque
} : { $by } attaque { $targets } à la fois
tactic-pair = deux { $piece }s
tactic-pin = un clouage : { $pinned } doit rester devant { $behind }
tactic-skewer = une enfilade : { $front } doit s'écarter, et { $behind } est derrière
tactic-discovered-attack = une attaque à la découverte : une pièce s'écarte, et { $by } attaque { $target }
tactic-double-check = un échec double : deux pièces attaquent le roi à la fois
tactic-trapped-piece = un piège : { $piece } n'a plus aucune case sûre
tactic-capturing-defender = la prise du défenseur : sans { $defender }, rien ne protège { $defended }
tactic-deflection = une déviation : { $defender } doit lâcher la case { $square }
tactic-attraction = une attraction : on attire { $piece } en { $square }
tactic-sacrifice = un sacrifice : on donne { $piece } pour obtenir mieux
tactic-promotion = une promotion : un pion atteint la dernière rangée
tactic-shot = une combinaison : on donne { $gives ->
    [one] une pièce
   *[other] { $gives } pièces
} pour en prendre { $takes }
tactic-shot-at-king = une combinaison : on donne { $gives ->
    [one] une pièce
   *[other] { $gives } pièces
} pour prendre une dame
tactic-king-shot = un coup de dame : on donne { $gives ->
    [one] une pièce
   *[other] { $gives } pièces
}, et la prise mène à dame
tactic-big-capture = une rafle : { $takes } pièces d'un seul coup
tactic-backward-capture = une prise en arrière : un pion peut reculer pour prendre
tactic-majority-rule = la prise majoritaire : il faut prendre le plus de pièces possible
tactic-free-move = un temps de repos : quoi qu'on joue, l'autre camp devra prendre
tactic-breakthrough = une percée : le pion en { $square } passe et file à dame
tactic-trapped-king = un piège à dame : la dame doit prendre, puis se fait prendre
tactic-blockade = un blocage : plus aucune pièce ne peut bouger

motif-name = { $motif ->
    [mate-in-1] Mat en un coup
    [mate-in-2] Mat en deux coups
    [mate-in-3] Mat en trois coups
    [back-rank-mate] Mat du couloir
    [smothered-mate] Mat étouffé
    [hanging-piece] Pièce en prise
    [fork] { $game ->
        [chess] Fourchette
       *[draughts] Double attaque
    }
    [pin] Clouage
    [skewer] Enfilade
    [discovered-attack] Attaque à la découverte
    [double-check] Échec double
    [trapped-piece] Pièce enfermée
    [capturing-defender] Prise du défenseur
    [deflection] Déviation
    [attraction] Attraction
    [sacrifice] Sacrifice
    [promotion] Promotion
    [shot] Combinaison
    [big-capture] Rafle
    [backward-capture] Prise en arrière
    [majority-rule] Prise majoritaire
    [free-move] Temps de repos
    [king-shot] Coup de dame
    [breakthrough] Percée
    [trapped-king] Piège à dame
    [bigger-piece] La plus grosse prise
    [save-piece] Sauver une pièce
    [out-of-check] Parer l'échec
    [capture] Prise
    [double-capture] Prise double
    [longest-capture] La plus longue prise
    [crowning] Passage à dame
    [safe-step] Le pas sûr
   *[blockade] Blocage
}

## Les indices

advice-piece = Regarde { $piece }.
advice-move = Essaie : { $mv }.

## Pourquoi un coup est bon

reason-only-move = C'est le seul coup permis.
reason-only-good-move = Tous les autres coups sont nettement moins bons.
reason-draws = Après ce coup, la partie est nulle.
reason-takes-back = Ce coup reprend : { $piece } vient de prendre.
reason-trades = { $game ->
    [chess] Ce coup propose un échange égal : chaque camp prend autant que l'autre.
   *[draughts] C'est un échange sans risque : chaque camp prend autant que l'autre.
}
reason-leaves-check = Ce coup pare l'échec.
reason-escapes = Ce coup met { $piece } à l'abri.
reason-protects = Ce coup sauve { $piece }, qui était en danger.
reason-parries = Ce coup pare une menace : { $piece } voulait { $action }.
reason-threatens = Ce coup crée une menace : { $piece } pourrait ensuite { $action }.
purpose-promotes = { $game ->
    [chess] Le pion devient { $piece }.
   *[draughts] Le pion passe à dame.
}
purpose-castles = Le roque écarte le roi du centre et fait sortir une tour.
purpose-develops = Ce coup développe une pièce : elle quitte la première rangée et entre en jeu.
purpose-takes-centre = { $game ->
    [chess] Ce coup prend place au centre.
   *[draughts] Ce coup prend place au centre, d'où un pion peut jouer des deux côtés.
}
purpose-runs = { $game ->
    [chess] Ce coup pousse un pion passé : aucun pion ne peut l'arrêter.
   *[draughts] Ce pion a la voie libre pour aller à dame.
}
purpose-open-file = La tour prend une colonne qu'aucun de ses pions ne bouche.
purpose-gives-air = Ce coup donne de l'air au roi.
purpose-king-joins = Il reste peu de pièces : le roi entre en jeu.
purpose-attacks = Ce coup attaque { $piece }.
purpose-supports = { $game ->
    [chess] Ce coup défend { $piece }.
   *[draughts] Ce coup soutient { $piece }.
}
purpose-makes-room = Ce coup libère { $piece }.
purpose-checks = L'autre camp doit d'abord parer l'échec.
purpose-confines = Ce coup laisse moins de cases au roi adverse.
purpose-activates = De là, cette pièce a { $after } coups au lieu de { $before }.
purpose-long-diagonal = La dame prend la grande diagonale.
purpose-formation = Ce coup construit une formation : trois pions alignés, en { $squares }.
purpose-leaves-edge = Ce coup sort un pion de la bande, où il n'a qu'une direction.
purpose-keeps-back-row = Ce coup laisse { $men } pions en place pour garder la rangée du fond.
purpose-brings-up = Ce coup fait monter un pion de l'arrière.
purpose-centralises = Cette pièce se rapproche du centre.

## L'entraîneur

warn-allows = Après ce coup, { $piece } peut { $action }.
warn-loses = La partie serait alors perdue.
warn-worsens = Ta position serait bien moins bonne qu'avec un autre coup.
warn-misses = Regarde encore : tu peux gagner { $gain }.
warn-misses-back = Regarde encore : tu peux récupérer { $gain }.
warn-misses-game = Regarde encore : tu peux { $game ->
    [chess] faire échec et mat
   *[draughts] gagner la partie
} { $moves ->
    [one] tout de suite.
   *[other] en { $moves } coups.
}
warn-misses-capture = Regarde encore ce que tu peux prendre : il y a bien mieux à jouer.
warn-misses-win = Regarde encore : tu peux gagner à coup sûr, et ce coup laisse filer la victoire.
warn-allows-claim = Après ce coup, l'autre camp peut réclamer la nulle, alors que tu es en train de gagner.
warn-stalemates = Ce coup fait pat : pas d'échec, et plus aucun coup permis. Tu es en train de gagner, et la partie serait nulle.
warn-draws = Après ce coup, la partie est nulle, alors que tu es en train de gagner.
warn-threat = Attention : { $piece } veut { $action }.
warn-line = Voici comment. { $moves }
warn-show-again = Revoir la suite

## La commande

help-advise = Dire ce que diraient l'indice et l'entraîneur dans une position
help-advise-move = Un coup à soumettre à l'entraîneur
advise-no-warning = L'entraîneur n'a rien contre ce coup.
