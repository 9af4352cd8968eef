//! A film's one or two sharks, and what each of them shows.

use super::{
    Beside, Film,
    takes::{Subject, Take},
};
use crate::{
    rules::{Method, Run},
    tutor::Fork,
};

pub struct Cast<'a> {
    film: &'a Film,
    other: Option<Other>,
}

enum Other {
    /// With no fork if the mistake changes nothing.
    Mistaken(Option<Fork>),
    Searching(Method, Run),
}

impl<'a> Cast<'a> {
    pub fn of(film: &'a Film) -> Self {
        let start = film.run.start();
        let other = film.options.beside.as_ref().map(|beside| match *beside {
            Beside::Mistake(ref shark) => Other::Mistaken(shark.fork(start)),
            Beside::Search(method) => {
                let mut run = Run::new(start.clone());
                run.finish_by(method, |_, _| ());
                Other::Searching(method, run)
            }
        });
        Self { film, other }
    }

    pub fn last_second(&self) -> u64 {
        let own = self.film.run.seconds();
        match &self.other {
            Some(Other::Mistaken(Some(fork))) => own.min(fork.second),
            Some(Other::Searching(_, run)) => own.max(run.seconds()),
            Some(Other::Mistaken(None)) | None => own,
        }
    }

    /// One for each board.
    pub fn takes(&self, second: u64) -> Vec<Take> {
        let Film { run, method, .. } = self.film;
        let own = self.subject(run, *method).take(second);
        let other = self.other.as_ref().map(|other| match other {
            Other::Mistaken(fork) => own.mistaken(run, fork.as_ref(), second),
            Other::Searching(method, run) => self.subject(run, Some(*method)).take(second),
        });
        [own].into_iter().chain(other).collect()
    }

    fn subject<'b>(&self, run: &'b Run, method: Option<Method>) -> Subject<'b> {
        let shows_queue = self.film.shows_queue();
        let is_about_cost = shows_queue
            || method == Some(Method::MarkOnPop)
            || matches!(self.other, Some(Other::Searching(..)));
        Subject {
            run,
            method,
            shows_search: self.film.options.shows_search,
            shows_queue,
            shows_last_search: is_about_cost,
        }
    }
}
