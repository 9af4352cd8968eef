//! The colours of code. `web/src/editor/look.js` has the same.

use bevy_egui::egui::{FontId, TextFormat, Ui, text::LayoutJob};

use crate::{
    game::ui::theme,
    judge::{
        SourceLanguage,
        lexer::{TokenKind, is_keyword, tokens},
    },
};

/// It is not wrapped. Code in no known language is plain.
pub fn coloured(ui: &Ui, code: &str, language: Option<SourceLanguage>, size: f32) -> LayoutJob {
    let colours = theme::of(ui);
    let mut job = LayoutJob::default();
    let mut write = |text: &str, colour| {
        job.append(text, 0.0, TextFormat::simple(FontId::monospace(size), colour))
    };
    let mut written = 0;
    for (token, language) in language
        .into_iter()
        .flat_map(|language| tokens(code, language).into_iter().map(move |token| (token, language)))
    {
        let colour = match token.kind {
            TokenKind::Comment => colours.muted,
            TokenKind::Quoted { .. } => colours.lilac,
            TokenKind::Word if token.text.starts_with(|first: char| first.is_ascii_digit()) => {
                colours.coral
            }
            TokenKind::Word if is_keyword(token.text, language) => colours.aqua,
            TokenKind::Word | TokenKind::Sign => continue,
        };
        write(&code[written..token.place], colours.text);
        write(token.text, colour);
        written = token.place + token.text.len();
    }
    write(&code[written..], colours.text);
    job
}
