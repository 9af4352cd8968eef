//! The variables that a logging copy tells of: the shark's size, and all that can be seen at a meal.

use std::ops::Range;

use super::sites::Site;
use crate::judge::{
    SourceLanguage,
    syntax::{Shape, SharkVariables, Syntax, Variables},
};

/// More would not be read.
const MOST_AT_A_SITE: usize = 24;

/// A variable that is logged whenever some bytes of the code are evaluated.
#[derive(Clone, Debug)]
pub struct Watched {
    pub name: String,
    pub(super) bytes: Range<usize>,
    pub(super) is_the_size: bool,
}

impl Watched {
    /// Those that may hold a number at each of those sites.
    pub fn at(sites: &[Site], code: &str, language: SourceLanguage) -> Vec<Self> {
        let Some(syntax) = Syntax::of(code, language) else { return Vec::new() };
        let variables = Variables::of(&syntax);
        let SharkVariables { size, count } = syntax.shark_variables();
        let mut watched = Vec::new();
        for bytes in sites.iter().map(|site| &site.indices[0]) {
            let place = syntax.tokens.partition_point(|token| token.place < bytes.start);
            let plain =
                variables.visible(place, Shape::Scalar).chain(variables.visible_fields(place));
            let mut names: Vec<String> =
                plain.filter(|name| !name.contains('\n')).map(String::from).collect();
            // The shark may be an object that keeps them to itself.
            for field in [&size, &count].into_iter().flatten() {
                let is_at_hand = names.iter().any(|name| name.ends_with(field));
                let objects = variables.visible(place, Shape::Object).filter(|_| !is_at_hand);
                names.extend(objects.map(|object| format!("{object}.{field}")));
            }
            let watch = |name| Self { name, bytes: bytes.clone(), is_the_size: false };
            watched.extend(names.into_iter().take(MOST_AT_A_SITE).map(watch));
        }
        watched
    }

    /// The size, wherever it is compared with a fish.
    pub fn size(code: &str, language: SourceLanguage) -> Vec<Self> {
        let Some(syntax) = Syntax::of(code, language) else { return Vec::new() };
        let roles = syntax.shark_variables();
        let Some(name) = roles.size else { return Vec::new() };
        let mut uses = syntax.compared_variables();
        uses.retain(|[own, other]| {
            let is_the_count = Some(syntax.text(other)) == roles.count.as_deref();
            let is_with_a_fish =
                !other.is_empty() && syntax.number(other.start).is_none() && !is_the_count;
            syntax.text(own) == name && is_with_a_fish && !syntax.is_any(own.end, &["++", "--"])
        });
        let watch = |[own, _]: &[_; 2]| Self {
            name: name.clone(),
            bytes: syntax.bytes(own),
            is_the_size: true,
        };
        uses.iter().map(watch).collect()
    }
}
