//! A choice from a numbered list, which is read out ten at a time.

use std::io;

use damier_app::text::{msg, say};

use super::command::{Command, words};
use super::console::Console;

const PAGE: usize = 10;

/// What there is to choose from. Rows count from 0.
pub(super) trait Choices {
    fn count(&self) -> usize;

    /// The labels of `rows`, which are in rising order.
    fn labels(&self, rows: &[usize]) -> Vec<String>;

    /// The rows that are called `text`, or else those that hold all of its words.
    fn find(&self, text: &str) -> Vec<usize> {
        let (all, wanted): (Vec<_>, _) = ((0..self.count()).collect(), words(text));
        let labels: Vec<_> = self.labels(&all).iter().map(|label| words(label).join(" ")).collect();
        let rows = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
            all.iter().copied().filter(|&row| fits(&labels[row])).collect()
        };
        let exact = rows(&|label| label == wanted.join(" "));
        let holds = |label: &str| wanted.iter().all(|word| label.contains(word));
        if exact.is_empty() { rows(&holds) } else { exact }
    }
}

impl<T> Choices for Vec<(T, String)> {
    fn count(&self) -> usize {
        self.len()
    }

    fn labels(&self, rows: &[usize]) -> Vec<String> {
        rows.iter().map(|&row| self[row].1.clone()).collect()
    }
}

impl Console {
    /// The entry that is chosen, unless the list is left.
    pub(super) fn pick<T>(
        &mut self,
        title: &str,
        mut entries: Vec<(T, String)>,
    ) -> io::Result<Option<T>> {
        Ok(self.choose(title, &entries)?.map(|row| entries.swap_remove(row).0))
    }

    /// The row that is chosen, by its number or by words that no other row has.
    pub(super) fn choose(
        &mut self,
        title: &str,
        choices: &dyn Choices,
    ) -> io::Result<Option<usize>> {
        if self.is_leaving() {
            return Ok(None);
        }
        let (lang, all) = (self.lang, 0..choices.count());
        let (mut rows, mut first): (Vec<_>, _) = (all.clone().collect(), 0);
        self.say(format!("\n{title}"))?;
        if std::mem::replace(&mut self.last_list, title.into()) == title && rows.len() > PAGE {
            self.say(say!(lang, "plain-list-again"))?;
        } else {
            self.read_out(choices, &rows, first)?;
        }
        self.say_once(msg!("plain-how-to-choose"))?;
        while let Some(line) = self.line() {
            let number = line.trim_end_matches('.').parse::<usize>().ok();
            if let Some(row) = number.and_then(|it| it.checked_sub(1)).filter(|it| all.contains(it))
            {
                return Ok(Some(row));
            }
            match Command::alone(&line) {
                Some(Command::Help) => {
                    self.say(say!(lang, "plain-help-list"))?;
                    self.say_if(all.len() > PAGE, msg!("plain-help-pages"))?;
                    self.say(say!(lang, "plain-help-leaving"))?;
                    continue;
                }
                Some(Command::Next) if first + PAGE < rows.len() => first += PAGE,
                Some(Command::Next) => {
                    self.say(say!(lang, "plain-list-ends"))?;
                    continue;
                }
                Some(Command::Previous) => first = first.saturating_sub(PAGE),
                Some(Command::Again) => (rows, first) = (all.clone().collect(), 0),
                Some(Command::End) => first = rows.len().saturating_sub(1) / PAGE * PAGE,
                _ => match choices.find(&line) {
                    found if found.is_empty() => {
                        self.say(say!(lang, "plain-no-such-choice"))?;
                        continue;
                    }
                    // A number that is no row's may be a slip, so what holds it is only offered.
                    found if found.len() == 1 && number.is_none() => {
                        return Ok(found.first().copied());
                    }
                    found => (rows, first) = (found, 0),
                },
            }
            self.read_out(choices, &rows, first)?;
        }
        Ok(None)
    }

    fn read_out(&mut self, choices: &dyn Choices, rows: &[usize], first: usize) -> io::Result<()> {
        let (lang, end) = (self.lang, rows.len().min(first + PAGE));
        let page = &rows[first..end];
        let labels = page.iter().zip(choices.labels(page));
        self.say_all(labels.map(|(row, label)| format!("{}. {label}", row + 1)))?;
        self.say((end < rows.len()).then(|| say!(lang, "plain-more", count = rows.len() - end)))
    }
}
