//! A board in words, and the answers that every board gives.

use std::io;

use damier_app::text::{Msg, attacks, moves, msg, names, reading, say, squares};
use damier_rules::{Rules, Side};

use super::Console;
use super::command::Query;
use crate::view::{Marks, Scene, ascii_diagram};

impl Console {
    /// Answers a question about `position`, which the move `last` has led to.
    pub(super) fn reply<R: Rules>(
        &mut self,
        query: Query,
        position: &R,
        last: Option<(&R, R::Move)>,
    ) -> io::Result<()> {
        let lang = self.lang;
        match query {
            Query::Board => self.reply(Query::Where(None, None), position, last),
            Query::Where(only, kind) => {
                let sides = Side::BOTH.into_iter().filter(|&side| only.is_none_or(|it| it == side));
                self.say_all(sides.map(|side| reading::side(lang, position, side, kind)))
            }
            Query::Ranks(only) => {
                let ranks =
                    (0..R::GAME.size()).rev().filter(|&rank| only.is_none_or(|it| it == rank));
                self.say_all(ranks.map(|rank| squares::rank(lang, position, rank)))
            }
            Query::Files(only) => {
                let files = (0..R::GAME.size()).filter(|&file| only.is_none_or(|it| it == file));
                self.say_all(files.map(|file| squares::file(lang, position, file)))
            }
            Query::Diagonals(at, other) => {
                self.say_all(squares::diagonals(lang, position, at, other))
            }
            Query::What(at) => self.say(reading::square(lang, position, at)),
            Query::Neighbours(at) => self.say(squares::neighbours(lang, position, at)),
            Query::Colour(at) => self.say(squares::colour(lang, R::GAME, at)),
            Query::Attackers(at) => self.say(attacks::attackers(lang, position, at)),
            Query::Defenders(at) => self.say(attacks::defenders(lang, position, at)),
            Query::Moves(from) => self.say(reading::moves(lang, position, &position.moves(), from)),
            Query::LastMove => self.say(match last {
                Some((before, mv)) => moves::announced(lang, before, mv),
                None => say!(lang, "plain-no-history"),
            }),
            Query::Diagram => self.draw(&Scene::of(position)),
            Query::Fen => self.say(position.to_string()),
        }
    }

    pub(super) fn draw(&mut self, scene: &Scene) -> io::Result<()> {
        self.say(ascii_diagram(scene, Side::White, self.lang.letters()).trim_end().to_owned())
    }

    pub(super) fn describe<R: Rules>(&mut self, position: &R) -> io::Result<()> {
        self.say_all(reading::position(self.lang, position))
    }

    /// What a page of a lesson or of the rulebook points out on the board.
    pub(super) fn point_out<R: Rules>(&mut self, marks: &Marks) -> io::Result<()> {
        let lang = self.lang;
        let arrows = marks.arrows.iter().map(|arrow| vec![arrow.from, arrow.to]);
        let routes = arrows.chain([marks.path.clone()]).filter(|route| route.len() > 1);
        let arrows: Vec<_> = routes.map(|route| moves::path(lang, R::GAME, &route)).collect();
        let marked = names::squares(R::GAME, marks.hint | marks.moves | marks.captures);
        for (id, items) in [(msg!("plain-arrows"), arrows), (msg!("plain-marked"), marked)] {
            if !items.is_empty() {
                self.say(say!(lang, id, count = items.len(), items = items.join(", ")))?;
            }
        }
        Ok(())
    }

    /// The help of a prompt at a board: its `own` words, then those that all of them share.
    pub(super) fn help<R: Rules>(&mut self, own: impl IntoIterator<Item = Msg>) -> io::Result<()> {
        let (lang, shared) = (self.lang, [msg!("plain-help-board"), msg!("plain-help-leaving")]);
        self.say_all(own.into_iter().chain(shared).map(|id| say!(lang, id, game = R::GAME.id())))
    }
}
