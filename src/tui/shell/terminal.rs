//! Takes the terminal over, shows frames on it, and gives it back on every way out.

use std::io::{self, BufWriter, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen, WindowSize,
};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::replies::REPLIES;
use super::{cells, input};
use crate::signals;
use crate::tui::graphics::{
    ACK_QUERY, CAPABILITY_QUERIES, DELETE_ALL, Graphics, Picture, Protocol, SIZE_QUERIES,
    ShownTiles, Support,
};

/// Most frames go out in one write of this many bytes.
const WRITE_SIZE: usize = 32 << 10;
/// How long giving the terminal back waits for its replies.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Asks for the mouse's buttons and drags, in the encodings that suit a wide window. On Windows,
/// crossterm's own command would reset the console's mode instead.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1015h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1015l\x1b[?1002l\x1b[?1000l";

/// Whether there is anything to undo. The panic hook reads it too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// The protocol of the pictures that may be on the screen.
static PROTOCOL: Mutex<Option<Protocol>> = Mutex::new(None);

/// The terminal in raw mode, on its alternate screen. Ratatui's own `Terminal` is not used,
/// because its drop aborts the program when the window has been closed.
#[derive(Default)]
pub(super) struct Terminal {
    /// What is on the screen. It is empty when that is not known.
    shown: Buffer,
    graphics: Option<Graphics>,
    tiles: ShownTiles,
    /// Whether the font may have changed since the terminal gave the size of a cell.
    is_cell_size_stale: bool,
}

impl Terminal {
    pub fn take() -> io::Result<Terminal> {
        let mut terminal = Terminal::default();
        signals::rescue_with(rescue);
        terminal.take_again()?;
        Ok(terminal)
    }

    /// Sets every mode again, after the program has been stopped.
    pub fn take_again(&mut self) -> io::Result<()> {
        restore();
        IS_TAKEN.store(true, Ordering::SeqCst);
        self.invalidate();
        input::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, Print(MOUSE_ON), EnableBracketedPaste)
    }

    /// The window's size. A serial line reports none, and is taken to be 80x24.
    pub fn size() -> Size {
        terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24)).into()
    }

    /// Whether a block is double width, found by printing one and asking where the cursor is. A
    /// terminal that does not reply is assumed to draw it so.
    pub fn has_wide_blocks(&mut self) -> bool {
        self.invalidate();
        let is_drawn = execute!(io::stdout(), MoveTo(0, 0), Print('▀')).is_ok();
        !(is_drawn && cursor_column() == Some(1))
    }

    /// Makes the next frame redraw everything.
    pub fn invalidate(&mut self) {
        self.shown = Buffer::default();
    }

    /// Makes the next frame send the pictures again. Xterm remembers only its latest images, and
    /// loses the others when its window is covered.
    pub fn refresh_pictures(&mut self) {
        self.tiles.refresh();
    }

    /// Asks what pictures and blocks the terminal shows. The replies come among the keys.
    pub fn ask(&mut self) -> io::Result<()> {
        REPLIES.expect_capabilities(Instant::now());
        // A terminal that does not know a query may print it.
        self.invalidate();
        execute!(io::stdout(), Print(CAPABILITY_QUERIES))
    }

    /// Passes the window's size to `support`, and makes the next frame query the size of a cell
    /// again.
    pub fn measure(&mut self, support: &mut Support) {
        match terminal::window_size() {
            Ok(WindowSize { columns, rows, width, height }) => {
                support.measure(Size::new(columns, rows), Size::new(width, height));
            }
            // Windows has no size in pixels.
            Err(_) => support.measure(Terminal::size(), Size::ZERO),
        }
        self.is_cell_size_stale = REPLIES.was_asked() && !support.has_no_pictures();
    }

    /// Sends what differs from the last frame.
    pub fn show(
        &mut self,
        frame: &Buffer,
        pictures: &[Picture],
        graphics: Option<Graphics>,
    ) -> io::Result<()> {
        let is_whole = self.shown.area != frame.area || self.graphics != graphics;
        let mut out = BufWriter::with_capacity(WRITE_SIZE, io::stdout().lock());
        if is_whole {
            (self.shown, self.graphics) = (Buffer::empty(frame.area), graphics);
            self.tiles = ShownTiles::default();
        }
        let update = |graphics| self.tiles.update(pictures, graphics, &mut self.shown, frame);
        let images = graphics.map(update).transpose()?.unwrap_or_default();
        let mut changes = self.shown.diff_iter(frame).peekable();
        if is_whole || changes.peek().is_some() || !images.is_empty() {
            // A terminal that knows this shows the frame all at once, and the others ignore it.
            queue!(out, BeginSynchronizedUpdate)?;
            // New sizes may allow a picture that the old ones ruled out. Clearing the screen
            // afterwards hides the queries, if the terminal prints them.
            let asks_sizes = is_whole && std::mem::take(&mut self.is_cell_size_stale);
            if asks_sizes {
                queue!(out, Print(SIZE_QUERIES))?;
            }
            if is_whole {
                change_protocol(&mut out, graphics.map(|graphics| graphics.protocol))?;
                queue!(out, Clear(ClearType::All))?;
            }
            cells::draw(&mut out, changes)?;
            out.write_all(&images)?;
            if (asks_sizes || !images.is_empty()) && REPLIES.request_ack(Instant::now()) {
                queue!(out, Print(ACK_QUERY))?;
            }
            queue!(out, EndSynchronizedUpdate)?;
        }
        out.flush()?;
        self.shown.content.clone_from(&frame.content);
        Ok(())
    }

    /// Copies by OSC 52. A terminal may ignore it without saying so.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    pub fn ring(&mut self) -> io::Result<()> {
        execute!(io::stdout(), Print('\x07'))
    }
}

/// Removes the pictures of the protocol in use, and gets ready for those of the `next`.
fn change_protocol(out: &mut impl Write, next: Option<Protocol>) -> io::Result<()> {
    let last = std::mem::replace(&mut *damier_app::lock(&PROTOCOL), next);
    match last {
        Some(Protocol::Kitty) => queue!(out, Print(DELETE_ALL))?,
        Some(Protocol::Sixel { .. } | Protocol::Iterm2) => queue!(out, Clear(ClearType::All))?,
        None => {}
    }
    match [last, next].map(|protocol| matches!(protocol, Some(Protocol::Sixel { .. }))) {
        [false, true] => queue!(out, EnableFocusChange),
        [true, false] => queue!(out, DisableFocusChange),
        _ => Ok(()),
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

pub(super) fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

/// Undoes every mode. Errors are ignored, since the terminal may be gone.
pub(super) fn restore() {
    if is_taken() {
        undo_modes(io::stdout());
        // A reply that came after this would be typed at the shell.
        REPLIES.wait(damier_app::shutdown::patience(LONGEST_WAIT));
        REPLIES.drop_acks();
        let _ = input::disable_raw_mode();
        // Cleared last, so that `rescue` still acts if a step above hangs.
        IS_TAKEN.store(false, Ordering::SeqCst);
    }
}

fn undo_modes(mut out: impl Write) {
    let _ = change_protocol(&mut out, None);
    let _ = execute!(out, DisableBracketedPaste, Print(MOUSE_OFF));
    let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
}

/// Restores the terminal while the thread that draws is stuck, maybe in the middle of a frame.
#[cfg(unix)]
fn rescue() {
    use std::os::fd::AsFd;

    use rustix::termios::{QueueSelector, tcflush};

    /// Ends an escape code that was cut short.
    const CANCEL: char = '\x18';
    const MOMENT: Duration = Duration::from_millis(50);
    if is_taken() {
        // Drops the output that a stalled terminal has not read, to make room.
        let _ = tcflush(io::stdout(), QueueSelector::OFlush);
        let _ = input::disable_raw_mode();
        // That may have unblocked the drawing thread, which then restores the terminal itself.
        std::thread::sleep(MOMENT);
    }
    if is_taken() {
        // The stuck thread may hold the lock of the standard output.
        if let Ok(mut out) = io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from) {
            let _ = execute!(out, Print(CANCEL), EndSynchronizedUpdate);
            undo_modes(out);
        }
    }
}

#[cfg(windows)]
fn rescue() {
    let _ = input::disable_raw_mode();
    restore();
}

/// Asks which column the cursor is in. Crossterm would wait two seconds, and read keys meanwhile.
fn cursor_column() -> Option<u16> {
    const TIMEOUT: Duration = Duration::from_millis(400);
    execute!(io::stdout(), Print("\x1b[6n")).ok().and_then(|()| REPLIES.cursor(TIMEOUT))
}
