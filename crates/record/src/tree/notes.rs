//! The notes on a move: glyphs, comments, and the commands in comments, such as `[%clk 0:04:58]`.

use damier_rules::{GameKind, Rules, Square};

use super::{NodeId, Tree};

/// A numeric annotation glyph: `$1` is `!`, and `$2` is `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub u32);

impl Glyph {
    pub const GOOD: Glyph = Glyph(1);
    pub const MISTAKE: Glyph = Glyph(2);
    pub const BRILLIANT: Glyph = Glyph(3);
    pub const BLUNDER: Glyph = Glyph(4);
    pub const INTERESTING: Glyph = Glyph(5);
    pub const DUBIOUS: Glyph = Glyph(6);

    /// Those that judge a move, the best first.
    pub const OF_A_MOVE: [Glyph; 6] = [
        Glyph::BRILLIANT,
        Glyph::GOOD,
        Glyph::INTERESTING,
        Glyph::DUBIOUS,
        Glyph::MISTAKE,
        Glyph::BLUNDER,
    ];

    /// The sign of a common glyph, to follow a move. Fonts lack most of the book symbols.
    pub fn sign(self) -> Option<&'static str> {
        Some(match self.0 {
            1 => "!",
            2 => "?",
            3 => "!!",
            4 => "??",
            5 => "!?",
            6 => "?!",
            10..=12 => " =",
            13 => " ~",
            14 => " +=",
            15 => " =+",
            16 => " +/-",
            17 => " -/+",
            18 | 20 => " +-",
            19 | 21 => " -+",
            _ => return None,
        })
    }
}

/// The glyphs and comments of a node. The root's comments stand before the first move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub glyphs: Vec<Glyph>,
    pub comments: Vec<String>,
    /// Of a variation's first move: the comments between the opening parenthesis and the move.
    pub before: Vec<String>,
    /// Of a variation's first move: the comments after the closing parenthesis.
    pub after: Vec<String>,
}

static NONE: Notes =
    Notes { glyphs: Vec::new(), comments: Vec::new(), before: Vec::new(), after: Vec::new() };

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == NONE
    }

    /// Every comment, in the order of the text.
    pub fn all_comments(&self) -> impl Iterator<Item = &str> {
        self.before.iter().chain(&self.comments).chain(&self.after).map(String::as_str)
    }
}

impl<R: Rules> Tree<R> {
    pub fn notes(&self, id: NodeId) -> &Notes {
        self.node(id).notes.as_deref().unwrap_or(&NONE)
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        std::sync::Arc::make_mut(self.node_mut(id).notes.get_or_insert_default())
    }
}

enum CommentPart<'a> {
    Prose(&'a str),
    /// What stands between `[%` and `]`.
    Command(&'a str),
}

fn parts(comment: &str) -> impl Iterator<Item = CommentPart<'_>> {
    let mut pieces = comment.split("[%");
    let first = pieces.next().map(CommentPart::Prose);
    first.into_iter().chain(pieces.flat_map(|piece| match piece.split_once(']') {
        Some((command, prose)) => [CommentPart::Command(command), CommentPart::Prose(prose)],
        None => [CommentPart::Prose("[%"), CommentPart::Prose(piece)],
    }))
}

fn prose_of(comment: &str) -> String {
    let prose = |part| if let CommentPart::Prose(prose) = part { prose } else { "" };
    parts(comment).map(prose).collect::<String>().trim().to_owned()
}

fn value_of<'a>(command: &'a str, name: &str) -> Option<&'a str> {
    Some(command.strip_prefix(name)?.strip_prefix(' ')?.trim())
}

impl Notes {
    /// The comments without their commands, one a line.
    pub fn prose(&self) -> String {
        let comments = self.all_comments().map(prose_of).filter(|prose| !prose.is_empty());
        comments.collect::<Vec<_>>().join("\n")
    }

    /// The value of each command of this name: `0:04:58` for `clk`.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.commands().filter_map(move |command| value_of(command, name))
    }

    /// Replaces all of the prose, and keeps the commands.
    pub fn set_prose(&mut self, prose: &str) {
        let commands: Vec<_> = self.commands().map(|command| format!("[%{command}]")).collect();
        self.comments = vec![commands.join(" "), prose.to_owned()];
        self.comments.retain(|comment| !comment.is_empty());
        (self.before, self.after) = Default::default();
    }

    /// Replaces the commands of this name. An empty value leaves none.
    pub fn set_value(&mut self, name: &str, value: &str) {
        let without = |comment: &str| {
            let kept = parts(comment).map(|part| match part {
                CommentPart::Prose(prose) => prose.to_owned(),
                CommentPart::Command(command) if value_of(command, name).is_some() => String::new(),
                CommentPart::Command(command) => format!("[%{command}]"),
            });
            let text: String = kept.collect();
            text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
        };
        for comments in [&mut self.before, &mut self.comments, &mut self.after] {
            comments.iter_mut().for_each(|comment| *comment = without(comment));
            comments.retain(|comment| !comment.is_empty());
        }
        self.comments.extend((!value.is_empty()).then(|| format!("[%{name} {value}]")));
    }

    fn commands(&self) -> impl Iterator<Item = &str> {
        self.all_comments().flat_map(parts).filter_map(|part| match part {
            CommentPart::Command(command) => Some(command),
            CommentPart::Prose(_) => None,
        })
    }
}

const ARROWS: &str = "cal";
const SQUARES: &str = "csl";

/// An arrow, or a coloured square if it starts and ends on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marking {
    /// The initial of its colour: `G`, `R`, `B` or `Y`.
    pub colour: char,
    pub from: Square,
    pub to: Square,
}

impl Marking {
    fn read(game: GameKind, text: &str) -> Option<Marking> {
        let mut signs = text.trim().chars();
        let colour = signs.next()?;
        let (from, to) = signs.as_str().split_at_checked(2)?;
        let to = if to.is_empty() { from } else { to };
        Some(Marking { colour, from: game.square(from)?, to: game.square(to)? })
    }
}

/// Arrows and coloured squares, as `[%cal Ge2e4]` and `[%csl Rd5]` spell them.
impl Notes {
    pub fn drawings(&self, game: GameKind) -> impl Iterator<Item = Marking> {
        let lists = self.values(ARROWS).chain(self.values(SQUARES));
        lists.flat_map(|list| list.split(',')).filter_map(move |text| Marking::read(game, text))
    }

    /// Draws in green, or rubs out what is there already in any colour.
    pub fn toggle_drawing(&mut self, game: GameKind, from: Square, to: Square) {
        let name = |square| format!("{:0>2}", game.square_name(square));
        let (command, new) = match from == to {
            true => (SQUARES, format!("G{}", name(from))),
            false => (ARROWS, format!("G{}{}", name(from), name(to))),
        };
        let is_it = |text: &&str| {
            Marking::read(game, text).is_some_and(|it| (it.from, it.to) == (from, to))
        };
        let (same, mut others): (Vec<_>, Vec<_>) =
            self.values(command).flat_map(|list| list.split(',')).partition(is_it);
        others.extend(same.is_empty().then_some(new.as_str()));
        let list = others.join(",");
        self.set_value(command, list.trim());
    }

    pub fn clear_drawings(&mut self) {
        self.set_value(ARROWS, "");
        self.set_value(SQUARES, "");
    }
}

/// A comment that follows a variation, as in `1. e4 (1. d4) {Best.}`, is stored with the variation
/// but is about the move of the line around it.
impl<R: Rules> Tree<R> {
    /// The notes about a move, with those that follow its variations.
    pub fn said_of(&self, id: NodeId) -> Notes {
        let mut said = Notes { after: Vec::new(), ..self.notes(id).clone() };
        said.comments.drain(said.unplayed_range());
        let trailing_comments =
            self.parent(id).map(|parent| self.trailing_comments(parent)).unwrap_or_default();
        for (_, variation) in trailing_comments.into_iter().filter(|&(host, _)| host == id) {
            said.comments.extend(self.notes(variation).after.iter().cloned());
        }
        said
    }

    /// Has `change` edit those notes. If it changes nothing, each comment stays in its place.
    pub fn edit_notes(&mut self, id: NodeId, change: impl FnOnce(&mut Notes)) {
        let (old, mut new) = (self.said_of(id), self.said_of(id));
        change(&mut new);
        if new == old {
            return;
        }
        if let Some(parent) = self.parent(id) {
            self.move_trailing_comments(parent, |host, _| host == id);
        }
        let notes = self.notes_mut(id);
        new.comments.extend(notes.comments.drain(notes.unplayed_range()));
        *notes = Notes { after: std::mem::take(&mut notes.after), ..new };
    }

    /// Moves the comments that follow some variations of `parent` to the moves they are about.
    /// `is_wanted` is given that move, then the variation.
    pub(super) fn move_trailing_comments(
        &mut self,
        parent: NodeId,
        is_wanted: impl Fn(NodeId, NodeId) -> bool,
    ) {
        for (host, variation) in self.trailing_comments(parent) {
            if is_wanted(host, variation) {
                let comments = std::mem::take(&mut self.notes_mut(variation).after);
                self.notes_mut(host).comments.extend(comments);
            }
        }
    }

    /// Each variation of `parent` that has comments after it, as (the move they are about, the variation).
    fn trailing_comments(&self, parent: NodeId) -> Vec<(NodeId, NodeId)> {
        let [first, variations @ ..] = self.children(parent) else { return Vec::new() };
        let (mut trailing_comments, mut open) = (Vec::new(), Vec::new());
        for &id in variations {
            open.truncate(self.node(id).nesting.into());
            if !self.notes(id).after.is_empty() {
                trailing_comments.push((*open.last().unwrap_or(first), id));
            }
            open.push(id);
        }
        trailing_comments
    }
}
