## The words of each command, parted by commas. Those of every language are understood, with or without accents.

word-board = board
word-ranks = ranks, rank, rows, row
word-files = files, file, columns, column
word-diagonal = diagonal, diagonals
word-neighbours = neighbours, neighbors, neighbour, neighbor, around, next to
word-colour = colour, color
word-attackers = attacks, attackers, attack, attacked
word-defenders = defends, defenders, defend, defended, protects, protected, guards
word-diagram = diagram
word-what = what, what's, on
word-where = where, where's
word-white = white
word-black = black
word-moves = moves
word-last = last, last move
word-fen = fen
word-help = help
word-again = again, repeat
word-back = back
word-menu = menu
word-quit = quit, exit
word-previous = previous
word-next = next, forward
word-start = start
word-end = end
word-history = history
word-export = export, pgn, pdn
word-undo = undo
word-redo = redo
word-hint = hint
word-review = review, look back, analyse, analyze
word-finding = finding, next finding
word-try-again = try again, retry
word-only-move = play
word-rematch = rematch
word-next-opponent = next opponent
word-draw = draw
word-accept = accept, yes
word-decline = decline, no
word-claim = claim
word-touch = touch
word-adjust = adjust
word-clock = clock, time
word-pause = pause
word-resign = resign
word-coach = coach
word-practise = practise, practice
word-restart = restart
word-skip = skip
word-solution = solution
word-progress = progress
word-variation = variation
word-out = out
word-evaluate = evaluate, evaluation
word-comment = comment
word-promote = promote
word-delete = delete
word-replace = replace

## Answers

plain-greeting = { $game }. { $players }Type a move, or help.
plain-see-help = Type help for the commands.
plain-side = { $side ->
    [white] White
   *[black] Black
}: { $pieces }.
plain-pieces = { $count ->
    [one] { $piece }
   *[other] { $kind ->
        [man] men
       *[other] { $piece }s
    }
}
plain-group = { $pieces } on { $squares }
plain-run = { $first } to { $last }
plain-usual-start = The pieces are on their starting squares.
plain-nothing = nothing
plain-moves = { $count ->
    [0] There is no legal move from there.
    [one] One legal move: { $moves }.
   *[other] { $count } legal moves: { $moves }.
}
plain-no-history = No move has been played yet.
plain-check = Check!
plain-hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
plain-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
plain-seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
plain-clocks = Clocks: White { $white }, Black { $black }.
plain-how-to-claim = Type claim.
plain-how-to-accept = Type accept or decline.
plain-no-offer = No draw has been offered. To offer one, type draw.
plain-no-claim = { $game ->
    [chess] There is nothing to claim: that takes the same position three times, or 50 moves each with no capture and no pawn move.
   *[draughts] In draughts there is nothing to claim: the referee calls each draw.
}
plain-claim-needs-move = A draw can be claimed with the move that brings it about: { $moves }. Type that move.
plain-practise = To learn this rule, type practise.
plain-back-to-game = Back to the game.
plain-question = Question { $number } of { $all }.
plain-no-drill = There is no drill “{ $id }”. These are: { $ids }.
plain-declined = The offer is declined.
plain-undo-consent = Under touch-move, { $side ->
    [white] White
   *[black] Black
} must agree. Type accept or decline.
plain-move-stands = The move stands.
plain-sure = Are you sure? Type the move again to play it.
plain-hint-again = Type hint again for the move.
plain-copy = This game is open in another window, so you play on in a copy.
plain-only-move = There is only one legal move.
plain-how-to-play-it = Type play to play it.
plain-not-over = The game is not over yet.
plain-opening = Opening: { $name }.
plain-not-here = That word does nothing here. Type help for those that do.
plain-coach-on = { $side }: the coach is on.
plain-coach-off = { $side }: the coach is off.
plain-game-over = Type review to look back at the game, rematch, or menu.
plain-next-opponent = Type next opponent to play level { $level }.
plain-small-game-over = Type rematch, or back.

## Lists

plain-menu = Damier, main menu
plain-continue = Continue: { $game }
plain-which-game = Which game?
plain-change-player = Change the player
plain-setting = { $label }: { $value }
plain-which-name = Type the name.{ $count ->
    [0] {""}
   *[other] {" "}Known here: { $known }.
}
plain-which-position = Type the position, as a FEN.
plain-what-next = What next?
plain-replay-game = Replay a game
plain-export-game = Export a game
plain-delete-game = Delete a game
plain-folder = In this folder: { $names }{ $more ->
    [0] .
   *[other] , and { $more } more.
}
plain-which-file = Type the name of a PGN or PDN file.
plain-how-to-choose = Type a number or a name, or help.
plain-more = { $count } more: type next, or a word to look for.
plain-list-again = Type a number or a name, or again for the list.
plain-list-ends = That is the whole list.
plain-no-such-choice = That is not in the list. Type a number or a name, or help.

## Lessons, drills and puzzles

plain-task = Task { $number } of { $all }.
plain-how-to-answer = Type a move, a square or an answer's letter, or help.
plain-type-a-letter = Type the letter of your answer.
plain-retry = The pieces go back. Try again.
plain-arrows = { $count ->
    [one] An arrow goes
   *[other] Arrows go
} from { $items }.
plain-marked = { $count ->
    [one] Notice the square
   *[other] Notice the squares
} { $items }.
plain-how-to-solve = Type a move, hint or solution, or help.
plain-no-hint = A timed run has no hints.
plain-time-left = Time left: { $time }.
plain-motif = { $motif }: { $tally }.
plain-motif-cost = { $motif }: { $cost }{ $tried ->
    [0] .
   *[other] , and { $tally } in puzzles.
}
plain-curve = { $label }, oldest first: { $values }.

## The study board and the look back

plain-record = { $title }: { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}{ $result }.
plain-how-to-study = Type next or a move, or help.
plain-move-number = Move { $number }.
plain-move-in-variation = Variation, move { $number }.
plain-null-move = The turn is passed.
plain-other-moves = Also given here: { $moves }.
plain-line-ends = The line ends here.
plain-at-start = This is the start.
plain-already-there = You are at that move, or at the last.
plain-no-variation = No variation follows.
plain-main-line = This is the main line.
plain-deleted = The move is deleted, with all that followed it. Type undo to have it back.
plain-comment = Comment: { $comment }
plain-no-comment = There is no comment here. To write one, type comment and your words.
plain-best-line = Best line: { $moves }.
plain-finding = Finding { $finding }, at move { $number }.
plain-how-to-find = Type finding and a number to go to that position, and then try again to play on from it.
plain-at-finding = The board is as it stood before that move.
plain-how-to-try = Type board to hear it, or try again to play on from here.
plain-no-finding = { $count ->
    [0] The look back has no finding.
    [one] There is only finding 1.
   *[other] The findings go from 1 to { $count }.
}
plain-nothing-to-try = The game is over here. First type finding, or previous.
plain-lead = { $standing }, by { $points }.

## Help

plain-help-game =
    Type a move, such as { $game ->
        [chess] pawn e4, knight f3, rook takes a5 or castle
       *[draughts] 32 to 28, or 28 takes 23
    }, or one of these words. Every move is saved.
    hint: the piece to move. Asked again: the move. coach: turn its warnings on or off.
    undo, redo: take a move back, or play it again. play: the only legal move.
    practise: learn the rule that you just broke, or else your weak rules.
    draw: offer a draw. accept, decline: answer. claim: claim a draw, with a move after it if need be. resign: give up.
plain-help-swap = swap: swap sides with the other person.
plain-help-touch = touch, and a square: pick a piece up. adjust: say “I adjust” first.
plain-help-clock = clock: the time left. pause: stop or restart the clocks.
plain-help-over =
    rematch: play another game. review: look back at this one. undo: take the last move back.
    finding, and a number: go to one of the look back's findings. try again: play on from there.
plain-help-moments = moments: each player's best move, and one thing to learn.
plain-help-ladder = ladder: whom you have beaten.
plain-help-moves =
    history: the moves so far. taken: the pieces that each side has taken. export: the game for another program.
    previous, next, start, end: look at an earlier position, with nothing undone.
plain-help-task =
    Type a move, a square or an answer's letter, as the task asks, or one of these words.
    hint: a clue, and a stronger one each time. restart: put the pieces back. skip: go to the next task.
plain-help-puzzle =
    Type a move, or one of these words.
    hint: the idea, then the piece, then the move. solution, or skip: hear the answer and go on.
    progress: your rating and your motifs. clock: the time left in a timed run.
plain-help-study =
    Type a move to try it, or one of these words. Edits save themselves, as a copy among the saved games.
    next, previous, start, end: go through the moves. 12 with a dot after it: go to move 12.
    variation: enter the next one. out: leave it. promote: move it up.
    comment, and your words: write one. delete: remove this move and all after it. undo, redo: any edit.
    replace, and a move: put it in the place of this one, and keep those after it. clock: the times that the game records.
    evaluate: who stands better, and the best line. review: the good moves and the mistakes of the game.
    finding, and a number: go to one of those. try again: play a game on from here.
    history: the moves of this line. export: the game for another program.
plain-help-list = Type the number of your choice, or a word of its name.
plain-help-pages = next, previous: ten more of a long list, or the ten before.
plain-help-board =
    board: every piece. white, or black: one side. where, and a piece: where those stand.
    what is on { $game ->
        [chess] e4
       *[draughts] 28
    }: one square. ranks: the board rank by rank. rank 3: one rank. file { $game ->
        [chess] e
       *[draughts] 3
    }: one file.
    With a square after it, diagonal: those through it. neighbours: the squares around it. colour: its colour and its place.
    what attacks, or what defends, and a square: the pieces that do.
    last: the last move. moves: the legal moves. With a square after it: those of one piece.
    diagram: a drawing in letters. fen: the position for another program.
plain-help-leaving = again: hear it again. back: one step back. menu: the main menu. quit: leave Damier.
