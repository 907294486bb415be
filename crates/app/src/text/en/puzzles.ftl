## The command line

help-puzzles = Solve puzzles at your level, or those of a file
help-any-motif = Only puzzles with this motif, such as fork
help-any-from = Start at this puzzle of the file, counted from 1
help-puzzles-file = Take the puzzles from PGN, PDN, EPD or Lichess's CSV, compressed or not
help-puzzles-list = Print the puzzles with their solutions, one a line
help-puzzles-daily = The puzzle of the day
help-puzzles-timed = As many as you can in three minutes
help-puzzles-duel = Take turns with this learner, each at their own level
help-puzzles-mistakes = The mistakes that the look back found in your games
help-puzzles-progress = Your ratings, the pieces that you lose, and what to work on
help-puzzles-learner = Who is solving; without it, whoever was learning last
help-puzzles-seed = Fix the choice of puzzles
help-worksheet = Write puzzles to print, in one HTML file
help-worksheet-file = { help-puzzles-file }
help-worksheet-count = How many puzzles; six go on a page
help-worksheet-rating = How hard they are, from 10 up; without it, at the learner's level
help-worksheet-seed = { help-puzzles-seed }
help-worksheet-output = The HTML file to write
help-any-force = Replace the file, even if Damier did not make it

puzzle-no-motif = There is no motif “{ $id }”. These are: { $ids }.
puzzle-none-in-file = { $file } has no puzzle of that kind.
puzzle-none = No puzzle has that motif.
puzzle-whole-game = { $file }, game { $number }: this is a whole game. A puzzle needs a FEN tag.
puzzle-no-solution = { $file }, game { $number }: the position has no solution, and no winning move was found.
puzzle-passed-over = { $count ->
    [one] One entry was passed over.
   *[other] { $count } entries were passed over. Here is the first.
}
puzzle-same-rival = A duel needs two different names.
puzzle-same-file = { $file } is the file of the puzzles. Give the worksheet another name.
output-not-own = { $file } already exists, and is not a worksheet or a diagram as Damier left it. Choose another name, or add --force to replace it.
output-read-only = { $file } is read-only. Choose another name, or add --force to replace it.

## The menu

puzzles-title = Puzzles
puzzles-about = Thousands of them, at your own level.
puzzle-level = At my level
puzzle-level-about = Puzzles chosen for you. Any that you miss come back another day.
puzzle-daily = Puzzle of the day
puzzle-daily-about = The same one for everybody. Tomorrow brings another.
puzzle-motifs = Choose a motif
puzzle-motifs-about = Work on one idea until you see it at a glance.
puzzle-run = Timed run
puzzle-run-about = How many can you solve in three minutes? They get harder as you go.
puzzle-duel = Duel
puzzle-duel-about = Two players take turns: five puzzles each, at their own level.
puzzle-mistakes = My own mistakes
puzzle-mistakes-about = { $count ->
    [one] One position from your games is waiting for a better move.
   *[other] { $count } positions from your games are waiting for a better move.
}
puzzle-learner-about = Each learner has their own rating.
puzzle-against = Against whom?

## A puzzle

puzzle-number = Puzzle { $number }
puzzle-rating = Rating { $rating }
puzzle-difficulty = Difficulty { $rating }
puzzle-your-turn = Your turn, { $name }!
puzzle-second-chance = You have met this one before.
puzzle-new-piece = { $kind ->
    [rook] The rook goes in straight lines. It takes by landing on a piece.
    [bishop] The bishop goes along diagonals, as far as the way is free.
    [queen] The queen goes straight like a rook, or slantwise like a bishop.
    [king] The king goes one square, in any direction.
    [knight] The knight jumps: two squares straight, then one to the side.
    [pawn] A pawn walks straight ahead, and takes one square ahead on a diagonal.
   *[flying-king] A king flies along a whole diagonal, and takes from afar.
}
puzzle-new-rule = { $motif ->
    [out-of-check] Your king is attacked: that is check. Step aside, block, or take the attacker.
    [mate-in-1] A check with no way out is checkmate, and wins the game.
    [promotion] A pawn that reaches the last rank can become a queen.
    [capture] A man takes by jumping over a piece, onto the empty square behind.
    [backward-capture] A man only steps forward, but it may take backward.
    [double-capture] After a jump, a man that can jump again goes on.
    [longest-capture] Of two captures, you must play the one that takes more.
   *[crowning] A man that stops on the far row is crowned: it becomes a king.
}
puzzle-new-motif = Something new: { $motif }. { $idea }
puzzle-to-play = { $side } to play.
puzzle-ask-mate = { $moves ->
    [one] Give checkmate in one move.
   *[other] Give checkmate in { $moves } moves.
}
puzzle-ask-game = { $moves ->
    [one] Win the game in one move.
   *[other] Win the game in { $moves } moves.
}
puzzle-ask-material = { $moves ->
    [one] Find the winning move.
   *[other] Come out ahead in { $moves } moves.
}
puzzle-ask-best = Find the best move.
puzzle-ask-step = { $motif ->
    [hanging-piece] Take the piece that nothing defends.
    [bigger-piece] Take the piece that is worth most.
    [save-piece] One of your pieces is in danger. Save it.
    [out-of-check] Get out of check, in the best way.
    [promotion] Bring a pawn to the last rank.
    [capture] Find the capture.
    [backward-capture] Find the capture. Look behind you too.
    [double-capture] Take two pieces in one move.
    [longest-capture] Find the longest capture.
    [big-capture] Take as many pieces as you can.
    [crowning] Crown a man.
    [safe-step] Only one move loses no piece. Find it.
   *[other] Find the winning move.
}
puzzle-ask-better = In your game you played { $mv }. Find a better move.
puzzle-keep-going = Right! Keep going.
puzzle-also-good = That is good too, but look for another way.
puzzle-not-it = Not that one.
puzzle-can = Now { $piece } can { $action }.
puzzle-parried = { $aim ->
    [mate] The quick checkmate is gone.
    [best] There was a better move.
   *[win] The chance is gone.
}
puzzle-solved = { $outcome ->
    [solved] Solved!
    [helped] Solved, with a hint.
   *[missed] You found it!
}
puzzle-shown = Here is the solution.
puzzle-equal = Your last move is as good as the one in the solution.
puzzle-comes-back = This puzzle will come back another day.
puzzle-hint-any = { $game ->
    [chess] Look at every check and every capture.
   *[draughts] Look at every move that forces a capture.
}
puzzle-hint-safe = First see what the other side threatens, and what is left undefended.
puzzle-reading = Reading the file…
puzzle-do-solution = solution
puzzle-do-again = again
puzzle-do-lesson = lesson
puzzle-do-start = start

## The first hint, which also explains a motif

puzzle-idea = { $motif ->
    [mate-in-1] Look at every check. Which one leaves the king no way out?
    [mate-in-2] Look for a move after which nothing can stop mate.
    [mate-in-3] Keep the king busy: each move must leave it almost no choice.
    [back-rank-mate] The king is shut in on its back rank. What can get there?
    [smothered-mate] The king is walled in by its own pieces. A knight can jump.
    [hanging-piece] Look for a piece that nothing defends.
    [fork] Look for a move that attacks two pieces at once.
    [pin] Look for a piece that is stuck in front of a greater one.
    [skewer] Attack a piece that must move, with another one behind it.
    [discovered-attack] Move one piece out of the way, so that another attacks.
    [double-check] Give check with two pieces at once. Then the king must move.
    [trapped-piece] Look for a piece that has no safe square to go to.
    [capturing-defender] One piece guards another. Take the guard first.
    [deflection] One piece has a job to do. Pull it away.
    [attraction] Force a piece onto a square where you can get at it.
    [sacrifice] Give something up, to win more.
    [promotion] Look at your pawns. Can one reach the last rank?
    [shot] Give a piece: it must be taken. Then take more.
    [big-capture] Look for pieces with gaps between them. One move can take them all.
    [backward-capture] Remember that a man can capture backward too.
    [majority-rule] The capture that takes the most must be played. Use that.
    [free-move] The other side must capture next. That gives you a free move.
    [king-shot] Look for a capture that ends on the far row.
    [breakthrough] Clear a road, so that one man gets through to be crowned.
    [trapped-king] Make the king capture, and be ready where it lands.
    [bigger-piece] A queen is worth 9, a rook 5, a bishop or a knight 3, a pawn 1.
    [save-piece] See which piece is attacked. Move it away, or protect it.
    [out-of-check] Move the king, block the check, or take the attacker.
    [capture] Look for a piece next to yours, with an empty square behind it.
    [double-capture] After the first jump, look for another.
    [longest-capture] Count what each capture takes. The longest must be played.
    [crowning] Look for a move that ends on the far row.
    [safe-step] Before each move, ask: could a piece of mine then be jumped?
   *[blockade] Leave the other side with no move at all.
}

## The end of a sitting

puzzle-time-up = Time is up!
puzzle-run-score = { $count ->
    [0] None solved this time.
    [one] You solved one puzzle.
   *[other] You solved { $count } puzzles.
}
puzzle-run-record = That is your best run so far!
puzzle-run-best = Your best run: { $count }.
puzzle-duel-won = { $name } wins the duel!
puzzle-duel-drawn = It is a tie!
puzzle-duel-score = { $name }: { $count } of { $all }
puzzle-daily-done = That was today's puzzle. Tomorrow brings another.
puzzle-all-done = That was the last one.
puzzle-score = Solved unaided: { $count } of { $all }.

## Progress

puzzle-progress-rating = Your rating is { $rating } in puzzles.
puzzle-progress-solved = { $count ->
    [0] Your first puzzle solved unaided is still to come.
    [one] You have solved one puzzle unaided.
   *[other] You have solved { $count } puzzles unaided.
}
puzzle-progress-none = No puzzle answered yet.
puzzle-tally = { $solved } of { $tried }
puzzle-tally-long = Lately you solved { $solved } of { $tried }.
puzzle-strong = You are strong at it.
puzzle-weak = It needs work.

## On paper

worksheet-title = { $game ->
    [chess] Chess puzzles
   *[draughts] Draughts puzzles
}
worksheet-name = Name:
worksheet-answers = Answers
worksheet-last-move = Last move: { $mv }.
