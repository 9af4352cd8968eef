//! A small linear program that gains and loses rows and columns, solved by the dual simplex method.
//!
//! Every variable has two bounds, so any basis is a start once each variable sits at the bound that
//! its reduced cost favours. No proof rests on this arithmetic: it only suggests prices.

const TOLERANCE: f64 = 1e-6;
const LEAST_PIVOT: f64 = 1e-5;

/// A coefficient, with the number of its row.
pub type MatrixEntry = (u32, f32);

#[derive(Clone, Copy, PartialEq)]
enum VariableId {
    Column(usize),
    /// The sum of that row.
    Slack(usize),
}

#[derive(Clone, Copy)]
struct Variable {
    least: f64,
    most: f64,
    value: f64,
    reduced_cost: f64,
    is_basic: bool,
}

impl Variable {
    /// How far it is outside its bounds: negative if below.
    fn excess(&self) -> f64 {
        self.value - self.value.clamp(self.least, self.most)
    }

    /// 1 at its lower bound, from where it can rise, and -1 at its upper one.
    fn freedom(&self) -> f64 {
        if self.value == self.least { 1.0 } else { -1.0 }
    }
}

#[derive(Clone)]
struct Basic {
    id: VariableId,
    /// Its row of the inverse of the basis.
    inverse: Vec<f64>,
    /// The squared length of that row, or `None` if it has changed since.
    length: Option<f64>,
}

/// A variable that could enter the basis.
#[derive(Clone, Copy)]
struct Candidate {
    id: VariableId,
    pivot: f64,
    /// How far the prices can move before its reduced cost changes sign.
    ratio: f64,
}

/// A simplex solver to which rows and columns can be added.
#[derive(Clone, Default)]
pub struct Simplex {
    columns: Vec<Variable>,
    costs: Vec<f64>,
    entries: Vec<Vec<MatrixEntry>>,
    slacks: Vec<Variable>,
    basis: Vec<Basic>,
    /// The least cost is no lower than this.
    cost: f64,
}

impl Simplex {
    pub fn cost(&self) -> f64 {
        self.cost
    }

    pub fn value(&self, column: usize) -> f64 {
        self.columns[column].value
    }

    pub fn reduced_cost(&self, column: usize) -> f64 {
        self.columns[column].reduced_cost
    }

    pub fn price(&self, row: usize) -> f64 {
        self.slacks[row].reduced_cost
    }

    /// Whether the row's sum is strictly within its bounds.
    pub fn is_loose(&self, row: usize) -> bool {
        let slack = self.slacks[row];
        slack.is_basic && slack.value > slack.least + 0.01 && slack.value < slack.most - 0.01
    }

    pub fn is_forbidden(&self, column: usize) -> bool {
        self.columns[column].most == 0.0
    }

    /// Whether it can be dropped as it is.
    pub fn is_unused(&self, column: usize) -> bool {
        !self.columns[column].is_basic && self.columns[column].value == 0.0
    }

    /// A variable from 0 to 1.
    pub fn add_column(&mut self, cost: f64, entries: Vec<MatrixEntry>) {
        let paid =
            entries.iter().map(|&(row, weight)| self.price(row as usize) * f64::from(weight));
        let reduced_cost = cost - paid.sum::<f64>();
        let id = VariableId::Column(self.columns.len());
        self.columns.push(Variable {
            least: 0.0,
            most: 1.0,
            value: 0.0,
            reduced_cost,
            is_basic: false,
        });
        self.costs.push(cost);
        self.entries.push(entries);
        if reduced_cost < 0.0 {
            self.shift(&[(id, 1.0)]);
        }
    }

    /// Holds a column at 0 from now on.
    pub fn forbid(&mut self, column: usize) {
        self.columns[column].most = 0.0;
        if !self.columns[column].is_basic && self.columns[column].value != 0.0 {
            self.shift(&[(VariableId::Column(column), 0.0)]);
        }
    }

    /// `weights` has a coefficient for each column.
    pub fn add_row(&mut self, weights: &[f32], (least, most): (f64, f64)) {
        let row = self.slacks.len();
        let mut value = 0.0;
        for (column, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight != 0.0) {
            self.entries[column].push((row as u32, weight));
            value += f64::from(weight) * self.columns[column].value;
        }
        let mut inverse = vec![0.0; row];
        for basic in &mut self.basis {
            if let VariableId::Column(column) = basic.id
                && weights[column] != 0.0
            {
                add_multiple(&mut inverse, &basic.inverse, weights[column].into());
            }
            basic.inverse.push(0.0);
        }
        inverse.push(-1.0);
        self.basis.push(Basic { id: VariableId::Slack(row), inverse, length: None });
        self.slacks.push(Variable { least, most, value, reduced_cost: 0.0, is_basic: true });
    }

    /// Only loose rows and unused columns may go. The others close up.
    pub fn retain(&mut self, rows: &[bool], columns: &[bool]) {
        let (new_row, new_column) = (renumbered(rows), renumbered(columns));
        self.basis.retain(|basic| !matches!(basic.id, VariableId::Slack(row) if !rows[row]));
        for basic in &mut self.basis {
            retain_marked(&mut basic.inverse, rows);
            basic.id = match basic.id {
                VariableId::Column(column) => VariableId::Column(new_column[column]),
                VariableId::Slack(row) => VariableId::Slack(new_row[row]),
            };
        }
        retain_marked(&mut self.slacks, rows);
        retain_marked(&mut self.columns, columns);
        retain_marked(&mut self.costs, columns);
        retain_marked(&mut self.entries, columns);
        for entries in &mut self.entries {
            entries.retain(|&(row, _)| rows[row as usize]);
            for (row, _) in entries {
                *row = new_row[*row as usize] as u32;
            }
        }
    }

    /// Starts again from the plainest basis if rounding errors have built up. No cost is negative.
    pub fn mend(&mut self) {
        if self.error() < 10.0 * TOLERANCE {
            return;
        }

        for (column, &cost) in self.columns.iter_mut().zip(&self.costs) {
            *column = Variable { value: 0.0, reduced_cost: cost, is_basic: false, ..*column };
        }
        for (row, (slack, basic)) in self.slacks.iter_mut().zip(&mut self.basis).enumerate() {
            *slack = Variable { value: 0.0, reduced_cost: 0.0, is_basic: true, ..*slack };
            basic.id = VariableId::Slack(row);
            basic.inverse.fill(0.0);
            basic.inverse[row] = -1.0;
            basic.length = None;
        }
        self.cost = 0.0;
    }

    /// How far the values, the prices and the cost are from agreeing with each other.
    fn error(&self) -> f64 {
        let prices: Vec<f64> = (0..self.slacks.len()).map(|row| self.price(row)).collect();
        let mut misses: Vec<f64> = self.slacks.iter().map(|slack| slack.value).collect();
        let mut cost_miss = self.cost;
        let mut price_miss = 0.0;
        for ((column, entries), cost) in self.columns.iter().zip(&self.entries).zip(&self.costs) {
            if column.value != 0.0 {
                cost_miss -= cost * column.value;
                price_miss += (cost - dot(&prices, entries) - column.reduced_cost).abs();
                for &(row, weight) in entries {
                    misses[row as usize] -= f64::from(weight) * column.value;
                }
            }
        }
        // Seconds can bear a larger error than shares.
        misses.iter().map(|miss| miss.abs()).sum::<f64>() + (cost_miss.abs() + price_miss) / 1000.0
    }

    /// Roughly what a pivot costs.
    pub fn pivot_work(&self) -> usize {
        self.basis.len().pow(2) / 5 + 35 * self.columns.len() + 500
    }

    /// Makes one step towards the least cost. Tells whether there was one to make.
    pub fn pivot(&mut self) -> bool {
        let Some(place) = self.worst_place() else { return false };
        let leaving = self.basis[place].id;
        let excess = self.variable(leaving).excess();
        let pivots = self.pivot_row(place);
        let Some((entering, flipped)) = self.ratio_test(&pivots, excess) else { return false };

        let step = entering.ratio * excess.signum();
        let Variable { value, .. } = *self.variable(leaving);
        self.cost += step * excess;
        for &(id, pivot) in &pivots {
            self.variable_mut(id).reduced_cost -= step * pivot;
        }
        self.shift(&flipped);
        self.exchange(place, entering.id, value - excess);
        self.variable_mut(leaving).reduced_cost = -step;
        true
    }

    /// The basic variable that is furthest out of bounds, by the measure of the steepest edge.
    fn worst_place(&mut self) -> Option<usize> {
        let mut worst = None;
        let mut steepest = 0.0;
        for place in 0..self.basis.len() {
            let excess = self.variable(self.basis[place].id).excess();
            if excess.abs() > TOLERANCE {
                let Basic { inverse, length, .. } = &mut self.basis[place];
                let steepness = excess * excess / *length.get_or_insert_with(|| squared(inverse));
                if steepness > steepest {
                    steepest = steepness;
                    worst = Some(place);
                }
            }
        }
        worst
    }

    /// By how much that basic variable falls as each of the others rises.
    fn pivot_row(&self, place: usize) -> Vec<(VariableId, f64)> {
        let inverse = &self.basis[place].inverse;
        let mut pivots = Vec::with_capacity(self.columns.len() + self.slacks.len());
        for (column, entries) in self.entries.iter().enumerate() {
            if !self.columns[column].is_basic && self.columns[column].most > 0.0 {
                pivots.push((VariableId::Column(column), dot(inverse, entries)));
            }
        }
        for (row, slack) in self.slacks.iter().enumerate() {
            if !slack.is_basic && inverse[row] != 0.0 {
                pivots.push((VariableId::Slack(row), -inverse[row]));
            }
        }
        pivots.retain(|(_, pivot)| pivot.abs() > 1e-11);
        pivots
    }

    /// The variable to enter, and those before it that only go over to their other bound.
    fn ratio_test(
        &self,
        pivots: &[(VariableId, f64)],
        excess: f64,
    ) -> Option<(Candidate, Vec<(VariableId, f64)>)> {
        let mut candidates = Vec::new();
        for &(id, pivot) in pivots {
            let variable = self.variable(id);
            let help = pivot * excess.signum() * variable.freedom();
            if help > LEAST_PIVOT && variable.least < variable.most {
                let ratio = (variable.reduced_cost * variable.freedom()).max(0.0) / help;
                candidates.push(Candidate { id, pivot: help, ratio });
            }
        }
        let mut left = excess.abs();
        let mut flipped = Vec::new();
        loop {
            // Of those that nearly tie, the largest pivot keeps the arithmetic sound.
            let ratios = candidates.iter().map(|each| each.ratio + TOLERANCE / each.pivot);
            let limit = ratios.fold(f64::INFINITY, f64::min);
            let tied = (0..candidates.len()).filter(|&index| candidates[index].ratio <= limit);
            let first =
                tied.max_by(|&a, &b| candidates[a].pivot.total_cmp(&candidates[b].pivot))?;
            let first = candidates.swap_remove(first);
            let Variable { least, most, value, .. } = *self.variable(first.id);
            left -= first.pivot * (most - least);
            if left <= TOLERANCE || candidates.is_empty() {
                return Some((first, flipped));
            }
            flipped.push((first.id, least + most - value));
        }
    }

    /// Gives new values to variables outside the basis, and lets the basic ones make up for it.
    fn shift(&mut self, changes: &[(VariableId, f64)]) {
        for &(id, value) in changes {
            let variable = self.variable_mut(id);
            let rise = value - std::mem::replace(&mut variable.value, value);
            self.cost += rise * variable.reduced_cost;
            for place in 0..self.basis.len() {
                let fall = rise * self.effect(place, id);
                self.variable_mut(self.basis[place].id).value -= fall;
            }
        }
    }

    /// The variable at `place` leaves the basis for `bound`.
    fn exchange(&mut self, place: usize, entering: VariableId, bound: f64) {
        let pivot = self.effect(place, entering);
        let leaving = self.variable_mut(self.basis[place].id);
        let rise = (leaving.value - bound) / pivot;
        leaving.value =
            if (bound - leaving.least).abs() < 0.5 { leaving.least } else { leaving.most };
        leaving.is_basic = false;

        let mut inverse = std::mem::take(&mut self.basis[place].inverse);
        for entry in &mut inverse {
            *entry /= pivot;
        }
        for other in (0..self.basis.len()).filter(|&other| other != place) {
            let effect = self.effect(other, entering);
            if effect.abs() > 1e-11 {
                add_multiple(&mut self.basis[other].inverse, &inverse, -effect);
                self.basis[other].length = None;
                self.variable_mut(self.basis[other].id).value -= rise * effect;
            }
        }
        self.basis[place] = Basic { id: entering, inverse, length: None };
        let entered = self.variable_mut(entering);
        entered.value += rise;
        entered.reduced_cost = 0.0;
        entered.is_basic = true;
    }

    /// By how much the basic variable at `place` falls as that one rises.
    fn effect(&self, place: usize, id: VariableId) -> f64 {
        let inverse = &self.basis[place].inverse;
        match id {
            VariableId::Column(column) => dot(inverse, &self.entries[column]),
            VariableId::Slack(row) => -inverse[row],
        }
    }

    fn variable(&self, id: VariableId) -> &Variable {
        match id {
            VariableId::Column(column) => &self.columns[column],
            VariableId::Slack(row) => &self.slacks[row],
        }
    }

    fn variable_mut(&mut self, id: VariableId) -> &mut Variable {
        match id {
            VariableId::Column(column) => &mut self.columns[column],
            VariableId::Slack(row) => &mut self.slacks[row],
        }
    }
}

#[inline(always)]
fn dot(dense: &[f64], entries: &[MatrixEntry]) -> f64 {
    let term = |&(row, weight): &MatrixEntry| dense[row as usize] * f64::from(weight);
    let (fours, rest) = entries.as_chunks::<4>();
    let mut sum = 0.0;
    for [a, b, c, d] in fours {
        sum += (term(a) + term(b)) + (term(c) + term(d));
    }
    for entry in rest {
        sum += term(entry);
    }
    sum
}

fn squared(values: &[f64]) -> f64 {
    // Four sums, which the processor can make side by side.
    let (fours, rest) = values.as_chunks::<4>();
    let sums = fours
        .iter()
        .fold([0.0; 4], |sums, four| std::array::from_fn(|i| sums[i] + four[i] * four[i]));
    sums.iter().sum::<f64>() + rest.iter().map(|value| value * value).sum::<f64>()
}

fn add_multiple(sums: &mut [f64], values: &[f64], factor: f64) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

/// For each item, how many of those before it are kept.
fn renumbered(is_kept: &[bool]) -> Vec<usize> {
    let count = |kept: &mut usize, &is_kept: &bool| {
        Some(std::mem::replace(kept, *kept + usize::from(is_kept)))
    };
    is_kept.iter().scan(0, count).collect()
}

pub fn retain_marked<T>(items: &mut Vec<T>, is_kept: &[bool]) {
    let mut is_kept = is_kept.iter();
    items.retain(|_| is_kept.next() == Some(&true));
}
