//! The `LEVEL` argument.

use std::{ffi::OsString, path::PathBuf};

use super::{Failure, tell};
use crate::{
    level::{
        self, Fault, Input, PostedLevel, SideLimit,
        catalogue::{self, Builtin},
    },
    platform,
    words::{Words, say},
};

#[derive(Clone, Debug)]
pub enum Source {
    StandardInput,
    Builtin(&'static Builtin),
    /// A code, or a link or a sentence with one.
    Code(String),
    File(PathBuf),
}

impl From<OsString> for Source {
    /// A file wins over a built-in level or a code of that name, so that a new one can never
    /// change what a script does.
    fn from(argument: OsString) -> Self {
        let path = PathBuf::from(argument);
        match path.to_str() {
            Some("-") => Self::StandardInput,
            _ if platform::is_file(&path) => Self::File(path),
            Some(id) if let Some(builtin) = catalogue::find(id) => Self::Builtin(builtin),
            Some(text) if level::mentions_a_code(text) && !level::names_a_level_file(text) => {
                Self::Code(text.into())
            }
            _ => Self::File(path),
        }
    }
}

impl Source {
    pub fn read(&self, words: Words) -> Result<Input, Failure> {
        match self {
            Self::StandardInput => {
                if platform::is_input_typed() {
                    tell(&say!(words, "cli-type-a-board"));
                }
                Ok(platform::read_standard_input(say!(words, "origin-standard-input"))?)
            }
            Self::Builtin(builtin) => Ok(Input::text(builtin.id.into(), builtin.source().into())),
            Self::Code(text) => Ok(Input::text(say!(words, "origin-code"), text.clone())),
            Self::File(path) => platform::read_file(path).map_err(|error| {
                let advice = match path.to_str().and_then(catalogue::nearly) {
                    _ if error.fault != Fault::Missing => return error.into(),
                    Some(id) => say!(words, "cli-nearly", id = id),
                    None if path.extension().is_none() => say!(words, "cli-see-levels"),
                    None => return error.into(),
                };
                Failure::Refused(format!("{} {advice}", words.read_error(&error)))
            }),
        }
    }

    /// Visits each level in turn, once the whole input is known to be good.
    pub fn each_level(
        &self,
        words: Words,
        limit: SideLimit,
        mut visit: impl FnMut(PostedLevel) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let input = self.read(words)?;
        let decoded = input.decoded()?;
        for posted in decoded.levels(limit) {
            posted?;
        }
        for posted in decoded.levels(limit) {
            visit(posted?)?;
        }
        Ok(())
    }
}
