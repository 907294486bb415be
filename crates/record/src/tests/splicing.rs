//! An edit that is written back changes its own bytes, and no others.

use damier_rules::{Letters, Rules, Side, chess, draughts};
use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252};
use fastrand::Rng;

use super::writing::grow;
use super::{only, read};
use crate::tree::{Glyph, NodeId, Tree, Visit};
use crate::{AnyRecord, Outcome, Record, Unspliced, splice};

type Chess = Record<chess::Position>;

fn edited(file: &[u8], number: usize, edit: impl Fn(&mut Chess)) -> Result<Vec<u8>, Unspliced> {
    let Ok(AnyRecord::Chess(old)) = read(file).remove(number - 1) else { panic!("not chess") };
    let mut new = old.clone();
    edit(&mut new);
    splice(file, number, &old, &new)
}

fn comment(text: &str) -> impl Fn(&mut Chess) {
    move |record| record.tree.notes_mut(record.tree.end()).set_prose(text)
}

fn play(record: &mut Chess, plies: usize, text: &str) {
    let parent = record.tree.ahead(NodeId::ROOT).nth(plies).unwrap();
    let mv = record.tree.position(parent).read_move(text, Letters::English).unwrap();
    record.tree.add(parent, Some(mv));
}

#[test]
fn only_the_bytes_of_one_game_change() {
    for (before, after, number) in [
        ("", "", 1),
        ("\u{FEFF}", "\n\n\n", 1),
        ("Title\n\n", "\n\nRound two\n\n[Event \"C\"]\n1.c4   1-0", 1),
        ("[Event \"A\"]\n1.e4 Ke3 0-1\n\n{Above.}\n", "\n[Event \"C\"]\n1.c4", 2),
        ("[Event \"A\"]\n1.e4 0-1", "[Event \"C\"]\n1.c4", 2),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let file =
                |new| format!("{before}[Event \"B\"]\n1.d4{new}\n*{after}").replace('\n', end);
            assert_eq!(edited(file("").as_bytes(), number, comment("é")), Ok(file(" {é}").into()));
        }
    }
}

#[test]
fn an_edit_is_made_in_the_authors_own_text() {
    let check = |file: &str, edit: &dyn Fn(&mut Chess), expected: &str| {
        let written = edited(file.as_bytes(), 1, edit).map(|it| String::from_utf8(it).unwrap());
        assert_eq!(written.as_deref(), Ok(expected));
    };
    let game = |tags: &str, moves: &str| {
        format!(
            "[White Ada]\n{tags}[Annotator \"A\"]\n[Annotator \"B\"]\n\n%x\n1.e4 {{a\n\n b}} e5!\n{moves}"
        )
    };
    let file = &game("", "2.Cf3 ; c\n(2.f4) *");
    let second =
        |record: &Chess| record.tree.children(record.tree.path(record.tree.end())[1]).to_vec();
    check(file, &|it| play(it, 3, "Nc6"), &game("", "2.Cf3 ; c\n(2.f4) 2... Cc6 *"));
    check(file, &|it| it.tree.delete(second(it)[1]), &game("", "2.Cf3 ; c\n*"));
    check(file, &|it| it.tree.promote(second(it)[1]), &game("", "2. f4 (2. Cf3 ; c\n) *"));
    check(
        file,
        &|it| it.tags.set("Black", "Ben"),
        &game("[Black \"Ben\"]\n", "2.Cf3 ; c\n(2.f4) *"),
    );
    let won = |record: &mut Chess| record.outcome = Outcome::Win(Side::White);
    check(file, &won, &game("[Result \"1-0\"]\n", "2.Cf3 ; c\n(2.f4) 1-0"));
    check("1.e4 (e5) 2.d4", &|it| play(it, 1, "c5"), "1.e4 (e5) (1... c5) 2.d4");
    check("1.e4 *\n\n{a  b}", &|it| play(it, 1, "c5"), "1.e4 {a  b} 1... c5 *");
    check("1.e4", &|it| it.tags.set("White", "Ada"), "[White \"Ada\"]\n\n1.e4");
    check("[Site \"A\"]\n\n*", &|it| play(it, 0, "e4"), "[Site \"A\"]\n\n1. e4 *");
}

#[test]
fn a_file_keeps_its_encoding_whatever_that_is_taken_for() {
    // "Hélène Müller" in CP850, which nothing here can name.
    let dos = |new: &[u8]| [b"[White \"H\x82l\x8Ane M\x81ller\"]\n1. e4", new, b" *\n"].concat();
    assert_eq!(edited(&dos(b""), 1, comment("Good")), Ok(dos(b" {Good}")));
    for (encoding, name, word) in
        [(WINDOWS_1251, "Иванов, Пётр", "ход"), (WINDOWS_1252, "Zoé", "été")]
    {
        let file = |new: &str| {
            encoding
                .encode(&format!("1. d4{new} *\n\n[White \"{name}\"]\n1. e4 *\n"))
                .0
                .into_owned()
        };
        assert_eq!(edited(&file(""), 1, comment(word)), Ok(file(&format!(" {{{word}}}"))));
        assert_eq!(edited(&file(""), 2, comment("♞")), Err(Unspliced::Encoding(encoding.name())));
    }
}

#[test]
fn a_file_that_has_changed_or_cannot_be_cut_is_refused() {
    let AnyRecord::Chess(old) = only("[Event \"B\"] d4") else { panic!("not chess") };
    assert_eq!(splice(b"[Event \"B\"] d4 d5 *", 1, &old, &old), Err(Unspliced::Changed));
    assert_eq!(splice(b"[Event \"B\"] d4 *", 2, &old, &old), Err(Unspliced::Changed));
    let one_line = b"[Event \"A\"] e4 * [Event \"B\"] d4 *";
    assert_eq!(edited(one_line, 1, comment("a")), Err(Unspliced::Form));
    let wide: Vec<u8> =
        "\u{FEFF}[Event \"B\"]\nd4 *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(edited(&wide, 1, comment("a")), Err(Unspliced::Form));
}

/// A game as somebody might type it. Each comment has a number of its own.
fn typed<R: Rules>(rng: &mut Rng, name: &str) -> String {
    let mut tree = Tree::<R>::default();
    grow(rng, &mut tree, None, 0);
    let mut text =
        format!("; above\n[White \"{name}\"]\n[Annotator  \"A\"]\n[Annotator \"B\"]\n\n");
    for (number, visit) in tree.visits().enumerate() {
        text += &match visit {
            Visit::Open(_) => "(".into(),
            Visit::Close(_) => ")".into(),
            Visit::Move(id) => {
                let ply = format!("{}", tree.ply(id));
                let ply = if tree.opens_variation(id) || rng.bool() { &ply } else { "" };
                let note = match rng.u8(..16) {
                    0 => format!(" {{#{number} {name},\n\n  again }}"),
                    1 => format!(" ; #{number}\n"),
                    2 => format!("\n%#{number}\n"),
                    3 => "!?".into(),
                    _ => String::new(),
                };
                format!("{ply}{}{note}", tree.write_move(id, Letters::English))
            }
        };
        text += rng.choice([" ", " ", "  ", "\t"]).unwrap();
    }
    text + "*\n\n{below}\n\n"
}

fn is_within(part: &[u8], whole: &[u8]) -> bool {
    let mut whole = whole.iter();
    part.iter().all(|byte| whole.any(|other| other == byte))
}

fn one_edit_leaves_all_else_as_it_was<R: Rules>(own: fn(AnyRecord) -> Option<Record<R>>) {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let names = [(UTF_8, "Zoé 高"), (WINDOWS_1252, "Zoé"), (WINDOWS_1251, "Иванов, Пётр")];
        let ((encoding, name), end) =
            (rng.choice(names).unwrap(), rng.choice(["\n", "\r\n", "\r"]));
        let games = [(); 3].map(|()| typed::<R>(rng, name).replace('\n', end.unwrap()));
        let [before, game, after] = games.map(|text| encoding.encode(&text).0.into_owned());
        let file = [&before[..], &game, &after].concat();
        let old = own(read(&file).remove(1).unwrap()).unwrap();

        let (mut new, ids) = (old.clone(), old.tree.moves().collect::<Vec<_>>());
        let (id, kind) = (rng.choice(ids).unwrap(), seed % 7);
        let reply = rng.choice(&old.tree.position(id).moves()[..]).copied();
        match kind {
            0 => new.tree.notes_mut(id).comments.push("New.\n\nWords.".into()),
            1 => new.tree.notes_mut(id).glyphs.push(Glyph(14)),
            2 => _ = new.tree.add_variation(id, reply),
            3 => new.tags.set(rng.choice(["Event", "Black", "ECO"]).unwrap(), "New"),
            4 => new.tree.delete(id),
            5 => new.tree.make_main_line(id),
            _ => new.outcome = Outcome::Draw,
        }
        let spliced = splice(&file, 2, &old, &new).unwrap_or_else(|why| panic!("{seed}: {why:?}"));
        let written = spliced.strip_prefix(&before[..]).and_then(|it| it.strip_suffix(&after[..]));
        let written = written.unwrap_or_else(|| panic!("seed {seed}"));
        assert_eq!(read(&spliced).remove(1).unwrap().to_string(), new.to_string(), "seed {seed}");
        let marks =
            |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii() || **byte == b'%').count();
        let solid =
            |bytes: &[u8]| Vec::from_iter(bytes.iter().copied().filter(u8::is_ascii_graphic));
        let is_kept = match kind {
            0..=3 => {
                is_within(&game, written) || old.tree.end() == id && marks(&game) == marks(written)
            }
            4 => {
                old.tree.children(old.tree.parent(id).unwrap()).len() > 1
                    || old.outcome != Outcome::Unknown
                    || is_within(&solid(written), &game)
            }
            _ => marks(&game) == marks(written),
        };
        assert!(
            is_kept,
            "seed {seed}\n{}\n{}",
            String::from_utf8_lossy(&game),
            String::from_utf8_lossy(written)
        );
    }
}

#[test]
fn one_edit_leaves_all_else_as_it_was_in_chess() {
    one_edit_leaves_all_else_as_it_was::<chess::Position>(|record| match record {
        AnyRecord::Chess(record) => Some(record),
        AnyRecord::Draughts(_) => None,
    });
}

#[test]
fn one_edit_leaves_all_else_as_it_was_in_draughts() {
    one_edit_leaves_all_else_as_it_was::<draughts::Position>(|record| match record {
        AnyRecord::Draughts(record) => Some(record),
        AnyRecord::Chess(_) => None,
    });
}
