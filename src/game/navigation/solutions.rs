//! A person's program, on its way to being checked.

use std::path::PathBuf;

use super::{Mode, Visit, VisitPurpose, opening::Opener};
use crate::{
    game::ui::Question,
    i18n::{printable_path, say},
    judge::{SourceFile, Unrunnable},
    platform::{self, Documents},
};

/// A solution to check.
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

impl Opener<'_, '_> {
    /// A browser runs it where it can do no harm. The desktop asks first.
    pub fn offer_to_check(&mut self, code: Code) {
        let what = match &code {
            Code::File(path) => say!(self.words, "ask-run", file = printable_path(path)),
            Code::Pasted(_) => say!(self.words, "ask-run-pasted"),
        };
        let rights =
            if platform::can_confine() { "ask-run-confined" } else { "ask-run-unconfined" };
        let question =
            Question::new("ask-run-title", format!("{what} {}", say!(self.words, rights)));
        let check = Visit::to(Mode::Learn).in_order_to(VisitPurpose::Check(Some(code)));
        if platform::IS_BROWSER {
            self.commands.trigger(check);
        } else {
            self.commands.spawn(question.answer("answer-run", check).or("answer-cancel"));
        }
    }
}
