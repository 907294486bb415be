//! What must hold of each reader, whatever it is given: see `docs/maintaining/testing.md`.

use damier_record::{AnyRecord, Reader, Reading, read_position};
use damier_rules::{Letters, Rules};

/// Checking agrees with building, and what is read is written so that it reads back as itself.
pub fn records(file: &[u8]) {
    // A space before each line end cuts each run of standard moves short, and changes nothing.
    if let Some(text) = str::from_utf8(file).ok().filter(|text| is_plain(text)) {
        let games = |text: &str| {
            let games = Reader::new(text.as_bytes());
            games.map(|game| game.map_err(|fault| fault.line)).collect::<Vec<_>>()
        };
        assert_eq!(games(text), games(&text.replace('\n', " \n")));
    }
    let mut reader = Reader::new(file);
    while let Some(raw) = reader.next_raw() {
        let reading = raw.read().and_then(Reading::whole);
        let checked = raw.summary().map(|summary| summary.warnings);
        assert_eq!(checked, reading.clone().map(|reading| reading.warnings));
        let Ok(Reading { record, .. }) = reading else { continue };
        let text = record.to_string();
        assert!(!text.contains(|sign: char| sign.is_control() && sign != '\n'));
        let again: Vec<_> = Reader::new(text.as_bytes()).collect();
        let [Ok(again)] = &again[..] else { panic!("{text}\nreads as {again:?}") };
        assert_eq!(again.to_string(), text);
        match (&record, again) {
            (AnyRecord::Chess(a), AnyRecord::Chess(b)) => assert_eq!(a.tree, b.tree),
            (AnyRecord::Draughts(a), AnyRecord::Draughts(b)) => assert_eq!(a.tree, b.tree),
            _ => panic!("{text}\nreads as the other game"),
        }
    }
}

/// Printable lines, of which a title is told whatever a space adds to its length.
fn is_plain(text: &str) -> bool {
    text.len() < 500 && text.bytes().all(|sign| sign == b'\n' || (b' '..=b'~').contains(&sign))
}

/// A position that is read writes a FEN that reads back, and each of its moves reads back too.
pub fn fen<R: Rules>(text: &str) {
    let Ok((position, _)) = read_position::<R>(text) else { return };
    let again: R = position.to_string().parse().unwrap();
    assert_eq!(again.to_string(), position.to_string());
    assert_eq!(again.moves()[..], position.moves()[..]);
    position.status();
    for &mv in position.moves().iter().take(40) {
        for letters in [Letters::English, Letters::French] {
            assert_eq!(position.read_move(&position.write_move(mv, letters), letters), Ok(mv));
        }
        position.after(mv).status();
    }
}

/// Each line is a move, played from the FEN on the first line or else from the start. One that
/// is accepted is legal.
pub fn moves<R: Rules>(text: &str, letters: Letters) {
    let mut position: R = text.lines().next().and_then(|fen| fen.parse().ok()).unwrap_or_default();
    for line in text.lines() {
        match position.read_move(line, letters) {
            Ok(mv) => {
                assert!(position.moves().contains(&mv));
                position = position.after(mv);
            }
            Err(refusal) => assert!(!refusal.id().is_empty()),
        }
    }
}
