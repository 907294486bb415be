//! The event loop. Keys, signals and jobs each have a thread that blocks and feeds one channel,
//! so an idle program never wakes.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};
use damier_app::flow::Route;
use damier_app::locale;
use damier_app::store::games::Unsaved;

use super::app::App;
use super::input::{self, Incoming};
use super::link::LINK;
use super::terminal::{self, Terminal};
use super::{Context, Open};
use crate::play_time::PlayTime;
use crate::signals::{self, Signal};
use crate::tui::graphics::{Answer, Support};

/// How long the first frame waits to know whether it can be a picture. A later answer redraws it.
const FIRST_WAIT: Duration = Duration::from_millis(20);

enum Message {
    Input(Input),
    Answer(Answer),
    Resized,
    Tick,
    Redraw,
    CtrlZ,
    Signal(Signal),
}

/// Runs screens from that of `first` on, and gives the games that the disk has refused.
pub fn run(mut cx: Context, open: Open, first: Route) -> anyhow::Result<Vec<Unsaved>> {
    let (sender, messages) = mpsc::channel();
    let ticks = sender.clone();
    cx.services = cx.services.waking(move || drop(ticks.send(Message::Tick)));
    let signals = sender.clone();
    let wanted = [Signal::End, Signal::Suspend, Signal::Continue];
    signals::forward(&wanted, move |signal| drop(signals.send(Message::Signal(signal))))?;
    let sizes = sender.clone();
    input::watch_size(move || drop(sizes.send(Message::Resized)))?;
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
    if cx.support.knows_cell() {
        LINK.settle(FIRST_WAIT);
    }
    let mut app = App::new(cx, open, first, Terminal::size());
    app.parent = parent;
    let result = pump(&mut app, &mut terminal, &messages);
    app.set_shown(false);
    let savers = app.cx.services.savers.clone();
    drop(app);
    let unsaved = savers.finish();
    // A terminal that has failed matters less than a game that would be lost.
    Ok(if unsaved.is_empty() { result.map(|()| unsaved)? } else { unsaved })
}

/// Asks the terminal about pictures, the first time that the settings call for it.
fn ask_once(cx: &Context, terminal: &mut Terminal) -> io::Result<()> {
    let is_due = !LINK.was_asked() && cx.support.is_worth_asking(cx.services.settings.pieces);
    if is_due { terminal.ask() } else { Ok(()) }
}

/// Brings the terminal up to date, unless it is behind. Then it says when to try again.
fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<Option<Duration>> {
    let delay = LINK.delay(Instant::now());
    if delay.is_none() && terminal::is_taken() {
        ask_once(&app.cx, terminal)?;
        app.draw();
        terminal.show(&app.buf, &app.drawn.pictures, app.cx.graphics())?;
        if std::mem::take(&mut app.cx.is_ringing) {
            terminal.ring()?;
        }
    }
    Ok(delay)
}

fn pump(app: &mut App, terminal: &mut Terminal, messages: &Receiver<Message>) -> io::Result<()> {
    let (mut time, mut first) = (PlayTime::default(), None);
    loop {
        for message in first.into_iter().chain(messages.try_iter()) {
            // A screen that is not drawn again must not find its moment to wake gone by.
            if !matches!(
                message,
                Message::Answer(_) | Message::Redraw | Message::Input(Input::FocusGained)
            ) {
                app.cx.now = time.now();
            }
            let suspends = matches!(message, Message::CtrlZ | Message::Signal(Signal::Suspend));
            deliver(message, app, terminal)?;
            if suspends {
                time.rewind_to(app.cx.now);
            }
            if let Some(text) = app.cx.clipboard.take() {
                super::clipboard::copy(&text);
            }
            if app.is_done {
                return Ok(());
            }
        }
        app.settle();
        // If this fails the window has been closed, and there is nobody to tell.
        let Ok(delay) = show(app, terminal) else { return Ok(()) };
        let due = app.wake_at().into_iter().chain(delay.map(|delay| time.now() + delay)).min();
        // The waker holds a sender, so a wait can only fail by running out.
        first = Some(time.wait(messages, due).unwrap_or(Message::Tick));
    }
}

fn deliver(message: Message, app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    match message {
        Message::Input(Input::FocusGained) => terminal.refresh_pictures(),
        Message::Input(Input::Resize(..)) | Message::Resized => {
            terminal.forget();
            terminal.measure(&mut app.cx.support);
            let size = Terminal::size();
            app.handle(Input::Resize(size.width, size.height));
        }
        Message::Tick => app.tick(),
        Message::Input(input) => app.handle(input),
        Message::Answer(answer) => app.hear(&answer),
        Message::Redraw => terminal.forget(),
        Message::Signal(Signal::End) => app.is_done = true,
        Message::CtrlZ | Message::Signal(Signal::Suspend) => {
            app.set_shown(false);
            terminal::restore();
            signals::suspend(matches!(message, Message::CtrlZ));
            // With no job control the program was not stopped, and no signal will continue it.
            if !signals::is_in_background() {
                deliver(Message::Signal(Signal::Continue), app, terminal)?;
            }
        }
        // `kill` on a stopped job sends its own signal ahead of this one, so the terminal is not
        // taken back from the background, which would stop the program again.
        Message::Signal(Signal::Continue) => {
            terminal.take_again()?;
            deliver(Message::Resized, app, terminal)?;
        }
    }
    Ok(())
}

fn forward_input(sender: &Sender<Message>) {
    let send = |message| drop(sender.send(message));
    input::read(
        || LINK.is_expecting(Instant::now()),
        |incoming| match incoming {
            Incoming::Event(input) => message(input).into_iter().for_each(send),
            Incoming::Answer(answer) => LINK.hear(answer, |answer| send(Message::Answer(answer))),
        },
    );
    send(ending());
}

fn message(input: Input) -> Option<Message> {
    Some(match input {
        Input::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => return None,
        Input::Key(key) if key.kind == KeyEventKind::Release => return None,
        Input::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c') => ending(),
            KeyCode::Char('z') if cfg!(unix) => Message::CtrlZ,
            KeyCode::Char('l') => Message::Redraw,
            _ => Message::Input(input),
        },
        _ => Message::Input(input),
    })
}

fn ending() -> Message {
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
