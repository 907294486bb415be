//! The box in which a comment or a tag is written.

use damier_app::control::study::{Edit, Intent, is_tag_name};
use damier_app::text::say;
use damier_record::{Limit, Record};
use damier_rules::Rules;
use ratatui::layout::Rect;

use super::action::Action;
use super::menus::tag_label;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::{Field, Response};

const FEWEST_ROWS: u16 = 3;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Subject {
    Comment,
    /// The name of a tag to add.
    TagName,
    /// The value of the tag of this name.
    Tag(String),
}

pub(super) struct TextBox {
    subject: Subject,
    /// What the box opened with.
    first: String,
    field: Field,
}

impl TextBox {
    pub fn new<R: Rules>(subject: Subject, record: &Record<R>) -> TextBox {
        let field = match &subject {
            Subject::Comment => Field::of_lines(&record.tree.said_of(record.tree.cursor()).prose()),
            Subject::TagName => Field::default().of_at_most(Limit::Word.most()),
            Subject::Tag(name) => {
                Field::new(record.tags.known(name).unwrap_or_default()).of_at_most(usize::MAX)
            }
        };
        TextBox { subject, first: field.text().trim().to_owned(), field }
    }

    pub fn update<M>(&mut self, event: &Event) -> Response<Action<M>> {
        self.field.update(event);
        match (event, self.edit()) {
            (Event::Key(Key::Enter), Some(edit)) => Response::Given(edit.into()),
            (Event::Key(Key::Esc), Some(edit)) => {
                Response::Given(Action::Ask(Intent::Abandon(edit)))
            }
            (Event::Key(Key::Enter), None) if self.subject == Subject::TagName => {
                let name = Subject::Tag(self.field.text().trim().to_owned());
                if self.is_tag_name() {
                    Response::Given(Action::Write(name))
                } else {
                    Response::Pending
                }
            }
            (Event::Key(Key::Enter | Key::Esc), None) => Response::Dismissed,
            _ => Response::Pending,
        }
    }

    /// The edit that has been typed so far, if anything has.
    pub fn edit<M>(&self) -> Option<Edit<M>> {
        let text = Some(self.field.text().trim()).filter(|&text| text != self.first)?.to_owned();
        match &self.subject {
            Subject::Comment => Some(Edit::Comment(text)),
            Subject::Tag(name) => Some(Edit::Tag { name: name.clone(), value: text }),
            Subject::TagName => None,
        }
    }

    fn is_tag_name(&self) -> bool {
        is_tag_name(self.field.text().trim())
    }

    /// Draws the box over the foot of the panel, so that the board stays in view.
    pub fn draw(&self, frame: &mut Frame<'_>, panel: Rect) {
        let lang = frame.cx.lang;
        let (title, advice) = match &self.subject {
            Subject::Comment => (say!(lang, "study-comment-title"), String::new()),
            Subject::Tag(name) => (tag_label(lang, name), String::new()),
            Subject::TagName if self.is_tag_name() => (say!(lang, "study-tag-name"), String::new()),
            Subject::TagName => (say!(lang, "study-tag-name"), say!(lang, "study-tag-name-rule")),
        };
        let columns = panel.width.saturating_sub(4);
        let advice_rows = crate::view::height(&advice, columns);
        let rows = self.field.rows(columns).max(FEWEST_ROWS).saturating_add(advice_rows + 2);
        frame.modal();
        let inside = frame.boxed(below(panel, panel.height.saturating_sub(rows)), &title);
        frame.read_aloud(&title);
        let text = Rect { height: inside.height.saturating_sub(advice_rows), ..inside };
        self.field.draw_wrapped(frame, text);
        frame.paragraph(below(inside, text.height), &advice, frame.cx.theme.dim);
    }
}
