//! Reading and changing a stored text: versioned, shared safely between windows, and never thrown
//! away.

use std::io;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

use super::{Guard, StorageError, Store};
use crate::level::{declared_version, decode};

/// A format's `version` field. Any earlier version is read, and only the newest is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version<const NEWEST: u64>;

impl<const NEWEST: u64> Serialize for Version<NEWEST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(NEWEST)
    }
}

impl<'de, const NEWEST: u64> Deserialize<'de> for Version<NEWEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::deserialize(deserializer).map(|_| Self)
    }
}

/// A format with a [`Version`] field.
pub trait Stored: Serialize + DeserializeOwned + Default {
    const VERSION: u64;

    /// Drops whatever parses but cannot be true, and tells whether all was well. It may be slow,
    /// and is done when a text is loaded, not each time that it is changed.
    fn vet(&mut self) -> bool {
        true
    }

    fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().struct_names(true).new_line("\n");
        ron::ser::to_string_pretty(self, style).expect("stored types are plain data") + "\n"
    }

    fn parse(bytes: &[u8]) -> Result<Self, ParseFailure<Self>> {
        let damaged = || ParseFailure::Damaged(Self::default());
        let text = decode(bytes).map_err(|_| damaged())?;
        if declared_version(&text).ok_or_else(damaged)? > Self::VERSION {
            return Err(ParseFailure::Newer);
        }
        ron::from_str(&text).map_err(|_| damaged())
    }

    fn parse_and_vet(bytes: &[u8]) -> Result<Self, ParseFailure<Self>> {
        let mut value = Self::parse(bytes)?;
        if value.vet() { Ok(value) } else { Err(ParseFailure::Damaged(value)) }
    }
}

/// Why a stored text could not be read whole.
#[derive(Debug, PartialEq, Eq)]
pub enum ParseFailure<T> {
    Newer,
    /// With what could be saved of it.
    Damaged(T),
}

impl<T> ParseFailure<T> {
    pub fn without_salvage(self) -> ParseFailure<()> {
        match self {
            Self::Newer => ParseFailure::Newer,
            Self::Damaged(_) => ParseFailure::Damaged(()),
        }
    }
}

/// What the text holds, or the default where it holds nothing of use. A damaged one is salvaged.
pub fn load<T: Stored>(store: &dyn Store, name: &str, errors: &mut Vec<StorageError>) -> T {
    let parsed = match read(store, name) {
        Ok(Some(bytes)) => T::parse_and_vet(&bytes),
        Ok(None) => return T::default(),
        Err(storage_error) => {
            errors.push(storage_error);
            return T::default();
        }
    };
    match parsed {
        Ok(value) => value,
        Err(ParseFailure::Newer) => {
            errors.push(StorageError::Newer(store.place_of(name)));
            T::default()
        }
        Err(ParseFailure::Damaged(rest)) => {
            if let Err(storage_error) = salvage_damaged::<T>(store, name, errors) {
                errors.push(storage_error);
            }
            rest
        }
    }
}

/// Like [`load`], but it never writes, and leaves any trouble for later.
pub fn peek<T: Stored>(store: &dyn Store, name: &str) -> T {
    let bytes = store.read(name).ok().flatten();
    bytes.and_then(|bytes| T::parse_and_vet(&bytes).ok()).unwrap_or_default()
}

fn salvage_damaged<T: Stored>(
    store: &dyn Store,
    name: &str,
    errors: &mut Vec<StorageError>,
) -> Result<(), StorageError> {
    let locked = Locked::new(store, name)?;
    let rest = locked.read_with(name, T::parse_and_vet, errors)?;
    locked.write(name, &rest)
}

/// Reads, changes and writes under the lock, so that another window's changes survive.
pub fn update<T: Stored>(
    store: &dyn Store,
    name: &str,
    errors: &mut Vec<StorageError>,
    change: impl FnOnce(&mut T),
) -> Result<(), StorageError> {
    let locked = Locked::new(store, name)?;
    let mut value = locked.read(name, errors)?;
    change(&mut value);
    locked.write(name, &value)
}

/// The store, while no other window can change it.
pub struct Locked<'a> {
    store: &'a dyn Store,
    _lock: Guard,
}

impl<'a> Locked<'a> {
    /// `name` is what cannot be saved if this fails.
    pub fn new(store: &'a dyn Store, name: &str) -> Result<Self, StorageError> {
        Ok(Self { store, _lock: store.lock().map_err(unsaved(store, name))? })
    }

    /// For writing back. A damaged text is first set aside.
    pub fn read<T: Stored>(
        &self,
        name: &str,
        errors: &mut Vec<StorageError>,
    ) -> Result<T, StorageError> {
        self.read_with(name, T::parse, errors)
    }

    fn read_with<T: Stored>(
        &self,
        name: &str,
        parse: fn(&[u8]) -> Result<T, ParseFailure<T>>,
        errors: &mut Vec<StorageError>,
    ) -> Result<T, StorageError> {
        let Some(bytes) = read(self.store, name)? else { return Ok(T::default()) };
        match parse(&bytes) {
            Ok(value) => Ok(value),
            Err(ParseFailure::Newer) => Err(StorageError::Newer(self.store.place_of(name))),
            Err(ParseFailure::Damaged(rest)) => {
                errors.push(set_aside(self.store, name, &bytes)?);
                Ok(rest)
            }
        }
    }

    pub fn write(&self, name: &str, value: &impl Stored) -> Result<(), StorageError> {
        self.store.write(name, value.to_ron().as_bytes()).map_err(unsaved(self.store, name))
    }

    pub fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.store.remove(name).map_err(unsaved(self.store, name))
    }
}

pub fn read(store: &dyn Store, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
    store.read(name).map_err(|kind| StorageError::Unreadable { file: store.place_of(name), kind })
}

pub fn unsaved(store: &dyn Store, name: &str) -> impl Fn(io::Error) -> StorageError {
    move |error| StorageError::unsaved(&store.place_of(name), &error)
}

/// Keeps a copy of a damaged text, and gives the word to pass on about it.
fn set_aside(store: &dyn Store, name: &str, bytes: &[u8]) -> Result<StorageError, StorageError> {
    for number in 1.. {
        let copy = format!("{name}.damaged-{number}");
        match read(store, &copy)? {
            None => store.write(&copy, bytes).map_err(unsaved(store, name))?,
            // An earlier try got this far.
            Some(kept) if kept == bytes => {}
            Some(_) => continue,
        }
        return Ok(StorageError::SetAside {
            file: store.place_of(name),
            kept_as: store.place_of(&copy),
        });
    }
    unreachable!("there is always another number")
}

/// For a damaged text that is no use in part. Gives the word to pass on, whether it worked or not.
pub fn move_aside(store: &dyn Store, name: &str, bytes: &[u8]) -> StorageError {
    match set_aside(store, name, bytes) {
        Ok(word) => store.remove(name).map_or_else(unsaved(store, name), |()| word),
        Err(storage_error) => storage_error,
    }
}
