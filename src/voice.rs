//! Reads text aloud through the system's own voice. The text goes to the program's standard input,
//! so it is never a command or an argument.

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// A pipe takes this much without blocking, and nobody listens to more.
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
    // eSpeak comes first, since ending it ends its speech, which is not so of a speech server's client.
    &[
        ("espeak-ng", &["-v", "LANG", "-s", "150", "--stdin"]),
        ("spd-say", &["-l", "LANG", "-w", "-e"]),
        ("say", &["VOICE", "-f", "-"]),
        ("espeak", &["-v", "LANG", "-s", "150", "--stdin"]),
    ]
};

/// Dropping it ends what is being said.
#[derive(Default)]
pub struct Voice {
    /// The program that is speaking, and its name.
    speaker: Option<(Child, &'static str)>,
    /// What `say` lists as its voices, once it has been asked.
    voices: Option<String>,
}

/// The system has none of the programs that speak.
#[derive(Debug)]
pub struct NoVoice;

impl Voice {
    /// Breaks off what was being said. `language` is a code of the program's own, such as `fr`.
    pub fn say(&mut self, text: &str, language: &'static str) -> Result<(), NoVoice> {
        self.hush();
        let started = PROGRAMS.iter().find_map(|&(program, arguments)| {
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
        let (speaker, _) = self.speaker.insert(started.ok_or(NoVoice)?);
        // A speaker that has gone already has nothing to be told.
        let _ = speaker.stdin.take().map(|mut input| input.write_all(spoken(text).as_bytes()));
        Ok(())
    }

    fn voice_for(&mut self, language: &str) -> Option<&str> {
        let voices = self.voices.get_or_insert_with(|| {
            let listed = quiet("say").args(["-v", "?"]).stdout(Stdio::piped()).output();
            String::from_utf8_lossy(&listed.map(|listed| listed.stdout).unwrap_or_default()).into()
        });
        best_voice(voices, language)
    }

    /// Ends the speaker, and gives its name if it had not finished.
    fn hush(&mut self) -> Option<&'static str> {
        let (mut speaker, program) = self.speaker.take()?;
        let is_speaking = matches!(speaker.try_wait(), Ok(None));
        let _ = speaker.kill().and_then(|()| speaker.wait());
        is_speaking.then_some(program)
    }
}

impl Drop for Voice {
    /// A speech server goes on without its client, until it is given another text or is told not to.
    fn drop(&mut self) {
        if self.hush() == Some("spd-say") {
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

/// One line of words and plain punctuation. Brackets open commands to some voices, and so does
/// `!-!` at the start of a line.
fn spoken(text: &str) -> String {
    let is_spoken = |sign: char| sign.is_alphanumeric() || ".,;:!?'’-".contains(sign);
    let signs = text.chars().take(LONGEST).map(|sign| if is_spoken(sign) { sign } else { ' ' });
    format!(" {}\n", signs.collect::<String>())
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
