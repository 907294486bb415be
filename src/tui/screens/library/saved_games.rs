//! The saved games: a list, and beside it the board of the selected game.

use std::time::Instant;

use damier_app::flow::Route;
use damier_app::flow::library::{self, GameAction, SavedGames};
use damier_app::store::games::Unusable;
use damier_app::text::{self, Lang, msg, names, saves, say};
use damier_record::with_game;
use damier_rules::{GameKind, Side};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::Place;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{Dialog, Field, KeyHold, List, Response, centred, split};
use crate::view::{Scene, padded, position_marks, shorten, width};

const REPLAY: Key = Key::Char('r');
const EXPORT: Key = Key::Char('e');
const FILE: Key = Key::Char('f');
const STUDY: Key = Key::Char('b');
const SEARCH: Key = Key::Char('/');

pub struct SavedGamesScreen {
    games: SavedGames,
    field: Field,
    /// Whether letters go to the field. Its search stays once they no longer do.
    is_typing: bool,
    key_hold: KeyHold,
    dialog: Option<Dialog<Decision>>,
}

#[derive(Clone, Copy)]
enum Decision {
    /// Whether to delete the game.
    Delete(bool),
    Study(GameKind),
}

impl SavedGamesScreen {
    /// The list of the games that `words` ask for. With none, it is all of them.
    pub fn new(words: &str, cx: &Context) -> SavedGamesScreen {
        let (mut games, field) = (SavedGames::new(&cx.services), Field::new(words));
        games.search(field.text(), cx.lang);
        SavedGamesScreen {
            games,
            field,
            is_typing: false,
            key_hold: KeyHold::default(),
            dialog: None,
        }
    }

    fn list(&self) -> List {
        List { selected: self.games.selected() }
    }

    fn act(&mut self, action: GameAction) -> Go {
        self.games.act(action).map_or(Go::Stay, Go::push)
    }

    fn poll(&mut self, cx: &mut Context) {
        let was_listing = self.games.is_listing();
        cx.notice = self.games.poll(cx.lang).or(cx.notice.take());
        if !self.games.is_finding() {
            self.key_hold = KeyHold::default();
        } else if self.games.is_listing() && !was_listing {
            self.key_hold = KeyHold::new(cx);
        }
    }

    /// Says whether the event was one for the field. The others move through the list.
    fn type_search(&mut self, event: &Event, cx: &Context) -> bool {
        let before = self.field.text().to_owned();
        match event {
            // What is typed next is about the games that are found.
            Event::Key(Key::Enter) => {
                self.is_typing = false;
                if self.games.is_finding() {
                    self.key_hold = KeyHold::new(cx);
                }
            }
            _ if !self.field.update(event) => return false,
            _ if self.field.text() != before => self.games.search(self.field.text(), cx.lang),
            _ => {}
        }
        true
    }

    fn has_search(&self) -> bool {
        self.is_typing || !self.field.text().is_empty()
    }

    fn clear_search(&mut self, lang: Lang) {
        (self.field, self.is_typing) = (Field::default(), false);
        self.games.search("", lang);
    }

    /// The field, or the button that leads to it.
    fn draw_search(&self, frame: &mut Frame<'_>, row: Rect) {
        let (lang, text) = (frame.cx.lang, self.field.text());
        let is_slow = self.games.is_narrowed() && self.games.is_finding();
        let note = if is_slow { "…" } else { "" };
        if self.is_typing {
            let label = say!(lang, "browser-search");
            frame.read_aloud(&format!("{label} {text}"));
            return self.field.draw_labelled(frame, row, &label, note);
        }
        let label = match text {
            "" => say!(lang, "search-start"),
            _ => format!("{} {text}", say!(lang, "browser-search")),
        };
        frame.button(row, SEARCH, &(shorten(&label, row.width.saturating_sub(5)) + note));
        frame.clickable(row, Event::Key(SEARCH));
    }

    fn ask_delete(&mut self, lang: Lang) {
        let answers =
            SavedGames::delete_answers(lang).map(|(yes, label)| (Decision::Delete(yes), label));
        let question = self.games.delete_question(lang);
        self.dialog = question.map(|(title, text)| Dialog::new(title, text, answers.into()));
    }

    fn ask_study(&mut self, lang: Lang) {
        let answers = GameKind::BOTH.map(|game| (Decision::Study(game), names::game(lang, game)));
        let title = say!(lang, "games-study-title");
        self.dialog = Some(Dialog::new(title, say!(lang, "games-study-text"), answers.into()));
    }

    fn row(&self, cx: &Context, index: usize, columns: u16) -> Line<'static> {
        let (date, result, style) = match self.games.heading(index) {
            Some(Ok(heading)) => (
                format!("{:<11}", shorten(&heading.date, 10)),
                saves::result(cx.lang, heading),
                cx.theme.accent,
            ),
            Some(Err(Unusable::Newer(_))) => {
                (String::new(), say!(cx.lang, "games-newer"), cx.theme.warning)
            }
            _ => (String::new(), say!(cx.lang, "games-unusable"), cx.theme.bad),
        };
        let room = columns.saturating_sub(width(&date) + width(&result));
        let title = shorten(&self.games.label(index, cx.lang), room.saturating_sub(1));
        Line::from(vec![
            Span::styled(date, cx.theme.dim),
            Span::raw(padded(&title, room)),
            Span::styled(result, style),
        ])
    }

    fn draw_preview(&self, frame: &mut Frame<'_>, area: Rect) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let text = area.inner(Margin::new(2, 0));
        if let Some(fault) = self.games.fault(lang) {
            frame.paragraph(below(text, 1), &fault, theme.bad);
        }
        let Some(saved) = self.games.game() else { return };
        let scene = with_game!(&saved.table, table => {
            let marks = position_marks(table.position(), table.last_move());
            Scene { marks, ..Scene::of(table.position()) }
        });
        let room = Rect { height: area.height.saturating_sub(7), ..area };
        let Some(geometry) = frame.fit(scene.game, Side::White, room) else { return };
        frame.diagram(&scene, geometry);
        let rest = below(text, geometry.area().bottom() - area.y + 1);
        let players = text::table::players(lang, &saved.heading.players);
        frame.line(rest, Span::styled(shorten(&players, rest.width), theme.title));
        let progress = saves::progress(lang, &saved.heading);
        let rest = frame.paragraph(below(rest, 1), &progress, Style::new());
        if let Some(score) = self.games.score(lang) {
            frame.paragraph(rest, &shorten(&score, rest.width * 3), theme.accent);
        }
    }
}

impl Screen for SavedGamesScreen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        self.key_hold.expire(cx);
        if let Some(dialog) = &mut self.dialog {
            let response = dialog.update(&event);
            self.dialog.take_if(|_| !matches!(response, Response::Pending));
            match response {
                Response::Pending => return Go::Stay,
                Response::Given(Decision::Study(game)) => {
                    return Go::push(library::new_study(game));
                }
                Response::Given(Decision::Delete(true)) => _ = self.games.act(GameAction::Delete),
                Response::Given(Decision::Delete(false)) | Response::Dismissed => {}
            }
            return self.update(Event::Tick, cx);
        }
        if self.is_typing && self.type_search(&event, cx) {
            return Go::Stay;
        }
        let mut list = self.list();
        let chosen = list.update(&event, self.games.files().len());
        self.is_typing &= chosen.is_none();
        match event {
            // Only a tick changes the list, so a key or a click is about the list that was drawn.
            Event::Tick => self.poll(cx),
            // A first click shows a game, and a second opens it.
            _ if list.selected != self.games.selected() => self.games.select(list.selected),
            _ if chosen.is_some() => return self.act(GameAction::Open),
            Event::Key(REPLAY) => return self.act(GameAction::Replay),
            Event::Key(EXPORT) => return self.act(GameAction::Export),
            Event::Key(FILE) => return Go::push(Route::Browser),
            Event::Key(STUDY) => self.ask_study(cx.lang),
            Event::Paste(text) => return Go::push(Place::Pasted(text)),
            Event::Key(Key::Delete | Key::Backspace) => self.ask_delete(cx.lang),
            Event::Key(SEARCH) => self.is_typing = true,
            Event::Key(Key::Esc) if self.has_search() => self.clear_search(cx.lang),
            Event::Key(Key::Esc) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let cx = frame.cx;
        let area = centred(frame.area, 140, SavedGames::NEAR);
        let (left, right) = split(area, (area.width / 2 + 4).min(60));
        let inside = frame.boxed(left, &self.games.title(cx.lang));
        self.draw_search(frame, Rect { height: 1, ..inside });
        frame.divider(left, inside.y + 1, "");
        let list = Rect { height: inside.height.saturating_sub(4), ..below(inside, 2) };
        if let Some(why) = self.games.why_empty(cx.lang) {
            frame.paragraph(below(list, 1), &why, cx.theme.dim);
        }
        frame.divider(left, list.bottom(), "");
        let foot = below(inside, list.height + 3);
        if self.is_typing {
            frame.line(foot, Span::styled(say!(cx.lang, "search-examples"), cx.theme.dim));
        } else {
            let used = frame.button(foot, FILE, &say!(cx.lang, "games-file"));
            frame.button(split(foot, used + 2).1, STUDY, &say!(cx.lang, "games-study"));
        }
        let rows = list.outer(Margin::new(1, 0));
        self.list().draw(frame, rows, self.games.files().len(), |index| {
            self.row(cx, index, rows.width.saturating_sub(3))
        });
        self.draw_preview(frame, right);
        if let Some(dialog) = &self.dialog {
            dialog.draw(frame, area);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if let Some(dialog) = &self.dialog {
            return dialog.buttons(cx.lang);
        }
        if self.is_typing {
            let keys = [(Key::Enter, msg!("search-done")), (Key::Esc, msg!("do-clear"))];
            return Button::all(cx.lang, keys);
        }
        let (is_usable, can_resume) = (self.games.game().is_some(), self.games.can_resume());
        let keys = [
            (Key::Enter, msg!("games-resume"), can_resume),
            (if can_resume { REPLAY } else { Key::Enter }, msg!("games-replay"), is_usable),
            (EXPORT, msg!("games-export"), is_usable),
            (Key::Delete, msg!("games-delete"), !self.games.files().is_empty()),
            (SEARCH, msg!("search-key"), true),
            (Key::Esc, if self.has_search() { msg!("do-clear") } else { msg!("do-back") }, true),
        ];
        Button::those_wanted(cx.lang, keys)
    }

    fn is_typing(&self) -> bool {
        self.is_typing
    }

    fn is_waiting(&self) -> bool {
        self.key_hold.end().is_some()
    }

    fn wake_at(&self, _cx: &Context) -> Option<Instant> {
        self.key_hold.end()
    }

    fn shown(&mut self, cx: &mut Context) {
        self.games.reload();
        self.key_hold = KeyHold::new(cx);
    }

    fn hidden(&mut self, _cx: &mut Context) {
        self.games.leave();
    }
}
