//! Everyone in a table, and what can be done with the highlighted person.

use std::path::PathBuf;
use std::sync::Arc;

use damier_app::flow::people::{PeoplePage, PersonAction};
use damier_app::flow::{Route, other_game};
use damier_app::people::Card;
use damier_app::text::{msg, names, people, say};
use damier_rules::GameKind;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Key};
use crate::tui::keymap::PROGRESS;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{
    Dialog, Field, Finder, List, Picker, Response, centred, other_game_button,
};
use crate::view::{padded, shorten, width};

const ADD: Key = Key::Char('n');
const IMPORT: Key = Key::Char('f');
/// From this width on, both games are shown side by side.
const BOTH_GAMES: u16 = 140;
const DAY: u16 = 10;
const LONGEST_PATH: usize = 4096;

pub struct PeopleScreen {
    page: PeoplePage,
    game: GameKind,
    list: List,
    asking: Option<Asking>,
}

/// What is being asked, about the highlighted person or about a file.
enum Asking {
    Action(Dialog<PersonAction>),
    Name(Finder<String>),
    Into(Finder<Arc<Card>>),
    Merge(Dialog<bool>, Arc<Card>),
    Remove(Dialog<bool>),
    File(Finder<PathBuf>),
    Newcomer(Picker),
}

impl PeopleScreen {
    /// It opens on the game that most people were last busy with.
    pub fn new(cx: &Context) -> PeopleScreen {
        let page = PeoplePage::open(&cx.services, cx.lang);
        let busy =
            |&game: &_| page.cards.iter().filter(|it| it.is_begun() && it.game() == game).count();
        let game = GameKind::BOTH.into_iter().rev().max_by_key(busy).unwrap_or(GameKind::Chess);
        PeopleScreen { page, game, list: List::default(), asking: None }
    }

    fn card(&self) -> Option<Arc<Card>> {
        self.page.cards.get(self.list.selected).or(self.page.cards.last()).cloned()
    }

    fn act(&mut self, action: PersonAction, card: &Card, cx: &mut Context) -> Go {
        let (lang, name) = (cx.lang, people::name(cx.lang, card));
        self.asking = Some(match action {
            PersonAction::Choose => {
                cx.services.welcome(card.id);
                return Go::Back;
            }
            PersonAction::Progress => return Go::push(Route::Progress(Some(self.game), card.id)),
            PersonAction::Export => return tell(self.page.export(card), cx),
            PersonAction::Rename => {
                let (title, hint) =
                    (say!(lang, "people-new-name", name = name), say!(lang, "who-type"));
                Asking::Name(Finder::new(title, hint, Vec::new()).with(Field::new(&card.name)))
            }
            PersonAction::Merge => {
                let title = say!(lang, "people-merge-whom", name = name);
                Asking::Into(Finder::new(title, say!(lang, "who-type"), self.page.others(card, "")))
            }
            PersonAction::Remove => Asking::Remove(self.page.remove_question(card).into()),
        });
        Go::Stay
    }

    /// Gives nothing while the question stands.
    fn answer(&mut self, asking: &mut Asking, event: &Event, cx: &mut Context) -> Option<Go> {
        fn given<T>(response: Response<T>, then: impl FnOnce(T) -> Go) -> Option<Go> {
            match response {
                Response::Pending => None,
                Response::Dismissed => Some(Go::Stay),
                Response::Given(answer) => Some(then(answer)),
            }
        }
        let card = &self.card().unwrap_or_default();
        match asking {
            Asking::Action(dialog) => given(dialog.update(event), |it| self.act(it, card, cx)),
            Asking::Name(finder) => {
                let typed = |name: &str| vec![(name.to_owned(), name.to_owned())];
                given(finder.update(event, typed), |name| {
                    let renamed = self.page.rename(card, &name);
                    self.select(|it| it.name == name.trim());
                    tell(renamed, cx)
                })
            }
            Asking::Into(finder) => {
                given(finder.update(event, |typed| self.page.others(card, typed)), |into| {
                    let question = self.page.merge_question(card, &into);
                    self.asking = Some(Asking::Merge(question.into(), into));
                    Go::Stay
                })
            }
            Asking::Merge(dialog, into) => given(dialog.update(event), |agrees| {
                let merged = agrees.then(|| self.page.merge(card, into));
                self.select(|it| agrees && it.id == into.id);
                merged.map_or(Go::Stay, |merged| tell(merged, cx))
            }),
            Asking::Remove(dialog) => given(dialog.update(event), |agrees| match agrees {
                true => tell(self.page.remove(card), cx),
                false => Go::Stay,
            }),
            Asking::File(finder) => {
                let response = finder.update(event, |typed| self.page.parcels(typed));
                given(response, |path| tell(self.page.import(&path), cx))
            }
            Asking::Newcomer(picker) => picker.update(event, cx).inspect(|_| {
                self.shown(cx);
                self.select(|it| it.id == cx.services.learner().id);
            }),
        }
    }

    fn select(&mut self, is_wanted: impl Fn(&Card) -> bool) {
        let row = self.page.cards.iter().position(|card| is_wanted(card));
        self.list.selected = row.unwrap_or(self.list.selected);
    }

    fn draw_table(&self, frame: &mut Frame<'_>, area: Rect, games: &[GameKind]) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        // A heading of several words takes two rows.
        let headings = people::headings(lang);
        let split = headings.each_ref().map(|it| it.rsplit_once(' ').unwrap_or(("", it)));
        let gap = |over: &str| if over.contains(' ') { 2 } else { 1 };
        let widths = split.map(|(over, under)| width(over).max(width(under)).max(4) + gap(over));
        let numbers: u16 = widths[1..].iter().sum::<u16>() + 2;
        let room = area.width.saturating_sub(3 + DAY + games.len() as u16 * numbers);
        let name = room / (2 * games.len() as u16 + 1) + 2;
        let lesson = room.saturating_sub(name) / games.len() as u16;
        let part = |texts: [String; 5]| {
            let number = |(text, room): (&String, u16)| format!("{text:>0$}", usize::from(room));
            let numbers: String = texts.iter().zip(widths).skip(1).map(number).collect();
            padded(&shorten(&texts[0], lesson), lesson) + &numbers + "  "
        };
        let line = |first: &str, texts: &dyn Fn(GameKind) -> [String; 5]| {
            let parts: String = games.iter().map(|&game| part(texts(game))).collect();
            padded(&shorten(first, name.saturating_sub(1)), name) + &parts
        };

        let over = line("", &|game| {
            let mut texts = split.map(|(over, _)| over.to_owned());
            texts[0] = format!("[{}]", names::game(lang, game));
            texts
        });
        let under = line(&say!(lang, "people-column-name"), &|_| split.map(|it| it.1.into()));
        for (text, row) in [over, under + &say!(lang, "people-column-last")].iter().zip(area.rows())
        {
            frame.line(row, Span::styled(format!("  {text}"), theme.title));
        }
        self.list.draw(frame, below(area, 2), self.page.cards.len(), |row| {
            let card = &self.page.cards[row];
            let texts = |game| people::columns(lang, card, game).map(|it| it.unwrap_or("·".into()));
            let day = card.last_day.map(|day| day.to_string()).unwrap_or_default();
            let text = line(&people::name(lang, card), &texts);
            Line::from(vec![Span::raw(text), Span::styled(day, theme.dim)])
        });
    }
}

fn tell(outcome: Result<String, String>, cx: &mut Context) -> Go {
    cx.notice = Some(outcome.unwrap_or_else(|why| why));
    Go::Stay
}

impl Screen for PeopleScreen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if let Some(mut asking) = self.asking.take() {
            return self.answer(&mut asking, &event, cx).unwrap_or_else(|| {
                self.asking = Some(asking);
                Go::Stay
            });
        }
        let (lang, chosen) = (cx.lang, self.list.update(&event, self.page.cards.len()));
        match (event, self.card()) {
            (_, Some(card)) if chosen.is_some() => {
                self.asking = Some(Asking::Action(self.page.actions(&card).into()));
            }
            (Event::Key(PROGRESS), Some(card)) => {
                return self.act(PersonAction::Progress, &card, cx);
            }
            (Event::Key(Key::Delete), Some(card)) => {
                return self.act(PersonAction::Remove, &card, cx);
            }
            (Event::Key(ADD), _) => self.asking = Some(Asking::Newcomer(Picker::for_newcomer(cx))),
            (Event::Key(IMPORT), _) => {
                let (title, hint) =
                    (say!(lang, "people-import-which"), say!(lang, "people-import-type"));
                let finder = Finder::new(title, hint, self.page.parcels(""));
                self.asking =
                    Some(Asking::File(finder.with(Field::default().of_at_most(LONGEST_PATH))));
            }
            (Event::Key(Key::Tab | Key::BackTab | Key::Left | Key::Right), _) => {
                self.game = other_game(self.game)
            }
            (Event::Key(Key::Esc), _) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let is_wide = frame.area.width >= BOTH_GAMES;
        let rows = self.page.cards.len().clamp(8, frame.area.height.into()) as u16;
        let area = centred(frame.area, if is_wide { 156 } else { 96 }, rows + 4);
        let inside = frame.boxed(area, &self.page.title());
        if self.page.cards.is_empty() {
            frame.paragraph(
                below(inside, 1),
                &say!(frame.cx.lang, "people-none"),
                frame.cx.theme.dim,
            );
        } else {
            let games = if is_wide { &GameKind::BOTH[..] } else { &[self.game] };
            self.draw_table(frame, inside.outer(Margin::new(1, 0)), games);
        }
        match &self.asking {
            Some(Asking::Action(dialog)) => dialog.draw(frame, frame.area),
            Some(Asking::Merge(dialog, _) | Asking::Remove(dialog)) => {
                dialog.draw(frame, frame.area)
            }
            Some(Asking::Name(finder)) => finder.draw(frame),
            Some(Asking::Into(finder)) => finder.draw(frame),
            Some(Asking::File(finder)) => finder.draw(frame),
            Some(Asking::Newcomer(picker)) => picker.draw(frame),
            None => {}
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let (lang, has_any) = (cx.lang, !self.page.cards.is_empty());
        match &self.asking {
            Some(Asking::Action(dialog)) => dialog.buttons(lang),
            Some(Asking::Merge(dialog, _) | Asking::Remove(dialog)) => dialog.buttons(lang),
            Some(Asking::Name(finder)) => finder.buttons(lang),
            Some(Asking::Into(finder)) => finder.buttons(lang),
            Some(Asking::File(finder)) => finder.buttons(lang),
            Some(Asking::Newcomer(picker)) => picker.buttons(lang),
            None => {
                let keys = [
                    (Key::Enter, msg!("do-choose"), has_any),
                    (ADD, msg!("people-do-add"), true),
                    (IMPORT, msg!("people-do-import"), true),
                    (PROGRESS, msg!("progress-do-open"), has_any),
                    (Key::Esc, msg!("do-back"), true),
                ];
                let mut buttons = Button::those_wanted(lang, keys);
                if has_any {
                    buttons.insert(1, other_game_button(lang, self.game));
                }
                buttons
            }
        }
    }

    fn is_typing(&self) -> bool {
        match &self.asking {
            Some(Asking::Newcomer(picker)) => picker.is_typing(),
            asking => matches!(asking, Some(Asking::Name(_) | Asking::Into(_) | Asking::File(_))),
        }
    }

    /// A question is about the rows as they are, so they stay until it is answered.
    fn shown(&mut self, cx: &mut Context) {
        if self.asking.is_none() {
            self.page = PeoplePage::open(&cx.services, cx.lang);
        }
    }
}
