//! How each search's pushes grow with the side of the board.

use std::sync::LazyLock;

use bevy_egui::egui::{Color32, RichText, Sense, Ui, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, Plot, VLine};

use crate::{
    game::ui::{Device, theme, widgets},
    i18n::{HasWords, count, say},
    rules::{Board, Cell, Content, Count, Extent, Method, Shark, Tracer},
};

const LARGEST_SIDE: u16 = 20;
const BLUE: Color32 = theme::colour([0x2a, 0x7f, 0xd4]);

/// For each method, by the side less one: one search of an empty board, from a corner.
static PUSHES: LazyLock<[Vec<Count>; 5]> = LazyLock::new(|| {
    let shark = Shark::new(Cell::default(), Shark::USUAL_START_SIZE);
    Method::ALL.map(|method| {
        let boards =
            (1..=LARGEST_SIDE).map(|side| Board::filled(Extent::new(side, side), Content::Water));
        boards
            .map(|board| Tracer::default().search(method, &board, &shark, 0).1.cost.pushes)
            .collect()
    })
});

/// Four of the lines lie on each other, so each is thinner than the one beneath.
fn pens(ui: &Ui) -> [(Color32, f32); 5] {
    let own = theme::of(ui);
    [(own.gold, 11.0), (BLUE, 8.0), (own.text, 5.0), (own.coral, 3.0), (own.lilac, 2.0)]
}

/// The figures are for the side that is pointed at, or else the open board's.
pub fn show(ui: &mut Ui, open: Extent) {
    widgets::muted(ui, say!(ui, "growth-title"));
    let height =
        if Device::of(ui).is_compact() { 150.0 } else { (ui.available_height() - 100.0).max(90.0) };
    let plot = Plot::new("growth")
        .height(height)
        .show_grid(false)
        .x_grid_spacer(|input| marks(input, 5))
        .y_grid_spacer(|input| marks(input, 3))
        .y_axis_formatter(|mark, _| count(Count::new(10u128.pow(mark.value as u32))))
        .show_x(false)
        .show_y(false)
        .set_margin_fraction(vec2(0.04, 0.06));
    let plot = plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false);
    let (pens, muted) = (pens(ui), theme::of(ui).muted);
    let shown = plot.show(ui, |plot| {
        let pointed = plot.pointer_coordinate().filter(|_| plot.response().hovered());
        let side = pointed.map_or(open.rows.max(open.cols), |point| point.x.round() as u16);
        let side = side.clamp(1, LARGEST_SIDE);
        plot.vline(VLine::new("", side).color(muted).style(LineStyle::dashed_dense()));
        for (pushes, (colour, width)) in PUSHES.iter().zip(pens) {
            let points =
                (1..).zip(pushes).map(|(side, pushes)| [f64::from(side), pushes.magnitude()]);
            plot.line(Line::new("", points.collect::<Vec<_>>()).color(colour).width(width));
        }
        side
    });
    legend(ui, shown.inner);
}

fn legend(ui: &mut Ui, side: u16) {
    widgets::muted(ui, say!(ui, "growth-at", side = side));
    ui.columns(2, |columns| {
        for (place, method) in Method::ALL.into_iter().enumerate() {
            columns[place % 2].horizontal_wrapped(|ui| {
                let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 6.0), Sense::hover());
                ui.painter().rect_filled(swatch, 2.0, pens(ui)[place].0);
                let pushes = count(PUSHES[place][usize::from(side) - 1]);
                ui.label(
                    RichText::new(format!("{}: {pushes}", ui.words().method_name(method)))
                        .size(13.5),
                );
            });
        }
    });
}

fn marks(GridInput { bounds: (_, most), .. }: GridInput, step: usize) -> Vec<GridMark> {
    let values = (0..=most as u32).step_by(step);
    values.map(|value| GridMark { value: value.into(), step_size: most }).collect()
}
