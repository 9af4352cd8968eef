//! The `LEVEL` argument.

use std::{ffi::OsString, path::PathBuf};

use super::{Failure, tell};
use crate::{
    i18n::{Words, say},
    level::{
        self, Input, PostedLevel, ReadErrorKind, SideLimit,
        catalogue::{self, Builtin},
    },
    platform,
};

/// A level as it is named on the command line.
#[derive(Clone, Debug)]
pub enum LevelArgument {
    StandardInput,
    Builtin(&'static Builtin),
    /// A code, or a link or a sentence with one.
    Code(String),
    File(PathBuf),
}

impl From<OsString> for LevelArgument {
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

impl LevelArgument {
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
                    _ if error.kind != ReadErrorKind::Missing => return error.into(),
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
