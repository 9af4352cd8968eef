use super::*;

fn statements(code: &str, language: SourceLanguage) -> Vec<Vec<&str>> {
    let syntax = Syntax::of(code, language).unwrap();
    let texts = |block: &Block| block.statements.iter().map(|span| syntax.text(span)).collect();
    syntax.blocks.iter().map(texts).collect()
}

#[test]
fn blocks_are_found_by_braces_line_ends_and_indentation() {
    assert_eq!(
        statements("int d[] = {1, 2}; void f() { for (;;) g(); if (a) { b; } else c; d; }", C),
        [vec!["for (;;) g();", "if (a) { b; } else c;", "d;"], vec!["b;"]]
    );
    assert_eq!(
        statements("let a = {b: 1}\nif (a)\n  a++\nf(() => {\n  g()\n})", JavaScript),
        [vec!["let a = {b: 1}", "if (a)\n  a++", "f(() => {\n  g()\n})"], vec!["g()"]]
    );
    assert_eq!(
        statements("a = [\n1]\nif a:\n  b()\nelse:\n  c()\nd()", Python),
        [vec!["a = [\n1]", "if a:\n  b()\nelse:\n  c()", "d()"], vec!["b()"], vec!["c()"]]
    );
}

#[test]
fn a_variable_is_visible_in_the_rest_of_its_block() {
    let code =
        "int n; vector<int> v; void f(int p) { for (int i;;) { int gone; } int k = v[0]; HERE(); }";
    let syntax = Syntax::of(code, Cpp).unwrap();
    let here = syntax.all().find(|&place| syntax.at(place) == "HERE").unwrap();
    let variables = Variables::of(&syntax);
    assert_eq!(variables.visible(here, Shape::Scalar).collect::<Vec<_>>(), ["k", "n", "p"]);
    assert_eq!(variables.visible(here, Shape::List).collect::<Vec<_>>(), ["v"]);
    assert!(!syntax.all().any(|place| syntax.is_a_comparison(place)));
}

#[test]
fn the_size_and_the_count_are_told_by_their_use() {
    let code =
        "for (i = 0; i < n; i++) if (a[i][j] < s.w && d[i][j] < best) { if (++e == s.w) s.w++; }";
    let found = Syntax::of(code, C).unwrap().shark_variables();
    assert_eq!((found.size.as_deref(), found.count.as_deref()), (Some("s.w"), Some("e")));
}
