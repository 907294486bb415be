//! A pseudo-terminal, and the screen that a user would see on it.

use std::io::Read;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::pty::Pty;
use super::{Home, Pictures};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";
/// Esc in its unambiguous form, which the next key cannot be mistaken for a part of.
pub const ESC: &str = "\x1b[27u";
pub const CTRL_C: &str = "\x03";

const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pty: Pty,
    parser: Arc<Mutex<vt100::Parser>>,
    pictures: Arc<Mutex<Pictures>>,
}

impl Terminal {
    pub(super) fn start(home: &Home, pictures: Pictures, program: &str, args: &[&str]) -> Terminal {
        let (pty, mut reader) = Pty::spawn(home, &pictures, program, args);
        let parser = Arc::new(Mutex::new(vt100::Parser::new(cells(24), cells(80), 0)));
        let pictures = Arc::new(Mutex::new(pictures));
        let (screen, images) = (parser.clone(), pictures.clone());
        std::thread::spawn(move || {
            let (mut bytes, mut held) = ([0; 1 << 16], Vec::new());
            while let Ok(read @ 1..) = reader.read(&mut bytes) {
                held.extend(&bytes[..read]);
                // Like a modern terminal, it shows no frame before its end.
                let last = |mark: &[u8]| held.windows(mark.len()).rposition(|bytes| bytes == mark);
                if last(FRAME_START) <= last(FRAME_END) {
                    let mut screen = screen.lock().unwrap();
                    images.lock().unwrap().process(&std::mem::take(&mut held), &mut screen);
                }
            }
        });
        let mut terminal = Terminal { pty, parser, pictures };
        terminal.wait_until("a first frame", |screen| {
            screen.rows(0, 80).last().is_some_and(|row| !row.trim().is_empty())
                || !screen.alternate_screen() && !screen.contents().is_empty()
        });
        terminal
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    /// Runs `during` while nothing is taken from the program's output.
    #[cfg(unix)]
    pub fn stalled(&mut self, during: impl FnOnce(&mut Terminal)) -> &mut Self {
        let parser = self.parser.clone();
        let _held = parser.lock().unwrap();
        during(self);
        self
    }

    #[cfg(unix)]
    pub fn is_cooked(&self) -> bool {
        self.pty.is_cooked()
    }

    #[cfg(windows)]
    pub fn console_mode(&self) -> u32 {
        self.pty.mode()
    }

    pub fn pictures(&self) -> std::sync::MutexGuard<'_, Pictures> {
        self.pictures.lock().unwrap()
    }

    /// Sends the answers that the terminal owes, unless it is holding them back.
    fn answer(&mut self) {
        if !self.pictures().holds_answers {
            let answers = std::mem::take(&mut self.pictures().answers);
            self.send(&answers);
        }
    }

    /// What is seen in each cell that shows a picture.
    pub fn seen(&self) -> super::Seen {
        let parser = self.parser.lock().unwrap();
        self.pictures().seen(parser.screen())
    }

    #[track_caller]
    pub fn wait_for_picture(
        &mut self,
        what: &str,
        holds: impl Fn(&super::Seen) -> bool,
    ) -> &mut Self {
        let (parser, pictures) = (self.parser.clone(), self.pictures.clone());
        self.wait_until(what, |_| {
            let parser = parser.lock().unwrap();
            let seen = pictures.lock().unwrap().seen(parser.screen());
            drop(parser);
            holds(&seen)
        })
    }

    /// Waits for a frame after the first `count`.
    #[cfg(unix)]
    #[track_caller]
    pub fn wait_for_frame(&mut self, count: usize) -> &mut Self {
        let pictures = self.pictures.clone();
        self.wait_until("a frame", |_| pictures.lock().unwrap().frames > count)
    }

    pub fn text(&self) -> String {
        text(&self.screen())
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty.send(keys);
        self
    }

    /// Types each of the words in `moves`, and Enter after each.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        moves.split_whitespace().fold(self, |terminal, text| terminal.send(text).send(ENTER))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.lock().unwrap().screen_mut().set_size(cells(rows), cells(cols));
        self.pty.resize(cols, rows);
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(&self.screen()) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what} in\n{}", self.text());
            self.answer();
            std::thread::sleep(Duration::from_millis(5));
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) -> &mut Self {
        self.wait_until(wanted, |screen| text(screen).contains(wanted))
    }

    #[track_caller]
    pub fn wait_until_gone(&mut self, unwanted: &str) -> &mut Self {
        self.wait_until(&format!("the end of {unwanted}"), |screen| {
            !text(screen).contains(unwanted)
        })
    }

    /// Presses the button on one cell and releases it on another. Cells count from 0.
    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        let report = |code, (column, row): (u16, u16), end| {
            format!("\x1b[<{code};{};{}{end}", column + 1, row + 1)
        };
        let motion = if from == to { String::new() } else { report(32, to, 'M') };
        self.send(&(report(0, from, 'M') + &motion + &report(0, to, 'm')))
    }

    pub fn click(&mut self, cell: (u16, u16)) -> &mut Self {
        self.drag(cell, cell)
    }

    /// Waits for `wanted`, and clicks the last place where it is shown.
    #[track_caller]
    pub fn click_text(&mut self, wanted: &str) -> &mut Self {
        let cell = self.wait_for(wanted).find(wanted).unwrap();
        self.click(cell)
    }

    /// The last cell at which `wanted` starts.
    pub fn find(&self, wanted: &str) -> Option<(u16, u16)> {
        let place = |(line, row): (&str, u16)| {
            Some((line[..line.rfind(wanted)?].chars().count() as u16, row))
        };
        self.text().lines().zip(0..).filter_map(place).last()
    }

    /// A cell of the square `name` (`e4` or `28`), found from the board's own labels.
    #[track_caller]
    pub fn square(&mut self, name: &str) -> (u16, u16) {
        self.wait_until(name, |screen| square(&text(screen), name).is_some());
        square(&self.text(), name).unwrap()
    }

    /// Clicks each of the squares named in `names`, on the board as it is turned now.
    #[track_caller]
    pub fn click_squares(&mut self, names: &str) -> &mut Self {
        let cells: Vec<_> = names.split_whitespace().map(|name| self.square(name)).collect();
        cells.into_iter().fold(self, Terminal::click)
    }

    /// Sends the program a signal, such as `TERM`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.pty.process_id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the program to end, and gives its status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        let started = Instant::now();
        loop {
            if let Some(status) = self.pty.status() {
                return status;
            }
            assert!(started.elapsed() < PATIENCE, "still running");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Leaves with Ctrl-C.
    #[track_caller]
    pub fn quit(&mut self) {
        assert_eq!(self.send(CTRL_C).wait_for_exit(), 0, "{}", self.text());
    }
}

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

/// The screen with one character for each cell.
fn text(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let sign =
        |row, column| screen.cell(row, column).and_then(|cell| cell.contents().chars().next());
    let line =
        |row| (0..columns.get()).map(|column| sign(row, column).unwrap_or(' ')).collect::<String>();
    (0..rows.get()).map(|row| line(row) + "\n").collect()
}

fn square(screen: &str, name: &str) -> Option<(u16, u16)> {
    let signs = |line| str::chars(line).filter(|&sign| sign != '\u{fe0e}');
    let panel = screen.lines().filter_map(|line| signs(line).position(|sign| sign == '╰')).max();
    let board = |line| signs(line).take(panel.unwrap_or(usize::MAX)).collect();
    let rows: Vec<Vec<char>> = screen.lines().map(board).collect();
    let (column, row) = if let &[file @ b'a'..=b'h', rank] = name.as_bytes() {
        let files = rows.iter().find(|row| {
            ('a'..='h').all(|file| row.contains(&file))
                && row.iter().filter(|sign| sign.is_alphabetic()).count() == 8
        })?;
        let first_sign = |row: &Vec<char>| row.iter().copied().find(char::is_ascii_alphanumeric);
        let row = rows.iter().position(|row| first_sign(row) == Some(rank.into()))?;
        (files.iter().position(|&sign| sign == char::from(file))?, row)
    } else {
        // A number may be hidden by a mark, so the square is placed from two that are not.
        let labels = rows.iter().enumerate().flat_map(|(row, signs)| {
            let runs = signs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            let starts =
                runs.scan(0, |at, run| Some((std::mem::replace(at, *at + run.len()), run)));
            starts.filter_map(move |(at, run)| {
                Some((run.iter().collect::<String>().parse::<i32>().ok()?, at, row))
            })
        });
        let place = |n: i32| ((n - 1) % 5 * 2 + 1 - (n - 1) / 5 % 2, (n - 1) / 5);
        let labels: Vec<_> = labels.filter(|&(n, ..)| (21..=50).contains(&n)).collect();
        let &(a, ax, ay) = labels.first()?;
        let &(b, bx, by) =
            labels.iter().find(|&&(b, ..)| place(b).0 != place(a).0 && place(b).1 != place(a).1)?;
        let (a, b, wanted) = (place(a), place(b), place(name.parse().ok()?));
        let along = |from: usize, to: usize, a: i32, b: i32, wanted: i32| {
            (from as i32 + (to as i32 - from as i32) / (b - a) * (wanted - a)) as usize
        };
        (along(ax, bx, a.0, b.0, wanted.0), along(ay, by, a.1, b.1, wanted.1))
    };
    Some((column as u16, row as u16))
}
