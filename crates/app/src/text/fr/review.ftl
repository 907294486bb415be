## L'état de la partie

review-side = { $side ->
    [white] Blancs
   *[black] Noirs
}
review-level = la position est égale
review-edge = les { review-side } sont un peu mieux
review-ahead = les { review-side } sont nettement mieux
review-winning = les { review-side } sont gagnants
review-decided = les { review-side } gagnent à coup sûr

## Un coup

review-good = Bien vu !
review-turning-point = C'est le tournant de la partie.
review-slipped = Aucun coup n'a perdu la partie à lui seul, mais celui-ci a cédé du terrain.
review-allows = Maintenant, { $piece } peut { $action }.
review-misses = Il y avait { $prize ->
    [mate] un mat à trouver
    [game] un moyen de gagner la partie
   *[material] quelque chose à gagner
} ici.
review-draws = Après ce coup, la partie est nulle, alors qu'il y avait mieux.
review-allows-claim = Après ce coup, l'autre camp peut réclamer la nulle, alors qu'il y avait mieux.
review-ground = { $severity ->
    [blunder] Ce coup gâche la position.
    [mistake] Ce coup affaiblit nettement la position.
   *[other] Ce coup affaiblit un peu la position.
}
review-better-was = Il valait mieux jouer : { $mv }.

## Toute la partie

review-well-played = { $name } : aucune erreur. Bien joué !
review-turned = La partie a basculé au coup { $number } : { $mv }.
review-lost-from-start = Les { review-side } étaient perdus dès le départ.
review-not-lost = D'après Damier, les { review-side } n'avaient pas une position perdue quand la partie s'est arrêtée.
review-nothing-found = Je n'ai trouvé aucune grosse erreur.

## L'écran

review-title = Analyse de la partie
review-deepening = J'approfondis…
review-working = J'étudie la partie…
review-played = Le coup joué
review-punishment = Ce qui s'ensuit
review-better = Le bon coup
review-try-again = Réessayer d'ici
review-try-with = Avec qui ?
review-together = À deux
review-partner = Ordinateur, niveau { $level }
review-help =
    L'analyse retient les coups qui ont le plus compté. « ! » signale un bon coup, « ?! » une imprécision, « ? » une erreur et « ?? » une grosse erreur.

    ↓ et ↑ choisissent un coup. Entrée montre pas à pas pourquoi il a compté, et Tab montre un meilleur coup.

    Appuie sur < pour réessayer juste avant ce coup, sur A pour voir toute la partie, et sur { $flip } pour tourner le plateau.
review-do-open = revoir la partie
review-do-why = voir pourquoi
review-do-go-on = la suite
review-do-better = le bon coup
review-do-try = réessayer d'ici

## La commande

help-analyse = Réécrire les parties d'un fichier avec les évaluations, les bons coups, les erreurs et ce qu'il fallait jouer
help-analyse-time = Le temps par coup, en millisecondes, et plusieurs fois plus pour un coup douteux ; sans cette option, les réponses sont les mêmes sur toutes les machines
help-analyse-engine = Un moteur UCI ou Hub qui analyse à la place de Damier
