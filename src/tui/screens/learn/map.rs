//! The map of a course: Continue, who is learning, and every lesson with its stars.

use damier_app::learn::course::{Course, Lesson};
use damier_app::text::{course, msg, names, say};
use damier_engine::Level;
use damier_rules::{GameKind, Side};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::Route;
use crate::tui::event::{Event, Key, Target};
use crate::tui::keymap::WHO;
use crate::tui::shell::{Button, Context, Frame, Go, Learner, Screen, below};
use crate::tui::widgets::{
    BoardLayout, List, Picker, choose_under_headings, index_buttons, other_game, stars,
};
use crate::view::course::picture;
use crate::view::{shorten, width};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    /// Goes on with the lesson at this index.
    Continue(usize),
    Learner,
    SmallGames,
    Drills,
    Rules,
    Chapter(&'static str),
    Lesson(usize),
}

pub struct Map {
    game: GameKind,
    learner: Learner,
    list: List,
    picker: Option<Picker>,
}

impl Map {
    /// The map for whoever was learning last. Only where several have been is it asked who is.
    pub fn open(game: Option<GameKind>, cx: &mut Context) -> Map {
        let learner = cx.learner();
        let picker = Picker::if_shared(&learner, cx);
        Map { picker, ..Map::of(game.unwrap_or_else(|| learner.game()), learner) }
    }

    pub fn of(game: GameKind, learner: Learner) -> Map {
        Map { game, learner, list: List::default(), picker: None }
    }

    fn course(&self) -> &'static Course {
        Course::of(self.game)
    }

    fn rows(&self) -> Vec<Row> {
        let next = self.learner.next_lesson(self.game, None);
        let mut rows: Vec<Row> = next.map(Row::Continue).into_iter().collect();
        rows.extend([Row::Learner, Row::SmallGames, Row::Drills, Row::Rules]);
        for (index, lesson) in self.course().lessons.iter().enumerate() {
            if !rows.contains(&Row::Chapter(lesson.chapter)) {
                rows.push(Row::Chapter(lesson.chapter));
            }
            rows.push(Row::Lesson(index));
        }
        rows
    }

    fn choose(&mut self, row: Row, cx: &mut Context) -> Go {
        match row {
            Row::Continue(index) | Row::Lesson(index) => {
                let (game, learner) = (self.game, Some(self.learner.clone()));
                return Go::push(Route::Lesson { game, index, learner, to_map: false });
            }
            Row::Learner => self.picker = Some(Picker::new(&self.learner, cx)),
            Row::Drills => return Go::push(Route::Drills(Some((self.game, self.learner.clone())))),
            Row::SmallGames => {
                let names = [self.learner.name().to_owned(), String::new()];
                return Go::push(Route::SmallGames(self.game, names, Some(Level::MIN)));
            }
            Row::Rules => return Go::push(Route::Rulebook(self.game, None)),
            Row::Chapter(_) => {}
        }
        Go::Stay
    }

    fn turn_to(&mut self, game: GameKind) {
        (self.game, self.list) = (game, List::default());
    }

    fn line(&self, row: Row, columns: u16, cx: &Context) -> Line<'static> {
        let (lang, theme) = (cx.lang, &cx.theme);
        let title = |index: usize| course::title(lang, self.game, &self.course().lessons[index]);
        let (text, style) = match row {
            Row::Continue(_) => {
                let is_begun = self.learner.of(self.game).lesson.is_some();
                let id = if is_begun { msg!("learn-continue") } else { msg!("learn-start") };
                (say!(lang, id), theme.accent.bold())
            }
            Row::Learner => {
                let name = course::learner(lang, self.learner.name());
                (say!(lang, "learn-learner", name = name), Style::new())
            }
            Row::SmallGames => (say!(lang, "small-games"), Style::new()),
            Row::Drills => (say!(lang, "menu-drills"), Style::new()),
            Row::Rules => (say!(lang, "menu-rules"), Style::new()),
            Row::Chapter(id) => {
                let title = course::chapter(lang, self.game, id);
                let rule = "─".repeat(columns.saturating_sub(width(&title) + 1).into());
                let title = Span::styled(shorten(&(title + " "), columns), theme.title);
                return Line::from(vec![title, Span::styled(rule, theme.border)]);
            }
            Row::Lesson(index) => return self.lesson_line(index, title(index), columns, cx),
        };
        Line::from(Span::styled(shorten(&text, columns), style))
    }

    /// A finished lesson shows its stars, and one that is begun how many tasks are solved.
    fn lesson_line(
        &self,
        index: usize,
        title: String,
        columns: u16,
        cx: &Context,
    ) -> Line<'static> {
        let earned = self.learner.earned(self.game, &self.course().lessons[index]);
        let solved = earned.iter().filter(|&&stars| stars > 0).count();
        let score = if solved == 0 || solved == earned.len() {
            Line::from_iter(stars::spans(stars::of_lesson(&earned), &cx.theme))
        } else {
            Line::from(Span::styled(format!("{solved}/{}", earned.len()), cx.theme.star))
        };
        let room = columns.saturating_sub(score.width() as u16 + 1);
        let title = shorten(&title, room);
        let gap = " ".repeat(usize::from(room + 1 - width(&title)));
        [Span::raw(title + &gap)].into_iter().chain(score).collect()
    }

    /// The lesson's first picture, and under it how far the learner has got.
    fn draw_preview(&self, frame: &mut Frame<'_>, layout: &BoardLayout, lesson: &Lesson) {
        let lang = frame.cx.lang;
        if let Some(scene) = picture(self.game, lesson, 0) {
            frame.diagram(&scene, layout.board);
        }
        let solved = self.learner.earned(self.game, lesson).iter().filter(|&&it| it > 0).count();
        let (title, all) = (course::title(lang, self.game, lesson), lesson.tasks.len());
        let count = say!(lang, "learn-solved-count", lesson = title, solved = solved, all = all);
        frame.line(layout.status, format!(" {count}"));
    }

    fn draw_tabs(&self, frame: &mut Frame<'_>, row: Rect) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let mut rest = row;
        for game in GameKind::BOTH {
            let name = names::game(lang, game);
            let tab = if game == self.game {
                Span::styled(format!("[{name}]"), theme.title)
            } else {
                Span::styled(format!(" {name} "), theme.dim)
            };
            let used = (tab.width() as u16).min(rest.width);
            frame.line(rest, tab);
            frame.clickable(Rect { width: used, ..rest }, Event::Click(Target::Tab(game)));
            rest = Rect { x: rest.x + used, width: rest.width - used, ..rest };
        }
        let earned = self.course().lessons.iter().flat_map(|it| self.learner.earned(self.game, it));
        let (total, all) = earned.fold((0, 0), |(total, all), it| (total + u32::from(it), all + 3));
        let score = vec![stars::filled(theme), Span::raw(format!(" {total}/{all}"))];
        frame.line(rest, Line::from(score).right_aligned());
    }
}

impl Screen for Map {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if let Some(picker) = &mut self.picker {
            if let Some(learner) = picker.update(&event, &self.learner, cx) {
                *self = Map::of(self.game, learner);
            }
            return Go::Stay;
        }

        match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(WHO) => return self.choose(Row::Learner, cx),
            Event::Key(Key::Tab | Key::BackTab | Key::Left | Key::Right) => {
                self.turn_to(other_game(self.game));
            }
            Event::Click(Target::Tab(game)) => self.turn_to(game),
            _ => {
                let (rows, is_heading) = (self.rows(), |row| matches!(row, Row::Chapter(_)));
                let chosen = choose_under_headings(&mut self.list, &event, &rows, is_heading);
                return chosen.map_or(Go::Stay, |row| self.choose(row, cx));
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (cx, rows) = (frame.cx, self.rows());
        let Some(layout) = BoardLayout::fit(frame, self.game, Side::White) else { return };
        let shown = |row: &Row| match *row {
            Row::Continue(index) | Row::Lesson(index) => Some(index),
            _ => None,
        };
        let index = rows.get(self.list.selected).and_then(shown).or(rows.iter().find_map(shown));
        self.draw_preview(frame, &layout, &self.course().lessons[index.unwrap_or(0)]);
        let inside = frame.boxed(layout.panel, &say!(cx.lang, "learn-title"));
        self.draw_tabs(frame, Rect { height: 1, ..inside });
        let list = below(layout.panel.inner(Margin::new(1, 1)), 2);
        let columns = list.width.saturating_sub(3);
        self.list.draw(frame, list, rows.len(), |row| self.line(rows[row], columns, cx));
        if let Some(picker) = &self.picker {
            picker.draw(frame, frame.area);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        index_buttons(cx.lang, self.game, self.picker.as_ref(), msg!("learn-do-open"))
    }

    fn is_typing(&self) -> bool {
        self.picker.as_ref().is_some_and(Picker::is_typing)
    }

    fn shown(&mut self, _cx: &mut Context) {
        self.learner.refresh();
    }
}
