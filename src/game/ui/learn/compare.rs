//! Compare: the rules on one side, a mistake on the other.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, ComboBox, PointerButton, Ui},
};

use crate::{
    game::{
        modes::{
            Mode,
            learn::{Page, Study, TurnTo, checking::Checking, compare::MistakenBoard, on_page},
            library::Current,
        },
        stage::Placement,
        ui::{
            Gui, Pane,
            board::{self, BoardWidget},
            controls, stats, theme,
            watch::{Watched, hunt_board},
            widgets::{self, Button, Tone},
        },
    },
    rules::Sea,
    tutor::{Choice, Fork, Mistake, Report},
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    let screen =
        (panel.in_set(Pane::Sides).run_if(on_page(Page::Compare)), centre.in_set(Pane::Board));
    app.add_systems(
        EguiPrimaryContextPass,
        screen.run_if(in_state(Mode::Learn).and_then(not(on_page(Page::Lessons)))),
    );
}

fn panel(
    mut gui: ResMut<Gui>,
    watched: Watched,
    mistaken: Option<Single<&MistakenBoard>>,
    (study, checking, current): (Res<Study>, Res<Checking>, Res<Current>),
    mut commands: Commands,
) {
    super::panel(&mut gui, Page::Compare, &mut commands, |ui, commands| {
        if let Some(report @ Report::Failed(failure)) = &checking.report
            && failure.board == *current.level.start()
        {
            widgets::bold(ui, &words::report(report), theme::BODY, theme::CORAL);
        } else {
            widgets::bold(ui, &words::level_name(&current.level), theme::LARGE, theme::TEXT);
        }
        let chosen = study.variant.map(|variant| variant.mistake);
        let list = ComboBox::from_id_salt("mistakes")
            .width(ui.available_width() - 4.0)
            .height(420.0)
            .truncate();
        list.selected_text(chosen.map_or(say!("compare-choose"), words::mistake_name)).show_ui(
            ui,
            |ui| {
                for mistake in Mistake::all() {
                    if ui
                        .selectable_label(Some(mistake) == chosen, words::mistake_name(mistake))
                        .clicked()
                    {
                        commands.trigger(TurnTo::Mistake(mistake.usual()));
                    }
                }
            },
        );
        let Some(MistakenBoard { variant, fork }) = mistaken.as_deref() else { return };
        let right = watched.board.timeline.run().seconds().to_string();
        let wrong = fork.as_ref().map_or(right.clone(), |fork| words::prediction(fork.result));
        let verdict = match fork {
            None => say!("compare-no-difference"),
            Some(fork) => say!(
                if right == wrong { "compare-part-and-agree" } else { "compare-part" },
                meal = fork.sizes.len()
            ),
        };
        stats::figures(
            ui,
            &[
                (say!("compare-right"), right, theme::GOLD),
                (say!("compare-wrong"), wrong, theme::CORAL),
            ],
        );
        widgets::bold(ui, &verdict, theme::BODY, theme::TEXT);
        ui.label(words::mistake_advice(*variant));
        widgets::muted(ui, say!("compare-legend"));
        let tone = if fork.is_none() { Tone::Primary } else { Tone::Plain };
        Button::of(&controls::WITNESS).tone(tone).width(ui.available_width()).act(ui, commands);
    });
}

fn centre(
    mut gui: ResMut<Gui>,
    watched: Watched,
    mistaken: Option<Single<(Entity, &MistakenBoard, &Placement)>>,
    mut commands: Commands,
) {
    let commands = &mut commands;
    gui.dock("board", |ui| {
        let Some((entity, mistaken, placement)) = mistaken.map(Single::into_inner) else {
            return hunt_board(ui, &watched, commands)
                .map(|widget| widget.zoom_and_pan(&[PointerButton::Primary], commands));
        };
        let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.5);
        hunt_board(&mut titled(ui, left, say!("compare-right"), theme::GOLD), &watched, commands);

        let ui = &mut titled(ui, right, say!("compare-wrong"), theme::CORAL);
        let (room, strip) = board::with_caption(ui);
        let widget = BoardWidget::show(ui, room, entity, placement, commands);
        let (board, sea) = (&*watched.board, watched.seas.sea(entity)?);
        let has_chosen = |fork: &&Fork| {
            board.timeline.now() == fork.second && board.wave.is_none_or(|wave| !wave.spreading)
        };
        match mistaken.fork.as_ref().filter(has_chosen) {
            None => board::caption(ui, strip, &say!("compare-same"), theme::MUTED),
            Some(fork) => {
                if let Choice::Eats { cell, .. } = fork.wrong {
                    widget.ring(cell, theme::CORAL);
                }
                for (place, &cell) in
                    fork.queue.iter().enumerate().skip(1).filter(|_| widget.side() >= 24.0)
                {
                    widget.tag(
                        cell,
                        &format!("#{place}"),
                        theme::AQUA,
                        sea.content(cell).fish().is_some(),
                    );
                }
                board::caption(ui, strip, &words::choice(fork.wrong), theme::CORAL);
            }
        }
        None
    });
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
