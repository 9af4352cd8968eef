//! Which class names a Java file, and which is run.

use super::{Source, closing, java_names};
use crate::judge::{Note, SourceLanguage, pattern::pattern};

/// What comes before the name of a class, where it is declared.
pub const DECLARES: &str = r"(?:class|interface|enum|record)\s+";

pub fn public_class(skeleton: &str) -> &str {
    let is_outermost = |place: usize| {
        skeleton[..place].matches('{').count() == skeleton[..place].matches('}').count()
    };
    let public = pattern(&format!(r"\bpublic\s+(?:\w+\s+)?{DECLARES}([\w$]+)"));
    let mut names = public.captures_iter(skeleton).filter_map(|found| found.get(1));
    names.find(|name| is_outermost(name.start())).map_or("Main", |name| name.as_str())
}

/// A candidate for each class that has a `main`, if there are several.
pub fn for_each_main(source: Source) -> Vec<Source> {
    let classes = source.classes_with_main();
    if classes.len() < 2 {
        return vec![source];
    }
    let note = |class: &String| Note::MainClass(java_names::as_written(class));
    classes.iter().map(|class| source.clone().noting(note(class))).collect()
}

impl Source {
    /// The Java class to run, without its package or the classes around it.
    pub fn main_class(&self) -> String {
        let classes = self.classes_with_main();
        let is_chosen =
            |class: &&String| self.notes.contains(&Note::MainClass(java_names::as_written(class)));
        classes.iter().find(is_chosen).or(classes.first()).map_or("Main", String::as_str).into()
    }

    /// The public one first.
    fn classes_with_main(&self) -> Vec<String> {
        if self.language != SourceLanguage::Java {
            return Vec::new();
        }
        let skeleton = self.skeleton();
        let heads = pattern(&format!(r"\b{DECLARES}([\w$]+)[^{{;]*\{{"));
        let class_around = |place: usize| {
            let around = heads.captures_iter(&skeleton[..place]).filter(|head| {
                head.get(0).and_then(|head| closing(&skeleton, head.end())) > Some(place)
            });
            around.last().map(|head| head[1].to_owned())
        };
        let mains = pattern(r"\bvoid\s+main\s*\(");
        let mut classes: Vec<String> =
            mains.find_iter(&skeleton).filter_map(|main| class_around(main.start())).collect();
        classes.dedup();
        classes.sort_by_key(|class| class != public_class(&skeleton));
        classes
    }
}
