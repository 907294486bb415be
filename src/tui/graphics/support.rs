//! Decides whether and how to send pictures or finer blocks, from the terminal's replies and the
//! environment.

use damier_app::settings::Pieces;
use ratatui::layout::Size;

use super::cell_size::CellSize;
use super::{Graphics, Protocol, mosaics};
use crate::tui::theme::Mosaics;

/// Asks for the terminal's name and model, kitty's protocol, its sizes, the number of sixel
/// colours, an acknowledgement, and last the device attributes, which nearly every terminal gives.
pub const CAPABILITY_QUERIES: &str = "\x1b[>q\x1b[>c\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\
                             \x1b[14t\x1b[?2;1;0S\x1b[16t\x1b[?1;1;0S\x1b[5n\x1b[c";
/// Asks for the sizes of the text area, of the largest sixel image and of a cell.
pub const SIZE_QUERIES: &str = "\x1b[14t\x1b[?2;1;0S\x1b[16t";
/// Asks for a status report, whose arrival shows that all earlier output has been read.
pub const ACK_QUERY: &str = "\x1b[5n";

/// Terminals that claim pictures and draw them badly, by the start of their name.
const FAULTY: [&str; 3] = ["konsole", "contour", "warp"];
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// These have no pictures, and would print a query instead of ignoring it.
const PRINTS_QUERIES: [&str; 4] = ["apple_terminal", "linux", "vt1", "vt2"];
/// These show iTerm2's inline images without a dialog. No query finds that out.
const SPEAK_ITERM2: [&str; 2] = ["wezterm", "rio"];
/// iTerm2 asks permission for each inline image. It accepts kitty's protocol, but lets one image's
/// placement replace those of others, and before 3.6.3 loses an image sent in chunks.
const SIXEL_ONLY: [&str; 1] = ["iterm"];
const SPEAK_KITTY: [&str; 2] = ["kitty", "ghostty"];

/// With fewer sixel colours than this, the cell board looks better.
const FEWEST_COLOURS: u16 = 64;
const MOST_COLOURS: u16 = 256;

/// A terminal's reply to a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryReply {
    Name(String),
    /// The secondary attributes: the DEC terminal that it passes for, and a version.
    Model {
        model: u16,
        firmware: u16,
    },
    Kitty,
    /// The size of a cell, in pixels.
    Cell(Size),
    /// The size of all the cells together, in pixels.
    TextArea(Size),
    /// The size of the largest sixel image, which in some terminals is the text area.
    SixelArea(Size),
    SixelColours(u16),
    /// The reply to [`ACK_QUERY`].
    Ack,
    Attributes {
        has_sixel: bool,
    },
    /// The cursor's column, from 0.
    Cursor(u16),
}

#[derive(Clone, Debug, Default)]
pub struct Support {
    /// The names that the environment gives the terminal, in lower case. Variables can be inherited
    /// from another terminal, so they may turn pictures off, but never on.
    names: Vec<String>,
    /// What it calls itself.
    own_name: Option<String>,
    /// The blocks that its model and firmware stand for, should it give no name.
    model_mosaics: Mosaics,
    /// The protocol that `DAMIER_IMAGES` names.
    named: Option<Protocol>,
    wants_no_colour: bool,
    has_kitty: bool,
    /// Known once the attributes have come.
    has_sixel: Option<bool>,
    sixel_colours: Option<u16>,
    cell: CellSize,
}

impl Support {
    /// Reads the environment through `env`, which gives the variables that are not empty.
    pub fn of(env: impl Fn(&str) -> Option<String>) -> Support {
        let var = |name: &str| env(name).map(|value| value.to_ascii_lowercase());
        let family = |name: String| name.trim_start_matches("xterm-").to_owned();
        let named = ["TERM", "TERM_PROGRAM", "LC_TERMINAL"].into_iter().filter_map(var).map(family);
        let markers = [
            ("TMUX", "tmux"),
            ("STY", "screen"),
            ("ZELLIJ", "zellij"),
            ("KONSOLE_VERSION", "konsole"),
        ];
        let implied =
            markers.into_iter().filter_map(|(marker, name)| var(marker).map(|_| name.to_owned()));
        Support {
            names: named.chain(implied).collect(),
            named: var("DAMIER_IMAGES").and_then(|id| Protocol::from_id(&id)),
            wants_no_colour: var("NO_COLOR").is_some(),
            ..Support::default()
        }
    }

    /// Whether a reply could change how `pieces` are drawn.
    pub fn is_worth_asking(&self, pieces: Pieces) -> bool {
        let is_wanted = match pieces {
            Pieces::Image => true,
            Pieces::Auto | Pieces::Art => self.is_suitable(),
            Pieces::Blocks | Pieces::Glyphs | Pieces::Ascii => false,
        };
        // A multiplexer would take kitty's query for a title.
        is_wanted && !self.is_called(&PRINTS_QUERIES) && !self.is_multiplexed()
    }

    /// Whether it is known how large a cell is. Terminals without pictures seldom say.
    pub fn knows_cell(&self) -> bool {
        self.cell.is_given()
    }

    /// Whether the terminal has answered, and has claimed no pictures.
    pub fn has_no_pictures(&self) -> bool {
        self.has_sixel.is_some() && self.claimed().is_none()
    }

    pub fn receive(&mut self, reply: &QueryReply) {
        match *reply {
            QueryReply::Name(ref name) => self.own_name = Some(name.to_ascii_lowercase()),
            QueryReply::Model { model, firmware } => {
                self.model_mosaics = mosaics::drawn_by_nameless(model, firmware);
            }
            QueryReply::Kitty => self.has_kitty = true,
            QueryReply::Cell(_) | QueryReply::TextArea(_) | QueryReply::SixelArea(_) => {
                self.cell.receive(reply)
            }
            QueryReply::SixelColours(count) => self.sixel_colours = Some(count),
            QueryReply::Attributes { has_sixel } => self.has_sixel = Some(has_sixel),
            QueryReply::Ack | QueryReply::Cursor(_) => {}
        }
    }

    /// Takes the size of the window, as the system has it.
    pub fn measure(&mut self, cells: Size, pixels: Size) {
        self.cell.measure(cells, pixels);
    }

    /// How to send pictures to a player who has chosen `pieces`. With none, boards are cells.
    pub fn graphics(&self, pieces: Pieces) -> Option<Graphics> {
        if !matches!(pieces, Pieces::Auto | Pieces::Image) {
            return None;
        }
        let claimed = self.claimed();
        let protocol = match pieces {
            Pieces::Image => self.named.or(claimed).unwrap_or_else(|| self.guessed()),
            _ => claimed.filter(|&protocol| self.is_suitable() && self.looks_right(protocol))?,
        };
        let protocol =
            if matches!(protocol, Protocol::Sixel { .. }) { self.sixel() } else { protocol };
        Some(Graphics {
            protocol,
            cell: self.cell.likeliest(),
            is_confirmed: claimed == Some(protocol),
        })
    }

    /// The finer blocks to draw with, for a player who has chosen `pieces`.
    pub fn mosaics(&self, pieces: Pieces) -> Mosaics {
        let is_wanted = matches!(pieces, Pieces::Auto | Pieces::Image | Pieces::Art);
        if !is_wanted || self.is_multiplexed() {
            return Mosaics::None;
        }
        self.own_name.as_deref().map_or(self.model_mosaics, mosaics::drawn_by)
    }

    /// The protocol to use, going by the terminal's replies alone.
    fn claimed(&self) -> Option<Protocol> {
        if self.calls_itself(&SPEAK_ITERM2) {
            self.has_sixel.map(|_| Protocol::Iterm2)
        } else if self.has_kitty && !self.calls_itself(&SIXEL_ONLY) {
            // The sizes come after this reply and before the attributes, so wait for either.
            (self.knows_cell() || self.has_sixel.is_some()).then_some(Protocol::Kitty)
        } else {
            (self.has_sixel == Some(true)).then(|| self.sixel())
        }
    }

    fn looks_right(&self, protocol: Protocol) -> bool {
        match protocol {
            // Sixels are not scaled to their cells, as the other two are.
            Protocol::Sixel { colours } => {
                colours >= FEWEST_COLOURS && self.cell.certain().is_some()
            }
            // In xterm.js, an image that is scaled to a fraction of a pixel spills into the next cell.
            Protocol::Kitty => !self.cell.is_disputed(),
            Protocol::Iterm2 => true,
        }
    }

    /// The protocol when the settings force pictures and the terminal has claimed none.
    fn guessed(&self) -> Protocol {
        if self.is_multiplexed() {
            self.sixel()
        } else if self.is_called(&SPEAK_KITTY) {
            Protocol::Kitty
        } else if cfg!(windows) && self.is_called(&SPEAK_ITERM2) {
            // An older console does not pass on their name. Elsewhere they give it, and the variable
            // may have been inherited by iTerm2.
            Protocol::Iterm2
        } else {
            self.sixel()
        }
    }

    fn sixel(&self) -> Protocol {
        Protocol::Sixel {
            colours: self.sixel_colours.unwrap_or(MOST_COLOURS).clamp(2, MOST_COLOURS),
        }
    }

    fn is_suitable(&self) -> bool {
        !self.wants_no_colour && !self.is_multiplexed() && !self.is_called(&FAULTY)
    }

    fn is_multiplexed(&self) -> bool {
        self.is_called(&MULTIPLEXERS)
    }

    fn calls_itself(&self, any: &[&str]) -> bool {
        self.own_name.is_some() && self.is_called(any)
    }

    fn is_called(&self, any: &[&str]) -> bool {
        let names = if self.own_name.is_some() { self.own_name.as_slice() } else { &self.names };
        names.iter().any(|name| any.iter().any(|start| name.starts_with(start)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIXEL: QueryReply = QueryReply::Attributes { has_sixel: true };
    const PLAIN: QueryReply = QueryReply::Attributes { has_sixel: false };
    const CELL: QueryReply = QueryReply::Cell(Size::new(9, 18));

    fn support(env: &str, replies: &[QueryReply]) -> Support {
        let value =
            |name: &str| env.split(' ').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        let mut support = Support::of(|name| value(name).map(String::from));
        replies.iter().for_each(|reply| support.receive(reply));
        support
    }

    #[test]
    fn auto_takes_only_what_a_good_terminal_claims() {
        let name = |name: &str| QueryReply::Name(name.into());
        let sixel = |colours| Some(Protocol::Sixel { colours });
        for (env, replies, protocol) in [
            ("TERM=xterm-kitty", vec![], None),
            ("TERM=xterm", vec![CELL, PLAIN], None),
            ("TERM=xterm", vec![QueryReply::Kitty], None),
            ("TERM=xterm", vec![QueryReply::Kitty, CELL], Some(Protocol::Kitty)),
            ("TERM=xterm", vec![QueryReply::Kitty, SIXEL], Some(Protocol::Kitty)),
            ("TERM=xterm", vec![CELL, SIXEL], sixel(256)),
            ("TERM=xterm", vec![CELL, QueryReply::SixelColours(1024), SIXEL], sixel(256)),
            ("TERM=xterm", vec![CELL, QueryReply::SixelColours(16), SIXEL], None),
            ("TERM=xterm", vec![SIXEL], None),
            ("TERM=xterm", vec![QueryReply::Cell(Size::new(0, 9999)), SIXEL], None),
            ("TERM_PROGRAM=iTerm.app", vec![], None),
            ("LC_TERMINAL=iTerm2", vec![SIXEL], None),
            ("LC_TERMINAL=iTerm2", vec![CELL, PLAIN], None),
            ("TERM_PROGRAM=WezTerm", vec![CELL, PLAIN], None),
            ("TERM=rio", vec![CELL, SIXEL], sixel(256)),
            ("", vec![name("iTerm2 3.4.23"), CELL, SIXEL], sixel(256)),
            ("", vec![name("iTerm2 3.6.1"), QueryReply::Kitty, CELL, SIXEL], sixel(256)),
            ("", vec![name("iTerm2 3.6.1"), QueryReply::Kitty, SIXEL], None),
            (
                "LC_TERMINAL=iTerm2",
                vec![name("kitty"), QueryReply::Kitty, CELL],
                Some(Protocol::Kitty),
            ),
            ("", vec![name("Rio 0.2.0"), SIXEL], Some(Protocol::Iterm2)),
            ("", vec![name("WezTerm 2024"), QueryReply::Kitty, SIXEL], Some(Protocol::Iterm2)),
            ("TERM_PROGRAM=WezTerm", vec![name("XTerm(379)"), CELL, SIXEL], sixel(256)),
            ("", vec![name("Konsole 24"), QueryReply::Kitty, SIXEL], None),
            ("", vec![name("tmux 3.4"), CELL, SIXEL], None),
            ("TERM=screen-256color", vec![CELL, SIXEL], None),
            ("TMUX=/a", vec![CELL, SIXEL], None),
            ("TERM_PROGRAM=WarpTerminal", vec![QueryReply::Kitty, PLAIN], None),
            ("NO_COLOR=1", vec![QueryReply::Kitty, PLAIN], None),
        ] {
            let graphics = support(env, &replies).graphics(Pieces::Auto);
            assert_eq!(graphics.map(|graphics| graphics.protocol), protocol, "{env} {replies:?}");
        }
    }

    #[test]
    fn image_insists_and_the_other_styles_refuse() {
        let forced = |env| {
            support(env, &[]).graphics(Pieces::Image).map(|it| (it.protocol, it.is_confirmed))
        };
        assert_eq!(forced("TERM=xterm-ghostty"), Some((Protocol::Kitty, false)));
        assert_eq!(forced("DAMIER_IMAGES=iterm2"), Some((Protocol::Iterm2, false)));
        assert_eq!(forced("LC_TERMINAL=iTerm2"), Some((Protocol::Sixel { colours: 256 }, false)));
        assert_eq!(
            forced("TERM=xterm-kitty TMUX=/a"),
            Some((Protocol::Sixel { colours: 256 }, false))
        );
        assert_eq!(support("", &[QueryReply::Kitty, PLAIN]).graphics(Pieces::Art), None);
    }

    #[test]
    fn finer_blocks_need_the_terminals_own_word() {
        let name = |name: &str| QueryReply::Name(name.into());
        let model = |model, firmware| QueryReply::Model { model, firmware };
        for (env, replies, mosaics) in [
            ("VTE_VERSION=7800 TERM=xterm-kitty", vec![PLAIN], Mosaics::None),
            ("", vec![model(65, 7006)], Mosaics::Sextants),
            ("", vec![model(65, 5803)], Mosaics::None),
            ("", vec![name("VTE(7802)"), model(61, 7802)], Mosaics::Octants),
            ("", vec![name("tmux 3.4"), model(65, 7006)], Mosaics::None),
            ("STY=1", vec![model(65, 7006)], Mosaics::None),
            ("WT_SESSION=1", vec![model(0, 10), CELL, SIXEL], Mosaics::None),
        ] {
            let support = support(env, &replies);
            assert_eq!(support.mosaics(Pieces::Art), mosaics, "{env} {replies:?}");
            assert_eq!(support.mosaics(Pieces::Blocks), Mosaics::None);
        }
    }

    #[test]
    fn the_first_queries_include_the_sizes() {
        assert!(CAPABILITY_QUERIES.contains(SIZE_QUERIES));
    }

    #[test]
    fn nothing_is_asked_where_it_would_show_or_could_not_matter() {
        for env in
            ["TERM=linux", "TERM=vt220", "TERM_PROGRAM=Apple_Terminal", "STY=1", "NO_COLOR=1"]
        {
            assert!(!support(env, &[]).is_worth_asking(Pieces::Auto), "{env}");
        }
        assert!(!support("TERM=foot", &[]).is_worth_asking(Pieces::Glyphs));
        assert!(support("TERM=foot", &[]).is_worth_asking(Pieces::Art));
    }
}
