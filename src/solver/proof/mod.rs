//! The exact search on a plain board: branch, cut and price. `docs/solver.md` has the outline.
//!
//! It keeps branches that between them hold every route faster than the best so far, and works on
//! the one with the least bound, which is therefore a bound on all. With none left, the best is proven.

mod branch;
mod branching;
mod constraint;
mod fractional;
mod master_problem;
mod ng_sets;
mod openings;
mod part;
mod simplex;
mod subtour_cuts;

#[cfg(test)]
pub mod tests;

use std::ops::ControlFlow::{self, Continue};

use super::{
    KeepGoing, SearchProgress,
    problem::{MealOrder, Problem},
};
use branch::{Branch, Round, Workspace, goal};

/// Past this it takes the newest branch, so that they grow no more. A phone has less to give.
const MOST_BYTES: usize = if usize::BITS > 32 { 400 << 20 } else { 100 << 20 };

const ROUTES_A_BRANCH: usize = 4;

/// A branch-and-price search, which can be paused and resumed.
pub struct Proof<'a> {
    shared: Workspace<'a>,
    /// Each with its size in bytes.
    branches: Vec<(Branch, usize)>,
    /// The least bound of the branches that rounding errors left with no way on.
    abandoned: f64,
}

impl<'a> Proof<'a> {
    /// With more, the first bound would take many seconds.
    pub const MOST_FISH: usize = 400;

    pub(super) fn new(
        problem: &'a Problem,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), Self> {
        let mut proof = Self {
            shared: Workspace::new(problem),
            branches: Vec::new(),
            abandoned: f64::INFINITY,
        };
        proof.keep(Branch::whole(problem, progress)?);
        Continue(proof)
    }

    pub fn is_over(&self) -> bool {
        self.branches.is_empty()
    }

    /// Does one round on one branch. After a branch's last, gives routes that may be worth polishing.
    pub(super) fn advance(
        &mut self,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), Vec<MealOrder>> {
        let Some(mut branch) = self.take() else { return Continue(Vec::new()) };
        let round = branch.improve(&mut self.shared, progress)?;
        let mut routes = Vec::new();
        if round == Round::Fruitful {
            self.keep(branch);
        } else if branch.bound <= goal(progress) {
            routes = branch
                .program
                .fractional()
                .routes(self.shared.problem)
                .take(ROUTES_A_BRANCH)
                .collect();
            self.divide(branch, progress)?;
        }
        self.branches.retain(|(branch, _)| branch.bound <= goal(progress));
        let least =
            self.branches.iter().map(|(branch, _)| branch.bound).fold(self.abandoned, f64::min);
        progress.raise_bound(least.ceil() as i64);
        progress.spend(20 * self.branches.len())?;
        Continue(routes)
    }

    fn keep(&mut self, branch: Branch) {
        let bytes = branch.bytes();
        self.branches.push((branch, bytes));
    }

    fn take(&mut self) -> Option<Branch> {
        let mut newest_first =
            self.branches.iter().map(|(branch, _)| branch.bound).enumerate().rev();
        let bytes: usize = self.branches.iter().map(|&(_, bytes)| bytes).sum();
        let (place, _) = if bytes > MOST_BYTES {
            newest_first.next()?
        } else {
            newest_first.min_by(|a, b| a.1.total_cmp(&b.1))?
        };
        Some(self.branches.remove(place).0)
    }

    fn divide(&mut self, mut branch: Branch, progress: &mut SearchProgress) -> KeepGoing {
        let Some(sides) = branching::split(&branch.program, self.shared.problem, progress)? else {
            self.abandoned = self.abandoned.min(branch.bound);
            return Continue(());
        };
        branch.program.tidy(true);
        for side in sides {
            self.keep(branch.with(side));
        }
        Continue(())
    }
}
