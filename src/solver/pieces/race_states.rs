//! All of a race but the shark's cell. The rival takes no notice of where the shark is, so one
//! state serves every cell that the shark could be in.

use std::{collections::HashMap, rc::Rc};

use super::{
    candidates::{Candidates, FishSet, growth, members},
    cell_set::CellSet,
    reach,
};
use crate::rules::{Board, Cell, Content, Direction, Position, Searcher, Shark};

/// A race between two meals: the fish that are left, and where the rival is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RaceState {
    pub left: FishSet,
    /// The shark's. The other fish that are gone were the rival's.
    pub meals: u8,
    pub rival: Cell,
}

/// Where a shark of one size can swim while the same fish are left.
pub struct OpenWater {
    /// For each of [`Direction::ALL`]: the cells out of which that step is legal, fish aside.
    exits: Rc<[CellSet; 4]>,
    open: CellSet,
    /// From any other cell no food can be reached, and the run is over.
    pub near_food: CellSet,
}

impl OpenWater {
    /// Every cell that is one step from one of `cells`.
    pub fn spread(&self, cells: &CellSet, board: &Board) -> CellSet {
        let mut next = CellSet::of(board.extent(), []);
        for (step, exits) in Direction::ALL.into_iter().zip(self.exits.iter()) {
            next.add_stepped(cells, exits, step);
        }
        next.keep_only(&self.open);
        next
    }

    /// The steps into `cell`, each with the cell that it is taken from.
    pub fn ways_into(&self, cell: Cell, board: &Board) -> impl Iterator<Item = (Cell, Direction)> {
        Direction::ALL.into_iter().zip(self.exits.iter()).filter_map(move |(step, exits)| {
            let from = board.extent().neighbour(cell, step.opposite())?;
            exits.contains(from).then_some((from, step))
        })
    }
}

/// Asks the rules what happens in a world, and remembers their answers.
pub struct RaceStates<'a> {
    start: &'a Position,
    candidates: &'a Candidates,
    /// By the rival's meals.
    rivals: Vec<Shark>,
    /// The board with the fish of `shown` on it.
    board: Board,
    shown: FishSet,
    searcher: Searcher,
    /// By fish left, the rival's size and its cell: where it is a second later.
    rival_moves: HashMap<(FishSet, u32, Cell), Cell>,
    /// By the shark's size.
    exits: HashMap<u32, Rc<[CellSet; 4]>>,
    /// By fish left and the shark's size.
    open_water: HashMap<(FishSet, u32), Rc<OpenWater>>,
    /// Done since it was last taken.
    pub work: usize,
}

impl<'a> RaceStates<'a> {
    pub fn new(start: &'a Position, rival: Shark, candidates: &'a Candidates) -> Self {
        Self {
            start,
            candidates,
            rivals: growth(rival).take(candidates.cells.len() + 1).collect(),
            board: start.board.clone(),
            shown: candidates.all(),
            searcher: Searcher::default(),
            rival_moves: HashMap::new(),
            exits: HashMap::new(),
            open_water: HashMap::new(),
            work: 0,
        }
    }

    /// Roughly how many words of 64 bits its answers take.
    pub fn memory(&self) -> usize {
        let set = CellSet::words_for(self.board.extent());
        12 * self.rival_moves.len() + (2 * set + 24) * self.open_water.len()
    }

    /// The world once the rival has had its turn.
    pub fn after_rival(&mut self, state: RaceState) -> RaceState {
        let gone = self.candidates.cells.len() - state.left.count_ones() as usize;
        let rival = Shark { cell: state.rival, ..self.rivals[gone - usize::from(state.meals)] };
        let cell = match self.rival_moves.get(&(state.left, rival.size, rival.cell)) {
            Some(&cell) => cell,
            None => self.hunt(state.left, &rival),
        };
        let mut left = state.left;
        if rival.food_in(self.start.board[cell]).is_some()
            && let Some(fish) = members(left).find(|&fish| self.candidates.cells[fish] == cell)
        {
            left &= !(1 << fish);
        }
        RaceState { left, rival: cell, ..state }
    }

    /// Notes the rival's whole way to its prey, and gives the first cell of it.
    fn hunt(&mut self, left: FishSet, rival: &Shark) -> Cell {
        self.show(left);
        let hunt = self.searcher.hunt(&self.board, rival);
        self.work += 400 + 25 * hunt.area();
        let mut way = vec![rival.cell];
        match hunt.prey {
            Some(prey) => way.extend(rival.cell.along(&prey.path)),
            None => way.push(rival.cell),
        }
        for pair in way.windows(2) {
            self.rival_moves.insert((left, rival.size, pair[0]), pair[1]);
        }
        way[1]
    }

    pub fn open_water(&mut self, state: RaceState) -> Rc<OpenWater> {
        let shark = self.candidates.sharks[usize::from(state.meals)];
        if let Some(known) = self.open_water.get(&(state.left, shark.size)) {
            return known.clone();
        }
        self.show(state.left);
        let open_water = Rc::new(self.chart(&shark));
        self.open_water.insert((state.left, shark.size), open_water.clone());
        self.work += reach::work(&self.board);
        open_water
    }

    fn chart(&mut self, shark: &Shark) -> OpenWater {
        let board = &self.board;
        let extent = board.extent();
        let exits = self.exits.entry(shark.size).or_insert_with(|| Rc::new(exits(board, shark)));
        let open = CellSet::of(extent, extent.cells().filter(|&cell| shark.can_enter(board[cell])));
        let food = members(self.shown).map(|fish| self.candidates.cells[fish]);
        let mut waiting: Vec<Cell> =
            food.filter(|&at| shark.food_in(board[at]).is_some()).collect();
        let mut near_food = CellSet::of(extent, waiting.iter().copied());
        let open_water = OpenWater { exits: exits.clone(), open, near_food: near_food.clone() };
        while let Some(cell) = waiting.pop() {
            for (from, _) in open_water.ways_into(cell, board) {
                if open_water.open.contains(from) && !near_food.contains(from) {
                    near_food.insert(from);
                    waiting.push(from);
                }
            }
        }
        OpenWater { near_food, ..open_water }
    }

    fn show(&mut self, left: FishSet) {
        for fish in members(left ^ self.shown) {
            let cell = self.candidates.cells[fish];
            let is_left = left >> fish & 1 == 1;
            self.board[cell] = if is_left { self.start.board[cell] } else { Content::Water };
        }
        self.shown = left;
    }
}

fn exits(board: &Board, shark: &Shark) -> [CellSet; 4] {
    let board = reach::without_fish(board);
    let extent = board.extent();
    Direction::ALL.map(|step| {
        let is_legal = |&cell: &Cell| Shark { cell, ..*shark }.swim(&board, step).is_ok();
        CellSet::of(extent, extent.cells().filter(is_legal))
    })
}
