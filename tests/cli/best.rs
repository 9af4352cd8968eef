use crate::run;

#[test]
fn best_proves_example_4() {
    let best = &run(&["best", "example-4", "--json"], "").json()[0];
    assert_eq!([&best["seconds"], &best["greedy"], &best["lower_bound"]], [42, 60, 42]);
    assert_eq!(best["proven"], true);
    assert_eq!(best["route"].as_str().unwrap().matches(['U', 'D', 'L', 'R']).count(), 42);
}

#[test]
fn with_no_time_it_does_not_say_best() {
    let out = run(&["best", "example-4", "--time-limit", "0"], "").out;
    assert!(out.starts_with("60 s is the fastest found, but not proven"), "{out}");
}

#[test]
fn an_absurd_time_limit_is_refused() {
    for limit in ["NaN", "-1", "1e300", "soon"] {
        run(&["best", "example-4", &format!("--time-limit={limit}")], "")
            .assert_refused("0 to 86400");
    }
}
