//! What the terminal has said about pictures, and what follows from it.

use ratatui::layout::Size;

use super::{Graphics, Protocol};
use crate::tui::theme::Pieces;

/// Asks for the terminal's name, kitty's protocol, the size of a cell, the number of sixel colours,
/// a receipt, and last the attributes, which nearly every terminal gives.
pub const QUESTIONS: &str =
    "\x1b[>q\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t\x1b[?1;1;0S\x1b[5n\x1b[c";
pub const CELL_QUESTION: &str = "\x1b[16t";
pub const RECEIPT_QUESTION: &str = "\x1b[5n";

/// Terminals that claim pictures and draw them badly, by the start of their name.
const FAULTY: [&str; 3] = ["konsole", "contour", "warp"];
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// These have no pictures, and would print a question instead of ignoring it.
const DEAF: [&str; 4] = ["apple_terminal", "linux", "vt1", "vt2"];
const SPEAK_ITERM2: [&str; 3] = ["iterm", "wezterm", "rio"];
const SPEAK_KITTY: [&str; 2] = ["kitty", "ghostty"];

/// With fewer sixel colours than this, the cell board looks better.
const FEWEST_COLOURS: u16 = 64;
const MOST_COLOURS: u16 = 256;
/// The cell of a VT340, which terminals that hide their own pretend to have.
const USUAL_CELL: Size = Size::new(10, 20);

/// What a terminal answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "the console is asked nothing"))]
pub enum Answer {
    Name(String),
    Kitty,
    /// The size of a cell, in pixels.
    Cell(Size),
    SixelColours(u16),
    /// It has read all that came before the question.
    Receipt,
    Attributes {
        has_sixel: bool,
    },
    /// The cursor's column, from 0.
    Cursor(u16),
}

#[derive(Clone, Debug, Default)]
pub struct Support {
    /// What the environment calls the terminal, in small letters.
    names: Vec<String>,
    /// What it calls itself, which is more to be trusted: variables are inherited.
    own_name: Option<String>,
    /// The protocol that `DAMIER_IMAGES` names.
    named: Option<Protocol>,
    wants_no_colour: bool,
    has_kitty: bool,
    /// Known once the attributes have come.
    has_sixel: Option<bool>,
    sixel_colours: Option<u16>,
    told_cell: Option<Size>,
    measured_cell: Option<Size>,
}

impl Support {
    /// Reads the environment through `env`, which gives the variables that are not empty.
    pub fn of(env: impl Fn(&str) -> Option<String>) -> Support {
        let var = |name: &str| env(name).map(|value| value.to_ascii_lowercase());
        let family = |name: String| name.trim_start_matches("xterm-").to_owned();
        let named = ["TERM", "TERM_PROGRAM", "LC_TERMINAL"].into_iter().filter_map(var).map(family);
        let signs = [
            ("TMUX", "tmux"),
            ("STY", "screen"),
            ("ZELLIJ", "zellij"),
            ("KONSOLE_VERSION", "konsole"),
        ];
        let implied =
            signs.into_iter().filter_map(|(sign, name)| var(sign).map(|_| name.to_owned()));
        Support {
            names: named.chain(implied).collect(),
            named: var("DAMIER_IMAGES").and_then(|id| Protocol::from_id(&id)),
            wants_no_colour: var("NO_COLOR").is_some(),
            ..Support::default()
        }
    }

    /// Whether an answer could change how `pieces` are drawn.
    pub fn is_worth_asking(&self, pieces: Pieces) -> bool {
        let is_wanted = pieces == Pieces::Image || (pieces == Pieces::Auto && self.is_suitable());
        // A multiplexer would take kitty's question for a title.
        cfg!(unix) && is_wanted && !self.is_called(&DEAF) && !self.is_multiplexed()
    }

    /// Whether it is known how large a cell is. Terminals without pictures seldom say.
    pub fn knows_cell(&self) -> bool {
        self.cell().is_some()
    }

    pub fn hear(&mut self, answer: &Answer) {
        match *answer {
            Answer::Name(ref name) => self.own_name = Some(name.to_ascii_lowercase()),
            Answer::Kitty => self.has_kitty = true,
            Answer::Cell(cell) => self.told_cell = Some(cell).filter(is_plausible),
            Answer::SixelColours(count) => self.sixel_colours = Some(count),
            Answer::Attributes { has_sixel } => self.has_sixel = Some(has_sixel),
            Answer::Receipt | Answer::Cursor(_) => {}
        }
    }

    /// Takes the size of the window, as the system has it.
    pub fn measure(&mut self, cells: Size, pixels: Size) {
        let width = pixels.width.checked_div(cells.width);
        let cell = width.zip(pixels.height.checked_div(cells.height));
        let cell = cell.map(Size::from).filter(is_plausible);
        // The font has changed since the terminal spoke.
        if std::mem::replace(&mut self.measured_cell, cell).is_some_and(|old| Some(old) != cell) {
            self.told_cell = None;
        }
    }

    /// How to send pictures to a player who has chosen `pieces`. With none, boards are cells.
    pub fn graphics(&self, pieces: Pieces) -> Option<Graphics> {
        if !matches!(pieces, Pieces::Auto | Pieces::Image) {
            return None;
        }
        let (cell, claimed) = (self.cell(), self.claimed());
        let protocol = match (pieces, claimed) {
            (Pieces::Image, _) => self.named.or(claimed).unwrap_or_else(|| self.guessed()),
            _ if !self.is_suitable() => return None,
            // Sixels are not scaled to their cells, as the other two are.
            (_, Some(Protocol::Sixel { colours }))
                if colours < FEWEST_COLOURS || cell.is_none() =>
            {
                return None;
            }
            _ => claimed?,
        };
        let protocol =
            if matches!(protocol, Protocol::Sixel { .. }) { self.sixel() } else { protocol };
        Some(Graphics {
            protocol,
            cell: cell.unwrap_or(USUAL_CELL),
            is_confirmed: claimed == Some(protocol),
        })
    }

    fn claimed(&self) -> Option<Protocol> {
        if self.is_called(&SPEAK_ITERM2) {
            self.has_sixel.map(|_| Protocol::Iterm2)
        } else if self.has_kitty {
            // The size of a cell is told after this answer, and before the attributes.
            (self.knows_cell() || self.has_sixel.is_some()).then_some(Protocol::Kitty)
        } else {
            (self.has_sixel == Some(true)).then(|| self.sixel())
        }
    }

    fn guessed(&self) -> Protocol {
        let families = [(&SPEAK_ITERM2[..], Protocol::Iterm2), (&SPEAK_KITTY, Protocol::Kitty)];
        let known = families.into_iter().find(|(names, _)| self.is_called(names));
        known.filter(|_| !self.is_multiplexed()).map_or(self.sixel(), |(_, protocol)| protocol)
    }

    fn sixel(&self) -> Protocol {
        Protocol::Sixel {
            colours: self.sixel_colours.unwrap_or(MOST_COLOURS).clamp(2, MOST_COLOURS),
        }
    }

    fn cell(&self) -> Option<Size> {
        self.told_cell.or(self.measured_cell)
    }

    fn is_suitable(&self) -> bool {
        !self.wants_no_colour && !self.is_multiplexed() && !self.is_called(&FAULTY)
    }

    fn is_multiplexed(&self) -> bool {
        self.is_called(&MULTIPLEXERS)
    }

    fn is_called(&self, any: &[&str]) -> bool {
        let names = if self.own_name.is_some() { self.own_name.as_slice() } else { &self.names };
        names.iter().any(|name| any.iter().any(|start| name.starts_with(start)))
    }
}

fn is_plausible(cell: &Size) -> bool {
    (3..=100).contains(&cell.width) && (cell.width..=4 * cell.width).contains(&cell.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIXEL: Answer = Answer::Attributes { has_sixel: true };
    const PLAIN: Answer = Answer::Attributes { has_sixel: false };
    const CELL: Answer = Answer::Cell(Size::new(9, 18));

    fn support(env: &str, answers: &[Answer]) -> Support {
        let value =
            |name: &str| env.split(' ').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        let mut support = Support::of(|name| value(name).map(String::from));
        answers.iter().for_each(|answer| support.hear(answer));
        support
    }

    #[test]
    fn auto_takes_only_what_a_good_terminal_claims() {
        let name = |name: &str| Answer::Name(name.into());
        let sixel = |colours| Some(Protocol::Sixel { colours });
        for (env, answers, protocol) in [
            ("TERM=xterm-kitty", vec![], None),
            ("TERM=xterm", vec![CELL, PLAIN], None),
            ("TERM=xterm", vec![Answer::Kitty], None),
            ("TERM=xterm", vec![Answer::Kitty, CELL], Some(Protocol::Kitty)),
            ("TERM=xterm", vec![Answer::Kitty, SIXEL], Some(Protocol::Kitty)),
            ("TERM=xterm", vec![CELL, SIXEL], sixel(256)),
            ("TERM=xterm", vec![CELL, Answer::SixelColours(1024), SIXEL], sixel(256)),
            ("TERM=xterm", vec![CELL, Answer::SixelColours(16), SIXEL], None),
            ("TERM=xterm", vec![SIXEL], None),
            ("TERM=xterm", vec![Answer::Cell(Size::new(0, 9999)), SIXEL], None),
            ("TERM_PROGRAM=iTerm.app", vec![], None),
            ("LC_TERMINAL=iTerm2", vec![SIXEL], Some(Protocol::Iterm2)),
            ("", vec![name("WezTerm 2024"), Answer::Kitty, SIXEL], Some(Protocol::Iterm2)),
            ("TERM_PROGRAM=WezTerm", vec![name("XTerm(379)"), CELL, SIXEL], sixel(256)),
            ("", vec![name("Konsole 24"), Answer::Kitty, SIXEL], None),
            ("", vec![name("tmux 3.4"), CELL, SIXEL], None),
            ("TERM=screen-256color", vec![CELL, SIXEL], None),
            ("TMUX=/a", vec![CELL, SIXEL], None),
            ("TERM_PROGRAM=WarpTerminal", vec![Answer::Kitty, PLAIN], None),
            ("NO_COLOR=1", vec![Answer::Kitty, PLAIN], None),
        ] {
            let graphics = support(env, &answers).graphics(Pieces::Auto);
            assert_eq!(graphics.map(|graphics| graphics.protocol), protocol, "{env} {answers:?}");
        }
    }

    #[test]
    fn image_insists_and_the_other_styles_refuse() {
        let forced = |env| {
            support(env, &[]).graphics(Pieces::Image).map(|it| (it.protocol, it.is_confirmed))
        };
        assert_eq!(forced("TERM=xterm-ghostty"), Some((Protocol::Kitty, false)));
        assert_eq!(forced("DAMIER_IMAGES=iterm2"), Some((Protocol::Iterm2, false)));
        assert_eq!(
            forced("TERM=xterm-kitty TMUX=/a"),
            Some((Protocol::Sixel { colours: 256 }, false))
        );
        assert_eq!(support("", &[Answer::Kitty, PLAIN]).graphics(Pieces::Art), None);
    }

    #[test]
    fn nothing_is_asked_where_it_would_show_or_could_not_matter() {
        for env in
            ["TERM=linux", "TERM=vt220", "TERM_PROGRAM=Apple_Terminal", "STY=1", "NO_COLOR=1"]
        {
            assert!(!support(env, &[]).is_worth_asking(Pieces::Auto), "{env}");
        }
        assert!(!support("TERM=foot", &[]).is_worth_asking(Pieces::Glyphs));
        assert_eq!(support("TERM=foot", &[]).is_worth_asking(Pieces::Auto), cfg!(unix));
    }
}
