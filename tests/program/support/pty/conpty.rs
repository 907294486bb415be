//! Windows's calls for a pseudo-console. Portable-pty makes one with a flag that Wine refuses.

#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::io::{AsRawHandle, FromRawHandle, HandleOrInvalid, OwnedHandle};
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{S_OK, STILL_ACTIVE};
use windows_sys::Win32::Storage::FileSystem::PIPE_ACCESS_DUPLEX;
use windows_sys::Win32::System::Console::{
    COORD, ClosePseudoConsole, CreatePseudoConsole, HPCON, ResizePseudoConsole,
};
use windows_sys::Win32::System::Pipes::{ConnectNamedPipe, CreateNamedPipeW, PIPE_TYPE_BYTE};
use windows_sys::Win32::System::Threading::{
    CREATE_UNICODE_ENVIRONMENT, CreateProcessW, DeleteProcThreadAttributeList,
    EXTENDED_STARTUPINFO_PRESENT, GetExitCodeProcess, InitializeProcThreadAttributeList,
    PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, PROCESS_INFORMATION, STARTF_USESTDHANDLES, STARTUPINFOEXW,
    UpdateProcThreadAttribute,
};

use crate::support::Home;

pub struct PseudoConsole(HPCON);

pub struct Process {
    handle: OwnedHandle,
    pub id: u32,
}

impl PseudoConsole {
    /// A console, its keyboard and its output.
    pub fn open(columns: u16, rows: u16) -> (PseudoConsole, PipeWriter, PipeReader) {
        let ((input, keyboard), (screen, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let (input, output, mut console) = (input.as_raw_handle(), output.as_raw_handle(), 0);
        // SAFETY: both pipes are open until this function ends, and the console takes copies.
        let result =
            unsafe { CreatePseudoConsole(size(columns, rows), input, output, 0, &mut console) };
        assert_eq!(result, S_OK);
        (PseudoConsole(console), keyboard, screen)
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        // SAFETY: the console is open.
        assert_eq!(unsafe { ResizePseudoConsole(self.0, size(columns, rows)) }, S_OK);
    }

    /// Runs a command line in the console, with the folder and the variables of `home`.
    pub fn spawn(&self, line: &str, home: &Home) -> Process {
        // Windows wants them sorted, and each name once.
        let variables = BTreeMap::from_iter(home.env.clone());
        let variables = variables.iter().map(|(name, value)| format!("{name}={value}\0"));
        let (mut line, variables) = (wide(line), wide(&variables.collect::<String>()));
        let folder = wide(home.path().to_str().unwrap());

        // Far more room than one attribute needs.
        let mut attributes = [0_usize; 64];
        let (mut room, list) = (size_of_val(&attributes), attributes.as_mut_ptr().cast());
        let mut start = STARTUPINFOEXW { lpAttributeList: list, ..Default::default() };
        start.StartupInfo.cb = size_of_val(&start) as u32;
        // With no handles given, the program gets the console's and not those of the tests.
        start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
        let mut process = PROCESS_INFORMATION::default();
        // SAFETY: each pointer is to a local that outlives the calls, each text ends with a zero,
        // and nothing else owns the two new handles.
        unsafe {
            check(InitializeProcThreadAttributeList(list, 1, 0, &mut room));
            check(UpdateProcThreadAttribute(
                list,
                0,
                PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE as usize,
                self.0 as _,
                size_of::<HPCON>(),
                null_mut(),
                null(),
            ));
            check(CreateProcessW(
                null(),
                line.as_mut_ptr(),
                null(),
                null(),
                0,
                EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
                variables.as_ptr().cast(),
                folder.as_ptr(),
                (&raw const start).cast(),
                &mut process,
            ));
            DeleteProcThreadAttributeList(list);
            drop(OwnedHandle::from_raw_handle(process.hThread));
            let handle = OwnedHandle::from_raw_handle(process.hProcess);
            Process { handle, id: process.dwProcessId }
        }
    }
}

/// Closing the console ends the programs in it.
impl Drop for PseudoConsole {
    fn drop(&mut self) {
        // SAFETY: the console is open, and is not used again.
        unsafe { ClosePseudoConsole(self.0) }
    }
}

impl Process {
    /// Its status, once it has ended.
    pub fn status(&self) -> Option<u32> {
        let mut status = 0;
        // SAFETY: the handle is open.
        check(unsafe { GetExitCodeProcess(self.handle.as_raw_handle(), &mut status) });
        (status != STILL_ACTIVE as u32).then_some(status)
    }
}

/// Makes a named pipe. What is returned waits for a program to open it.
pub fn named_pipe(name: &str) -> impl FnOnce() -> File + use<> {
    const BUFFER: u32 = 1 << 16;
    let (name, access) = (wide(name), PIPE_ACCESS_DUPLEX);
    // SAFETY: the name ends with a zero, and nothing else owns the new handle.
    let pipe = unsafe {
        let pipe =
            CreateNamedPipeW(name.as_ptr(), access, PIPE_TYPE_BYTE, 1, BUFFER, BUFFER, 0, null());
        HandleOrInvalid::from_raw_handle(pipe)
    };
    let pipe = File::from(OwnedHandle::try_from(pipe).unwrap());
    move || {
        // SAFETY: the pipe is open, and is not one for overlapped calls.
        unsafe { ConnectNamedPipe(pipe.as_raw_handle(), null_mut()) };
        pipe
    }
}

fn size(columns: u16, rows: u16) -> COORD {
    COORD { X: columns as i16, Y: rows as i16 }
}

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

#[track_caller]
fn check(result: i32) {
    assert_ne!(result, 0, "{}", io::Error::last_os_error());
}
