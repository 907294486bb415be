//! Parsers for the values that several commands take.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use damier_app::settings::{Pieces, ThemeName};
use damier_app::table::TimeControl;
use damier_app::text::{Lang, look_up};
use damier_engine::Level;
use damier_rules::GameKind;

use super::usage::Expected;

/// Accepts the id of any of `all`, and offers those ids to shell completion.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    value: fn(T) -> PossibleValue,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(value)).try_map(move |name| {
        let chosen = all.iter().copied().find(|&choice| value(choice).matches(&name, true));
        chosen.ok_or(name)
    })
}

pub fn game() -> impl TypedValueParser<Value = GameKind> {
    one_of(&GameKind::BOTH, |game| PossibleValue::new(game.id()).aliases(aliases(game.id())))
}

/// The other names of a game or a command, in every language.
pub fn aliases(name: &str) -> BTreeSet<String> {
    let lists = Lang::ALL.map(|lang| look_up!(lang, format!("alias-{name}")));
    let words = lists.iter().flat_map(|list| list.split(", "));
    words.filter(|&word| word != name).map(String::from).collect()
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(&Level::ALL, |level| PossibleValue::new(level.to_string()))
}

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    one_of(&Lang::ALL, |lang| PossibleValue::new(lang.id()))
}

pub fn theme() -> impl TypedValueParser<Value = ThemeName> {
    one_of(&ThemeName::ALL, |theme| PossibleValue::new(theme.id()))
}

pub fn pieces() -> impl TypedValueParser<Value = Pieces> {
    one_of(&Pieces::ALL, |pieces| PossibleValue::new(pieces.id()))
}

pub fn time_control(text: &str) -> Result<TimeControl, Expected> {
    text.parse().map_err(|()| Expected::TimeControl)
}

/// Accepts a whole number in `range`.
pub fn number<T: FromStr>(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<T, Expected> + Clone {
    move |text| {
        let is_in_range = text.parse().is_ok_and(|number| range.contains(&number));
        text.parse()
            .ok()
            .filter(|_| is_in_range)
            .ok_or(Expected::Number(*range.start(), *range.end()))
    }
}
