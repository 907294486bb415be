//! Compressed files: what is read, and what is refused.

use std::io::{Cursor, Seek, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use zip::CompressionMethod::{self, Deflated, Stored};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{cause, outline, read};
use crate::{Cause, Given, RATIO_ALLOWANCE, Reader};

const CHESS: &[u8] = b"[White \"Ada\"]\r\n1. e4 e5 1-0\r\n";
const DRAUGHTS: &[u8] = b"[White \"Zo\xE9\"]\n1. 32-28 19-23";
const BOTH: [&str; 2] = ["1. e4 e5 1-0", "1. 32-28 19-23 *"];

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, CompressionLevel::Fastest)
}

/// A zstd frame with a window of `1 << log` bytes, which unpacks to `blocks` times 128 KiB of spaces.
fn zstd_of_spaces(log: u8, blocks: usize) -> Vec<u8> {
    let block = |is_last: bool| [2 | u8::from(is_last), 0, 0x10, b' '];
    let blocks = (1..=blocks).flat_map(|number| block(number == blocks));
    [0x28, 0xB5, 0x2F, 0xFD, 0, (log - 10) << 3].into_iter().chain(blocks).collect()
}

/// An archive. If it `is_streamed`, as macOS and web servers write them, sizes follow their members.
fn zip(members: &[(&str, &[u8])], is_streamed: bool, method: CompressionMethod) -> Vec<u8> {
    fn write(
        mut archive: ZipWriter<impl Write + Seek>,
        members: &[(&str, &[u8])],
        method: CompressionMethod,
    ) {
        for (name, bytes) in members {
            archive
                .start_file(name, SimpleFileOptions::default().compression_method(method))
                .unwrap();
            archive.write_all(bytes).unwrap();
        }
        archive.finish().unwrap();
    }
    let mut file = Cursor::new(Vec::new());
    match is_streamed {
        true => write(ZipWriter::new_stream(&mut file), members, method),
        false => write(ZipWriter::new(&mut file), members, method),
    }
    file.into_inner()
}

/// An archive whose headers have these `flags` and this number of a `method`.
fn zip_claiming(flags: u8, method: u8) -> Vec<u8> {
    let mut file = zip(&[("a.pgn", CHESS)], false, Deflated);
    let index = memchr::memmem::find(&file, b"PK\x01\x02").unwrap();
    for at in [6, index + 8] {
        (file[at], file[at + 2]) = (flags, method);
    }
    file
}

#[test]
fn parts_that_were_joined_are_all_read() {
    let skippable = b"\x50\x2A\x4D\x18\x04\0\0\0size".to_vec();
    assert_eq!(outline([gzip(CHESS), gzip(DRAUGHTS), vec![0; 9]].concat()), BOTH);
    assert_eq!(outline([skippable.clone(), zstd(CHESS), skippable, zstd(DRAUGHTS)].concat()), BOTH);
}

#[test]
fn the_members_of_an_archive_that_hold_games_are_read_in_turn() {
    let wide: Vec<u8> =
        [0xFF, 0xFE].into_iter().chain(CHESS.iter().flat_map(|&sign| [sign, 0])).collect();
    let members = [
        ("games/", &b""[..]),
        ("read me.txt", b"Play 1. d4 d5 with us.\n\n1-0 is a win."),
        ("games/A.PGN", &wide),
        ("__MACOSX/games/._A.PGN", b"\0\x05\x16\x07\0\x02\0\0"),
        ("logo.png", &[0x89, 0, 1, 2].repeat(40_000)),
        ("round 2", DRAUGHTS),
    ];
    for (is_streamed, method) in
        [(false, Stored), (false, Deflated), (true, Stored), (true, Deflated)]
    {
        let file = zip(&members, is_streamed, method);
        assert_eq!(outline(&file), BOTH, "{is_streamed} {method}");
        let seeking = Reader::seeking(Cursor::new(file.clone()), Given::default());
        assert_eq!(seeking.collect::<Vec<_>>(), read(file));
    }
    assert_eq!(cause(zip(&members[..2], false, Deflated)), Cause::NoGame);
}

#[test]
fn packed_members_are_read_or_named() {
    let inner = zip(&[("a.pgn", CHESS), ("b.pdn.zst", &zstd(DRAUGHTS))], true, Deflated);
    let long = [CHESS, &b" ".repeat(200_000)].concat();
    let members = [
        ("a.pgn.gz", &gzip(&long)[..]),
        ("Old.pgn.xz", b"\xFD7zXZ\0"),
        ("logo.svg.gz", &gzip(b"<svg/>")),
        ("empty.zip", &zip(&[], false, Stored)),
        ("inner.zip", &inner),
        ("more.7z", b"7z\xBC\xAF"),
        ("b.pdn", DRAUGHTS),
    ];
    for method in [Stored, Deflated] {
        let file = zip(&members, false, method);
        assert_eq!(outline(&file)[..4], [BOTH[0], BOTH[0], BOTH[1], BOTH[1]]);
        let unread = Cause::Unread(vec!["Old.pgn.xz".into(), "more.7z".into()]);
        assert_eq!(read(&file).split_off(4).pop().map(|it| *it.unwrap_err().cause), Some(unread));
    }
    let half = zstd_of_spaces(17, 200);
    assert_eq!(
        cause(zip(&[("a.pgn.zst", &half), ("b.pgn.zst", &half)], false, Deflated)),
        Cause::CompressionRatio
    );
    assert_eq!(
        cause(zip(&[("a.gz", &gzip(CHESS)[..20])], false, Deflated)),
        Cause::Damaged("gzip")
    );
}

#[test]
fn a_long_file_is_read_across_chunks_and_from_a_bookmark() {
    let text: String = (0..4000).map(|n| format!("[Round \"{n}\"]\n1. d4 {{{n}}} *\n")).collect();
    let (text, last) = (text.as_bytes(), read(&text).pop());
    for file in [gzip(text), zstd(text), zip(&[("a.pgn", text)], true, Stored)] {
        let mut reader = Reader::new(&file[..]);
        (1..4000).for_each(|_| _ = reader.next_raw());
        assert_eq!(Reader::new(&file[..]).resume(&reader.bookmark()).next(), last);
    }
}

#[test]
fn a_file_that_is_cut_or_changed_is_never_taken_for_whole() {
    let member = [("a.pgn", CHESS)];
    let files =
        [gzip(CHESS), zstd(CHESS), zip(&member, false, Stored), zip(&member, true, Deflated)];
    for (name, file) in ["gzip", "zstd", "zip", "zip"].into_iter().zip(files) {
        let mut changed = file.clone();
        changed[if name == "zip" { 40 } else { file.len() - 20 }] ^= 1;
        for broken in (4..file.len()).map(|length| &file[..length]).chain([&changed[..]]) {
            let last = read(broken).pop().unwrap().unwrap_err();
            assert_eq!(*last.cause, Cause::Damaged(name), "{broken:?}");
        }
    }
}

#[test]
fn a_bomb_is_refused_once_it_has_unpacked_past_the_limit() {
    let free = (RATIO_ALLOWANCE >> 17) as usize;
    let after_game = |blocks| outline([zstd(CHESS), zstd_of_spaces(17, blocks)].concat());
    assert_eq!(after_game(free - 1), BOTH[..1]);
    // This one would unpack to 128 GiB.
    let bomb = zstd_of_spaces(17, 1 << 20);
    assert_eq!(
        read(bomb).pop().map(|last| *last.unwrap_err().cause),
        Some(Cause::CompressionRatio)
    );
}

#[test]
fn what_cannot_be_unpacked_says_why() {
    assert_eq!(cause(zstd_of_spaces(25, 1)), Cause::NoGame);
    assert_eq!(cause(zstd_of_spaces(26, 1)), Cause::Window(32 << 20));
    assert_eq!(cause(zip_claiming(1, 8)), Cause::Password);
    assert_eq!(cause(zip_claiming(0, 14)), Cause::ZipMethod);
    assert_eq!(cause((0..5).fold(CHESS.to_vec(), |it, _| gzip(&it))), Cause::Format("gzip"));
    assert_eq!(cause(gzip(&[&[0; 257][..], b"ustar\0"].concat())), Cause::Format("tar"));
}
