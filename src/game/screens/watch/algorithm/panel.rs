//! The algorithm view's panel: which searches run, what they cost, and a page about them.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, RichText, Ui};

use super::{Adjust, Algorithm, AlgorithmPage, Cost, code, growth};
use crate::{
    art::{Colouring, Icon},
    game::{
        navigation::Searches,
        presentation::SecondSearch,
        profile::Preferences,
        screens::watch::controls,
        sim::Timeline,
        ui::{
            Bar, Button, Device, DropDown, Gui, Watched, status_panel, theme, transport, widgets,
        },
    },
    i18n::{HasWords, count, say},
    lessons::Listing,
    rules::{DirectionOrder, Method},
};

pub fn show(
    mut gui: ResMut<Gui>,
    watched: Watched,
    costs: Query<(&Timeline, &Cost, Has<SecondSearch>)>,
    (algorithm, settings): (Res<Algorithm>, Res<Preferences>),
    mut commands: Commands,
) {
    let (Some(searches), Some(shark)) = (algorithm.searches, watched.shark()) else { return };
    let commands = &mut commands;
    let width = (gui.free.width() * 0.42).clamp(330.0, 560.0).round();
    // The code needs the room more, and the board and the timeline show these too.
    let has_figures = gui.device().is_compact() || !gui.is_short();
    let page = |ui: &mut Ui, commands: &mut Commands| {
        choose_page(ui, algorithm.page, commands);
        match algorithm.page {
            AlgorithmPage::Code(language) => {
                code::show(ui, searches.main, language, &watched.board, &shark, commands)
            }
            AlgorithmPage::Growth => growth::show(ui, watched.board.on_screen.index.extent()),
        }
    };
    gui.side_panel_of_width(width, Bar::Timeline, |ui| {
        widgets::scrolling_if_compact(ui, "algorithm", |ui| {
            // On a small screen the code comes first, so that it is seen without scrolling.
            let is_compact = Device::of(ui).is_compact();
            if is_compact {
                page(ui, commands);
            }
            choose_search(ui, searches.main, commands);
            ui.label(ui.words().method_lesson(searches.main));
            options(ui, searches, algorithm.colouring, commands);
            if has_figures {
                status_panel::shark_figures(ui, &shark);
            }
            for (timeline, cost, is_second_search) in costs
                .iter()
                .sort_by_key::<Has<SecondSearch>, _>(|&is_second_search| is_second_search)
            {
                whole_run(ui, timeline, cost, is_second_search);
            }
            if is_compact {
                ui.horizontal(|ui| transport::speed(ui, &settings, commands));
            } else {
                page(ui, commands);
            }
        });
    });
}

fn choose_search(ui: &mut Ui, chosen: Method, commands: &mut Commands) {
    let named = Method::ALL.map(|method| (method.id(), ui.words().method_name(method)));
    for row in [&named[..2], &named[2..]] {
        if let Some(Ok(method)) = widgets::worded_choice(ui, row, Some(chosen.id())).map(str::parse)
        {
            commands.trigger(Adjust::Search(method));
        }
    }
}

fn options(ui: &mut Ui, searches: Searches, colouring: Colouring, commands: &mut Commands) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close = Button::icon_of(&controls::ALGORITHM).label(say!(ui, "algorithm-close"));
            close.icon(Icon("close")).act(ui, commands);
            let is_wide = ui.available_width() > 480.0;
            Button::of(&controls::PRESENT).labelled(is_wide).act(ui, commands);
            Button::of(&controls::HEAT_MAP)
                .labelled(is_wide)
                .chosen(colouring == Colouring::Heat)
                .act(ui, commands);
            let mut methods = [searches.main].into_iter().chain(searches.beside);
            if let Some(method) = methods.find(|method| matches!(method, Method::FirstFound(_))) {
                let orders: Vec<_> =
                    DirectionOrder::all().map(|order| (order, ui.words().order(order))).collect();
                if let Some(order) = DropDown::new(say!(ui, "algorithm-order"), 116.0).show(
                    ui,
                    &orders,
                    method.order(),
                ) {
                    commands.trigger(Adjust::Order(order));
                }
            }
            let name = |method| match method {
                Some(method) => {
                    say!(ui, "algorithm-beside", search = ui.words().method_name(method))
                }
                None => say!(ui, "algorithm-alone"),
            };
            let with_own_order = |method: Method| {
                searches.beside.filter(|own| own.id() == method.id()).or(Some(method))
            };
            let others = [None].into_iter().chain(Method::ALL.map(with_own_order));
            let others: Vec<_> = others.map(|method| (method, name(method))).collect();
            if let Some(beside) = DropDown::new(say!(ui, "algorithm-compare"), ui.available_width())
                .show(ui, &others, searches.beside)
            {
                commands.trigger(Adjust::Beside(beside));
            }
        });
    });
}

fn whole_run(ui: &mut Ui, timeline: &Timeline, cost: &Cost, is_second_search: bool) {
    let [pushes, peak] = match cost.counted {
        Some(cost) => [cost.pushes, cost.peak].map(count),
        None => ["…", "…"].map(String::from),
    };
    let search = ui.words().method_name(cost.of.method);
    let seconds = timeline.run().score().seconds;
    let text = say!(
        ui,
        "algorithm-whole-run",
        search = search,
        seconds = seconds,
        pushes = pushes,
        peak = peak
    );
    ui.label(RichText::new(text).color(if is_second_search {
        theme::of(ui).aqua
    } else {
        theme::of(ui).gold
    }));
}

fn choose_page(ui: &mut Ui, chosen: AlgorithmPage, commands: &mut Commands) {
    let code = Listing::LANGUAGES
        .map(|language| (AlgorithmPage::Code(language), language.name().to_owned()));
    let pages: Vec<_> =
        code.into_iter().chain([(AlgorithmPage::Growth, say!(ui, "algorithm-growth"))]).collect();
    if let Some(page) = widgets::worded_choice(ui, &pages, Some(chosen)) {
        commands.trigger(Adjust::Page(page));
    }
}
