//! The study's menus and questions. Each answer is an action, shown with its key if it has one.

use damier_app::control::study::{Aid, Edit, Intent, is_editable};
use damier_app::text::{self, Lang, Msg, msg, names, saves, say};
use damier_engine::Playable;
use damier_record::Outcome;
use damier_record::tree::{Glyph, NodeId};
use damier_rules::Side;

use super::action::Action;
use super::input::bindings;
use super::text_box::Subject;
use super::{Study, Tool};
use crate::tui::shell::Context;
use crate::tui::widgets::Dialog;
use crate::view::drawing::ImageFormat;
use crate::view::{notes, padded, shorten, width};

/// The tags that are offered even where a game lacks them.
const USUAL_TAGS: [(&str, Msg); 7] = [
    ("White", msg!("study-tag-white")),
    ("Black", msg!("study-tag-black")),
    ("Event", msg!("study-tag-event")),
    ("Site", msg!("study-tag-site")),
    ("Date", msg!("study-tag-date")),
    ("Round", msg!("study-tag-round")),
    ("Annotator", msg!("study-tag-annotator")),
];
const LONGEST_TAG: u16 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StudyMenu {
    Main,
    Move,
    Glyphs,
    Delete,
    Tags,
    Result,
    Output,
    WriteBack,
    Partner,
}

type Answers<M> = Vec<(Action<M>, String)>;

/// What a tag is called, in the user's language if it is a usual one.
pub(super) fn tag_label(lang: Lang, name: &str) -> String {
    let usual = USUAL_TAGS.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
    usual.map_or_else(|| shorten(name, 16), |&(_, id)| say!(lang, id))
}

impl<R: Playable> Study<R> {
    pub(super) fn dialog(&self, menu: StudyMenu, cx: &Context) -> Dialog<Action<R::Move>> {
        let lang = cx.lang;
        let list = |title, answers| Dialog::new(title, String::new(), answers);
        let question = |title, text, yes, action| {
            let answers =
                vec![(Action::Nothing, say!(lang, "study-no")), (action, say!(lang, yes))];
            Dialog::new(say!(lang, title), text, answers)
        };
        let is_start = self.control.cursor() == NodeId::ROOT;
        match menu {
            StudyMenu::Main => list(say!(lang, "study-title"), with_keys(self.main_menu(), cx)),
            StudyMenu::Output => {
                list(say!(lang, "study-output-title"), with_keys(self.output_menu(), cx))
            }
            StudyMenu::Glyphs | StudyMenu::Delete if is_start => {
                let answers = vec![(Action::Nothing, say!(lang, "study-very-well"))];
                Dialog::new(self.heading(lang), say!(lang, "study-no-move-here"), answers)
            }
            StudyMenu::Move => list(self.heading(lang), with_keys(self.move_menu(), cx)),
            StudyMenu::Glyphs => list(self.heading(lang), glyphs(lang)),
            StudyMenu::Tags => list(say!(lang, "study-tags-title"), self.tags(lang)),
            StudyMenu::Result => list(say!(lang, "study-tag-result"), Self::results(lang)),
            StudyMenu::Delete => {
                let text = say!(lang, "study-delete-text", mv = self.heading(lang));
                question(
                    msg!("study-delete-title"),
                    text,
                    msg!("study-delete-yes"),
                    Edit::Delete.into(),
                )
            }
            StudyMenu::WriteBack => {
                let file = self.control.unwritten_file().map(saves::file_name).unwrap_or_default();
                let text = say!(lang, "study-write-text", file = shorten(&file, LONGEST_TAG));
                question(
                    msg!("study-write-title"),
                    text,
                    msg!("study-write-yes"),
                    Action::Ask(Intent::WriteBack),
                )
            }
            StudyMenu::Partner => super::look_back::partners(lang),
        }
    }

    fn main_menu(&self) -> Vec<(bool, Action<R::Move>, Msg)> {
        let is_evaluating = self.control.aid() == Some(Aid::Evaluation);
        let evaluate =
            if is_evaluating { msg!("study-hide-evaluation") } else { msg!("study-evaluate") };
        vec![
            (!self.control.is_over_at_cursor(), Action::PlayOn, msg!("study-play-on")),
            (self.control.has_moves(), Action::Toggle(Aid::LookBack), msg!("study-look-back")),
            (true, Action::Toggle(Aid::Evaluation), evaluate),
            (true, Action::Take(Tool::Cursor), msg!("study-move-a-piece")),
            (true, Action::Open(StudyMenu::Move), msg!("study-annotate")),
            (true, Action::Open(StudyMenu::Tags), msg!("study-tags")),
            (self.control.can_undo(), Action::Ask(Intent::Undo), msg!("study-undo")),
            (self.control.can_redo(), Action::Ask(Intent::Redo), msg!("study-redo")),
            (true, Action::Open(StudyMenu::Output), msg!("study-output")),
            (true, Action::Flip, msg!("study-flip")),
            (true, Action::Details, msg!("study-details")),
        ]
    }

    fn move_menu(&self) -> Vec<(bool, Action<R::Move>, Msg)> {
        let (tree, here) = (self.control.tree(), self.control.cursor());
        let (is_move, is_aside) = (here != NodeId::ROOT, tree.variation_of(here).is_some());
        let is_drawn_on = tree.said_of(here).drawings(R::GAME).next().is_some();
        vec![
            (true, Action::Write(Subject::Comment), msg!("study-comment")),
            (is_move, Action::Open(StudyMenu::Glyphs), msg!("study-judge")),
            (true, Action::Take(Tool::Pen(None)), msg!("study-draw")),
            (is_drawn_on, Edit::ClearDrawings.into(), msg!("study-rub-out")),
            (is_aside, Edit::Promote.into(), msg!("study-promote")),
            (is_aside, Edit::MakeMainLine.into(), msg!("study-make-main-line")),
            (is_move, Action::Replace, msg!("study-replace")),
            (is_move, Action::Open(StudyMenu::Delete), msg!("study-delete")),
        ]
    }

    fn output_menu(&self) -> Vec<(bool, Action<R::Move>, Msg)> {
        vec![
            (true, Action::CopyPosition, msg!("study-copy-position")),
            (true, Action::CopyGame, msg!("study-copy-game")),
            (true, Action::Ask(Intent::Export), msg!("study-export")),
            (true, Action::SaveDiagram(ImageFormat::Png), msg!("study-save-png")),
            (true, Action::SaveDiagram(ImageFormat::Svg), msg!("study-save-svg")),
            (!self.control.is_saved(), Action::Ask(Intent::SaveCopy), msg!("study-save-copy")),
            (
                self.control.unwritten_file().is_some(),
                Action::Open(StudyMenu::WriteBack),
                msg!("study-write-back"),
            ),
        ]
    }

    fn tags(&self, lang: Lang) -> Answers<R::Move> {
        let record = self.control.record();
        let usual = USUAL_TAGS.map(|(name, _)| name);
        let is_other = |name: &&str| {
            is_editable(name) && !usual.iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        let others = record.tags.iter().map(|(name, _)| name).filter(is_other);
        let tag = |name: &str| {
            let action = Action::Write(Subject::Tag(name.to_owned()));
            (action, tag_label(lang, name), record.tags.known(name).unwrap_or_default())
        };
        let mut rows: Vec<_> = usual.into_iter().chain(others).map(tag).collect();
        rows.insert(
            2,
            (Action::Open(StudyMenu::Result), say!(lang, "study-tag-result"), record.score()),
        );
        let widest = rows.iter().map(|(_, label, _)| width(label)).max().unwrap_or_default();
        let row = |(action, label, value): (_, String, &str)| {
            (action, format!("{}  {}", padded(&label, widest), shorten(value, LONGEST_TAG)))
        };
        let new = (Action::Write(Subject::TagName), say!(lang, "study-new-tag"));
        rows.into_iter().map(row).chain([new]).collect()
    }

    fn results(lang: Lang) -> Answers<R::Move> {
        let all =
            [Outcome::Unknown, Outcome::Win(Side::White), Outcome::Win(Side::Black), Outcome::Draw];
        let answer = |outcome: Outcome| {
            let words = match outcome {
                Outcome::Unknown => say!(lang, "study-no-result"),
                Outcome::Win(side) => say!(lang, "status-wins", side = names::side_id(side)),
                Outcome::Draw => say!(lang, "status-draw"),
            };
            (Edit::Result(outcome).into(), format!("{:7}  {words}", outcome.score(R::GAME)))
        };
        all.map(answer).into()
    }
}

fn glyphs<M>(lang: Lang) -> Answers<M> {
    let answer = |glyph: Option<Glyph>| {
        let meaning = glyph.and_then(|glyph| text::study::glyph(lang, glyph));
        let meaning = meaning.unwrap_or_else(|| say!(lang, "study-glyph-none"));
        (Edit::Judge(glyph).into(), format!("{:2}  {meaning}", notes::signs(glyph.as_slice())))
    };
    Glyph::OF_A_MOVE.map(Some).into_iter().chain([None]).map(answer).collect()
}

/// The entries that are open, each followed by the key that does the same.
fn with_keys<M: PartialEq>(entries: Vec<(bool, Action<M>, Msg)>, cx: &Context) -> Answers<M> {
    let open = entries.into_iter().filter(|&(is_open, ..)| is_open);
    let open: Vec<_> = open.map(|(_, action, id)| (action, say!(cx.lang, id))).collect();
    let widest = open.iter().map(|(_, label)| width(label)).max().unwrap_or_default();
    let answer = |(action, label): (Action<M>, String)| {
        let key = bindings().into_iter().find(|it| it.1 == action).map(|(key, _)| cx.key_name(key));
        (action, format!("{}  {}", padded(&label, widest), key.unwrap_or_default()))
    };
    open.into_iter().map(answer).collect()
}
