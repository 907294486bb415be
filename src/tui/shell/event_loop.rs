//! The event loop. Keys, signals and jobs each have a thread that blocks and feeds one channel,
//! so an idle program never wakes.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, KeyModifiers};
use damier_app::flow::Route;
use damier_app::locale;
use damier_app::store::games::Unsaved;

use super::input::{self, Incoming};
use super::replies::REPLIES;
use super::stack::ScreenStack;
use super::terminal::{self, Terminal};
use super::{Context, Open};
use crate::play_time::PlayTime;
use crate::signals::{self, Signal};
use crate::tui::graphics::{QueryReply, Support};

/// How long the first frame waits for the terminal to say whether it shows pictures. A later reply
/// causes a redraw.
const FIRST_WAIT: Duration = Duration::from_millis(20);

enum Message {
    Input(Input),
    Reply(QueryReply),
    Tick,
    Redraw,
    CtrlZ,
    Signal(Signal),
}

/// Runs the interface, starting at `first`. Returns the games that could not be saved.
pub fn run(mut cx: Context, open: Open, first: Route) -> anyhow::Result<Vec<Unsaved>> {
    let (sender, messages) = mpsc::channel();
    let ticks = sender.clone();
    cx.services = cx.services.waking(move || drop(ticks.send(Message::Tick)));
    let signals = sender.clone();
    let wanted = [Signal::End, Signal::Suspend, Signal::Continue, Signal::Resize];
    signals::forward(&wanted, move |signal| drop(signals.send(Message::Signal(signal))))?;
    quit_on_panic(sender.clone());

    let parent = first.parent();
    let first = open(first.into(), &mut cx).map_err(anyhow::Error::msg)?;
    // The terminal is dropped after the screens, which save as they go.
    let mut terminal = Terminal::take()?;
    cx.support = Support::of(locale::variable);
    terminal.measure(&mut cx.support);
    std::thread::spawn(move || forward_input(&sender));
    ask_once(&cx, &mut terminal)?;
    if cx.theme.unicode && locale::is_east_asian() && terminal.has_wide_blocks() {
        cx.avoid_wide_blocks();
    }
    // Windows never has a size in pixels, so its lack says nothing about pictures there.
    if cx.support.knows_cell() || cfg!(windows) {
        REPLIES.wait(FIRST_WAIT);
    }
    let mut stack = ScreenStack::new(cx, open, first, Terminal::size());
    stack.parent = parent;
    let result = event_loop(&mut stack, &mut terminal, &messages);
    stack.set_shown(false);
    let savers = stack.cx.services.savers.clone();
    drop(stack);
    let unsaved = savers.finish();
    // Unsaved games are reported in preference to a terminal error.
    Ok(if unsaved.is_empty() { result.map(|()| unsaved)? } else { unsaved })
}

/// Asks the terminal what it can draw, the first time that the settings call for it.
fn ask_once(cx: &Context, terminal: &mut Terminal) -> io::Result<()> {
    let is_due = !REPLIES.was_asked() && cx.support.is_worth_asking(cx.services.settings.pieces);
    if is_due { terminal.ask() } else { Ok(()) }
}

/// Draws a frame. If the terminal is still behind with earlier ones, returns how long to wait
/// instead.
fn show(stack: &mut ScreenStack, terminal: &mut Terminal) -> io::Result<Option<Duration>> {
    let delay = REPLIES.delay(Instant::now());
    if delay.is_none() && terminal::is_taken() {
        ask_once(&stack.cx, terminal)?;
        stack.draw();
        terminal.show(&stack.buf, &stack.drawn.pictures, stack.cx.graphics())?;
        if std::mem::take(&mut stack.cx.is_ringing) {
            terminal.ring()?;
        }
    }
    Ok(delay)
}

fn event_loop(
    stack: &mut ScreenStack,
    terminal: &mut Terminal,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let (mut time, mut first) = (PlayTime::default(), None);
    loop {
        for message in first.into_iter().chain(messages.try_iter()) {
            // These messages do not reach the screen. If they advanced its clock, it could miss the
            // tick that it has asked for.
            if !matches!(
                message,
                Message::Reply(_) | Message::Redraw | Message::Input(Input::FocusGained)
            ) {
                stack.cx.now = time.now();
            }
            let suspends = matches!(message, Message::CtrlZ | Message::Signal(Signal::Suspend));
            deliver(message, stack, terminal)?;
            if suspends {
                time.rewind_to(stack.cx.now);
            }
            if let Some(text) = stack.cx.clipboard.take() {
                terminal.copy(&text);
            }
            if stack.is_done {
                return Ok(());
            }
        }
        stack.settle();
        // If this fails the window has been closed, and there is nobody to tell.
        let Ok(delay) = show(stack, terminal) else { return Ok(()) };
        let due = stack.wake_at().into_iter().chain(delay.map(|delay| time.now() + delay)).min();
        // The waker holds a sender, so a wait can only fail by running out.
        first = Some(time.wait(messages, due).unwrap_or(Message::Tick));
    }
}

fn deliver(message: Message, stack: &mut ScreenStack, terminal: &mut Terminal) -> io::Result<()> {
    match message {
        Message::Input(Input::FocusGained) => terminal.refresh_pictures(),
        Message::Input(Input::Resize(..)) | Message::Signal(Signal::Resize) => {
            terminal.invalidate();
            terminal.measure(&mut stack.cx.support);
            let size = Terminal::size();
            stack.handle(Input::Resize(size.width, size.height));
        }
        Message::Tick => stack.tick(),
        Message::Input(input) => stack.handle(input),
        Message::Reply(reply) => stack.receive(&reply),
        Message::Redraw => terminal.invalidate(),
        Message::Signal(Signal::End) => stack.is_done = true,
        Message::CtrlZ | Message::Signal(Signal::Suspend) => {
            stack.set_shown(false);
            terminal::restore();
            signals::suspend(matches!(message, Message::CtrlZ));
            // Without job control the program was not stopped, so no SIGCONT will come.
            if !signals::is_in_background() {
                deliver(Message::Signal(Signal::Continue), stack, terminal)?;
            }
        }
        // `kill` sends a stopped job SIGTERM before SIGCONT, so the loop ends before this point.
        // Taking the terminal from the background would stop the program again.
        Message::Signal(Signal::Continue) => {
            terminal.take_again()?;
            deliver(Message::Signal(Signal::Resize), stack, terminal)?;
        }
    }
    Ok(())
}

fn forward_input(sender: &Sender<Message>) {
    let send = |message| drop(sender.send(message));
    input::read(
        || REPLIES.is_expecting(Instant::now()),
        |incoming| match incoming {
            Incoming::Event(input) => send(message(input)),
            Incoming::Reply(reply) => REPLIES.receive(reply, |reply| send(Message::Reply(reply))),
        },
    );
    send(end());
}

fn message(input: Input) -> Message {
    match input {
        Input::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c') => end(),
            KeyCode::Char('z') if cfg!(unix) => Message::CtrlZ,
            KeyCode::Char('l') => Message::Redraw,
            _ => Message::Input(input),
        },
        _ => Message::Input(input),
    }
}

fn end() -> Message {
    signals::end_soon();
    Message::Signal(Signal::End)
}

/// A panic on any thread gives the terminal back before its message is printed.
fn quit_on_panic(sender: Sender<Message>) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        terminal::restore();
        report(panic);
        let _ = sender.send(Message::Signal(Signal::End));
    }));
}
