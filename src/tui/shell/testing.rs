//! Drives screens with no terminal, for tests.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event as Input, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use damier_app::control::Services;
use damier_app::flow::Route;
use damier_app::settings::Settings;
use damier_app::store::Home;
use damier_app::text::Lang;
use damier_rules::Square;
use ratatui::layout::Size;
use tempfile::TempDir;

use super::stack::ScreenStack;
use super::{Context, Screen};
use crate::tui::event::{Event, Key};
use crate::tui::theme::{Capabilities, Depth};
use crate::view::width;

/// A window of 80x24, with a folder of its own, a fixed seed and date, and no animation.
pub struct Harness {
    stack: ScreenStack,
    _folder: TempDir,
}

impl Harness {
    pub fn new(lang: Lang, first: impl FnOnce(&mut Context) -> Box<dyn Screen>) -> Harness {
        let folder = tempfile::tempdir().unwrap();
        let mut services = Services::new(&Home::at(folder.path()), || {});
        services.settings =
            Settings { language: Some(lang), animation: false, ..Settings::default() };
        let terminal = Capabilities { depth: Depth::True, unicode: true };
        let mut cx = Context::new(terminal, services);
        cx.rng.seed(1);
        cx.services.effort = damier_engine::advice::Effort::QUICK;
        cx.services.today = || jiff::civil::date(2026, 12, 25);
        cx.services.folder = folder.path().into();
        let first = first(&mut cx);
        Harness {
            stack: ScreenStack::new(cx, crate::tui::screens::open, first, Size::new(80, 24)),
            _folder: folder,
        }
    }

    /// The same on the screen of a route.
    pub fn at(lang: Lang, route: Route) -> Harness {
        let parent = route.parent();
        let mut harness =
            Harness::new(lang, |cx| crate::tui::screens::open(route.into(), cx).unwrap());
        harness.stack.parent = parent;
        harness
    }

    pub fn cx(&mut self) -> &mut Context {
        &mut self.stack.cx
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_done
    }

    /// Feeds one of the terminal's own events.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.stack.handle(input);
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.stack.send(event);
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    /// Types `text`, in which a line end is Enter.
    pub fn keys(&mut self, text: &str) -> &mut Self {
        for ch in text.chars() {
            let code = if ch == '\n' { KeyCode::Enter } else { KeyCode::Char(ch) };
            self.input(Input::Key(code.into()));
        }
        self
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        for kind in [MouseEventKind::Down, MouseEventKind::Up] {
            let (kind, modifiers) = (kind(MouseButton::Left), KeyModifiers::NONE);
            self.input(Input::Mouse(MouseEvent { kind, column, row, modifiers }));
        }
        self
    }

    /// Clicks the last place where `text` is shown.
    pub fn click_text(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let lines = screen.split_inclusive('\n').zip(0..);
        let found =
            lines.filter_map(|(line, row)| Some((width(&line[..line.rfind(text)?]), row))).last();
        let (column, row) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.click(column, row)
    }

    pub fn click_square(&mut self, square: Square) -> &mut Self {
        self.stack.draw();
        let area = self.stack.drawn.board().expect("a board is shown").rect_of(square);
        self.click(area.x + area.width / 2, area.y + area.height / 2)
    }

    /// Lets `time` pass.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.stack.cx.now += time;
        self.stack.tick();
        self
    }

    /// Sends ticks until `text` is shown, for what another thread brings.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        while !self.wait(Duration::from_millis(50)).text().contains(text) {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "no {text:?} in\n{}",
                self.text()
            );
            std::thread::sleep(Duration::from_millis(5));
        }
        self
    }

    /// Waits for every job to end. One that has panicked fails the test.
    pub fn wait_for_jobs(&mut self) -> &mut Self {
        self.stack.tick();
        while self.stack.cx.services.jobs.wait() {
            self.stack.tick();
        }
        self
    }

    /// The window as text.
    pub fn text(&mut self) -> String {
        self.stack.draw();
        let rows = self.stack.buf.content.chunks(usize::from(self.stack.buf.area.width.max(1)));
        let line = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        rows.map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    /// The words inside boxes, run together so that a wrapped sentence can be looked for.
    pub fn prose(&mut self) -> String {
        let text = self.text();
        let boxed = text.lines().filter_map(|line| line.rsplit('│').nth(1));
        boxed.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// What the voice would read.
    pub fn spoken(&mut self) -> String {
        self.stack.draw();
        self.stack.drawn.prose.join("\n")
    }

    /// The line under the board, up to the prompt. It is looked for in English.
    pub fn status(&mut self) -> String {
        let text = self.text();
        let line = text.lines().rfind(|line| line.contains(" to move") || line.contains(" wins"));
        let line = line.unwrap_or_default().split('>').next().unwrap_or_default();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The texts that did not fit in the window as it stands.
    pub fn cut(&mut self) -> Vec<String> {
        self.stack.draw();
        self.stack.drawn.cut.clone()
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    pub fn assert_whole(&mut self) -> &mut Self {
        let cut = self.cut();
        assert!(cut.is_empty(), "{cut:?} is cut in\n{}", self.text());
        self
    }
}
