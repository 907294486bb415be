//! The look back's panel: the graph, the list of findings and their words.

use damier_app::control::study::{LookBack, Stage};
use damier_app::text::{self, capitalised, msg, review as words, say};
use damier_engine::Playable;
use damier_engine::advice::Review;
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Study;
use super::graph::Graph;
use crate::tui::event::{Event, Key, Target};
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::MoveList;
use crate::view::{height, shorten, width};

/// The rows of the legend, the pointers and two rules.
const TRIM: u16 = 4;
/// The rows that are kept for the words, so that the graph does not jump about.
const WORDS: u16 = 7;
/// The graph is at most twice this tall.
const HALF_GRAPH: u16 = 5;

impl<R: Playable> Study<R> {
    pub(in super::super) fn draw_look_back(
        &self,
        frame: &mut Frame<'_>,
        panel: Rect,
        look_back: &LookBack<R>,
    ) {
        let lang = frame.cx.lang;
        let is_deepening = look_back.review().is_some_and(|review| !review.is_final);
        let title = if is_deepening { msg!("review-deepening") } else { msg!("review-title") };
        let inside = frame.boxed(panel, &say!(lang, title));
        self.draw_saved(frame, panel);
        let Some(review) = look_back.review() else {
            frame.paragraph(below(inside, 1), &say!(lang, "review-working"), Style::new());
            return;
        };
        let (title, text, style) = self.explanation(frame, look_back, review);
        let words = height(&text, inside.width).max(WORDS);
        let spare = inside.height.saturating_sub(TRIM + words);
        let rows =
            (look_back.highlights().len() as u16).min(spare.saturating_sub(2).min(spare * 2 / 3));
        let graph = 2 * ((spare - rows) / 2).clamp(1, HALF_GRAPH);

        let mut rest = self.draw_graph(frame, inside, graph, look_back, review);
        if rows > 0 {
            frame.divider(panel, rest.y, &say!(lang, "study-findings"));
            self.draw_findings(frame, Rect { height: rows, ..below(rest, 1) }, look_back, review);
            rest = below(rest, rows + 1);
        }
        frame.divider(panel, rest.y, &title);
        frame.paragraph(below(rest, 1), &text, style);
        let rest = below(rest, words + 1);
        if rest.height > 3 {
            frame.divider(panel, rest.y, &say!(lang, "study-moves"));
            MoveList::whole(self.control.tree()).draw(frame, below(rest, 1));
        }
        let arrow = |column: u16| Rect::new(panel.x + column, panel.bottom() - 1, 4, 1);
        frame.button(arrow(2), Key::Left, "");
        frame.button(arrow(6), Key::Right, "");
    }

    /// Draws the graph between its legend and a row that points into it, and gives the area below them.
    fn draw_graph(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        height: u16,
        look_back: &LookBack<R>,
        review: &Review<R>,
    ) -> Rect {
        let (lang, theme, players) = (frame.cx.lang, &frame.cx.theme, self.control.players());
        let [white, black] = Side::BOTH.map(|side| {
            format!("{} {}", side.pick("↑", "↓"), text::table::player(lang, &players, side))
        });
        // Each name has half of the row, and whatever the other leaves of its own half.
        let room = area.width.saturating_sub(1);
        let white = shorten(&white, room - width(&black).min(room / 2));
        let black = shorten(&black, room - width(&white));
        frame.line(area, white);
        frame.line(area, Line::from(black).right_aligned());

        let area = below(area, 1);
        let graph = Graph { area: Rect { height, ..area }, positions: review.standings.len() };
        graph.draw(frame, &review.standings);
        let pointers = below(area, height);
        let mut point = |ply, sign: &str, style| {
            frame.line(
                Rect { x: graph.column(ply), width: 1, ..pointers },
                Span::styled(sign, style),
            );
        };
        for &ply in look_back.highlights() {
            match look_back.mistake(ply) {
                Some(_) => point(ply, "?", theme.bad),
                None => point(ply, "!", theme.good),
            }
        }
        point(look_back.ply(self.control.tree()), "▲", theme.accent);
        for column in 0..area.width {
            let mut plies = graph.plies(column);
            let listed = plies.clone().find(|ply| look_back.highlights().contains(ply));
            let node = look_back.nodes()[listed.or(plies.next_back()).unwrap_or(0)];
            frame.clickable(
                Rect::new(area.x + column, area.y, 1, height + 1),
                Event::Click(Target::Node(node)),
            );
        }
        below(pointers, 1)
    }

    /// Draws a row for each finding, or for those around the one that is shown.
    fn draw_findings(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        look_back: &LookBack<R>,
        review: &Review<R>,
    ) {
        let (lang, theme, players) = (frame.cx.lang, &frame.cx.theme, self.control.players());
        let (game, plies, tree) = (look_back.game(), look_back.highlights(), self.control.tree());
        let is_shown = |ply: usize| ply == look_back.ply(tree) && look_back.stage(tree).is_some();
        let (shown, page) =
            (plies.iter().position(|&ply| is_shown(ply)).unwrap_or(0), usize::from(area.height));
        let first = shown.saturating_sub(page / 2).min(plies.len() - page);
        let rows = Rect { x: area.x - 1, width: area.width + 2, ..area }.rows();
        for ((index, &ply), row) in plies.iter().enumerate().skip(first).zip(rows) {
            let assessment = &review.assessments[ply];
            let mv = words::numbered(lang, &game.positions()[ply], game.moves()[ply])
                + words::sign(assessment);
            let mv = shorten(&format!("{} {mv}", if is_shown(ply) { "›" } else { " " }), row.width);
            let name = text::table::player(lang, &players, assessment.side);
            let name = shorten(&name, row.width.saturating_sub(width(&mv) + 2));
            frame.line(row, mv);
            frame.line(row, Line::from(Span::styled(name + " ", theme.dim)).right_aligned());
            if is_shown(ply) {
                frame.buf.set_style(row, theme.selected);
            }
            frame.clickable(row, Event::Item(index));
        }
    }

    /// The title, the words and the style of what the board shows.
    fn explanation(
        &self,
        frame: &Frame<'_>,
        look_back: &LookBack<R>,
        review: &Review<R>,
    ) -> (String, String, Style) {
        let (lang, theme, tree) = (frame.cx.lang, &frame.cx.theme, self.control.tree());
        let (game, ply) = (look_back.game(), look_back.ply(tree));
        let finding = || words::finding(lang, game, review, ply).unwrap_or_default();
        match (look_back.stage(tree), look_back.mistake(ply)) {
            (Some(Stage::Better), Some(mistake)) => (
                say!(lang, "review-better"),
                words::better(lang, &game.positions()[ply], mistake),
                theme.good,
            ),
            (Some(Stage::Punished(plies)), Some(mistake)) => {
                let text = words::punishment(lang, &game.positions()[ply + 1], mistake, plies);
                (say!(lang, "review-punishment"), text, Style::new())
            }
            (Some(_), Some(_)) => (say!(lang, "review-played"), finding(), Style::new()),
            (Some(_), None) => (say!(lang, "review-played"), finding(), theme.good),
            (None, _) => {
                let is_on_the_line = look_back.nodes()[ply] == tree.cursor();
                let standing = capitalised(&words::standing(lang, review.standings[ply])) + ".";
                let standing = if is_on_the_line { standing } else { String::new() };
                let summary = text::study::summary(lang, &self.control).unwrap_or_default();
                let text = [standing, summary].join("\n");
                (self.heading(lang), text.trim().to_owned(), Style::new())
            }
        }
    }
}
