//! People in lines of text: who is there, the list of everyone, a pair's page and someone's progress.

use std::io;
use std::path::Path;
use std::time::Duration;

use damier_app::flow::pair::{self, PairPage};
use damier_app::flow::people::{PeoplePage, PersonAction};
use damier_app::flow::progress::{Measure, Progress, Weakness};
use damier_app::flow::who::{Pick, Question, Reply, Who};
use damier_app::flow::{Route, other_game};
use damier_app::people::Card;
use damier_app::table::PersonId;
use damier_app::text::{Lang, advice, msg, names, people, puzzles, say, sentences};
use damier_rules::GameKind;

use super::console::Heard;
use super::{Console, open};

/// How many of the latest values of a curve are read out.
const LATEST: usize = 10;
/// Time for a few games. The latest come first.
const PATIENCE: Duration = Duration::from_secs(8);

impl Console {
    /// The answer that is chosen, unless the question is left.
    pub(super) fn answer<T>(&mut self, question: Question<T>) -> io::Result<Option<T>> {
        self.pick(format!("{} {}", question.title, question.text).trim_end(), question.answers)
    }

    /// Waits a while for someone's games to be looked back on.
    pub(super) fn await_reviews(&mut self, id: PersonId, game: GameKind) -> io::Result<()> {
        let (services, learner) = (self.services.clone(), self.services.person(id));
        if learner.card().of(game).awaits_review {
            services.reviewer.start(&learner, &services);
            self.say(say!(self.lang, "progress-reviewing"))?;
            let due = self.time.now() + PATIENCE;
            while services.reviewer.is_busy_with(&learner, game) {
                if self.time.now() >= due || matches!(self.listen(false, Some(due)), Heard::End) {
                    return self.say(say!(self.lang, "progress-still-reviewing"));
                }
            }
        }
        Ok(())
    }
}

pub(super) fn ask(console: &mut Console, who: Who) -> io::Result<()> {
    let picks = who.picks("", &console.services, console.lang);
    let pick = console.pick(&who.question(console.lang), picks)?;
    pick.map_or(Ok(()), |pick| settle(console, who, pick))
}

fn settle(console: &mut Console, who: Who, mut pick: Pick) -> io::Result<()> {
    let lang = console.lang;
    loop {
        let next = match who.answer(pick, &console.services, lang, &mut console.rng) {
            Reply::Done(route) => return route.map_or(Ok(()), |route| open(console, *route)),
            Reply::AskName { renames } => {
                let name = console.ask(&say!(lang, "who-your-name"))?;
                name.map(|name| Pick::Named { name, renames, is_sure: false })
            }
            Reply::Ask(question) => console.answer(question)?,
            Reply::Refused(sentence) => return console.say(sentence),
        };
        let Some(next) = next else { return Ok(()) };
        pick = next;
    }
}

/// The list of everyone, until it is left or someone is given the keyboard.
pub(super) fn everyone(console: &mut Console) -> io::Result<()> {
    enum Row {
        Person(usize),
        Add,
        Import,
    }
    let lang = console.lang;
    loop {
        let mut page = PeoplePage::open(&console.services, lang);
        let cards = page.cards.iter().enumerate();
        let mut rows: Vec<_> =
            cards.map(|(at, it)| (Row::Person(at), people::summary(lang, it))).collect();
        rows.extend([
            (Row::Add, say!(lang, "people-add")),
            (Row::Import, say!(lang, "people-import")),
        ]);
        match console.pick(&page.title(), rows)? {
            Some(Row::Person(at)) => {
                let card = page.cards[at].clone();
                match console.answer(page.actions(&card))? {
                    Some(PersonAction::Choose) => {
                        console.services.welcome(card.id);
                        return Ok(());
                    }
                    Some(action) => act(console, &mut page, &card, action)?,
                    None => {}
                }
            }
            Some(Row::Add) => settle(console, Who::Learner, Pick::Unnamed { renames: false })?,
            Some(Row::Import) => {
                let files: Vec<_> = page.parcels("").into_iter().map(|(_, name)| name).collect();
                let question = say!(
                    lang,
                    "people-import-files",
                    count = files.len(),
                    files = files.join(", ")
                );
                let told = console.ask(&question)?.map(|path| page.import(Path::new(&path)));
                console.say(told.map(|it| it.unwrap_or_else(|why| why)))?;
            }
            None => return Ok(()),
        }
    }
}

fn act(
    console: &mut Console,
    page: &mut PeoplePage,
    card: &Card,
    action: PersonAction,
) -> io::Result<()> {
    let (lang, name) = (console.lang, people::name(console.lang, card));
    let told = match action {
        PersonAction::Choose => None,
        PersonAction::Progress => return open(console, Route::Progress(None, card.id)),
        PersonAction::Export => Some(page.export(card)),
        PersonAction::Rename => {
            let new = console.ask(&say!(lang, "people-new-name", name = name))?;
            new.map(|new| page.rename(card, &new))
        }
        PersonAction::Merge => {
            let question = say!(lang, "people-merge-whom", name = name);
            let Some(into) = console.pick(&question, page.others(card, ""))? else { return Ok(()) };
            let agrees = console.answer(page.merge_question(card, &into))? == Some(true);
            agrees.then(|| page.merge(card, &into))
        }
        PersonAction::Remove => {
            (console.answer(page.remove_question(card))? == Some(true)).then(|| page.remove(card))
        }
    };
    console.say(told.map(|it| it.unwrap_or_else(|why| why)))
}

/// Reads out two people's score and latest games, and offers their next.
pub(super) fn pair(
    console: &mut Console,
    mut game: GameKind,
    ids: [PersonId; 2],
) -> io::Result<()> {
    let lang = console.lang;
    while let Some(page) = console.services.people.pair(game, ids).map(PairPage::open) {
        let score = pair::scoreboard(&page.pair, lang, str::to_owned).replace(" –", ",");
        console.say_all([page.title(lang).replace(" ·", ","), score, page.standing(lang)])?;
        let latest = page.games.iter().rev().take(LATEST);
        console
            .say_all(latest.map(|it| format!("{}: {}.", it.day, page.row(it, lang).join(". "))))?;
        let rows =
            vec![(true, say!(lang, "pair-play")), (false, names::game(lang, other_game(game)))];
        match console.pick(&say!(lang, "plain-what-next"), rows)? {
            Some(true) => {
                let route = pair::play(&page.pair, &console.services, lang, &mut console.rng);
                return open(console, route);
            }
            Some(false) => game = other_game(game),
            None => break,
        }
    }
    Ok(())
}

/// Reads out someone's progress, and offers what to work on.
pub(super) fn progress(
    console: &mut Console,
    game: Option<GameKind>,
    id: PersonId,
) -> io::Result<()> {
    let lang = console.lang;
    let mut game = game.unwrap_or(console.services.people.card(id).game());
    loop {
        console.await_reviews(id, game)?;
        let progress = Progress::open(Some(game), id, &console.services);
        console.say_all(progress_lines(lang, &progress))?;
        let (motif, other) = (progress.to_work_on(), other_game(game));
        let rows =
            vec![(true, progress.practice_label(motif, lang)), (false, names::game(lang, other))];
        match console.pick(&say!(lang, "plain-what-next"), rows)? {
            Some(true) => {
                let route = progress.practise(motif, &mut console.rng);
                return open(console, route);
            }
            Some(false) => game = other,
            None => return Ok(()),
        }
    }
}

pub(super) fn progress_lines(lang: Lang, progress: &Progress) -> Vec<String> {
    let curve = |measure: Measure| {
        let values = progress.curve(measure).iter().rev().take(LATEST).rev();
        let values: Vec<_> = values.map(|(_, value)| value.to_string()).collect();
        let label = measure.label(lang);
        (!values.is_empty())
            .then(|| say!(lang, "plain-curve", label = label, values = values.join(", ")))
    };
    let motif = |&Weakness { motif, cost, tally }: &Weakness| {
        let (name, counts) =
            (advice::motif(lang, progress.game, motif), puzzles::tally(lang, tally));
        let id = if cost > 0 { msg!("plain-motif-cost") } else { msg!("plain-motif") };
        let cost = say!(lang, "progress-cost", points = cost);
        let line = say!(lang, id, motif = name, tally = counts, cost = cost, tried = tally.tried);
        sentences([Some(line), puzzles::strength(lang, tally)])
    };
    let solving = puzzles::standing(lang, &progress.learner.history(progress.game));
    let head = [progress.title(lang).replace(" ·", ","), progress.standing(lang), solving];
    let curves = Measure::ALL.into_iter().filter_map(curve);
    head.into_iter().chain(curves).chain(progress.motifs.iter().map(motif)).collect()
}
