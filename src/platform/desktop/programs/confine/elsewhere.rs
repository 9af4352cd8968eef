//! Windows, where a program cannot be confined without `unsafe` calls of our own.

use std::{
    ffi::OsStr,
    io,
    process::{Child, Command},
};

use super::Access;

pub fn can_confine() -> bool {
    false
}

pub fn command(program: &OsStr, _: Option<&Access>) -> io::Result<Command> {
    Ok(Command::new(program))
}

pub fn spawn(command: &mut Command, _: Option<&Access>, _group: u32) -> io::Result<Child> {
    command.spawn()
}
