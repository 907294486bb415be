## What a task asks

ask-stars = { $count ->
    [one] Go to the star.
   *[other] Collect all the stars.
}
ask-capture-all = { $count ->
    [one] Take the { ask-other-colour } piece.
   *[other] Take all the { ask-other-colour } pieces.
}
ask-other-colour = { $side ->
    [white] black
   *[black] white
}
ask-arrow = Only one arrow is allowed. Play it!
ask-move = Play { $mv }.
ask-touched = You have touched { $piece }. Now play.
ask-check = Give check.
ask-escape = Check! { $way ->
    [flee] Move your king to safety.
    [block] Put a piece in between.
   *[take] Take the attacker.
}
ask-castle = Castle: move the king two squares toward the rook.
ask-en-passant = Take the pawn en passant.
ask-promote-to = Make your pawn { $piece }.
ask-promote = { $game ->
    [chess] Promote your pawn.
   *[draughts] Crown your man.
}
ask-win-chess = Give checkmate in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
ask-win-draughts = Win the game in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
ask-play-out = Play it out: { $game ->
    [chess] give checkmate
   *[draughts] win the game
}. The computer defends as well as it can.
ask-point = Point at square { $square }.
ask-reach = Point at every square where { $piece } can go.
ask-judge = Is this move legal?

## Options

option-yes = Yes
option-no = No
option-legal = Yes, it is legal
option-breaks = No: { $why }
option-status = { $status ->
    [check] Only check
    [checkmate] Checkmate
    [stalemate] Stalemate
    [ongoing] The game goes on
   *[other] A draw
}
breaks-game-over = the game is over
breaks-unreadable = that is not a move
breaks-empty-square = there is no piece there
breaks-not-your-piece = it is not your piece
breaks-ambiguous = it could mean two moves
breaks-touch-move = another piece was touched
breaks-castle-right-lost = the king or the rook has moved
breaks-castle-blocked = a piece is in between
breaks-castle-in-check = the king is in check
breaks-castle-through-check = the king crosses an attacked square
breaks-castle-into-check = the king lands in check
breaks-own-piece = your own piece is there
breaks-pawn-backward = a pawn never goes back
breaks-pawn-double-step = too late for a double step
breaks-pawn-blocked = the pawn is blocked
breaks-en-passant-expired = no double step just now
breaks-pawn-needs-capture = there is nothing to take
breaks-wrong-shape = it does not move that way
breaks-path-blocked = a piece is in the way
breaks-king-into-check = the king would be attacked
breaks-still-in-check = the king is still in check
breaks-pinned = the piece is pinned
breaks-promotion-needed = the new piece is not named
breaks-light-square = that is a light square
breaks-occupied = the square is taken
breaks-must-capture-most = another capture takes more
breaks-capture-unfinished = the capture must go on
breaks-jump-twice = a piece is jumped twice
breaks-not-diagonal = it is not on a diagonal
breaks-jump-own-piece = it jumps your own piece
breaks-jump-two-pieces = it jumps two at once
breaks-man-backward = a man never steps back
breaks-man-too-far = too far for a man
breaks-must-capture = you must capture

## Hints

clue-piece = Look at { $piece }.
clue-move = Here is the move: { $mv }.
clue-among = Look along the row from { $first } to { $last }.
clue-square = Here is the square: { $square }.
clue-not-option = Cross out “{ $option }”.
clue-option = The answer is “{ $option }”.

## Wrong answers

wrong-name = No square has that name. Try one like { $game ->
    [chess] e4
   *[draughts] 32
}.
wrong-square = Not that one: that is { $square }.
wrong-square-name = No: { $square } is the other marked square.
wrong-mark = Not that one.
wrong-option = Not quite.
wrong-nothing-bars = Look again: nothing forbids this move.
wrong-can-move = There is still a move: { $mv }.
wrong-cannot-move = No piece can move, and every square around the king is barred to him.
wrong-in-check = The king is in check.
wrong-not-in-check = Nothing attacks the king where he stands.
wrong-piece-first = Pick your piece first, then the square where it goes.
wrong-arrow = That move is allowed, but it has no arrow.
wrong-aim = That is allowed, but it is not what we are after.
wrong-thrown = Now you can no longer force the win. Take that move back!
wrong-no-capture = That takes nothing.
wrong-reason = Not for that reason.
wrong-dead-end = From there, you can no longer finish: you cannot go back.
wrong-drawn = { $cause } That is a draw, and you can do better.
wrong-move = You played { $mv }. That is not the move asked for.
wrong-escape = That ends the check too, by { $way ->
    [flee] moving the king
    [block] blocking
   *[take] taking the attacker
}. This time, { $wanted ->
    [flee] move the king
    [block] put a piece in between
   *[take] take the attacker
}.
wrong-check = Nothing attacks the king yet.
wrong-capture-all = Some pieces are still there.
wrong-castle = That is a legal move, but it does not get your king castled.
wrong-en-passant = That is a legal move, but it is not en passant. Next move, it will be too late.
wrong-promotion = That is allowed too. But this time, choose { $piece }.
wrong-promote = { $game ->
    [chess] No pawn has reached the last rank.
   *[draughts] No man has stopped on the far row.
}
wrong-safe = Careful!
wrong-gain = You can do better.
wrong-mate = That is check, but not mate.
wrong-win = { $game ->
    [chess] That is not check, so it is not mate.
   *[draughts] The game is not won yet.
}
wrong-slow = That move is not enough.
wrong-draw = That does not bring the draw.
wrong-reply = { $side } answers: { $mv }.

## Right answers

solved = { $stars ->
    [3] Perfect!
    [2] Well done!
   *[1] You did it!
}
solved-longer = It can be done in { $fewest ->
    [one] one move
   *[other] { $fewest } moves
}. Can you find how?
tally-moves = Moves: { $used } (aim: { $aim })
tally-judged = The move: { $route }
tally-found = Found: { $found } of { $all }

## The screens

learn-title = Learn
learn-turn = { $side } to move
learn-how-to-move = Click your piece, then its square. Or use the arrow keys and Enter.
learn-keep-going = Good. Keep going!
learn-thinking = Thinking…
learn-start = Start
learn-continue = Continue
learn-solved-count = { $lesson }: { $solved } of { $all } tasks solved
learn-learner = Learner: { $name }
learn-guest = Guest
learn-lesson-done = Lesson complete!
learn-lesson-open = Some tasks are still waiting for you.
learn-lesson-stars = { $stars } { $stars ->
    [one] star
   *[other] stars
} out of { $all }.
learn-up-next = The next lesson:
learn-practise = Practise it:
learn-own-puzzles = Five puzzles
learn-course-done = You have finished the whole course. Now go and play!
learn-do-continue = continue
learn-do-retry = try again
learn-do-restart = restart
learn-do-replay = watch again
learn-do-next-move = next move
learn-do-skip = skip
learn-do-open = open
learn-no-lesson = there is no lesson or rule “{ $id }”. “damier learn { $game } --list” lists the lessons.

## The command line

help-learn = Learn a game from nothing, lesson by lesson
help-learn-lesson = A lesson's id, or the id of a rule that it teaches
help-learn-list = Print the lessons, one a line, id first
