use proptest::prelude::*;

use super::{
    boards::{POOL, suite},
    mistaken_shark::MistakenShark,
    policies::Policies,
    shrink::side_and_fish_count,
    *,
};
use crate::{
    Level,
    level::{About, catalogue},
    rules::{
        GreedyHunts, Run, greedy_end,
        samples::{positions, seeded},
    },
};

#[test]
fn the_suite_is_classic_and_reaches_the_extremes() {
    let suite = suite();
    assert!(
        suite
            .iter()
            .all(|start| Level::new(About::default(), start.clone()).additions().is_empty())
    );
    let swims = suite
        .iter()
        .flat_map(|start| GreedyHunts::new(start.clone()))
        .map(|(prey, _)| prey.path.len());
    assert!(swims.max() > Some(200));
    assert!(suite.iter().any(|start| greedy_end(start).seconds > 1050));
    assert!(suite.iter().any(|start| greedy_end(start).eaten == 399));
}

/// The spiral is not much longer than this.
fn is_within_reach(variant: &Variant) -> bool {
    variant.mistakes().all(|single| single.change.cap().is_none_or(|cap| cap <= 200))
}

#[test]
fn the_suite_exposes_every_variant_that_a_classic_board_can() {
    let suite = suite();
    for variant in Variant::singles().chain([Mistake::VisitedOnPop.usual()]).filter(is_within_reach)
    {
        assert!(suite.iter().any(|start| variant.fails_on(start)), "{variant}");
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
}

#[test]
fn the_pool_shows_each_variant_often_enough_for_its_confirming_boards() {
    for variant in Variant::singles().filter(is_within_reach) {
        let showing = POOL.iter().rev().filter(|start| variant.fails_on(start));
        assert_eq!(showing.take(4).count(), 4, "{variant}");
    }
}

#[test]
fn the_suite_is_short_and_its_boards_grow_after_the_examples() {
    let suite = suite();
    assert!((120..=126).contains(&suite.len()), "{}", suite.len());
    assert!(suite[EXAMPLES..].is_sorted_by_key(|start| side_and_fish_count(start).0));
}

#[test]
fn the_hidden_mistakes_pass_the_examples() {
    use Mistake::*;
    let examples = &suite()[..6];
    for mistake in [
        EatsItself,
        WaitsForUnreachable,
        StopsAtUnreachable,
        DistanceCap,
        VisitedOnPop,
        StartBecomesFood,
        EatsItselfOnce,
        IgnoresColumn,
    ] {
        assert!(!examples.iter().any(|start| mistake.usual().fails_on(start)), "{mistake:?}");
    }
}

#[test]
fn a_witness_is_tiny_wherever_it_can_be() {
    use Mistake::*;
    for mistake in Mistake::all() {
        let side = side_and_fish_count(&witness(mistake.usual()).unwrap()).0;
        assert_eq!(
            side > 5,
            mistake.is_about_cost()
                || matches!(mistake, EatsItself | DistanceCap | StartBecomesFood | EatsItselfOnce),
            "{mistake:?}"
        );
    }
}

#[test]
fn fifty_six_on_example_4_is_the_direction_order() {
    let level = catalogue::find("example-4").unwrap().level();
    assert_eq!(explaining(level.start(), 56)[0].to_string(), "direction-order:ULRD");
    assert_eq!(explaining(level.start(), 60), []);
}

#[test]
fn the_mistake_of_a_stack_is_the_search_by_one() {
    for start in suite() {
        let mut run = Run::new(start.clone());
        run.finish_by(crate::rules::Method::Stack, |_, _| ());
        let printed = Mistake::StackForQueue.usual().predict(&start);
        assert_eq!(printed, Prediction::Prints(run.seconds()));
    }
}

#[test]
fn marking_late_never_parts_from_the_rules() {
    let variant = Mistake::VisitedOnPop.usual();
    assert!(suite().iter().all(|start| Divergence::find(start, variant).is_none()));
}

#[test]
fn ignoring_the_column_prints_6_for_5() {
    let level: Level = "4\n6 0 0 0\n6 9 0 0\n1 0 1 0\n0 6 1 0".parse().unwrap();
    assert_eq!(level.solve().seconds, 5);
    assert_eq!(Mistake::IgnoresColumn.usual().predict(level.start()), Prediction::Prints(6));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_default_policies_are_the_rules(start in positions(9)) {
        let mut shark = MistakenShark::new(&start, Policies::default());
        for (prey, meal) in GreedyHunts::new(start.clone()) {
            let distance = prey.path.len() as u32;
            prop_assert_eq!(shark.choose(), Decision::Eats { cell: meal.cell(), distance });
            shark.eat(meal.cell(), distance);
            prop_assert_eq!(shark.size, meal.shark.size);
        }
        prop_assert_eq!(shark.choose(), Decision::Stops);
    }

    #[test]
    fn any_wrong_run_can_be_shown_to_its_end(start in positions(6), pick: prop::sample::Index) {
        let right = Run::greedy(start.clone());
        let pair = *pick.get(&Variant::pairs());
        prop_assert_eq!(pair.to_string().parse(), Ok(pair));
        for variant in Mistake::all().map(Mistake::usual).chain([pair]) {
            let Some(divergence) = Divergence::find(&start, variant) else { continue };
            prop_assert_eq!(divergence.result, variant.predict(&start));
            prop_assert_eq!(divergence.position_at(&right, divergence.second).board, right.position_at(divergence.second).board);
            for second in 0..=divergence.last_second() {
                prop_assert_eq!(divergence.position_at(&right, second).shark.seconds, second);
            }
        }
    }
}
