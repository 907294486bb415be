drill-side = { $side ->
    [white] Blancs
   *[black] Noirs
}
drill-other-side = { $side ->
    [white] Noirs
   *[black] Blancs
}

## Les noms des exercices

drill-name-escape = Pare l'échec
drill-name-castling = Puis-je roquer ?
drill-name-en-passant = La prise en passant
drill-name-mate-or-stalemate = Mat ou pat ?
drill-name-mate-in-one = Mat en un coup
drill-name-longest-capture = La plus longue rafle
drill-name-crowning = Ira-t-il à dame ?
drill-name-squares = { $game ->
    [chess] Le nom des cases
   *[draughts] Le numéro des cases
}
drill-name-reach = Où va cette pièce ?
drill-name-legal = Est-ce permis ?

## Les questions

drill-ask-legal = C'est aux { drill-side }. Ce coup est-il permis ?
drill-ask-after = Les { drill-other-side } viennent de jouer : { $last }. Ce coup est-il permis ?
drill-ask-route = Les { drill-side } jouent de { $route }. Est-ce permis ?
drill-ask-typed = Les { drill-side } tapent « { $text } ». L'arbitre accepte-t-il ce coup ?
drill-ask-touched = Pièce touchée, pièce à jouer. Les { drill-side } ont touché { $piece }. Ce coup est-il permis ?
drill-ask-castle = { $moved ->
    [king] Le roi est parti, puis revenu.
    [rook] Cette tour a déjà bougé.
   *[none] Roi et tour n'ont pas bougé.
} Les { drill-side } peuvent-ils roquer ainsi ?
drill-ask-right = À toi ! Quel coup dois-tu jouer ?
drill-king-has-moved = Ton roi a déjà bougé.
drill-no-double-step = Aucun pion ne vient de bouger.
drill-ask-escape = Ton roi est en échec. Sauve-le !
drill-ask-standing = C'est aux { drill-side }. Est-ce mat, pat, ou ni l'un ni l'autre ?
drill-ask-longest = Prends le plus de pièces possible.
drill-ask-crowned = { CAP($piece) } doit prendre. Deviendra-t-il une dame ?
drill-ask-name = Quel est le { $game ->
    [chess] nom
   *[draughts] numéro
} de la case marquée ?

## Le premier indice

drill-idea-legal = { $game ->
    [chess] À qui est la pièce ? Se déplace-t-elle ainsi ? Le roi est-il à l'abri ?
   *[draughts] À qui est la pièce ? Se déplace-t-elle ainsi ? Faut-il prendre ?
}
drill-idea-typed = Est-ce que cela désigne un coup, et un seul ?
drill-idea-touched = La pièce touchée a-t-elle un coup permis ?
drill-idea-castle = Regarde les trois cases du roi, et le chemin vers la tour.
drill-idea-escape = Le roi peut-il fuir ? Peux-tu mettre une pièce entre les deux, ou prendre l'attaquant ?
drill-idea-en-passant = Va sur la case que le pion adverse vient de traverser.
drill-idea-standing = Reste-t-il un coup permis ? Sinon, le roi est-il attaqué ?
drill-idea-win = Ne laisse plus aucun coup à l'adversaire.
drill-idea-mate = Regarde tous les échecs. Lequel ne laisse aucune parade ?
drill-idea-longest = Suis chaque prise jusqu'au bout, et compte. Regarde aussi en arrière.
drill-idea-crowned = Suis la prise jusqu'au bout. Où le pion s'arrête-t-il ?
drill-idea-square = { $game ->
    [chess] La lettre vient de la colonne, le chiffre de la rangée.
   *[draughts] Chaque rangée a cinq numéros. Le 1 est du côté des Noirs.
}
drill-idea-reach = Essaie les directions une à une. Les prises comptent aussi.

## Pourquoi la réponse est juste

drill-why-legal = Ce coup respecte toutes les règles.
drill-why-touched = C'est bien la pièce touchée qui joue.
drill-why-stuck = La pièce touchée n'a aucun coup permis : on peut en jouer une autre.
drill-why-goes-on = Il reste un coup permis : { $mv }.
drill-why-longest = Cette rafle prend { $count } pièces, et aucune n'en prend plus.

## Les écrans

drill-weak = Mes points faibles
drill-weak-due = { $count ->
    [one] Une règle t'attend
   *[other] { $count } règles t'attendent
} aujourd'hui.
drill-weak-later = Rien à revoir aujourd'hui.
    Prochaine séance : { $days ->
    [one] demain
   *[other] dans { $days } jours
}.
drill-weak-none = Aucun point faible ! Les règles que tu oublies en jouant viendront ici.
drill-heading-drills = Exercices
drill-heading-rules = Une règle à la fois
drill-score = Du premier coup : { $right } sur { $all }.
drill-refusals = Refusé en partie : { $count } fois.
drill-round = { $missed ->
    [0] Un sans-faute !
   *[other] Série terminée !
}
drill-comes-back = Ce que tu as manqué reviendra dans « { drill-weak } ».
drill-do-start = commencer
drill-do-again = autre série
drill-do-rule = lire la règle
