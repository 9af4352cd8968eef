//! The person's code: beside the board on a wide screen, and in its place on a narrow one.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Layout, Panel, Ui};

use super::steps;
use crate::{
    art::Icon,
    game::{
        screens::learn::{
            checking::Verdict,
            code_draft::{ChangeCode, TypedCode},
            code_view::{CodeView, ShowCode},
            controls,
            stepping::Stepper,
            submitting::{CheckSettings, Submit},
        },
        ui::{Button, CodeEditor, CopyText, DropDown, Gui, Tone, theme, widgets},
    },
    i18n::say,
    judge::SourceLanguage,
    platform::{IS_BROWSER, LineMark},
};

/// Less than this has no room for the code, two boards and the verdict.
const WIDE: f32 = 1100.0;
const VARIABLES_HEIGHT: f32 = 150.0;
/// A longer text would make every frame slow. It can still be checked.
const MOST_BYTES: usize = 200_000;

/// What the editor shows.
#[derive(SystemParam)]
pub struct Code<'w, 's> {
    typed: Res<'w, TypedCode>,
    view: Res<'w, CodeView>,
    limits: Res<'w, CheckSettings>,
    verdict: Res<'w, Verdict>,
    stepper: Option<Single<'w, 's, &'static Stepper>>,
    focus_requests: Local<'s, u32>,
}

pub fn is_wide(gui: &Gui) -> bool {
    !gui.device().is_compact() && gui.ctx.content_rect().width() >= WIDE
}

pub fn is_board_shown(gui: Res<Gui>, view: Res<CodeView>) -> bool {
    is_wide(&gui) || !view.covers_the_board
}

pub fn panel(mut gui: ResMut<Gui>, mut code: Code, mut commands: Commands) {
    let commands = &mut commands;
    let frame = theme::panel(gui.device());
    if is_wide(&gui) {
        let width = (0.37 * gui.ctx.content_rect().width()).min(640.0).round();
        let panel = Panel::left("code").frame(frame).resizable(false).exact_size(width);
        gui.dock_panel("code", |ui| {
            panel.show(ui, |ui| {
                if let Some(stepper) = &code.stepper {
                    let below = Panel::bottom("variables")
                        .frame(default())
                        .resizable(false)
                        .show_separator_line(false);
                    below
                        .exact_size(VARIABLES_HEIGHT)
                        .show(ui, |ui| steps::scrolling_variables(ui, stepper));
                }
                code.show(ui, commands);
            });
        });
        return;
    }
    let is_shown = code.view.covers_the_board;
    let mut panel = Panel::top("code").frame(frame).resizable(false);
    panel = panel.exact_size(if is_shown {
        gui.free.height()
    } else {
        gui.device().target(28.0) + frame.inner_margin.sum().y
    });
    gui.dock("code", |ui| {
        panel.frame(frame.fill(theme::of(ui).panel)).show(ui, |ui| {
            let views = [(true, "learn-code"), (false, "learn-board")];
            if let Some(is_shown) = widgets::choice(ui, &views, Some(is_shown)) {
                commands.trigger(ShowCode::OnANarrowScreen(is_shown));
            }
            if is_shown {
                code.show(ui, commands);
            }
        });
    });
}

impl Code<'_, '_> {
    fn show(&mut self, ui: &mut Ui, commands: &mut Commands) {
        self.toolbar(ui, commands);
        if self.typed.text().len() > MOST_BYTES {
            widgets::muted(ui, say!(ui, "learn-too-long"));
            return;
        }
        let marks = self.marks();
        let editor = CodeEditor {
            name: &say!(ui, "learn-your-code"),
            hint: &say!(ui, "learn-paste-how"),
            language: self.limits.language.or(self.typed.language),
            revision: self.typed.revision,
            reveal: self.view.reveal.filter(|_| !marks.is_empty()),
            marks,
            takes_focus: *self.focus_requests != self.view.focus_requests,
        };
        *self.focus_requests = self.view.focus_requests;
        let mut text = self.typed.text().to_owned();
        let is_submitted = editor.show(ui, &mut text);
        if text != self.typed.text() {
            commands.trigger(ChangeCode::Edit(text));
        }
        if is_submitted {
            controls::CHECK_AGAIN.fire(ui.ctx(), commands);
        }
    }

    /// None once the code has been edited, since its lines may have moved.
    fn marks(&self) -> Vec<(usize, LineMark)> {
        let Some(judged) =
            self.verdict.0.as_ref().filter(|judged| judged.text == self.typed.text())
        else {
            return Vec::new();
        };
        let running = self.stepper.as_ref().map(|stepper| (stepper.line(), LineMark::Running));
        let faulty = judged.mend().map(|mend| mend.line).or(judged.report.error_message.line);
        running.into_iter().chain(faulty.map(|line| (line, LineMark::Faulty))).collect()
    }

    fn toolbar(&self, ui: &mut Ui, commands: &mut Commands) {
        let has_code = !self.typed.is_empty();
        let is_roomy = ui.available_width() > 420.0;
        ui.horizontal(|ui| {
            let check = Button::of(&controls::CHECK_AGAIN)
                .label(say!(ui, "learn-check-it"))
                .icon(Icon("play"));
            check
                .tone(Tone::Primary)
                .labelled(ui.available_width() > 330.0)
                .enabled(has_code)
                .act(ui, commands);
            Button::of(&controls::CHOOSE_SOLUTION).labelled(is_roomy).act(ui, commands);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                if !IS_BROWSER {
                    Button::icon_of(&controls::SAVE_CODE).enabled(has_code).act(ui, commands);
                }
                if Button::named_icon(say!(ui, "learn-copy-code"), Icon("copy"))
                    .enabled(has_code)
                    .clicked(ui)
                {
                    commands.trigger(CopyText::new(self.typed.text().into(), ui.ctx()));
                }
                self.choose_language(ui, commands);
            });
        });
    }

    fn choose_language(&self, ui: &mut Ui, commands: &mut Commands) {
        let any = say!(ui, "learn-any-language");
        let name =
            |language: Option<SourceLanguage>| language.map_or(&*any, |language| language.name());
        let shown = self
            .limits
            .language
            .or(self.typed.language)
            .map_or(say!(ui, "learn-language"), |language| language.name().into());
        let options = [None].into_iter().chain(SourceLanguage::ALL.map(Some));
        let options: Vec<_> =
            options.map(|language| (language, name(language).to_owned())).collect();
        let list = DropDown::new(say!(ui, "learn-language"), ui.available_width().min(104.0))
            .showing(shown);
        if let Some(language) = list.show(ui, &options, self.limits.language) {
            commands.trigger(Submit::SetCheckSettings(CheckSettings { language, ..*self.limits }));
        }
    }
}
