//! The first screen: the main menu, beside a board that shows the highlighted choice.

use damier_app::flow::home::{MainMenu, Row};
use damier_app::flow::who::Who;
use damier_app::flow::{CoachedGame, NextStep, Route, pair};
use damier_app::learn::course::Course;
use damier_app::text::{self, Lang, clean, msg, say};
use damier_record::{with_game, with_rules};
use damier_rules::{GameKind, Side};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::Place;
use crate::tui::board::Geometry;
use crate::tui::event::{Event, Key};
use crate::tui::keymap::{PROGRESS, WHO};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{List, Picker, centred, stars};
use crate::view::course::picture;
use crate::view::{Scene, shorten, width};

const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ █▄ ▄█ ▀█▀ █▀▀▀ █▀▀▄",
    "█  █ █▄▄█ █ ▀ █  █  █▀▀  █▄▄▀",
    "█▄▄▀ █  █ █   █ ▄█▄ █▄▄▄ █  █",
];
const SETTINGS: Key = Key::Char('o');
const GAMES: Key = Key::Char('g');
const MOST_ROWS: usize = 7;
const QUIT: Key = Key::Char('q');
const TEXT_SIZE: (u16, u16) = (29, 21);
/// The room for the words of a choice.
const LABEL_WIDTH: u16 = TEXT_SIZE.0 - 3;
/// The board is only there to invite, so its room stops growing at this size.
const LARGEST_BOARD: (u16, u16) = (80, 34);

#[derive(Default)]
pub struct HomeScreen {
    /// It is opened each time the screen comes into view, when the last game has been saved.
    menu: Option<MainMenu>,
    /// The highlighted row, once it is not the default one.
    moved_to: Option<Row>,
    picker: Option<Picker>,
    /// The default row, if it was chosen during the look for a game to continue.
    awaited: Option<Row>,
    /// A damaged save is named once, not on every return to the menu.
    has_warned: bool,
}

impl HomeScreen {
    fn list(&self, menu: &MainMenu) -> List {
        let place = |row: Row| rows(menu).iter().position(|&other| other == row);
        List { selected: self.moved_to.and_then(place).or(place(menu.default_row())).unwrap_or(0) }
    }

    fn warn(&mut self, cx: &mut Context) {
        if cx.notice.is_none() && !self.has_warned {
            cx.notice = self.menu.as_ref().and_then(|menu| menu.warning(cx.lang));
            self.has_warned = cx.notice.is_some();
        }
    }

    /// Takes the end of the look for a game to continue, and opens what was chosen meanwhile.
    fn poll(&mut self, cx: &mut Context) -> Option<Go> {
        self.menu.as_mut()?.poll().then_some(())?;
        self.warn(cx);
        let (menu, awaited) = (self.menu.as_ref()?, self.awaited.take()?);
        let row = if awaited == Row::Continue { awaited } else { menu.default_row() };
        menu.choose(row, cx.lang, &mut cx.rng).map(Go::push)
    }

    fn choose(&mut self, event: &Event, cx: &mut Context) -> Option<Go> {
        let menu = self.menu.as_ref()?;
        let (rows, mut list) = (rows(menu), self.list(menu));
        let is_chosen = list.update(event, rows.len()).is_some();
        let row = rows[list.selected];
        self.moved_to = Some(row).filter(|&row| row != menu.default_row());
        // Enter on the default row means Continue, if there turns out to be a game.
        let may_continue = row == Row::Continue || !matches!(event, Event::Item(_));
        if is_chosen && menu.is_looking() && self.moved_to.is_none() && may_continue {
            self.awaited = Some(row);
            return None;
        }
        is_chosen.then(|| menu.choose(row, cx.lang, &mut cx.rng))?.map(Go::push)
    }
}

impl Screen for HomeScreen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        // Any other event is about the rows as they were drawn.
        if event == Event::Tick {
            return self.poll(cx).unwrap_or(Go::Stay);
        }
        if let Some(picker) = &mut self.picker {
            let Some(go) = picker.update(&event, cx) else { return Go::Stay };
            (self.menu, self.picker) = (Some(MainMenu::open(&cx.services)), None);
            return go;
        }
        match event {
            Event::Paste(text) => Go::push(Place::Pasted(text)),
            Event::Key(SETTINGS) => Go::push(Place::Settings(GameKind::Chess)),
            Event::Key(PROGRESS) => {
                let menu = self.menu.as_ref().filter(|_| self.moved_to == Some(Row::Pair));
                let ours = menu.and_then(|menu| menu.pair.as_ref()).map(pair::page);
                Go::push(ours.unwrap_or_else(|| Route::Progress(None, cx.services.learner().id)))
            }
            Event::Key(GAMES) => Go::push(Route::SavedGames),
            Event::Key(QUIT) => Go::Quit,
            Event::Key(WHO) => {
                self.picker = Some(Picker::new(Who::Learner, cx));
                Go::Stay
            }
            _ => self.choose(&event, cx).unwrap_or(Go::Stay),
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        if let Some(menu) = &self.menu {
            draw_menu(frame, menu, self.list(menu));
        }
        if let Some(picker) = &self.picker {
            picker.draw(frame);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if let Some(picker) = &self.picker {
            return picker.buttons(cx.lang);
        }
        let is_full = self.menu.as_ref().is_some_and(|menu| menu.rows().len() > MOST_ROWS);
        let keys = [
            if is_full { (GAMES, msg!("do-saved-games")) } else { (Key::Enter, msg!("do-choose")) },
            (WHO, msg!("do-change-player")),
            (PROGRESS, msg!("progress-do-open")),
            (SETTINGS, msg!("do-settings")),
            (QUIT, msg!("do-quit")),
        ];
        let is_begun = cx.services.learner().card().is_begun();
        Button::all(cx.lang, keys.into_iter().filter(|&(key, _)| key != PROGRESS || is_begun))
    }

    fn is_typing(&self) -> bool {
        self.picker.as_ref().is_some_and(Picker::is_typing)
    }

    fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    fn shown(&mut self, cx: &mut Context) {
        let menu = MainMenu::open(&cx.services);
        if self.menu.as_ref().is_some_and(|old| old.offers_continue != menu.offers_continue) {
            self.moved_to = None;
        }
        self.awaited.take_if(|_| !menu.is_looking());
        self.menu = Some(menu);
        self.warn(cx);
    }

    fn hidden(&mut self, _cx: &mut Context) {
        self.menu.iter_mut().for_each(MainMenu::stop_looking);
    }
}

/// With a game to continue and a pair, the saved games move to the key bar.
fn rows(menu: &MainMenu) -> Vec<Row> {
    menu.rows().into_iter().take(MOST_ROWS).collect()
}

fn draw_menu(frame: &mut Frame<'_>, menu: &MainMenu, list: List) {
    let (lang, theme, rows) = (frame.cx.lang, &frame.cx.theme, rows(menu));
    let scene = scene(menu, rows[list.selected]);

    // The text stays put whichever board is shown, so its place comes from the chessboard's.
    let (text_width, text_height) = TEXT_SIZE;
    let room = centred(frame.area, LARGEST_BOARD.0 + text_width + 4, LARGEST_BOARD.1);
    let room = Rect { width: room.width.saturating_sub(text_width + 4), ..room };
    let Some(chess) = frame.fit(GameKind::Chess, Side::White, room).map(Geometry::area) else {
        return;
    };
    let whole = centred(frame.area, chess.width + text_width + 3, room.height);
    if let Some(board) = frame.fit(scene.game, Side::White, Rect { width: chess.width, ..whole }) {
        frame.diagram(&scene, board);
    }

    let column = Rect { x: whole.right() - text_width, width: text_width, ..whole };
    let mut rest = centred(column, text_width, text_height);
    let logo = if theme.unicode { LOGO } else { ["", "D A M I E R", ""] };
    for line in logo {
        frame.line(rest, Line::styled(line, theme.title).centered());
        rest = below(rest, 1);
    }
    frame.line(rest, Line::styled(say!(lang, "menu-tagline"), theme.dim).centered());
    draw_greeting(frame, menu, below(rest, 2));
    rest = below(rest, 4);
    list.draw(frame, rest, rows.len(), |row| match (rows[row], menu.label(rows[row], lang)) {
        (Row::NextStep, label) => {
            // A title that fills the line goes without the word for its kind.
            let title = menu.step.title(lang).filter(|_| width(&label) > LABEL_WIDTH);
            Span::styled(title.unwrap_or(label), theme.accent.bold()).into()
        }
        // So do long names.
        (Row::Pair, label) if width(&label) > LABEL_WIDTH => {
            let fit = |name: &str| shorten(name, (LABEL_WIDTH - 8) / 2);
            let score = menu.pair.iter().map(|it| pair::scoreboard(it, lang, fit));
            Line::from_iter(score.map(|it| shorten(&it, LABEL_WIDTH)))
        }
        (_, label) => Line::from(label),
    });
    rest = below(rest, rows.len() as u16 + 1);
    let about = about(menu, rows[list.selected], lang);
    frame.paragraph(Rect { x: rest.x + 2, width: rest.width - 2, ..rest }, &about, theme.dim);
    let version = Span::styled(concat!("Damier ", env!("CARGO_PKG_VERSION"), " "), theme.dim);
    frame.line(frame.area, Line::from(version).right_aligned());
}

/// The name, which a click changes, and the stars.
fn draw_greeting(frame: &mut Frame<'_>, menu: &MainMenu, row: Rect) {
    let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
    let hello = match menu.learner.name().as_str() {
        "" => say!(lang, "home-hello-nobody"),
        name => say!(lang, "home-hello", name = shorten(&clean(name), 11)),
    };
    let mut line = Line::from(Span::styled(hello, theme.title.underlined()));
    if menu.stars > 0 {
        let count = Span::raw(format!(" {}", menu.stars));
        line.extend([Span::raw("  "), stars::filled(theme), count]);
    }
    frame.line(row, line.centered());
    frame.clickable(Rect { height: 1, ..row }, Event::Key(WHO));
}

fn about(menu: &MainMenu, row: Row, lang: Lang) -> String {
    match (row, &menu.unfinished) {
        (Row::Continue, Some((_, saved))) => {
            let players = text::table::players(lang, &saved.heading.players);
            format!("{}\n{}", menu.about(row, lang), shorten(&players, TEXT_SIZE.0 - 2))
        }
        _ => menu.about(row, lang),
    }
}

/// The board that goes with a row.
fn scene(menu: &MainMenu, row: Row) -> Scene {
    let start = |game| with_rules!(game, R => Scene::of(&R::default()));
    match (row, menu.step, &menu.unfinished) {
        (Row::Continue, _, Some((_, saved))) => {
            with_game!(&saved.table, table => Scene::of(table.position()))
        }
        (Row::NextStep, NextStep::Lesson(game, index), _) => {
            picture(game, &Course::of(game).lessons[index], 0).unwrap_or_else(|| start(game))
        }
        (Row::NextStep, NextStep::Game(CoachedGame { game, small: Some(small), .. }), _) => {
            with_rules!(game, R => Scene::of(&small.start::<R>()))
        }
        (Row::NextStep, NextStep::Game(CoachedGame { game, .. }), _)
        | (
            Row::NextStep,
            NextStep::Drills(game) | NextStep::Mistakes(game) | NextStep::Puzzles(game),
            _,
        )
        | (Row::Play(game), ..) => start(game),
        (Row::Pair, ..) => start(menu.pair.as_ref().map_or(GameKind::Chess, |pair| pair.game)),
        _ => start(GameKind::Chess),
    }
}

#[cfg(test)]
mod tests {
    use damier_engine::{Level, SmallGame};

    use super::*;
    use crate::tui::shell::testing::Harness;

    /// A menu that stays as it is made, with the next step highlighted.
    struct Still(MainMenu);

    impl Screen for Still {
        fn update(&mut self, _: Event, _: &mut Context) -> Go {
            Go::Stay
        }

        fn draw(&self, frame: &mut Frame<'_>) {
            draw_menu(frame, &self.0, List { selected: 1 });
        }

        fn buttons(&self, cx: &Context) -> Vec<Button> {
            HomeScreen::default().buttons(cx)
        }
    }

    fn steps(game: GameKind) -> impl Iterator<Item = NextStep> {
        let lessons = (0..Course::of(game).lessons.len()).map(move |at| NextStep::Lesson(game, at));
        let small = SmallGame::all(game).map(|small| (Some(small), Level::MIN));
        let games = small.chain(Level::ALL.map(|level| (None, level)));
        let games = games.map(move |(small, level)| CoachedGame { game, small, level });
        let others = [
            NextStep::Begin,
            NextStep::Drills(game),
            NextStep::Mistakes(game),
            NextStep::Puzzles(game),
        ];
        lessons.chain(games.map(NextStep::Game)).chain(others)
    }

    #[test]
    fn every_next_step_is_whole_among_at_most_seven_choices() {
        for lang in Lang::ALL {
            for step in GameKind::BOTH.into_iter().flat_map(steps) {
                let mut screen = Harness::new(lang, |cx| {
                    let mut menu = MainMenu::open(&cx.services);
                    (menu.step, menu.offers_continue) = (step, true);
                    assert!(rows(&menu).len() <= 7);
                    Box::new(Still(menu))
                });
                screen.assert_whole();
            }
        }
    }
}
