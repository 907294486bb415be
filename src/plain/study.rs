//! The study board in lines of text: a game to go through, try moves in and annotate.

use std::io;

use damier_app::control::study::{Edit, Effect, Intent, StudyControl};
use damier_app::flow::Route;
use damier_app::store::games::studies::Source;
use damier_app::table;
use damier_app::text::{self, Msg, clean, moves, msg, reading, record, referee, say, voice};
use damier_engine::Playable;
use damier_record::Record;
use damier_record::tree::{Motion, NodeId};
use damier_rules::{Refusal, Side, Status};

use super::command::{self, Command, Query};
use super::{Console, open};
use crate::view::notes;

/// Studies `record` until the prompt is left.
pub fn study<R: Playable>(
    console: &mut Console,
    record: Record<R>,
    source: Option<Source>,
) -> io::Result<()> {
    let control = StudyControl::new(record, source, &console.services);
    let mut study = Study { console, control };
    study.greet()?;
    study.run()
}

/// The same for a game that has been played, which opens with the look back.
pub fn look_back<R: Playable>(console: &mut Console, record: Record<R>) -> io::Result<()> {
    let mut control = StudyControl::new(record, None, &console.services);
    console.look_back(&mut control)?;
    Study { console, control }.run()
}

struct Study<'a, R: Playable> {
    console: &'a mut Console,
    control: StudyControl<R>,
}

impl<R: Playable> Study<'_, R> {
    fn run(&mut self) -> io::Result<()> {
        while let Some(line) = self.console.line() {
            self.obey(&line)?;
            self.tell_of_copy()?;
        }
        Ok(())
    }

    fn greet(&mut self) -> io::Result<()> {
        let (lang, record) = (self.console.lang, self.control.record());
        let (tree, end) = (&record.tree, record.tree.end());
        self.console.say(match end {
            NodeId::ROOT => say!(lang, "games-study-title"),
            _ => {
                let moves = tree.ply(end).number + 1 - tree.ply(NodeId::ROOT).number;
                let title = record::title(lang, &record.tags);
                let result = reading::outcome(lang, record.outcome);
                let result = result.map(|words| format!(". {words}")).unwrap_or_default();
                say!(lang, "plain-record", title = title, moves = moves, result = result)
            }
        })?;
        self.console.describe(self.control.position())?;
        self.tell_place()?;
        self.console.say_once(msg!("plain-how-to-study"))
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (lang, tree, here) = (self.console.lang, self.control.tree(), self.control.cursor());
        if let Some(number) = text::study::move_number(R::GAME, line) {
            return self.go(Motion::Numbered(number), msg!("plain-already-there"));
        }
        let Some(command) = Command::read(line, R::GAME) else {
            if let Some(words) = command::after(msg!("word-comment"), line) {
                self.act(Intent::Edit(Edit::Comment(clean(words))))?;
                return self.tell_comment();
            }
            return match (command::after(msg!("word-replace"), line), tree.parent(here)) {
                (Some(mv), Some(before)) => self.play(before, mv, |mv| Edit::Replace(here, mv)),
                (Some(_), None) => self.console.say(say!(lang, "study-no-move-here")),
                (None, _) => self.play(here, line, Edit::Move),
            };
        };
        match command {
            Command::Ask(query) => {
                self.console.reply(query, tree.position(here), tree.last_move(here))?;
                if query == Query::Board { self.tell_status() } else { Ok(()) }
            }
            Command::Help => self.console.help::<R>([msg!("plain-help-study")]),
            Command::Again => self.tell_place(),
            Command::Next => self.go(Motion::Along(1), msg!("plain-line-ends")),
            Command::End => self.go(Motion::END, msg!("plain-line-ends")),
            Command::Previous => self.go(Motion::Along(-1), msg!("plain-at-start")),
            Command::Start => self.go(Motion::START, msg!("plain-at-start")),
            Command::Variation => self.go(Motion::NextVariation, msg!("plain-no-variation")),
            Command::OutOfVariation | Command::Promote if tree.variation_of(here).is_none() => {
                self.console.say(say!(lang, "plain-main-line"))
            }
            Command::OutOfVariation => self.change(Intent::Go(Motion::OutOfVariation)),
            Command::Promote => self.change(Intent::Edit(Edit::Promote)),
            Command::Delete if here == NodeId::ROOT => {
                self.console.say(say!(lang, "study-no-move-here"))
            }
            Command::Delete => {
                self.console.say(say!(lang, "plain-deleted"))?;
                self.change(Intent::Edit(Edit::Delete))
            }
            Command::Undo if self.control.can_undo() => {
                self.console.say(say!(lang, "table-undone"))?;
                self.change(Intent::Undo)
            }
            Command::Undo => self.act(Intent::Undo).map(drop),
            Command::Redo => self.change(Intent::Redo),
            Command::Comment => self.tell_comment(),
            Command::Clock => {
                let times = Side::BOTH.map(|side| notes::time_left(tree, side));
                if times == [None, None] {
                    return self.console.say(say!(lang, "study-no-clock"));
                }
                let [white, black] = times.map(|left| {
                    left.map_or(say!(lang, "study-time-unknown"), |it| reading::time(lang, it))
                });
                self.console.say(say!(lang, "plain-clocks", white = white, black = black))
            }
            Command::History => {
                let end = tree.ahead(here).last().unwrap_or(here);
                self.console
                    .say(reading::history(lang, &tree.game(end, self.control.record().house())))
            }
            Command::Export => self.console.say(self.control.record().to_string()),
            Command::Evaluate | Command::Hint => self.console.evaluate(&mut self.control),
            Command::Review => self.console.look_back(&mut self.control),
            Command::Finding(number) => {
                self.console.go_to_finding(&mut self.control, number).map(drop)
            }
            Command::TryAgain => self.try_again(),
            _ => self.console.refuse_word(),
        }
    }

    /// Plays a game on from the cursor, and comes back there.
    fn try_again(&mut self) -> io::Result<()> {
        let Some(table) = self.console.second_try(&self.control)? else { return Ok(()) };
        open(self.console, Route::Play(table.into(), None))?;
        if self.console.is_leaving() { Ok(()) } else { self.tell_place() }
    }

    /// Makes an edit of the move that is typed in the position of a node, or says why it is none.
    fn play(
        &mut self,
        id: NodeId,
        typed: &str,
        edit: impl FnOnce(R::Move) -> Edit<R::Move>,
    ) -> io::Result<()> {
        let (lang, position) = (self.console.lang, self.control.tree().position(id));
        match table::read_typed(position, typed, lang.letters()) {
            Ok(mv) => self.change(Intent::Edit(edit(mv))),
            Err(refusal) => {
                self.console.say(referee::refusal(lang, position, &refusal))?;
                self.console.say_if(refusal == Refusal::Unreadable, msg!("plain-see-help"))
            }
        }
    }

    /// Moves the cursor, or says `otherwise`.
    fn go(&mut self, motion: Motion, otherwise: Msg) -> io::Result<()> {
        let has_moved = self.act(Intent::Go(motion))?;
        if has_moved {
            self.tell_place()
        } else {
            self.console.say(say!(self.console.lang, otherwise))
        }
    }

    fn change(&mut self, intent: Intent<R::Move>) -> io::Result<()> {
        self.act(intent)?;
        self.tell_place()
    }

    /// Says whether the cursor has moved.
    fn act(&mut self, intent: Intent<R::Move>) -> io::Result<bool> {
        let effects = self.control.act(intent);
        self.control.catch_up();
        self.console.warn_of(self.control.failure().as_deref())?;
        self.console.notify(&effects)?;
        Ok(effects.iter().any(|effect| matches!(effect, Effect::Moved { .. })))
    }

    /// Says where the edits go, after the first of them.
    fn tell_of_copy(&mut self) -> io::Result<()> {
        let control = &self.control;
        if control.is_saved() && control.can_undo() {
            self.console.say_once(msg!("study-copy-stands"))?;
        }
        Ok(())
    }

    /// The move that has led here, all that the record says of it, and the others that it gives.
    fn tell_place(&mut self) -> io::Result<()> {
        let (lang, tree, here) = (self.console.lang, self.control.tree(), self.control.cursor());
        let played = tree.parent(here).map(|parent| {
            let place = match tree.variation_of(here) {
                Some(_) => msg!("plain-move-in-variation"),
                None => msg!("plain-move-number"),
            };
            let mv = match tree.mv(here) {
                Some(mv) => moves::played(lang, tree.position(parent), mv),
                None => say!(lang, "plain-null-move"),
            };
            format!("{} {mv}", say!(lang, place, number = tree.ply(here).number))
        });
        let glyphs = tree.notes(here).glyphs.iter();
        let verdicts = glyphs.filter_map(|&glyph| Some(text::study::glyph(lang, glyph)? + "."));
        let commentary = text::study::commentary(lang, &self.control);
        let verdicts = verdicts.filter(|verdict| !commentary.contains(verdict));
        let siblings = tree.parent(here).map_or(&[][..], |parent| tree.children(parent));
        let others = siblings.iter().filter(|&&id| id != here);
        let others: Vec<_> = others.filter_map(|&id| tree.last_move(id)).collect();
        let others = (!others.is_empty()).then(|| {
            let told = moves::list(lang, others.iter().map(|&(before, mv)| (*before, mv)));
            say!(lang, "plain-other-moves", moves = told)
        });
        let is_notable = here == NodeId::ROOT
            || here == tree.end()
            || self.control.position().status() != Status::Ongoing;
        let lines = commentary.lines().map(|line| voice::in_words(lang, &clean(line)));
        self.console.say_all(played.into_iter().chain(verdicts).chain(lines).chain(others))?;
        if is_notable { self.tell_status() } else { Ok(()) }
    }

    fn tell_status(&mut self) -> io::Result<()> {
        self.console.say(text::study::status(self.console.lang, &self.control).0 + ".")
    }

    fn tell_comment(&mut self) -> io::Result<()> {
        let (lang, tree) = (self.console.lang, self.control.tree());
        self.console.say(match clean(&tree.said_of(tree.cursor()).prose()).as_str() {
            "" => say!(lang, "plain-no-comment"),
            comment => say!(lang, "plain-comment", comment = comment),
        })
    }
}
