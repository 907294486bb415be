//! The two things that comments hold: prose, and the commands that programs put in them, such as
//! `[%clk 0:04:58]`.

use super::Notes;

enum Part<'a> {
    Prose(&'a str),
    /// What stands between `[%` and `]`.
    Command(&'a str),
}

fn parts(comment: &str) -> impl Iterator<Item = Part<'_>> {
    let mut pieces = comment.split("[%");
    let first = pieces.next().map(Part::Prose);
    first.into_iter().chain(pieces.flat_map(|piece| match piece.split_once(']') {
        Some((command, prose)) => [Part::Command(command), Part::Prose(prose)],
        None => [Part::Prose("[%"), Part::Prose(piece)],
    }))
}

fn prose_of(comment: &str) -> String {
    let prose = |part| if let Part::Prose(prose) = part { prose } else { "" };
    parts(comment).map(prose).collect::<String>().trim().to_owned()
}

fn value_of<'a>(command: &'a str, name: &str) -> Option<&'a str> {
    Some(command.strip_prefix(name)?.strip_prefix(' ')?.trim())
}

impl Notes {
    /// The comments without their commands, one a line.
    pub fn prose(&self) -> String {
        let comments = self.all_comments().map(prose_of).filter(|prose| !prose.is_empty());
        comments.collect::<Vec<_>>().join("\n")
    }

    /// The value of each command of this name: `0:04:58` for `clk`.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.commands().filter_map(move |command| value_of(command, name))
    }

    /// Replaces all of the prose, and keeps the commands.
    pub fn set_prose(&mut self, prose: &str) {
        let commands: Vec<_> = self.commands().map(|command| format!("[%{command}]")).collect();
        self.comments = vec![commands.join(" "), prose.to_owned()];
        self.comments.retain(|comment| !comment.is_empty());
        (self.before, self.after) = Default::default();
    }

    /// Replaces the commands of this name. An empty value leaves none.
    pub fn set_value(&mut self, name: &str, value: &str) {
        let without = |comment: &str| {
            let kept = parts(comment).map(|part| match part {
                Part::Prose(prose) => prose.to_owned(),
                Part::Command(command) if value_of(command, name).is_some() => String::new(),
                Part::Command(command) => format!("[%{command}]"),
            });
            let text: String = kept.collect();
            text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
        };
        for comments in [&mut self.before, &mut self.comments, &mut self.after] {
            comments.iter_mut().for_each(|comment| *comment = without(comment));
            comments.retain(|comment| !comment.is_empty());
        }
        self.comments.extend((!value.is_empty()).then(|| format!("[%{name} {value}]")));
    }

    fn commands(&self) -> impl Iterator<Item = &str> {
        self.all_comments().flat_map(parts).filter_map(|part| match part {
            Part::Command(command) => Some(command),
            Part::Prose(_) => None,
        })
    }
}
