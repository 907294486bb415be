## How the game stands

review-side = { $side ->
    [white] White
   *[black] Black
}
review-level = the position is level
review-edge = { review-side } is a little better
review-ahead = { review-side } is clearly better
review-winning = { review-side } is winning
review-decided = { review-side } has a sure win

## One move

review-good = Well spotted!
review-turning-point = This is the turning point.
review-slipped = No single move lost the game, but this one gave ground.
review-allows = Now { $piece } can { $action }.
review-misses = There was { $prize ->
    [mate] a checkmate to give
    [game] a way to win the game
   *[material] something to win
} here.
review-draws = This move ends the game in a draw, when there was more to be had.
review-allows-claim = This move lets the other side claim a draw, when there was more to be had.
review-ground = { $severity ->
    [blunder] This move spoils the position.
    [mistake] This move makes the position much worse.
   *[other] This move makes the position a little worse.
}
review-better-was = Better was: { $mv }.

## The whole game

review-well-played = { $name } made no mistake. Well played!
review-turned = The game turned at move { $number }: { $mv }.
review-lost-from-start = { review-side } stood lost from the start.
review-not-lost = As far as Damier can see, { review-side } was not lost on the board when the game ended.
review-nothing-found = No big mistake was found.

## The screen

review-title = Look back
review-deepening = Looking deeper…
review-working = Going over the game…
review-played = What was played
review-punishment = What follows
review-better = The better move
review-try-again = Try again from here
review-try-with = With whom?
review-together = Two players
review-partner = Computer, level { $level }
review-help =
    The look back lists the moves that mattered most. Each has a mark: “!” for a good move, “?!” for a slip, “?” for a mistake and “??” for a big mistake.

    ↓ and ↑ choose a move. Enter shows why it mattered, one step at a time, and Tab shows a better move.

    Press < to try again from just before the move. Press A to see the whole game, and { $flip } to flip the board.
review-do-open = look back
review-do-why = see why
review-do-go-on = go on
review-do-better = better move
review-do-try = try again from here

## The command

help-analyse = Print the games of a file with scores, good moves, mistakes and better lines
help-analyse-time = Milliseconds for each move, and several times more for a doubtful one; without it, the answers are the same on every machine
help-analyse-engine = A UCI or Hub program to analyse with, in place of Damier's own
