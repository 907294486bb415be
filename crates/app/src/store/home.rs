//! Where the files live.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::table::PersonId;

/// The folders that hold a user's files. They are made on the first write, not before.
#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// `DAMIER_HOME` if it is set, else the platform's own folders, else `.damier` here.
    pub fn locate() -> Home {
        if let Some(folder) = std::env::var_os("DAMIER_HOME").filter(|folder| !folder.is_empty()) {
            return Home::at(Path::new(&folder));
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(base) => Home {
                data: base.data_dir().join("damier"),
                config: base.config_dir().join("damier"),
            },
            Err(_) => Home::at(Path::new(".damier")),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: &Path) -> Home {
        Home { data: folder.into(), config: folder.into() }
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The side files that mark saved games as being played.
    pub fn locks(&self) -> PathBuf {
        self.data.join("locks")
    }

    /// The file that names the saved game that Continue is likely to offer to someone. The guest is
    /// offered anybody's.
    pub fn bookmark(&self, person: PersonId) -> PathBuf {
        match person {
            PersonId::GUEST => self.data.join(".continue"),
            _ => self.cache(&format!("{person}.continue")),
        }
    }

    pub fn config(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn people(&self) -> PathBuf {
        self.data.join("people")
    }

    /// A file that only saves time, and is made again if it is lost.
    pub fn cache(&self, name: &str) -> PathBuf {
        self.people().join(".cache").join(name)
    }

    /// A file in which an earlier release kept people.
    pub fn released(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }
}
