//! Reads the screen aloud through the system's own voice. The text goes to the standard input of
//! the program that speaks, so it is never a command or an argument.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use damier_app::text::say;
use damier_app::text::voice::{self, Notation};

use super::Context;

/// Speaks on a key or, if the settings say so, whenever the screen has new text.
#[derive(Default)]
pub(super) struct Speech {
    voice: Voice,
    /// The paragraphs of the last frame.
    shown: Vec<String>,
    /// Set when no voice was found. After that only the key tries again.
    is_mute: bool,
}

impl Speech {
    /// Reads the paragraphs that are new in `prose`. Returns whether that failed, which sets a
    /// notice that has yet to be drawn.
    pub fn follow(&mut self, prose: &[String], notation: Notation, cx: &mut Context) -> bool {
        if !cx.services.settings.speech || self.is_mute || prose == self.shown {
            return false;
        }
        let news: Vec<_> =
            prose.iter().filter(|&text| !self.shown.contains(text)).cloned().collect();
        self.shown = prose.to_vec();
        if !news.is_empty() {
            self.read(&news, notation, cx);
        }
        self.is_mute
    }

    pub fn read(&mut self, prose: &[String], notation: Notation, cx: &mut Context) {
        let text = voice::spoken(cx.lang, &prose.join("\n"), notation);
        self.is_mute = !self.voice.say(&text, cx.lang.id());
        if self.is_mute {
            cx.notice = Some(say!(cx.lang, "speech-no-voice", system = std::env::consts::OS));
        }
    }
}

/// The most characters read at once. A pipe takes this much without blocking.
const LONGEST: usize = 900;

/// Each program that is tried, with its arguments, in which `LANG` stands for the language
/// and `VOICE` for the name of a macOS voice that speaks it.
const PROGRAMS: &[(&str, &[&str])] = if cfg!(windows) {
    &[(
        "powershell",
        &[
            "-NoProfile",
            "-Command",
            "Add-Type -AssemblyName System.Speech; \
             $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
             $voice.SelectVoiceByHints('NotSet', 'NotSet', 0, [Globalization.CultureInfo]::CreateSpecificCulture('LANG')); \
             $voice.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())",
        ],
    )]
} else {
    // eSpeak comes first because killing it stops the speech, unlike `spd-say`.
    &[
        ("espeak-ng", &["-v", "LANG", "-s", "150", "--stdin"]),
        ("spd-say", &["-l", "LANG", "-w", "-e"]),
        ("say", &["VOICE", "-f", "-"]),
        ("espeak", &["-v", "LANG", "-s", "150", "--stdin"]),
    ]
};

/// Dropping it ends what is being said.
#[derive(Default)]
struct Voice {
    /// The program that is speaking, and its name.
    speaker: Option<(Child, &'static str)>,
    /// What `say` lists as its voices, once it has been asked.
    voices: Option<String>,
}

impl Voice {
    /// Interrupts what is being said, and returns whether any program could be started. `language`
    /// is a code such as `fr`, never text from a user.
    fn say(&mut self, text: &str, language: &'static str) -> bool {
        self.stop();
        self.speaker = PROGRAMS.iter().find_map(|&(program, arguments)| {
            let mut command = quiet(program);
            for &argument in arguments {
                match argument {
                    "VOICE" => {
                        command.args(self.voice_for(language).iter().flat_map(|name| ["-v", name]))
                    }
                    _ => command.arg(argument.replace("LANG", language)),
                };
            }
            Some((command.stdin(Stdio::piped()).spawn().ok()?, program))
        });
        let Some((speaker, _)) = &mut self.speaker else { return false };
        // The write fails if the speaker has already exited, which does no harm.
        let _ = speaker.stdin.take().map(|mut input| input.write_all(spoken(text).as_bytes()));
        true
    }

    fn voice_for(&mut self, language: &str) -> Option<&str> {
        let voices = self.voices.get_or_insert_with(|| {
            let listed = quiet("say").args(["-v", "?"]).stdout(Stdio::piped()).output();
            String::from_utf8_lossy(&listed.map(|listed| listed.stdout).unwrap_or_default()).into()
        });
        best_voice(voices, language)
    }

    /// Ends the speaker, and gives its name if it had not finished.
    fn stop(&mut self) -> Option<&'static str> {
        let (mut speaker, program) = self.speaker.take()?;
        let is_speaking = matches!(speaker.try_wait(), Ok(None));
        let _ = speaker.kill().and_then(|()| speaker.wait());
        is_speaking.then_some(program)
    }
}

impl Drop for Voice {
    /// The speech server keeps talking after `spd-say` is killed, so it is told to stop.
    fn drop(&mut self) {
        if self.stop() == Some("spd-say") {
            let _ = quiet("spd-say").arg("--cancel").spawn();
        }
    }
}

fn quiet(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Picks from lines such as `Thomas  fr_FR  # Bonjour !`. Many voices are jokes, and the list does
/// not say which, so the usual ones come first.
fn best_voice<'a>(voices: &'a str, language: &str) -> Option<&'a str> {
    const USUAL: [&str; 7] =
        ["Thomas", "Audrey", "Aurélie", "Amélie", "Daniel", "Samantha", "Alex"];
    let names = voices.lines().filter_map(|line| {
        let (name, locale) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        (locale.split(['_', '-']).next() == Some(language)).then_some(name.trim())
    });
    let place = |name: &&str| USUAL.iter().position(|usual| name.starts_with(usual));
    names.min_by_key(|name| place(name).unwrap_or(USUAL.len()))
}

/// Reduces `text` to one line of words and punctuation. Some voices take brackets, or `!-!` at the
/// start of a line, as commands.
fn spoken(text: &str) -> String {
    let is_spoken = |ch: char| ch.is_alphanumeric() || ".,;:!?'’-".contains(ch);
    let chars = text.chars().take(LONGEST).map(|ch| if is_spoken(ch) { ch } else { ' ' });
    format!(" {}\n", chars.collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_voice_of_the_language_is_picked_from_those_that_are_installed() {
        let voices = "Bad News            en_US    # Hello! My name is Bad News.\n\
                      Eddy (French (France)) fr_FR    # Bonjour, je m’appelle Eddy.\n\
                      Samantha            en_US    # Hello! My name is Samantha.\n\
                      Thomas (Enhanced)   fr_FR    # Bonjour, je m’appelle Thomas.\n";
        let picked = ["fr", "en", "de"].map(|language| super::best_voice(voices, language));
        assert_eq!(picked, [Some("Thomas (Enhanced)"), Some("Samantha"), None]);
        let without_thomas = voices.replace("Thomas (Enhanced)   fr_FR", "Anna de_DE");
        assert_eq!(super::best_voice(&without_thomas, "fr"), Some("Eddy (French (France))"));
    }

    #[test]
    fn nothing_that_a_voice_obeys_reaches_it() {
        assert_eq!(
            super::spoken("!-!SET\n[[rate 9]] <b>Zoé $(x)"),
            " !-!SET   rate 9    b Zoé   x \n"
        );
    }
}
