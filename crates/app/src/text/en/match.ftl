## A strict game, and the help in any other

new-strict = Strict game
new-strict-about = No hint, coach, evaluation or undo until the game is over, against the computer too.
help-any-strict = No hint, coach, evaluation or undo until the game is over
table-strict = This is a strict game: no hint, coach, evaluation or undo until it is over.
table-help = { $side }: { $hints ->
    [one] 1 hint
   *[other] { $hints } hints
}, { $undos ->
    [one] 1 undo
   *[other] { $undos } undos
}.

## Clocks

time-delay = { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}, { $seconds }-second delay
table-next-period = { $side ->
    [white] White
   *[black] Black
} gets more time after { $moves ->
    [one] this move
   *[other] { $moves } more moves
}.

## Looking at earlier moves

table-looking = You are looking at the board after move { $number }: { $mv }. Nothing is undone.
table-looking-start = You are looking at the start. Nothing is undone.
table-clocks-run = The clock is running.
do-earlier = look
do-present = back to the game
keys-earlier = look at earlier moves

## The only move

do-only-move = play the only move
keys-only-move = play the only move
table-several-moves = There is more than one legal move.

## A match

table-match-points = { $half ->
    [0] { $whole }
   *[1] { $whole ->
        [0] half a point
       *[other] { $whole } and a half
    }
}
table-match = The match: { $white }, { $black }.
