## Faults in PGN and PDN files

record-fault = { $file }, line { $line }, game { $game }: { $cause }
record-file-fault = { $file }: { $cause }
record-no-such-game = { $file } has no game { $game }: it holds { $count ->
    [one] only one
   *[other] { $count }
}.
record-io = This file cannot be read: { $cause }.
record-format = This is a { $name } file. { $name ->
    [PDF] Copy its games into a plain text file.
    [RTF] Save it as plain text.
    [UTF-32] Save it as UTF-8.
   *[other] Unpack it first.
}
record-binary = This is not a text file, so it is neither PGN nor PDN.
record-no-game = No game was found: there is no tag and no move.
record-bad-tag = { $text } is not a tag, which looks like this, on one line: [White "Ada"]
record-variant = This is another variant ({ $name }). Damier plays standard chess and 10x10 international draughts.
record-setup = The FEN tag cannot be played. { $cause }
record-no-beginning = The moves begin at move { $number }, and no FEN tag gives their position.
record-move = Move { $move } is refused. { $cause }
record-variation-move = Move { $move }, in a variation, is refused. { $cause }
record-illegal = { $words } (Rule: { $rule })
record-mixed-letters = This game mixes English piece letters (K Q R B N) with French ones (R D T F C).
record-null-move = Nobody may pass: a null move can only stand in a variation.
record-null-in-check = A player who is in check cannot pass with a null move.
record-open-comment = A comment opens here with "{ "{" }" and is never closed.
record-open-variation = A variation opens here with "(" and is never closed.
record-stray-close = A ")" closes no variation.
record-early-variation = A variation opens before any move that it could replace.
record-over-word = A word or token is too long: the limit is { $most } bytes.
record-over-tag-value = A tag is too long: the limit is { $most } bytes.
record-over-tags = The game has too many tags: the limit is { $most }.
record-over-comment = A comment is too long, or is never closed: the limit is { $most } bytes.
record-over-nesting = Variations are nested too deep: the limit is { $most } levels.
record-over-plies = The game is too long: the limit is { $most } plies.
record-over-items = The game is too long: the limit is { $most } moves, comments, glyphs and parentheses.
record-over-text = The game is too long: the limit is { $most } bytes of text.
record-over-heading = Too much text holds no game: the limit is { $most } bytes between two games.

## The commands

check-total = { $games ->
    [one] 1 game
   *[other] { $games } games
} checked, { $faults ->
    [0] no fault
    [one] 1 fault
   *[other] { $faults } faults
}.
help-check = Replay every game of PGN or PDN files, and name each fault
help-check-files = The files; - is standard input
help-export = Print the games of a file as standard PGN or PDN
help-any-file = A PGN or PDN file; - is standard input
help-any-number = Only this game, counted from 1
