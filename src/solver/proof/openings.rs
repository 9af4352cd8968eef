//! The cheapest openings at given prices: dynamic programming over (meal, fish, what is remembered).

use super::{
    ng_sets::{NgSets, ONLY_THE_LAST, Recent},
    part::{ByPart, Dimensions, Node, RoutePart},
};
use crate::solver::problem::{FAR, Problem};

#[derive(Clone, Copy)]
struct Swim {
    from: Node,
    to: Node,
    steps: u16,
}

/// One way to have come to a fish.
#[derive(Clone, Copy)]
struct PartialOpening {
    cost: f64,
    recent: Recent,
    /// The arrival before: its fish, and its place among those there.
    parent: (Node, u16),
}

/// By fish, the arrivals of which none is both cheaper and freer than another, cheapest first.
type MealLayer = Vec<Vec<PartialOpening>>;

/// The swims that each meal of an opening may still take.
#[derive(Clone)]
pub struct Openings {
    dimensions: Dimensions,
    swims: Vec<Vec<Swim>>,
}

impl Openings {
    pub fn all(problem: &Problem) -> Self {
        let dimensions = Dimensions::of(problem);
        let mut swims = Vec::new();
        let mut origins = vec![dimensions.start];
        for meal in 0..=usize::from(dimensions.last_meal) {
            let mut of_meal = Vec::new();
            let mut is_reached = vec![false; dimensions.nodes()];
            for &from in &origins {
                for (to, &steps) in
                    (0..dimensions.start).zip(problem.table_for(meal).from(from.into()))
                {
                    if steps != FAR && to != from {
                        of_meal.push(Swim { from, to, steps });
                        is_reached[usize::from(to)] = true;
                    }
                }
            }
            origins = (0..dimensions.start).filter(|&fish| is_reached[usize::from(fish)]).collect();
            swims.push(of_meal);
        }
        Self { dimensions, swims }
    }

    pub fn bytes(&self) -> usize {
        self.swims.iter().map(|swims| size_of_val(&swims[..])).sum()
    }

    /// The meals that its swims lead to.
    pub fn parts(&self) -> Vec<RoutePart> {
        let mut parts = Vec::new();
        for (meal, swims) in (0..).zip(&self.swims) {
            let mut is_seen = vec![false; self.dimensions.nodes()];
            for swim in swims {
                if !std::mem::replace(&mut is_seen[usize::from(swim.to)], true) {
                    parts.push(RoutePart::Meal { meal, fish: swim.to });
                }
            }
        }
        parts
    }

    /// Those that an opening which costs at most `most` could take, after both sweeps at `part_prices`.
    pub fn within(
        &self,
        most: f64,
        part_prices: &ByPart<f64>,
        forward: &Sweep,
        backward: &Sweep,
    ) -> Self {
        let mut swims = Vec::new();
        for (meal, of_meal) in self.swims.iter().enumerate() {
            let before = least_costs(&forward.layers[meal]);
            let after = least_costs(&backward.layers[self.swims.len() - 1 - meal]);
            let part_prices = part_prices.of_meal(meal as u16);
            let is_cheap = |swim: &&Swim| {
                before[usize::from(swim.from)]
                    + swim.price(part_prices)
                    + after[usize::from(swim.to)]
                    <= most
            };
            swims.push(of_meal.iter().filter(is_cheap).copied().collect());
        }
        Self { dimensions: self.dimensions, swims }
    }
}

impl Swim {
    fn price(self, part_prices_of_meal: &[f64]) -> f64 {
        f64::from(self.steps) + part_prices_of_meal[usize::from(self.to)]
    }
}

/// A pass through the meals, from the first or from the last. Its space is kept for the next.
pub struct Sweep {
    is_forward: bool,
    layers: Vec<MealLayer>,
}

impl Sweep {
    pub fn forward() -> Self {
        Self { is_forward: true, layers: Vec::new() }
    }

    pub fn backward() -> Self {
        Self { is_forward: false, layers: Vec::new() }
    }

    /// `part_prices` is what each part costs besides its seconds. Gives the work done.
    pub fn run(
        &mut self,
        openings: &Openings,
        part_prices: &ByPart<f64>,
        ng_sets: &NgSets,
    ) -> usize {
        let meals = openings.swims.len();
        self.layers.resize_with(meals + 1, || vec![Vec::new(); openings.dimensions.nodes()]);
        self.layers.iter_mut().flatten().for_each(Vec::clear);
        for arrivals in &mut self.layers[0] {
            arrivals.push(PartialOpening { cost: 0.0, recent: ONLY_THE_LAST, parent: (0, 0) });
        }
        let mut work = 0;
        for done in 0..meals {
            let meal = if self.is_forward { done } else { meals - 1 - done };
            work +=
                self.extend(done, &openings.swims[meal], part_prices.of_meal(meal as u16), ng_sets);
        }
        work
    }

    fn extend(
        &mut self,
        done: usize,
        swims: &[Swim],
        part_prices: &[f64],
        ng_sets: &NgSets,
    ) -> usize {
        let (before, after) = self.layers.split_at_mut(done + 1);
        let (before, after) = (&before[done], &mut after[0]);
        let least = least_costs(before);
        // By fish: the cost of its arrival that remembers nothing, which no dearer one can better.
        let mut ceilings = vec![f64::INFINITY; after.len()];
        let mut work = 3 * swims.len() + 10 * after.len();
        for swim in swims {
            let (from, to) =
                if self.is_forward { (swim.from, swim.to) } else { (swim.to, swim.from) };
            let price = swim.price(part_prices);
            let ceiling = &mut ceilings[usize::from(to)];
            if least[usize::from(from)] + price >= *ceiling {
                continue;
            }
            let bar = ng_sets.bar(from, to);
            let keepable = ng_sets.kept(from, to);
            let mut cheaper_kept = Recent::MAX;
            for (place, arrival) in (0..).zip(&before[usize::from(from)]) {
                let cost = arrival.cost + price;
                if cost >= *ceiling {
                    break;
                }
                let kept = arrival.recent & keepable;
                if arrival.recent & bar != 0 || is_within(cheaper_kept, kept) {
                    continue;
                }
                cheaper_kept = kept;
                work += 40;
                let recent = ng_sets.carried(kept, from, to);
                admit(
                    &mut after[usize::from(to)],
                    PartialOpening { cost, recent, parent: (from, place) },
                );
                if recent == ONLY_THE_LAST {
                    *ceiling = cost;
                }
                // No dearer arrival can remember less than the fish that it is at.
                if is_within(kept, ONLY_THE_LAST) {
                    break;
                }
            }
        }
        work
    }

    /// Infinite if there is no opening.
    pub fn least_cost(&self) -> f64 {
        least_costs(self.last_layer()).into_iter().fold(f64::INFINITY, f64::min)
    }

    /// After a forward pass: the cheapest openings, each with another last fish.
    pub fn cheapest(&self, count: usize) -> Vec<Vec<Node>> {
        let mut ends: Vec<(f64, Node)> =
            least_costs(self.last_layer()).into_iter().zip(0..).collect();
        ends.retain(|(cost, _)| cost.is_finite());
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        ends.into_iter().take(count).map(|(_, last)| self.order(last)).collect()
    }

    fn last_layer(&self) -> &MealLayer {
        &self.layers[self.layers.len() - 1]
    }

    fn order(&self, last: Node) -> Vec<Node> {
        let mut order = Vec::new();
        let (mut fish, mut place) = (last, 0);
        for layer in self.layers[1..].iter().rev() {
            order.push(fish);
            (fish, place) = layer[usize::from(fish)][usize::from(place)].parent;
        }
        order.reverse();
        order
    }
}

fn least_costs(layer: &MealLayer) -> Vec<f64> {
    layer
        .iter()
        .map(|arrivals| arrivals.first().map_or(f64::INFINITY, |first| first.cost))
        .collect()
}

fn is_within(some: Recent, all: Recent) -> bool {
    some & !all == 0
}

#[inline]
fn admit(arrivals: &mut Vec<PartialOpening>, new: PartialOpening) {
    let is_as_free =
        |one: &PartialOpening, other: &PartialOpening| is_within(one.recent, other.recent);
    let mut place = 0;
    while let Some(old) = arrivals.get(place).filter(|old| old.cost <= new.cost) {
        if is_as_free(old, &new) {
            return;
        }
        place += 1;
    }
    // Each dearer one that is still of use moves up by a place.
    let mut carried = new;
    let dearer = place..arrivals.len();
    for index in dearer {
        let old = arrivals[index];
        if !is_as_free(&new, &old) {
            arrivals[place] = std::mem::replace(&mut carried, old);
            place += 1;
        }
    }
    arrivals.truncate(place);
    arrivals.push(carried);
}
