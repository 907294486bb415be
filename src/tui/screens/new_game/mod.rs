//! The form that comes before a game, and the editor of its position.

mod dictation;
mod editor;

use damier_app::flow::Route;
use damier_app::flow::new_game::{Item, NewGameForm, Value};
use damier_app::table::{Odds, PersonId};
use damier_app::text::{Lang, clean, say};
use damier_engine::Playable;
use damier_record::Record;
use damier_record::tree::Tree;
use editor::{Editor, Exit};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use crate::tui::event::{Event, Key, Target};
use crate::tui::portrait;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{
    Dialog, Finder, Form, FormEdit, FormRow, Response, centred, split, turned,
};
use crate::view::{shorten, width};

/// The columns of a name in a row's value, and in that of the odds, which says more.
const NAME_WIDTH: u16 = 24;
const ODDS_NAME_WIDTH: u16 = 10;
/// The columns at the end of a name's row that hold the names to pick from, and those of each.
const FAMILY_WIDTH: u16 = 28;
const CHIP_WIDTH: u16 = 8;
/// The rows of the sentence under the form.
const ABOUT_ROWS: u16 = 3;

pub struct NewGame<R: Playable> {
    game: NewGameForm<R>,
    form: Form,
    /// It keeps its pieces while it is closed.
    editor: Editor<R>,
    is_editing: bool,
    /// A question, and the seat that it is about.
    asking: Option<(usize, Asking)>,
}

enum Asking {
    /// Whom it means, and the button that waits for the answer.
    Doubt(Dialog<Option<PersonId>>, Option<Item>),
    Everyone(Finder<Option<PersonId>>),
    Stronger(Dialog<Odds>),
}

impl<R: Playable> NewGame<R> {
    pub fn new(game: NewGameForm<R>) -> NewGame<R> {
        NewGame {
            game,
            form: Form::default(),
            editor: Editor::default(),
            is_editing: false,
            asking: None,
        }
    }

    fn rows(&self, lang: Lang) -> Vec<FormRow<Item>> {
        let row = |item| match (item, self.game.label(item, lang), self.game.value(item)) {
            (Item::Name(seat), label, _) => FormRow::Text(
                item,
                label,
                self.game.names()[seat].clone(),
                say!(lang, "new-no-name"),
            ),
            (_, label, Some(value)) => FormRow::Choice(item, label, self.words(value, lang)),
            (_, label, None) => FormRow::Button(item, label),
        };
        self.game.items().into_iter().map(row).collect()
    }

    fn words(&self, value: Value, lang: Lang) -> String {
        let room = if matches!(value, Value::Odds(_)) { ODDS_NAME_WIDTH } else { NAME_WIDTH };
        let tick = if self.game.is_beaten(value) { " ✓" } else { "" };
        self.game.words(value, lang, |name| shorten(name, room)) + tick
    }

    /// Takes a click on a name, or with an index past the last, on the sign for more.
    fn pick(&mut self, seat: usize, index: usize, lang: Lang) {
        match self.game.candidates(seat).get(index).map(|card| card.id) {
            Some(id) => self.game.confirm(seat, Some(id)),
            None => {
                let (title, hint) =
                    (self.game.label(Item::Name(seat), lang), say!(lang, "who-type"));
                self.asking =
                    Some((seat, Asking::Everyone(Finder::new(title, hint, self.known("")))));
            }
        }
        self.form = Form::default();
    }

    fn known(&self, typed: &str) -> Vec<(Option<PersonId>, String)> {
        let cards = self.game.roster().matching(typed).into_iter();
        cards.map(|card| (Some(card.id), clean(&card.name))).collect()
    }

    /// Asks whom a name means, if one of `seats` is in doubt, and says so.
    fn doubts(&mut self, seats: &[usize], then: Option<Item>, lang: Lang) -> bool {
        let doubt =
            |&seat: &usize| Some((seat, Asking::Doubt(self.game.doubt(seat, lang)?.into(), then)));
        self.asking = seats.iter().find_map(doubt);
        self.asking.is_some()
    }

    fn answer(
        &mut self,
        (seat, mut asking): (usize, Asking),
        event: &Event,
        cx: &mut Context,
    ) -> Go {
        let (response, then) = match &mut asking {
            Asking::Stronger(dialog) => match dialog.update(event) {
                Response::Given(odds) => {
                    self.game.guess(odds);
                    return self.play(None, cx);
                }
                Response::Pending => (Response::Pending, None),
                Response::Dismissed => return Go::Stay,
            },
            Asking::Doubt(dialog, then) => (dialog.update(event), *then),
            Asking::Everyone(finder) => (finder.update(event, |typed| self.known(typed)), None),
        };
        match response {
            Response::Pending => self.asking = Some((seat, asking)),
            Response::Dismissed => {}
            Response::Given(person) => {
                self.game.confirm(seat, person);
                return then.map_or(Go::Stay, |item| self.press(item, cx));
            }
        }
        Go::Stay
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Go {
        match item {
            Item::More => self.game.shows_all = true,
            _ if self.doubts(&[0, 1], Some(item), cx.lang) => {}
            Item::SmallGames => return Go::push(self.game.small_games()),
            Item::Ladder => return Go::replace(self.game.ladder()),
            Item::Position => self.is_editing = true,
            _ => match self.game.who_is_stronger(cx.lang) {
                Some(question) => self.asking = Some((0, Asking::Stronger(question.into()))),
                None => return self.play(None, cx),
            },
        }
        Go::Stay
    }

    /// Draws as many of the names to pick from as fit at the end of `row`.
    fn draw_family(&self, frame: &mut Frame<'_>, row: Rect, seat: usize) {
        if width(&self.game.names()[seat]) > 2 * CHIP_WIDTH {
            return;
        }
        let mut x = row.right().saturating_sub(FAMILY_WIDTH);
        for (index, card) in self.game.candidates(seat).into_iter().enumerate() {
            let label = format!(" {} ", shorten(&clean(&card.name), CHIP_WIDTH));
            let fits = x + width(&label) + 4 <= row.right();
            let (label, index) =
                if fits { (label, index) } else { (" … ".to_owned(), usize::MAX) };
            let chip = Rect { x, width: width(&label), ..row };
            frame.line(chip, Span::styled(label, frame.cx.theme.key));
            frame.clickable(chip, Event::Click(Target::Player { seat, index }));
            x = chip.right() + 1;
            if !fits {
                break;
            }
        }
    }

    fn play(&self, position: Option<R>, cx: &mut Context) -> Go {
        Go::replace(self.game.play(position, cx.lang, &mut cx.rng))
    }
}

impl<R: Playable> Screen for NewGame<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if self.is_editing {
            match self.editor.update(&event, cx) {
                Exit::NotYet => {}
                Exit::Closed => self.is_editing = false,
                Exit::Play(start) => return self.play(Some(start), cx),
                Exit::Study(start) => {
                    let record = Record::from_tree(Tree::new(start), self.game.house);
                    return Go::push(Route::Study(record.into(), None));
                }
            }
            return Go::Stay;
        }
        if let Some(asking) = self.asking.take() {
            return self.answer(asking, &event, cx);
        }
        if let Event::Click(Target::Player { seat, index }) = event {
            self.pick(seat, index, cx.lang);
            return Go::Stay;
        }
        let rows = self.rows(cx.lang);
        if let (Some(Item::Name(seat)), Event::Key(Key::Enter | Key::Tab)) =
            (self.form.selected(&rows), &event)
        {
            self.doubts(&[seat], None, cx.lang);
        }
        match self.form.update(&event, &rows) {
            Some(FormEdit::Press(item)) => return self.press(item, cx),
            Some(FormEdit::Turn(item, step)) => {
                if let Some(value) = self.game.value(item) {
                    self.game.set(turned(&self.game.values(item), &value, step));
                }
            }
            Some(FormEdit::Write(Item::Name(seat), name)) => self.game.seat(seat, name),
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
        let most_rows = if self.game.shows_all { 14 } else { 11 };
        let pitch = if frame.area.height >= 2 * most_rows + 8 { 2 } else { 1 };
        let area = centred(frame.area, 68, most_rows * pitch + 8 - pitch);
        // The face needs a row more than the sentence beside it. No row of the form moves for it.
        let has_room = area.bottom() < frame.area.bottom() && frame.fits_face(ABOUT_ROWS + 1);
        let face = self.game.character().filter(|_| has_room);
        let about_rows = ABOUT_ROWS + u16::from(face.is_some());
        let area = Rect { height: area.height + about_rows - ABOUT_ROWS, ..area };
        let inside = below(frame.boxed(area, &self.game.title(lang)), 1);
        self.form.draw(frame, inside, &rows, pitch);
        for (row, line) in rows.iter().zip(inside.rows().step_by(pitch.into())) {
            if let FormRow::Text(Item::Name(seat), ..) = *row {
                self.draw_family(frame, line, seat);
            }
        }

        let mut about = below(inside, inside.height.saturating_sub(about_rows));
        frame.divider(area, about.y - 1, "");
        if let Some(level) = face {
            let (left, right) = split(about, portrait::size(about_rows).width);
            frame.face(level, left);
            about = right;
        }
        if let Some(item) = self.form.selected(&rows) {
            let text = self.game.about(item, lang);
            frame.paragraph(about.inner(Margin::new(2, 0)), &text, frame.cx.theme.dim);
        }
        match &self.asking {
            Some((_, Asking::Doubt(dialog, _))) => dialog.draw(frame, frame.area),
            Some((_, Asking::Stronger(dialog))) => dialog.draw(frame, frame.area),
            Some((_, Asking::Everyone(finder))) => finder.draw(frame),
            None => {}
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        match &self.asking {
            Some((_, Asking::Doubt(dialog, _))) => dialog.buttons(cx.lang),
            Some((_, Asking::Stronger(dialog))) => dialog.buttons(cx.lang),
            Some((_, Asking::Everyone(finder))) => finder.buttons(cx.lang),
            None if self.is_editing => self.editor.buttons(cx.lang),
            None => self.form.buttons(cx.lang, &self.rows(cx.lang)),
        }
    }

    fn is_typing(&self) -> bool {
        let is_finding = matches!(self.asking, Some((_, Asking::Everyone(_))));
        is_finding || self.form.is_typing() || self.is_editing && self.editor.is_typing()
    }
}
