//! The routes that meet some constraints, and a bound on them that rises round by round.
//!
//! A round solves the linear program, and at its prices finds the cheapest opening and the late
//! swims that pay. Their sum is a true bound at any prices, and they are the next columns to try.

use std::{
    ops::ControlFlow::{self, Continue},
    rc::Rc,
};

use super::{
    constraint::{Constraint, CountedParts, Relation},
    master_problem::{MAX_PERTURBATION, MasterProblem, PartPrices},
    ng_sets::NgSets,
    openings::{Openings, Sweep},
    part::{ByPart, Column, Dimensions, Node, RoutePart, late_seconds},
    subtour_cuts,
};
use crate::solver::{KeepGoing, SearchProgress, problem::Problem};

/// The program's prices swing about, and better columns are found part of the way to the best ones.
const STEADINESS: f64 = 0.65;
const OPENINGS_A_ROUND: usize = 8;
/// A column has to save at least this.
const WORTHWHILE: f64 = 0.005;

/// The bound is close enough to the program's cost within this many seconds, or within this part
/// of the way to the goal: far below that, it is not worth knowing the least cost exactly.
const CLOSE_SECONDS: f64 = 0.7;
const CLOSE_PART: f64 = 0.4;
/// Parts are closed again once the way to the goal has shrunk to this much of what it was.
const NARROWS_AT: f64 = 0.8;
/// Two tightenings that gain fewer seconds than this are the last.
const LEAST_GAIN: f64 = 0.05;
/// An opening with a smaller share may go on eating a fish twice.
const TELLING_SHARE: f64 = 0.05;

/// What all branches use.
pub struct Workspace<'a> {
    pub problem: &'a Problem,
    ng_sets: NgSets,
    forward: Sweep,
    backward: Sweep,
}

impl<'a> Workspace<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            ng_sets: NgSets::new(problem),
            forward: Sweep::forward(),
            backward: Sweep::backward(),
        }
    }
}

/// Whether another round of pricing and cutting is worth its time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    Fruitful,
    /// More rounds would gain little.
    Last,
}

/// A node of the branch-and-bound tree: some of the routes, and a lower bound on them.
#[derive(Clone)]
pub struct Branch {
    pub master: MasterProblem,
    /// Each of its routes takes at least this, or is no faster than the best.
    pub bound: f64,
    openings: Rc<Openings>,
    /// By how much the bound was short of the goal when parts were last closed.
    narrowed_at: f64,
    /// The program's cost each time that it was tightened.
    costs: Vec<f64>,
}

/// The most seconds that would be an improvement.
pub fn goal(progress: &SearchProgress) -> f64 {
    progress.best.seconds() as f64 - 1.0
}

impl Branch {
    /// Every route. Its first columns are the best so far.
    pub(super) fn whole(problem: &Problem, progress: &mut SearchProgress) -> ControlFlow<(), Self> {
        let dimensions = Dimensions::of(problem);
        let openings = Openings::all(problem);
        let late = (0..=dimensions.start)
            .flat_map(|high| (0..high).map(move |low| RoutePart::Late(low, high)));
        let open = late.chain(openings.parts()).collect();
        let mut master = MasterProblem::new(dimensions, open, 2.0 * goal(progress) + 10.0);
        progress.spend(openings.bytes())?;

        let fish = (0..dimensions.start).map(|fish| (CountedParts::Swims(fish), 2));
        for (count, limit) in
            [(CountedParts::Openings, 1), (CountedParts::Swims(dimensions.start), 1)]
                .into_iter()
                .chain(fish)
        {
            progress.spend(master.add_row(Constraint::new(count, Relation::Exactly, limit)))?;
        }
        let mut order = problem.order_of(&progress.best.steps);
        order.push(dimensions.start);
        let last_meal = usize::from(dimensions.last_meal);
        progress.spend(master.add_column(Column::opening(problem, &order[..=last_meal])))?;
        for swim in order[last_meal..].windows(2) {
            progress.spend(master.add_column(Column::late(problem, swim[0], swim[1])))?;
        }
        let openings = Rc::new(openings);
        Continue(Self {
            master,
            bound: f64::NEG_INFINITY,
            openings,
            narrowed_at: f64::INFINITY,
            costs: Vec::new(),
        })
    }

    pub fn with(&self, constraint: Constraint) -> Self {
        let mut branch = Self { costs: Vec::new(), ..self.clone() };
        branch.master.add_row(constraint);
        branch
    }

    pub fn bytes(&self) -> usize {
        self.master.bytes() + self.openings.bytes()
    }

    pub(super) fn improve(
        &mut self,
        workspace: &mut Workspace,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), Round> {
        let goal = goal(progress);
        // Further on, the prices would be wilder and the proof no better.
        let enough = goal + 5.0 * MAX_PERTURBATION;
        self.master.solve(enough, progress)?;
        let cost = self.master.cost();
        let has_new_columns = self.add_columns(workspace, progress)?;
        if self.bound > goal {
            return Continue(Round::Last);
        }

        let is_close = cost - self.bound < (CLOSE_PART * (goal - cost)).max(CLOSE_SECONDS)
            && cost < goal + MAX_PERTURBATION;
        if has_new_columns && !is_close {
            if self.master.is_crowded() {
                self.master.tidy(false);
            }
            return Continue(Round::Fruitful);
        }
        let has_moved = self.master.solve(enough, progress)? || has_new_columns;
        if has_moved && self.master.cost() >= enough {
            return Continue(Round::Fruitful);
        }
        self.tighten(has_moved, workspace, progress)
    }

    /// Tells whether there were any that could lower the program's cost.
    fn add_columns(
        &mut self,
        workspace: &mut Workspace,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), bool> {
        let own = self.master.part_prices(0.0);
        let mut columns = Vec::new();
        if self.bound.is_finite() {
            self.find_bound(&self.master.part_prices(STEADINESS), workspace, progress)?;
            columns = self.new_openings(&own, workspace);
        }
        if columns.is_empty() && self.bound <= goal(progress) {
            self.find_bound(&own, workspace, progress)?;
            columns = self.new_openings(&own, workspace);
        }
        columns.extend(self.new_late_swims(&own, workspace.problem));
        let is_any = !columns.is_empty();
        for column in columns {
            progress.spend(self.master.add_column(column))?;
        }
        Continue(is_any)
    }

    fn find_bound(
        &mut self,
        part_prices: &PartPrices,
        workspace: &mut Workspace,
        progress: &mut SearchProgress,
    ) -> KeepGoing {
        let work = workspace.forward.run(&self.openings, &part_prices.by_part, &workspace.ng_sets);
        progress.spend(work + 30 * self.master.open_parts().len())?;
        let late: f64 =
            self.late_costs(part_prices, workspace.problem).map(|(cost, ..)| cost.min(0.0)).sum();
        let bound = part_prices.owed + late + workspace.forward.least_cost();
        if bound > self.bound {
            self.bound = bound;
            self.master.hold(part_prices);
            let spare = goal(progress) - bound;
            if spare >= 0.0 && spare < NARROWS_AT * self.narrowed_at {
                self.narrow(part_prices, spare, workspace, progress)?;
            }
        }
        Continue(())
    }

    /// Closes the parts that cost more than `spare` over the cheapest choice.
    fn narrow(
        &mut self,
        part_prices: &PartPrices,
        spare: f64,
        workspace: &mut Workspace,
        progress: &mut SearchProgress,
    ) -> KeepGoing {
        self.narrowed_at = spare;
        let work = workspace.backward.run(&self.openings, &part_prices.by_part, &workspace.ng_sets);
        let most = workspace.forward.least_cost() + spare;
        self.openings = Rc::new(self.openings.within(
            most,
            &part_prices.by_part,
            &workspace.forward,
            &workspace.backward,
        ));
        let late =
            self.late_costs(part_prices, workspace.problem).filter(|&(cost, ..)| cost <= spare);
        let late = late.map(|(_, low, high)| RoutePart::Late(low, high));
        self.master.keep_open(late.chain(self.openings.parts()).collect());
        progress.spend(2 * work + 60 * self.master.open_parts().len())
    }

    fn late_costs(
        &self,
        part_prices: &PartPrices,
        problem: &Problem,
    ) -> impl Iterator<Item = (f64, Node, Node)> {
        self.master.open_parts().iter().filter_map(|&part| match part {
            RoutePart::Late(low, high) => {
                Some((late_seconds(problem, low, high) + part_prices.by_part[part], low, high))
            }
            RoutePart::Meal { .. } => None,
        })
    }

    fn new_openings(&self, part_prices: &PartPrices, workspace: &Workspace) -> Vec<Column> {
        let orders = workspace.forward.cheapest(OPENINGS_A_ROUND);
        let columns = orders.iter().map(|order| Column::opening(workspace.problem, order));
        let is_new = |column: &Column| self.master.columns().all(|old| old.parts != column.parts);
        columns.filter(|column| part_prices.cost_of(column) < -WORTHWHILE).filter(is_new).collect()
    }

    /// Those that pay best, and no more at a fish than a route has.
    fn new_late_swims(&self, part_prices: &PartPrices, problem: &Problem) -> Vec<Column> {
        let dimensions = Dimensions::of(problem);
        let mut is_known = ByPart::<bool>::new(dimensions);
        for &part in self.master.columns().filter_map(|column| column.parts.first()) {
            is_known[part] = true;
        }
        let least_saving = MAX_PERTURBATION / dimensions.nodes() as f64;
        let pays = |&(cost, low, high): &(f64, Node, Node)| {
            cost < -least_saving && !is_known[RoutePart::Late(low, high)]
        };
        let mut swims: Vec<_> = self.late_costs(part_prices, problem).filter(pays).collect();
        swims.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut room = vec![2; dimensions.nodes()];
        let mut columns = Vec::new();
        for (_, low, high) in swims {
            if room[usize::from(low)] > 0 && room[usize::from(high)] > 0 {
                room[usize::from(low)] -= 1;
                room[usize::from(high)] -= 1;
                columns.push(Column::late(problem, low, high));
            }
        }
        columns
    }

    /// Rules out what the solution does and no route could: subtours, and eating a fish twice.
    fn tighten(
        &mut self,
        has_moved: bool,
        workspace: &mut Workspace,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), Round> {
        let fractional = self.master.fractional();
        self.costs.push(self.master.cost());
        let is_stalled =
            matches!(self.costs[..], [.., before, _, now] if now - before < LEAST_GAIN);
        if is_stalled && !fractional.is_whole() {
            return Continue(Round::Last);
        }
        let violated = subtour_cuts::violated(&fractional);
        progress
            .spend(20 * fractional.dimensions.nodes().pow(2) + 100 * fractional.shares.len())?;
        // The ng-sets learn to rule out such an opening, and then the column can go too.
        let has_learnt = self.master.forbid(|column, share| {
            share > TELLING_SHARE && workspace.ng_sets.learn_from(&column.meals())
        });
        if violated.is_empty() && !has_learnt {
            let is_route = fractional.is_whole();
            if is_route && let Some(route) = fractional.routes(workspace.problem).next() {
                progress.offer(workspace.problem, &route);
            }
            return Continue(if is_route && has_moved { Round::Fruitful } else { Round::Last });
        }
        self.master.tidy(true);
        for constraint in violated {
            progress.spend(self.master.add_row(constraint))?;
        }
        Continue(Round::Fruitful)
    }
}
