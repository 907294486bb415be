//! Scenes for the tests of every way of drawing one.

use damier_rules::{GameKind, Piece, Side, Square};

use super::{BoardPoint, Floating, Marks, Meaning, Scene};

/// A dark square in the middle of both boards, and others from there.
pub fn near(files: i8, ranks: i8) -> Square {
    Square::new(3u8.wrapping_add_signed(files), 3u8.wrapping_add_signed(ranks)).unwrap()
}

pub fn scene(game: GameKind, pieces: &[(Square, Piece)]) -> Scene {
    Scene::new(game, pieces.to_vec())
}

/// Each way of marking a square.
pub const MARKS: [fn(&mut Marks, Square); 14] = [
    |marks, at| marks.cursor = Some(at),
    |marks, at| marks.picked = Some(at),
    |marks, at| marks.moves |= at,
    |marks, at| marks.last |= at,
    |marks, at| marks.check |= at,
    |marks, at| marks.attackers |= at,
    |marks, at| marks.obliged |= at,
    |marks, at| marks.victims |= at,
    |marks, at| marks.fault |= at,
    |marks, at| marks.threatened |= at,
    |marks, at| marks.hint |= at,
    |marks, at| marks.stars |= at,
    |marks, at| marks.chosen |= at,
    |marks, at| marks.path = vec![near(2, 2), at],
];

/// Anything anywhere, even off the board.
pub fn random_scene(game: GameKind, rng: &mut fastrand::Rng) -> Scene {
    let square = |rng: &mut fastrand::Rng| Square::new(rng.u8(..10), rng.u8(..10)).unwrap();
    let piece =
        |rng: &mut fastrand::Rng| rng.choice(game.kinds()).unwrap().of(Side::BOTH[rng.usize(..2)]);
    let mut scene = scene(game, &[]);
    for _ in 0..20 {
        scene.pieces.push((square(rng), piece(rng)));
        rng.choice(MARKS).unwrap()(&mut scene.marks, square(rng));
    }
    scene.marks.arrows.push(Meaning::Hint.arrow((square(rng), square(rng))));
    let progress = rng.choice([-1.0, 0.4, 7.0, f32::NAN]).unwrap();
    scene.floating = Some(Floating {
        piece: piece(rng),
        place: BoardPoint::from(square(rng)).towards(square(rng).into(), progress),
        lift: 1.0,
    });
    scene
}
