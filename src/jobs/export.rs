//! The request to draw a run.

use serde::{Deserialize, Serialize};

use super::{Host, Task};
use crate::{
    art::{Font, Fonts, Phrase, Wording},
    export::{Animation, ExportError},
    i18n::{Words, printable},
    storage::Language,
};

/// Draws a GIF or a PNG.
#[derive(Debug, Serialize, Deserialize)]
pub struct DrawAnimation {
    pub animation: Animation,
    pub language: Language,
}

/// A reply to [`DrawAnimation`].
#[derive(Debug, Serialize, Deserialize)]
pub enum Drawing {
    Percent(u64),
    Done(Result<Drawn, ExportError>),
}

/// A picture's file, and what it does without for want of a font.
#[derive(Debug, Serialize, Deserialize)]
pub struct Drawn {
    pub bytes: Vec<u8>,
    pub fell_back_to_english: bool,
    pub lost_its_title: bool,
}

impl DrawAnimation {
    /// `find_fonts` is slow, and is called only if the built-in fonts will not do.
    pub fn draw(
        self,
        find_fonts: impl FnOnce() -> Vec<Font>,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Drawn, ExportError> {
        let Self { mut animation, language } = self;
        let wanted = Words(language);
        let sample = wanted.phrase(&Phrase::Size);
        let title = printable(animation.options.title.as_deref().unwrap_or_default());
        // What could not be printed is left out, since the fonts have no sign for it.
        let title = title.replace(char::REPLACEMENT_CHARACTER, "");
        let built_in = Fonts::new(&[]);
        let needs_font = !built_in.can_write(&sample) || !built_in.can_write(&title);
        let others = if needs_font { find_fonts() } else { Vec::new() };
        let fonts = Fonts::new(&others);

        let fell_back_to_english = !fonts.can_write(&sample);
        let lost_its_title = !fonts.can_write(&title);
        animation.options.title = (!lost_its_title).then_some(title);
        let words = if fell_back_to_english { Words(Language::English) } else { wanted };
        let bytes = animation.encode(&words, &fonts, progress)?;
        Ok(Drawn { bytes, fell_back_to_english, lost_its_title })
    }
}

impl Task for DrawAnimation {
    type Reply = Drawing;

    fn run(self, host: &dyn Host, emit: &(dyn Fn(Drawing) + Sync)) {
        let progress = |done: u64, total: u64| {
            if done.is_multiple_of(10) {
                emit(Drawing::Percent(100 * done / total.max(1)));
            }
            host.is_wanted()
        };
        emit(Drawing::Done(self.draw(|| host.fonts(), progress)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Level,
        export::{ExportOptions, ImageFormat},
        rules::{Method, Run},
    };

    fn drawn_without_hangul(language: Language, title: Option<&str>) -> Drawn {
        let level: Level = r#"(rows: ["S.1"])"#.parse().unwrap();
        let animation = Animation {
            run: Run::greedy(level.start().clone()),
            method: Some(Method::Rings),
            format: ImageFormat::Png,
            seconds: 0..=0,
            still: None,
            options: ExportOptions { title: title.map(String::from), ..ExportOptions::default() },
        };
        DrawAnimation { animation, language }.draw(Vec::new, |_, _| true).unwrap()
    }

    #[test]
    fn with_no_font_korean_becomes_english_and_a_korean_title_is_left_out() {
        let korean = drawn_without_hangul(Language::Korean, Some("아기 상어"));
        let english = drawn_without_hangul(Language::English, None);
        assert!(korean.fell_back_to_english && korean.lost_its_title);
        assert!(!english.fell_back_to_english && !english.lost_its_title);
        assert!(korean.bytes == english.bytes);
    }

    #[test]
    fn a_title_is_one_line_of_text_whatever_it_holds() {
        let bytes = |title| drawn_without_hangul(Language::English, Some(title)).bytes;
        assert!(bytes("Week\n3🦈\x07\u{202e}") == bytes("Week 3"));
        assert!(bytes("Week 3") != bytes("Week 4"));
    }
}
