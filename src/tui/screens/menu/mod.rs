//! The first screen: who is there, what to go on with, and a few choices.

mod greeting;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use damier_app::control::Job;
use damier_app::control::puzzles::first_game;
use damier_app::store::background;
use damier_app::store::games::{Heading, Latest, Likely, Saved, set_bookmark};
use damier_app::text::{self, Lang, Msg, msg, names, saves, say};
use damier_engine::Stop;
use damier_record::{with_game, with_rules};
use damier_rules::{GameKind, Side};
use greeting::Greeting;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::Route;
use crate::tui::board::Geometry;
use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::keymap::WHO;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{List, Picker, centred};
use crate::view::{Scene, shorten};

const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ █▄ ▄█ ▀█▀ █▀▀▀ █▀▀▄",
    "█  █ █▄▄█ █ ▀ █  █  █▀▀  █▄▄▀",
    "█▄▄▀ █  █ █   █ ▄█▄ █▄▄▄ █  █",
];
const SETTINGS: Key = Key::Char('o');
const QUIT: Key = Key::Char('q');
const TEXT_SIZE: (u16, u16) = (29, 21);
/// The room for the words of a choice.
const LABEL_WIDTH: u16 = TEXT_SIZE.0 - 3;
/// The room for the board stops growing here: it invites, and the choices lead.
const LARGEST_BOARD: (u16, u16) = (80, 34);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    NextStep,
    Play(GameKind),
    Learn,
    Puzzles,
    Games,
}

#[derive(Default)]
pub struct Menu {
    list: List,
    greeting: Option<Greeting>,
    picker: Option<Picker>,
    unfinished: Option<Unfinished>,
    offers_continue: bool,
    /// The look through a large folder. Until it ends, the game to continue is only a likely one.
    looking: Option<Job<Latest>>,
    /// Whether the first line was chosen during that look, and is to be opened after it.
    is_waiting: bool,
    /// A damaged save is named once, not on every return to the menu.
    has_warned: bool,
}

struct Unfinished {
    path: PathBuf,
    heading: Heading,
    scene: Scene,
}

impl Unfinished {
    fn new(path: PathBuf, Saved { heading, table, .. }: Saved) -> Unfinished {
        let scene = with_game!(table, table => Scene::of(table.position()));
        Unfinished { path, heading, scene }
    }
}

impl Menu {
    /// Shows or hides Continue. A highlight that has been moved stays on its choice.
    fn offer(&mut self, offers_continue: bool) {
        let shift = isize::from(offers_continue) - isize::from(self.offers_continue);
        let has_moved = self.list.selected != self.first_row();
        self.offers_continue = offers_continue;
        self.list.selected = if has_moved {
            self.list.selected.saturating_add_signed(shift)
        } else {
            self.first_row()
        };
    }

    /// The line that is highlighted at first: Continue, or else a new game, two keys from a board.
    fn first_row(&self) -> usize {
        usize::from(!self.offers_continue)
    }

    fn take(&mut self, Latest { game, unusable }: Latest, cx: &mut Context) {
        if let Some((path, why)) =
            unusable.first().filter(|_| cx.notice.is_none() && !self.has_warned)
        {
            self.has_warned = true;
            cx.notice = Some(saves::unusable(cx.lang, path, why));
        }
        self.offer(game.is_some());
        self.unfinished = game.map(|(path, saved)| Unfinished::new(path, saved));
    }

    /// Takes the end of the look through the folder, and opens what was chosen meanwhile.
    fn finish_looking(&mut self, cx: &mut Context) -> Option<Go> {
        let latest = self.looking.as_ref()?.take()?;
        let wanted_continue = self.offers_continue;
        self.looking = None;
        self.take(latest, cx);
        let (home, game) =
            (cx.home.clone(), self.unfinished.as_ref().map(|game| game.path.clone()));
        background::later(move || set_bookmark(&home, game.as_deref()));
        let choice =
            if wanted_continue { Choice::Continue } else { self.choices()[self.first_row()] };
        std::mem::take(&mut self.is_waiting).then(|| self.open(choice, cx))
    }

    fn choices(&self) -> Vec<Choice> {
        let first = self.offers_continue.then_some(Choice::Continue);
        let games = GameKind::BOTH.map(Choice::Play);
        let rest = [Choice::Learn, Choice::Puzzles, Choice::Games];
        first.into_iter().chain([Choice::NextStep]).chain(games).chain(rest).collect()
    }

    fn open(&self, choice: Choice, cx: &mut Context) -> Go {
        let learner = self.greeting.as_ref().map(|it| it.learner.clone());
        Go::push(match (choice, &self.unfinished) {
            (Choice::Continue, Some(game)) => Route::Resume(game.path.clone()),
            (Choice::Continue, None) => return Go::Stay,
            (Choice::Play(game), _) => Route::NewGame(game),
            (Choice::Puzzles, _) => {
                Route::Puzzles(learner.map(|it| (first_game(&cx.services, &it), it)))
            }
            (Choice::Learn, _) => Route::Course(None, learner),
            (Choice::NextStep, _) => self.greeting.as_ref().map_or(Route::Menu, |it| it.route(cx)),
            (Choice::Games, _) => Route::SavedGames,
        })
    }

    /// The board and the words that go with the highlighted choice.
    fn preview(&self, choice: Choice, cx: &Context) -> (Scene, String) {
        if let (Choice::NextStep, Some(greeting)) = (choice, &self.greeting) {
            return (greeting.scene(), greeting.words(cx.lang, LABEL_WIDTH).1);
        }
        match (choice, &self.unfinished) {
            (Choice::Continue, Some(Unfinished { heading, scene, .. })) => {
                let players =
                    shorten(&text::table::players(cx.lang, &heading.players), TEXT_SIZE.0 - 2);
                (scene.clone(), format!("{}\n{players}", saves::progress(cx.lang, heading)))
            }
            (Choice::Continue, None) => (start(GameKind::Chess), say!(cx.lang, "menu-looking")),
            (Choice::Play(game), _) => (start(game), say!(cx.lang, choice.about())),
            _ => (start(GameKind::Chess), say!(cx.lang, choice.about())),
        }
    }
}

fn start(game: GameKind) -> Scene {
    with_rules!(game, R => Scene::of(&R::default()))
}

impl Choice {
    fn label(self, lang: Lang) -> String {
        match self {
            Choice::Continue => say!(lang, "menu-continue"),
            Choice::NextStep => say!(lang, "home-begin"),
            Choice::Play(game) => names::game(lang, game),
            Choice::Puzzles => say!(lang, "puzzles-title"),
            Choice::Learn => say!(lang, "menu-learn"),
            Choice::Games => say!(lang, "menu-games"),
        }
    }

    fn about(self) -> Msg {
        match self {
            Choice::Continue | Choice::Play(_) => msg!("menu-play-about"),
            Choice::Puzzles => msg!("puzzles-about"),
            Choice::NextStep | Choice::Learn => msg!("menu-learn-about"),
            Choice::Games => msg!("menu-games-about"),
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        // Any other event is about the lines as they were drawn.
        if event == Event::Tick {
            return self.finish_looking(cx).unwrap_or(Go::Stay);
        }
        if let (Some(picker), Some(greeting)) = (&mut self.picker, &self.greeting) {
            if let Some(learner) = picker.update(&event, &greeting.learner, cx) {
                (self.greeting, self.picker) = (Some(Greeting::new(learner, cx)), None);
            }
            return Go::Stay;
        }
        match event {
            Event::Paste(text) => return Go::push(Route::Pasted(text)),
            Event::Key(SETTINGS) => return Go::push(Route::Settings(GameKind::Chess)),
            Event::Key(QUIT) => return Go::Quit,
            Event::Key(WHO) => {
                self.picker = self.greeting.as_ref().map(|it| Picker::new(&it.learner, cx))
            }
            _ => {}
        }
        let choices = self.choices();
        match self.list.update(&event, choices.len()) {
            // Enter on the line that is highlighted at first means Continue, if there turns out to be a game.
            Some(row)
                if self.looking.is_some()
                    && row == self.first_row()
                    && (self.offers_continue || event != Event::Item(row)) =>
            {
                self.is_waiting = true;
                Go::Stay
            }
            Some(row) => self.open(choices[row], cx),
            None => Go::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme, choices) = (frame.cx.lang, &frame.cx.theme, self.choices());
        let (scene, about) =
            self.preview(choices[self.list.selected.min(choices.len() - 1)], frame.cx);

        // The text stays put whichever board is shown, so its place comes from the chessboard's.
        let (text_width, text_height) = TEXT_SIZE;
        let room = centred(frame.area, LARGEST_BOARD.0 + text_width + 4, LARGEST_BOARD.1);
        let room = Rect { width: room.width.saturating_sub(text_width + 4), ..room };
        let Some(chess) = frame.fit(GameKind::Chess, Side::White, room).map(Geometry::area) else {
            return;
        };
        let whole = centred(frame.area, chess.width + text_width + 3, room.height);
        if let Some(geometry) =
            frame.fit(scene.game, Side::White, Rect { width: chess.width, ..whole })
        {
            frame.diagram(&scene, geometry);
        }

        let column = Rect { x: whole.right() - text_width, width: text_width, ..whole };
        let mut rest = centred(column, text_width, text_height);
        let logo = if theme.unicode { LOGO } else { ["", "D A M I E R", ""] };
        for line in logo {
            frame.line(rest, Line::styled(line, theme.title).centered());
            rest = below(rest, 1);
        }
        frame.line(rest, Line::styled(say!(lang, "menu-tagline"), theme.dim).centered());
        rest = below(rest, 2);
        if let Some(greeting) = &self.greeting {
            greeting.draw(frame, rest);
        }
        rest = below(rest, 2);
        self.list.draw(frame, rest, choices.len(), |row| match (choices[row], &self.greeting) {
            (Choice::NextStep, Some(it)) => {
                Span::styled(it.words(lang, LABEL_WIDTH).0, theme.accent.bold()).into()
            }
            (choice, _) => Line::from(choice.label(lang)),
        });
        rest = below(rest, choices.len() as u16 + 1);
        frame.paragraph(Rect { x: rest.x + 2, width: rest.width - 2, ..rest }, &about, theme.dim);
        let version = Span::styled(concat!("Damier ", env!("CARGO_PKG_VERSION"), " "), theme.dim);
        frame.line(frame.area, Line::from(version).right_aligned());
        if let Some(picker) = &self.picker {
            picker.draw(frame, frame.area);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if let Some(picker) = &self.picker {
            return picker.buttons(cx.lang);
        }
        let keys = [
            (Key::Enter, msg!("do-choose")),
            (WHO, msg!("do-change-player")),
            (SETTINGS, msg!("do-settings")),
            (QUIT, msg!("do-quit")),
            (Key::Do(Shortcut::Help), msg!("do-help")),
        ];
        keys.map(|(key, id)| Button::new(key, say!(cx.lang, id))).into()
    }

    fn is_typing(&self) -> bool {
        self.picker.as_ref().is_some_and(Picker::is_typing)
    }

    fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    fn shown(&mut self, cx: &mut Context) {
        let (home, was_offered) = (cx.home.clone(), self.offers_continue);
        if Latest::is_quick(&home) && !self.is_waiting {
            self.take(Latest::find(&home, || true), cx);
        } else {
            let likely = Latest::likely(&home);
            self.offer(!matches!(likely, Likely::NoGame));
            self.unfinished = match likely {
                Likely::Game(path, saved) => Some(Unfinished::new(path, *saved)),
                Likely::NoGame | Likely::Unknown => None,
            };
            let look = move |stop: &Stop| Latest::find(&home, || !stop.is_raised());
            self.looking = Some(cx.services.jobs.start(look));
        }
        if was_offered != self.offers_continue || self.greeting.is_none() {
            self.list.selected = self.first_row();
        }
        self.greeting = Some(Greeting::new(cx.learner(), cx));
    }

    fn hidden(&mut self, _cx: &mut Context) {
        self.looking = None;
    }
}
