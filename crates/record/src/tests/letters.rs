//! Piece letters in every language, and the encodings that they and names come in.

use encoding_rs::*;

use super::{cause, doubts, moves, movetext, only, outline};
use crate::{Cause, Doubt, Given, LANGUAGES, Language, Reader};

/// Every piece moves, and a pawn is promoted.
const GAME: &str =
    "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 Bf5 5. bxa8=Q Qb6 6. Ke2 h5 7. Nc3 Rh6 *";

fn translated(language: &Language) -> String {
    let initials = language.initials();
    let initials: Vec<&str> = initials.split(' ').collect();
    let own = |sign: char| "KQRBN".find(sign).map_or(sign.into(), |at| initials[at].to_owned());
    GAME.chars().map(own).collect()
}

fn given(given: Given, file: &[u8]) -> String {
    Reader::with(file, given).next().unwrap().unwrap().to_string()
}

#[test]
fn a_game_reads_the_same_in_every_language() {
    for language in &LANGUAGES {
        let game = translated(language);
        assert_eq!((moves(&game), doubts(&game)), (GAME.into(), vec![]), "{game}");
    }
}

#[test]
fn a_letter_that_could_be_a_pawns_is_decided_by_the_whole_game() {
    assert_eq!(moves("1. d4 d5 2. Pf3 Pf6 3. Dd3"), "1. d4 d5 2. Nf3 Nf6 3. Qd3 *");
    assert_eq!(moves("1. Pe4 Pe5 2. Pf3"), "1. e4 e5 2. f3 *");
    assert_eq!(moves("1. Pf3 Nf6"), "1. f3 Nf6 *");
    assert_eq!(moves("1. Pe4 Cf6"), "1. e4 Nf6 *");
    let capture = |last: &str| moves(&format!("1. e4 b5 2. a4 a6 3. Axb5 {last}"));
    assert_eq!(capture("Cf6"), "1. e4 b5 2. a4 a6 3. Bxb5 Nf6 *");
    assert_eq!(capture("Nf6"), "1. e4 b5 2. a4 a6 3. axb5 Nf6 *");
}

#[test]
fn two_legal_readings_that_differ_are_named_until_one_is_chosen() {
    for (file, written, expected) in [
        ("1. d4 d5 2. Pf3 Pf6", "Pf3", [("en", "f3"), ("nl", "Nf3")]),
        ("1. e4 e5 2. Se2", "Se2", [("de", "Ne2"), ("cs", "Be2")]),
    ] {
        let Cause::TwoReadings(both) = cause(file) else { panic!("{file}") };
        assert_eq!(both.written.text, written);
        for ((language, meant), (code, mv)) in both.readings.iter().zip(expected) {
            assert_eq!((language.code(), meant.as_str()), (code, mv));
            let chosen = Given { language: Language::from_code(code), encoding: None };
            assert!(given(chosen, file.as_bytes()).contains(&format!("2. {mv} ")));
        }
    }
}

#[test]
fn standard_letters_are_english_and_only_r_is_doubted() {
    let from_rook = |moves: &str| format!("[FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"] {moves}");
    assert!(matches!(doubts(from_rook("Rf1"))[..], [Doubt::TwoReadings(_)]));
    let Cause::Illegal { legal_in, .. } = cause("1. e4 e5 2. Re2") else { panic!() };
    assert_eq!(legal_in, Language::from_code("fr"));
    assert_eq!([doubts(from_rook("Rh2")), doubts("1. e4 e5 2. Ne2")], [vec![], vec![]]);
    // A Romanian bishop could go there, but a wrong English move is far likelier.
    let Cause::Illegal { legal_in, .. } = cause("1. e4 e5 2. Nc4") else { panic!() };
    assert_eq!(legal_in, Language::from_code("ro"));
}

#[test]
fn letters_go_by_the_other_games_of_the_file() {
    let [english, french, german, dutch] =
        ["en", "fr", "de", "nl"].map(|code| translated(Language::from_code(code).unwrap()));
    let both = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Rd1 *";
    for (other, game, read) in [
        (&french, both, "1. Kd1 *"),
        (&english, both, "1. Rd1 *"),
        (&german, both, "1. Rd1 *"),
        (&french, "1. e4 e5 2. Re2 *", "1. e4 e5 2. Ke2 *"),
        (&english, "1. e4 e5 2. Re2 *", "fails"),
        (&french, "1. a4 e5 2. Ra3 *", "fails"),
        (&french, "1. a4 Nf6 2. Ra3 *", "1. a4 Nf6 2. Ra3 *"),
        (&german, "1. e4 e5 2. Se2 *", "1. e4 e5 2. Ne2 *"),
        (&dutch, "1. d4 d5 2. Pf3 *", "1. d4 d5 2. Nf3 *"),
        (&english, "1. d4 d5 2. Pf3 *", "1. d4 d5 2. f3 *"),
    ] {
        let file = format!("{game}\n\n1. d4 *\n\n{other}\n\n{game}\n\n");
        let games = outline(&file);
        assert!(games[0].contains(read) && games[3].contains(read), "{games:?}");
        assert_eq!(games[2], GAME);
        let mut reader = Reader::new(file.as_bytes());
        reader.nth(2);
        assert_eq!(Reader::new(file.as_bytes()).resume(&reader.bookmark()).next(), reader.next());
    }
    assert_eq!(doubts(format!("{both}\n{english}")), []);
}

#[test]
fn a_fault_is_told_in_the_language_of_its_game() {
    let Cause::Illegal { written, .. } = cause("1. e4 e5 2. Sc4 Sc6 3. Lb5") else { panic!() };
    assert_eq!((written.text.as_str(), written.language.code()), ("Sc4", "de"));
}

#[test]
fn letters_that_look_alike_and_capitals_are_read() {
    let standard = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Qd6 6. Kh1 *";
    for game in [
        "1. е4 е5 2. Kf3 Кс6 3. Cb5 а6 4. Схс6 dc 5. О-О Фd6 6. Kph1",
        "1. E4 E5 2. SF3 SC6 3. LB5 A6 4. LXC6 D7XC6 5. O-O DD6 6. KH1",
        "1. e4 e5 2. sf3 S c6 3. Lf1-b5 a6 4. L:c6 dxc6 5. 0-0 Dd6 6. Kh1",
    ] {
        assert_eq!(moves(game), standard, "{game}");
    }
}

#[test]
fn an_old_encoding_is_found_and_named() {
    for (encoding, white, black) in [
        (WINDOWS_1251, "Иванов, Пётр", "Смирнова, Анна"),
        (WINDOWS_1251, "Иванов", "Smith"),
        (KOI8_U, "Иванов, Пётр", "Смирнова, Анна"),
        (IBM866, "Иванов, Пётр", "Смирнова, Анна"),
        (WINDOWS_1250, "Dvořák, Jiří", "Šťastný, Tomáš"),
        (WINDOWS_1250, "Wiśniewski, Paweł", "Dąbrowska, Małgorzata"),
        (WINDOWS_1250, "Ljubojević", "Ada"),
        (WINDOWS_1250, "Wiśniewski", "Ada"),
        (WINDOWS_1254, "Yılmaz, Ayşe", "Doğan, Barış"),
        (WINDOWS_1253, "Παπαδόπουλος", "Γεωργίου, Ελένη"),
        (WINDOWS_1252, "Zoé", "Hélène"),
        (WINDOWS_1252, "Muñoz", "Peña"),
        (WINDOWS_1252, "Müller, Jürgen", "Weiß"),
        (WINDOWS_1252, "Sørensen", "Åberg"),
        (WINDOWS_1252, "João", "Gonçalves"),
        (WINDOWS_1252, "Lefèvre", "Ada"),
        (WINDOWS_1252, "Niccolò", "Ada"),
        (WINDOWS_1252, "Noël", "Anaïs"),
        (WINDOWS_1252, "Émile", "Benoît"),
        (WINDOWS_1252, "O’Neill", "Ada – Ben"),
        (WINDOWS_1252, "Þórsson", "Guðmundur"),
        (WINDOWS_1252, "½", "Ada"),
    ] {
        let text = format!("[White \"{white}\"]\n[Black \"{black}\"]\n1. e4 *\n");
        let file = encoding.encode(&text).0;
        assert_eq!(only(&file), only(&text));
        assert_eq!(doubts(&file), [Doubt::Encoding(encoding.name())], "{white}");
        assert_eq!(doubts(&text), []);
    }
}

#[test]
fn cyrillic_and_greek_moves_are_read_in_old_encodings() {
    let russian = translated(Language::from_code("ru").unwrap());
    for encoding in [WINDOWS_1251, KOI8_R, IBM866] {
        let with_name = format!("[White \"Иванов, Пётр\"]\n{russian}");
        assert_eq!(movetext(&only(encoding.encode(&with_name).0)), GAME);
        let bare = encoding.encode(&russian).0;
        assert_eq!(movetext(&only(&bare)), GAME, "{encoding:?}");
        assert!(
            given(Given { language: None, encoding: Some(encoding) }, &bare).contains("bxa8=Q")
        );
    }
    let greek = translated(Language::from_code("el").unwrap());
    assert_eq!(movetext(&only(WINDOWS_1253.encode(&greek).0)), GAME);
    let draughts = WINDOWS_1251.encode("[White \"Иванов\"] 1. 32-28 19-23 2. 28х19").0;
    assert_eq!(movetext(&only(draughts)), "1. 32-28 19-23 2. 28x19 *");
}

#[test]
fn a_named_encoding_is_obeyed() {
    let named = Given { language: None, encoding: Some(ISO_8859_2) };
    assert!(given(named, b"[White \"Ko\xE8ka\"] *").contains("Kočka"));
    let wide: Vec<u8> = "[White \"Zoé\"] *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(given(Given { encoding: Some(UTF_16LE), ..named }, &wide).contains("Zoé"));
}

#[test]
fn the_first_accent_decides_however_late_it_comes() {
    let ascii = format!("1. d4 {{{}}} *\n", "word ".repeat(200)).repeat(1200);
    for (encoding, name) in [(WINDOWS_1252, "Lefèvre"), (WINDOWS_1251, "Иванов"), (UTF_8, "Zoé")]
    {
        let last = format!("[White \"{name}\"] 1. e4 *");
        let file = [ascii.as_bytes(), &encoding.encode(&last).0].concat();
        assert_eq!(Reader::new(&file[..]).last(), Some(Ok(only(&last))));
    }
}

#[test]
fn no_move_is_lost_to_bytes_that_the_encoding_does_not_fit() {
    let padding = format!("1. d4 {{{}}} *\n", "word ".repeat(200)).repeat(400);
    for (encoding, words) in [
        (UTF_8, "Zoé"),
        (SHIFT_JIS, "これはとてもよいてです"),
        (GBK, "这是一步好棋"),
        (EUC_KR, "아주 좋은 수입니다"),
    ] {
        let first = format!("1. c4 {{{words}}} *\n{padding}");
        let file =
            [&encoding.encode(&first).0[..], b"1. e4 {caf\xE9} e5 {\xE9t\xE9} 2. Nf3 *"].concat();
        let mut reader = Reader::new(&file[..]);
        assert!(reader.next().unwrap().unwrap().to_string().contains(words), "{words}");
        reader.nth(399);
        let last = reader.next_raw().unwrap().summary().unwrap();
        let doubt = if encoding == UTF_8 { Doubt::Malformed } else { Doubt::Encoding };
        assert_eq!((last.plies, &last.warnings[0].doubt), (3, &doubt(encoding.name())));
    }
}
