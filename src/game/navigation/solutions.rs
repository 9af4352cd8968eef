//! A person's program, on its way to being checked.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Mode, Navigation, Purpose, Visit};
use crate::{
    game::{profile::Spoken, ui::Question},
    platform::{self, Documents},
    tutor::{SourceFile, Unrunnable},
    words::{printable_path, say},
};

#[derive(Clone, Debug)]
pub enum Code {
    File(PathBuf),
    Pasted(String),
}

impl Code {
    /// A file is read as it is now.
    pub fn read(&self, documents: &dyn Documents) -> Result<SourceFile, Unrunnable> {
        match self {
            Self::Pasted(text) => Ok(SourceFile::new("", text)),
            Self::File(path) => {
                let text = documents.read(path).and_then(|input| input.to_text());
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                Ok(SourceFile::new(&name, &text.map_err(Unrunnable::Unreadable)?))
            }
        }
    }
}

/// A browser runs it where it can do no harm. The desktop asks first.
pub(super) fn offer_to_check(world: &mut World, code: Code) {
    let words = world.resource::<Spoken>();
    let what = match &code {
        Code::File(path) => say!(words, "ask-run", file = printable_path(path)),
        Code::Pasted(_) => say!(words, "ask-run-pasted"),
    };
    let rights = if platform::can_confine() { "ask-run-confined" } else { "ask-run-unconfined" };
    let question = format!("{what} {}", say!(words, rights));
    let check = Visit::to(Mode::Learn).in_order_to(Purpose::Check(Some(code)));
    if platform::IS_BROWSER {
        check.carry_out(world);
    } else {
        world.spawn(
            Question::new("ask-run-title", question)
                .answer("answer-run", check)
                .or("answer-cancel"),
        );
    }
}
