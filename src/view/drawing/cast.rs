//! The art of the eight characters, each in a square of 100 units. A face is symmetrical, so only
//! its right half is given: x is from its axis, and y from the top.

use super::faces::Form::*;
use super::faces::Part::*;
use super::faces::{Face, INK, Part};

/// The weakest first.
pub const CAST: [Face; 8] = [CHICK, MOUSE, RABBIT, FOX, BEAR, WOLF, OWL, DRAGON];

const WHITE: u32 = 0xffffff;
const CREAM: u32 = 0xffe6b8;
const PINK: u32 = 0xff80b0;
const YELLOW: u32 = 0xffdc3c;
const ORANGE: u32 = 0xff8410;

const EYES: Part = Eyes((18.0, 56.0), 6.0);
const SMILE: Part = Line("M0 73 L0 78 C2 83 9 83 11 78");

const CHICK: Face = Face {
    backdrop: 0x5fb4ee,
    parts: &[
        Solid(Pair("M0 28 C2 16 10 8 19 11 C20 19 14 25 8 30 Z"), YELLOW),
        Solid(Half("M0 3 C8 8 8 20 4 30 L0 30"), YELLOW),
        Solid(Oval((0.0, 60.0), (41.0, 36.0)), YELLOW),
        Detail(Oval((28.0, 70.0), (7.0, 5.0)), 0xffac6c),
        Solid(Half("M0 61 C6 61 11 64 14 68 C10 75 5 81 0 84"), ORANGE),
        Line("M0 73 C5 73 10 71 14 68"),
        EYES,
    ],
};

const MOUSE: Face = Face {
    backdrop: 0x2f8f86,
    parts: &[
        Solid(Oval((27.0, 26.0), (21.0, 21.0)), 0xbcbcc0),
        Patch(Oval((28.0, 26.0), (13.0, 13.0)), PINK),
        Solid(Half("M0 32 C20 32 33 44 33 60 C33 76 14 94 0 94"), 0xbcbcc0),
        Detail(Oval((23.0, 69.0), (5.5, 4.0)), 0xe4b0ba),
        Line("M0 77 L0 81 C2 85 7 85 9 82 M16 75 L44 71 M15 79 L42 84"),
        Solid(Oval((0.0, 73.0), (7.0, 5.5)), 0xff6f91),
        Eyes((15.0, 56.0), 5.6),
    ],
};

const RABBIT: Face = Face {
    backdrop: 0x62b25a,
    parts: &[
        Solid(Pair("M7 48 C1 28 6 2 20 2 C35 2 34 30 26 50 Z"), WHITE),
        Patch(Pair("M14 40 C10 27 13 10 19.5 10 C26 10 26 28 21 40 Z"), PINK),
        Solid(Half("M0 39 C22 39 33 51 36 67 C40 87 20 96 0 96"), WHITE),
        Detail(Oval((26.0, 76.0), (6.0, 4.5)), 0xffd0d8),
        Line("M0 75 L0 89 L5.5 89 L5.5 83 M0 79 C2 84 10 84 12 79"),
        Solid(Half("M0 69 C9 69 8 73 0 78"), 0xff6f91),
        Eyes((17.0, 61.0), 5.6),
    ],
};

const FOX: Face = Face {
    backdrop: 0x2c6e8c,
    parts: &[
        Solid(Pair("M8 30 C16 16 27 7 39 4 C44 18 42 34 37 48 Z"), ORANGE),
        Patch(Pair("M20 28 C24 21 29 16 35 13 C37 21 36 29 34 37 Z"), 0x7a3410),
        Solid(Half("M0 25 C24 25 38 38 41 54 L48 66 C36 80 16 84 8 92 C5 95 2 95 0 95"), WHITE),
        Patch(Half("M0 25 C24 25 38 38 41 54 L46 63 C30 60 12 66 7 84 L0 84"), ORANGE),
        Line("M0 25 C24 25 38 38 41 54 L48 66 M13 79 C16 79 19 77 20 75"),
        Patch(Oval((0.0, 83.0), (8.0, 6.0)), INK),
        Eyes((18.0, 54.0), 5.6),
    ],
};

const BEAR: Face = Face {
    backdrop: 0x9cd48c,
    parts: &[
        Solid(Oval((30.0, 22.0), (15.0, 15.0)), 0xac6428),
        Patch(Oval((30.0, 22.0), (7.5, 7.5)), CREAM),
        Solid(Half("M0 20 C26 20 43 38 43 61 C43 84 24 95 0 95"), 0xac6428),
        Patch(Oval((0.0, 74.0), (20.0, 16.0)), CREAM),
        SMILE,
        Patch(Half("M0 63 C13 63 11 72 0 75"), INK),
        Eyes((19.0, 49.0), 5.6),
    ],
};

const WOLF: Face = Face {
    backdrop: 0x30307c,
    parts: &[
        Solid(Pair("M9 28 L30 2 C38 14 40 28 37 44 Z"), 0x8c96a8),
        Patch(Pair("M20 27 L29 14 C32 20 33 27 32 34 Z"), 0xe8ecf4),
        Solid(
            Half("M0 23 C20 23 35 31 39 47 L45 63 L40 63 L44 76 L35 76 L35 84 L17 88 L0 96"),
            0x8c96a8,
        ),
        Patch(
            Half("M0 58 C8 58 8 67 16 67 C26 67 32 63 38 65 L33 74 L33 82 L16 86 L0 94"),
            0xe8ecf4,
        ),
        Patch(Oval((15.0, 40.0), (5.0, 2.8)), 0xe8ecf4),
        Detail(Oval((18.0, 53.0), (8.5, 7.5)), YELLOW),
        SMILE,
        Patch(Half("M0 65 C12 65 11 73 0 76"), INK),
        Eyes((18.0, 53.0), 5.6),
    ],
};

const OWL: Face = Face {
    backdrop: 0x6c4c9c,
    parts: &[
        Solid(
            Half("M0 20 C12 20 20 19 26 16 L42 5 C44 16 43 24 40 31 C52 66 40 96 0 96"),
            0xb4783c,
        ),
        Patch(Oval((19.0, 50.0), (21.0, 21.0)), CREAM),
        Solid(Oval((19.0, 50.0), (13.0, 13.0)), YELLOW),
        Line("M0 88 C2 88 4 87 5 85 M12 80 C14 85 20 85 22 80 M3 31 C12 24 24 25 34 19"),
        Solid(Half("M0 58 C4 58 7 61 7 64 C7 69 3 74 0 78"), ORANGE),
        Eyes((19.0, 50.0), 8.0),
    ],
};

const DRAGON: Face = Face {
    backdrop: 0x8c2430,
    parts: &[
        Solid(Pair("M14 28 C22 22 28 14 29 3 C40 12 39 28 30 38 Z"), CREAM),
        Solid(Pair("M30 42 L48 35 L44 47 L49 54 L42 58 L44 66 L30 66 Z"), ORANGE),
        Solid(Half("M0 7 L9 26 L0 26"), ORANGE),
        Solid(Half("M0 22 C22 22 35 32 35 50 C35 60 32 66 28 72 L0 72"), 0x48b048),
        Solid(Half("M0 60 C10 60 12 57 19 59 C30 62 34 70 33 78 C31 92 16 96 0 96"), 0x98dc70),
        Solid(Pair("M11 84 L15 92 L19 82 Z"), WHITE),
        Line("M0 85 C10 85 20 83 25 78"),
        Patch(Oval((11.0, 70.0), (3.6, 3.6)), 0x1c6428),
        Detail(Oval((17.0, 45.0), (9.5, 9.5)), WHITE),
        Eyes((16.0, 46.0), 6.0),
    ],
};
