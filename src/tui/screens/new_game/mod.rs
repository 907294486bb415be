//! The form that comes before a game: who plays, who has White, clocks and options.

mod dictation;
mod editor;
mod family;
mod rows;

use damier_app::table::{Odds, Opponent, Setup, Table, TimeControl};
use damier_app::text::{self, names, say};
use damier_engine::{Level, Playable, SmallGame};
use damier_record::Record;
use damier_record::tree::Tree;
use damier_rules::{Game, GameKind, HouseRules, Side};
use editor::{Editor, Exit};
use ratatui::layout::Margin;
use rows::Item;

use crate::tui::Route;
use crate::tui::event::{Event, Key, Target};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{Edit, Form, Row, centred};

/// Pairs are the first player's, then the second's, whose place the computer takes.
#[derive(Default)]
pub struct NewGame<R: Playable> {
    form: Form,
    level: Option<Level>,
    /// The name of the settings' engine, which comes after the last level, and whether it plays.
    engine: Option<(String, bool)>,
    names: [String; 2],
    /// The player who has White. With none, lots are drawn.
    white: Option<usize>,
    clock: Option<TimeControl>,
    odds: Option<TimeControl>,
    coach: [bool; 2],
    /// The odds, and the seat that gives them.
    handicap: Option<(usize, Odds)>,
    /// The names to pick from.
    family: Vec<String>,
    /// The strongest level that the first player has beaten.
    beaten: Option<Level>,
    shows_all: bool,
    strict: bool,
    touch_move: bool,
    house: HouseRules,
    /// It keeps its pieces while it is closed.
    editor: Editor<R>,
    is_editing: bool,
    /// The small game that is played on from, if it is one.
    small: Option<&'static SmallGame>,
    /// The moves that the game goes on from.
    start: Game<R>,
}

impl<R: Playable> NewGame<R> {
    /// Lots for White, and the one house rule, are customs of draughts.
    const IS_DRAUGHTS: bool = matches!(R::GAME, GameKind::Draughts);

    pub fn new(cx: &mut Context) -> NewGame<R> {
        let white = (!Self::IS_DRAUGHTS).then_some(0);
        let engine = cx.preferences.engines.get(R::GAME).map(|program| (program.name(), false));
        let mut form =
            NewGame { names: cx.preferences.names.clone(), white, engine, ..NewGame::default() };
        form.meet_family(cx);
        form
    }

    /// The form for a game that goes on from the moves of `table`, between its players.
    pub fn playing_on(table: &Table<R>, cx: &mut Context) -> NewGame<R> {
        let is_swapped = table.setup.is_computer(Side::White);
        let setup = if is_swapped { table.setup.swapped(0) } else { table.setup.clone() };
        let form = NewGame::new(cx);
        let is_named = setup.names.iter().any(|name| !name.is_empty());
        NewGame {
            start: table.game().clone(),
            small: setup.small,
            shows_all: true,
            engine: (form.engine.clone().filter(|_| setup.small.is_none()))
                .map(|(name, _)| (name, setup.engine.is_some())),
            house: table.game().house(),
            white: Some(is_swapped.into()),
            level: setup.computer.map(|computer| computer.level),
            names: if is_named { setup.names } else { form.names.clone() },
            ..form
        }
    }

    /// Starts the game after the moves of `start`, in place of the present screen.
    fn start(&self, start: &Game<R>, cx: &mut Context) -> Go {
        let seed = cx.rng.u64(..);
        let mut setup = Setup {
            names: self.names.clone(),
            touch_move: self.touch_move,
            time: self.clock.map(|clock| [clock, self.odds.unwrap_or(clock)]),
            computer: self.level.map(|level| Opponent { side: Side::Black, level, seed }),
            engine: self.chosen_engine().map(String::from),
            coach: self.coach.map(|is_on| is_on && !self.strict),
            strict: self.strict,
            earlier_games: None,
            small: self.small.filter(|_| *start == self.start),
        };
        let swapped = self.white.is_none().then(|| setup.draw_lots(&mut cx.rng));
        if self.white == Some(1) {
            setup = setup.swapped(seed);
        }
        let first_is_white = self.white.map_or(swapped != Some(true), |seat| seat == 0);
        let tree = match self.handicap.filter(|_| *start == Game::default()) {
            Some((seat, odds)) => Tree::new(odds.start(if first_is_white == (seat == 0) {
                Side::White
            } else {
                Side::Black
            })),
            None => Tree::from(start),
        };
        let game = tree.game(tree.end(), self.house);
        self.welcome_first_player(cx);
        let lots = swapped.map(|swapped| text::table::lots(cx.lang, &setup, swapped));
        Go::replace(Route::Play(Table::new(game, setup).into(), lots))
    }

    fn chosen_engine(&self) -> Option<&str> {
        self.engine
            .as_ref()
            .filter(|(_, plays)| *plays && self.level == Some(Level::MAX))
            .map(|(name, _)| name.as_str())
    }
}

impl<R: Playable> Screen for NewGame<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if self.is_editing {
            match self.editor.update(&event, cx) {
                Exit::NotYet => {}
                Exit::Closed => self.is_editing = false,
                Exit::Play(start) => return self.start(&Game::new(start, self.house), cx),
                Exit::Study(start) => {
                    return Go::push(Route::Study(
                        Record::from_tree(Tree::new(start), self.house).into(),
                        None,
                    ));
                }
            }
            return Go::Stay;
        }
        if let Event::Click(Target::Player { seat, index }) = event {
            self.pick(seat, index, cx);
            return Go::Stay;
        }
        match self.form.update(&event, &self.rows(cx.lang)) {
            Some(Edit::Press(Item::SmallGames)) => {
                return Go::push(Route::SmallGames(R::GAME, self.names.clone(), self.level));
            }
            Some(Edit::Press(Item::More)) => self.shows_all = true,
            Some(Edit::Press(Item::Position)) => self.is_editing = true,
            Some(Edit::Press(_)) => return self.start(&self.start, cx),
            Some(Edit::Turn(item, step)) => self.turn(item, step),
            Some(Edit::Write(Item::Name(seat), name)) => self.seat(seat, name, cx),
            None if event == Event::Key(Key::Esc) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        if self.is_editing {
            return self.editor.draw(frame);
        }
        let (lang, rows) = (frame.cx.lang, self.rows(frame.cx.lang));
        let most_rows = if self.shows_all { 14 } else { 11 };
        let pitch = if frame.area.height >= 2 * most_rows + 8 { 2 } else { 1 };
        let area = centred(frame.area, 68, most_rows * pitch + 8 - pitch);
        let title = say!(lang, "new-title", game = names::game(lang, R::GAME));
        let inside = below(frame.boxed(area, &title), 1);
        self.form.draw(frame, inside, &rows, pitch);
        for (row, line) in rows.iter().zip(inside.rows().step_by(pitch.into())) {
            if let Row::Text(Item::Name(seat), ..) = *row {
                self.draw_family(frame, line, seat);
            }
        }

        let about = below(inside, inside.height.saturating_sub(3));
        frame.divider(area, about.y - 1, "");
        if let Some(item) = self.form.selected(&rows) {
            let text = match self.rating().filter(|_| item == Item::Opponent) {
                Some(rating) => say!(lang, "engine-rating", rating = rating.to_string()),
                None => say!(lang, item.words().1),
            };
            frame.paragraph(about.inner(Margin::new(2, 0)), &text, frame.cx.theme.dim);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if self.is_editing {
            return self.editor.buttons(cx.lang);
        }
        self.form.buttons(cx.lang, &self.rows(cx.lang))
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing() || self.is_editing && self.editor.is_typing()
    }
}
