//! Makes the notation in a text fit to be heard. A voice reads `Na3` as "nah three", `O-O` as "oh
//! oh", and `32-28` as a dash or a range.

use damier_rules::{GameKind, Kind, Letters};

use super::{Lang, msg, names, say};

/// What a piece of notation in a text is there for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// It stands for a move, and is said in words.
    #[default]
    Meant,
    /// It shows how a move is written, and is spelled.
    Taught,
}

/// `text` for a voice.
pub fn spoken(lang: Lang, text: &str, notation: Notation) -> String {
    let respelled = say!(lang, "voice-respelled");
    each_word(text, |word| {
        let mut spellings = respelled.split(',').filter_map(|pair| pair.trim().split_once('='));
        let spelling = spellings.find(|&(usual, _)| usual == word).map(|(_, it)| it.to_owned());
        spelling.or_else(|| match notation {
            Notation::Meant => told(lang, word),
            Notation::Taught if matches!(word, "+" | "#") => Some(spelled(lang, word)),
            Notation::Taught => told(lang, word).map(|_| spelled(lang, word)),
        })
    })
}

/// `text` with its moves in words, such as a comment from a file.
pub fn in_words(lang: Lang, text: &str) -> String {
    each_word(text, |word| told(lang, word))
}

/// Replaces the words that `change` has something for, and keeps the punctuation around them.
fn each_word(text: &str, change: impl Fn(&str) -> Option<String>) -> String {
    let is_in_word = |sign: char| sign.is_alphanumeric() || "-=+#".contains(sign);
    let parts = text.split_inclusive(|sign| !is_in_word(sign)).map(|part| {
        let word = part.trim_end_matches(|sign| !is_in_word(sign));
        change(word).map_or_else(|| part.to_owned(), |new| new + &part[word.len()..])
    });
    parts.collect()
}

/// A written move in words, as far as they can be known without its position.
fn told(lang: Lang, written: &str) -> Option<String> {
    let bare = written.trim_end_matches(['+', '#']);
    let mv = match bare {
        "O-O" | "0-0" => say!(lang, "move-castle", wing = "short"),
        "O-O-O" | "0-0-0" => say!(lang, "move-castle", wing = "long"),
        _ if GameKind::Chess.square(written).is_some() => return None,
        _ => chess(lang, bare).or_else(|| draughts(lang, bare))?,
    };
    Some(match &written[bare.len()..] {
        "" => mv,
        "#" => say!(lang, "voice-check", mv = mv, sign = "mate"),
        _ => say!(lang, "voice-check", mv = mv, sign = "check"),
    })
}

fn chess(lang: Lang, written: &str) -> Option<String> {
    let kind = |initial: &str| {
        [lang.letters(), Letters::English].into_iter().find_map(|letters| {
            let mut kinds = GameKind::Chess.kinds().iter().copied();
            kinds.find(|&kind| initial.chars().eq([letters.of(kind)]))
        })
    };
    let (mv, becomes) = match written.split_once('=') {
        Some((mv, initial)) => (mv, Some(kind(initial)?)),
        None => (written, None),
    };
    let (head, to) = mv.split_at_checked(mv.len().checked_sub(2)?)?;
    GameKind::Chess.square(to).filter(|_| !to.starts_with(char::is_uppercase))?;
    let piece = head.get(..1).and_then(kind);
    let from = head[usize::from(piece.is_some())..].trim_end_matches(['x', '-']);
    if !matches!(from.as_bytes(), [] | [b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8']) {
        return None;
    }
    let name = names::kind(lang, piece.unwrap_or(Kind::Pawn));
    let start = match from.len() {
        0 => name,
        2 if piece.is_none() => from.to_owned(),
        2 => say!(lang, "move-from", piece = name, from = from),
        // The comma keeps the letter a from being read as a word.
        _ => format!("{name} {from},"),
    };
    let id = if head.ends_with('x') { msg!("voice-capture") } else { msg!("move-step") };
    let mv = say!(lang, id, start = start, to = to);
    Some(match becomes {
        Some(kind) => say!(lang, "move-promotion", mv = mv, piece = names::kind(lang, kind)),
        None => mv,
    })
}

fn draughts(lang: Lang, written: &str) -> Option<String> {
    let names: Vec<_> = written.split(['-', 'x']).collect();
    let [from, to, ref later @ ..] = names[..] else { return None };
    // A draw is scored 1-1.
    if from == to || names.iter().any(|name| GameKind::Draughts.square(name).is_none()) {
        return None;
    }
    let id = if written.contains('x') { msg!("voice-jump") } else { msg!("move-between") };
    let first = say!(lang, id, from = from, to = to);
    Some(
        later.iter().fold(first, |first, next| say!(lang, "move-path", first = first, next = next)),
    )
}

/// "N, b, d2": sign by sign, with a square or a number kept whole.
fn spelled(lang: Lang, written: &str) -> String {
    let (mut parts, mut last) = (Vec::<String>::new(), ' ');
    for sign in written.chars() {
        let name = |sign| say!(lang, "voice-sign", sign = sign);
        match (sign, parts.last_mut()) {
            ('0'..='9', Some(part)) if matches!(last, 'a'..='h' | '0'..='9') => part.push(sign),
            ('-', _) => parts.push(name("dash")),
            ('=', _) => parts.push(name("equals")),
            ('+', _) => parts.push(name("plus")),
            ('#', _) => parts.push(name("hash")),
            _ => parts.push(sign.into()),
        }
        last = sign;
    }
    parts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_that_stands_for_a_move_is_said_in_words() {
        for (lang, text, heard) in [
            (Lang::En, "1. Na3 O-O 2.Rad1!", "1. knight to a3 castle kingside 2.rook a, to d1!"),
            (Lang::En, "(exd8=Q#)", "(pawn e, takes d8 promoting to queen, checkmate)"),
            (Lang::En, "32-28, 28x19x10", "32 to 28, 28 jumps to 19, then to 10"),
            (
                Lang::Fr,
                "12… Rxe2+ O-O-O Nf3",
                "12… roi prend en e2, échec grand roque cavalier en f3",
            ),
            (Lang::Fr, "C'est pat.", "C'est patte."),
        ] {
            assert_eq!(spoken(lang, text, Notation::Meant), heard);
        }
    }

    #[test]
    fn notation_that_is_taught_is_spelled() {
        let heard = spoken(Lang::En, "Na3, O-O or 28x19; + is check.", Notation::Taught);
        assert_eq!(heard, "N, a3, O, dash, O or 28, x, 19; plus is check.");
    }

    #[test]
    fn squares_scores_dates_and_names_are_left_alone() {
        let text =
            "Zoé won 2-0 on e4, and drew 1-1 on 2027-01-01 at Baé5 on a 10x10 board. Press F2.";
        for notation in [Notation::Meant, Notation::Taught] {
            assert_eq!(spoken(Lang::En, text, notation), text);
        }
    }
}
