//! The languages that the product speaks.

use serde::{Deserialize, Serialize};

/// A language that the interface speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// For a locale such as `ko-KR` or `ko_KR`.
    pub fn of_locale(locale: &str) -> Self {
        let tag = locale.split(['-', '_']).next();
        Self::ALL.into_iter().find(|language| Some(language.tag()) == tag).unwrap_or_default()
    }
}
