//! A program in a Windows pseudo-console, with stand-ins for what Wine's lacks.

use std::io::{self, PipeWriter, Read, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use std::{env, thread};

use crossterm_winapi::{Console, ConsoleMode, Handle, ScreenBuffer, WindowPositions};

use super::conpty::{self, Process, PseudoConsole};
use crate::support::{Home, Pictures};

/// Gives [`resize_from_inside`] its size.
const SIZE_VARIABLE: &str = "DAMIER_TEST_SIZE";
/// Tells [`mode_from_inside`] that it runs alone, and may exit.
const MODE_VARIABLE: &str = "DAMIER_TEST_MODE";

pub struct Pty {
    process: Process,
    keyboard: PipeWriter,
    console: PseudoConsole,
}

impl Pty {
    /// Runs `program` in 80x24, and gives what it draws.
    ///
    /// Wine's console knows no escape codes, and that of an older Windows drops pictures. So under
    /// Wine, or for pictures, the program reads from the console and draws into a pipe.
    pub fn spawn(
        home: &Home,
        pictures: &Pictures,
        program: &str,
        args: &[&str],
    ) -> (Pty, Box<dyn Read + Send>) {
        let (console, keyboard, output) = PseudoConsole::open(80, 24);
        let (screen, mut to_screen) = io::pipe().unwrap();
        let mut line =
            args.iter().fold(format!("\"{program}\""), |line, it| line + " \"" + it + "\"");
        let shown: Box<dyn Write + Send> = if is_wine() || pictures.protocol.is_some() {
            let name = terminal_pipe_name();
            let connect = conpty::named_pipe(&name);
            thread::spawn(move || io::copy(&mut connect(), &mut to_screen));
            line = format!("cmd.exe /s /c \"{line} < CONIN$ > {name}\"");
            Box::new(io::sink())
        } else {
            Box::new(to_screen)
        };
        let answers = keyboard.try_clone().unwrap();
        thread::spawn(move || relay(output, shown, answers));
        (Pty { process: console.spawn(&line, home), keyboard, console }, Box::new(screen))
    }

    pub fn send(&mut self, keys: &str) {
        let mut keys = keys.to_owned();
        if is_wine() {
            // Its console would act on these. After an Esc, it passes them on as Windows does.
            for control in ["\x1b", "\x03", "\x7f"] {
                keys = keys.replace(control, &format!("\x1b{control}"));
            }
        }
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        if !is_wine() {
            return self.console.resize(columns, rows);
        }
        let home = Home::new().env(SIZE_VARIABLE, &format!("{columns}x{rows}"));
        assert_eq!(self.run_inside("resize_from_inside", &home), 0);
    }

    /// The flags of the console's input.
    pub fn mode(&self) -> u32 {
        self.run_inside("mode_from_inside", &Home::new().env(MODE_VARIABLE, "1"))
    }

    /// Runs one of the errands at the end of this file in the console, and gives its status.
    fn run_inside(&self, errand: &str, home: &Home) -> u32 {
        let line = format!("\"{}\" --ignored {errand}", env::current_exe().unwrap().display());
        let process = self.console.spawn(&line, home);
        loop {
            match process.status() {
                Some(status) => return status,
                None => thread::sleep(Duration::from_millis(5)),
            }
        }
    }

    pub fn process_id(&self) -> u32 {
        self.process.id
    }

    /// The program's status, once it has ended.
    pub fn status(&mut self) -> Option<u32> {
        self.process.status()
    }
}

fn is_wine() -> bool {
    env::var_os("WINECONFIGDIR").is_some()
}

/// Rust takes a pipe for a terminal if it is named as those of MSYS are.
fn terminal_pipe_name() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let number = COUNT.fetch_add(1, Ordering::Relaxed);
    format!(r"\\.\pipe\msys-{}-pty{number}", std::process::id())
}

/// Copies the console's `output` to `shown`. A newer console starts by asking for the terminal's
/// attributes, and keeps the first answer for itself.
fn relay(mut output: impl Read, mut shown: impl Write, mut keyboard: impl Write) -> io::Result<()> {
    let (mut bytes, mut is_answered) = ([0; 1 << 16], false);
    while let read @ 1.. = output.read(&mut bytes)? {
        if !is_answered && String::from_utf8_lossy(&bytes[..read]).contains("\x1b[c") {
            keyboard.write_all(b"\x1b[?61c")?;
            is_answered = true;
        }
        shown.write_all(&bytes[..read])?;
    }
    Ok(())
}

#[test]
#[ignore = "an errand of `Pty::resize`: Wine's console cannot be resized from outside"]
fn resize_from_inside() -> io::Result<()> {
    let Ok(size) = env::var(SIZE_VARIABLE) else { return Ok(()) };
    let (columns, rows) = size.split_once('x').unwrap();
    let [columns, rows]: [i16; 2] = [columns, rows].map(|count| count.parse().unwrap());
    let window = WindowPositions { left: 0, top: 0, right: columns - 1, bottom: rows - 1 };
    // The window must fit the buffer at each step, and only a change of the buffer is reported.
    ScreenBuffer::current()?.set_size(500, 500)?;
    Console::from(Handle::current_out_handle()?).set_console_info(true, window)?;
    ScreenBuffer::current()?.set_size(columns, rows)
}

#[test]
#[ignore = "an errand of `Pty::mode`: only a program in a console can read its mode"]
fn mode_from_inside() -> io::Result<()> {
    if env::var_os(MODE_VARIABLE).is_some() {
        std::process::exit(ConsoleMode::from(Handle::current_in_handle()?).mode()? as i32);
    }
    Ok(())
}
