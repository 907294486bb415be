//! The words that a move is made of, in every language, and what each of them means.

use std::sync::LazyLock;

use damier_rules::{GameKind, Kind, Square};

use crate::text::{Lang, Msg, msg, names, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Piece(Kind),
    Square(Square),
    /// A chess file, counted from 0.
    File(u8),
    From,
    Takes,
    Lands,
    Becomes,
    Castles,
    Short,
    Long,
    /// The "side" of "king side".
    Wing,
    Passant,
    /// The "pieces" of "takes 3 pieces", which shows that the number is no square.
    Pieces,
    /// It only joins the others.
    Link,
}

const LISTS: [(Msg, Word); 11] = [
    (msg!("move-word-from"), Word::From),
    (msg!("move-word-takes"), Word::Takes),
    (msg!("move-word-lands"), Word::Lands),
    (msg!("move-word-becomes"), Word::Becomes),
    (msg!("move-word-castles"), Word::Castles),
    (msg!("move-word-short"), Word::Short),
    (msg!("move-word-long"), Word::Long),
    (msg!("move-word-wing"), Word::Wing),
    (msg!("move-word-passant"), Word::Passant),
    (msg!("move-word-pieces"), Word::Pieces),
    (msg!("move-word-link"), Word::Link),
];

/// Each word, without its accents.
static WORDS: LazyLock<Vec<(String, Word)>> = LazyLock::new(|| {
    let mut words = Vec::new();
    for lang in Lang::ALL {
        for (list, word) in LISTS {
            words.extend(say!(lang, list).split(',').map(|text| (bare(text.trim()), word)));
        }
        let kinds = GameKind::BOTH.into_iter().flat_map(GameKind::kinds);
        words.extend(kinds.map(|&kind| (bare(&names::kind(lang, kind)), Word::Piece(kind))));
    }
    words
});

fn bare(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_whitespace() || ",.:;!?-='’“”«»\"".contains(sign))
        .filter(|part| !part.is_empty())
}

/// Whether `text` is one of the words, perhaps with a comma after it.
pub(in crate::table) fn is_word(text: &str) -> bool {
    let text = bare(text.trim_end_matches([',', '.']));
    WORDS.iter().any(|(word, _)| *word == text)
}

/// What each word of `text` means, unless one of them has no place in a move of `game`.
pub(super) fn read(game: GameKind, text: &str) -> Option<Vec<Word>> {
    let (mut parts, mut words) = (split(text).peekable(), Vec::new());
    while let Some(part) = parts.next() {
        // Dictation puts a space in a square's name.
        let joined = parts.peek().and_then(|next| game.square(&format!("{part}{next}")));
        words.push(match joined.filter(|_| game == GameKind::Chess) {
            Some(at) => parts.next().map(|_| Word::Square(at))?,
            None => meaning(game, part)?,
        });
    }
    // Before a square or a piece, `a` is an article, or the French `à` without its accent.
    for index in 1..words.len() {
        match words[index - 1..=index] {
            [Word::File(0), Word::Square(_) | Word::Piece(_)] | [Word::Square(_), Word::Pieces] => {
                words[index - 1] = Word::Link;
            }
            _ => {}
        }
    }
    words.retain(|word| !matches!(word, Word::Link | Word::Pieces));
    Some(words)
}

fn meaning(game: GameKind, part: &str) -> Option<Word> {
    if let Some(at) = game.square(part) {
        return Some(Word::Square(at));
    }
    if let (GameKind::Chess, Some(at)) = (game, game.square(&format!("{part}1"))) {
        return Some(Word::File(at.file()));
    }
    let is_of_game =
        |word: &Word| !matches!(word, Word::Piece(kind) if !game.kinds().contains(kind));
    let part = bare(part);
    WORDS.iter().filter(|(text, _)| *text == part).map(|&(_, word)| word).find(is_of_game)
}
