## The study board

study-title = Study
study-start = Start
study-moves = Moves
study-findings = Moves to look at
study-in-variation = in a variation
study-empty = Play a move with the mouse, or type it.
study-saved = copy saved
study-unsaved = Not saved
study-do-actions = actions
study-do-evaluate = evaluate
study-do-best = best move
study-do-hide = hide it
study-do-comment = comment
study-do-autoplay = autoplay
study-do-pause = pause
study-do-variation = variation
study-do-leave = leave it
study-do-go = go to that move
study-do-read-on = read on
study-do-cancel = cancel
study-do-walk = back to the moves
study-do-moves = moves
study-button-autoplay = auto
study-button-pause = stop

## Its menus

study-play-on = Play on from here
study-look-back = Look back at the game
study-evaluate = Show the evaluation
study-hide-evaluation = Hide the evaluation
study-move-a-piece = Move a piece with the arrows
study-annotate = Annotate or delete…
study-tags = Players, event and result…
study-undo = Undo the last edit
study-redo = Redo it
study-output = Copy or save…
study-output-title = Copy or save
study-flip = Flip the board
study-details = Details
study-comment = Write a comment
study-judge = Mark it with ! or ?
study-draw = Draw an arrow
study-rub-out = Rub out the arrows
study-promote = Promote the variation
study-make-main-line = Make it the main line
study-replace = Replace this move
study-delete = Delete from here
study-copy-position = Copy the position (FEN)
study-copy-game = Copy the game
study-export = Export the game to a file
study-save-png = Save a diagram as PNG
study-save-svg = Save a diagram as SVG
study-save-copy = Keep a copy in the saved games
study-write-back = Write to the opened file…
study-no = No, leave it
study-very-well = All right
study-no-move-here = This is the start. Go to a move first.

## Edits

study-comment-title = Comment
study-glyph-brilliant = Brilliant move
study-glyph-good = Good move
study-glyph-interesting = Interesting move
study-glyph-dubious = Dubious move
study-glyph-mistake = Mistake
study-glyph-blunder = Blunder
study-glyph-none = No mark
study-pen-title = Arrow
study-pen-from = Point at the square where it starts, or type it.
study-pen-to = Now where it ends. The same square again is coloured.
study-replace-text = Play the move that takes the place of { $mv }. Those after it stay, as far as they are legal.
study-slip = The game goes on with { $mv }, which cannot be played. Play the right move here, or replace an earlier one, and the rest will follow.
study-unplayed = The game goes on with { $mv }. Play it, and the rest will follow.
study-abandoned = What you typed is not kept. Undo brings it back.
study-delete-title = Delete?
study-delete-text = { $mv } will go, with all that follows it.
study-delete-yes = Yes, delete
study-tags-title = Tags
study-tag-white = White
study-tag-black = Black
study-tag-result = Result
study-tag-event = Event
study-tag-site = Site
study-tag-date = Date
study-tag-round = Round
study-tag-annotator = Annotator
study-new-tag = Another tag…
study-tag-name = The tag's name
study-tag-name-rule = One word without accents, such as ECO. Damier writes FEN, Result and its own tags itself.
study-no-clock = The game records no time here.
study-time-unknown = not recorded
study-no-result = No result
study-nothing-to-undo = There is no edit to undo.
study-nothing-to-redo = There is no edit to redo.
study-refused = That edit was not made, because the game could not be opened again. { $cause }

## The evaluation

study-evaluation = Evaluation
study-depth = { $name } · depth { $depth }
study-recorded = Recorded evaluation
study-thinking = Thinking…
study-over = The game is over here.
study-decimal-sign = {"."}

## Files and the clipboard

study-write-title = Write to the file?
study-write-text = This game will be replaced in { $file }, in standard notation. Any other game in it stays as it is.
study-write-yes = Yes, write it
study-written = The game has been written to { $file }.
study-file-changed = { $file } has been changed since it was opened, and is left alone.
study-file-form = { $file } is left alone: it is compressed, or written in a way that would make this edit change something else.
study-file-too-large = { $file } is left alone: it is larger than { $most } MiB.
study-copy-stands = Your work is among the saved games.
study-copy-unsaved = Your work is not among the saved games either. Damier keeps trying, and prints the game if you leave before it succeeds.
study-in-list = study
copied-title = Copied
copied-position = The position is copied. If your terminal ignores that, select it here with Shift held:
copied-game = The game is copied. If your terminal ignores that, select it here with Shift held.

## Help

editor-no-square = { $word } names no square. Type, say, { $example }.
help-study = Try moves, annotate and evaluate, from the start or from a position
study-help =
    → and ← play a move and take it back. PgDn and PgUp go five moves, Home and End to either end, and 12. then Enter to move 12. ↓ enters the next variation, and ↑ leaves it. Space plays the game by itself.

    Type or click a move to try it. After M, the arrows point at the board. A new move makes a variation: + promotes it, * makes it the main line, and Del deletes from the move on. # replaces one move.

    ; writes a comment, and Tab shows all of one. ! marks the move. > draws an arrow, and X rubs them out. { $undo } undoes, and { $redo } redoes.

    { $evaluate } shows the evaluation, and a dot plays its best move. A looks back at the game. z copies the position, Z the game. { $flip } flips the board.

    Enter offers more: playing on, the tags, export. Edits save themselves, as a copy among the saved games. The file that you opened changes only when you ask.

analyse-small-game = { $file }, game { $game }: { $name } is a small game, and the computer judges only whole games.
study-strict = This strict game is not over, so it cannot be analysed yet.
editor-study = study it
editor-dictate = or type squares: { $example }
editor-example = { $game ->
    [chess] Ke1 e4 ke8 e5
   *[draughts] K46 31-35 k5 12
}
