//! The part of a terminal that answers questions and shows pictures. It is as unforgiving as the
//! worst real one: a kitty image outlives any clearing, and the others any text but that of their
//! own cells.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

/// Stands in the cells that a sixel or iTerm2 image has taken.
const TAKEN: &str = "▒";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm2,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

/// A column and a row.
type Cell = (u16, u16);
/// What is seen in each cell that shows a picture.
pub type Seen = BTreeMap<Cell, Image>;

#[derive(Default)]
pub struct Pictures {
    /// With none, no question is answered.
    pub protocol: Option<Protocol>,
    /// The width and the height of a cell, in pixels.
    pub cell: (usize, usize),
    /// The same by the window's size as the system has it, which is 0x0 if it was given none.
    pub system_cell: (u16, u16),
    /// What it calls itself, if anything.
    pub name: Option<&'static str>,
    /// Questions that it answers in its own way.
    pub quirks: Vec<(&'static str, &'static str)>,
    /// The answers that have not been sent yet.
    pub answers: String,
    pub holds_answers: bool,
    pub bytes: usize,
    pub frames: usize,
    /// For each time that the program has left its screen, the cells that still had a picture.
    pub left_behind: Vec<usize>,
    /// Kitty's images by their ids, each cut into cells.
    layers: BTreeMap<u32, BTreeMap<Cell, Image>>,
    /// The keys and the data of a kitty image that has not ended.
    partial: (String, String),
    inked: BTreeMap<Cell, Image>,
}

impl Pictures {
    pub fn new(protocol: Protocol, cell: (usize, usize)) -> Pictures {
        let name = (protocol == Protocol::Iterm2).then_some("WezTerm 20240203");
        Pictures { protocol: Some(protocol), cell, name, ..Pictures::default() }
    }

    pub fn named(self, name: &'static str) -> Pictures {
        Pictures { name: Some(name), ..self }
    }

    /// Has it give the system the window's true size in pixels.
    pub fn measured(mut self) -> Pictures {
        self.system_cell = (self.cell.0 as u16, self.cell.1 as u16);
        self
    }

    /// Has it give `answer` to the question that starts so.
    pub fn answering(mut self, question: &'static str, answer: &'static str) -> Pictures {
        self.quirks.push((question, answer));
        self
    }

    pub fn late(self) -> Pictures {
        Pictures { holds_answers: true, ..self }
    }

    pub fn seen(&self, screen: &vt100::Screen) -> Seen {
        let is_taken =
            |&(&(x, y), _): &(&Cell, _)| screen.cell(y, x).is_some_and(|it| it.contents() == TAKEN);
        let all = self.inked.iter().filter(is_taken).chain(self.layers.values().flatten());
        all.map(|(&cell, image)| (cell, image.clone())).collect()
    }

    /// Takes whole escape codes and text.
    pub fn process(&mut self, bytes: &[u8], parser: &mut vt100::Parser) {
        self.bytes += bytes.len();
        let Some(protocol) = self.protocol else { return parser.process(bytes) };
        for code in bytes.chunk_by(|_, &next| next != 0x1b) {
            let text = String::from_utf8_lossy(code);
            let (row, column) = parser.screen().cursor_position();
            if let Some((_, answer)) = self.quirks.iter().find(|it| text.starts_with(it.0)) {
                self.answers += answer;
            } else if let Some(command) = text.strip_prefix("\x1b_G") {
                self.kitty(command, (column, row));
            } else if let Some(data) = text.strip_prefix("\x1bP0;1q") {
                self.ink(Protocol::Sixel, &Image::from_sixel(data), parser);
            } else if let Some(file) = text.strip_prefix("\x1b]1337;File=inline=1;") {
                let data = file.split_once(':').unwrap().1.trim_end_matches('\x07');
                self.ink(
                    Protocol::Iterm2,
                    &Image::from_png(&BASE64_STANDARD.decode(data).unwrap()),
                    parser,
                );
            } else {
                self.frames += usize::from(text.starts_with("\x1b[?2026l"));
                if text.starts_with("\x1b[?1049l") {
                    self.left_behind.push(self.seen(parser.screen()).len());
                }
                self.answers += &match (&*text, protocol) {
                    ("\x1b[>q", _) => {
                        self.name.map(|name| format!("\x1bP>|{name}\x1b\\")).unwrap_or_default()
                    }
                    ("\x1b[16t", _) => format!("\x1b[6;{};{}t", self.cell.1, self.cell.0),
                    ("\x1b[5n", _) => "\x1b[0n".into(),
                    ("\x1b[c", Protocol::Sixel) => "\x1b[?62;4c".into(),
                    ("\x1b[c", _) => "\x1b[?62c".into(),
                    _ => String::new(),
                };
                parser.process(code);
            }
        }
    }

    fn kitty(&mut self, command: &str, corner: Cell) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        assert!(data.len() <= 4096);
        self.partial.0 += &format!("{keys},");
        self.partial.1 += data;
        if keys.contains("m=1") {
            return;
        }
        let (keys, data) = std::mem::take(&mut self.partial);
        let value =
            |key: &str| keys.split(',').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
        let number = |key| value(key).unwrap().parse::<u32>().unwrap();
        match (value("a").unwrap(), value("d")) {
            ("q", _) if self.protocol == Some(Protocol::Kitty) => {
                self.answers += "\x1b_Gi=31;OK\x1b\\"
            }
            ("q", _) => {}
            ("d", Some("A")) => self.layers.clear(),
            ("d", Some("I")) => drop(self.layers.remove(&number("i")).unwrap()),
            ("T", _) => {
                let cells =
                    self.cut(&Image::from_png(&BASE64_STANDARD.decode(data).unwrap()), corner);
                assert_eq!(cells.len() as u32, number("c") * number("r"));
                self.layers.insert(number("i"), cells);
            }
            _ => panic!("kitty does not know {keys}"),
        }
    }

    fn ink(&mut self, protocol: Protocol, image: &Image, parser: &mut vt100::Parser) {
        assert_eq!(Some(protocol), self.protocol);
        let (row, column) = parser.screen().cursor_position();
        for ((x, y), part) in self.cut(image, (column, row)) {
            assert!(y + 1 < parser.screen().size().0.get(), "an image on the last row scrolls");
            parser.process(format!("\x1b[{};{}H{TAKEN}", y + 1, x + 1).as_bytes());
            self.inked.insert((x, y), part);
        }
    }

    fn cut(&self, image: &Image, corner: Cell) -> BTreeMap<Cell, Image> {
        let ((across, down), height) = (self.cell, image.pixels.len() / image.width);
        assert_eq!((image.width % across, height % down), (0, 0));
        let cells = (0..height / down).flat_map(|y| (0..image.width / across).map(move |x| (x, y)));
        let part = |(x, y): (usize, usize)| {
            (
                (corner.0 + x as u16, corner.1 + y as u16),
                image.part((x * across, y * down), self.cell),
            )
        };
        cells.map(part).collect()
    }
}

impl Image {
    pub fn part(&self, (x, y): (usize, usize), (width, height): (usize, usize)) -> Image {
        let rows = self.pixels.chunks(self.width).skip(y).take(height);
        Image { width, pixels: rows.flat_map(|row| row[x..x + width].iter().copied()).collect() }
    }

    /// Whether the two look alike, allowing for a palette and for the smoothing of edges.
    pub fn resembles(&self, other: &Image) -> bool {
        let pairs = self.pixels.iter().zip(&other.pixels);
        let unlike = pairs.filter(|(a, b)| (0..3).any(|part| a[part].abs_diff(b[part]) > 24));
        self.pixels.len() == other.pixels.len() && unlike.count() * 50 <= self.pixels.len()
    }

    pub fn from_png(file: &[u8]) -> Image {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Image { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    fn from_sixel(mut data: &str) -> Image {
        let (mut width, mut pixels, mut palette) = (0, Vec::new(), [None; 256]);
        let (mut x, mut y, mut colour, mut repeat) = (0, 0, None, 1);
        while let Some(command) = data.bytes().next() {
            let end = data[1..].find(|sign: char| !sign.is_ascii_digit() && sign != ';');
            let (numbers, rest) = data[1..].split_at(end.unwrap_or(data.len() - 1));
            let numbers: Vec<usize> =
                numbers.split_terminator(';').map(|it| it.parse().unwrap()).collect();
            data = rest;
            match (command, &numbers[..]) {
                (b'"', &[1, 1, across, down]) => {
                    (width, pixels) = (across, vec![None; across * down])
                }
                (b'#', &[index, 2, red, green, blue]) => {
                    palette[index] = Some([red, green, blue].map(|part| (part * 255 / 100) as u8));
                }
                (b'#', &[index]) => colour = palette[index],
                (b'!', &[count]) => repeat = count,
                (b'$', []) => x = 0,
                (b'-', []) => (x, y) = (0, y + 6),
                (b'?'..=b'~', []) => {
                    for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                        pixels[(y + row) * width..][..width][x..x + repeat].fill(colour);
                    }
                    x += std::mem::replace(&mut repeat, 1);
                }
                _ => panic!("{} is no sixel command", char::from(command)),
            }
        }
        Image { width, pixels: pixels.into_iter().map(Option::unwrap).collect() }
    }
}
