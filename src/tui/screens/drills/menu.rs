//! The menu of a game's drills: the weak rules, the kinds of drill, and each rule by itself.

use damier_app::learn::drills::{Plan, Topic, Weak};
use damier_app::learn::rulebook::Book;
use damier_app::text::rulebook::Edition;
use damier_app::text::{Msg, course, drills, msg, names, say};
use damier_rules::{GameKind, Side};
use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::Route;
use crate::tui::event::{Event, Key};
use crate::tui::keymap::WHO;
use crate::tui::shell::{Button, Context, Frame, Go, Learner, Screen, below};
use crate::tui::widgets::{
    BoardLayout, List, Picker, choose_under_headings, index_buttons, other_game,
};
use crate::view::{rulebook, shorten};

/// The rows at the foot of the panel, which tell of the highlighted drill.
const NOTE_ROWS: u16 = 4;

#[derive(Clone, Copy)]
enum Row {
    Weak,
    Learner,
    /// The id of its sentence.
    Heading(Msg),
    Drill(Topic),
}

pub struct DrillMenu {
    game: GameKind,
    learner: Learner,
    rows: Vec<Row>,
    list: List,
    picker: Option<Picker>,
}

impl DrillMenu {
    /// The menu for whoever was learning last, in a game that has rules due if either has. Only
    /// where several have been learning is it asked who is.
    pub fn open(cx: &mut Context) -> DrillMenu {
        let learner = cx.learner();
        let picker = Picker::if_shared(&learner, cx);
        DrillMenu { picker, ..DrillMenu::where_due(learner.game(), learner, cx) }
    }

    pub fn of(game: GameKind, learner: Learner) -> DrillMenu {
        let narrow = Book::of(game).pages().filter_map(|page| Topic::of_rule(game, &page.id));
        let menu = Topic::menu(game);
        let mut rows = vec![Row::Weak, Row::Learner, Row::Heading(msg!("drill-heading-drills"))];
        rows.extend(menu.iter().copied().map(Row::Drill));
        rows.push(Row::Heading(msg!("drill-heading-rules")));
        rows.extend(narrow.filter(|topic| !menu.contains(topic)).map(Row::Drill));
        DrillMenu { game, learner, rows, list: List::default(), picker: None }
    }

    /// The menu of `game`, unless only the other game has rules due.
    fn where_due(game: GameKind, learner: Learner, cx: &Context) -> DrillMenu {
        let has_due =
            |&game: &_| !Weak::of(&learner.of(game), game, (cx.services.today)()).due.is_empty();
        DrillMenu::of([game, other_game(game)].into_iter().find(has_due).unwrap_or(game), learner)
    }

    fn weak(&self, cx: &Context) -> Weak {
        Weak::of(&self.learner.of(self.game), self.game, (cx.services.today)())
    }

    fn choose(&mut self, row: Row, cx: &mut Context) -> Go {
        let plan = match row {
            Row::Weak => self.weak(cx).plan(),
            Row::Drill(topic) => Plan::Endless(topic),
            Row::Learner => {
                self.picker = Some(Picker::new(&self.learner, cx));
                return Go::Stay;
            }
            Row::Heading(_) => return Go::Stay,
        };
        Go::push(Route::DrillRound(self.game, plan, self.learner.clone()))
    }

    fn line(&self, row: Row, columns: u16, cx: &Context) -> Line<'static> {
        let (lang, theme) = (cx.lang, &cx.theme);
        let (text, style) = match row {
            Row::Weak => (say!(lang, "drill-weak"), theme.accent.bold()),
            Row::Learner => {
                let name = course::learner(lang, self.learner.name());
                (shorten(&say!(lang, "learn-learner", name = name), columns), Style::new())
            }
            Row::Heading(id) => (say!(lang, id), theme.title),
            Row::Drill(topic) => {
                let name = drills::name(Edition { lang, game: self.game }, topic);
                (format!("  {name}"), Style::new())
            }
        };
        Span::styled(text, style).into()
    }

    /// How the learner has fared with the highlighted drill, or else how the weak rules stand.
    fn note(&self, cx: &Context) -> String {
        if let Row::Drill(topic) = self.rows[self.list.selected] {
            let record = self.learner.of(self.game);
            let rule = topic.rule().and_then(|id| record.rules.get(id));
            return rule.map(|rule| drills::history(cx.lang, rule)).unwrap_or_default();
        }
        let Weak { due, later } = self.weak(cx);
        match later.first() {
            _ if !due.is_empty() => say!(cx.lang, "drill-weak-due", count = due.len()),
            Some(&(days, _)) => say!(cx.lang, "drill-weak-later", days = days),
            None => say!(cx.lang, "drill-weak-none"),
        }
    }

    /// The page whose diagram stands for the highlighted row.
    fn pictured(&self, cx: &Context) -> &'static str {
        let topic = match self.rows[self.list.selected] {
            Row::Drill(Topic::Reach(None)) => Some(Topic::Reach(self.game.kinds().get(1).copied())),
            Row::Drill(topic) => Some(topic),
            Row::Weak => self.weak(cx).due.first().copied(),
            Row::Learner | Row::Heading(_) => None,
        };
        topic.and_then(Topic::rule).unwrap_or("ongoing")
    }
}

impl Screen for DrillMenu {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if let Some(picker) = &mut self.picker {
            if let Some(learner) = picker.update(&event, &self.learner, cx) {
                *self = DrillMenu::where_due(self.game, learner, cx);
            }
            return Go::Stay;
        }
        match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(WHO) => return self.choose(Row::Learner, cx),
            Event::Key(Key::Tab | Key::BackTab | Key::Left | Key::Right) => {
                *self = DrillMenu::of(other_game(self.game), self.learner.clone());
            }
            _ => {
                let is_heading = |row| matches!(row, Row::Heading(_));
                let chosen = choose_under_headings(&mut self.list, &event, &self.rows, is_heading);
                return chosen.map_or(Go::Stay, |row| self.choose(row, cx));
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let cx = frame.cx;
        let Some(layout) = BoardLayout::for_reading(frame, self.game, Side::White) else {
            return;
        };
        let page = Book::of(self.game).page(self.pictured(cx));
        frame.board(&rulebook::picture(self.game, page), layout.board);

        let title =
            format!("{} · {}", say!(cx.lang, "menu-drills"), names::game(cx.lang, self.game));
        let inside = frame.boxed(layout.panel, &title);
        let note = below(inside, inside.height.saturating_sub(NOTE_ROWS));
        frame.divider(layout.panel, note.y - 1, "");
        frame.paragraph(note, &self.note(cx), Style::new());

        let mut list = layout.panel.inner(Margin::new(1, 1));
        list.height = list.height.saturating_sub(NOTE_ROWS + 1);
        let columns = list.width.saturating_sub(3);
        self.list.draw(frame, list, self.rows.len(), |row| self.line(self.rows[row], columns, cx));
        if let Some(picker) = &self.picker {
            picker.draw(frame, frame.area);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        index_buttons(cx.lang, self.game, self.picker.as_ref(), msg!("drill-do-start"))
    }

    fn is_typing(&self) -> bool {
        self.picker.as_ref().is_some_and(Picker::is_typing)
    }

    fn shown(&mut self, _cx: &mut Context) {
        self.learner.refresh();
    }
}
