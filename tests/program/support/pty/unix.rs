//! A program in a Unix pseudo-terminal.

use std::io::{Read, Write};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::support::{Home, Pictures};

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    /// The size of a cell that the system is told, in pixels.
    cell: (u16, u16),
}

impl Pty {
    /// Runs `program` in 80x24, and gives what it draws.
    pub fn spawn(
        home: &Home,
        pictures: &Pictures,
        program: &str,
        args: &[&str],
    ) -> (Pty, Box<dyn Read + Send>) {
        let cell = pictures.system_cell;
        let pair = portable_pty::native_pty_system().openpty(size(80, 24, cell)).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(home.path());
        command.env_clear();
        home.env.iter().for_each(|(name, value)| command.env(name, value));
        let (child, master) = (pair.slave.spawn_command(command).unwrap(), pair.master);
        let (screen, keyboard) = (master.try_clone_reader(), master.take_writer().unwrap());
        (Pty { child, master, keyboard, cell }, screen.unwrap())
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.master.resize(size(columns, rows, self.cell)).unwrap();
    }

    /// Whether the terminal reads and echoes lines, as a shell leaves it.
    pub fn is_cooked(&self) -> bool {
        let modes = self.master.get_termios().unwrap().local_flags.bits();
        modes & libc::ICANON != 0 && modes & libc::ECHO != 0
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The program's status, once it has ended.
    pub fn status(&mut self) -> Option<u32> {
        self.child.try_wait().unwrap().map(|status| status.exit_code())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn size(cols: u16, rows: u16, (width, height): (u16, u16)) -> PtySize {
    PtySize { rows, cols, pixel_width: cols * width, pixel_height: rows * height }
}
