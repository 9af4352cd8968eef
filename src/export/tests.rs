use std::cell::RefCell;

use super::{runs::ExportedRuns, *};
use crate::{
    Level,
    art::{Fonts, Phrase, Wording},
    level::catalogue,
    mistakes::{ComparedShark::Mistaken, Decision, Mistake},
    rules::{Cell, Count, DirectionOrder, Method, Run},
};

/// It keeps what it is asked to word.
#[derive(Default)]
struct Transcript(RefCell<Vec<Phrase>>);

impl Wording for Transcript {
    fn phrase(&self, phrase: &Phrase) -> String {
        self.0.borrow_mut().push(phrase.clone());
        "Words".into()
    }
}

fn example_4() -> Level {
    catalogue::all().find(|builtin| builtin.id == "example-4").unwrap().level()
}

fn open_water(rows: usize, cols: usize) -> Level {
    let mut lines = vec![".".repeat(cols); rows];
    lines[0].replace_range(..1, "S");
    format!("(rows: {lines:?})").parse().unwrap()
}

fn animation(level: &Level, method: Method, options: ExportOptions) -> Animation {
    let mut run = Run::new(level.start().clone());
    run.finish_by(method, |_, _| ());
    Animation {
        run,
        method: Some(method),
        format: ImageFormat::Png,
        seconds: 0..=u64::MAX,
        options,
        still: None,
    }
}

fn encode(animation: &Animation) -> Result<Vec<u8>, ExportError> {
    animation.encode(&Transcript::default(), &Fonts::new(&[]), |_, _| true)
}

#[test]
fn the_caption_gives_each_meals_reason_throughout_its_swim_and_then_the_ending() {
    let animation = animation(&example_4(), Method::Rings, ExportOptions::default());
    let runs = ExportedRuns::of(&animation);
    let caption = |second| runs.boards(second)[0].frame(usize::MAX).caption.clone();
    for second in 0..60 {
        let next = animation.run.meals()[animation.run.meals_by(second).len()].cell();
        assert!(matches!(caption(second), Some(Phrase::Reason(reason)) if reason.cell == next));
    }
    assert!(matches!(caption(60), Some(Phrase::Ending(_))));
}

#[test]
fn a_persons_route_is_given_no_reasons() {
    let mut animation = animation(&example_4(), Method::Rings, ExportOptions::default());
    animation.method = None;
    let transcript = Transcript::default();
    animation.encode(&transcript, &Fonts::new(&[]), |_, _| true).unwrap();
    assert_eq!(transcript.0.take(), [Phrase::Size, Phrase::Eaten, Phrase::Seconds]);
}

#[test]
fn a_mistake_keeps_in_step_until_the_last_frame_of_its_divergence() {
    let beside = Some(Beside::Mistake(Mistaken(Mistake::DirectionOrder.usual())));
    let animation = animation(
        &example_4(),
        Method::Rings,
        ExportOptions { beside, ..ExportOptions::default() },
    );
    assert_eq!(animation.last_second(), 10);
    let boards = ExportedRuns::of(&animation).boards(10);
    let (last, earlier) = boards[1].frames.split_last().unwrap();
    assert_eq!(boards[0].frames.len(), boards[1].frames.len());
    assert!(earlier.iter().all(|frame| frame.caption == Some(Phrase::SameSoFar)));
    let choice = Decision::Eats { cell: Cell::new(1, 1), distance: 2 };
    assert_eq!(last.caption, Some(Phrase::Choice(choice)));
}

#[test]
fn the_mistaken_shark_has_its_own_size() {
    let beside = Some(Beside::Mistake(Mistaken(Mistake::StartsAtOne.usual())));
    let animation = animation(
        &example_4(),
        Method::Rings,
        ExportOptions { beside, ..ExportOptions::default() },
    );
    let boards = ExportedRuns::of(&animation).boards(0);
    assert_eq!([0, 1].map(|board| boards[board].scene.position.shark.size), [2, 1]);
}

#[test]
fn two_searches_run_until_the_slower_has_finished() {
    let options =
        ExportOptions { beside: Some(Beside::Search(Method::Rings)), ..ExportOptions::default() };
    let animation = animation(&example_4(), Method::FirstFound(DirectionOrder::USUAL), options);
    assert_eq!(animation.last_second(), 60);
    let boards = ExportedRuns::of(&animation).boards(60);
    assert_eq!([0, 1].map(|board| boards[board].scene.position.shark.seconds), [56, 60]);
    assert_eq!(boards[0].frames.len(), 1);
    let wrong = ExportedRuns::of(&animation).boards(10).remove(0).frames.pop().unwrap().caption;
    assert!(matches!(wrong, Some(Phrase::Reason(reason)) if reason.overlooked.is_some()));
}

#[test]
fn the_queue_is_shown_as_each_pop_leaves_it() {
    let options = ExportOptions { shows_queue: true, ..ExportOptions::default() };
    let board =
        ExportedRuns::of(&animation(&open_water(2, 2), Method::Rings, options)).boards(0).remove(0);
    let queues: Vec<Vec<(u16, u16)>> = (board.frames.iter())
        .map(|frame| frame.queue.as_ref().unwrap().entries.as_ref().unwrap())
        .map(|entries| entries.iter().map(|entry| (entry.cell.row, entry.cell.col)).collect())
        .collect();
    let expected: [&[_]; 6] =
        [&[(0, 0)], &[(0, 1), (1, 0)], &[(1, 0), (1, 1)], &[(1, 1)], &[], &[]];
    assert_eq!(queues, expected);
}

#[test]
fn a_search_of_any_length_takes_few_frames_and_ends_on_its_true_count() {
    let options = ExportOptions { shows_queue: true, ..ExportOptions::default() };
    for (method, side, pushes) in [
        (Method::Rings, 7, 49),
        (Method::PriorityQueue, 100, 10_000),
        (Method::MarkOnPop, 7, 3431),
        (Method::MarkOnPop, 20, 137_846_528_819),
    ] {
        let animation = animation(&open_water(side, side), method, options.clone());
        let frames = ExportedRuns::of(&animation).boards(0).remove(0).frames;
        assert!((20..=pops::MOST_FRAMES).contains(&frames.len()), "{method} {side}");
        assert_eq!(frames.last().unwrap().queue.as_ref().unwrap().pushes, Count::new(pushes));
        encode(&animation).unwrap();
    }
}

#[test]
fn the_widths_that_a_refusal_names_are_exactly_those_that_work() {
    let beside = Some(Beside::Search(Method::Rings));
    let options = ExportOptions { beside, shows_coordinates: true, ..ExportOptions::default() };
    let mut animation = animation(&open_water(2, 256), Method::Rings, options);
    assert!(encode(&animation).is_ok());
    let (least, most) = animation.widths().into_inner();
    assert!(least > 1024);
    for width in [0, least - 1, least, most, most + 1, u32::MAX] {
        animation.options.width = Some(width);
        let refusal = (width < least || width > most).then_some(ExportError::Width { least, most });
        assert_eq!(encode(&animation).err(), refusal);
    }
}

#[test]
fn a_still_is_that_very_operation_and_only_the_last_gives_the_verdict() {
    use crate::{
        art::Front,
        rules::{Trace, Tracer},
    };
    let level = example_4();
    let start = level.start();
    let (_, trace) =
        Tracer::default().search(Method::Rings, &start.board, &start.shark, Trace::MOST_OPERATIONS);
    let animation = animation(&level, Method::Rings, ExportOptions::default());
    for place in 0..=trace.last() {
        let front = Some(Front::Operation(place));
        let still = Still { front, colouring: Default::default(), beside_second: 0, code: None };
        let boards = ExportedRuns::of(&animation).stills(0, still);
        let frame = boards[0].frame(0);
        assert_eq!(frame.operation, Some(trace.operations[place]));
        assert_eq!(frame.queue.as_ref().unwrap().entries, trace.state_at(place).queue);
        assert_eq!(matches!(frame.caption, Some(Phrase::Reason(_))), place == trace.last());
    }
}
