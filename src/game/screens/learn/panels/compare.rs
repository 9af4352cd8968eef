//! Compare: the rules on one side, a mistake on the other.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Ui};

use super::report;
use crate::{
    art::{Overlay, Wording},
    game::{
        navigation::OpenLevel,
        presentation::PlaybackCommand,
        profile::Preferences,
        screens::learn::{
            LearnPage, TurnTo,
            checking::{Checking, Verdict},
            compare::WrongBoard,
            controls,
        },
        ui::{
            Bar, Button, DropDown, Gui, Tone, Watched,
            board::{self, BoardWidget, ShownBoard},
            status_panel, theme, transport, widgets,
        },
    },
    i18n::{self, HasWords, say},
    mistakes::{ComparedShark, Mistake, Variant},
    rules::Shark,
};

/// The id of the message that names the second board.
fn heading(wrong: &WrongBoard) -> &'static str {
    match (&wrong.shark, &wrong.own) {
        (ComparedShark::Mistaken(_), _) => "compare-wrong",
        (_, Some(own)) if own.is_a_guess => "compare-guess",
        _ => "compare-yours",
    }
}

pub fn panel(
    mut gui: ResMut<Gui>,
    watched: Watched,
    (wrong, checking): (Option<Single<&WrongBoard>>, Option<Single<&Checking>>),
    (verdict, open, settings): (Res<Verdict>, Res<OpenLevel>, Res<Preferences>),
    mut commands: Commands,
) {
    let judged = verdict.about(open.level().start());
    super::panel(&mut gui, (LearnPage::Compare, Bar::Timeline), &mut commands, |ui, commands| {
        match (judged, checking) {
            (Some((judged, failure)), _) => {
                report::headline(ui, &judged.report);
                report::observed(ui, failure);
            }
            (None, Some(checking)) if verdict.0.is_none() => {
                report::progress(ui, &checking, commands)
            }
            (None, _) => {
                widgets::bold(
                    ui,
                    &ui.words().level_name(open.level()),
                    theme::LARGE,
                    theme::of(ui).text,
                );
            }
        }
        choose_mistake(ui, wrong.as_ref().map(|wrong| &wrong.shark), commands);
        if let Some(wrong) = wrong {
            let right = watched.board.timeline.run().seconds();
            figures(ui, &wrong, right);
            explain(ui, &wrong, wrong.shark.fits(open.level().start()), commands);
        }
        if let Some((_, failure)) = judged {
            report::copy_input(ui, failure, commands);
            Button::of(&controls::CHECK_AGAIN).filling(ui).act(ui, commands);
        }
        transport::pace_if_compact(ui, &settings, commands);
    });
}

fn choose_mistake(ui: &mut Ui, chosen: Option<&ComparedShark>, commands: &mut Commands) {
    let chosen = chosen.and_then(ComparedShark::variant);
    let name =
        chosen.map_or(say!(ui, "compare-choose"), |variant| ui.words().variant_name(variant));
    let mistakes: Vec<_> =
        Mistake::all().map(|mistake| (Some(mistake), ui.words().mistake_name(mistake))).collect();
    let list = DropDown::new(say!(ui, "compare-choose"), ui.available_width() - 4.0).showing(name);
    if let Some(Some(mistake)) = list.show(ui, &mistakes, chosen.and_then(Variant::only_mistake)) {
        commands.trigger(TurnTo::Compare(ComparedShark::Mistaken(mistake.usual())));
    }
}

fn figures(ui: &mut Ui, wrong: &WrongBoard, right: u64) {
    let own_answer = match (&wrong.own, &wrong.divergence) {
        (Some(own), _) => own.response.number().map_or("–".into(), |got| got.to_string()),
        // Its meals do not say what it printed.
        (None, _) if wrong.shark.variant().is_none() => "–".into(),
        (None, Some(divergence)) => i18n::prediction(divergence.result),
        (None, None) => right.to_string(),
    };
    let agree = own_answer == right.to_string();
    let own = (say!(ui, heading(wrong)), own_answer, theme::of(ui).coral);
    status_panel::figures(
        ui,
        &[(say!(ui, "compare-right"), right.to_string(), theme::of(ui).gold), own],
    );
    if let Some(divergence) = &wrong.divergence {
        let parting = say!(
            ui,
            if agree { "compare-part-and-agree" } else { "compare-part" },
            meal = divergence.shared_meals + 1
        );
        widgets::bold(ui, &parting, theme::BODY, theme::of(ui).text);
    }
}

fn explain(ui: &mut Ui, wrong: &WrongBoard, fits: bool, commands: &mut Commands) {
    let width = ui.available_width();
    let variant = wrong.shark.variant();
    let mistake = variant.and_then(|variant| variant.only_mistake());
    if wrong.divergence.is_none() {
        let why_not = match variant {
            _ if !fits => "compare-does-not-fit",
            _ if mistake.is_some_and(Mistake::is_about_cost) => "compare-costs-only",
            Some(_) => "compare-no-difference",
            None => "compare-same-meals",
        };
        ui.label(say!(ui, why_not));
    }
    if let Some(variant) = variant {
        ui.label(ui.words().mistake_advice(variant));
    }
    if let Some(divergence) = &wrong.divergence {
        if divergence.queue.len() > 1 {
            widgets::muted(ui, say!(ui, "compare-legend"));
        }
        if Button::new(say!(ui, "compare-to-fork")).width(width).clicked(ui) {
            commands.trigger(PlaybackCommand::Seek(divergence.second));
        }
    }
    let tone = if wrong.divergence.is_none() { Tone::Primary } else { Tone::Plain };
    match mistake {
        Some(Mistake::VisitedOnPop) => {
            Button::of(&controls::SEE_QUEUES).tone(tone).width(width).act(ui, commands)
        }
        Some(Mistake::SearchPerFish) => {}
        _ if variant.is_some() => {
            Button::of(&controls::WITNESS).tone(tone).width(width).act(ui, commands)
        }
        _ => {}
    }
}

pub fn centre(
    mut gui: ResMut<Gui>,
    watched: Watched,
    wrong: Option<Single<(ShownBoard, &WrongBoard)>>,
    (verdict, open): (Res<Verdict>, Res<OpenLevel>),
    mut commands: Commands,
) {
    let commands = &mut commands;

    gui.dock("board", |ui| {
        let Some((on_screen, wrong)) = wrong.as_deref() else {
            let (mut room, strip) = board::with_caption(ui);
            // Beside a verdict, it could be taken for the program's run.
            if verdict.about(open.level().start()).is_some() {
                room = board::titled(ui, room, say!(ui, "compare-right"), theme::of(ui).gold);
            }
            if let Some(widget) =
                watched.board.show(ui, (room, Some(strip)), &watched.reader, commands)
            {
                widget.zoom_and_pan(&[PointerButton::Primary], commands);
            }
            return;
        };
        let [(right_room, right_strip), (room, strip)] = side_by_side(ui, heading(wrong));
        let shown =
            watched.board.show(ui, (right_room, Some(right_strip)), &watched.reader, commands);
        let widget = BoardWidget::show(ui, room, on_screen, commands);
        for board in shown.iter().chain([&widget]) {
            board.zoom_and_pan(&[PointerButton::Primary], commands);
        }
        let Some(shark) = watched.reader.shark(on_screen.entity) else {
            return;
        };
        let now = watched.board.timeline.now();
        let is_searching = watched.board.wave.is_some_and(|wave| wave.spreading);
        let (sentence, accent) = match &wrong.divergence {
            Some(divergence) if now == divergence.second && !is_searching => {
                let Overlay { marks, caption } = Overlay::of_divergence(divergence);
                widget.mark_all(marks);
                (ui.words().phrase(&caption), theme::ink(ui, caption.accent()))
            }
            Some(divergence) if now > divergence.second => {
                (on_its_own(ui, wrong, &shark), theme::of(ui).coral)
            }
            _ => (say!(ui, "compare-same"), theme::of(ui).muted),
        };
        watched.board.caption(ui, strip, &sentence, accent);
    });
}

/// Of a person's shark only the meals are seen, and perhaps the size.
fn on_its_own(ui: &Ui, wrong: &WrongBoard, shark: &Shark) -> String {
    let known_sizes = wrong.own.as_ref().map_or(0, |own| own.own_sizes().len());
    let id = match wrong.shark {
        ComparedShark::Mistaken(_) => "compare-on-its-own",
        ComparedShark::Eating(_) if (shark.eaten as usize) < known_sizes => "compare-own-size",
        ComparedShark::Eating(_) => "compare-rules-size",
    };
    say!(ui, id, seconds = shark.seconds, eaten = shark.eaten, size = shark.size)
}

/// Each board's room and its caption's, under a title, kept together in a tall window.
fn side_by_side(ui: &Ui, second_title: &str) -> [(egui::Rect, egui::Rect); 2] {
    let free = ui.available_rect_before_wrap();
    // Half a small screen is too narrow for a sentence, so there one is under the other.
    let is_narrow = free.width() < 520.0;
    let captions_height = board::caption_height(ui) * if is_narrow { 2.0 } else { 1.0 };
    let used = board::room_for_two(free, captions_height);
    let (boards, strips) = used.split_top_bottom_at_y(used.bottom() - captions_height);
    let (first_strip, second_strip) = if is_narrow {
        strips.split_top_bottom_at_fraction(0.5)
    } else {
        strips.split_left_right_at_fraction(0.5)
    };
    let titled = |half, title, colour| board::titled(ui, half, say!(ui, title), colour);
    let (left, right) = boards.split_left_right_at_fraction(0.5);
    [
        (titled(left, "compare-right", theme::of(ui).gold), first_strip),
        (titled(right, second_title, theme::of(ui).coral), second_strip),
    ]
}
