## Ce qui suit « Papa joue »

odds-even = avec toutes ses pièces
odds-men = avec { $count } pions
odds-without = sans { $kinds ->
    [1] { $first }
    [2] { $first } ni { $second }
   *[3] { $first }, { $second } ni { $third }
}
odds-only = avec seulement { $kinds ->
    [2] { $first } et { $second }
   *[3] { $first }, { $second } et { $third }
}
odds-pieces = { $kind ->
    [king] le roi
    [queen] la dame
    [pawn] { $count ->
        [1] { $a }
        [2] deux pions
        [3] trois pions
        [4] quatre pions
        [5] cinq pions
        [6] six pions
        [7] sept pions
       *[8] huit pions
    }
   *[other] { $count ->
        [1] { $a }
       *[2] les deux { $piece }s
    }
}

## La même chose en 28 colonnes, quand c'est trop long

odds-short-without = sans { $kinds ->
    [2] { $first } ni { $second }
   *[3] { $first }, { $second } ni { $third }
}
odds-short-only = { $kinds ->
    [2] { $first } et { $second } seulement
   *[3] { $first }, { $second } et { $third }
}
odds-short-pieces = { $kind ->
    [pawn] { $count ->
        [1] 1 pion
       *[other] { $count } pions
    }
   *[other] { $count ->
        [1] { $piece }
       *[other] { $piece }s
    }
}

## La ligne du formulaire

odds-given = { $player } : { $odds }
