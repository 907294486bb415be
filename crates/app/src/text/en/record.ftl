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
record-damaged = This { $name } file is damaged or cut short. Download it again.
record-ratio = This compressed file unpacks to too much: the limit is { $times } times its size, past { $free } MiB. If you trust it, unpack it first.
record-window = This zstd file needs too large a window in memory: the limit is { $most } MiB. Unpack it first.
record-password = This zip file has a password. Unpack it first.
record-zip-method = This zip file is packed by another method than deflate. Unpack it first.
record-unread = These files in the archive are packed in a way that is not read: { $names }. Unpack them first.
record-not-in-encoding = { $file } is left alone: its encoding, { $name }, lacks a character that you have typed.
record-binary = This is not a text file, so it is neither PGN nor PDN. If it is UTF-16 with no byte order mark, add --encoding utf-16.
record-no-game = No game was found: there is no tag and no move.
record-bad-tag = { $text } is not a tag, which looks like this, on one line: [White "Ada"]
record-variant = This is another variant ({ $name }). Damier plays standard chess and 10x10 international draughts.
record-setup = The FEN tag cannot be played. { $cause }
record-no-beginning = The moves begin at move { $number }, and no FEN tag gives their position.
record-move = Move { $move } is refused. { $cause }
record-variation-move = Move { $move }, in a variation, is refused. { $cause }
record-illegal = { $words } (Rule: { $rule })
record-null-in-check = A player who is in check cannot pass with a null move.
record-mixed-letters = Its letter is not among this game's piece letters ({ $letters }).
record-move-encoding = The text was read as { $name }. If the piece letters look wrong, name the encoding with --encoding.
record-read-in = The piece letters were read as { $letters }.
record-legal-in = The game would be legal with the piece letters { $letters }: --letters { $code } reads it so.
record-two-readings = The game has two legal readings: in English letters, move { $move } is either { $one } or { $other }.
record-one-reading = { $move } (--letters { $code }, for { $letters })
record-two-turns = The position gives the move to both sides, and no move tells which has it. Keep only one of the two letters.
record-score-or-move = The closing { $text } is a legal move, and also a score. Write * after it if it is a move, or put it in a Result tag.
record-star = The star after { $text } may mark a forced move, or end the game before another. Number the moves to tell which.
record-cut-short = The game is cut short: the PlyCount tag says { $count }, and the moves stop at ply { $plies } with no result.
record-open-comment = A comment opens here with "{ "{" }" and is never closed.
record-open-variation = A variation opens here with “(” and is never closed.
record-stray-close = A “)” closes no variation.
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

## What was guessed, or does not add up

record-warning = { $file }, line { $line }, game { $game }: Warning. { $doubt }
doubt-encoding = The text is not UTF-8, and was read as { $name }. If names look wrong, name the encoding with --encoding.
doubt-malformed = Some bytes are not valid { $name }, and were replaced. If names look wrong, name the encoding with --encoding.
doubt-two-turns = The position gives the move to both sides. The second was taken: { $side ->
    [white] White
   *[black] Black
} moves.
doubt-two-readings = { $both } The first was taken, as standard PGN has it.
doubt-plies = The PlyCount tag says { $count }, and the moves stop at ply { $plies }. Some may be missing.
doubt-setup = A new position is set up here, and the game is read from it. The moves before it are kept as a comment, unchecked.
doubt-setup-in-variation = A variation sets up a new position. It is kept as a comment, unchecked.
doubt-two-results = The Result tag says { $tag }, and the moves end in { $closing }. The tag was taken.
doubt-result = The result is { $written }, but on the board the game ends { $board }.

## The commands

check-total = { $games ->
    [one] 1 game
   *[other] { $games } games
} checked, { $faults ->
    [0] no fault
    [one] 1 fault
   *[other] { $faults } faults
}{ $warnings ->
    [0] { "" }
    [one] , 1 warning
   *[other] , { $warnings } warnings
}.
help-check = Replay every game of PGN or PDN files, and name each fault
help-check-files = The files; - is standard input
help-export = Print the games of a file as standard PGN or PDN
help-any-file = A file of games or positions, compressed or not; - is standard input
help-any-number = Only this game, counted from 1
help-any-letters = The language of the piece letters, such as de or nl, where a game could be in two
help-any-encoding = The encoding of the text, such as windows-1251, where it is guessed wrong
usage-encoding = Give the name of an encoding, such as windows-1251, iso-8859-2 or utf-8.
