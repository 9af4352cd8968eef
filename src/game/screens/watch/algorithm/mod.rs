//! The algorithm view: a search operation by operation, with its queue and its code.

mod boards;
mod code;
mod growth;
mod panel;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    art::Colouring,
    game::{
        jobs::{self, Replied},
        navigation::{Mode, Screen, Searches, VisitPurpose},
        notices::Notice,
        phase::Phase,
        presentation::{
            ColouredBy, MainBoard, PlaybackCommand, Replay, Reveal, SecondSearch, ViewMode,
        },
        profile::CurrentLanguage,
        sim::{self, CellIndex, Timeline},
        ui::PanelSet,
    },
    i18n::say,
    jobs::CountPushes,
    judge::SourceLanguage,
    rules::{DirectionOrder, Method, SearchCost},
};

pub fn plugin(app: &mut App) {
    let screen = (
        panel::show.in_set(PanelSet::Sides).run_if(resource_equals(ViewMode::Normal)),
        boards::show.in_set(PanelSet::Board),
    );
    app.insert_resource(Algorithm {
        searches: None,
        page: AlgorithmPage::Code(SourceLanguage::Python),
        colouring: Colouring::Queue,
    })
    .add_observer(adjust)
    .add_observer(take_count)
    .add_systems(Update, count_runs.in_set(Phase::Follow).run_if(in_state(Mode::Watch)))
    .add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Watch)).run_if(is_open));
}

/// It stays as it is from one level to the next.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Algorithm {
    /// `None` while the view is closed.
    searches: Option<Searches>,
    page: AlgorithmPage,
    colouring: Colouring,
}

/// What the algorithm panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlgorithmPage {
    Code(SourceLanguage),
    Growth,
}

/// An action of the algorithm panel.
#[derive(Event, Clone, Copy, Debug)]
pub enum Adjust {
    Toggle,
    ToggleHeat,
    Search(Method),
    Beside(Option<Method>),
    /// Of whichever board takes the first fish found.
    Order(DirectionOrder),
    Page(AlgorithmPage),
}

/// What all the searches of a board's run cost.
#[derive(Component, Debug)]
struct Cost {
    of: CountPushes,
    /// `None` until it has been counted.
    counted: Option<SearchCost>,
}

pub fn is_open(algorithm: Res<Algorithm>) -> bool {
    algorithm.searches.is_some()
}

pub fn open_if_asked(purpose: Res<VisitPurpose>, mut algorithm: ResMut<Algorithm>) {
    match *purpose {
        VisitPurpose::Watch { searches, .. } => algorithm.searches = searches,
        VisitPurpose::Replay(_) => algorithm.searches = None,
        _ => {}
    }
}

/// A route that is replayed has no searches to show.
fn adjust(
    action: On<Adjust>,
    _greedy: Single<(), (With<MainBoard>, Without<Replay>)>,
    mut algorithm: ResMut<Algorithm>,
    mut commands: Commands,
) {
    let before = algorithm.searches;
    let mut searches = before.unwrap_or_default();
    match *action {
        Adjust::Toggle => {}
        Adjust::ToggleHeat => {
            let is_on = before.is_some() && algorithm.colouring == Colouring::Heat;
            algorithm.colouring = if is_on { Colouring::Queue } else { Colouring::Heat };
        }
        Adjust::Search(method) => searches.main = method,
        Adjust::Beside(method) => searches.beside = method,
        Adjust::Order(order) => {
            for method in [&mut searches.main].into_iter().chain(&mut searches.beside) {
                if let Method::FirstFound(own) = method {
                    *own = order;
                }
            }
        }
        Adjust::Page(page) => algorithm.page = page,
    }
    let closes = before.is_some() && matches!(*action, Adjust::Toggle);
    algorithm.searches = (!closes).then_some(searches);
    commands.run_system_cached(set_boards);
    if algorithm.searches != before {
        commands.trigger(PlaybackCommand::ToSearch);
    }
}

pub fn set_boards(
    mut algorithm: ResMut<Algorithm>,
    main: Single<(Entity, &CellIndex), With<MainBoard>>,
    words: Res<CurrentLanguage>,
    second_search: Option<Single<Entity, With<SecondSearch>>>,
    mut screen: ResMut<Screen>,
    mut commands: Commands,
) {
    let (main, index) = *main;
    let methods = algorithm
        .searches
        .iter_mut()
        .flat_map(|searches| [&mut searches.main].into_iter().chain(&mut searches.beside));
    for method in methods.filter(|method| !method.is_quick_on(index.extent())) {
        *method = Method::default();
        let side = Method::LONGEST_SIDE_FOR_A_STACK;
        commands.trigger(Notice::Passing(say!(words, "search-stack-too-slow", side = side)));
    }
    let Algorithm { searches, colouring, .. } = *algorithm;
    commands
        .entity(main)
        .insert(ColouredBy(colouring))
        .queue(sim::search_by(searches.map(|searches| searches.main)));
    match (searches.and_then(|searches| searches.beside), second_search) {
        (Some(method), Some(second_search)) => {
            commands.entity(*second_search).insert((SecondSearch(method), ColouredBy(colouring)));
        }
        (Some(method), None) => {
            commands.spawn((
                SecondSearch(method),
                ColouredBy(colouring),
                DespawnOnExit(Mode::Watch),
            ));
        }
        (None, Some(second_search)) => commands.entity(*second_search).despawn(),
        (None, None) => {}
    }
    commands.run_schedule(Reveal);
    screen.set_if_neq(searches.map_or(Screen::Mode(Mode::Watch), Screen::Algorithm));
}

fn count_runs(
    boards: Query<(Entity, &Timeline, Option<&Cost>), Changed<Timeline>>,
    mut commands: Commands,
) {
    for (board, timeline, cost) in boards {
        let start = timeline.run().start();
        if let Some(method) = timeline.method()
            && cost.is_none_or(|cost| cost.of.method != method || cost.of.start != *start)
        {
            let task = CountPushes { start: start.clone(), method };
            commands
                .entity(board)
                .insert(Cost { of: task.clone(), counted: None })
                .queue(jobs::start(task));
        }
    }
}

fn take_count(counted: On<Replied<CountPushes>>, mut costs: Query<&mut Cost>) {
    if let Ok(mut cost) = costs.get_mut(counted.entity) {
        cost.counted = Some(counted.reply);
    }
}
