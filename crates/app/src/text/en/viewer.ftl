## A game's details

viewer-position = Position on the board
viewer-tag = { $name }: { $value }

## The choice of a file

browser-title = Open a file
browser-name = Name or path:
browser-above = .. (the folder above)
browser-typed = Enter opens what you have typed.
browser-no-file = There is no file { $file }.

## The list of a file's games

viewer-pasted = Pasted games
viewer-search = Name or number:
viewer-count = { $count ->
    [0] no game
    [one] 1 game
   *[other] { $count } games
}
viewer-reading = reading… { $count }
viewer-searching = searching… { $count }
viewer-opening = opening…
viewer-score = Score
viewer-occasion = Event
viewer-faulty = fault
viewer-do-open = open

## Opening

viewer-paste-nothing = What was pasted is neither a position (FEN) nor a game (PGN or PDN).
viewer-paste-fault = What was pasted cannot be opened. { $cause }
viewer-long-pipe = The viewer keeps at most { $most } MiB from a pipe. Save the games in a file, and open that.
help-open = Go through the games of a PGN or PDN file
help-open-number = Begin with this game, counted from 1
help-open-engine = Analyse with this UCI or Hub engine
