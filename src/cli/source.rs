//! The `LEVEL` argument.

use std::{ffi::OsString, path::PathBuf};

use super::{Failure, tell};
use crate::{
    level::{
        Fault, Input, PostedLevel, SideLimit,
        catalogue::{self, Builtin},
    },
    platform,
    words::{Words, say},
};

#[derive(Clone, Debug)]
pub enum Source {
    StandardInput,
    Builtin(&'static Builtin),
    File(PathBuf),
}

impl From<OsString> for Source {
    /// A file wins over a built-in level of the same name, so that a new built-in level can never
    /// change what a script does.
    fn from(argument: OsString) -> Self {
        let path = PathBuf::from(argument);
        match path.to_str().and_then(catalogue::find) {
            _ if path.as_os_str() == "-" => Self::StandardInput,
            Some(builtin) if !platform::is_file(&path) => Self::Builtin(builtin),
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
