## The words that a typed move is made of, parted by commas. Those of every language are understood,
## with or without accents, and so are the names of the pieces. Every word of a move that is told
## below must be here, so that it can be typed back.

move-word-from = from
move-word-takes = takes, take, captures, capture, jumps, jump, x
move-word-lands = lands, landing
move-word-becomes = becomes, becoming, promotes, promote, promoting, promotion, equals
move-word-castles = castle, castles, castling
move-word-short = kingside, short
move-word-long = queenside, long
move-word-wing = side
move-word-passant = passant
move-word-pieces = pieces
move-word-link = to, on, at, the, and, then, goes, go, moves, move, with, check, checkmate, mate, white, black, s, an

## A move in a few words. $start is its piece, with its square where another could be meant.

move-from = { $piece } from { $from }
move-step = { $start } to { $to }
move-capture = { $start } takes { $victim } on { $to }
move-en-passant = { $start } takes en passant on { $to }
move-promotion = { $mv } promoting to { $piece }
move-castle = castle { $wing ->
    [short] kingside
   *[long] queenside
}
move-between = { $from } to { $to }
move-jump = { $from } takes { $victims }, landing on { $to }
move-then = { $first }, then { $next }
move-path = { $first }, then to { $next }
move-unnamed = the spot { $way }
move-light-square = a light square

## A move as a sentence.

played-piece = { $side ->
    [white] White's
   *[black] Black's
} { $piece }
played-step = { played-piece } goes from { $from } to { $to }.
played-capture = { played-piece } on { $from } takes { $victims }.
played-jump = { played-piece } on { $from } takes { $victims }, and lands on { $to }.
played-promotion = { $mv }, and becomes { $piece }.
played-castle = { $side ->
    [white] White
   *[black] Black
} castles { $wing ->
    [short] kingside
   *[long] queenside
}.
played-victims = { $count } pieces: { $squares }

## Notation that the voice meets in a text

voice-capture = { $start } takes { $to }
voice-jump = { $from } jumps to { $to }
voice-check = { $mv }, { $sign ->
    [mate] checkmate
   *[check] check
}
voice-sign = { $sign ->
    [dash] dash
    [equals] equals
    [hash] hash
   *[plus] plus
}
# Words that voices mispronounce, each as word=spelling, parted by commas.
voice-respelled = Damier=Damyay
