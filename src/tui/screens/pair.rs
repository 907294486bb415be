//! Two people's page: their score, their odds over time, and their latest games.

use damier_app::flow::other_game;
use damier_app::flow::pair::{self, PairPage};
use damier_app::people::Pair;
use damier_app::text::{msg, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::graph::{self, Scale};
use crate::tui::widgets::{centred, other_game_button};
use crate::view::{padded, shorten};

const LARGEST: (u16, u16) = (104, 36);
const NAME: u16 = 24;
/// The columns of a game's day, and of its result.
const DAY: u16 = 12;
const RESULT: u16 = 17;

pub struct PairScreen(PairPage);

impl PairScreen {
    pub fn new(pair: Pair) -> PairScreen {
        PairScreen(PairPage::open(pair))
    }

    fn reopen(&mut self, game: damier_rules::GameKind, cx: &Context) {
        let ids = self.0.pair.cards.each_ref().map(|card| card.id);
        cx.services.people.pair(game, ids).into_iter().for_each(|it| *self = PairScreen::new(it));
    }
}

impl Screen for PairScreen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        match event {
            Event::Key(Key::Enter) => {
                return Go::push(pair::play(&self.0.pair, &cx.services, cx.lang, &mut cx.rng));
            }
            Event::Key(Key::Tab | Key::BackTab | Key::Left | Key::Right) => {
                self.reopen(other_game(self.0.pair.game), cx)
            }
            Event::Key(Key::Esc) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme, page) = (frame.cx.lang, &frame.cx.theme, &self.0);
        let area = centred(frame.area, LARGEST.0, LARGEST.1);
        let inside = frame.boxed(area, &page.title(lang));
        let score = pair::scoreboard(&page.pair, lang, |name| shorten(name, NAME));
        frame.read_aloud(&score);
        frame.line(below(inside, 1), Line::styled(score, theme.accent.bold()).centered());
        let rest = below(frame.paragraph(below(inside, 3), &page.standing(lang), Style::new()), 1);
        let (plot, (title, curve)) = (Rect { height: rest.height / 2, ..rest }, page.curve(lang));
        graph::draw(frame, plot, &shorten(&title, plot.width), Scale::Count, &curve);
        let list = below(rest, plot.height + 1);
        frame.divider(area, list.y - 1, &say!(lang, "pair-latest"));
        for (game, row) in page.games.iter().rev().zip(list.rows()) {
            let [result, odds] = page.row(game, lang);
            frame.line(
                row,
                vec![
                    Span::styled(padded(&game.day.to_string(), DAY), theme.dim),
                    Span::raw(padded(&shorten(&result, RESULT - 1), RESULT)),
                    Span::styled(shorten(&odds, row.width.saturating_sub(DAY + RESULT)), theme.dim),
                ],
            );
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let mut buttons =
            Button::all(cx.lang, [(Key::Enter, msg!("pair-do-play")), (Key::Esc, msg!("do-back"))]);
        buttons.insert(1, other_game_button(cx.lang, self.0.pair.game));
        buttons
    }

    fn shown(&mut self, cx: &mut Context) {
        self.reopen(self.0.pair.game, cx);
    }
}
