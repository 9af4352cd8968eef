//! The product's own files: versioned, shared safely between windows, and never thrown away.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{Input, write_whole};
use crate::level::{Fault, declared_version};

/// A format with a `version` field.
pub trait Stored: Serialize + DeserializeOwned + Default {
    const VERSION: u64;

    /// Drops whatever parses but cannot be true, and tells whether all was well.
    fn vet(&mut self) -> bool {
        true
    }

    fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().struct_names(true).new_line("\n");
        ron::ser::to_string_pretty(self, style).expect("stored types are plain data") + "\n"
    }

    fn from_ron(text: &str) -> Result<Self, Unfit<Self>> {
        let version = declared_version(text).ok_or(Unfit::Damaged(Self::default()))?;
        if version > Self::VERSION {
            return Err(Unfit::Newer);
        }
        let mut value: Self = ron::from_str(text).map_err(|_| Unfit::Damaged(Self::default()))?;
        if value.vet() { Ok(value) } else { Err(Unfit::Damaged(value)) }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unfit<T> {
    Newer,
    /// With what could be saved of it.
    Damaged(T),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside {
        file: PathBuf,
        kept_as: PathBuf,
    },
    /// It is neither read nor written.
    Newer(PathBuf),
    Unreadable {
        file: PathBuf,
        fault: Fault,
    },
    Unsaved {
        file: PathBuf,
        why: String,
    },
}

impl Trouble {
    pub fn unsaved(file: &Path, error: &io::Error) -> Self {
        // Without the name of the temporary file, which would mean nothing to the person.
        let why = error.to_string().split(" at path ").next().unwrap_or_default().to_owned();
        Self::Unsaved { file: file.to_owned(), why }
    }
}

/// The folder that holds all that the product stores.
#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

impl Home {
    pub fn find() -> Self {
        let chosen = std::env::var_os("BABY_SHARK_HOME").filter(|path| !path.is_empty());
        let usual = || {
            directories::ProjectDirs::from("", "", "baby-shark")
                .map(|dirs| dirs.data_dir().to_owned())
        };
        Self(chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| ".baby-shark".into()))
    }

    /// What the file holds, or the default where it holds nothing of use.
    pub fn load<T: Stored>(&self, name: &str) -> (T, Option<Trouble>) {
        match read(&self.0.join(name)) {
            Ok(Ok(value)) => (value, None),
            Ok(Err(Unfit::Damaged(_))) => self.update(name, |_| ()),
            Ok(Err(Unfit::Newer)) => (T::default(), Some(Trouble::Newer(self.0.join(name)))),
            Err(trouble) => (T::default(), Some(trouble)),
        }
    }

    /// Like [`Self::load`], but it never writes, and leaves any trouble for later.
    pub fn peek<T: Stored>(&self, name: &str) -> T {
        read(&self.0.join(name)).ok().and_then(Result::ok).unwrap_or_default()
    }

    /// Reads, changes and writes under a lock, so that another window's changes survive.
    pub fn update<T: Stored>(
        &self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> (T, Option<Trouble>) {
        let file = self.0.join(name);
        let lock = self.lock();
        let (mut value, trouble) = match read(&file) {
            Ok(Ok(value)) => (value, None),
            Ok(Err(Unfit::Damaged(rest))) => (rest, Some(set_aside(&file))),
            Ok(Err(Unfit::Newer)) => (T::default(), Some(Trouble::Newer(file.clone()))),
            Err(trouble) => (T::default(), Some(trouble)),
        };
        change(&mut value);
        if !matches!(trouble, None | Some(Trouble::SetAside { .. })) {
            return (value, trouble);
        }
        let written = lock.and_then(|_held| write_whole(&file, value.to_ron().as_bytes()));
        (value, written.err().map(|error| Trouble::unsaved(&file, &error)).or(trouble))
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join("lock"))?;
        // Some network folders have no locks, and there it is better to save without one.
        let _ = lock.lock();
        Ok(lock)
    }
}

fn read<T: Stored>(file: &Path) -> Result<Result<T, Unfit<T>>, Trouble> {
    match Input::file(file) {
        Ok(input) => Ok(input
            .into_text()
            .map_or(Err(Unfit::Damaged(T::default())), |text| T::from_ron(&text))),
        Err(error) if error.fault == Fault::Missing => Ok(Ok(T::default())),
        Err(error) => Err(Trouble::Unreadable { file: file.to_owned(), fault: error.fault }),
    }
}

/// For a file that one window has to itself, and that is no use in part.
pub(super) fn read_or_set_aside<T: Stored>(file: &Path) -> Result<T, Trouble> {
    read(file)?.map_err(|unfit| match unfit {
        Unfit::Newer => Trouble::Newer(file.to_owned()),
        Unfit::Damaged(_) => set_aside(file),
    })
}

fn set_aside(file: &Path) -> Trouble {
    let mut names = (1..).map(|number| file.with_added_extension(format!("damaged-{number}")));
    let kept_as = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    match fs::rename(file, &kept_as) {
        Ok(()) => Trouble::SetAside { file: file.to_owned(), kept_as },
        Err(error) => Trouble::unsaved(file, &error),
    }
}
