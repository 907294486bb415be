//! What the words of a search ask of a game: its people, its opening and its result. The saved
//! games and a file's games are searched alike.

use std::sync::LazyLock;

use damier_record::{AnyRecord, Outcome, Searched, Sought, search_key, with_game};
use damier_rules::Side;

use crate::learn::openings::Opening;
use crate::text::{Lang, Msg, msg, names, say};

/// Games are replayed to find their opening only for a word of at least so many letters.
const SHORTEST_OPENING: usize = 3;

/// A game fits if it fits every term, whatever the case and the accents.
#[derive(Clone, Default)]
pub struct Query {
    pub(super) lang: Lang,
    terms: Vec<Term>,
    /// The number and the name of each opening that one of the terms may mean.
    openings: Vec<(u16, String)>,
}

/// A word, or several that have one meaning.
#[derive(Clone)]
struct Term {
    text: String,
    meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    /// Part of a name, an event or a date, or the start of a word in an opening's name.
    Text,
    Side(Side),
    Outcome(Outcome),
    Won,
    Lost,
    /// It only joins two names.
    Skipped,
}

const MEANINGS: [(Msg, Meaning); 7] = [
    (msg!("search-words-won"), Meaning::Won),
    (msg!("search-words-lost"), Meaning::Lost),
    (msg!("search-words-draw"), Meaning::Outcome(Outcome::Draw)),
    (msg!("search-words-unfinished"), Meaning::Outcome(Outcome::Unknown)),
    (msg!("search-words-white"), Meaning::Side(Side::White)),
    (msg!("search-words-black"), Meaning::Side(Side::Black)),
    (msg!("search-words-skipped"), Meaning::Skipped),
];

/// The words of each phrase that has a meaning in any language.
static PHRASES: LazyLock<Vec<(Vec<String>, Meaning)>> = LazyLock::new(|| {
    let mut phrases = Vec::new();
    for (id, meaning) in MEANINGS {
        for list in Lang::ALL.map(|lang| say!(lang, id)) {
            phrases.extend(list.split(',').map(|phrase| (words(phrase), meaning)));
        }
    }
    phrases
});

impl Query {
    /// Openings go by their names in `lang`.
    pub fn new(text: &str, lang: Lang) -> Query {
        let terms = terms(&words(text));
        let long = Vec::from_iter(terms.iter().filter(|term| term.may_name_opening()));
        let all = if long.is_empty() { &[] } else { Opening::all() };
        let named = (0..).zip(all.iter().map(|&it| search_key(&names::opening(lang, it))));
        let openings =
            named.filter(|(_, name)| long.iter().any(|term| term.is_in_opening(name))).collect();
        Query { lang, terms, openings }
    }

    /// Whether every game fits.
    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// Whether the term at an index is true of `game`, by its tags alone.
    fn holds(&self, at: usize, game: &Searched<'_>) -> bool {
        let (term, mut texts) = (&self.terms[at], game.players.iter().chain(&game.details));
        let winner = if let Some(Outcome::Win(side)) = game.outcome { Some(side) } else { None };
        let is_meant = match term.meaning {
            Meaning::Side(_) if self.terms.iter().any(Term::needs_subject) => return true,
            Meaning::Text | Meaning::Side(_) => {
                return texts.any(|text| text.contains(&term.text))
                    || game.opening.iter().any(|name| term.is_in_opening(name));
            }
            Meaning::Outcome(outcome) => game.outcome == Some(outcome),
            Meaning::Won => winner.is_some_and(|side| self.is_subject(at, side, game)),
            Meaning::Lost => winner.is_some_and(|side| self.is_subject(at, !side, game)),
            Meaning::Skipped => true,
        };
        // Somebody may be called Drew or Won.
        is_meant || game.players.iter().any(|name| has_word(name, &term.text))
    }

    /// Whether `side` is who the term at an index says has won or lost. That is the nearest player
    /// or side named before it, or with no word there, after it. With no word at all it is anybody.
    fn is_subject(&self, at: usize, side: Side, game: &Searched<'_>) -> bool {
        let is_name = |term: &&Term| matches!(term.meaning, Meaning::Text | Meaning::Side(_));
        let mut named: Vec<_> = self.terms[..at].iter().rev().filter(is_name).collect();
        if named.is_empty() {
            named.extend(self.terms[at..].iter().filter(is_name));
        }
        let closeness = |side| named.iter().map(move |term| term.closeness(side, game));
        // A family name that both have leaves it to the next word.
        named.is_empty() || closeness(side).ge(closeness(!side)) && closeness(side).any(|it| it > 0)
    }
}

impl Sought for Query {
    fn opening(record: &AnyRecord) -> Option<u16> {
        let opening = with_game!(record, record => Opening::at(&record.tree, record.tree.end()))?;
        Opening::all().binary_search(&opening).ok()?.try_into().ok()
    }

    fn fits(&self, game: &Searched<'_>, opening: impl FnOnce() -> Option<u16>) -> bool {
        let mut unmet = (0..self.terms.len()).filter(|&at| !self.holds(at, game));
        if self.openings.is_empty() || !game.opening[0].is_empty() {
            return unmet.next().is_none();
        }
        let unmet: Vec<_> = unmet.map(|at| &self.terms[at]).collect();
        let fits = |(_, name): &&(u16, String)| unmet.iter().all(|term| term.is_in_opening(name));
        let mut fitting = self.openings.iter().filter(fits).peekable();
        unmet.is_empty()
            || fitting.peek().is_some()
                && opening().is_some_and(|played| fitting.any(|&(number, _)| number == played))
    }
}

impl Term {
    fn needs_subject(&self) -> bool {
        matches!(self.meaning, Meaning::Won | Meaning::Lost)
    }

    fn may_name_opening(&self) -> bool {
        self.meaning == Meaning::Text && self.text.len() >= SHORTEST_OPENING
    }

    /// Whether it starts a word of `name`, so that Ian does not find every Sicilian. An apostrophe
    /// may be left out, and files spell "defence" in two ways.
    fn is_in_opening(&self, name: &str) -> bool {
        let word = if matches!(&*self.text, "defence" | "defense") { "defen" } else { &self.text };
        let starts_word = |name: &str| after_word_starts(name, word).next().is_some();
        matches!(self.meaning, Meaning::Text | Meaning::Side(_))
            && (starts_word(name) || name.contains('\'') && starts_word(&name.replace('\'', "")))
    }

    /// How well it names the player of `side`: from 0 for not at all, to 2 for a whole word.
    fn closeness(&self, side: Side, game: &Searched<'_>) -> u8 {
        let name = game.players[side as usize];
        match self.meaning {
            Meaning::Side(named) => 2 * u8::from(named == side),
            _ => u8::from(name.contains(&self.text)) + u8::from(has_word(name, &self.text)),
        }
    }
}

fn words(text: &str) -> Vec<String> {
    search_key(text).replace(',', " ").split_whitespace().map(String::from).collect()
}

/// Each term is the longest phrase that the words go on with, or else one word.
fn terms(mut words: &[String]) -> Vec<Term> {
    let mut terms = Vec::new();
    while let [first, ..] = words {
        let phrases = PHRASES.iter().filter(|(phrase, _)| words.starts_with(phrase));
        let longest = phrases.map(|(phrase, it)| (phrase.len(), *it)).max_by_key(|it| it.0);
        let alone = || (1, Outcome::read(first).map_or(Meaning::Text, Meaning::Outcome));
        let (length, meaning) = longest.unwrap_or_else(alone);
        terms.push(Term { text: words[..length].join(" "), meaning });
        words = &words[length..];
    }
    terms
}

/// What follows `start` in `text`, wherever a word begins with it.
fn after_word_starts<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    // Most texts do not hold it, and `contains` is the quicker to say so.
    let places = text.contains(start).then(|| text.match_indices(start)).into_iter().flatten();
    let places = places.filter(|&(at, _)| !text[..at].ends_with(char::is_alphanumeric));
    places.map(|(at, _)| &text[at + start.len()..])
}

fn has_word(text: &str, word: &str) -> bool {
    after_word_starts(text, word).any(|rest| !rest.starts_with(char::is_alphanumeric))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use damier_record::{GameFile, Given, Index};

    use super::*;

    const GAMES: &str = r#"
[White "Zoé Martin"] [Black "Léo Martin"] [Date "2026-01-05"] 1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 0-1
[White "Ada"] [Black "Zoe"] [ECO "C00"] 1. e4 e6 0-1
[White "Adam"] [Black "Ada"] [Opening "King's Indian Defense"] [Variation "Sämisch"] 1. e4 c5 1-0
[White "Wong"] [Black "Zoé"] [Event "Canada"] 1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 1-0
[White "Ian"] [Black "Drew"] 1. e4 c5 *
[White "Zoé"] [Black "Léo"] 1. 32-28 19-23 2-0
[White "Ada"] [Black "Léo"] 1. 31-27 19-23 1-1
[White "Léo"] [Black "Ian"] [Result "½-½"] 1. e4 c6 1/2-1/2"#;

    /// Each search finds the games with these numbers, counted from 1.
    #[track_caller]
    fn check(lang: Lang, cases: &[(&str, &[u32])]) {
        let mut index = Index::new(GameFile::in_memory("a".into(), GAMES.into(), Given::default()));
        let (add, pages) = mpsc::channel();
        index.list(&|| false, &|page| _ = add.send(page)).unwrap();
        index.extend(pages.try_iter());
        for &(text, games) in cases {
            let (add, found) = mpsc::channel();
            index.search(&Query::new(text, lang), 0, &|| false, &|games| _ = add.send(games));
            assert_eq!(
                Vec::from_iter(found.try_iter().flatten().map(|it| it + 1)),
                games,
                "{text}"
            );
        }
    }

    #[test]
    fn a_result_is_found_by_its_score_or_its_words_in_either_language() {
        for (texts, games) in [
            (
                "1-0|2-0|1–0|white wins|black lost|les Blancs gagnent|victoire des blancs",
                &[3, 4, 6][..],
            ),
            ("0-1|0-2|Black won|noirs gagnent|les blancs ont perdu", &[1, 2]),
            ("½|1/2|½-½|1/2-1/2|1-1|draw|nulle|partie nulle|remise", &[7, 8]),
            ("unfinished|en cours|inachevee|*", &[5]),
            ("won", &[1, 2, 3, 4, 6]),
        ] {
            check(Lang::En, &Vec::from_iter(texts.split('|').map(|text| (text, games))));
        }
    }

    #[test]
    fn won_and_lost_are_said_of_the_person_who_is_named() {
        let cases: [(&str, &[u32]); _] = [
            ("zoe won", &[2, 6]),
            ("ZOÉ gagne", &[2, 6]),
            ("victoires de zoé", &[2, 6]),
            ("zoe lost", &[1, 4]),
            ("zoé a perdu contre léo", &[1]),
            ("zoe beat leo", &[6]),
            ("zoe martin won", &[]),
            ("martin, leo won", &[1]),
            ("martin won", &[1]),
            ("ada won", &[]),
            ("adam won", &[3]),
            ("leo draw", &[7, 8]),
            ("zoé – léo", &[1, 6]),
            ("drew", &[5, 7, 8]),
        ];
        check(Lang::En, &cases);
    }

    #[test]
    fn an_opening_is_found_by_its_tags_or_else_by_its_moves() {
        let cases: [(&str, &[u32]); _] = [
            ("sicil", &[1, 5]),
            ("najdorf", &[1]),
            ("zoe lost sicilian defense", &[1]),
            ("kings indian defence", &[3, 4]),
            ("samisch", &[3]),
            ("c00 french", &[2]),
            ("caro kann", &[8]),
            ("raphael", &[6]),
            ("ian", &[5, 8]),
            ("sicilienne", &[]),
        ];
        check(Lang::En, &cases);
        check(Lang::Fr, &[("défense sicilienne", &[1, 5]), ("francaise zoe gagne", &[2])]);
    }

    #[test]
    fn no_game_is_replayed_unless_its_opening_decides() {
        let game = Searched { players: ["larsen", "zoe"], ..Searched::default() };
        for (text, fits) in [("larsen", true), ("si", false), ("ada sicilian", false)] {
            assert_eq!(Query::new(text, Lang::En).fits(&game, || panic!("{text}")), fits);
        }
    }
}
