table-side = { $side ->
    [white] White
   *[black] Black
}
table-other = { $side ->
    [white] Black
   *[black] White
}
## How the game stands

status-to-move = { table-side } to move
status-check = Check! { table-side } to move
status-checkmate = Checkmate! { table-side } wins
status-stalemate = Stalemate: draw
status-wins = { table-side } wins
status-draw = Draw
verdict-claimed = A draw was claimed. { $why }
verdict-agreed = The players agreed to a draw.
verdict-resigned = { table-side } resigned.
verdict-resigned-draw = { table-side } resigned, but { table-other } could never have given mate.
verdict-flag = { table-side } ran out of time.
verdict-flag-draw = { table-side } ran out of time, but { table-other } could never have given mate.
draw-claimable = { $why } Either player may claim a draw.
draw-offered = { table-side } offers a draw. { table-other } may accept, or play on.
draw-computer-declines = The computer would rather play on.
lots-named = Lots are drawn: { $name } plays { table-side }.
lots-you = Lots are drawn: you play { table-side }.
lots-unnamed = Lots are drawn: the player on the { $seat } has White.
table-adjusting = “I adjust”: the next piece that you touch does not have to move.
table-too-late = “I adjust” must come before the touch.
table-no-touch-move = Touch-move is off, so you may touch any piece.
table-nothing-to-undo = There is no move to take back.
table-nothing-to-redo = There is no move to play again.
table-no-clock = This game has no clocks.
table-undone = Taken back.
table-paused = The clocks are paused.
table-thinking = The computer is thinking…
table-low-time = { table-side } is short of time.

## The board's panel

play-moves = Moves
play-referee = Referee
play-over = Game over
play-welcome = Click a piece, or use the arrows and Enter, or type a move like { $example }.
play-now-square = Now choose where it goes.
play-clock-waits = The clocks start with the first move.
play-must-capture = { table-side } must capture.
play-looking = Looking for a good move…
play-name-and-side = { $name } · { table-side }
do-draw = draw
do-claim = claim the draw
do-answer = answer the offer
do-adjust = I adjust
do-pause = pause
do-resume = restart the clocks
do-rematch = rematch
do-show-move = show the move

## The pieces taken, and the lead

table-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
table-lead = +{ table-points }
table-leads = { table-side } leads by { table-points }.
table-level = Neither side leads.
table-taken = { table-side } has taken { $pieces }.
table-taken-nothing = { table-side } has taken nothing.
play-nothing-taken = No piece taken
word-taken = taken, captured, lead

## Questions

ask-keep-playing = Keep playing
ask-menu = Game
ask-menu-back = Back to the game
ask-menu-rematch = Rematch
ask-menu-redo = Redo the move
ask-menu-flip = Flip the board
ask-menu-pause = Pause the clocks
ask-menu-adjust = I adjust
ask-menu-draw = Draw…
ask-menu-resign = Resign…
ask-menu-coach = Coach for { table-side }: { $state }
ask-menu-copy = Copy…
ask-menu-leave = Leave the game
ask-copy = Copy
ask-copy-text = As text, to paste in a message or another program.
ask-draw = Draw
ask-offer-text = Offer a draw?
ask-offer = { table-side } offers
ask-offer-computer = Offer a draw
ask-accept-text = { table-side } offers a draw. Does { table-other } accept?
ask-accept = Accept the draw
ask-decline = Decline
ask-claim = Claim the draw
ask-claim-with = Play { $mv } and claim
ask-resign = Resign
ask-resign-text = Whoever resigns loses the game.
ask-resigns = { table-side } resigns
ask-undo = Take it back?
ask-undo-text = Under touch-move, { table-side } must agree.
ask-undo-no = No, it stands
ask-undo-yes = Yes, take it back
ask-sure = Are you sure?
ask-think-again = Think again
ask-play-anyway = Play it anyway
ask-leave = Leave this game?
ask-leave-text = It could not be saved. Its moves will be printed when you close Damier.
ask-leave-anyway = Leave anyway
switch-on = on
switch-off = off

## Saved games

save-failed = Not saved: { $cause }. Play on: Damier keeps trying.
save-farewell = The game could not be saved: { $cause }. Here it is, to keep in a file:
save-unusable = The saved game { $file } cannot be opened, and is left as it is. { $cause }
save-line = Line { $line }: { $cause }
save-newer = It is in format { $format }, which a newer Damier wrote.
save-tag = It is damaged: its { $tag } tag does not fit the game.
save-unfinished = unfinished
save-progress = { $game }, move { $number }
save-score = Wins: { $first } { $a }, { $second } { $b }. Draws: { $draws }.
save-none-unfinished = There is no unfinished game to resume.
save-busy = Already open
save-busy-text = This game is open in another window. You can play on in a copy, which leaves that one alone.
save-play-copy = Play a copy
save-cancel = Cancel
