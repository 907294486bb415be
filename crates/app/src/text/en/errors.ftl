## Positions that cannot be set up

setup-refused = This position cannot be played. { $cause }
setup-example = { $game ->
    [chess] 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
   *[draughts] W:W31-50:B1-20
}
setup-side = { $side ->
    [white] White
   *[black] Black
}
setup-unexpected = “{ $text }” has no place there in a FEN, which looks like this: { setup-example }
setup-no-turn = The FEN does not say whose turn it is. It should look like this: { setup-example }
setup-no-list = The FEN has no list of { setup-side }'s pieces, as in W:W31-50:B1-20.
setup-rank-count = A chess FEN has 8 ranks with “/” between them, and this one has { $count }.
setup-rank-length = Rank { $rank } of the FEN does not have 8 squares.
setup-no-such-square = There is no square { $square }: they run from { $game ->
    [chess] a1 to h8
   *[draughts] 1 to 50
}.
setup-misplaced = A piece stands where it cannot.
setup-doubled = Two pieces stand on { $square }.
setup-no-king = { setup-side } has no king.
setup-several-kings = { setup-side } has more than one king.
setup-pawn-on-edge = A pawn stands on { $square }. Pawns never stand on the first or last rank.
setup-uncrowned = The man on { $square } is on its far row, so it should be a king.
setup-waiting-in-check = { setup-side } is in check, but it is not { setup-side }'s turn.

## Files

file-unreadable = { $file } cannot be read: { $cause }.
file-unwritable = { $file } cannot be written: { $cause }.
cause-not-found = there is no such file or folder
cause-permission-denied = permission is denied
cause-read-only = the disk is read-only
cause-full = the disk is full
cause-is-a-folder = it is a folder
cause-not-a-folder = a file stands where a folder should be

## The settings file

config-syntax = { $file }, line { $line }: this is not a setting such as theme = "wood". The file is left as it is, and not used.
config-skipped = { $file }, line { $line } is skipped. Write each setting once, with its value in straight quotes: theme = "wood".
config-unknown-key = { $file }, line { $line }: there is no setting “{ $key }”. There are { $known }.
config-value = { $file }, line { $line }: { $key } can be { $allowed }.
config-clash = { $file }, line { $line }: the key given for { $key } already does something else.
config-a-name = a name in quotes
