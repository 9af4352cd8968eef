//! Proves that a route on a plain board is the fastest, by *branch, cut and price*.
//!
//! The search already holds a good route. What it lacks is a *lower bound*: a number of seconds
//! that no route can beat. When the bound reaches the route's own seconds, the route is proven.
//!
//! # Where the bound comes from
//!
//! The hard rule is "eat each fish exactly once". Loosen it to "never eat one fish twice in a
//! row", and the quickest run of that many meals is easy to find. But that run cheats: it eats the
//! near fish again and again. So each fish is given a *price*, which the shark earns whenever it
//! eats that fish. A real route earns every price exactly once. So, whatever the prices are,
//!
//! ```text
//! bound = sum of the prices + min over all loosened runs of (seconds - earnings)
//! ```
//!
//! This is called Lagrangian relaxation, and the prices are its multipliers. In the code every
//! constraint has a price, and "this fish is eaten once" is only the first kind of constraint.
//! `PartPrices::owed` is the first term, and `by_part` holds the earnings, as negative costs.
//!
//! # An example
//!
//! ```text
//! A . . . S B C      The best route is B, C, A, in 1 + 1 + 6 = 8 seconds.
//! ```
//!
//! With no prices, the cheapest three meals are B, C, B, in 3 seconds. The bound is 3, which is
//! true and useless. Now put a price of 5 on A. B, C, B still costs 3, B, C, A costs 8 - 5 = 3,
//! and A, B, A costs 14 - 10 = 4. Nothing costs less than 3, so the bound is 3 + 5 = 8, and the
//! route is proven.
//!
//! # Terms
//!
//! | term | is | in |
//! |---|---|---|
//! | opening | the first meals, while the shark's growth still changes distances | [`openings`] |
//! | late swim | a swim between two fish after that, when distances are fixed | [`part`] |
//! | column | one opening or one late swim | [`master_problem`] |
//! | master problem | a linear program that mixes columns so that each fish is eaten once. Its dual values are good prices | [`master_problem`], [`simplex`] |
//! | fractional solution | that mix, such as half of one opening and half of another | [`fractional`] |
//! | *price* | find the cheapest columns at the present prices. That gives the bound, and new columns | [`branch`] |
//! | ng-set | the nearby fish that an opening remembers, and so does not eat twice | [`ng_sets`] |
//! | *cut* | add a constraint against a subtour: a loop of late swims that the shark never enters | [`subtour_cuts`] |
//! | *branch* | when prices cannot close the gap, split the routes in two by a yes-or-no question | [`branching`] |
//!
//! The open branches together hold every route that is faster than the best so far, so the least
//! of their bounds is a bound on all. With no branch left, the best is proven.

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
    workspace: Workspace<'a>,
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
            workspace: Workspace::new(problem),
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
        let round = branch.improve(&mut self.workspace, progress)?;
        let mut routes = Vec::new();
        if round == Round::Fruitful {
            self.keep(branch);
        } else if branch.bound <= goal(progress) {
            routes = branch
                .master
                .fractional()
                .routes(self.workspace.problem)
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
        let Some(sides) = branching::split(&branch.master, self.workspace.problem, progress)?
        else {
            self.abandoned = self.abandoned.min(branch.bound);
            return Continue(());
        };
        branch.master.tidy(true);
        for side in sides {
            self.keep(branch.with(side));
        }
        Continue(())
    }
}
