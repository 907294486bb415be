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
browser-search = Search:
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

## Searching

search-start = search by person, opening or result
search-key = search
search-done = done
search-examples = Try: zoe won, sicilian, draw, 1-0
search-none = No saved game fits this search.
search-how = To search, type a person, an opening or a result: zoe won, sicilian, draw.
search-all = Show all the games
help-games-words = Only the games of this person, opening or result: zoe won, sicilian, 1-0

## What people type in a search, between commas. Those of every language are understood.

search-words-won = won, wins, win, has won, beat, beats, won by, win for
search-words-lost = lost, loses, lose, loss, losses, has lost, lost to, loses to, lost by
search-words-draw = draw, draws, drawn, drew, drew with
search-words-unfinished = unfinished, in progress
search-words-white = white
search-words-black = black
search-words-skipped = against, versus, vs, -

## Opening

browser-paste-nothing = What was pasted is neither a position (FEN) nor a game (PGN or PDN).
browser-paste-fault = What was pasted cannot be opened. { $cause }
browser-long-pipe = The viewer keeps at most { $most } MiB from a pipe. Save the games in a file, and open that.
help-open = Go through the games of a PGN or PDN file
help-open-number = Begin with this game, counted from 1
help-open-engine = Analyse with this UCI or Hub engine
