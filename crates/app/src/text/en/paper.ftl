## A lesson's tasks on a worksheet

help-worksheet-lesson = Set the tasks of this lesson, and not puzzles
paper-title = { $game }: { $lesson }
paper-none = every task of the lesson “{ $lesson }” is played against the computer, so none can be done on paper. “damier learn { $game } { $id }” opens it.

## Under a question

paper-turn = { $side ->
    [white] White
   *[black] Black
} to move.
paper-played = Moves so far: { $moves }.
paper-circle = Circle { $count ->
    [one] one square
   *[other] { $count } squares
}.
paper-draw = { $count ->
    [one] Draw your move as an arrow.
   *[other] Draw your { $count } moves as arrows.
}
paper-write = Write your { $count } moves, and what the other side plays.
paper-still = The other side does not move.
paper-guarded = The other side moves only to take.

## Under an answer

paper-shortest = No way is shorter. Another as short is right too.
paper-also = { $plies ->
    [one] Also right: { $moves }.
   *[other] Starting with { $moves } works too.
}

## The questions that ask for pointing on the screen. A task's own is "paper-GAME-LESSON-TASK".

paper-point = Find square { $square }.
paper-reach = Find every square where { $piece } can go.
paper-chess-setup-corner = Find the light corner on your side.
paper-chess-setup-missing = A black bishop is missing. Find its square.
paper-chess-values-most = Which piece is worth the most?
paper-chess-values-sum = Which two pieces are worth the same?
paper-chess-counting-attackers = Which white pieces attack the pawn on d5?
paper-chess-counting-defenders = Which black pieces protect the pawn on d5?
paper-draughts-setup-count = Black should have twenty men. Find the gap.
paper-draughts-setup-missing = Three white men are missing. Find the gaps.
paper-draughts-setup-movers = Which white men can move?
paper-draughts-compulsory-who = Which white men can take?
paper-draughts-crowning-black-row = Black goes the other way. On which squares is a black man crowned?
paper-draughts-formations-find = Find the three white men of the column.
