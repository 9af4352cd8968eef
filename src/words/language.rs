//! Which language is spoken, and its messages.

use std::sync::{
    LazyLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

impl Language {
    pub fn of_the_system() -> Self {
        let is_korean = sys_locale::get_locale()
            .is_some_and(|locale| locale.split(['-', '_']).next() == Some("ko"));
        if is_korean { Self::Korean } else { Self::English }
    }

    pub fn current() -> Self {
        if IS_KOREAN.load(Relaxed) { Self::Korean } else { Self::English }
    }

    /// Makes it the language of the whole program.
    pub fn speak(self) {
        IS_KOREAN.store(self == Self::Korean, Relaxed);
    }

    pub(super) fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/words/en.ftl"),
            Self::Korean => include_str!("../../assets/words/ko.ftl"),
        }
    }

    fn bundle(self, tag: &str) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // Terminals and egui would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(self.source().into()).unwrap_or_else(|(rest, _)| rest),
        );
        bundle
    }

    pub(super) fn lookup(self, id: &str, args: &FluentArgs) -> Option<String> {
        static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
            LazyLock::new(|| Language::English.bundle("en"));
        static KOREAN: LazyLock<FluentBundle<FluentResource>> =
            LazyLock::new(|| Language::Korean.bundle("ko"));
        let bundle = if self == Self::Korean { &KOREAN } else { &ENGLISH };
        let mut errors = Vec::new();
        let text = bundle
            .format_pattern(bundle.get_message(id)?.value()?, Some(args), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}
