use std::cell::RefCell;

use super::{cast::Cast, *};
use crate::{
    Level,
    level::catalogue,
    rules::{Cell, Count, Method, Order, Run},
    tutor::{Choice, Mistake, WrongShark::Mistaken},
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

fn film(level: &Level, method: Method, options: Options) -> Film {
    let mut run = Run::new(level.start().clone());
    run.finish_by(method, |_, _| ());
    Film { run, method: Some(method), medium: Medium::Png, seconds: 0..=u64::MAX, options }
}

fn encode(film: &Film) -> Result<Vec<u8>, Undrawable> {
    film.encode(&Transcript::default(), &Fonts::new(&[]), |_, _| true)
}

#[test]
fn the_caption_gives_each_meals_reason_throughout_its_swim_and_then_the_ending() {
    let film = film(&example_4(), Method::Rings, Options::default());
    let cast = Cast::of(&film);
    let caption = |second| cast.takes(second)[0].shot(usize::MAX).caption.clone();
    for second in 0..60 {
        let next = film.run.meals()[film.run.meals_by(second).len()].cell();
        assert!(matches!(caption(second), Some(Phrase::Reason(reason)) if reason.cell == next));
    }
    assert!(matches!(caption(60), Some(Phrase::Ending(_))));
}

#[test]
fn a_persons_route_is_given_no_reasons() {
    let mut film = film(&example_4(), Method::Rings, Options::default());
    film.method = None;
    let transcript = Transcript::default();
    film.encode(&transcript, &Fonts::new(&[]), |_, _| true).unwrap();
    assert_eq!(transcript.0.take(), [Phrase::Size, Phrase::Eaten, Phrase::Seconds]);
}

#[test]
fn a_mistake_keeps_in_step_until_the_last_shot_of_its_fork() {
    let beside = Some(Beside::Mistake(Mistaken(Mistake::DirectionOrder.usual())));
    let film = film(&example_4(), Method::Rings, Options { beside, ..Options::default() });
    assert_eq!(film.last_second(), 10);
    let takes = Cast::of(&film).takes(10);
    let (last, earlier) = takes[1].shots.split_last().unwrap();
    assert_eq!(takes[0].shots.len(), takes[1].shots.len());
    assert!(earlier.iter().all(|shot| shot.caption == Some(Phrase::SameSoFar)));
    let choice = Choice::Eats { cell: Cell::new(1, 1), distance: 2 };
    assert_eq!(last.caption, Some(Phrase::Choice(choice)));
}

#[test]
fn the_mistaken_shark_has_its_own_size() {
    let beside = Some(Beside::Mistake(Mistaken(Mistake::StartsAtOne.usual())));
    let film = film(&example_4(), Method::Rings, Options { beside, ..Options::default() });
    let takes = Cast::of(&film).takes(0);
    assert_eq!([0, 1].map(|board| takes[board].scene.position.shark.size), [2, 1]);
}

#[test]
fn two_searches_run_until_the_slower_has_finished() {
    let options = Options { beside: Some(Beside::Search(Method::Rings)), ..Options::default() };
    let film = film(&example_4(), Method::FirstFound(Order::USUAL), options);
    assert_eq!(film.last_second(), 60);
    let takes = Cast::of(&film).takes(60);
    assert_eq!([0, 1].map(|board| takes[board].scene.position.shark.seconds), [56, 60]);
    assert_eq!(takes[0].shots.len(), 1);
    let wrong = Cast::of(&film).takes(10).remove(0).shots.pop().unwrap().caption;
    assert!(matches!(wrong, Some(Phrase::Reason(reason)) if reason.overlooked.is_some()));
}

#[test]
fn the_queue_is_shown_as_each_pop_leaves_it() {
    let options = Options { shows_queue: true, ..Options::default() };
    let take = Cast::of(&film(&open_water(2, 2), Method::Rings, options)).takes(0).remove(0);
    let queues: Vec<Vec<(u16, u16)>> = (take.shots.iter())
        .map(|shot| shot.queue.as_ref().unwrap().entries.as_ref().unwrap())
        .map(|entries| entries.iter().map(|entry| (entry.cell.row, entry.cell.col)).collect())
        .collect();
    let expected: [&[_]; 6] =
        [&[(0, 0)], &[(0, 1), (1, 0)], &[(1, 0), (1, 1)], &[(1, 1)], &[], &[]];
    assert_eq!(queues, expected);
}

#[test]
fn a_search_of_any_length_takes_few_frames_and_ends_on_its_true_count() {
    let options = Options { shows_queue: true, ..Options::default() };
    for (method, side, pushes) in [
        (Method::Rings, 7, 49),
        (Method::PriorityQueue, 100, 10_000),
        (Method::MarkOnPop, 7, 3431),
        (Method::MarkOnPop, 20, 137_846_528_819),
    ] {
        let film = film(&open_water(side, side), method, options.clone());
        let shots = Cast::of(&film).takes(0).remove(0).shots;
        assert!((20..=pops::MOST_FRAMES).contains(&shots.len()), "{method} {side}");
        assert_eq!(shots.last().unwrap().queue.as_ref().unwrap().pushes, Count::new(pushes));
        encode(&film).unwrap();
    }
}

#[test]
fn the_widths_that_a_refusal_names_are_exactly_those_that_work() {
    let beside = Some(Beside::Search(Method::Rings));
    let options = Options { beside, shows_coordinates: true, ..Options::default() };
    let mut film = film(&open_water(2, 256), Method::Rings, options);
    assert!(encode(&film).is_ok());
    let (least, most) = film.widths().into_inner();
    assert!(least > 1024);
    for width in [0, least - 1, least, most, most + 1, u32::MAX] {
        film.options.width = Some(width);
        let refusal = (width < least || width > most).then_some(Undrawable::Width { least, most });
        assert_eq!(encode(&film).err(), refusal);
    }
}
