//! Written by `puzzles fit`, from rows of the Lichess puzzle database (CC0).

pub const BASE: f32 = 735.2;

#[rustfmt::skip]
pub const WEIGHTS: [f32; 59] = [
       0.2, // moves
      -9.7, // one move
      19.2, // three moves or more
     -47.2, // wins the game
     -26.9, // moves to win the game
      -5.2, // material won
     -14.5, // material at the end
      -2.6, // material at the start
      -0.5, // pieces
     166.6, // starts under force
      11.2, // threat against the solver
      14.4, // first move's surprise
      97.7, // later moves' surprise
      51.6, // greatest surprise
      -7.0, // first move forces
      68.5, // first move takes
     -14.4, // first move's gain
     -10.3, // first move's profit
     -58.9, // first move is quiet
     -14.2, // first move is unsafe
      -3.5, // first move's length
      54.3, // first move goes back
     -30.6, // first move is a knight's
     -59.3, // first move is a queen's
     -42.2, // first move is a rook's
     135.6, // first move is a king's
      11.2, // other first moves
     110.9, // other forcing moves
     126.1, // other safe forcing moves
      49.2, // other captures
      53.0, // other good captures
      31.4, // later forcing moves
       8.5, // later safe forcing moves
      70.0, // later good captures
      16.8, // replies to the first move
      10.6, // replies to the last move
     -35.5, // free replies
      23.0, // left to be taken
      31.1, // quiet moves
      50.9, // unsafe moves
     -43.8, // forcing moves
     -50.9, // captures
      70.3, // moves that go back
     128.0, // changes of piece
      -0.7, // last move's profit
     -10.9, // last move's length
      30.0, // replies that take
      66.9, // distance between moves
     -60.2, // same square again
    -134.7, // back-rank mate
     133.1, // hanging piece
     -41.6, // fork
      31.4, // pin
      -8.7, // skewer
       9.0, // discovered attack
      26.5, // deflection
      37.6, // attraction
      13.9, // sacrifice
    -157.0, // promotion
];
