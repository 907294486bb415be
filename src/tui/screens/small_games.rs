//! Choosing a small game, and whom to play it against.

use damier_app::flow::small_games::Seating;
use damier_app::flow::{Route, other_game};
use damier_app::text::{self, names, say};
use damier_engine::{Playable, SmallGame};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::tui::event::{Event, Key, Target};
use crate::tui::keymap::WHO;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{BoardLayout, List, other_game_button, turned};
use crate::view::{Scene, shorten};

pub struct SmallGames<R: Playable> {
    games: Vec<(&'static SmallGame, R)>,
    list: List,
    seating: Seating,
}

const OPPONENT: Key = Key::Right;

impl<R: Playable> SmallGames<R> {
    pub fn new(seating: Seating) -> Self {
        let games = SmallGame::all(R::GAME).map(|small| (small, small.start())).collect();
        SmallGames { games, list: List::default(), seating }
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
            Line::from(shorten(
                &text::small_games::title(lang, self.games[row].0),
                rows.width.saturating_sub(3),
            ))
        });
        frame.divider(layout.panel, rows.bottom(), "");
        frame.paragraph(
            below(inside, rows.height + 1),
            &text::small_games::goal(lang, small),
            Style::new(),
        );

        let foot = below(inside, inside.height.saturating_sub(3));
        frame.divider(layout.panel, foot.y - 1, "");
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
}
