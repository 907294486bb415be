//! The menu of a game's drills: the weak rules, the kinds of drill, and each rule by itself.

use damier_rules::GameKind;
use fastrand::Rng;

use super::who::{self, Who};
use super::{Action, Menu, Route, other_game};
use crate::control::{Learner, Services};
use crate::learn::drills::{Plan, Topic, Weak};
use crate::learn::rulebook::Book;
use crate::text::rulebook::Edition;
use crate::text::{Lang, Msg, drills, msg, say};

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Weak,
    Learner,
    Heading(Msg),
    Drill(Topic),
}

pub struct DrillMenu {
    game: GameKind,
    learner: Learner,
    pub weak: Weak,
    rows: Vec<Row>,
}

impl Menu for DrillMenu {
    type Row = Row;

    fn open(game: Option<GameKind>, services: &Services) -> DrillMenu {
        let learner = services.learner();
        let weak = |game| learner.weak_rules(game);
        let game = game.unwrap_or_else(|| {
            let (usual, has_due) = (learner.card().game(), |&game: &_| !weak(game).due.is_empty());
            [usual, other_game(usual)].into_iter().find(has_due).unwrap_or(usual)
        });
        let narrow = Book::of(game).pages().filter_map(|page| Topic::of_rule(game, &page.id));
        let broad = Topic::menu(game);
        let mut rows = vec![Row::Weak];
        rows.extend(who::is_anyone_named(services).then_some(Row::Learner));
        rows.push(Row::Heading(msg!("drill-heading-drills")));
        rows.extend(broad.iter().copied().map(Row::Drill));
        rows.push(Row::Heading(msg!("drill-heading-rules")));
        rows.extend(narrow.filter(|topic| !broad.contains(topic)).map(Row::Drill));
        DrillMenu { game, weak: weak(game), learner, rows }
    }

    fn game(&self) -> GameKind {
        self.game
    }

    fn title(&self, lang: Lang) -> String {
        say!(lang, "menu-drills")
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn is_heading(row: Row) -> bool {
        matches!(row, Row::Heading(_))
    }

    fn label(&self, row: Row, lang: Lang) -> String {
        match row {
            Row::Weak => say!(lang, "drill-weak"),
            Row::Learner => who::learner_row(&self.learner, lang),
            Row::Heading(id) => say!(lang, id),
            Row::Drill(topic) => drills::name(Edition { lang, game: self.game }, topic),
        }
    }

    /// How the learner has fared with a drill, or else how the weak rules stand.
    fn about(&self, row: Row, lang: Lang) -> Option<String> {
        if let Row::Drill(topic) = row {
            let card = self.learner.card();
            return Some(drills::history(
                lang,
                card.of(self.game).progress.rules.get(topic.rule()?)?,
            ));
        }
        let Weak { due, later } = &self.weak;
        Some(match later.first() {
            _ if !due.is_empty() => say!(lang, "drill-weak-due", count = due.len()),
            Some(&(days, _)) => say!(lang, "drill-weak-later", days = days),
            None => say!(lang, "drill-weak-none"),
        })
    }

    fn choose(&self, row: Row, _rng: &mut Rng) -> Option<Action> {
        let plan = match row {
            Row::Weak => self.weak.plan(),
            Row::Drill(topic) => Plan::Endless(topic),
            Row::Learner => return Some(Action::Ask(Who::Learner)),
            Row::Heading(_) => return None,
        };
        Some(Route::DrillRound(self.game, plan, self.learner.clone()).into())
    }
}
