//! Reads the Windows console. In raw mode it sends the same escape codes as a Unix terminal, one
//! UTF-16 unit to a key record.

use std::collections::VecDeque;
use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use crossterm::event::Event;
use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord, KeyEventRecord};
use windows_sys::Win32::Foundation::{WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Console::{
    ENABLE_EXTENDED_FLAGS, ENABLE_VIRTUAL_TERMINAL_INPUT, ENABLE_WINDOW_INPUT,
};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

use super::decoder::InputDecoder;
use super::{Incoming, burst};

/// The extended flag turns off selecting with the mouse, which would take every click.
const RAW_MODE: u32 = ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS;
const ALT_KEY: u16 = 0x12;

static ORIGINAL_MODE: OnceLock<u32> = OnceLock::new();

/// Crossterm's raw mode has no escape codes, and its reader drops the Esc that starts a reply.
pub fn enable_raw_mode() -> io::Result<()> {
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    let mode = console.mode()?;
    ORIGINAL_MODE.get_or_init(|| mode);
    console.set_mode(RAW_MODE)
}

pub fn disable_raw_mode() -> io::Result<()> {
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    ORIGINAL_MODE.get().map_or(Ok(()), |&mode| console.set_mode(mode))
}

/// Passes each event and reply to `take`, until the console closes.
pub fn read(is_expecting: impl Fn() -> bool, take: impl Fn(Incoming)) {
    let Ok(mut console) = Handle::current_in_handle().map(ConsoleReader::new) else { return };
    while let Ok(burst) = burst::read(|timeout| console.next(timeout, &is_expecting)) {
        burst.into_iter().for_each(&take);
    }
}

struct ConsoleReader {
    handle: Handle,
    /// The first half of a surrogate pair.
    high: Option<u16>,
    decoder: InputDecoder,
    decoded: VecDeque<Incoming>,
}

impl ConsoleReader {
    fn new(handle: Handle) -> ConsoleReader {
        let (decoder, decoded) = Default::default();
        ConsoleReader { handle, high: None, decoder, decoded }
    }

    /// The next event or reply, unless the console is silent for `timeout` before it starts.
    fn next(
        &mut self,
        timeout: Option<Duration>,
        is_expecting: impl Fn() -> bool,
    ) -> io::Result<Option<Incoming>> {
        while self.decoded.is_empty() {
            let patience = self.decoder.patience(&is_expecting);
            if self.wait(patience.or(timeout))? {
                let records = Console::from(self.handle.clone()).read_console_input()?;
                records.into_iter().for_each(|record| self.decode(record));
            } else if patience.is_some() {
                self.decoded.extend(self.decoder.give_up());
            } else {
                break;
            }
        }
        Ok(self.decoded.pop_front())
    }

    /// Whether a record comes in time.
    #[allow(unsafe_code)]
    fn wait(&self, timeout: Option<Duration>) -> io::Result<bool> {
        let millis = timeout.and_then(|time| time.as_millis().try_into().ok()).unwrap_or(INFINITE);
        // SAFETY: the handle is open for as long as `self` lasts.
        match unsafe { WaitForSingleObject(self.handle.cast(), millis) } {
            WAIT_OBJECT_0 => Ok(true),
            WAIT_TIMEOUT => Ok(false),
            _ => Err(io::Error::last_os_error()),
        }
    }

    fn decode(&mut self, record: InputRecord) {
        match record {
            InputRecord::KeyEvent(key) if is_typed(&key) => {
                let units: Vec<_> = self.high.take().into_iter().chain([key.u_char]).collect();
                match String::from_utf16(&units) {
                    Ok(text) => self.decoded.extend(self.decoder.feed(text.as_bytes())),
                    Err(_) => self.high = Some(key.u_char).filter(|_| units.len() == 1),
                }
            }
            InputRecord::WindowBufferSizeEvent(window) => {
                let [columns, rows] = [window.size.x, window.size.y].map(i16::unsigned_abs);
                self.decoded.push_back(Incoming::Event(Event::Resize(columns, rows)));
            }
            _ => {}
        }
    }
}

/// An older console gives a character typed as Alt and a number with the release of Alt.
fn is_typed(key: &KeyEventRecord) -> bool {
    key.u_char != 0 && (key.key_down || key.virtual_key_code == ALT_KEY)
}
