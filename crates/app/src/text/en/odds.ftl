## What follows "Papa plays"

odds-even = with all the pieces
odds-men = with { $count } men
odds-without = without { $kinds ->
    [1] { $first }
    [2] { $first } and { $second }
   *[3] { $first }, { $second } and { $third }
}
odds-only = with only { $kinds ->
    [2] { $first } and { $second }
   *[3] { $first }, { $second } and { $third }
}
odds-pieces = { $kind ->
    [king] the king
    [queen] the queen
    [pawn] { $count ->
        [1] { $a }
        [2] two pawns
        [3] three pawns
        [4] four pawns
        [5] five pawns
        [6] six pawns
        [7] seven pawns
       *[8] eight pawns
    }
   *[other] { $count ->
        [1] { $a }
       *[2] both { $piece }s
    }
}

## The same in 28 columns, where that is too long

odds-short-without = without { $kinds ->
    [2] { $first } and { $second }
   *[3] { $first }, { $second }, { $third }
}
odds-short-only = { $kinds ->
    [2] only { $first } and { $second }
   *[3] { $first }, { $second } and { $third }
}
odds-short-pieces = { $kind ->
    [pawn] { $count ->
        [1] 1 pawn
       *[other] { $count } pawns
    }
   *[other] { $count ->
        [1] { $piece }
       *[other] { $piece }s
    }
}

## The row of the form

odds-given = { $player }: { $odds }
