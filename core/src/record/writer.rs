//! Writing a record as standard PGN or PDN.

use std::fmt::{self, Display, Write};

use damier_rules::{GameKind, Letters, Rules, Side};

use super::tags::{ROSTER, plain_comment};
use super::{Outcome, Record};
use crate::tree::{Glyph, NodeId, Tree, Visit};

/// The longest line of moves, in characters.
const WIDTH: usize = 79;

/// What PGN and PDN write differently.
struct Style {
    game_type: Option<&'static str>,
    /// Whether a move of Black's that follows a comment or a variation has its number again.
    /// PDN leaves that free, and some of its readers take the number for a new move.
    numbers_again: bool,
}

impl Style {
    const fn of(kind: GameKind) -> Style {
        match kind {
            GameKind::Chess => Style { game_type: None, numbers_again: true },
            GameKind::Draughts => Style { game_type: Some("20"), numbers_again: false },
        }
    }
}

impl<R: Rules> Display for Record<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        self.write_moves(f, Letters::English)
    }
}

struct MoveText<'a, R: Rules>(&'a Record<R>, Letters);

impl<R: Rules> Display for MoveText<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_moves(f, self.1)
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

    /// The `Result` tag. A score such as `1+ - 1-` can only stand there, and is kept.
    fn result_tag(&self) -> &str {
        let is_kept = |tag: &&str| {
            let agrees = Outcome::read(tag).is_none_or(|outcome| outcome == self.outcome);
            R::GAME == GameKind::Draughts && Outcome::is_of_other_system(tag) && agrees
        };
        self.tags.known("Result").filter(is_kept).unwrap_or(self.score())
    }

    /// The moves, comments and result alone, for people to read.
    pub fn move_text(&self, letters: Letters) -> impl Display {
        MoveText(self, letters)
    }

    fn write_moves(&self, out: &mut impl Write, letters: Letters) -> fmt::Result {
        let mut filler =
            LineFiller { out, letters, column: 0, pending: String::new(), is_joined: false };
        filler.tree(&self.tree)?;
        filler.word(self.score())?;
        filler.flush()?;
        out.write_char('\n')
    }

    fn write_tags(&self, f: &mut impl Write) -> fmt::Result {
        let mut write = |name: &str, value: &str| {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
        };
        for (name, unknown) in ROSTER {
            let value =
                if name == "Result" { Some(self.result_tag()) } else { self.tags.get(name) };
            write(name, value.unwrap_or(unknown))?;
        }
        let game_type = Style::of(R::GAME).game_type;
        if let Some(number) = game_type {
            let is_ours = |value: &&str| value.split(',').next() == Some(number);
            write("GameType", self.tags.get("GameType").filter(is_ours).unwrap_or(number))?;
        }
        if *self.tree.start() != R::default() || self.tags.known("FEN").is_some() {
            write("SetUp", "1")?;
            write("FEN", &self.tree.start().to_string())?;
        }
        let written = ROSTER.iter().map(|&(name, _)| name).chain(["SetUp", "FEN"]);
        let written = written.chain(game_type.map(|_| "GameType"));
        for (name, value) in self.tags.iter() {
            if !written.clone().any(|other| other.eq_ignore_ascii_case(name)) {
                write(name, if name == "Variant" { standard_variant(value) } else { value })?;
            }
        }
        f.write_char('\n')
    }
}

/// The reader takes many names for the ordinary rules, and other programs know only a few.
fn standard_variant(name: &str) -> &str {
    let known = ["Standard", "Normal", "From Position", "International"];
    if known.iter().any(|other| other.eq_ignore_ascii_case(name)) { name } else { known[0] }
}

/// Fills lines with words. A word waits until the next, since a parenthesis may still join it.
struct LineFiller<'a, W> {
    out: &'a mut W,
    letters: Letters,
    column: usize,
    pending: String,
    /// Whether the next word joins the one that waits.
    is_joined: bool,
}

impl<W: Write> LineFiller<'_, W> {
    fn tree<R: Rules>(&mut self, tree: &Tree<R>) -> fmt::Result {
        self.comments(&tree.notes(NodeId::ROOT).comments)?;
        let numbers_again = Style::of(R::GAME).numbers_again;
        let mut needs_number = true;
        for visit in tree.visits() {
            needs_number = match visit {
                Visit::Open(first) => {
                    self.word('(')?;
                    self.is_joined = true;
                    self.comments(&tree.notes(first).before)?;
                    true
                }
                Visit::Move(id) => {
                    self.annotated_move(tree, id, needs_number)?;
                    numbers_again && !tree.notes(id).comments.is_empty()
                }
                Visit::Close(first) => {
                    self.pending.push(')');
                    self.comments(&tree.notes(first).after)?;
                    numbers_again
                }
            };
        }
        Ok(())
    }

    fn annotated_move<R: Rules>(
        &mut self,
        tree: &Tree<R>,
        id: NodeId,
        needs_number: bool,
    ) -> fmt::Result {
        let (ply, notes, mv) = (tree.ply(id), tree.notes(id), tree.write_move(id, self.letters));
        if needs_number || ply.side == Side::White {
            self.word(format_args!("{ply} {mv}"))?;
        } else {
            self.word(mv)?;
        }
        notes.glyphs.iter().try_for_each(|Glyph(number)| self.word(format_args!("${number}")))?;
        self.comments(&notes.comments)
    }

    /// A comment is cut only if no line could hold it, and then never inside a `[%command]` or
    /// before a sign that means something at the start of a line.
    fn comments(&mut self, comments: &[String]) -> fmt::Result {
        for comment in
            comments.iter().map(|text| plain_comment(text)).filter(|text| !text.is_empty())
        {
            let comment = format!("{{{comment}}}");
            let is_short = comment.chars().count() <= WIDTH;
            let mut in_command = false;
            for (index, word) in comment.split(' ').enumerate() {
                if index > 0 && (is_short || in_command || word.starts_with(['%', '[', ';'])) {
                    write!(self.pending, " {word}")?;
                } else {
                    self.word(word)?;
                }
                in_command = (in_command || word.contains("[%")) && !word.ends_with(']');
            }
        }
        Ok(())
    }

    fn word(&mut self, word: impl Display) -> fmt::Result {
        if !std::mem::take(&mut self.is_joined) {
            self.flush()?;
        }
        write!(self.pending, "{word}")
    }

    fn flush(&mut self) -> fmt::Result {
        let width = self.pending.chars().count();
        if self.column > 0 && width > 0 {
            let fits = self.column + 1 + width <= WIDTH;
            self.out.write_char(if fits { ' ' } else { '\n' })?;
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.out.write_str(&self.pending)?;
        self.column += width;
        self.pending.clear();
        Ok(())
    }
}
