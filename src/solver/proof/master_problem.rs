//! The linear program over the openings and late swims that have been found worth trying.

use std::{
    collections::BTreeMap,
    ops::ControlFlow::{self, Continue},
    rc::Rc,
};

use oorandom::Rand32;

use super::{
    constraint::{Constraint, CountedParts},
    fractional::FractionalSolution,
    part::{ByPart, Column, Dimensions, RoutePart},
    simplex::{Simplex, retain_marked},
};
use crate::solver::SearchProgress;

/// The most by which the cost of the program can be above that of the same solution in seconds.
pub const MAX_PERTURBATION: f64 = 0.02;

/// With higher ones a sum of prices might not be exact.
const HIGHEST_PRICE: f64 = 1e6;

#[derive(Clone)]
struct ConstraintRow {
    constraint: Constraint,
    /// The open parts that it counts.
    weights: Rc<[(RoutePart, i8)]>,
    /// Its price at the best bound so far.
    steady_price: f64,
}

/// What prices on the constraints come to: a route costs at least `owed`, plus its seconds and
/// its parts' prices.
pub struct PartPrices {
    pub by_part: ByPart<f64>,
    pub owed: f64,
    prices: Vec<f64>,
}

impl PartPrices {
    pub fn cost_of(&self, column: &Column) -> f64 {
        column.seconds + column.parts.iter().map(|&part| self.by_part[part]).sum::<f64>()
    }
}

/// The linear program, over the columns and rows that have been generated so far.
#[derive(Clone)]
pub struct MasterProblem {
    dimensions: Dimensions,
    simplex: Simplex,
    rows: Vec<ConstraintRow>,
    /// The first has no parts and meets every constraint at a high cost, so there is always a solution.
    columns: Vec<Rc<Column>>,
    /// The parts that a fast enough route could still have.
    open: Rc<[RoutePart]>,
    random: Rand32,
}

impl MasterProblem {
    pub fn new(dimensions: Dimensions, open: Vec<RoutePart>, high_cost: f64) -> Self {
        let mut simplex = Simplex::default();
        simplex.add_column(high_cost, Vec::new());
        let columns = vec![Rc::new(Column { seconds: high_cost, parts: Vec::new() })];
        Self {
            dimensions,
            simplex,
            rows: Vec::new(),
            columns,
            open: open.into(),
            random: Rand32::new(1),
        }
    }

    pub fn cost(&self) -> f64 {
        self.simplex.cost()
    }

    pub fn open_parts(&self) -> &[RoutePart] {
        &self.open
    }

    pub fn columns(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().map(Rc::as_ref)
    }

    pub fn bytes(&self) -> usize {
        let weights: usize = self.rows.iter().map(|row| size_of_val(&*row.weights)).sum();
        weights + 8 * self.rows.len().pow(2) + 500 * self.columns.len()
    }

    /// Gives the work done.
    pub fn add_row(&mut self, constraint: Constraint) -> usize {
        self.simplex.add_row(&self.weights(&constraint), constraint.range());
        let weighed =
            self.open.iter().map(|&part| (part, constraint.count.weight(part, self.dimensions)));
        let weights = weighed.filter(|&(_, weight)| weight != 0).collect();
        self.rows.push(ConstraintRow { constraint, weights, steady_price: 0.0 });
        3 * self.open.len() + 40 * self.columns.len()
    }

    /// Gives the work done.
    pub fn add_column(&mut self, column: Column) -> usize {
        let weights =
            self.rows.iter().map(|row| weight(&row.constraint.count, &column, self.dimensions));
        let entries = (0..).zip(weights).filter(|&(_, weight)| weight != 0.0).collect();
        // Distances on a grid tie so often that the simplex method would stall without a nudge.
        let nudge =
            f64::from(self.random.rand_float()) * MAX_PERTURBATION / self.dimensions.nodes() as f64;
        self.simplex.add_column(column.seconds + nudge, entries);
        let work = (3 * column.parts.len() + 10) * self.rows.len();
        self.columns.push(Rc::new(column));
        work
    }

    fn weights(&self, constraint: &Constraint) -> Vec<f32> {
        let real =
            self.columns().skip(1).map(|column| weight(&constraint.count, column, self.dimensions));
        [constraint.limit.into()].into_iter().chain(real).collect()
    }

    /// Goes on to the least cost, or until that is known to be above `enough`. Tells whether
    /// anything changed.
    pub(super) fn solve(
        &mut self,
        enough: f64,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), bool> {
        self.simplex.mend();
        pivot(&mut self.simplex, 20 * self.rows.len(), enough, progress)
    }

    /// How much the cost rises in a few pivots with one more constraint, up to `enough`.
    pub(super) fn rise_with(
        &self,
        constraint: &Constraint,
        enough: f64,
        progress: &mut SearchProgress,
    ) -> ControlFlow<(), f64> {
        const PIVOTS: usize = 12;
        let mut simplex = self.simplex.clone();
        simplex.add_row(&self.weights(constraint), constraint.range());
        progress.spend(3 * simplex.pivot_work())?;
        pivot(&mut simplex, PIVOTS, enough, progress)?;
        Continue(simplex.cost().min(enough) - self.cost())
    }

    pub fn fractional(&self) -> FractionalSolution {
        let mut shares = BTreeMap::new();
        let mut openings = Vec::new();
        for (index, column) in self.columns().enumerate() {
            let share = self.simplex.value(index);
            if share < 1e-5 {
                continue;
            }
            for &part in &column.parts {
                *shares.entry(part).or_default() += share;
            }
            if matches!(column.parts.first(), Some(RoutePart::Meal { .. })) {
                openings.push((share, column.meals()));
            }
        }
        openings.sort_by(|a, b| b.0.total_cmp(&a.0));
        FractionalSolution {
            dimensions: self.dimensions,
            shares,
            openings: openings.into_iter().map(|(_, order)| order).collect(),
        }
    }

    /// At the program's own prices, or that share of the way from them to the steady ones.
    pub fn part_prices(&self, steadiness: f64) -> PartPrices {
        let mixed = |(index, row): (usize, &ConstraintRow)| {
            steadiness * row.steady_price + (1.0 - steadiness) * self.simplex.price(index)
        };
        let prices: Vec<f64> = self.rows.iter().enumerate().map(mixed).collect();
        // Wild prices shrink together, so that they still point to the columns that are missing.
        let highest = prices.iter().map(|price| price.abs()).fold(HIGHEST_PRICE, f64::max);
        let mut part_prices =
            PartPrices { by_part: ByPart::new(self.dimensions), owed: 0.0, prices: Vec::new() };
        for (row, price) in self.rows.iter().zip(prices) {
            let price = row.constraint.sound_price(price * (HIGHEST_PRICE / highest));
            part_prices.prices.push(price);
            if price != 0.0 {
                part_prices.owed += price * f64::from(row.constraint.limit);
                for &(part, weight) in row.weights.iter() {
                    part_prices.by_part[part] -= price * f64::from(weight);
                }
            }
        }
        part_prices
    }

    /// Makes these the steady prices.
    pub fn hold(&mut self, part_prices: &PartPrices) {
        for (row, &price) in self.rows.iter_mut().zip(&part_prices.prices) {
            row.steady_price = price;
        }
    }

    /// Closes all other parts.
    pub fn keep_open(&mut self, open: Vec<RoutePart>) {
        let mut is_open = ByPart::<bool>::new(self.dimensions);
        for &part in &open {
            is_open[part] = true;
        }
        self.open = open.into();
        for row in &mut self.rows {
            row.weights = row.weights.iter().copied().filter(|&(part, _)| is_open[part]).collect();
        }
        self.forbid(|column, _| column.parts.iter().any(|&part| !is_open[part]));
    }

    /// `is_bad` is told each column and its share. Tells whether any was.
    pub fn forbid(&mut self, mut is_bad: impl FnMut(&Column, f64) -> bool) -> bool {
        let is_bad = |&index: &usize| is_bad(&self.columns[index], self.simplex.value(index));
        let bad: Vec<usize> = (1..self.columns.len()).filter(is_bad).collect();
        for &index in &bad {
            self.simplex.forbid(index);
        }
        !bad.is_empty()
    }

    pub fn is_crowded(&self) -> bool {
        self.columns.len() > 3 * self.rows.len()
    }

    /// Drops the dearest unused columns, and if asked, the subtour cuts that bind nothing. Both
    /// are found again when they are wanted.
    pub fn tidy(&mut self, rows_too: bool) {
        let simplex = &self.simplex;
        let is_idle = |(index, row): (usize, &ConstraintRow)| {
            rows_too
                && matches!(row.constraint.count, CountedParts::Crossings { .. })
                && simplex.is_loose(index)
        };
        let rows: Vec<bool> = self.rows.iter().enumerate().map(|row| !is_idle(row)).collect();

        let mut costs: Vec<f64> =
            (0..self.columns.len()).map(|index| simplex.reduced_cost(index)).collect();
        costs.sort_by(f64::total_cmp);
        let dearest =
            costs.get(self.rows.len() * 9 / 4).map_or(f64::INFINITY, |cost| cost.max(0.01));
        let is_spare = |index: usize| {
            let is_unwanted = simplex.is_forbidden(index) || simplex.reduced_cost(index) > dearest;
            index > 0 && is_unwanted && simplex.is_unused(index)
        };
        let columns: Vec<bool> = (0..self.columns.len()).map(|index| !is_spare(index)).collect();

        self.simplex.retain(&rows, &columns);
        retain_marked(&mut self.rows, &rows);
        retain_marked(&mut self.columns, &columns);
    }
}

fn weight(count: &CountedParts, column: &Column, dimensions: Dimensions) -> f32 {
    column.parts.iter().map(|&part| i16::from(count.weight(part, dimensions))).sum::<i16>().into()
}

fn pivot(
    simplex: &mut Simplex,
    most: usize,
    enough: f64,
    progress: &mut SearchProgress,
) -> ControlFlow<(), bool> {
    let mut pivots = 0;
    while pivots < most && simplex.cost() < enough && simplex.pivot() {
        pivots += 1;
        progress.spend(simplex.pivot_work())?;
    }
    Continue(pivots > 0)
}
