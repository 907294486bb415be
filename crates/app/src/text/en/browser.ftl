## A game's details

browser-position = Position on the board
browser-tag = { $name }: { $value }

## The choice of a file

browser-title = Open a file
browser-name = Name or path:
browser-above = .. (the folder above)
browser-typed = Enter opens what you have typed.
browser-no-file = There is no file { $file }.

## The list of a file's games

browser-pasted = Pasted games
browser-search = Name or number:
browser-count = { $count ->
    [0] no game
    [one] 1 game
   *[other] { $count } games
}
browser-reading = reading… { $count }
browser-searching = searching… { $count }
browser-opening = opening…
browser-score = Score
browser-occasion = Event
browser-faulty = fault
browser-do-open = open

## Opening

browser-paste-nothing = What was pasted is neither a position (FEN) nor a game (PGN or PDN).
browser-paste-fault = What was pasted cannot be opened. { $cause }
browser-long-pipe = The viewer keeps at most { $most } MiB from a pipe. Save the games in a file, and open that.
help-open = Go through the games of a PGN or PDN file
help-open-number = Begin with this game, counted from 1
help-open-engine = Analyse with this UCI or Hub engine
