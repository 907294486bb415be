## Keys

key-enter = Enter
key-esc = Esc
key-space = Space
key-tab = Tab
key-back-tab = Shift-Tab
key-backspace = Backspace
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn

## What keys do, on any screen

do-back = back
do-choose = choose
do-change = change
do-done = done
do-next = next
do-previous = previous
do-help = help
do-practise = learn this rule
do-flip = flip
do-hint = hint
do-undo = undo
do-redo = redo
do-menu = menu
do-play = play
do-clear = clear
do-point = point
do-pick-up = pick up
do-put-here = put it here
do-put-back = put it back

## The board

choose-promotion = The pawn becomes…
choose-route = Which capture?
choose-route-text = Several captures end there. The board shows the highlighted one.
too-small = The window is too small: { $now }. Make it at least { $needed }. The game waits.
taller-window = { $rows ->
    [one] One more row
   *[other] { $rows } more rows
} would give a larger board.

## The menu

menu-tagline = Chess and draughts for two
menu-drills = Practise
menu-rules = Rulebook
menu-continue = Continue
menu-settings = Settings
menu-games = Saved games
menu-play-about = A new game for two, or against the computer.
menu-games-about = Resume or replay your games, or open a file.
menu-learn = Learn
menu-learn-about = Lessons from the very first move, with stars to win.
