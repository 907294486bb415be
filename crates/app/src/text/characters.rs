//! What the characters say, at the start of a game and at its end.

use damier_engine::Level;
use damier_rules::Rules;

use super::{Lang, Msg, msg, say};
use crate::table::Table;

fn quoted(lang: Lang, level: Level, words: Msg) -> String {
    let level = level.get();
    say!(lang, "character-says", level = level, words = say!(lang, words, level = level))
}

pub fn hello(lang: Lang, level: Level) -> String {
    quoted(lang, level, msg!("character-hello"))
}

/// The hello of the character at `table`, until both sides have moved.
pub fn at_start<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    let is_starting = table.game().moves().len() < 2 && table.verdict().is_none();
    Some(hello(lang, table.setup.character().filter(|_| is_starting)?.level))
}

/// What the character at `table` makes of the result.
pub fn at_end<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    let character = table.setup.character()?;
    let words = match table.verdict()?.winner() {
        Some(winner) if winner == character.side => msg!("character-won"),
        Some(_) => msg!("character-lost"),
        None => msg!("character-drew"),
    };
    Some(quoted(lang, character.level, words))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_character_has_a_few_words_of_their_own_for_each_moment() {
        let moments = [
            msg!("character-hello"),
            msg!("character-won"),
            msg!("character-lost"),
            msg!("character-drew"),
        ];
        let mut said = HashSet::new();
        for (lang, level) in Lang::ALL.into_iter().flat_map(|lang| Level::ALL.map(|it| (lang, it)))
        {
            for moment in moments {
                let words = say!(lang, moment, level = level.get());
                assert!(words.chars().count() <= 56, "{words}");
                assert!(said.insert(words.clone()), "{words}");
            }
        }
    }
}
