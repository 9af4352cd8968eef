//! Choosing what to export.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::DragValue};

use super::{
    Gui, Pane,
    widgets::{self, Button, Tone},
};
use crate::{
    game::{
        modes::{
            MainBoard,
            dialog::{Dialog, FilePurpose, Show},
        },
        sim::{Pilot, Timeline},
    },
    picture::{Medium, TooLong},
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, choose.in_set(Pane::Above));
}

fn choose(
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    timeline: Single<&Timeline, With<MainBoard>>,
    mut commands: Commands,
) {
    let Dialog::Export(before) = *dialog else { return };
    let (mut cut, end) = (before, timeline.run().seconds());
    widgets::dialog(&gui.ctx, &say!("control-export"), 400.0, &mut commands, |ui, commands| {
        if let Some(medium) = widgets::choice(
            ui,
            &[(Medium::Gif, "export-gif"), (Medium::Png, "export-png")],
            Some(cut.medium),
        ) {
            (cut.medium, cut.from) =
                (medium, if medium == Medium::Png { timeline.now() } else { 0 });
        }
        ui.horizontal(|ui| {
            ui.label(say!(if cut.medium == Medium::Gif {
                "export-seconds"
            } else {
                "export-second"
            }));
            ui.add(DragValue::new(&mut cut.from).range(0..=end));
            if cut.medium == Medium::Gif {
                ui.label("–");
                ui.add(
                    DragValue::new(&mut cut.to)
                        .range(cut.from..=end.min(cut.from + TooLong::MOST_SECONDS)),
                );
            }
        });
        if cut.medium == Medium::Gif && end > TooLong::MOST_SECONDS {
            widgets::muted(ui, say!("export-too-long", most = TooLong::MOST_SECONDS));
        }
        if timeline.pilot() == Pilot::Greedy {
            widgets::checkbox(ui, &mut cut.shows_search, say!("control-wave"));
        }
        if Button::new(say!("control-save-as"))
            .tone(Tone::Primary)
            .width(ui.available_width())
            .clicked(ui)
        {
            commands.trigger(Show(Dialog::PickFile(FilePurpose::Picture(cut))));
        } else if cut != before {
            commands.trigger(Show(Dialog::Export(cut)));
        }
    });
}
