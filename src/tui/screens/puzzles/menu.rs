//! The ways to do a game's puzzles, beside the puzzle of the day.

use damier_app::control::puzzles::{Plan, Solver, first_game};
use damier_app::learn::puzzles::daily;
use damier_app::store::progress;
use damier_app::text::{course, msg, names, say};
use damier_rules::{GameKind, Side};
use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{preview, solver, start};
use crate::tui::Route;
use crate::tui::event::{Event, Key};
use crate::tui::keymap::WHO;
use crate::tui::shell::{Button, Context, Frame, Go, Learner, Screen, below};
use crate::tui::widgets::{
    BoardLayout, Dialog, Field, List, Picker, Response, index_buttons, other_game,
};
use crate::view::{Scene, shorten};

#[derive(Clone, Copy)]
enum Row {
    Level,
    Daily,
    Motifs,
    Run,
    Duel,
    Mistakes,
    Progress,
    Learner,
}

const ROWS: [Row; 8] = [
    Row::Level,
    Row::Daily,
    Row::Motifs,
    Row::Run,
    Row::Duel,
    Row::Mistakes,
    Row::Progress,
    Row::Learner,
];

enum Question {
    Learner(Picker),
    /// With whom to have a duel: a known learner, or someone new.
    Rival(Dialog<Option<String>>),
    RivalsName(Picker),
}

pub struct PuzzleMenu {
    game: GameKind,
    learner: Learner,
    solver: Solver,
    board: (Scene, Side),
    is_daily_solved: bool,
    list: List,
    question: Option<Question>,
}

impl PuzzleMenu {
    /// The menu for whoever was learning last, in the game whose puzzles are their next step. Only
    /// where several have been learning is it asked who is.
    pub fn open(cx: &mut Context) -> PuzzleMenu {
        let learner = cx.learner();
        let question = Picker::if_shared(&learner, cx).map(Question::Learner);
        PuzzleMenu { question, ..PuzzleMenu::of(first_game(&cx.services, &learner), learner, cx) }
    }

    pub fn of(game: GameKind, learner: Learner, cx: &mut Context) -> PuzzleMenu {
        let (solver, daily) = (solver(game, &learner, cx), daily(game, (cx.services.today)()));
        PuzzleMenu {
            is_daily_solved: daily.is_some_and(|it| solver.history.has_solved(&it.id())),
            board: preview(game, daily),
            game,
            learner,
            solver,
            list: List::default(),
            question: None,
        }
    }

    fn turn_to(&mut self, game: GameKind, learner: Learner, cx: &mut Context) {
        *self = PuzzleMenu { list: self.list, ..PuzzleMenu::of(game, learner, cx) };
    }

    fn mistakes(&self, cx: &Context) -> usize {
        self.solver.history.open_mistakes((cx.services.today)()).count()
    }

    fn choose(&mut self, row: Row, cx: &mut Context) -> Go {
        let plan = match row {
            Row::Level => Plan::Level(None),
            Row::Daily => Plan::Daily,
            Row::Run => Plan::Run,
            Row::Mistakes if self.mistakes(cx) == 0 => return Go::Stay,
            Row::Mistakes => Plan::Mistakes,
            Row::Motifs => return Go::push(Route::Motifs(self.game, self.learner.clone())),
            Row::Progress => {
                return Go::push(Route::PuzzleProgress(self.game, self.learner.clone()));
            }
            Row::Duel => return self.ask(self.rival_question(cx)),
            Row::Learner => {
                return self.ask(Question::Learner(Picker::new(&self.learner, cx)));
            }
        };
        start(self.game, plan, &self.learner, cx)
    }

    fn ask(&mut self, question: Question) -> Go {
        self.question = Some(question);
        Go::Stay
    }

    fn rival_question(&self, cx: &Context) -> Question {
        let family = self.learner.family(&cx.services.players);
        let others = family.iter().filter(|&name| name != self.learner.name());
        let known = others.map(|name| (Some(name.to_owned()), course::learner(cx.lang, name)));
        let answers = known.chain([(None, say!(cx.lang, "learn-someone-new"))]).collect();
        Question::Rival(Dialog::new(say!(cx.lang, "puzzle-against"), String::new(), answers))
    }

    fn answer(&mut self, mut question: Question, event: &Event, cx: &mut Context) -> Go {
        let rival = match &mut question {
            Question::Learner(picker) => {
                let Some(learner) = picker.update(event, &self.learner, cx) else {
                    return self.ask(question);
                };
                self.turn_to(self.game, learner, cx);
                return Go::Stay;
            }
            Question::Rival(dialog) => match dialog.update(event) {
                Response::Pending => return self.ask(question),
                Response::Dismissed => return Go::Stay,
                Response::Given(Some(name)) => name,
                Response::Given(None) => {
                    let picker = Picker::Typing { field: Field::default(), renames: false };
                    return self.ask(Question::RivalsName(picker));
                }
            },
            Question::RivalsName(picker) => match picker.update(event, &self.learner, cx) {
                None => return self.ask(question),
                Some(rival) if rival.name() == self.learner.name() => return Go::Stay,
                Some(rival) => {
                    // The rival is a guest: the keyboard stays the learner's.
                    cx.record(&self.learner, progress::Event::Arrived);
                    rival.name().to_owned()
                }
            },
        };
        start(self.game, Plan::Duel(rival), &self.learner, cx)
    }

    fn line(&self, row: Row, columns: u16, cx: &Context) -> Line<'static> {
        let (lang, theme) = (cx.lang, &cx.theme);
        let plain = |id| Line::from(say!(lang, id));
        match row {
            Row::Level => Span::styled(say!(lang, "puzzle-level"), theme.accent.bold()).into(),
            Row::Daily if self.is_daily_solved => {
                plain(msg!("puzzle-daily")) + Span::styled(" ✓", theme.good)
            }
            Row::Daily => plain(msg!("puzzle-daily")),
            Row::Motifs => plain(msg!("puzzle-motifs")),
            Row::Run => plain(msg!("puzzle-run")),
            Row::Duel => plain(msg!("puzzle-duel")),
            Row::Mistakes => match self.mistakes(cx) {
                0 => Span::styled(say!(lang, "puzzle-mistakes"), theme.dim).into(),
                count => {
                    plain(msg!("puzzle-mistakes"))
                        + Span::styled(format!(" ({count})"), theme.accent)
                }
            },
            Row::Progress => plain(msg!("puzzle-progress")),
            Row::Learner => {
                let name = course::learner(lang, self.learner.name());
                shorten(&say!(lang, "learn-learner", name = name), columns).into()
            }
        }
    }

    fn note(&self, cx: &Context) -> String {
        let id = match ROWS[self.list.selected] {
            Row::Level => msg!("puzzle-level-about"),
            Row::Daily => msg!("puzzle-daily-about"),
            Row::Motifs => msg!("puzzle-motifs-about"),
            Row::Run => msg!("puzzle-run-about"),
            Row::Duel => msg!("puzzle-duel-about"),
            Row::Mistakes => {
                return say!(cx.lang, "puzzle-mistakes-about", count = self.mistakes(cx));
            }
            Row::Progress => msg!("puzzle-progress-about"),
            Row::Learner => msg!("puzzle-learner-about"),
        };
        say!(cx.lang, id)
    }
}

impl Screen for PuzzleMenu {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if let Some(question) = self.question.take() {
            return self.answer(question, &event, cx);
        }
        match event {
            Event::Key(Key::Esc) => Go::Back,
            Event::Key(WHO) => self.choose(Row::Learner, cx),
            Event::Key(Key::Tab | Key::BackTab | Key::Left | Key::Right) => {
                self.turn_to(other_game(self.game), self.learner.clone(), cx);
                Go::Stay
            }
            _ => self
                .list
                .update(&event, ROWS.len())
                .map_or(Go::Stay, |row| self.choose(ROWS[row], cx)),
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (cx, (scene, bottom)) = (frame.cx, &self.board);
        let Some(layout) = BoardLayout::for_reading(frame, self.game, *bottom) else { return };
        frame.diagram(scene, layout.board);
        let title =
            format!("{} · {}", say!(cx.lang, "puzzles-title"), names::game(cx.lang, self.game));
        let inside = frame.boxed(layout.panel, &title);
        let rating = say!(cx.lang, "puzzle-rating", rating = self.solver.history.rating());
        frame.line(inside, Span::styled(rating, cx.theme.dim));

        let list = below(layout.panel.inner(Margin::new(1, 1)), 2);
        let columns = list.width.saturating_sub(3);
        self.list.draw(frame, list, ROWS.len(), |row| self.line(ROWS[row], columns, cx));
        let note = below(inside, ROWS.len() as u16 + 4);
        frame.divider(layout.panel, note.y - 1, "");
        frame.paragraph(note, &self.note(cx), Style::new());
        match &self.question {
            Some(Question::Learner(picker) | Question::RivalsName(picker)) => {
                picker.draw(frame, frame.area)
            }
            Some(Question::Rival(dialog)) => dialog.draw(frame, frame.area),
            None => {}
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        match &self.question {
            Some(Question::Learner(picker) | Question::RivalsName(picker)) => {
                picker.buttons(cx.lang)
            }
            Some(Question::Rival(dialog)) => dialog.buttons(cx.lang),
            None => index_buttons(cx.lang, self.game, None, msg!("do-choose")),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(
            self.question,
            Some(Question::Learner(Picker::Typing { .. }) | Question::RivalsName(_))
        )
    }

    fn shown(&mut self, cx: &mut Context) {
        let question = self.question.take();
        self.turn_to(self.game, self.learner.clone(), cx);
        self.question = question;
    }
}
