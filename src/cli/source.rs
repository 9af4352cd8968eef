//! The `LEVEL` argument.

use std::{
    ffi::OsString,
    io::{self, IsTerminal},
    path::PathBuf,
};

use super::{Failure, tell};
use crate::{
    level::{
        Fault, PostedLevel, SideLimit,
        catalogue::{self, Builtin},
    },
    storage::Input,
    words::say,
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
            Some(builtin) if !path.is_file() => Self::Builtin(builtin),
            _ => Self::File(path),
        }
    }
}

impl Source {
    pub fn read(&self) -> Result<Input, Failure> {
        match self {
            Self::StandardInput => {
                if io::stdin().is_terminal() {
                    tell(&say!("cli-type-a-board"));
                }
                Ok(Input::standard_input()?)
            }
            Self::Builtin(builtin) => Ok(Input::text(builtin.id.into(), builtin.source.into())),
            Self::File(path) => Input::file(path).map_err(|error| {
                let advice = match path.to_str().and_then(catalogue::nearly) {
                    _ if error.fault != Fault::Missing => return error.into(),
                    Some(id) => say!("cli-nearly", id = id),
                    None if path.extension().is_none() => say!("cli-see-levels"),
                    None => return error.into(),
                };
                Failure::Refused(format!("{error} {advice}"))
            }),
        }
    }

    /// Visits each level in turn, once the whole input is known to be good.
    pub fn each_level(
        &self,
        limit: SideLimit,
        mut visit: impl FnMut(PostedLevel) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let input = self.read()?;
        let decoded = input.decoded()?;
        decoded.levels(limit).try_for_each(|found| found.map(drop))?;
        decoded.levels(limit).try_for_each(|found| visit(found?))
    }
}
