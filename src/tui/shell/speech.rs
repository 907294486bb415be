//! Reads the panel aloud: on a key, or by itself whenever it has something new to say.

use damier_app::text::say;

use super::Context;
use crate::voice::Voice;

#[derive(Default)]
pub(super) struct Speech {
    voice: Voice,
    /// The paragraphs of the last frame.
    shown: Vec<String>,
    /// Once no voice has been found, only the key looks for one again.
    is_mute: bool,
}

impl Speech {
    /// Follows a frame that holds `prose`, and says whether it has left a notice to be drawn.
    pub fn follow(&mut self, prose: &[String], cx: &mut Context) -> bool {
        if !cx.services.settings.speech || self.is_mute || prose == self.shown {
            return false;
        }
        let news: Vec<_> =
            prose.iter().filter(|&text| !self.shown.contains(text)).cloned().collect();
        self.shown = prose.to_vec();
        if !news.is_empty() {
            self.read(&news, cx);
        }
        self.is_mute
    }

    pub fn read(&mut self, prose: &[String], cx: &mut Context) {
        self.is_mute = self.voice.say(&prose.join("\n"), cx.lang.id()).is_err();
        if self.is_mute {
            cx.notice = Some(say!(cx.lang, "speech-no-voice", system = std::env::consts::OS));
        }
    }
}
