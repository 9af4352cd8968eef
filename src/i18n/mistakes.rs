//! Messages about a person's solution.

use super::{Words, printable, say};
use crate::mistakes::{Decision, Mistake, Prediction, SingleMistake, Variant};

impl Words {
    pub fn mistake_name(self, mistake: Mistake) -> String {
        say!(self, &format!("mistake-{}", mistake.id()))
    }

    pub fn variant_name(self, variant: Variant) -> String {
        variant
            .mistakes()
            .map(|single| self.mistake_name(single.mistake))
            .collect::<Vec<_>>()
            .join(" + ")
    }

    /// What a program with that mistake is seen to do. It says nothing of the code, which may differ.
    pub fn mistake_symptom(self, variant: Variant) -> String {
        let symptom = |SingleMistake { mistake, change }| {
            let detail = change.order().map(|order| self.order(order)).or(change.detail());
            say!(self, &format!("symptom-{}", mistake.id()), detail = detail.unwrap_or_default())
        };
        variant.mistakes().map(symptom).collect::<Vec<_>>().join(" ")
    }

    /// The symptom, and its usual cure.
    pub fn mistake_advice(self, variant: Variant) -> String {
        let cure = |single: SingleMistake| say!(self, &format!("advice-{}", single.mistake.id()));
        let sentences =
            [self.mistake_symptom(variant)].into_iter().chain(variant.mistakes().map(cure));
        sentences.collect::<Vec<_>>().join(" ")
    }

    pub fn why(self, expected: u64, got: i64, fitting: &[Variant]) -> String {
        let id = match fitting {
            _ if u64::try_from(got) == Ok(expected) => "why-right",
            [] => "why-unknown",
            _ => "why-consistent",
        };
        say!(self, id, expected = expected, got = got.to_string())
    }

    pub fn decision(self, decision: Decision) -> String {
        match decision {
            Decision::Eats { cell, distance } => {
                say!(self, "compare-eats", cell = cell.to_string(), distance = distance)
            }
            Decision::Stops => say!(self, "compare-stops"),
            Decision::NeverEnds => say!(self, "compare-never-ends"),
        }
    }
}

/// A program's own text, line by line and with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub fn prediction(prediction: Prediction) -> String {
    match prediction {
        Prediction::Prints(seconds) => seconds.to_string(),
        Prediction::NeverEnds => "∞".into(),
    }
}
