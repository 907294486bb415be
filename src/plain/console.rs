//! The two ends of line mode: lines from standard input, and sentences to standard output.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use damier_app::control::Services;
use damier_app::flow::Route;
use damier_app::store::games::Unsaved;
use damier_app::text::{Lang, Msg, clean, people, saves, say};

use super::command::Command;
use crate::charset::Prose;
use crate::play_time::PlayTime;
use crate::signals::{self, Signal};

/// No comment that a game can hold is longer. The rest of such a line is skipped.
const LONGEST_LINE: u64 = 2 * damier_record::Limit::Comment.most() as u64;

pub struct Console {
    pub(super) lang: Lang,
    pub(super) services: Services,
    pub(super) time: PlayTime,
    pub(super) rng: fastrand::Rng,
    /// Whether a person is typing, and not a program.
    pub(super) is_spoken: bool,
    out: Prose<io::Stdout>,
    messages: Receiver<Message>,
    /// The reader sends one line for each of these, so that input waits while the computer thinks.
    requests: Sender<()>,
    has_requested: bool,
    /// Where the last line, or the end of the input, has asked to go.
    leaving: Option<Leaving>,
    /// The advice that has been given, and is not repeated.
    said: Vec<&'static str>,
    /// The title of the last list, which is not read out again on coming back to it if it is long.
    pub(super) last_list: String,
    is_saving_failing: bool,
    /// The last warning about a file, which is not repeated.
    warning: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    Back,
    Menu,
    Out,
}

enum Message {
    Line(String),
    News,
    End,
}

/// What a wait has ended with.
pub(super) enum Heard {
    Line(String),
    /// A job has news, or the time has come.
    News,
    /// The prompt is to be left: by a word, the end of the input or a signal.
    End,
}

impl Console {
    /// Standard input is read on a thread, so that a flag can fall while nobody types.
    pub fn start(lang: Lang, services: Services, is_spoken: bool) -> io::Result<Console> {
        let ((sender, messages), (requests, requested)) = (mpsc::channel(), mpsc::channel());
        let (ends, news) = (sender.clone(), sender.clone());
        signals::forward(&[Signal::End], move |_| drop(ends.send(Message::End)))?;
        std::thread::spawn(move || {
            let send = |message| requested.recv().is_ok() && sender.send(message).is_ok();
            let _ = read_lines(|line| send(Message::Line(line)));
            send(Message::End);
        });
        let mut services = services.waking(move || drop(news.send(Message::News)));
        services.is_by_ear = true;
        Ok(Console {
            lang,
            services,
            is_spoken,
            rng: fastrand::Rng::new(),
            warning: String::new(),
            time: PlayTime::default(),
            out: Prose::new(io::stdout()),
            messages,
            requests,
            has_requested: false,
            leaving: None,
            said: Vec::new(),
            last_list: String::new(),
            is_saving_failing: false,
        })
    }

    /// Waits for the last saves, and gives the games that the disk has refused.
    pub fn finish(self) -> Vec<Unsaved> {
        self.services.savers.finish()
    }

    /// Waits until `due` at most. A line comes only once it has been wanted. The words that leave
    /// a prompt are heard here, so that every prompt has them.
    pub(super) fn listen(&mut self, wants_line: bool, due: Option<Instant>) -> Heard {
        if self.is_leaving() {
            return Heard::End;
        }
        if wants_line && !std::mem::replace(&mut self.has_requested, true) {
            let _ = self.requests.send(());
        }
        // The services hold a sender, so a wait can only fail by running out.
        match self.time.wait(&self.messages, due).unwrap_or(Message::News) {
            Message::Line(line) => {
                self.has_requested = false;
                self.leaving = match Command::alone(&line) {
                    Some(Command::Back) => Some(Leaving::Back),
                    Some(Command::Menu) => Some(Leaving::Menu),
                    Some(Command::Quit) => Some(Leaving::Out),
                    _ => None,
                };
                if self.leaving.is_some() { Heard::End } else { Heard::Line(line) }
            }
            Message::News => Heard::News,
            Message::End => {
                self.leaving = Some(Leaving::Out);
                Heard::End
            }
        }
    }

    /// The next line, unless the prompt is to be left.
    pub(super) fn line(&mut self) -> Option<String> {
        loop {
            match self.listen(true, None) {
                Heard::Line(line) => return Some(line),
                Heard::News => {}
                Heard::End => return None,
            }
        }
    }

    /// Waits for a job, by asking `outcome` whenever there is news, unless a signal comes first.
    pub(super) fn wait_until<T>(&mut self, mut outcome: impl FnMut() -> Option<T>) -> Option<T> {
        loop {
            let found = outcome();
            if found.is_some() || matches!(self.listen(false, None), Heard::End) {
                return found;
            }
        }
    }

    /// Whether the prompts around this one are to be left too.
    pub(super) fn is_leaving(&self) -> bool {
        matches!(self.leaving, Some(Leaving::Menu | Leaving::Out))
    }

    /// Where the word that left the outermost prompt leads. `back` leads to that prompt's `parent`.
    pub(super) fn onward(&self, parent: Route) -> Option<Route> {
        match self.leaving? {
            Leaving::Back => Some(parent),
            Leaving::Menu => Some(Route::Home),
            Leaving::Out => None,
        }
    }

    /// Arrives at the main menu, and says whether the program is to go on.
    pub(super) fn come_home(&mut self) -> bool {
        self.leaving.take_if(|way| *way != Leaving::Out);
        self.leaving.is_none()
    }

    pub(super) fn say(&mut self, text: impl Into<Option<String>>) -> io::Result<()> {
        self.say_all(text.into())
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        let fault = self.services.people.take_fault();
        self.warn_once(fault.map(|fault| people::fault(self.lang, &fault)))?;
        lines.into_iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }

    pub(super) fn warn_once(&mut self, warning: Option<String>) -> io::Result<()> {
        let Some(warning) = warning.filter(|warning| *warning != self.warning) else {
            return Ok(());
        };
        self.warning = warning;
        writeln!(self.out, "{}", self.warning)
    }

    /// Asks for a text, such as a name, unless the prompt is left.
    pub(super) fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        self.say(question.to_owned())?;
        while let Some(line) = self.line() {
            match Command::alone(&line) {
                Some(Command::Help | Command::Again) => {
                    self.say_all([question.to_owned(), say!(self.lang, "plain-help-leaving")])?
                }
                _ => return Ok(Some(clean(&line))),
            }
        }
        Ok(None)
    }

    pub(super) fn say_if(&mut self, is_wanted: bool, id: Msg) -> io::Result<()> {
        self.say(is_wanted.then(|| say!(self.lang, id)))
    }

    pub(super) fn say_once(&mut self, id: Msg) -> io::Result<()> {
        let is_new = self.is_first_time(id);
        self.say_if(is_new, id)
    }

    /// Whether a piece of advice has yet to be given. From now on it has been.
    pub(super) fn is_first_time(&mut self, id: Msg) -> bool {
        let is_new = !self.said.contains(&id.id());
        self.said.extend(is_new.then_some(id.id()));
        is_new
    }

    /// Answers a word that belongs to another prompt.
    pub(super) fn refuse_word(&mut self) -> io::Result<()> {
        self.say(say!(self.lang, "plain-not-here"))
    }

    /// Tells the first of a run of failed saves.
    pub(super) fn warn_of(&mut self, failure: Option<&io::Error>) -> io::Result<()> {
        let is_news = !std::mem::replace(&mut self.is_saving_failing, failure.is_some());
        self.say(failure.filter(|_| is_news).map(|error| saves::failure(self.lang, error)))
    }
}

/// Gives each line of standard input to `take`, for as long as that says to go on.
fn read_lines(mut take: impl FnMut(String) -> bool) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.trim_start_matches('\u{FEFF}').split('\r').map(str::trim);
        if length == 0 || !lines.filter(|line| !line.is_empty()).all(|line| take(line.to_owned())) {
            return Ok(());
        }
    }
}
