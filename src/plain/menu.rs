//! The menus, each as a numbered list.

use std::io;

use damier_app::flow::home::{MainMenu, Row};
use damier_app::flow::who::Who;
use damier_app::flow::{Action, Menu, other_game};
use damier_app::text::{clean, names, say};
use damier_rules::GameKind;

use super::people::ask;
use super::{Console, open};

/// The main menu, until `quit` or the end of the input.
pub(super) fn home(console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    while console.come_home() {
        let mut menu = MainMenu::open(&console.services);
        console.wait_until(|| (menu.poll() || !menu.is_looking()).then_some(()));
        console.warn_once(menu.warning(lang))?;
        let entry = |row| match row {
            Row::Continue => {
                (Some(row), say!(lang, "plain-continue", game = menu.about(row, lang)))
            }
            Row::Pair => (Some(row), menu.label(row, lang).replace(" –", ",")),
            _ => (Some(row), menu.label(row, lang)),
        };
        let player = (None, say!(lang, "plain-change-player"));
        let entries = menu.rows().into_iter().map(entry).chain([player]).collect();
        let title = match menu.learner.name().as_str() {
            "" => say!(lang, "plain-menu"),
            name => format!(
                "{}. {}",
                say!(lang, "plain-menu"),
                say!(lang, "home-hello", name = clean(name))
            ),
        };
        match console.pick(&title, entries)? {
            Some(Some(row)) => menu
                .choose(row, lang, &mut console.rng)
                .map_or(Ok(()), |route| open(console, route))?,
            Some(None) => ask(console, Who::Learner)?,
            None => {}
        }
    }
    Ok(())
}

/// A menu of one game, until it is left. An entry near its top turns to the other game.
pub(super) fn browse<M: Menu>(console: &mut Console, mut game: Option<GameKind>) -> io::Result<()> {
    let lang = console.lang;
    if let Some(who) = Who::if_in_doubt(&console.services) {
        ask(console, who)?;
    }
    loop {
        let menu = M::open(game, &console.services);
        let (other, name) = (other_game(menu.game()), names::game(lang, menu.game()));
        let entry = |&row: &M::Row| match (menu.label(row, lang), menu.score(row, lang)) {
            (label, Some(score)) => (Some(row), format!("{label}. {score}")),
            (label, None) => (Some(row), label),
        };
        let rows = menu.rows().iter().filter(|&&row| !M::is_heading(row));
        let mut entries: Vec<_> = rows.map(entry).collect();
        entries.insert(M::LEADING, (None, names::game(lang, other)));
        game = Some(menu.game());
        match console.pick(&format!("{name}. {}", menu.title(lang)), entries)? {
            Some(Some(row)) => match menu.choose(row, &mut console.rng) {
                Some(Action::Open(route)) => open(console, *route)?,
                Some(Action::Leave(route)) => return open(console, *route),
                Some(Action::Ask(who)) => ask(console, who)?,
                None => console.say(menu.about(row, lang))?,
            },
            Some(None) => game = Some(other),
            None => return Ok(()),
        }
    }
}

/// Asks which game is meant.
pub(super) fn which_game(console: &mut Console) -> io::Result<Option<GameKind>> {
    let games = GameKind::BOTH.map(|game| (game, names::game(console.lang, game)));
    console.pick(&say!(console.lang, "plain-which-game"), games.into())
}
