//! One step of a person's program: its variables, its search beside the right one, and the buttons that step.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Color32, FontId, Label, Layout, PointerButton, Rect, RichText, ScrollArea, Slider,
    TextFormat, Ui, text::LayoutJob,
};

use crate::{
    art::{
        Icon, Mark,
        palette::{self, Rgb},
    },
    game::{
        presentation::PlaybackCommand,
        screens::learn::stepping::{OwnBoard, Stepper},
        ui::{
            Bar, Button, Device, Gui, access,
            board::{self, BoardWidget, ShownBoard},
            controls,
            queue::{self, QueueStrip},
            theme, transport, widgets,
        },
    },
    i18n::{HasWords, printable, say},
    judge::{Parting, SearchView, Variable},
    rules::QueueEntry,
};

/// With less, the boards need the room more than the queues do.
const ROOM_FOR_QUEUES: f32 = 400.0;

pub fn scrolling_variables(ui: &mut Ui, stepper: &Stepper) {
    ui.add_space(6.0);
    ScrollArea::vertical()
        .id_salt("variables")
        .auto_shrink(false)
        .show(ui, |ui| variables(ui, stepper));
}

/// Numbers share a line, and what the step has changed is lit.
pub fn variables(ui: &mut Ui, stepper: &Stepper) {
    let Stepper { recording, step, .. } = stepper;
    let id = if recording.is_by_line { "steps-after-line" } else { "steps-at-meal" };
    widgets::muted(ui, say!(ui, id, line = stepper.line(), meal = step + 1));
    let colours = theme::of(ui);
    let label = |variable: &Variable| {
        let format = |colour| TextFormat::simple(FontId::monospace(12.0), colour);
        let is_changed = recording.changes(*step, variable);
        let mut job = LayoutJob::default();
        job.append(&format!("{}=", printable(&variable.name)), 0.0, format(colours.muted));
        job.append(
            &printable(&variable.text),
            0.0,
            format(if is_changed { colours.gold } else { colours.text }),
        );
        Label::new(job)
    };
    let (short, long): (Vec<_>, Vec<_>) =
        recording.variables_at(*step).partition(|variable| variable.text.len() <= 10);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = [12.0, 2.0].into();
        ui.spacing_mut().interact_size.y = 14.0;
        ui.horizontal_wrapped(|ui| {
            for variable in short {
                ui.add(label(variable).extend());
            }
        });
        for variable in long {
            ui.add(label(variable).truncate());
        }
    });
}

pub fn bar(mut gui: ResMut<Gui>, stepper: Single<&Stepper>, mut commands: Commands) {
    let commands = &mut commands;
    gui.bottom_bar(Bar::Timeline, |ui| {
        scrubber(ui, &stepper, commands);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            let [back, forward] = match stepper.recording.is_by_line {
                true => ["steps-line-back", "steps-line-forward"],
                false => ["control-meal-back", "control-meal-forward"],
            };
            let has_meals = stepper.recording.is_by_line;
            if has_meals {
                Button::icon_of(&controls::MEAL_BACK).act(ui, commands);
            }
            Button::icon_of(&controls::SECOND_BACK).label(say!(ui, back)).act(ui, commands);
            transport::play_button(ui, stepper.shown_for.is_some(), commands);
            Button::icon_of(&controls::SECOND_FORWARD).label(say!(ui, forward)).act(ui, commands);
            if has_meals {
                Button::icon_of(&controls::MEAL_FORWARD).act(ui, commands);
            }
            let Some((parting, _)) = stepper.recording.parting else { return };
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let button = Button::new(say!(ui, "compare-to-fork")).icon(Icon("flag"));
                if button
                    .labelled(ui.available_width() > 200.0)
                    .enabled(parting != stepper.step)
                    .clicked(ui)
                {
                    commands.trigger(PlaybackCommand::Seek(parting as u64));
                }
            });
        });
    });
    if stepper.shown_for.is_some() {
        gui.ctx.request_repaint();
    }
}

fn scrubber(ui: &mut Ui, stepper: &Stepper, commands: &mut Commands) {
    ui.spacing_mut().interact_size.y = Device::of(ui).target(34.0) - 12.0;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let id = if stepper.recording.is_whole { "steps-count" } else { "steps-count-of-part" };
            let count = say!(ui, id, step = stepper.step + 1, steps = stepper.last() + 1);
            ui.label(RichText::new(count).small().weak());
            ui.spacing_mut().slider_width = ui.available_width() - 8.0;
            let mut step = stepper.step;
            let slider = ui.add(Slider::new(&mut step, 0..=stepper.last()).show_value(false));
            let name = say!(ui, "control-timeline");
            ui.accesskit_node_builder(slider.id, |node| node.set_label(name));
            if step != stepper.step {
                commands.trigger(PlaybackCommand::Seek(step as u64));
            }
        });
    });
}

pub fn centre(
    mut gui: ResMut<Gui>,
    right: Single<(ShownBoard, &Stepper)>,
    own: Single<ShownBoard, With<OwnBoard>>,
    mut commands: Commands,
) {
    let (right, stepper) = &*right;
    let moment = &stepper.moment;
    gui.dock("board", |ui| {
        let free = ui.available_rect_before_wrap();
        let has_queues = stepper.recording.has_a_queue() && free.height() >= ROOM_FOR_QUEUES;
        let queues = if has_queues { 2.0 * queue::HEIGHT } else { 0.0 };
        let used = board::room_for_two(free, board::caption_height(ui) + queues);
        let (above, caption) =
            used.split_top_bottom_at_y(used.bottom() - board::caption_height(ui) - 12.0);
        let (boards, strips) = above.split_top_bottom_at_y(above.bottom() - queues);
        let rooms: [Rect; 2] = boards.split_left_right_at_fraction(0.5).into();
        let strips: [Rect; 2] = strips.split_top_bottom_at_fraction(0.5).into();
        let parting = stepper.recording.parting.as_ref().filter(|(step, _)| *step == stepper.step);
        let own_colour = if parting.is_some() { palette::CORAL } else { palette::GOLD };
        let own_title =
            if moment.has_own_size { "compare-yours" } else { "steps-yours-with-rules-size" };
        let sides = [
            (
                &moment.right,
                ["compare-right", "steps-right-queue"],
                theme::of(ui).gold,
                palette::GOLD,
            ),
            (&moment.own, [own_title, "steps-own-queue"], theme::of(ui).coral, own_colour),
        ];
        for (side, (view, [title, queue], ink, colour)) in sides.into_iter().enumerate() {
            let room = board::titled(ui, rooms[side], say!(ui, title), ink);
            let widget = match side {
                0 => BoardWidget::show(ui, room, right, &mut commands),
                _ => BoardWidget::show(ui, room, &own, &mut commands),
            };
            widget.zoom_and_pan(&[PointerButton::Primary], &mut commands);
            widget.mark_all(marks(view, colour));
            if let (1, Some((_, Parting::Start { cell, .. }))) = (side, parting) {
                widget.mark(Mark::Frame(*cell, palette::CORAL, 3.0));
            }
            if has_queues {
                show_queue(
                    ui,
                    strips[side],
                    &widget,
                    view,
                    (say!(ui, queue), theme::ink(ui, colour)),
                );
            }
        }
        let (sentence, accent) = sentence(ui, stepper);
        let caption = board::caption(ui, caption, &sentence, accent);
        if stepper.shown_for.is_none() {
            access::announce(&caption);
        }
    });
}

fn sentence(ui: &Ui, stepper: &Stepper) -> (String, Color32) {
    let own = &stepper.moment.own;
    let taken = own.taken.and_then(|place| own.queue.as_ref()?.get(place));
    match (&stepper.recording.parting, own.eats, taken) {
        (Some((step, parting)), ..) if *step == stepper.step => {
            (ui.words().parting(parting), theme::of(ui).coral)
        }
        (_, Some(cell), _) => (say!(ui, "steps-eats", cell = cell.to_string()), theme::of(ui).gold),
        (_, _, Some(cell)) => {
            (say!(ui, "steps-takes", cell = cell.to_string()), theme::of(ui).gold)
        }
        _ => (say!(ui, "steps-line", line = stepper.line()), theme::of(ui).muted),
    }
}

/// `colour` is for what this step takes or eats.
fn marks(view: &SearchView, colour: Rgb) -> Vec<Mark> {
    let label = |&(cell, distance, is_right): &(_, i64, bool)| {
        Mark::label(
            cell,
            distance.to_string(),
            if is_right { palette::TEXT } else { palette::CORAL },
        )
    };
    let queue = view.queue.as_deref().unwrap_or_default();
    let mut marks: Vec<Mark> =
        queue.iter().map(|&cell| Mark::Frame(cell, palette::TEXT, 1.5)).collect();
    marks.extend(view.taken.map(|place| Mark::Frame(queue[place], colour, 4.0)));
    marks.extend(view.eats.map(|cell| Mark::Ring(cell, colour)));
    marks.extend(view.distances.iter().map(label));
    marks
}

fn show_queue(
    ui: &Ui,
    room: Rect,
    widget: &BoardWidget,
    view: &SearchView,
    (title, colour): (String, Color32),
) {
    let distance = |cell| {
        view.distances
            .iter()
            .find(|entry| entry.0 == cell)
            .and_then(|entry| u32::try_from(entry.1).ok())
    };
    let cells = view.queue.as_deref().unwrap_or_default();
    let entries: Vec<QueueEntry> = cells
        .iter()
        .map(|&cell| QueueEntry { distance: distance(cell).unwrap_or_default(), cell })
        .collect();
    let strip = QueueStrip {
        title,
        figures: String::new(),
        entries: &entries,
        has_distances: cells.iter().all(|&cell| distance(cell).is_some()),
        newest: None,
        taken: view.taken.map(|place| (cells[place], colour)),
        if_empty: say!(ui, if view.queue.is_some() { "queue-empty" } else { "steps-no-search" }),
    };
    strip.show(ui, room, widget, None, &view.position.board);
}
