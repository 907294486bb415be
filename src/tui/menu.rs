//! The first screen: a board and a few choices.

use std::path::PathBuf;

use damier_rules::{GameKind, Side};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::{Geometry, Scene};
use super::drills::DrillMenu;
use super::games::Games;
use super::learn::Map;
use super::new_game::NewGame;
use super::settings::Settings;
use super::widgets::{List, below, centred, shorten};
use super::{Command, Context, Event, Frame, Go, Key, Screen, board, resume, rulebook};
use crate::store::games::{self, Heading, Saved};
use crate::text::{self, Lang, names, saves, say};

const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ █▄ ▄█ ▀█▀ █▀▀▀ █▀▀▄",
    "█  █ █▄▄█ █ ▀ █  █  █▀▀  █▄▄▀",
    "█▄▄▀ █  █ █   █ ▄█▄ █▄▄▄ █  █",
];
const TEXT_SIZE: (u16, u16) = (29, 19);
/// The room for the board stops growing here: it invites, and the choices lead.
const LARGEST_BOARD: (u16, u16) = (80, 34);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    Play(GameKind),
    Learn,
    Drills,
    Rules,
    Games,
    Settings,
    Quit,
}

#[derive(Default)]
pub struct Menu {
    list: List,
    unfinished: Option<Unfinished>,
    /// A damaged save is named once, not on every return to the menu.
    has_warned: bool,
}

struct Unfinished {
    path: PathBuf,
    heading: Heading,
    scene: Scene,
}

impl Menu {
    fn choices(&self) -> Vec<Choice> {
        let first = self.unfinished.as_ref().map(|_| Choice::Continue);
        let learning = [Choice::Learn, Choice::Drills, Choice::Rules];
        let rest = learning.into_iter().chain([Choice::Games, Choice::Settings, Choice::Quit]);
        first.into_iter().chain(GameKind::BOTH.map(Choice::Play)).chain(rest).collect()
    }

    fn open(&self, choice: Choice, cx: &mut Context) -> Go {
        match choice {
            Choice::Continue => {
                self.unfinished.as_ref().map_or(Go::Stay, |game| resume::open(&game.path, cx))
            }
            Choice::Play(game) => with_rules!(game, R => Go::push(NewGame::<R>::new(cx))),
            Choice::Learn => Go::push(Map::open(None, cx)),
            Choice::Drills => Go::push(DrillMenu::open(cx)),
            Choice::Rules => Go::Push(rulebook::open(GameKind::Chess, None)),
            Choice::Games => Go::push(Games::default()),
            Choice::Settings => Go::push(Settings::new(GameKind::Chess)),
            Choice::Quit => Go::Quit,
        }
    }

    /// The board and the words that go with the highlighted choice.
    fn preview(&self, choice: Choice, cx: &Context) -> (Scene, String) {
        let start = |game| with_rules!(game, R => Scene::of(&R::default()));
        match (choice, &self.unfinished) {
            (Choice::Continue, Some(Unfinished { heading, scene, .. })) => {
                let players =
                    shorten(&text::table::players(cx.lang, &heading.players), TEXT_SIZE.0 - 2);
                (scene.clone(), format!("{}\n{players}", saves::progress(cx.lang, heading)))
            }
            (Choice::Play(game), _) => (start(game), say!(cx.lang, "menu-play-about")),
            _ => (start(GameKind::Chess), say!(cx.lang, format!("{}-about", choice.id()))),
        }
    }
}

impl Choice {
    fn id(self) -> &'static str {
        match self {
            Choice::Continue => "menu-continue",
            Choice::Play(_) => "menu-play",
            Choice::Learn => "menu-learn",
            Choice::Drills => "menu-drills",
            Choice::Rules => "menu-rules",
            Choice::Games => "menu-games",
            Choice::Settings => "menu-settings",
            Choice::Quit => "menu-quit",
        }
    }

    fn label(self, lang: Lang) -> String {
        match self {
            Choice::Play(game) => names::game(lang, game),
            _ => say!(lang, self.id()),
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if let Event::Paste(text) = &event {
            return super::viewer::pasted(text, cx);
        }
        let choices = self.choices();
        match self.list.update(&event, choices.len()) {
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
        let Some(chess) = Geometry::fit(GameKind::Chess, Side::White, room).map(Geometry::area)
        else {
            return;
        };
        let whole = centred(frame.area, chess.width + text_width + 3, room.height);
        if let Some(geometry) =
            Geometry::fit(scene.game, Side::White, Rect { width: chess.width, ..whole })
        {
            board::draw(&scene, geometry, theme, frame.buf);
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
        self.list.draw(frame, rest, choices.len(), |row| Line::from(choices[row].label(lang)));
        rest = below(rest, choices.len() as u16 + 1);
        frame.paragraph(Rect { x: rest.x + 2, width: rest.width - 2, ..rest }, &about, theme.dim);
        let version = Span::styled(concat!("Damier ", env!("CARGO_PKG_VERSION"), " "), theme.dim);
        frame.line(frame.area, Line::from(version).right_aligned());
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let keys = [(Key::Up, "do-previous"), (Key::Down, "do-next"), (Key::Enter, "do-choose")];
        keys.map(|(key, id)| Command::new(key, say!(cx.lang, id))).into()
    }

    fn shown(&mut self, cx: &mut Context) {
        let (latest, unusable) = games::latest_unfinished(&cx.home);
        if let Some((path, why)) =
            unusable.first().filter(|_| cx.notice.is_none() && !self.has_warned)
        {
            self.has_warned = true;
            cx.notice = Some(saves::unusable(cx.lang, path, why));
        }
        let was_offered = self.unfinished.is_some();
        self.unfinished = latest.map(|(path, Saved { heading, table, .. })| {
            let scene = with_table!(table, table => Scene::of(table.position()));
            Unfinished { path, heading, scene }
        });
        if was_offered != self.unfinished.is_some() {
            self.list = List::default();
        }
    }
}
