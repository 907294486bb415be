//! Writing a record as standard PGN or PDN.

use std::fmt::{self, Display};

use damier_rules::{GameKind, Letters, Rules, Side};

use crate::tags::{ROSTER, plain_comment};
use crate::tree::{Glyph, NodeId, Tree, Visit};
use crate::{Outcome, Record};

/// The longest line of moves, in characters.
pub(crate) const WIDTH: usize = 79;

impl<R: Rules> Display for Record<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(2048);
        self.write_tags(&mut text);
        f.write_str(&self.write_moves(text, Letters::English))
    }
}

impl<R: Rules> Record<R> {
    /// The result as the record's own tag spells it, if that is standard. PDN allows the scores
    /// of chess too, and `0-0` for a game that both sides forfeit.
    pub fn score(&self) -> &str {
        let is_standard = |&score: &&str| {
            score == self.outcome.score(GameKind::Chess)
                || score == "0-0"
                    && (R::GAME, self.outcome) == (GameKind::Draughts, Outcome::Unknown)
        };
        self.tags.get("Result").filter(is_standard).unwrap_or(self.outcome.score(R::GAME))
    }

    /// The `Result` tag. A forfeit, or a score such as `1+ - 1-`, can only stand there, and is kept.
    fn result_tag(&self) -> &str {
        let is_kept = |tag: &&str| {
            let agrees = |outcome| outcome == self.outcome || outcome == Outcome::Unknown;
            !Outcome::is_standard(tag) && Outcome::of_tag(tag).is_none_or(agrees)
        };
        self.tags.known("Result").filter(is_kept).unwrap_or(self.score())
    }

    /// The moves, comments and result alone, for people to read.
    pub fn move_text(&self, letters: Letters) -> impl Display {
        self.write_moves(String::new(), letters)
    }

    fn write_moves(&self, text: String, letters: Letters) -> String {
        let mut filler = LineFiller::after(text, letters);
        filler.tree(&self.tree);
        filler.finish(self.score())
    }

    fn write_tags(&self, text: &mut String) {
        self.tags.escaped().iter().for_each(|line| text.extend(["%", line, "\n"]));
        let mut write = |name: &str, value: &str| {
            let value = match value.bytes().any(|sign| matches!(sign, b'\\' | b'"')) {
                true => &value.replace('\\', "\\\\").replace('"', "\\\""),
                false => value,
            };
            text.extend(["[", name, " \"", value, "\"]\n"]);
        };
        for (name, unknown) in ROSTER {
            let own = self.tags.iter().filter(|(other, _)| other.eq_ignore_ascii_case(name));
            // A second `Event` would start another game.
            let last = own.map(|(_, value)| value).reduce(|earlier, value| {
                if !matches!(name, "Event" | "Result") {
                    write(name, earlier);
                }
                value
            });
            write(name, if name == "Result" { self.result_tag() } else { last.unwrap_or(unknown) });
        }
        let game_type = (R::GAME == GameKind::Draughts).then_some("20");
        if let Some(number) = game_type {
            let is_ours = |value: &&str| value.split(',').next() == Some(number);
            write("GameType", self.tags.get("GameType").filter(is_ours).unwrap_or(number));
        }
        if *self.tree.start() != R::default() || self.tags.known("FEN").is_some() {
            write("SetUp", "1");
            write("FEN", &self.tree.start().to_string());
        }
        let written = ROSTER.iter().map(|&(name, _)| name).chain(["SetUp", "FEN"]);
        let written = written.chain(game_type.map(|_| "GameType"));
        for (name, value) in self.tags.iter() {
            if !written.clone().any(|other| other.eq_ignore_ascii_case(name)) {
                write(name, if name == "Variant" { standard_variant(value) } else { value });
            }
        }
        text.push('\n');
    }
}

/// The reader takes many names for the ordinary rules, and other programs know only a few.
fn standard_variant(name: &str) -> &str {
    let known = ["Standard", "Normal", "From Position", "International"];
    if known.iter().any(|other| other.eq_ignore_ascii_case(name)) { name } else { known[0] }
}

/// Fills lines with words. A word is wrapped only when the next one comes, since a parenthesis may
/// still join it.
struct LineFiller {
    text: String,
    letters: Letters,
    /// Where the last line and the last word start in `text`.
    line: usize,
    word: usize,
    /// Whether the next word joins the last.
    is_joined: bool,
}

impl LineFiller {
    fn after(text: String, letters: Letters) -> LineFiller {
        LineFiller { line: text.len(), word: text.len(), text, letters, is_joined: true }
    }

    fn finish(mut self, score: &str) -> String {
        self.word(score);
        self.wrap();
        self.text + "\n"
    }

    fn tree<R: Rules>(&mut self, tree: &Tree<R>) {
        self.comments(&tree.notes(NodeId::ROOT).comments);
        // In PGN a move of Black's has its number again after a comment or a variation. PDN leaves
        // that free, and some of its readers would take the number for a new move.
        let numbers_again = R::GAME == GameKind::Chess;
        let mut needs_number = true;
        for visit in tree.visits() {
            needs_number = match visit {
                Visit::Open(first) => {
                    self.word("(");
                    self.is_joined = true;
                    self.comments(&tree.notes(first).before);
                    true
                }
                Visit::Move(id) => {
                    self.annotated_move(tree, id, needs_number);
                    numbers_again && !tree.notes(id).comments.is_empty()
                }
                Visit::Close(first) => {
                    self.text.push(')');
                    self.comments(&tree.notes(first).after);
                    numbers_again
                }
            };
        }
    }

    fn annotated_move<R: Rules>(&mut self, tree: &Tree<R>, id: NodeId, needs_number: bool) {
        let (ply, written) = (tree.ply(id), tree.write_move(id, self.letters));
        match needs_number || ply.side == Side::White {
            true => self.word(&format!("{ply} {written}")),
            false => self.word(&written),
        }
        tree.notes(id).glyphs.iter().for_each(|Glyph(number)| self.word(&format!("${number}")));
        self.comments(&tree.notes(id).comments);
    }

    fn comments(&mut self, comments: &[String]) {
        comments.iter().for_each(|text| self.comment(&plain_comment(text)));
    }

    /// A comment is cut only if no line could hold it, and then never inside a `[%command]` or
    /// before a sign that means something at the start of a line.
    fn comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        self.word("{");
        if comment.chars().count() + 2 <= WIDTH && !comment.contains('\n') {
            self.text += comment;
        } else {
            self.long_comment(comment);
        }
        self.text.push('}');
    }

    fn long_comment(&mut self, comment: &str) {
        let has_meaning = |word: &str| word.starts_with(['%', '[', ';']);
        for (index, paragraph) in comment.split("\n\n").enumerate() {
            if index > 0 {
                self.wrap();
                self.text += "\n\n";
                (self.line, self.word) = (self.text.len(), self.text.len());
            }
            let mut in_command = false;
            for (place, word) in paragraph.split(' ').enumerate() {
                if in_command || has_meaning(word) && index + place > 0 {
                    self.text.extend([" ", word]);
                } else {
                    self.is_joined = place == 0;
                    self.word(word);
                }
                in_command = (in_command || word.contains("[%")) && !word.ends_with(']');
            }
        }
    }

    fn word(&mut self, word: &str) {
        if !std::mem::take(&mut self.is_joined) {
            self.wrap();
            self.text.push(' ');
            self.word = self.text.len();
        }
        self.text += word;
    }

    /// Takes the last word to a new line, if it does not fit on this one.
    fn wrap(&mut self) {
        let is_long = |line: &str| line.len() > WIDTH && line.chars().count() > WIDTH;
        if self.word > self.line && is_long(&self.text[self.line..]) {
            self.text.replace_range(self.word - 1..self.word, "\n");
            self.line = self.word;
        }
    }
}
