//! The screen of a [`Menu`]: its keys, its highlight, and the question of who is learning.

use damier_app::flow::who::Who;
use damier_app::flow::{Action, Menu, other_game};
use damier_app::text::{Lang, Msg, names, say};
use damier_rules::GameKind;

use super::{List, Picker};
use crate::tui::event::{Event, Key, Target};
use crate::tui::keymap::WHO;
use crate::tui::shell::{Button, Context, Frame, Go, Screen};

/// What differs from one menu's screen to another's.
pub trait DrawMenu: Menu + Sized {
    /// What Enter does, for the key bar.
    const ENTER: Msg;

    fn draw(&self, list: &List, frame: &mut Frame<'_>);

    fn highlighted(&self, list: &List) -> Self::Row {
        self.rows()[list.selected.min(self.rows().len() - 1)]
    }

    /// The title with the name of the game.
    fn heading(&self, lang: Lang) -> String {
        format!("{} · {}", self.title(lang), names::game(lang, self.game()))
    }
}

pub struct MenuScreen<M> {
    menu: M,
    /// The game that was asked for. With none, each learner gets their own.
    wanted: Option<GameKind>,
    list: List,
    picker: Option<Picker>,
    /// Whether it has just been opened, and has not been shown yet.
    is_new: bool,
}

impl<M: DrawMenu> MenuScreen<M> {
    pub fn new(wanted: Option<GameKind>, cx: &Context) -> Self {
        let picker = Who::if_in_doubt(&cx.services).map(|who| Picker::new(who, cx));
        let menu = M::open(wanted, &cx.services);
        MenuScreen { menu, wanted, list: List::default(), picker, is_new: true }
    }

    /// The highlight stays on its row, if the menu still has it.
    fn reopen(&mut self, game: Option<GameKind>, cx: &Context) {
        let row = self.menu.highlighted(&self.list);
        self.menu = M::open(game, &cx.services);
        self.list.selected = self.menu.rows().iter().position(|&it| it == row).unwrap_or(0);
    }

    fn turn_to(&mut self, game: GameKind, cx: &Context) {
        (self.wanted, self.list) = (Some(game), List::default());
        self.reopen(self.wanted, cx);
    }

    /// Moves the highlight, which steps over headings, and gives the row that is chosen.
    fn choose(&mut self, event: &Event) -> Option<M::Row> {
        let (rows, before) = (self.menu.rows(), self.list.selected);
        let (chosen, at) = (self.list.update(event, rows.len()), self.list.selected);
        if M::is_heading(rows[at]) {
            self.list.selected = if at < before && chosen.is_none() { at - 1 } else { at + 1 };
        }
        chosen.map(|row| rows[row])
    }
}

impl<M: DrawMenu> Screen for MenuScreen<M> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if let Some(picker) = &mut self.picker {
            let Some(go) = picker.update(&event, cx) else { return Go::Stay };
            (self.picker, self.list) = (None, List::default());
            self.reopen(self.wanted, cx);
            return go;
        }
        match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(WHO) => self.picker = Some(Picker::new(Who::Learner, cx)),
            Event::Key(Key::Tab | Key::BackTab | Key::Left | Key::Right) => {
                self.turn_to(other_game(self.menu.game()), cx)
            }
            Event::Click(Target::Tab(game)) => self.turn_to(game, cx),
            _ => match self.choose(&event).and_then(|row| self.menu.choose(row, &mut cx.rng)) {
                Some(Action::Open(route)) => return Go::push(*route),
                Some(Action::Leave(route)) => return Go::replace(*route),
                Some(Action::Ask(who)) => self.picker = Some(Picker::new(who, cx)),
                None => {}
            },
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.menu.draw(&self.list, frame);
        if let Some(picker) = &self.picker {
            picker.draw(frame);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let lang = cx.lang;
        if let Some(picker) = &self.picker {
            return picker.buttons(lang);
        }
        vec![
            Button::new(Key::Enter, say!(lang, M::ENTER)),
            Button::new(Key::Down, say!(lang, "do-next")),
            other_game_button(lang, self.menu.game()),
            Button::new(Key::Esc, say!(lang, "do-back")),
        ]
    }

    fn is_typing(&self) -> bool {
        self.picker.as_ref().is_some_and(Picker::is_typing)
    }

    fn shown(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_new) {
            self.reopen(Some(self.menu.game()), cx);
        }
    }
}

pub fn other_game_button(lang: Lang, game: GameKind) -> Button {
    Button::new(Key::Tab, names::game(lang, other_game(game)).to_lowercase())
}
