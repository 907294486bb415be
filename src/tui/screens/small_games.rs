//! Choosing a small game, and whom to play it against.

use damier_app::flow::small_games::Seating;
use damier_app::flow::{Route, other_game};
use damier_app::text::{self, names, say};
use damier_engine::{Playable, SmallGame};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Key, Target};
use crate::tui::keymap::WHO;
use crate::tui::portrait;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{BoardLayout, List, other_game_button, turned};
use crate::view::{Scene, height, padded, shorten};

pub struct SmallGames<R: Playable> {
    games: Vec<(&'static SmallGame, R)>,
    list: List,
    seating: Seating,
    won: Vec<&'static SmallGame>,
}

const OPPONENT: Key = Key::Right;
/// The most rows that the opponent's face takes.
const FACE_ROWS: u16 = 7;

impl<R: Playable> SmallGames<R> {
    pub fn new(seating: Seating) -> Self {
        let games = SmallGame::all(R::GAME).map(|small| (small, small.start())).collect();
        SmallGames { games, list: List::default(), seating, won: Vec::new() }
    }

    /// Draws the opponent at the foot of `area`, in what the longest goal and a rule leave of it.
    /// Gives the rows that it took.
    fn draw_face(&self, frame: &mut Frame<'_>, area: Rect) -> u16 {
        let goals = self.games.iter().map(|it| text::small_games::goal(frame.cx.lang, it.0));
        let longest = goals.map(|goal| height(&goal, area.width)).max().unwrap_or_default();
        let rows = area.height.saturating_sub(longest + 1).min(FACE_ROWS);
        let Some(level) = self.seating.level.filter(|_| frame.fits_face(rows)) else { return 0 };
        let face =
            Rect { width: portrait::size(rows).width + 4, ..below(area, area.height - rows) };
        frame.face(level, face);
        frame.clickable(face, Event::Key(OPPONENT));
        rows
    }
}

impl<R: Playable> Screen for SmallGames<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let levels = Seating::opponents();
        let before = self.list.selected;
        match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(Key::Tab) => {
                let names = self.seating.names.clone();
                return Go::replace(Route::SmallGames(
                    other_game(R::GAME),
                    names,
                    self.seating.level,
                ));
            }
            Event::Key(OPPONENT) => self.seating.level = turned(&levels, &self.seating.level, 1),
            Event::Key(Key::Left) | Event::Click(Target::TurnBack(_)) => {
                self.seating.level = turned(&levels, &self.seating.level, -1)
            }
            Event::Key(WHO) => self.seating.side = !self.seating.side,
            // A first click shows a game, and a second starts it.
            _ if self.list.update(&event, self.games.len()).is_some()
                && self.list.selected == before =>
            {
                let small = Some(self.games[self.list.selected].0);
                return Go::push(self.seating.play(R::GAME, small, &mut cx.rng));
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let Some(layout) = BoardLayout::fit(frame, R::GAME, self.seating.side) else { return };
        let (small, start) = &self.games[self.list.selected];
        frame.diagram(&Scene::of(start), layout.board);

        let inside = frame.boxed(layout.panel, &say!(lang, "small-games"));
        let rows = Rect { height: self.games.len() as u16, ..inside.outer(Margin::new(1, 0)) };
        self.list.draw(frame, rows, self.games.len(), |row| {
            let (small, room) = (self.games[row].0, rows.width.saturating_sub(5));
            let title = padded(&shorten(&text::small_games::title(lang, small), room), room);
            let tick = self.won.contains(&small).then(|| Span::styled(" ✓", theme.good.bold()));
            [Span::raw(title)].into_iter().chain(tick).collect()
        });
        frame.divider(layout.panel, rows.bottom(), "");
        let middle = below(inside, rows.height + 1);
        frame.paragraph(middle, &text::small_games::goal(lang, small), Style::new());

        let foot = below(inside, inside.height.saturating_sub(3));
        let face =
            self.draw_face(frame, Rect { height: foot.y.saturating_sub(middle.y), ..middle });
        frame.divider(layout.panel, foot.y - face - 1, "");
        frame.line(
            foot,
            Line::styled(
                format!(
                    "‹ {} ›",
                    shorten(&Seating::opponent_name(self.seating.level, lang), foot.width - 4)
                ),
                theme.accent,
            ),
        );
        frame.clickable(Rect { height: 1, ..foot }, Event::Key(OPPONENT));
        frame.clickable(Rect { height: 1, width: 2, ..foot }, Event::Click(Target::TurnBack(0)));
        frame.button(
            below(foot, 1),
            WHO,
            &say!(lang, "small-your-side", side = names::side_id(self.seating.side)),
        );
        frame.button(below(foot, 2), Key::Enter, &say!(lang, "do-play"));
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        vec![
            Button::new(Key::Enter, say!(cx.lang, "do-play")),
            Button::new(OPPONENT, say!(cx.lang, "small-do-opponent")),
            other_game_button(cx.lang, R::GAME),
            Button::new(Key::Esc, say!(cx.lang, "do-back")),
        ]
    }

    fn shown(&mut self, cx: &mut Context) {
        self.won = self.seating.won(R::GAME, &cx.services);
    }
}
