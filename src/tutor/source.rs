//! A person's code.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{SourceLanguage, Unrunnable};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Of the person's own file, without its folder.
    pub name: String,
    pub language: SourceLanguage,
    pub code: String,
}

impl Source {
    /// `name` is empty for a paste.
    pub fn read(name: &str, text: &str) -> Result<Self, Unrunnable> {
        let language = SourceLanguage::of(Path::new(name))
            .ok_or_else(|| Unrunnable::UnknownLanguage(name.into()))?;
        Ok(Self { name: name.into(), language, code: text.into() })
    }

    /// Whether a file of that name is surely meant as code, so that a folder's check takes it.
    pub fn is_named_as_one(path: &Path) -> bool {
        SourceLanguage::of(path).is_some()
    }

    pub fn looks_like_code(text: &str) -> bool {
        text.contains("main(")
    }

    /// A changed copy.
    pub fn with_code(&self, code: String) -> Self {
        Self { code, ..self.clone() }
    }

    /// Whether it takes the board from a file, where a judge gives standard input.
    pub fn reads_a_file(&self) -> bool {
        false
    }
}
