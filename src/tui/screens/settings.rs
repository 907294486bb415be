//! The settings screen. A change shows on the board at once, and is written to the file.

use damier_app::control::Job;
use damier_app::flow::other_game;
use damier_app::settings::{Setting, SettingFault, Settings};
use damier_app::store::config::{self, ConfigError, Value};
use damier_app::text::{Lang, Msg, look_up, msg, say, system};
use damier_record::with_rules;
use damier_rules::{GameKind, Rules, Side};
use ratatui::layout::Margin;

use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{BoardLayout, Form, FormEdit, FormRow, other_game_button, turned};
use crate::view::{Marks, Scene};

const PANEL_WIDTH: u16 = 38;

pub struct SettingsScreen {
    form: Form,
    /// The game whose board is shown.
    game: GameKind,
    /// The settings that are offered.
    shown: Vec<Setting>,
    /// Each change on its way to the file, and why it did not get there.
    writes: Vec<Job<Option<ConfigError>>>,
}

impl SettingsScreen {
    /// The form of a new game knows its players, so a name is here only if the file sets it.
    pub fn new(game: GameKind, settings: &Settings) -> SettingsScreen {
        let is_unused =
            |it| matches!(it, Setting::Name(side) if settings.names[side as usize].is_empty());
        let shown = Setting::ALL.into_iter().filter(|&it| !is_unused(it)).collect();
        SettingsScreen { form: Form::default(), game, shown, writes: Vec::new() }
    }

    fn change(&mut self, setting: Setting, value: Value, cx: &mut Context) {
        cx.services.settings.set(setting, &value);
        cx.apply_settings();
        let outcome = config::change(cx.services.home.config(), setting.key(), value);
        self.writes.push(cx.services.jobs.start(move |_| outcome.recv().ok()?.err()));
    }

    fn report_writes(&mut self, cx: &mut Context) {
        self.writes.retain(|write| {
            let Some(fault) = write.take() else { return true };
            cx.notice = fault.map(|error| unsaved(cx.lang, error, cx)).or(cx.notice.take());
            false
        });
    }
}

/// The label of a setting, and the sentence about it.
fn words(setting: Setting) -> (Msg, Msg) {
    match setting {
        Setting::Language => (msg!("setting-language"), msg!("setting-language-about")),
        Setting::Theme => (msg!("setting-theme"), msg!("setting-theme-about")),
        Setting::Pieces => (msg!("setting-pieces"), msg!("setting-pieces-about")),
        Setting::Numbers => (msg!("setting-numbers"), msg!("setting-numbers-about")),
        Setting::Marks => (msg!("setting-marks"), msg!("setting-marks-about")),
        Setting::TurnBoard => (msg!("setting-turn-board"), msg!("setting-turn-board-about")),
        Setting::Animation => (msg!("setting-animation"), msg!("setting-animation-about")),
        Setting::Bell => (msg!("setting-bell"), msg!("setting-bell-about")),
        Setting::Speech => (msg!("setting-speech"), msg!("setting-speech-about")),
        Setting::Keys => (msg!("setting-keys-preset"), msg!("setting-keys-preset-about")),
        Setting::Name(Side::White) => (msg!("setting-white"), msg!("setting-white-about")),
        Setting::Name(Side::Black) => (msg!("setting-black"), msg!("setting-black-about")),
    }
}

fn rows(shown: &[Setting], cx: &Context) -> Vec<FormRow<Setting>> {
    let lang = cx.lang;
    let row = |setting| {
        let label = say!(lang, words(setting).0);
        match (setting, cx.services.settings.get(setting)) {
            (Setting::Name(_), Value::Text(name)) => {
                FormRow::Text(setting, label, name, say!(lang, "new-no-name"))
            }
            (_, Value::Text(value)) => {
                let name = Lang::from_id(&value).map(Lang::name);
                let name = name.unwrap_or_else(|| look_up!(lang, format!("value-{value}")));
                FormRow::Choice(setting, label, name)
            }
            (_, Value::Switch(true)) => FormRow::Choice(setting, label, say!(lang, "switch-on")),
            _ => FormRow::Choice(setting, label, say!(lang, "switch-off")),
        }
    };
    shown.iter().copied().map(row).collect()
}

fn unsaved(lang: Lang, error: ConfigError, cx: &Context) -> String {
    let cause = match error {
        ConfigError::Io(error) => system::unwritable(lang, &cx.services.home.config(), &error),
        syntax => SettingFault::File(syntax).sentence(lang, &cx.services.home),
    };
    say!(lang, "settings-unsaved", cause = cause)
}

/// The start position with a piece picked up, so that the marks show too.
fn sample<R: Rules>(shows_moves: bool) -> Scene {
    let position = R::default();
    let ends: Vec<_> = position.moves().iter().map(|&mv| R::ends(mv)).collect();
    let picked = ends.get(ends.len() / 4).map(|&(from, _)| from);
    let moves = ends
        .iter()
        .filter(|&&(from, _)| shows_moves && Some(from) == picked)
        .map(|&(_, to)| to)
        .collect();
    Scene { marks: Marks { picked, moves, ..Marks::default() }, ..Scene::of(&position) }
}

impl Screen for SettingsScreen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        self.report_writes(cx);
        if matches!(event, Event::Press(_)) || event == Event::Key(Key::Tab) && !self.is_typing() {
            self.game = other_game(self.game);
            return Go::Stay;
        }
        match (self.form.update(&event, &rows(&self.shown, cx)), event) {
            (Some(FormEdit::Turn(setting, step)), _) => {
                self.change(
                    setting,
                    turned(&setting.choices(), &cx.services.settings.get(setting), step),
                    cx,
                );
            }
            (Some(FormEdit::Write(setting, name)), _) => {
                self.change(setting, Value::Text(name), cx)
            }
            (_, Event::Key(Key::Esc)) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let cx = frame.cx;
        let Some(layout) = BoardLayout::with_panel(
            frame,
            self.game,
            Side::White,
            PANEL_WIDTH.min(frame.area.width.saturating_sub(36)),
        ) else {
            return;
        };
        frame.board(
            &with_rules!(self.game, R => sample::<R>(cx.services.settings.marks)),
            layout.board,
        );

        let rows = rows(&self.shown, cx);
        let inside = below(frame.boxed(layout.panel, &say!(cx.lang, "menu-settings")), 1);
        let pitch = if inside.height >= 2 * rows.len() as u16 + 6 { 2 } else { 1 };
        self.form.draw(frame, inside.outer(Margin::new(1, 0)), &rows, pitch);
        let about = below(inside, rows.len() as u16 * pitch + 3 - pitch);
        frame.divider(layout.panel, about.y - 1, "");
        if let Some(setting) = self.form.selected(&rows) {
            frame.paragraph(about, &say!(cx.lang, words(setting).1), cx.theme.dim);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let mut buttons = self.form.buttons(cx.lang, &rows(&self.shown, cx));
        let other = other_game_button(cx.lang, self.game);
        buttons.extend((!self.is_typing()).then_some(other));
        buttons
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_every_setting_has_a_name() {
        for value in Setting::ALL.into_iter().flat_map(Setting::choices) {
            if let Value::Text(id) = value {
                assert!(
                    Lang::from_id(&id).is_some() || Lang::En.has(&format!("value-{id}")),
                    "{id}"
                );
            }
        }
    }
}
