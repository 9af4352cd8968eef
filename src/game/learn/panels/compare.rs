//! Compare: the rules on one side, a mistake on the other.

use bevy::prelude::*;
use bevy_egui::egui::{self, ComboBox, PointerButton, Ui};

use crate::{
    game::{
        learn::{Page, Study, TurnTo, checking::Verdict, compare::MistakenBoard, controls},
        navigation::OpenLevel,
        profile::Preferences,
        ui::{
            Button, Gui, Tone, Watched,
            board::{self, BoardWidget, Staged},
            stats, theme, transport, widgets,
        },
    },
    rules::Sea,
    tutor::{Choice, Fork, Mistake, Report},
    words::{self, Speaks, say},
};

pub fn panel(
    mut gui: ResMut<Gui>,
    watched: Watched,
    mistaken: Option<Single<&MistakenBoard>>,
    (study, verdict, open): (Res<Study>, Res<Verdict>, Res<OpenLevel>),
    settings: Res<Preferences>,
    mut commands: Commands,
) {
    super::panel(&mut gui, Page::Compare, &mut commands, |ui, commands| {
        if let Some((_, report @ Report::Failed(failure))) = &verdict.0
            && failure.board == *open.level().start()
        {
            widgets::bold(ui, &ui.words().report(report), theme::BODY, theme::CORAL);
        } else {
            widgets::bold(ui, &ui.words().level_name(open.level()), theme::LARGE, theme::TEXT);
        }
        let chosen = study.variant.map(|variant| variant.mistake);
        let list = ComboBox::from_id_salt("mistakes")
            .width(ui.available_width() - 4.0)
            .height(420.0)
            .truncate();
        list.selected_text(
            chosen.map_or(say!(ui, "compare-choose"), |mistake| ui.words().mistake_name(mistake)),
        )
        .show_ui(ui, |ui| {
            for mistake in Mistake::all() {
                if ui
                    .selectable_label(Some(mistake) == chosen, ui.words().mistake_name(mistake))
                    .clicked()
                {
                    commands.trigger(TurnTo::Mistake(mistake.usual()));
                }
            }
        });
        let Some(MistakenBoard { variant, fork }) = mistaken.as_deref() else { return };
        let right = watched.board.timeline.run().seconds().to_string();
        let wrong = fork.as_ref().map_or(right.clone(), |fork| words::prediction(fork.result));
        let costs_only = variant.mistake == Mistake::VisitedOnPop;
        let verdict = match fork {
            None if costs_only => say!(ui, "compare-costs-only"),
            None => say!(ui, "compare-no-difference"),
            Some(fork) => say!(
                ui,
                if right == wrong { "compare-part-and-agree" } else { "compare-part" },
                meal = fork.sizes.len()
            ),
        };
        stats::figures(
            ui,
            &[
                (say!(ui, "compare-right"), right, theme::GOLD),
                (say!(ui, "compare-wrong"), wrong, theme::CORAL),
            ],
        );
        widgets::bold(ui, &verdict, theme::BODY, theme::TEXT);
        ui.label(ui.words().mistake_advice(*variant));
        if costs_only {
            Button::of(&controls::SEE_QUEUES)
                .tone(Tone::Primary)
                .width(ui.available_width())
                .act(ui, commands);
            return;
        }
        widgets::muted(ui, say!(ui, "compare-legend"));
        let tone = if fork.is_none() { Tone::Primary } else { Tone::Plain };
        Button::of(&controls::WITNESS).tone(tone).width(ui.available_width()).act(ui, commands);
        transport::pace_if_compact(ui, &settings, commands);
    });
}

pub fn centre(
    mut gui: ResMut<Gui>,
    watched: Watched,
    mistaken: Option<Single<(Staged, &MistakenBoard)>>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    gui.dock("board", |ui| {
        let Some((staged, mistaken)) = mistaken.as_deref() else {
            if let Some(widget) = watched.show(ui, commands) {
                widget.zoom_and_pan(&[PointerButton::Primary], commands);
            }
            return;
        };
        let [(right_room, right_strip), (room, strip)] = side_by_side(ui);
        let shown =
            watched.board.show(ui, (right_room, Some(right_strip)), &watched.seas, commands);
        let widget = BoardWidget::show(ui, room, staged, commands);
        for board in shown.iter().chain([&widget]) {
            board.zoom_and_pan(&[PointerButton::Primary], commands);
        }
        let right = &*watched.board;
        let has_chosen = |fork: &&Fork| {
            right.timeline.now() == fork.second && right.wave.is_none_or(|wave| !wave.spreading)
        };
        match (mistaken.fork.as_ref().filter(has_chosen), watched.seas.sea(staged.entity)) {
            (Some(fork), Some(sea)) => {
                show_fork(&widget, fork, &sea);
                board::caption(ui, strip, &ui.words().choice(fork.wrong), theme::CORAL);
            }
            _ => board::caption(ui, strip, &say!(ui, "compare-same"), theme::MUTED),
        }
    });
}

fn show_fork(widget: &BoardWidget, fork: &Fork, sea: &impl Sea) {
    if let Choice::Eats { cell, .. } = fork.wrong {
        widget.ring(cell, theme::CORAL);
    }
    if widget.side() >= 24.0 {
        for (place, &cell) in fork.queue.iter().enumerate().skip(1) {
            widget.tag(cell, &format!("#{place}"), theme::AQUA, sea.content(cell).fish().is_some());
        }
    }
}

/// Each board's room and its caption's, under a title, kept together in a tall window.
fn side_by_side(ui: &Ui) -> [(egui::Rect, egui::Rect); 2] {
    let free = ui.available_rect_before_wrap();
    // Half a small screen is too narrow for a sentence, so there one is under the other.
    let is_narrow = free.width() < 520.0;
    let captions_height = board::CAPTION_HEIGHT * if is_narrow { 2.0 } else { 1.0 };
    let spare = free.height() - free.width() / 2.0 - board::TITLE_HEIGHT - captions_height;
    let used = free.shrink2(egui::vec2(0.0, (spare / 2.0).max(0.0)));
    let (boards, strips) = used.split_top_bottom_at_y(used.bottom() - captions_height);
    let (first_strip, second_strip) = if is_narrow {
        strips.split_top_bottom_at_fraction(0.5)
    } else {
        strips.split_left_right_at_fraction(0.5)
    };
    let titled = |half, title, colour| board::titled(ui, half, say!(ui, title), colour);
    let (left, right) = boards.split_left_right_at_fraction(0.5);
    [
        (titled(left, "compare-right", theme::GOLD), first_strip),
        (titled(right, "compare-wrong", theme::CORAL), second_strip),
    ]
}
