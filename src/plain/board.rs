//! A board in words, and the answers that every board gives.

use std::io;

use damier_app::text::{self, Msg, msg, names, reading, say};
use damier_rules::{Rules, Side, Squares};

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
                self.say_all(ranks.map(|rank| reading::rank(lang, position, rank)))
            }
            Query::What(square) => self.say(reading::square(lang, position, square)),
            // The signs for check and mate would give a puzzle away.
            Query::Moves(from) => self.say(
                reading::moves(lang, position, &position.moves(), from).replace(['+', '#'], ""),
            ),
            Query::LastMove => self.say(match last {
                Some((before, mv)) => text::table::played(lang, before, mv),
                None => say!(lang, "plain-no-history"),
            }),
            Query::Diagram => self.draw(&Scene::of(position)),
            Query::Fen => self.say(position.to_string()),
        }
    }

    pub(super) fn draw(&mut self, scene: &Scene) -> io::Result<()> {
        self.say(ascii_diagram(scene, Side::White, self.lang.letters()).trim_end().to_owned())
    }

    /// The pieces, in as few words as will do.
    pub(super) fn describe<R: Rules>(&mut self, position: &R) -> io::Result<()> {
        let lang = self.lang;
        if position.pieces().eq(R::default().pieces()) {
            return self.say(say!(lang, "plain-usual-start"));
        }
        let is_there = |&side: &Side| position.pieces().any(|(_, piece)| piece.side == side);
        let sides = Side::BOTH.into_iter().filter(is_there);
        self.say_all(sides.map(|side| reading::side(lang, position, side, None)))
    }

    /// What a lesson or a rule points out on the board.
    pub(super) fn point_out<R: Rules>(&mut self, marks: &Marks) -> io::Result<()> {
        let name = |at| R::GAME.square_name(at);
        let arrows = marks.arrows.iter().map(|arrow| vec![arrow.from, arrow.to]);
        let routes = arrows.chain([marks.path.clone()]).filter(|route| route.len() > 1);
        let arrows = routes.map(|route| route.into_iter().map(name).collect::<Vec<_>>().join("-"));
        let of = |id: Msg, set: Squares| (id, names::squares(R::GAME, set));
        for (id, items) in [
            (msg!("plain-arrows"), arrows.collect()),
            of(msg!("plain-stars"), marks.stars),
            of(msg!("plain-marked"), marks.hint | marks.moves | marks.captures),
        ] {
            if !items.is_empty() {
                self.say(say!(self.lang, id, count = items.len(), items = items.join(", ")))?;
            }
        }
        Ok(())
    }

    /// The help of a prompt at a board: its `own` words, then those that all of them share.
    pub(super) fn help<R: Rules>(&mut self, own: Msg) -> io::Result<()> {
        self.help_in_parts::<R>(&[own])
    }

    pub(super) fn help_in_parts<R: Rules>(&mut self, own: &[Msg]) -> io::Result<()> {
        let (lang, shared) = (self.lang, [msg!("plain-help-board"), msg!("plain-help-leaving")]);
        self.say_all(own.iter().chain(&shared).map(|&id| say!(lang, id, game = R::GAME.id())))
    }
}
