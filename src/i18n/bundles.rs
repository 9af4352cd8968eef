//! Each language's messages, which are in `assets/i18n`.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Words;
use crate::storage::Language;

type Bundle = FluentBundle<FluentResource>;

pub fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/i18n/en.ftl"),
        Language::Korean => include_str!("../../assets/i18n/ko.ftl"),
    }
}

/// The command line's help, whose English is in the code.
fn usage_source(language: Language) -> &'static str {
    match language {
        Language::English => "",
        Language::Korean => include_str!("../../assets/i18n/ko-usage.ftl"),
    }
}

fn parse(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // Terminals and egui would draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    if language == Language::Korean {
        let _it_is_the_only_function = bundle.add_function("ORDINAL", |values, _| match values {
            [FluentValue::Number(number)] => korean_ordinal(number.value as usize).into(),
            _ => FluentValue::Error,
        });
    }
    for text in [source(language), usage_source(language)] {
        let messages = FluentResource::try_new(text.into());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

/// Small ones are written in words.
fn korean_ordinal(number: usize) -> String {
    const WORDS: [&str; 10] =
        ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    match WORDS.get(number.wrapping_sub(1)) {
        Some(word) => format!("{word} 번째"),
        None => format!("{number}번째"),
    }
}

impl Words {
    pub(super) fn lookup(self, id: &str, args: &FluentArgs) -> Option<String> {
        static PARSED: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let bundle = PARSED[self.0 as usize].get_or_init(|| parse(self.0));
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id)?.value()?;
        let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}
