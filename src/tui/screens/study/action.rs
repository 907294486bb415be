//! All that can be asked of the study board, whichever key, click or menu asks it.

use damier_app::control::study::{Aid, Edit, Intent};
use damier_app::flow::Route;
use damier_app::table::Table;
use damier_app::text::{self, record, say};
use damier_engine::{Level, Playable};
use damier_record::tree::{Motion, NodeId};

use super::menus::StudyMenu;
use super::text_box::{Subject, TextBox};
use super::{Overlay, Study, Tool};
use crate::tui::Place;
use crate::tui::event::Shortcut;
use crate::tui::shell::{Context, Go};
use crate::tui::widgets::{Mode, copying};
use crate::view::drawing::{Drawing, ImageFormat, Look};
use crate::view::{Marks, Scene};

#[derive(Clone, PartialEq)]
pub(super) enum Action<M> {
    Ask(Intent<M>),
    Open(StudyMenu),
    Write(Subject),
    Take(Tool),
    /// Waits for the move that takes the place of the one at the cursor.
    Replace,
    /// Shows this aid, or puts it away.
    Toggle(Aid),
    Autoplay,
    Flip,
    CopyPosition,
    CopyGame,
    SaveDiagram(ImageFormat),
    PlayOn,
    /// Plays on at once, with the same players or else against this level.
    TryAgain(Option<Level>),
    ReadOn,
    Details,
    Help,
    Nothing,
    Leave,
}

impl<M> From<Edit<M>> for Action<M> {
    fn from(edit: Edit<M>) -> Self {
        Action::Ask(Intent::Edit(edit))
    }
}

impl<R: Playable> Study<R> {
    pub(super) fn act(&mut self, action: Action<R::Move>, cx: &mut Context) -> Go {
        let (lang, was_playing) = (cx.lang, self.autoplay.is_some());
        self.autoplay.take_if(|_| action != Action::Flip);
        let page = |title, text| Go::push(Place::Text { title, text });
        let keeps_waiting =
            [Action::Flip, Action::Help, Action::Take(Tool::Cursor), Action::Take(Tool::Moves)];
        let replaced = self.replaced.take_if(|_| !keeps_waiting.contains(&action));
        match action {
            Action::Ask(intent) => {
                let intent = match (intent, replaced) {
                    (Intent::Edit(Edit::Move(mv)), Some(old)) => {
                        Intent::Edit(Edit::Replace(old, mv))
                    }
                    (intent, _) => intent,
                };
                self.ask(intent, cx);
            }
            Action::Open(menu) => self.overlay = Some(Overlay::Dialog(self.dialog(menu, cx))),
            Action::Write(subject) => {
                let text_box = TextBox::new(subject, self.control.record());
                self.overlay = Some(Overlay::TextBox(text_box));
            }
            Action::Take(tool) => self.take(tool),
            Action::Replace if self.control.cursor() == NodeId::ROOT => {
                cx.notice = Some(say!(lang, "study-no-move-here"));
            }
            Action::Replace => {
                self.replaced = Some(self.control.cursor());
                if self.control.look_back().is_some() {
                    self.ask(Intent::Show(None), cx);
                }
                self.ask(Intent::Go(Motion::Along(-1)), cx);
            }
            Action::Toggle(aid) => {
                self.ask(
                    Intent::Show(Some(aid).filter(|&aid| self.control.aid() != Some(aid))),
                    cx,
                );
            }
            Action::Autoplay if was_playing => {}
            Action::Autoplay => {
                if self.control.is_at_result() {
                    self.ask(Intent::Go(Motion::START), cx);
                }
                self.autoplay_step(cx);
            }
            Action::Flip => self.board.bottom = !self.board.bottom,
            Action::CopyPosition => copying::position(self.control.position(), cx),
            Action::CopyGame => return copying::game(self.control.record(), cx),
            Action::SaveDiagram(format) => self.save_diagram(format, cx),
            Action::PlayOn => {
                let table = Table::new(self.control.game(), self.control.players());
                return Go::push(Route::PlayOn(table.into()));
            }
            Action::TryAgain(level) => {
                let table = self.control.second_try(level, &mut cx.rng);
                return Go::push(Route::Play(table.into(), None));
            }
            Action::ReadOn => {
                return page(self.heading(lang), text::study::commentary(lang, &self.control));
            }
            Action::Details => {
                let details =
                    record::details(lang, &self.control.record().tags, self.control.position());
                return page(say!(lang, "study-details"), details);
            }
            Action::Help if self.control.look_back().is_some() => {
                let text = say!(lang, "review-help", flip = cx.shortcut_name(Shortcut::Flip));
                return Go::push(Place::Keys { title: say!(lang, "review-title"), text });
            }
            Action::Help => {
                let [flip, undo, redo, evaluate] =
                    [Shortcut::Flip, Shortcut::Undo, Shortcut::Redo, Shortcut::Hint]
                        .map(|it| cx.shortcut_name(it));
                let keys = say!(
                    lang,
                    "study-help",
                    flip = flip,
                    undo = undo,
                    redo = redo,
                    evaluate = evaluate
                );
                return Go::push(Place::Keys { title: say!(lang, "study-title"), text: keys });
            }
            Action::Nothing => {}
            Action::Leave => return Go::Back,
        }
        Go::Stay
    }

    pub(super) fn take(&mut self, tool: Tool) {
        self.tool = tool;
        self.board.mode = if let Tool::Pen(_) = tool { Mode::Squares } else { Mode::Moves };
        self.board.forget_entry();
        self.board.show_cursor(tool != Tool::Moves);
    }

    /// Saves the position, with what has been drawn on it.
    fn save_diagram(&mut self, format: ImageFormat, cx: &Context) {
        let Marks { arrows, hint, fault, .. } = self.marks();
        let marks = Marks { arrows, hint, fault, ..Marks::default() };
        let scene = Scene { marks, ..Scene::of(self.control.position()) };
        let drawing = Drawing::diagram(&scene, self.board.bottom, Look::of(&cx.services.settings));
        let ending = match format {
            ImageFormat::Svg => "svg",
            ImageFormat::Png => "png",
        };
        self.control.export(&format!("damier-diagram.{ending}"), move || drawing.file(format));
    }
}
