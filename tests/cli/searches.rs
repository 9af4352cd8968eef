use crate::run;

fn empty_board(side: usize) -> String {
    format!("{side} 9{}", " 0".repeat(side * side - 1))
}

fn traced(level: &str, input: &str, flags: &[&str]) -> serde_json::Value {
    run(&[&["trace", level, "--json", "--search"], flags].concat(), input).json().remove(0)
}

#[test]
fn only_the_wrong_searches_change_the_answer() {
    let seconds = |search| traced("example-4", "", &[search])["seconds"].clone();
    assert_eq!(
        ["rings", "priority-queue", "first-found", "mark-on-pop", "stack"].map(seconds),
        [60, 60, 56, 60, 68]
    );
    assert_ne!(traced("example-4", "", &["first-found", "--order", "DRLU"])["seconds"], 56);
}

#[test]
fn marking_on_pop_explodes_on_open_water() {
    let rings = traced("-", &empty_board(7), &["rings"]);
    assert_eq!([&rings["pushes"], &rings["peak_queue"]], [49, 7]);
    assert_eq!(traced("-", &empty_board(7), &["mark-on-pop"])["pushes"], 3431);
    assert_eq!(traced("-", &empty_board(256), &["mark-on-pop"])["exact"], false);
    let told = run(&["trace", "--search", "mark-on-pop"], &empty_board(7)).out;
    assert!(told.contains("3,431 pushes") && told.contains("no fish on this board"), "{told}");
}

#[test]
fn a_wrong_choice_is_called_wrong() {
    let told = run(&["trace", "right-beats-down", "--search", "first-found"], "").out;
    assert!(told.contains("That is wrong: (1, 4) is as near"), "{told}");
}

#[test]
fn a_bad_search_or_order_is_refused() {
    run(&["trace", "example-4", "--search", "depth"], "").assert_refused("priority-queue");
    run(&["trace", "example-4", "--order", "ULRD"], "").assert_refused("first-found");
    run(&["trace", "example-4", "--search", "first-found", "--order", "UULR"], "")
        .assert_refused("once each");
}
