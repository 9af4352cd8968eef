//! Compare: the rules on one side, a mistake on the other.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, ComboBox, PointerButton, Ui};

use crate::{
    game::{
        learn::{Page, Study, TurnTo, checking::Verdict, compare::MistakenBoard, controls},
        navigation::OpenLevel,
        ui::{
            Button, Gui, Tone, Watched,
            board::{self, BoardWidget, Staged},
            stats, theme, widgets,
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
        let verdict = match fork {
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
        widgets::muted(ui, say!(ui, "compare-legend"));
        let tone = if fork.is_none() { Tone::Primary } else { Tone::Plain };
        Button::of(&controls::WITNESS).tone(tone).width(ui.available_width()).act(ui, commands);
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
        let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.5);
        watched.show(&mut titled(ui, left, say!(ui, "compare-right"), theme::GOLD), commands);
        let ui = &mut titled(ui, right, say!(ui, "compare-wrong"), theme::CORAL);
        let (room, strip) = board::with_caption(ui);
        let widget = BoardWidget::show(ui, room, staged, commands);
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

/// Room for one board under its title, kept together in a tall window.
fn titled(ui: &mut Ui, half: egui::Rect, title: String, colour: Color32) -> Ui {
    let half =
        half.shrink2(egui::vec2(0.0, ((half.height() - half.width() - 80.0) / 2.0).max(0.0)));
    let (heading, rest) = half.split_top_bottom_at_y(half.top() + 34.0);
    widgets::paint_bold_text(
        ui.painter(),
        heading.center_bottom(),
        Align2::CENTER_BOTTOM,
        title,
        theme::LARGE,
        colour,
    );
    ui.new_child(egui::UiBuilder::new().max_rect(rest))
}
