//! The choices before a game: the form as a list of its rows, and the small games.

use std::io;

use damier_app::flow::new_game::{Item, NewGameForm};
use damier_app::flow::small_games::Seating;
use damier_app::text::{self, clean, names, say};
use damier_engine::{Playable, SmallGame};
use damier_record::read_position;
use damier_rules::GameKind;

use super::{Console, open};

/// Reads the form out after each change, until the game starts or the form is left.
pub(super) fn fill_in<R: Playable>(
    console: &mut Console,
    mut form: NewGameForm<R>,
) -> io::Result<()> {
    let lang = console.lang;
    loop {
        let entry = |item| {
            let label = form.label(item, lang).trim_end_matches('…').to_owned();
            let value = match item {
                Item::Name(seat) => Some(clean(&form.names()[seat])).filter(|it| !it.is_empty()),
                _ => form.value(item).map(|value| form.words(value, lang, clean)),
            };
            let row = value.map(|value| say!(lang, "plain-setting", label = label, value = value));
            (item, row.unwrap_or(label))
        };
        let entries = form.items().into_iter().map(entry).collect();
        let Some(item) = console.pick(&form.title(lang), entries)? else { return Ok(()) };
        let position = match item {
            Item::Start => {
                match form.who_is_stronger(lang).map(|it| console.answer(it)).transpose()? {
                    Some(Some(odds)) => form.guess(odds),
                    Some(None) => continue,
                    None => {}
                }
                None
            }
            Item::Position => match ask_position(console)? {
                None => continue,
                position => position,
            },
            _ => {
                change(console, &mut form, item)?;
                continue;
            }
        };
        let game = form.play(position, lang, &mut console.rng);
        return open(console, game);
    }
}

fn change<R: Playable>(
    console: &mut Console,
    form: &mut NewGameForm<R>,
    item: Item,
) -> io::Result<()> {
    let lang = console.lang;
    let question = format!("{}. {}", form.label(item, lang), form.about(item, lang));
    match item {
        Item::SmallGames => open(console, form.small_games())?,
        Item::Ladder => open(console, form.ladder())?,
        Item::More => {
            form.shows_all = true;
            console.last_list.clear();
        }
        Item::Name(seat) => {
            let known: Vec<_> = form.candidates(seat).iter().map(|it| clean(&it.name)).collect();
            let question =
                say!(lang, "plain-which-name", count = known.len(), known = known.join(", "));
            let Some(name) = console.ask(&question)? else { return Ok(()) };
            let before = form.names()[seat].clone();
            form.seat(seat, name);
            match form.doubt(seat, lang).map(|doubt| console.answer(doubt)).transpose()? {
                Some(Some(person)) => form.confirm(seat, person),
                Some(None) => form.seat(seat, before),
                None => {}
            }
        }
        _ => {
            let entry = |value| (value, form.words(value, lang, clean));
            let values = form.values(item).into_iter().map(entry).collect();
            console.pick(&question, values)?.into_iter().for_each(|value| form.set(value));
        }
    }
    Ok(())
}

fn ask_position<R: Playable>(console: &mut Console) -> io::Result<Option<R>> {
    let lang = console.lang;
    while let Some(fen) = console.ask(&say!(lang, "plain-which-position"))? {
        match read_position(&fen) {
            Ok((position, doubt)) => {
                console.say(doubt.map(|doubt| text::record::doubt(lang, &doubt)))?;
                return Ok(Some(position));
            }
            Err(why) => {
                let cause = text::setup::unplayable(lang, &why);
                console.say(say!(lang, "setup-refused", cause = cause))?;
            }
        }
    }
    Ok(None)
}

/// The list of small games, until it is left. Its last entries are the opponent and the side.
pub(super) fn small_games(
    console: &mut Console,
    game: GameKind,
    mut seating: Seating,
) -> io::Result<()> {
    enum Row {
        Game(&'static SmallGame),
        Opponent,
        Side,
    }
    let lang = console.lang;
    loop {
        let won = seating.won(game, &console.services);
        let title = |small| match text::small_games::title(lang, small) {
            title if won.contains(&small) => {
                (Row::Game(small), format!("{title}. {}", say!(lang, "small-won")))
            }
            title => (Row::Game(small), title),
        };
        let (label, value) =
            (say!(lang, "new-opponent"), Seating::opponent_name(seating.level, lang));
        let seats = [
            (Row::Opponent, say!(lang, "plain-setting", label = label, value = value)),
            (Row::Side, say!(lang, "small-your-side", side = names::side_id(seating.side))),
        ];
        let entries = SmallGame::all(game).map(title).chain(seats).collect();
        match console.pick(&say!(lang, "small-games"), entries)? {
            Some(Row::Game(small)) => {
                let route = seating.play(game, Some(small), &mut console.rng);
                open(console, route)?;
            }
            Some(Row::Opponent) => {
                let entry = |level| (level, Seating::opponent_name(level, lang));
                let opponents = Seating::opponents().into_iter().map(entry).collect();
                seating.level = console.pick(&label, opponents)?.unwrap_or(seating.level);
            }
            Some(Row::Side) => seating.side = !seating.side,
            None => return Ok(()),
        }
    }
}
