//! The stack of screens, fed with the terminal's events. It touches no terminal itself.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use damier_app::flow::Route;
use damier_app::text::{people, say};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Line;

use super::frame::{Drawn, Zone, below};
use super::speech::Speech;
use super::{Context, Frame, Go, Open, Screen, cells, key_bar};
use crate::tui::Place;
use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::graphics::QueryReply;
use crate::view::wrap;

/// The smallest window that holds a draughts board and its panel.
const SMALLEST: Size = Size::new(70, 22);
/// Caps the window, since a terminal may report any size at all.
const LARGEST: Size = Size::new(1000, 400);

pub(super) struct ScreenStack {
    pub cx: Context,
    open: Open,
    top: Box<dyn Screen>,
    under: Vec<Box<dyn Screen>>,
    /// Where going back from the last screen leads.
    pub parent: Route,
    /// The input that has come while the screen was waiting.
    held: VecDeque<Input>,
    speech: Speech,
    pub buf: Buffer,
    pub drawn: Drawn,
    is_stale: bool,
    /// Whether the top screen has been told that it is in view.
    is_shown: bool,
    pub is_done: bool,
}

impl ScreenStack {
    pub fn new(cx: Context, open: Open, first: Box<dyn Screen>, size: Size) -> ScreenStack {
        let mut stack = ScreenStack {
            cx,
            open,
            top: first,
            under: Vec::new(),
            parent: Route::Home,
            held: VecDeque::new(),
            speech: Speech::default(),
            buf: Buffer::default(),
            drawn: Drawn::default(),
            is_stale: true,
            is_shown: false,
            is_done: false,
        };
        stack.resize(size);
        stack
    }

    pub fn handle(&mut self, input: Input) {
        self.is_stale = true;
        match input {
            Input::Resize(width, height) => self.resize(Size::new(width, height)),
            _ => self.held.push_back(input),
        }
        self.release_held();
    }

    /// Tells the screen that time has passed, or that a job has news.
    pub fn tick(&mut self) {
        self.send(Event::Tick);
        self.release_held();
    }

    /// Delivers held input one event at a time, since each can change what the next one means.
    fn release_held(&mut self) {
        while !(self.is_shown && self.top.is_waiting())
            && let Some(input) = self.held.pop_front()
        {
            match input {
                Input::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
                Input::Mouse(mouse) => self.point(mouse),
                Input::Paste(text) => self.send(Event::Paste(text)),
                _ => {}
            }
        }
    }

    pub fn receive(&mut self, reply: &QueryReply) {
        self.is_stale |= self.cx.receive(reply);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.top.wake_at(&self.cx).filter(|_| self.is_shown)
    }

    pub fn settle(&self) {
        self.top.settle();
    }

    fn resize(&mut self, size: Size) {
        let (width, height) = (size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        self.buf.resize(Rect::new(0, 0, width, height));
        self.set_shown(width >= SMALLEST.width && height >= SMALLEST.height);
    }

    pub fn set_shown(&mut self, is_shown: bool) {
        self.is_stale = true;
        match (std::mem::replace(&mut self.is_shown, is_shown), is_shown) {
            (true, false) => self.top.hidden(&mut self.cx),
            (false, true) => {
                self.top.shown(&mut self.cx);
                // A job may have ended while the screen was out of view.
                self.send(Event::Tick);
            }
            _ => {}
        }
    }

    pub fn send(&mut self, event: Event) {
        if !self.is_shown {
            return;
        }
        if event == Event::Key(Key::Speak) {
            self.draw();
            self.is_stale = true;
            return self.speech.read(&self.drawn.prose, self.drawn.notation, &mut self.cx);
        }
        self.is_stale = true;
        if matches!(
            event,
            Event::Key(_) | Event::Item(_) | Event::Click(_) | Event::Press(_) | Event::Paste(_)
        ) {
            self.cx.notice = None;
            if std::mem::take(&mut self.drawn.has_tip) {
                self.cx.dismiss_tip();
            }
        }
        if matches!(event, Event::Key(Key::Up | Key::Down | Key::Left | Key::Right)) {
            self.cx.uses_mouse = false;
        }
        if event == Event::Key(Key::Do(Shortcut::Help)) && !self.top.has_help() {
            return self.go_to(key_bar::help(self.top.buttons(&self.cx), &self.cx), true);
        }
        match self.top.update(event, &mut self.cx) {
            Go::Stay => {}
            Go::Push(place) => self.go_to(place, true),
            Go::Replace(place) => self.go_to(place, false),
            Go::Back => match self.under.pop() {
                Some(screen) => self.set_top(screen, false),
                None => {
                    let parent = std::mem::take(&mut self.parent);
                    self.go_to(parent.into(), false)
                }
            },
            Go::Quit => {
                self.set_shown(false);
                self.is_done = true;
            }
        }
    }

    /// Opens the screen of `place`, or stays and says why it cannot.
    fn go_to(&mut self, place: Place, keeps_top: bool) {
        match (self.open)(place, &mut self.cx) {
            Ok(screen) => self.set_top(screen, keeps_top),
            Err(sentence) => self.cx.notice = Some(sentence),
        }
    }

    fn set_top(&mut self, screen: Box<dyn Screen>, keeps_top: bool) {
        self.set_shown(false);
        let top = std::mem::replace(&mut self.top, screen);
        self.under.extend(keeps_top.then_some(top));
        self.set_shown(true);
    }

    fn press(&mut self, event: KeyEvent) {
        // AltGr arrives as Control and Alt together, and types a character.
        let modifiers = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        if modifiers == KeyModifiers::ALT {
            // Esc followed quickly by a key arrives as Alt with that key.
            self.send(Event::Key(Key::Esc));
        }
        let key = match event.code {
            KeyCode::Char('j' | 'm') if modifiers == KeyModifiers::CONTROL => Key::Enter,
            KeyCode::Char('h') if modifiers == KeyModifiers::CONTROL => Key::Backspace,
            KeyCode::Char(ch) if modifiers == KeyModifiers::CONTROL || ch.is_control() => {
                return;
            }
            KeyCode::Char(ch) if self.is_text(ch) => Key::Char(ch),
            KeyCode::Char(ch) => self.cx.key_of(ch),
            KeyCode::F(1) => Key::Do(Shortcut::Help),
            KeyCode::F(2) => Key::Speak,
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Esc,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            _ => return,
        };
        self.send(Event::Key(key));
    }

    /// Whether `ch` is typed text, and not a shortcut. `?` opens the help even in a text field,
    /// except on a screen that handles the help key itself.
    fn is_text(&self, ch: char) -> bool {
        let is_help = ch == '?' && self.cx.key_of(ch) == Key::Do(Shortcut::Help);
        self.top.is_typing() && (self.top.has_help() || !is_help)
    }

    fn point(&mut self, mouse: MouseEvent) {
        // Earlier events of the same burst may have moved things since the last frame.
        self.draw();
        let position = Position::new(mouse.column, mouse.row);
        let (event, square) = match self.drawn.at(position) {
            Some(Zone::Send(event)) => (Some(event.clone()), None),
            Some(Zone::Board(geometry)) => (None, geometry.square_at(position)),
            None => (None, None),
        };
        if !matches!(mouse.kind, MouseEventKind::ScrollUp | MouseEventKind::ScrollDown) {
            self.cx.pointer = matches!(mouse.kind, MouseEventKind::Drag(_)).then_some(position);
            self.is_stale = true;
        }
        let event = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => event.or(square.map(Event::Press)),
            MouseEventKind::Drag(MouseButton::Left) => square.map(Event::Drag),
            MouseEventKind::Up(MouseButton::Left) => Some(Event::Release(square)),
            MouseEventKind::ScrollUp => Some(Event::Scroll(-1)),
            MouseEventKind::ScrollDown => Some(Event::Scroll(1)),
            _ => None,
        };
        if let Some(event) = event {
            self.send(event);
        }
        // This comes last, since a click on an arrow in the key bar is sent as that key.
        self.cx.uses_mouse |= matches!(mouse.kind, MouseEventKind::Down(_));
    }

    /// Brings `buf` up to date.
    pub fn draw(&mut self) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        if let Some(fault) = self.cx.services.people.take_fault() {
            self.cx.notice = Some(people::fault(self.cx.lang, &fault));
        }
        let window = self.buf.area;
        self.buf.reset();
        self.buf.set_style(window, self.cx.theme.base);
        let area = Rect { height: window.height.saturating_sub(1), ..window };
        let mut frame = Frame { buf: &mut self.buf, area, cx: &self.cx, drawn: Drawn::default() };
        if self.is_shown {
            self.top.draw(&mut frame);
            key_bar::draw(&mut frame, below(window, area.height), self.top.buttons(&self.cx));
            draw_notice(&mut frame);
        } else {
            draw_too_small(&mut frame, window);
        }
        self.drawn = frame.finish();
        if !self.cx.theme.unicode {
            cells::transliterate(&mut self.buf, self.cx.keeps_wide_letters);
        }
        if self.speech.follow(&self.drawn.prose, self.drawn.notation, &mut self.cx) {
            self.is_stale = true;
            self.draw();
        }
    }
}

/// Draws the notice over the bottom of the screen, above the key bar.
fn draw_notice(frame: &mut Frame<'_>) {
    let Some(notice) = &frame.cx.notice else { return };
    let area = frame.area.inner(Margin::new(frame.area.width.saturating_sub(100) / 2, 0));
    let rows = wrap(notice, area.width.saturating_sub(4)).len().min(usize::from(area.height));
    let inside = frame.boxed(below(area, area.height.saturating_sub(rows as u16 + 2)), "");
    frame.paragraph(inside, notice, frame.cx.theme.warning);
}

fn draw_too_small(frame: &mut Frame<'_>, window: Rect) {
    let size = |width, height| format!("{width}x{height}");
    let (now, needed) = (size(window.width, window.height), size(SMALLEST.width, SMALLEST.height));
    let lines = wrap(&say!(frame.cx.lang, "too-small", now = now, needed = needed), window.width);
    let mut rest = below(window, window.height.saturating_sub(lines.len() as u16) / 2);
    for line in lines {
        frame.line(rest, Line::from(line).centered());
        rest = below(rest, 1);
    }
}
