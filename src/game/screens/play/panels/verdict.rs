//! What a finished run has come to, in a headline and a sentence.

use std::cmp::Ordering;

use super::Race;
use crate::{
    i18n::{Words, say},
    level::catalogue,
    rules::{Cause, Cell, Score},
    solver::Medal,
};

/// What ended the run, unless no route could have eaten more.
pub fn cause(race: &Race) -> Option<(Cause, Cell)> {
    let could_eat_more =
        race.best().is_some_and(|best| best.eaten() > race.timeline().score().eaten);
    race.own.finish?.cause.filter(|_| could_eat_more)
}

fn name_of(cause: Cause, race: &Race, words: Words) -> String {
    let id = match cause {
        Cause::OutgrownArch => "cause-outgrown-arch",
        Cause::NarrowArch => "cause-narrow-arch",
        Cause::Current => "cause-current",
        Cause::LargerFish => "cause-larger-fish",
        Cause::PlacedRock => "cause-placed-rock",
        Cause::Walls => "cause-walls",
        Cause::NothingSmaller => "cause-nothing-smaller",
        Cause::RivalAteTheLast => "cause-rival-ate-the-last",
        Cause::RivalAteSome => "cause-rival-ate-some",
    };
    say!(words, id, who = if race.own.herding.is_some() { "greedy" } else { "you" })
}

pub fn headline(race: &Race, words: Words) -> String {
    let against_greedy = race.timeline().score().cmp(&race.own.player.greedy.score());
    let is_herding = race.own.herding.is_some();
    let id = match (race.is_won(), against_greedy) {
        _ if race.medal() == Some(Medal::Gold) => {
            if race.best().is_some_and(|best| best.is_proven()) {
                "verdict-perfect"
            } else {
                "verdict-best-known"
            }
        }
        (true, Ordering::Greater) if is_herding => "verdict-herded",
        (true, Ordering::Greater) if !catalogue::is_introductory(race.level().start()) => {
            "verdict-outwitted"
        }
        (true, _) => "verdict-finished",
        (false, _) if let Some((cause, _)) = cause(race) => return name_of(cause, race, words),
        (false, _) if race.timeline().run().start().placed_rocks().is_empty() && is_herding => {
            "verdict-no-rocks"
        }
        (false, _) if is_herding => "verdict-no-help",
        (false, Ordering::Less) => "verdict-greedy-was-faster",
        (false, _) => "verdict-not-faster",
    };
    say!(words, id)
}

/// After a win that left fish, why. Otherwise how the run compares with the one to beat.
pub fn sentence(race: &Race, words: Words) -> String {
    let score = race.timeline().score();
    let greedy = race.own.player.greedy.score();
    match (race.open.challenge(), cause(race)) {
        (Some(sent), _) => against(score, sent.score(), &say!(words, "verdict-sent-route"), words),
        (None, Some((cause, _))) if race.is_won() => format!("{}.", name_of(cause, race, words)),
        (None, _) if race.medal() == Some(Medal::Gold) && score == greedy => {
            say!(words, "verdict-unbeatable")
        }
        (None, Some(_)) => {
            let most = race.best().map_or(score.eaten, |best| best.eaten());
            say!(words, "verdict-fish-missed", fish = most - score.eaten)
        }
        (None, None) if catalogue::is_introductory(race.level().start()) => {
            let best = race.best().map_or(score.seconds, |best| best.seconds());
            say!(words, "verdict-seconds-missed", seconds = score.seconds.saturating_sub(best))
        }
        (None, None) => {
            let who = if race.own.herding.is_some() {
                "verdict-greedy-alone"
            } else {
                "verdict-greedy-shark"
            };
            against(score, greedy, &say!(words, who), words)
        }
    }
}

fn against(own: Score, other: Score, who: &str, words: Words) -> String {
    let fish = own.eaten.abs_diff(other.eaten);
    let (id, by) = match (own.cmp(&other), fish) {
        (Ordering::Equal, _) => return say!(words, "verdict-same", who = who),
        (Ordering::Greater, 0) => ("verdict-faster", own.seconds.abs_diff(other.seconds)),
        (Ordering::Less, 0) => ("verdict-slower", own.seconds.abs_diff(other.seconds)),
        (Ordering::Greater, _) => ("verdict-more-fish", fish.into()),
        (Ordering::Less, _) => ("verdict-fewer-fish", fish.into()),
    };
    say!(words, id, by = by, who = who)
}
